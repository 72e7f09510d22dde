package front

import (
	"slices"

	"hipicd/kernel/spirv"
)

// For the sake of LLVM's back end, `hipicd cc` marks the address p of each atomic load and store by writing
//
//	static_cast<volatile bool&&>(false) ? nullptr : p
//
// Package clang has the macros.

// removeAtomicMarks replaces each mark with its address, and returns the accesses that had one. It leaves
// the blocks in order.
func removeAtomicMarks(f *spirv.Function) (marked []*spirv.Value) {
	f.Order()
	addresses := map[*spirv.Value]bool{}
	for v := range f.Insts() {
		if (v.Op == spirv.OpLoad || v.Op == spirv.OpStore) && addresses[uncast(v.Args[0])] {
			marked = append(marked, v)
		}
		choice := choosesNull(v)
		if choice == nil {
			continue
		}
		if store, load := volatileFalse(choice.Args[0]); load != nil {
			// Now mem2reg and simplifyCFG can take the mark away.
			store.SetAccess(spirv.Access{})
			load.SetAccess(spirv.Access{})
			addresses[v] = true
		}
	}
	return marked
}

// choosesNull returns the select or the branch that makes the pointer v null if its condition holds, or nil.
func choosesNull(v *spirv.Value) *spirv.Value {
	switch {
	case !v.Type.IsPointer():
	case v.Op == spirv.OpSelect && uncast(v.Args[1]).IsZero():
		return v
	case v.Op == spirv.OpPhi && len(v.Args) == 2:
		for i, from := range v.Blocks {
			if len(from.Preds) == 1 && uncast(v.Args[i]).IsZero() {
				from = from.Preds[0]
			}
			if branch := from.Terminator(); uncast(v.Args[i]).IsZero() && branch.Op == spirv.OpBranchConditional {
				return branch
			}
		}
	}
	return nil
}

// volatileFalse returns the accesses by which a condition reads a volatile variable that was just set to false.
func volatileFalse(condition *spirv.Value) (store, load *spirv.Value) {
	load = condition
	for load.Op == spirv.OpINotEqual || load.Op == spirv.OpIEqual || load.Op == spirv.OpBitwiseAnd {
		load = load.Args[0]
	}
	if load.Op != spirv.OpLoad || !load.Access().Volatile || !uncast(load.Args[0]).IsLocal() {
		return nil, nil
	}
	i := slices.Index(load.Block.Insts, load)
	if store = load.Block.Insts[max(i-1, 0)]; store.Op != spirv.OpStore || store.Args[0] != load.Args[0] || !store.Args[1].IsZero() {
		return nil, nil
	}
	return store, load
}
