package warp

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// findDivergence is uniformity analysis that takes a load to give all threads one value only if no write can race with it.
// It decorates those loads as Settled.
func (a *analysis) findDivergence() *ssa.Divergence {
	nearby := a.writesBetweenBarriers()
	return ssa.FindDivergence(a.Func, ssa.Assumptions{Races: func(load *spirv.Value) bool {
		// Other blocks write global memory at any time.
		read := a.of(load.Args[0])
		if read&^a.shared == 0 && a.areApart(read, nearby[load], &a.needs) || a.isConstant(load) {
			load.Decor = append(slices.Clip(load.Decor), spirv.Decoration{Kind: spirv.Settled})
			return false
		}
		return true
	}})
}

// mayRace is for the kernels that PlaceMeetings has seen.
func mayRace(load *spirv.Value) bool { return !ssa.IsDecorated(load, spirv.Settled) }

// writesBetweenBarriers returns, for each load, what the paths through it may write between the barriers before and after it.
func (a *analysis) writesBetweenBarriers() map[*spirv.Value]objectSet {
	nearby := map[*spirv.Value]objectSet{}
	spread := func(blocks []*spirv.Block, insts func(*spirv.Block) []*spirv.Value, next func(*spirv.Block) []*spirv.Block) {
		arriving := make([]objectSet, len(blocks))
		for changed := true; changed; {
			changed = false
			for _, block := range blocks {
				written := arriving[block.Index]
				for _, v := range insts(block) {
					if written |= a.writtenBy(v); KindOf(v) == Barrier {
						written = 0
					} else if v.Op == spirv.OpLoad {
						nearby[v] |= written
					}
				}
				for _, to := range next(block) {
					changed = changed || written&^arriving[to.Index] != 0
					arriving[to.Index] |= written
				}
			}
		}
	}
	spread(a.Func.Blocks, func(b *spirv.Block) []*spirv.Value { return b.Insts }, (*spirv.Block).Succs)
	spread(reversed(a.Func.Blocks), func(b *spirv.Block) []*spirv.Value { return reversed(b.Insts) }, func(b *spirv.Block) []*spirv.Block { return b.Preds })
	return nearby
}

func reversed[T *spirv.Block | *spirv.Value](list []T) []T {
	list = slices.Clone(list)
	slices.Reverse(list)
	return list
}
