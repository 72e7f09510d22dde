// Package pages keeps a value for every page of the address space.
package pages

import (
	"cmp"
	"os"
	"slices"
	"sync"

	"hipicd/dispatch/hip"
)

// Size is that of the host's pages, in bytes.
var Size = uint64(os.Getpagesize())

// RoundUp returns the bytes of the fewest pages that hold a size.
func RoundUp(size uint64) uint64 { return (size + Size - 1) / Size * Size }

// Map holds a value for every page of the address space, as runs of equal ones. All start as T's zero.
type Map[T comparable] struct {
	mu   sync.Mutex
	runs []pageRun[T] // in order; each lasts until the next
}

type pageRun[T comparable] struct {
	first uint64
	value T
}

// pagesOf returns the first page that a range touches, and the one after the last. The range is not empty.
func pagesOf(address hip.Address, size uint64) (first, end uint64) {
	return uint64(address) / Size, (uint64(address)+size-1)/Size + 1
}

// holding returns the index of the run that holds a page.
func (m *Map[T]) holding(page uint64) int {
	if m.runs == nil {
		m.runs = []pageRun[T]{{}}
	}
	i, starts := slices.BinarySearchFunc(m.runs, page, func(r pageRun[T], page uint64) int { return cmp.Compare(r.first, page) })
	if !starts {
		i--
	}
	return i
}

// split makes a run start at a page, and returns its index.
func (m *Map[T]) split(page uint64) int {
	i := m.holding(page)
	if m.runs[i].first != page {
		m.runs = slices.Insert(m.runs, i+1, pageRun[T]{page, m.runs[i].value})
		i++
	}
	return i
}

// Update changes the value of every page that a range touches.
func (m *Map[T]) Update(address hip.Address, size uint64, change func(*T)) {
	m.mu.Lock()
	defer m.mu.Unlock()
	first, end := pagesOf(address, size)
	from := m.split(first)
	to := m.split(end)
	for i := from; i < to; i++ {
		change(&m.runs[i].value)
	}
	from = max(from-1, 0)
	merged := slices.CompactFunc(m.runs[from:to+1], func(a, b pageRun[T]) bool { return a.value == b.value })
	m.runs = slices.Delete(m.runs, from+len(merged), to+1)
}

// Values returns the value of each run that a range touches.
func (m *Map[T]) Values(address hip.Address, size uint64) []T {
	m.mu.Lock()
	defer m.mu.Unlock()
	first, end := pagesOf(address, size)
	from, last := m.holding(first), m.holding(end-1)
	var values []T
	for _, r := range m.runs[from : last+1] {
		values = append(values, r.value)
	}
	return values
}
