package cpu

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// A warp visits a function's blocks in one order, in which each loop is in one piece, and always runs the earliest block
// that any lane is waiting at. So lanes that part meet again as soon as they can. The schedule works out, for each block,
// at which later ones lanes may be waiting. Where they are at none, a branch that all lanes agree on stays a plain branch.
// This is Moll and Hack's partial control-flow linearisation, extended to loops that lanes leave at different times.

// node is a place in that order: a block, the end of a loop's iteration, or the function's end.
type node struct {
	block *spirv.Block
	loop  *ssa.Loop // that it repeats

	waiting []int // the later nodes at which lanes may wait while it runs, in order
	// merges says that lanes may come to it by several edges, or at several times.
	merges bool
	// sameMask is an earlier node that always runs with the same lanes, or -1.
	sameMask int
}

type schedule struct {
	*ssa.LoopNest
	nodes     []node
	ofBlock   []int              // by Block.Index
	repeat    map[*ssa.Loop]int  // the node at the end of each loop
	uneven    map[*ssa.Loop]bool // lanes may leave the loop in different iterations
	unsettled bool
}

func newSchedule(f *spirv.Function) *schedule {
	s := &schedule{LoopNest: ssa.FindLoops(f), repeat: map[*ssa.Loop]int{}, uneven: map[*ssa.Loop]bool{}}
	s.ofBlock = make([]int, len(f.Blocks))
	for i, b := range s.Order {
		s.ofBlock[b.Index] = len(s.nodes)
		s.nodes = append(s.nodes, node{block: b, sameMask: -1})
		for l := s.Innermost[b.Index]; l != nil && l.End == i+1; l = l.Parent {
			s.repeat[l] = len(s.nodes)
			s.nodes = append(s.nodes, node{loop: l, sameMask: -1})
		}
	}
	s.nodes = append(s.nodes, node{sameMask: -1})
	s.findSameMasks()
	return s
}

func (s *schedule) end() int { return len(s.nodes) - 1 }

// target returns the node at which lanes wait when they take an edge.
func (s *schedule) target(from, to *spirv.Block) int {
	if l := s.Innermost[to.Index]; l != nil && l.Header == to && s.Contains(l, from) {
		return s.repeat[l]
	}
	return s.ofBlock[to.Index]
}

// targets returns the nodes that follow a block, each once and in order.
func (s *schedule) targets(b *spirv.Block) []int {
	if len(b.Succs()) == 0 {
		return []int{s.end()}
	}
	var targets []int
	for _, to := range b.Succs() {
		targets = append(targets, s.target(b, to))
	}
	return union(targets, nil)
}

func union(a, b []int) []int {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// settle finds where lanes may wait, given the branches on which they may disagree. It reports whether that has added a
// node that merges or a loop that is uneven.
func (s *schedule) settle(diverges func(*spirv.Block) bool) (changed bool) {
	for s.unsettled = true; s.unsettled; {
		s.unsettled = false
		for i, n := range s.nodes {
			s.goOn(n.waiting) // if no lane was waiting at this one
			switch {
			case n.loop != nil:
				s.goOn(union(n.waiting, []int{s.ofBlock[n.loop.Header.Index]}))
			case n.block != nil && diverges(n.block):
				changed = s.leave(i, s.targets(n.block)) || changed
			case n.block != nil:
				for _, target := range s.targets(n.block) {
					changed = s.leave(i, []int{target}) || changed
				}
			}
		}
	}
	return changed
}

// goOn records that the warp runs the first of some nodes next.
func (s *schedule) goOn(pending []int) {
	if len(pending) < 2 {
		return
	}
	next := &s.nodes[pending[0]]
	if all := union(next.waiting, pending[1:]); len(all) > len(next.waiting) {
		next.waiting, s.unsettled = all, true
	}
}

// leave records that the lanes at a block go to some targets together.
func (s *schedule) leave(from int, targets []int) (changed bool) {
	n := s.nodes[from]
	pending := union(n.waiting, targets)
	s.goOn(pending)
	for _, target := range targets {
		if slices.Contains(n.waiting, target) && !s.nodes[target].merges {
			s.nodes[target].merges, changed = true, true
		}
		for l := s.Innermost[n.block.Index]; l != nil && target > s.repeat[l]; l = l.Parent {
			if pending[0] <= s.repeat[l] && !s.uneven[l] {
				s.uneven[l], changed = true, true
			}
		}
	}
	return changed
}

// mergesInto reports whether lanes may bring different operands to a block's phis at once.
func (s *schedule) mergesInto(b *spirv.Block) bool {
	l := s.Innermost[b.Index]
	return s.nodes[s.ofBlock[b.Index]].merges || l != nil && l.Header == b && s.nodes[s.repeat[l]].merges
}

// leavesUneven reports whether a value may come to a block from a different iteration for each lane.
func (s *schedule) leavesUneven(v *spirv.Value, use *spirv.Block) bool {
	if v.Block == nil {
		return false
	}
	for l := s.Innermost[v.Block.Index]; l != nil && !s.Contains(l, use); l = l.Parent {
		if s.uneven[l] {
			return true
		}
	}
	return false
}

// findSameMasks pairs each block with a dominator in its loop whose lanes all reach it in the same iteration.
func (s *schedule) findSameMasks() {
	acyclic := make(spirv.Graph, len(s.nodes))
	for i, n := range s.nodes {
		if n.block == nil {
			continue
		}
		acyclic[i] = s.targets(n.block)
		for _, target := range acyclic[i] {
			for l := s.Innermost[n.block.Index]; l != nil && target > s.repeat[l]; l = l.Parent {
				acyclic[s.repeat[l]] = append(acyclic[s.repeat[l]], target)
			}
		}
	}
	for i := range acyclic[:s.end()] {
		if len(acyclic[i]) == 0 {
			acyclic[i] = []int{s.end()}
		}
	}
	after := spirv.Dominators(acyclic.Reversed(), s.end())
	for _, b := range s.Order[1:] {
		l, at := s.Innermost[b.Index], s.ofBlock[b.Index]
		if l != nil && l.Header == b {
			continue
		}
		d := s.Tree.Parent[b.Index]
		for s.Innermost[d] != l && d != 0 {
			d = s.Tree.Parent[d]
		}
		if s.Innermost[d] == l && after.Dominates(at, s.ofBlock[d]) {
			s.nodes[at].sameMask = s.ofBlock[d]
		}
	}
}
