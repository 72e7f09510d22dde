package arena

import (
	"container/list"
	"math/bits"

	"hipicd/dispatch/hip"
)

// span is a range of addresses.
type span struct {
	start hip.Address
	size  uint64
}

func (s span) end() hip.Address { return s.start + hip.Address(s.size) }

// hole is an unused span of a shared arena.
type hole struct {
	span
	in     *arena
	listed *list.Element
}

// freeList holds holes, of which no two touch. Each of its operations takes constant time.
type freeList struct {
	bySize         [65]list.List // by the bit length of the size, the latest first
	byStart, byEnd map[hip.Address]*hole
}

func newFreeList() *freeList {
	return &freeList{byStart: map[hip.Address]*hole{}, byEnd: map[hip.Address]*hole{}}
}

// add takes a span that touches no hole.
func (f *freeList) add(s span, in *arena) {
	if s.size > 0 {
		h := &hole{span: s, in: in}
		h.listed = f.bySize[bits.Len64(s.size)].PushFront(h)
		f.byStart[s.start], f.byEnd[s.end()] = h, h
	}
}

func (f *freeList) remove(h *hole) {
	f.bySize[bits.Len64(h.size)].Remove(h.listed)
	delete(f.byStart, h.start)
	delete(f.byEnd, h.end())
}

// join removes the holes on both sides of a span, and returns all three as one. Guards keep it within an arena.
func (f *freeList) join(s span) span {
	if before := f.byEnd[s.start]; before != nil {
		f.remove(before)
		s = span{before.start, before.size + s.size}
	}
	if after := f.byStart[s.end()]; after != nil {
		f.remove(after)
		s.size += after.size
	}
	return s
}

// take cuts so many bytes from the start of a small hole that has room. It returns no arena if it finds none.
func (f *freeList) take(size uint64) (hip.Address, *arena) {
	for class := bits.Len64(size); class < len(f.bySize); class++ {
		if f.bySize[class].Len() == 0 {
			continue
		}
		if h := f.bySize[class].Front().Value.(*hole); h.size >= size { //nolint:forcetypeassert // add lists nothing else
			f.remove(h)
			f.add(span{h.start + hip.Address(size), h.size - size}, h.in)
			return h.start, h.in
		}
	}
	return 0, nil
}
