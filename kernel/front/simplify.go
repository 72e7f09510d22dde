package front

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// summary is what callers know about a simplified function.
type summary struct {
	size int
	// synchronizes says that it has sync points, and so must be inlined into its kernels.
	synchronizes bool
}

// simplifyFunctions turns clang's unoptimised code into SSA form that the later passes can
// analyse. Optimisation proper is the device compiler's job.
func simplifyFunctions(u *Unit) {
	functions := u.Reached()
	for _, cycle := range ssa.FindCycles(functions, (*spirv.Function).Callees) {
		for _, f := range cycle {
			u.recursive[f] = true
		}
	}
	for _, f := range functions {
		u.simplify(f)
	}
}

// simplify simplifies a function whose callees have been simplified, recursion apart.
func (u *Unit) simplify(f *spirv.Function) {
	if _, done := u.simplified[f]; done || len(f.Blocks) == 0 {
		return
	}
	inlineCalls(u, f)
	ssa.Mem2Reg(f)
	if u.InProgram[f] {
		recoverWaits(u, f)
	}
	u.summarize(f)
}

// summarize finishes the simplification of a function, and records what its callers must know.
func (u *Unit) summarize(f *spirv.Function) {
	for n := 0; n < ssa.MaxRounds && warp.HasSyncPoints(f) && inlineUsersOfLocals(u, f); n++ {
		ssa.Mem2Reg(f)
	}
	u.simplified[f] = summary{size: f.Size(), synchronizes: warp.HasSyncPoints(f)}
}

// Resimplify follows a back end's pass that has changed some functions, perhaps by adding calls of
// the device library. It simplifies them again, and inlines what has become small enough or now synchronises.
func (u *Unit) Resimplify(changed map[*spirv.Function]bool) {
	if len(changed) == 0 {
		return
	}
	u.prepare(u.Reached()...)
	for _, f := range u.Reached() {
		if _, known := u.simplified[f]; !known {
			u.simplify(f)
		} else if len(f.Blocks) > 0 && (changed[f] || slices.ContainsFunc(f.Callees(), func(callee *spirv.Function) bool {
			return changed[callee] && (u.simplified[callee].size <= smallFunction || u.simplified[callee].synchronizes)
		})) {
			changed[f] = true
			inlineCalls(u, f)
			ssa.Mem2Reg(f)
			u.summarize(f)
		}
	}
}
