// Package transfer checks and runs copies and fills.
package transfer

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/box"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/image"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/core/virtual"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// API holds this package's HIP functions, which package core dispatches to.
type API = call

// call is one HIP call on the device that the router picked.
type call struct {
	*memory.Allocator
	caller.Caller
}

// Operand is a box and the memory that holds it.
type Operand struct {
	box.Box
	Memory pointers.Range
	Known  bool // HIP allocated or registered the memory, so it is not pageable
}

// Locate checks a box that is not empty in pitched memory. A pitch or a height of 0 means no padding.
func Locate(p hip.PitchedPtr, at hip.Pos, e hip.Extent) (Operand, error) {
	b, size, valid := box.Locate(p, at, e)
	r, known := pointers.Find(p.Ptr)
	if !valid || (known && !r.Holds(p.Ptr, size)) {
		return Operand{}, hip.ErrorInvalidValue
	}
	return Operand{b, r, known}, nil
}

// CheckReach refuses memory that the device's queues cannot use. The router has dealt with it, except in graphs.
func CheckReach(c *memory.Allocator, p Operand) error {
	owner := p.Memory.Ordinal
	if !p.Known || p.Memory.Kind == pointers.Pinned || p.Memory.Kind == pointers.ManagedVariable || c.Reaches(owner) {
		return nil
	}
	return hip.ErrorNotSupported.Because("device %d cannot use the memory of device %d here", c.Ordinal, owner)
}

// OnDevice reports whether the memory is a device's own.
func (p Operand) OnDevice() bool { return p.Known && !p.Memory.Kind.OnHost() }

// locateInArray checks a box that is not empty in the array. X and the width are in bytes.
func locateInArray(a *image.Array, at hip.Pos, e hip.Extent) (Operand, error) {
	if !box.Within(at, e, hip.Extent{Width: a.Pitch, Height: a.Extent.Height, Depth: a.Extent.Depth}) {
		return Operand{}, hip.ErrorInvalidValue
	}
	return Locate(hip.PitchedPtr{Ptr: a.First, Pitch: a.Pitch, Ysize: a.Extent.Height}, at, e)
}

func (p Operand) checkAccess(e hip.Extent, needed device.Access) error {
	return virtual.CheckAccess(p.Memory, p.First, p.Span(e), needed)
}

// write runs enqueue, which adds commands that write the box, so that streams which wait on a word in it see the change.
// It looks the memory up again, since a graph's node may be older than the wait.
func (p Operand) write(s *stream.Stream, e hip.Extent, enqueue func() error) error {
	if p.Known && pointers.EverWatched() {
		if r, _ := pointers.Find(p.First); r.Watches(p.First, p.Span(e)) {
			return s.WriteOnDevice(p.First, p.Span(e), enqueue)
		}
	}
	return enqueue()
}

// CheckNotFreed accepts a later allocation in the same place, and the program's own memory, registered or not.
func (p Operand) CheckNotFreed(e hip.Extent) error {
	if !p.Known || memory.IsRegistered(p.Memory) || p.Memory.Kind == pointers.ManagedVariable {
		return nil
	}
	if r, found := pointers.Find(p.First); !found || r.Ordinal != p.Memory.Ordinal || !r.Holds(p.First, p.Span(e)) {
		return hip.ErrorInvalidValue.Because("the graph copies or fills memory at %#x, which has been freed", p.First)
	}
	return nil
}
