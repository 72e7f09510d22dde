package cpu

import (
	"fmt"
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/instrument"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// emitter writes one version of a function.
type emitter struct {
	*llvm.Function
	*generator
	*analysis
	context
	function *spirv.Function
	values   []value // by Value.Index
	places   []place // by node
	phis     map[*spirv.Value]phi
	results  []llvm.Variable
	used     []bool     // by Value.Index
	entered  llvm.Value // the lanes that called the function
	// iterations holds the start of each loop's header.
	iterations map[*ssa.Loop]*llvm.Gap
	numbers    ssa.ValueNumbers // once they are needed
	regions    *regions         // if the function is split at its barriers
	locator    *locator         // if it has lines
	// activeLanes is where a debugger reads the mask, if the function is for stepping.
	activeLanes llvm.Value

	// The block that is being written.
	block *spirv.Block
	mask  llvm.Value
	home  *home
	// speculated says that it also runs when no lane is waiting for it.
	speculated bool

	// In checked code, a verdict waits for the access that it is about. While that is written, its pointer may be
	// diverted: if no lane is left, it becomes the diversion.
	verdict      verdict
	diverted     *spirv.Value
	diversion    llvm.Value
	pushedLocals int
}

// place is the code of a node.
type place struct {
	// check goes on to the next node if no lane is waiting, and otherwise to body.
	check, body llvm.Label
	// waiting is the variable for the lanes that wait there. A node has none if, whenever it runs, all lanes do.
	waiting llvm.Variable
	mask    *held
}

// phi is the variables in which the edges to a block leave the parts of a value.
type phi struct {
	bases         []llvm.Variable
	exact, vector llvm.Variable
}

// fail notes what there is no code for, and returns a value with which writing can go on.
func (e *emitter) fail(t llvm.Type, what string) llvm.Value {
	if e.err == nil {
		e.err = fmt.Errorf("%s, in %s, is not supported", what, e.function.Name)
	}
	return llvm.Zero(t)
}

func (v version) typeOf(t *spirv.Type) llvm.Type {
	if v.serial {
		return llvm.TypeOf(t)
	}
	return vectorType(t)
}

func (v version) resultTypes() (types []llvm.Type) {
	for _, l := range emit.LeavesOf(v.Result) {
		types = append(types, v.typeOf(l.Type))
	}
	return types
}

func (g *generator) emitFunction(v version) {
	e := &emitter{generator: g, analysis: analyse(g.program, v.Function, g.Shape, v.serial), function: v.Function}
	e.phis, e.iterations = map[*spirv.Value]phi{}, map[*ssa.Loop]*llvm.Gap{}
	if v.Function == g.kernel {
		e.regions = g.split
	}
	e.values = make([]value, len(e.layouts))
	e.begin(v)
	e.countStep()
	e.enterRegion()
	e.makeVariables(v)
	e.Jump(e.places[0].body)
	for i, n := range e.nodes {
		e.enter(i)
		switch {
		case n.block != nil:
			e.emitBlock(n.block)
		case n.loop != nil:
			if e.countStep(); g.waits[v.Function][n.loop.Header] {
				e.CallExternal(llvm.Void, YieldName, "", e.fiber)
			}
			header := e.places[e.ofBlock[n.loop.Header.Index]]
			if header.waiting.Exists() {
				e.Set(header.waiting, e.mask)
			}
			e.Jump(header.body)
		default:
			e.emitReturn(v.resultTypes())
		}
	}
	e.joinRegions()
}

// begin defines the function, its parameters and its local variables. A kernel reads its own parameters from the launch.
func (e *emitter) begin(v version) {
	isKernel, types, inlining := v.Function == e.kernel, slices.Clone(contextTypes), "noinline "
	if !v.serial {
		types = append(types, maskType)
	}
	first := len(types)
	if isKernel && !e.Stepping {
		inlining = "alwaysinline "
	} else if !isKernel {
		for _, p := range v.Params {
			types = append(types, v.typeOf(p.Type))
		}
	}
	result := llvm.Struct(v.resultTypes()...)
	if e.regions != nil {
		result, types = llvm.I32, append(types, e.regions.paramTypes()...)
	}
	e.Function = e.module.Define("internal", result, e.nameOf(v), types, inlining+attributes)
	e.locator = e.debug.describe(e.Function, v.Start())
	e.context, e.entered = contextOf(e.Params), llvm.True(abi.WarpSize)
	if !v.serial && (!isKernel || !e.shape.hasWholeWarps()) {
		e.entered = e.Params[first-1]
	}
	for i, p := range v.Params {
		switch {
		case !isKernel:
			e.defineAs(p, e.Params[first+i])
		case e.source.Func.Params[i].Var.ByVal:
			e.defineAs(p, e.argument(i))
		default:
			e.defineAs(p, e.LoadInvariant(llvm.TypeOf(p.Type), e.argument(i), 1))
		}
	}
	addresses := map[*spirv.Value]llvm.Value{}
	for _, local := range v.Locals {
		var start llvm.Value
		if e.regions != nil && slices.Contains(e.regions.locals, local) {
			start = e.regions.params(e.Function).locals[slices.Index(e.regions.locals, local)]
		} else {
			start = e.Bytes(e.localBytes(local, v.serial))
		}
		e.define(local, func(row int) llvm.Value { return e.Offset(start, row*e.shape.rowLanes()*e.laneBytes(local)) }, nil)
		addresses[local] = start
	}
	e.showVariables(addresses)
}

func (e *emitter) makeVariables(v version) {
	for _, n := range e.nodes {
		p := place{body: e.NewLabel()}
		if p.check = p.body; len(n.waiting) > 0 {
			p.check, p.waiting = e.NewLabel(), e.Variable(maskType)
			e.Set(p.waiting, llvm.Zero(maskType))
		}
		e.places = append(e.places, p)
	}
	for _, t := range v.resultTypes() {
		e.results = append(e.results, e.Variable(t))
	}
	e.used = make([]bool, len(e.values))
	for inst := range v.Insts() {
		for i, arg := range inst.Args {
			use := inst.Block
			if inst.Op == spirv.OpPhi {
				use = inst.Blocks[i]
			}
			if arg.InFunction() {
				e.used[arg.Index] = true
			}
			if e.leavesUneven(arg, use) && !e.values[arg.Index].last.Exists() {
				e.values[arg.Index].last = e.Variable(vectorType(arg.Type))
			}
		}
		if inst.Op == spirv.OpPhi {
			e.phis[inst] = e.newPhi(llvm.TypeOf(inst.Type), e.layouts[inst.Index])
		}
	}
}

func (e *emitter) newPhi(t llvm.Type, l layout) (p phi) {
	for range map[layoutKind]int{uniform: 1, strided: e.shape.rows()}[l.kind] {
		p.bases = append(p.bases, e.Variable(t))
	}
	if l.guarded {
		p.exact = e.Variable(llvm.Bool)
	}
	if l.guarded || l.kind == varying {
		p.vector = e.Variable(t.Of(abi.WarpSize))
	}
	return p
}

func (e *emitter) emitInstruction(v *spirv.Value) {
	switch {
	case e.checked != nil && instrument.IsCheck(v):
		e.emitCheck(v)
	case e.checked != nil && e.checked.IsGuarded(v):
		e.emitAdmitted(v)
	default:
		e.emitUnchecked(v)
	}
}

func (e *emitter) emitUnchecked(v *spirv.Value) {
	switch {
	case v.Op == spirv.OpPhi:
		e.emitPhi(v)
	case v.Op == spirv.OpLoad:
		e.emitLoad(v)
	case v.Op == spirv.OpStore:
		e.emitStore(v)
	case v.Op == spirv.OpCopyMemorySized:
		e.emitMemoryIntrinsic("memmove", v)
	case v.Op.IsAtomic():
		e.emitAtomic(v)
	case v.Op == spirv.OpFunctionCall:
		e.emitCall(v)
	case v.Op == spirv.OpCompositeExtract:
		e.emitResult(v)
	case v.Op == spirv.OpMemoryBarrier:
		e.emitFence(v.Args[0])
	case v.Op == spirv.OpLifetimeStart || v.Op == spirv.OpLifetimeStop || v.Op == spirv.OpNop:
	case v.Op == spirv.OpExtInst && v.HasEffect():
		if e.Probe && !isExclusive(v.Args[len(v.Args)-1]) {
			e.giveUp()
		}
		e.defineAs(v, e.callMaths(v, e.operands(v.Args)))
	default:
		e.emitArithmetic(v)
	}
}
