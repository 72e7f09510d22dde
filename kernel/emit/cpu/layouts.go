package cpu

import (
	"math/bits"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/instrument"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// layout is what is known of how a value differs between the lanes of a warp.
type layout struct {
	kind layoutKind
	// Within each row of the warp, a lane of a strided value is the row's base plus the lane's place times the stride.
	stride int64
	// guarded says that this holds only if a test at run time says so, since the value comes from one that might have wrapped.
	guarded bool
	zeros   int  // low bits of each base that are known to be 0
	small   bool // every lane is from 0 to maxSmall
}

type layoutKind uint8

const (
	unseen  layoutKind = iota // the analysis has not come to it yet
	uniform                   // one scalar
	strided                   // a scalar for each row
	varying                   // a vector
)

const (
	maxZeros = 16
	maxSmall = 1<<15 - 1
)

// meet returns what holds for a value that may have either layout.
func (a layout) meet(b layout) layout {
	switch {
	case a.kind == unseen:
		return b
	case b.kind == unseen:
		return a
	case a.kind == varying || b.kind == varying || a.stride != b.stride:
		return layout{kind: varying}
	default:
		return layout{max(a.kind, b.kind), a.stride, a.guarded || b.guarded, min(a.zeros, b.zeros), a.small && b.small}
	}
}

// fillsAlignedSpan reports whether each row lies within an aligned span that is no longer than the row, so that no carry
// from one lane to the next reaches the higher bits.
func (a layout) fillsAlignedSpan(rowLanes int) bool {
	return a.stride > 0 && a.stride <= 1<<maxZeros && int64(rowLanes)*a.stride <= 1<<a.zeros
}

// analysis is the layouts of a function's values, with the schedule that follows from them.
type analysis struct {
	*schedule
	program *program
	shape   Shape
	serial  bool
	// wholeBlock makes the lanes all threads of the block, which run at different times and so may not read the same.
	wholeBlock bool
	layouts    []layout // by Value.Index
}

func newAnalysis(p *program, f *spirv.Function, shape Shape) *analysis {
	return &analysis{schedule: newSchedule(f), program: p, shape: shape, layouts: make([]layout, f.Number())}
}

func analyse(p *program, f *spirv.Function, shape Shape, serial bool) *analysis {
	a := newAnalysis(p, f, shape)
	if a.serial = serial; !serial {
		return a.solve(f)
	}
	for i := range a.layouts {
		a.layouts[i].kind = uniform
	}
	a.settle(a.diverges)
	return a
}

// analyseBlock finds what is uniform, and which branches are taken together, among all threads of a kernel's block.
func analyseBlock(p *program) *analysis {
	a := newAnalysis(p, p.kernel, AnyShape)
	a.wholeBlock = true
	return a.solve(p.kernel)
}

// solve starts from the hope that all is uniform, and gives up what it must. A kernel's parameters are uniform.
func (a *analysis) solve(f *spirv.Function) *analysis {
	p := a.program
	for _, v := range f.Params {
		if a.layouts[v.Index].kind = varying; f == p.kernel {
			a.layouts[v.Index].kind = uniform
		}
	}
	for _, v := range f.Locals {
		a.layouts[v.Index] = layout{kind: strided, stride: int64(p.laneBytes(v))}
	}
	for changed := true; changed; {
		changed = false
		for _, b := range a.Order {
			for _, v := range b.Insts {
				if l := a.layouts[v.Index].meet(a.derive(v)); l != a.layouts[v.Index] {
					a.layouts[v.Index], changed = l, true
				}
			}
		}
		changed = changed || a.settle(a.diverges)
	}
	return a
}

// laneBytes is the distance between two lanes' copies of a local variable.
func (p *program) laneBytes(local *spirv.Value) int {
	if size := p.interleaved[local]; size > 0 {
		return size
	}
	return emit.LaneBytes(local)
}

// localBytes gives the room that a warp, or one lane, needs for a local variable.
func (p *program) localBytes(local *spirv.Value, serial bool) (size, align int) {
	size, align = spirv.AlignUp(max(local.Type.Elem.Size, 1), max(local.Alignment(), p.interleaved[local])), local.Alignment()
	if serial && p.interleaved[local] == 0 {
		return size, align
	}
	return size * abi.WarpSize, max(align, vectorAlign)
}

func (a *analysis) diverges(b *spirv.Block) bool {
	return len(b.Succs()) > 1 && a.at(b.Terminator().Args[0], b).kind != uniform
}

// at returns the layout that a value has for a use in a block.
func (a *analysis) at(v *spirv.Value, use *spirv.Block) layout {
	switch n, known := v.Int(); {
	case known:
		return layout{kind: uniform, zeros: min(bits.TrailingZeros64(uint64(n)), maxZeros), small: n >= 0 && n <= maxSmall}
	case !v.InFunction():
		return layout{kind: uniform}
	case a.leavesUneven(v, use):
		return layout{kind: varying}
	default:
		return a.layouts[v.Index]
	}
}

func (a *analysis) derive(v *spirv.Value) layout {
	switch {
	case v.Op == spirv.OpPhi:
		if a.mergesInto(v.Block) {
			return layout{kind: varying}
		}
		var l layout
		for i, arg := range v.Args {
			l = l.meet(a.at(arg, v.Blocks[i]))
		}
		return l
	case v.Op == spirv.OpFunctionCall:
		return a.deriveCall(v)
	case v.Op == spirv.OpLoad && a.wholeBlock && !a.program.isArgument(v.Args[0]):
		return layout{kind: varying}
	case v.Op == spirv.OpLoad:
		if address := a.at(v.Args[0], v.Block); address.kind != varying && address.stride == 0 && !address.guarded {
			return layout{kind: address.kind}
		}
		return layout{kind: varying}
	case v.HasEffect():
		return layout{kind: varying}
	}
	l := a.deriveArithmetic(v)
	if l.kind == strided && l.stride == 0 && !l.guarded && a.shape.rows() == 1 {
		l.kind = uniform
	}
	return l
}

func (a *analysis) deriveCall(v *spirv.Value) layout {
	switch kind := warp.KindOf(v); {
	case v.Calls(emit.CoordinateName):
		return a.coordinateLayout(coordinateOf(v))
	case a.wholeBlock:
		return layout{kind: varying}
	case kind == warp.Ballot, kind == warp.Shuffle && a.at(v.Args[1], v.Block).kind == uniform, isSameForAll(v):
		return layout{kind: uniform}
	case v.Calls(instrument.AccessName) && !a.program.checked.SiteOf(v).Atomic && a.at(v.Args[1], v.Block).kind == uniform:
		return layout{kind: uniform}
	default:
		return layout{kind: varying}
	}
}

// isSameForAll reports whether one call serves a whole warp.
func isSameForAll(v *spirv.Value) bool { return v.Calls(clockName) || v.Calls("__hipicd_is_stopped") }

func (a *analysis) deriveArithmetic(v *spirv.Value) layout {
	result, flat := layout{kind: uniform}, true
	args := make([]layout, len(v.Args))
	for i, arg := range v.Args {
		if args[i] = a.at(arg, v.Block); args[i].kind == varying {
			return args[i]
		}
		result.kind, result.guarded = max(result.kind, args[i].kind), result.guarded || args[i].guarded
		flat = flat && args[i].stride == 0
	}
	if linear := a.deriveLinear(v, args, &result); !linear && !flat {
		return layout{kind: varying}
	}
	if width := v.Type.Bits; v.Type.Op == spirv.OpTypeInt {
		result.stride, result.zeros = result.stride<<(64-width)>>(64-width), min(result.zeros, maxZeros)
	}
	return result
}

// deriveLinear fills in the result of an instruction that keeps a stride, and whose bases it gives from its operands' bases.
func (a *analysis) deriveLinear(v *spirv.Value, args []layout, result *layout) bool {
	if len(args) == 0 {
		return false
	}
	x := args[0]
	switch v.Op {
	case spirv.OpPtrCastToGeneric, spirv.OpGenericCastToPtr:
		result.stride = x.stride
	case spirv.OpConvertPtrToU, spirv.OpConvertUToPtr:
		result.stride = x.stride
		return v.Type.Size == v.Args[0].Type.Size
	case spirv.OpInBoundsPtrAccessChain, spirv.OpPtrAccessChain:
		result.stride = x.stride + args[1].stride
		return v.Args[1].Type.Bits == 64 || args[1].stride == 0
	case spirv.OpSelect:
		result.stride, result.zeros = args[1].stride, min(args[1].zeros, args[2].zeros)
		if args[1].stride != args[2].stride {
			return false
		}
	case spirv.OpIAdd:
		result.stride, result.zeros = x.stride+args[1].stride, min(x.zeros, args[1].zeros)
	case spirv.OpISub:
		result.stride, result.zeros = x.stride-args[1].stride, min(x.zeros, args[1].zeros)
	case spirv.OpIMul:
		result.zeros = x.zeros + args[1].zeros
		for i, arg := range v.Args {
			if factor, known := arg.Int(); known {
				result.stride = args[1-i].stride * int64(factor)
				return true
			}
		}
		return false
	case spirv.OpShiftLeftLogical:
		count, known := v.Args[1].Uint()
		if known = known && count < uint64(v.Type.Bits); known {
			result.stride, result.zeros = x.stride<<count, x.zeros+int(count)
		}
		return known
	case spirv.OpUConvert, spirv.OpSConvert:
		result.stride, result.zeros = x.stride, x.zeros
		result.small = x.small && v.Type.Bits >= 16
		result.guarded = result.guarded || a.mayWrap(v, x)
		return v.Type.Bits < v.Args[0].Type.Bits || x.stride == 0 || v.Args[0].Type.Bits == 32 && max(x.stride, -x.stride) <= 1<<maxZeros
	default:
		return a.deriveDivision(v, x, result)
	}
	return true
}

// mayWrap reports whether an extension keeps its operand's stride only if a test says so.
func (a *analysis) mayWrap(v *spirv.Value, x layout) bool {
	return v.Type.Bits > v.Args[0].Type.Bits && x.stride != 0 && !x.fillsAlignedSpan(a.shape.rowLanes()) &&
		!ssa.IsDecorated(v, spirv.NoSignedWrap)
}

// deriveDivision knows that a thread's index splits into its warp's, which is the same along a row, and its lane's.
func (a *analysis) deriveDivision(v *spirv.Value, x layout, result *layout) bool {
	if len(v.Args) != 2 || v.Type.Op != spirv.OpTypeInt || v.Type.Bits < 32 || !x.fillsAlignedSpan(a.shape.rowLanes()) {
		return false
	}
	n, known := v.Args[1].Int()
	span := int64(1) << bits.Len64(uint64(int64(a.shape.rowLanes())*x.stride-1))
	switch {
	case !known:
		return false
	case v.Op == spirv.OpShiftRightLogical || v.Op == spirv.OpShiftRightArithmetic:
		return n > 0 && n < 32 && 1<<n >= span
	case v.Op == spirv.OpBitwiseAnd && int64(n)%span == 0:
		result.zeros = x.zeros
		return true
	case v.Op == spirv.OpBitwiseAnd && int64(n+1)%span == 0:
		result.small = n >= 0 && n <= maxSmall
	case n <= 0 || int64(n)%span != 0:
		return false
	case v.Op == spirv.OpUDiv || v.Op == spirv.OpSDiv:
		result.guarded = result.guarded || mayBeNegative(v, x)
		return true
	case v.Op == spirv.OpUMod || v.Op == spirv.OpSRem:
		result.guarded, result.small = result.guarded || mayBeNegative(v, x), n <= maxSmall
	default:
		return false
	}
	result.stride, result.zeros = x.stride, bits.TrailingZeros64(uint64(span))
	return true
}

// mayBeNegative reports whether a division keeps a stride only if a test says that it rounds down.
func mayBeNegative(v *spirv.Value, x layout) bool {
	return (v.Op == spirv.OpSDiv || v.Op == spirv.OpSRem) && x.stride != 0 && !x.small
}
