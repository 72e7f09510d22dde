package cpu

import (
	"fmt"
	"strings"
	"unsafe"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

func (e *emitter) emitCall(v *spirv.Value) {
	switch kind := warp.KindOf(v); {
	case v.Calls(emit.CoordinateName):
		e.define(v, func(row int) llvm.Value { return e.rowCoordinate(v, row) }, func() llvm.Value {
			return e.coordinate(coordinateOf(v), e.Binary("add", e.Splat(e.thread, abi.WarpSize), laneIndex))
		})
	case v.Calls(clockName):
		e.defineAs(v, e.Call(llvm.I64, clockName))
	case v.Calls(emit.GridBarrierName) && e.Probe: // the other blocks have had their turn
		e.CallExternal(llvm.Void, BarrierName, "", e.fiber)
	case v.Calls(emit.GridBarrierName):
		e.CallExternal(llvm.Void, GridBarrierName, "", e.fiber)
	case v.Calls(ssa.MemsetName):
		e.emitMemoryIntrinsic("memset", v)
	case kind == warp.NoSync:
		e.callFunction(v)
	case kind == warp.Fence:
		e.emitFence(v.Args[0])
	case kind != warp.Barrier && kind != warp.Shuffle && kind != warp.Ballot: // the others ask for lockstep
	case e.serial:
		e.defineAs(v, e.fail(llvm.I32, "synchronisation"))
	case kind == warp.Shuffle:
		e.emitShuffle(v)
	case kind == warp.Ballot:
		e.emitBallot(v)
	case e.Waits || e.Stepping:
		e.CallExternal(llvm.Void, BarrierName, "", e.fiber)
	case e.regions != nil:
		e.suspend(v)
	default:
		e.switchFiber()
	}
}

// callFunction calls a function for the whole warp, or for one lane after another.
func (e *emitter) callFunction(v *spirv.Value) {
	callee := version{v.Func, e.serial || isSerial(v.Func)}
	types := callee.resultTypes()
	call := func(c context, args []llvm.Value) []llvm.Value {
		all := e.Call(llvm.Struct(types...), e.nameOf(callee), append(c.values(), args...)...)
		results := make([]llvm.Value, len(types))
		for i, t := range types {
			results[i] = e.Emit(t, "extractvalue %v, %d", all, i)
		}
		return results
	}
	var results []llvm.Value
	switch {
	case isSameForAll(v):
		results = call(e.context, nil)
	case callee.serial:
		results = e.eachLane(types, e.operands(v.Args), func(lane llvm.Value, args []llvm.Value) []llvm.Value {
			own := e.context
			own.thread = e.Binary("add", e.thread, lane)
			return call(own, args)
		})
	default:
		results = call(e.context, append([]llvm.Value{e.mask}, mapValues(v.Args, e.vector)...))
	}
	if emit.IsComposite(v.Type) {
		for _, result := range results {
			e.values[v.Index].bases = append(e.values[v.Index].bases, e.hold(result))
		}
	} else if len(results) > 0 {
		e.defineAs(v, results[0])
	}
}

// emitResult picks one of the results that callFunction has kept for a call in the same block.
func (e *emitter) emitResult(v *spirv.Value) {
	e.defineAs(v, e.read(e.values[v.Args[0].Index].bases[v.Lits[0]]))
}

// switchFiber passes control to the next warp. It is in line so that only live values are saved, and so that the
// processor predicts where each barrier leads.
func (e *emitter) switchFiber() {
	code := fmt.Sprintf("push %%rbp; lea 1f(%%rip), %%rax; push %%rax; mov %%rsp, %[1]d(%%rdi); "+
		"mov %[2]d(%%rdi), %%rdi; mov %[1]d(%%rdi), %%rsp; pop %%rax; jmp *%%rax; 1: pop %%rbp",
		unsafe.Offsetof(Fiber{}.Stack), unsafe.Offsetof(Fiber{}.Next))
	clobbers := strings.Fields("memory flags dirflag fpsr rax rbx rcx rdx rsi r8 r9 r10 r11 r12 r13 r14 r15")
	registers := 16
	if e.level == AVX512 {
		registers = 32
		clobbers = append(clobbers, strings.Fields("k0 k1 k2 k3 k4 k5 k6 k7")...)
	}
	for i := range registers {
		clobbers = append(clobbers, fmt.Sprint("xmm", i))
	}
	e.Emit(llvm.Pointer, `call ptr asm sideeffect "%s", "={rdi},0,~{%s}"(%v)`, code, strings.Join(clobbers, "},~{"), e.fiber)
}
