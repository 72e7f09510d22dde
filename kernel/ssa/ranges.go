package ssa

import (
	"math"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

// coordinate is one component of a built-in vector.
type coordinate struct {
	of   spirv.BuiltIn
	axis int
}

// coordinateOf looks through the conversions that lose nothing: a launch has fewer than 2³² threads
// along each axis. It also returns the built-in's own 64-bit value.
func coordinateOf(v *spirv.Value) (coordinate, *spirv.Value) {
	for v.Op == spirv.OpUConvert && v.Type.Bits >= 32 {
		v = v.Args[0]
	}
	if v.Op == spirv.OpCompositeExtract && v.Type.Bits == 64 && v.Args[0].Op == spirv.OpLoad {
		if variable := v.Args[0].Args[0]; variable.Op == spirv.OpVariable && variable.Type.Class == spirv.Input {
			return coordinate{variable.Var.BuiltIn, int(v.Lits[0])}, v
		}
	}
	return coordinate{}, v
}

// spans reports whether v is the product of a block's size and another coordinate, and along which axis.
func spans(v *spirv.Value, blocks spirv.BuiltIn) (axis int, ok bool) {
	if v.Op != spirv.OpIMul {
		return 0, false
	}
	x, _ := coordinateOf(v.Args[0])
	y, _ := coordinateOf(v.Args[1])
	return x.axis, x.axis == y.axis && (x.of == blocks && y.of == spirv.WorkgroupSize || x.of == spirv.WorkgroupSize && y.of == blocks)
}

// isGlobalIndex recognises blockIdx.x * blockDim.x + threadIdx.x, which is under 2³² in every launch.
func isGlobalIndex(v *spirv.Value) (axis int, ok bool) {
	for i := 0; i < 2 && v.Op == spirv.OpIAdd; i++ {
		thread, _ := coordinateOf(v.Args[1-i])
		if axis, ok := spans(v.Args[i], spirv.WorkgroupID); ok && thread == (coordinate{spirv.LocalInvocationID, axis}) {
			return axis, true
		}
	}
	return 0, false
}

// bounds holds the largest value of each 32-bit integer that is provably never negative, and is
// computed without wrapping.
type bounds map[*spirv.Value]int

func (known bounds) of(v *spirv.Value) (largest int, ok bool) {
	if n, constant := v.Int(); constant {
		return n, n >= 0
	}
	largest, ok = known[v]
	return largest, ok
}

// findBounds needs the blocks of a function in order.
func findBounds(f *spirv.Function, grids abi.Grids) bounds {
	known := bounds{}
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
	c, _ := coordinateOf(v)
	_, isIndex := isGlobalIndex(v)
	_, isStart := spans(v, spirv.WorkgroupID)
	_, isSize := spans(v, spirv.NumWorkgroups)
	switch {
	case c.of == spirv.WorkgroupID:
		return int(blocks) - 1, true
	case c.of == spirv.NumWorkgroups:
		return int(blocks), true
	case isIndex || isStart:
		return int(threads) - 1, true
	default:
		return int(threads), isSize || c.of == spirv.GlobalSize
	}
}

func (known bounds) compute(v *spirv.Value) (largest int, ok bool) {
	x, xKnown := known.of(v.Args[0])
	y, yKnown := known.of(v.Args[len(v.Args)-1])
	switch v.Op {
	case spirv.OpUConvert:
		c, _ := coordinateOf(v)
		if c.of == spirv.LocalInvocationID {
			return abi.MaxBlock - 1, true
		}
		return abi.MaxBlock, c.of == spirv.WorkgroupSize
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
