package front

import (
	"regexp"

	"hipicd/kernel/spirv"
)

// wrappingAtomic matches the imports that newer compilers make of atomicInc and atomicDec, for which SPIR-V
// has no instruction. Their arguments start with the pointer, the scope, the semantics and the limit.
var wrappingAtomic = regexp.MustCompile(`^__translate_spirv_atomic_u(inc|dec)_wrap_p\d+_i32$`)

// lowerWrappingAtomics makes them calls of the device library, whose atomics have the strongest order and scope.
func lowerWrappingAtomics(u *Unit, f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op != spirv.OpFunctionCall || len(v.Args) < 4 || v.Type != b.I32 {
			return v
		}
		if match := wrappingAtomic.FindStringSubmatch(v.Func.Name); match != nil {
			return b.Call(u.Function("__hipicd_atomic_"+match[1]), v.Args[0], v.Args[3])
		}
		return v
	})
}
