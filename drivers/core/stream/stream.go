package stream

import (
	"cmp"
	"sync"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// Stream is a queue with HIP's ordering: the null stream and the blocking streams each wait for
// the other's earlier work. Commands are counted, so that a stream waits only for what is new.
type Stream struct {
	Context  *Context
	Handle   hip.Stream
	flags    uint32
	priority device.Priority
	id       uint64
	policy   atomic.Int32 // a hip.SynchronizationPolicy, or 0
	Internal bool         // it runs the runtime's own commands, and goes on after a kernel has failed

	submitted, finished atomic.Uint64
	// followedNull counts the null stream's commands that this one has waited for, and
	// followedByNull this one's that the null stream has.
	followedNull, followedByNull atomic.Uint64
	// These tell whether it is in the context's sets of those names.
	inUnfinished, inUnfollowed atomic.Bool
	released                   atomic.Bool

	mu        sync.Mutex
	queue     device.Queue   // nil once released
	tail      *Marker        // after the last command, if one has been placed there
	callbacks *callbackBatch // the batch that is the last command, while no marker follows it
	// dependencies holds its waits for other streams that were added while the host had work, in order.
	dependencies      []dependency
	pageableWritesEnd uint64 // how many commands must finish before none can write pageable memory

	KernelHint atomic.Uint32 // the index of the kernel instance that it used last, and tries first

	backlog        backlog
	awaited        awaited
	hostTasks      hostTasks
	failedPolls    atomic.Uint64 // how often its current wait for a value has polled without success
	stopped        atomic.Bool   // it has reached a gate, and the host is doing the work there
	callbackThread atomic.Int64  // that runs the program's callback for it, or 0
}

func (c *Context) newStream(flags uint32, priority device.Priority) (*Stream, error) {
	queue, err := c.Driver.NewQueue(priority)
	s := &Stream{Context: c, flags: flags, priority: priority, id: streamsMade.Add(1), queue: queue}
	s.inUnfinished.Store(true) // it joins no set until it is registered
	s.inUnfollowed.Store(true)
	return s, err
}

// register makes the device's other calls take a stream into account.
func (c *Context) register(s *Stream) {
	s.inUnfinished.Store(false)
	s.inUnfollowed.Store(s == c.Null || !s.blocking())
	pausesMu.Lock()
	defer pausesMu.Unlock()
	s.joinPauses()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.streams[s] = struct{}{}
}

// Release ends a stream whose work has finished or failed.
func (s *Stream) Release() {
	s.lock()
	s.setTail(nil)
	for _, d := range s.dependencies {
		d.release()
	}
	s.queue.Release()
	s.queue, s.dependencies = nil, nil
	s.released.Store(true)
	s.mu.Unlock()

	c := s.Context
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.streams, s)
}

func (s *Stream) blocking() bool { return s.flags&hip.StreamNonBlocking == 0 }

// lock takes s.mu, and makes the queue hold all the work so far.
func (s *Stream) lock() {
	s.mu.Lock()
	s.flushBacklogLocked()
	if s.backlog.inARow.Load() != 0 { // which costs less than the store
		s.backlog.inARow.Store(0)
	}
}

// endsBy reports whether the work so far lies within so many commands.
func (s *Stream) endsBy(position uint64) bool {
	return s.backlog.waiting.Load() == 0 && s.submitted.Load() <= position
}

// idle reports whether the work so far is known to have finished.
func (s *Stream) idle() bool { return s.endsBy(s.finished.Load()) }

func (s *Stream) setTail(m *Marker) {
	s.tail.Release()
	s.tail, s.callbacks = m, nil
}

// Enqueue adds commands to the queue, with no regard for other streams.
func (s *Stream) Enqueue(commands func(device.Queue) error) error {
	q, err := s.LockQueue()
	if err != nil {
		return err
	}
	defer s.UnlockQueue()
	return commands(q)
}

// LockQueue is the first half of Enqueue. Unless it fails, the caller adds commands and then calls UnlockQueue.
func (s *Stream) LockQueue() (device.Queue, error) {
	s.lock()
	if s.queue == nil {
		s.mu.Unlock()
		return nil, hip.ErrorContextIsDestroyed
	}
	s.advance()
	return s.queue, nil
}

// UnlockQueue follows LockQueue.
func (s *Stream) UnlockQueue() { s.mu.Unlock() }

// advance counts a command that is about to be added. The caller holds s.mu.
func (s *Stream) advance() {
	s.setTail(nil)
	s.submitted.Add(1)
	s.joinSets()
}

// Submit adds commands in HIP's order.
func (s *Stream) Submit(commands func(device.Queue) error) error {
	if err := s.FollowOthers(); err != nil {
		return err
	}
	return s.Enqueue(commands)
}

// FollowOthers orders the null stream and the blocking streams.
func (s *Stream) FollowOthers() error {
	if err := s.CheckUncaptured(); err != nil {
		return err
	}
	if null := s.Context.Null; s == null {
		for _, other := range s.Context.unfollowed.all() {
			if err := s.follow(other, &other.followedByNull); err != nil {
				return err
			}
		}
	} else if s.blocking() {
		return s.follow(null, &s.followedNull)
	}
	return nil
}

// follow makes s wait for other's work, unless it has already. followed counts the commands that it has waited for.
func (s *Stream) follow(other *Stream, followed *atomic.Uint64) error {
	if other.endsBy(max(followed.Load(), other.finished.Load())) {
		return nil
	}
	end, err := other.End()
	if end == nil {
		return err
	}
	defer end.Release()
	if err := s.EnqueueWait(end); err != nil {
		return err
	}
	raise(followed, end.Position)
	return nil
}

// markTail returns a marker after the last command, and reuses one that is there. The caller holds s.mu.
func (s *Stream) markTail() (*Marker, error) {
	if s.tail != nil {
		return s.tail.Retain(), nil
	}
	if s.submitted.Load() == 0 { // else the stream would count as idle, and could be released, with the marker in its queue
		s.advance()
	}
	return s.makeTail(s.queue.End())
}

func (s *Stream) makeTail(m device.Marker, err error) (*Marker, error) {
	if err != nil {
		return nil, err
	}
	s.setTail(&Marker{driver: m, Stream: s, Position: s.submitted.Load()})
	s.tail.references.Store(2) // the stream's and the caller's
	return s.tail, nil
}

// End returns a marker after the work so far, or nil if that is known to have finished.
func (s *Stream) End() (*Marker, error) {
	if s.idle() {
		return nil, nil
	}
	s.lock()
	defer s.mu.Unlock()
	if s.queue == nil {
		return nil, nil
	}
	return s.markTail()
}

// Record returns a marker after all that the stream's next command would wait for.
func (s *Stream) Record() (m *Marker, err error) {
	if err := s.FollowOthers(); err != nil {
		return nil, err
	}
	s.lock()
	defer s.mu.Unlock()
	if s.queue == nil {
		return nil, hip.ErrorContextIsDestroyed
	}
	return s.markTail()
}

// RecordTime is Record for a marker whose time is that of this place in the stream.
func (s *Stream) RecordTime() (m *Marker, err error) {
	err = s.Submit(func(q device.Queue) error {
		m, err = s.makeTail(q.Mark())
		return err
	})
	return m, err
}

// atEnd applies Wait or Query to the end of the work so far. It holds no lock meanwhile.
func (s *Stream) atEnd(check func(*Marker) error) error {
	end, err := s.End()
	if err != nil {
		return err
	}
	defer end.Release()
	return cmp.Or(check(end), s.Failure())
}

// Finish waits for the work so far.
func (s *Stream) Finish() error { return s.atEnd((*Marker).Wait) }

// Failure returns the error that a stream's calls give once a kernel has failed.
func (s *Stream) Failure() error {
	if s.Internal {
		return nil
	}
	return s.Context.Failure()
}

// SubmittedCount is how many commands the queue has been given.
func (s *Stream) SubmittedCount() uint64 { return s.submitted.Load() }

// FinishedCount is how many commands the host knows to have finished.
func (s *Stream) FinishedCount() uint64 { return s.finished.Load() }

// IfIdle runs do in place of a command, if the stream has nothing before it. No pause begins meanwhile.
func (s *Stream) IfIdle(do func()) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.idle() || s.queue == nil {
		return false
	}
	do()
	return true
}

// Query is Finish without the wait: it gives hip.ErrorNotReady instead.
func (s *Stream) Query() error { return s.atEnd((*Marker).Query) }

// NewHelperStream makes a non-blocking stream that has no handle, and that the device's waits include.
func (c *Context) NewHelperStream() (*Stream, error) {
	if err := c.Open(); err != nil {
		return nil, err
	}
	s, err := c.newStream(hip.StreamNonBlocking, device.Normal)
	if err == nil {
		c.register(s)
	}
	return s, err
}

// Follows reports whether s, which is a null stream, waits for another stream.
func (s *Stream) Follows(other *Stream) bool { return other.Context == s.Context && other.blocking() }
