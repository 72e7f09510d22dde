package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// loop is a natural loop.
type loop struct {
	header  *spirv.Block
	latches []*spirv.Block
	parent  *loop
	members []*spirv.Block // its own blocks and the headers of its child loops, in order
	// The loop's blocks are those of loopNest.order from first up to end.
	first, end int
}

// loopNest is the loops of a function.
type loopNest struct {
	tree      *spirv.Tree
	loops     []*loop // inner before outer
	innermost []*loop // by block; nil outside any loop
	// order has each block after those that branch to it, back edges apart, and each loop in one piece.
	order    []*spirv.Block
	position []int // by block, in order
}

func findLoops(f *spirv.Function) *loopNest {
	n := &loopNest{tree: f.Dominators()}
	n.innermost, n.position = make([]*loop, len(f.Blocks)), make([]int, len(f.Blocks))
	for _, header := range slices.Backward(f.Blocks) {
		l := &loop{header: header}
		for _, p := range header.Preds {
			if n.tree.Dominates(header.Index, p.Index) {
				l.latches = append(l.latches, p)
			}
		}
		if len(l.latches) > 0 {
			n.loops = append(n.loops, l)
			n.claim(l)
		}
	}
	top := &loop{}
	for _, b := range f.Blocks {
		owner := n.innermost[b.Index]
		if owner != nil && owner.header == b {
			owner.members = append(owner.members, b)
			owner = owner.parent
		}
		if owner == nil {
			owner = top
		}
		owner.members = append(owner.members, b)
	}
	n.lay(top)
	return n
}

// claim walks back from the latches to the header, stepping over the loops found before.
func (n *loopNest) claim(l *loop) {
	n.innermost[l.header.Index] = l
	for work := slices.Clone(l.latches); len(work) > 0; work = work[1:] {
		inner := n.innermost[work[0].Index]
		if inner == nil {
			n.innermost[work[0].Index] = l
			work = append(work, work[0].Preds...)
			continue
		}
		for inner.parent != nil {
			inner = inner.parent
		}
		if inner != l {
			inner.parent = l
			work = append(work, inner.header.Preds...)
		}
	}
}

func (n *loopNest) lay(l *loop) {
	l.first = len(n.order)
	for _, b := range l.members {
		if inner := n.innermost[b.Index]; inner != nil && inner != l {
			n.lay(inner)
		} else {
			n.position[b.Index] = len(n.order)
			n.order = append(n.order, b)
		}
	}
	l.end = len(n.order)
}

// runsEachIteration reports whether a block of a loop lies on every way round it.
func (n *loopNest) runsEachIteration(l *loop, b *spirv.Block) bool {
	return !slices.ContainsFunc(l.latches, func(latch *spirv.Block) bool { return !n.tree.Dominates(b.Index, latch.Index) })
}

func (n *loopNest) contains(l *loop, b *spirv.Block) bool {
	return l.first <= n.position[b.Index] && n.position[b.Index] < l.end
}
