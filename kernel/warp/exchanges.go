package warp

import (
	"iter"
	"slices"
	"strings"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// MarkExchanges makes a warp meet where its lanes seem to pass data through plain shared memory
// with no barrier, which works on a GPU: before a load that follows a store to the same variable,
// if their addresses are computed differently. Once a variable has had such a load, it does the same
// before a store that follows a load. An atomic counts as both, but needs no order with other atomics.
//
// A sync point in every iteration would cripple kernels that keep each thread's own data in shared
// memory, so an outermost loop counts as one step. MarkExchanges reports whether it added any.
func MarkExchanges(f *spirv.Function) bool {
	if !UsesSharedMemory(f) {
		return false
	}
	nest, p, shapes := ssa.FindLoops(f), ssa.TracePointers(f), ssa.NumberValues(f)
	earlier, exchanged := accesses{}, map[*spirv.Value]bool{}
	meetings := map[*spirv.Value]bool{}
	step := accesses{}
	for position, block := range nest.Order {
		outer := nest.Innermost[block.Index]
		for outer != nil && outer.Parent != nil {
			outer = outer.Parent
		}
		for _, v := range block.Insts {
			if IsSyncPoint(v) {
				earlier, step = accesses{}, accesses{}
			}
			for op, pointer := range memoryUses(v) {
				a := access{p.At(pointer).Root, op}
				if a.variable.Type.Class != spirv.Workgroup {
					continue
				}
				shape := shapes.Of(pointer).Base
				if earlier.conflicts(a, shape) && (a.op != spirv.OpStore || exchanged[a.variable]) {
					before := v
					if outer != nil {
						before = f.Blocks[nest.Tree.Parent[outer.Header.Index]].Terminator()
					}
					meetings[before], exchanged[a.variable], earlier = true, true, accesses{}
				}
				if outer == nil {
					earlier.add(a, shape)
				} else {
					step.add(a, shape)
				}
			}
		}
		if outer != nil && position+1 == outer.End {
			for a, seen := range step {
				earlier.add(a, seen...)
			}
			step = accesses{}
		}
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if meetings[v] {
			EmitSyncPoint(b, Converge)
		}
		return v
	})
	return len(meetings) > 0
}

// memoryUses yields what an instruction does to memory, as the op of an access, and where.
func memoryUses(v *spirv.Value) iter.Seq2[spirv.Op, *spirv.Value] {
	return func(yield func(spirv.Op, *spirv.Value) bool) {
		switch {
		case v.Op == spirv.OpLoad || v.Op == spirv.OpStore:
			yield(v.Op, v.Args[0])
		case v.Op == spirv.OpCopyMemorySized:
			_ = yield(spirv.OpLoad, v.Args[1]) && yield(spirv.OpStore, v.Args[0])
		case v.Op.IsAtomic() || v.Op == spirv.OpFunctionCall && strings.HasPrefix(v.Func.Name, "__hipicd_atomic_"):
			yield(anyAtomic, v.Args[0])
		}
	}
}

// UsesSharedMemory reports whether a function has an operand in shared memory.
func UsesSharedMemory(f *spirv.Function) bool {
	for v := range f.Insts() {
		if slices.ContainsFunc(v.Args, func(arg *spirv.Value) bool { return arg.Type.Class == spirv.Workgroup }) {
			return true
		}
	}
	return false
}

// anyAtomic stands for all atomics in an access.
const anyAtomic = spirv.OpAtomicExchange

// access is the loads, the stores or the atomics of a shared variable.
type access struct {
	variable *spirv.Value
	op       spirv.Op
}

// accesses holds the value numbers of their addresses. Two are enough to differ from any third.
type accesses map[access][]*spirv.Value

func (all accesses) add(a access, shapes ...*spirv.Value) {
	for _, shape := range shapes {
		if len(all[a]) < 2 && !slices.Contains(all[a], shape) {
			all[a] = append(all[a], shape)
		}
	}
}

// conflicts reports whether an access must wait for the other lanes' accesses of another kind.
// Atomics are there to be shared, so their addresses do not matter.
func (all accesses) conflicts(a access, shape *spirv.Value) bool {
	of := func(op spirv.Op) []*spirv.Value { return all[access{a.variable, op}] }
	differs := func(other *spirv.Value) bool { return other != shape }
	switch a.op {
	case spirv.OpLoad:
		return slices.ContainsFunc(of(spirv.OpStore), differs) || len(of(anyAtomic)) > 0
	case spirv.OpStore:
		return slices.ContainsFunc(of(spirv.OpLoad), differs) || len(of(anyAtomic)) > 0
	default:
		return len(of(spirv.OpStore)) > 0
	}
}
