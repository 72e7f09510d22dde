package graph

import (
	"errors"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/box"
	"hipicd/drivers/core/loader"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/core/transfer"
	"hipicd/handles/pointers"
)

// onAny checks a copy or a fill on the graph's device and, while that cannot reach the memory, on the others.
func onAny[P any, C stream.Command](c call, check func(*memory.Allocator, P) (C, error), params P) (C, error) {
	checked, err := check(memory.Of(c.Ordinal), params)
	for i, all := 0, memory.All(); i < len(all) && errors.Is(err, hip.ErrorNotSupported); i++ {
		checked, err = check(all[i], params)
	}
	return checked, err
}

// ownerOf returns the device that has the first of these checked places, or nil if all are the host's.
func ownerOf(places ...transfer.Operand) *stream.Context {
	for _, p := range places {
		if p.OnDevice() || (p.Known && p.Memory.Kind == pointers.Managed) {
			return stream.Of(p.Memory.Ordinal)
		}
	}
	return nil
}

// transferOperation takes a copy and the result of its check.
func transferOperation(t *transfer.Copy, err error) (operation, error) {
	if err != nil {
		return operation{}, err
	}
	return operationOf(t, ownerOf(t.Dst, t.Src))
}

func (c call) copyOperation(p *hip.Memcpy3DParms) (operation, error) {
	if p == nil {
		return operation{}, hip.ErrorInvalidValue
	}
	return transferOperation(onAny(c, transfer.NewCopy, *p))
}

func (c call) drvCopyOperation(p *hip.DrvMemcpy3d) (operation, error) {
	if p == nil {
		return operation{}, hip.ErrorInvalidValue
	}
	return transferOperation(onAny(c, transfer.NewDrvCopy, *p))
}

// linearOperation checks the direction where one end is pageable, as AMD's runtime does for these nodes.
func (c call) linearOperation(dst, src hip.Address, size uint64, kind hip.MemcpyKind) (operation, error) {
	t, err := onAny(c, func(on *memory.Allocator, size uint64) (*transfer.Copy, error) {
		return transfer.NewCopy1D(on, dst, src, size, kind)
	}, size)
	if err == nil && (size == 0 || (kind != hip.MemcpyDefault &&
		((t.Dst.OnDevice() && !t.Src.Known && kind != hip.MemcpyHostToDevice) ||
			(t.Src.OnDevice() && !t.Dst.Known && kind != hip.MemcpyDeviceToHost)))) {
		err = hip.ErrorInvalidValue
	}
	return transferOperation(t, err)
}

// findPart finds bytes of a variable on the current device. withHost is a copy's direction if its other end is the host.
func (c call) findPart(symbol hip.Address, size, offset uint64, kind, withHost hip.MemcpyKind) (hip.Address, error) {
	on, err := c.onCurrent()
	if err != nil {
		return 0, err
	}
	address, whole, err := loader.Variable(on.Ordinal, symbol)
	switch {
	case err != nil:
		return 0, err
	case size == 0 || !box.Fits(offset, size, whole):
		return 0, hip.ErrorInvalidValue
	case kind != withHost && kind != hip.MemcpyDeviceToDevice && kind != hip.MemcpyDeviceToDeviceNoCU && kind != hip.MemcpyDefault:
		return 0, hip.ErrorInvalidMemcpyDirection
	}
	return address + hip.Address(offset), nil
}

func (c call) fromSymbolOperation(dst, symbol hip.Address, size, offset uint64, kind hip.MemcpyKind) (operation, error) {
	if dst == symbol {
		return operation{}, hip.ErrorInvalidValue
	}
	src, err := c.findPart(symbol, size, offset, kind, hip.MemcpyDeviceToHost)
	if err != nil {
		return operation{}, err
	}
	return c.linearOperation(dst, src, size, kind)
}

func (c call) toSymbolOperation(symbol, src hip.Address, size, offset uint64, kind hip.MemcpyKind) (operation, error) {
	if src == symbol {
		return operation{}, hip.ErrorInvalidValue
	}
	dst, err := c.findPart(symbol, size, offset, kind, hip.MemcpyHostToDevice)
	if err != nil {
		return operation{}, err
	}
	return c.linearOperation(dst, src, size, kind)
}

func (c call) fillOperation(p *hip.MemsetParams) (operation, error) {
	if p == nil || p.Width == 0 || p.Height == 0 {
		return operation{}, hip.ErrorInvalidValue
	}
	f, err := onAny(c, transfer.NewFill, *p)
	if err != nil {
		return operation{}, err
	}
	return operation{kind: hip.GraphNodeTypeMemset, device: ownerOf(f.Dst), command: f}, nil
}

// sameMovement reports whether an exec's copy keeps its direction, and its fill its device and, if
// it has several rows, its shape.
func sameMovement(old, op operation) bool {
	if was, isCopy := old.command.(*transfer.Copy); isCopy {
		return was.Params().Kind == op.command.(*transfer.Copy).Params().Kind
	}
	was, now := old.command.(*transfer.Fill).Params(), op.command.(*transfer.Fill).Params()
	return old.device == op.device &&
		(now.Height == 1 || (now.Height == was.Height && now.Width*uint64(now.ElementSize) == was.Width*uint64(was.ElementSize)))
}

func (c call) HipGraphAddMemcpyNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, p *hip.Memcpy3DParms) error {
	return newNode{result, g, before, count}.add(c.copyOperation(p))
}

func (c call) HipGraphMemcpyNodeGetParams(n hip.GraphNode, p *hip.Memcpy3DParms) error {
	return readNode(n, p, func(_ *node, t *transfer.Copy) hip.Memcpy3DParms { return t.Params() })
}

func (c call) HipGraphMemcpyNodeSetParams(n hip.GraphNode, p *hip.Memcpy3DParms) error {
	return graphNode(n).set(c.copyOperation(p))
}

func (c call) HipGraphExecMemcpyNodeSetParams(e hip.GraphExec, n hip.GraphNode, p *hip.Memcpy3DParms) error {
	return execNode{e, n}.set(c.copyOperation(p))
}

func (c call) HipDrvGraphAddMemcpyNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, p *hip.DrvMemcpy3d, ctx hip.Ctx) error {
	if ctx == 0 {
		return hip.ErrorInvalidValue
	}
	return newNode{result, g, before, count}.add(c.drvCopyOperation(p))
}

func (c call) HipDrvGraphMemcpyNodeGetParams(n hip.GraphNode, p *hip.DrvMemcpy3d) error {
	return readNode(n, p, func(_ *node, t *transfer.Copy) hip.DrvMemcpy3d { return t.DrvParams() })
}

func (c call) HipDrvGraphMemcpyNodeSetParams(n hip.GraphNode, p *hip.DrvMemcpy3d) error {
	return graphNode(n).set(c.drvCopyOperation(p))
}

func (c call) HipDrvGraphExecMemcpyNodeSetParams(e hip.GraphExec, n hip.GraphNode, p *hip.DrvMemcpy3d, _ hip.Ctx) error {
	return execNode{e, n}.set(c.drvCopyOperation(p))
}

func (c call) HipGraphAddMemcpyNode1D(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64,
	dst, src hip.Address, size uint64, kind hip.MemcpyKind,
) error {
	return newNode{result, g, before, count}.add(c.linearOperation(dst, src, size, kind))
}

func (c call) HipGraphMemcpyNodeSetParams1D(n hip.GraphNode, dst, src hip.Address, size uint64, kind hip.MemcpyKind) error {
	if dst == src {
		return hip.ErrorInvalidValue
	}
	return graphNode(n).set(c.linearOperation(dst, src, size, kind))
}

func (c call) HipGraphExecMemcpyNodeSetParams1D(e hip.GraphExec, n hip.GraphNode, dst, src hip.Address, size uint64, kind hip.MemcpyKind) error {
	if dst == src {
		return hip.ErrorInvalidValue
	}
	return execNode{e, n}.set(c.linearOperation(dst, src, size, kind))
}

func (c call) HipGraphAddMemcpyNodeFromSymbol(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64,
	dst, symbol hip.Address, size, offset uint64, kind hip.MemcpyKind,
) error {
	return newNode{result, g, before, count}.add(c.fromSymbolOperation(dst, symbol, size, offset, kind))
}

func (c call) HipGraphMemcpyNodeSetParamsFromSymbol(n hip.GraphNode, dst, symbol hip.Address, size, offset uint64, kind hip.MemcpyKind) error {
	return graphNode(n).set(c.fromSymbolOperation(dst, symbol, size, offset, kind))
}

func (c call) HipGraphExecMemcpyNodeSetParamsFromSymbol(e hip.GraphExec, n hip.GraphNode,
	dst, symbol hip.Address, size, offset uint64, kind hip.MemcpyKind,
) error {
	return execNode{e, n}.set(c.fromSymbolOperation(dst, symbol, size, offset, kind))
}

func (c call) HipGraphAddMemcpyNodeToSymbol(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64,
	symbol, src hip.Address, size, offset uint64, kind hip.MemcpyKind,
) error {
	return newNode{result, g, before, count}.add(c.toSymbolOperation(symbol, src, size, offset, kind))
}

func (c call) HipGraphMemcpyNodeSetParamsToSymbol(n hip.GraphNode, symbol, src hip.Address, size, offset uint64, kind hip.MemcpyKind) error {
	return graphNode(n).set(c.toSymbolOperation(symbol, src, size, offset, kind))
}

func (c call) HipGraphExecMemcpyNodeSetParamsToSymbol(e hip.GraphExec, n hip.GraphNode,
	symbol, src hip.Address, size, offset uint64, kind hip.MemcpyKind,
) error {
	return execNode{e, n}.set(c.toSymbolOperation(symbol, src, size, offset, kind))
}

func (c call) HipGraphAddMemsetNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, p *hip.MemsetParams) error {
	return newNode{result, g, before, count}.add(c.fillOperation(p))
}

func (c call) HipGraphMemsetNodeGetParams(n hip.GraphNode, p *hip.MemsetParams) error {
	return readNode(n, p, func(_ *node, f *transfer.Fill) hip.MemsetParams { return f.Params() })
}

func (c call) HipGraphMemsetNodeSetParams(n hip.GraphNode, p *hip.MemsetParams) error {
	return graphNode(n).set(c.fillOperation(p))
}

func (c call) HipGraphExecMemsetNodeSetParams(e hip.GraphExec, n hip.GraphNode, p *hip.MemsetParams) error {
	return execNode{e, n}.set(c.fillOperation(p))
}
