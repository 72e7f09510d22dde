package front

import (
	"strings"

	"hipicd/kernel/spirv"
)

// keepSurfaceBits repairs the surface functions of ROCm 5.2's headers. They convert an integer
// to a float by its value, where the image functions, and all later headers, pass its bits.
func keepSurfaceBits(u *Unit, f *spirv.Function) {
	if !strings.HasPrefix(f.Name, "_ZL22__hipMapToNativeFloat4") && !strings.HasPrefix(f.Name, "_ZL24__hipMapFromNativeFloat4") {
		return
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch v.Op {
		case spirv.OpConvertSToF, spirv.OpConvertUToF, spirv.OpConvertFToS, spirv.OpConvertFToU:
			return b.Coerce(b.Coerce(v.Args[0], u.I32), v.Type)
		default:
			return v
		}
	})
}
