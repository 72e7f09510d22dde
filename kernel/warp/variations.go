package warp

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// variation says how a value can differ within a warp that runs in lockstep.
type variation struct {
	byLane bool      // between the lanes that compute it together
	loop   *ssa.Loop // the innermost in whose iterations it changes; nil if none
}

// findVariations describes the instructions of a kernel. Any other value is the same throughout a launch.
func (a *analysis) findVariations() map[*spirv.Value]variation {
	found := map[*spirv.Value]variation{}
	for changed := true; changed; {
		changed = false
		for v := range a.Func.Insts() {
			if old := found[v]; !old.byLane {
				found[v] = a.variationOf(v, found)
				changed = changed || found[v] != old
			}
		}
	}
	return found
}

func (a *analysis) variationOf(v *spirv.Value, found map[*spirv.Value]variation) variation {
	inner := a.nest.Innermost[v.Block.Index]
	own, varying := variation{}, variation{true, inner}
	for _, arg := range v.Args {
		// Lanes may have left a loop in different iterations.
		of := found[arg]
		if of.byLane || arg.IsLocal() || of.loop != nil && !a.nest.Contains(of.loop, v.Block) {
			return varying
		}
		if own.loop == nil || of.loop != nil && a.nest.Contains(own.loop, of.loop.Header) {
			own.loop = of.loop
		}
	}
	switch {
	case v.Op == spirv.OpPhi:
		if !isCarried(v, inner) {
			return varying
		}
		own.loop = inner
	case v.HasEffect(), slices.ContainsFunc(v.Args, ssa.IsThreadIndex), v.Op == spirv.OpLoad && !a.isConstant(v):
		return varying
	}
	return own
}

// isCarried reports whether a phi has one value on the way into a loop, and one on the way round.
func isCarried(phi *spirv.Value, l *ssa.Loop) bool {
	return l != nil && l.Header == phi.Block && len(l.Latches) == 1 && len(phi.Args) == 2
}
