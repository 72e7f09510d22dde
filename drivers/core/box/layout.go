package box

/*
#cgo CFLAGS: -Wall -Wextra -I${SRCDIR}/../../../dispatch/include
#cgo nocallback hipicd_box_lay_out
#cgo nocallback hipicd_box_within
#include "box.h"
*/
import "C"

import (
	"math"

	"hipicd/dispatch/hip"
)

// Locate finds a box that is not empty in pitched memory, and how many bytes from p.Ptr on the memory must have.
// A pitch or a height of 0 means no padding. valid is false if the box leaves its rows, its slices or the address space.
func Locate(p hip.PitchedPtr, at hip.Pos, e hip.Extent) (b Box, size uint64, valid bool) {
	// A plain run of bytes, as in hipMemcpy, has no geometry, and saves the call into C.
	if at == (hip.Pos{}) && e.Height == 1 && e.Depth == 1 && p.Ysize <= 1 && (p.Pitch == 0 || p.Pitch == e.Width) {
		return Box{p.Ptr, e.Width, e.Width}, e.Width, p.Ptr != 0 && e.Width <= math.MaxInt64 && Fits(uint64(p.Ptr), e.Width, math.MaxUint64)
	}
	return layOut(p, at, e)
}

func layOut(p hip.PitchedPtr, at hip.Pos, e hip.Extent) (b Box, size uint64, valid bool) {
	l := C.hipicd_box_lay_out(C.uintptr_t(p.Ptr), C.size_t(p.Pitch), C.size_t(p.Ysize), cPos(at), cExtent(e))
	return Box{p.Ptr + hip.Address(l.offset), uint64(l.pitch), MulAdd(uint64(l.pitch), uint64(l.height), 0)}, uint64(l.end), bool(l.valid)
}

// Within reports whether a box lies inside a whole.
func Within(at hip.Pos, e, whole hip.Extent) bool {
	return bool(C.hipicd_box_within(cPos(at), cExtent(e), cExtent(whole)))
}

func cPos(at hip.Pos) C.hipPos {
	return C.hipPos{x: C.size_t(at.X), y: C.size_t(at.Y), z: C.size_t(at.Z)}
}

func cExtent(e hip.Extent) C.hipExtent {
	return C.hipExtent{width: C.size_t(e.Width), height: C.size_t(e.Height), depth: C.size_t(e.Depth)}
}
