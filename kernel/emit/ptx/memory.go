package ptx

import (
	"cmp"
	"fmt"
	"slices"

	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
)

func volatileOf(v *spirv.Value) string {
	if v.Access().Volatile {
		return "volatile "
	}
	return ""
}

func (e *emitter) emitLoad(v *spirv.Value) llvm.Value {
	t := llvm.TypeOf(v.Type)
	return e.Emit(t, "load %s%v, %v, align %d", volatileOf(v), t, e.operand(v.Args[0]), cmp.Or(v.Access().Align, v.Type.Align))
}

func (e *emitter) emitStore(v *spirv.Value) {
	e.Emit(llvm.Void, "store %s%v, %v, align %d", volatileOf(v), e.operand(v.Args[1]), e.operand(v.Args[0]), cmp.Or(v.Access().Align, v.Args[1].Type.Align))
}

// aligned gives an intrinsic's operand an alignment.
func aligned(address llvm.Value, align int) llvm.Value {
	return llvm.Value{Type: address.Type, Name: fmt.Sprintf("align %d %s", align, address.Name)}
}

// scope is LLVM's syncscope, with a space after it.
type scope string

const (
	block  scope = `syncscope("block") `
	device scope = `syncscope("device") `
	system scope = ""
)

// scopeOf takes a scope that is not constant for the widest.
func scopeOf(operand *spirv.Value) scope {
	n, _ := operand.Uint()
	return [...]scope{spirv.ScopeCrossDevice: system, spirv.ScopeDevice: device, spirv.ScopeWorkgroup: block}[min(n, spirv.ScopeWorkgroup)]
}

// order is a set of what an atomic or a fence orders.
type order uint8

const (
	acquire order = 1 << iota
	release
	total
	sequential = acquire | release | total
)

func orderOf(semantics *spirv.Value) order {
	switch n, known := semantics.Uint(); {
	case !known || n&spirv.SequentiallyConsistent != 0:
		return sequential
	case n&spirv.AcquireRelease != 0:
		return acquire | release
	default:
		return order(n/spirv.Acquire) & (acquire | release)
	}
}

func (e *emitter) emitFence(s scope, o order) {
	if o&total != 0 {
		e.Emit(llvm.Void, "fence %sseq_cst", s)
	} else if o != 0 {
		e.Emit(llvm.Void, "fence %sacq_rel", s)
	}
}

// emitAtomic uses plain accesses on private memory, where an atomic would fault.
func (e *emitter) emitAtomic(v *spirv.Value) llvm.Value {
	args := e.operands(llvm.AtomicOperands(v))
	plain, atomic := func() llvm.Value { return e.Exclusive(v, args) }, func() llvm.Value { return e.emitFenced(v, args) }
	switch root := e.pointers.At(v.Args[0]).Root; {
	case root.IsLocal():
		return plain()
	case root.IsGlobal(), e.function == e.Func && (root.Op == spirv.OpFunctionParameter || !slices.Contains(e.pointers.Escapes, true)):
		return atomic()
	default:
		return e.Choose(e.Intrinsic(llvm.Bool, "nvvm.isspacep.local", args[0]), plain, atomic)
	}
}

// emitFenced writes a relaxed atomic between fences, because LLVM 22 drops the order and the scope of an update.
func (e *emitter) emitFenced(v *spirv.Value, args []llvm.Value) llvm.Value {
	t, s, o := llvm.TypeOf(v.Type), scopeOf(v.Args[1]), orderOf(v.Args[2])
	switch v.Op {
	case spirv.OpAtomicLoad:
		e.emitFence(s, o&total)
		return e.Emit(t, "load atomic %v, %v %s%s, align %d", t, args[0], s, [...]string{"monotonic", "acquire"}[o&acquire], t.Size())
	case spirv.OpAtomicStore:
		e.emitFence(s, o&^acquire)
		return e.Emit(t, "store atomic %v, %v %smonotonic, align %d", args[1], args[0], s, args[1].Type.Size())
	}
	e.emitFence(s, o&^acquire)
	defer e.emitFence(s, o&acquire)
	if v.Op == spirv.OpAtomicCompareExchange {
		pair := e.Emit(llvm.Struct(t, llvm.Bool), "cmpxchg %v, %v, %v %smonotonic monotonic", args[0], args[2], args[1], s)
		return e.Emit(t, "extractvalue %v, 0", pair)
	}
	op, operand := llvm.Update(v, args)
	if s == system {
		return e.updateForSystem(op, args[0], operand)
	}
	return e.Emit(t, "atomicrmw %s %v, %v %smonotonic", op, args[0], operand, s)
}

// systemUpdates gives PTX's name and kind of type for each operation of atomicrmw.
var systemUpdates = map[string]string{
	"xchg": "exch.b", "add": "add.u", "sub": "add.u", "min": "min.s", "umin": "min.u", "max": "max.s", "umax": "max.u",
	"and": "and.b", "or": "or.b", "xor": "xor.b",
}

func (e *emitter) updateForSystem(op string, address, operand llvm.Value) llvm.Value {
	t, register := operand.Type, "r"
	if t == llvm.I64 {
		register = "l"
	}
	if op == "sub" {
		operand = e.Binary(op, llvm.Zero(t), operand)
	}
	return e.Emit(t, `call %v asm sideeffect "atom.relaxed.sys.%s%d $0, [$1], $2;", "=%[4]s,l,%[4]s,~{memory}"(%v, %v)`,
		t, systemUpdates[op], 8*t.Size(), register, address, operand)
}
