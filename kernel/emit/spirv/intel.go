package spirv

import (
	"slices"

	"hipicd/kernel/spirv"
)

// These passes avoid what stops the compiler of Intel's GPU driver. Any optimiser undoes them.

// avoidLogicalNot writes each negation as a comparison with true. Release 22.43 exits at OpLogicalNot.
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

// passArraysInMemory gives a function the address of a copy, where it took an array. Release 22.43 mistakes a function with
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

// returnArraysInMemory makes a function store its result through a last parameter, if that is an array or has nested members.
// Inlining would join the function's returns in a phi of that type, on which the code generator crashes.
func returnArraysInMemory(f *spirv.Function) {
	isNested := func(t *spirv.Type) bool {
		return t.Op == spirv.OpTypeArray || slices.ContainsFunc(t.Fields, (*spirv.Type).IsAggregate)
	}
	var result *spirv.Value
	if isNested(f.Result) {
		f.Result, result = f.Module.Void, f.AddParam(f.Module.BytePointer(spirv.Private))
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch {
		case v.Op == spirv.OpFunctionCall && isNested(v.Type):
			room := f.AddLocal(v.Type, 0)
			b.Append(&spirv.Value{Op: v.Op, Type: b.Void, Func: v.Func, Args: append(v.Args, room)})
			return b.Load(v.Type, room, spirv.Access{})
		case v.Op == spirv.OpReturnValue && result != nil:
			b.Store(result, v.Args[0], spirv.Access{})
			b.Leave()
			return nil
		default:
			return v
		}
	})
}
