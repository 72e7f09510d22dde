package core

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// stream is a queue with HIP's ordering: the null stream and the blocking streams each wait for
// the other's earlier work. Commands are counted, so that a stream waits only for what is new.
type stream struct {
	context  *context
	handle   hip.Stream
	flags    uint32
	priority device.Priority
	id       uint64
	policy   atomic.Int32 // a hip.SynchronizationPolicy, or 0
	internal bool         // it runs the runtime's own commands, and goes on after a kernel has failed

	submitted, finished atomic.Uint64
	// followedNull counts the null stream's commands that this one has waited for, and
	// followedByNull this one's that the null stream has.
	followedNull, followedByNull atomic.Uint64

	mu        sync.Mutex
	queue     device.Queue   // nil once released
	tail      *marker        // after the last command, if one has been placed there
	callbacks *callbackBatch // the last command, if it is one and no marker follows it

	kernelHint atomic.Uint32 // the index of the kernel instance that it used last, and tries first

	backlog     backlog
	awaited     awaited
	hostTasks   hostTasks
	failedPolls atomic.Uint64 // how often its current wait for a value has polled without success
}

func (c *context) newStream(flags uint32, priority device.Priority) (*stream, error) {
	queue, err := c.driver.NewQueue(priority)
	return &stream{context: c, flags: flags, priority: priority, id: streamsMade.Add(1), queue: queue}, err
}

// register makes the device's other calls take a stream into account.
func (c *context) register(s *stream) {
	pausesMu.Lock()
	defer pausesMu.Unlock()
	s.joinPauses()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.streams.Store(new(append(slices.Clone(c.allStreams()), s)))
}

// release ends a stream whose work has finished or failed.
func (s *stream) release() {
	s.lock()
	s.setTail(nil)
	s.queue.Release()
	s.queue = nil
	s.mu.Unlock()

	c := s.context
	c.mu.Lock()
	defer c.mu.Unlock()
	c.streams.Store(new(slices.DeleteFunc(slices.Clone(c.allStreams()), func(other *stream) bool { return other == s })))
}

func (s *stream) blocking() bool { return s.flags&hip.StreamNonBlocking == 0 }

// lock takes s.mu, and makes the queue hold all the work so far.
func (s *stream) lock() {
	s.mu.Lock()
	s.flushBacklogLocked()
	s.backlog.inARow.Store(0)
}

// endsBy reports whether the work so far lies within so many commands.
func (s *stream) endsBy(position uint64) bool {
	return s.backlog.waiting.Load() == 0 && s.submitted.Load() <= position
}

// idle reports whether the work so far is known to have finished.
func (s *stream) idle() bool { return s.endsBy(s.finished.Load()) }

func (s *stream) setTail(m *marker) {
	s.tail.release()
	s.tail, s.callbacks = m, nil
}

// enqueue adds commands to the queue, with no regard for other streams.
func (s *stream) enqueue(commands func(device.Queue) error) error {
	s.lock()
	defer s.mu.Unlock()
	if s.queue == nil {
		return hip.ErrorContextIsDestroyed
	}
	s.advance()
	return commands(s.queue)
}

// advance counts a command that is about to be added. The caller holds s.mu.
func (s *stream) advance() {
	s.setTail(nil)
	s.submitted.Add(1)
}

// submit adds commands in HIP's order.
func (s *stream) submit(commands func(device.Queue) error) error {
	if err := s.followOthers(); err != nil {
		return err
	}
	return s.enqueue(commands)
}

// followOthers orders the null stream and the blocking streams.
func (s *stream) followOthers() error {
	if err := s.checkUncaptured(); err != nil {
		return err
	}
	if null := s.context.null; s == null {
		for _, other := range s.context.allStreams() {
			if other != null && other.blocking() {
				if err := s.follow(other, &other.followedByNull); err != nil {
					return err
				}
			}
		}
	} else if s.blocking() {
		return s.follow(null, &s.followedNull)
	}
	return nil
}

// follow makes s wait for other's work, of which it has already waited for the first followed.
func (s *stream) follow(other *stream, followed *atomic.Uint64) error {
	if other.endsBy(max(followed.Load(), other.finished.Load())) {
		return nil
	}
	end, err := other.end()
	if end == nil {
		return err
	}
	defer end.release()
	if err := s.enqueueWait(end); err != nil {
		return err
	}
	raise(followed, end.position)
	return nil
}

// markTail places the tail. The caller holds s.mu.
func (s *stream) markTail() (*marker, error) {
	if s.tail != nil {
		return s.tail.retain(), nil
	}
	if s.submitted.Load() == 0 { // else the stream would count as idle, and could be released, with the marker in its queue
		s.advance()
	}
	return s.makeTail(s.queue.End())
}

func (s *stream) makeTail(m device.Marker, err error) (*marker, error) {
	if err != nil {
		return nil, err
	}
	s.setTail(&marker{driver: m, stream: s, position: s.submitted.Load()})
	s.tail.references.Store(2) // the stream's and the caller's
	return s.tail, nil
}

// end returns a marker after the work so far, or nil if that is known to have finished.
func (s *stream) end() (*marker, error) {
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

// record returns a marker after all that the stream's next command would wait for.
func (s *stream) record() (m *marker, err error) {
	if err := s.followOthers(); err != nil {
		return nil, err
	}
	s.lock()
	defer s.mu.Unlock()
	if s.queue == nil {
		return nil, hip.ErrorContextIsDestroyed
	}
	return s.markTail()
}

// recordTime is record for a marker whose time is that of this place in the stream.
func (s *stream) recordTime() (m *marker, err error) {
	err = s.submit(func(q device.Queue) error {
		m, err = s.makeTail(q.Mark())
		return err
	})
	return m, err
}

// atEnd applies wait or reached to the end of the work so far. It holds no lock meanwhile.
func (s *stream) atEnd(check func(*marker) error) error {
	end, err := s.end()
	if err != nil {
		return err
	}
	defer end.release()
	return cmp.Or(check(end), s.failure())
}

func (s *stream) finish() error { return s.atEnd((*marker).wait) }

// failure returns the error that a stream's calls give once a kernel has failed.
func (s *stream) failure() error {
	if s.internal {
		return nil
	}
	return s.context.deviceFailure()
}

// submittedCount is how many commands the queue has been given.
func (s *stream) submittedCount() uint64 { return s.submitted.Load() }

// finishedCount is how many commands the host knows to have finished.
func (s *stream) finishedCount() uint64 { return s.finished.Load() }

// ifIdle runs do in place of a command, if the stream has nothing before it. No pause begins meanwhile.
func (s *stream) ifIdle(do func()) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.idle() || s.queue == nil {
		return false
	}
	do()
	return true
}

// query is finish without the wait: it gives hip.ErrorNotReady instead.
func (s *stream) query() error { return s.atEnd((*marker).reached) }

// newHelperStream makes a non-blocking stream that has no handle, and that the device's waits include.
func (c *context) newHelperStream() (*stream, error) {
	if err := c.open(); err != nil {
		return nil, err
	}
	s, err := c.newStream(hip.StreamNonBlocking, device.Normal)
	if err == nil {
		c.register(s)
	}
	return s, err
}

// follows reports whether the null stream waits for another.
func (s *stream) follows(other *stream) bool { return other.context == s.context && other.blocking() }
