package runtime

import (
	"cmp"
	"fmt"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/drivers/device"
	"hipicd/internal/icd/pointers"
)

// alignment is what HIP promises of every allocation.
const alignment = 256

// owner says who frees an allocation.
type owner uint8

const (
	byProgram owner = iota
	byRuntime
)

// allocation is a block of the driver's. The address that was handed out lies a little way into it.
type allocation struct {
	raw    hip.Address
	size   uint64
	memory device.Memory
	owner  owner
}

// request asks for memory.
type request struct {
	kind        pointers.Kind
	size, align uint64
	flags       uint32
	owner       owner
	coherent    bool // device memory that running kernels share with the host
}

var memoryOfKind = map[pointers.Kind]device.Memory{
	pointers.Device: device.Local, pointers.Module: device.Local,
	pointers.Pinned: device.Pinned, pointers.Managed: device.Managed,
}

func (c *context) allocate(r request) (hip.Address, error) {
	if err := c.open(); err != nil {
		return 0, err
	}
	align := max(r.align, alignment)
	a := allocation{size: r.size + align - device.Alignment, memory: memoryOfKind[r.kind], owner: r.owner}
	if r.coherent {
		a.memory = device.Pinned
	}
	// A CPU's allocator would promise more memory than exists.
	if r.size > c.info.MaxAllocation || (a.memory == device.Local && r.size > c.available()) {
		return 0, hip.ErrorOutOfMemory
	}
	var err error
	if a.raw, err = c.device.Alloc(a.memory, a.size); err != nil {
		return 0, err
	}
	base := hip.Address((uint64(a.raw) + align - 1) / align * align)
	if !pointers.Add(pointers.Range{Base: base, Size: r.size, Ordinal: c.ordinal, Kind: r.kind, Flags: r.flags}) {
		return 0, cmp.Or(c.device.Free(a.memory, a.raw),
			hip.ErrorOutOfMemory.Because("device %d returned memory at %#x, which overlaps memory of another device", c.ordinal, base))
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.allocations[base] = a
	if a.memory == device.Local {
		c.allocated += a.size
	}
	return base, nil
}

// free releases memory that no work uses.
func (c *context) free(base hip.Address) error {
	c.mu.Lock()
	a, found := c.allocations[base]
	delete(c.allocations, base)
	if found && a.memory == device.Local {
		c.allocated -= a.size
	}
	c.mu.Unlock()
	if !found {
		return hip.ErrorInvalidValue
	}
	pointers.Remove(base)
	if err := c.device.Free(a.memory, a.raw); err != nil {
		return fmt.Errorf("freeing %#x: %w", base, err)
	}
	return nil
}

// available counts only this process's allocations: neither API tells of other processes'.
func (c *context) available() uint64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.info.Memory - min(c.allocated, c.info.Memory)
}

func (c call) allocateFor(address *hip.Address, r request) (err error) {
	if err = store(address, 0); err == nil && r.size > 0 {
		*address, err = c.allocate(r)
	}
	return err
}

func (c call) hipMalloc(address *hip.Address, size uint64) error {
	return c.allocateFor(address, request{kind: pointers.Device, size: size})
}

// hipExtMallocWithFlags takes pinned memory for the coherent kinds: no portable API has coherent device memory.
func (c call) hipExtMallocWithFlags(address *hip.Address, size uint64, flags uint32) error {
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

func (c call) hipHostMalloc(address *hip.Address, size uint64, flags uint32) error {
	const coherence = hip.HostMallocCoherent | hip.HostMallocNonCoherent
	const known = coherence | hip.HostMallocPortable | hip.HostMallocMapped | hip.HostMallocWriteCombined | hip.HostMallocNumaUser
	if flags&^known != 0 || flags&coherence == coherence {
		return hip.ErrorInvalidValue
	}
	return c.allocateFor(address, request{kind: pointers.Pinned, size: size, flags: flags})
}

func (c call) hipMallocManaged(address *hip.Address, size uint64, flags uint32) error {
	const forLoader = 1 << 30 // HIPICD_MANAGED_FOR_LOADER
	owner := byProgram
	if flags == forLoader {
		owner, flags = byRuntime, hip.MemAttachGlobal
	}
	if size == 0 || (flags != hip.MemAttachGlobal && flags != hip.MemAttachHost) {
		return hip.ErrorInvalidValue
	}
	if !c.info.HasManaged {
		return hip.ErrorNotSupported.Because("%s has no managed memory", c.info.Name)
	}
	return c.allocateFor(address, request{kind: pointers.Managed, size: size, flags: flags, owner: owner})
}

func (c call) hipFree(address hip.Address) error {
	if address == 0 {
		return nil
	}
	c.mu.Lock()
	a, found := c.allocations[address]
	c.mu.Unlock()
	if !found || a.owner != byProgram {
		return hip.ErrorInvalidValue
	}
	return cmp.Or(c.finish(), c.free(address))
}

func (c call) hipHostFree(address hip.Address) error {
	if r, found := pointers.Find(address); found && !r.Kind.OnHost() {
		return hip.ErrorInvalidValue
	}
	return c.hipFree(address)
}

func (c call) hipMemGetInfo(free, total *uint64) error {
	storeIfAsked(free, c.available())
	storeIfAsked(total, c.info.Memory)
	return nil
}
