package ssa

import "hipicd/kernel/spirv"

// Substitute replaces each operand that is not the function's own. replace is asked once
// for each such operand, and what it emits goes at the start of the function.
func Substitute(f *spirv.Function, replace func(b *spirv.Builder, v *spirv.Value) *spirv.Value) {
	if len(f.Blocks) == 0 {
		return
	}
	prologue := f.At(&spirv.Block{})
	known := map[*spirv.Value]*spirv.Value{}
	for v := range f.Insts() {
		for i, arg := range v.Args {
			if arg.Op == spirv.OpConstant || arg.InFunction() {
				continue
			}
			if known[arg] == nil {
				known[arg] = replace(prologue, arg)
			}
			v.Args[i] = known[arg]
		}
	}
	if len(prologue.Block.Insts) > 0 && len(f.Blocks) > 0 {
		f.Prepend(func(b *spirv.Builder) {
			for _, v := range prologue.Block.Insts {
				b.Append(v)
			}
		})
	}
}
