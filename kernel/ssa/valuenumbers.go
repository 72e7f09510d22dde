package ssa

import (
	"fmt"
	"slices"

	"hipicd/kernel/spirv"
)

// ValueNumber identifies a value by the first one that is computed in the same way. Its Base also
// disregards constant offsets, so that s[i] and s[i + 1] have the same.
type ValueNumber struct{ Exact, Base *spirv.Value }

// ValueNumbers holds the value numbers of a function.
type ValueNumbers map[*spirv.Value]ValueNumber

// Of returns the number of any value.
func (s ValueNumbers) Of(v *spirv.Value) ValueNumber {
	if known, ok := s[v]; ok {
		return known
	}
	return ValueNumber{v, v}
}

// NumberValues numbers the values of a function whose blocks are in order.
func NumberValues(f *spirv.Function) ValueNumbers {
	type formula struct {
		op          spirv.Op
		t           *spirv.Type
		first, last *spirv.Value
		literals    string
	}
	s, exact, base := ValueNumbers{}, map[formula]*spirv.Value{}, map[formula]*spirv.Value{}
	for v := range f.Insts() {
		if len(v.Args) == 0 || len(v.Args) > 2 || v.Op == spirv.OpPhi || v.Op.IsTerminator() || TouchesMemory(v) {
			continue
		}
		x, y := s.Of(v.Args[0]), s.Of(v.Args[len(v.Args)-1])
		rounding := slices.DeleteFunc(slices.Clone(v.Decor), ForbidsWrap)
		name := func(known map[formula]*spirv.Value, first, last *spirv.Value) *spirv.Value {
			key := formula{v.Op, v.Type, first, last, fmt.Sprint(v.Lits, rounding)}
			if known[key] == nil {
				known[key] = v
			}
			return known[key]
		}
		own := ValueNumber{Exact: name(exact, x.Exact, y.Exact)}
		adds := v.Op == spirv.OpIAdd || v.Op == spirv.OpISub || v.Op.IsAccessChain()
		switch {
		case adds && y.Exact.Op == spirv.OpConstant:
			own.Base = x.Base
		case v.Op == spirv.OpIAdd && x.Exact.Op == spirv.OpConstant:
			own.Base = y.Base
		case adds || DerivesPointer(v) || v.Op == spirv.OpIMul || v.Op == spirv.OpSConvert || v.Op == spirv.OpUConvert:
			own.Base = name(base, x.Base, y.Base)
		default:
			own.Base = own.Exact
		}
		s[v] = own
	}
	return s
}
