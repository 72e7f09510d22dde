package event

import (
	"cmp"
	"math/bits"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/core/stream"
	"hipicd/handles"
)

// Event stands for the marker that was recorded last.
type Event struct {
	flags uint32

	mu     sync.Mutex
	marker *stream.Marker // nil until it is recorded
	shared *sharedEvent   // which takes the marker's place once other processes may know the event
}

var eventHandles = handles.Type[hip.Event, Event]{Kind: handles.Event, Invalid: hip.ErrorInvalidHandle}

// set takes over a reference to m.
func (e *Event) set(m *stream.Marker) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.marker.Release()
	e.marker = m
}

// withMarker calls use with an event and its marker, which another thread cannot then take away.
func withMarker(handle hip.Event, use func(*Event, *stream.Marker) error) error {
	e, err := eventHandles.Find(handle)
	if err != nil {
		return err
	}
	if stream.Capturing() {
		if err := capturer.CheckEventUncaptured(e); err != nil {
			return err
		}
	}
	m := e.Latest()
	defer m.Release()
	return use(e, m)
}

// Latest returns a reference to the marker.
func (e *Event) Latest() *stream.Marker {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.marker.Retain()
}

func (c call) HipEventCreateWithFlags(handle *hip.Event, flags uint32) error {
	const release = hip.EventReleaseToDevice | hip.EventReleaseToSystem | hip.EventDisableSystemFence
	const known = release | hip.EventBlockingSync | hip.EventDisableTiming | hip.EventInterprocess
	if handle == nil || flags&^known != 0 || bits.OnesCount32(flags&release) > 1 ||
		flags&(hip.EventInterprocess|hip.EventDisableTiming) == hip.EventInterprocess {
		return hip.ErrorInvalidValue
	}
	created, err := c.create(&Event{flags: flags})
	if err != nil {
		return err
	}
	return reply.Store(handle, created)
}

func (c call) HipEventDestroy(handle hip.Event) error { return Destroy(c.Ordinal, handle) }

func (c call) HipEventRecord(handle hip.Event, streamHandle hip.Stream) error {
	e, err := eventHandles.Find(handle)
	if err != nil {
		return err
	}
	s, err := c.Stream(streamHandle)
	if err != nil {
		return err
	}
	if stream.Capturing() {
		if taken, err := capturer.Record(s, e); taken {
			return err
		}
	}
	return e.RecordOn(s)
}

// RecordOn makes the event stand for the work that a stream has been given so far.
func (e *Event) RecordOn(s *stream.Stream) error {
	if ledger := e.ledger(); ledger != nil {
		return recordShared(s, ledger)
	}
	record := (*stream.Stream).RecordTime
	if e.flags&hip.EventDisableTiming != 0 {
		record = (*stream.Stream).Record
	}
	m, err := record(s)
	if err == nil {
		e.set(m)
	}
	return err
}

func (c call) HipEventRecordWithFlags(handle hip.Event, streamHandle hip.Stream, flags uint32) error {
	if flags&^hip.EventRecordExternal != 0 {
		return hip.ErrorInvalidValue
	}
	if s, err := c.Stream(streamHandle); err == nil && flags != 0 && s.Captured() {
		return capturer.AddRecord(s, handle)
	}
	return c.HipEventRecord(handle, streamHandle)
}

func (c call) HipEventQuery(handle hip.Event) error {
	return withMarker(handle, func(e *Event, m *stream.Marker) error {
		if ledger := e.ledger(); ledger != nil {
			return queryShared(ledger)
		}
		return m.Query()
	})
}

func (c call) HipEventSynchronize(handle hip.Event) error {
	defer c.OnSynchronize()
	return withMarker(handle, func(e *Event, m *stream.Marker) error {
		if ledger := e.ledger(); ledger != nil {
			return synchronizeShared(ledger)
		}
		return m.Wait()
	})
}

func (c call) HipEventElapsedTime(ms *float32, start, stop hip.Event) error {
	if ms == nil {
		return hip.ErrorInvalidValue
	}
	return withMarker(start, func(first *Event, from *stream.Marker) error {
		return withMarker(stop, func(second *Event, to *stream.Marker) error {
			if from == nil || to == nil || (first.flags|second.flags)&hip.EventDisableTiming != 0 {
				return hip.ErrorInvalidHandle
			}
			if err := cmp.Or(from.Query(), to.Query()); err != nil {
				return err
			}
			began, err := from.Time()
			ended, err2 := to.Time()
			*ms = float32(float64(int64(ended-began)) / 1e6)
			return cmp.Or(err, err2)
		})
	})
}

func (c call) HipStreamWaitEvent(streamHandle hip.Stream, handle hip.Event, flags uint32) error {
	s, err := c.Stream(streamHandle)
	switch {
	case err != nil:
		return err
	case flags == hip.EventWaitExternal && s.Captured():
		return capturer.AddWait(s, handle)
	case flags != 0:
		return hip.ErrorInvalidValue
	}
	e, err := eventHandles.Find(handle)
	if err != nil {
		return err
	}
	if stream.Capturing() {
		if taken, err := capturer.Wait(s, e); taken {
			return err
		}
	}
	return e.WaitOn(s)
}

// WaitOn holds a stream's later work back until the event's latest record is reached.
func (e *Event) WaitOn(s *stream.Stream) error {
	if ledger := e.ledger(); ledger != nil {
		return awaitShared(s, ledger)
	}
	m := e.Latest()
	defer m.Release()
	return s.AwaitAny(m)
}
