package runtime

import (
	"cmp"
	"math/bits"

	"hipicd/internal/dispatch/hip"
)

func (c call) hipMallocPitch(address *hip.Address, pitch *uint64, width, height uint64) error {
	padded := (width + alignment - 1) / alignment * alignment
	if pitch == nil || padded < width {
		return hip.ErrorInvalidValue
	}
	overflow, size := bits.Mul64(padded, height)
	if overflow != 0 {
		return hip.ErrorOutOfMemory
	}
	*pitch = padded
	return c.hipMalloc(address, size)
}

// checkRows checks a rectangle that is not empty, so that a call fails before it changes any row.
func checkRows(first hip.Address, pitch, width, height uint64) error {
	overflow, last := bits.Mul64(pitch, height-1)
	if overflow != 0 || last+width < last {
		return hip.ErrorInvalidValue
	}
	_, err := allocated(first, last+width)
	return err
}

func (c call) hipMemcpy2DAsync(dst hip.Address, dstPitch uint64, src hip.Address, srcPitch, width, height uint64,
	kind hip.MemcpyKind, handle hip.Stream,
) error {
	if width > min(dstPitch, srcPitch) {
		return hip.ErrorInvalidPitchValue
	}
	if width == 0 || height == 0 {
		return nil
	}
	if err := cmp.Or(checkRows(dst, dstPitch, width, height), checkRows(src, srcPitch, width, height)); err != nil {
		return err
	}
	if dstPitch == width && srcPitch == width {
		width, height = width*height, 1
	}
	for row := range height {
		if err := c.hipMemcpyAsync(dst+hip.Address(row*dstPitch), src+hip.Address(row*srcPitch), width, kind, handle); err != nil {
			return err
		}
	}
	return nil
}

func (c call) hipMemset2DAsync(dst hip.Address, pitch uint64, value int32, width, height uint64, handle hip.Stream) error {
	if width > pitch {
		return hip.ErrorInvalidValue
	}
	if width == 0 || height == 0 {
		return nil
	}
	if err := checkRows(dst, pitch, width, height); err != nil {
		return err
	}
	if pitch == width {
		width, height = width*height, 1
	}
	for row := range height {
		if err := c.hipMemsetD8Async(dst+hip.Address(row*pitch), uint8(value), width, handle); err != nil {
			return err
		}
	}
	return nil
}
