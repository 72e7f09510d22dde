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

func findChoices(f *spirv.Function, own privacy) choices {
	c, nest := choices{map[*spirv.Value]bool{}, map[decided][]*spirv.Value{}}, ssa.FindLoops(f)
	tree := nest.Tree
	for i, head := range nest.Order {
		arms, join := armsOf(nest.Order[i:], own)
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

// armsOf takes the blocks from a branch on. It returns those before the first that all its ways come to, and that one.
// It finds none if they have an effect beyond their thread, or lead back to the branch.
func armsOf(blocks []*spirv.Block, own privacy) (arms []*spirv.Block, join *spirv.Block) {
	const reach = 64
	pending := map[*spirv.Block]bool{blocks[0]: len(blocks[0].Succs()) > 1}
	for i, block := range blocks[:min(len(blocks), reach)] {
		switch {
		case !pending[block]:
			continue
		case i > 0 && len(pending) == 1:
			return arms, block
		case i > 0 && slices.ContainsFunc(block.Insts, own.isSeenOutside), len(block.Succs()) == 0:
			return nil, nil
		case i > 0:
			arms = append(arms, block)
		}
		delete(pending, block)
		for _, to := range block.Succs() {
			if !slices.Contains(arms, to) {
				pending[to] = true // for good, if it lies before
			}
		}
	}
	return nil, nil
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
