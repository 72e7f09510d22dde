package spirv

import (
	"hipicd/kernel/emit"
	"hipicd/kernel/spirv"
)

// resolveClock makes the clocks read the processor's counter, where the device has one.
func resolveClock(u *lowering) {
	var counter *spirv.Function
	if u.target.CycleCounter {
		counter = u.NewFunction("llvm.readcyclecounter", u.I64)
		counter.Provided = true
	}
	emit.ResolveClock(u.Unit, counter)
}
