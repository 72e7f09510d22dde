package emit

import (
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// The numbers in OpenCL.std of the accesses that chipStar's library makes.
const (
	vloadn      = 171
	vstoren     = 172
	vloadHalf   = 173
	vstoreHalf  = 175
	vstoreHalfR = 176
)

// narrowers names the device library's conversion to half for each operand of FPRoundingMode.
var narrowers = [...]string{"__hipicd_narrow_f16", "__ocml_cvtrtz_f16_f32", "__ocml_cvtrtp_f16_f32", "__ocml_cvtrtn_f16_f32"}

// LowerVectorAccesses turns OpenCL's vload and vstore into plain accesses.
func LowerVectorAccesses(u *front.Unit) {
	changed := map[*spirv.Function]bool{}
	for _, f := range u.Reached() {
		f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			if v.Op != spirv.OpExtInst {
				return v
			}
			lowered := lowerVectorAccess(u, b, v)
			if lowered != v {
				changed[f] = true
			}
			return lowered
		})
	}
	u.Resimplify(changed)
}

func lowerVectorAccess(u *front.Unit, b *spirv.Builder, v *spirv.Value) *spirv.Value {
	unaligned, last := spirv.Access{Align: 1}, len(v.Args)-1
	address := func(bytes int) *spirv.Value {
		return b.Advance(v.Args[last], b.Emit(spirv.OpIMul, b.I64, b.Coerce(v.Args[last-1], b.I64), b.Const64(bytes)))
	}
	switch number := v.Lits[0]; {
	case number == vloadn:
		return b.Load(v.Type, address(v.Type.Len*v.Type.Elem.Size), unaligned)
	case number == vstoren:
		b.Store(address(v.Args[0].Type.Len*v.Args[0].Type.Elem.Size), v.Args[0], unaligned)
	case number == vloadHalf:
		return b.Call(u.Function("__hipicd_widen_f16"), b.Load(b.I16, address(b.I16.Size), unaligned))
	case (number == vstoreHalf || number == vstoreHalfR) && v.Args[0].Type == b.F32:
		narrow := narrowers[0]
		if number == vstoreHalfR {
			narrow = narrowers[v.Lits[1]]
		}
		b.Store(address(b.I16.Size), b.Call(u.Function(narrow), v.Args[0]), unaligned)
	default:
		return v
	}
	return nil
}
