package front

import (
	"fmt"
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/warp"
)

var floatAtomics = map[spirv.Op]string{
	spirv.OpAtomicFAddEXT: "add", spirv.OpAtomicFMinEXT: "min", spirv.OpAtomicFMaxEXT: "max",
}

// lowerAtomics leaves only the atomics that every device has: on integers of 32 and 64 bits. Each keeps
// its order and scope, or gets stronger ones.
func lowerAtomics(u *Unit, f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if !v.Op.IsAtomic() || v.Op == spirv.OpAtomicFlagTestAndSet || v.Op == spirv.OpAtomicFlagClear {
			return v
		}
		return lowerAtomic(u, b, v)
	})
}

func lowerAtomic(u *Unit, b *spirv.Builder, v *spirv.Value) *spirv.Value {
	pointer, t, operands := v.Args[0], v.Type, v.Args[3:]
	scope, order := warp.WidenScope(b, v.Args[1]), orderOf(v.Args[2])
	switch v.Op {
	case spirv.OpAtomicStore:
		t = operands[0].Type
	case spirv.OpAtomicCompareExchange, spirv.OpAtomicCompareExchangeWeak:
		// C++ allows a stronger order for failure than for success, and SPIR-V does not.
		failure := orderOf(v.Args[3])
		order = strongest(order | failure)
		v.Op, v.Args[3], operands = spirv.OpAtomicCompareExchange, semantics(b, failure), operands[1:]
	}
	if name, ok := floatAtomics[v.Op]; ok {
		if t != b.F32 && t != b.F64 {
			return v
		}
		return b.Call(u.Function(fmt.Sprintf("__hipicd_atomic_%s_%v", name, t)), pointer, scope, semantics(b, order), operands[0])
	}
	word := b.Int(8 * max(t.Size, 1))
	for i, operand := range operands {
		operands[i] = b.Coerce(operand, word)
	}
	var result *spirv.Value
	switch {
	case word.Bits >= 32:
		result = b.Emit(v.Op, word, slices.Concat([]*spirv.Value{pointer, scope, semantics(b, order)}, v.Args[3:])...)
		if v.Op == spirv.OpAtomicStore {
			result.Type = b.Void
		}
	case v.Op == spirv.OpAtomicLoad:
		// It takes its part of the little-endian word that holds it.
		skip := b.Emit(spirv.OpBitwiseAnd, b.I64, b.Coerce(pointer, b.I64), b.Const64(3))
		start := b.Emit(spirv.OpPtrAccessChain, b.BytePointer(pointer.Type.Class), pointer, b.Emit(spirv.OpISub, b.I64, b.Const64(0), skip))
		whole := b.Emit(v.Op, b.I32, start, scope, semantics(b, order))
		whole.Decor = []spirv.Decoration{{Kind: spirv.Widened, Operand: uint32(word.Size)}}
		result = b.Emit(spirv.OpShiftRightLogical, b.I32, whole, b.Emit(spirv.OpIMul, b.I32, b.Coerce(skip, b.I32), b.Const32(8)))
	default:
		args := append([]*spirv.Value{pointer, b.Const32(word.Bits), b.Const32(int(v.Op))}, operands...)
		args = append(args, b.Const32(0), b.Const32(0))[:5]
		result = b.Call(u.Function("__hipicd_atomic_narrow"), args...)
	}
	if v.Op == spirv.OpAtomicStore {
		return nil
	}
	return b.Coerce(b.Coerce(result, word), t)
}

// IsAtomicSum reports whether v is the call that stands for an OpAtomicFAddEXT. It has that instruction's operands.
func IsAtomicSum(v *spirv.Value) bool {
	return v.Calls("__hipicd_atomic_add_f32") || v.Calls("__hipicd_atomic_add_f64")
}

// orderOf returns the ordering bit of memory semantics. Those that are not constant get the strongest.
func orderOf(semantics *spirv.Value) uint64 {
	n, known := semantics.Uint()
	if !known {
		return spirv.SequentiallyConsistent
	}
	return strongest(n)
}

// strongest returns the one ordering bit that gives all that several do.
func strongest(bits uint64) uint64 {
	switch {
	case bits&spirv.SequentiallyConsistent != 0:
		return spirv.SequentiallyConsistent
	case bits&spirv.AcquireRelease != 0 || bits&spirv.Acquire != 0 && bits&spirv.Release != 0:
		return spirv.AcquireRelease
	default:
		return bits & (spirv.Acquire | spirv.Release)
	}
}

// semantics makes an ordering apply to all memory. Neither producer names any for a generic pointer.
func semantics(b *spirv.Builder, order uint64) *spirv.Value {
	if order != 0 {
		order |= spirv.AllMemory
	}
	return b.Const(b.I32, order)
}
