package emit

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

// A portable device cannot kill a thread. So a trap tells the host and sets a flag, and each
// function on the stack returns when it sees the flag. The other threads look at it when they
// start, after each barrier or warp operation, and in loops that could be waiting for the thread that is gone.

const trapName = "__hipicd_trap"

// lowerTraps turns LLVM's traps into calls of the library.
func lowerTraps(u *unit, f *spirv.Function) {
	failure := abi.FailureTrap
	if f.Name == "__assert_fail" || f.Name == "__assertfail" {
		failure = abi.FailureAssertion
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if !v.Calls("spirv.llvm_trap") && !v.Calls("spirv.llvm_ubsantrap") {
			return v
		}
		u.trap(b, failure)
		return nil
	})
}

func (u *unit) trap(b *spirv.Builder, failure abi.Failure) {
	b.Call(u.function(trapName), u.Const32(int(failure)))
}

// conduct is what a function does, itself or through its callees, that matters after a trap.
type conduct struct{ traps, meets, polls bool }

func (c conduct) or(d conduct) conduct {
	return conduct{c.traps || d.traps, c.meets || d.meets, c.polls || d.polls}
}

type stopper struct {
	*unit
	conducts map[*spirv.Function]conduct
	// stopping maps a function to its version for kernels that can trap. The others keep the
	// original, and their speed.
	stopping map[*spirv.Function]*spirv.Function
}

// stopAfterTraps adds the checks of the flag to the kernels that can trap.
func stopAfterTraps(u *unit) {
	s := stopper{u, map[*spirv.Function]conduct{}, map[*spirv.Function]*spirv.Function{}}
	for _, f := range u.reached() {
		s.conducts[f] = conduct{traps: f.Name == trapName}
		for v := range f.Insts() {
			if !s.isWhole(f) {
				s.conducts[f] = s.conducts[f].or(s.conductOf(v))
			}
		}
	}
	roots := slices.DeleteFunc(u.roots(), func(f *spirv.Function) bool { return !s.conducts[f].traps })
	isKernel := map[*spirv.Function]bool{}
	for _, f := range roots {
		isKernel[f] = true
	}
	if len(roots) == 0 {
		return
	}
	isStopped := u.ready("__hipicd_is_stopped")
	for _, f := range spirv.Reachable(roots...) {
		if c := s.conducts[f]; c != (conduct{}) && !s.isWhole(f) {
			if s.stopping[f] = f; !c.traps {
				s.stopping[f] = u.clone(f)
			}
			s.addChecks(s.stopping[f], isStopped, isKernel[f])
		}
	}
}

// isWhole reports whether a function is one of the library's that must run to its end.
func (s stopper) isWhole(f *spirv.Function) bool { return f.NoInline }

func (s stopper) conductOf(v *spirv.Value) conduct {
	if kind := kindOf(v); kind == cutBarrier || kind == cutShuffle || kind == cutBallot {
		return conduct{meets: true}
	}
	if v.Op == spirv.OpFunctionCall {
		return s.conducts[v.Func]
	}
	return conduct{polls: v.Op.IsAtomic() || v.Op == spirv.OpLoad && v.Access().Volatile}
}

// clone returns a copy of a function.
func (u *unit) clone(f *spirv.Function) *spirv.Function {
	f.Order()
	c := u.NewFunction(f.Name, f.Result)
	for _, p := range f.Params {
		c.AddParam(p.Type)
	}
	b := c.At(c.AddBlock())
	if result := b.Call(f, c.Params...); f.Result == u.Void {
		b.Leave()
	} else {
		b.Emit(spirv.OpReturnValue, u.Void, result)
	}
	inline(c, func(*spirv.Value) bool { return true })
	tidy(c)
	u.prepared[c], u.simplified[c] = true, u.simplified[f]
	return c
}

func (s stopper) addChecks(f, isStopped *spirv.Function, isKernel bool) {
	f.Order()
	blocks := slices.Clone(f.Blocks)
	// The blocks of a loop lie between its header and the block that branches back.
	pollsBefore := make([]int, len(blocks)+1)
	for i, block := range blocks {
		pollsBefore[i+1] = pollsBefore[i]
		if slices.ContainsFunc(block.Insts, func(v *spirv.Value) bool { return s.conductOf(v).polls }) {
			pollsBefore[i+1]++
		}
	}
	exit := f.AddBlock()
	f.At(exit).Leave()
	for i, block := range blocks {
		waits := slices.ContainsFunc(block.Succs(), func(to *spirv.Block) bool {
			return to.Index <= i && pollsBefore[i+1] > pollsBefore[to.Index]
		})
		old, b := block.Insts, f.At(block)
		block.Insts = nil
		check := func() {
			next := f.AddBlock()
			b.If(b.Emit(spirv.OpIEqual, s.Bool, b.Call(isStopped), s.Const32(0)), next, exit)
			b.Block = next
		}
		if isKernel && i == 0 {
			check()
		}
		for _, v := range old {
			if waits && v.Op.IsTerminator() {
				check()
			}
			c := s.conductOf(b.Append(v))
			if version := s.stopping[v.Func]; version != nil {
				v.Func = version
			}
			if c != (conduct{}) && (c.meets || v.Op == spirv.OpFunctionCall) {
				check()
			}
		}
		b.Block.InheritEdges(block)
	}
	tidy(f)
}
