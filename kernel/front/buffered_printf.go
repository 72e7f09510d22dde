package front

import "hipicd/kernel/spirv"

// rejectBufferedPrintf explains why -mprintf-kind=buffered cannot work.
func rejectBufferedPrintf(_ *Unit, f *spirv.Function) {
	for v := range f.Insts() {
		if v.Calls("__printf_alloc") {
			f.Reject("-mprintf-kind=buffered leaves printf's formats out of the SPIR-V: compile without it")
			return
		}
	}
}
