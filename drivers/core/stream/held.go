package stream

import (
	"sync"

	"hipicd/drivers/device"
)

// hostWork is locked to keep the streams that are stopped for the host's work from going on, and from writing memory.
var hostWork sync.RWMutex

// dependency is a place where a stream waits for another, which may be stopped for the host's work.
type dependency struct{ before, awaited *Marker }

func (d dependency) release() {
	d.before.Release()
	d.awaited.Release()
}

// EnqueueWait holds later work back until a marker is reached, with no regard for other streams or for a capture.
func (s *Stream) EnqueueWait(m *Marker) error {
	return s.Enqueue(func(q device.Queue) error {
		if hostWorkPending.Load() > 0 {
			before, err := s.markTail()
			if err != nil {
				return err
			}
			s.dropPassedDependencies()
			s.dependencies = append(s.dependencies, dependency{before, m.Retain()})
			s.advance()
		}
		return q.After(m.driver)
	})
}

// dropPassedDependencies needs s.mu.
func (s *Stream) dropPassedDependencies() {
	for len(s.dependencies) > 0 && s.dependencies[0].awaited.Over() {
		s.dependencies[0].release()
		s.dependencies[0], s.dependencies = dependency{}, s.dependencies[1:]
	}
}

func (s *Stream) nextDependency() (next dependency) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.dropPassedDependencies(); len(s.dependencies) > 0 {
		next = dependency{s.dependencies[0].before.Retain(), s.dependencies[0].awaited.Retain()}
	}
	return next
}

// heldBy returns the stream, this or another, whose callback or wait keeps this one from running anything.
// It returns nil if there is none. The answer stays true while hostWork is locked.
func (s *Stream) heldBy() *Stream {
	if s.stopped.Load() {
		return s
	}
	next := s.nextDependency()
	defer next.release()
	if next.awaited == nil || !next.before.Over() {
		return nil
	}
	if holder := next.awaited.Stream.heldBy(); !next.awaited.Over() {
		return holder
	}
	return nil
}
