package core

import (
	"cmp"
	"math/bits"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
	"hipicd/internal/log"
)

// alignment is what HIP promises of every allocation.
const alignment = 256

// owner says who frees an allocation.
type owner uint8

const (
	byProgram owner = iota
	byRuntime
)

// allocation is a block in use. The address that was handed out lies a little way into it.
type allocation struct {
	block
	asked uint64 // bytes
	owner owner
	pool  *pool // that it came from, if any
}

// request asks for memory.
type request struct {
	kind        pointers.Kind
	size, align uint64
	flags       uint32
	owner       owner
	coherent    bool // device memory that running kernels share with the host
}

var memoryOfKind = [...]device.Memory{
	pointers.Device: device.Local, pointers.Module: device.Local,
	pointers.Pinned: device.Pinned, pointers.Managed: device.Managed,
}

func roundUp(value, unit uint64) uint64 { return (value + unit - 1) / unit * unit }

// blockSize is the size of a block that has room for size bytes at that alignment.
func blockSize(size, align uint64) uint64 { return size + max(align, alignment) - device.Alignment }

func (c *allocator) allocate(r request) (hip.Address, error) {
	if err := c.open(); err != nil {
		return 0, err
	}
	if r.size > c.largest() {
		return 0, hip.ErrorOutOfMemory
	}
	memory := memoryOfKind[r.kind]
	if r.coherent {
		memory = device.Pinned
	}
	b, err := c.acquire(memory, blockSize(r.size, r.align))
	if err != nil {
		return 0, err
	}
	base, err := c.publish(b, r, nil)
	if err != nil {
		return 0, cmp.Or(c.discard(b), err)
	}
	return base, nil
}

// publish makes a block known as an allocation.
func (c *allocator) publish(b block, r request, from *pool) (hip.Address, error) {
	base := hip.Address(roundUp(uint64(b.raw), max(r.align, alignment)))
	known := pointers.Range{Base: base, Size: r.size, Ordinal: c.ordinal, Kind: r.kind, Flags: r.flags}
	if from != nil {
		known.Pool = from.handle
	}
	if r.kind == pointers.Managed {
		c.onManaged(base, r.size)
	}
	if err := c.addRange(known); err != nil {
		return 0, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.allocations[base] = allocation{block: b, asked: r.size, owner: r.owner, pool: from}
	return base, nil
}

func (c *allocator) addRange(r pointers.Range) error {
	if !pointers.Add(r) {
		return hip.ErrorOutOfMemory.Because("device %d returned memory at %#x, which overlaps memory of another device", c.ordinal, r.Base)
	}
	return nil
}

// unpublish makes an address unknown again. Of several callers, one gets the allocation.
func (c *allocator) unpublish(base hip.Address) (allocation, error) {
	c.mu.Lock()
	a, found := c.allocations[base]
	delete(c.allocations, base)
	c.mu.Unlock()
	if !found {
		return a, hip.ErrorInvalidValue
	}
	pointers.Remove(base)
	if a.memory == device.Managed {
		c.onManaged(base, a.asked)
	}
	if a.pool != nil {
		a.pool.unuse(a.asked)
	}
	return a, nil
}

// free releases memory that no work uses.
func (c *allocator) free(base hip.Address) error {
	a, err := c.unpublish(base)
	if err != nil {
		return err
	}
	return c.recycle(a)
}

// recycle takes an allocation from takeBack, once no work uses it.
func (c *allocator) recycle(a allocation) error {
	if a.pool != nil {
		a.pool.put(a.block, nil)
		return nil
	}
	return c.cacheBlock(a.block)
}

// freeable finds an allocation that the program may free.
func (c *allocator) freeable(base hip.Address) (allocation, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	a, found := c.allocations[base]
	if !found || a.owner != byProgram {
		return a, hip.ErrorInvalidValue
	}
	return a, nil
}

func (c memoryCall) allocateFor(address *hip.Address, r request) (err error) {
	if err = store(address, 0); err == nil && r.size > 0 {
		*address, err = c.allocate(r)
	}
	return err
}

func (c memoryCall) hipMalloc(address *hip.Address, size uint64) error {
	return c.allocateFor(address, request{kind: pointers.Device, size: size})
}

// hipExtMallocWithFlags takes pinned memory for the coherent kinds: no portable API has coherent device memory.
func (c memoryCall) hipExtMallocWithFlags(address *hip.Address, size uint64, flags uint32) error {
	const signalSize = 8
	r := request{kind: pointers.Device, size: size, flags: flags, coherent: true}
	switch {
	case flags == hip.DeviceMallocDefault || flags == hip.DeviceMallocContiguous:
		r.coherent = false
	case flags == hip.MallocSignalMemory && size == signalSize:
		r.kind = pointers.Pinned
	case flags != hip.DeviceMallocFinegrained && flags != hip.DeviceMallocUncached:
		return hip.ErrorInvalidValue
	}
	if r.coherent && !c.info.MapsPinned {
		return hip.ErrorNotSupported.Because("%s has no memory that is coherent with the host", c.info.Name)
	}
	return c.allocateFor(address, r)
}

func (c memoryCall) hipHostMalloc(address *hip.Address, size uint64, flags uint32) error {
	const coherence = hip.HostMallocCoherent | hip.HostMallocNonCoherent | hip.HostMallocUncached
	const known = coherence | hip.HostMallocPortable | hip.HostMallocMapped | hip.HostMallocWriteCombined | hip.HostMallocNumaUser
	if flags&^known != 0 || bits.OnesCount32(flags&coherence) > 1 {
		return hip.ErrorInvalidValue
	}
	err := c.allocateFor(address, request{kind: pointers.Pinned, size: size, flags: flags})
	// AMD's pinned memory is fresh pages, and programs count on their zeros. Larger blocks are never recycled.
	if err == nil && size <= maxRecycledPinned {
		clear(address.Bytes(size))
	}
	return err
}

func (c memoryCall) hipMallocManaged(address *hip.Address, size uint64, flags uint32) error {
	return c.allocateManaged(address, size, flags, byProgram)
}

func (c memoryCall) allocateManaged(address *hip.Address, size uint64, flags uint32, owner owner) error {
	if size == 0 || (flags != hip.MemAttachGlobal && flags != hip.MemAttachHost) {
		return hip.ErrorInvalidValue
	}
	if !c.info.HasManaged {
		return hip.ErrorNotSupported.Because("%s has no managed memory", c.info.Name)
	}
	return c.allocateFor(address, request{kind: pointers.Managed, size: size, align: pageSize, flags: flags, owner: owner})
}

func (c memoryCall) hipFree(address hip.Address) error {
	if address == 0 {
		return nil
	}
	a, err := c.freeable(address)
	if err != nil {
		if taken, err := ofGraphs.Free(address, func(release func()) { _ = c.finishWithPeers(); release() }); taken {
			return err
		}
		return c.hipIpcCloseMemHandle(address) // what hipMemPoolImportPointer gave is freed like any other memory
	}
	if a.pool == nil || c.ABI < 7 {
		return cmp.Or(c.finishWithPeers(), c.free(address))
	}
	return c.freeLater(address)
}

// freeLater frees memory once the device's work so far is over, without waiting for that.
func (c *allocator) freeLater(address hip.Address) error {
	a, err := c.unpublish(address)
	if err == nil {
		c.afterWork(func() { c.recycleLate(a) })
	}
	return err
}

// recycleLate is recycle for when the program's call has returned.
func (c *allocator) recycleLate(a allocation) {
	if err := c.recycle(a); err != nil {
		log.Errorf("%v", err)
	}
}

func (c memoryCall) hipHostFree(address hip.Address) error {
	if r, found := pointers.Find(address); found && !r.Kind.OnHost() {
		return hip.ErrorInvalidValue
	}
	return c.hipFree(address)
}

func (c memoryCall) hipMemGetInfo(free, total *uint64) error {
	storeIfAsked(free, c.available())
	storeIfAsked(total, c.info.Memory)
	return nil
}
