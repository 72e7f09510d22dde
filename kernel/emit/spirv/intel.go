package spirv

import (
	"slices"

	"hipicd/kernel/spirv"
)

// These passes avoid what stops the compiler of Intel's GPU driver 22.43. Other compilers undo them.

// avoidLogicalNot writes each negation as a comparison with true. That compiler exits at OpLogicalNot.
func avoidLogicalNot(f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op != spirv.OpLogicalNot {
			return v
		}
		truth := b.ConstBool(true)
		if v.Type.Op == spirv.OpTypeVector {
			truth = &spirv.Value{Op: spirv.OpConstantComposite, Type: v.Type, Args: slices.Repeat([]*spirv.Value{truth}, v.Type.Len)}
		}
		return b.Emit(spirv.OpLogicalNotEqual, v.Type, v.Args[0], truth)
	})
}

// passArraysInMemory gives a function the address of a copy, where it took an array. That compiler mistakes a function with
// such a parameter for one of OpenCL's, and crashes. Entry points have none.
func passArraysInMemory(f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		for i, arg := range v.Args {
			if v.Op == spirv.OpFunctionCall && arg.Type.Op == spirv.OpTypeArray {
				v.Args[i] = f.AddLocal(arg.Type, 0)
				b.Store(v.Args[i], arg, spirv.Access{})
			}
		}
		return v
	})
	for i, param := range f.Params {
		if param.Type.Op == spirv.OpTypeArray {
			f.Params[i] = &spirv.Value{Op: param.Op, Type: f.Module.BytePointer(spirv.Private), Var: param.Var}
			f.Prepend(func(b *spirv.Builder) { param.ReplaceWith(b.Load(param.Type, f.Params[i], spirv.Access{})) })
		}
	}
	f.Resolve()
}
