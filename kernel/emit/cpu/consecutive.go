package cpu

import (
	"math"
	"slices"

	"hipicd/kernel/emit"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// An index that has been clamped, wrapped round or taken apart by division is varying, but in most warps its lanes are
// still consecutive. A few vector instructions test for that, and save a gather.

// hopeForRows gives a varying address a guarded stride, if it has an index that may rise by one from lane to lane.
func (a *access) hopeForRows() {
	path, index, scale := a.findIndex()
	if index.Type.IsPointer() || scale <= 0 || scale%int64(a.element.Size) != 0 || scale > maxSpacing*int64(a.element.Size) ||
		!a.mayRise(index, map[*spirv.Value]bool{}) {
		return
	}
	lanes, indices := a.shape.rowLanes(), a.vectorAt(index, path[len(path)-1].Block, map[*spirv.Value]llvm.Value{})
	indices = a.Emit(indices.Type, "freeze %v", indices) // an inactive lane may hold anything
	steps := llvm.Lanes(indices.Type.Of(lanes), func(lane int) int64 { return int64(lane) })
	holds, starts := llvm.True(0), make([]llvm.Value, a.shape.rows())
	for row := range starts {
		// Each lane says where its row would start, and the first active one is asked.
		firsts, asked := a.Binary("sub", a.Slice(indices, row*lanes, lanes), steps), llvm.Zero(llvm.I32)
		if !a.isFull() {
			active := a.Cast("zext", a.bits(a.rowMask(row)), llvm.I32)
			asked = a.With("and", a.Intrinsic(llvm.I32, "cttz", active, llvm.Zero(llvm.Bool)), int64(lanes-1))
		}
		first := a.Extract(firsts, asked)
		differs := a.Binary("and", a.rowMask(row), a.Compare("icmp ne", firsts, a.Splat(first, lanes)))
		holds = a.Binary("and", holds, a.Not(a.any(differs)))
		if index.Type.Bits == 32 { // so that it wraps neither with a sign nor without
			holds = a.Binary("and", holds, a.Compare("icmp ule", a.With("and", first, math.MaxInt32), llvm.Const(llvm.I32, int64(math.MaxInt32-lanes))))
		}
		starts[row] = a.follow(path, index, first, row)
	}
	a.address = layout{kind: strided, stride: scale, guarded: true}
	a.start, a.holds = func(row int) llvm.Value { return starts[row] }, func() llvm.Value { return holds }
}

// findIndex takes an address apart into an index and the instructions, from the last, that scale it and add to it what is
// the same along each row. If the address is of another form, the index is a pointer.
func (a *access) findIndex() (path []*spirv.Value, index *spirv.Value, scale int64) {
	isFlat := func(l layout) bool { return l.kind != varying && l.stride == 0 && !l.guarded }
	index, scale = a.pointer, 1
	for use := a.block; index.Block != nil && !a.leavesUneven(index, use); use = path[len(path)-1].Block {
		v := index
		rest := slices.DeleteFunc(slices.Clone(v.Args), func(arg *spirv.Value) bool { return isFlat(a.at(arg, v.Block)) })
		if len(rest) != 1 {
			break
		}
		factor, known := v.Args[len(v.Args)-1].Int()
		switch {
		case ssa.DerivesPointer(v) && (rest[0].Type.IsPointer() || rest[0].Type.Bits == 64):
		case v.Op == spirv.OpIMul && known && scale == 1 && !a.wouldWrap(v, path):
			scale = int64(factor)
		case v.Op == spirv.OpIAdd && !a.wouldWrap(v, path):
		case (v.Op == spirv.OpSConvert || v.Op == spirv.OpUConvert) && v.Type.Bits == 64 && rest[0].Type.Bits == 32:
		default:
			return path, index, scale
		}
		path, index = append(path, v), rest[0]
	}
	return path, index, scale
}

// wouldWrap reports whether an instruction's result is extended afterwards, and may wrap before that.
func (a *access) wouldWrap(v *spirv.Value, path []*spirv.Value) bool {
	return v.Type.Bits < 64 && !slices.ContainsFunc(path, func(later *spirv.Value) bool {
		return later.Op == spirv.OpSConvert && ssa.IsDecorated(later, spirv.NoSignedWrap)
	})
}

// follow computes the address of a row for one value of its index.
func (a *access) follow(path []*spirv.Value, index *spirv.Value, value llvm.Value, row int) llvm.Value {
	for _, v := range slices.Backward(path) {
		value, index = a.compute(v, mapValues(v.Args, func(arg *spirv.Value) llvm.Value {
			if arg == index {
				return value
			}
			return a.base(arg, row)
		})), v
	}
	return value
}

// mayRise reports whether an integer comes from the thread's index by arithmetic that can keep neighbours adjacent.
func (a *analysis) mayRise(v *spirv.Value, seen map[*spirv.Value]bool) bool {
	if seen[v] || !v.InFunction() {
		return false
	}
	seen[v] = true
	switch l := a.layouts[v.Index]; {
	case l.kind != varying:
		return l.stride == 1
	case v.Op == spirv.OpFunctionParameter || v.Calls(emit.CoordinateName):
		return true
	}
	switch v.Op {
	case spirv.OpPhi, spirv.OpSelect, spirv.OpIAdd, spirv.OpISub, spirv.OpUMod, spirv.OpSRem, spirv.OpUConvert, spirv.OpSConvert,
		spirv.OpBitwiseAnd, spirv.OpBitwiseOr, spirv.OpBitwiseXor, spirv.OpExtInst:
		return slices.ContainsFunc(v.Args, func(arg *spirv.Value) bool { return arg.Type.Bits >= 32 && a.mayRise(arg, seen) })
	default:
		return false
	}
}
