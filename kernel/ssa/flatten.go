package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// maxFlattened is how many instructions an arm may have, for running it always to cost less than a branch.
const maxFlattened = 4

// FlattenBranches is if-conversion: where both arms of a branch are short and speculatable, it runs both and selects.
// The function's values must be scalars.
func FlattenBranches(f *spirv.Function) {
	for range MaxRounds {
		f.Order()
		flattened := false
		for _, block := range f.Blocks {
			flattened = flatten(f, block) || flattened
		}
		if !flattened {
			return
		}
		SimplifyCFG(f)
	}
}

func isShortArm(b *spirv.Block) bool {
	return len(b.Preds) == 1 && len(b.Insts) <= maxFlattened+1 && b.Terminator().Op == spirv.OpBranch &&
		!slices.ContainsFunc(b.Insts[:len(b.Insts)-1], func(v *spirv.Value) bool {
			return v.Op == spirv.OpPhi || v.Op == spirv.OpLoad ||
				!IsSpeculatable(v) && !DerivesPointer(v) && v.Op != spirv.OpFNegate && v.Op != spirv.OpSNegate
		})
}

func flatten(f *spirv.Function, head *spirv.Block) bool {
	branch := head.Terminator()
	if branch.Op != spirv.OpBranchConditional || branch.Blocks[0] == branch.Blocks[1] {
		return false
	}
	var arms, joins [2]*spirv.Block // an arm that is only an edge is the head itself
	for i, to := range branch.Blocks {
		if arms[i], joins[i] = head, to; isShortArm(to) && to.Succs()[0] != to {
			arms[i], joins[i] = to, to.Succs()[0]
		}
	}
	for i := range arms { // the join may itself look like an arm
		if joins[i] == branch.Blocks[1-i] {
			arms[1-i], joins[1-i] = head, joins[i]
		}
	}
	// Pointers stay phis, since a variable whose address is selected cannot be promoted.
	if joins[0] != joins[1] || slices.ContainsFunc(joins[0].Phis(), func(phi *spirv.Value) bool { return phi.Type.IsPointer() }) {
		return false
	}
	f.BeforeExit(head, func(b *spirv.Builder) {
		for _, arm := range arms {
			if arm != head {
				last := len(arm.Insts) - 1
				for _, v := range arm.Insts[:last] {
					b.Append(v)
				}
				arm.Insts = arm.Insts[last:]
			}
		}
		for _, phi := range joins[0].Phis() {
			then, otherwise := slices.Index(phi.Blocks, arms[0]), slices.Index(phi.Blocks, arms[1])
			if phi.Args[then] != phi.Args[otherwise] {
				phi.Args[then] = b.Emit(spirv.OpSelect, phi.Type, branch.Args[0], phi.Args[then], phi.Args[otherwise])
			}
			phi.Blocks[then] = head
			phi.Args, phi.Blocks = slices.Delete(phi.Args, otherwise, otherwise+1), slices.Delete(phi.Blocks, otherwise, otherwise+1)
		}
	})
	branch.Op, branch.Args, branch.Lits, branch.Blocks = spirv.OpBranch, nil, nil, []*spirv.Block{joins[0]}
	return true
}
