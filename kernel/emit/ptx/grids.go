package ptx

import (
	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// NVIDIA's driver gives each cooperative launch a workspace, and puts its address in two registers that are otherwise zero.
// Every binary that uses CUDA's cooperative groups counts on that, and on the place of the barrier's word.
const gridWordOffset = 4

// resolveGrids lets the grid of a cooperative launch synchronise, however large it is. Any other traps instead.
func resolveGrids(u *front.Unit) {
	workspace := func(b *spirv.Builder) *spirv.Value {
		high, low := callIntrinsic(b, b.I32, "read.ptx.sreg.envreg1"), callIntrinsic(b, b.I32, "read.ptx.sreg.envreg2")
		return b.Emit(spirv.OpBitwiseOr, b.I64, b.Emit(spirv.OpShiftLeftLogical, b.I64, b.Coerce(high, b.I64), b.Const64(32)), b.Coerce(low, b.I64))
	}
	emit.ResolveGridsAtLaunch(u, func(b *spirv.Builder) *spirv.Value {
		return b.Emit(spirv.OpSelect, b.I32, b.Coerce(workspace(b), b.Bool), b.Const32(-1), b.Const32(0))
	})
	emit.ResolveGridBarrier(u, "__hipicd_meet_at_grid_word")
	emit.ReplaceCalls(u, "__hipicd_grid_word", func(b *spirv.Builder) *spirv.Value {
		return b.Emit(spirv.OpIAdd, b.I64, workspace(b), b.Const64(gridWordOffset))
	})
}
