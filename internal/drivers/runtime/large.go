package runtime

import (
	"math"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/drivers/device"
)

// largest bounds the size of one allocation. OpenCL's limit may be a quarter of the device's memory,
// but where all memory is the host's, a plain mapping does as well as the driver's.
func (c *context) largest() uint64 {
	if c.info.LocalOnHost && c.info.ReachesPageable {
		return math.MaxInt64 / 2 // the system refuses what it cannot back
	}
	return c.info.MaxAllocation
}

// mapsItself reports whether a block of that size is a mapping of the host's, of which the driver knows nothing.
func (c *context) mapsItself(size uint64) bool {
	return size > c.info.MaxAllocation && c.largest() > c.info.MaxAllocation
}

func mapBlock(b *block) error {
	pages, err := unix.MmapPtr(-1, 0, nil, uintptr(b.size), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
	if err != nil {
		return device.ErrOutOfMemory
	}
	b.raw, b.allocated = hip.Address(pages), hip.Address(pages)
	b.mapped, b.ownsPages = true, b.memory != device.Managed
	return nil
}

// freeBlock undoes allocBlock.
func (c *context) freeBlock(b block) error {
	if b.mapped {
		return unix.MunmapPtr(unsafe.Pointer(&b.allocated.Bytes(1)[0]), uintptr(b.size))
	}
	return c.device.Free(b.memory, b.allocated)
}

// isMapped reports whether the allocation at base is such a mapping.
func (c *context) isMapped(base hip.Address) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.allocations[base].mapped
}
