package front

import (
	"strings"

	"hipicd/kernel/spirv"
)

// GroupGridSyncName is the function with no body that thread_group::sync calls on a grid. That picks its work at run time, so
// it must not rule out the kernels that only use it on blocks and tiles. A back end without grid barriers makes it a trap.
const GroupGridSyncName = "__hipicd_group_grid_sync"

// markGridSync puts that function in the place of the grid's own.
func markGridSync(u *Unit, f *spirv.Function) {
	if f.Name != "_ZNK18cooperative_groups12thread_group4syncEv" {
		return
	}
	for v := range f.Insts() {
		if v.Op == spirv.OpFunctionCall && strings.HasSuffix(v.Func.Name, "grid_group4syncEv") {
			v.Func, v.Args = u.NewFunction(GroupGridSyncName, u.Void), nil
		}
	}
}
