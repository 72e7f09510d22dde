package front

import (
	"slices"

	"hipicd/kernel/spirv"
)

// legalizer legalises types: it replaces the kinds of number that a device lacks with integers of
// the same size in memory, or with arrays of 64-bit ones.
type legalizer struct {
	*Unit
	lacks     func(*spirv.Type) bool
	types     map[*spirv.Type]*spirv.Type
	constants map[*spirv.Value]*spirv.Value
}

// LegalizeTypes lets rewrite replace each instruction that involves a lacking type, so that such
// numbers are only moved about, and then changes their types. It returns the functions
// that had such an instruction.
func LegalizeTypes(u *Unit, lacks func(*spirv.Type) bool, rewrite func(*spirv.Builder, *spirv.Value) *spirv.Value) map[*spirv.Function]bool {
	changed := map[*spirv.Function]bool{}
	c := legalizer{u, lacks, map[*spirv.Type]*spirv.Type{}, map[*spirv.Value]*spirv.Value{}}
	functions := u.Reached()
	for _, f := range functions {
		f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			if lacks(v.Type) || slices.ContainsFunc(v.Args, func(arg *spirv.Value) bool { return lacks(arg.Type) }) {
				changed[f] = true
				return rewrite(b, v)
			}
			return v
		})
	}
	for _, f := range functions {
		c.erase(f)
	}
	return changed
}

func (c legalizer) erase(f *spirv.Function) {
	f.Result = c.typ(f.Result)
	for _, v := range slices.Concat(f.Params, f.Locals) {
		v.Type = c.typ(v.Type)
	}
	for v := range f.Insts() {
		v.Type = c.typ(v.Type)
		for i, arg := range v.Args {
			if !arg.InFunction() {
				v.Args[i] = c.operand(arg)
			}
		}
	}
	f.Rewrite(func(_ *spirv.Builder, v *spirv.Value) *spirv.Value {
		if (v.Op == spirv.OpBitcast || v.Op == spirv.OpUConvert) && v.Type == v.Args[0].Type {
			return v.Args[0]
		}
		return v
	})
}

func (c legalizer) typ(t *spirv.Type) *spirv.Type {
	if known := c.types[t]; known != nil {
		return known
	}
	erased := t
	switch t.Op {
	case spirv.OpTypeFloat, spirv.OpTypeInt:
		if c.lacks(t) {
			if erased = c.Int(8 * t.Size); erased == t {
				erased = c.Array(c.I64, t.Size/8)
			}
		}
	case spirv.OpTypePointer:
		erased = c.Pointer(t.Class, c.typ(t.Elem))
	case spirv.OpTypeVector:
		if elem := c.typ(t.Elem); elem.Members() == 0 {
			erased = c.Vector(elem, t.Len)
		}
	case spirv.OpTypeArray:
		erased = c.Array(c.typ(t.Elem), t.Len)
	case spirv.OpTypeStruct:
		fields := make([]*spirv.Type, len(t.Fields))
		for i, field := range t.Fields {
			fields[i] = c.typ(field)
		}
		erased = c.Struct(t.Packed, fields...)
	}
	c.types[t] = erased
	return erased
}

// operand changes the type of a constant or a global variable.
func (c legalizer) operand(v *spirv.Value) *spirv.Value {
	t := c.typ(v.Type)
	if t == v.Type {
		return v
	}
	switch v.Op {
	case spirv.OpVariable:
		v.Type = t
	case spirv.OpConstant:
		if t.Op != spirv.OpTypeArray {
			return c.ConstWords(t, v.Lits...)
		}
		parts := &spirv.Value{Op: spirv.OpConstantComposite, Type: t}
		for i := range t.Len {
			parts.Args = append(parts.Args, c.Const(c.I64, v.Word64(i)))
		}
		return parts
	case spirv.OpConstantNull:
		return c.Null(t)
	case spirv.OpUndef:
		return c.Undef(t)
	case spirv.OpConstantComposite:
		if c.constants[v] == nil {
			erased := &spirv.Value{Op: v.Op, Type: t}
			for _, member := range v.Args {
				erased.Args = append(erased.Args, c.operand(member))
			}
			c.constants[v] = erased
		}
		return c.constants[v]
	}
	return v
}
