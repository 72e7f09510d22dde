package hostcall

import (
	"cmp"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
	"hipicd/kernel/abi"
)

// hostBuffers is the memory behind a Server, whose lock guards it. The buffer comes with
// the first module that needs it; the ring and the heap, at the first launch that does.
type hostBuffers struct {
	buffer       *Buffer
	ring, heap   hostBuffer
	warnedOfHeap bool // the user has been told that the heap was full
	queue        stream.QueueMemory
	stopFlags    map[hip.Address]struct{}
}

type hostBuffer struct {
	address hip.Address
	size    uint64
}

// listens reports whether the host can use the buffer while kernels do.
func (h *Server) listens() bool { return h.Info.MapsPinned && h.Info.HostAtomics }

// bufferKind says where the buffer and the ring lie. Kernels need atomics on them.
func (h *Server) bufferKind() pointers.Kind {
	if h.listens() {
		return pointers.Pinned
	}
	return pointers.Device
}

// Connect writes the buffer's address to the variable of a module that calls the host.
// stopFlag is the module's variable that a failure sets, or 0.
func (h *Server) Connect(variable, stopFlag hip.Address) error {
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

// Disconnect comes before a module's variables are freed.
func (h *Server) Disconnect(stopFlag hip.Address) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.stopFlags, stopFlag)
}

func (h *Server) newBuffer() (err error) {
	if h.queue.Queue == nil {
		if h.queue.Queue, err = h.Driver.NewQueue(device.Normal); err != nil {
			return err
		}
	}
	address, err := h.allocateZeroed(h.bufferKind(), 0, Size)
	if err != nil {
		return err
	}
	var access Memory = h.queue
	if h.listens() {
		access = Shared{}
	}
	buffer, err := NewBuffer(access, address, h.listens())
	if err != nil {
		return cmp.Or(err, h.Free(address))
	}
	h.buffer, h.stopFlags = buffer, map[hip.Address]struct{}{}
	return nil
}

// allocateZeroed returns memory of which the bytes from start to end, its size, are zero.
func (h *Server) allocateZeroed(kind pointers.Kind, start, end uint64) (hip.Address, error) {
	address, err := h.Allocate(memory.Request{Kind: kind, Size: end, Owner: memory.ByRuntime})
	if err != nil {
		return 0, err
	}
	copies := h.queue
	if err := copies.Await(copies.Queue.Fill(address+hip.Address(start), []byte{0}, end-start)); err != nil {
		return 0, cmp.Or(err, h.Free(address))
	}
	return address, nil
}

// allocateBuffers allocates what a kernel needs, at the sizes that the program has chosen by now.
func (h *Server) allocateBuffers(needs abi.Needs) error {
	if needs&abi.NeedsPrintf != 0 && h.ring.address == 0 {
		size := RingSize(h.settings.Limit(hip.LimitPrintfFifoSize))
		address, err := h.allocateZeroed(h.bufferKind(), 0, size)
		if err != nil {
			return hip.ErrorOutOfMemory.Because("no room for the %d bytes of hipLimitPrintfFifoSize: %w", size, err)
		}
		if err := h.buffer.SetRing(address, size); err != nil {
			return cmp.Or(err, h.Free(address))
		}
		h.ring = hostBuffer{address, size}
	}
	if needs&abi.NeedsHeap != 0 && h.heap.address == 0 {
		return h.allocateHeap()
	}
	return nil
}

func (h *Server) drop(b *hostBuffer) error {
	address := b.address
	if *b = (hostBuffer{}); address == 0 {
		return nil
	}
	return h.Free(address)
}

func (h *Server) dropRing() error {
	return cmp.Or(h.buffer.SetRing(0, 0), h.drop(&h.ring))
}

// resize frees the ring or the heap if it does not suit a new limit.
func (h *Server) resize(limit hip.Limit, value uint64) error {
	switch {
	case limit == hip.LimitPrintfFifoSize && RingSize(value) != RingSize(h.settings.Limit(limit)):
		return h.whenIdle(h.dropRing)
	case limit == hip.LimitMallocHeapSize:
		return h.ensureHeap(value)
	default:
		return nil
	}
}
