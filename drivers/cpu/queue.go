package cpu

import (
	"errors"
	"sync"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// queue implements device.Queue. It has a goroutine while it has commands, so no queue can starve another.
type queue struct {
	*context

	mu      sync.Mutex
	pending []command
	running bool
	waiting atomic.Bool // pending is not empty

	unfinished atomic.Int64 // the commands that have been added and have not ended
}

type command func()

func (q *queue) add(c command) error {
	q.unfinished.Add(1)
	q.mu.Lock()
	q.pending = append(q.pending, c)
	q.waiting.Store(true)
	start := !q.running
	q.running = true
	q.mu.Unlock()
	if start {
		go q.run()
	}
	return nil
}

func (q *queue) run() {
	var batch []command
	for {
		spinUntil(q.waiting.Load)
		q.mu.Lock()
		batch, q.pending = q.pending, batch[:0]
		q.waiting.Store(false)
		if q.running = len(batch) > 0; !q.running {
			q.pending = nil
			q.mu.Unlock()
			return
		}
		q.mu.Unlock()
		for i, c := range batch {
			c()
			q.unfinished.Add(-1)
			batch[i] = nil
		}
	}
}

func (q *queue) Mark() (device.Marker, error) {
	m := newMarker()
	if q.unfinished.Load() == 0 { // so that even the first query finds an idle stream idle
		return m, m.Open()
	}
	return m, q.add(func() { _ = m.Open() }) // it cannot fail
}

func (q *queue) End() (device.Marker, error) { return q.Mark() }

func (q *queue) After(m device.Marker) error {
	other, ours := m.(*marker)
	if !ours {
		return errors.New("the marker is another driver's")
	}
	return q.add(func() { _ = other.Wait() }) // it cannot fail
}

func (*queue) Prefetch(hip.Address, uint64, bool) error { return nil }

func (*queue) Advise(hip.Address, uint64, device.Advice) error { return nil }

func (*queue) BeginBatch() error { return nil }

func (*queue) EndBatch() error { return nil }

func (*queue) Release() {}
