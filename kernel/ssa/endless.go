package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// OpenEndlessLoops gives each loop without an exit one that is never taken. Libraries put such loops after a failed assertion.
// Post-dominators would say nothing of where threads meet, and the loop would be a second way out of any loop round it.
func OpenEndlessLoops(f *spirv.Function) {
	if headers := EndlessLoops(f); len(headers) > 0 {
		never, opaque := f.AddLocal(f.Module.I32, 0), spirv.Access{Volatile: true}
		f.Prepend(func(b *spirv.Builder) { b.Store(never, b.Const32(0), opaque) })
		AddExits(f, headers, func(b *spirv.Builder) *spirv.Value { return b.Coerce(b.Load(b.I32, never, opaque), b.Bool) })
	}
}

// EndlessLoops returns the headers of the loops that have no exit.
func EndlessLoops(f *spirv.Function) (endless []*spirv.Block) {
	if len(f.Blocks) == 0 {
		return nil
	}
	nest := FindLoops(f)
	for _, l := range nest.Loops {
		leaves := func(b *spirv.Block) bool { return nest.IsExiting(l, b) }
		if !slices.ContainsFunc(nest.Order[l.First:l.End], leaves) {
			endless = append(endless, l.Header)
		}
	}
	return endless
}

// AddExits makes the function return from the start of some blocks if a condition holds.
func AddExits(f *spirv.Function, headers []*spirv.Block, condition func(*spirv.Builder) *spirv.Value) {
	exit := f.AddBlock()
	f.At(exit).Leave()
	for _, header := range headers {
		phis, body := len(header.Phis()), f.At(f.AddBlock())
		for _, v := range header.Insts[phis:] {
			body.Append(v)
		}
		body.Block.InheritEdges(header)
		header.Insts = header.Insts[:phis]
		b := f.At(header)
		b.If(condition(b), exit, body.Block)
	}
}
