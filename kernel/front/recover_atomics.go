package front

import (
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// recoverAtomics makes atomic loads and stores atomic again. LLVM's back end emits plain ones,
// which a device's compiler would hoist out of a waiting loop. What gives them away is that
// clang passes the value through a temporary that has no other use and no lifetime marks.
// To mistake a plain access for one costs only time.
func recoverAtomics(u *Unit, f *spirv.Function) {
	if !u.InProgram[f] || u.Source.Translated {
		return
	}
	f.Order()
	p := ssa.TracePointers(f)
	accesses := make([]int, len(p.Escapes))
	for v := range f.Insts() {
		for _, arg := range v.Args {
			if root := p.At(arg).Root; root.IsLocal() && !ssa.DerivesPointer(v) {
				accesses[root.Index]++
			}
		}
	}
	// relays reports whether a store and a load hand a value through such a temporary.
	relays := func(store, load *spirv.Value) bool {
		if store.Op != spirv.OpStore || load.Op != spirv.OpLoad || store.Args[1].Op == spirv.OpFunctionParameter {
			return false
		}
		at, ok := p.Promotable(store.Args[0])
		t := load.Type
		return ok && at == p.At(load.Args[0]) && accesses[at.Root.Index] == 2 && !at.Root.Var.Scoped &&
			t.Members() == 0 && t.Size > 0 && t.Size <= 8 && at.Root.Type.Elem.Members() == 0
	}
	shared := func(v *spirv.Value, op spirv.Op, size int) bool {
		return v.Op == op && !p.At(v.Args[0]).Root.IsLocal() && v.Access().Align >= size && !v.Access().Volatile
	}
	device := u.Const32(spirv.ScopeDevice)
	for _, block := range f.Blocks {
		for run := block.Insts; len(run) >= 3; run = run[1:] {
			first, second, third := run[0], run[1], run[2]
			switch {
			case shared(first, spirv.OpLoad, first.Type.Size) && relays(second, third) && second.Args[1] == first:
				first.Op, first.Lits = spirv.OpAtomicLoad, nil
				first.Args = []*spirv.Value{first.Args[0], device, u.Const32(acquire)}
			case shared(third, spirv.OpStore, second.Type.Size) && relays(first, second) && third.Args[1] == second:
				third.Op, third.Lits = spirv.OpAtomicStore, nil
				third.Args = []*spirv.Value{third.Args[0], device, u.Const32(release), second}
			}
		}
	}
}
