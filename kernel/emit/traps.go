package emit

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// An OpenCL device cannot kill a thread. So a trap tells the host and sets a flag, and each function
// on the stack returns when it sees the flag. The other threads look at it when they start, after
// each barrier or warp operation, and in loops that could be waiting for the thread that is gone.

const isStoppedName = "__hipicd_is_stopped"

// IsStopCheck reports whether a branch is one that StopAfterTraps has added.
func IsStopCheck(branch *spirv.Value) bool {
	return slices.ContainsFunc(branch.Args[0].Args, func(v *spirv.Value) bool { return v.Calls(isStoppedName) })
}

// effects is what a function does, itself or through its callees, that matters after a trap.
type effects struct{ mayTrap, synchronizes, spins bool }

func (c effects) or(d effects) effects {
	return effects{c.mayTrap || d.mayTrap, c.synchronizes || d.synchronizes, c.spins || d.spins}
}

type stopper struct {
	*front.Unit
	effects map[*spirv.Function]effects
	// stopping maps a function to its version for kernels that can trap. The others keep the
	// original, and their speed.
	stopping map[*spirv.Function]*spirv.Function
}

// StopAfterTraps adds the checks of the flag to the kernels that can trap.
func StopAfterTraps(u *front.Unit) {
	s := stopper{u, map[*spirv.Function]effects{}, map[*spirv.Function]*spirv.Function{}}
	for _, f := range u.Reached() {
		s.effects[f] = effects{mayTrap: f.Name == front.TrapName}
		for v := range f.Insts() {
			if !s.runsToEnd(f) {
				s.effects[f] = s.effects[f].or(s.effectsOf(v))
			}
		}
	}
	roots := slices.DeleteFunc(u.Roots(), func(f *spirv.Function) bool { return !s.effects[f].mayTrap })
	isKernel := map[*spirv.Function]bool{}
	for _, f := range roots {
		isKernel[f] = true
	}
	if len(roots) == 0 {
		return
	}
	isStopped := u.Library(isStoppedName)
	for _, f := range spirv.Reachable(roots...) {
		if c := s.effects[f]; c != (effects{}) && !s.runsToEnd(f) {
			if s.stopping[f] = f; !c.mayTrap {
				s.stopping[f] = u.Clone(f)
			}
			s.addChecks(s.stopping[f], isStopped, isKernel[f])
		}
	}
}

// runsToEnd reports whether a function must get no checks. The device library marks those as OUT_OF_LINE.
func (s stopper) runsToEnd(f *spirv.Function) bool { return f.NoInline }

func (s stopper) effectsOf(v *spirv.Value) effects {
	if kind := warp.KindOf(v); kind == warp.Barrier || kind == warp.Shuffle || kind == warp.Ballot {
		return effects{synchronizes: true}
	}
	if v.Op == spirv.OpFunctionCall {
		return s.effects[v.Func]
	}
	return effects{spins: v.Op.IsAtomic() || v.Op == spirv.OpLoad && v.Access().Volatile}
}

func (s stopper) addChecks(f, isStopped *spirv.Function, isKernel bool) {
	f.Order()
	blocks := slices.Clone(f.Blocks)
	// The blocks of a loop lie between its header and the block that branches back.
	pollsBefore := make([]int, len(blocks)+1)
	for i, block := range blocks {
		pollsBefore[i+1] = pollsBefore[i]
		if slices.ContainsFunc(block.Insts, func(v *spirv.Value) bool { return s.effectsOf(v).spins }) {
			pollsBefore[i+1]++
		}
	}
	start, exit := f.Start(), f.AddBlock()
	f.At(exit).Leave()
	for i, block := range blocks {
		waits := slices.ContainsFunc(block.Succs(), func(to *spirv.Block) bool {
			return to.Index <= i && pollsBefore[i+1] > pollsBefore[to.Index]
		})
		old, b := block.Insts, f.At(block)
		b.Pos, block.Insts = start, nil
		check := func() {
			next := f.AddBlock()
			b.If(b.Emit(spirv.OpIEqual, s.Bool, b.Call(isStopped), s.Const32(0)), next, exit)
			b.Block = next
		}
		if isKernel && i == 0 {
			check()
		}
		for _, v := range old {
			if b.Pos = v.Pos; waits && v.Op.IsTerminator() {
				check()
			}
			c := s.effectsOf(b.Append(v))
			if version := s.stopping[v.Func]; version != nil {
				v.Func = version
			}
			if c != (effects{}) && (c.synchronizes || v.Op == spirv.OpFunctionCall) {
				check()
			}
		}
		b.Block.InheritEdges(block)
	}
	ssa.SimplifyCFG(f)
}
