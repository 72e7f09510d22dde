// Package pointer answers what a program asks about an address.
package pointer

import (
	"math"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/core/virtual"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// API holds this package's HIP functions, which package core dispatches to.
type API = call

// call is one HIP call on the device that the router picked.
type call struct {
	*memory.Allocator
	caller.Caller
}

func (c call) HipPointerGetAttributes(attributes *hip.PointerAttribute, address hip.Address) error {
	if address == 0 && !c.Results().NullPointerIsUnregistered {
		return hip.ErrorInvalidValue
	}
	r, found := virtual.FindMapped(address)
	if !found {
		return reply.Store(attributes, hip.PointerAttribute{Type: hip.MemoryTypeUnregistered, Device: hip.InvalidDeviceId})
	}
	a := hip.PointerAttribute{Type: hip.MemoryTypeDevice, Device: r.Ordinal, DevicePointer: address, AllocationFlags: memory.ProgramFlags(r)}
	if r.Kind == pointers.Pinned {
		a.Type, a.HostPointer = hip.MemoryTypeHost, address
		if c.MapForKernels(r) != nil {
			a.DevicePointer = 0
		}
	} else if r.Kind.OnHost() {
		a.Type, a.HostPointer, a.IsManaged = hip.MemoryTypeManaged, address, 1
	}
	return reply.Store(attributes, a)
}

func (c call) HipMemGetAddressRange(base *hip.Address, size *uint64, address hip.Address) error {
	r, found := virtual.FindMapped(address)
	if !found {
		return hip.ErrorNotFound
	}
	reply.StoreIfAsked(base, r.Base)
	reply.StoreIfAsked(size, r.Size)
	return nil
}

func (c call) HipHostGetDevicePointer(mapped *hip.Address, address hip.Address, flags uint32) error {
	r, found := pointers.Find(address)
	if !found || !r.Kind.OnHost() || flags != 0 {
		return hip.ErrorInvalidValue
	}
	if err := c.MapForKernels(r); err != nil {
		return err
	}
	return reply.Store(mapped, address)
}

func (c call) HipHostGetFlags(flags *uint32, address hip.Address) error {
	r, found := pointers.Find(address)
	if !found || r.Kind != pointers.Pinned {
		return hip.ErrorInvalidValue
	}
	return reply.Store(flags, memory.ProgramFlags(r))
}

// A DMA-BUF cannot start inside an allocation, and its user could not tell if it started earlier.
func (c call) HipMemGetHandleForAddressRange(handle, address hip.Address, size uint64, kind hip.MemRangeHandleType, flags uint64) error {
	r, found := virtual.FindMapped(address)
	if handle == 0 || !found || size == 0 || size > math.MaxInt64 || kind != hip.MemRangeHandleTypeDmaBufFd ||
		flags&^hip.MemRangeFlagDmaBufMappingTypePcie != 0 || (r.Flags&memory.VirtualFlag == 0 && !r.Holds(address, size)) {
		return hip.ErrorInvalidValue
	}
	exporter, err := memory.SharingInterface[device.DMABufs](c.Allocator, c.Sharing().DMABuf, "DMA-BUF export")
	if err != nil {
		return err
	}
	if r.Flags&memory.VirtualFlag != 0 {
		return virtual.ExportMapping(handle, address, size)
	}
	return c.ExportDMABuf(exporter, handle, address)
}
