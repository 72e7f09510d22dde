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

// The kinds of sync point. CoalesceSyncPoints replaces each fence and volatile mark.
const (
	NoSync   SyncKind = iota
	Barrier           // the whole block
	Shuffle           // a warp, to exchange values
	Ballot            // a warp, to vote
	Converge          // a warp, to order its accesses to memory
	Fence             // as Converge, with a fence
	// VolatileMark stands before a volatile access, and takes its pointer.
	VolatileMark
	// WaitMark heads a loop that waits for another thread to write.
	WaitMark
	// LockMark heads a loop that may wait for a lock, which only a thread at a sync point can be holding.
	LockMark
)

var syncNames = [...]string{
	Barrier: "__hipicd_barrier", Shuffle: "__hipicd_shuffle", Ballot: "__hipicd_ballot",
	Converge: "__hipicd_converge", Fence: "__hipicd_fence",
	VolatileMark: "__hipicd_volatile", WaitMark: "__hipicd_wait", LockMark: "__hipicd_lock",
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

// EmitSyncPoint adds a sync point.
func EmitSyncPoint(b *spirv.Builder, kind SyncKind, args ...*spirv.Value) *spirv.Value {
	return b.Call(b.NewFunction(syncNames[kind], b.Void), args...)
}

// accessesMemory reports whether an instruction is an access that sync points must order.
func accessesMemory(v *spirv.Value) bool { return ssa.TouchesMemory(v) && !IsSyncPoint(v) }

// WidenScope widens the scopes below the work-group's, since a warp is not the device's sub-group.
func WidenScope(b *spirv.Builder, v *spirv.Value) *spirv.Value {
	n, _ := v.Uint()
	return b.Const32(int(min(n, spirv.ScopeWorkgroup)))
}
