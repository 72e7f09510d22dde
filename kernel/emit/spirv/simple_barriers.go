package spirv

import (
	"cmp"
	"slices"

	"hipicd/kernel/spirv"
)

// hasSimpleBarriers reports whether a kernel's cuts lie on one path, in loops with one way out.
// That is what a compiler with Target.SimpleBarriers gets right.
func hasSimpleBarriers(f *spirv.Function) bool {
	if !slices.ContainsFunc(f.Blocks, func(b *spirv.Block) bool { return slices.ContainsFunc(b.Insts, needsBarrier) }) {
		return true
	}
	nest := findLoops(f)
	simple := findSimpleLoops(f, nest)
	for _, l := range nest.loops {
		// Such a compiler puts barriers of its own into inner loops.
		if l.parent != nil && !simple[l.parent] {
			return false
		}
	}
	var first, last *spirv.Block
	for _, block := range nest.order {
		if !slices.ContainsFunc(block.Insts, needsBarrier) {
			continue
		}
		// Stand for the cut by its block, then by the header of each loop round it.
		at := block
		for l := nest.innermost[block.Index]; l != nil; at, l = l.header, l.parent {
			if !simple[l] || !nest.runsEachIteration(l, at) {
				return false
			}
		}
		if last != nil && !nest.tree.Dominates(last.Index, at.Index) {
			return false
		}
		first, last = cmp.Or(first, at), at
	}
	return leavesOnlyAtStart(nest, first, last)
}

// leavesOnlyAtStart reports whether each way round the last cut is a bare return before the first.
func leavesOnlyAtStart(nest *loopNest, first, last *spirv.Block) bool {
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
			if leadsToLast[succ] || nest.tree.Dominates(last.Index, block.Index) {
				continue
			}
			if nest.tree.Dominates(first.Index, block.Index) || !onlyReturns(succ) {
				return false
			}
		}
	}
	return true
}

// onlyReturns reports whether a block does nothing but return, at once or through others like it.
func onlyReturns(block *spirv.Block) bool {
	for block.Insts[0].Op == spirv.OpBranch && block.Succs()[0].Index > block.Index {
		block = block.Succs()[0]
	}
	return block.Insts[0].Op == spirv.OpReturn
}

// findSimpleLoops returns the loops with one exit, which an optimiser will not split in two.
func findSimpleLoops(f *spirv.Function, nest *loopNest) map[*loop]bool {
	exits := map[*loop]int{}
	for _, block := range f.Blocks {
		for _, succ := range block.Succs() {
			for l := nest.innermost[block.Index]; l != nil && !nest.contains(l, succ); l = l.parent {
				if exits[l]++; block != l.header && branchesOnPhi(block) {
					exits[l]++
				}
			}
		}
	}
	simple := map[*loop]bool{}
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
