package emit

import (
	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// hostNeeds says what each of the library's ways to the host needs from the runtime.
var hostNeeds = map[string]abi.Needs{
	"__ockl_printf_begin": abi.NeedsPrintf,
	"__ockl_dm_alloc":     abi.NeedsHeap,
	"__hipicd_fail":       abi.NeedsFailure,
}

// FindHostNeeds records which calls to the host each kernel can make.
func FindHostNeeds(u *front.Unit) {
	needs := map[*spirv.Function]abi.Needs{}
	for _, f := range u.Reached() {
		needs[f] = hostNeeds[f.Name]
		for _, callee := range f.Callees() {
			needs[f] |= needs[callee]
		}
	}
	for _, k := range u.Live() {
		k.Needs = needs[k.Func]
	}
}
