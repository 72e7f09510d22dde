package warp

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// ShowsLaneOrder reports whether the order in which lanes run some functions can matter: they or their callees have sync points,
// or write memory that may not be private.
func ShowsLaneOrder(functions []*spirv.Function) bool {
	return slices.ContainsFunc(spirv.Reachable(functions...), func(f *spirv.Function) bool {
		if f.NoInline || len(f.Blocks) == 0 {
			return false
		}
		f.Order()
		p := ssa.TracePointers(f)
		writesOthers := func(a access) bool {
			return a.writes && a.update != failure && (a.pointer == nil || !isPrivateOrConstant(p.At(a.pointer).Root) && a.pointer.Type.Class != spirv.Private)
		}
		for v := range f.Insts() {
			seenInCallee := v.Op == spirv.OpFunctionCall && len(v.Func.Blocks) > 0 && !v.Func.NoInline
			if IsSyncPoint(v) || !seenInCallee && slices.ContainsFunc(uses(v, true), writesOthers) {
				return true
			}
		}
		return false
	})
}

// LinearizeRecursion makes the lanes of a warp enter and leave each call in a cycle of functions together, as they do in lockstep.
// Once the recursion has become a loop, those at different depths could not be told apart. Each function gains a parameter that is
// false for the lanes that only keep the others company. The functions' loops must have one entry each.
func LinearizeRecursion(cycle []*spirv.Function) {
	isRecursive := func(v *spirv.Value) bool { return v.Op == spirv.OpFunctionCall && slices.Contains(cycle, v.Func) }
	vote := func(b *spirv.Builder, condition *spirv.Value, _ bool) *spirv.Value {
		return b.Coerce(EmitSyncPoint(b, Ballot, b.Coerce(condition, b.I32)), b.Bool)
	}
	for _, f := range cycle {
		start, idle, entry := f.Blocks[0], f.AddBlock(), f.AddBlock()
		f.At(idle).Leave()
		f.At(entry).If(f.AddParam(f.Module.Bool), start, idle)
		f.Blocks[0], f.Blocks[len(f.Blocks)-1] = entry, start
		l := linearizer{f: f, isPoint: isRecursive, vote: vote, meet: (*walker).passCall}
		exit := l.isolate()
		l.linearize(func(b *spirv.Block) bool { return b != entry && b != exit })
	}
}

// passCall makes all lanes call if any does.
func (w *walker) passCall(block *spirv.Block) {
	active, call, after := w.isAt(block), w.f.AddBlock(), w.f.AddBlock()
	w.If(w.vote(w.Builder, active, false), call, after)
	w.Block = call
	for _, v := range block.Insts[:len(block.Insts)-1] {
		if w.isPoint(v) {
			v.Args = append(slices.Clip(v.Args), active)
		}
		w.Append(v)
	}
	w.Branch(after)
	w.Block = after
}
