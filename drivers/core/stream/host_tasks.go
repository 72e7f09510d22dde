package stream

import (
	"sync"
	"sync/atomic"

	"hipicd/internal/log"
)

// hostTasks is what the host does, in order, as a stream reaches markers. A goroutine exists only
// while there are some.
type hostTasks struct {
	mu      sync.Mutex
	pending []hostTask
	working bool
}

type hostTask struct {
	after *Marker
	do    func(failure error)
}

// add takes over a reference to the marker, which may be nil.
func (c *hostTasks) add(after *Marker, do func(failure error)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pending = append(c.pending, hostTask{after, do})
	if !c.working {
		c.working = true
		go c.work()
	}
}

func (c *hostTasks) work() {
	for batch := c.take(); batch != nil; batch = c.take() {
		for _, next := range batch {
			next.run()
		}
	}
}

func (c *hostTasks) take() (batch []hostTask) {
	c.mu.Lock()
	defer c.mu.Unlock()
	batch, c.pending = c.pending, nil
	c.working = batch != nil
	return batch
}

func (c hostTask) run() {
	defer LogPanic()
	failure := c.after.wait(false) // the program goes on launching meanwhile
	c.after.Release()
	c.do(failure)
}

// LogPanic is deferred on the runtime's own goroutines, where a panic would end the program.
func LogPanic() {
	if cause := recover(); cause != nil {
		log.Errorf("internal error: %v", cause)
	}
}

func (c *hostTasks) busy() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.working
}

// AfterWork runs do when the stream's work and host tasks so far are over: at once, if they already are.
func (s *Stream) AfterWork(do func()) {
	end, _ := s.End() // a queue that cannot even take a marker runs nothing more
	if end == nil && !s.hostTasks.busy() {
		do()
		return
	}
	s.hostTasks.add(end, func(error) { do() }) // failed work is over too
}

// AfterWork runs do when the work so far of all streams is over.
func (c *Context) AfterWork(do func()) {
	streams := c.unfinished.all()
	var left atomic.Int64
	left.Store(int64(len(streams)) + 1)
	countDown := func() {
		if left.Add(-1) == 0 {
			do()
		}
	}
	for _, s := range streams {
		s.AfterWork(countDown)
	}
	countDown()
}

// AfterMarker runs do as a host task of the stream, when a marker is reached. It takes over a reference to the marker.
func (s *Stream) AfterMarker(m *Marker, do func(failure error)) { s.hostTasks.add(m, do) }

// WhenReached is AfterMarker on a goroutine of its own, which waits for no earlier host task.
func (m *Marker) WhenReached(do func(failure error)) { go hostTask{m, do}.run() }
