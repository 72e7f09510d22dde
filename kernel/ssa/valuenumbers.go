package ssa

import (
	"fmt"
	"slices"

	"hipicd/kernel/spirv"
)

// ValueNumbers identifies each value of a function by the first one that is computed in the same way.
type ValueNumbers map[*spirv.Value]*spirv.Value

// Of returns the number of any value.
func (s ValueNumbers) Of(v *spirv.Value) *spirv.Value {
	if known, ok := s[v]; ok {
		return known
	}
	return v
}

// NumberValues numbers the values of a function whose blocks are in order.
func NumberValues(f *spirv.Function) ValueNumbers {
	type formula struct {
		op          spirv.Op
		t           *spirv.Type
		first, last *spirv.Value
		literals    string
	}
	s, known := ValueNumbers{}, map[formula]*spirv.Value{}
	for v := range f.Insts() {
		if len(v.Args) == 0 || len(v.Args) > 2 || v.Op == spirv.OpPhi || v.Op.IsTerminator() || TouchesMemory(v) {
			continue
		}
		rounding := slices.DeleteFunc(slices.Clone(v.Decor), ForbidsWrap)
		key := formula{v.Op, v.Type, s.Of(v.Args[0]), s.Of(v.Args[len(v.Args)-1]), fmt.Sprint(v.Lits, rounding)}
		if known[key] == nil {
			known[key] = v
		}
		s[v] = known[key]
	}
	return s
}
