package stream

import (
	"maps"
	"sync"

	"hipicd/dispatch/hip"
)

// awaited holds how many of other streams' commands a stream has been told to wait for through events.
type awaited struct {
	mu        sync.Mutex
	positions map[*Stream]uint64
	pruned    int // how many were left when the finished ones were last removed
}

// Await holds the stream's later work back until a marker is reached.
func (s *Stream) Await(m *Marker) error {
	err := s.FollowOthers()
	if err == nil {
		err = s.EnqueueWait(m)
	}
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
	if len(a.positions) > 2*a.pruned+shortList {
		maps.DeleteFunc(a.positions, func(s *Stream, position uint64) bool { return s.finished.Load() >= position })
		a.pruned = len(a.positions)
	}
	a.positions[m.Stream] = max(a.positions[m.Stream], m.Position)
}

// Awaited is how many of another stream's commands this one has been told to wait for.
func (s *Stream) Awaited(other *Stream) uint64 {
	a := &s.awaited
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.positions[other]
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
	if err := s.FollowOthers(); err != nil {
		return err
	}
	return s.EnqueueWait(end)
}
