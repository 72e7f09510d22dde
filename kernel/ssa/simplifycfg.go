package ssa

import "hipicd/kernel/spirv"

// SimplifyCFG folds constants and the branches on them, drops unreachable blocks, merges the blocks
// that follow one another, and deletes dead code. It leaves the blocks in order.
func SimplifyCFG(f *spirv.Function) {
	f.Order()
	foldConstants(f)
	if f.Order(); hasTrivialPhi(f) {
		foldConstants(f)
		f.Order()
	}
	mergeBlocks(f)
	DCE(f)
	Dump(simplifyCFGPass, f)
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
