package spirv

import (
	"slices"

	"hipicd/kernel/emit"
	"hipicd/kernel/spirv"
)

// rejectUnsupported leaves out each kernel that reaches something the device would not compile.
func rejectUnsupported(u *lowering) {
	emit.RejectKernels(u.Unit, checker{u.target.FP64, u.target.SubGroups, map[*spirv.Type]string{}}.function)
}

type checker struct {
	fp64, subGroups bool
	types           map[*spirv.Type]string
}

// function names the first type, constant or instruction of a function that the device lacks, or
// returns "".
func (c checker) function(f *spirv.Function) string {
	what := ""
	note := func(found string) {
		if what == "" {
			what = found
		}
	}
	for _, v := range f.Params {
		note(c.typ(v.Type))
	}
	for _, v := range f.Locals {
		note(c.typ(v.Type))
	}
	for v := range f.Insts() {
		note(c.instruction(v))
		note(c.typ(v.Type))
		for _, arg := range v.Args {
			if !arg.InFunction() {
				note(operandProblem(arg))
				note(c.typ(arg.Type))
			}
		}
	}
	return what
}

func (c checker) instruction(v *spirv.Value) string {
	switch {
	case v.Op == spirv.OpExtInst && v.Lits[0] == spirv.OpenCLPrintf:
		return "OpenCL's printf"
	case c.subGroups && slices.Contains(subGroupOps, v.Op):
		return ""
	case !v.Op.Plain() || v.Op == spirv.OpCopyMemory:
		return "the instruction " + v.Op.String()
	default:
		return ""
	}
}

func operandProblem(v *spirv.Value) string {
	switch v.Op {
	case spirv.OpConstant, spirv.OpConstantTrue, spirv.OpConstantFalse, spirv.OpConstantNull,
		spirv.OpConstantComposite, spirv.OpUndef, spirv.OpVariable:
		return ""
	default:
		return "the constant " + v.Op.String()
	}
}

func (c checker) typ(t *spirv.Type) string {
	problem, known := c.types[t]
	if known {
		return problem
	}
	var fine bool
	switch t.Op {
	case spirv.OpTypeVoid, spirv.OpTypeBool, spirv.OpTypePointer, spirv.OpTypeArray, spirv.OpTypeStruct:
		fine = true
	case spirv.OpTypeInt:
		fine = t.Bits == 8*t.Size && t.Size <= 8
	case spirv.OpTypeFloat:
		fine = !t.Brain && (t.Bits == 16 || t.Bits == 32 || t.Bits == 64 && c.fp64)
	case spirv.OpTypeVector:
		fine = !t.Elem.IsPointer() && (t.Len >= 2 && t.Len <= 4 || t.Len == 8 || t.Len == 16)
	}
	if !fine {
		problem = "the type " + t.String()
	}
	for _, part := range append([]*spirv.Type{t.Elem}, t.Fields...) {
		if problem == "" && part != t {
			problem = c.typ(part)
		}
	}
	c.types[t] = problem
	return problem
}
