package core

import (
	"hipicd/dispatch/hip"
	"hipicd/handles/pointers"
)

func (c call) hipPointerGetAttributes(attributes *hip.PointerAttribute, address hip.Address) error {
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
		if !c.maps(r) {
			a.DevicePointer = 0
		}
	} else if r.Kind.OnHost() {
		a.Type, a.HostPointer, a.IsManaged = hip.MemoryTypeManaged, address, 1
	}
	return store(attributes, a)
}

func (c call) hipMemGetAddressRange(base *hip.Address, size *uint64, address hip.Address) error {
	r, found := findMapped(address)
	if !found {
		return hip.ErrorNotFound
	}
	storeIfAsked(base, r.Base)
	storeIfAsked(size, r.Size)
	return nil
}

func (c call) hipHostGetDevicePointer(mapped *hip.Address, address hip.Address, flags uint32) error {
	r, found := pointers.Find(address)
	if !found || !r.Kind.OnHost() || flags != 0 {
		return hip.ErrorInvalidValue
	}
	if !c.maps(r) {
		return hip.ErrorNotSupported.Because("%s cannot map this host memory", c.info.Name)
	}
	return store(mapped, address)
}

func (c call) hipHostGetFlags(flags *uint32, address hip.Address) error {
	r, found := pointers.Find(address)
	if !found || r.Kind != pointers.Pinned {
		return hip.ErrorInvalidValue
	}
	return store(flags, programFlags(r))
}
