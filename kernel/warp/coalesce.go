package warp

import (
	"slices"

	"hipicd/kernel/spirv"
)

// settleCuts turns fences and volatile marks into as few cutConverge as keep lockstep.
func settleCuts(f *spirv.Function) {
	for _, block := range f.Blocks {
		old := block.Insts
		block.Insts = nil
		s := settler{Builder: f.At(block), read: true, written: true}
		for i, v := range old {
			s.visit(v, old[i+1:])
		}
	}
}

// settler follows one block. It knows what memory has seen since the last cut.
type settler struct {
	*spirv.Builder
	read, written bool
	owed          bool // a cut must come before the next access
	storing       bool // the next access is a marked store
	afterBarrier  bool // no access has followed a barrier
}

func (s *settler) visit(v *spirv.Value, rest []*spirv.Value) {
	switch kind := kindOf(v); kind {
	case cutFence:
		// A barrier is a fence for its block.
		if n, _ := v.Args[0].Uint(); n < spirv.ScopeWorkgroup || !s.afterBarrier && !barrierIsNext(rest) {
			emitFence(s.Builder, v)
		}
		s.owed = true
	case cutConverge:
		s.owed = true
	case markVolatile:
		// Loads need no order among themselves.
		i := slices.IndexFunc(rest, touchesMemory)
		isLoad := i >= 0 && rest[i].Op == spirv.OpLoad
		if s.written || s.owed || !isLoad {
			s.converge()
		}
		s.storing = !isLoad
	case cutBarrier, cutShuffle, cutBallot:
		s.read, s.written, s.owed, s.afterBarrier = false, false, false, kind == cutBarrier
		s.Append(v)
	case markWait, markLock:
		s.Append(v)
	default:
		s.other(v)
	}
}

func (s *settler) other(v *spirv.Value) {
	leaves := v.Op == spirv.OpReturn || v.Op == spirv.OpUnreachable
	if s.owed && (touchesMemory(v) || v.Op.IsTerminator() && !leaves) {
		s.converge()
	}
	if s.Append(v); touchesMemory(v) {
		s.read, s.written, s.afterBarrier = true, s.written || v.Op != spirv.OpLoad, false
		s.owed, s.storing = s.storing, false
	}
}

func (s *settler) converge() {
	if s.read || s.written {
		emitCut(s.Builder, cutConverge)
	}
	s.read, s.written, s.owed = false, false, false
}

func barrierIsNext(rest []*spirv.Value) bool {
	i := slices.IndexFunc(rest, func(v *spirv.Value) bool { return touchesMemory(v) || isCut(v) })
	return i >= 0 && kindOf(rest[i]) == cutBarrier
}

// emitFence emits the fence of a cutFence. A scope that is not constant counts as the widest.
func emitFence(b *spirv.Builder, cut *spirv.Value) {
	b.Emit(spirv.OpMemoryBarrier, b.Void, scope(b, cut.Args[0]), b.Const32(spirv.SequentiallyConsistent|allMemory))
}
