package core

import (
	"sync"
	"sync/atomic"

	"hipicd/internal/log"
)

// chores is what the host does, in order, as a stream reaches markers. A goroutine exists only
// while there are some.
type chores struct {
	mu      sync.Mutex
	pending []chore
	working bool
}

type chore struct {
	after *marker
	do    func(failure error)
}

// add takes over a reference to the marker, which may be nil.
func (c *chores) add(after *marker, do func(failure error)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pending = append(c.pending, chore{after, do})
	if !c.working {
		c.working = true
		go c.work()
	}
}

func (c *chores) work() {
	for batch := c.take(); batch != nil; batch = c.take() {
		for _, next := range batch {
			next.run()
		}
	}
}

func (c *chores) take() (batch []chore) {
	c.mu.Lock()
	defer c.mu.Unlock()
	batch, c.pending = c.pending, nil
	c.working = batch != nil
	return batch
}

func (c chore) run() {
	defer logPanic()
	failure := c.after.wait()
	c.after.release()
	c.do(failure)
}

// logPanic is deferred on the runtime's own goroutines, where a panic would end the program.
func logPanic() {
	if cause := recover(); cause != nil {
		log.Errorf("internal error: %v", cause)
	}
}

func (c *chores) busy() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.working
}

// later runs do when the stream's work and chores so far are over: at once, if they already are.
func (s *stream) later(do func()) {
	end, _ := s.end() // a queue that cannot even take a marker runs nothing more
	if end == nil && !s.chores.busy() {
		do()
		return
	}
	s.chores.add(end, func(error) { do() }) // failed work is over too
}

// later runs do when the work so far of all streams is over.
func (c *context) later(do func()) {
	streams := c.allStreams()
	var left atomic.Int64
	left.Store(int64(len(streams)) + 1)
	countDown := func() {
		if left.Add(-1) == 0 {
			do()
		}
	}
	for _, s := range streams {
		s.later(countDown)
	}
	countDown()
}
