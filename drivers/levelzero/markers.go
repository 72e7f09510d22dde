package levelzero

import (
	"errors"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"hipicd/drivers/device"
)

// markers lends a context's events to markers, and takes each back when nothing can still use it.
type markers struct {
	*context

	mu    sync.Mutex // guards what follows, and the fields of every marker
	clock *clock
	pools []*pool
	total int
	free  []event
	// pending holds each queue's markers that are not known to be reached, in order.
	pending map[*queue][]*marker
	watch   *time.Timer // nil once closed
}

// marker implements device.Marker and device.Gate.
type marker struct {
	event
	owner   *markers
	reached atomic.Bool
	// references counts the caller, the list that is to signal it, and each wait that a list has not passed.
	references int
	awaited    *marker // what its list waits for before it signals this
	floor      ticks   // a time at which it had not been reached
	gate       bool
}

func newMarkers(c *context, clock *clock) *markers {
	ms := &markers{context: c, clock: clock, pending: map[*queue][]*marker{}}
	ms.mu.Lock()
	defer ms.mu.Unlock()
	ms.watch = time.AfterFunc(clock.interval, ms.raiseFloors)
	return ms
}

// raiseFloors keeps each marker's floor so near its time that the clock cannot wrap between the two.
func (ms *markers) raiseFloors() {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	if ms.watch == nil {
		return
	}
	ms.watch.Reset(ms.clock.interval)
	if len(ms.pending) == 0 {
		return
	}
	now, err := ms.clock.now()
	if err != nil || ms.sweep() != nil {
		return // the device has failed, which the program's own calls report
	}
	for _, waiting := range ms.pending {
		for _, m := range waiting {
			m.floor = now
		}
	}
}

// sweep lets go of the markers that have been reached. The caller holds ms.mu.
func (ms *markers) sweep() error {
	for q, waiting := range ms.pending {
		passed := 0
		for ; passed < len(waiting); passed++ {
			if reached, err := waiting[passed].Reached(); err != nil {
				return err
			} else if !reached {
				break
			}
		}
		ms.settle(q, passed)
	}
	return nil
}

// settle lets go of a queue's first markers, which its list has passed. The caller holds ms.mu.
func (ms *markers) settle(q *queue, count int) {
	waiting := ms.pending[q]
	for _, m := range waiting[:count] {
		if m.awaited != nil {
			m.awaited.drop()
			m.awaited = nil
		}
		m.drop()
	}
	if ms.pending[q] = waiting[count:]; count == len(waiting) {
		delete(ms.pending, q)
	}
}

// replenish finds free events. It grows while most are in use, so that sweeps stay rare.
func (ms *markers) replenish() error {
	const smallestPool, largestPool = 16, 1024
	if err := ms.sweep(); err != nil || len(ms.free) > ms.total/4 {
		return err
	}
	p, err := ms.newPool(uint32(min(max(ms.total, smallestPool), largestPool)))
	if err == nil {
		ms.pools, ms.total, ms.free = append(ms.pools, p), ms.total+len(p.events), append(ms.free, p.events...)
	} else if len(ms.free) == 0 {
		return err
	}
	return nil
}

// take returns a marker whose event is not signalled, and of which the caller is the only user.
func (ms *markers) take() (*marker, error) {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	floor, err := ms.clock.recently()
	if err == nil && len(ms.free) == 0 {
		err = ms.replenish()
	}
	if err != nil {
		return nil, err
	}
	m := &marker{event: ms.free[len(ms.free)-1], owner: ms, references: 1, floor: floor}
	if r := ms.resetEvent(m.id); r != success {
		return nil, r.from("zeEventHostReset")
	}
	ms.free = ms.free[:len(ms.free)-1]
	return m, nil
}

// track notes that a queue's list will signal a marker, after it has waited for another or nil.
func (ms *markers) track(q *queue, m, awaited *marker) {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	m.references++
	if m.awaited = awaited; awaited != nil {
		awaited.references++
	}
	ms.pending[q] = append(ms.pending[q], m)
}

// forget is for a queue whose work is over.
func (ms *markers) forget(q *queue) {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	ms.settle(q, len(ms.pending[q]))
}

func (ms *markers) close() {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	ms.watch.Stop()
	for _, p := range ms.pools {
		ms.releasePool(p)
	}
	ms.watch, ms.pools, ms.free = nil, nil, nil
}

func (c *context) NewGate() (device.Gate, error) {
	m, err := c.markers.take()
	if err != nil {
		return nil, err
	}
	m.gate = true
	return m, nil
}

func (m *marker) Open() error { return m.owner.signalEvent(m.id).from("zeEventHostSignal") }

func (m *marker) Reached() (bool, error) {
	if m.reached.Load() {
		return true, nil
	}
	r := m.owner.queryEvent(m.id)
	if r == notReady {
		return false, nil
	}
	return m.note(r), r.from("zeEventQueryStatus")
}

func (m *marker) Wait() error {
	r := m.owner.waitForEvent(m.id, math.MaxUint64)
	m.note(r)
	return r.from("zeEventHostSynchronize")
}

// note takes in the answer to a query or a wait, and reports whether the marker is reached.
func (m *marker) note(r result) bool {
	if r == success {
		m.reached.Store(true)
	}
	return r == success
}

func (m *marker) Time() (uint64, error) {
	if reached, err := m.Reached(); err != nil {
		return 0, err
	} else if !reached || m.gate {
		return 0, errors.New("only a marker that a queue has reached has a time")
	}
	m.owner.mu.Lock()
	defer m.owner.mu.Unlock()
	return m.owner.clock.nanoseconds(*(*uint64)(m.stamp.Pointer()), m.floor), nil
}

func (m *marker) Release() {
	m.owner.mu.Lock()
	defer m.owner.mu.Unlock()
	m.drop()
}

// drop gives up a reference. The caller holds the owner's mutex.
func (m *marker) drop() {
	if m.references--; m.references == 0 {
		m.owner.free = append(m.owner.free, m.event)
	}
}
