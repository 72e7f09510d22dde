package ptx

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// signalOnce leaves each volatile or atomic store to one address to the last active lane, and reports whether there are any.
// A warp in lockstep makes such a store once. If each lane made its own, a late one could overwrite what another warp has answered.
func signalOnce(f *spirv.Function, assumed ssa.Assumptions) (found bool) {
	mayBeWatched := func(v *spirv.Value) bool {
		return v.Op == spirv.OpAtomicStore || v.Op == spirv.OpStore && v.Access().Volatile
	}
	if !slices.ContainsFunc(slices.Collect(f.Insts()), mayBeWatched) {
		return false
	}
	d, signals := ssa.FindDivergence(f, assumed), map[*spirv.Value]bool{}
	for v := range f.Insts() {
		signals[v] = mayBeWatched(v) && isCommon(v.Args[0], d, maxAddressDepth)
		found = found || signals[v]
	}
	for _, block := range slices.Clone(f.Blocks) {
		old, b := block.Insts, f.At(block)
		block.Insts = nil
		for _, v := range old {
			if !signals[v] {
				b.Append(v)
				continue
			}
			active := warp.EmitSyncPoint(b, warp.Ballot, b.Const32(1))
			fromHere := b.Emit(spirv.OpShiftRightLogical, b.I32, active, callIntrinsic(b, b.I32, "read.ptx.sreg.laneid"))
			store, after := f.AddBlock(), f.AddBlock()
			b.If(b.Emit(spirv.OpIEqual, b.Bool, fromHere, b.Const32(1)), store, after)
			b.Block = store
			b.Append(v)
			b.Branch(after)
			b.Block = after
		}
		b.Block.InheritEdges(block)
	}
	f.Order()
	return found
}

const maxAddressDepth = 8

// isCommon reports whether the lanes that compute a value get the same, even where others are idle.
func isCommon(v *spirv.Value, d *ssa.Divergence, depth int) bool {
	switch {
	case !v.InFunction():
		return !ssa.IsThreadIndex(v)
	case !d.Values[v.Index]:
		return true
	default:
		return depth > 0 && v.Op != spirv.OpPhi && (ssa.DerivesPointer(v) || ssa.IsSpeculatable(v)) &&
			!slices.ContainsFunc(v.Args, func(arg *spirv.Value) bool { return !isCommon(arg, d, depth-1) })
	}
}
