package emit

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// MarkImplicitSync adds sync points where a kernel's lanes seem to count on lockstep to pass data
// through plain shared memory.
func MarkImplicitSync(u *front.Unit) {
	for _, k := range u.Live() {
		if len(k.Func.Blocks) == 0 {
			continue
		}
		exposeSharedMemory(u, k.Func)
		exchanges := warp.MarkExchanges(k.Func)
		if warp.MarkNeighbours(k.Func) || exchanges {
			k.Synchronizes = true
		}
	}
}

// exposeSharedMemory inlines the calls of a kernel that hide its accesses to shared memory from
// warp.MarkExchanges and warp.MarkNeighbours.
func exposeSharedMemory(u *front.Unit, f *spirv.Function) {
	for range ssa.MaxRounds {
		f.Order()
		p, found := ssa.TracePointers(f), false
		isShared := func(arg *spirv.Value) bool { return p.At(arg).Root.Type.Class == spirv.Workgroup }
		wanted := map[*spirv.Value]bool{}
		for v := range f.Insts() {
			if v.Op == spirv.OpFunctionCall && u.InProgram[v.Func] &&
				(slices.ContainsFunc(v.Args, isShared) || warp.UsesSharedMemory(v.Func)) && u.MayInline(v.Func, front.MediumFunction) {
				wanted[v], found = true, true
			}
		}
		if !found {
			return
		}
		ssa.Inline(f, func(call *spirv.Value) bool { return wanted[call] })
		ssa.Mem2Reg(f)
	}
}
