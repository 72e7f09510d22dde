package spirv

import (
	"fmt"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/warp"
)

// dropStraySyncPoints deals with a function that could not be inlined into its kernels. It keeps its
// fences, drops its marks, and rejects it if it has any other sync point.
func dropStraySyncPoints(f *spirv.Function) {
	if !warp.HasSyncPoints(f) {
		return
	}
	stuck := false
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch warp.KindOf(v) {
		case warp.NoSync:
			return v
		case warp.Fence:
			warp.EmitFence(b, v)
		case warp.Barrier, warp.Shuffle, warp.Ballot, warp.Converge:
			stuck = true
			return v
		}
		return nil
	})
	if stuck {
		f.Reject(fmt.Sprintf("%s synchronises threads, and is recursive or too large to inline", front.Demangle(f.Name)))
	}
}
