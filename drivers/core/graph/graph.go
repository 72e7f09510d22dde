// Package graph builds graphs, by hand or by capturing streams, and plans and launches them.
package graph

import (
	"cmp"
	"slices"
	"sync"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/stream"
	"hipicd/handles"
)

// API holds this package's HIP functions, which package core dispatches to.
type API = call

// call is one HIP call on the device that the router picked.
type call struct {
	*stream.Context
	caller.Caller
}

// graphs has "the lock of graphs", which guards the structure of all graphs, what they hold, and the captures.
// Nothing is compiled, allocated or submitted under it, and a launch takes it only for memory nodes.
var graphs struct {
	mu          sync.Mutex
	deferred    []func() // what the edit in progress leaves to be done without the lock
	lastCloneID uint64
}

// editGraphs runs edit under the lock.
func editGraphs(edit func() error) error {
	graphs.mu.Lock()
	defer func() {
		deferred := graphs.deferred
		graphs.deferred = nil
		graphs.mu.Unlock()
		for _, do := range deferred {
			do()
		}
	}()
	return edit()
}

// operation is what a node does.
type operation struct {
	kind    hip.GraphNodeType
	device  *stream.Context // where it must run; nil if any will do
	command stream.Command  // nil for an empty node and a child graph
	child   *graph
}

// isWork reports whether it is a kernel, a copy or a fill.
func (op operation) isWork() bool {
	return op.kind == hip.GraphNodeTypeKernel || op.kind == hip.GraphNodeTypeMemcpy || op.kind == hip.GraphNodeTypeMemset
}

type node struct {
	operation
	handle        hip.GraphNode
	graph         *graph
	index         int     // in the graph's nodes
	cloneID       uint64  // shared with its clones
	before, after []*node // may hold destroyed ones, until the graph is swept

	disabled   bool
	attributes kernelAttributes
	arguments  *pinnedArguments
}

type graph struct {
	handle     hip.Graph       // 0 for an exec's own copy, whose nodes have no handles either
	home       *stream.Context // the device that it was made on; its nodes may be on others
	nodes      []*node         // in the order of their cloneID
	destroyed  int             // how many of them are, and have not been swept out
	references references

	cloned, embedded bool
	captures         int // how many are adding to it
	hasMemoryNodes   bool
	execs            int // how many made from it are alive

	ancestries  []cachedAncestry
	freedBlocks []*graphBlock // its own, whose latest allocation node has a free node
	checkedAt   uint64        // pointers.Removals when its nodes' memory was last all there; 0 after a change
}

var (
	graphHandles = handles.Type[hip.Graph, graph]{Kind: handles.Graph, Invalid: hip.ErrorInvalidValue}
	nodeHandles  = handles.Type[hip.GraphNode, node]{Kind: handles.GraphNode, Invalid: hip.ErrorInvalidValue}
)

// newGraph makes a graph that the program can name, if it is visible.
func newGraph(home *stream.Context, visible bool) (g *graph, err error) {
	g = &graph{home: home, references: references{}}
	if visible {
		g.handle, err = graphHandles.New(home.Table, home.Ordinal, g)
	}
	return g, err
}

// withGraph and withNode run use under the lock.
func withGraph(handle hip.Graph, use func(*graph) error) error {
	return editGraphs(func() error {
		g, err := graphHandles.Find(handle)
		if err != nil {
			return err
		}
		return use(g)
	})
}

func withNode(handle hip.GraphNode, use func(*node) error) error {
	return editGraphs(func() error {
		n, err := nodeHandles.Find(handle)
		if err != nil {
			return err
		}
		return use(n)
	})
}

// find returns the graph's nodes that an array of the program's names.
func (g *graph) find(first *hip.GraphNode, count uint64) ([]*node, error) {
	if first == nil && count > 0 {
		return nil, hip.ErrorInvalidValue
	}
	var found []*node
	for i := range count { // count may be wrong, so reading stops at the first bad handle
		n, err := nodeHandles.Find(*(*hip.GraphNode)(unsafe.Add(unsafe.Pointer(first), i*uint64(unsafe.Sizeof(*first)))))
		if err != nil || n.graph != g {
			return nil, hip.ErrorInvalidValue
		}
		found = append(found, n)
	}
	return found, nil
}

// add makes a node that follows others. It takes a copy of a child graph.
func (g *graph) add(op operation, before []*node, copies map[*node]*node) (n *node, err error) {
	if op.child != nil {
		if op.child, err = op.child.embed(g.handle != 0, copies); err != nil {
			return nil, err
		}
	}
	graphs.lastCloneID++
	n = &node{operation: op, graph: g, index: len(g.nodes), cloneID: graphs.lastCloneID}
	if g.handle != 0 {
		if n.handle, err = nodeHandles.New(g.home.Table, g.home.Ordinal, n); err != nil {
			n.destroy()
			return nil, err
		}
	}
	g.nodes = append(g.nodes, n)
	for _, from := range before {
		link(from, n)
	}
	if memory, isMemory := op.command.(memoryCommand); isMemory {
		g.hasMemoryNodes = true
		g.references.add(memory.block, 1)
	}
	return n, nil
}

func link(from, to *node) {
	from.after, to.before = append(from.after, to), append(to.before, from)
}

func unlink(from, to *node) {
	from.after, to.before = without(from.after, to), without(to.before, from)
}

func without(nodes []*node, n *node) []*node {
	i := slices.Index(nodes, n)
	return slices.Delete(nodes, i, i+1)
}

// linked searches the shorter list, since one node may have thousands of edges.
func linked(from, to *node) bool {
	if len(from.after) < len(to.before) {
		return slices.Contains(from.after, to)
	}
	return slices.Contains(to.before, from)
}

// cloneOf finds a node's clone, or returns nil.
func (g *graph) cloneOf(n *node) *node {
	i, found := slices.BinarySearchFunc(g.nodes, n, func(a, b *node) int { return cmp.Compare(a.cloneID, b.cloneID) })
	if !found || g.nodes[i].isDestroyed() {
		return nil
	}
	return g.nodes[i]
}

func (n *node) isDestroyed() bool { return n.graph == nil }

// alive leaves out the nodes that the program has destroyed.
func alive(nodes []*node) []*node { return slices.DeleteFunc(slices.Clone(nodes), (*node).isDestroyed) }

// swept returns the nodes, after taking the destroyed ones out of all lists. Doing so for each one would take quadratic time.
func (g *graph) swept() []*node {
	if g.destroyed > 0 {
		g.nodes, g.destroyed = slices.DeleteFunc(g.nodes, (*node).isDestroyed), 0
		for i, n := range g.nodes {
			n.index = i
			n.before, n.after = slices.DeleteFunc(n.before, (*node).isDestroyed), slices.DeleteFunc(n.after, (*node).isDestroyed)
		}
	}
	return g.nodes
}

// walk visits the nodes at every depth, until one gives an error.
func (g *graph) walk(visit func(*node) error) error {
	for _, n := range g.swept() {
		err := visit(n)
		if err == nil && n.child != nil {
			err = n.child.walk(visit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// clone notes in copies, unless that is nil, the copy of each node at every depth.
func (g *graph) clone(visible bool, copies map[*node]*node) (*graph, error) {
	clone, err := newGraph(g.home, visible)
	if err != nil {
		return nil, err
	}
	clone.cloned, clone.nodes = true, make([]*node, 0, len(g.nodes))
	clone.references.addAll(g.references)
	for _, n := range g.swept() {
		made, err := clone.add(n.operation, nil, copies)
		if err != nil {
			clone.destroy()
			return nil, err
		}
		made.cloneID, made.attributes, made.disabled = n.cloneID, n.attributes, n.disabled
		if copies != nil {
			copies[n] = made
		}
	}
	cloned := func(nodes []*node) []*node {
		all := make([]*node, len(nodes))
		for i, n := range nodes {
			all[i] = clone.nodes[n.index]
		}
		return all
	}
	for i, n := range g.nodes {
		clone.nodes[i].before, clone.nodes[i].after = cloned(n.before), cloned(n.after)
	}
	return clone, nil
}

// embed clones a graph for a child node.
func (g *graph) embed(visible bool, copies map[*node]*node) (*graph, error) {
	if g.hasMemoryNodes {
		return nil, hip.ErrorNotSupported.Because("a graph with allocation or free nodes cannot be a child")
	}
	child, err := g.clone(visible, copies)
	if err == nil {
		child.embedded = true
	}
	return child, err
}

func (g *graph) destroy() {
	for _, n := range g.swept() {
		n.destroy()
	}
	g.references.releaseAll()
	for _, end := range captures.streams { // a child graph goes with its node, even during a capture
		end.invalid = end.invalid || end.graph == g
	}
	if g.handle != 0 {
		_, _ = graphHandles.Free(g.handle) // it is alive, since this holds the lock
	}
}

func (n *node) destroy() {
	if n.child != nil {
		n.child.destroy()
	}
	if n.handle != 0 {
		_, _ = nodeHandles.Free(n.handle)
	}
	n.graph = nil
}

func (g *graph) roots() []*node {
	return slices.DeleteFunc(slices.Clone(g.swept()), func(n *node) bool { return len(n.before) > 0 })
}

// sorted puts each node after its dependencies, breadth first. With a cycle, it gives the order of their creation.
func (g *graph) sorted() (order []*node, acyclic bool) {
	order = g.roots()
	arrived := make([]int, len(g.nodes))
	for i := 0; i < len(order); i++ {
		for _, next := range order[i].after {
			if arrived[next.index]++; arrived[next.index] == len(next.before) {
				order = append(order, next)
			}
		}
	}
	if len(order) < len(g.nodes) {
		return g.nodes, false
	}
	return order, true
}

// ancestry returns these nodes and all that they depend on.
func ancestry(nodes []*node) map[*node]bool { return extendAncestry(map[*node]bool{}, nodes) }

func extendAncestry(found map[*node]bool, nodes []*node) map[*node]bool {
	for pending := slices.Clone(nodes); len(pending) > 0; {
		n := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; !found[n] && !n.isDestroyed() {
			found[n] = true
			pending = append(pending, n.before...)
		}
	}
	return found
}
