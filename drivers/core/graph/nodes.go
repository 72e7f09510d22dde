package graph

import (
	"slices"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/advice"
	"hipicd/drivers/core/loader"
	"hipicd/drivers/core/memop"
	"hipicd/drivers/core/module"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/core/transfer"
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
func readNode[C stream.Command, T any](handle hip.GraphNode, result *T, read func(*node, C) T) error {
	return withNode(handle, func(n *node) error {
		command, matches := n.command.(C)
		if !matches || result == nil {
			return hip.ErrorInvalidValue
		}
		return reply.Store(result, read(n, command))
	})
}

// onCurrent moves a call to the thread's current device, which a new node belongs to.
func (c call) onCurrent() (call, error) { return c.onDevice(loader.CallingThread().Device) }

func (c call) onDevice(ordinal int32) (call, error) {
	if stream.Of(ordinal) == nil {
		return c, hip.ErrorNotSupported.Because("a graph of an OpenCL or Level Zero device cannot hold work for device %d, "+
			"which belongs to a forwarded library", ordinal)
	}
	c.Context = stream.Of(ordinal)
	return c, nil
}

// operationOf makes a captured command a node's.
func operationOf(c stream.Command, on *stream.Context) (operation, error) {
	op := operation{device: on, command: c}
	switch c.(type) {
	case *module.KernelLaunch:
		op.kind = hip.GraphNodeTypeKernel
	case *transfer.Copy:
		op.kind = hip.GraphNodeTypeMemcpy
	case *transfer.Fill:
		op.kind = hip.GraphNodeTypeMemset
	case memop.Wait, memop.Write, memop.Batch:
		op.kind = hip.GraphNodeTypeBatchMemOp
	case advice.Prefetch: // HIP has no type for it
		op.kind = hip.GraphNodeTypeEmpty
	case stream.HostFunction:
		op.kind, op.device = hip.GraphNodeTypeHost, nil
	default:
		return op, hip.ErrorStreamCaptureUnsupported.Because("no kind of graph node does this")
	}
	return op, nil
}

func (c call) HipGraphAddEmptyNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64) error {
	return newNode{result, g, before, count}.add(operation{kind: hip.GraphNodeTypeEmpty}, nil)
}

func hostOperation(p *hip.HostNodeParams) (operation, error) {
	if p == nil || p.Fn == 0 {
		return operation{}, hip.ErrorInvalidValue
	}
	return operationOf(stream.HostFunction{Function: p.Fn, Data: p.UserData}, nil)
}

func (c call) HipGraphAddHostNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, p *hip.HostNodeParams) error {
	return newNode{result, g, before, count}.add(hostOperation(p))
}

func (c call) HipGraphHostNodeGetParams(n hip.GraphNode, p *hip.HostNodeParams) error {
	return readNode(n, p, func(_ *node, f stream.HostFunction) hip.HostNodeParams {
		return hip.HostNodeParams{Fn: f.Function, UserData: f.Data}
	})
}

func (c call) HipGraphHostNodeSetParams(n hip.GraphNode, p *hip.HostNodeParams) error {
	return graphNode(n).set(hostOperation(p))
}

func (c call) HipGraphExecHostNodeSetParams(e hip.GraphExec, n hip.GraphNode, p *hip.HostNodeParams) error {
	return execNode{e, n}.set(hostOperation(p))
}

func childOperation(handle hip.Graph) (operation, error) {
	child, err := graphHandles.Find(handle)
	return operation{kind: hip.GraphNodeTypeGraph, child: child}, err
}

func (c call) HipGraphAddChildGraphNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, child hip.Graph) error {
	return newNode{result, g, before, count}.add(childOperation(child))
}

func (c call) HipGraphChildGraphNodeGetGraph(handle hip.GraphNode, result *hip.Graph) error {
	return withNode(handle, func(n *node) error {
		if n.child == nil {
			return hip.ErrorInvalidValue
		}
		return reply.Store(result, n.child.handle)
	})
}

func (c call) HipGraphExecChildGraphNodeSetParams(e hip.GraphExec, n hip.GraphNode, child hip.Graph) error {
	return execNode{e, n}.set(childOperation(child))
}

// anyOperation takes the parameters of any node that can be changed.
func (c call) anyOperation(p *hip.GraphNodeParams) (operation, error) {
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

func (c call) HipGraphAddNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, p *hip.GraphNodeParams) error {
	switch {
	case p != nil && p.Type == hip.GraphNodeTypeMemAlloc:
		return c.HipGraphAddMemAllocNode(result, g, before, count, p.Union.Alloc())
	case p != nil && p.Type == hip.GraphNodeTypeMemFree:
		return c.HipGraphAddMemFreeNode(result, g, before, count, p.Union.Free().Dptr)
	}
	return newNode{result, g, before, count}.add(c.anyOperation(p))
}

func (c call) HipGraphNodeSetParams(n hip.GraphNode, p *hip.GraphNodeParams) error {
	return graphNode(n).set(c.anyOperation(p))
}

func (c call) HipGraphExecNodeSetParams(e hip.GraphExec, n hip.GraphNode, p *hip.GraphNodeParams) error {
	return execNode{e, n}.set(c.anyOperation(p))
}
