package spirv

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

// buildStateMachine rewrites a kernel so that its only barriers are in one loop that every
// thread goes round equally often:
//
//	begin()
//	for round := 0; ; {
//		switch poll(round) { a case for each cut: run on to the next cut, and post its state }
//		barrier(); round++; elect(round); barrier()
//		if !alive(round) { return }
//	}
//
// Of the lanes of a warp, those at the earliest warp operation go on together. Threads at
// barriers go on when no thread is at a warp operation.
func buildStateMachine(u *unit, k *kernel) {
	f := k.fn
	states, ok := numberCuts(f)
	if !ok {
		f.Reject("it has too many barriers and warp operations")
		return
	}
	m := machine{unit: u, f: f, box: k.mailbox(u, blockWords, warpWords)}
	original := slices.Clone(f.Blocks[1:])
	start := m.buildLoop()
	for _, block := range append(original, start) {
		m.cut(block, states)
	}
	f.Resolve()
	spillAcrossCuts(f)
	inline(f, func(call *spirv.Value) bool { return slices.Contains(m.helpers, call.Func) })
	tidy(f)
	k.StateMachine = true
}

// numberCuts returns the state of each cut. Warp operations are numbered in the order in which a
// GPU would run them, so that lanes which part at a branch meet again after it. A loop in which
// some lanes could get an iteration ahead gets a cut at its header, numbered after all inside it.
func numberCuts(f *spirv.Function) (states map[*spirv.Value]int, ok bool) {
	nest := findLoops(f)
	paced := findPacedLoops(f, nest)
	ending := make([][]*spirv.Value, len(f.Blocks)+1) // by position: the header cuts of the loops that end there
	states = map[*spirv.Value]int{}
	for _, l := range nest.loops {
		if paced[l] {
			f.AfterPhis(l.header, func(b *spirv.Builder) {
				cut := emitCut(b, cutConverge)
				ending[l.end], states[cut] = append(ending[l.end], cut), abi.StateStart
			})
		}
	}
	warp, barrier := abi.StateStart+1, abi.StateFirstBarrier
	for position, block := range nest.order {
		for _, v := range block.Insts {
			if _, isHeader := states[v]; isHeader {
				continue
			}
			switch kindOf(v) {
			case notCut:
			case cutBarrier:
				states[v] = barrier
				barrier++
			default:
				states[v] = warp
				warp++
			}
		}
		for _, v := range ending[position+1] {
			states[v] = warp
			warp++
		}
	}
	return states, warp <= abi.StateFirstBarrier && barrier <= abi.StateDone
}

// findPacedLoops returns the loops that need a cut at the header, and removes the marks of
// waiting loops. Lanes cannot overtake one another in a loop whose every iteration passes each
// of its warp operations once. A loop that can go round without passing any of its cuts needs
// one too: it would stay a loop, with several entries, and that crashes PoCL.
func findPacedLoops(f *spirv.Function, nest *loopNest) map[*loop]bool {
	type traits struct{ cut, operates, broken bool }
	paced, of := map[*loop]bool{}, map[*loop]traits{}
	for _, block := range f.Blocks {
		l := nest.innermost[block.Index]
		block.Insts = slices.DeleteFunc(block.Insts, func(v *spirv.Value) bool {
			kind := kindOf(v)
			waits := kind == markWait || kind == markLock
			if l != nil && kind != notCut {
				always, operates := nest.runsEachIteration(l, block), kind != cutBarrier
				of[l] = traits{true, of[l].operates || operates, of[l].broken || always}
				paced[l] = paced[l] || waits || operates && !always
			}
			return waits
		})
	}
	for _, l := range nest.loops {
		paced[l] = paced[l] || of[l].cut && !of[l].broken
		if outer := l.parent; outer != nil && of[l].cut {
			operates := of[l].operates || paced[l]
			of[outer] = traits{true, of[outer].operates || operates, of[outer].broken}
			paced[outer] = paced[outer] || operates
		}
	}
	return paced
}

// machine is a kernel that is being cut into states.
type machine struct {
	*unit
	f           *spirv.Function
	box, thread *spirv.Value
	dispatch    *spirv.Value // the switch on the state
	// Every cut branches to post, whose phis take the next state and the thread's operand.
	post         *spirv.Block
	state, value *spirv.Value
	helpers      []*spirv.Function
}

func (m *machine) call(b *spirv.Builder, name string, args ...*spirv.Value) *spirv.Value {
	helper := m.ready(name)
	if !slices.Contains(m.helpers, helper) {
		m.helpers = append(m.helpers, helper)
	}
	return b.Call(helper, args...)
}

// buildLoop adds the loop, and returns the block of abi.StateStart. What the entry block does
// before its first cut stays ahead of the loop, where its values need no spilling.
func (m *machine) buildLoop() (start *spirv.Block) {
	f, entry := m.f, m.f.Blocks[0]
	start, m.post = f.AddBlock(), f.AddBlock()
	top, meet, end := f.AddBlock(), f.AddBlock(), f.AddBlock()
	n := slices.IndexFunc(entry.Insts, func(v *spirv.Value) bool { return isCut(v) || v.Op.IsTerminator() })
	for _, v := range entry.Insts[n:] {
		f.At(start).Append(v)
	}
	start.InheritEdges(entry)
	entry.Insts = entry.Insts[:n]

	b := f.At(entry)
	m.thread = m.call(b, "__hipicd_thread")
	m.call(b, "__hipicd_begin", m.box, m.thread)
	b.Branch(top)

	b = f.At(top)
	round := b.Emit(spirv.OpPhi, b.I32)
	m.dispatch = b.Switch(m.call(b, "__hipicd_poll", m.box, m.thread, round), meet)
	m.dispatch.AddCase(abi.StateStart, start)

	b = f.At(m.post)
	m.state, m.value = b.Emit(spirv.OpPhi, b.I32), b.Emit(spirv.OpPhi, b.I32)
	m.call(b, "__hipicd_post", m.box, m.thread, m.state, m.value)
	b.Branch(meet)

	b = f.At(meet)
	emitBarrier(b)
	next := b.Emit(spirv.OpIAdd, b.I32, round, b.Const32(1))
	m.call(b, "__hipicd_elect", m.box, m.thread, next)
	emitBarrier(b)
	b.If(b.Coerce(m.call(b, "__hipicd_alive", m.box, next), b.Bool), top, end)
	round.AddIncoming(b.Const32(0), entry)
	round.AddIncoming(next, meet)

	f.At(end).Leave()
	return start
}

// cut splits a block at each of its cuts, and makes a return the last state.
func (m *machine) cut(block *spirv.Block, states map[*spirv.Value]int) {
	old := block.Insts
	block.Insts = nil
	b := m.f.At(block)
	for _, v := range old {
		kind, operand := kindOf(v), b.Const32(0)
		switch {
		case v.Op == spirv.OpReturn || v.Op == spirv.OpUnreachable:
			m.suspend(b, abi.StateDone, operand)
			return
		case kind == notCut:
			b.Append(v)
			continue
		case kind == cutShuffle || kind == cutBallot:
			operand = v.Args[0]
		}
		m.suspend(b, states[v], operand)
		b.Block = m.f.AddBlock()
		m.dispatch.AddCase(uint64(states[v]), b.Block)
		switch kind {
		case cutShuffle:
			v.ReplaceWith(m.call(b, "__hipicd_receive", m.box, m.thread, v.Args[1]))
		case cutBallot:
			v.ReplaceWith(m.call(b, "__hipicd_votes", m.box, m.thread))
		}
	}
	b.Block.InheritEdges(block)
}

func (m *machine) suspend(b *spirv.Builder, state int, operand *spirv.Value) {
	m.state.AddIncoming(b.Const32(state), b.Block)
	m.value.AddIncoming(operand, b.Block)
	b.Branch(m.post)
}
