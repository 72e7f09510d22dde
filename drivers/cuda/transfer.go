package cuda

// #include "api.h"
import "C"

import (
	"cmp"
	"encoding/binary"
	"time"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/drivers/device/gated"
)

// shortWait is about what it costs to hand a copy to another thread, and to be woken by that.
const shortWait = 50 * time.Microsecond

// prepareCopy keeps a copy in the stream's order. CUDA orders one only if it has the device at one end, and no pageable
// memory. In the others it may read the source at once, or wait for the stream, so they start only when that is idle.
func (s *stream) prepareCopy(dst, src hip.Address, mayWait bool) error {
	if to, from := s.placeOf(dst), s.placeOf(src); min(to, from) != pageable && max(to, from) == onDevice {
		return nil
	}
	if mayWait {
		return s.check("cuStreamSynchronize", C.cuStreamSynchronize(s.api, s.stream))
	}
	for began := time.Now(); s.isBusy(); {
		if time.Since(began) > shortWait {
			return gated.ErrWouldWait
		}
	}
	return nil
}

// Copy may have added some parts when it finds that it would wait. Copying those twice changes nothing.
func (s *stream) Copy(dst, src hip.Address, size uint64, mayWait bool) error {
	return s.mappings.Split(dst, src, size, func(dst, src hip.Address, size uint64) error {
		if err := s.prepareCopy(dst, src, mayWait); err != nil {
			return err
		}
		s.setLast(nil)
		return s.check("cuMemcpyAsync", C.cuMemcpyAsync(s.api, C.CUdeviceptr(dst), C.CUdeviceptr(src), C.size_t(size), s.stream))
	})
}

// TakesBox is false for a box that crosses into another mapping, or whose slices are not a whole number of rows apart.
func (c *context) TakesBox(dst, src device.Box, e hip.Extent) bool {
	for _, b := range [...]device.Box{dst, src} {
		if span := b.Span(e); b.Pitch < e.Width || b.Pitch > c.maxPitch || c.mappings.UntilEdge(b.First, span) < span ||
			e.Depth > 1 && (b.SlicePitch%b.Pitch != 0 || b.SlicePitch/b.Pitch < e.Height) {
			return false
		}
	}
	return true
}

// rowsInSlice counts those that are not copied too.
func rowsInSlice(b device.Box, e hip.Extent) C.size_t {
	if e.Depth == 1 {
		return C.size_t(e.Height)
	}
	return C.size_t(b.SlicePitch / b.Pitch)
}

func (s *stream) CopyBox(dst, src device.Box, e hip.Extent, mayWait bool) error {
	if !s.TakesBox(dst, src, e) { // the program has registered a part of it since
		return s.copyRows(dst, src, e, mayWait)
	}
	if err := s.prepareCopy(dst.First, src.First, mayWait); err != nil {
		return err
	}
	s.setLast(nil)
	return s.check("cuMemcpy3DAsync", C.cuMemcpy3DAsync_v2(s.api, &C.CUDA_MEMCPY3D{
		dstMemoryType: C.CU_MEMORYTYPE_UNIFIED, dstDevice: C.CUdeviceptr(dst.First), dstPitch: C.size_t(dst.Pitch), dstHeight: rowsInSlice(dst, e),
		srcMemoryType: C.CU_MEMORYTYPE_UNIFIED, srcDevice: C.CUdeviceptr(src.First), srcPitch: C.size_t(src.Pitch), srcHeight: rowsInSlice(src, e),
		WidthInBytes: C.size_t(e.Width), Height: C.size_t(e.Height), Depth: C.size_t(e.Depth),
	}, s.stream))
}

func (s *stream) copyRows(dst, src device.Box, e hip.Extent, mayWait bool) error {
	for z := range e.Depth {
		for y := range e.Height {
			to, from := dst.First+hip.Address(z*dst.SlicePitch+y*dst.Pitch), src.First+hip.Address(z*src.SlicePitch+y*src.Pitch)
			if err := s.Copy(to, from, e.Width, mayWait); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *stream) Fill(dst hip.Address, pattern []byte, size uint64) error {
	s.setLast(nil)
	return s.mappings.Split(dst, dst, size, func(dst, _ hip.Address, size uint64) error {
		at, count := C.CUdeviceptr(dst), C.size_t(size)/C.size_t(len(pattern))
		switch len(pattern) {
		case 1:
			return s.check("cuMemsetD8Async", C.cuMemsetD8Async(s.api, at, C.uchar(pattern[0]), count, s.stream))
		case 2:
			return s.check("cuMemsetD16Async", C.cuMemsetD16Async(s.api, at, C.ushort(binary.NativeEndian.Uint16(pattern)), count, s.stream))
		case 4:
			return s.check("cuMemsetD32Async", C.cuMemsetD32Async(s.api, at, C.uint(binary.NativeEndian.Uint32(pattern)), count, s.stream))
		default:
			return cmp.Or(s.fillHalves(at, pattern, count), s.fillHalves(at+4, pattern[4:], count))
		}
	})
}

// fillHalves writes the first four bytes of a pattern to every eighth byte, since CUDA has no wider fill.
func (s *stream) fillHalves(at C.CUdeviceptr, pattern []byte, count C.size_t) error {
	const pitch, width = 8, 1
	return s.check("cuMemsetD2D32Async", C.cuMemsetD2D32Async(s.api, at, pitch, C.uint(binary.NativeEndian.Uint32(pattern)), width, count, s.stream))
}
