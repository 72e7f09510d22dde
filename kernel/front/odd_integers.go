package front

import (
	"fmt"

	"hipicd/kernel/spirv"
)

func isOddInteger(t *spirv.Type) bool {
	return t.Op == spirv.OpTypeInt && t.Bits < 128 && t.Bits != 8*t.Size
}

// widenOddIntegers keeps integers such as i24, which clang uses for small structs and bit-fields,
// in the next ordinary width with the spare bits clear.
func widenOddIntegers(u *Unit) {
	refused := map[*spirv.Function]*spirv.Value{}
	LegalizeTypes(u, isOddInteger, func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch v.Op {
		case spirv.OpLoad:
			return joinParts(b, v.Type, u.I8, func(i int) *spirv.Value { return b.Load(u.I8, b.Offset(v.Args[0], i), v.Access().At(i)) })
		case spirv.OpStore:
			for i := 0; 8*i < v.Args[1].Type.Bits; i++ {
				b.Store(b.Offset(v.Args[0], i), partOf(b, v.Args[1], u.I8, i), v.Access().At(i))
			}
			return nil
		case spirv.OpBitcast:
			return castOdd(b, v)
		case spirv.OpSConvert, spirv.OpConvertSToF, spirv.OpSDiv, spirv.OpSRem, spirv.OpSMod, spirv.OpShiftRightArithmetic,
			spirv.OpSLessThan, spirv.OpSLessThanEqual, spirv.OpSGreaterThan, spirv.OpSGreaterThanEqual:
			return signedOdd(b, v)
		case spirv.OpUConvert, spirv.OpConvertFToS, spirv.OpConvertFToU, spirv.OpConvertPtrToU,
			spirv.OpIAdd, spirv.OpISub, spirv.OpIMul, spirv.OpSNegate, spirv.OpNot, spirv.OpShiftLeftLogical:
			return clearSpareBits(b, b.Emit(v.Op, v.Type, v.Args...))
		case spirv.OpExtInst, spirv.OpBitReverse, spirv.OpIAddCarry, spirv.OpISubBorrow, spirv.OpUMulExtended, spirv.OpSMulExtended:
			refused[b.Func] = v
		}
		return v
	})
	for f, v := range refused {
		f.Reject(fmt.Sprintf("%v on an integer of odd width, in %s, is not supported", v.Op, Demangle(f.Name)))
	}
}

func clearSpareBits(b *spirv.Builder, v *spirv.Value) *spirv.Value {
	if !isOddInteger(v.Type) {
		return v
	}
	return b.Emit(spirv.OpBitwiseAnd, v.Type, v, lowBits(b, v.Type, v.Type.Bits))
}

// lowBits returns the constant whose n lowest bits are set.
func lowBits(b *spirv.Builder, t *spirv.Type, n int) *spirv.Value {
	var words [4]uint32
	for i := range n {
		words[i/32] |= 1 << (i % 32)
	}
	return b.ConstWords(t, words[:]...)
}

// signedOdd repeats an instruction on operands whose spare bits copy their sign.
func signedOdd(b *spirv.Builder, v *spirv.Value) *spirv.Value {
	for i, arg := range v.Args {
		if t := arg.Type; isOddInteger(t) && (i == 0 || v.Op != spirv.OpShiftRightArithmetic) {
			var words [4]uint32
			words[(t.Bits-1)/32] = 1 << ((t.Bits - 1) % 32)
			sign := b.ConstWords(t, words[:]...)
			v.Args[i] = b.Emit(spirv.OpISub, t, b.Emit(spirv.OpBitwiseXor, t, arg, sign), sign)
		}
	}
	op := v.Op
	if op == spirv.OpSConvert && v.Type.Size == v.Args[0].Type.Size {
		op = spirv.OpUConvert
	}
	return clearSpareBits(b, b.Emit(op, v.Type, v.Args...))
}

// castOdd converts between an odd integer and a vector of three.
func castOdd(b *spirv.Builder, v *spirv.Value) *spirv.Value {
	from := v.Args[0]
	if isOddInteger(v.Type) {
		part := b.Int(from.Type.Elem.Bits)
		return joinParts(b, v.Type, part, func(i int) *spirv.Value { return b.Coerce(b.Extract(from, i), part) })
	}
	lanes := make([]*spirv.Value, v.Type.Len)
	for i := range lanes {
		lanes[i] = b.Coerce(partOf(b, from, b.Int(v.Type.Elem.Bits), i), v.Type.Elem)
	}
	return b.Construct(v.Type, lanes...)
}

// partOf returns the i-th part of an integer, from its low end.
func partOf(b *spirv.Builder, v *spirv.Value, part *spirv.Type, i int) *spirv.Value {
	return b.Coerce(b.Emit(spirv.OpShiftRightLogical, v.Type, v, b.Const(v.Type, uint64(i*part.Bits))), part)
}

func joinParts(b *spirv.Builder, t, part *spirv.Type, get func(i int) *spirv.Value) *spirv.Value {
	whole := b.Null(t)
	for i := 0; i*max(part.Bits, 1) < t.Bits; i++ {
		shifted := b.Emit(spirv.OpShiftLeftLogical, t, b.Coerce(get(i), t), b.Const(t, uint64(i*part.Bits)))
		whole = b.Emit(spirv.OpBitwiseOr, t, whole, shifted)
	}
	return clearSpareBits(b, whole)
}
