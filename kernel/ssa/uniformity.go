package ssa

import (
	"slices"
	"strings"

	"hipicd/kernel/spirv"
)

// Divergence says what may differ between the threads of a block, in a function that they all enter with the same arguments.
type Divergence struct {
	Values []bool // by Value.Index
	Blocks []bool // whether only some threads may run the block, or not all as often

	f              *spirv.Function
	graph          spirv.Graph
	postDominators *spirv.Tree // rooted at a node for the function's end
	users          [][]*spirv.Value
	work           []*spirv.Value
}

// Assumptions says what FindDivergence may take for granted.
type Assumptions struct {
	// Races reports whether a plain load could give different values to threads that load from one address together.
	// If it is nil, none can.
	Races func(load *spirv.Value) bool
	// IgnoreReturns leaves out the threads that take a branch to a bare return, unless that is a loop's own test,
	// or the loop has no test at its header.
	IgnoreReturns bool
	// Common reports whether the threads that run an instruction together get one result, whatever its operands.
	// It lets the analysis be of a part of a block, such as a warp. It may be nil.
	Common func(v *spirv.Value) bool
}

// FindDivergence is uniformity analysis. It orders the blocks. The functions that are called must read no memory that threads write.
func FindDivergence(f *spirv.Function, assumed Assumptions) *Divergence {
	return uniformity{}.analyse(f, assumed)
}

// uniformity remembers which functions give every thread the same result for the same arguments.
type uniformity map[*spirv.Function]bool

func (known uniformity) analyse(f *spirv.Function, assumed Assumptions) *Divergence {
	for _, callee := range f.Callees() {
		known.resultOf(callee)
	}
	nest := FindLoops(f)
	n := f.Number()
	d := &Divergence{Values: make([]bool, n), Blocks: make([]bool, len(f.Blocks)), f: f, users: make([][]*spirv.Value, n)}
	d.graph = append(f.Successors(), nil)
	for i, b := range f.Blocks {
		returns := func(to int) bool { return OnlyReturns(f.Blocks[to]) }
		if l := nest.Innermost[i]; assumed.IgnoreReturns && (l == nil || l.Header != b && nest.IsExiting(l, l.Header)) {
			d.graph[i] = slices.DeleteFunc(d.graph[i], returns)
		}
		if len(d.graph[i]) == 0 {
			d.graph[i] = []int{len(f.Blocks)}
		}
	}
	d.postDominators = spirv.Dominators(d.graph.Reversed(), len(f.Blocks))
	if slices.Contains(d.postDominators.Parent, -1) {
		// Where a loop never ends, post-dominators say nothing of where threads meet again.
		d.Values, d.Blocks = slices.Repeat([]bool{true}, n), slices.Repeat([]bool{true}, len(f.Blocks))
		return d
	}
	for _, v := range f.Locals {
		d.mark(v)
	}
	for v := range f.Insts() {
		if assumed.Common != nil && assumed.Common(v) {
			continue
		}
		for _, arg := range v.Args {
			if arg.InFunction() {
				d.users[arg.Index] = append(d.users[arg.Index], v)
			}
		}
		if known.isSource(v) {
			d.mark(v)
		}
	}
	d.propagate(nest)
	for v := range f.Insts() {
		if assumed.Races != nil && v.Op == spirv.OpLoad && TouchesMemory(v) && !d.Values[v.Index] && assumed.Races(v) {
			d.mark(v)
			d.propagate(nest)
		}
	}
	return d
}

// isSource reports whether an instruction can differ between threads though its operands do not.
func (known uniformity) isSource(v *spirv.Value) bool {
	switch v.Op {
	case spirv.OpFunctionCall:
		return !known[v.Func]
	case spirv.OpLoad:
		if v.Access().Volatile {
			return true
		}
	}
	return v.Op.IsAtomic() || slices.ContainsFunc(v.Args, IsThreadIndex)
}

// IsThreadIndex reports whether a value is a built-in variable that differs within a block.
func IsThreadIndex(v *spirv.Value) bool {
	return v.Op == spirv.OpVariable && v.Type.Class == spirv.Input && !IsCommonToBlock(v.Var.BuiltIn)
}

// IsCommonToBlock reports whether a built-in variable is the same for all the threads of a block.
func IsCommonToBlock(which spirv.BuiltIn) bool {
	return slices.Contains([]spirv.BuiltIn{
		spirv.NumWorkgroups, spirv.WorkgroupSize, spirv.WorkgroupID, spirv.GlobalSize, spirv.EnqueuedWorkgroupSize,
	}, which)
}

// ApproximationPrefix starts the names of the functions with no body that stand for a device's approximate maths.
const ApproximationPrefix = "__hipicd_approx_"

func (known uniformity) resultOf(f *spirv.Function) {
	if _, seen := known[f]; seen {
		return
	}
	if strings.HasPrefix(f.Name, ApproximationPrefix) && IsImport(f) {
		known[f] = true
		return
	}
	if known[f] = false; len(f.Blocks) == 0 || f.Result.Op == spirv.OpTypeVoid {
		return
	}
	d := known.analyse(f, Assumptions{})
	known[f] = !slices.ContainsFunc(f.Blocks, func(b *spirv.Block) bool {
		return len(b.Succs()) == 0 && d.Values[b.Terminator().Index]
	})
}

func (d *Divergence) mark(v *spirv.Value) {
	if !d.Values[v.Index] {
		d.Values[v.Index] = true
		d.work = append(d.work, v)
	}
}

func (d *Divergence) propagate(nest *LoopNest) {
	for len(d.work) > 0 {
		v := d.work[len(d.work)-1]
		d.work = d.work[:len(d.work)-1]
		for _, user := range d.users[v.Index] {
			d.mark(user)
		}
		if v.Op == spirv.OpBranchConditional || v.Op == spirv.OpSwitch {
			d.markDivergentBranch(v.Block, nest)
		}
	}
}

// markDivergentBranch marks what follows from threads leaving a block by different ways: the blocks
// that they run before they must meet again, all that those compute, and the phis where they meet.
func (d *Divergence) markDivergentBranch(block *spirv.Block, nest *LoopNest) {
	join := d.postDominators.Parent[block.Index]
	for _, succ := range d.graph[block.Index] {
		for n := succ; n != join; n = d.postDominators.Parent[n] {
			d.markBlock(d.f.Blocks[n], nest)
		}
	}
	if join < len(d.f.Blocks) && len(d.graph[block.Index]) > 1 {
		for _, phi := range d.f.Blocks[join].Phis() {
			d.mark(phi)
		}
	}
}

// markBlock marks a whole loop with its header. A warp ends each iteration before it starts the next, so the lanes that go round
// early do not meet the others at a later block of the loop.
func (d *Divergence) markBlock(block *spirv.Block, nest *LoopNest) {
	if d.Blocks[block.Index] {
		return
	}
	d.Blocks[block.Index] = true
	for _, v := range block.Insts {
		d.mark(v)
	}
	if l := nest.Innermost[block.Index]; l != nil && l.Header == block {
		for _, member := range l.Members {
			d.markBlock(member, nest)
		}
	}
}
