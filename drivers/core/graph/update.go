package graph

import (
	"errors"
	"slices"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
)

// with runs use under both locks, with the exec's copy of the node.
func (at execNode) with(use func(*exec, *node) error) error {
	return withExec(at.exec, func(e *exec) error {
		return withNode(at.node, func(n *node) error {
			if e.copies[n] == nil {
				return hip.ErrorInvalidValue
			}
			return use(e, e.copies[n])
		})
	})
}

// set changes later launches only.
func (at execNode) set(op operation, invalid error) error {
	if errors.Is(invalid, hip.ErrorInvalidMemcpyDirection) { // what counts is that the direction would change
		return hip.ErrorInvalidValue
	} else if invalid != nil {
		return invalid
	}
	return at.with(func(e *exec, n *node) error {
		switch {
		case op.child != nil && n.child != nil:
			var u update
			if u.match(n.child, op.child) != hip.GraphExecUpdateSuccess {
				return hip.ErrorUnknown.Because("the graph does not have the shape of the child that it replaces")
			}
			u.apply(e)
		case mayReplace(n.operation, op) == hip.GraphExecUpdateSuccess:
			e.replace(n, op)
		default:
			return hip.ErrorInvalidValue
		}
		return nil
	})
}

func (e *exec) replace(n *node, op operation) {
	if n.device != op.device {
		e.plan = nil
	}
	n.device, n.command, e.graph.checkedAt = op.device, op.command, 0
}

// mayReplace holds HIP's limits on what an exec's node may become.
func mayReplace(old, op operation) hip.GraphExecUpdateResult {
	switch {
	case old.kind != op.kind:
		return hip.GraphExecUpdateErrorNodeTypeChanged
	case old.kind == hip.GraphNodeTypeKernel && old.device != op.device:
		return hip.GraphExecUpdateErrorUnsupportedFunctionChange
	case (old.kind == hip.GraphNodeTypeMemcpy || old.kind == hip.GraphNodeTypeMemset) && !sameMovement(old, op):
		return hip.GraphExecUpdateErrorParametersChanged
	default:
		return hip.GraphExecUpdateSuccess
	}
}

// update pairs the parts of an exec with those of a graph, so that all of them change or none.
type update struct {
	nodes     [][2]*node
	graphs    [][2]*graph
	errorNode hip.GraphNode
}

func (u *update) match(old, g *graph) hip.GraphExecUpdateResult {
	olds, _ := old.sorted()
	news, acyclic := g.sorted()
	if !acyclic || len(olds) != len(news) {
		return hip.GraphExecUpdateErrorTopologyChanged
	}
	u.graphs = append(u.graphs, [2]*graph{old, g})
	partner := make(map[*node]*node, len(news))
	for i, n := range news {
		was := olds[i]
		partner[n] = was
		result := mayReplace(was.operation, n.operation)
		if result != hip.GraphExecUpdateErrorNodeTypeChanged && (len(n.before) != len(was.before) ||
			slices.ContainsFunc(n.before, func(from *node) bool { return !linked(partner[from], was) })) {
			result = hip.GraphExecUpdateErrorTopologyChanged
		}
		if result == hip.GraphExecUpdateSuccess && n.checkCooperative() != nil {
			result = hip.GraphExecUpdateErrorNotSupported
		}
		if result == hip.GraphExecUpdateSuccess && n.child != nil {
			result = u.match(was.child, n.child)
		}
		if result != hip.GraphExecUpdateSuccess {
			u.errorNode = n.handle
			return result
		}
		u.nodes = append(u.nodes, [2]*node{was, n})
	}
	return hip.GraphExecUpdateSuccess
}

// apply runs under both locks. What the exec held before stays until its launches so far are over.
func (u *update) apply(e *exec) {
	for _, pair := range u.nodes {
		e.replace(pair[0], pair[1].operation)
	}
	for _, pair := range u.graphs {
		old := pair[0].references
		pair[0].references = references{}
		pair[0].references.addAll(pair[1].references)
		if len(old) > 0 {
			last := e.last.Retain()
			// On a goroutine, since a destructor must not run under the exec's lock.
			go editGraphsAfter(last, old.releaseAll)
		}
	}
}

func (c call) HipGraphExecUpdate(handle hip.GraphExec, graphHandle hip.Graph, errorNode *hip.GraphNode, result *hip.GraphExecUpdateResult) error {
	if errorNode == nil || result == nil {
		return hip.ErrorInvalidValue
	}
	return withExec(handle, func(e *exec) error {
		return withGraph(graphHandle, func(g *graph) error {
			var u update
			*result = u.match(e.graph, g)
			if *errorNode = u.errorNode; *result != hip.GraphExecUpdateSuccess {
				return hip.ErrorGraphExecUpdateFailure
			}
			u.apply(e)
			return nil
		})
	})
}

func (at execNode) withSwitch(use func(disabled *bool) error) error {
	return at.with(func(e *exec, n *node) error {
		if !n.isWork() {
			return hip.ErrorInvalidValue
		}
		e.graph.checkedAt = 0
		return use(&n.disabled)
	})
}

func (c call) HipGraphNodeSetEnabled(e hip.GraphExec, n hip.GraphNode, enabled uint32) error {
	return execNode{e, n}.withSwitch(func(disabled *bool) error { return reply.Store(disabled, enabled == 0) })
}

func (c call) HipGraphNodeGetEnabled(e hip.GraphExec, n hip.GraphNode, enabled *uint32) error {
	return execNode{e, n}.withSwitch(func(disabled *bool) error {
		if *disabled {
			return reply.Store(enabled, 0)
		}
		return reply.Store(enabled, 1)
	})
}
