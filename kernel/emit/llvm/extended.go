package llvm

import "hipicd/kernel/spirv"

// OpenCLName returns the name of an instruction of OpenCL.std, or "". The fast forms have the names of the exact ones.
func OpenCLName(v *spirv.Value) string {
	n := int(v.Lits[0])
	switch {
	case n < len(openCLMaths):
		return openCLMaths[n]
	case n < len(openCLMaths)+2*len(openCLFast): // half_ and native_
		return openCLFast[(n-len(openCLMaths))%len(openCLFast)]
	default:
		return openCLOthers[n]
	}
}

// IsFast reports whether an instruction of OpenCL.std is a half_ or native_ form, which may be less accurate.
func IsFast(v *spirv.Value) bool {
	n := int(v.Lits[0]) - len(openCLMaths)
	return n >= 0 && n < 2*len(openCLFast)
}

var openCLMaths = [...]string{
	"acos", "acosh", "acospi", "asin", "asinh", "asinpi", "atan", "atan2", "atanh", "atanpi", "atan2pi", "cbrt", "ceil", "copysign",
	"cos", "cosh", "cospi", "erfc", "erf", "exp", "exp2", "exp10", "expm1", "fabs", "fdim", "floor", "fma", "fmax", "fmin", "fmod",
	"fract", "frexp", "hypot", "ilogb", "ldexp", "lgamma", "lgamma_r", "log", "log2", "log10", "log1p", "logb", "mad", "maxmag",
	"minmag", "modf", "nan", "nextafter", "pow", "pown", "powr", "remainder", "remquo", "rint", "rootn", "round", "rsqrt", "sin",
	"sincos", "sinh", "sinpi", "sqrt", "tan", "tanh", "tanpi", "tgamma", "trunc",
}

var openCLFast = [...]string{"cos", "divide", "exp", "exp2", "exp10", "log", "log2", "log10", "powr", "recip", "rsqrt", "sin", "sqrt", "tan"}

var openCLOthers = map[int]string{
	95: "fclamp", 97: "fmax", 98: "fmin", 141: "s_abs", 143: "s_add_sat", 144: "u_add_sat", 145: "s_hadd", 146: "u_hadd",
	147: "s_rhadd", 148: "u_rhadd", 149: "s_clamp", 150: "u_clamp", 151: "clz", 152: "ctz", 156: "s_max", 157: "u_max",
	158: "s_min", 159: "u_min", 160: "s_mul_hi", 161: "rotate", 162: "s_sub_sat", 163: "u_sub_sat", 166: "popcount",
	169: "mul24", 170: "mul24", 201: "u_abs", 203: "u_mul_hi",
}

// intrinsics lists the instructions that are one intrinsic on the same operands.
var intrinsics = map[string]string{
	"ceil": "ceil", "copysign": "copysign", "fabs": "fabs", "floor": "floor", "fma": "fma", "mad": "fmuladd",
	"fmax": "maximumnum", "fmin": "minimumnum", "rint": "roundeven", "round": "round", "sqrt": "sqrt", "trunc": "trunc",
	"s_add_sat": "sadd.sat", "u_add_sat": "uadd.sat", "s_sub_sat": "ssub.sat", "u_sub_sat": "usub.sat",
	"s_max": "smax", "u_max": "umax", "s_min": "smin", "u_min": "umin", "popcount": "ctpop",
}

// extended translates the instructions of OpenCL.std that need no library.
func (f *Function) extended(v *spirv.Value, args []Value) (Value, bool) {
	name, a := OpenCLName(v), args[0]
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
