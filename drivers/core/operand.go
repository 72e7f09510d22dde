package core

import (
	"cmp"
	"math"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// transferCall is one HIP call on the device that the router picked.
type transferCall struct {
	*allocator
	Caller
}

// operand is a box and the memory that holds it.
type operand struct {
	box
	memory pointers.Range
	known  bool // HIP allocated or registered the memory, so it is not pageable
}

// locate checks a box that is not empty in pitched memory. A pitch or a height of 0 means no padding.
func locate(p hip.PitchedPtr, at hip.Pos, e hip.Extent) (operand, error) {
	pitch, height := cmp.Or(p.Pitch, at.X+e.Width), cmp.Or(p.Ysize, at.Y+e.Height)
	if p.Ptr == 0 || !fits(at.X, e.Width, pitch) || (e.Depth > 1 && !fits(at.Y, e.Height, height)) {
		return operand{}, hip.ErrorInvalidValue
	}
	b := box{pitch: pitch, slicePitch: mulAdd(pitch, height, 0)}
	size := mulAdd(1, b.offset(at), b.span(e))
	r, known := pointers.Find(p.Ptr)
	if !fits(uint64(p.Ptr), size, math.MaxInt64) || (known && !r.Holds(p.Ptr, size)) {
		return operand{}, hip.ErrorInvalidValue
	}
	b.first = p.Ptr + hip.Address(b.offset(at))
	return operand{b, r, known}, nil
}

// checkReach refuses memory that the device's queues cannot use. The router has dealt with it, except in graphs.
func (c *allocator) checkReach(p operand) error {
	owner := p.memory.Ordinal
	if !p.known || p.memory.Kind == pointers.Pinned || p.memory.Kind == pointers.ManagedVariable || c.reaches(owner) {
		return nil
	}
	return hip.ErrorNotSupported.Because("device %d cannot use the memory of device %d here", c.ordinal, owner)
}

func (p operand) onDevice() bool { return p.known && !p.memory.Kind.OnHost() }

// locate checks a box that is not empty in the array. X and the width are in bytes.
func (a *array) locate(at hip.Pos, e hip.Extent) (operand, error) {
	if !fits(at.X, e.Width, a.pitch) || !fits(at.Y, e.Height, a.extent.Height) || !fits(at.Z, e.Depth, a.extent.Depth) {
		return operand{}, hip.ErrorInvalidValue
	}
	return locate(hip.PitchedPtr{Ptr: a.first, Pitch: a.pitch, Ysize: a.extent.Height}, at, e)
}

func (p operand) checkAccess(e hip.Extent, needed device.Access) error {
	return checkAccess(p.memory, p.first, p.span(e), needed)
}

// checkNotFreed accepts a later allocation in the same place, and the program's own memory, registered or not.
func (p operand) checkNotFreed(e hip.Extent) error {
	if !p.known || isRegistered(p.memory) || p.memory.Kind == pointers.ManagedVariable {
		return nil
	}
	if r, found := pointers.Find(p.first); !found || r.Ordinal != p.memory.Ordinal || !r.Holds(p.first, p.span(e)) {
		return hip.ErrorInvalidValue.Because("the graph copies or fills memory at %#x, which has been freed", p.first)
	}
	return nil
}
