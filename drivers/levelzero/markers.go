package levelzero

import (
	"math"
	"sync"
	"sync/atomic"
	"time"

	"hipicd/drivers/device"
)

// markers is a context's pool of events. A marker's event is reused once its reference count reaches zero.
type markers struct {
	*context

	mu    sync.Mutex // guards what follows, and the fields of every marker
	clock *clock
	pools []*pool
	total int
	free  []event
	// pending holds each list's markers that are not known to be reached, in order.
	pending map[*commandList][]*marker
	timer   *time.Timer // nil once closed
}

// marker implements gated.Marker.
type marker struct {
	event
	owner   *markers
	reached atomic.Bool
	// references counts the caller, the list that is to signal it, and each wait that a list has not passed.
	references int
	awaited    *marker // what its list waits for before it signals this
	lowerBound ticks   // a time at which it had not been reached
}

func newMarkers(c *context, clock *clock) *markers {
	ms := &markers{context: c, clock: clock, pending: map[*commandList][]*marker{}}
	ms.mu.Lock()
	defer ms.mu.Unlock()
	ms.timer = time.AfterFunc(clock.interval, ms.advanceLowerBounds)
	return ms
}

// advanceLowerBounds keeps each pending marker's lower bound so near its timestamp that the clock cannot wrap between the two.
func (ms *markers) advanceLowerBounds() {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	if ms.timer == nil {
		return
	}
	ms.timer.Reset(ms.clock.interval)
	if len(ms.pending) == 0 {
		return
	}
	now, err := ms.clock.now()
	if err != nil || ms.retireReached() != nil {
		return // the device has failed, which the program's own calls report
	}
	for _, waiting := range ms.pending {
		for _, m := range waiting {
			m.lowerBound = now
		}
	}
}

// retireReached drops the references to the pending markers that have been reached. The caller holds ms.mu.
func (ms *markers) retireReached() error {
	for q, waiting := range ms.pending {
		passed := 0
		for ; passed < len(waiting); passed++ {
			if reached, err := waiting[passed].Reached(); err != nil {
				return err
			} else if !reached {
				break
			}
		}
		ms.retire(q, passed)
	}
	return nil
}

// retire drops the references to a list's first markers, which it has passed. The caller holds ms.mu.
func (ms *markers) retire(q *commandList, count int) {
	waiting := ms.pending[q]
	for _, m := range waiting[:count] {
		if m.awaited != nil {
			m.awaited.unref()
			m.awaited = nil
		}
		m.unref()
	}
	if ms.pending[q] = waiting[count:]; count == len(waiting) {
		delete(ms.pending, q)
	}
}

// refill finds free events. It adds a pool while most are in use, so that it seldom has to query every list.
func (ms *markers) refill() error {
	const smallestPool, largestPool = 16, 1024
	if err := ms.retireReached(); err != nil || len(ms.free) > ms.total/4 {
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

// acquire returns a marker whose event is not signalled, and of which the caller is the only user.
func (ms *markers) acquire() (*marker, error) {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	lowerBound, err := ms.clock.recentTime()
	if err == nil && len(ms.free) == 0 {
		err = ms.refill()
	}
	if err != nil {
		return nil, err
	}
	m := &marker{event: ms.free[len(ms.free)-1], owner: ms, references: 1, lowerBound: lowerBound}
	if r := ms.zeEventHostReset(m.id); r != ZE_RESULT_SUCCESS {
		return nil, r.asError("zeEventHostReset")
	}
	ms.free = ms.free[:len(ms.free)-1]
	return m, nil
}

// track notes that a list will signal a marker, after it has waited for another or nil.
func (ms *markers) track(q *commandList, m, awaited *marker) {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	m.references++
	if m.awaited = awaited; awaited != nil {
		awaited.references++
	}
	ms.pending[q] = append(ms.pending[q], m)
}

// retireAll retires the markers of a list whose work is over, before it is destroyed. Until Intel's driver has seen an event
// signalled, a reset of that event writes to the list.
func (ms *markers) retireAll(q *commandList) {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	for _, m := range ms.pending[q] {
		_, _ = m.Reached() // the program's own calls report a failure
	}
	ms.retire(q, len(ms.pending[q]))
}

func (ms *markers) close() {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	ms.timer.Stop()
	for _, p := range ms.pools {
		ms.releasePool(p)
	}
	ms.timer, ms.pools, ms.free = nil, nil, nil
}

func (m *marker) Reached() (bool, error) {
	if m.reached.Load() {
		return true, nil
	}
	r := m.owner.zeEventQueryStatus(m.id)
	if r == ZE_RESULT_NOT_READY {
		return false, nil
	}
	return m.record(r), r.asError("zeEventQueryStatus")
}

func (m *marker) Wait() error {
	r := m.owner.zeEventHostSynchronize(m.id, math.MaxUint64)
	m.record(r)
	return r.asError("zeEventHostSynchronize")
}

// record stores the result of a query or a wait, and reports whether the marker is reached.
func (m *marker) record(r ze_result_t) bool {
	if r == ZE_RESULT_SUCCESS {
		m.reached.Store(true)
	}
	return r == ZE_RESULT_SUCCESS
}

func (m *marker) Time() (uint64, error) {
	if reached, err := m.Reached(); err != nil {
		return 0, err
	} else if !reached {
		return 0, device.ErrNoTime
	}
	m.owner.mu.Lock()
	defer m.owner.mu.Unlock()
	return m.owner.clock.nanoseconds(*(*uint64)(m.timestamp.Pointer()), m.lowerBound), nil
}

func (m *marker) Retain() {
	m.owner.mu.Lock()
	defer m.owner.mu.Unlock()
	m.references++
}

func (m *marker) Release() {
	m.owner.mu.Lock()
	defer m.owner.mu.Unlock()
	m.unref()
}

// unref gives up a reference. The caller holds the owner's mutex.
func (m *marker) unref() {
	if m.references--; m.references == 0 {
		m.owner.free = append(m.owner.free, m.event)
	}
}
