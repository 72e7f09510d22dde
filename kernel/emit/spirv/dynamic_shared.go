package spirv

import (
	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// hideDynamicShared passes the address of dynamic shared memory through a volatile variable, in a CPU's kernel that has a stack.
// Intel's compiler follows the uses of that argument, and can go round a recursion's loop until it has used up all memory.
func hideDynamicShared(u *lowering) {
	for _, k := range u.Live() {
		for i, arg := range k.Args {
			if arg.Kind != abi.ArgShared || k.StackBytes == 0 || !u.target.CPU {
				continue
			}
			f, address, volatile := k.Func, k.Func.Params[i], spirv.Access{Volatile: true}
			f.Params[i] = new(*address)
			f.Prepend(func(b *spirv.Builder) {
				home := f.AddLocal(ssa.StoredAs(f.Module, address.Type), 0)
				b.Store(home, b.Coerce(f.Params[i], home.Type.Elem), volatile)
				address.ReplaceWith(b.Coerce(b.Load(home.Type.Elem, home, volatile), address.Type))
			})
			f.Resolve()
		}
	}
}
