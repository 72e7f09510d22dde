package emit

import (
	"slices"
	"strings"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// SignalOnce follows PlaceMeetings, and leaves each volatile or atomic store to one address to the last active lane.
// A warp in lockstep makes such a store once. If each lane made its own, a late one could overwrite what another warp has answered.
func SignalOnce(u *front.Unit) {
	for _, k := range u.Live() {
		k.Synchronizes = signalOnce(u, k.Func) || k.Synchronizes
	}
}

// mayBeWatched leaves out the variables that lowering adds, which are read only after a barrier.
func mayBeWatched(v *spirv.Value) bool {
	if v.Op != spirv.OpAtomicStore && (v.Op != spirv.OpStore || !v.Access().Volatile) {
		return false
	}
	return !IsShared(v.Args[0]) || !strings.HasPrefix(v.Args[0].Var.Name, ScratchPrefix)
}

func signalOnce(u *front.Unit, f *spirv.Function) (found bool) {
	if !slices.ContainsFunc(slices.Collect(f.Insts()), mayBeWatched) {
		return false
	}
	d, signals := ssa.FindDivergence(f, warp.Assumptions(abi.AnyBlocks)), map[*spirv.Value]bool{}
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
			fromHere := b.Emit(spirv.OpShiftRightLogical, b.I32, active, b.Call(u.Library("__ockl_lane_u32")))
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
