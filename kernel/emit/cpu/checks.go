package cpu

import (
	"unsafe"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/instrument"
	"hipicd/kernel/spirv"
)

// The runtime's functions besides those that package instrument names. drivers/cpu/check/check.h declares them all.
const (
	checkRowName   = "hipicd_check_row"
	beginBlockName = "hipicd_check_begin_block"
	endAtomicName  = "hipicd_check_end_atomic"
	popLocalsName  = "hipicd_check_pop_locals"
)

// Checker is the part of the runtime's state for a thread that checked code uses.
type Checker struct {
	Addresses [abi.WarpSize]uint64
	Taints    [abi.WarpSize]uint32
	// Zeros is read and Sink is written, in place of a bad address that lanes share.
	Zeros, Sink      [2]uint64
	HasPrivateTaints uint32
}

// SharedStride is the distance between the shared variables of a checked kernel.
const SharedStride = 1 << 20

func instrumentKernel(p *program) {
	if p.checks.Memory {
		p.checked = instrument.Run(p.unit, p.kernel, p.checks)
	}
}

// verdict is what a check has decided of the access that follows it.
type verdict struct {
	allowed  llvm.Value // a bit for each lane
	isAtomic bool
}

func checkerOf(f *llvm.Function, fiber llvm.Value) llvm.Value {
	return f.LoadInvariant(llvm.Pointer, f.Offset(fiber, int(unsafe.Offsetof(Fiber{}.Checker))), 1)
}

func (e *emitter) checkerField(offset uintptr) llvm.Value {
	return e.Offset(checkerOf(e.Function, e.fiber), int(offset))
}

func (e *emitter) callChecker(result llvm.Type, name string, args ...llvm.Value) llvm.Value {
	return e.CallExternal(result, name, "", append([]llvm.Value{checkerOf(e.Function, e.fiber)}, args...)...)
}

func (e *emitter) emitCheck(v *spirv.Value) {
	switch name := v.Func.Name; name {
	case instrument.AccessName:
		e.checkAccess(v)
	case instrument.PrivateName:
		e.checkPrivate(v)
	case instrument.UseName:
		e.If(e.anyActive(e.isTainted(v.Args[1])), func() { e.callForWarp(llvm.Void, v, e.passTaints(v.Args[1])) })
	case instrument.MaskName:
		e.passAddresses(v.Args[1])
		e.callForWarp(llvm.Void, v, e.Cast("zext", e.bits(e.mask), llvm.I64))
	case instrument.FenceName:
		e.callForWarp(llvm.Void, v, e.bits(e.mask))
	case instrument.CopyName:
		allowed := e.callForEachLane([]llvm.Type{llvm.I32}, v)[0]
		allowed = e.Select(e.mask, e.Compare("icmp ne", allowed, llvm.Zero(allowed.Type)), llvm.Zero(maskType))
		e.verdict = verdict{allowed: e.bits(allowed)}
	case instrument.MallocName, instrument.FreeName:
		e.callForEachLane(nil, v)
	case instrument.LocalName:
		e.callChecker(llvm.Void, name, e.thread, llvm.Constant(v.Args[0]), e.base(v.Args[1], 0))
		e.pushedLocals++
	default:
		e.callChecker(llvm.Void, name, e.thread, e.bits(e.mask))
	}
}

// popLocals comes before a function returns. A kernel's are dropped when its block ends.
func (e *emitter) popLocals() {
	if e.pushedLocals > 0 && e.function != e.kernel {
		e.callChecker(llvm.Void, popLocalsName, e.thread, llvm.Const(llvm.I32, int64(e.pushedLocals)))
	}
}

func (e *emitter) callForWarp(result llvm.Type, v *spirv.Value, lanes llvm.Value) llvm.Value {
	return e.callChecker(result, v.Func.Name, llvm.Constant(v.Args[0]), e.thread, lanes)
}

func (e *emitter) callForEachLane(results []llvm.Type, v *spirv.Value) []llvm.Value {
	return e.eachLane(results, e.operands(v.Args[1:]), func(lane llvm.Value, args []llvm.Value) []llvm.Value {
		args = append([]llvm.Value{llvm.Constant(v.Args[0]), e.Binary("add", e.thread, lane)}, args...)
		return []llvm.Value{e.callChecker(append(results, llvm.Void)[0], v.Func.Name, args...)}[:len(results)]
	})
}

// isTainted gives a scalar or a mask.
func (e *emitter) isTainted(taint *spirv.Value) llvm.Value {
	numbers := e.With("and", e.operand(taint), instrument.Quiet-1)
	return e.Compare("icmp ne", numbers, llvm.Zero(numbers.Type))
}

// activeBits takes a scalar or a mask. An inactive lane may hold anything.
func (e *emitter) activeBits(holds llvm.Value) llvm.Value {
	if holds.Type.Lanes == 0 {
		return e.Select(holds, e.bits(e.mask), llvm.Zero(llvm.I32))
	}
	return e.bits(e.Select(e.mask, holds, llvm.Zero(maskType)))
}

func (e *emitter) anyActive(holds llvm.Value) llvm.Value {
	return e.Intrinsic(llvm.Bool, "expect", e.Compare("icmp ne", e.activeBits(holds), llvm.Zero(llvm.I32)), llvm.Zero(llvm.Bool))
}

func (e *emitter) passAddresses(v *spirv.Value) {
	e.Store(e.checkerField(unsafe.Offsetof(Checker{}.Addresses)), e.vector(v), 1)
}

// passTaints returns the active lanes, with the tainted ones in the high half.
func (e *emitter) passTaints(taint *spirv.Value) llvm.Value {
	lanes := e.Cast("zext", e.bits(e.mask), llvm.I64)
	if taint.IsZero() {
		return lanes
	}
	e.Store(e.checkerField(unsafe.Offsetof(Checker{}.Taints)), e.vector(taint), 1)
	return e.Binary("or", lanes, e.With("shl", e.Cast("zext", e.activeBits(e.isTainted(taint)), llvm.I64), abi.WarpSize))
}

// takeTaints defines the result of a check from the high half of what the runtime has returned.
func (e *emitter) takeTaints(v *spirv.Value, result llvm.Value) {
	if !e.used[v.Index] {
		return
	}
	tainted, t := e.Cast("trunc", e.With("lshr", result, abi.WarpSize), llvm.I32), llvm.I32
	if e.layouts[v.Index].kind != uniform {
		t = t.Of(abi.WarpSize)
	}
	e.defineAs(v, e.Either(e.Compare("icmp eq", tainted, llvm.Zero(llvm.I32)), func() llvm.Value { return llvm.Zero(t) }, func() llvm.Value {
		taints := e.checkerField(unsafe.Offsetof(Checker{}.Taints))
		if t.Lanes == 0 {
			return e.Load(t, e.Advance(taints, e.With("mul", e.firstLane(tainted), int64(t.Size()))), 1)
		}
		return e.Select(e.Cast("bitcast", tainted, maskType), e.Load(t, taints, 1), llvm.Zero(t))
	}))
}

func (e *emitter) checkAccess(v *spirv.Value) {
	pointer, lanes := v.Args[1], e.passTaints(v.Args[2])
	address := e.at(pointer, e.block)
	byLane := func() llvm.Value {
		e.passAddresses(pointer)
		return e.callForWarp(llvm.I64, v, lanes)
	}
	byRows := func() llvm.Value {
		all, rowLanes := llvm.Zero(llvm.I64), e.shape.rowLanes()
		if address.kind == uniform {
			rowLanes = abi.WarpSize
		}
		for row := range abi.WarpSize / rowLanes {
			own := uint64(1<<rowLanes-1) << (row * rowLanes)
			all = e.Binary("or", all, e.callChecker(llvm.I64, checkRowName, llvm.Constant(v.Args[0]), e.thread, e.With("and", lanes, int64(own<<abi.WarpSize|own)),
				e.Offset(e.base(pointer, row), -row*rowLanes*int(address.stride)), llvm.Const(llvm.I64, address.stride)))
		}
		return all
	}
	var result llvm.Value
	switch {
	case address.kind == varying:
		result = byLane()
	case address.guarded:
		result = e.Either(e.exact(pointer), byRows, byLane)
	default:
		result = byRows()
	}
	e.takeTaints(v, result)
	site := e.checked.SiteOf(v)
	e.verdict = verdict{e.Cast("trunc", result, llvm.I32), e.checks.Races && (site.Atomic || site.Volatile)}
}

// checkPrivate calls the runtime only if there is something to report, or a taint to follow.
func (e *emitter) checkPrivate(v *spirv.Value) {
	needed := e.anyActive(e.operand(v.Args[3]))
	if e.checked.SiteOf(v).Taints {
		some := e.Load(llvm.I32, e.checkerField(unsafe.Offsetof(Checker{}.HasPrivateTaints)), 1)
		needed = e.Binary("or", needed, e.Binary("or", e.Compare("icmp ne", some, llvm.Zero(llvm.I32)), e.anyActive(e.isTainted(v.Args[2]))))
	}
	e.takeTaints(v, e.Either(e.Not(needed), func() llvm.Value { return llvm.Zero(llvm.I64) }, func() llvm.Value {
		e.passAddresses(v.Args[1])
		return e.callForWarp(llvm.I64, v, e.passTaints(v.Args[2]))
	}))
}

// emitAdmitted writes the access that follows a check, for the lanes that may make it. That can be none.
func (e *emitter) emitAdmitted(v *spirv.Value) {
	mask, speculated, decided := e.mask, e.speculated, e.verdict
	e.mask, e.speculated = e.Cast("bitcast", decided.allowed, maskType), true
	if address := e.at(v.Args[0], e.block); (v.Op == spirv.OpLoad || v.Op == spirv.OpStore || v.Op.IsAtomic()) && address.kind != varying && address.stride == 0 {
		spare := unsafe.Offsetof(Checker{}.Sink)
		if v.Op == spirv.OpLoad {
			spare = unsafe.Offsetof(Checker{}.Zeros)
		}
		e.diverted, e.diversion = v.Args[0], e.checkerField(spare)
	}
	e.emitUnchecked(v)
	if own := &e.values[v.Index]; own.vector != nil {
		own.vector = e.hold(e.Select(e.mask, own.vector.Value, llvm.Zero(own.vector.Type)))
	}
	if e.mask, e.speculated, e.diverted = mask, speculated, nil; decided.isAtomic {
		e.callChecker(llvm.Void, endAtomicName)
	}
}
