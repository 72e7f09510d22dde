package spirv

// Builder appends instructions to a block.
type Builder struct {
	*Module
	Func  *Function
	Block *Block
	Pos   *Position // goes to each instruction that has none
}

// At returns a builder for the end of a block.
func (f *Function) At(block *Block) *Builder {
	return &Builder{Module: f.Module, Func: f, Block: block}
}

// Append adds an instruction that is in no block, or that leaves the one it was in.
func (b *Builder) Append(v *Value) *Value {
	if v.Block = b.Block; v.Pos == nil {
		v.Pos = b.Pos
	}
	b.Block.Insts = append(b.Block.Insts, v)
	return v
}

// Emit adds an instruction whose operands are all values.
func (b *Builder) Emit(op Op, t *Type, args ...*Value) *Value {
	return b.Append(&Value{Op: op, Type: t, Args: args})
}

// Load reads a t.
func (b *Builder) Load(t *Type, pointer *Value, a Access) *Value {
	return b.Append(&Value{Op: OpLoad, Type: t, Args: []*Value{pointer}, Lits: a.words()})
}

// Store writes a value.
func (b *Builder) Store(pointer, value *Value, a Access) *Value {
	return b.Append(&Value{Op: OpStore, Type: b.Void, Args: []*Value{pointer, value}, Lits: a.words()})
}

// StorePiece is Store for one piece of a copy of several scalars.
func (b *Builder) StorePiece(pointer, value *Value, a Access) *Value {
	store := b.Store(pointer, value, a)
	store.Decor = copied
	return store
}

var copied = []Decoration{{Kind: Copied}}

// Copy copies size bytes between ranges that do not overlap.
func (b *Builder) Copy(to, from, size *Value, a Access) *Value {
	return b.Append(&Value{Op: OpCopyMemorySized, Type: b.Void, Args: []*Value{to, from, size}, Lits: a.words()})
}

// Advance returns a byte pointer that lies a number of bytes past pointer.
func (b *Builder) Advance(pointer, bytes *Value) *Value {
	return b.Emit(OpInBoundsPtrAccessChain, b.BytePointer(pointer.Type.Class), pointer, bytes)
}

// Offset is Advance by a constant.
func (b *Builder) Offset(pointer *Value, bytes int) *Value {
	if bytes == 0 {
		return pointer
	}
	return b.Advance(pointer, b.Const64(bytes))
}

// Extract returns a member of a struct, an array or a vector.
func (b *Builder) Extract(composite *Value, i int) *Value {
	t, _ := composite.Type.Member(i)
	return b.Append(&Value{Op: OpCompositeExtract, Type: t, Args: []*Value{composite}, Lits: []uint32{uint32(i)}})
}

// Construct builds a struct, an array or a vector from its members. It inserts them one by
// one, because older SPIR-V consumers take only constants in OpCompositeConstruct.
func (b *Builder) Construct(t *Type, members ...*Value) *Value {
	whole := b.Undef(t)
	for i, member := range members {
		whole = b.Append(&Value{Op: OpCompositeInsert, Type: t, Args: []*Value{member, whole}, Lits: []uint32{uint32(i)}})
	}
	return whole
}

// Call calls a function, and coerces each argument to its parameter's type.
func (b *Builder) Call(f *Function, args ...*Value) *Value {
	coerced := make([]*Value, len(args))
	for i, arg := range args {
		if coerced[i] = arg; i < len(f.Params) {
			coerced[i] = b.Coerce(arg, f.Params[i].Type)
		}
	}
	return b.Append(&Value{Op: OpFunctionCall, Type: f.Result, Func: f, Args: coerced})
}

// Branch ends the block with a jump.
func (b *Builder) Branch(to *Block) *Value {
	return b.Append(&Value{Op: OpBranch, Type: b.Void, Blocks: []*Block{to}})
}

// If ends the block with a two-way branch.
func (b *Builder) If(condition *Value, then, otherwise *Block) *Value {
	return b.Append(&Value{Op: OpBranchConditional, Type: b.Void, Args: []*Value{condition}, Blocks: []*Block{then, otherwise}})
}

// Switch ends the block with a switch, to which AddCase adds.
func (b *Builder) Switch(selector *Value, otherwise *Block) *Value {
	return b.Append(&Value{Op: OpSwitch, Type: b.Void, Args: []*Value{selector}, Blocks: []*Block{otherwise}})
}

// Leave ends the block with a return, of zero if the function has a result.
func (b *Builder) Leave() *Value {
	if b.Func.Result == b.Void {
		return b.Emit(OpReturn, b.Void)
	}
	return b.Emit(OpReturnValue, b.Void, b.Null(b.Func.Result))
}

// Coercible reports whether Coerce can turn a from into a to.
func Coercible(from, to *Type) bool {
	integral := func(t *Type) bool { return t.Op == OpTypeInt || t.Op == OpTypeBool }
	bits := func(t *Type) bool {
		return t.IsPointer() || t.Scalar().Op == OpTypeInt || t.Scalar().Op == OpTypeFloat
	}
	return from == to || integral(from) && integral(to) || bits(from) && bits(to) && storedSize(from) == storedSize(to)
}

// storedSize leaves out the padding of a three-element vector.
func storedSize(t *Type) int {
	if t.Op == OpTypeVector {
		return t.Len * t.Elem.Size
	}
	return t.Size
}

// Coerce converts between pointers of any class, between bools and unsigned integers of any
// width, and between other types of one size by their bits. It disregards pointee types.
func (b *Builder) Coerce(v *Value, to *Type) *Value {
	from := v.Type
	switch {
	case from == to:
		return v
	case v.IsZero() && to != b.Void:
		return b.Null(to)
	case from.IsPointer() && to.IsPointer():
		return b.castClass(v, to.Class)
	case from.IsPointer():
		return b.Coerce(b.Emit(OpConvertPtrToU, b.I64, v), to)
	case to.IsPointer():
		return b.Emit(OpConvertUToPtr, to, b.Coerce(v, b.I64))
	case from == b.Bool:
		return b.Emit(OpSelect, to, v, b.Const(to, 1), b.Const(to, 0))
	case to == b.Bool:
		return b.Emit(OpINotEqual, to, v, b.Null(from))
	case from.Op == OpTypeInt && to.Op == OpTypeInt:
		return b.Emit(OpUConvert, to, v)
	default:
		return b.Emit(OpBitcast, to, v)
	}
}

func (b *Builder) castClass(v *Value, class StorageClass) *Value {
	to := b.BytePointer(class)
	switch from := v.Type.Class; {
	case from == class:
		return v
	case class == Generic && from != UniformConstant:
		return b.Emit(OpPtrCastToGeneric, to, v)
	case from == Generic && class != UniformConstant:
		return b.Emit(OpGenericCastToPtr, to, v)
	default:
		return b.Emit(OpConvertUToPtr, to, b.Emit(OpConvertPtrToU, b.I64, v))
	}
}

// BuiltInVector returns a built-in variable that has a size_t for each axis.
func (m *Module) BuiltInVector(which BuiltIn, name string) *Value {
	return m.builtIn(which, name, m.Vector(m.I64, 3))
}

// SubGroupLane returns the built-in variable that holds a thread's place in its sub-group.
func (m *Module) SubGroupLane() *Value {
	return m.builtIn(SubgroupLocalInvocationID, "__spirv_BuiltInSubgroupLocalInvocationId", m.I32)
}

func (m *Module) builtIn(which BuiltIn, name string, t *Type) *Value {
	if m.builtIns[which] == nil {
		m.builtIns[which] = m.NewVariable(Input, t, Variable{Name: name, BuiltIn: which})
	}
	return m.builtIns[which]
}
