package memory

import (
	"math"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/box"
)

// MaxPitch bounds the distance between two rows of a copy.
func (c *Allocator) MaxPitch() uint64 { return min(c.Info.MaxAllocation, math.MaxInt32) }

func (c call) HipMallocPitch(address *hip.Address, pitch *uint64, width, height uint64) error {
	padded := roundUp(width, Alignment)
	if pitch == nil || padded < width {
		return hip.ErrorInvalidValue
	}
	*pitch = padded
	return c.HipMalloc(address, box.MulAdd(padded, height, 0))
}

func (c call) HipMemAllocPitch(address *hip.Address, pitch *uint64, width, height uint64, elementSize uint32) error {
	if width == 0 || height == 0 || (elementSize != 4 && elementSize != 8 && elementSize != 16) {
		return hip.ErrorInvalidValue
	}
	return c.HipMallocPitch(address, pitch, width, height)
}

func (c call) HipMalloc3D(p *hip.PitchedPtr, extent hip.Extent) error {
	if p == nil {
		return hip.ErrorInvalidValue
	}
	p.Xsize, p.Ysize = extent.Width, extent.Height
	return c.HipMallocPitch(&p.Ptr, &p.Pitch, extent.Width, box.MulAdd(extent.Height, extent.Depth, 0))
}
