package core

import (
	"math"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// pointerCall is one HIP call on the device that the router picked.
type pointerCall struct {
	*allocator
	Caller
}

func (c pointerCall) hipPointerGetAttributes(attributes *hip.PointerAttribute, address hip.Address) error {
	if address == 0 && !c.results().nullPointerIsUnregistered {
		return hip.ErrorInvalidValue
	}
	r, found := findMapped(address)
	if !found {
		return store(attributes, hip.PointerAttribute{Type: hip.MemoryTypeUnregistered, Device: hip.InvalidDeviceId})
	}
	a := hip.PointerAttribute{Type: hip.MemoryTypeDevice, Device: r.Ordinal, DevicePointer: address, AllocationFlags: programFlags(r)}
	if r.Kind == pointers.Pinned {
		a.Type, a.HostPointer = hip.MemoryTypeHost, address
		if !c.kernelsReach(r) {
			a.DevicePointer = 0
		}
	} else if r.Kind.OnHost() {
		a.Type, a.HostPointer, a.IsManaged = hip.MemoryTypeManaged, address, 1
	}
	return store(attributes, a)
}

func (c pointerCall) hipMemGetAddressRange(base *hip.Address, size *uint64, address hip.Address) error {
	r, found := findMapped(address)
	if !found {
		return hip.ErrorNotFound
	}
	storeIfAsked(base, r.Base)
	storeIfAsked(size, r.Size)
	return nil
}

func (c pointerCall) hipHostGetDevicePointer(mapped *hip.Address, address hip.Address, flags uint32) error {
	r, found := pointers.Find(address)
	if !found || !r.Kind.OnHost() || flags != 0 {
		return hip.ErrorInvalidValue
	}
	if !c.kernelsReach(r) {
		return hip.ErrorNotSupported.Because("%s cannot map this host memory", c.info.Name)
	}
	return store(mapped, address)
}

func (c pointerCall) hipHostGetFlags(flags *uint32, address hip.Address) error {
	r, found := pointers.Find(address)
	if !found || r.Kind != pointers.Pinned {
		return hip.ErrorInvalidValue
	}
	return store(flags, programFlags(r))
}

// A DMA-BUF cannot start inside an allocation, and its user could not tell if it started earlier.
func (c pointerCall) hipMemGetHandleForAddressRange(handle, address hip.Address, size uint64, kind hip.MemRangeHandleType, flags uint64) error {
	r, found := findMapped(address)
	if handle == 0 || !found || size == 0 || size > math.MaxInt64 || kind != hip.MemRangeHandleTypeDmaBufFd ||
		flags&^hip.MemRangeFlagDmaBufMappingTypePcie != 0 || (r.Flags&virtualFlag == 0 && !r.Holds(address, size)) {
		return hip.ErrorInvalidValue
	}
	exporter, err := sharingInterface[device.DMABufs](c.allocator, c.sharing().DMABuf, "DMA-BUF export")
	if err != nil {
		return err
	}
	if r.Flags&virtualFlag != 0 {
		return exportMapping(handle, address, size)
	}
	return c.exportDMABuf(exporter, handle, address)
}
