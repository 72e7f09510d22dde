package ptx

import (
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// maxRegisterArray is the size of the largest array that is worth keeping in registers, of which a thread has 1 KiB.
const maxRegisterArray = 512

// findArrayLoops returns the header of each loop whose counter indexes a small private array, by the blocks that branch back to it.
// The array can leave local memory only if those loops are unrolled. Programs ask for that with a pragma, which the graph lacks.
func findArrayLoops(f *spirv.Function, pointers *ssa.Pointers) map[*spirv.Block]*spirv.Block {
	nest, headers, seen := ssa.FindLoops(f), map[*spirv.Block]*spirv.Block{}, map[*spirv.Value]bool{}
	var follow func(v *spirv.Value)
	follow = func(v *spirv.Value) {
		if v.Block == nil || seen[v] || !ssa.IsSpeculatable(v) {
			return
		}
		seen[v] = true
		if l := nest.Innermost[v.Block.Index]; v.Op == spirv.OpPhi && l != nil && l.Header == v.Block {
			for _, latch := range l.Latches {
				headers[latch] = l.Header
			}
			return
		}
		for _, arg := range v.Args {
			follow(arg)
		}
	}
	for v := range f.Insts() {
		if root := pointers.At(v).Root; v.Op.IsAccessChain() && root.IsLocal() && root.Type.Elem.Size <= maxRegisterArray {
			follow(v.Args[1])
		}
	}
	return headers
}
