package ssa

import (
	"math"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

// Coordinate is one component of a built-in vector.
type Coordinate struct {
	BuiltIn spirv.BuiltIn
	Axis    int
}

// CoordinateOf returns the built-in that v reads, or the zero value. It looks through conversions to
// 32 bits and more, since a launch has fewer than 2³² threads along each axis. It also returns the
// built-in's own 64-bit value.
func CoordinateOf(v *spirv.Value) (Coordinate, *spirv.Value) {
	for v.Op == spirv.OpUConvert && v.Type.Bits >= 32 {
		v = v.Args[0]
	}
	if v.Op == spirv.OpCompositeExtract && v.Type.Bits == 64 && v.Args[0].Op == spirv.OpLoad {
		if variable := v.Args[0].Args[0]; variable.Op == spirv.OpVariable && variable.Type.Class == spirv.Input {
			return Coordinate{variable.Var.BuiltIn, int(v.Lits[0])}, v
		}
	}
	return Coordinate{}, v
}

// isBlockProduct reports whether v is the product of a block's size and another coordinate, and
// along which axis.
func isBlockProduct(v *spirv.Value, blocks spirv.BuiltIn) (axis int, ok bool) {
	if v.Op != spirv.OpIMul {
		return 0, false
	}
	x, _ := CoordinateOf(v.Args[0])
	y, _ := CoordinateOf(v.Args[1])
	return x.Axis, x.Axis == y.Axis && (x.BuiltIn == blocks && y.BuiltIn == spirv.WorkgroupSize || x.BuiltIn == spirv.WorkgroupSize && y.BuiltIn == blocks)
}

// IsGlobalIndex recognises blockIdx.x * blockDim.x + threadIdx.x, which is under 2³² in every launch.
func IsGlobalIndex(v *spirv.Value) (axis int, ok bool) {
	for i := 0; i < 2 && v.Op == spirv.OpIAdd; i++ {
		thread, _ := CoordinateOf(v.Args[1-i])
		if axis, ok := isBlockProduct(v.Args[i], spirv.WorkgroupID); ok && thread == (Coordinate{spirv.LocalInvocationID, axis}) {
			return axis, true
		}
	}
	return 0, false
}

// Ranges holds the largest value of each 32-bit integer that is provably never negative, and is
// computed without wrapping.
type Ranges map[*spirv.Value]int

// Largest returns the largest value that v can have, if that is known.
func (known Ranges) Largest(v *spirv.Value) (largest int, ok bool) {
	if n, constant := v.Int(); constant {
		return n, n >= 0
	}
	largest, ok = known[v]
	return largest, ok
}

// FindRanges is range analysis, for launches that keep the promise of grids. The blocks must be in
// order.
func FindRanges(f *spirv.Function, grids abi.Grids) Ranges {
	known := Ranges{}
	for v := range f.Insts() {
		if v.Type != f.Module.I32 || len(v.Args) == 0 {
			continue
		}
		largest, ok := known.compute(v)
		if limit, limited := gridBound(v, grids); limited {
			largest, ok = limit, true
		}
		if ok && largest <= math.MaxInt32 {
			known[v] = largest
		}
	}
	return known
}

func gridBound(v *spirv.Value, grids abi.Grids) (largest int, ok bool) {
	blocks, threads := grids.Limits()
	c, _ := CoordinateOf(v)
	_, isIndex := IsGlobalIndex(v)
	_, isStart := isBlockProduct(v, spirv.WorkgroupID)
	_, isSize := isBlockProduct(v, spirv.NumWorkgroups)
	switch {
	case c.BuiltIn == spirv.WorkgroupID:
		return int(blocks) - 1, true
	case c.BuiltIn == spirv.NumWorkgroups:
		return int(blocks), true
	case isIndex || isStart:
		return int(threads) - 1, true
	default:
		return int(threads), isSize || c.BuiltIn == spirv.GlobalSize
	}
}

func (known Ranges) compute(v *spirv.Value) (largest int, ok bool) {
	x, xKnown := known.Largest(v.Args[0])
	y, yKnown := known.Largest(v.Args[len(v.Args)-1])
	switch v.Op {
	case spirv.OpUConvert:
		c, _ := CoordinateOf(v)
		if c.BuiltIn == spirv.LocalInvocationID {
			return abi.MaxBlock - 1, true
		}
		return abi.MaxBlock, c.BuiltIn == spirv.WorkgroupSize
	case spirv.OpIAdd:
		return x + y, xKnown && yKnown
	case spirv.OpIMul:
		return x * y, xKnown && yKnown
	case spirv.OpShiftLeftLogical:
		return x << (y & 31), xKnown && yKnown && y < 32
	case spirv.OpUDiv, spirv.OpShiftRightLogical:
		return x, xKnown
	case spirv.OpBitwiseAnd:
		if xKnown && (!yKnown || x < y) {
			return x, true
		}
		return y, yKnown
	default:
		return 0, false
	}
}
