package front

import (
	"regexp"
	"slices"

	"hipicd/kernel/spirv"
)

// SyncMaskPrefix starts the names of the functions with no body that take the mask of a _sync function, whose name follows.
const SyncMaskPrefix = "__hipicd_mask_of"

var syncFunction = regexp.MustCompile(`^_ZL?\d+(__(?:shfl(?:_up|_down|_xor)?|ballot|all|any|match_any|match_all|reduce_[a-z]+)_sync|__syncwarp)`)

// markSyncMasks keeps the masks for a check. HIP's headers only assert that they are right, and not under NDEBUG.
func markSyncMasks(u *Unit) {
	if !u.Checked {
		return
	}
	for _, f := range u.Reached() {
		if syncFunction.MatchString(f.Name) {
			continue
		}
		f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			if v.Op != spirv.OpFunctionCall {
				return v
			}
			match := syncFunction.FindStringSubmatch(v.Func.Name)
			if i := slices.IndexFunc(v.Args, func(arg *spirv.Value) bool { return arg.Type == u.I64 }); match != nil && i >= 0 {
				mark := u.NewFunction(SyncMaskPrefix+match[1], u.Void)
				mark.Provided = true
				b.Call(mark, v.Args[i])
			}
			return v
		})
	}
}
