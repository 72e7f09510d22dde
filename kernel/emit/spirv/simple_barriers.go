package spirv

import (
	"cmp"
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// simplifyBarriers reports whether a linearised kernel's sync points lie on one path, in loops with one way out. That is what a
// device with Compiler.SimpleBarriers gets right, once they are padded.
func simplifyBarriers(f *spirv.Function) bool {
	if !warp.HasSyncPoints(f) {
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
		if !hasSyncPoint(block) {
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
	deciding, ok := findEarlyReturns(nest, first, last)
	if !ok {
		return false
	}
	for _, l := range nest.Loops {
		blocks := nest.Order[l.First:l.End]
		if !slices.ContainsFunc(blocks, hasSyncPoint) {
			continue
		}
		for _, block := range blocks {
			leaves := slices.IndexFunc(block.Succs(), func(to *spirv.Block) bool { return !nest.Contains(l, to) })
			if leaves < 0 {
				continue
			}
			if len(block.Succs()) != 2 || nest.Innermost[block.Index] != l || !nest.RunsEachIteration(l, block) {
				return false
			}
			deciding = append(deciding, edge{block, 1 - leaves})
		}
	}
	if len(deciding) > 0 {
		pad(f, deciding)
	}
	return true
}

func hasSyncPoint(b *spirv.Block) bool { return slices.ContainsFunc(b.Insts, warp.IsSyncPoint) }

// edge is one of the ways out of a block.
type edge struct {
	from *spirv.Block
	way  int
}

// pad puts a volatile store after each sync point, and on the edges that decide whether one is reached. PoCL adds a barrier on
// such an edge, which it looks for backwards from a later barrier. It stops too soon at a block that holds only a barrier and a
// branch, and then adds the barrier on one side of a branch on which threads differ.
func pad(f *spirv.Function, deciding []edge) {
	padding := f.AddLocal(f.Module.I8, 0)
	store := func(b *spirv.Builder) { b.Store(padding, b.Null(b.I8), spirv.Access{Volatile: true}) }
	for _, e := range deciding {
		b := f.At(f.AddBlock())
		store(b)
		b.Branch(e.from.Succs()[e.way])
		b.Block.InheritEdges(e.from)
		e.from.Succs()[e.way] = b.Block
	}
	for _, block := range f.Blocks {
		old, b := block.Insts, f.At(block)
		block.Insts = nil
		for _, v := range old {
			if warp.IsSyncPoint(b.Append(v)) {
				store(b)
			}
		}
	}
}

// findEarlyReturns reports whether each path that bypasses the last sync point is a bare return, on the one path to the first.
// It returns the ways on from there.
func findEarlyReturns(nest *ssa.LoopNest, first, last *spirv.Block) (onward []edge, ok bool) {
	leadsToLast := map[*spirv.Block]bool{last: true}
	for work := []*spirv.Block{last}; len(work) > 0; work = work[1:] {
		for _, pred := range work[0].Preds {
			if !leadsToLast[pred] {
				leadsToLast[pred], work = true, append(work, pred)
			}
		}
	}
	dominates := func(a, b *spirv.Block) bool { return nest.Tree.Dominates(a.Index, b.Index) }
	for _, block := range nest.Order {
		for way, succ := range block.Succs() {
			if !leadsToLast[block] || leadsToLast[succ] || dominates(last, block) {
				continue
			}
			if dominates(first, block) || !dominates(block, first) || nest.Innermost[block.Index] != nil || len(block.Succs()) != 2 || !ssa.OnlyReturns(succ) {
				return nil, false
			}
			onward = append(onward, edge{block, 1 - way})
		}
	}
	return onward, true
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
