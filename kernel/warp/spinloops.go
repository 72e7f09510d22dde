package warp

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// MarkSpinLoops marks the loops in which a thread may spin on an atomic. A device may run the
// threads of a block one after another, so such a loop must let the others run.
func MarkSpinLoops(f *spirv.Function) {
	spins := func(v *spirv.Value) bool { return polls(v) || locks(v) }
	if !slices.ContainsFunc(f.Blocks, func(b *spirv.Block) bool { return slices.ContainsFunc(b.Insts, spins) }) {
		return
	}
	nest := ssa.FindLoops(f)
	marks := map[*ssa.Loop]SyncKind{}
	for v := range f.Insts() {
		if l := nest.Innermost[v.Block.Index]; l != nil && locks(v) {
			marks[l] = LockMark
		}
	}
	// Follow the condition of each exit back through its own loop.
	seen := make([]bool, f.Number())
	for _, block := range f.Blocks {
		l := nest.Innermost[block.Index]
		if l == nil || !slices.ContainsFunc(block.Succs(), func(s *spirv.Block) bool { return !nest.Contains(l, s) }) {
			continue
		}
		for work := slices.Clone(block.Terminator().Args); len(work) > 0; work = work[1:] {
			if v := work[0]; v.Block != nil && !seen[v.Index] && nest.Innermost[v.Block.Index] == l {
				if seen[v.Index], work = true, append(work, v.Args...); polls(v) {
					marks[l] = WaitMark
				}
			}
		}
	}
	for l, kind := range marks {
		f.AfterPhis(l.Header, func(b *spirv.Builder) { EmitSyncPoint(b, kind) })
	}
}

// polls reports whether an atomic only reads.
func polls(v *spirv.Value) bool {
	switch v.Op {
	case spirv.OpAtomicLoad:
		return true
	case spirv.OpAtomicIAdd, spirv.OpAtomicISub, spirv.OpAtomicOr, spirv.OpAtomicXor, spirv.OpAtomicUMax:
		return v.Args[3].IsZero()
	case spirv.OpAtomicCompareExchange:
		return v.Args[4] == v.Args[5]
	default:
		return false
	}
}

// locks reports whether an atomic can be an attempt on a lock. The compare-and-swap of a
// lock-free update expects what it last read, not a constant.
func locks(v *spirv.Value) bool {
	return v.Op == spirv.OpAtomicExchange || v.Op == spirv.OpAtomicCompareExchange && !v.Args[5].InFunction()
}
