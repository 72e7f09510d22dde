package warp

import (
	"slices"

	"hipicd/kernel/spirv"
)

// CoalesceSyncPoints turns fences and volatile marks into as few Converge points as keep lockstep.
func CoalesceSyncPoints(f *spirv.Function) {
	for _, block := range f.Blocks {
		old := block.Insts
		block.Insts = nil
		s := coalescer{Builder: f.At(block), read: true, written: true}
		for i, v := range old {
			s.visit(v, old[i+1:])
		}
	}
}

// coalescer walks one block, and tracks whether memory was read or written since the last sync point.
type coalescer struct {
	*spirv.Builder
	read, written bool
	pending       bool // a sync point must come before the next access
	storing       bool // the next access is a marked store
	afterBarrier  bool // no access has followed a barrier
}

func (s *coalescer) visit(v *spirv.Value, rest []*spirv.Value) {
	switch kind := KindOf(v); kind {
	case Fence:
		// A barrier is a fence for its block.
		if n, _ := v.Args[0].Uint(); n < spirv.ScopeWorkgroup || !s.afterBarrier && !barrierIsNext(rest) {
			EmitFence(s.Builder, v)
		}
		s.pending = true
	case Converge:
		s.pending = true
	case VolatileMark:
		// Loads need no order among themselves.
		i := slices.IndexFunc(rest, accessesMemory)
		isLoad := i >= 0 && rest[i].Op == spirv.OpLoad
		if s.written || s.pending || !isLoad {
			s.converge()
		}
		s.storing = !isLoad
	case Barrier, Shuffle, Ballot:
		s.read, s.written, s.pending, s.afterBarrier = false, false, false, kind == Barrier
		s.Append(v)
	case WaitMark, LockMark:
		s.Append(v)
	default:
		s.other(v)
	}
}

func (s *coalescer) other(v *spirv.Value) {
	leaves := v.Op == spirv.OpReturn || v.Op == spirv.OpUnreachable
	if s.pending && (accessesMemory(v) || v.Op.IsTerminator() && !leaves) {
		s.converge()
	}
	if s.Append(v); accessesMemory(v) {
		s.read, s.written, s.afterBarrier = true, s.written || v.Op != spirv.OpLoad, false
		s.pending, s.storing = s.storing, false
	}
}

func (s *coalescer) converge() {
	if s.read || s.written {
		EmitSyncPoint(s.Builder, Converge)
	}
	s.read, s.written, s.pending = false, false, false
}

func barrierIsNext(rest []*spirv.Value) bool {
	i := slices.IndexFunc(rest, func(v *spirv.Value) bool { return accessesMemory(v) || IsSyncPoint(v) })
	return i >= 0 && KindOf(rest[i]) == Barrier
}

// EmitFence emits the memory barrier that a Fence stands for. A scope that is not constant counts as
// the widest.
func EmitFence(b *spirv.Builder, fence *spirv.Value) {
	b.Emit(spirv.OpMemoryBarrier, b.Void, WidenScope(b, fence.Args[0]), b.Const32(spirv.SequentiallyConsistent|spirv.AllMemory))
}
