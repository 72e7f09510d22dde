package instrument

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// choices are the branches that only decide what a thread computes, as a selection does. A condition is not used by one
// of those. It passes its taint on to what the arms give.
type choices struct {
	branches map[*spirv.Value]bool
	// deciders has the conditions that decide whether a store runs, or by which edge a phi gets its value.
	deciders map[decided][]*spirv.Value
}

// decided is a store, or a phi with the number of an edge.
type decided struct {
	*spirv.Value
	edge int
}

func findChoices(f *spirv.Function) choices {
	c, tree := choices{map[*spirv.Value]bool{}, map[decided][]*spirv.Value{}}, f.Dominators()
	for _, head := range f.Blocks {
		arms, join := armsOf(head)
		if join == nil || slices.ContainsFunc(arms, func(arm *spirv.Block) bool { return !tree.Dominates(head.Index, arm.Index) }) {
			continue
		}
		c.branches[head.Terminator()] = true
		decide := func(d decided) { c.deciders[d] = append(c.deciders[d], head.Terminator().Args[0]) }
		for _, arm := range arms {
			for _, v := range arm.Insts {
				if v.Op == spirv.OpStore {
					decide(decided{v, 0})
				}
			}
		}
		for _, phi := range join.Phis() {
			for _, edge := range differingEdges(phi, append(arms, head)) {
				decide(decided{phi, edge})
			}
		}
	}
	return c
}

// armsOf returns the blocks between a branch and the first that all its ways come to. That is nil if they have an effect, or a loop.
func armsOf(head *spirv.Block) (arms []*spirv.Block, join *spirv.Block) {
	const maxArms = 32
	var pending []*spirv.Block
	for block := head; len(head.Succs()) > 1 && len(arms) < maxArms; arms = append(arms, block) {
		if len(block.Succs()) == 0 || slices.ContainsFunc(block.Succs(), func(to *spirv.Block) bool { return to.Index <= block.Index }) {
			break
		}
		pending = append(pending, block.Succs()...)
		slices.SortFunc(pending, func(a, b *spirv.Block) int { return a.Index - b.Index })
		if pending = slices.Compact(pending); len(pending) == 1 {
			return arms, pending[0]
		}
		if block, pending = pending[0], pending[1:]; slices.ContainsFunc(block.Insts, isSeenOutside) {
			break
		}
	}
	return nil, nil
}

// isSeenOutside reports whether an instruction may have an effect beyond its thread.
func isSeenOutside(v *spirv.Value) bool {
	if v.Op != spirv.OpStore {
		return ssa.TouchesMemory(v) && v.HasEffect() && !v.Calls(AccessName) && !v.Calls(PrivateName)
	}
	root := v.Args[0]
	for ssa.DerivesPointer(root) {
		root = root.Args[0]
	}
	return !root.IsLocal()
}

// differingEdges numbers the edges that a phi has from some blocks, unless they all bring the same value.
func differingEdges(phi *spirv.Value, blocks []*spirv.Block) (edges []int) {
	for edge, from := range phi.Blocks {
		if slices.Contains(blocks, from) {
			edges = append(edges, edge)
		}
	}
	if !slices.ContainsFunc(edges, func(edge int) bool { return phi.Args[edge] != phi.Args[edges[0]] }) {
		return nil
	}
	return edges
}

// sourcesOf returns the values that a phi's edge or a store passes on.
func (c choices) sourcesOf(d decided) []*spirv.Value {
	if d.Op == spirv.OpStore {
		return append([]*spirv.Value{d.Args[1]}, c.deciders[d]...)
	}
	return append([]*spirv.Value{d.Args[d.edge]}, c.deciders[d]...)
}
