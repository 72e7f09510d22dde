package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// foldConstants evaluates what is known at compile time about integers, addresses and branches.
func foldConstants(f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch v.Op {
		case spirv.OpPhi:
			return trivialValue(v)
		case spirv.OpCopyObject:
			return v.Args[0]
		case spirv.OpBranchConditional, spirv.OpSwitch:
			foldBranch(v)
		case spirv.OpSelect:
			if c, ok := v.Args[0].Uint(); ok && c <= 1 {
				return v.Args[2-c]
			}
		case spirv.OpCompositeExtract:
			return foldExtract(b, v)
		case spirv.OpVectorExtractDynamic:
			if i, ok := v.Args[1].Uint(); ok && i < uint64(v.Args[0].Type.Len) {
				return b.Extract(v.Args[0], int(i))
			}
		case spirv.OpPtrAccessChain, spirv.OpInBoundsPtrAccessChain:
			if v.Args[1].IsZero() && v.Args[0].Type.Class == v.Type.Class {
				return v.Args[0]
			}
		case spirv.OpGenericCastToPtr, spirv.OpConvertUToPtr:
			if cast := v.Args[0]; cast.Op == spirv.OpPtrCastToGeneric && cast.Args[0].Type.Class == v.Type.Class ||
				cast.Op == spirv.OpConvertPtrToU && cast.Type == b.I64 && cast.Args[0].Type.Class == v.Type.Class {
				return cast.Args[0]
			}
		default:
			if bits, ok := Evaluate(v); ok {
				return b.Const(v.Type, bits)
			}
		}
		return v
	})
}

// trivialValue returns the one value that a phi can have, or else the phi.
func trivialValue(phi *spirv.Value) *spirv.Value {
	sole := phi
	for _, arg := range phi.Args {
		if arg != phi && arg != sole {
			if sole != phi {
				return phi
			}
			sole = arg
		}
	}
	return sole
}

func hasTrivialPhi(f *spirv.Function) bool {
	return slices.ContainsFunc(f.Blocks, func(b *spirv.Block) bool {
		return slices.ContainsFunc(b.Phis(), func(phi *spirv.Value) bool { return trivialValue(phi) != phi })
	})
}

// foldBranch drops the ways that a branch cannot go: all but one if it tests a constant,
// and those that lead straight to OpUnreachable, as the default of clang's clean-up switches does.
func foldBranch(v *spirv.Value) {
	possible := func(b *spirv.Block) bool { return len(b.Insts) != 1 || b.Insts[0].Op != spirv.OpUnreachable }
	if i := slices.IndexFunc(v.Blocks, possible); i >= 0 {
		for n, target := range v.Blocks {
			if !possible(target) {
				v.Blocks[n] = v.Blocks[i]
			}
		}
	}
	target := v.Blocks[0]
	c, known := v.Args[0].Uint()
	switch {
	case !known:
		if slices.ContainsFunc(v.Blocks, func(b *spirv.Block) bool { return b != target }) {
			return
		}
	case v.Op == spirv.OpBranchConditional:
		target = v.Blocks[1-c&1]
	default:
		for i, b := range v.Blocks[1:] {
			if v.Case(i) == c {
				target = b
			}
		}
	}
	v.Op, v.Args, v.Lits, v.Blocks = spirv.OpBranch, nil, nil, []*spirv.Block{target}
}

// maxInserts bounds the search for a member through a chain of insertions.
const maxInserts = 64

func foldExtract(b *spirv.Builder, v *spirv.Value) *spirv.Value {
	if len(v.Lits) != 1 {
		return v
	}
	whole := v.Args[0]
	for n := 0; n < maxInserts && whole.Op == spirv.OpCompositeInsert && len(whole.Lits) == 1; n++ {
		if whole.Lits[0] == v.Lits[0] {
			return whole.Args[0]
		}
		whole = whole.Args[1]
	}
	switch whole.Op {
	case spirv.OpConstantComposite:
		return whole.Args[v.Lits[0]]
	case spirv.OpConstantNull:
		return b.Null(v.Type)
	default:
		return v
	}
}

// Evaluate computes an integer or logical instruction whose operands are constants.
func Evaluate(v *spirv.Value) (bits uint64, ok bool) {
	if v.Type.Op != spirv.OpTypeBool && (v.Type.Op != spirv.OpTypeInt || v.Type.Bits > 64) || len(v.Args) == 0 || len(v.Args) > 2 {
		return 0, false
	}
	first, last := v.Args[0], v.Args[len(v.Args)-1]
	x, xKnown := first.Uint()
	y, yKnown := last.Uint()
	if !xKnown || !yKnown || first.Type.Bits > 64 {
		return 0, false
	}
	sx, _ := first.Int()
	sy, _ := last.Int()
	return compute(v.Op, x, y, sx, sy)
}

// compute applies an operator to x and y, which sx and sy repeat with their signs.
func compute(op spirv.Op, x, y uint64, sx, sy int) (bits uint64, ok bool) {
	truth := func(b bool) (uint64, bool) {
		if b {
			return 1, true
		}
		return 0, true
	}
	switch op {
	case spirv.OpUConvert:
		return x, true
	case spirv.OpSConvert:
		return uint64(sx), true
	case spirv.OpIAdd:
		return x + y, true
	case spirv.OpISub:
		return x - y, true
	case spirv.OpIMul:
		return x * y, true
	case spirv.OpUDiv:
		return x / max(y, 1), y > 0
	case spirv.OpUMod:
		return x % max(y, 1), y > 0
	case spirv.OpSDiv:
		return uint64(sx / max(sy, 1)), sy > 0
	case spirv.OpShiftRightArithmetic:
		return uint64(sx >> y), true
	case spirv.OpBitwiseAnd, spirv.OpLogicalAnd:
		return x & y, true
	case spirv.OpBitwiseOr, spirv.OpLogicalOr:
		return x | y, true
	case spirv.OpBitwiseXor:
		return x ^ y, true
	case spirv.OpShiftLeftLogical:
		return x << y, true
	case spirv.OpShiftRightLogical:
		return x >> y, true
	case spirv.OpLogicalNot:
		return truth(x == 0)
	case spirv.OpIEqual, spirv.OpLogicalEqual:
		return truth(x == y)
	case spirv.OpINotEqual, spirv.OpLogicalNotEqual:
		return truth(x != y)
	case spirv.OpULessThan:
		return truth(x < y)
	case spirv.OpULessThanEqual:
		return truth(x <= y)
	case spirv.OpUGreaterThan:
		return truth(x > y)
	case spirv.OpUGreaterThanEqual:
		return truth(x >= y)
	case spirv.OpSLessThan:
		return truth(sx < sy)
	case spirv.OpSLessThanEqual:
		return truth(sx <= sy)
	case spirv.OpSGreaterThan:
		return truth(sx > sy)
	case spirv.OpSGreaterThanEqual:
		return truth(sx >= sy)
	default:
		return 0, false
	}
}
