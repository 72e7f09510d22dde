package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// TouchesMemory reports whether an instruction may read or write memory. Any call may.
func TouchesMemory(v *spirv.Value) bool {
	if v.Op == spirv.OpLoad {
		return v.Args[0].Type.Class != spirv.Input
	}
	return v.HasEffect() && !v.Op.IsTerminator()
}

// IsSpeculatable reports whether an instruction has no effect, and a defined result for any operands.
func IsSpeculatable(v *spirv.Value) bool {
	switch v.Op {
	case spirv.OpPhi, spirv.OpSelect, spirv.OpBitcast, spirv.OpUConvert, spirv.OpSConvert, spirv.OpCompositeExtract,
		spirv.OpIAdd, spirv.OpISub, spirv.OpIMul, spirv.OpFAdd, spirv.OpFSub, spirv.OpFMul,
		spirv.OpBitwiseAnd, spirv.OpBitwiseOr, spirv.OpBitwiseXor, spirv.OpNot, spirv.OpBitCount:
		return true
	case spirv.OpLoad:
		return !TouchesMemory(v)
	case spirv.OpUDiv, spirv.OpSDiv, spirv.OpUMod, spirv.OpSRem:
		n, ok := v.Args[1].Int()
		return ok && n > 0
	case spirv.OpShiftLeftLogical, spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic:
		n, ok := v.Args[1].Uint()
		return ok && n < uint64(v.Type.Scalar().Bits)
	default:
		return v.Op >= spirv.OpLogicalEqual && v.Op <= spirv.OpFUnordGreaterThanEqual // logic and comparisons
	}
}

// IsDecorated reports whether an instruction has a decoration.
func IsDecorated(v *spirv.Value, kind spirv.DecorationKind) bool {
	return slices.ContainsFunc(v.Decor, func(d spirv.Decoration) bool { return d.Kind == kind })
}

// ForbidsWrap reports whether a decoration is nsw or nuw.
func ForbidsWrap(d spirv.Decoration) bool {
	return d.Kind == spirv.NoSignedWrap || d.Kind == spirv.NoUnsignedWrap
}

// OnlyReturns reports whether a block does nothing but return, at once or through others like it.
func OnlyReturns(block *spirv.Block) bool {
	for block.Insts[0].Op == spirv.OpBranch && block.Succs()[0].Index > block.Index {
		block = block.Succs()[0]
	}
	return block.Insts[0].Op == spirv.OpReturn
}

// IsImport reports whether a function is only declared.
func IsImport(f *spirv.Function) bool { return len(f.Blocks) == 0 && f.Unsupported == "" }
