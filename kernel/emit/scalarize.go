package emit

import (
	"cmp"
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// CoordinateName is the function with no body that gives one axis of a built-in variable.
const CoordinateName = "__hipicd_coordinate"

// Leaf is a scalar within a value.
type Leaf struct {
	Type   *spirv.Type
	Offset int
}

// LeavesOf returns the scalars of a type, in order.
func LeavesOf(t *spirv.Type) (leaves []Leaf) {
	if t.Op == spirv.OpTypeVoid {
		return nil
	}
	if !IsComposite(t) {
		return []Leaf{{t, 0}}
	}
	for i := range t.Members() {
		member, offset := t.Member(i)
		for _, l := range LeavesOf(member) {
			leaves = append(leaves, Leaf{l.Type, offset + l.Offset})
		}
	}
	return leaves
}

// IsComposite reports whether a type is a vector, a struct or an array.
func IsComposite(t *spirv.Type) bool { return t.IsAggregate() || t.Op == spirv.OpTypeVector }

// Scalarize splits vectors, structs and arrays into their scalars, and reads built-in variables through CoordinateName.
// A function takes and returns the scalars. A call keeps its type, and OpCompositeExtract picks its results by their number.
func Scalarize(f *spirv.Function) {
	f.Order()
	s := scalarizer{pointers: ssa.TracePointers(f), parts: map[*spirv.Value][]*spirv.Value{}}
	params := f.Params
	f.Params = nil
	for _, p := range params {
		if !IsComposite(p.Type) {
			f.Params = append(f.Params, p)
			continue
		}
		for _, l := range LeavesOf(p.Type) {
			s.parts[p] = append(s.parts[p], f.AddParam(l.Type))
		}
	}
	var phis []*spirv.Value
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		s.Builder = b
		if v.Op == spirv.OpPhi && IsComposite(v.Type) {
			phis = append(phis, v)
		}
		parts, split := s.split(v)
		switch {
		case !split:
			return v
		case IsComposite(v.Type):
			s.parts[v] = parts
		case len(parts) == 1:
			return parts[0]
		}
		return nil
	})
	for _, phi := range phis {
		for i, arg := range phi.Args {
			for n, part := range s.of(arg) {
				s.parts[phi][n].AddIncoming(part, phi.Blocks[i])
			}
		}
	}
	f.Resolve()
	ssa.SimplifyCFG(f)
}

type scalarizer struct {
	*spirv.Builder
	pointers *ssa.Pointers
	parts    map[*spirv.Value][]*spirv.Value
}

// of returns the scalars of some values, in order.
func (s *scalarizer) of(values ...*spirv.Value) (parts []*spirv.Value) {
	for _, v := range values {
		switch v = v.Current(); {
		case !IsComposite(v.Type):
			parts = append(parts, v)
		case v.InFunction():
			parts = append(parts, s.parts[v]...)
		case v.Op == spirv.OpConstantComposite:
			parts = append(parts, s.of(v.Args...)...)
		default:
			for _, l := range LeavesOf(v.Type) {
				parts = append(parts, s.Null(l.Type))
			}
		}
	}
	return parts
}

// eachLeaf returns what part makes of each scalar of a type.
func eachLeaf(t *spirv.Type, part func(i int, l Leaf) *spirv.Value) (parts []*spirv.Value) {
	for i, l := range LeavesOf(t) {
		parts = append(parts, part(i, l))
	}
	return parts
}

// split emits the scalar form of an instruction, unless it has that already.
func (s *scalarizer) split(v *spirv.Value) (parts []*spirv.Value, split bool) {
	if v.Op == spirv.OpLoad && v.Args[0].Type.Class == spirv.Input {
		at := s.pointers.At(v.Args[0])
		return eachLeaf(v.Type, func(_ int, l Leaf) *spirv.Value {
			return s.Coerce(s.builtIn(at.Root.Var.BuiltIn, (at.Offset+l.Offset)/s.I64.Size), l.Type)
		}), true
	}
	if !IsComposite(v.Type) && !slices.ContainsFunc(v.Args, func(arg *spirv.Value) bool { return IsComposite(arg.Type) }) {
		return nil, false
	}
	switch v.Op {
	case spirv.OpPhi:
		return eachLeaf(v.Type, func(_ int, l Leaf) *spirv.Value { return s.Emit(spirv.OpPhi, l.Type) }), true
	case spirv.OpLoad:
		return eachLeaf(v.Type, func(_ int, l Leaf) *spirv.Value {
			return s.Coerce(s.Load(ssa.StoredAs(s.Module, l.Type), s.Offset(v.Args[0], l.Offset), leafAccess(v, v.Type, l)), l.Type)
		}), true
	case spirv.OpStore:
		values := s.of(v.Args[1])
		eachLeaf(v.Args[1].Type, func(i int, l Leaf) *spirv.Value {
			return s.StorePiece(s.Offset(v.Args[0], l.Offset), s.Coerce(values[i], ssa.StoredAs(s.Module, l.Type)), leafAccess(v, v.Args[1].Type, l))
		})
		return nil, true
	case spirv.OpReturnValue:
		s.Emit(v.Op, s.Void, s.of(v.Args...)...)
		return nil, true
	case spirv.OpFunctionCall:
		call := s.Append(&spirv.Value{Op: v.Op, Type: v.Type, Func: v.Func, Args: s.of(v.Args...)})
		if !IsComposite(v.Type) {
			return []*spirv.Value{call}, true
		}
		return eachLeaf(v.Type, func(i int, l Leaf) *spirv.Value {
			return s.Append(&spirv.Value{Op: spirv.OpCompositeExtract, Type: l.Type, Args: []*spirv.Value{call}, Lits: []uint32{uint32(i)}})
		}), true
	case spirv.OpBitcast:
		return s.bitcast(s.of(v.Args[0]), v.Type), true
	case spirv.OpAny, spirv.OpAll:
		op, parts := map[spirv.Op]spirv.Op{spirv.OpAny: spirv.OpLogicalOr, spirv.OpAll: spirv.OpLogicalAnd}[v.Op], s.of(v.Args[0])
		for _, part := range parts[1:] {
			parts[0] = s.Emit(op, s.Bool, parts[0], part)
		}
		return parts[:1], true
	}
	if parts, moves := s.move(v); moves {
		return parts, true
	}
	return s.elementwise(v), true
}

func leafAccess(v *spirv.Value, whole *spirv.Type, l Leaf) spirv.Access {
	return spirv.Access{Align: cmp.Or(v.Access().Align, whole.Align), Volatile: v.Access().Volatile}.At(l.Offset)
}

func (s *scalarizer) builtIn(which spirv.BuiltIn, axis int) *spirv.Value {
	switch which {
	case spirv.EnqueuedWorkgroupSize:
		return s.builtIn(spirv.WorkgroupSize, axis)
	case spirv.GlobalSize:
		return s.Emit(spirv.OpIMul, s.I64, s.builtIn(spirv.NumWorkgroups, axis), s.builtIn(spirv.WorkgroupSize, axis))
	case spirv.GlobalInvocationID:
		first := s.Emit(spirv.OpIMul, s.I64, s.builtIn(spirv.WorkgroupID, axis), s.builtIn(spirv.WorkgroupSize, axis))
		return s.Emit(spirv.OpIAdd, s.I64, first, s.builtIn(spirv.LocalInvocationID, axis))
	default:
		return s.Coerce(s.Call(s.NewFunction(CoordinateName, s.I32), s.Const32(int(which)), s.Const32(axis)), s.I64)
	}
}

// move deals with the instructions that only pick and place members.
func (s *scalarizer) move(v *spirv.Value) (parts []*spirv.Value, moves bool) {
	isLane := func(index *spirv.Value, i int) *spirv.Value {
		if n, known := index.Int(); known {
			return s.ConstBool(n == i)
		}
		return s.Emit(spirv.OpIEqual, s.Bool, index, s.Const(index.Type, uint64(i)))
	}
	switch v.Op {
	case spirv.OpCompositeConstruct:
		return s.of(v.Args...), true
	case spirv.OpCompositeExtract:
		return s.of(v.Args[0])[firstLeaf(v.Args[0].Type, v.Lits):][:len(LeavesOf(v.Type))], true
	case spirv.OpCompositeInsert:
		parts = s.of(v.Args[1])
		copy(parts[firstLeaf(v.Type, v.Lits):], s.of(v.Args[0]))
		return parts, true
	case spirv.OpVectorShuffle:
		sources := append(s.of(v.Args...), s.Null(v.Type.Elem)) // for a lane that is undefined
		return eachLeaf(v.Type, func(i int, _ Leaf) *spirv.Value { return sources[min(int(v.Lits[i]), len(sources)-1)] }), true
	case spirv.OpVectorExtractDynamic:
		parts = s.of(v.Args[0])
		for i, part := range parts[1:] {
			parts[0] = s.choose(isLane(v.Args[1], i+1), part, parts[0])
		}
		return parts[:1], true
	case spirv.OpVectorInsertDynamic:
		parts = s.of(v.Args[0])
		return eachLeaf(v.Type, func(i int, _ Leaf) *spirv.Value { return s.choose(isLane(v.Args[2], i), v.Args[1], parts[i]) }), true
	default:
		return nil, false
	}
}

func (s *scalarizer) choose(condition, a, b *spirv.Value) *spirv.Value {
	switch condition.Op {
	case spirv.OpConstantTrue:
		return a
	case spirv.OpConstantFalse:
		return b
	default:
		return s.Emit(spirv.OpSelect, a.Type, condition, a, b)
	}
}

func firstLeaf(t *spirv.Type, path []uint32) (first int) {
	for _, index := range path {
		for i := range int(index) {
			member, _ := t.Member(i)
			first += len(LeavesOf(member))
		}
		t, _ = t.Member(int(index))
	}
	return first
}

// elementwise applies an instruction to each scalar. An operand that is no composite serves them all.
func (s *scalarizer) elementwise(v *spirv.Value) []*spirv.Value {
	op, operands := v.Op, make([][]*spirv.Value, len(v.Args))
	if op == spirv.OpVectorTimesScalar {
		op = spirv.OpFMul
	}
	for n, arg := range v.Args {
		operands[n] = s.of(arg)
	}
	return eachLeaf(v.Type, func(i int, l Leaf) *spirv.Value {
		part := &spirv.Value{Op: op, Type: l.Type, Lits: v.Lits, Decor: v.Decor}
		for _, operand := range operands {
			part.Args = append(part.Args, operand[min(i, len(operand)-1)])
		}
		return s.Append(part)
	})
}

// bitcast joins or splits scalars, of which the first is the least significant.
func (s *scalarizer) bitcast(from []*spirv.Value, to *spirv.Type) []*spirv.Value {
	have, want := from[0].Type.Size, to.Scalar().Size
	wide := s.Int(8 * max(have, want))
	bits := func(v *spirv.Value) *spirv.Value { return s.Coerce(s.Coerce(v, s.Int(8*have)), wide) }
	return eachLeaf(to, func(i int, l Leaf) *spirv.Value {
		whole := bits(from[i*want/have])
		if skip := i * want % have; skip > 0 {
			whole = s.Emit(spirv.OpShiftRightLogical, wide, whole, s.Const(wide, uint64(8*skip)))
		}
		for n := 1; n < want/have; n++ {
			higher := s.Emit(spirv.OpShiftLeftLogical, wide, bits(from[i*want/have+n]), s.Const(wide, uint64(8*have*n)))
			whole = s.Emit(spirv.OpBitwiseOr, wide, whole, higher)
		}
		return s.Coerce(s.Coerce(whole, s.Int(8*want)), l.Type)
	})
}
