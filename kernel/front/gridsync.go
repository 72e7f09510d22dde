package front

import (
	"strings"

	"hipicd/kernel/spirv"
)

// dropGridSync keeps thread_group::sync, which picks its work at run time, from ruling out the
// kernels that only use it on blocks and tiles. On a grid it traps.
func dropGridSync(u *Unit, f *spirv.Function) {
	if f.Name != "_ZNK18cooperative_groups12thread_group4syncEv" {
		return
	}
	for v := range f.Insts() {
		if v.Op == spirv.OpFunctionCall && strings.HasSuffix(v.Func.Name, "grid_group4syncEv") {
			v.Func, v.Args = u.NewFunction("spirv.llvm_trap", u.Void), nil
		}
	}
}
