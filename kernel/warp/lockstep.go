package warp

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// MarkLockstep turns barriers into sync points, and marks where a program may count on a warp's
// running in lockstep: at volatile accesses, and at fences, which are all that HIP's headers emit to
// synchronise a tile.
func MarkLockstep(f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch v.Op {
		case spirv.OpMemoryBarrier:
			EmitSyncPoint(b, Fence, WidenScope(b, v.Args[0]))
			return nil
		case spirv.OpControlBarrier:
			if n, _ := v.Args[0].Uint(); n > spirv.ScopeWorkgroup {
				EmitSyncPoint(b, Converge)
			} else {
				EmitSyncPoint(b, Barrier)
			}
			return nil
		case spirv.OpLoad, spirv.OpStore:
			if v.Access().Volatile {
				EmitSyncPoint(b, VolatileMark, v.Args[0])
			}
		}
		return v
	})
}

// DropPrivateMarks removes the marks of volatile accesses that only one thread can see.
func DropPrivateMarks(f *spirv.Function) {
	p := ssa.TracePointers(f)
	for _, block := range f.Blocks {
		block.Insts = slices.DeleteFunc(block.Insts, func(v *spirv.Value) bool {
			return KindOf(v) == VolatileMark && p.At(v.Args[0]).Root.IsLocal()
		})
	}
}
