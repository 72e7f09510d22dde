package lower

import (
	"slices"
	"strings"

	"hipicd/internal/drivers/kernel/spirv"
)

// cutKind says how threads meet at a call of one of the functions of devicelib's sync.h,
// or of the markers that this file adds.
type cutKind uint8

const (
	notCut      cutKind = iota
	cutBarrier          // the whole block
	cutShuffle          // a warp, to exchange values
	cutBallot           // a warp, to vote
	cutConverge         // a warp, to order its accesses to memory
	cutFence            // as cutConverge, with a fence
	// markVolatile stands before a volatile access, and takes its pointer.
	markVolatile
	// markWait heads a loop that waits for another thread to write.
	markWait
	// markLock heads a loop that may wait for a lock, which only a thread at a cut can be holding.
	markLock
)

var cutNames = [...]string{
	cutBarrier: "__hipicd_barrier", cutShuffle: "__hipicd_shuffle", cutBallot: "__hipicd_ballot",
	cutConverge: "__hipicd_converge", cutFence: "__hipicd_fence",
	markVolatile: "__hipicd_volatile", markWait: "__hipicd_wait", markLock: "__hipicd_lock",
}

func kindOf(v *spirv.Value) cutKind {
	if v.Op != spirv.OpFunctionCall || !isImport(v.Func) || !strings.HasPrefix(v.Func.Name, scratchPrefix) {
		return notCut
	}
	return cutKind(max(slices.Index(cutNames[:], v.Func.Name), 0))
}

func isCut(v *spirv.Value) bool { return kindOf(v) != notCut }

func hasCuts(f *spirv.Function) bool {
	return slices.ContainsFunc(f.Blocks, func(b *spirv.Block) bool { return slices.ContainsFunc(b.Insts, isCut) })
}

func emitCut(b *spirv.Builder, kind cutKind, args ...*spirv.Value) *spirv.Value {
	return b.Call(b.NewFunction(cutNames[kind], b.Void), args...)
}

// markLockstep marks where a program may count on a warp's running in lockstep: at volatile
// accesses, and at fences, which are all that HIP's headers emit to synchronise a tile.
func markLockstep(u *unit, f *spirv.Function) {
	if !u.inProgram[f] {
		return
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch v.Op {
		case spirv.OpMemoryBarrier:
			emitCut(b, cutFence, scope(b, v.Args[0]))
			return nil
		case spirv.OpControlBarrier:
			if n, _ := v.Args[0].Uint(); n > spirv.ScopeWorkgroup {
				emitCut(b, cutConverge)
			} else {
				emitCut(b, cutBarrier)
			}
			return nil
		case spirv.OpLoad, spirv.OpStore:
			if v.Access().Volatile {
				emitCut(b, markVolatile, v.Args[0])
			}
		}
		return v
	})
}

// dropGridSync keeps thread_group::sync, which picks its work at run time, from spoiling the
// kernels that only use it on blocks and tiles. On a grid it traps.
func dropGridSync(u *unit, f *spirv.Function) {
	if f.Name != "_ZNK18cooperative_groups12thread_group4syncEv" {
		return
	}
	for v := range f.Insts() {
		if v.Op == spirv.OpFunctionCall && strings.HasSuffix(v.Func.Name, "grid_group4syncEv") {
			v.Func, v.Args = u.NewFunction("spirv.llvm_trap", u.Void), nil
		}
	}
}

// dropPrivateMarks removes the marks of volatile accesses that only one thread can see.
func dropPrivateMarks(f *spirv.Function) {
	p := findPlaces(f)
	for _, block := range f.Blocks {
		block.Insts = slices.DeleteFunc(block.Insts, func(v *spirv.Value) bool {
			return kindOf(v) == markVolatile && p.at(v.Args[0]).root.IsLocal()
		})
	}
}

// markWaits marks the loops in which a thread may spin on an atomic. A device may run the
// threads of a block one after another, so such a loop must let the others run.
func markWaits(f *spirv.Function) {
	spins := func(v *spirv.Value) bool { return polls(v) || locks(v) }
	if !slices.ContainsFunc(f.Blocks, func(b *spirv.Block) bool { return slices.ContainsFunc(b.Insts, spins) }) {
		return
	}
	nest := findLoops(f)
	marks := map[*loop]cutKind{}
	for v := range f.Insts() {
		if l := nest.innermost[v.Block.Index]; l != nil && locks(v) {
			marks[l] = markLock
		}
	}
	// Follow the condition of each exit back through its own loop.
	seen := make([]bool, f.Number())
	for _, block := range f.Blocks {
		l := nest.innermost[block.Index]
		if l == nil || !slices.ContainsFunc(block.Succs(), func(s *spirv.Block) bool { return !nest.contains(l, s) }) {
			continue
		}
		for work := slices.Clone(block.Terminator().Args); len(work) > 0; work = work[1:] {
			if v := work[0]; v.Block != nil && !seen[v.Index] && nest.innermost[v.Block.Index] == l {
				if seen[v.Index], work = true, append(work, v.Args...); polls(v) {
					marks[l] = markWait
				}
			}
		}
	}
	for l, kind := range marks {
		insertAfterPhis(f, l.header, func(b *spirv.Builder) { emitCut(b, kind) })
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

func insertAfterPhis(f *spirv.Function, block *spirv.Block, emit func(b *spirv.Builder)) {
	n := len(block.Phis())
	rest := slices.Clone(block.Insts[n:])
	block.Insts = block.Insts[:n]
	emit(f.At(block))
	block.Insts = append(block.Insts, rest...)
}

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

func touchesMemory(v *spirv.Value) bool {
	if v.Op == spirv.OpLoad {
		return v.Args[0].Type.Class != spirv.Input
	}
	return v.HasEffect() && !v.Op.IsTerminator() && !isCut(v)
}

func barrierIsNext(rest []*spirv.Value) bool {
	i := slices.IndexFunc(rest, func(v *spirv.Value) bool { return touchesMemory(v) || isCut(v) })
	return i >= 0 && kindOf(rest[i]) == cutBarrier
}

// emitFence emits the fence of a cutFence. A scope that is not constant counts as the widest.
func emitFence(b *spirv.Builder, cut *spirv.Value) {
	b.Emit(spirv.OpMemoryBarrier, b.Void, scope(b, cut.Args[0]), b.Const32(spirv.SequentiallyConsistent|allMemory))
}
