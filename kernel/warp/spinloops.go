package warp

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// findWaits returns the loops in which a thread may wait for another: those whose end can depend on what they poll. A device may
// run the threads of a block one after another, so such a loop must let the others run. A barrier in each iteration does that already.
func (a *analysis) findWaits() map[*ssa.Loop]bool {
	waits := map[*ssa.Loop]bool{}
	if len(a.nest.Loops) == 0 {
		return waits
	}
	polls := a.findPolls()
	for _, l := range a.nest.Loops {
		blocks := a.nest.Order[l.First:l.End]
		hasPoll := slices.ContainsFunc(blocks, func(b *spirv.Block) bool {
			return slices.ContainsFunc(b.Insts, func(v *spirv.Value) bool { return polls[v] })
		})
		yields := func(b *spirv.Block) bool { return Has([]*spirv.Block{b}, Barrier) && a.nest.RunsEachIteration(l, b) }
		// What was polled may reach the exit through memory, or through another lane.
		relays := func(v *spirv.Value) bool {
			if v.Op == spirv.OpLoad {
				if a.of(v.Args[0]) == 0 {
					root := a.pointers.At(v.Args[0]).Root
					return root.IsLocal() || root.Block != nil
				}
				return polls[v] || !a.isConstant(v) || Has(blocks, Fence, Converge)
			}
			return polls[v] || v.HasEffect() && slices.ContainsFunc(v.Args, func(arg *spirv.Value) bool { return arg.Type.IsPointer() })
		}
		if hasPoll && !slices.ContainsFunc(blocks, yields) && a.endDependsOn(l, relays) && !a.onlyRetries(l) {
			waits[l] = true
			reloadPolls(blocks, polls)
		}
	}
	return waits
}

// reloadPolls makes volatile the plain loads that may have been atomic in the source.
func reloadPolls(blocks []*spirv.Block, polls map[*spirv.Value]bool) {
	for _, b := range blocks {
		for _, v := range b.Insts {
			if polls[v] && v.Op == spirv.OpLoad {
				v.SetAccess(spirv.Access{Align: v.Access().Align, Volatile: true})
			}
		}
	}
}

// findPolls returns the instructions that may see, or make a later load see, what another thread writes with no barrier between them.
func (a *analysis) findPolls() map[*spirv.Value]bool {
	polls, used := map[*spirv.Value]bool{}, usedValues(a.Func)
	for v := range a.Func.Insts() {
		isVolatileRead := slices.ContainsFunc(a.accesses[v], func(x access) bool { return x.volatile && !x.writes })
		if kind := KindOf(v); kind == Fence || kind == Converge || isVolatileRead || used[v] && a.accesses[v] != nil {
			polls[v] = true
		}
	}
	if a.LostAtomics {
		for _, v := range ssa.FindExitLoads(a.Func, func(v *spirv.Value) bool { return KindOf(v) == Barrier }).Loads {
			if a.accesses[v] != nil && (ssa.IsDecorated(v, spirv.MaybeAtomic) || !a.isConstant(v)) {
				polls[v] = true
			}
		}
	}
	return polls
}

// endDependsOn reports whether an instruction of a loop that matches can decide, through data or through branches, when the loop ends.
func (a *analysis) endDependsOn(l *ssa.Loop, matches func(*spirv.Value) bool) bool {
	var work []*spirv.Value
	addBranches := func(from, to int) {
		for _, b := range a.nest.Order[from:to] {
			work = append(work, b.Terminator())
		}
	}
	for _, b := range a.nest.Order[l.First:l.End] {
		if a.nest.IsExiting(l, b) {
			certain := b
			for !a.nest.RunsEachIteration(l, certain) {
				certain = a.Func.Blocks[a.nest.Tree.Parent[certain.Index]]
			}
			addBranches(a.nest.Position(certain), a.nest.Position(b)+1)
		}
	}
	if len(work) == 0 {
		return true
	}
	for seen := map[*spirv.Value]bool{}; len(work) > 0; work = work[1:] {
		v := work[0]
		if seen[v] || v.Block == nil || !a.nest.Contains(l, v.Block) {
			continue
		}
		if matches(v) {
			return true
		}
		seen[v], work = true, append(work, v.Args...)
		switch inner := a.nest.Innermost[v.Block.Index]; {
		case v.Op != spirv.OpPhi || v.Block == l.Header && len(l.Latches) == 1:
		case v.Block == inner.Header:
			addBranches(inner.First, inner.End)
		default:
			addBranches(a.nest.Position(a.Func.Blocks[a.nest.Tree.Parent[v.Block.Index]]), a.nest.Position(v.Block))
		}
	}
	return false
}
