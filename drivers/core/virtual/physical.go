package virtual

import (
	"cmp"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/ipc"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/device"
	"hipicd/handles"
)

// physical is memory from hipMemCreate or another process. It lasts while it is held or mapped.
type physical struct {
	device.Physical
	allocator  *memory.Allocator
	handle     hip.MemGenericAllocationHandle
	properties hip.MemAllocationProp
	counted    uint64 // bytes of it that the device has claimed

	holders, mappings int // guarded by space.mu
}

var physicalHandles = handles.Type[hip.MemGenericAllocationHandle, physical]{Kind: handles.PhysicalMemory, Invalid: hip.ErrorInvalidValue}

// virtualMemory returns the device's calls, and their granularity.
func virtualMemory(c *memory.Allocator) (device.VirtualMemory, uint64, error) {
	driver, err := memory.SharingInterface[device.VirtualMemory](c, c.Sharing().Virtual, "virtual memory")
	if err != nil {
		return nil, 0, err
	}
	return driver, driver.Granularity(), nil
}

// The router has picked the device that the properties name.
func validProperties(p *hip.MemAllocationProp) bool {
	return p != nil && (p.Type == hip.MemAllocationTypePinned || p.Type == hip.MemAllocationTypeUncached) &&
		p.Location.Type == hip.MemLocationTypeDevice
}

func (c call) HipMemGetAllocationGranularity(granularity *uint64, p *hip.MemAllocationProp, option hip.MemAllocationGranularityFlags) error {
	if !validProperties(p) || (option != hip.MemAllocationGranularityMinimum && option != hip.MemAllocationGranularityRecommended) {
		return hip.ErrorInvalidValue
	}
	_, size, err := virtualMemory(c.Allocator)
	if err != nil {
		return err
	}
	return reply.Store(granularity, size)
}

func checkHandleType(c *memory.Allocator, kind hip.MemAllocationHandleType) error {
	if kind != hip.MemHandleTypePosixFileDescriptor || !c.Sharing().Files {
		return hip.ErrorNotSupported.Because("%s cannot share memory through handles of type %d", c.Info.Name, kind)
	}
	return nil
}

func (c call) HipMemCreate(handle *hip.MemGenericAllocationHandle, size uint64, p *hip.MemAllocationProp, flags uint64) error {
	if handle == nil || size == 0 || flags != 0 || !validProperties(p) {
		return hip.ErrorInvalidValue
	}
	driver, granularity, err := virtualMemory(c.Allocator)
	exportable := p.RequestedHandleType != hip.MemHandleTypeNone
	if err == nil && exportable {
		err = checkHandleType(c.Allocator, p.RequestedHandleType)
	}
	switch {
	case err != nil:
		return err
	case p.Type == hip.MemAllocationTypeUncached && !c.SharesThroughHost():
		return hip.ErrorNotSupported.Because("%s has no physical memory that is coherent with the host", c.Info.Name)
	case size%granularity != 0:
		return hip.ErrorInvalidValue
	case !c.ClaimPhysical(size):
		return hip.ErrorOutOfMemory
	}
	created, err := driver.Create(size, exportable || (p.AllocFlags.GpuDirectRDMACapable != 0 && c.Sharing().Files))
	if err != nil {
		c.UnclaimPhysical(size)
		return reply.Failed(hip.ErrorOutOfMemory, "create physical memory", err)
	}
	return addPhysical(c.Allocator, handle, &physical{Physical: created, properties: *p, counted: size})
}

func (c call) HipMemImportFromShareableHandle(handle *hip.MemGenericAllocationHandle, shareable hip.Address, kind hip.MemAllocationHandleType) error {
	fd, err := ipc.Descriptor(shareable)
	if err != nil {
		return err
	} else if handle == nil {
		return hip.ErrorInvalidValue
	} else if err := checkHandleType(c.Allocator, kind); err != nil {
		return err
	}
	driver, _, err := virtualMemory(c.Allocator)
	if err != nil {
		return err
	}
	imported, err := driver.Import(fd)
	if err != nil {
		return reply.Failed(hip.ErrorInvalidValue, "import the file descriptor as memory", err)
	}
	return addPhysical(c.Allocator, handle, &physical{Physical: imported, properties: hip.MemAllocationProp{
		Type: hip.MemAllocationTypePinned, RequestedHandleType: kind,
		Location: hip.MemLocation{Type: hip.MemLocationTypeDevice, Id: c.Ordinal},
	}})
}

func addPhysical(c *memory.Allocator, handle *hip.MemGenericAllocationHandle, p *physical) (err error) {
	space.mu.Lock()
	defer space.mu.Unlock()
	p.allocator, p.holders = c, 1
	if p.handle, err = physicalHandles.New(c.Table, c.Ordinal, p); err != nil {
		c.UnclaimPhysical(p.counted)
		return cmp.Or(err, p.Release())
	}
	space.physicals[p] = struct{}{}
	return reply.Store(handle, p.handle)
}

// releaseIfUnused needs space.mu.
func (p *physical) releaseIfUnused() error {
	if p.holders > 0 || p.mappings > 0 {
		return nil
	}
	_, _ = physicalHandles.Free(p.handle) // nothing else frees the handle
	delete(space.physicals, p)
	p.allocator.UnclaimPhysical(p.counted)
	return p.Release()
}

// withPhysical calls use with space.mu held.
func withPhysical(handle hip.MemGenericAllocationHandle, use func(*physical) error) error {
	space.mu.Lock()
	defer space.mu.Unlock()
	p, err := physicalHandles.Find(handle)
	if err != nil {
		return err
	}
	return use(p)
}

func (c call) HipMemRelease(handle hip.MemGenericAllocationHandle) error {
	return withPhysical(handle, func(p *physical) error {
		if p.holders == 0 {
			return hip.ErrorInvalidValue
		}
		p.holders--
		return p.releaseIfUnused()
	})
}

func (c call) HipMemRetainAllocationHandle(handle *hip.MemGenericAllocationHandle, address hip.Address) error {
	space.mu.Lock()
	defer space.mu.Unlock()
	m := mappingAt(address)
	if m == nil || handle == nil {
		return hip.ErrorInvalidValue
	}
	m.physical.holders++
	return reply.Store(handle, m.physical.handle)
}

func (c call) HipMemGetAllocationPropertiesFromHandle(properties *hip.MemAllocationProp, handle hip.MemGenericAllocationHandle) error {
	return withPhysical(handle, func(p *physical) error { return reply.Store(properties, p.properties) })
}

func (c call) HipMemExportToShareableHandle(shareable hip.Address, handle hip.MemGenericAllocationHandle, kind hip.MemAllocationHandleType, flags uint64) error {
	return withPhysical(handle, func(p *physical) error {
		if shareable == 0 || flags != 0 || kind != p.properties.RequestedHandleType || kind == hip.MemHandleTypeNone {
			return hip.ErrorInvalidValue
		}
		fd, err := p.Export()
		return ipc.StoreDescriptor(shareable, fd, err)
	})
}

// ExportMapping answers with the file of the memory that a range maps.
func ExportMapping(place, address hip.Address, size uint64) error {
	space.mu.RLock()
	defer space.mu.RUnlock()
	_, all := mappingsOver(address, size)
	if all == nil {
		return hip.ErrorInvalidValue
	}
	if len(all) > 1 || all[0].base != address || all[0].offset != 0 {
		return hip.ErrorNotSupported.Because("a DMA-BUF must start where physical memory does, and lie in one mapping")
	}
	fd, err := all[0].physical.Export()
	return ipc.StoreDescriptor(place, fd, err)
}
