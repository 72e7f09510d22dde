package front

import (
	"slices"

	"hipicd/kernel/spirv"
)

// wrapShifts takes the count of a shift modulo the width, as AMD's devices do. A larger count is
// undefined, but programs have them, and a CPU's vector instructions would give zero.
func wrapShifts(u *Unit, f *spirv.Function) {
	if !u.InProgram[f] {
		return
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op != spirv.OpShiftLeftLogical && v.Op != spirv.OpShiftRightLogical && v.Op != spirv.OpShiftRightArithmetic {
			return v
		}
		count, bits := v.Args[1], v.Type.Scalar().Bits
		if !count.InFunction() || bits != 32 && bits != 64 {
			return v
		}
		mask := b.Const(count.Type.Scalar(), uint64(bits-1))
		if count.Type.Op == spirv.OpTypeVector {
			mask = b.Construct(count.Type, slices.Repeat([]*spirv.Value{mask}, count.Type.Len)...)
		}
		v.Args[1] = b.Emit(spirv.OpBitwiseAnd, count.Type, count, mask)
		return v
	})
}
