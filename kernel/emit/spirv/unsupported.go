package spirv

import (
	"fmt"

	"github.com/ianlancetaylor/demangle"

	"hipicd/kernel/spirv"
)

// maxNameBits makes 1024 bytes the longest name in a message.
const maxNameBits = 10

// describe returns a symbol as its source spells it.
func describe(name string) string {
	if len(name) > 1<<maxNameBits {
		return name[:1<<maxNameBits] + "..."
	}
	return demangle.Filter(name, demangle.MaxLength(maxNameBits))
}

// rejectUnsupported leaves out each kernel that reaches something a device would not compile.
func rejectUnsupported(u *unit) {
	c := checker{u, map[*spirv.Type]string{}}
	why := map[*spirv.Function]string{}
	callers := map[*spirv.Function][]*spirv.Function{}
	var spoilt []*spirv.Function
	for _, f := range u.reached() {
		if why[f] = c.function(f); why[f] != "" {
			spoilt = append(spoilt, f)
		}
		for _, callee := range f.Callees() {
			callers[callee] = append(callers[callee], f)
		}
	}
	for ; len(spoilt) > 0; spoilt = spoilt[1:] {
		for _, caller := range callers[spoilt[0]] {
			if why[caller] == "" {
				why[caller] = why[spoilt[0]]
				spoilt = append(spoilt, caller)
			}
		}
	}
	for _, k := range u.live() {
		k.Unsupported = why[k.fn]
	}
}

type checker struct {
	*unit
	types map[*spirv.Type]string
}

// function returns why a function cannot run, leaving its callees aside, or "".
func (c checker) function(f *spirv.Function) string {
	switch {
	case f.Unsupported != "":
		return f.Unsupported
	case len(f.Blocks) == 0 && !f.Provided:
		return fmt.Sprintf("the function %s is not supported", describe(f.Name))
	}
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
		note(instructionProblem(v))
		note(c.typ(v.Type))
		for _, arg := range v.Args {
			if !arg.InFunction() {
				note(operandProblem(arg))
				note(c.typ(arg.Type))
			}
		}
	}
	if what == "" {
		return ""
	}
	return fmt.Sprintf("%s, in %s, is not supported", what, describe(f.Name))
}

func instructionProblem(v *spirv.Value) string {
	switch {
	case v.Op == spirv.OpAsmCallINTEL:
		return "inline assembly"
	case v.Op == spirv.OpVariableLengthArrayINTEL || v.Op == spirv.OpSaveMemoryINTEL:
		return "a stack allocation of variable size"
	case v.Op == spirv.OpExtInst && v.Lits[0] == openCLPrintf:
		return "OpenCL's printf"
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
		fine = !t.Brain && (t.Bits == 16 || t.Bits == 32 || t.Bits == 64 && c.target.FP64)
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
