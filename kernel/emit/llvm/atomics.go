package llvm

import "hipicd/kernel/spirv"

var updates = map[spirv.Op]string{
	spirv.OpAtomicExchange: "xchg", spirv.OpAtomicIAdd: "add", spirv.OpAtomicISub: "sub",
	spirv.OpAtomicIIncrement: "add", spirv.OpAtomicIDecrement: "sub",
	spirv.OpAtomicSMin: "min", spirv.OpAtomicUMin: "umin", spirv.OpAtomicSMax: "max", spirv.OpAtomicUMax: "umax",
	spirv.OpAtomicAnd: "and", spirv.OpAtomicOr: "or", spirv.OpAtomicXor: "xor", spirv.OpAtomicFAddEXT: "fadd",
}

// hasAtomic reports whether Atomic translates an instruction.
func hasAtomic(op spirv.Op) bool {
	return updates[op] != "" || op == spirv.OpAtomicLoad || op == spirv.OpAtomicStore || op == spirv.OpAtomicCompareExchange
}

// Update returns the operation of an atomicrmw, and its operand. args are the scalars of AtomicOperands.
func Update(v *spirv.Value, args []Value) (op string, operand Value) {
	return updates[v.Op], operandOf(TypeOf(v.Type), args)
}

// AtomicOperands returns an atomic's address and data, without its scope and orders.
func AtomicOperands(v *spirv.Value) []*spirv.Value {
	if v.Op == spirv.OpAtomicCompareExchange {
		return []*spirv.Value{v.Args[0], v.Args[4], v.Args[5]}
	}
	return append([]*spirv.Value{v.Args[0]}, v.Args[3:]...)
}

// Atomic translates an atomic for the whole system, with at least the order that it asks for. args are the scalars
// of AtomicOperands.
func (f *Function) Atomic(v *spirv.Value, args []Value) Value {
	t, address := TypeOf(v.Type), args[0]
	switch v.Op {
	case spirv.OpAtomicLoad:
		return f.Emit(t, "load atomic %v, %v seq_cst, align %d", t, address, v.Type.Size)
	case spirv.OpAtomicStore:
		order := "seq_cst"
		if semantics, known := v.Args[2].Uint(); known && semantics&spirv.SequentiallyConsistent == 0 {
			order = "release"
		}
		return f.Emit(Void, "store atomic %v, %v %s, align %d", args[1], address, order, v.Args[3].Type.Size)
	case spirv.OpAtomicCompareExchange:
		pair := f.Emit(Struct(t, Bool), "cmpxchg %v, %v, %v seq_cst seq_cst", address, args[2], args[1])
		return f.Emit(t, "extractvalue %v, 0", pair)
	default:
		return f.Emit(t, "atomicrmw %s %v, %v seq_cst", updates[v.Op], address, operandOf(t, args))
	}
}

func operandOf(t Type, args []Value) Value {
	if len(args) == 1 {
		return Const(t, 1)
	}
	return args[1]
}

// Exclusive is Atomic for memory that nothing else uses at the same time.
func (f *Function) Exclusive(v *spirv.Value, args []Value) Value {
	if v.Op == spirv.OpAtomicStore {
		f.Store(args[0], args[1], 1)
		return Value{Type: Void}
	}
	t := TypeOf(v.Type)
	old := f.Load(t, args[0], 1)
	next := operandOf(t, args)
	switch op := updates[v.Op]; {
	case v.Op == spirv.OpAtomicLoad:
		return old
	case v.Op == spirv.OpAtomicCompareExchange:
		next = f.Select(f.Compare("icmp eq", old, args[2]), next, old)
	case op == "min", op == "max":
		next = f.Intrinsic(t, "s"+op, old, next)
	case op == "umin", op == "umax":
		next = f.Intrinsic(t, op, old, next)
	case op != "xchg":
		next = f.Binary(op, old, next)
	}
	f.Store(args[0], next, 1)
	return old
}
