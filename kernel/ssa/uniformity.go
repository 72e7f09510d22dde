package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// Divergence says what may differ between the threads of a block, in a function that they all
// enter with the same arguments. A load from one address is taken to give them all one value:
// anything else is a data race.
type Divergence struct {
	Values []bool // by Value.Index
	Blocks []bool // whether only some threads may run the block, or not all as often

	f              *spirv.Function
	postDominators *spirv.Tree // rooted at a node for the function's end
	users          [][]*spirv.Value
	work           []*spirv.Value
}

// Uniformity remembers which functions give every thread the same result for the same arguments.
type Uniformity map[*spirv.Function]bool

// Analyse finds what is divergent in a function, and orders its blocks.
func (known Uniformity) Analyse(f *spirv.Function) *Divergence {
	for _, callee := range f.Callees() {
		known.resultOf(callee)
	}
	f.Order()
	n := f.Number()
	d := &Divergence{Values: make([]bool, n), Blocks: make([]bool, len(f.Blocks)), f: f, users: make([][]*spirv.Value, n)}
	graph := append(f.Successors(), nil)
	for i, b := range f.Blocks {
		if len(b.Succs()) == 0 {
			graph[i] = []int{len(f.Blocks)}
		}
	}
	d.postDominators = spirv.Dominators(graph.Reversed(), len(f.Blocks))
	if slices.Contains(d.postDominators.Parent, -1) {
		// Where a loop never ends, post-dominators say nothing of where threads meet again.
		d.Values, d.Blocks = slices.Repeat([]bool{true}, n), slices.Repeat([]bool{true}, len(f.Blocks))
		return d
	}
	for _, v := range f.Locals {
		d.mark(v)
	}
	for v := range f.Insts() {
		for _, arg := range v.Args {
			if arg.InFunction() {
				d.users[arg.Index] = append(d.users[arg.Index], v)
			}
		}
		if known.isSource(v) {
			d.mark(v)
		}
	}
	d.propagate()
	return d
}

// isSource reports whether an instruction can differ between threads though its operands do not.
func (known Uniformity) isSource(v *spirv.Value) bool {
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
	if v.Op != spirv.OpVariable || v.Type.Class != spirv.Input {
		return false
	}
	switch v.Var.BuiltIn {
	case spirv.NumWorkgroups, spirv.WorkgroupSize, spirv.WorkgroupID, spirv.GlobalSize, spirv.EnqueuedWorkgroupSize:
		return false
	default:
		return true
	}
}

func (known Uniformity) resultOf(f *spirv.Function) {
	if _, seen := known[f]; seen {
		return
	}
	if known[f] = false; len(f.Blocks) == 0 || f.Result.Op == spirv.OpTypeVoid {
		return
	}
	d := known.Analyse(f)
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

func (d *Divergence) propagate() {
	for len(d.work) > 0 {
		v := d.work[len(d.work)-1]
		d.work = d.work[:len(d.work)-1]
		for _, user := range d.users[v.Index] {
			d.mark(user)
		}
		if v.Op == spirv.OpBranchConditional || v.Op == spirv.OpSwitch {
			d.markDivergentBranch(v.Block)
		}
	}
}

// markDivergentBranch marks what follows from threads leaving a block by different ways: the blocks
// that they run before they must meet again, all that those compute, and the phis where they meet.
func (d *Divergence) markDivergentBranch(block *spirv.Block) {
	join := d.postDominators.Parent[block.Index]
	for _, succ := range block.Succs() {
		for n := succ.Index; n != join; n = d.postDominators.Parent[n] {
			if !d.Blocks[n] {
				d.Blocks[n] = true
				for _, v := range d.f.Blocks[n].Insts {
					d.mark(v)
				}
			}
		}
	}
	if join < len(d.f.Blocks) {
		for _, phi := range d.f.Blocks[join].Phis() {
			d.mark(phi)
		}
	}
}
