package emit

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// LowerHalves keeps each bfloat16, and each half unless the device has them, as a 16-bit integer, and
// does its arithmetic in float. A float has over twice the digits, so rounding again changes nothing.
func LowerHalves(u *front.Unit, nativeHalf bool) {
	h := halves{u, nativeHalf}
	u.Resimplify(front.LegalizeTypes(u, h.lacks, h.compute))
}

type halves struct {
	*front.Unit
	nativeHalf bool
}

// lacks reports whether the device has no arithmetic for a scalar or a vector.
func (h halves) lacks(t *spirv.Type) bool {
	return front.IsNarrowFloat(t.Scalar()) && (t.Scalar().Brain || !h.nativeHalf)
}

// isArithmetic reports whether an instruction reads floats as numbers, or makes them from numbers.
func isArithmetic(op spirv.Op) bool {
	switch op {
	case spirv.OpConvertFToU, spirv.OpConvertFToS, spirv.OpConvertSToF, spirv.OpConvertUToF, spirv.OpFConvert,
		spirv.OpFNegate, spirv.OpFAdd, spirv.OpFSub, spirv.OpFMul, spirv.OpFDiv, spirv.OpFRem, spirv.OpFMod,
		spirv.OpVectorTimesScalar, spirv.OpExtInst:
		return true
	default:
		return op >= spirv.OpIsNan && op <= spirv.OpUnordered || op >= spirv.OpFOrdEqual && op <= spirv.OpFUnordGreaterThanEqual
	}
}

func (h halves) compute(b *spirv.Builder, v *spirv.Value) *spirv.Value {
	if !isArithmetic(v.Op) {
		return v
	}
	return EachLane(b, v, h.scalar)
}

// EachLane emits an instruction lane by lane. Operands that are not vectors serve every lane.
func EachLane(b *spirv.Builder, v *spirv.Value, scalar func(b *spirv.Builder, v *spirv.Value, args []*spirv.Value) *spirv.Value) *spirv.Value {
	if v.Type.Op != spirv.OpTypeVector {
		return scalar(b, v, v.Args)
	}
	lanes := make([]*spirv.Value, v.Type.Len)
	for i := range lanes {
		args := slices.Clone(v.Args)
		for n, arg := range args {
			if arg.Type.Op == spirv.OpTypeVector {
				args[n] = b.Extract(arg, i)
			}
		}
		lanes[i] = scalar(b, v, args)
	}
	return b.Construct(v.Type, lanes...)
}

// scalar emits one lane of v.
func (h halves) scalar(b *spirv.Builder, v *spirv.Value, args []*spirv.Value) *spirv.Value {
	op, t := v.Op, v.Type.Scalar()
	if op == spirv.OpFNegate {
		const sign = 0x8000
		return b.Coerce(b.Emit(spirv.OpBitwiseXor, h.I16, b.Coerce(args[0], h.I16), h.Const(h.I16, sign)), t)
	}
	if op == spirv.OpExtInst && v.Lits[0] == spirv.OpenCLFma && !t.Brain { // in float it would round twice
		return b.Coerce(b.Call(h.Function("__ocml_fma_f16"), args...), t)
	}
	if op == spirv.OpIsNormal { // a subnormal half is a normal float
		mask := h.Const(h.I16, 0x7c00)
		if args[0].Type.Brain {
			mask = h.Const(h.I16, 0x7f80)
		}
		exponent := b.Emit(spirv.OpBitwiseAnd, h.I16, b.Coerce(args[0], h.I16), mask)
		return b.Emit(spirv.OpLogicalAnd, t, b.Coerce(exponent, h.Bool), b.Emit(spirv.OpINotEqual, t, exponent, mask))
	}
	for i, arg := range args {
		if h.lacks(arg.Type) {
			args[i] = b.Call(h.Function("__hipicd_widen_"+arg.Type.String()), arg)
		}
	}
	working := t
	if h.lacks(t) {
		working = h.F32
	}
	var result *spirv.Value
	switch from := args[0].Type; {
	case op == spirv.OpFConvert && from == working:
		result = args[0]
	case op == spirv.OpFConvert && h.lacks(t) && from == h.F64:
		result = b.Call(h.Function("__hipicd_odd_f64"), args[0])
	case op == spirv.OpConvertUToF && t.Brain:
		result = b.Call(h.Function("__hipicd_odd_u64"), args[0])
	case op == spirv.OpConvertSToF && t.Brain:
		if from != h.I64 {
			args[0] = b.Emit(spirv.OpSConvert, h.I64, args[0])
		}
		result = b.Call(h.Function("__hipicd_odd_s64"), args[0])
	case op == spirv.OpVectorTimesScalar:
		result = b.Emit(spirv.OpFMul, working, args...)
	default:
		result = b.Append(&spirv.Value{Op: op, Type: working, Args: args, Lits: v.Lits, Pointee: v.Pointee})
	}
	if working == t {
		return result
	}
	return b.Coerce(b.Call(h.Function("__hipicd_narrow_"+t.String()), result), t)
}
