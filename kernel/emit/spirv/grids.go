package spirv

import "hipicd/kernel/emit"

// resolveGrids gives the kernels that synchronise their grid the device library's barrier.
func resolveGrids(u *lowering) {
	if emit.ResolveGrids(u.Unit, u.target.GridBlocks); u.target.GridBlocks > 0 {
		emit.ResolveGridBarrier(u.Unit, "__hipicd_meet_across_grid")
	}
}
