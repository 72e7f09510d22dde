package front

import (
	"slices"
	"strings"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// passPrintfCursor gives the calls that append to a message a new first argument. It is the address of a variable
// in which the library keeps its place in the format, and so finds the arguments that are strings.
// Clang makes all the calls for one printf in a row, so one variable serves a whole function.
func passPrintfCursor(u *Unit, f *spirv.Function) {
	var cursor *spirv.Value
	for v := range f.Insts() {
		if u.InProgram[f] && appendsToMessage(v) {
			if cursor == nil {
				cursor = f.AddLocal(u.I64, 0)
			}
			v.Args = slices.Insert(v.Args, 0, cursor)
		}
	}
	if cursor != nil {
		f.Prepend(func(b *spirv.Builder) { b.Store(cursor, b.Const64(0), spirv.Access{}) })
	}
}

func appendsToMessage(v *spirv.Value) bool {
	return v.Op == spirv.OpFunctionCall && ssa.IsImport(v.Func) &&
		(strings.HasPrefix(v.Func.Name, "__ockl_printf_append_") || strings.HasPrefix(v.Func.Name, "__ockl_fprintf_append_"))
}
