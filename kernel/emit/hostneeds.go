package emit

import (
	"strings"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

// hostNeeds says what each of the library's ways to the host needs from the runtime.
var hostNeeds = map[string]abi.Needs{
	"__ockl_printf_begin": abi.NeedsPrintf,
	"__ockl_dm_alloc":     abi.NeedsHeap,
	"__hipicd_fail":       abi.NeedsFailure,
}

// outlineHostcalls saves the device's compiler from inlining printf and malloc at each call.
func outlineHostcalls(u *unit) {
	for name := range u.functions {
		if strings.HasPrefix(name, "__ockl_printf_") || strings.HasPrefix(name, "__ockl_dm_") {
			for _, f := range spirv.Reachable(u.functions[name]) {
				f.Outlined = f.NoInline
			}
		}
	}
}

// findHostNeeds records which calls to the host each kernel can make.
func findHostNeeds(u *unit) {
	needs := map[*spirv.Function]abi.Needs{}
	for _, f := range u.reached() {
		needs[f] = hostNeeds[f.Name]
		for _, callee := range f.Callees() {
			needs[f] |= needs[callee]
		}
	}
	for _, k := range u.live() {
		k.Needs = needs[k.fn]
	}
}

// askPrintfResults makes printf wait for the length of its text, where the program uses that.
func askPrintfResults(u *unit) {
	const last, lastWithResult = abi.PrintfLast, abi.PrintfLast | abi.PrintfWithResult
	for _, f := range u.reached() {
		for v := range f.Insts() {
			for _, call := range v.Args {
				if call.Calls("__ockl_printf_append_string_n") || call.Calls("__ockl_printf_append_args") {
					if flag := len(call.Args) - 1; call.Args[flag] == u.Const32(last) {
						call.Args[flag] = u.Const32(lastWithResult)
					}
				}
			}
		}
	}
}

// rejectBufferedPrintf explains why -mprintf-kind=buffered cannot work.
func rejectBufferedPrintf(_ *unit, f *spirv.Function) {
	for v := range f.Insts() {
		if v.Calls("__printf_alloc") {
			f.Reject("-mprintf-kind=buffered leaves printf's formats out of the SPIR-V: compile without it")
			return
		}
	}
}
