package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// removeDeadCode deletes the instructions and local variables that no effect depends on.
func removeDeadCode(f *spirv.Function) {
	live := make([]bool, f.Number())
	var work []*spirv.Value
	for v := range f.Insts() {
		if v.HasEffect() {
			live[v.Index] = true
			work = append(work, v)
		}
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		for _, arg := range v.Args {
			if arg.InFunction() && !live[arg.Index] {
				live[arg.Index] = true
				work = append(work, arg)
			}
		}
	}
	dead := func(v *spirv.Value) bool { return !live[v.Index] }
	f.Locals = slices.DeleteFunc(f.Locals, dead)
	for _, b := range f.Blocks {
		b.Insts = slices.DeleteFunc(b.Insts, dead)
	}
}

// mergeBlocks joins each block to its only successor, if it is that block's only predecessor.
// The blocks must be in order, and stay so.
func mergeBlocks(f *spirv.Function) {
	merged := make([]bool, len(f.Blocks))
	for _, block := range f.Blocks {
		last := block
		for !merged[block.Index] && block.Terminator().Op == spirv.OpBranch && len(block.Succs()[0].Preds) == 1 {
			last = block.Succs()[0]
			merged[last.Index] = true
			block.Insts = block.Insts[:len(block.Insts)-1]
			b := f.At(block)
			for _, v := range last.Insts {
				if v.Op == spirv.OpPhi {
					v.ReplaceWith(v.Args[0])
				} else {
					b.Append(v)
				}
			}
		}
		if last != block {
			block.InheritEdges(last)
		}
	}
	f.Resolve()
	f.Order()
}
