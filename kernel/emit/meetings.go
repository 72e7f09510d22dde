package emit

import (
	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// PlaceMeetings gives each kernel the sync points that keep its warps in lockstep, and records what the proofs that it needs
// no others ask of a launch.
func PlaceMeetings(u *front.Unit, promise abi.Promise) {
	for _, k := range u.Live() {
		if len(k.Func.Blocks) == 0 {
			continue
		}
		needs := warp.PlaceMeetings(WarpKernel(u, k, LikelyPromise(k, promise)))
		k.Blocks, k.Apart, k.Synchronizes = needs.Blocks, needs.Apart, warp.HasSyncPoints(k.Func)
	}
}

// WarpKernel returns a kernel as the analysis of warps takes it.
func WarpKernel(u *front.Unit, k *front.Kernel, promise abi.Promise) *warp.Kernel {
	return &warp.Kernel{
		Func: k.Func, Args: k.Args, BlockSize: k.BlockSize, Restricted: k.Restricted, DynamicShared: u.DynamicShared,
		Promise: promise, LostAtomics: !u.Source.Translated,
	}
}

// LikelyPromise weakens a promise to what the launches of a kernel are likely to keep, which spares them a second lowering.
// A kernel whose source reads threadIdx.y or threadIdx.z, as a 32-bit value, will have blocks with rows.
func LikelyPromise(k *front.Kernel, promise abi.Promise) abi.Promise {
	for v := range k.Func.Insts() {
		if c, _ := ssa.CoordinateOf(v); c.BuiltIn == spirv.LocalInvocationID && c.Axis > 0 && v.Type.Bits == 32 {
			promise.Blocks = abi.AnyBlocks
		}
	}
	return promise
}
