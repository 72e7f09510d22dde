package stream

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"hipicd/drivers/device"
)

const (
	// A burst is more than burstLength launches in a row, the last two within burstGap.
	burstLength = 16
	burstGap    = 5 * time.Microsecond
	// backlogDelay is how long launches gather if nothing else on the stream flushes them.
	backlogDelay = 50 * time.Microsecond
	// MaxBacklog is how many launches may wait before the thread that adds one flushes them.
	MaxBacklog = 1024
	// A short batch would not repay its cost, and a long one would leave the device idle for long.
	shortestBatch, longestBatch = 8, 256
)

// backlog holds checked launches that the driver has not been given yet, where it takes them faster
// in batches: those of a graph, and the later ones of a burst. They go before any other command.
type backlog struct {
	// waiting counts launches until the stream has counted them as submitted.
	waiting atomic.Int32
	inARow  atomic.Int32
	latest  atomic.Int64 // when a launch last returned, as a time since started

	mu             sync.Mutex // taken after the stream's, and guards what follows
	gathered       launchList
	flusherRunning bool   // a goroutine will flush them
	flusher        func() // that goroutine's function, kept so that starting it allocates nothing

	sending launchList // under the stream's lock
}

type launchList struct {
	launches []pendingLaunch
	values   []byte // of all their argument blocks
}

type pendingLaunch struct {
	device.Launch
	kernel Sender
}

// Sender is the kernel of a launch that waits in a backlog.
type Sender interface {
	// Send adds the launch to the stream's queue, which the caller has locked.
	Send(s *Stream, q device.Queue, held *device.Launch) error
}

var started = time.Now()

// InBurst reports whether launches come fast enough to batch. It is asked before each of the program's.
func (s *Stream) InBurst() bool {
	b := &s.backlog
	if b.inARow.Load() < burstLength {
		return false
	}
	now := time.Since(started)
	return now-time.Duration(b.latest.Swap(int64(now))) < burstGap
}

// LaunchesInARow counts the latest launches that had no other command between them, up to the length of a burst.
func (s *Stream) LaunchesInARow() int32 { return s.backlog.inARow.Load() }

// CountLaunch follows a launch that went to the driver, given LaunchesInARow from before it.
func (s *Stream) CountLaunch(before int32) {
	b := &s.backlog
	if !s.Context.Info.Batches {
		return
	}
	if b.inARow.Store(min(before+1, burstLength)); before+1 >= burstLength {
		b.latest.Store(int64(time.Since(started)))
	}
}

// AddToBacklog adds a launch, whose argument block fill writes. Unless startFlusher is set, the caller must soon lock the stream.
func (s *Stream) AddToBacklog(k Sender, blockSize int, shape *device.Launch, startFlusher bool, fill func(block []byte) error) error {
	if err := s.Failure(); err != nil {
		return err
	}
	if err := s.FollowOthers(); err != nil {
		return err
	}
	b := &s.backlog
	if b.waiting.Load() >= MaxBacklog {
		s.flushBacklog()
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	list := &b.gathered
	list.values = slices.Grow(list.values, blockSize)
	held := pendingLaunch{*shape, k}
	held.Values = list.values[len(list.values):][:blockSize]
	if err := fill(held.Values); err != nil {
		return err
	}
	list.launches, list.values = append(list.launches, held), list.values[:len(list.values)+blockSize]
	b.waiting.Add(1)
	s.joinSets()
	if startFlusher && !b.flusherRunning {
		if b.flusher == nil {
			b.flusher = s.flushLoop
		}
		b.flusherRunning = true
		go b.flusher()
	}
	return nil
}

// flushLoop flushes the backlog for as long as more come.
func (s *Stream) flushLoop() {
	defer LogPanic()
	for b, more := &s.backlog, true; more; {
		Nanosleep(backlogDelay)
		s.flushBacklog()
		b.mu.Lock()
		more = len(b.gathered.launches) > 0
		b.flusherRunning = more
		b.mu.Unlock()
	}
}

func (s *Stream) flushBacklog() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.flushBacklogLocked()
}

// flushBacklogLocked gives the driver the launches. The caller holds s.mu.
func (s *Stream) flushBacklogLocked() {
	b := &s.backlog
	if b.waiting.Load() == 0 {
		return
	}
	b.mu.Lock()
	b.gathered, b.sending = launchList{b.sending.launches[:0], b.sending.values[:0]}, b.gathered
	b.mu.Unlock()
	defer clear(b.sending.launches)
	defer b.waiting.Add(-int32(len(b.sending.launches)))
	if s.queue == nil {
		return // the program destroyed the stream while another of its threads launched on it
	}
	s.advance()
	for batch := range slices.Chunk(b.sending.launches, longestBatch) {
		if err := s.sendBatch(batch); err != nil {
			s.Context.fail("cannot launch a kernel", err)
			return
		}
	}
}

func (s *Stream) sendBatch(batch []pendingLaunch) (err error) {
	if len(batch) >= shortestBatch {
		if err := s.queue.BeginBatch(); err != nil {
			return err
		}
		defer func() { err = cmp.Or(err, s.queue.EndBatch()) }()
	}
	for i := range batch {
		if err := batch[i].kernel.Send(s, s.queue, &batch[i].Launch); err != nil {
			return err
		}
	}
	return nil
}
