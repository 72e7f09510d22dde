package front

import (
	"fmt"
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/warp"
)

// Bits of memory semantics.
const (
	acquire        = 0x2
	release        = 0x4
	acquireRelease = 0x8
	orderings      = acquire | release | acquireRelease | spirv.SequentiallyConsistent
)

var floatAtomics = map[spirv.Op]string{
	spirv.OpAtomicFAddEXT: "add", spirv.OpAtomicFMinEXT: "min", spirv.OpAtomicFMaxEXT: "max",
}

// lowerAtomics leaves only the atomics that every device has: on integers of 32 and 64 bits.
func lowerAtomics(u *Unit, f *spirv.Function) {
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
			return b.Call(u.Function(fmt.Sprintf("__hipicd_atomic_%s_%v", name, t)), pointer, operands[0])
		}
		word := b.Int(8 * max(t.Size, 1))
		for i, operand := range operands {
			operands[i] = b.Coerce(operand, word)
		}
		var result *spirv.Value
		if word.Bits < 32 {
			args := append([]*spirv.Value{pointer, b.Const32(word.Bits), b.Const32(int(v.Op))}, operands...)
			args = append(args, b.Const32(0), b.Const32(0))[:5]
			result = b.Call(u.Function("__hipicd_atomic_narrow"), args...)
		} else {
			result = b.Emit(v.Op, word, slices.Concat([]*spirv.Value{pointer, warp.WidenScope(b, v.Args[1]), semantics(b, v.Args[2])}, v.Args[3:])...)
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

// semantics makes an ordering apply to all memory. LLVM's back end names none for a generic pointer.
func semantics(b *spirv.Builder, v *spirv.Value) *spirv.Value {
	n, known := v.Uint()
	if !known {
		n = spirv.SequentiallyConsistent
	}
	if n &= orderings; n != 0 {
		n |= spirv.AllMemory
	}
	return b.Const32(int(n))
}
