package spirv

import (
	"hipicd/kernel/emit"
	"hipicd/kernel/spirv"
)

// roundDivision makes quotients and square roots of floats correctly rounded on a device whose own are not.
// It leaves the quotients that the program allows to be approximate.
func roundDivision(u *lowering) {
	if !u.target.RoughDivision {
		return
	}
	for _, f := range u.Reached() {
		f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			name := ""
			switch {
			case v.Type.Scalar() != u.F32:
				return v
			case v.Op == spirv.OpFDiv && !v.MayUseReciprocal():
				name = "__hipicd_quotient"
			case v.Op == spirv.OpExtInst && v.OpenCLName() == "sqrt" && !v.IsFast():
				name = "__hipicd_root"
			default:
				return v
			}
			return emit.EachLane(b, v, func(b *spirv.Builder, _ *spirv.Value, args []*spirv.Value) *spirv.Value {
				return b.Call(u.Library(name), args...)
			})
		})
	}
}
