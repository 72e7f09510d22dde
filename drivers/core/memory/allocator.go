// Package memory allocates and frees a device's memory: directly, from pools in stream order, and shared with other processes.
package memory

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/core/topology"
)

// API holds this package's HIP functions, which package core dispatches to.
type API = call

// call is one HIP call on the device that the router picked.
type call struct {
	*Allocator
	caller.Caller
}

// Allocator is the memory of one device.
type Allocator struct {
	*stream.Context
	// OnManaged is told of managed memory that comes or goes. It may be set before the first HIP call.
	OnManaged func(base hip.Address, size uint64)

	mu          sync.Mutex // guards the two maps
	allocations map[hip.Address]allocation
	registered  map[hip.Address]struct{}
	hostPages   hostPages

	local  budget // the device's own memory
	blocks blocks
	pools  pools
	ipc    ipcState
}

var allocators topology.PerDevice[Allocator]

// NewAllocator starts with no memory.
func NewAllocator(on *stream.Context) *Allocator {
	c := &Allocator{
		Context: on, OnManaged: func(hip.Address, uint64) {},
		allocations: map[hip.Address]allocation{}, registered: map[hip.Address]struct{}{},
	}
	on.OnSynchronize = c.applyThresholds
	return allocators.Add(c.Ordinal, c)
}

// Of returns nil for an ordinal that is no built-in device's.
func Of(ordinal int32) *Allocator { return allocators.Find(ordinal) }

// All lists those of the built-in devices.
func All() []*Allocator { return allocators.All() }

// Graphs owns the memory of allocation nodes.
type Graphs interface {
	// CaptureAllocation and CaptureFree give a capturing stream a node.
	CaptureAllocation(s *stream.Stream, address *hip.Address, size uint64, owner *Allocator) error
	CaptureFree(s *stream.Stream, address hip.Address) error
	// Free frees what a launch has allocated, once later says that the work is over. taken is false for all other memory.
	Free(address hip.Address, later func(func())) (taken bool, err error)
}

var graphs Graphs

// SetGraphs comes before the first HIP call.
func SetGraphs(g Graphs) { graphs = g }

// unregisterAll forgets the host memory that the program has registered.
func (c *Allocator) unregisterAll() (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for address := range c.registered {
		c.RemoveRange(address)
		err = cmp.Or(err, c.unmapHost(address))
	}
	clear(c.registered)
	return err
}

func (c *Allocator) currentAllocations() map[hip.Address]allocation {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.allocations)
}

// Reset frees the program's memory and pools on an idle device.
func (c *Allocator) Reset() (err error) {
	err = c.unregisterAll()
	for base, a := range c.currentAllocations() {
		if a.owner == ByProgram {
			err = cmp.Or(err, c.Free(base))
		}
	}
	c.pools.reset()
	return cmp.Or(err, c.discardCached())
}

// TrimPools gives back the pools' memory that nothing uses, and with it their markers.
func (c *Allocator) TrimPools() { c.pools.trim() }

// FreeAll gives the driver of an idle device all its memory back.
func (c *Allocator) FreeAll() (err error) {
	err = c.unregisterAll()
	for base := range c.currentAllocations() {
		err = cmp.Or(err, c.Free(base))
	}
	c.pools.trim()
	return cmp.Or(err, c.discardCached())
}

// IsSpare reports whether an address lies in a freed block that a device or a pool keeps for reuse.
func IsSpare(address hip.Address) bool {
	holds := func(b block) bool { return uint64(address-b.raw) < b.size }
	return slices.ContainsFunc(allocators.All(), func(c *Allocator) bool {
		c.blocks.mu.Lock()
		kept := slices.ContainsFunc(c.blocks.cached, holds)
		c.blocks.mu.Unlock()
		return kept || slices.ContainsFunc(c.pools.all(), func(p *pool) bool {
			p.mu.Lock()
			defer p.mu.Unlock()
			return p.idle.contains(holds)
		})
	})
}

// AllocationCount is how many allocations the program and the runtime hold.
func (c *Allocator) AllocationCount() int { return len(c.currentAllocations()) }
