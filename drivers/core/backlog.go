package core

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
	// backlogPatience is how long launches gather if nothing else on the stream sends them on.
	backlogPatience = 50 * time.Microsecond
	maxBacklog      = 1024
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

	mu       sync.Mutex // taken after the stream's, and guards what follows
	gathered launchList
	attended bool   // a goroutine will send them on
	attend   func() // that goroutine's function, kept so that starting it allocates nothing

	sending launchList // under the stream's lock
}

type launchList struct {
	launches []heldLaunch
	values   []byte // of all their argument blocks
}

type heldLaunch struct {
	device.Launch
	function *function
}

var started = time.Now()

// mayHold reports whether a launch needs nothing but the queue, and is of a shape that the driver is known to take.
func (s *stream) mayHold(f *function, shape *device.Launch) bool {
	return s.context.info.Batches && f.Needs == 0 && !f.copyBlock && f.hasRun(shape)
}

// inBurst is asked before each of the program's launches.
func (b *backlog) inBurst() bool {
	if b.inARow.Load() < burstLength {
		return false
	}
	now := time.Since(started)
	return now-time.Duration(b.latest.Swap(int64(now))) < burstGap
}

// countLaunch follows a launch that went to the driver, given inARow from before it.
func (b *backlog) countLaunch(before int32) {
	if b.inARow.Store(min(before+1, burstLength)); before+1 >= burstLength {
		b.latest.Store(int64(time.Since(started)))
	}
}

// holdBack adds a launch, whose argument block fill writes. Unless attended is set, the caller must soon lock the stream.
func (s *stream) holdBack(f *function, shape *device.Launch, attended bool, fill func(block []byte) error) error {
	if err := s.failure(); err != nil {
		return err
	}
	if err := s.followOthers(); err != nil {
		return err
	}
	b := &s.backlog
	if b.waiting.Load() >= maxBacklog {
		s.sendOn()
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	list := &b.gathered
	list.values = slices.Grow(list.values, f.BlockSize)
	held := heldLaunch{*shape, f}
	held.Values = list.values[len(list.values):][:f.BlockSize]
	if err := fill(held.Values); err != nil {
		return err
	}
	list.launches, list.values = append(list.launches, held), list.values[:len(list.values)+f.BlockSize]
	b.waiting.Add(1)
	if attended && !b.attended {
		if b.attend == nil {
			b.attend = s.attendBacklog
		}
		b.attended = true
		go b.attend()
	}
	return nil
}

// attendBacklog sends launches on for as long as more come.
func (s *stream) attendBacklog() {
	defer logPanic()
	for b, more := &s.backlog, true; more; {
		nap(backlogPatience)
		s.sendOn()
		b.mu.Lock()
		more = len(b.gathered.launches) > 0
		b.attended = more
		b.mu.Unlock()
	}
}

func (s *stream) sendOn() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sendBacklog()
}

// sendBacklog gives the driver the launches. The caller holds s.mu.
func (s *stream) sendBacklog() {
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
			s.context.fail("cannot launch a kernel", err)
			return
		}
	}
}

func (s *stream) sendBatch(batch []heldLaunch) (err error) {
	if len(batch) >= shortestBatch {
		if err := s.queue.BeginBatch(); err != nil {
			return err
		}
		defer func() { err = cmp.Or(err, s.queue.EndBatch()) }()
	}
	for i := range batch {
		if err := batch[i].send(s); err != nil {
			return err
		}
	}
	return nil
}

func (l *heldLaunch) send(s *stream) error {
	in, err := l.function.take(s)
	if err != nil {
		return err
	}
	defer in.giveBack()
	copy(in.launch.Values, l.Values)
	l.function.complete(in, &l.Launch)
	return s.queue.Launch(in.kernel, &in.launch)
}
