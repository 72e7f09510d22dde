package cpu

import (
	"fmt"
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit/llvm"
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
	regions    *regions // if the function is split at its barriers

	// The block that is being written.
	block *spirv.Block
	mask  llvm.Value
	home  *home
	// speculated says that it also runs when no lane is waiting for it.
	speculated bool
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
	for _, l := range leavesOf(v.Result) {
		types = append(types, v.typeOf(l.typ))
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
	e.makeVariables(v)
	e.countStep()
	e.enterRegion()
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
	if isKernel {
		inlining = "alwaysinline "
	} else {
		for _, p := range v.Params {
			types = append(types, v.typeOf(p.Type))
		}
	}
	result := llvm.Struct(v.resultTypes()...)
	if e.regions != nil {
		result, types = llvm.I32, append(types, e.regions.paramTypes()...)
	}
	e.Function = e.module.Define("internal", result, e.nameOf(v), types, inlining+attributes)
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
	for _, local := range v.Locals {
		var start llvm.Value
		if e.regions != nil && slices.Contains(e.regions.locals, local) {
			start = e.regions.params(e.Function).locals[slices.Index(e.regions.locals, local)]
		} else {
			start = e.Bytes(e.localBytes(local, v.serial))
		}
		e.define(local, func(row int) llvm.Value { return e.Offset(start, row*e.shape.rowLanes()*e.laneBytes(local)) }, nil)
	}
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

// isFull reports whether the current block is known to run with all lanes.
func (e *emitter) isFull() bool { return e.mask == llvm.True(abi.WarpSize) }

// bits returns a mask as an integer.
func (e *emitter) bits(mask llvm.Value) llvm.Value {
	return e.Cast("bitcast", mask, llvm.Int(mask.Type.Lanes))
}

func (e *emitter) any(mask llvm.Value) llvm.Value {
	bits := e.bits(mask)
	return e.Compare("icmp ne", bits, llvm.Zero(bits.Type))
}

// maxSpeculated is how many instructions cost less than a branch that may be mispredicted.
const maxSpeculated = 8

// isCheapWithoutLanes reports whether a node is a short arm of a branch, which does nothing when its mask is empty.
func (e *emitter) isCheapWithoutLanes(n node) bool {
	b := n.block
	if b == nil || len(b.Insts) > maxSpeculated || b.Terminator().Op != spirv.OpBranch || !slices.Contains(n.waiting, e.targets(b)[0]) {
		return false
	}
	return len(b.Phis()) == 0 && !slices.ContainsFunc(b.Insts[:len(b.Insts)-1], func(v *spirv.Value) bool {
		return !ssa.IsSpeculatable(v) && !ssa.DerivesPointer(v) && v.Op != spirv.OpFNegate
	})
}

// enter starts a node. Unless it is speculated, it never runs without a lane, so it may do anything that one lane would.
func (e *emitter) enter(i int) {
	n, p := e.nodes[i], &e.places[i]
	e.block, e.mask, e.speculated = n.block, e.entered, false
	if len(n.waiting) == 0 {
		e.Begin(p.body)
	} else {
		e.Begin(p.check)
		if e.speculated = e.isCheapWithoutLanes(n); e.speculated {
			e.Jump(p.body)
		} else {
			e.Branch(e.any(e.Get(p.waiting)), p.body, e.places[n.waiting[0]].check)
		}
		e.Begin(p.body)
		if e.mask = e.Get(p.waiting); n.sameMask >= 0 && !e.speculated {
			e.mask = e.read(e.places[n.sameMask].mask)
		}
		e.Set(p.waiting, llvm.Zero(maskType))
	}
	if n.block == nil {
		return
	}
	loop := e.Innermost[n.block.Index]
	if loop != nil && loop.Header == n.block {
		start := e.Gap()
		e.iterations[loop] = &start
	}
	e.home = &home{iteration: e.iterations[loop]}
	if p.mask = e.hold(e.mask); e.mask == e.entered {
		p.mask.home = nil
	}
}

func (e *emitter) emitBlock(b *spirv.Block) {
	for _, v := range b.Insts[:len(b.Insts)-1] {
		e.emitInstruction(v)
		if last := e.values[v.Index].last; last.Exists() {
			e.blend(last, e.mask, e.vector(v))
		}
	}
	e.home.end = e.Gap()
	switch last := b.Terminator(); {
	case len(b.Succs()) == 0:
		e.emitExit(last)
	case e.diverges(b):
		e.emitDivergentBranch(last)
	default:
		e.emitUniformBranch(last)
	}
}

func (e *emitter) emitInstruction(v *spirv.Value) {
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

func (e *emitter) emitPhi(v *spirv.Value) {
	p := e.phis[v]
	take := func(variable llvm.Variable) llvm.Value {
		defer e.Forget(variable) // or the next lanes to come would seem to depend on these
		return e.Get(variable)
	}
	e.define(v, func(row int) llvm.Value { return take(p.bases[row]) }, func() llvm.Value { return take(p.vector) })
	if own := &e.values[v.Index]; p.exact.Exists() {
		own.exact, own.vector = e.hold(take(p.exact)), e.hold(take(p.vector))
	}
}

// blend writes some lanes of a variable.
func (e *emitter) blend(variable llvm.Variable, mask, v llvm.Value) {
	e.Set(variable, e.Select(mask, v, e.Get(variable)))
}

// takeEdge sends some lanes from the current block to another, where they wait.
func (e *emitter) takeEdge(to *spirv.Block, mask llvm.Value) {
	target := e.target(e.block, to)
	merges := e.mayWaitAt(target)
	for _, v := range to.Phis() {
		arg, p := v.Args[slices.Index(v.Blocks, e.block)], e.phis[v]
		for row, variable := range p.bases {
			e.Set(variable, e.base(arg, row))
		}
		if p.exact.Exists() {
			e.Set(p.exact, e.exact(arg))
		}
		if p.vector.Exists() && merges {
			e.blend(p.vector, mask, e.vector(arg))
		} else if p.vector.Exists() {
			e.Set(p.vector, e.vector(arg))
		}
	}
	e.wait(target, mask)
}

func (e *emitter) waiting() []int { return e.nodes[e.ofBlock[e.block.Index]].waiting }

func (e *emitter) mayWaitAt(target int) bool { return slices.Contains(e.waiting(), target) }

func (e *emitter) wait(target int, mask llvm.Value) {
	if variable := e.places[target].waiting; variable.Exists() {
		if e.mayWaitAt(target) {
			mask = e.Binary("or", e.Get(variable), mask)
		}
		e.Set(variable, mask)
	}
}

// jumpAfter ends a block all of whose lanes have gone to one target.
func (e *emitter) jumpAfter(target int) {
	if waiting := e.waiting(); len(waiting) > 0 && waiting[0] < target || e.speculated {
		e.Jump(e.places[waiting[0]].check)
	} else {
		e.Jump(e.places[target].body)
	}
}

func (e *emitter) emitUniformBranch(branch *spirv.Value) {
	edges := map[*spirv.Block]llvm.Label{}
	var targets []*spirv.Block
	for _, to := range branch.Blocks {
		if edges[to] == "" {
			edges[to], targets = e.NewLabel(), append(targets, to)
		}
	}
	switch {
	case len(targets) == 1:
		e.Jump(edges[targets[0]])
	case branch.Op == spirv.OpBranchConditional:
		e.Branch(e.base(branch.Args[0], 0), edges[branch.Blocks[0]], edges[branch.Blocks[1]])
	default:
		var cases []llvm.Case
		for i, to := range branch.Blocks[1:] {
			cases = append(cases, llvm.Case{Value: caseOf(branch, i), To: edges[to]})
		}
		e.Switch(e.base(branch.Args[0], 0), edges[branch.Blocks[0]], cases...)
	}
	for _, to := range targets {
		e.Begin(edges[to])
		e.takeEdge(to, e.mask)
		e.jumpAfter(e.target(e.block, to))
	}
}

func caseOf(branch *spirv.Value, i int) llvm.Value {
	t := branch.Args[0].Type
	return llvm.Const(llvm.TypeOf(t), int64(branch.Case(i))<<(64-t.Bits)>>(64-t.Bits))
}

func (e *emitter) emitDivergentBranch(branch *spirv.Value) {
	selector := e.vector(branch.Args[0])
	selector = e.Emit(selector.Type, "freeze %v", selector) // an inactive lane may hold anything
	takes := []llvm.Value{selector, {}}
	if branch.Op == spirv.OpSwitch {
		takes = []llvm.Value{llvm.True(abi.WarpSize)}
		for i := range branch.Blocks[1:] {
			takes = append(takes, e.Compare("icmp eq", selector, e.Splat(caseOf(branch, i), abi.WarpSize)))
			takes[0] = e.Binary("and", takes[0], e.Not(takes[i+1]))
		}
	} else {
		takes[1] = e.Not(selector)
	}
	for i, to := range branch.Blocks {
		if slices.Index(branch.Blocks, to) < i {
			continue
		}
		for n := i + 1; n < len(takes); n++ {
			if branch.Blocks[n] == to {
				takes[i] = e.Binary("or", takes[i], takes[n])
			}
		}
		e.takeEdge(to, e.Binary("and", e.mask, takes[i]))
	}
	e.Jump(e.places[union(e.waiting(), e.targets(e.block))[0]].check)
}

// emitExit sends the lanes that return to the function's end.
func (e *emitter) emitExit(exit *spirv.Value) {
	for i, arg := range exit.Args {
		if e.serial {
			e.Set(e.results[i], e.base(arg, 0))
		} else {
			e.blend(e.results[i], e.mask, e.vector(arg))
		}
	}
	e.jumpAfter(e.end())
}

func (e *emitter) emitReturn(types []llvm.Type) {
	if e.regions != nil {
		e.Emit(llvm.Void, "ret %v", regionNumber(ended))
		return
	}
	if len(types) == 0 {
		e.Emit(llvm.Void, "ret void")
		return
	}
	all := llvm.Poison(llvm.Struct(types...))
	for i := range types {
		all = e.Emit(all.Type, "insertvalue %v, %v, %d", all, e.Get(e.results[i]), i)
	}
	e.Emit(llvm.Void, "ret %v", all)
}
