package emit

import (
	"fmt"
	"strings"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// ScratchPrefix starts the names of the shared variables that a back end adds.
const ScratchPrefix = "__hipicd_"

// PassHiddenArguments hands each function, as extra parameters, the addresses that it needs:
// of the program's data, of dynamic shared memory, and of each static shared variable. Only
// entry points name shared variables, and each has its own, as in OpenCL C.
func PassHiddenArguments(u *front.Unit) {
	functions := u.Reached()
	needs := findNeeds(u, functions)
	entries := map[*spirv.Function]*front.Kernel{}
	for _, k := range u.Live() {
		entries[k.Func] = k
	}
	for _, f := range functions {
		shared := 0
		own := map[*spirv.Value]*spirv.Value{}
		for _, v := range needs[f] {
			if k := entries[f]; k != nil {
				own[v] = provide(u, k, v, &shared)
			} else {
				own[v] = f.AddParam(u.BytePointer(v.Type.Class))
			}
		}
		for v := range f.Insts() {
			if v.Op == spirv.OpFunctionCall {
				v.Args = append(v.Args, needs[v.Func]...)
			}
			for i, arg := range v.Args {
				if hidden := hiddenVariable(u, arg); hidden != nil {
					v.Args[i] = own[hidden]
				}
			}
		}
	}
}

// hiddenVariable returns the variable that must be passed for an operand, or nil.
func hiddenVariable(u *front.Unit, v *spirv.Value) *spirv.Value {
	switch {
	case v == u.DataBase:
		return v
	case !v.IsGlobal() || v.Type.Class != spirv.Workgroup:
		return nil
	case v.Var.Linkage == spirv.Import:
		return u.DynamicShared
	default:
		return v
	}
}

// IsStaticShared reports whether an operand is a shared variable whose size the module gives.
func IsStaticShared(u *front.Unit, v *spirv.Value) bool {
	return hiddenVariable(u, v) == v && v != u.DataBase && v != u.DynamicShared
}

// findNeeds returns the hidden variables that each function reaches.
func findNeeds(u *front.Unit, functions []*spirv.Function) map[*spirv.Function][]*spirv.Value {
	type need struct {
		f *spirv.Function
		v *spirv.Value
	}
	var work []need
	callers := map[*spirv.Function][]*spirv.Function{}
	for _, f := range functions {
		for v := range f.Insts() {
			if v.Op == spirv.OpFunctionCall {
				callers[v.Func] = append(callers[v.Func], f)
			}
			for _, arg := range v.Args {
				if hidden := hiddenVariable(u, arg); hidden != nil {
					work = append(work, need{f, hidden})
				}
			}
		}
	}
	needs, known := map[*spirv.Function][]*spirv.Value{}, map[need]bool{}
	for ; len(work) > 0; work = work[1:] {
		if n := work[0]; !known[n] {
			known[n], needs[n.f] = true, append(needs[n.f], n.v)
			for _, caller := range callers[n.f] {
				work = append(work, need{caller, n.v})
			}
		}
	}
	return needs
}

// provide returns an entry point's own value for a hidden variable. shared counts its shared variables.
func provide(u *front.Unit, k *front.Kernel, v *spirv.Value, shared *int) *spirv.Value {
	padding := sharedPadding(u, v)
	k.ScratchShared += padding
	switch v {
	case u.DataBase:
		return k.AddArg(abi.ArgData, abi.Span{}, v.Type)
	case u.DynamicShared:
		return k.AddArg(abi.ArgShared, abi.Span{Size: padding}, v.Type)
	}
	name := fmt.Sprintf("%s.shared%d", k.Entry, *shared)
	*shared++
	if size := v.Type.Elem.Size; strings.HasPrefix(v.Var.Name, ScratchPrefix) {
		k.ScratchShared += size
	} else {
		k.StaticShared += size
	}
	t := v.Type.Elem
	if padding > 0 {
		t = u.Array(u.I8, t.Size+padding)
	}
	// Intel's runtime places an array that states no alignment by its elements, and yet counts on 16 bytes.
	return u.NewVariable(spirv.Workgroup, t, spirv.Variable{Name: name, Align: min(v.Alignment(), staticSharedAlign)})
}
