package llvm

import "hipicd/kernel/spirv"

var divisions = map[spirv.Op]string{spirv.OpUDiv: "udiv", spirv.OpSDiv: "sdiv", spirv.OpUMod: "urem", spirv.OpSRem: "srem"}

// IsDivision reports whether Divide translates an instruction.
func IsDivision(op spirv.Op) bool { return divisions[op] != "" }

// Divide gives a quotient or a remainder of integers. A vector may have a scalar divisor. It never traps, as a GPU's
// division does not: a divisor that would is replaced by 1.
func (f *Function) Divide(v *spirv.Value, a, b Value) Value {
	signed := v.Op == spirv.OpSDiv || v.Op == spirv.OpSRem
	like := func(x Value) Value {
		if x.Type.Lanes == a.Type.Lanes {
			return x
		}
		return f.Splat(x, a.Type.Lanes)
	}
	if n, known := v.Args[1].Int(); known && n != 0 && n != -1 {
		return f.Binary(divisions[v.Op], a, like(b))
	}
	a, b = f.Emit(a.Type, "freeze %v", a), f.Emit(b.Type, "freeze %v", b)
	b = f.Select(f.Compare("icmp eq", b, Zero(b.Type)), Const(b.Type, 1), b)
	exactly := func() Value {
		divisor := like(b)
		if signed {
			least := f.With("shl", Const(a.Type, 1), int64(v.Type.Bits-1))
			overflows := f.Binary("and", f.Compare("icmp eq", a, least), f.Compare("icmp eq", divisor, Const(a.Type, -1)))
			divisor = f.Select(overflows, Const(a.Type, 1), divisor)
		}
		return f.Binary(divisions[v.Op], a, divisor)
	}
	// Processors divide vectors only of floats. A double holds a quotient of 32 bits with 20 to spare, so a product with
	// a reciprocal that is slightly too large has the same whole part.
	inDoubles := func(x, y Value, widen, narrow string) Value {
		const slightlyMore = 1 + 0x1p-40
		wide := Double.Of(y.Type.Lanes)
		reciprocal := like(f.Binary("fdiv", Real(wide, slightlyMore), f.Cast(widen, y, wide)))
		quotient := f.Cast(narrow, f.Binary("fmul", f.Cast(widen, x, reciprocal.Type), reciprocal), x.Type)
		quotient = f.Emit(x.Type, "freeze %v", quotient) // the least integer over -1 is out of range
		if v.Op == spirv.OpUDiv || v.Op == spirv.OpSDiv {
			return quotient
		}
		return f.Binary("sub", x, f.Binary("mul", quotient, like(y)))
	}
	switch {
	case a.Type.Lanes == 0:
		return exactly()
	case v.Type.Bits > 32:
		const bits = 31
		high := f.Intrinsic(a.Type.Of(0), "vector.reduce.or", f.With("lshr", f.Binary("or", a, like(b)), bits))
		return f.Either(f.Compare("icmp eq", high, Zero(high.Type)), func() Value {
			x, y := f.Cast("trunc", a, I32.Of(a.Type.Lanes)), f.Cast("trunc", b, I32.Of(b.Type.Lanes))
			return f.Cast("zext", inDoubles(x, y, "sitofp", "fptosi"), a.Type)
		}, exactly)
	case v.Type.Bits < 32:
		extend := map[bool]string{true: "sext", false: "zext"}[signed]
		x, y := f.Cast(extend, a, I32.Of(a.Type.Lanes)), f.Cast(extend, b, I32.Of(b.Type.Lanes))
		return f.Cast("trunc", inDoubles(x, y, "sitofp", "fptosi"), a.Type)
	case signed:
		return inDoubles(a, b, "sitofp", "fptosi")
	default:
		return inDoubles(a, b, "uitofp", "fptoui")
	}
}
