package levelzero

import (
	"slices"
	"sync"

	"hipicd/dispatch/hip"
)

// mappings holds where mappings of virtual memory start. A driver finds a command's memory by its
// first address, so a copy or a fill is split wherever it enters another mapping.
type mappings struct {
	mu     sync.RWMutex
	starts []hip.Address // in order
}

func (s *mappings) add(start hip.Address) {
	s.mu.Lock()
	defer s.mu.Unlock()
	i, _ := slices.BinarySearch(s.starts, start)
	s.starts = slices.Insert(s.starts, i, start)
}

func (s *mappings) remove(start hip.Address) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i, found := slices.BinarySearch(s.starts, start); found {
		s.starts = slices.Delete(s.starts, i, i+1)
	}
}

// untilNext returns how many of size bytes from an address come before the next mapping.
func (s *mappings) untilNext(address hip.Address, size uint64) uint64 {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if i, _ := slices.BinarySearch(s.starts, address+1); i < len(s.starts) {
		return min(size, uint64(s.starts[i]-address))
	}
	return size
}

// split divides two ranges of one size wherever either enters another mapping, and calls each for the parts.
func (s *mappings) split(dst, src hip.Address, size uint64, each func(dst, src hip.Address, size uint64) error) error {
	for size > 0 {
		part := s.untilNext(dst, s.untilNext(src, size))
		if err := each(dst, src, part); err != nil {
			return err
		}
		dst, src, size = dst+hip.Address(part), src+hip.Address(part), size-part
	}
	return nil
}
