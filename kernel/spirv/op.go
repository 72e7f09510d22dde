package spirv

import "fmt"

//go:generate go run ./gen

// Op is an opcode.
type Op uint16

// opInfo is the grammar of one instruction.
type opInfo struct {
	name          string
	typed, result bool
	plain         bool // part of every OpenCL environment
	required      int  // operands, after the type and the result
	// form has a letter an operand: i is an id, l a literal word, and a capital
	// repeats to the end of the instruction.
	form string
}

var unknownOp = &opInfo{}

func (op Op) info() *opInfo {
	if int(op) < len(opTable) && opTable[op] != nil {
		return opTable[op]
	}
	return unknownOp
}

// Known reports whether the package has the opcode's grammar.
func (op Op) Known() bool { return op.info() != unknownOp }

// Plain reports whether a function may hold the instruction on any OpenCL device,
// with no optional capability or extension.
func (op Op) Plain() bool { return op.info().plain }

func (op Op) String() string {
	if op.Known() {
		return op.info().name
	}
	return fmt.Sprintf("opcode %d", uint16(op))
}

// IsTerminator reports whether the instruction ends a block.
func (op Op) IsTerminator() bool { return op >= OpBranch && op <= OpUnreachable }

// IsAtomic reports whether the instruction is an atomic access through its first operand.
func (op Op) IsAtomic() bool {
	switch op {
	case OpAtomicFlagTestAndSet, OpAtomicFlagClear, OpAtomicFAddEXT, OpAtomicFMinEXT, OpAtomicFMaxEXT:
		return true
	default:
		return op >= OpAtomicLoad && op <= OpAtomicXor
	}
}

// IsAccessChain reports whether the instruction computes an address from its first operand.
func (op Op) IsAccessChain() bool {
	return op == OpAccessChain || op == OpInBoundsAccessChain || op == OpPtrAccessChain || op == OpInBoundsPtrAccessChain
}

// isID reports whether operand n of the form is an id. ok is false past the form's end.
func (i *opInfo) isID(n int) (id, ok bool) {
	if n >= len(i.form) {
		if n = len(i.form) - 1; n < 0 || i.form[n] >= 'a' {
			return false, false
		}
	}
	return i.form[n] == 'i' || i.form[n] == 'I', true
}
