package core

import (
	"math"
	"os"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/hostmem"
	"hipicd/drivers/device"
)

// maxDriverBlocks is how many blocks a CPU's driver gets to hold. PoCL searches them all at each call.
const maxDriverBlocks = 1024

// usesHeap reports whether all the device's memory is the host's, so that the heap does as well as the driver.
func (c *context) usesHeap() bool { return c.info.LocalOnHost && c.info.ReachesPageable }

// largest bounds the size of one allocation. OpenCL's limit may be a quarter of the device's memory.
func (c *context) largest() uint64 {
	if c.usesHeap() {
		return math.MaxInt64 / 2 // the system refuses what it cannot back
	}
	return c.info.MaxAllocation
}

// needsHeap reports whether the driver would refuse a block of that size, or be slowed by one more.
func (c *context) needsHeap(size uint64) bool {
	return c.usesHeap() && (size > c.info.MaxAllocation || c.blocks.ofDriver.Load() >= maxDriverBlocks)
}

func allocOnHeap(b *block) (err error) {
	b.allocated, err = hostmem.AllocPages(b.size)
	b.raw, b.onHeap, b.ownsPages = b.allocated, true, b.memory != device.Managed
	return err
}

// allocBlock is Alloc for a block, which gets pages to itself if sharing would move it.
func (c *context) allocBlock(b *block) (err error) {
	if c.needsHeap(b.size) {
		return allocOnHeap(b)
	}
	size, unit := b.size, uint64(device.Alignment)
	if b.memory != device.Managed && c.sharesThroughHost() && c.sharing().IPC != "" {
		unit = uint64(os.Getpagesize())
		if padded := roundUp(size, unit) + unit - device.Alignment; padded <= c.info.MaxAllocation {
			size, b.ownsPages = padded, true
		} else {
			unit = device.Alignment
		}
	}
	if b.allocated, err = c.device.Alloc(b.memory, size); err == nil {
		c.blocks.ofDriver.Add(1)
	}
	b.raw = hip.Address(roundUp(uint64(b.allocated), unit))
	return err
}

// freeBlock undoes allocBlock.
func (c *context) freeBlock(b block) error {
	if b.onHeap {
		hostmem.FreePages(b.allocated)
		return nil
	}
	c.blocks.ofDriver.Add(-1)
	return c.device.Free(b.memory, b.allocated)
}

// isOnHeap reports whether the driver knows nothing of the allocation at base.
func (c *context) isOnHeap(base hip.Address) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.allocations[base].onHeap
}
