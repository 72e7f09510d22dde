package stream

import (
	"maps"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// awaited holds how many of other streams' commands a stream has been told to wait for through events.
type awaited struct {
	mu        sync.Mutex
	positions map[*Stream]uint64
}

// Await holds the stream's later work back until a marker is reached.
func (s *Stream) Await(m *Marker) error {
	err := s.Submit(func(q device.Queue) error { return q.After(m.driver) })
	if err == nil {
		s.awaited.add(m)
	}
	return err
}

func (a *awaited) add(m *Marker) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.positions == nil {
		a.positions = map[*Stream]uint64{}
	}
	if _, known := a.positions[m.Stream]; !known {
		maps.DeleteFunc(a.positions, func(s *Stream, position uint64) bool { return s.finished.Load() >= position })
	}
	a.positions[m.Stream] = max(a.positions[m.Stream], m.Position)
}

// Awaits reports whether the stream has been told to wait for a marker, or for a later one of the same stream.
func (s *Stream) Awaits(m *Marker) bool {
	a := &s.awaited
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.positions[m.Stream] >= m.Position
}

// EnqueueWait holds later work back until a marker is reached, with no regard for other streams or for a capture.
func (s *Stream) EnqueueWait(m *Marker) error {
	return s.Enqueue(func(q device.Queue) error { return q.After(m.driver) })
}

// AwaitAny is Await for a marker of any built-in device, or nil. Between devices that are not peers, a host task does the waiting.
func (s *Stream) AwaitAny(m *Marker) error {
	if m == nil {
		return nil
	} else if s.Context.Reaches(m.Stream.Context.Ordinal) {
		return s.Await(m)
	}
	m.Retain()
	err := s.OnHost(func(hip.Error) {
		_ = m.Wait() // the other device reports its own failure
		m.Release()
	})
	if err != nil {
		m.Release()
	}
	return err
}

// ComeAfter holds the stream's later work until what another stream has been given, or must wait for, is over.
func (s *Stream) ComeAfter(other *Stream) error {
	end, err := other.Record()
	if err != nil {
		return err
	}
	defer end.Release()
	return s.Submit(func(q device.Queue) error { return q.After(end.driver) })
}
