package front

import (
	"fmt"
	"slices"

	"hipicd/kernel/spirv"
)

func isWideInteger(t *spirv.Type) bool { return t.Op == spirv.OpTypeInt && t.Bits == 128 }

// wideOperations gives the device library's function for each instruction whose operands and result are wide.
var wideOperations = map[spirv.Op]string{
	spirv.OpIAdd: "__hipicd_add", spirv.OpISub: "__hipicd_sub", spirv.OpSNegate: "__hipicd_neg", spirv.OpIMul: "__hipicd_mul",
	spirv.OpUDiv: "__hipicd_udiv", spirv.OpSDiv: "__hipicd_sdiv", spirv.OpUMod: "__hipicd_urem", spirv.OpSRem: "__hipicd_srem",
	spirv.OpShiftLeftLogical: "__hipicd_shl", spirv.OpShiftRightLogical: "__hipicd_lshr", spirv.OpShiftRightArithmetic: "__hipicd_ashr",
	spirv.OpBitCount: "__llvm_ctpop",
}

// wideExtInsts does the same for OpenCL.std, by the instruction's number.
var wideExtInsts = map[uint32]string{
	141: "abs", 143: "sadd_sat", 144: "uadd_sat", 151: "ctlz", 152: "cttz", 156: "smax", 157: "umax", 158: "smin", 159: "umin",
	162: "ssub_sat", 163: "usub_sat", 166: "ctpop",
}

// wideOrders says how each ordering follows from "less than".
var wideOrders = map[spirv.Op]struct {
	less           string
	swaps, negates bool
}{
	spirv.OpULessThan: {"ult", false, false}, spirv.OpUGreaterThan: {"ult", true, false},
	spirv.OpUGreaterThanEqual: {"ult", false, true}, spirv.OpULessThanEqual: {"ult", true, true},
	spirv.OpSLessThan: {"slt", false, false}, spirv.OpSGreaterThan: {"slt", true, false},
	spirv.OpSGreaterThanEqual: {"slt", false, true}, spirv.OpSLessThanEqual: {"slt", true, true},
}

// splitWideIntegers keeps each 128-bit integer as an array of its two halves.
func splitWideIntegers(u *Unit) {
	if !u.Source.Translated || !u.HasType(isWideInteger) {
		return
	}
	LegalizeTypes(u, isWideInteger, func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if split, ok := (splitter{b, u}).split(v); ok {
			return split
		}
		if refused := Refuse(b, v, fmt.Sprintf("%v on a 128-bit integer", v.Op)); !v.Op.IsTerminator() {
			return refused
		}
		return v
	})
	u.prepare(u.Reached()...)
}

// rejectCutIntegers rejects the functions that use wide integers, in a module of LLVM's back end.
func rejectCutIntegers(u *Unit) {
	if u.Source.Translated || !u.HasType(isWideInteger) {
		return
	}
	isWide := func(v *spirv.Value) bool { return isWideInteger(v.Type.Scalar()) }
	for _, f := range u.Reached() {
		if slices.ContainsFunc(slices.Collect(f.Insts()), func(v *spirv.Value) bool { return isWide(v) || slices.ContainsFunc(v.Args, isWide) }) {
			f.Reject(fmt.Sprintf("%s uses 128-bit integers, whose constants clang's SPIR-V back end cuts to 64 bits; "+
				"rebuild it with the llvm-spirv translator, without -use-spirv-backend", Demangle(f.Name)))
		}
	}
}

// splitter rewrites instructions as ones on halves. The casts between an integer and its halves
// vanish when LegalizeTypes gives both one type.
type splitter struct {
	*spirv.Builder
	unit *Unit
}

func (s splitter) halves(v *spirv.Value) (low, high *spirv.Value) {
	pair := s.Emit(spirv.OpBitcast, s.Array(s.I64, 2), v)
	return s.Extract(pair, 0), s.Extract(pair, 1)
}

func (s splitter) whole(low, high *spirv.Value) *spirv.Value {
	return s.Emit(spirv.OpBitcast, s.Int(128), s.Construct(s.Array(s.I64, 2), low, high))
}

// toVector and fromVector convert to and from the form that the device library takes.
func (s splitter) toVector(v *spirv.Value) *spirv.Value {
	low, high := s.halves(v)
	return s.Construct(s.Vector(s.I64, 2), low, high)
}

func (s splitter) fromVector(v *spirv.Value) *spirv.Value {
	return s.whole(s.Extract(v, 0), s.Extract(v, 1))
}

// call calls the device library. A parameter that is a scalar takes the low half of a wide argument.
func (s splitter) call(name string, args ...*spirv.Value) *spirv.Value {
	f := s.unit.Function(name)
	passed := make([]*spirv.Value, len(f.Params))
	for i, p := range f.Params {
		switch passed[i] = args[i]; {
		case !isWideInteger(args[i].Type):
		case p.Type.Op == spirv.OpTypeVector:
			passed[i] = s.toVector(args[i])
		default:
			passed[i], _ = s.halves(args[i])
		}
	}
	result := s.Call(f, passed...)
	if result.Type.Op == spirv.OpTypeVector {
		return s.fromVector(result)
	}
	return result
}

func (s splitter) split(v *spirv.Value) (*spirv.Value, bool) {
	if name, ok := wideOperations[v.Op]; ok && isWideInteger(v.Type) && isWideInteger(v.Args[0].Type) {
		return s.call(name+"_i128", v.Args...), true
	}
	if order, ok := wideOrders[v.Op]; ok {
		if order.swaps {
			slices.Reverse(v.Args)
		}
		isLess := s.call("__hipicd_"+order.less+"_i128", v.Args...)
		if order.negates {
			return s.Emit(spirv.OpIEqual, s.Bool, isLess, s.Const32(0)), true
		}
		return s.Coerce(isLess, s.Bool), true
	}
	switch v.Op {
	case spirv.OpPhi, spirv.OpFunctionCall, spirv.OpReturnValue, spirv.OpCompositeExtract, spirv.OpCompositeInsert:
		return v, true
	case spirv.OpLoad:
		return s.whole(s.Load(s.I64, v.Args[0], v.Access()), s.Load(s.I64, s.Offset(v.Args[0], 8), v.Access().At(8))), true
	case spirv.OpStore:
		low, high := s.halves(v.Args[1])
		s.Store(v.Args[0], low, v.Access())
		s.Store(s.Offset(v.Args[0], 8), high, v.Access().At(8))
		return nil, true
	case spirv.OpSelect, spirv.OpNot, spirv.OpBitwiseAnd, spirv.OpBitwiseOr, spirv.OpBitwiseXor:
		return s.whole(s.onHalves(v, s.I64)), true
	case spirv.OpIEqual:
		low, high := s.onHalves(v, s.Bool)
		return s.Emit(spirv.OpLogicalAnd, s.Bool, low, high), true
	case spirv.OpINotEqual:
		low, high := s.onHalves(v, s.Bool)
		return s.Emit(spirv.OpLogicalOr, s.Bool, low, high), true
	case spirv.OpExtInst:
		if name, ok := wideExtInsts[v.Lits[0]]; ok {
			return s.call("__llvm_"+name+"_i128", v.Args...), true
		}
	}
	return s.convert(v)
}

// onHalves repeats an instruction for the low halves of its wide operands, and for the high ones.
func (s splitter) onHalves(v *spirv.Value, t *spirv.Type) (low, high *spirv.Value) {
	lows, highs := slices.Clone(v.Args), slices.Clone(v.Args)
	for i, arg := range v.Args {
		if isWideInteger(arg.Type) {
			lows[i], highs[i] = s.halves(arg)
		}
	}
	return s.Emit(v.Op, t, lows...), s.Emit(v.Op, t, highs...)
}

func (s splitter) convert(v *spirv.Value) (*spirv.Value, bool) {
	if len(v.Args) != 1 || v.Type.Op == spirv.OpTypeInt && v.Type.Bits > 128 || v.Args[0].Type.Bits > 128 {
		return nil, false
	}
	from, widens := v.Args[0], isWideInteger(v.Type)
	sign := "u128"
	if v.Op == spirv.OpConvertSToF || v.Op == spirv.OpConvertFToS {
		sign = "s128"
	}
	switch v.Op {
	case spirv.OpBitcast:
		if widens {
			return s.fromVector(s.Coerce(from, s.Vector(s.I64, 2))), true
		}
		return s.Coerce(s.toVector(from), v.Type), true
	case spirv.OpUConvert, spirv.OpSConvert, spirv.OpConvertPtrToU, spirv.OpConvertUToPtr:
		return s.resize(from, v.Type, v.Op == spirv.OpSConvert), true
	case spirv.OpConvertUToF, spirv.OpConvertSToF:
		if IsNarrowFloat(v.Type) {
			return s.Emit(spirv.OpFConvert, v.Type, s.call("__hipicd_"+sign+"_to_odd", from)), true
		}
		return s.call("__hipicd_"+sign+"_to_"+v.Type.String(), from), true
	case spirv.OpConvertFToU, spirv.OpConvertFToS:
		if IsNarrowFloat(from.Type) {
			from = s.Emit(spirv.OpFConvert, s.F32, from)
		}
		return s.call("__hipicd_to_"+sign+"_"+from.Type.String(), from), true
	default:
		return nil, false
	}
}

// resize converts between a wide integer and a narrower one, or a pointer.
func (s splitter) resize(from *spirv.Value, to *spirv.Type, signed bool) *spirv.Value {
	switch {
	case !isWideInteger(to):
		low, _ := s.halves(from)
		return s.Coerce(low, to)
	case !signed:
		return s.whole(s.Coerce(from, s.I64), s.Const64(0))
	case from.Type != s.I64:
		from = s.Emit(spirv.OpSConvert, s.I64, from)
	}
	return s.whole(from, s.Emit(spirv.OpShiftRightArithmetic, s.I64, from, s.Const64(63)))
}
