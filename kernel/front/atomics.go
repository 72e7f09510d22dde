package front

import (
	"fmt"
	"slices"
	"strings"

	"hipicd/kernel/spirv"
)

// Bits of memory semantics.
const (
	acquire        = 0x2
	release        = 0x4
	acquireRelease = 0x8
	orderings      = acquire | release | acquireRelease | spirv.SequentiallyConsistent
	allMemory      = spirv.WorkgroupMemory | spirv.CrossWorkgroupMemory
)

var floatAtomics = map[spirv.Op]string{
	spirv.OpAtomicFAddEXT: "add", spirv.OpAtomicFMinEXT: "min", spirv.OpAtomicFMaxEXT: "max",
}

// lowerAtomics leaves only the atomics that every device has: on integers of 32 and 64 bits.
func lowerAtomics(u *unit, f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if !v.Op.IsAtomic() || v.Op == spirv.OpAtomicFlagTestAndSet || v.Op == spirv.OpAtomicFlagClear {
			return v
		}
		pointer, t, operands := v.Args[0], v.Type, v.Args[3:]
		switch v.Op {
		case spirv.OpAtomicStore:
			t = operands[0].Type
		case spirv.OpAtomicCompareExchange, spirv.OpAtomicCompareExchangeWeak:
			v.Op, v.Args[3], operands = spirv.OpAtomicCompareExchange, b.Const32(0), operands[1:]
		}
		if name, ok := floatAtomics[v.Op]; ok {
			if t != b.F32 && t != b.F64 {
				return v
			}
			return b.Call(u.function(fmt.Sprintf("__hipicd_atomic_%s_%v", name, t)), pointer, operands[0])
		}
		word := b.Int(8 * max(t.Size, 1))
		for i, operand := range operands {
			operands[i] = b.Coerce(operand, word)
		}
		var result *spirv.Value
		if word.Bits < 32 {
			args := append([]*spirv.Value{pointer, b.Const32(word.Bits), b.Const32(int(v.Op))}, operands...)
			args = append(args, b.Const32(0), b.Const32(0))[:5]
			result = b.Call(u.function("__hipicd_atomic_narrow"), args...)
		} else {
			result = b.Emit(v.Op, word, slices.Concat([]*spirv.Value{pointer, scope(b, v.Args[1]), semantics(b, v.Args[2])}, v.Args[3:])...)
			if v.Op == spirv.OpAtomicStore {
				result.Type = b.Void
			}
		}
		if v.Op == spirv.OpAtomicStore {
			return nil
		}
		return b.Coerce(b.Coerce(result, word), t)
	})
}

// scope widens the scopes below the work-group's, since a warp is not the device's sub-group.
func scope(b *spirv.Builder, v *spirv.Value) *spirv.Value {
	n, _ := v.Uint()
	return b.Const32(int(min(n, spirv.ScopeWorkgroup)))
}

// semantics makes an ordering apply to all memory. The back end names none for a generic pointer.
func semantics(b *spirv.Builder, v *spirv.Value) *spirv.Value {
	n, known := v.Uint()
	if !known {
		n = spirv.SequentiallyConsistent
	}
	if n &= orderings; n != 0 {
		n |= allMemory
	}
	return b.Const32(int(n))
}

// recoverAtomics makes atomic loads and stores atomic again. LLVM's back end emits plain ones,
// which a device's compiler would hoist out of a waiting loop. What gives them away is that
// clang passes the value through a temporary that has no other use and no lifetime marks.
// To mistake a plain access for one costs only time.
func recoverAtomics(u *unit, f *spirv.Function) {
	if !u.inProgram[f] {
		return
	}
	f.Order()
	p := findPlaces(f)
	accesses := make([]int, len(p.escapes))
	for v := range f.Insts() {
		for _, arg := range v.Args {
			if root := p.at(arg).root; root.IsLocal() && !derivesPointer(v) {
				accesses[root.Index]++
			}
		}
	}
	// relays reports whether a store and a load hand a value through such a temporary.
	relays := func(store, load *spirv.Value) bool {
		if store.Op != spirv.OpStore || load.Op != spirv.OpLoad || store.Args[1].Op == spirv.OpFunctionParameter {
			return false
		}
		at, ok := p.transparent(store.Args[0])
		t := load.Type
		return ok && at == p.at(load.Args[0]) && accesses[at.root.Index] == 2 && !at.root.Var.Scoped &&
			t.Members() == 0 && t.Size > 0 && t.Size <= 8 && at.root.Type.Elem.Members() == 0
	}
	shared := func(v *spirv.Value, op spirv.Op, size int) bool {
		return v.Op == op && !p.at(v.Args[0]).root.IsLocal() && v.Access().Align >= size && !v.Access().Volatile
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

// assumeNotPrivate keeps HIP's safeAtomicMax and safeAtomicMin on their atomic path. They ask
// whether the address is private only to save work, and a device with one address space cannot tell.
func assumeNotPrivate(u *unit, f *spirv.Function) {
	if !strings.Contains(f.Name, "safeAtomicM") {
		return
	}
	f.Rewrite(func(_ *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Calls("spirv.llvm_amdgcn_is_private") {
			return u.Null(v.Type)
		}
		return v
	})
}
