package core

import (
	"math"

	"hipicd/dispatch/hip"
)

func (c *allocator) maxPitch() uint64 { return min(c.info.MaxAllocation, math.MaxInt32) }

func (c memoryCall) hipMallocPitch(address *hip.Address, pitch *uint64, width, height uint64) error {
	padded := roundUp(width, alignment)
	if pitch == nil || padded < width {
		return hip.ErrorInvalidValue
	}
	*pitch = padded
	return c.hipMalloc(address, mulAdd(padded, height, 0))
}

func (c memoryCall) hipMemAllocPitch(address *hip.Address, pitch *uint64, width, height uint64, elementSize uint32) error {
	if width == 0 || height == 0 || (elementSize != 4 && elementSize != 8 && elementSize != 16) {
		return hip.ErrorInvalidValue
	}
	return c.hipMallocPitch(address, pitch, width, height)
}

func (c memoryCall) hipMalloc3D(p *hip.PitchedPtr, extent hip.Extent) error {
	if p == nil {
		return hip.ErrorInvalidValue
	}
	p.Xsize, p.Ysize = extent.Width, extent.Height
	return c.hipMallocPitch(&p.Ptr, &p.Pitch, extent.Width, mulAdd(extent.Height, extent.Depth, 0))
}
