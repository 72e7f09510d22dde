// Package warp finds where the lanes of a warp, and the threads of a block, must meet. It works on
// one function at a time, and leaves it to a back end to make them meet.
package warp

import (
	"slices"
	"strings"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// SyncKind is the kind of a synchronisation point, or sync point: a place where threads meet. In the
// graph, that is a call of a function with no body, from devicelib's sync.h or added by this package.
type SyncKind uint8

// The kinds of sync point. PlaceMeetings replaces each Fence.
const (
	NoSync   SyncKind = iota
	Barrier           // the whole block
	Shuffle           // a warp, to exchange values
	Ballot            // a warp, to vote
	Converge          // a warp, to order its accesses to memory
	Fence             // as Converge, with a fence
	Wait              // as Converge, at the head of a loop that must let the other warps run
)

var syncNames = [...]string{
	Barrier: "__hipicd_barrier", Shuffle: "__hipicd_shuffle", Ballot: "__hipicd_ballot",
	Converge: "__hipicd_converge", Fence: "__hipicd_fence", Wait: "__hipicd_wait",
}

// KindOf returns the kind of sync point that an instruction is, if any.
func KindOf(v *spirv.Value) SyncKind {
	if v.Op != spirv.OpFunctionCall || !ssa.IsImport(v.Func) || !strings.HasPrefix(v.Func.Name, "__hipicd_") {
		return NoSync
	}
	return SyncKind(max(slices.Index(syncNames[:], v.Func.Name), 0))
}

// IsSyncPoint reports whether an instruction is a sync point.
func IsSyncPoint(v *spirv.Value) bool { return KindOf(v) != NoSync }

// HasSyncPoints reports whether a function has a sync point of its own.
func HasSyncPoints(f *spirv.Function) bool {
	return slices.ContainsFunc(f.Blocks, func(b *spirv.Block) bool { return slices.ContainsFunc(b.Insts, IsSyncPoint) })
}

// Has reports whether some blocks have a sync point of one of the kinds.
func Has(blocks []*spirv.Block, kinds ...SyncKind) bool {
	return slices.ContainsFunc(blocks, func(b *spirv.Block) bool {
		return slices.ContainsFunc(b.Insts, func(v *spirv.Value) bool { return slices.Contains(kinds, KindOf(v)) })
	})
}

// EmitSyncPoint adds a sync point.
func EmitSyncPoint(b *spirv.Builder, kind SyncKind, args ...*spirv.Value) *spirv.Value {
	result := b.Void
	if kind == Ballot {
		result = b.I32
	}
	return b.Call(b.NewFunction(syncNames[kind], result), args...)
}

// EmitLowestLane returns the first of the lanes that a ballot names.
func EmitLowestLane(b *spirv.Builder, lanes *spirv.Value) *spirv.Value {
	below := b.Emit(spirv.OpBitwiseAnd, b.I32, b.Emit(spirv.OpNot, b.I32, lanes), b.Emit(spirv.OpISub, b.I32, lanes, b.Const32(1)))
	return b.Emit(spirv.OpBitCount, b.I32, below)
}

// WidenScope widens the scopes below the work-group's, since a warp need not be the device's sub-group.
func WidenScope(b *spirv.Builder, v *spirv.Value) *spirv.Value {
	n, _ := v.Uint()
	return b.Const32(int(min(n, spirv.ScopeWorkgroup)))
}

// MarkBarriers turns SPIR-V's barriers and fences into sync points. A fence is all that HIP's headers emit to synchronise a tile.
// After its widened scope it keeps the scope and the semantics that the source gave.
func MarkBarriers(f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch v.Op {
		case spirv.OpMemoryBarrier:
			EmitSyncPoint(b, Fence, WidenScope(b, v.Args[0]), v.Args[0], v.Args[1])
		case spirv.OpControlBarrier:
			if n, _ := v.Args[0].Uint(); n > spirv.ScopeWorkgroup {
				EmitSyncPoint(b, Converge)
			} else {
				EmitSyncPoint(b, Barrier)
			}
		default:
			return v
		}
		return nil
	})
}
