package ptx

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// From sm_70 on, the lanes of a warp run in any order, and need not meet again after a branch. So all lanes pass each sync point,
// with a flag that says whether AMD's would be active there. Every warp operation then names all lanes, since it waits for none
// that has ended, or that a block's last warp lacks.
const allLanes = -1

// lowerSyncPoints makes each sync point the GPU's own instruction. By now each kernel holds its own, inlined.
func lowerSyncPoints(u *lowering) {
	for _, k := range u.Live() {
		f := k.Func
		if len(f.Blocks) == 0 || !k.Synchronizes {
			continue
		}
		k.SubGroups = warp.Has(f.Blocks, warp.Shuffle, warp.Ballot, warp.Converge, warp.Wait)
		if promise := emit.LikelyPromise(k, u.target.Promise); k.SubGroups {
			k.Blocks = promise.Blocks
		}
		assumed := warp.Assumptions(k.Blocks)
		var lanes map[*spirv.Value]bool
		if k.Blocks == abi.WholeWarps && warp.Has(f.Blocks, warp.Shuffle) {
			lanes = warp.FindLanes(emit.WarpKernel(u.Unit, k, u.target.Promise))
		}
		warp.RetireLanes(f, assumed, emit.IsStopCheck)
		markAlignedBarriers(f)
		markMoves(f, lanes, assumed)
		warp.LinearizeWarps(f, assumed)
		replaceSyncPoints(k)
	}
}

// markAlignedBarriers gives each barrier an operand, which says whether all threads of the block come to it together.
// Once some warps have passed a barrier that others skip, they may meet those at any other.
func markAlignedBarriers(f *spirv.Function) {
	if !warp.Has(f.Blocks, warp.Barrier) {
		return
	}
	parts := warp.PartsAtBarrier(f, ssa.FindDivergence(f, ssa.Assumptions{}))
	for v := range f.Insts() {
		if warp.KindOf(v) == warp.Barrier {
			v.Args = []*spirv.Value{f.Module.ConstBool(!parts)}
		}
	}
}

func replaceSyncPoints(k *front.Kernel) {
	f := k.Func
	retires := func(v *spirv.Value) bool { return v.Calls(warp.RetireName) }
	afterRetiring := warp.Follows(ssa.FindLoops(f), retires)
	// present has a bit for each lane that has not ended, from the latest vote in the block.
	var present *spirv.Value
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if retires(v) || present != nil && present.Block != b.Block {
			present = nil
		}
		switch warp.KindOf(v) {
		case warp.Barrier:
			if v.Args[0] == b.ConstBool(true) {
				callIntrinsic(b, b.Void, "barrier.cta.sync.aligned.all", b.Const32(0))
			} else {
				callIntrinsic(b, b.Void, "barrier.cta.sync.all", b.Const32(0))
			}
		case warp.Converge, warp.Wait:
			callIntrinsic(b, b.Void, "bar.warp.sync", b.Const32(allLanes))
		case warp.Ballot:
			return emitBallot(b, v.Args[0])
		case warp.Shuffle:
			if k.Blocks == abi.WholeWarps && !afterRetiring(b.Block) {
				return emitShuffle(b, v.Args[0], v.Args[1], v.Args[2:])
			}
			if present == nil {
				present = emitBallot(b, b.ConstBool(true))
			}
			return emitPartialShuffle(b, v, present)
		default:
			return v
		}
		return nil
	})
	ssa.DCE(f)
}

func emitBallot(b *spirv.Builder, predicate *spirv.Value) *spirv.Value {
	return callIntrinsic(b, b.I32, "vote.ballot.sync", b.Const32(allLanes), b.Coerce(predicate, b.Bool))
}

// emitShuffle takes the operands that markMoves has added, if any. The instruction ignores all but the lane's lowest five bits.
func emitShuffle(b *spirv.Builder, value, lane *spirv.Value, move []*spirv.Value) *spirv.Value {
	if len(move) > 0 {
		return b.Call(b.NewFunction(moveName, b.I32), slices.Concat([]*spirv.Value{value, lane}, move)...)
	}
	return callIntrinsic(b, b.I32, "shfl.sync.idx.i32", b.Const32(allLanes), value, lane, b.Const32(abi.WarpSize-1))
}

// emitPartialShuffle gives 0 for a lane that is not present, whose value the GPU leaves undefined.
func emitPartialShuffle(b *spirv.Builder, shuffle, present *spirv.Value) *spirv.Value {
	op := func(op spirv.Op, x, y *spirv.Value) *spirv.Value { return b.Emit(op, b.I32, x, y) }
	value, lane := shuffle.Args[0], shuffle.Args[1]
	if lane == b.Const32(abi.FirstLane) {
		return emitShuffle(b, value, warp.EmitLowestLane(b, present), nil)
	}
	isPresent := op(spirv.OpBitwiseAnd, op(spirv.OpShiftRightLogical, present, lane), b.Const32(1))
	return b.Emit(spirv.OpSelect, b.I32, b.Coerce(isPresent, b.Bool), emitShuffle(b, value, lane, shuffle.Args[2:]), b.Const32(0))
}
