package warp

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

// Move is a regular way for lanes to pick the lane that they read. Its distance is the same for the whole warp.
type Move struct {
	Kind MoveKind
	// The distance is the sum of Added less that of Subtracted, modulo abi.WarpSize. All of them dominate the shuffle.
	Added, Subtracted []*spirv.Value
}

// MoveKind says how a lane's source follows from the distance.
type MoveKind uint8

// The kinds of move.
const (
	Broadcast MoveKind = iota // the distance itself
	Rotate                    // the lane plus the distance
	Butterfly                 // the lane with the distance's bits flipped
)

// These bound the description of one shuffle.
const (
	maxMoves     = 3
	maxMoveDepth = 12
)

// FindMoves returns, for the shuffles whose sources are regular, the moves of which each lane makes one. It also returns the
// instructions that give a thread's lane. It takes a linearised kernel, whose blocks must be whole warps.
func FindMoves(k *Kernel) (moves map[*spirv.Value][]Move, lanes map[*spirv.Value]bool) {
	s := wholeWarps(k)
	moves = map[*spirv.Value][]Move{}
	for v := range k.Func.Insts() {
		if KindOf(v) == Shuffle {
			if found := (mover{s, v}).movesOf(v.Args[1], maxMoveDepth); found != nil {
				moves[v] = found
			}
		}
	}
	return moves, s.lanes()
}

// FindLanes gives only the second result of FindMoves, and the kernel need not be linearised.
func FindLanes(k *Kernel) map[*spirv.Value]bool { return wholeWarps(k).lanes() }

func wholeWarps(k *Kernel) *addresses {
	whole := *k
	whole.Promise = abi.Promise{Blocks: abi.WholeWarpsOrOne}
	a := analyse(&whole)
	a.describeValues()
	return a.addresses[abi.WholeWarpsOrOne]
}

func (s *addresses) lanes() map[*spirv.Value]bool {
	lanes := map[*spirv.Value]bool{}
	for v := range s.Func.Insts() {
		if v.Type == s.Func.Module.I32 && (v.Op == spirv.OpUMod || v.Op == spirv.OpBitwiseAnd) {
			lanes[v] = slices.Equal(s.of(v), single(laneAtom))
		}
	}
	return lanes
}

type mover struct {
	*addresses
	shuffle *spirv.Value
}

// isCommon reports whether a value is at hand at the shuffle, and the same there for all lanes.
func (m mover) isCommon(v *spirv.Value) bool {
	how := m.variations[v]
	return v.Block == nil || !how.byLane && (how.loop == nil || m.nest.Contains(how.loop, m.shuffle.Block)) &&
		m.nest.Tree.Dominates(v.Block.Index, m.shuffle.Block.Index)
}

// movesOf describes the low bits of an integer, or returns nil.
func (m mover) movesOf(v *spirv.Value, depth int) []Move {
	if depth--; depth < 0 || v.Type.Op != spirv.OpTypeInt || v.Type.Bits != 32 {
		return nil
	}
	if m.isCommon(v) {
		return []Move{{Kind: Broadcast, Added: []*spirv.Value{v}}}
	}
	switch low := m.of(v).scaled(1 << 32 / abi.WarpSize); {
	case len(low) == 0:
		return []Move{{Kind: Broadcast}}
	case slices.Equal(low, single(laneAtom).scaled(1<<32/abi.WarpSize)):
		return []Move{{Kind: Rotate}}
	}
	switch {
	case v.Op == spirv.OpSelect:
		return m.movesOfAny(v.Args[1:], depth)
	case v.Op == spirv.OpPhi && !m.isHeader(v.Block):
		return m.movesOfAny(v.Args, depth)
	case v.Op == spirv.OpPhi || len(v.Args) != 2:
		return nil
	}
	if same := lowBitsOf(v); same != nil {
		return m.movesOf(same, depth)
	}
	if n, isConstant := v.Args[1].Uint(); isConstant && v.Op == spirv.OpBitwiseAnd && n%abi.WarpSize == 0 {
		return []Move{{Kind: Broadcast}}
	}
	var moves []Move
	for _, x := range m.movesOf(v.Args[0], depth) {
		others := m.movesOf(v.Args[1], depth)
		for _, y := range others {
			combined, ok := combine(v.Op, x, y)
			if moves = append(moves, combined); !ok || len(moves) > maxMoves {
				return nil
			}
		}
		if others == nil {
			return nil
		}
	}
	return moves
}

// isHeader reports whether a block's phis may hold values of an earlier iteration.
func (m mover) isHeader(b *spirv.Block) bool {
	l := m.nest.Innermost[b.Index]
	return l != nil && l.Header == b
}

func (m mover) movesOfAny(choices []*spirv.Value, depth int) (moves []Move) {
	for _, choice := range choices {
		more := m.movesOf(choice, depth)
		if moves = append(moves, more...); more == nil || len(moves) > maxMoves {
			return nil
		}
	}
	return moves
}

// lowBitsOf returns a value that has the same remainder by abi.WarpSize as an instruction with two operands, or nil.
// AMD's permutes address lanes in bytes, so a lane is multiplied by four and divided again.
func lowBitsOf(v *spirv.Value) *spirv.Value {
	const laneMask = abi.WarpSize - 1
	x := v.Args[0]
	n, isConstant := v.Args[1].Uint()
	switch {
	case !isConstant:
	case v.Op == spirv.OpBitwiseAnd && n&laneMask == laneMask, v.Op == spirv.OpUMod && n != 0 && n&laneMask == 0:
		return x
	case v.Op == spirv.OpUDiv && n == 4 && x.Op == spirv.OpShiftLeftLogical:
		if shift, _ := x.Args[1].Uint(); shift == 2 {
			return x.Args[0]
		}
	}
	return nil
}

func combine(op spirv.Op, x, y Move) (combined Move, ok bool) {
	if op != spirv.OpISub && x.Kind == Broadcast {
		x, y = y, x
	}
	switch {
	case y.Kind != Broadcast || x.Kind == Butterfly:
		return Move{}, false
	case op == spirv.OpIAdd:
		return Move{x.Kind, slices.Concat(x.Added, y.Added), slices.Concat(x.Subtracted, y.Subtracted)}, true
	case op == spirv.OpISub:
		return Move{x.Kind, slices.Concat(x.Added, y.Subtracted), slices.Concat(x.Subtracted, y.Added)}, true
	default:
		return Move{Butterfly, y.Added, y.Subtracted}, op == spirv.OpBitwiseXor && x.Kind == Rotate && len(x.Added)+len(x.Subtracted) == 0
	}
}
