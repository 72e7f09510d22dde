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

// blocks counts what the driver has given, and keeps some freed blocks, since drivers allocate slowly.
type blocks struct {
	mu          sync.Mutex
	local       uint64  // bytes of the device's own memory, cached ones included
	cached      []block // oldest first
	cachedBytes uint64
	cachedLocal uint64
	ofDriver    atomic.Int64 // how many there are, apart from those on the heap
}

// localBytes is how much of the device's own memory a block takes.
func (b block) localBytes() uint64 {
	if b.memory == device.Local {
		return b.size
	}
	return 0
}

// available counts only this process's allocations: neither API tells of other processes'.
func (c *Allocator) available() uint64 {
	c.blocks.mu.Lock()
	defer c.blocks.mu.Unlock()
	return c.Info.Memory - min(c.blocks.local-c.blocks.cachedLocal, c.Info.Memory)
}

// acquire returns a block of that size, or a little more.
func (c *Allocator) acquire(memory device.Memory, size uint64) (block, error) {
	if b, found := c.blocks.take(memory, size); found {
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
	// A CPU's allocator would promise more memory than exists. The last block's padding may exceed the limit.
	if !c.blocks.claim(b.localBytes(), c.Info.Memory+Alignment) {
		return b, device.ErrOutOfMemory
	}
	if err = c.allocBlock(&b); err != nil {
		c.blocks.unclaim(b.localBytes())
	}
	return b, err
}

func (bs *blocks) claim(size, limit uint64) bool {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	if size > limit-bs.local {
		return false
	}
	bs.local += size
	return true
}

func (bs *blocks) unclaim(size uint64) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	bs.local -= size
}

// take finds the newest cached block that would waste little.
func (bs *blocks) take(memory device.Memory, size uint64) (block, bool) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	for i, b := range slices.Backward(bs.cached) {
		if b.memory == memory && b.size >= size && b.size-size <= size/8 {
			return bs.remove(i), true
		}
	}
	return block{}, false
}

// remove takes a block from the cache. The caller holds bs.mu.
func (bs *blocks) remove(i int) block {
	b := bs.cached[i]
	bs.cached = slices.Delete(bs.cached, i, i+1)
	bs.cachedBytes -= b.size
	bs.cachedLocal -= b.localBytes()
	return b
}

// cacheBlock takes a block that no work uses. Managed memory is never cached: the driver remembers advice about it.
func (c *Allocator) cacheBlock(b block) error {
	limit := min(maxCachedBytes, c.Info.Memory/maxCachedShare)
	if b.memory == device.Managed || b.size > limit || (b.memory == device.Pinned && b.size > maxRecycledPinned) || c.isExported(b) {
		return c.discard(b)
	}
	bs := &c.blocks
	bs.mu.Lock()
	bs.cached = append(bs.cached, b)
	bs.cachedBytes += b.size
	bs.cachedLocal += b.localBytes()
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
	bs.cached, bs.cachedBytes, bs.cachedLocal = nil, 0, 0
	bs.mu.Unlock()
	return c.discard(kept...)
}

// discard gives the driver back blocks that no work uses.
func (c *Allocator) discard(all ...block) (err error) {
	for _, b := range all {
		if failure := cmp.Or(c.unshare(b), c.freeBlock(b)); failure != nil {
			err = cmp.Or(err, fmt.Errorf("freeing %#x: %w", b.raw, failure))
		}
		c.blocks.unclaim(b.localBytes())
	}
	return err
}

// ClaimPhysical counts memory as in use, and gives back what nobody uses if it is short.
func (c *Allocator) ClaimPhysical(size uint64) bool {
	if c.blocks.claim(size, c.Info.Memory+Alignment) {
		return true
	}
	c.pools.trim()
	return c.discardCached() == nil && c.blocks.claim(size, c.Info.Memory+Alignment)
}

// UnclaimPhysical undoes ClaimPhysical.
func (c *Allocator) UnclaimPhysical(size uint64) { c.blocks.unclaim(size) }
