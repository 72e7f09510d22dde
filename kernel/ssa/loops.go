package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// Loop is a natural loop.
type Loop struct {
	Header  *spirv.Block
	Latches []*spirv.Block
	Parent  *Loop
	Members []*spirv.Block // its own blocks and the headers of its child loops, in order
	// The loop's blocks are those of LoopNest.Order from First up to End.
	First, End int
}

// LoopNest is the loops of a function.
type LoopNest struct {
	Tree      *spirv.Tree
	Loops     []*Loop // inner before outer
	Innermost []*Loop // by block; nil outside any loop
	// Order has each block after those that branch to it, back edges apart, and each loop in one piece.
	Order    []*spirv.Block
	position []int // by block, in order
}

// FindLoops finds the natural loops of a function, and orders its blocks.
func FindLoops(f *spirv.Function) *LoopNest {
	n := &LoopNest{Tree: f.Dominators()}
	n.Innermost, n.position = make([]*Loop, len(f.Blocks)), make([]int, len(f.Blocks))
	for _, header := range slices.Backward(f.Blocks) {
		l := &Loop{Header: header}
		for _, p := range header.Preds {
			if n.Tree.Dominates(header.Index, p.Index) {
				l.Latches = append(l.Latches, p)
			}
		}
		if len(l.Latches) > 0 {
			n.Loops = append(n.Loops, l)
			n.collectBlocks(l)
		}
	}
	top := &Loop{}
	for _, b := range f.Blocks {
		owner := n.Innermost[b.Index]
		if owner != nil && owner.Header == b {
			owner.Members = append(owner.Members, b)
			owner = owner.Parent
		}
		if owner == nil {
			owner = top
		}
		owner.Members = append(owner.Members, b)
	}
	n.layOut(top)
	return n
}

// collectBlocks assigns a loop its blocks. It walks back from the latches to the header, stepping
// over the loops found before.
func (n *LoopNest) collectBlocks(l *Loop) {
	n.Innermost[l.Header.Index] = l
	for work := slices.Clone(l.Latches); len(work) > 0; work = work[1:] {
		inner := n.Innermost[work[0].Index]
		if inner == nil {
			n.Innermost[work[0].Index] = l
			work = append(work, work[0].Preds...)
			continue
		}
		for inner.Parent != nil {
			inner = inner.Parent
		}
		if inner != l {
			inner.Parent = l
			work = append(work, inner.Header.Preds...)
		}
	}
}

// layOut appends the blocks of a loop to the order.
func (n *LoopNest) layOut(l *Loop) {
	l.First = len(n.Order)
	for _, b := range l.Members {
		if inner := n.Innermost[b.Index]; inner != nil && inner != l {
			n.layOut(inner)
		} else {
			n.position[b.Index] = len(n.Order)
			n.Order = append(n.Order, b)
		}
	}
	l.End = len(n.Order)
}

// RunsEachIteration reports whether a block of a loop lies on every way round it.
func (n *LoopNest) RunsEachIteration(l *Loop, b *spirv.Block) bool {
	return !slices.ContainsFunc(l.Latches, func(latch *spirv.Block) bool { return !n.Tree.Dominates(b.Index, latch.Index) })
}

// Position returns a block's place in Order.
func (n *LoopNest) Position(b *spirv.Block) int { return n.position[b.Index] }

// Contains reports whether a block is in a loop, or in one nested in it.
func (n *LoopNest) Contains(l *Loop, b *spirv.Block) bool {
	return l.First <= n.position[b.Index] && n.position[b.Index] < l.End
}

// IsExiting reports whether one of a loop's blocks has a successor outside it.
func (n *LoopNest) IsExiting(l *Loop, b *spirv.Block) bool {
	return slices.ContainsFunc(b.Succs(), func(to *spirv.Block) bool { return !n.Contains(l, to) })
}
