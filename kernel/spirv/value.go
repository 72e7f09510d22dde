package spirv

import "slices"

// Value is an instruction, a constant, a variable or a parameter.
//
// The operands of an instruction are split by kind, each list in SPIR-V's order, but for:
//
//	OpFunctionCall  Func is the callee and Args the arguments
//	OpExtInst       Lits[0] is the number in OpenCL.std, and Lits[1] a literal last operand
//	OpPhi           Args[i] comes from Blocks[i]
//	OpSwitch        Blocks[0] is the default, and Blocks[i+1] takes Case(i)
//
// An OpSpecConstantOp is a Value with the inner opcode and no Block.
type Value struct {
	Op     Op
	Type   *Type // void when there is no result
	Args   []*Value
	Lits   []uint32
	Blocks []*Block
	Decor  []Decoration

	Block *Block    // that holds the instruction
	Func  *Function // called, or pointed to by OpConstantFunctionPointerINTEL
	Var   *Variable // of OpVariable and OpFunctionParameter
	// Pointee is the type that the pointer operand of an OpExtInst must point to, or that an access
	// chain indexes. Where it is nil, the type of the chain's base says.
	Pointee *Type
	Pos     *Position // in the source; nil if the module does not say

	// Index is the value's place in its function, as of the last Function.Number.
	Index int

	replacement *Value
}

// Variable is what a variable or a parameter has besides its type.
type Variable struct {
	ID       uint32 // of a global variable, in the binary that it was read from
	Name     string
	Linkage  Linkage
	Align    int // 0 for the type's own
	Constant bool
	Init     *Value  // nil without an initialiser
	BuiltIn  BuiltIn // of an Input variable
	Scoped   bool    // the module marks where the local variable's lifetime starts
	ByVal    bool    // the parameter points to the callee's own copy
	NoAlias  bool    // the parameter is declared __restrict__
	// Source describes a variable that a debugger is to show. Passes keep every store to it, and its layout.
	Source *SourceVariable
}

// NewVariable returns a variable that holds a t.
func (m *Module) NewVariable(class StorageClass, t *Type, info Variable) *Value {
	return &Value{Op: OpVariable, Type: m.Pointer(class, t), Var: &info}
}

// Alignment returns the alignment of the memory of a variable or a ByVal parameter.
func (v *Value) Alignment() int {
	if v.Var != nil && v.Var.Align != 0 {
		return v.Var.Align
	}
	return v.Type.Elem.Align
}

// IsGlobal reports whether v is a variable outside any function.
func (v *Value) IsGlobal() bool { return v.Op == OpVariable && v.Type.Class != Private }

// IsLocal reports whether v is a function's own variable.
func (v *Value) IsLocal() bool { return v.Op == OpVariable && v.Type.Class == Private }

// InFunction reports whether v is an instruction, a parameter or a local variable.
func (v *Value) InFunction() bool {
	return v.Block != nil || v.Op == OpFunctionParameter || v.IsLocal()
}

// Calls reports whether v is a call of the function with that name.
func (v *Value) Calls(name string) bool { return v.Op == OpFunctionCall && v.Func.Name == name }

// ReplaceWith makes w stand for v, from the next Function.Rewrite or Function.Resolve.
func (v *Value) ReplaceWith(w *Value) {
	if w = w.Current(); w != v {
		v.replacement = w
	}
}

// Current returns what stands for v: v itself, unless it was replaced.
func (v *Value) Current() *Value {
	last := v
	for last.replacement != nil {
		last = last.replacement
	}
	for v.replacement != nil {
		v, v.replacement = v.replacement, last
	}
	return last
}

// Case returns the value that takes an OpSwitch to Blocks[i+1].
func (v *Value) Case(i int) uint64 { return uint64(v.Lits[2*i]) | uint64(v.Lits[2*i+1])<<32 }

// AddCase adds a case to an OpSwitch.
func (v *Value) AddCase(value uint64, target *Block) {
	v.Lits = append(v.Lits, uint32(value), uint32(value>>32))
	v.Blocks = append(v.Blocks, target)
}

// AddIncoming adds a pair to an OpPhi.
func (v *Value) AddIncoming(value *Value, from *Block) {
	v.Args = append(v.Args, value)
	v.Blocks = append(v.Blocks, from)
}

// Access is the memory operand of a load, a store or a copy.
type Access struct {
	Align    int // 0 for the type's own
	Volatile bool
	// Nontemporal is a hint. The reader keeps it only on the volatile loads and stores of LLVM's back end,
	// where it marks those that were atomic.
	Nontemporal bool
}

// Access returns the memory operand of a load, a store or a copy.
func (v *Value) Access() Access {
	var a Access
	if len(v.Lits) > 0 {
		a.Volatile, a.Nontemporal = v.Lits[0]&accessVolatile != 0, v.Lits[0]&accessNontemporal != 0
		if v.Lits[0]&accessAligned != 0 && len(v.Lits) > 1 {
			a.Align = int(v.Lits[1])
		}
	}
	return a
}

// SetAccess changes the memory operand of a load, a store or a copy.
func (v *Value) SetAccess(a Access) { v.Lits = a.words() }

// At returns the access for an address offset bytes further on.
func (a Access) At(offset int) Access {
	if offset != 0 {
		a.Align = min(max(a.Align, 1), offset&-offset)
	}
	return a
}

func (a Access) words() []uint32 {
	var mask uint32
	if a.Volatile {
		mask = accessVolatile
	}
	if a.Nontemporal {
		mask |= accessNontemporal
	}
	if a.Align != 0 {
		return []uint32{mask | accessAligned, uint32(a.Align)}
	}
	return []uint32{mask}
}

// MayContract reports whether the module permits an instruction to be fused with another.
func (v *Value) MayContract() bool { return v.permits(AllowContract) }

// MayUseReciprocal reports whether the module permits a division to be a product with a reciprocal.
func (v *Value) MayUseReciprocal() bool { return v.permits(allowRecip | fastMath) }

func (v *Value) permits(anyOf uint32) bool {
	return slices.ContainsFunc(v.Decor, func(d Decoration) bool { return d.Kind == FPFastMathMode && d.Operand&anyOf != 0 })
}

// HasEffect reports whether an instruction must run even if nothing uses its result.
func (v *Value) HasEffect() bool {
	switch v.Op {
	case OpLoad:
		return v.Access().Volatile
	case OpFunctionCall:
		return true
	case OpExtInst:
		for _, arg := range v.Args {
			if arg.Type.IsPointer() {
				return true
			}
		}
		return false
	default:
		return v.Op.IsAtomic() || !v.Op.info().result || !v.Op.Plain()
	}
}
