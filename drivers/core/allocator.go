package core

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/handles/pointers"
)

// memoryCall is one HIP call on the device that the router picked.
type memoryCall struct {
	*allocator
	Caller
}

// allocator is the memory of one device.
type allocator struct {
	*context
	// onManaged is told of managed memory that comes or goes. It may be set before the first HIP call.
	onManaged func(base hip.Address, size uint64)

	mu          sync.Mutex // guards the two maps
	allocations map[hip.Address]allocation
	registered  map[hip.Address]struct{}

	blocks blocks
	pools  pools
	ipc    ipcState
}

var allocators perDevice[allocator]

// newAllocator starts with no memory.
func newAllocator(on *context) *allocator {
	c := &allocator{
		context: on, onManaged: func(hip.Address, uint64) {},
		allocations: map[hip.Address]allocation{}, registered: map[hip.Address]struct{}{},
	}
	on.onSynchronize = c.applyThresholds
	return allocators.add(c.ordinal, c)
}

// allocatorOf returns nil for an ordinal that is no built-in device's.
func allocatorOf(ordinal int32) *allocator { return allocators.find(ordinal) }

// allAllocators lists those of the built-in devices.
func allAllocators() []*allocator { return allocators.each() }

// graphOwner owns the memory of allocation nodes.
type graphOwner interface {
	// CaptureAllocation and CaptureFree give a capturing stream a node.
	CaptureAllocation(s *stream, address *hip.Address, size uint64, owner *allocator) error
	CaptureFree(s *stream, address hip.Address) error
	// Free frees what a launch has allocated, once later says that the work is over. taken is false for all other memory.
	Free(address hip.Address, later func(func())) (taken bool, err error)
}

var ofGraphs graphOwner

// setGraphs comes before the first HIP call.
func setGraphs(g graphOwner) { ofGraphs = g }

// unregisterAll forgets the host memory that the program has registered.
func (c *allocator) unregisterAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for address := range c.registered {
		pointers.Remove(address)
	}
	clear(c.registered)
}

func (c *allocator) currentAllocations() map[hip.Address]allocation {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.allocations)
}

// resetMemory frees the program's memory and pools on an idle device.
func (c *allocator) resetMemory() (err error) {
	c.unregisterAll()
	for base, a := range c.currentAllocations() {
		if a.owner == byProgram {
			err = cmp.Or(err, c.free(base))
		}
	}
	c.pools.reset()
	return cmp.Or(err, c.discardCached())
}

// trimPools gives back the pools' memory that nothing uses, and with it their markers.
func (c *allocator) trimPools() { c.pools.trim() }

// freeAll gives the driver of an idle device all its memory back.
func (c *allocator) freeAll() (err error) {
	for base := range c.currentAllocations() {
		err = cmp.Or(err, c.free(base))
	}
	c.pools.trim()
	return cmp.Or(err, c.discardCached())
}

// IsSpare reports whether an address lies in a freed block that a device or a pool keeps for reuse.
func IsSpare(address hip.Address) bool {
	holds := func(b block) bool { return uint64(address-b.raw) < b.size }
	return slices.ContainsFunc(allocators.each(), func(c *allocator) bool {
		c.blocks.mu.Lock()
		kept := slices.ContainsFunc(c.blocks.cached, holds)
		c.blocks.mu.Unlock()
		return kept || slices.ContainsFunc(c.pools.all(), func(p *pool) bool {
			p.mu.Lock()
			defer p.mu.Unlock()
			return slices.ContainsFunc(p.idle, func(b idleBlock) bool { return holds(b.block) })
		})
	})
}
