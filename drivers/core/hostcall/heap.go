package hostcall

import (
	"cmp"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/handles/pointers"
	"hipicd/kernel/abi"
)

const (
	granuleGroup = 32 * abi.HeapGranule // what one word of a bitmap covers
	groupBytes   = granuleGroup + 2*wordSize
	stateBytes   = uint64(unsafe.Sizeof(abi.HeapState{}))
	maxHeap      = 1 << 35 // granules are counted in 31 bits

	// A device that must allocate all of its heap at once gives it this part of its memory, or more if asked.
	fixedHeapShare = 32
)

// capacity is how many bytes malloc can hand out. They are followed by two bitmaps and an abi.HeapState.
type capacity uint64

// capacityFor returns the least capacity that holds so many bytes.
func capacityFor(bytes uint64) capacity {
	return capacity((min(bytes, maxHeap) + granuleGroup - 1) / granuleGroup * granuleGroup)
}

// capacityIn returns the greatest capacity whose memory is at most so large.
func capacityIn(size uint64) capacity {
	return capacity((size - min(size, stateBytes)) / groupBytes * granuleGroup)
}

func (c capacity) memorySize() uint64 { return uint64(c)/granuleGroup*groupBytes + stateBytes }

// setHeap gives kernels a heap, which starts by using the first part of its capacity. None that uses the old one may be running.
func (b *Buffer) setHeap(address hip.Address, first, all capacity) error {
	return cmp.Or(b.setAddress(atHeap, address), b.set(atFirstGranules, uint32(first/abi.HeapGranule)),
		b.set(atHeapGranules, uint32(all/abi.HeapGranule)), b.set(atStarved, 0))
}

// starved reports whether malloc has found no room since setHeap.
func (b *Buffer) starved() (bool, error) {
	starved, err := b.get(atStarved)
	return starved != 0, err
}

// allocateHeap gives the heap all the room that it can ever grow into, so that kernels need not ask for more.
func (h *Server) allocateHeap() error {
	first := capacityFor(h.settings.Limit(hip.LimitMallocHeapSize))
	heap, err := h.heapMemory(first)
	if err != nil {
		return hip.ErrorOutOfMemory.Because("no room for the %d bytes of hipLimitMallocHeapSize: %w", first, err)
	}
	h.heap, h.warnedOfHeap = heap, false
	if err := h.buffer.setHeap(heap.address, first, capacityIn(heap.size)); err != nil {
		return cmp.Or(h.dropHeap(), err)
	}
	return nil
}

// heapMemory returns memory for a heap of at least that capacity. All that follows the granules is zero.
func (h *Server) heapMemory(least capacity) (heap hostBuffer, err error) {
	if h.HasSparse() {
		heap.address, heap.size, err = h.AllocateSparse(least.memorySize(), capacity(maxHeap).memorySize())
		return heap, err
	}
	for c := max(least, capacityFor(h.Info.Memory/fixedHeapShare)); ; c = max(least, capacityFor(uint64(c/4))) {
		heap.size = c.memorySize()
		if heap.address, err = h.allocateZeroed(pointers.Device, uint64(c), heap.size); err == nil || c <= max(least, granuleGroup) {
			return heap, err
		}
	}
}

func (h *Server) dropHeap() error {
	err := h.buffer.setHeap(0, 0, 0)
	if heap := h.heap; heap.address != 0 && h.HasSparse() {
		h.heap = hostBuffer{}
		return cmp.Or(err, h.FreeSparse(heap.address, heap.size))
	}
	return cmp.Or(err, h.drop(&h.heap))
}

// ensureHeap frees a heap that cannot grow to a new limit, so that the next launch allocates one that can.
func (h *Server) ensureHeap(limit uint64) error {
	h.mu.Lock()
	suffices := h.heap.address == 0 || capacityFor(limit) <= capacityIn(h.heap.size)
	h.mu.Unlock()
	if suffices {
		return nil
	}
	return h.whenIdle(func() error {
		var live [1]uint32
		if c := capacityIn(h.heap.size); c > 0 {
			at := c.memorySize() - stateBytes + uint64(unsafe.Offsetof(abi.HeapState{}.Live))
			if err := h.queue.Read(h.heap.address+hip.Address(at), live[:]); err != nil {
				return err
			}
		}
		if live[0] != 0 {
			return hip.ErrorInvalidValue.Because("hipLimitMallocHeapSize cannot exceed %d while kernels hold memory from malloc", capacityIn(h.heap.size))
		}
		return h.dropHeap()
	})
}
