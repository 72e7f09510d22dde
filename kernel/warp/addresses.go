package warp

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// atomKey identifies an atom. One of its fields is set, besides kind.
type atomKey struct {
	kind       atomKind
	value      *spirv.Value
	coordinate ssa.Coordinate
	argument   abi.Span
	loop       *ssa.Loop
}

type atomKind uint8

const (
	laneKey atomKind = iota
	valueKey
	coordinateKey
	argumentKey
	iterationKey // how often the warp has gone round a loop
	warpKey      // the warp's place in its block
	warpsKey     // how many warps a block of whole ones has
)

// addresses describes the integers and pointers of a kernel as polynomials, for the launches that keep a promise about blocks.
type addresses struct {
	*analysis
	blocks abi.Blocks
	known  map[*spirv.Value]polynomial
	ids    map[atomKey]atomID
	atoms  []variation // by id
}

func newAddresses(a *analysis, blocks abi.Blocks) *addresses {
	s := &addresses{a, blocks, map[*spirv.Value]polynomial{}, map[atomKey]atomID{}, make([]variation, 1)}
	s.atom(atomKey{kind: laneKey}, variation{byLane: true})
	return s
}

// areDisjoint reports whether one lane's x never touches a byte of another lane's y. If round is not nil, they lie in different
// iterations of it. Otherwise they lie in the same iteration of each loop that holds both.
func (s *addresses) areDisjoint(x, y *access, round *ssa.Loop) bool {
	return areDisjoint(extent{s.of(x.pointer), x.size}, extent{s.of(y.pointer), y.size}, func(id atomID) bool {
		l := s.atoms[id].loop
		return !s.atoms[id].byLane && (l == nil ||
			s.nest.Contains(l, x.inst.Block) && s.nest.Contains(l, y.inst.Block) && (round == nil || !s.nest.Contains(round, l.Header)))
	})
}

func (s *addresses) atom(key atomKey, how variation) polynomial {
	if s.ids[key] == 0 {
		s.ids[key], s.atoms = atomID(len(s.atoms)), append(s.atoms, how)
	}
	return single(s.ids[key])
}

// of takes a pointer, or an integer of at least 32 bits.
func (s *addresses) of(v *spirv.Value) polynomial {
	if p, found := s.known[v]; found {
		return p
	}
	if n, isConstant := v.Uint(); isConstant {
		return constant(uint32(n))
	}
	s.known[v] = s.whole(v) // which ends a cycle through a phi
	if p, ok := s.expand(v); ok && len(p) <= maxTerms {
		s.known[v] = p
	}
	return s.known[v]
}

// whole returns a value as one atom.
func (s *addresses) whole(v *spirv.Value) polynomial {
	if offset, isArgument := s.argumentOffset(v); isArgument {
		return s.atom(atomKey{kind: argumentKey, argument: abi.Span{Offset: offset, Size: v.Type.Size}}, variation{})
	}
	if v.IsGlobal() {
		return s.atom(atomKey{kind: valueKey, value: s.identity(v)}, variation{})
	}
	first := s.numbers.Of(v)
	how := s.variations[first]
	how.byLane = how.byLane || v.IsLocal()
	return s.atom(atomKey{kind: valueKey, value: first}, how)
}

// isConversion reports whether an instruction keeps its first operand's remainder.
func isConversion(v *spirv.Value) bool {
	resizes := (v.Op == spirv.OpUConvert || v.Op == spirv.OpSConvert) && v.Args[0].Type.Bits >= 32 && v.Type.Bits >= 32
	return resizes && len(v.Decor) == 0 || v.Op == spirv.OpPtrCastToGeneric || v.Op == spirv.OpGenericCastToPtr
}

// isSum leaves out an offset that is narrower than 32 bits.
func isSum(v *spirv.Value) bool {
	return v.Op == spirv.OpIAdd || v.Op.IsAccessChain() && v.Args[1].Type.Bits >= 32
}

func (s *addresses) expand(v *spirv.Value) (polynomial, bool) {
	if c, _ := ssa.CoordinateOf(v); c.BuiltIn != 0 {
		return s.coordinate(c), true
	}
	switch {
	case v.Block == nil:
	case isConversion(v):
		return s.of(v.Args[0]), true
	case isSum(v):
		return s.of(v.Args[0]).plus(s.of(v.Args[1])), true
	case v.Op == spirv.OpISub:
		return s.of(v.Args[0]).minus(s.of(v.Args[1])), true
	case v.Op == spirv.OpIMul:
		return s.of(v.Args[0]).times(s.of(v.Args[1]))
	case v.Op == spirv.OpPhi:
		return s.counter(v)
	case len(v.Args) == 2:
		if n, isConstant := v.Args[1].Uint(); isConstant {
			return s.withConstant(v, n)
		}
	}
	return nil, false
}

// withConstant knows shifts, and the ways to find a thread's lane and its warp.
func (s *addresses) withConstant(v *spirv.Value, n uint64) (polynomial, bool) {
	isThread := func() bool { return v.Type.Bits == 32 && slices.Equal(s.of(v.Args[0]), s.thread()) }
	switch v.Op {
	case spirv.OpShiftLeftLogical:
		return s.of(v.Args[0]).scaled(1 << n), n < uint64(v.Type.Bits)
	case spirv.OpBitwiseAnd:
		return single(laneAtom), n == abi.WarpSize-1 && isThread()
	case spirv.OpUMod, spirv.OpSRem:
		return single(laneAtom), n == abi.WarpSize && isThread()
	case spirv.OpUDiv, spirv.OpSDiv:
		return s.warp(), n == abi.WarpSize && isThread()
	case spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic:
		return s.warp(), 1<<n == abi.WarpSize && isThread()
	default:
		return nil, false
	}
}

func (s *addresses) warp() polynomial { return s.atom(atomKey{kind: warpKey}, variation{}) }

func (s *addresses) thread() polynomial { return s.warp().scaled(abi.WarpSize).plus(single(laneAtom)) }

func (s *addresses) coordinate(c ssa.Coordinate) polynomial {
	along := func(which spirv.BuiltIn, axis int) polynomial {
		return s.coordinate(ssa.Coordinate{BuiltIn: which, Axis: axis})
	}
	multiplyAdd := func(x, y, z polynomial) polynomial {
		product, _ := x.times(y)
		return product.plus(z)
	}
	isFlat := s.blocks >= abi.FlatBlocks
	switch c.BuiltIn {
	case spirv.LocalInvocationID:
		if c.Axis == 0 {
			row := multiplyAdd(along(c.BuiltIn, 2), along(spirv.WorkgroupSize, 1), along(c.BuiltIn, 1))
			return s.thread().minus(multiplyAdd(row, along(spirv.WorkgroupSize, 0), nil))
		} else if isFlat {
			return nil
		}
	case spirv.WorkgroupSize:
		if c.Axis > 0 && isFlat {
			return constant(1)
		} else if c.Axis == 0 && s.blocks >= abi.WholeWarpsOrOne {
			return s.atom(atomKey{kind: warpsKey}, variation{}).scaled(abi.WarpSize)
		}
	case spirv.GlobalInvocationID:
		return multiplyAdd(along(spirv.WorkgroupID, c.Axis), along(spirv.WorkgroupSize, c.Axis), along(spirv.LocalInvocationID, c.Axis))
	case spirv.GlobalSize:
		return multiplyAdd(along(spirv.NumWorkgroups, c.Axis), along(spirv.WorkgroupSize, c.Axis), nil)
	}
	return s.atom(atomKey{kind: coordinateKey, coordinate: c}, variation{byLane: !ssa.IsCommonToBlock(c.BuiltIn)})
}

// counter describes a phi to which each iteration adds the same step.
func (s *addresses) counter(phi *spirv.Value) (polynomial, bool) {
	l := s.nest.Innermost[phi.Block.Index]
	if !isCarried(phi, l) {
		return nil, false
	}
	round := slices.Index(phi.Blocks, l.Latches[0])
	step, ok := s.step(phi.Args[round], phi)
	for _, t := range step {
		for _, id := range t.monomial {
			ok = ok && (s.atoms[id].loop == nil || !s.nest.Contains(l, s.atoms[id].loop.Header))
		}
	}
	total, fits := step.times(s.atom(atomKey{kind: iterationKey, loop: l}, variation{loop: l}))
	return s.of(phi.Args[1-round]).plus(total), ok && fits
}

// step returns what a chain of sums adds to a phi.
func (s *addresses) step(v, phi *spirv.Value) (polynomial, bool) {
	switch {
	case v == phi:
		return nil, true
	case isConversion(v):
		return s.step(v.Args[0], phi)
	case isSum(v):
		before, ok := s.step(v.Args[0], phi)
		return before.plus(s.of(v.Args[1])), ok
	case v.Op == spirv.OpISub:
		before, ok := s.step(v.Args[0], phi)
		return before.minus(s.of(v.Args[1])), ok
	default:
		return nil, false
	}
}
