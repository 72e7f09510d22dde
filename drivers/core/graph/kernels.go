package graph

import (
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/loader"
	"hipicd/drivers/core/module"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/device"
)

// findKernel takes a kernel's address in the program, which means the current device's, or a hipFunction_t.
func (c call) findKernel(name hip.Address) (on call, handle hip.Function, err error) {
	if ordinal, isFunction := module.FunctionOrdinal(hip.Function(name)); isFunction {
		on, err = c.onDevice(ordinal)
		return on, hip.Function(name), err
	}
	if on, err = c.onCurrent(); err == nil {
		handle, err = loader.Kernel(on.Ordinal, name)
	}
	return on, handle, err
}

func (c call) kernelOperation(p *hip.KernelNodeParams) (operation, error) {
	if p == nil || p.Func == 0 {
		return operation{}, hip.ErrorInvalidValue
	}
	on, handle, err := c.findKernel(p.Func)
	if err != nil {
		return operation{}, err
	}
	grid, block := p.GridDim, p.BlockDim
	shape := device.Launch{Grid: [3]uint32{grid.X, grid.Y, grid.Z}, Block: [3]uint32{block.X, block.Y, block.Z}, Shared: p.SharedMemBytes}
	l, err := module.NewLaunch(module.Of(on.Ordinal), c.Caller, handle, shape, p.KernelParams, p.Extra)
	if err != nil {
		return operation{}, err
	}
	l.Name = p.Func
	return operationOf(l, on.Context)
}

func (c call) HipGraphAddKernelNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, p *hip.KernelNodeParams) error {
	return newNode{result, g, before, count}.add(c.kernelOperation(p))
}

func (c call) HipGraphKernelNodeSetParams(n hip.GraphNode, p *hip.KernelNodeParams) error {
	return graphNode(n).set(c.kernelOperation(p))
}

func (c call) HipGraphExecKernelNodeSetParams(e hip.GraphExec, n hip.GraphNode, p *hip.KernelNodeParams) error {
	return execNode{e, n}.set(c.kernelOperation(p))
}

// pinnedArguments is the program's copy of a node's arguments. It lasts as long as the node, since
// programs change it and hand it back again and again.
type pinnedArguments struct {
	function *module.Function
	values   []byte
	pointers []hip.Address
}

func (n *node) pinArguments(l *module.KernelLaunch) *hip.Address {
	f := l.Function
	if n.arguments == nil || n.arguments.function != f {
		const widest = 16 // Go aligns an allocation as its size allows
		n.arguments = &pinnedArguments{f, make([]byte, (f.BlockSize/widest+1)*widest), make([]hip.Address, len(f.Params)+1)}
		pinFor(n, n.arguments.values)
		pinFor(n, n.arguments.pointers)
	}
	copy(n.arguments.values, l.Values)
	for i, param := range f.Params {
		n.arguments.pointers[i] = hip.Address(unsafe.Pointer(&n.arguments.values[param.Offset]))
	}
	return &n.arguments.pointers[0]
}

func (c call) HipGraphKernelNodeGetParams(handle hip.GraphNode, p *hip.KernelNodeParams) error {
	dim3 := func(d [3]uint32) hip.Dim3 { return hip.Dim3{X: d[0], Y: d[1], Z: d[2]} }
	return readNode(handle, p, func(n *node, l *module.KernelLaunch) hip.KernelNodeParams {
		name := l.Name
		if name == 0 { // it was captured
			if name = loader.KernelAddress(n.device.Ordinal, l.Handle); name == 0 {
				name = hip.Address(l.Handle)
			}
		}
		return hip.KernelNodeParams{
			Func: name, GridDim: dim3(l.Grid), BlockDim: dim3(l.Block), SharedMemBytes: l.Shared, KernelParams: n.pinArguments(l),
		}
	})
}

// kernelAttributes are kept and not acted on. All but cooperative are hints.
type kernelAttributes struct {
	window                hip.AccessPolicyWindow
	cooperative, priority int32
}

func (n *node) checkCooperative() error {
	if l, isKernel := n.command.(*module.KernelLaunch); isKernel && n.attributes.cooperative != 0 {
		return l.Function.CheckCooperative(&l.Launch)
	}
	return nil
}

func withAttributes(handle hip.GraphNode, value *hip.LaunchAttributeValue, use func(*kernelAttributes) error) error {
	return withNode(handle, func(n *node) error {
		if n.kind != hip.GraphNodeTypeKernel || value == nil {
			return hip.ErrorInvalidValue
		}
		return use(&n.attributes)
	})
}

func (c call) HipGraphKernelNodeSetAttribute(n hip.GraphNode, id hip.LaunchAttributeID, value *hip.LaunchAttributeValue) error {
	return withAttributes(n, value, func(a *kernelAttributes) error {
		// The largest window is 0 bytes, as on AMD's devices.
		switch w, priority := value.AccessPolicyWindow(), device.Priority(*value.Priority()); {
		case id == hip.LaunchAttributeAccessPolicyWindow && w.HitRatio >= 0 && w.HitRatio <= 1 &&
			w.MissProp != hip.AccessPropertyPersisting && w.Num_bytes == 0:
			a.window = *w
		case id == hip.LaunchAttributeCooperative:
			a.cooperative = *value.Cooperative()
		case id == hip.LaunchAttributePriority && priority >= device.High && priority <= device.Low:
			a.priority = int32(priority)
		default:
			return hip.ErrorInvalidValue
		}
		return nil
	})
}

func (c call) HipGraphKernelNodeGetAttribute(n hip.GraphNode, id hip.LaunchAttributeID, value *hip.LaunchAttributeValue) error {
	return withAttributes(n, value, func(a *kernelAttributes) error {
		switch id {
		case hip.LaunchAttributeAccessPolicyWindow:
			return reply.Store(value.AccessPolicyWindow(), a.window)
		case hip.LaunchAttributeCooperative:
			return reply.Store(value.Cooperative(), a.cooperative)
		case hip.LaunchAttributePriority:
			return reply.Store(value.Priority(), a.priority)
		default:
			return hip.ErrorInvalidValue
		}
	})
}

func (c call) HipGraphKernelNodeCopyAttributes(source, destination hip.GraphNode) error {
	return withNode(source, func(from *node) error {
		to, err := nodeHandles.Find(destination)
		if err != nil || from.kind != hip.GraphNodeTypeKernel || to.kind != hip.GraphNodeTypeKernel {
			return hip.ErrorInvalidValue
		}
		to.attributes = from.attributes
		return nil
	})
}
