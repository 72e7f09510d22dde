package memory

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/hostmem"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// The flags of a pointers.Range that tell of sharing.
const (
	VirtualFlag  = 1 << 20 // a reservation, of which only parts may be mapped
	attachedFlag = 1 << 21 // another process's allocation
	sharingFlags = VirtualFlag | attachedFlag
)

// SharesThroughHost reports whether the device's API has no calls for sharing, so that the host's stand in.
func (c *Allocator) SharesThroughHost() bool { return c.Info.Sharing == device.Sharing{} }

// Sharing says which kinds of sharing the device has, through its own API or the host's.
func (c *Allocator) Sharing() device.Sharing {
	if c.SharesThroughHost() {
		return hostmem.Sharing(c.Info)
	}
	return c.Info.Sharing
}

// SharingInterface opens the device, and returns one of the optional interfaces, if the device has it.
func SharingInterface[Interface any](c *Allocator, has bool, what string) (none Interface, err error) {
	if !has {
		return none, hip.ErrorNotSupported.Because("%s has no %s", c.Info.Name, what)
	}
	if err := c.Open(); err != nil {
		return none, err
	}
	if c.SharesThroughHost() {
		return any(hostmem.Memory{}).(Interface), nil
	}
	return c.Driver.(Interface), nil
}

// AddShared makes device memory known that is not in a block.
func (c *Allocator) AddShared(base hip.Address, size uint64, flags uint32) error {
	if err := c.addRange(pointers.Range{Base: base, Size: size, Ordinal: c.Ordinal, Kind: pointers.Device, Flags: flags}); err != nil {
		return err
	}
	return c.Track(nil, device.Allocation{Base: base, Size: size, Use: device.Prepared})
}

// HostMapped reports whether a range is virtual or another process's memory that the host's calls have mapped.
func (c *Allocator) HostMapped(r pointers.Range) bool {
	return r.Flags&sharingFlags != 0 && c.SharesThroughHost()
}

// DriverMapped reports whether a range is virtual or another process's memory that the driver has mapped.
func (c *Allocator) DriverMapped(r pointers.Range) bool {
	return r.Flags&sharingFlags != 0 && !c.SharesThroughHost()
}
