package emit

import (
	"slices"
	"strings"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// softPrefix starts the names of the device library's functions that emulate doubles.
const softPrefix = "__hipicd_soft_"

// EmulateDoubles keeps each double as a 64-bit integer, and calls the device library for its arithmetic. It changes
// no control flow and inlines nothing, so it can follow the passes that analyse a kernel.
func EmulateDoubles(u *front.Unit) {
	d := doubles{u}
	// The library's maths functions compute in double themselves.
	done := map[*spirv.Function]bool{}
	for work := u.Roots(); len(work) > 0; work = work[1:] {
		if f := work[0]; !done[f] {
			done[f] = true
			f.Rewrite(d.compute)
			work = append(work, f.Callees()...)
		}
	}
	outlineBulky(u.Reached())
	front.LegalizeTypes(u, d.isDouble, func(_ *spirv.Builder, v *spirv.Value) *spirv.Value { return v })
}

type doubles struct{ *front.Unit }

func (d doubles) isDouble(t *spirv.Type) bool { return t.Scalar() == d.F64 }

// bulkyOperations is the number of emulated operations from which a call costs little beside the function's body.
const bulkyOperations = 16

// outlineBulky keeps the emulation's operations out of line, and each function with several callers that holds many of them.
// Intel's compiler would inline all the rest, and takes far more than linear time over the calls that result. Callees come first.
func outlineBulky(functions []*spirv.Function) {
	callSites := map[*spirv.Function]int{}
	for _, f := range functions {
		for _, callee := range f.Callees() {
			callSites[callee]++
		}
	}
	calls := map[*spirv.Function]int{} // how many stay in the place of one call of the function
	for _, f := range functions {
		for _, callee := range f.Callees() {
			calls[f] += calls[callee]
		}
		if f.NoInline && strings.HasPrefix(f.Name, softPrefix) || calls[f] >= bulkyOperations && callSites[f] > 1 {
			f.Outlined, calls[f] = true, 1
		}
	}
}

func (d doubles) compute(b *spirv.Builder, v *spirv.Value) *spirv.Value {
	switch {
	case !d.isDouble(v.Type) && !slices.ContainsFunc(v.Args, func(arg *spirv.Value) bool { return d.isDouble(arg.Type) }):
		return v
	case v.Op == spirv.OpDot || v.Op == spirv.OpFMod:
		return front.Refuse(b, v, "the instruction "+v.Op.String()+" for emulated doubles")
	case !isArithmetic(v.Op):
		return v
	default:
		return EachLane(b, v, d.scalar)
	}
}

var softArithmetic = map[spirv.Op]string{
	spirv.OpFNegate: "negate", spirv.OpFAdd: "add", spirv.OpFSub: "sub", spirv.OpFMul: "mul", spirv.OpVectorTimesScalar: "mul",
	spirv.OpFDiv: "div", spirv.OpFRem: "fmod", spirv.OpSignBitSet: "signbit",
}

// The outcomes of comparing two numbers, as __hipicd_soft_compare numbers them.
const (
	less = 1 << iota
	equal
	greater
	unordered
)

var acceptedOutcomes = map[spirv.Op]int{
	spirv.OpOrdered: less | equal | greater, spirv.OpUnordered: unordered, spirv.OpLessOrGreater: less | greater,
	spirv.OpFOrdEqual: equal, spirv.OpFUnordEqual: unordered | equal,
	spirv.OpFOrdNotEqual: less | greater, spirv.OpFUnordNotEqual: unordered | less | greater,
	spirv.OpFOrdLessThan: less, spirv.OpFUnordLessThan: unordered | less,
	spirv.OpFOrdGreaterThan: greater, spirv.OpFUnordGreaterThan: unordered | greater,
	spirv.OpFOrdLessThanEqual: less | equal, spirv.OpFUnordLessThanEqual: unordered | less | equal,
	spirv.OpFOrdGreaterThanEqual: greater | equal, spirv.OpFUnordGreaterThanEqual: unordered | greater | equal,
}

// acceptedClasses holds masks for llvm.is.fpclass.
var acceptedClasses = map[spirv.Op]int{spirv.OpIsNan: 0x003, spirv.OpIsInf: 0x204, spirv.OpIsFinite: 0x1f8, spirv.OpIsNormal: 0x108}

// scalar emits one lane of v.
func (d doubles) scalar(b *spirv.Builder, v *spirv.Value, args []*spirv.Value) *spirv.Value {
	var result *spirv.Value
	switch op := v.Op; {
	case softArithmetic[op] != "":
		result = d.soft(b, softArithmetic[op], args...)
	case acceptedOutcomes[op] != 0:
		result = d.soft(b, "compare", args[0], args[1], b.Const32(acceptedOutcomes[op]))
	case acceptedClasses[op] != 0:
		result = b.Call(d.Library("__llvm_is_fpclass_f64"), args[0], b.Const32(acceptedClasses[op]))
	case op == spirv.OpExtInst:
		result = d.maths(b, v, args)
	default:
		result = d.convert(b, v, args[0])
	}
	return b.Coerce(result, v.Type.Scalar())
}

func (d doubles) soft(b *spirv.Builder, name string, args ...*spirv.Value) *spirv.Value {
	return b.Call(d.Library(softPrefix+name), args...)
}

// maths emits one lane of an instruction of OpenCL.std. The emulation leaves out the functions whose OCML forms do not
// use that instruction.
func (d doubles) maths(b *spirv.Builder, v *spirv.Value, args []*spirv.Value) *spirv.Value {
	name := v.OpenCLName()
	f := d.Library(softPrefix + name)
	if len(f.Blocks) == 0 {
		f = d.Library("__ocml_" + name + "_f64")
	}
	return CallMaths(b, v, f, args, "emulated doubles")
}

// CallMaths emits one lane of an instruction of OpenCL.std as a call of the device library. If f does not fit, it
// refuses the instruction for the kind of numbers that is named.
func CallMaths(b *spirv.Builder, v *spirv.Value, f *spirv.Function, args []*spirv.Value, numbers string) *spirv.Value {
	last := len(args) - 1
	out := args[last]
	second := v.Type // an untyped pointer does not say
	if slices.Contains([]string{"frexp", "lgamma_r", "remquo"}, v.OpenCLName()) {
		second = b.I32
	}
	if len(f.Blocks) == 0 || len(f.Params) != len(args) || out.Type.IsPointer() && (v.Type.Members() > 0 || v.Type.Size != f.Result.Size) {
		return front.Refuse(b, &spirv.Value{Type: v.Type.Scalar()}, "OpenCL's function "+v.OpenCLName()+" for "+numbers)
	}
	if !out.Type.IsPointer() {
		return b.Call(f, args...)
	}
	// The library writes its second result only to private memory.
	args[last] = b.Func.AddLocal(second, 0)
	result := b.Call(f, args...)
	b.Store(out, b.Load(second, args[last], spirv.Access{}), spirv.Access{})
	return result
}

// roundings has the names of the values of FPRoundingMode: the function that rounds to an integer, and OCML's word.
var roundings = []struct{ function, ocml string }{{"rint", ""}, {"trunc", "rtz"}, {"ceil", "rtp"}, {"floor", "rtn"}}

func (d doubles) convert(b *spirv.Builder, v, x *spirv.Value) *spirv.Value {
	to := v.Type.Scalar()
	var rounding struct{ function, ocml string }
	for _, decoration := range v.Decor {
		if decoration.Kind == spirv.FPRoundingMode {
			rounding = roundings[decoration.Operand]
		}
	}
	sign, ocmlType := "unsigned", "u64"
	if v.Op == spirv.OpConvertFToS || v.Op == spirv.OpConvertSToF {
		sign, ocmlType = "signed", "s64"
	}
	switch {
	case to.Op == spirv.OpTypeInt:
		if rounding.function != "" {
			x = d.soft(b, rounding.function, x)
		}
		return d.soft(b, "to_"+sign, x, b.Const32(to.Bits))
	case v.Op != spirv.OpFConvert:
		if v.Op == spirv.OpConvertSToF && x.Type != d.I64 {
			x = b.Emit(spirv.OpSConvert, d.I64, x)
		}
		if rounding.ocml != "" {
			return b.Call(d.Library("__ocml_cvt"+rounding.ocml+"_f64_"+ocmlType), x)
		}
		return d.soft(b, "from_"+sign, x)
	case to == d.F64:
		if x.Type != d.F32 {
			x = b.Emit(spirv.OpFConvert, d.F32, x)
		}
		return d.soft(b, "from_float", x)
	case to != d.F32: // a half
		return b.Append(&spirv.Value{Op: v.Op, Type: to, Args: []*spirv.Value{b.Call(d.Library("__hipicd_odd_f64"), x)}, Decor: v.Decor})
	case rounding.ocml != "":
		return b.Call(d.Library("__ocml_cvt"+rounding.ocml+"_f32_f64"), x)
	default:
		return d.soft(b, "to_float", x)
	}
}
