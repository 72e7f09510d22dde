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
	if err := e.checkUncaptured(); err != nil {
		return err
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

func (c call) hipEventCreateWithFlags(handle *hip.Event, flags uint32) error {
	const release = hip.EventReleaseToDevice | hip.EventReleaseToSystem | hip.EventDisableSystemFence
	const known = release | hip.EventBlockingSync | hip.EventDisableTiming | hip.EventInterprocess
	if handle == nil || flags&^known != 0 || bits.OnesCount32(flags&release) > 1 ||
		flags&(hip.EventInterprocess|hip.EventDisableTiming) == hip.EventInterprocess {
		return hip.ErrorInvalidValue
	}
	created, err := eventHandles.New(c.table, c.ordinal, &event{flags: flags})
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.events[created] = struct{}{}
	return store(handle, created)
}

func (c call) hipEventDestroy(handle hip.Event) error {
	e, err := eventHandles.Free(handle)
	if err != nil {
		return err
	}
	e.set(nil)
	e.unshare()
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.events, handle)
	return nil
}

func (c call) hipEventRecord(handle hip.Event, streamHandle hip.Stream) error {
	e, err := eventHandles.Find(handle)
	if err != nil {
		return err
	}
	s, err := c.stream(streamHandle)
	if err != nil {
		return err
	}
	if taken, err := s.captureRecord(e); taken {
		return err
	}
	return s.recordEvent(e)
}

func (s *stream) recordEvent(e *event) error {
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

func (c call) hipEventRecordWithFlags(handle hip.Event, streamHandle hip.Stream, flags uint32) error {
	if flags&^hip.EventRecordExternal != 0 {
		return hip.ErrorInvalidValue
	}
	if s, err := c.stream(streamHandle); err == nil && flags != 0 && s.captured() {
		return s.capture(recordOperation(handle))
	}
	return c.hipEventRecord(handle, streamHandle)
}

func (c call) hipEventQuery(handle hip.Event) error {
	return withMarker(handle, func(e *event, m *marker) error {
		if ledger := e.ledger(); ledger != nil {
			return queryShared(ledger)
		}
		return m.reached()
	})
}

func (c call) hipEventSynchronize(handle hip.Event) error {
	defer c.applyThresholds()
	return withMarker(handle, func(e *event, m *marker) error {
		if ledger := e.ledger(); ledger != nil {
			return synchronizeShared(ledger)
		}
		return m.wait()
	})
}

func (c call) hipEventElapsedTime(ms *float32, start, stop hip.Event) error {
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
			began, err := from.Time()
			ended, err2 := to.Time()
			*ms = float32(float64(int64(ended-began)) / 1e6)
			return cmp.Or(err, err2)
		})
	})
}

func (c call) hipStreamWaitEvent(streamHandle hip.Stream, handle hip.Event, flags uint32) error {
	s, err := c.stream(streamHandle)
	switch {
	case err != nil:
		return err
	case flags == hip.EventWaitExternal && s.captured():
		return s.capture(waitOperation(handle))
	case flags != 0:
		return hip.ErrorInvalidValue
	}
	e, err := eventHandles.Find(handle)
	if err != nil {
		return err
	}
	if taken, err := s.captureWait(e); taken {
		return err
	}
	return s.waitEvent(e)
}

func (s *stream) waitEvent(e *event) error {
	if ledger := e.ledger(); ledger != nil {
		return s.awaitShared(ledger)
	}
	m := e.latest()
	defer m.release()
	return s.awaitAny(m)
}
