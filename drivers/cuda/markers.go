package cuda

// #include "api.h"
import "C"

import (
	"math"
	"sync"
	"sync/atomic"

	"hipicd/drivers/device"
)

// eventKind tells the events that take a timestamp from those that cost less.
type eventKind uint8

const (
	untimed eventKind = iota
	timed
)

var eventFlags = [...]C.uint{untimed: C.CU_EVENT_DISABLE_TIMING, timed: C.CU_EVENT_DEFAULT}

// events holds those of a context that no marker uses. One may be recorded again before it is reached, since
// a stream waits for the record that an event had when the wait was added.
type events struct {
	mu   sync.Mutex
	free [len(eventFlags)][]C.CUevent
}

// marker implements gated.Marker.
type marker struct {
	owner      *context
	event      C.CUevent
	kind       eventKind
	references atomic.Int32
	reached    atomic.Bool
	time       uint64 // 0 until it is known; the owner's clock guards it
}

func (c *context) newMarker(kind eventKind) (*marker, error) {
	m := &marker{owner: c, kind: kind}
	m.Retain()
	c.events.mu.Lock()
	defer c.events.mu.Unlock()
	if free := c.events.free[kind]; len(free) > 0 {
		m.event, c.events.free[kind] = free[len(free)-1], free[:len(free)-1]
		return m, nil
	}
	var event C.CUevent
	err := c.check("cuEventCreate", C.cuEventCreate(c.api, &event, eventFlags[kind]))
	m.event = event
	return m, err
}

func (c *context) destroyEvents() {
	for _, free := range c.events.free {
		for _, event := range free {
			c.warn("cuEventDestroy", C.cuEventDestroy_v2(c.api, event))
		}
	}
}

func (m *marker) Retain() { m.references.Add(1) }

func (m *marker) Release() {
	if m.references.Add(-1) == 0 {
		pool := &m.owner.events
		pool.mu.Lock()
		defer pool.mu.Unlock()
		pool.free[m.kind] = append(pool.free[m.kind], m.event)
	}
}

func (m *marker) Reached() (bool, error) {
	if m.reached.Load() {
		return true, nil
	}
	r := C.cuEventQuery(m.owner.api, m.event)
	if r == C.CUDA_ERROR_NOT_READY {
		return false, nil
	}
	err := m.pass("cuEventQuery", r)
	return err == nil, err
}

// Wait is also when postponed releases are made. Reached leaves them, since they may wait for copies.
func (m *marker) Wait() error {
	defer m.owner.releaseIfIdle()
	if m.reached.Load() {
		return nil
	}
	return m.pass("cuEventSynchronize", C.cuEventSynchronize(m.owner.api, m.event))
}

// pass is given the result of a call that has found the marker's work to be over.
func (m *marker) pass(call string, r C.CUresult) error {
	err := m.owner.unlessFault(call, r)
	if err == nil {
		m.reached.Store(true)
	}
	return err
}

// clock gives markers their times. CUDA tells only how far apart two events are, in a float, which is exact enough only for
// near ones. So each marker is measured from the one that was measured last, and a pair gets just CUDA's answer for that pair.
type clock struct {
	mu     sync.Mutex
	latest *marker
}

// firstTime is that of the first marker to be measured. It leaves room for earlier ones.
const firstTime = 1 << 56

func (m *marker) Time() (uint64, error) {
	if reached, err := m.Reached(); err != nil {
		return 0, err
	} else if !reached || m.kind != timed {
		return 0, device.ErrNoTime
	}
	c := &m.owner.clock
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.latest == nil:
		m.time = firstTime
	case m.time == 0:
		var milliseconds C.float
		if err := m.owner.check("cuEventElapsedTime", C.cuEventElapsedTime(m.owner.api, &milliseconds, c.latest.event, m.event)); err != nil {
			return 0, err
		}
		m.time = c.latest.time + uint64(int64(math.Round(1e6*float64(milliseconds))))
	}
	m.Retain()
	c.close()
	c.latest = m
	return m.time, nil
}

// close drops the clock's reference to a marker.
func (c *clock) close() {
	if c.latest != nil {
		c.latest.Release()
	}
}
