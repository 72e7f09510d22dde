package front

import "hipicd/kernel/spirv"

// saturateConversions makes conversions from floats to integers clamp, and turn NaN into 0.
// C leaves that open, but a GPU does it and HIP's __float2int_rn and its kin count on it.
func saturateConversions(u *Unit, f *spirv.Function) {
	if u.index[f.Name] != nil {
		return
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op != spirv.OpConvertFToS && v.Op != spirv.OpConvertFToU || len(v.Decor) > 0 || v.Type.Scalar().Bits > 64 {
			return v
		}
		// Narrower integers take the low bits of 32.
		name := "__hipicd_to_s"
		if v.Op == spirv.OpConvertFToU {
			name = "__hipicd_to_u"
		}
		if v.Type.Scalar().Bits > 32 {
			name += "64_"
		} else {
			name += "32_"
		}
		c := scalarCall{Builder: b, widen: true}
		if c.callee = u.Function(name + c.working(v.Args[0].Type).String()); !c.fits(v) {
			return v
		}
		return c.emit(v.Type, v.Args)
	})
}
