package instrument

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// A read can race without harm if its value is thrown away. Libraries let all threads read an argument that only one warp
// then needs. So a load's part in races is checked where its value is first certain to matter.

// findNeeds gives that block for each load whose value matters only in an arm of a later branch, with no synchronisation before it.
func findNeeds(f *spirv.Function) map[*spirv.Value]*spirv.Block {
	nest := ssa.FindLoops(f)
	// needed has the nearest block that dominates all that a value contributes to.
	needed := map[*spirv.Value]*spirv.Block{}
	need := func(v *spirv.Value, in *spirv.Block) {
		for needed[v] != nil && !nest.Tree.Dominates(in.Index, needed[v].Index) {
			in = f.Blocks[nest.Tree.Parent[in.Index]]
		}
		needed[v] = in
	}
	for _, block := range f.Blocks {
		for _, phi := range block.Phis() {
			for i, arg := range phi.Args {
				need(arg, phi.Blocks[i])
			}
		}
	}
	needs := map[*spirv.Value]*spirv.Block{}
	for i, block := range slices.Backward(nest.Order) {
		isQuiet := true // the rest of the block
		for _, v := range slices.Backward(block.Insts[len(block.Phis()):]) {
			in := block
			if !ssa.TouchesMemory(v) && needed[v] != nil {
				in = needed[v]
			}
			for _, arg := range v.Args {
				need(arg, in)
			}
			if isQuiet = isQuiet && !maySynchronise(v); isQuiet && v.Op == spirv.OpLoad && needed[v] != nil {
				needs[v] = lastArm(nest, nest.Order[i:], needed[v])
			}
		}
	}
	return needs
}

func maySynchronise(v *spirv.Value) bool {
	return ssa.TouchesMemory(v) && (v.Op != spirv.OpLoad && v.Op != spirv.OpStore || v.Access().Volatile)
}

// lastArm looks through the blocks from a load's on, for the last arm of a branch that dominates its need.
func lastArm(nest *ssa.LoopNest, blocks []*spirv.Block, need *spirv.Block) (arm *spirv.Block) {
	const reach = 16
	for _, block := range blocks[1:min(len(blocks), reach)] {
		isJoin := slices.ContainsFunc(block.Preds, func(from *spirv.Block) bool { return len(from.Succs()) == 1 })
		isArm := !isJoin && nest.Innermost[block.Index] == nest.Innermost[blocks[0].Index]
		if isArm && nest.Tree.Dominates(block.Index, need.Index) && nest.Tree.Dominates(blocks[0].Index, block.Index) {
			arm = block
		}
		if slices.ContainsFunc(block.Insts, maySynchronise) {
			break
		}
	}
	return arm
}
