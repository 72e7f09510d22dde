package spirv

import "slices"

type constantKey struct {
	op   Op
	t    *Type
	bits uint64
}

func (m *Module) constant(op Op, t *Type, bits uint64) *Value {
	key := constantKey{op, t, bits}
	v, ok := m.constants[key]
	if !ok {
		v = &Value{Op: op, Type: t}
		if op == OpConstant {
			v.Lits = []uint32{uint32(bits), uint32(bits >> 32)}
			if t.Bits <= 32 {
				v.Lits = v.Lits[:1]
			}
		}
		m.constants[key] = v
	}
	return v
}

// Const returns the integer, float or bool that has these bits, cut to the type's width.
func (m *Module) Const(t *Type, bits uint64) *Value {
	if t.Op == OpTypeBool {
		return m.ConstBool(bits&1 != 0)
	}
	if t.Bits < 64 {
		bits &= 1<<t.Bits - 1
	}
	return m.constant(OpConstant, t, bits)
}

// ConstWords returns the integer whose bits are these words, the lowest first. One that needs more than
// 64 bits is not interned.
func (m *Module) ConstWords(t *Type, words ...uint32) *Value {
	if t.Bits > 64 && len(words) > 2 && slices.Max(words[2:]) != 0 {
		return &Value{Op: OpConstant, Type: t, Lits: slices.Clone(words)}
	}
	return m.Const(t, literal(words))
}

// ConstBool returns true or false.
func (m *Module) ConstBool(b bool) *Value {
	if b {
		return m.constant(OpConstantTrue, m.Bool, 0)
	}
	return m.constant(OpConstantFalse, m.Bool, 0)
}

// Const32 returns a 32-bit integer.
func (m *Module) Const32(n int) *Value { return m.Const(m.I32, uint64(n)) }

// Const64 returns a 64-bit integer.
func (m *Module) Const64(n int) *Value { return m.Const(m.I64, uint64(n)) }

// Null returns the zero of any type.
func (m *Module) Null(t *Type) *Value {
	if t.Op == OpTypeInt || t.Op == OpTypeFloat || t.Op == OpTypeBool {
		return m.Const(t, 0)
	}
	return m.constant(OpConstantNull, t, 0)
}

// Undef returns the undefined value of a type.
func (m *Module) Undef(t *Type) *Value { return m.constant(OpUndef, t, 0) }

// Word64 returns the i-th 64 bits of an OpConstant, from its low end.
func (v *Value) Word64(i int) uint64 {
	if 2*i >= len(v.Lits) {
		return 0
	}
	return literal(v.Lits[2*i:])
}

// Uint returns the bits of a scalar constant that needs no more than 64.
func (v *Value) Uint() (bits uint64, ok bool) {
	switch v.Op {
	case OpConstantFalse:
		return 0, true
	case OpConstantTrue:
		return 1, true
	case OpConstant:
		return v.Word64(0), len(v.Lits) <= 2
	default:
		return 0, false
	}
}

// Int returns a scalar constant, extended by its sign.
func (v *Value) Int() (n int, ok bool) {
	bits, ok := v.Uint()
	if width := v.Type.Bits; width > 0 && width < 64 {
		return int(int64(bits<<(64-width)) >> (64 - width)), ok
	}
	return int(bits), ok
}

// IsZero reports whether v is a scalar or null constant with no bit set.
func (v *Value) IsZero() bool {
	bits, ok := v.Uint()
	return ok && bits == 0 || v.Op == OpConstantNull
}
