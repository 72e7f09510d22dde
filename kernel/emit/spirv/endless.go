package spirv

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// openEndlessLoops gives each loop without an exit one that is never taken. Libraries put such loops after a failed assertion.
// Post-dominators would say nothing of where threads meet, and the loop would be a second way out of any loop round it.
func openEndlessLoops(f *spirv.Function) {
	if len(f.Blocks) == 0 {
		return
	}
	nest := ssa.FindLoops(f)
	var endless []*spirv.Block
	for _, l := range nest.Loops {
		leaves := func(b *spirv.Block) bool { return nest.IsExiting(l, b) }
		if !slices.ContainsFunc(nest.Order[l.First:l.End], leaves) {
			endless = append(endless, l.Header)
		}
	}
	if len(endless) == 0 {
		return
	}
	never, exit, opaque := f.AddLocal(f.Module.I32, 0), f.AddBlock(), spirv.Access{Volatile: true}
	f.At(exit).Leave()
	f.Prepend(func(b *spirv.Builder) { b.Store(never, b.Const32(0), opaque) })
	for _, header := range endless {
		phis, body := len(header.Phis()), f.At(f.AddBlock())
		for _, v := range header.Insts[phis:] {
			body.Append(v)
		}
		body.Block.InheritEdges(header)
		header.Insts = header.Insts[:phis]
		b := f.At(header)
		b.If(b.Coerce(b.Load(b.I32, never, opaque), b.Bool), exit, body.Block)
	}
}
