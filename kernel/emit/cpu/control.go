package cpu

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// isFull reports whether the current block is known to run with all lanes.
func (e *emitter) isFull() bool { return e.mask == llvm.True(abi.WarpSize) }

// hasAllLanes tests that at run time.
func (e *emitter) hasAllLanes() llvm.Value {
	return e.Compare("icmp eq", e.bits(e.mask), llvm.Const(llvm.I32, -1))
}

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
	if b == nil || e.Stepping || len(b.Insts) > maxSpeculated || b.Terminator().Op != spirv.OpBranch || !slices.Contains(n.waiting, e.targets(b)[0]) {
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
	e.locator.leaveLine()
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
	e.showMask()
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
	var record []*spirv.Value // whose stores are put off until its last
	for i, v := range b.Insts[:len(b.Insts)-1] {
		if e.locator.locate(v.Pos); record == nil {
			record = e.recordAt(b.Insts[i:])
		}
		if !slices.Contains(record, v) {
			e.emitInstruction(v)
		} else if v == record[len(record)-1] {
			e.emitRecord(record)
			record = nil
		}
		if last := e.values[v.Index].last; last.Exists() {
			e.blend(last, e.mask, e.vector(v))
		}
	}
	e.home.end = e.Gap()
	if len(b.Succs()) > 0 { // the function's last line comes when all lanes have returned
		e.locator.locate(b.Terminator().Pos)
	}
	switch last := b.Terminator(); {
	case len(b.Succs()) == 0:
		e.emitExit(last)
	case e.diverges(b):
		e.emitDivergentBranch(last)
	default:
		e.emitUniformBranch(last)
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
	e.locator.locate(e.function.End())
	if e.popLocals(); e.regions != nil {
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
