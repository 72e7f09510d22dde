package ptx

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// widenCounters computes in 64 bits each index that is linear in a loop's counter and cannot overflow. LLVM then steps one
// address, from which the elements of an unrolled loop lie at constant distances. It would not widen a counter on this target.
func widenCounters(f *spirv.Function) {
	if len(f.Blocks) == 0 {
		return
	}
	w := widener{f: f, nest: ssa.FindLoops(f), twins: map[*spirv.Value]*spirv.Value{}}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if w.loop = w.nest.Innermost[b.Block.Index]; w.loop == nil || !v.Op.IsAccessChain() || v.Args[1].Op != spirv.OpIMul {
			return v
		}
		index, size := v.Args[1].Args[0], v.Args[1].Args[1]
		if index.Op == spirv.OpSConvert && !w.isInvariant(index, maxIndexDepth) && w.isLinear(index.Args[0], maxIndexDepth) {
			v.Args[1] = b.Emit(spirv.OpIMul, b.I64, w.widen(b, index.Args[0]), size)
		}
		return v
	})
	for _, counter := range w.counters {
		w.complete(counter)
	}
	ssa.DCE(f)
}

const maxIndexDepth = 6

type widener struct {
	f        *spirv.Function
	nest     *ssa.LoopNest
	loop     *ssa.Loop
	counters []*spirv.Value
	twins    map[*spirv.Value]*spirv.Value // the wide phi for each of them
}

// isInvariant reports whether LLVM can compute a value before the loop.
func (w *widener) isInvariant(v *spirv.Value, depth int) bool {
	if v.Block == nil || !w.nest.Contains(w.loop, v.Block) {
		return true
	}
	return depth > 0 && v.Op != spirv.OpPhi && ssa.IsSpeculatable(v) &&
		!slices.ContainsFunc(v.Args, func(arg *spirv.Value) bool { return !w.isInvariant(arg, depth-1) })
}

func (w *widener) isLinear(v *spirv.Value, depth int) bool {
	isFixed := func(x *spirv.Value) bool { return w.isInvariant(x, maxIndexDepth) }
	switch {
	case isFixed(v):
		return true
	case v.Op == spirv.OpPhi:
		return v.Block == w.loop.Header && !slices.ContainsFunc(w.loop.Latches, func(latch *spirv.Block) bool {
			next := v.Args[slices.Index(v.Blocks, latch)]
			return next.Op != spirv.OpIAdd && next.Op != spirv.OpISub || !ssa.IsDecorated(next, spirv.NoSignedWrap) || next.Args[0] != v || !isFixed(next.Args[1])
		})
	case v.Op == spirv.OpIAdd, v.Op == spirv.OpISub, v.Op == spirv.OpIMul && slices.ContainsFunc(v.Args, isFixed):
		return depth > 0 && ssa.IsDecorated(v, spirv.NoSignedWrap) && w.isLinear(v.Args[0], depth-1) && w.isLinear(v.Args[1], depth-1)
	default:
		return false
	}
}

func (w *widener) widen(b *spirv.Builder, v *spirv.Value) *spirv.Value {
	switch {
	case w.isInvariant(v, maxIndexDepth):
		return b.Emit(spirv.OpSConvert, b.I64, v)
	case v.Op != spirv.OpPhi:
		return b.Emit(v.Op, b.I64, w.widen(b, v.Args[0]), w.widen(b, v.Args[1]))
	case w.twins[v] == nil:
		w.counters, w.twins[v] = append(w.counters, v), &spirv.Value{Op: spirv.OpPhi, Type: b.I64, Block: v.Block}
	}
	return w.twins[v]
}

// complete puts a counter's twin beside it, and steps it.
func (w *widener) complete(counter *spirv.Value) {
	twin, header := w.twins[counter], counter.Block
	header.Insts = slices.Insert(header.Insts, 0, twin)
	for i, from := range counter.Blocks {
		w.f.BeforeExit(from, func(b *spirv.Builder) {
			if next := counter.Args[i]; w.nest.Contains(w.nest.Innermost[header.Index], from) {
				twin.AddIncoming(b.Emit(next.Op, b.I64, twin, b.Emit(spirv.OpSConvert, b.I64, next.Args[1])), from)
			} else {
				twin.AddIncoming(b.Emit(spirv.OpSConvert, b.I64, next), from)
			}
		})
	}
}
