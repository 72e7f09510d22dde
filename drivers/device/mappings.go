package device

import (
	"slices"
	"sync"

	"hipicd/dispatch/hip"
)

// Mappings holds the edges of memory that is contiguous for a program, and several allocations for a driver. A driver
// finds a command's memory by its first address, so a copy or a fill is split wherever it crosses an edge.
type Mappings struct {
	mu    sync.RWMutex
	edges []hip.Address // in order; one that two mappings share is there twice
}

// Add notes a mapping.
func (s *Mappings) Add(start hip.Address, size uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, edge := range []hip.Address{start, start + hip.Address(size)} {
		i, _ := slices.BinarySearch(s.edges, edge)
		s.edges = slices.Insert(s.edges, i, edge)
	}
}

// Remove undoes Add.
func (s *Mappings) Remove(start hip.Address, size uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, edge := range []hip.Address{start, start + hip.Address(size)} {
		if i, found := slices.BinarySearch(s.edges, edge); found {
			s.edges = slices.Delete(s.edges, i, i+1)
		}
	}
}

// UntilEdge returns how many of size bytes from an address come before the next edge.
func (s *Mappings) UntilEdge(address hip.Address, size uint64) uint64 {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if i, _ := slices.BinarySearch(s.edges, address+1); i < len(s.edges) {
		return min(size, uint64(s.edges[i]-address))
	}
	return size
}

// Split divides two ranges of one size wherever either crosses an edge, and calls each for the parts.
func (s *Mappings) Split(dst, src hip.Address, size uint64, each func(dst, src hip.Address, size uint64) error) error {
	for size > 0 {
		part := s.UntilEdge(dst, s.UntilEdge(src, size))
		if err := each(dst, src, part); err != nil {
			return err
		}
		dst, src, size = dst+hip.Address(part), src+hip.Address(part), size-part
	}
	return nil
}
