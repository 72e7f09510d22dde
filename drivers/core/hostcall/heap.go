package hostcall

import (
	"cmp"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
	"hipicd/internal/log"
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

// grows reports whether the host can add heaps while kernels run.
func (h *Server) grows() bool { return h.listens() && h.Info.AddsMemoryLive && !h.HasSparse() }

// describeHeap returns the words of an abi.Heap.
func describeHeap(heap hostBuffer, first capacity) []uint32 {
	return []uint32{uint32(heap.address), uint32(heap.address >> 32), uint32(capacityIn(heap.size) / abi.HeapGranule), uint32(first / abi.HeapGranule)}
}

// setOnlyHeap tells kernels of one heap, or of none. None that uses the old ones may be running.
func (h *Server) setOnlyHeap(count uint32, heap hostBuffer, first capacity) error {
	return h.queue.Write(h.buffer+atHeapCount, append([]uint32{count, 0}, describeHeap(heap, first)...)...)
}

// allocateHeap makes the first heap. Unless the host can add more, it has all the room that kernels will ever get.
func (h *Server) allocateHeap() error {
	first := capacityFor(h.settings.Limit(hip.LimitMallocHeapSize))
	heap, err := h.heapMemory(first)
	if err != nil {
		return hip.ErrorOutOfMemory.Because("no room for the %d bytes of hipLimitMallocHeapSize: %w", first, err)
	}
	if err := h.setOnlyHeap(1, heap, first); err != nil {
		return cmp.Or(err, h.freeHeap(heap))
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.heaps, h.warnedOfHeap = []hostBuffer{heap}, false
	return nil
}

// heapMemory returns memory for a heap of at least that capacity. All that follows the granules is zero.
func (h *Server) heapMemory(least capacity) (heap hostBuffer, err error) {
	if h.HasSparse() {
		heap.address, heap.size, err = h.AllocateSparse(least.memorySize(), capacity(maxHeap).memorySize())
		return heap, err
	}
	wanted := least
	if !h.grows() {
		wanted = max(least, capacityFor(h.Info.Memory/fixedHeapShare))
	}
	for c := wanted; ; c = max(least, capacityFor(uint64(c/4))) {
		heap.size = c.memorySize()
		if heap.address, err = h.allocateZeroed(pointers.Device, uint64(c), heap.size); err == nil || c <= max(least, granuleGroup) {
			return heap, err
		}
	}
}

// heapCapacity is that of all heaps together. The caller holds h.mu.
func (h *Server) heapCapacity() (all capacity) {
	for _, heap := range h.heaps {
		all += capacityIn(heap.size)
	}
	return all
}

// serveHeap answers a kernel that has asked for another heap, and reports whether one had. The caller holds h.mu.
func (h *Server) serveHeap() bool {
	b := h.mail
	var question [2]uint32
	if !h.grows() || b.memory.Read(b.address+atAsked, question[:]) != nil || question[0] == b.answered {
		return false
	}
	heap, err := h.anotherHeap(capacityFor(uint64(question[1]) * abi.HeapGranule))
	if err == nil {
		h.heaps = append(h.heaps, heap)
	} else {
		log.Infof("the heap of device %d cannot grow: %v", h.Ordinal, err)
		b.refused = question[1]
	}
	b.answered = question[0]
	// These are stores, which cannot fail.
	_ = cmp.Or(b.set(atGranted, describeHeap(heap, 0)...), b.set(atRefused, b.refused), b.set(atAnswered, b.answered))
	return true
}

// anotherHeap doubles the capacity if it can. The kernel clears the heap's bitmaps.
func (h *Server) anotherHeap(least capacity) (hostBuffer, error) {
	address, size, err := h.AllocateForKernel(least.memorySize(), max(least, capacityFor(uint64(h.heapCapacity()))).memorySize())
	if err != nil {
		return hostBuffer{}, err
	}
	if err := h.Driver.(device.Residency).MakeResident(address, size); err != nil {
		h.unusable = append(h.unusable, hostBuffer{address, size})
		return hostBuffer{}, err
	}
	return hostBuffer{address, size}, nil
}

func (h *Server) freeHeap(heap hostBuffer) error {
	if h.HasSparse() {
		return h.FreeSparse(heap.address, heap.size)
	}
	return h.Free(heap.address)
}

// dropHeaps runs under whenIdle.
func (h *Server) dropHeaps() error {
	err := cmp.Or(h.setOnlyHeap(0, hostBuffer{}, 0), h.mail.set(atStarved, 0))
	for _, heap := range append(h.heaps, h.unusable...) {
		err = cmp.Or(err, h.freeHeap(heap))
	}
	h.heaps, h.unusable = nil, nil
	return err
}

// ensureHeap frees heaps that cannot grow to a new limit, so that the next launch allocates one that can.
func (h *Server) ensureHeap(limit uint64) error {
	h.mu.Lock()
	suffices := h.heaps == nil || capacityFor(limit) <= h.heapCapacity() || h.grows() && limit < h.Info.Memory
	h.mu.Unlock()
	if suffices {
		return nil
	}
	return h.whenIdle(func() error {
		for _, heap := range h.heaps {
			var live [1]uint32
			at := capacityIn(heap.size).memorySize() - stateBytes + uint64(unsafe.Offsetof(abi.HeapState{}.Live))
			if err := h.queue.Read(heap.address+hip.Address(at), live[:]); err != nil {
				return err
			}
			if live[0] != 0 {
				return hip.ErrorInvalidValue.Because("hipLimitMallocHeapSize cannot exceed %d while kernels hold memory from malloc", h.heapCapacity())
			}
		}
		return h.dropHeaps()
	})
}
