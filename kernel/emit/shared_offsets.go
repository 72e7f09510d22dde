package emit

import (
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// IsShared reports whether a value is a shared variable.
func IsShared(v *spirv.Value) bool { return v.IsGlobal() && v.Type.Class == spirv.Workgroup }

// IsDynamicShared reports whether a shared variable stands for the launch's dynamic shared memory.
func IsDynamicShared(u *front.Unit, v *spirv.Value) bool {
	return v == u.DynamicShared || v.Var.Linkage == spirv.Import
}

// WrapSharedOffsets computes offsets into shared memory in 32 bits. On AMD's GPUs they wrap there, and programs count on it.
// Shared memory is small, so the offsets of the lanes that use them lie close together, and NoSignedWrap says so.
func WrapSharedOffsets(f *spirv.Function) {
	f.Order()
	p := ssa.TracePointers(f)
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op.IsAccessChain() && v.Args[1].InFunction() && v.Args[1].Type == b.I64 && IsShared(p.At(v).Root) {
			v.Args[1] = b.Emit(spirv.OpSConvert, b.I64, lowWord(b, v.Args[1], maxLowWordDepth))
			v.Args[1].Decor = []spirv.Decoration{{Kind: spirv.NoSignedWrap}}
		}
		return v
	})
	ssa.DCE(f)
}

const maxLowWordDepth = 6

// lowWord returns the low half of a 64-bit integer, from before any extension if it can.
func lowWord(b *spirv.Builder, v *spirv.Value, depth int) *spirv.Value {
	if n, known := v.Uint(); known {
		return b.Const(b.I32, n)
	}
	switch {
	case (v.Op == spirv.OpUConvert || v.Op == spirv.OpSConvert) && v.Args[0].Type == b.I32:
		return v.Args[0]
	case (v.Op == spirv.OpIAdd || v.Op == spirv.OpISub || v.Op == spirv.OpIMul) && depth > 0:
		return b.Emit(v.Op, b.I32, lowWord(b, v.Args[0], depth-1), lowWord(b, v.Args[1], depth-1))
	default:
		return b.Emit(spirv.OpUConvert, b.I32, v)
	}
}
