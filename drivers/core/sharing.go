package core

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/hostmem"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// The flags of a pointers.Range that tell of sharing.
const (
	virtualFlag  = 1 << 20 // a reservation, of which only parts may be mapped
	attachedFlag = 1 << 21 // another process's allocation
	sharingFlags = virtualFlag | attachedFlag
)

// sharesThroughHost reports whether the device's API has no calls for sharing, so that the host's stand in.
func (c *allocator) sharesThroughHost() bool { return c.info.Sharing == device.Sharing{} }

func (c *allocator) sharing() device.Sharing {
	if c.sharesThroughHost() {
		return hostmem.Sharing(c.info)
	}
	return c.info.Sharing
}

// sharingInterface opens the device, and returns one of the optional interfaces, if the device has it.
func sharingInterface[Interface any](c *allocator, has bool, what string) (none Interface, err error) {
	if !has {
		return none, hip.ErrorNotSupported.Because("%s has no %s", c.info.Name, what)
	}
	if err := c.open(); err != nil {
		return none, err
	}
	if c.sharesThroughHost() {
		return any(hostmem.Memory{}).(Interface), nil
	}
	return c.driver.(Interface), nil
}

// addShared makes device memory known that is not in a block.
func (c *allocator) addShared(base hip.Address, size uint64, flags uint32) error {
	return c.addRange(pointers.Range{Base: base, Size: size, Ordinal: c.ordinal, Kind: pointers.Device, Flags: flags})
}

// hostMapped and driverMapped report whether a range is such memory, and who made it.
func (c *allocator) hostMapped(r pointers.Range) bool {
	return r.Flags&sharingFlags != 0 && c.sharesThroughHost()
}

func (c *allocator) driverMapped(r pointers.Range) bool {
	return r.Flags&sharingFlags != 0 && !c.sharesThroughHost()
}
