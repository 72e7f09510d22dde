package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// DCE is dead code elimination: it deletes the instructions and local variables that no effect
// depends on.
func DCE(f *spirv.Function) {
	live := make([]bool, f.Number())
	var work []*spirv.Value
	for v := range f.Insts() {
		if v.HasEffect() {
			live[v.Index] = true
			work = append(work, v)
		}
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		for _, arg := range v.Args {
			if arg.InFunction() && !live[arg.Index] {
				live[arg.Index] = true
				work = append(work, arg)
			}
		}
	}
	dead := func(v *spirv.Value) bool { return !live[v.Index] }
	f.Locals = slices.DeleteFunc(f.Locals, dead)
	for _, b := range f.Blocks {
		b.Insts = slices.DeleteFunc(b.Insts, dead)
	}
	Dump(dcePass, f)
}
