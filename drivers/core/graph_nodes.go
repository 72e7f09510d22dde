package core

import (
	"slices"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/loader"
)

// Each kind of node has a function that checks its parameters and returns an operation. These three take
// what it returns: for a new node, for a node of a graph, and for a node of an exec.
type (
	newNode struct {
		result *hip.GraphNode
		graph  hip.Graph
		before *hip.GraphNode
		count  uint64
	}
	graphNode hip.GraphNode
	execNode  struct {
		exec hip.GraphExec
		node hip.GraphNode
	}
)

// check finds the graph and the dependencies. The caller holds the lock.
func (at newNode) check() (*graph, []*node, error) {
	g, err := graphHandles.Find(at.graph)
	if err != nil || at.result == nil {
		return nil, nil, hip.ErrorInvalidValue
	}
	before, err := g.find(at.before, at.count)
	if len(slices.Compact(slices.Sorted(slices.Values(handlesOf(before))))) < len(before) {
		return nil, nil, hip.ErrorInvalidValue.Because("a dependency is listed twice")
	}
	return g, before, err
}

func (at newNode) add(op operation, invalid error) error {
	return editGraphs(func() error {
		g, before, err := at.check()
		if err != nil {
			return err
		} else if invalid != nil {
			return invalid
		}
		n, err := g.add(op, before, nil)
		if err == nil {
			*at.result = n.handle
		}
		return err
	})
}

func (h graphNode) set(op operation, invalid error) error {
	if invalid != nil {
		return invalid
	}
	return withNode(hip.GraphNode(h), func(n *node) (err error) {
		if n.kind != op.kind {
			return hip.ErrorInvalidValue
		}
		if op.child != nil {
			if op.child, err = op.child.embed(true, nil); err != nil {
				return err
			}
			n.child.destroy()
		}
		n.operation = op
		return nil
	})
}

// readNode answers with something about a node whose command is a C.
func readNode[C command, T any](handle hip.GraphNode, result *T, read func(*node, C) T) error {
	return withNode(handle, func(n *node) error {
		command, matches := n.command.(C)
		if !matches || result == nil {
			return hip.ErrorInvalidValue
		}
		return store(result, read(n, command))
	})
}

// onCurrent moves a call to the thread's current device, which a new node belongs to.
func (c graphCall) onCurrent() (graphCall, error) { return c.onDevice(loader.CallingThread().Device) }

func (c graphCall) onDevice(ordinal int32) (graphCall, error) {
	if contextOf(ordinal) == nil {
		return c, hip.ErrorNotSupported.Because("a graph of an OpenCL or Level Zero device cannot hold work for device %d, "+
			"which belongs to a forwarded library", ordinal)
	}
	c.context = contextOf(ordinal)
	return c, nil
}

// operationOf makes a captured command a node's.
func operationOf(c command, on *context) (operation, error) {
	op := operation{device: on, command: c}
	switch c := c.(type) {
	case *kernelLaunch:
		op.kind = hip.GraphNodeTypeKernel
	case *transfer:
		op.kind = hip.GraphNodeTypeMemcpy
		if !c.dst.known {
			noteGraphWritesPageable()
		}
	case *fillCommand:
		op.kind = hip.GraphNodeTypeMemset
	case valueWait, valueWrite, valueBatch:
		op.kind = hip.GraphNodeTypeBatchMemOp
	case prefetch: // HIP has no type for it
		op.kind = hip.GraphNodeTypeEmpty
	case hostFunction:
		op.kind, op.device = hip.GraphNodeTypeHost, nil
	default:
		return op, hip.ErrorStreamCaptureUnsupported.Because("no kind of graph node does this")
	}
	return op, nil
}

func (c graphCall) hipGraphAddEmptyNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64) error {
	return newNode{result, g, before, count}.add(operation{kind: hip.GraphNodeTypeEmpty}, nil)
}

func hostOperation(p *hip.HostNodeParams) (operation, error) {
	if p == nil || p.Fn == 0 {
		return operation{}, hip.ErrorInvalidValue
	}
	return operationOf(hostFunction{p.Fn, p.UserData}, nil)
}

func (c graphCall) hipGraphAddHostNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, p *hip.HostNodeParams) error {
	return newNode{result, g, before, count}.add(hostOperation(p))
}

func (c graphCall) hipGraphHostNodeGetParams(n hip.GraphNode, p *hip.HostNodeParams) error {
	return readNode(n, p, func(_ *node, f hostFunction) hip.HostNodeParams {
		return hip.HostNodeParams{Fn: f.function, UserData: f.data}
	})
}

func (c graphCall) hipGraphHostNodeSetParams(n hip.GraphNode, p *hip.HostNodeParams) error {
	return graphNode(n).set(hostOperation(p))
}

func (c graphCall) hipGraphExecHostNodeSetParams(e hip.GraphExec, n hip.GraphNode, p *hip.HostNodeParams) error {
	return execNode{e, n}.set(hostOperation(p))
}

func childOperation(handle hip.Graph) (operation, error) {
	child, err := graphHandles.Find(handle)
	return operation{kind: hip.GraphNodeTypeGraph, child: child}, err
}

func (c graphCall) hipGraphAddChildGraphNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, child hip.Graph) error {
	return newNode{result, g, before, count}.add(childOperation(child))
}

func (c graphCall) hipGraphChildGraphNodeGetGraph(handle hip.GraphNode, result *hip.Graph) error {
	return withNode(handle, func(n *node) error {
		if n.child == nil {
			return hip.ErrorInvalidValue
		}
		return store(result, n.child.handle)
	})
}

func (c graphCall) hipGraphExecChildGraphNodeSetParams(e hip.GraphExec, n hip.GraphNode, child hip.Graph) error {
	return execNode{e, n}.set(childOperation(child))
}

// anyOperation takes the parameters of any node that can be changed.
func (c graphCall) anyOperation(p *hip.GraphNodeParams) (operation, error) {
	if p == nil {
		return operation{}, hip.ErrorInvalidValue
	}
	switch u := &p.Union; p.Type {
	case hip.GraphNodeTypeKernel:
		return c.kernelOperation(u.Kernel())
	case hip.GraphNodeTypeMemcpy:
		return c.copyOperation(&u.Memcpy().CopyParams)
	case hip.GraphNodeTypeMemset:
		return c.fillOperation(u.Memset())
	case hip.GraphNodeTypeHost:
		return hostOperation(u.Host())
	case hip.GraphNodeTypeGraph:
		return childOperation(u.Graph().Graph)
	case hip.GraphNodeTypeEmpty:
		return operation{kind: p.Type}, nil
	case hip.GraphNodeTypeWaitEvent:
		return waitOperation(u.EventWait().Event)
	case hip.GraphNodeTypeEventRecord:
		return recordOperation(u.EventRecord().Event)
	case hip.GraphNodeTypeMemAlloc, hip.GraphNodeTypeMemFree:
		return operation{}, hip.ErrorNotSupported.Because("allocation and free nodes cannot be changed")
	case hip.GraphNodeTypeExtSemaphoreSignal, hip.GraphNodeTypeExtSemaphoreWait:
		return operation{}, hip.ErrorNotSupported.Because("there are no external semaphores")
	default:
		return operation{}, hip.ErrorInvalidValue
	}
}

func (c graphCall) hipGraphAddNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, p *hip.GraphNodeParams) error {
	switch {
	case p != nil && p.Type == hip.GraphNodeTypeMemAlloc:
		return c.hipGraphAddMemAllocNode(result, g, before, count, p.Union.Alloc())
	case p != nil && p.Type == hip.GraphNodeTypeMemFree:
		return c.hipGraphAddMemFreeNode(result, g, before, count, p.Union.Free().Dptr)
	}
	return newNode{result, g, before, count}.add(c.anyOperation(p))
}

func (c graphCall) hipGraphNodeSetParams(n hip.GraphNode, p *hip.GraphNodeParams) error {
	return graphNode(n).set(c.anyOperation(p))
}

func (c graphCall) hipGraphExecNodeSetParams(e hip.GraphExec, n hip.GraphNode, p *hip.GraphNodeParams) error {
	return execNode{e, n}.set(c.anyOperation(p))
}
