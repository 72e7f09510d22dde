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
	buffer     *hostcall.Buffer
	ring, heap hostBuffer
	starved    bool // the user has been told that the heap was full
	copies     copies
	stopFlags  map[*module]hip.Address
}

type hostBuffer struct {
	address hip.Address
	size    uint64
}

// listens reports whether the host can use the buffer while kernels do.
func (c *context) listens() bool { return c.info.MapsPinned && c.info.HostAtomics }

// bufferKind says where the buffer and the ring lie. Kernels need atomics on them.
func (c *context) bufferKind() pointers.Kind {
	if c.listens() {
		return pointers.Pinned
	}
	return pointers.Device
}

// variableAt returns the address of one of the module's variables, or 0.
func (m *module) variableAt(name string) hip.Address {
	variables := m.program.Data.Variables
	if i := slices.IndexFunc(variables, func(v abi.Variable) bool { return v.Name == name }); i >= 0 {
		return m.data + hip.Address(variables[i].Span.Offset)
	}
	return 0
}

// connect gives a module that calls the host the buffer's address.
func (m *module) connect() error {
	variable, c, h := m.variableAt(abi.HostcallVariable), m.context, &m.context.hostcalls
	if variable == 0 {
		return nil
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.buffer == nil {
		if err := c.newBuffer(); err != nil {
			return err
		}
	}
	if flag := m.variableAt(abi.StoppedVariable); flag != 0 {
		h.stopFlags[m] = flag
	}
	return h.copies.Write(variable, uint32(h.buffer.Address()), uint32(h.buffer.Address()>>32))
}

func (m *module) disconnect() {
	h := &m.context.hostcalls
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.stopFlags, m)
}

func (c *context) newBuffer() (err error) {
	h := &c.hostcalls
	if h.copies.queue == nil {
		if h.copies.queue, err = c.device.NewQueue(device.Normal); err != nil {
			return err
		}
	}
	address, err := c.allocateZeroed(c.bufferKind(), 0, hostcall.Size)
	if err != nil {
		return err
	}
	var memory hostcall.Memory = h.copies
	if c.listens() {
		memory = hostcall.Shared{}
	}
	buffer, err := hostcall.New(memory, address, c.listens())
	if err != nil {
		return cmp.Or(err, c.free(address))
	}
	h.buffer, h.stopFlags = buffer, map[*module]hip.Address{}
	return nil
}

// allocateZeroed returns memory of which the bytes from start to end, its size, are zero.
func (c *context) allocateZeroed(kind pointers.Kind, start, end uint64) (hip.Address, error) {
	address, err := c.allocate(request{kind: kind, size: end, owner: byRuntime})
	if err != nil {
		return 0, err
	}
	copies := c.hostcalls.copies
	if err := copies.await(copies.queue.Fill(address+hip.Address(start), []byte{0}, end-start)); err != nil {
		return 0, cmp.Or(err, c.free(address))
	}
	return address, nil
}

// provide allocates what a kernel needs, at the sizes that the program has chosen by now.
func (c *context) provide(needs abi.Needs) error {
	h := &c.hostcalls
	if needs&abi.NeedsPrintf != 0 && h.ring.address == 0 {
		size := hostcall.RingSize(c.currentSettings().limits[hip.LimitPrintfFifoSize])
		address, err := c.allocateZeroed(c.bufferKind(), 0, size)
		if err != nil {
			return hip.ErrorOutOfMemory.Because("no room for the %d bytes of hipLimitPrintfFifoSize: %w", size, err)
		}
		if err := h.buffer.SetRing(address, size); err != nil {
			return cmp.Or(err, c.free(address))
		}
		h.ring = hostBuffer{address, size}
	}
	if needs&abi.NeedsHeap != 0 && h.heap.address == 0 {
		heap := hostcall.HeapFor(c.currentSettings().limits[hip.LimitMallocHeapSize])
		books, size, _ := heap.Books()
		address, err := c.allocateZeroed(pointers.Device, books, books+size)
		if err != nil {
			return hip.ErrorOutOfMemory.Because("no room for the %d bytes of hipLimitMallocHeapSize: %w", heap, err)
		}
		if err := h.buffer.SetHeap(address, heap); err != nil {
			return cmp.Or(err, c.free(address))
		}
		h.heap, h.starved = hostBuffer{address, uint64(heap)}, false
	}
	return nil
}

func (c *context) drop(b *hostBuffer) error {
	address := b.address
	if *b = (hostBuffer{}); address == 0 {
		return nil
	}
	return c.free(address)
}

func (c *context) dropRing() error {
	return cmp.Or(c.hostcalls.buffer.SetRing(0, 0), c.drop(&c.hostcalls.ring))
}

func (c *context) dropHeap() error {
	return cmp.Or(c.hostcalls.buffer.SetHeap(0, 0), c.drop(&c.hostcalls.heap))
}

// resize frees the ring or the heap if a new limit changes its size.
func (c *context) resize(limit hip.Limit, value uint64) error {
	h := &c.hostcalls
	switch old := c.currentSettings().limits[limit]; {
	case limit == hip.LimitPrintfFifoSize && hostcall.RingSize(value) != hostcall.RingSize(old):
		return c.whenQuiet(c.dropRing)
	case limit == hip.LimitMallocHeapSize && hostcall.HeapFor(value) != hostcall.HeapFor(old):
		return c.whenQuiet(func() error {
			books, _, words := hostcall.Heap(h.heap.size).Books()
			inUse := make([]uint32, words)
			if err := h.copies.Read(h.heap.address+hip.Address(books), inUse); err != nil {
				return err
			}
			if slices.ContainsFunc(inUse, func(word uint32) bool { return word != 0 }) {
				return hip.ErrorInvalidValue.Because("hipLimitMallocHeapSize cannot change while kernels hold memory from malloc")
			}
			return c.dropHeap()
		})
	default:
		return nil
	}
}
