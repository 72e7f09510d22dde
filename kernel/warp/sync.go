package warp

import (
	"slices"
	"strings"

	"hipicd/kernel/spirv"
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

func touchesMemory(v *spirv.Value) bool {
	if v.Op == spirv.OpLoad {
		return v.Args[0].Type.Class != spirv.Input
	}
	return v.HasEffect() && !v.Op.IsTerminator() && !isCut(v)
}
