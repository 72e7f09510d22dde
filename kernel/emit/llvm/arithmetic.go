package llvm

import (
	"math"

	"hipicd/kernel/spirv"
)

var binaries = map[spirv.Op]string{
	spirv.OpIAdd: "add", spirv.OpISub: "sub", spirv.OpIMul: "mul",
	spirv.OpFAdd: "fadd", spirv.OpFSub: "fsub", spirv.OpFMul: "fmul", spirv.OpFDiv: "fdiv",
	spirv.OpBitwiseAnd: "and", spirv.OpBitwiseOr: "or", spirv.OpBitwiseXor: "xor",
	spirv.OpLogicalAnd: "and", spirv.OpLogicalOr: "or", spirv.OpLogicalNotEqual: "xor",
}

var shifts = map[spirv.Op]string{
	spirv.OpShiftLeftLogical: "shl", spirv.OpShiftRightLogical: "lshr", spirv.OpShiftRightArithmetic: "ashr",
}

var comparisons = map[spirv.Op]string{
	spirv.OpIEqual: "icmp eq", spirv.OpINotEqual: "icmp ne", spirv.OpLogicalEqual: "icmp eq",
	spirv.OpUGreaterThan: "icmp ugt", spirv.OpUGreaterThanEqual: "icmp uge", spirv.OpULessThan: "icmp ult", spirv.OpULessThanEqual: "icmp ule",
	spirv.OpSGreaterThan: "icmp sgt", spirv.OpSGreaterThanEqual: "icmp sge", spirv.OpSLessThan: "icmp slt", spirv.OpSLessThanEqual: "icmp sle",
	spirv.OpFOrdEqual: "fcmp oeq", spirv.OpFUnordEqual: "fcmp ueq", spirv.OpFOrdNotEqual: "fcmp one", spirv.OpFUnordNotEqual: "fcmp une",
	spirv.OpFOrdLessThan: "fcmp olt", spirv.OpFUnordLessThan: "fcmp ult",
	spirv.OpFOrdGreaterThan: "fcmp ogt", spirv.OpFUnordGreaterThan: "fcmp ugt",
	spirv.OpFOrdLessThanEqual: "fcmp ole", spirv.OpFUnordLessThanEqual: "fcmp ule",
	spirv.OpFOrdGreaterThanEqual: "fcmp oge", spirv.OpFUnordGreaterThanEqual: "fcmp uge",
	spirv.OpLessOrGreater: "fcmp one", spirv.OpOrdered: "fcmp ord", spirv.OpUnordered: "fcmp uno",
}

var casts = map[spirv.Op]string{
	spirv.OpConvertSToF: "sitofp", spirv.OpConvertUToF: "uitofp", spirv.OpBitcast: "bitcast",
	spirv.OpConvertPtrToU: "ptrtoint", spirv.OpConvertUToPtr: "inttoptr",
	spirv.OpPtrCastToGeneric: "bitcast", spirv.OpGenericCastToPtr: "bitcast",
}

// Compute translates an instruction on scalars that touches no memory. Its operands are all scalars, or all
// vectors of one width. ok is false if LLVM has no such instruction.
func (f *Function) Compute(v *spirv.Value, args []Value) (result Value, ok bool) {
	if len(args) == 0 {
		return Value{}, false
	}
	a := args[0]
	t := TypeOf(v.Type).Of(a.Type.Lanes)
	switch {
	case binaries[v.Op] != "":
		return f.Binary(binaries[v.Op]+f.wrapFlags(v), a, args[1]), true
	case comparisons[v.Op] != "":
		return f.Compare(comparisons[v.Op], a, args[1]), true
	case shifts[v.Op] != "":
		count := f.resize("zext", args[1], v.Args[1].Type, v.Type)
		return f.Binary(shifts[v.Op], a, f.With("and", count, int64(v.Type.Bits-1))), true
	case v.Op.IsAccessChain():
		return f.Advance(a, args[1]), true
	case v.Op == spirv.OpExtInst:
		return f.extended(v, args)
	}
	switch v.Op {
	case spirv.OpSelect:
		return f.Select(a, args[1], args[2]), true
	case spirv.OpNot, spirv.OpLogicalNot:
		return f.Not(a), true
	case spirv.OpSNegate:
		return f.Binary("sub", Zero(t), a), true
	case spirv.OpFNegate:
		return f.Emit(t, "fneg %v", a), true
	case spirv.OpBitCount:
		return f.resize("zext", f.Intrinsic(a.Type, "ctpop", a), v.Args[0].Type, v.Type), true
	case spirv.OpUDiv, spirv.OpSDiv, spirv.OpUMod, spirv.OpSRem:
		return f.Divide(v, a, args[1]), true
	case spirv.OpIsNan, spirv.OpIsInf, spirv.OpIsFinite, spirv.OpIsNormal, spirv.OpSignBitSet:
		return f.classify(v, a), true
	default:
		return f.convert(v, a, t)
	}
}

func (f *Function) wrapFlags(v *spirv.Value) (flags string) {
	if f.Literal && (v.Op == spirv.OpIAdd || v.Op == spirv.OpISub || v.Op == spirv.OpIMul) {
		for _, d := range v.Decor {
			flags += map[spirv.DecorationKind]string{spirv.NoSignedWrap: " nsw", spirv.NoUnsignedWrap: " nuw"}[d.Kind]
		}
	}
	return flags
}

// resize makes an integer narrower, or wider by zext or sext.
func (f *Function) resize(extend string, v Value, from, to *spirv.Type) Value {
	if to.Bits < from.Bits {
		extend = "trunc"
	}
	return f.Cast(extend, v, TypeOf(to).Of(v.Type.Lanes))
}

func (f *Function) classify(v *spirv.Value, x Value) Value {
	const normal = 0x108 // of either sign, in the mask of llvm.is.fpclass
	switch v.Op {
	case spirv.OpIsNan:
		return f.Compare("fcmp uno", x, x)
	case spirv.OpIsInf:
		return f.Compare("fcmp oeq", f.Intrinsic(x.Type, "fabs", x), Real(x.Type, math.Inf(1)))
	case spirv.OpIsFinite:
		return f.Compare("fcmp olt", f.Intrinsic(x.Type, "fabs", x), Real(x.Type, math.Inf(1)))
	case spirv.OpIsNormal:
		return f.Intrinsic(Bool.Of(x.Type.Lanes), "is.fpclass", x, Const(I32, normal))
	default:
		bits := f.Cast("bitcast", x, Int(v.Args[0].Type.Bits).Of(x.Type.Lanes))
		return f.Compare("icmp slt", bits, Zero(bits.Type))
	}
}

// roundings names the intrinsic for each operand of FPRoundingMode.
var roundings = [...]string{"roundeven", "trunc", "ceil", "floor"}

func (f *Function) convert(v *spirv.Value, a Value, to Type) (Value, bool) {
	toInteger, saturates := v.Op == spirv.OpConvertFToS || v.Op == spirv.OpConvertFToU, false
	for _, d := range v.Decor {
		switch {
		case d.Kind == spirv.SaturatedConversion && toInteger:
			saturates = true
		case d.Kind == spirv.FPRoundingMode && toInteger && int(d.Operand) < len(roundings):
			a = f.Intrinsic(a.Type, roundings[d.Operand], a)
		case d.Kind == spirv.SaturatedConversion, d.Kind == spirv.FPRoundingMode && d.Operand != 0:
			return Value{}, false
		}
	}
	from := v.Args[0].Type
	switch v.Op {
	case spirv.OpUConvert:
		return f.resize("zext", a, from, v.Type), true
	case spirv.OpSConvert:
		return f.resize("sext", a, from, v.Type), true
	case spirv.OpFConvert:
		if v.Type.Bits < from.Bits {
			return f.Cast("fptrunc", a, to), true
		}
		return f.Cast("fpext", a, to), true
	case spirv.OpConvertFToS, spirv.OpConvertFToU:
		op := map[spirv.Op]string{spirv.OpConvertFToS: "fptosi", spirv.OpConvertFToU: "fptoui"}[v.Op]
		if saturates {
			return f.Intrinsic(to, op+".sat", a), true
		}
		return f.Emit(to, "freeze %v", f.Cast(op, a, to)), true
	}
	if op := casts[v.Op]; op != "" {
		return f.Cast(op, a, to), true
	}
	return Value{}, false
}
