package llvm

import (
	"slices"

	"hipicd/kernel/spirv"
)

// Problem names something in a function that has no translation, or returns "".
func Problem(f *spirv.Function) string {
	for v := range f.Insts() {
		if problem := problemOf(v); problem != "" {
			return problem
		}
	}
	return ""
}

func problemOf(v *spirv.Value) string {
	switch {
	case v.Op == spirv.OpExtInst && v.Lits[0] == spirv.OpenCLPrintf:
		return "OpenCL's printf"
	case v.Op == spirv.OpExtInst && v.OpenCLName() == "":
		return "an instruction of OpenCL.std"
	case !v.Op.Plain() || v.Op == spirv.OpCopyMemory || v.Op.IsAtomic() && !hasAtomic(v.Op):
		return "the instruction " + v.Op.String()
	case !hasType(v.Type):
		return "the type " + v.Type.String()
	}
	for _, arg := range v.Args {
		if !hasType(arg.Type) {
			return "the type " + arg.Type.String()
		}
		if !arg.InFunction() && !slices.Contains(constantOps, arg.Op) {
			return "the constant " + arg.Op.String()
		}
	}
	return ""
}

var constantOps = []spirv.Op{
	spirv.OpConstant, spirv.OpConstantTrue, spirv.OpConstantFalse, spirv.OpConstantNull, spirv.OpConstantComposite,
	spirv.OpUndef, spirv.OpVariable,
}

func hasType(t *spirv.Type) bool {
	switch t.Op {
	case spirv.OpTypeVoid, spirv.OpTypeBool, spirv.OpTypePointer:
		return true
	case spirv.OpTypeInt:
		return t.Bits == 8*t.Size && t.Size <= 8
	case spirv.OpTypeFloat:
		return !t.Brain && TypeOf(t) != Type{}
	case spirv.OpTypeVector, spirv.OpTypeArray:
		return hasType(t.Elem)
	case spirv.OpTypeStruct:
		return !slices.ContainsFunc(t.Fields, func(field *spirv.Type) bool { return !hasType(field) })
	default:
		return false
	}
}
