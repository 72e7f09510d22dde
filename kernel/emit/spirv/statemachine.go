package spirv

import (
	"slices"
	"unsafe"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// The sizes, in words, of what devicelib's mailbox.cl keeps in shared memory.
const (
	warpWords  = int(unsafe.Sizeof(abi.WarpMailbox{})) / 4
	blockWords = int(unsafe.Offsetof(abi.Mailbox{}.Warps)) / 4
)

// buildStateMachine rewrites a kernel so that its only barriers are in one loop that every
// thread goes round equally often:
//
//	begin()
//	for round := 0; ; {
//		switch poll(round) { a case for each sync point: run on to the next sync point, and post its state }
//		barrier(); round++; elect(round); barrier()
//		if !alive(round) { return }
//	}
//
// Of the lanes of a warp, those at the earliest sync point go on together. If that is a
// barrier, they wait until no warp is at any other kind.
func buildStateMachine(u *front.Unit, k *front.Kernel) {
	f := k.Func
	states, ok := numberSyncPoints(f)
	if !ok {
		f.Reject("it has too many barriers and warp operations")
		return
	}
	m := machine{helpers: helpers{Unit: u}, f: f, box: mailbox(u, k, blockWords, warpWords)}
	original := slices.Clone(f.Blocks[1:])
	start := m.buildLoop()
	for _, block := range append(original, start) {
		m.splitBlock(block, states)
	}
	f.Resolve()
	spillAcrossSyncPoints(f)
	m.inline(f)
	k.StateMachine = true
}

// numberSyncPoints returns the state of each sync point. They are numbered in the order
// in which a GPU would run them, so that lanes which part at a branch meet again after it. A loop in
// which some lanes could get an iteration ahead gets a sync point at its header, numbered after all
// inside it.
func numberSyncPoints(f *spirv.Function) (states map[*spirv.Value]int, ok bool) {
	nest := ssa.FindLoops(f)
	paced := findLoopsToSync(f, nest)
	ending := make([][]*spirv.Value, len(f.Blocks)+1) // by position: the sync points in the headers of the loops that end there
	states = map[*spirv.Value]int{}
	for _, l := range nest.Loops {
		if paced[l] {
			f.AfterPhis(l.Header, func(b *spirv.Builder) {
				point := warp.EmitSyncPoint(b, warp.Converge)
				ending[l.End], states[point] = append(ending[l.End], point), abi.StateStart
			})
		}
	}
	last := abi.StateStart
	number := func(v *spirv.Value) {
		last += 2 * abi.StateBarrier
		if states[v] = last; warp.KindOf(v) == warp.Barrier {
			states[v] |= abi.StateBarrier
		}
	}
	for position, block := range nest.Order {
		for _, v := range block.Insts {
			if _, isHeader := states[v]; !isHeader && warp.IsSyncPoint(v) {
				number(v)
			}
		}
		for _, v := range ending[position+1] {
			number(v)
		}
	}
	return states, last|abi.StateBarrier < abi.StateDone
}

// findLoopsToSync returns the loops that need a sync point at the header, and removes the marks of waiting loops. Lanes cannot
// overtake one another in a loop whose every iteration passes each of its sync points once.
func findLoopsToSync(f *spirv.Function, nest *ssa.LoopNest) map[*ssa.Loop]bool {
	paced := map[*ssa.Loop]bool{}
	for _, block := range f.Blocks {
		inner := nest.Innermost[block.Index]
		block.Insts = slices.DeleteFunc(block.Insts, func(v *spirv.Value) bool {
			waits := warp.KindOf(v) == warp.Wait
			for l := inner; l != nil && warp.IsSyncPoint(v); l = l.Parent {
				paced[l] = paced[l] || waits || l != inner || !nest.RunsEachIteration(l, block)
			}
			return waits
		})
	}
	return paced
}

// machine is a kernel that is being split into states.
type machine struct {
	helpers
	f           *spirv.Function
	box, thread *spirv.Value
	dispatch    *spirv.Value // the switch on the state
	// Every sync point branches to post, whose phis take the next state and the thread's operand.
	post         *spirv.Block
	state, value *spirv.Value
}

// buildLoop adds the loop, and returns the block of abi.StateStart. What the entry block does
// before its first call stays ahead of the loop, where its values need no spilling.
func (m *machine) buildLoop() (start *spirv.Block) {
	f, entry := m.f, m.f.Blocks[0]
	start, m.post = f.AddBlock(), f.AddBlock()
	top, meet, end := f.AddBlock(), f.AddBlock(), f.AddBlock()
	n := slices.IndexFunc(entry.Insts, func(v *spirv.Value) bool { return v.Op == spirv.OpFunctionCall || v.Op.IsTerminator() })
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
	emitBarrier(b, spirv.ScopeWorkgroup)
	next := b.Emit(spirv.OpIAdd, b.I32, round, b.Const32(1))
	m.call(b, "__hipicd_elect", m.box, m.thread, next)
	emitBarrier(b, spirv.ScopeWorkgroup)
	b.If(b.Coerce(m.call(b, "__hipicd_alive", m.box, next), b.Bool), top, end)
	round.AddIncoming(b.Const32(0), entry)
	round.AddIncoming(next, meet)

	f.At(end).Leave()
	return start
}

// splitBlock splits a block at each of its sync points, and makes a return the last state.
func (m *machine) splitBlock(block *spirv.Block, states map[*spirv.Value]int) {
	old := block.Insts
	block.Insts = nil
	b := m.f.At(block)
	for _, v := range old {
		kind, operand := warp.KindOf(v), b.Const32(0)
		b.Pos = v.Pos
		switch {
		case v.Op == spirv.OpReturn || v.Op == spirv.OpUnreachable:
			m.suspend(b, abi.StateDone, operand)
			return
		case kind == warp.NoSync:
			b.Append(v)
			continue
		case kind == warp.Shuffle || kind == warp.Ballot:
			operand = v.Args[0]
		}
		m.suspend(b, states[v], operand)
		b.Block = m.f.AddBlock()
		m.dispatch.AddCase(uint64(states[v]), b.Block)
		switch kind {
		case warp.Shuffle:
			v.ReplaceWith(m.call(b, "__hipicd_receive", m.box, m.thread, v.Args[1]))
		case warp.Ballot:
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

// spillAcrossSyncPoints restores SSA form: a value that no longer dominates a use reaches it through
// a local variable. It is volatile, or the device's compiler would make it a phi of the machine's
// loop, which every thread would copy in every round.
func spillAcrossSyncPoints(f *spirv.Function) {
	tree := f.Dominators()
	ssa.Spill(f, spirv.Access{Volatile: true}, func(def, use *spirv.Block) bool { return !tree.Dominates(def.Index, use.Index) })
}
