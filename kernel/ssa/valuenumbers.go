package ssa

import (
	"fmt"
	"slices"

	"hipicd/kernel/spirv"
)

// shape names a value by the first one that is computed in the same way. base leaves out constant
// offsets too, which mostly pick among a thread's own elements; markNeighbours judges those.
type shape struct{ exact, base *spirv.Value }

type shapes map[*spirv.Value]shape

func (s shapes) of(v *spirv.Value) shape {
	if known, ok := s[v]; ok {
		return known
	}
	return shape{v, v}
}

// findShapes finds the shapes of the values of a function whose blocks are in order.
func findShapes(f *spirv.Function) shapes {
	type formula struct {
		op          spirv.Op
		t           *spirv.Type
		first, last *spirv.Value
		literals    string
	}
	s, exact, base := shapes{}, map[formula]*spirv.Value{}, map[formula]*spirv.Value{}
	for v := range f.Insts() {
		if len(v.Args) == 0 || len(v.Args) > 2 || v.Op == spirv.OpPhi || v.Op.IsTerminator() || isCut(v) || touchesMemory(v) {
			continue
		}
		x, y := s.of(v.Args[0]), s.of(v.Args[len(v.Args)-1])
		rounding := slices.DeleteFunc(slices.Clone(v.Decor), forbidsWrap)
		name := func(known map[formula]*spirv.Value, first, last *spirv.Value) *spirv.Value {
			key := formula{v.Op, v.Type, first, last, fmt.Sprint(v.Lits, rounding)}
			if known[key] == nil {
				known[key] = v
			}
			return known[key]
		}
		own := shape{exact: name(exact, x.exact, y.exact)}
		adds := v.Op == spirv.OpIAdd || v.Op == spirv.OpISub || v.Op.IsAccessChain()
		switch {
		case adds && y.exact.Op == spirv.OpConstant:
			own.base = x.base
		case v.Op == spirv.OpIAdd && x.exact.Op == spirv.OpConstant:
			own.base = y.base
		case adds || derivesPointer(v) || v.Op == spirv.OpIMul || v.Op == spirv.OpSConvert || v.Op == spirv.OpUConvert:
			own.base = name(base, x.base, y.base)
		default:
			own.base = own.exact
		}
		s[v] = own
	}
	return s
}
