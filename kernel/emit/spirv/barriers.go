package spirv

import (
	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// lowerBarriers gives barriers and warp operations HIP's meaning. By now each kernel holds its own, inlined. If every thread can
// be made to pass each of them, they become the device's barriers and sub-group operations. Otherwise the kernel becomes a state machine.
func lowerBarriers(u *lowering) {
	for _, k := range u.Live() {
		switch {
		case len(k.Func.Blocks) == 0 || !k.Synchronizes:
		case u.target.StateMachine || !warp.CanLinearize(k.Func):
			buildStateMachine(u.Unit, k)
		default:
			m := directMapping{helpers: helpers{Unit: u.Unit}, target: u.target, kernel: k, native: u.target.SubGroups && (!u.target.CPU || !u.isScalar(k))}
			warp.Linearize(k.Func, m.vote)
			m.replaceSyncPoints()
		}
	}
}

// directMapping makes each sync point of a kernel the device's own.
type directMapping struct {
	helpers
	target     Compiler
	kernel     *front.Kernel
	native     bool         // each warp is a sub-group
	box, votes *spirv.Value // shared variables, made at their first use
}

// vote implements warp.Vote. A block's vote has no branch: the threads that say no write to a second word.
func (m *directMapping) vote(b *spirv.Builder, condition *spirv.Value, hasBarriers bool) *spirv.Value {
	if m.native && !hasBarriers {
		return b.Emit(spirv.OpGroupAny, b.Bool, b.Const32(spirv.ScopeSubgroup), condition)
	}
	if m.votes == nil {
		m.votes = m.NewVariable(spirv.Workgroup, b.Array(b.I32, 2), spirv.Variable{Name: emit.ScratchPrefix + "votes"})
	}
	b.Store(m.votes, b.Const32(0), spirv.Access{})
	warp.EmitSyncPoint(b, warp.Barrier)
	b.Store(b.Advance(m.votes, b.Emit(spirv.OpSelect, b.I64, condition, b.Const64(0), b.Const64(b.I32.Size))), b.Const32(1), spirv.Access{})
	warp.EmitSyncPoint(b, warp.Barrier)
	outcome := b.Load(b.I32, m.votes, spirv.Access{})
	warp.EmitSyncPoint(b, warp.Barrier)
	return b.Coerce(outcome, b.Bool)
}

func (m *directMapping) replaceSyncPoints() {
	f := m.kernel.Func
	dropSharedVolatile(f)
	m.kernel.SubGroups = m.native && warp.Has(f.Blocks, warp.Converge, warp.Shuffle, warp.Ballot)
	m.rotateRegularShuffles()
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch kind := warp.KindOf(v); {
		case kind == warp.NoSync:
			return v
		case kind == warp.Barrier:
			emitBarrier(b, spirv.ScopeWorkgroup)
		case kind == warp.Converge:
			m.meet(b)
		case kind == warp.Shuffle:
			return m.shuffle(b, v.Args[0], v.Args[1])
		case m.native:
			return emitBallot(b, v.Args[0], m.call(b, "__hipicd_thread"))
		default:
			return m.call(b, "__hipicd_uniform_ballot", m.exchangeBox(), v.Args[0])
		}
		return nil
	})
	m.inline(f)
}

// meet makes at least the lanes of a warp meet.
func (m *directMapping) meet(b *spirv.Builder) {
	if m.native {
		emitBarrier(b, spirv.ScopeSubgroup)
	} else {
		emitBarrier(b, spirv.ScopeWorkgroup)
	}
}

func (m *directMapping) shuffle(b *spirv.Builder, value, lane *spirv.Value) *spirv.Value {
	if m.native && !m.target.CPU {
		return emitShuffle(b, value, lane, m.call(b, "__hipicd_thread"), m.call(b, "__hipicd_threads"))
	}
	m.call(b, "__hipicd_offer", m.exchangeBox(), value)
	m.meet(b)
	value = m.call(b, "__hipicd_take", m.exchangeBox(), lane)
	m.meet(b)
	return value
}

// exchangeBox has a word for each lane, and one for each warp's votes.
func (m *directMapping) exchangeBox() *spirv.Value {
	if m.box == nil {
		m.box = mailbox(m.Unit, m.kernel, 0, abi.WarpSize+1)
	}
	return m.box
}

// mailbox returns shared memory with room for every warp that the kernel can have.
func mailbox(u *front.Unit, k *front.Kernel, headWords, wordsPerWarp int) *spirv.Value {
	if k.MaxThreads == 0 || k.MaxThreads > abi.MaxBlock {
		k.MaxThreads = abi.MaxBlock
	}
	warps := (k.MaxThreads + abi.WarpSize - 1) / abi.WarpSize
	return u.NewVariable(spirv.Workgroup, u.Array(u.I32, headWords+warps*wordsPerWarp), spirv.Variable{Name: emit.ScratchPrefix + "mailbox"})
}

func emitBarrier(b *spirv.Builder, scope int) {
	b.Emit(spirv.OpControlBarrier, b.Void, b.Const32(scope), b.Const32(scope), b.Const32(spirv.SequentiallyConsistent|spirv.AllMemory))
}

// dropSharedVolatile makes the accesses to shared memory plain. The sync points round them now give the
// order that volatile asked for, and it would only keep the device from vectorising them.
func dropSharedVolatile(f *spirv.Function) {
	f.Order()
	p := ssa.TracePointers(f)
	for v := range f.Insts() {
		if (v.Op == spirv.OpLoad || v.Op == spirv.OpStore) && p.At(v.Args[0]).Root.Type.Class == spirv.Workgroup {
			v.SetAccess(spirv.Access{Align: v.Access().Align})
		}
	}
}
