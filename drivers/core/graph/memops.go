package graph

import (
	"slices"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/memop"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/topology"
	"hipicd/drivers/core/transfer"
)

// batchNode is a batch of waits and writes, with the parameters that the program gave.
type batchNode struct {
	memop.Batch
	ctx        hip.Ctx
	operations []hip.StreamBatchMemOpParams
}

func (c call) batchOperation(p *hip.BatchMemOpNodeParams) (operation, error) {
	if p == nil {
		return operation{}, hip.ErrorInvalidValue
	}
	ordinal, named := topology.OrdinalOf(p.Ctx)
	if !named {
		return operation{}, hip.ErrorInvalidValue
	}
	on, err := c.onDevice(ordinal)
	if err != nil {
		return operation{}, err
	}
	owner := memory.Of(ordinal)
	batch, err := memop.NewBatch(p.Count, p.ParamArray, p.Flags)
	if err != nil {
		return operation{}, err
	}
	operations := slices.Clone(unsafe.Slice(p.ParamArray, p.Count))
	for i := range operations { // a wait and a write have their address in the same place
		at, _ := transfer.Locate(hip.PitchedPtr{Ptr: operations[i].WaitValue().Address}, hip.Pos{}, hip.Extent{Width: 1, Height: 1, Depth: 1})
		if err := transfer.CheckReach(owner, at); err != nil {
			return operation{}, err
		}
	}
	return operation{kind: hip.GraphNodeTypeBatchMemOp, device: on.Context, command: &batchNode{batch, p.Ctx, operations}}, nil
}

func (c call) HipGraphAddBatchMemOpNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, p *hip.BatchMemOpNodeParams) error {
	return newNode{result, g, before, count}.add(c.batchOperation(p))
}

// HipGraphBatchMemOpNodeGetParams is for a node that was added, not captured.
func (c call) HipGraphBatchMemOpNodeGetParams(handle hip.GraphNode, p *hip.BatchMemOpNodeParams) error {
	return readNode(handle, p, func(n *node, b *batchNode) hip.BatchMemOpNodeParams {
		return hip.BatchMemOpNodeParams{Ctx: b.ctx, Count: uint32(len(b.operations)), ParamArray: pinFor(n, slices.Clone(b.operations))}
	})
}

func (c call) HipGraphBatchMemOpNodeSetParams(n hip.GraphNode, p *hip.BatchMemOpNodeParams) error {
	return graphNode(n).set(c.batchOperation(p))
}

func (c call) HipGraphExecBatchMemOpNodeSetParams(e hip.GraphExec, n hip.GraphNode, p *hip.BatchMemOpNodeParams) error {
	return execNode{e, n}.set(c.batchOperation(p))
}
