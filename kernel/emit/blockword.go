package emit

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

const blockWordName = "__hipicd_block_word"

// ProvideBlockWord makes the shared word in which the votes of a whole block add up.
func ProvideBlockWord(u *front.Unit) {
	word := u.NewVariable(spirv.Workgroup, u.I32, spirv.Variable{Name: ScratchPrefix + "word"})
	for _, f := range u.Reached() {
		if slices.ContainsFunc(f.Callees(), func(callee *spirv.Function) bool { return callee.Name == blockWordName }) {
			f.Rewrite(func(_ *spirv.Builder, v *spirv.Value) *spirv.Value {
				if v.Calls(blockWordName) {
					return word
				}
				return v
			})
		}
	}
}
