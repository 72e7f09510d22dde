// Package spirv holds kernel SPIR-V in memory as a graph, and reads and writes it.
//
// Operands are pointers, not ids. Types and scalar constants are interned in their
// Module, so that == compares them. Write emits only what its entry points reach, so a
// pass never deletes a function, a type or a global.
//
// A fault cannot be recovered inside a process that has loaded an OpenCL runtime, so the
// graph has no nil to trip on: every Value has a Type, every Type has an Elem, and every
// operand is a Value.
package spirv

import "errors"

// ErrMalformed is the cause of every failure to read a module.
var ErrMalformed = errors.New("malformed SPIR-V")

// Module owns the types and constants of the objects that were read into it.
type Module struct {
	Void, Bool, I8, I16, I32, I64, F32, F64 *Type
	// KeepsVariables makes reading set Variable.Source, for a debugger.
	KeepsVariables bool

	types     map[typeKey]*Type
	constants map[constantKey]*Value
	builtIns  map[BuiltIn]*Value
}

// NewModule returns an empty module.
func NewModule() *Module {
	m := &Module{
		types:     map[typeKey]*Type{},
		constants: map[constantKey]*Value{},
		builtIns:  map[BuiltIn]*Value{},
	}
	m.Void = m.intern(Type{Op: OpTypeVoid})
	m.Void.Elem = m.Void
	m.Bool = m.intern(Type{Op: OpTypeBool})
	m.I8, m.I16, m.I32, m.I64 = m.Int(8), m.Int(16), m.Int(32), m.Int(64)
	m.F32, m.F64 = m.Float(32), m.Float(64)
	return m
}

// Object is the contents of one binary.
type Object struct {
	Entries   []Entry
	Functions []*Function
	Globals   []*Value // variables
	// Translated says that the llvm-spirv translator wrote the binary, and not LLVM's back end.
	Translated bool
	// Switches holds the specialisation constants of type bool, by their SpecId. They are not
	// interned, so each can be overwritten.
	Switches map[uint32][]*Value
}

// Entry is a kernel.
type Entry struct {
	Name         string
	Func         *Function
	MaxThreads   int // 0 when the module sets no bound
	SubgroupSize int // that it requires; 0 for any
	// Scalar asks the device's compiler not to vectorise across threads.
	Scalar bool
}
