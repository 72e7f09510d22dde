package front

import "hipicd/kernel/abi"

// askPrintfResults makes printf wait for the length of its text, where the program uses that.
func askPrintfResults(u *Unit) {
	const last, lastWithResult = abi.PrintfLast, abi.PrintfLast | abi.PrintfWithResult
	for _, f := range u.Reached() {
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
