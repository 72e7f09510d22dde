package transfer

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/box"
)

func (c call) fill3D(p hip.MemsetParams, depth, sliceHeight uint64, handle hip.Stream) error {
	f, err := newFill3D(c.Allocator, p, depth, sliceHeight)
	if err != nil || box.IsEmpty(f.Extent) {
		return err
	}
	return c.run(f, handle, false, f.Dst)
}

// fill2D takes a width in elements.
func (c call) fill2D(dst hip.Address, pitch uint64, value, elementSize uint32, width, height uint64, handle hip.Stream) error {
	if height > 0 && box.MulAdd(width, uint64(elementSize), 0) > pitch {
		return hip.ErrorInvalidValue
	}
	return c.fill3D(hip.MemsetParams{Dst: dst, Pitch: pitch, Value: value, ElementSize: elementSize, Width: width, Height: height}, 1, 0, handle)
}

func (c call) fill1D(dst hip.Address, value, elementSize uint32, count uint64, handle hip.Stream) error {
	return c.fill3D(hip.MemsetParams{Dst: dst, Value: value, ElementSize: elementSize, Width: count, Height: 1}, 1, 0, handle)
}

func (c call) HipMemsetD8Async(dst hip.Address, value uint8, count uint64, handle hip.Stream) error {
	return c.fill1D(dst, uint32(value), 1, count, handle)
}

func (c call) HipMemsetD16Async(dst hip.Address, value uint16, count uint64, handle hip.Stream) error {
	return c.fill1D(dst, uint32(value), 2, count, handle)
}

func (c call) HipMemsetD32Async(dst hip.Address, value int32, count uint64, handle hip.Stream) error {
	return c.fill1D(dst, uint32(value), 4, count, handle)
}

func (c call) HipMemset2DAsync(dst hip.Address, pitch uint64, value int32, width, height uint64, handle hip.Stream) error {
	return c.fill2D(dst, pitch, uint32(uint8(value)), 1, width, height, handle)
}

func (c call) HipMemsetD2D16Async(dst hip.Address, pitch uint64, value uint16, width, height uint64, handle hip.Stream) error {
	return c.fill2D(dst, pitch, uint32(value), 2, width, height, handle)
}

func (c call) HipMemsetD2D32Async(dst hip.Address, pitch uint64, value uint32, width, height uint64, handle hip.Stream) error {
	return c.fill2D(dst, pitch, value, 4, width, height, handle)
}

func (c call) HipMemset3DAsync(dst hip.PitchedPtr, value int32, extent hip.Extent, handle hip.Stream) error {
	if !box.IsEmpty(extent) && (extent.Width > dst.Pitch || (dst.Ysize != 0 && extent.Height > dst.Ysize)) {
		return hip.ErrorInvalidValue
	}
	p := hip.MemsetParams{Dst: dst.Ptr, Pitch: dst.Pitch, Value: uint32(uint8(value)), ElementSize: 1, Width: extent.Width, Height: extent.Height}
	return c.fill3D(p, extent.Depth, dst.Ysize, handle)
}
