package cpu

import (
	"hipicd/kernel/emit"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/front"
	"hipicd/kernel/warp"
)

// rejectUnsupported leaves out each kernel that reaches something for which there is no code.
func rejectUnsupported(u *front.Unit) {
	for _, f := range u.Reached() {
		for v := range f.Insts() {
			if warp.IsSyncPoint(v) || v.Calls(clockName) || v.Calls(emit.GridBarrierName) {
				v.Func.Provided = true
			}
		}
	}
	emit.RejectKernels(u, llvm.Problem)
}
