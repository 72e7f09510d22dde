package emit

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// PinExitLoads keeps the device's compiler from hoisting the loads that decide whether a loop goes on, by
// making them volatile. In a module of LLVM's back end, any of them may have been atomic in the source.
func PinExitLoads(u *front.Unit) {
	if u.Source.Translated {
		return
	}
	argumentBlocks := map[*spirv.Function]*spirv.Value{}
	for _, k := range u.Live() {
		argumentBlocks[k.Func] = k.ArgBlock
	}
	pin := func(f *spirv.Function, loads []*spirv.Value) {
		p := ssa.TracePointers(f)
		for _, v := range loads {
			if v.Op == spirv.OpLoad && p.OthersMayWrite(v.Args[0]) && p.At(v.Args[0]).Root != argumentBlocks[f] {
				v.SetAccess(spirv.Access{Align: v.Access().Align, Volatile: true})
			}
		}
	}
	var polled []*spirv.Function
	for _, f := range u.Reached() {
		if _, isEntry := argumentBlocks[f]; !isEntry && !u.InProgram[f] {
			continue
		}
		found := ssa.FindExitLoads(f, func(v *spirv.Value) bool { return v.Op == spirv.OpControlBarrier })
		if len(found.Loads) > 0 {
			pin(f, found.Loads)
		}
		for _, call := range found.Calls {
			polled = append(polled, call.Func)
		}
	}
	for _, f := range spirv.Reachable(polled...) {
		if u.InProgram[f] {
			f.Order()
			pin(f, slices.Collect(f.Insts()))
		}
	}
}
