package spirv

// OpenCLUnsignedMax is the number of u_max in OpenCL.std.
const OpenCLUnsignedMax = 157

// OpenCLName returns the name of an instruction of OpenCL.std, or "". The fast forms have the names of the exact ones.
func (v *Value) OpenCLName() string {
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
func (v *Value) IsFast() bool {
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
	147: "s_rhadd", 148: "u_rhadd", 149: "s_clamp", 150: "u_clamp", 151: "clz", 152: "ctz", 156: "s_max", OpenCLUnsignedMax: "u_max",
	158: "s_min", 159: "u_min", 160: "s_mul_hi", 161: "rotate", 162: "s_sub_sat", 163: "u_sub_sat", 166: "popcount",
	169: "mul24", 170: "mul24", 201: "u_abs", 203: "u_mul_hi",
}
