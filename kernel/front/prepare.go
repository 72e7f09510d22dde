package front

import (
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// prepareFunctions runs functionPasses on all that the kernels reach.
func prepareFunctions(u *Unit) { u.prepare(u.Roots()...) }

// prepare runs the function passes on what roots reach, where they have not run yet.
func (u *Unit) prepare(roots ...*spirv.Function) {
	for work := roots; len(work) > 0; work = work[1:] {
		f := work[0]
		if u.prepared[f] {
			continue
		}
		u.prepared[f] = true
		for _, pass := range functionPasses {
			if len(f.Blocks) > 0 {
				pass.run(u, f)
				ssa.Dump(pass.name, f)
			}
		}
		work = append(work, f.Callees()...)
	}
}

// markBarriers leaves the device library alone, which says itself where threads meet.
func markBarriers(u *Unit, f *spirv.Function) {
	if u.InProgram[f] {
		warp.MarkBarriers(f)
	}
}
