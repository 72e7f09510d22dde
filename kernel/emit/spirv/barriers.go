package spirv

import (
	"fmt"
	"unsafe"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

// The sizes, in words, of what devicelib's mailbox.cl keeps in shared memory.
const (
	exchangeWords = abi.WarpSize + 1 // a word for each lane, and one for the warp's votes
	warpWords     = int(unsafe.Sizeof(abi.WarpMailbox{})) / 4
	blockWords    = int(unsafe.Offsetof(abi.Mailbox{}.Warps)) / 4
)

// synchronise gives barriers and warp operations HIP's meaning. By now each kernel holds its
// own, inlined. Where every thread of a block provably reaches each of them together, they
// become the device's barriers; otherwise the kernel becomes a state machine.
func synchronise(u *unit) {
	known := uniformity{}
	isDirect := func(f *spirv.Function) bool {
		return isUniform(f, known.analyse(f)) && (!u.target.SimpleBarriers || hasSimpleBarriers(f))
	}
	for _, k := range u.live() {
		if len(k.fn.Blocks) == 0 {
			continue
		}
		exposeSharedMemory(u, k.fn)
		exchanges := markExchanges(k.fn)
		if !markNeighbours(k.fn) && !exchanges && !u.simplified[k.fn].synchronises {
			continue
		}
		provideBlockWord(u, k.fn)
		settleCuts(k.fn)
		if !u.target.StateMachine && (isDirect(k.fn) || predicateCuts(k.fn, known, isDirect)) {
			useBarriers(u, k)
		} else {
			buildStateMachine(u, k)
		}
	}
	for _, f := range u.reached() {
		dropStrayCuts(f)
	}
}

func needsBarrier(v *spirv.Value) bool { return isCut(v) && kindOf(v) != markLock }

func isUniform(f *spirv.Function, d *divergence) bool {
	for v := range f.Insts() {
		if needsBarrier(v) && d.blocks[v.Block.Index] {
			return false
		}
	}
	return true
}

func provideBlockWord(u *unit, f *spirv.Function) {
	word := u.NewVariable(spirv.Workgroup, u.I32, spirv.Variable{Name: scratchPrefix + "word"})
	f.Rewrite(func(_ *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Calls("__hipicd_block_word") {
			return word
		}
		return v
	})
}

// mailbox returns shared memory with room for every warp that the kernel can have.
func (k *kernel) mailbox(u *unit, headWords, wordsPerWarp int) *spirv.Value {
	if k.MaxThreads == 0 || k.MaxThreads > abi.MaxBlock {
		k.MaxThreads = abi.MaxBlock
	}
	warps := (k.MaxThreads + abi.WarpSize - 1) / abi.WarpSize
	return u.NewVariable(spirv.Workgroup, u.Array(u.I32, headWords+warps*wordsPerWarp), spirv.Variable{Name: scratchPrefix + "mailbox"})
}

// ready returns a function of the device library for a pass that runs after simplifyFunctions.
func (u *unit) ready(name string) *spirv.Function {
	f := u.function(name)
	if _, done := u.simplified[f]; !done {
		u.prepare(f)
		for _, reached := range spirv.Reachable(f) {
			u.simplify(reached)
		}
	}
	return f
}

func emitBarrier(b *spirv.Builder) {
	workgroup := b.Const32(spirv.ScopeWorkgroup)
	b.Emit(spirv.OpControlBarrier, b.Void, workgroup, workgroup, b.Const32(spirv.SequentiallyConsistent|allMemory))
}

func useBarriers(u *unit, k *kernel) {
	dropSharedVolatile(k.fn)
	var box *spirv.Value
	exchanges := map[*spirv.Value]bool{}
	k.fn.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch kind := kindOf(v); kind {
		case notCut:
			return v
		case cutBarrier, cutConverge:
			emitBarrier(b)
		case cutShuffle, cutBallot:
			if box == nil {
				box = k.mailbox(u, 0, exchangeWords)
			}
			name := "__hipicd_uniform_ballot"
			if kind == cutShuffle {
				name = "__hipicd_uniform_shuffle"
			}
			call := b.Call(u.ready(name), append([]*spirv.Value{box}, v.Args...)...)
			exchanges[call] = true
			return call
		}
		return nil
	})
	inline(k.fn, func(call *spirv.Value) bool { return exchanges[call] })
	tidy(k.fn)
}

// dropSharedVolatile makes the accesses to shared memory plain. The cuts round them now give the
// order that volatile asked for, and it would only keep the device from vectorising them.
func dropSharedVolatile(f *spirv.Function) {
	f.Order()
	p := findPlaces(f)
	for v := range f.Insts() {
		if (v.Op == spirv.OpLoad || v.Op == spirv.OpStore) && p.at(v.Args[0]).root.Type.Class == spirv.Workgroup {
			v.SetAccess(spirv.Access{Align: v.Access().Align})
		}
	}
}

// dropStrayCuts deals with the cuts of a function that could not be inlined.
func dropStrayCuts(f *spirv.Function) {
	if !hasCuts(f) {
		return
	}
	stuck := false
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch kindOf(v) {
		case notCut:
			return v
		case cutFence:
			emitFence(b, v)
		case cutBarrier, cutShuffle, cutBallot, cutConverge:
			stuck = true
			return v
		}
		return nil
	})
	if stuck {
		f.Reject(fmt.Sprintf("%s synchronises threads, and is recursive or too large to inline", describe(f.Name)))
	}
}
