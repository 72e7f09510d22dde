package ptx

import (
	"slices"

	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// approximations maps the functions with no body that the device library calls to LLVM's intrinsics. Each takes and returns
// one float or one double. The forms with ftz take subnormal numbers for zero.
var approximations = map[string]string{
	"__hipicd_approx_exp2":        "nvvm.ex2.approx",
	"__hipicd_approx_log2":        "nvvm.lg2.approx.f",
	"__hipicd_approx_sin":         "nvvm.sin.approx.f",
	"__hipicd_approx_cos":         "nvvm.cos.approx.f",
	"__hipicd_approx_sqrt":        "nvvm.sqrt.approx.f",
	"__hipicd_approx_rsqrt":       "nvvm.rsqrt.approx.f",
	"__hipicd_approx_exp2_ftz":    "nvvm.ex2.approx.ftz",
	"__hipicd_approx_log2_ftz":    "nvvm.lg2.approx.ftz.f",
	"__hipicd_approx_rsqrt_ftz":   "nvvm.rsqrt.approx.ftz.f",
	"__hipicd_approx_recip_ftz":   "nvvm.rcp.approx.ftz.f",
	"__hipicd_approx_rsqrt_ftz_d": "nvvm.rsqrt.approx.ftz.d",
}

// plainMaths lists the instructions of OpenCL.std on floats that need no library, except in their fast forms.
var plainMaths = []string{
	"ceil", "copysign", "divide", "fabs", "fclamp", "floor", "fma", "fmax", "fmin", "mad", "recip", "rint", "round", "sqrt", "trunc",
}

// provideMaths replaces the maths instructions that the GPU lacks with calls of the device library. Most calls of OCML
// have gone straight to the same functions, by front.Unit.OwnMaths.
func provideMaths(u *front.Unit) {
	m := maths{u}
	// The library's functions use such instructions too.
	done, changed := map[*spirv.Function]bool{}, map[*spirv.Function]bool{}
	for work := u.Roots(); len(work) > 0; work = work[1:] {
		f := work[0]
		if done[f] {
			continue
		}
		done[f] = true
		f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			switch {
			case v.Op == spirv.OpFDiv && v.MayUseReciprocal() && v.Type.Scalar() == u.F32:
				changed[f] = true
				return emit.EachLane(b, v, m.divide)
			case m.needsLibrary(v):
				changed[f] = true
				return emit.EachLane(b, v, m.call)
			default:
				return v
			}
		})
		work = append(work, f.Callees()...)
	}
	u.Resimplify(changed)
}

type maths struct{ *front.Unit }

func (m maths) needsLibrary(v *spirv.Value) bool {
	if v.Op != spirv.OpExtInst || v.OpenCLName() == "" || precisionOf(v).Op != spirv.OpTypeFloat {
		return false
	}
	return !slices.Contains(plainMaths, v.OpenCLName()) || v.IsFast() && precisionOf(v) == m.F32
}

// precisionOf returns the type that a maths instruction computes in. Only nan takes no float.
func precisionOf(v *spirv.Value) *spirv.Type {
	if v.OpenCLName() == "nan" {
		return v.Type.Scalar()
	}
	return v.Args[0].Type.Scalar()
}

// call emits one lane of v. Halves go through float.
func (m maths) call(b *spirv.Builder, v *spirv.Value, args []*spirv.Value) *spirv.Value {
	t := precisionOf(v)
	working := t
	if front.IsNarrowFloat(t) {
		working = m.F32
	}
	args = slices.Clone(args)
	for i, arg := range args {
		if arg.Type == t && t != working {
			args[i] = b.Emit(spirv.OpFConvert, working, arg)
		}
	}
	result := emit.CallMaths(b, v, m.function(v, working), args, t.String())
	if v.Type.Scalar() == t && t != working && result.Type == working {
		return b.Emit(spirv.OpFConvert, t, result)
	}
	return b.Coerce(result, v.Type.Scalar())
}

// function returns the library's form of an instruction, or a declaration.
func (m maths) function(v *spirv.Value, t *spirv.Type) *spirv.Function {
	name := v.OpenCLName() + "_" + t.String()
	if v.IsFast() {
		if fast := m.Library(front.OwnPrefix + "fast_" + name); len(fast.Blocks) > 0 {
			return fast
		}
	}
	return m.Library(front.OwnPrefix + name)
}

// divide emits one lane of a quotient that may be approximate.
func (m maths) divide(b *spirv.Builder, _ *spirv.Value, args []*spirv.Value) *spirv.Value {
	return b.Call(m.Library(front.OwnPrefix+"fast_divide_f32"), args...)
}
