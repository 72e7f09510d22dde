package core

import (
	"cmp"
	"errors"
	"math"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/hostmem"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
	"hipicd/internal/dl"
)

// The flags of a pointers.Range that tell of sharing.
const (
	virtualFlag  = 1 << 20 // a reservation, of which only parts may be mapped
	attachedFlag = 1 << 21 // another process's allocation
	sharingFlags = virtualFlag | attachedFlag
)

// sharesThroughHost reports whether the device's API has no calls for sharing, so that the host's stand in.
func (c *context) sharesThroughHost() bool { return c.info.Sharing == device.Sharing{} }

func (c *context) sharing() device.Sharing {
	if c.sharesThroughHost() {
		return hostmem.Sharing(c.info)
	}
	return c.info.Sharing
}

func (c *context) addSharingAttributes(all map[hip.DeviceAttribute]int32) {
	has := c.sharing()
	all[hip.DeviceAttributeVirtualMemoryManagementSupported] = flag(has.Virtual)
	all[hip.DeviceAttributeMemoryPoolSupportedHandleTypes] = int32(c.poolHandleTypes())
	all[hip.DeviceAttributeDmaBufSupported] = flag(has.DMABuf)
	all[hip.DeviceAttributeGPUDirectRDMAWithHipVMMSupported] = flag(has.DMABuf && has.Files)
	all[hip.DeviceAttributeHostNumaId] = -1 // unknown
}

// sharer opens the device, and returns one of the optional interfaces, if the device has it.
func sharer[Interface any](c *context, has bool, what string) (none Interface, err error) {
	if !has {
		return none, hip.ErrorNotSupported.Because("%s has no %s", c.info.Name, what)
	}
	if err := c.open(); err != nil {
		return none, err
	}
	if c.sharesThroughHost() {
		return any(hostmem.Memory{}).(Interface), nil
	}
	return c.device.(Interface), nil
}

// addShared makes device memory known that is not in a block.
func (c *context) addShared(base hip.Address, size uint64, flags uint32) error {
	return c.addRange(pointers.Range{Base: base, Size: size, Ordinal: c.ordinal, Kind: pointers.Device, Flags: flags})
}

// hostMapped and driverMapped report whether a range is such memory, and who made it.
func (c *context) hostMapped(r pointers.Range) bool {
	return r.Flags&sharingFlags != 0 && c.sharesThroughHost()
}

func (c *context) driverMapped(r pointers.Range) bool {
	return r.Flags&sharingFlags != 0 && !c.sharesThroughHost()
}

// releaseSharing ends the device's virtual memory, and what it has opened of other processes'. No work uses them.
func (c *context) releaseSharing() error { return cmp.Or(c.releaseVirtual(), c.detachAll()) }

// failed gives a code to a failure of the system or the driver.
func failed(code hip.Error, what string, err error) error {
	if err == nil || errors.Is(err, device.ErrOutOfMemory) {
		return err
	}
	return code.Because("cannot %s: %w", what, err)
}

// descriptor reads a shareable handle. Programs pass either the descriptor or its address.
func descriptor(handle hip.Address) (int, error) {
	const lowestAddress, size = 4 << 20, 4 // where programs are linked; descriptors stay far below
	switch {
	case handle == 0:
		return 0, hip.ErrorInvalidValue
	case handle < lowestAddress:
		return int(handle), nil
	}
	if readable, _ := dl.ReadableFrom(handle); len(readable) < size {
		return 0, hip.ErrorInvalidValue.Because("%#x is neither a file descriptor nor the address of one", handle)
	}
	return int(*(*int32)(handle.Pointer())), nil
}

// storeDescriptor answers with an exported file.
func storeDescriptor(place hip.Address, fd int, err error) error {
	if errors.Is(err, device.ErrNotExportable) {
		return hip.ErrorNotSupported.Because("%w", err)
	} else if err != nil {
		return failed(hip.ErrorOperatingSystem, "export memory", err)
	}
	return store((*int32)(place.Pointer()), int32(fd))
}

// A DMA-BUF cannot start inside an allocation, and its user could not tell if it started earlier.
func (c call) hipMemGetHandleForAddressRange(handle, address hip.Address, size uint64, kind hip.MemRangeHandleType, flags uint64) error {
	r, found := findMapped(address)
	if handle == 0 || !found || size == 0 || size > math.MaxInt64 || kind != hip.MemRangeHandleTypeDmaBufFd ||
		flags&^hip.MemRangeFlagDmaBufMappingTypePcie != 0 || (r.Flags&virtualFlag == 0 && !r.Holds(address, size)) {
		return hip.ErrorInvalidValue
	}
	exporter, err := sharer[device.DMABufs](c.context, c.sharing().DMABuf, "DMA-BUF export")
	if err != nil {
		return err
	}
	if r.Flags&virtualFlag != 0 {
		return exportMapping(handle, address, size)
	}
	c.mu.Lock()
	a := c.allocations[address]
	c.mu.Unlock()
	if a.raw != address || a.memory != device.Local {
		return hip.ErrorNotSupported.Because("a DMA-BUF must start where a large allocation of device memory does")
	}
	c.ipc.dmaBufs.Store(address, true)
	fd, err := exporter.ExportDMABuf(address)
	return storeDescriptor(handle, fd, err)
}
