package warp

import (
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// dropBarrierFences deals with the fences that stand next to a barrier, as those of __syncthreads do. They need no meeting of
// their own, and the barrier is a fence for its block.
func dropBarrierFences(f *spirv.Function) {
	served := map[*spirv.Value]bool{}
	for _, block := range f.Blocks {
		for _, insts := range [][]*spirv.Value{block.Insts, reversed(block.Insts)} {
			atBarrier := false
			for _, v := range insts {
				if kind := KindOf(v); kind == Fence {
					served[v] = served[v] || atBarrier
				} else if ssa.TouchesMemory(v) {
					atBarrier = kind == Barrier
				}
			}
		}
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if !served[v] {
			return v
		}
		if scope, _ := v.Args[0].Uint(); scope < spirv.ScopeWorkgroup {
			emitFence(b, v)
		}
		return nil
	})
}

// emitFence emits the memory barrier that a Fence stands for. A scope that is not constant counts as the widest.
func emitFence(b *spirv.Builder, fence *spirv.Value) {
	b.Emit(spirv.OpMemoryBarrier, b.Void, WidenScope(b, fence.Args[0]), b.Const32(spirv.SequentiallyConsistent|spirv.AllMemory))
}
