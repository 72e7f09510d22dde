package memory

import (
	"cmp"
	"math"
	"math/bits"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/pages"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
	"hipicd/internal/log"
)

// Alignment is what HIP promises of every allocation.
const Alignment = 256

// Owner says who frees an allocation.
type Owner uint8

// The owners.
const (
	ByProgram Owner = iota
	ByRuntime
)

// allocation is a block in use. The address that was handed out lies a little way into it.
type allocation struct {
	block
	asked uint64 // bytes
	owner Owner
	pool  *pool // that it came from, if any
}

// Request asks for memory.
type Request struct {
	Kind        pointers.Kind
	Size, Align uint64
	flags       uint32
	Owner       Owner
	coherent    bool // device memory that running kernels share with the host
}

var memoryOfKind = [...]device.Memory{
	pointers.Device: device.Local, pointers.Module: device.Local,
	pointers.Pinned: device.Pinned, pointers.Managed: device.Managed,
}

func roundUp(value, unit uint64) uint64 { return (value + unit - 1) / unit * unit }

// blockSize is the size of a block that has room for size bytes at that alignment.
func blockSize(size, align uint64) uint64 { return size + max(align, Alignment) - device.Alignment }

// Allocate opens the device if need be, and returns memory that the address map knows.
func (c *Allocator) Allocate(r Request) (hip.Address, error) {
	if err := c.Open(); err != nil {
		return 0, err
	}
	memory := memoryOfKind[r.Kind]
	if r.coherent {
		memory = device.Pinned
	}
	if r.Size > c.largest(memory) {
		return 0, hip.ErrorOutOfMemory
	}
	b, err := c.acquire(memory, blockSize(r.Size, r.Align))
	if err != nil {
		return 0, err
	}
	base, err := c.publish(b, r, nil)
	if err != nil {
		return 0, cmp.Or(c.discard(b), err)
	}
	return base, c.trackRequest(base, r)
}

// AllocateForKernel returns the runtime's own device memory for a kernel that waits for it: as much as is wanted if it can,
// and never less than least. It frees nothing, since a driver may wait for that kernel to do so.
func (c *Allocator) AllocateForKernel(least, wanted uint64) (address hip.Address, size uint64, err error) {
	b, err := c.newBlock(device.Local, blockSize(wanted, 0))
	for size = wanted; err != nil && size > least; {
		size = max(least, size/2)
		b, err = c.newBlock(device.Local, blockSize(size, 0))
	}
	if err != nil {
		var found bool
		if b, found = c.blocks.take(device.Local, blockSize(least, 0), math.MaxUint64); !found {
			return 0, 0, err
		}
		size = b.size - blockSize(0, 0)
	}
	address, err = c.publish(b, Request{Kind: pointers.Device, Size: size, Owner: ByRuntime}, nil)
	if err != nil {
		return 0, 0, cmp.Or(c.discard(b), err)
	}
	return address, size, nil
}

// publish makes a block known as an allocation.
func (c *Allocator) publish(b block, r Request, from *pool) (hip.Address, error) {
	base := hip.Address(roundUp(uint64(b.raw), max(r.Align, Alignment)))
	known := pointers.Range{Base: base, Size: r.Size, Ordinal: c.Ordinal, Kind: r.Kind, Flags: r.flags}
	if from != nil {
		known.Pool = from.handle
	}
	if r.Kind == pointers.Managed {
		c.OnManaged(base, r.Size)
	}
	if err := c.addRange(known); err != nil {
		return 0, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.allocations[base] = allocation{block: b, asked: r.Size, owner: r.Owner, pool: from}
	return base, nil
}

func (c *Allocator) addRange(r pointers.Range) error {
	if !pointers.Add(r) {
		return hip.ErrorOutOfMemory.Because("device %d returned memory at %#x, which overlaps memory of another device", c.Ordinal, r.Base)
	}
	return nil
}

// unpublish makes an address unknown again. Of several callers, one gets the allocation.
func (c *Allocator) unpublish(base hip.Address) (allocation, error) {
	c.mu.Lock()
	a, found := c.allocations[base]
	delete(c.allocations, base)
	c.mu.Unlock()
	if !found {
		return a, hip.ErrorInvalidValue
	}
	pointers.Remove(base)
	if a.memory == device.Managed {
		c.OnManaged(base, a.asked)
	}
	if a.pool != nil {
		a.pool.unuse(a.asked)
	}
	return a, nil
}

// Free releases memory that no work uses.
func (c *Allocator) Free(base hip.Address) error {
	a, err := c.unpublish(base)
	if err != nil {
		return err
	}
	return cmp.Or(c.Retire(nil, base, a.asked), c.recycle(a))
}

// recycle takes an allocation from unpublish, once no work uses it.
func (c *Allocator) recycle(a allocation) error {
	if a.pool != nil {
		a.pool.put(a.block, nil)
		return nil
	}
	return c.cacheBlock(a.block)
}

// freeable finds an allocation that the program may free.
func (c *Allocator) freeable(base hip.Address) (allocation, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	a, found := c.allocations[base]
	if !found || a.owner != ByProgram {
		return a, hip.ErrorInvalidValue
	}
	return a, nil
}

func (c call) allocateFor(address *hip.Address, r Request) (err error) {
	if err = reply.Store(address, 0); err == nil && r.Size > 0 {
		*address, err = c.Allocate(r)
	}
	return err
}

func (c call) HipMalloc(address *hip.Address, size uint64) error {
	return c.allocateFor(address, Request{Kind: pointers.Device, Size: size})
}

// HipExtMallocWithFlags takes pinned memory for the coherent kinds: no portable API has coherent device memory.
func (c call) HipExtMallocWithFlags(address *hip.Address, size uint64, flags uint32) error {
	const signalSize = 8
	r := Request{Kind: pointers.Device, Size: size, flags: flags, coherent: true}
	switch {
	case flags == hip.DeviceMallocDefault || flags == hip.DeviceMallocContiguous:
		r.coherent = false
	case flags == hip.MallocSignalMemory && size == signalSize:
		r.Kind = pointers.Pinned
	case flags != hip.DeviceMallocFinegrained && flags != hip.DeviceMallocUncached:
		return hip.ErrorInvalidValue
	}
	if r.coherent && !c.Info.MapsPinned {
		return hip.ErrorNotSupported.Because("%s has no memory that is coherent with the host", c.Info.Name)
	}
	err := c.allocateFor(address, r)
	if err == nil && flags == hip.MallocSignalMemory {
		pointers.Watch(*address, size)
	}
	return err
}

func (c call) HipHostMalloc(address *hip.Address, size uint64, flags uint32) error {
	const coherence = hip.HostMallocCoherent | hip.HostMallocNonCoherent | hip.HostMallocUncached
	const known = coherence | hip.HostMallocPortable | hip.HostMallocMapped | hip.HostMallocWriteCombined | hip.HostMallocNumaUser
	if flags&^known != 0 || bits.OnesCount32(flags&coherence) > 1 {
		return hip.ErrorInvalidValue
	}
	err := c.allocateFor(address, Request{Kind: pointers.Pinned, Size: size, flags: flags})
	// AMD's pinned memory is fresh pages, and programs count on their zeros. Larger blocks are never recycled.
	if err == nil && size <= maxRecycledPinned {
		clear(address.Bytes(size))
	}
	return err
}

func (c call) HipMallocManaged(address *hip.Address, size uint64, flags uint32) error {
	return c.AllocateManaged(address, size, flags, ByProgram)
}

func (c call) AllocateManaged(address *hip.Address, size uint64, flags uint32, owner Owner) error {
	if size == 0 || (flags != hip.MemAttachGlobal && flags != hip.MemAttachHost) {
		return hip.ErrorInvalidValue
	}
	if !c.Info.HasManaged {
		return hip.ErrorNotSupported.Because("%s has no managed memory", c.Info.Name)
	}
	return c.allocateFor(address, Request{Kind: pointers.Managed, Size: size, Align: pages.Size, flags: flags, Owner: owner})
}

func (c call) HipFree(address hip.Address) error {
	if address == 0 {
		return nil
	}
	a, err := c.freeable(address)
	if err != nil {
		if taken, err := graphs.Free(address, func(release func()) { _ = c.FinishWithPeers(); release() }); taken {
			return cmp.Or(err, c.Retire(nil, address, 1))
		}
		return c.HipIpcCloseMemHandle(address) // what hipMemPoolImportPointer gave is freed like any other memory
	}
	if a.pool == nil || c.ABI < 7 || c.Info.Checker != nil {
		return cmp.Or(c.FinishWithPeers(), c.Free(address))
	}
	return c.freeLater(address)
}

// freeLater frees memory once the device's work so far is over, without waiting for that.
func (c *Allocator) freeLater(address hip.Address) error {
	a, err := c.unpublish(address)
	if err == nil {
		c.AfterWork(func() { c.recycleLate(a) })
	}
	return err
}

// recycleLate is recycle for when the program's call has returned.
func (c *Allocator) recycleLate(a allocation) {
	if err := c.recycle(a); err != nil {
		log.Errorf("%v", err)
	}
}

func (c call) HipHostFree(address hip.Address) error {
	if r, found := pointers.Find(address); found && !r.Kind.OnHost() {
		return hip.ErrorInvalidValue
	}
	return c.HipFree(address)
}

func (c call) HipMemGetInfo(free, total *uint64) error {
	unused, err := c.unused()
	if err != nil {
		return err
	}
	reply.StoreIfAsked(free, unused)
	reply.StoreIfAsked(total, c.Info.Memory)
	return nil
}
