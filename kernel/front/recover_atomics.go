package front

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// LLVM's back end writes atomic loads and stores as plain ones. The passes here find them again by the
// code that clang puts round them. Their order and scope are lost, so each gets the strongest. To
// mistake a plain access for one costs only time.

// recoverAtomics makes atomic the loads and stores that a pattern of unoptimised code gives away.
func recoverAtomics(u *Unit, f *spirv.Function) {
	if !u.InProgram[f] || u.Source.Translated {
		return
	}
	f.Order()
	p := ssa.TracePointers(f)
	noteCopies(f, p)
	found := map[*spirv.Value]bool{}
	for _, v := range slices.Concat(findMarked(f), findRelayed(f, p), findDispatched(f)) {
		found[v] = canBeAtomic(v) && !p.At(v.Args[0]).Root.IsLocal()
	}
	if len(found) == 0 {
		return
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if found[v] {
			makeAtomic(b, v)
		}
		return v
	})
}

// recoverWaits makes atomic the loads on which a loop waits, in a function that is in SSA form. The
// generic __atomic_load leaves no pattern.
func recoverWaits(u *Unit, f *spirv.Function) {
	if u.Source.Translated {
		return
	}
	loads := ssa.FindExitLoads(f, warp.IsSyncPoint)
	if len(loads.Awaited) == 0 {
		return
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if !loads.Awaited[v] || !canBeAtomic(v) {
			return v
		}
		makeAtomic(b, v)
		return lowerAtomic(u, b, v)
	})
}

func canBeAtomic(access *spirv.Value) bool {
	t := access.Type
	if access.Op == spirv.OpStore {
		t = access.Args[1].Type
	}
	return t.Members() == 0 && t.Size > 0 && t.Size <= 8 && !isOddInteger(t) && access.Access().Align >= t.Size
}

func makeAtomic(b *spirv.Builder, v *spirv.Value) {
	op := spirv.OpAtomicLoad
	if v.Op == spirv.OpStore {
		op = spirv.OpAtomicStore
	}
	v.Op, v.Lits, v.Decor = op, nil, nil
	v.Args = slices.Insert(v.Args, 1, b.Const32(spirv.ScopeCrossDevice), b.Const32(spirv.SequentiallyConsistent))
}

// noteCopies decorates the loads whose value is stored at once. Each built-in atomic load looks like that,
// and so does an assignment.
func noteCopies(f *spirv.Function, p *ssa.Pointers) {
	maybeAtomic := []spirv.Decoration{{Kind: spirv.MaybeAtomic}}
	for v := range f.Insts() {
		if v.Op == spirv.OpStore && v.Args[1].Op == spirv.OpLoad && p.OthersMayWrite(v.Args[1].Args[0]) {
			v.Args[1].Decor = maybeAtomic
		}
	}
}

// findMarked returns the accesses that `hipicd cc` has marked, and removes the marks. It is clang.ProtectFromBackEnd
// that makes them.
func findMarked(f *spirv.Function) (marked []*spirv.Value) {
	for v := range f.Insts() {
		if (v.Op == spirv.OpLoad || v.Op == spirv.OpStore) && v.Access().Nontemporal {
			v.SetAccess(spirv.Access{Align: v.Access().Align})
			marked = append(marked, v)
		}
	}
	return marked
}

// findRelayed returns the accesses whose value passes through a temporary that has no other use and no
// lifetime marks.
func findRelayed(f *spirv.Function, p *ssa.Pointers) (relayed []*spirv.Value) {
	accesses := make([]int, len(p.Escapes))
	for v := range f.Insts() {
		for _, arg := range v.Args {
			if root := p.At(arg).Root; root.IsLocal() && !ssa.DerivesPointer(v) {
				accesses[root.Index]++
			}
		}
	}
	relays := func(store, load *spirv.Value) bool {
		if store.Op != spirv.OpStore || load.Op != spirv.OpLoad || store.Args[1].Op == spirv.OpFunctionParameter {
			return false
		}
		at, ok := p.Promotable(store.Args[0])
		return ok && at == p.At(load.Args[0]) && accesses[at.Root.Index] == 2 && !at.Root.Var.Scoped && at.Root.Type.Elem.Members() == 0
	}
	for _, block := range f.Blocks {
		for run := block.Insts; len(run) >= 3; run = run[1:] {
			switch first, second, third := run[0], run[1], run[2]; {
			case first.Op == spirv.OpLoad && relays(second, third) && second.Args[1] == first:
				relayed = append(relayed, first)
			case third.Op == spirv.OpStore && relays(first, second) && third.Args[1] == second:
				relayed = append(relayed, third)
			}
		}
	}
	return relayed
}

// findDispatched returns the accesses whose order or scope is known only at run time. For those, clang
// writes a switch whose every case moves a value between the same two addresses.
func findDispatched(f *spirv.Function) (dispatched []*spirv.Value) {
	for _, block := range f.Blocks {
		if block.Terminator().Op != spirv.OpSwitch {
			continue
		}
		var moves []*spirv.Value
		for _, target := range block.Succs() {
			run := target.Insts
			if len(run) != 3 || run[0].Op != spirv.OpLoad || run[1].Op != spirv.OpStore || run[1].Args[1] != run[0] ||
				len(moves) > 0 && (run[0].Args[0] != moves[0].Args[0] || run[1].Args[0] != moves[1].Args[0]) {
				moves = nil
				break
			}
			moves = append(moves, run[:2]...)
		}
		dispatched = append(dispatched, moves...)
	}
	return dispatched
}
