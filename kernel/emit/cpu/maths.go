package cpu

import (
	"fmt"
	"math"
	"slices"

	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
)

// inSLEEF lists the functions that SLEEF has for vectors, within 1 ULP over their whole domain.
var inSLEEF = []string{
	"acos", "asin", "atan", "atan2", "atanh", "cbrt", "cos", "erf", "exp", "exp2", "exp10", "expm1", "lgamma", "log", "log2", "log10",
	"sin", "tan", "tanh", "tgamma",
}

// inLibm lists those that the C library computes, one lane at a time. SLEEF lacks them, or gives up on large arguments.
var inLibm = []string{
	"acosh", "asinh", "cosh", "erfc", "fdim", "fmod", "frexp", "hypot", "ilogb", "ldexp", "log1p", "logb", "modf", "nextafter",
	"remainder", "remquo", "sinh",
}

// callMaths writes an instruction of OpenCL.std for which LLVM has none.
func (e *emitter) callMaths(v *spirv.Value, args []llvm.Value) llvm.Value {
	name, x := v.OpenCLName(), args[0]
	switch {
	case name == "sinpi" || name == "cospi":
		// SLEEF takes only moderate arguments, and removing whole turns is exact.
		turns := e.Intrinsic(x.Type, "trunc", e.Binary("fmul", x, llvm.Real(x.Type, 0.5)))
		rest := e.Intrinsic(x.Type, "copysign", e.Binary("fsub", x, e.Binary("fadd", turns, turns)), x)
		return e.callSLEEF(name, "u05", []llvm.Value{rest})
	case (name == "sin" || name == "cos") && v.IsFast():
		return e.callSLEEF(name, "u35", args)
	case (name == "cos" || name == "tan") && x.Type.Of(0) == llvm.Float:
		// This nearly always rounds as the host's function does. It costs little more than the one for floats, and less for large angles.
		return e.callInDouble(name, "u35", args)
	case name == "fmod" && x.Type.Of(0) == llvm.Float: // whose quotients are all within SLEEF's range for doubles
		return e.callInDouble(name, "", args)
	case (name == "pow" || name == "pown") && isTwo(v.Args[1]):
		return e.Binary("fmul", x, x)
	case (name == "pow" || name == "powr") && x.Type.Of(0) == llvm.Float:
		return e.floatPower(x, args[1])
	case name == "pown": // in double, which holds every exponent
		wide := llvm.Double.Of(x.Type.Lanes)
		return e.Cast("fptrunc", e.power(e.Cast("fpext", x, wide), e.Cast("sitofp", args[1], wide)), x.Type)
	case name == "pow" || name == "powr":
		return e.power(x, args[1])
	case slices.Contains(inSLEEF, name):
		return e.callSLEEF(name, "u10", args)
	case slices.Contains(inLibm, name):
		return e.callLibm(name, llvm.TypeOf(v.Type), args)
	default:
		return e.fail(llvm.TypeOf(v.Type).Of(x.Type.Lanes), "the function "+name)
	}
}

// callInDouble is callSLEEF for floats, through the function for doubles.
func (e *emitter) callInDouble(name, accuracy string, args []llvm.Value) llvm.Value {
	wide := make([]llvm.Value, len(args))
	for i, arg := range args {
		wide[i] = e.Cast("fpext", arg, llvm.Double.Of(arg.Type.Lanes))
	}
	return e.Cast("fptrunc", e.callSLEEF(name, accuracy, wide), args[0].Type)
}

func isTwo(v *spirv.Value) bool {
	if v.Op == spirv.OpFConvert || v.Op == spirv.OpConvertSToF {
		return isTwo(v.Args[0])
	}
	two := map[int]uint64{32: uint64(math.Float32bits(2)), 64: math.Float64bits(2)}[v.Type.Bits]
	if v.Type.Op == spirv.OpTypeInt {
		two = 2
	}
	bits, known := v.Uint()
	return known && bits == two && two != 0
}

// patch replaces some lanes of a result by what a slower method gives, which runs only if an active lane needs it.
func (e *emitter) patch(result, wrong llvm.Value, slower func() llvm.Value) llvm.Value {
	some := wrong
	if wrong.Type.Lanes > 0 {
		some = e.any(e.Select(e.mask, wrong, llvm.Zero(maskType)))
	}
	return e.Either(e.Not(some), func() llvm.Value { return result }, func() llvm.Value { return e.Select(wrong, slower(), result) })
}

// power asks the C library about the lanes that overflow, which they do a little too early in SLEEF 3.5.
func (e *emitter) power(args ...llvm.Value) llvm.Value {
	result := e.callSLEEF("pow", "u10", args)
	overflows := e.Compare("fcmp oeq", e.Intrinsic(result.Type, "fabs", result), llvm.Real(result.Type, math.Inf(1)))
	return e.patch(result, overflows, func() llvm.Value { return e.callLibm("pow", result.Type.Of(0), args) })
}

// floatPower goes through a logarithm in double, which has bits to spare, wherever that is a finite number.
func (e *emitter) floatPower(x, y llvm.Value) llvm.Value {
	wide := llvm.Double.Of(x.Type.Lanes)
	logarithm := e.Binary("fmul", e.Cast("fpext", y, wide), e.callSLEEF("log2", "u35", []llvm.Value{e.Cast("fpext", x, wide)}))
	special := e.Compare("fcmp ueq", e.Intrinsic(wide, "fabs", logarithm), llvm.Real(wide, math.Inf(1)))
	result := e.Cast("fptrunc", e.callSLEEF("exp2", "u35", []llvm.Value{logarithm}), x.Type)
	return e.patch(result, special, func() llvm.Value { return e.power(x, y) })
}

// callSLEEF works on one register at a time. A scalar gets the same code, and so the same result.
func (e *emitter) callSLEEF(name, accuracy string, args []llvm.Value) llvm.Value {
	bytes, isa := 16, "sse2"
	switch e.level {
	case AVX512:
		bytes, isa = 64, "avx512f"
	case AVX2:
		bytes, isa = 32, "avx2"
	}
	lanes, letter := bytes/4, "f"
	if args[0].Type.Of(0) == llvm.Double {
		lanes, letter = bytes/8, "d"
	}
	symbol := fmt.Sprintf("Sleef_%s%s%d_%s%s", name, letter, lanes, accuracy, isa)
	call := func(part func(llvm.Value) llvm.Value) llvm.Value {
		parts := make([]llvm.Value, len(args))
		for i, arg := range args {
			parts[i] = part(arg)
		}
		return e.CallExternal(parts[0].Type, symbol, "willreturn memory(none)", parts...)
	}
	if args[0].Type.Lanes == 0 {
		return e.Extract(call(func(arg llvm.Value) llvm.Value { return e.Splat(arg, lanes) }), llvm.Zero(llvm.I32))
	}
	var results []llvm.Value
	for first := 0; first < args[0].Type.Lanes; first += lanes {
		results = append(results, call(func(arg llvm.Value) llvm.Value { return e.Slice(arg, first, lanes) }))
	}
	return e.Concat(results)
}

// callLibm gives a scalar if all its operands are, and none is an address that each lane must write to.
func (e *emitter) callLibm(name string, result llvm.Type, args []llvm.Value) llvm.Value {
	if args[0].Type.Of(0) == llvm.Float {
		name += "f"
	}
	call := func(_ llvm.Value, args []llvm.Value) []llvm.Value {
		return []llvm.Value{e.CallExternal(result, name, "", args...)}
	}
	if args[0].Type.Lanes == 0 && args[len(args)-1].Type.Of(0) != llvm.Pointer {
		return call(llvm.Value{}, args)[0]
	}
	return e.eachLane([]llvm.Type{result}, args, call)[0]
}
