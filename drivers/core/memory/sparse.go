package memory

import (
	"cmp"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/hostmem"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// HasSparse reports whether the device can use memory that the system provides as kernels touch it.
func (c *Allocator) HasSparse() bool { return c.usesHeap() }

// AllocateSparse returns such memory, as zeros. Its size is that of the device's free memory, or else as near
// to that as it can be, between least and most. It does not count as in use.
func (c *Allocator) AllocateSparse(least, most uint64) (address hip.Address, size uint64, err error) {
	if address, size, err = hostmem.MapSparse(least, min(most, c.available())); err != nil {
		return 0, 0, err
	}
	if err := c.addRange(pointers.Range{Base: address, Size: size, Ordinal: c.Ordinal, Kind: pointers.Device}); err != nil {
		return 0, 0, cmp.Or(hostmem.UnmapSparse(address, size), err)
	}
	return address, size, c.Track(nil, device.Allocation{Base: address, Size: size, Use: device.Heap})
}

// FreeSparse undoes AllocateSparse.
func (c *Allocator) FreeSparse(address hip.Address, size uint64) error {
	c.RemoveRange(address)
	return hostmem.UnmapSparse(address, size)
}
