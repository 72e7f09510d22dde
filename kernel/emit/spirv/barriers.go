package spirv

import (
	"unsafe"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// The sizes, in words, of what devicelib's mailbox.cl keeps in shared memory.
const (
	exchangeWords = abi.WarpSize + 1 // a word for each lane, and one for the warp's votes
	warpWords     = int(unsafe.Sizeof(abi.WarpMailbox{})) / 4
	blockWords    = int(unsafe.Offsetof(abi.Mailbox{}.Warps)) / 4
)

// lowerBarriers gives barriers and warp operations HIP's meaning. By now each kernel holds its
// own, inlined. Where every thread of a block provably reaches each of them together, they
// become the device's barriers; otherwise the kernel becomes a state machine.
func lowerBarriers(u *lowering) {
	known := ssa.Uniformity{}
	isDirect := func(f *spirv.Function) bool {
		return warp.IsUniform(f, known.Analyse(f)) && (!u.target.SimpleBarriers || hasSimpleBarriers(f))
	}
	for _, k := range u.Live() {
		if len(k.Func.Blocks) == 0 || !k.Synchronizes {
			continue
		}
		if !u.target.StateMachine && (isDirect(k.Func) || warp.PredicateSyncPoints(k.Func, known, isDirect)) {
			useBarriers(u.Unit, k)
		} else {
			buildStateMachine(u.Unit, k)
		}
	}
}

// mailbox returns shared memory with room for every warp that the kernel can have.
func mailbox(u *front.Unit, k *front.Kernel, headWords, wordsPerWarp int) *spirv.Value {
	if k.MaxThreads == 0 || k.MaxThreads > abi.MaxBlock {
		k.MaxThreads = abi.MaxBlock
	}
	warps := (k.MaxThreads + abi.WarpSize - 1) / abi.WarpSize
	return u.NewVariable(spirv.Workgroup, u.Array(u.I32, headWords+warps*wordsPerWarp), spirv.Variable{Name: emit.ScratchPrefix + "mailbox"})
}

func emitBarrier(b *spirv.Builder) {
	workgroup := b.Const32(spirv.ScopeWorkgroup)
	b.Emit(spirv.OpControlBarrier, b.Void, workgroup, workgroup, b.Const32(spirv.SequentiallyConsistent|spirv.AllMemory))
}

// useBarriers is the direct mapping: each sync point becomes the device's barrier, or an exchange
// between two.
func useBarriers(u *front.Unit, k *front.Kernel) {
	dropSharedVolatile(k.Func)
	var box *spirv.Value
	exchanges := map[*spirv.Value]bool{}
	k.Func.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch kind := warp.KindOf(v); kind {
		case warp.NoSync:
			return v
		case warp.Barrier, warp.Converge:
			emitBarrier(b)
		case warp.Shuffle, warp.Ballot:
			if box == nil {
				box = mailbox(u, k, 0, exchangeWords)
			}
			name := "__hipicd_uniform_ballot"
			if kind == warp.Shuffle {
				name = "__hipicd_uniform_shuffle"
			}
			call := b.Call(u.Library(name), append([]*spirv.Value{box}, v.Args...)...)
			exchanges[call] = true
			return call
		}
		return nil
	})
	ssa.Inline(k.Func, func(call *spirv.Value) bool { return exchanges[call] })
	ssa.SimplifyCFG(k.Func)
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
