package levelzero

import (
	"slices"
	"sync"

	"hipicd/dispatch/hip"
)

// seams holds where mappings of virtual memory start. A driver finds a command's memory by its
// first address, so a copy or a fill is cut wherever it enters another mapping.
type seams struct {
	mu     sync.RWMutex
	starts []hip.Address // in order
}

func (s *seams) add(start hip.Address) {
	s.mu.Lock()
	defer s.mu.Unlock()
	i, _ := slices.BinarySearch(s.starts, start)
	s.starts = slices.Insert(s.starts, i, start)
}

func (s *seams) remove(start hip.Address) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i, found := slices.BinarySearch(s.starts, start); found {
		s.starts = slices.Delete(s.starts, i, i+1)
	}
}

// before returns how many of size bytes from an address come before the next seam.
func (s *seams) before(address hip.Address, size uint64) uint64 {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if i, _ := slices.BinarySearch(s.starts, address+1); i < len(s.starts) {
		return min(size, uint64(s.starts[i]-address))
	}
	return size
}

// cut calls each for the parts of two ranges of one size in which neither has a seam.
func (s *seams) cut(dst, src hip.Address, size uint64, each func(dst, src hip.Address, size uint64) error) error {
	for size > 0 {
		part := s.before(dst, s.before(src, size))
		if err := each(dst, src, part); err != nil {
			return err
		}
		dst, src, size = dst+hip.Address(part), src+hip.Address(part), size-part
	}
	return nil
}
