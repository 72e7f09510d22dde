package front

import (
	"strings"

	"hipicd/kernel/spirv"
)

// assumeNotPrivate keeps HIP's safeAtomicMax and safeAtomicMin on their atomic path. They ask
// whether the address is private only to save work, and a device with one address space cannot tell.
func assumeNotPrivate(u *Unit, f *spirv.Function) {
	if !strings.Contains(f.Name, "safeAtomicM") {
		return
	}
	f.Rewrite(func(_ *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Calls("spirv.llvm_amdgcn_is_private") {
			return u.Null(v.Type)
		}
		return v
	})
}
