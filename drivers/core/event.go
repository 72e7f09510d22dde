package core

import (
	"cmp"
	"math/bits"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/handles"
)

// event stands for the marker that was recorded last.
type event struct {
	flags uint32

	mu     sync.Mutex
	marker *marker      // nil until it is recorded
	shared *sharedEvent // which takes the marker's place once other processes may know the event
}

var eventHandles = handles.Type[hip.Event, event]{Kind: handles.Event, Invalid: hip.ErrorInvalidHandle}

// set takes over a reference to m.
func (e *event) set(m *marker) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.marker.release()
	e.marker = m
}

// withMarker calls use with an event and its marker, which another thread cannot then take away.
func withMarker(handle hip.Event, use func(*event, *marker) error) error {
	e, err := eventHandles.Find(handle)
	if err != nil {
		return err
	}
	if capturing() {
		if err := eventCapturer.CheckEventUncaptured(e); err != nil {
			return err
		}
	}
	m := e.latest()
	defer m.release()
	return use(e, m)
}

// latest returns a reference to the marker.
func (e *event) latest() *marker {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.marker.retain()
}

func (c eventCall) hipEventCreateWithFlags(handle *hip.Event, flags uint32) error {
	const release = hip.EventReleaseToDevice | hip.EventReleaseToSystem | hip.EventDisableSystemFence
	const known = release | hip.EventBlockingSync | hip.EventDisableTiming | hip.EventInterprocess
	if handle == nil || flags&^known != 0 || bits.OnesCount32(flags&release) > 1 ||
		flags&(hip.EventInterprocess|hip.EventDisableTiming) == hip.EventInterprocess {
		return hip.ErrorInvalidValue
	}
	created, err := c.create(&event{flags: flags})
	if err != nil {
		return err
	}
	return store(handle, created)
}

func (c eventCall) hipEventDestroy(handle hip.Event) error { return destroyEvent(c.ordinal, handle) }

func (c eventCall) hipEventRecord(handle hip.Event, streamHandle hip.Stream) error {
	e, err := eventHandles.Find(handle)
	if err != nil {
		return err
	}
	s, err := c.stream(streamHandle)
	if err != nil {
		return err
	}
	if capturing() {
		if taken, err := eventCapturer.Record(s, e); taken {
			return err
		}
	}
	return e.recordOn(s)
}

// recordOn makes the event stand for the work that a stream has been given so far.
func (e *event) recordOn(s *stream) error {
	if ledger := e.ledger(); ledger != nil {
		return s.recordShared(ledger)
	}
	record := (*stream).recordTime
	if e.flags&hip.EventDisableTiming != 0 {
		record = (*stream).record
	}
	m, err := record(s)
	if err == nil {
		e.set(m)
	}
	return err
}

func (c eventCall) hipEventRecordWithFlags(handle hip.Event, streamHandle hip.Stream, flags uint32) error {
	if flags&^hip.EventRecordExternal != 0 {
		return hip.ErrorInvalidValue
	}
	if s, err := c.stream(streamHandle); err == nil && flags != 0 && s.captured() {
		return eventCapturer.AddRecord(s, handle)
	}
	return c.hipEventRecord(handle, streamHandle)
}

func (c eventCall) hipEventQuery(handle hip.Event) error {
	return withMarker(handle, func(e *event, m *marker) error {
		if ledger := e.ledger(); ledger != nil {
			return queryShared(ledger)
		}
		return m.reached()
	})
}

func (c eventCall) hipEventSynchronize(handle hip.Event) error {
	defer c.onSynchronize()
	return withMarker(handle, func(e *event, m *marker) error {
		if ledger := e.ledger(); ledger != nil {
			return synchronizeShared(ledger)
		}
		return m.wait()
	})
}

func (c eventCall) hipEventElapsedTime(ms *float32, start, stop hip.Event) error {
	if ms == nil {
		return hip.ErrorInvalidValue
	}
	return withMarker(start, func(first *event, from *marker) error {
		return withMarker(stop, func(second *event, to *marker) error {
			if from == nil || to == nil || (first.flags|second.flags)&hip.EventDisableTiming != 0 {
				return hip.ErrorInvalidHandle
			}
			if err := cmp.Or(from.reached(), to.reached()); err != nil {
				return err
			}
			began, err := from.time()
			ended, err2 := to.time()
			*ms = float32(float64(int64(ended-began)) / 1e6)
			return cmp.Or(err, err2)
		})
	})
}

func (c eventCall) hipStreamWaitEvent(streamHandle hip.Stream, handle hip.Event, flags uint32) error {
	s, err := c.stream(streamHandle)
	switch {
	case err != nil:
		return err
	case flags == hip.EventWaitExternal && s.captured():
		return eventCapturer.AddWait(s, handle)
	case flags != 0:
		return hip.ErrorInvalidValue
	}
	e, err := eventHandles.Find(handle)
	if err != nil {
		return err
	}
	if capturing() {
		if taken, err := eventCapturer.Wait(s, e); taken {
			return err
		}
	}
	return e.waitOn(s)
}

// waitOn holds a stream's later work back until the event's latest record is reached.
func (e *event) waitOn(s *stream) error {
	if ledger := e.ledger(); ledger != nil {
		return s.awaitShared(ledger)
	}
	m := e.latest()
	defer m.release()
	return s.awaitAny(m)
}
