package lower

import (
	"fmt"
	"slices"

	"hipicd/internal/drivers/kernel/spirv"
)

// markExchanges makes a warp meet where its lanes seem to pass data through plain shared memory
// with no barrier, which works on a GPU: before a load that follows a store to the same variable
// by another formula, and from then on before such a store after a load too.
//
// A meeting in every iteration would cripple kernels that keep each thread's own data in shared
// memory, so an outermost loop counts as one step. markExchanges reports whether it added any.
func markExchanges(f *spirv.Function) bool {
	if !usesSharedMemory(f) {
		return false
	}
	nest, p, shapes := findLoops(f), findPlaces(f), findShapes(f)
	earlier, exchanged := accesses{}, map[*spirv.Value]bool{}
	meetings := map[*spirv.Value]bool{}
	step := accesses{}
	for position, block := range nest.order {
		outer := nest.innermost[block.Index]
		for outer != nil && outer.parent != nil {
			outer = outer.parent
		}
		for _, v := range block.Insts {
			if isCut(v) {
				earlier, step = accesses{}, accesses{}
			}
			if v.Op != spirv.OpLoad && v.Op != spirv.OpStore {
				continue
			}
			a := access{p.at(v.Args[0]).root, v.Op == spirv.OpStore}
			if a.variable.Type.Class != spirv.Workgroup {
				continue
			}
			shape := shapes.of(v.Args[0]).base
			if earlier.conflicts(a, shape) && (!a.stores || exchanged[a.variable]) {
				before := v
				if outer != nil {
					before = f.Blocks[nest.tree.Parent[outer.header.Index]].Terminator()
				}
				meetings[before], exchanged[a.variable], earlier = true, true, accesses{}
			}
			if outer == nil {
				earlier.add(a, shape)
			} else {
				step.add(a, shape)
			}
		}
		if outer != nil && position+1 == outer.end {
			for a, seen := range step {
				earlier.add(a, seen...)
			}
			step = accesses{}
		}
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if meetings[v] {
			emitCut(b, cutConverge)
		}
		return v
	})
	return len(meetings) > 0
}

func usesSharedMemory(f *spirv.Function) bool {
	for v := range f.Insts() {
		if slices.ContainsFunc(v.Args, func(arg *spirv.Value) bool { return arg.Type.Class == spirv.Workgroup }) {
			return true
		}
	}
	return false
}

// access is the loads, or the stores, of a shared variable.
type access struct {
	variable *spirv.Value
	stores   bool
}

// accesses holds the shapes of their addresses. Two are enough to differ from any third.
type accesses map[access][]*spirv.Value

func (all accesses) add(a access, shapes ...*spirv.Value) {
	for _, shape := range shapes {
		if len(all[a]) < 2 && !slices.Contains(all[a], shape) {
			all[a] = append(all[a], shape)
		}
	}
}

// conflicts reports whether there is an access of the other kind with another shape.
func (all accesses) conflicts(a access, shape *spirv.Value) bool {
	return slices.ContainsFunc(all[access{a.variable, !a.stores}], func(other *spirv.Value) bool { return other != shape })
}

// shape names a value by the first one that is computed in the same way. base leaves out constant
// offsets too: AMD's compiler reorders accesses that differ only by those, so no program counts on them.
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
		name := func(known map[formula]*spirv.Value, first, last *spirv.Value) *spirv.Value {
			key := formula{v.Op, v.Type, first, last, fmt.Sprint(v.Lits)}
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
