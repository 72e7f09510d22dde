package memory

import (
	"os"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/hostmem"
	"hipicd/drivers/device"
)

// maxDriverBlocks is how many blocks a CPU's driver gets to hold. PoCL searches them all at each call.
const maxDriverBlocks = 1024

// usesHeap reports whether all the device's memory is the host's, so that the heap does as well as the driver.
func (c *Allocator) usesHeap() bool { return c.Info.LocalOnHost && c.Info.ReachesPageable }

// largest bounds the size of one allocation. OpenCL's limit may be a quarter of the device's memory.
func (c *Allocator) largest(memory device.Memory) uint64 {
	switch {
	case c.usesHeap():
		return hostSize()
	case c.Info.ExceedsMemory && memory != device.Local:
		return hostSize() + c.Info.Memory
	default:
		return c.Info.MaxAllocation
	}
}

// needsHeap reports whether the driver would refuse a block of that size, or be slowed by one more.
func (c *Allocator) needsHeap(size uint64) bool {
	return c.usesHeap() && !c.Info.GuardsMemory && (size > c.Info.MaxAllocation || c.blocks.ofDriver.Load() >= maxDriverBlocks)
}

func allocOnHeap(b *block) (err error) {
	b.allocated, err = hostmem.AllocPages(b.size)
	b.raw, b.onHeap, b.ownsPages = b.allocated, true, b.memory != device.Managed
	return err
}

// allocBlock is Alloc for a block, which gets pages to itself if sharing would move it.
func (c *Allocator) allocBlock(b *block) (err error) {
	if c.needsHeap(b.size) {
		return allocOnHeap(b)
	}
	size, unit := b.size, uint64(device.Alignment)
	if b.memory != device.Managed && c.SharesThroughHost() && c.Sharing().IPC != "" {
		unit = uint64(os.Getpagesize())
		if padded := roundUp(size, unit) + unit - device.Alignment; padded <= c.Info.MaxAllocation {
			size, b.ownsPages = padded, true
		} else {
			unit = device.Alignment
		}
	}
	if c.Info.Alignment >= Alignment { // so the padding for that stays unused, and could only cost another of a GPU's large pages
		size -= blockSize(0, Alignment)
	}
	if b.allocated, err = c.Driver.Alloc(b.memory, size); err == nil {
		c.blocks.ofDriver.Add(1)
	}
	b.raw = hip.Address(roundUp(uint64(b.allocated), unit))
	return err
}

// freeBlock undoes allocBlock.
func (c *Allocator) freeBlock(b block) error {
	if b.onHeap {
		hostmem.FreePages(b.allocated)
		return nil
	}
	c.blocks.ofDriver.Add(-1)
	return c.Driver.Free(b.memory, b.allocated)
}

// IsOnHeap reports whether the driver knows nothing of the allocation at base.
func (c *Allocator) IsOnHeap(base hip.Address) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.allocations[base].onHeap
}

// DriverFills reports whether the device's driver allocated the memory at base, and so can fill it.
func (c *Allocator) DriverFills(base hip.Address) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	a, found := c.allocations[base]
	return found && !a.onHeap && (a.memory != device.Pinned || c.Info.MapsPinned)
}
