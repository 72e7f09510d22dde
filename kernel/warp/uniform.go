package warp

import (
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// NeedsBarrier reports whether a sync point makes threads wait for one another.
func NeedsBarrier(v *spirv.Value) bool { return IsSyncPoint(v) && KindOf(v) != LockMark }

// IsUniform reports whether all threads of a block reach each sync point together.
func IsUniform(f *spirv.Function, d *ssa.Divergence) bool {
	for v := range f.Insts() {
		if NeedsBarrier(v) && d.Blocks[v.Block.Index] {
			return false
		}
	}
	return true
}
