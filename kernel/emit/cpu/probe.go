package cpu

import (
	"unsafe"

	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
)

// A fault tells the block, the warp and the address, but not which lane of a vector it was. A probe is a version of the
// kernel that finds that out when the block is run again. It writes nothing outside the block. Before each access, each lane
// that is about to use the bad page notes its thread and its address in the Fiber, and tries the address on its own.

// Suspect is set in Fiber.Thread while a lane of a probe tries its address, which is in Fiber.Block.
const Suspect = 1 << 31

// probeSteps is how many iterations and calls a probe may make. Without its writes it might never end.
const probeSteps = 1 << 22

const (
	pageBits    = 12
	addressBits = 47 // beyond which a fault does not tell its address
)

// probeAccess tries the bytes that an instruction's lanes are about to use, and reports whether the access may be made.
func (e *emitter) probeAccess(pointer *spirv.Value, size llvm.Value, writes bool) bool {
	if !e.Probe {
		return true
	}
	bad := e.With("lshr", e.Load(llvm.I64, e.Offset(e.launch, int(unsafe.Offsetof(Launch{}.BadAddress))), 1), pageBits)
	e.eachLane(nil, []llvm.Value{e.operand(pointer), size}, func(lane llvm.Value, args []llvm.Value) []llvm.Value {
		first, size := e.Cast("ptrtoint", args[0], llvm.I64), e.Cast("zext", args[1], llvm.I64)
		last := e.With("sub", e.Binary("add", first, size), 1)
		onPage := e.Binary("and", e.Compare("icmp ule", e.With("lshr", first, pageBits), bad), e.Compare("icmp uge", e.With("lshr", last, pageBits), bad))
		wild := e.Compare("icmp ne", e.With("lshr", first, addressBits), llvm.Zero(llvm.I64))
		e.If(e.Binary("and", e.Binary("or", onPage, wild), e.Compare("icmp ne", size, llvm.Zero(llvm.I64))), func() {
			address := e.Intrinsic(llvm.I64, "umax", first, e.With("shl", bad, pageBits))
			note(e.Function, e.fiber, unsafe.Offsetof(Fiber{}.Block), address)
			note(e.Function, e.fiber, unsafe.Offsetof(Fiber{}.Thread), e.With("or", e.Binary("add", e.thread, lane), -Suspect))
			if byteAt := e.Cast("inttoptr", address, llvm.Pointer); writes {
				e.Emit(llvm.I8, "atomicrmw volatile or %v, i8 0 monotonic", byteAt)
			} else {
				e.Emit(llvm.I8, "load volatile i8, %v", byteAt)
			}
			note(e.Function, e.fiber, unsafe.Offsetof(Fiber{}.Thread), llvm.Zero(llvm.I32))
		})
		return nil
	})
	return !writes || isExclusive(pointer)
}

func sizeOf(t *spirv.Type) llvm.Value { return llvm.Const(llvm.I64, int64(t.Size)) }

// countStep ends a probe that has gone on for too long, by a fault that names no suspect.
func (e *emitter) countStep() {
	if !e.Probe {
		return
	}
	counter := e.Offset(e.launch, int(unsafe.Offsetof(Launch{}.Steps)))
	steps := e.With("add", e.Load(llvm.I32, counter, 1), 1)
	e.Store(counter, steps, 1)
	e.If(e.Compare("icmp ugt", steps, llvm.Const(llvm.I32, probeSteps)), e.giveUp)
}

func (e *emitter) giveUp() {
	e.Emit(llvm.Void, `call void asm sideeffect "movb $$0, 0", "~{memory}"()`)
}
