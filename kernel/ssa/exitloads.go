package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// ExitLoads is what a function's loops read again on each iteration, from memory that another thread
// could write, to decide whether to go on. A compiler may hoist a plain load of that kind out of its loop.
type ExitLoads struct {
	// Loads are the plain loads, and Calls the calls whose arguments do not change. The bound of a counter, as
	// in i < p->n, is left out unless it may have been atomic: Intel's runtime would not vectorise the kernel.
	Loads, Calls []*spirv.Value
	// Awaited holds those Loads that are not compared with a counter, in loops that do nothing else with
	// memory. Such a loop waits for another thread.
	Awaited map[*spirv.Value]bool
}

// FindExitLoads examines the loops that have no barrier, past which nothing is hoisted. It orders the blocks.
func FindExitLoads(f *spirv.Function, isBarrier func(*spirv.Value) bool) ExitLoads {
	found := ExitLoads{Awaited: map[*spirv.Value]bool{}}
	if len(f.Blocks) == 0 {
		return found
	}
	nest := FindLoops(f)
	if len(nest.Loops) == 0 {
		return found
	}
	pointers, n := TracePointers(f), f.Number()
	s := exitSlicer{f: f, nest: nest, pointers: pointers, changes: make([]*Loop, n), counts: make([]*Loop, n), seen: make([]int, n)}
	for _, s.loop = range nest.Loops {
		barrier, onlyReads := s.classify(isBarrier)
		if barrier {
			continue
		}
		s.slice(false, func(v *spirv.Value) {
			if v.Op == spirv.OpFunctionCall {
				found.Calls = append(found.Calls, v)
			} else if IsDecorated(v, spirv.MaybeAtomic) {
				found.Loads = append(found.Loads, v)
			}
		})
		s.slice(true, func(v *spirv.Value) {
			if v.Op != spirv.OpLoad {
				return
			}
			if found.Loads = append(found.Loads, v); onlyReads {
				found.Awaited[v] = true
			}
		})
	}
	return found
}

// OthersMayWrite reports whether another thread could write the memory at a pointer while the kernel runs.
func (p *Pointers) OthersMayWrite(pointer *spirv.Value) bool {
	root := p.At(pointer).Root
	switch root.Type.Class {
	case spirv.Private, spirv.Input, spirv.UniformConstant:
		return false
	default:
		return !root.IsGlobal() || !root.Var.Constant
	}
}

// exitSlicer finds what the exits of one loop depend on.
type exitSlicer struct {
	f        *spirv.Function
	nest     *LoopNest
	pointers *Pointers
	loop     *Loop
	// By Value.Index, these name the loop if the value changes between its iterations though memory does
	// not, and if it depends on a counter of the loop.
	changes, counts []*Loop
	seen            []int // the last walk that reached the value
	walk            int
	stored          map[Location][]*spirv.Value // the values that the loop stores at each place
}

func (s *exitSlicer) blocks() []*spirv.Block { return s.nest.Order[s.loop.First:s.loop.End] }

// classify fills in changes, counts and stored. It reports whether the loop has a barrier, and whether all that it
// does with memory is to read the same places.
func (s *exitSlicer) classify(isBarrier func(*spirv.Value) bool) (barrier, onlyReads bool) {
	onlyReads, s.stored = true, map[Location][]*spirv.Value{}
	for _, block := range s.blocks() {
		for _, v := range block.Insts {
			if isBarrier(v) {
				return true, false
			}
			carried := v.Op == spirv.OpPhi && block == s.loop.Header
			if carried || v.Op.IsAtomic() || s.dependsOn(v, s.changes) {
				s.changes[v.Index] = s.loop
			}
			if carried && s.isCounter(v) || s.dependsOn(v, s.counts) {
				s.counts[v.Index] = s.loop
			}
			switch {
			case v.Op == spirv.OpLoad && s.changes[v.Index] != s.loop:
			case v.Op == spirv.OpFunctionCall:
				onlyReads = onlyReads && !slices.ContainsFunc(v.Args, func(arg *spirv.Value) bool { return arg.Type.IsPointer() })
			case v.Op == spirv.OpStore:
				at := s.pointers.At(v.Args[0])
				onlyReads, s.stored[at] = false, append(s.stored[at], v.Args[1])
			case TouchesMemory(v):
				onlyReads = false
			}
		}
	}
	return false, onlyReads
}

func (s *exitSlicer) dependsOn(v *spirv.Value, marks []*Loop) bool {
	return slices.ContainsFunc(v.Args, func(arg *spirv.Value) bool { return arg.Block != nil && marks[arg.Index] == s.loop })
}

// isCounter reports whether the next value of a phi of the header is computed from its own, and not
// only chosen.
func (s *exitSlicer) isCounter(phi *spirv.Value) bool {
	type step struct {
		v        *spirv.Value
		computed bool
	}
	seen := map[step]bool{}
	for work := []step{{phi, false}}; len(work) > 0; work = work[1:] {
		v := work[0].v
		computed := work[0].computed || v.Op.IsAccessChain() || v.Op == spirv.OpExtInst || v.Op == spirv.OpFunctionCall ||
			v.Op >= spirv.OpSNegate && v.Op <= spirv.OpFMod || v.Op >= spirv.OpShiftRightLogical && v.Op <= spirv.OpShiftLeftLogical
		for _, arg := range v.Args {
			if arg == phi && computed {
				return true
			}
			if next := (step{arg, computed}); s.inLoop(arg) && !seen[next] {
				seen[next], work = true, append(work, next)
			}
		}
		if len(seen) > maxCounterSteps {
			return true
		}
	}
	return false
}

// maxCounterSteps bounds the search for a counter. A loop that computes more than this is not waiting.
const maxCounterSteps = 64

func (s *exitSlicer) inLoop(v *spirv.Value) bool {
	return v.Block != nil && s.nest.Contains(s.loop, v.Block)
}

// slice visits the unchanging loads and calls that the loop's exits depend on, through data or through
// branches. With skipBounds it stops at comparisons with a counter.
func (s *exitSlicer) slice(skipBounds bool, visit func(*spirv.Value)) {
	s.walk++
	var work []*spirv.Value
	add := func(values ...*spirv.Value) {
		for _, v := range values {
			if s.inLoop(v) && s.seen[v.Index] != s.walk {
				s.seen[v.Index], work = s.walk, append(work, v)
			}
		}
	}
	// addBranches adds the branches of a block and of its dominators, up to those of last.
	addBranches := func(block *spirv.Block, last func(*spirv.Block) bool) {
		for i := block.Index; ; i = s.nest.Tree.Parent[i] {
			if add(s.f.Blocks[i].Terminator()); last(s.f.Blocks[i]) || s.f.Blocks[i] == s.loop.Header {
				return
			}
		}
	}
	for _, block := range s.blocks() {
		if s.nest.IsExiting(s.loop, block) {
			addBranches(block, func(b *spirv.Block) bool { return s.nest.RunsEachIteration(s.loop, b) })
		}
	}
	for ; len(work) > 0; work = work[1:] {
		v := work[0]
		if skipBounds && v.Op >= spirv.OpIEqual && v.Op <= spirv.OpFUnordGreaterThanEqual && s.counts[v.Index] == s.loop {
			continue
		}
		if add(v.Args...); v.Op == spirv.OpLoad && s.pointers.At(v.Args[0]).Exact {
			add(s.stored[s.pointers.At(v.Args[0])]...)
		}
		switch {
		case v.Op == spirv.OpPhi && (v.Block != s.loop.Header || len(s.loop.Latches) > 1):
			for _, from := range v.Blocks {
				if s.nest.Contains(s.loop, from) {
					addBranches(from, func(b *spirv.Block) bool { return b.Index == s.nest.Tree.Parent[v.Block.Index] })
				}
			}
		case s.changes[v.Index] == s.loop:
		case v.Op == spirv.OpFunctionCall, v.Op == spirv.OpLoad && !v.Access().Volatile && s.pointers.OthersMayWrite(v.Args[0]):
			visit(v)
		}
	}
}
