package core

import (
	"errors"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/loader"
	"hipicd/handles/pointers"
)

// onAny checks a copy or a fill on the graph's device and, while that cannot reach the memory, on the others.
func onAny[P any, C command](c graphCall, check func(*allocator, P) (C, error), params P) (C, error) {
	checked, err := check(allocatorOf(c.ordinal), params)
	for i, all := 0, allAllocators(); i < len(all) && errors.Is(err, hip.ErrorNotSupported); i++ {
		checked, err = check(all[i], params)
	}
	return checked, err
}

// ownerOf returns the device that has the first of these checked places, or nil if all are the host's.
func ownerOf(places ...operand) *context {
	for _, p := range places {
		if p.onDevice() || (p.known && p.memory.Kind == pointers.Managed) {
			return contextOf(p.memory.Ordinal)
		}
	}
	return nil
}

// transferOperation takes a copy and the result of its check.
func transferOperation(t *transfer, err error) (operation, error) {
	if err != nil {
		return operation{}, err
	}
	return operationOf(t, ownerOf(t.dst, t.src))
}

func (c graphCall) copyOperation(p *hip.Memcpy3DParms) (operation, error) {
	if p == nil {
		return operation{}, hip.ErrorInvalidValue
	}
	return transferOperation(onAny(c, (*allocator).newTransfer, *p))
}

func (c graphCall) drvCopyOperation(p *hip.DrvMemcpy3d) (operation, error) {
	if p == nil {
		return operation{}, hip.ErrorInvalidValue
	}
	return transferOperation(onAny(c, (*allocator).newDrvTransfer, *p))
}

// linearOperation checks the direction where one end is pageable, as AMD's runtime does for these nodes.
func (c graphCall) linearOperation(dst, src hip.Address, size uint64, kind hip.MemcpyKind) (operation, error) {
	t, err := onAny(c, func(on *allocator, size uint64) (*transfer, error) { return on.newTransfer1D(dst, src, size, kind) }, size)
	if err == nil && (size == 0 || (kind != hip.MemcpyDefault &&
		((t.dst.onDevice() && !t.src.known && kind != hip.MemcpyHostToDevice) ||
			(t.src.onDevice() && !t.dst.known && kind != hip.MemcpyDeviceToHost)))) {
		err = hip.ErrorInvalidValue
	}
	return transferOperation(t, err)
}

// findPart finds bytes of a variable on the current device. withHost is a copy's direction if its other end is the host.
func (c graphCall) findPart(symbol hip.Address, size, offset uint64, kind, withHost hip.MemcpyKind) (hip.Address, error) {
	on, err := c.onCurrent()
	if err != nil {
		return 0, err
	}
	address, whole, err := loader.Variable(on.ordinal, symbol)
	switch {
	case err != nil:
		return 0, err
	case size == 0 || !fits(offset, size, whole):
		return 0, hip.ErrorInvalidValue
	case kind != withHost && kind != hip.MemcpyDeviceToDevice && kind != hip.MemcpyDeviceToDeviceNoCU && kind != hip.MemcpyDefault:
		return 0, hip.ErrorInvalidMemcpyDirection
	}
	return address + hip.Address(offset), nil
}

func (c graphCall) fromSymbolOperation(dst, symbol hip.Address, size, offset uint64, kind hip.MemcpyKind) (operation, error) {
	if dst == symbol {
		return operation{}, hip.ErrorInvalidValue
	}
	src, err := c.findPart(symbol, size, offset, kind, hip.MemcpyDeviceToHost)
	if err != nil {
		return operation{}, err
	}
	return c.linearOperation(dst, src, size, kind)
}

func (c graphCall) toSymbolOperation(symbol, src hip.Address, size, offset uint64, kind hip.MemcpyKind) (operation, error) {
	if src == symbol {
		return operation{}, hip.ErrorInvalidValue
	}
	dst, err := c.findPart(symbol, size, offset, kind, hip.MemcpyHostToDevice)
	if err != nil {
		return operation{}, err
	}
	return c.linearOperation(dst, src, size, kind)
}

func (c graphCall) fillOperation(p *hip.MemsetParams) (operation, error) {
	if p == nil || p.Width == 0 || p.Height == 0 {
		return operation{}, hip.ErrorInvalidValue
	}
	f, err := onAny(c, (*allocator).newFill, *p)
	if err != nil {
		return operation{}, err
	}
	return operation{kind: hip.GraphNodeTypeMemset, device: ownerOf(f.dst), command: f}, nil
}

// sameMovement reports whether an exec's copy keeps its direction, and its fill its device and, if
// it has several rows, its shape.
func sameMovement(old, op operation) bool {
	if was, isCopy := old.command.(*transfer); isCopy {
		return was.params().Kind == op.command.(*transfer).params().Kind
	}
	was, now := old.command.(*fillCommand).params(), op.command.(*fillCommand).params()
	return old.device == op.device &&
		(now.Height == 1 || (now.Height == was.Height && now.Width*uint64(now.ElementSize) == was.Width*uint64(was.ElementSize)))
}

func (c graphCall) hipGraphAddMemcpyNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, p *hip.Memcpy3DParms) error {
	return newNode{result, g, before, count}.add(c.copyOperation(p))
}

func (c graphCall) hipGraphMemcpyNodeGetParams(n hip.GraphNode, p *hip.Memcpy3DParms) error {
	return readNode(n, p, func(_ *node, t *transfer) hip.Memcpy3DParms { return t.params() })
}

func (c graphCall) hipGraphMemcpyNodeSetParams(n hip.GraphNode, p *hip.Memcpy3DParms) error {
	return graphNode(n).set(c.copyOperation(p))
}

func (c graphCall) hipGraphExecMemcpyNodeSetParams(e hip.GraphExec, n hip.GraphNode, p *hip.Memcpy3DParms) error {
	return execNode{e, n}.set(c.copyOperation(p))
}

func (c graphCall) hipDrvGraphAddMemcpyNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, p *hip.DrvMemcpy3d, ctx hip.Ctx) error {
	if ctx == 0 {
		return hip.ErrorInvalidValue
	}
	return newNode{result, g, before, count}.add(c.drvCopyOperation(p))
}

func (c graphCall) hipDrvGraphMemcpyNodeGetParams(n hip.GraphNode, p *hip.DrvMemcpy3d) error {
	return readNode(n, p, func(_ *node, t *transfer) hip.DrvMemcpy3d { return t.drvParams() })
}

func (c graphCall) hipDrvGraphMemcpyNodeSetParams(n hip.GraphNode, p *hip.DrvMemcpy3d) error {
	return graphNode(n).set(c.drvCopyOperation(p))
}

func (c graphCall) hipDrvGraphExecMemcpyNodeSetParams(e hip.GraphExec, n hip.GraphNode, p *hip.DrvMemcpy3d, _ hip.Ctx) error {
	return execNode{e, n}.set(c.drvCopyOperation(p))
}

func (c graphCall) hipGraphAddMemcpyNode1D(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64,
	dst, src hip.Address, size uint64, kind hip.MemcpyKind,
) error {
	return newNode{result, g, before, count}.add(c.linearOperation(dst, src, size, kind))
}

func (c graphCall) hipGraphMemcpyNodeSetParams1D(n hip.GraphNode, dst, src hip.Address, size uint64, kind hip.MemcpyKind) error {
	if dst == src {
		return hip.ErrorInvalidValue
	}
	return graphNode(n).set(c.linearOperation(dst, src, size, kind))
}

func (c graphCall) hipGraphExecMemcpyNodeSetParams1D(e hip.GraphExec, n hip.GraphNode, dst, src hip.Address, size uint64, kind hip.MemcpyKind) error {
	if dst == src {
		return hip.ErrorInvalidValue
	}
	return execNode{e, n}.set(c.linearOperation(dst, src, size, kind))
}

func (c graphCall) hipGraphAddMemcpyNodeFromSymbol(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64,
	dst, symbol hip.Address, size, offset uint64, kind hip.MemcpyKind,
) error {
	return newNode{result, g, before, count}.add(c.fromSymbolOperation(dst, symbol, size, offset, kind))
}

func (c graphCall) hipGraphMemcpyNodeSetParamsFromSymbol(n hip.GraphNode, dst, symbol hip.Address, size, offset uint64, kind hip.MemcpyKind) error {
	return graphNode(n).set(c.fromSymbolOperation(dst, symbol, size, offset, kind))
}

func (c graphCall) hipGraphExecMemcpyNodeSetParamsFromSymbol(e hip.GraphExec, n hip.GraphNode,
	dst, symbol hip.Address, size, offset uint64, kind hip.MemcpyKind,
) error {
	return execNode{e, n}.set(c.fromSymbolOperation(dst, symbol, size, offset, kind))
}

func (c graphCall) hipGraphAddMemcpyNodeToSymbol(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64,
	symbol, src hip.Address, size, offset uint64, kind hip.MemcpyKind,
) error {
	return newNode{result, g, before, count}.add(c.toSymbolOperation(symbol, src, size, offset, kind))
}

func (c graphCall) hipGraphMemcpyNodeSetParamsToSymbol(n hip.GraphNode, symbol, src hip.Address, size, offset uint64, kind hip.MemcpyKind) error {
	return graphNode(n).set(c.toSymbolOperation(symbol, src, size, offset, kind))
}

func (c graphCall) hipGraphExecMemcpyNodeSetParamsToSymbol(e hip.GraphExec, n hip.GraphNode,
	symbol, src hip.Address, size, offset uint64, kind hip.MemcpyKind,
) error {
	return execNode{e, n}.set(c.toSymbolOperation(symbol, src, size, offset, kind))
}

func (c graphCall) hipGraphAddMemsetNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, p *hip.MemsetParams) error {
	return newNode{result, g, before, count}.add(c.fillOperation(p))
}

func (c graphCall) hipGraphMemsetNodeGetParams(n hip.GraphNode, p *hip.MemsetParams) error {
	return readNode(n, p, func(_ *node, f *fillCommand) hip.MemsetParams { return f.params() })
}

func (c graphCall) hipGraphMemsetNodeSetParams(n hip.GraphNode, p *hip.MemsetParams) error {
	return graphNode(n).set(c.fillOperation(p))
}

func (c graphCall) hipGraphExecMemsetNodeSetParams(e hip.GraphExec, n hip.GraphNode, p *hip.MemsetParams) error {
	return execNode{e, n}.set(c.fillOperation(p))
}
