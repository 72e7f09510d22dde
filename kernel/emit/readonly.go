package emit

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// FindReadOnly marks the kernels that cannot write global memory, such as those that only spin or let time pass.
func FindReadOnly(u *front.Unit) {
	readOnly := map[*spirv.Function]bool{}
	for _, f := range u.Reached() { // callees come first
		readOnly[f] = !slices.ContainsFunc(f.Callees(), func(callee *spirv.Function) bool { return !readOnly[callee] }) && !mayWriteGlobal(f)
	}
	for _, k := range u.Live() {
		k.ReadOnly = readOnly[k.Func]
	}
}

// mayWriteGlobal looks at a function's own instructions. One without a body may write through any pointer that it takes.
func mayWriteGlobal(f *spirv.Function) bool {
	if len(f.Blocks) == 0 {
		return slices.ContainsFunc(f.Params, mayPointToGlobal)
	}
	for v := range f.Insts() {
		reads := v.Op == spirv.OpLoad || v.Op == spirv.OpAtomicLoad
		if !reads && v.Op != spirv.OpFunctionCall && ssa.TouchesMemory(v) && slices.ContainsFunc(v.Args, mayPointToGlobal) {
			return true
		}
	}
	return false
}

func mayPointToGlobal(v *spirv.Value) bool {
	return v.Type.IsPointer() && v.Type.Class != spirv.Private && v.Type.Class != spirv.Workgroup
}
