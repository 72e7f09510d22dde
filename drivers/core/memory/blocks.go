package memory

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// block is one allocation of the driver's.
type block struct {
	raw    hip.Address
	size   uint64
	memory device.Memory

	allocated hip.Address // what the driver gave, at or a little before raw
	ownsPages bool
	onHeap    bool // the host's heap gave it, not the driver
}

// The bounds on the freed blocks that a device keeps.
const (
	maxCachedBlocks = 128
	maxCachedBytes  = 512 << 20
	maxCachedShare  = 8 // at most one part in so many of the device's memory

	maxRecycledPinned = 32 << 20 // the largest such block; malloc does not reuse larger ones either
)

// blocks keeps some freed blocks, since drivers allocate slowly.
type blocks struct {
	mu          sync.Mutex
	cached      []block // oldest first
	cachedBytes uint64
	ofDriver    atomic.Int64 // how many there are, apart from those on the heap
}

// acquire returns a block of that size, or a little more.
func (c *Allocator) acquire(memory device.Memory, size uint64) (block, error) {
	if b, found := c.blocks.take(memory, size, size/8); found {
		return b, nil
	}
	return c.acquireExactly(memory, size)
}

// acquireExactly asks the driver. When memory is short, it first gives back all that nobody uses.
func (c *Allocator) acquireExactly(memory device.Memory, size uint64) (block, error) {
	b, err := c.newBlock(memory, size)
	if !errors.Is(err, device.ErrOutOfMemory) {
		return b, err
	}
	c.pools.trim()
	if err := c.discardCached(); err != nil {
		return b, err
	}
	return c.newBlock(memory, size)
}

func (c *Allocator) newBlock(memory device.Memory, size uint64) (b block, err error) {
	b = block{size: size, memory: memory}
	if !c.claim(memory, size) {
		return b, device.ErrOutOfMemory
	}
	if err = c.allocBlock(&b); err != nil {
		c.unclaim(memory, size)
	}
	return b, err
}

// take finds the newest cached block that would waste at most so many bytes.
func (bs *blocks) take(memory device.Memory, size, waste uint64) (block, bool) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	for i, b := range slices.Backward(bs.cached) {
		if b.memory == memory && b.size >= size && b.size-size <= waste {
			return bs.remove(i), true
		}
	}
	return block{}, false
}

// cachedLocal counts the bytes of the device's own memory that are cached. The caller holds bs.mu.
func (bs *blocks) cachedLocal() (bytes uint64) {
	for _, b := range bs.cached {
		if b.memory == device.Local {
			bytes += b.size
		}
	}
	return bytes
}

// remove takes a block from the cache. The caller holds bs.mu.
func (bs *blocks) remove(i int) block {
	b := bs.cached[i]
	bs.cached = slices.Delete(bs.cached, i, i+1)
	bs.cachedBytes -= b.size
	return b
}

// cacheBlock takes a block that no work uses. Managed memory is never cached: the driver remembers advice about it.
// Nor is any under a checker, which would miss a use after free.
func (c *Allocator) cacheBlock(b block) error {
	limit := min(maxCachedBytes, c.Info.Memory/maxCachedShare)
	if b.memory == device.Managed || b.size > limit || (b.memory == device.Pinned && b.size > maxRecycledPinned) || c.isExported(b) ||
		c.Info.Checker != nil {
		return c.discard(b)
	}
	bs := &c.blocks
	bs.mu.Lock()
	bs.cached = append(bs.cached, b)
	bs.cachedBytes += b.size
	var evicted []block
	for len(bs.cached) > maxCachedBlocks || bs.cachedBytes > limit {
		evicted = append(evicted, bs.remove(0))
	}
	bs.mu.Unlock()
	return c.discard(evicted...)
}

func (c *Allocator) discardCached() error {
	bs := &c.blocks
	bs.mu.Lock()
	kept := bs.cached
	bs.cached, bs.cachedBytes = nil, 0
	bs.mu.Unlock()
	return c.discard(kept...)
}

// discard gives the driver back blocks that no work uses.
func (c *Allocator) discard(all ...block) (err error) {
	for _, b := range all {
		if failure := cmp.Or(c.unshare(b), c.freeBlock(b)); failure != nil {
			err = cmp.Or(err, fmt.Errorf("freeing %#x: %w", b.raw, failure))
		}
		c.unclaim(b.memory, b.size)
	}
	return err
}
