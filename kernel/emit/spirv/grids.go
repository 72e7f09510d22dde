package spirv

import (
	"slices"

	"hipicd/kernel/emit"
	"hipicd/kernel/spirv"
)

// resolveGrids gives the kernels that synchronise their grid the device library's barrier, and marks them.
func resolveGrids(u *lowering) {
	if emit.ResolveGrids(u.Unit, u.target.GridBlocks); u.target.GridBlocks == 0 {
		return
	}
	for _, k := range u.Live() {
		k.Waits = slices.ContainsFunc(spirv.Reachable(k.Func), func(f *spirv.Function) bool { return f.Name == emit.GridBarrierName })
		k.Synchronizes = k.Synchronizes || k.Waits
	}
	emit.ResolveGridBarrier(u.Unit)
}
