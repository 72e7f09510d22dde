package front

import (
	"fmt"

	"hipicd/kernel/spirv"
)

// Refuse returns what takes the place of an instruction that cannot run: a call of a rejected
// function. So a kernel still runs if the instruction turns out to be dead code.
func Refuse(b *spirv.Builder, v *spirv.Value, what string) *spirv.Value {
	refused := b.NewFunction(what, v.Type)
	refused.Reject(fmt.Sprintf("%s, in %s, is not supported", what, Demangle(b.Func.Name)))
	return b.Call(refused)
}
