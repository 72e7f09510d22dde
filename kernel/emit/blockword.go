package emit

import (
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// ProvideBlockWord gives each kernel the shared word in which the votes of its whole block add up.
func ProvideBlockWord(u *front.Unit) {
	for _, k := range u.Live() {
		if !k.Synchronizes {
			continue
		}
		word := u.NewVariable(spirv.Workgroup, u.I32, spirv.Variable{Name: ScratchPrefix + "word"})
		k.Func.Rewrite(func(_ *spirv.Builder, v *spirv.Value) *spirv.Value {
			if v.Calls("__hipicd_block_word") {
				return word
			}
			return v
		})
	}
}
