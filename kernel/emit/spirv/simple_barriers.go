package spirv

import (
	"cmp"
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// hasSimpleBarriers reports whether a kernel's sync points lie on one path, in loops with one way out.
// That is what a device with Compiler.SimpleBarriers gets right.
func hasSimpleBarriers(f *spirv.Function) bool {
	if !slices.ContainsFunc(f.Blocks, func(b *spirv.Block) bool { return slices.ContainsFunc(b.Insts, warp.NeedsBarrier) }) {
		return true
	}
	nest := ssa.FindLoops(f)
	simple := findSimpleLoops(f, nest)
	for _, l := range nest.Loops {
		// Such a compiler puts barriers of its own into inner loops.
		if l.Parent != nil && !simple[l.Parent] {
			return false
		}
	}
	var first, last *spirv.Block
	for _, block := range nest.Order {
		if !slices.ContainsFunc(block.Insts, warp.NeedsBarrier) {
			continue
		}
		// at is the sync point's block, then the header of each loop that encloses it.
		at := block
		for l := nest.Innermost[block.Index]; l != nil; at, l = l.Header, l.Parent {
			if !simple[l] || !nest.RunsEachIteration(l, at) {
				return false
			}
		}
		if last != nil && !nest.Tree.Dominates(last.Index, at.Index) {
			return false
		}
		first, last = cmp.Or(first, at), at
	}
	return leavesOnlyAtStart(nest, first, last)
}

// leavesOnlyAtStart reports whether each path that bypasses the last sync point is a bare return
// before the first.
func leavesOnlyAtStart(nest *ssa.LoopNest, first, last *spirv.Block) bool {
	leadsToLast := map[*spirv.Block]bool{last: true}
	for work := []*spirv.Block{last}; len(work) > 0; work = work[1:] {
		for _, pred := range work[0].Preds {
			if !leadsToLast[pred] {
				leadsToLast[pred], work = true, append(work, pred)
			}
		}
	}
	for block := range leadsToLast {
		for _, succ := range block.Succs() {
			if leadsToLast[succ] || nest.Tree.Dominates(last.Index, block.Index) {
				continue
			}
			if nest.Tree.Dominates(first.Index, block.Index) || !ssa.OnlyReturns(succ) {
				return false
			}
		}
	}
	return true
}

// findSimpleLoops returns the loops with one exit, which an optimiser will not split in two.
func findSimpleLoops(f *spirv.Function, nest *ssa.LoopNest) map[*ssa.Loop]bool {
	exits := map[*ssa.Loop]int{}
	for _, block := range f.Blocks {
		for _, succ := range block.Succs() {
			for l := nest.Innermost[block.Index]; l != nil && !nest.Contains(l, succ); l = l.Parent {
				if exits[l]++; block != l.Header && branchesOnPhi(block) {
					exits[l]++
				}
			}
		}
	}
	simple := map[*ssa.Loop]bool{}
	for l, n := range exits {
		simple[l] = n == 1
	}
	return simple
}

// branchesOnPhi reports whether the way into a block can decide the way out, as after && and ||.
func branchesOnPhi(block *spirv.Block) bool {
	decided := map[*spirv.Value]bool{}
	for _, v := range block.Insts {
		decided[v] = v.Op == spirv.OpPhi || slices.ContainsFunc(v.Args, func(arg *spirv.Value) bool { return decided[arg] })
	}
	return decided[block.Terminator()]
}
