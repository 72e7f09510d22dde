package core

import (
	"maps"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// awaited holds how many of other streams' commands a stream has been told to wait for through events.
type awaited struct {
	mu        sync.Mutex
	positions map[*stream]uint64
}

// await holds the stream's later work back until a marker is reached.
func (s *stream) await(m *marker) error {
	err := s.submit(func(q device.Queue) error { return q.After(m.driver) })
	if err == nil {
		s.awaited.add(m)
	}
	return err
}

func (a *awaited) add(m *marker) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.positions == nil {
		a.positions = map[*stream]uint64{}
	}
	if _, known := a.positions[m.stream]; !known {
		maps.DeleteFunc(a.positions, func(s *stream, position uint64) bool { return s.finished.Load() >= position })
	}
	a.positions[m.stream] = max(a.positions[m.stream], m.position)
}

// awaits reports whether the stream has been told to wait for a marker, or for a later one of the same stream.
func (s *stream) awaits(m *marker) bool {
	a := &s.awaited
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.positions[m.stream] >= m.position
}

// enqueueWait holds later work back until a marker is reached, with no regard for other streams or for a capture.
func (s *stream) enqueueWait(m *marker) error {
	return s.enqueue(func(q device.Queue) error { return q.After(m.driver) })
}

// awaitAny is await for a marker of any built-in device, or nil. The host stands between two that are not peers.
func (s *stream) awaitAny(m *marker) error {
	if m == nil {
		return nil
	} else if s.context.reaches(m.stream.context.ordinal) {
		return s.await(m)
	}
	m.retain()
	err := s.onHost(func(hip.Error) {
		_ = m.wait() // the other device reports its own failure
		m.release()
	})
	if err != nil {
		m.release()
	}
	return err
}

// comeAfter holds the stream's later work until what another stream has been given, or must wait for, is over.
func (s *stream) comeAfter(other *stream) error {
	end, err := other.record()
	if err != nil {
		return err
	}
	defer end.release()
	return s.submit(func(q device.Queue) error { return q.After(end.driver) })
}
