package core

import (
	"cmp"
	"slices"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/hostcall"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
	"hipicd/kernel/abi"
)

// hostBuffers is the memory behind a device's hostcalls, whose lock guards it. The buffer comes with
// the first module that needs it; the ring and the heap, at the first launch that does.
type hostBuffers struct {
	buffer       *hostcall.Buffer
	ring, heap   hostBuffer
	warnedOfHeap bool // the user has been told that the heap was full
	queue        queueMemory
	stopFlags    map[hip.Address]struct{}
}

type hostBuffer struct {
	address hip.Address
	size    uint64
}

// listens reports whether the host can use the buffer while kernels do.
func (h *hostcalls) listens() bool { return h.info.MapsPinned && h.info.HostAtomics }

// bufferKind says where the buffer and the ring lie. Kernels need atomics on them.
func (h *hostcalls) bufferKind() pointers.Kind {
	if h.listens() {
		return pointers.Pinned
	}
	return pointers.Device
}

// connect writes the buffer's address to the variable of a module that calls the host.
// stopFlag is the module's variable that a failure sets, or 0.
func (h *hostcalls) connect(variable, stopFlag hip.Address) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.buffer == nil {
		if err := h.newBuffer(); err != nil {
			return err
		}
	}
	if stopFlag != 0 {
		h.stopFlags[stopFlag] = struct{}{}
	}
	return h.queue.Write(variable, uint32(h.buffer.Address()), uint32(h.buffer.Address()>>32))
}

// disconnect comes before a module's variables are freed.
func (h *hostcalls) disconnect(stopFlag hip.Address) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.stopFlags, stopFlag)
}

func (h *hostcalls) newBuffer() (err error) {
	if h.queue.queue == nil {
		if h.queue.queue, err = h.driver.NewQueue(device.Normal); err != nil {
			return err
		}
	}
	address, err := h.allocateZeroed(h.bufferKind(), 0, hostcall.Size)
	if err != nil {
		return err
	}
	var memory hostcall.Memory = h.queue
	if h.listens() {
		memory = hostcall.Shared{}
	}
	buffer, err := hostcall.New(memory, address, h.listens())
	if err != nil {
		return cmp.Or(err, h.free(address))
	}
	h.buffer, h.stopFlags = buffer, map[hip.Address]struct{}{}
	return nil
}

// allocateZeroed returns memory of which the bytes from start to end, its size, are zero.
func (h *hostcalls) allocateZeroed(kind pointers.Kind, start, end uint64) (hip.Address, error) {
	address, err := h.allocate(request{kind: kind, size: end, owner: byRuntime})
	if err != nil {
		return 0, err
	}
	copies := h.queue
	if err := copies.await(copies.queue.Fill(address+hip.Address(start), []byte{0}, end-start)); err != nil {
		return 0, cmp.Or(err, h.free(address))
	}
	return address, nil
}

// allocateBuffers allocates what a kernel needs, at the sizes that the program has chosen by now.
func (h *hostcalls) allocateBuffers(needs abi.Needs) error {
	if needs&abi.NeedsPrintf != 0 && h.ring.address == 0 {
		size := hostcall.RingSize(h.settings.limit(hip.LimitPrintfFifoSize))
		address, err := h.allocateZeroed(h.bufferKind(), 0, size)
		if err != nil {
			return hip.ErrorOutOfMemory.Because("no room for the %d bytes of hipLimitPrintfFifoSize: %w", size, err)
		}
		if err := h.buffer.SetRing(address, size); err != nil {
			return cmp.Or(err, h.free(address))
		}
		h.ring = hostBuffer{address, size}
	}
	if needs&abi.NeedsHeap != 0 && h.heap.address == 0 {
		heap := hostcall.HeapFor(h.settings.limit(hip.LimitMallocHeapSize))
		metadata, size, _ := heap.Metadata()
		address, err := h.allocateZeroed(pointers.Device, metadata, metadata+size)
		if err != nil {
			return hip.ErrorOutOfMemory.Because("no room for the %d bytes of hipLimitMallocHeapSize: %w", heap, err)
		}
		if err := h.buffer.SetHeap(address, heap); err != nil {
			return cmp.Or(err, h.free(address))
		}
		h.heap, h.warnedOfHeap = hostBuffer{address, uint64(heap)}, false
	}
	return nil
}

func (h *hostcalls) drop(b *hostBuffer) error {
	address := b.address
	if *b = (hostBuffer{}); address == 0 {
		return nil
	}
	return h.free(address)
}

func (h *hostcalls) dropRing() error {
	return cmp.Or(h.buffer.SetRing(0, 0), h.drop(&h.ring))
}

func (h *hostcalls) dropHeap() error {
	return cmp.Or(h.buffer.SetHeap(0, 0), h.drop(&h.heap))
}

// resize frees the ring or the heap if a new limit changes its size.
func (h *hostcalls) resize(limit hip.Limit, value uint64) error {
	switch old := h.settings.limit(limit); {
	case limit == hip.LimitPrintfFifoSize && hostcall.RingSize(value) != hostcall.RingSize(old):
		return h.whenIdle(h.dropRing)
	case limit == hip.LimitMallocHeapSize && hostcall.HeapFor(value) != hostcall.HeapFor(old):
		return h.whenIdle(func() error {
			metadata, _, words := hostcall.Heap(h.heap.size).Metadata()
			inUse := make([]uint32, words)
			if err := h.queue.Read(h.heap.address+hip.Address(metadata), inUse); err != nil {
				return err
			}
			if slices.ContainsFunc(inUse, func(word uint32) bool { return word != 0 }) {
				return hip.ErrorInvalidValue.Because("hipLimitMallocHeapSize cannot change while kernels hold memory from malloc")
			}
			return h.dropHeap()
		})
	default:
		return nil
	}
}
