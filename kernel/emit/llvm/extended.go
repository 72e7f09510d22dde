package llvm

import "hipicd/kernel/spirv"

// intrinsics lists the instructions that are one intrinsic on the same operands.
var intrinsics = map[string]string{
	"ceil": "ceil", "copysign": "copysign", "fabs": "fabs", "floor": "floor", "fma": "fma", "mad": "fmuladd",
	"fmax": "maximumnum", "fmin": "minimumnum", "rint": "roundeven", "round": "round", "sqrt": "sqrt", "trunc": "trunc",
	"s_add_sat": "sadd.sat", "u_add_sat": "uadd.sat", "s_sub_sat": "ssub.sat", "u_sub_sat": "usub.sat",
	"s_max": "smax", "u_max": "umax", "s_min": "smin", "u_min": "umin", "popcount": "ctpop",
}

// extended translates the instructions of OpenCL.std that need no library.
func (f *Function) extended(v *spirv.Value, args []Value) (Value, bool) {
	name, a := v.OpenCLName(), args[0]
	if intrinsic := intrinsics[name]; intrinsic != "" {
		return f.Intrinsic(a.Type, intrinsic, args...), true
	}
	switch name {
	case "divide":
		return f.Binary("fdiv", a, args[1]), true
	case "recip":
		return f.Binary("fdiv", Real(a.Type, 1), a), true
	case "rsqrt":
		return f.Binary("fdiv", Real(a.Type, 1), f.Intrinsic(a.Type, "sqrt", a)), true
	case "fclamp":
		return f.Intrinsic(a.Type, "minimumnum", f.Intrinsic(a.Type, "maximumnum", a, args[1]), args[2]), true
	case "s_clamp", "u_clamp":
		return f.Intrinsic(a.Type, name[:1]+"min", f.Intrinsic(a.Type, name[:1]+"max", a, args[1]), args[2]), true
	case "s_abs", "clz", "ctz":
		return f.Intrinsic(a.Type, map[string]string{"s_abs": "abs", "clz": "ctlz", "ctz": "cttz"}[name], a, Zero(Bool)), true
	case "u_abs":
		return a, true
	case "mul24":
		return f.Binary("mul", a, args[1]), true
	case "rotate":
		return f.Intrinsic(a.Type, "fshl", a, a, args[1]), true
	case "s_mul_hi", "u_mul_hi", "s_hadd", "u_hadd", "s_rhadd", "u_rhadd":
		return f.inDoubleWidth(name, v.Type.Bits, a, args[1]), true
	default:
		return Value{}, false
	}
}

func (f *Function) inDoubleWidth(name string, bits int, a, b Value) Value {
	extend, wide := map[byte]string{'s': "sext", 'u': "zext"}[name[0]], Int(2*bits).Of(a.Type.Lanes)
	x, y := f.Cast(extend, a, wide), f.Cast(extend, b, wide)
	switch name[2:] {
	case "mul_hi":
		x = f.With("lshr", f.Binary("mul", x, y), int64(bits))
	case "hadd":
		x = f.With("lshr", f.Binary("add", x, y), 1)
	default:
		x = f.With("lshr", f.With("add", f.Binary("add", x, y), 1), 1)
	}
	return f.Cast("trunc", x, a.Type)
}
