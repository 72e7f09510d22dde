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

// hostBuffers is the memory behind a Server. The buffer and the mailboxes come with
// the first module that needs them; the ring and the heap, at the first launch that does.
type hostBuffers struct {
	// The Server's setup guards these.
	buffer    hip.Address
	queue     stream.QueueMemory
	stopFlags map[hip.Address]struct{}

	// Its mu guards these.
	mail         *Mailboxes
	mailQueue    stream.QueueMemory // only if the host does not listen
	ring         hostBuffer
	heaps        []hostBuffer
	unusable     []hostBuffer // heaps that kernels could not be given, and that must not be freed while one waits
	warnedOfHeap bool         // the user has been told that the heap was full
}

type hostBuffer struct {
	address hip.Address
	size    uint64
}

// listens reports whether the host can use the mailboxes while kernels do.
func (h *Server) listens() bool { return h.Info.MapsPinned }

// mailKind says where the mailboxes and the ring lie.
func (h *Server) mailKind() pointers.Kind {
	if h.listens() {
		return pointers.Pinned
	}
	return pointers.Device
}

// Connect writes the buffer's address to the variable of a module that calls the host.
// stopFlag is the module's variable that a failure sets, or 0.
func (h *Server) Connect(variable, stopFlag hip.Address) error {
	h.setup.Lock()
	defer h.setup.Unlock()
	if h.buffer == 0 {
		if err := h.newBuffer(); err != nil {
			return err
		}
	}
	if stopFlag != 0 {
		h.stopFlags[stopFlag] = struct{}{}
	}
	return h.queue.Write(variable, uint32(h.buffer), uint32(h.buffer>>32))
}

// Disconnect comes before a module's variables are freed.
func (h *Server) Disconnect(stopFlag hip.Address) {
	h.setup.Lock()
	defer h.setup.Unlock()
	delete(h.stopFlags, stopFlag)
}

func (h *Server) openQueue(q *stream.QueueMemory) error {
	if q.Queue != nil {
		return nil
	}
	queue, err := h.Driver.NewQueue(device.Normal)
	if err == nil {
		q.Queue = queue
	}
	return err
}

func (h *Server) newBuffer() error {
	if err := h.openQueue(&h.queue); err != nil {
		return err
	}
	var access Memory = Shared{}
	if !h.listens() {
		if err := h.openQueue(&h.mailQueue); err != nil {
			return err
		}
		access = h.mailQueue
	}
	mail, err := h.allocateZeroed(h.mailKind(), 0, mailSize)
	if err != nil {
		return err
	}
	buffer, err := h.Allocate(memory.Request{Kind: pointers.Device, Size: bufferSize, Owner: memory.ByRuntime})
	if err != nil {
		return cmp.Or(err, h.Free(mail))
	}
	words := make([]uint32, bufferSize/wordSize)
	copy(words[atMailboxes/wordSize:], []uint32{uint32(mail), uint32(mail >> 32), flag(h.listens()), flag(h.grows())})
	if err := h.queue.Write(buffer, words...); err != nil {
		return cmp.Or(err, h.Free(mail), h.Free(buffer))
	}
	h.buffer, h.stopFlags = buffer, map[hip.Address]struct{}{}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.mail = NewMailboxes(access, mail, h.listens())
	return nil
}

func flag(set bool) uint32 {
	if set {
		return 1
	}
	return 0
}

// allocateZeroed returns memory of which the bytes from start to end, its size, are zero.
func (h *Server) allocateZeroed(kind pointers.Kind, start, end uint64) (hip.Address, error) {
	address, err := h.Allocate(memory.Request{Kind: kind, Size: end, Owner: memory.ByRuntime})
	if err != nil {
		return 0, err
	}
	if kind == pointers.Pinned {
		clear(address.Bytes(end)[start:])
	} else if err := h.queue.Await(h.queue.Queue.Fill(address+hip.Address(start), []byte{0}, end-start)); err != nil {
		return 0, cmp.Or(err, h.Free(address))
	}
	return address, nil
}

// allocateBuffers allocates what a kernel needs, at the sizes that the program has chosen by now. The caller holds h.setup.
func (h *Server) allocateBuffers(needs abi.Needs) error {
	h.mu.Lock()
	hasRing, hasHeap := h.ring.address != 0, h.heaps != nil
	h.mu.Unlock()
	if needs&abi.NeedsPrintf != 0 && !hasRing {
		if err := h.allocateRing(); err != nil {
			return err
		}
	}
	if needs&abi.NeedsHeap != 0 && !hasHeap {
		return h.allocateHeap()
	}
	return nil
}

func (h *Server) allocateRing() error {
	size := RingSize(h.settings.Limit(hip.LimitPrintfFifoSize))
	address, err := h.allocateZeroed(h.mailKind(), 0, size)
	if err != nil {
		return hip.ErrorOutOfMemory.Because("no room for the %d bytes of hipLimitPrintfFifoSize: %w", size, err)
	}
	const head = 0
	if err := h.queue.Write(h.buffer+atRing, uint32(address), uint32(address>>32), uint32(size/recordSize), head); err != nil {
		return cmp.Or(err, h.Free(address))
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.ring = hostBuffer{address, size}
	return h.mail.SetRing(address, size)
}

// dropRing runs under whenIdle.
func (h *Server) dropRing() error {
	address := h.ring.address
	if h.ring = (hostBuffer{}); address == 0 {
		return nil
	}
	return cmp.Or(h.mail.SetRing(0, 0), h.Free(address))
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
