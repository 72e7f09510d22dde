package spirv

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// Intel's compiler for CPUs makes a loop over the lanes of each shuffle of 32, which is ten times as slow as an exchange through shared
// memory. Only a broadcast and a rotation by a constant become vector instructions, so regular shuffles are built from those.

const laneBits = 5

// rotateRegularShuffles does so where the blocks are likely to be whole warps, through all of whose lanes a value can pass.
func (m *directMapping) rotateRegularShuffles() {
	f, promise := m.kernel.Func, emit.LikelyPromise(m.kernel, m.target.Promise)
	if !m.native || !m.target.Rotations || promise.Blocks != abi.WholeWarps || !warp.Has(f.Blocks, warp.Shuffle) {
		return
	}
	moves, lanes := warp.FindMoves(emit.WarpKernel(m.Unit, m.kernel, promise))
	if len(moves) == 0 {
		return
	}
	m.kernel.Blocks = abi.WholeWarps
	// To the device's compiler this is a constant vector, so it can tell which lanes make which move.
	var lane *spirv.Value
	f.Prepend(func(b *spirv.Builder) { lane = b.Load(b.I32, b.SubGroupLane(), spirv.Access{}) })
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch {
		case lanes[v]:
			return lane
		case moves[v] != nil:
			return emitMoves(b, moves[v], v.Args[0], laneOf(b, v.Args[1]), lane)
		default:
			return v
		}
	})
}

// unrollRotations asks the device's compiler to unroll the short loops that rotate, which makes their distances constants.
func unrollRotations(f *spirv.Function) {
	rotates := func(b *spirv.Block) bool {
		return slices.ContainsFunc(b.Insts, func(v *spirv.Value) bool { return v.Op == spirv.OpGroupNonUniformRotateKHR })
	}
	if !slices.ContainsFunc(f.Blocks, rotates) {
		return
	}
	nest := ssa.FindLoops(f)
	for _, l := range nest.Loops {
		ownsRotation := slices.ContainsFunc(l.Members, func(b *spirv.Block) bool { return nest.Innermost[b.Index] == l && rotates(b) })
		for i, exit := range l.Header.Succs() {
			if !ownsRotation || l.Header.Terminator().Op != spirv.OpBranchConditional || nest.Contains(l, exit) {
				continue
			}
			if trips := ssa.TripCount(l, i, f.Module); trips > 0 && trips <= laneBits+1 {
				l.Header.Unroll = &spirv.LoopMerge{Exit: exit, Latch: l.Latches[0]}
			}
		}
	}
}

// emitMoves gives each lane the value of its source, to which one of some moves leads.
func emitMoves(b *spirv.Builder, moves []warp.Move, value, source, lane *spirv.Value) (received *spirv.Value) {
	for _, move := range moves {
		distance, moved := distanceOf(b, move), value
		from := distance
		switch {
		case move.Kind != warp.Broadcast && len(move.Added)+len(move.Subtracted) == 0:
			from = lane
		case move.Kind == warp.Broadcast:
			moved = b.Emit(spirv.OpGroupBroadcast, b.I32, b.Const32(spirv.ScopeSubgroup), value, distance)
		case move.Kind == warp.Rotate:
			from = laneOf(b, b.Emit(spirv.OpIAdd, b.I32, lane, distance))
			moved = forEachBit(b, distance, value, func(x *spirv.Value, bit int) *spirv.Value { return emitRotate(b, x, bit) })
		default:
			from = b.Emit(spirv.OpBitwiseXor, b.I32, lane, distance)
			moved = forEachBit(b, distance, value, func(x *spirv.Value, bit int) *spirv.Value {
				return b.Emit(spirv.OpSelect, b.I32, hasBit(b, lane, bit), emitRotate(b, x, abi.WarpSize-bit), emitRotate(b, x, bit))
			})
		}
		if received != nil {
			moved = b.Emit(spirv.OpSelect, b.I32, b.Emit(spirv.OpIEqual, b.Bool, source, from), moved, received)
		}
		received = moved
	}
	return received
}

func distanceOf(b *spirv.Builder, move warp.Move) *spirv.Value {
	sum := b.Const32(0)
	for _, v := range move.Added {
		sum = b.Emit(spirv.OpIAdd, b.I32, sum, v)
	}
	for _, v := range move.Subtracted {
		sum = b.Emit(spirv.OpISub, b.I32, sum, v)
	}
	return laneOf(b, sum)
}

// forEachBit applies a step to a value for each bit that is set in a distance. The device's compiler drops the others once it has
// unrolled the loop that decides the distance.
func forEachBit(b *spirv.Builder, distance, value *spirv.Value, step func(value *spirv.Value, bit int) *spirv.Value) *spirv.Value {
	for i := range laneBits {
		value = b.Emit(spirv.OpSelect, b.I32, hasBit(b, distance, 1<<i), step(value, 1<<i), value)
	}
	return value
}

func hasBit(b *spirv.Builder, v *spirv.Value, bit int) *spirv.Value {
	return b.Emit(spirv.OpINotEqual, b.Bool, b.Emit(spirv.OpBitwiseAnd, b.I32, v, b.Const32(bit)), b.Const32(0))
}

func emitRotate(b *spirv.Builder, value *spirv.Value, distance int) *spirv.Value {
	return b.Emit(spirv.OpGroupNonUniformRotateKHR, b.I32, b.Const32(spirv.ScopeSubgroup), value, b.Const32(distance))
}
