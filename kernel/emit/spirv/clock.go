package spirv

import "hipicd/kernel/spirv"

// useCycleCounter makes the clocks read the processor's counter, where the device has one.
func useCycleCounter(u *unit, f *spirv.Function) {
	if !u.target.CycleCounter {
		return
	}
	for v := range f.Insts() {
		if v.Calls("__hipicd_clock") {
			if u.cycleCounter == nil {
				u.cycleCounter = u.NewFunction("llvm.readcyclecounter", u.I64)
				u.cycleCounter.Provided = true
			}
			v.Func = u.cycleCounter
		}
	}
}
