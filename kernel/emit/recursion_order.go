package emit

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// KeepRecursionInStep keeps a warp in lockstep through each recursion in which that can matter.
func KeepRecursionInStep(u *front.Unit) {
	functions := u.Reached()
	for _, cycle := range ssa.FindCycles(functions, (*spirv.Function).Callees) {
		if !warp.ShowsLaneOrder(cycle) {
			continue
		}
		for _, f := range functions {
			if slices.Contains(cycle, f) {
				ssa.MakeReducible(f)
				continue
			}
			for v := range f.Insts() {
				if v.Op == spirv.OpFunctionCall && slices.Contains(cycle, v.Func) {
					v.Args = append(slices.Clip(v.Args), u.ConstBool(true))
				}
			}
		}
		warp.LinearizeRecursion(cycle)
	}
}
