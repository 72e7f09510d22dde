package front

import (
	"strings"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// lowerMemoryIntrinsics rewrites LLVM's memcpy, memmove, memset and prefetch, whose names
// spell out their types.
func lowerMemoryIntrinsics(u *Unit, f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		calls := func(prefix string) bool {
			return v.Op == spirv.OpFunctionCall && strings.HasPrefix(v.Func.Name, prefix)
		}
		switch {
		case v.Op == spirv.OpCopyMemorySized:
			lowerCopy(u, b, v.Args, v.Access())
		case calls("spirv.llvm_memcpy_"):
			lowerCopy(u, b, v.Args, spirv.Access{Align: 1})
		case calls("spirv.llvm_memmove_"):
			b.Call(u.Function("__hipicd_memmove"), v.Args[:3]...)
		case calls("spirv.llvm_memset_"):
			b.Call(u.Function(ssa.MemsetName), v.Args[:3]...)
		case calls("spirv.llvm_prefetch"):
		default:
			return v
		}
		return nil
	})
}

// lowerCopy emits a copy, or the fill that LLVM's back end disguised as a copy of zeros.
func lowerCopy(u *Unit, b *spirv.Builder, args []*spirv.Value, access spirv.Access) {
	to, from, size := args[0], args[1], b.Coerce(args[2], b.I64)
	source := from
	for source.Op == spirv.OpPtrCastToGeneric {
		source = source.Args[0]
	}
	switch {
	case size.IsZero():
	case source.IsGlobal() && isPrivateConstant(source) && source.Var.Init.IsZero():
		b.Call(u.Function(ssa.MemsetName), to, b.Null(b.I8), size)
	default:
		b.Copy(to, from, size, access)
	}
}

// isPrivateConstant reports whether a global keeps its initialiser. The host can write an exported one.
func isPrivateConstant(v *spirv.Value) bool {
	return v.Var.Constant && v.Var.Linkage == spirv.Internal && v.Var.Init != nil
}
