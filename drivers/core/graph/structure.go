package graph

import (
	"cmp"
	"math"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
)

func (c call) HipGraphCreate(handle *hip.Graph, flags uint32) error {
	if handle == nil || flags != 0 {
		return hip.ErrorInvalidValue
	}
	g, err := newGraph(c.Context, true)
	*handle = g.handle
	return err
}

func (c call) HipGraphDestroy(handle hip.Graph) error {
	return withGraph(handle, func(g *graph) error {
		switch {
		case g.embedded:
			return hip.ErrorInvalidValue.Because("the graph belongs to a child node")
		case g.captures > 0:
			return hip.ErrorIllegalState.Because("a stream is capturing into the graph")
		}
		g.destroy()
		return nil
	})
}

// checkFixed refuses to take a graph apart or to copy it, if the lives of allocations depend on its shape.
func (g *graph) checkFixed() error {
	if g.hasMemoryNodes {
		return hip.ErrorNotSupported.Because("the graph has allocation or free nodes")
	}
	return nil
}

func (c call) HipGraphClone(result *hip.Graph, handle hip.Graph) error {
	if result == nil {
		return hip.ErrorInvalidValue
	}
	return withGraph(handle, func(g *graph) error {
		if err := g.checkFixed(); err != nil {
			return err
		}
		clone, err := g.clone(true, nil)
		if err != nil {
			return err
		}
		return reply.Store(result, clone.handle)
	})
}

func (c call) HipGraphNodeFindInClone(result *hip.GraphNode, original hip.GraphNode, clone hip.Graph) error {
	return withNode(original, func(n *node) error {
		g, err := graphHandles.Find(clone)
		if err != nil || !g.cloned {
			return hip.ErrorInvalidValue
		}
		found := g.cloneOf(n)
		if found == nil {
			return hip.ErrorInvalidValue
		}
		return reply.Store(result, found.handle)
	})
}

func (c call) HipGraphDestroyNode(handle hip.GraphNode) error {
	return withNode(handle, func(n *node) error {
		g := n.graph
		if err := g.checkFixed(); err != nil {
			return err
		}
		n.destroy()
		n.before, n.after = nil, nil
		if g.destroyed++; g.destroyed > len(g.nodes)/2 {
			g.swept()
		}
		return nil
	})
}

// changeEdges adds or removes all of the edges, or none.
func (g *graph) changeEdges(firstFrom, firstTo *hip.GraphNode, count uint64, add bool) error {
	from, err := g.find(firstFrom, count)
	to, err2 := g.find(firstTo, count)
	if err = cmp.Or(err, err2); err != nil {
		return err
	}
	change, undo := link, unlink
	if !add {
		change, undo = unlink, link
	}
	for i := range from {
		if from[i] == to[i] || linked(from[i], to[i]) == add {
			for done := range i {
				undo(from[done], to[done])
			}
			return hip.ErrorInvalidValue
		}
		change(from[i], to[i])
	}
	return nil
}

func (c call) HipGraphAddDependencies(handle hip.Graph, from, to *hip.GraphNode, count uint64) error {
	return withGraph(handle, func(g *graph) error { return g.changeEdges(from, to, count, true) })
}

func (c call) HipGraphRemoveDependencies(handle hip.Graph, from, to *hip.GraphNode, count uint64) error {
	return withGraph(handle, func(g *graph) error {
		if err := g.checkFixed(); err != nil && count > 0 {
			return err
		}
		return g.changeEdges(from, to, count, false)
	})
}

// listNodes answers with how many nodes there are or, given an array, with as many as fit, and then nulls.
func listNodes(nodes []*node, array *hip.GraphNode, count *uint64) error {
	if count == nil || array == nil {
		return reply.Store(count, uint64(len(nodes)))
	}
	if *count > math.MaxInt32 {
		return hip.ErrorInvalidValue.Because("no array has room for %d nodes", *count)
	}
	places := unsafe.Slice(array, *count)
	clear(places)
	*count = uint64(copy(places, handlesOf(nodes)))
	return nil
}

func handlesOf(nodes []*node) []hip.GraphNode {
	all := make([]hip.GraphNode, len(nodes))
	for i, n := range nodes {
		all[i] = n.handle
	}
	return all
}

func (c call) HipGraphGetNodes(handle hip.Graph, array *hip.GraphNode, count *uint64) error {
	return withGraph(handle, func(g *graph) error {
		order, _ := g.sorted()
		return listNodes(order, array, count)
	})
}

func (c call) HipGraphGetRootNodes(handle hip.Graph, array *hip.GraphNode, count *uint64) error {
	return withGraph(handle, func(g *graph) error { return listNodes(g.roots(), array, count) })
}

func (c call) HipGraphGetEdges(handle hip.Graph, fromArray, toArray *hip.GraphNode, count *uint64) error {
	if count == nil || (fromArray == nil) != (toArray == nil) {
		return hip.ErrorInvalidValue
	}
	return withGraph(handle, func(g *graph) error {
		var from, to []*node
		for _, n := range g.swept() {
			for _, next := range n.after {
				from, to = append(from, n), append(to, next)
			}
		}
		return cmp.Or(listNodes(from, fromArray, new(*count)), listNodes(to, toArray, count))
	})
}

func (c call) HipGraphNodeGetDependencies(handle hip.GraphNode, array *hip.GraphNode, count *uint64) error {
	return withNode(handle, func(n *node) error { return listNodes(alive(n.before), array, count) })
}

func (c call) HipGraphNodeGetDependentNodes(handle hip.GraphNode, array *hip.GraphNode, count *uint64) error {
	return withNode(handle, func(n *node) error { return listNodes(alive(n.after), array, count) })
}

func (c call) HipGraphNodeGetType(handle hip.GraphNode, kind *hip.GraphNodeType) error {
	return withNode(handle, func(n *node) error { return reply.Store(kind, n.kind) })
}
