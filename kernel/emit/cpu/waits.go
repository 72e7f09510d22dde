package cpu

import (
	"slices"
	"strings"

	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// polling knows which instructions may see what another thread writes with no barrier between them, or read the clock.
type polling struct {
	functions map[*spirv.Function]bool // that have one, or call one that does
	used      map[*spirv.Value]bool
}

func findPolling(functions []*spirv.Function) polling {
	p := polling{map[*spirv.Function]bool{}, map[*spirv.Value]bool{}}
	for _, f := range functions {
		for v := range f.Insts() {
			for _, arg := range v.Args {
				p.used[arg] = true
			}
		}
	}
	for changed := true; changed; {
		changed = false
		for _, f := range functions {
			if !p.functions[f] && !isSerial(f) && p.occursIn(f.Blocks) {
				p.functions[f], changed = true, true
			}
		}
	}
	return p
}

func (p polling) occursIn(blocks []*spirv.Block) bool {
	return slices.ContainsFunc(blocks, func(b *spirv.Block) bool { return slices.ContainsFunc(b.Insts, p.polls) })
}

func (p polling) polls(v *spirv.Value) bool {
	switch {
	case warp.KindOf(v) == warp.Fence: // the plain loads after it must see new values, unless it only belongs to a barrier
		scope, _ := v.Args[0].Int()
		return scope < spirv.ScopeWorkgroup || !hasBarrier(v.Block)
	case v.Op == spirv.OpFunctionCall:
		return p.functions[v.Func] || p.used[v] && (strings.HasPrefix(v.Func.Name, "__hipicd_atomic_") || v.Calls(clockName))
	default:
		return p.used[v] && (v.Op.IsAtomic() || v.Op == spirv.OpLoad && v.Access().Volatile)
	}
}

// findWaits returns the headers of the loops in which a warp may be waiting for a write or for a time: those that poll,
// and whose exits are not all decided by counting. Each iteration of such a loop lets the other warps run.
func (p polling) findWaits(f *spirv.Function) map[*spirv.Block]bool {
	headers, nest := map[*spirv.Block]bool{}, ssa.FindLoops(f)
	for _, l := range nest.Loops {
		if p.occursIn(nest.Order[l.First:l.End]) && !isCounted(nest, l) {
			headers[l.Header] = true
		}
	}
	return headers
}

// describeWaits tells the runtime which kernels have a grid's barrier, or a loop that could serve as one.
func describeWaits(u *front.Unit) {
	for _, k := range u.Live() {
		functions := spirv.Reachable(k.Func)
		p := findPolling(functions)
		k.Waits = slices.ContainsFunc(functions, func(f *spirv.Function) bool {
			if !p.functions[f] {
				return f.Name == emit.GridBarrierName
			}
			f.Order()
			return len(p.findWaits(f)) > 0
		})
	}
}

func isBarrier(v *spirv.Value) bool { return warp.KindOf(v) == warp.Barrier }

// isCounted reports whether all that decides a loop's exits is arithmetic on values from before it.
func isCounted(nest *ssa.LoopNest, l *ssa.Loop) bool {
	var work []*spirv.Value
	for _, b := range nest.Order[l.First:l.End] {
		if nest.IsExiting(l, b) {
			if !nest.RunsEachIteration(l, b) {
				return false
			}
			work = append(work, b.Terminator().Args...)
		}
	}
	if len(work) == 0 {
		return false
	}
	for seen := map[*spirv.Value]bool{}; len(work) > 0; work = work[1:] {
		v := work[0]
		if seen[v] || v.Block == nil || !nest.Contains(l, v.Block) || v.Calls(emit.CoordinateName) {
			continue
		}
		if v.Op == spirv.OpLoad || v.HasEffect() || v.Op == spirv.OpPhi && (v.Block != l.Header || len(l.Latches) > 1) {
			return false
		}
		seen[v], work = true, append(work, v.Args...)
	}
	return true
}
