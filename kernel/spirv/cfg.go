package spirv

import "slices"

// Order sorts the blocks into reverse postorder and sets their Index and Preds. It drops
// the blocks that nothing reaches, and the phi operands of edges that are gone.
func (f *Function) Order() {
	if len(f.Blocks) == 0 {
		return
	}
	for i, b := range f.Blocks {
		b.Index, b.Preds = i, b.Preds[:0]
	}
	order := ReversePostorder(f.Successors(), 0)
	old := f.Blocks
	f.Blocks = make([]*Block, len(order))
	for _, b := range old {
		b.Index = -1
	}
	for i, n := range order {
		f.Blocks[i], old[n].Index = old[n], i
	}
	for _, b := range f.Blocks {
		for _, s := range b.Succs() {
			if len(s.Preds) == 0 || s.Preds[len(s.Preds)-1] != b {
				s.Preds = append(s.Preds, b)
			}
		}
	}
	expected := make([]*Value, len(f.Blocks)) // the phi that still lacks an operand from each block
	for _, b := range f.Blocks {
		for _, phi := range b.Phis() {
			for _, p := range b.Preds {
				expected[p.Index] = phi
			}
			n := 0
			for i, from := range phi.Blocks {
				if from.Index >= 0 && from.Index < len(expected) && expected[from.Index] == phi && f.Blocks[from.Index] == from {
					expected[from.Index] = nil
					phi.Args[n], phi.Blocks[n] = phi.Args[i], from
					n++
				}
			}
			phi.Args, phi.Blocks = phi.Args[:n], phi.Blocks[:n]
		}
	}
}

// Graph lists the successors of each node.
type Graph [][]int

// Successors returns the control-flow graph, by Block.Index.
func (f *Function) Successors() Graph {
	g := make(Graph, len(f.Blocks))
	for i, b := range f.Blocks {
		g[i] = make([]int, len(b.Succs()))
		for j, s := range b.Succs() {
			g[i][j] = s.Index
		}
	}
	return g
}

// Reversed returns the graph with each edge turned round.
func (g Graph) Reversed() Graph {
	r := make(Graph, len(g))
	for from, succs := range g {
		for _, to := range succs {
			r[to] = append(r[to], from)
		}
	}
	return r
}

// ReversePostorder returns the nodes that root reaches. Where the order is free, a node's
// first successor comes first.
func ReversePostorder(g Graph, root int) []int {
	type frame struct{ node, left int }
	order := make([]int, 0, len(g))
	seen := make([]bool, len(g))
	seen[root] = true
	for stack := []frame{{root, len(g[root])}}; len(stack) > 0; {
		top := &stack[len(stack)-1]
		if top.left == 0 {
			order = append(order, top.node)
			stack = stack[:len(stack)-1]
			continue
		}
		top.left--
		if next := g[top.node][top.left]; !seen[next] {
			seen[next] = true
			stack = append(stack, frame{next, len(g[next])})
		}
	}
	slices.Reverse(order)
	return order
}

// Tree is a dominator tree.
type Tree struct {
	Parent   []int // the root's is itself, and an unreachable node's -1
	Children Graph
	// A node's descendants are those whose first lies in its [first, first+size).
	first, size []int
}

// Dominators finds the dominator tree, by the iteration of Cooper, Harvey and Kennedy.
func Dominators(g Graph, root int) *Tree {
	order, preds := ReversePostorder(g, root), g.Reversed()
	rank, parent := make([]int, len(g)), slices.Repeat([]int{-1}, len(g))
	for i, n := range order {
		rank[n] = i
	}
	for _, list := range preds {
		// Deepest first, so that the search for a common ancestor climbs each path once.
		slices.SortFunc(list, func(a, b int) int { return rank[b] - rank[a] })
	}
	parent[root] = root
	for changed := true; changed; {
		changed = false
		for _, n := range order[1:] {
			common := -1
			for _, p := range preds[n] {
				if parent[p] < 0 {
					continue
				}
				for common >= 0 && common != p {
					if rank[common] > rank[p] {
						common = parent[common]
					} else {
						p = parent[p]
					}
				}
				common = p
			}
			if parent[n] != common {
				parent[n], changed = common, true
			}
		}
	}
	return newTree(parent, order)
}

func newTree(parent, order []int) *Tree {
	n := len(parent)
	t := &Tree{Parent: parent, Children: make(Graph, n), first: make([]int, n), size: make([]int, n)}
	for _, node := range slices.Backward(order) {
		if t.size[node]++; node != order[0] {
			t.size[parent[node]] += t.size[node]
		}
	}
	next := make([]int, n)
	for _, node := range order {
		if p := parent[node]; node != p {
			t.Children[p] = append(t.Children[p], node)
			t.first[node] = next[p]
			next[p] += t.size[node]
		}
		next[node] = t.first[node] + 1
	}
	return t
}

// Dominates reports whether every path from the root to b passes a.
func (t *Tree) Dominates(a, b int) bool {
	return t.first[a] <= t.first[b] && t.first[b] < t.first[a]+t.size[a]
}

// Frontiers returns, for each node, the nodes where its dominance ends.
func (t *Tree) Frontiers(g Graph) Graph {
	frontiers := make(Graph, len(g))
	for join, preds := range g.Reversed() {
		for _, n := range preds {
			for ; t.Parent[n] >= 0 && n != t.Parent[join]; n = t.Parent[n] {
				if list := frontiers[n]; len(list) > 0 && list[len(list)-1] == join {
					break
				}
				frontiers[n] = append(frontiers[n], join)
			}
		}
	}
	return frontiers
}

// Dominators orders the blocks and returns their dominator tree.
func (f *Function) Dominators() *Tree {
	f.Order()
	return Dominators(f.Successors(), 0)
}
