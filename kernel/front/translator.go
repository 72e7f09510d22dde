package front

import (
	"slices"
	"strings"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// adoptTranslator makes what the llvm-spirv translator writes look like the output of LLVM's back
// end, and repairs what the translator loses or gets wrong.
func adoptTranslator(u *Unit) {
	if !u.Source.Translated {
		return
	}
	for _, f := range u.Source.Functions {
		if name, isIntrinsic := strings.CutPrefix(f.Name, "llvm."); isIntrinsic {
			f.Name = "spirv.llvm_" + strings.ReplaceAll(name, ".", "_")
		}
		if len(f.Blocks) > 0 {
			restoreFills(u, f)
			repairClassTests(f)
			lowerCarries(f)
			fuseMads(f)
		}
		if u.clangRelease != 0 && u.clangRelease < firstWithScopes {
			widenDeviceScope(f)
		}
	}
}

// firstWithScopes is the first release whose translator keeps the scope of each atomic. It gives the
// widest to a scope that it does not know, such as AMD's "agent-one-as". Older ones give the device's,
// even to an atomic of the whole system.
const firstWithScopes = 20

func widenDeviceScope(f *spirv.Function) {
	for v := range f.Insts() {
		if v.Op.IsAtomic() && v.Args[1] == f.Module.Const32(spirv.ScopeDevice) {
			v.Args[1] = f.Module.Const32(spirv.ScopeCrossDevice)
		}
	}
}

// fuseMads turns each mad into an fma. Both stand for llvm.fmuladd, which AMD's compiler fuses, and OpenCL's
// mad need not even be accurate.
func fuseMads(f *spirv.Function) {
	for v := range f.Insts() {
		if v.Op == spirv.OpExtInst && v.Lits[0] == spirv.OpenCLMad {
			v.Lits = []uint32{spirv.OpenCLFma}
		}
	}
}

// restoreFills finds the fills of a constant size. The translator makes each a copy from a variable
// as large, which it initialises at the start of the function.
func restoreFills(u *Unit, f *spirv.Function) {
	patterns := map[*spirv.Value]*spirv.Value{} // by variable, the store that initialises it
	for _, v := range f.Blocks[0].Insts {
		if v.Op == spirv.OpStore && v.Args[0].IsLocal() && repeatedByte(u, v.Args[1]) != nil {
			patterns[v.Args[0]] = v
		}
	}
	if len(patterns) == 0 {
		return
	}
	for v := range f.Insts() {
		for i, arg := range v.Args {
			if patterns[arg] != v && (v.Op != spirv.OpCopyMemorySized || i != 1 || v.Access().Volatile) {
				delete(patterns, arg)
			}
		}
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch {
		case v.Op == spirv.OpStore && patterns[v.Args[0]] == v:
		case v.Op == spirv.OpCopyMemorySized && patterns[v.Args[1]] != nil:
			b.Call(u.Function(ssa.MemsetName), v.Args[0], repeatedByte(u, patterns[v.Args[1]].Args[1]), v.Args[2])
		default:
			return v
		}
		return nil
	})
}

// repeatedByte returns the byte that fills a constant array of bytes, or nil.
func repeatedByte(u *Unit, c *spirv.Value) *spirv.Value {
	switch {
	case c.Type.Op != spirv.OpTypeArray || c.Type.Elem != u.I8:
		return nil
	case c.IsZero():
		return u.Null(u.I8)
	case c.Op == spirv.OpConstantComposite && len(c.Args) > 0 && !slices.ContainsFunc(c.Args, func(b *spirv.Value) bool { return b != c.Args[0] }):
		return c.Args[0]
	default:
		return nil
	}
}

// lowerCarries rewrites sums with a carry and differences with a borrow, so that no back end needs their pairs of results.
func lowerCarries(f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op != spirv.OpIAddCarry && v.Op != spirv.OpISubBorrow || v.Args[0].Type.Op != spirv.OpTypeInt {
			return v
		}
		x, y, t := v.Args[0], v.Args[1], v.Args[0].Type
		if v.Op == spirv.OpISubBorrow {
			return b.Construct(v.Type, b.Emit(spirv.OpISub, t, x, y), b.Coerce(b.Emit(spirv.OpULessThan, b.Bool, x, y), t))
		}
		sum := b.Emit(spirv.OpIAdd, t, x, y)
		return b.Construct(v.Type, sum, b.Coerce(b.Emit(spirv.OpULessThan, b.Bool, sum, x), t))
	})
}

// repairClassTests mends the code with which the translator tests for subnormal numbers and quiet NaNs,
// as in isfinite. It compares the float's bits with their sign. A program's own bits do not come
// straight from a cast unless LLVM has optimised it, and then it has neither of these comparisons.
func repairClassTests(f *spirv.Function) {
	unsigned := func(b *spirv.Builder, bits *spirv.Value) *spirv.Value {
		return b.Emit(spirv.OpBitwiseAnd, bits.Type, bits, b.Const(bits.Type, 1<<(bits.Type.Bits-1)-1))
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op != spirv.OpULessThan && v.Op != spirv.OpUGreaterThanEqual {
			return v
		}
		x := v.Args[0]
		limit, _ := v.Args[1].Uint()
		if v.Op == spirv.OpUGreaterThanEqual {
			if digits := fractionBits(x); digits > 0 && limit == 1<<(x.Type.Bits-1)-1<<(digits-1) {
				v.Args[0] = unsigned(b, x)
			}
		} else if x.Op == spirv.OpISub {
			if digits := fractionBits(x.Args[0]); digits > 0 && limit == 1<<digits-1 && x.Args[1] == b.Const(x.Type, 1) {
				v.Args[0] = b.Emit(spirv.OpISub, x.Type, unsigned(b, x.Args[0]), x.Args[1])
			}
		}
		return v
	})
}

// fractionBits returns the width of the fraction of the float whose bits v is, or else 0.
func fractionBits(v *spirv.Value) int {
	if v.Op != spirv.OpBitcast || v.Type.Op != spirv.OpTypeInt {
		return 0
	}
	return map[string]int{"bfloat16": 7, "f16": 10, "f32": 23, "f64": 52}[v.Args[0].Type.String()]
}
