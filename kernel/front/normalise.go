package front

import (
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// normaliser makes the pointers of an object opaque.
type normaliser struct {
	*Unit
	// isProgram is false for the device library. A program's constant address space
	// becomes the generic one, since its kernels' arguments and its data lie elsewhere.
	isProgram bool
	erased    map[*spirv.Type]*spirv.Type
	literal   map[*spirv.Value]bool
	moved     map[*spirv.Value]bool // variables that left the constant address space
}

// normalise puts an object into the form that the passes expect.
func normalise(u *Unit, o *spirv.Object, isProgram bool) {
	n := normaliser{u, isProgram, map[*spirv.Type]*spirv.Type{}, map[*spirv.Value]bool{}, map[*spirv.Value]bool{}}
	for _, v := range o.Globals {
		if isProgram && v.Type.Class == spirv.UniformConstant {
			v.Type, v.Var.Constant = u.Pointer(spirv.CrossWorkgroup, v.Type.Elem), true
			n.moved[v] = true
		}
	}
	for _, f := range o.Functions {
		// At -O0 clang forbids inlining everywhere, and the device's compiler does not get the hint anyway.
		f.NoInline = f.NoInline && !isProgram
		if isProgram {
			storeSharedInitialisers(f)
		}
		if isProgram && u.Checked {
			restoreCastAlignment(f)
		}
		lowerAccessChains(f)
		scalarizeSingleLanes(f)
		n.expandConstants(f)
		n.eraseTypes(f)
		n.dropCasts(f)
	}
	for _, v := range o.Globals {
		if v.Type.Class == spirv.Workgroup {
			v.Type = u.Pointer(spirv.Workgroup, n.erase(v.Type.Elem))
		}
	}
}

// erase returns a type with each of its pointers pointing to bytes.
func (n normaliser) erase(t *spirv.Type) *spirv.Type {
	if t.Op != spirv.OpTypePointer && t.Members() == 0 {
		return t
	}
	if known := n.erased[t]; known != nil {
		return known
	}
	var erased *spirv.Type
	switch t.Op {
	case spirv.OpTypePointer:
		erased = n.BytePointer(n.class(t.Class))
	case spirv.OpTypeVector:
		if erased = n.Vector(n.erase(t.Elem), t.Len); hasOneLane(t) {
			erased = erased.Elem
		}
	case spirv.OpTypeArray:
		erased = n.Array(n.erase(t.Elem), t.Len)
	default:
		fields := make([]*spirv.Type, len(t.Fields))
		for i, field := range t.Fields {
			fields[i] = n.erase(field)
		}
		erased = n.Struct(t.Packed, fields...)
	}
	n.erased[t] = erased
	return erased
}

func (n normaliser) class(c spirv.StorageClass) spirv.StorageClass {
	switch c {
	case spirv.Input, spirv.Workgroup, spirv.CrossWorkgroup, spirv.Private:
		return c
	case spirv.UniformConstant:
		if !n.isProgram {
			return c
		}
	}
	return spirv.Generic
}

// isLiteral reports whether a constant needs no instruction and has no pointer in its type.
func (n normaliser) isLiteral(v *spirv.Value) bool {
	if v.Op != spirv.OpConstantComposite {
		return len(v.Args) == 0 && n.erase(v.Type) == v.Type && v.Op != spirv.OpVariable
	}
	literal, known := n.literal[v]
	if !known {
		literal = n.erase(v.Type) == v.Type
		for _, member := range v.Args {
			literal = literal && n.isLiteral(member)
		}
		n.literal[v] = literal
	}
	return literal
}

// expandConstants turns constant expressions into instructions.
func (n normaliser) expandConstants(f *spirv.Function) {
	expanded := map[*spirv.Value]*spirv.Value{}
	var expand func(b *spirv.Builder, v *spirv.Value) *spirv.Value
	build := func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		args := make([]*spirv.Value, len(v.Args))
		for i, arg := range v.Args {
			args[i] = expand(b, arg)
		}
		switch {
		case n.moved[v]:
			return b.Coerce(v, n.BytePointer(spirv.Generic))
		case v.Op == spirv.OpConstantNull:
			return n.Null(n.erase(v.Type))
		case v.Op == spirv.OpUndef:
			return n.Undef(n.erase(v.Type))
		case len(args) == 0:
			return v
		case v.Op == spirv.OpConstantComposite && hasOneLane(v.Type):
			return args[0]
		case v.Op == spirv.OpConstantComposite:
			return b.Construct(n.erase(v.Type), args...)
		case v.Op.IsAccessChain():
			offset, variable := walkChain(v)
			if len(variable) > 0 {
				n.Fail(errNotConstant)
			}
			return b.Offset(args[0], offset)
		default:
			return b.Append(&spirv.Value{Op: v.Op, Type: v.Type, Args: args, Lits: v.Lits})
		}
	}
	expand = func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if n.isLiteral(v) {
			return v
		}
		if expanded[v] == nil {
			expanded[v] = build(b, v)
		}
		return expanded[v]
	}
	ssa.Substitute(f, expand)
}

func (n normaliser) eraseTypes(f *spirv.Function) {
	for v := range f.Insts() {
		for _, arg := range v.Args {
			if v.Op == spirv.OpExtInst && arg.Type.IsPointer() && v.Pointee == nil {
				v.Pointee = n.erase(arg.Type.Elem)
			}
		}
	}
	for v := range f.Insts() {
		v.Type = n.erase(v.Type)
	}
	for _, v := range f.Locals {
		v.Type = n.Pointer(spirv.Private, n.erase(v.Type.Elem))
	}
	f.Result = n.erase(f.Result)
	for _, p := range f.Params {
		pointee, align := n.erase(p.Type.Elem), p.Alignment()
		if p.Type = n.erase(p.Type); p.Var.ByVal && p.Type.IsPointer() {
			p.Pointee, p.Var.Align = pointee, align
			copyParameter(f, p)
		}
		p.Var.ByVal = false
	}
}

// copyParameter gives a function its own, aligned copy of what a parameter points to.
// The parameter's Pointee remains as the mark of a value passed in memory.
func copyParameter(f *spirv.Function, p *spirv.Value) {
	if len(f.Blocks) == 0 {
		return
	}
	// The old Value becomes the address of the copy, so that its uses need no search.
	param, own := new(*p), f.AddLocal(p.Pointee, p.Var.Align)
	for i := range f.Params {
		if f.Params[i] == p {
			f.Params[i] = param
		}
	}
	param.Var.ByVal, own.Var.Source = false, p.Var.Source
	f.Prepend(func(b *spirv.Builder) {
		b.Copy(own, param, b.Const64(p.Pointee.Size), spirv.Access{Align: 1})
		p.ReplaceWith(b.Coerce(own, p.Type))
	})
}

// dropCasts removes what opaque pointers make needless, and leaves one way to say each thing.
func (n normaliser) dropCasts(f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch v.Op {
		case spirv.OpBitcast, spirv.OpPtrCastToGeneric, spirv.OpGenericCastToPtr:
			if v.Type.IsPointer() || v.Args[0].Type.IsPointer() || v.Type == v.Args[0].Type {
				return b.Coerce(v.Args[0], v.Type)
			}
		case spirv.OpCopyObject, spirv.OpExpectKHR, spirv.OpArithmeticFenceEXT:
			return v.Args[0]
		case spirv.OpPtrEqual:
			return b.Emit(spirv.OpIEqual, v.Type, b.Coerce(v.Args[0], n.I64), b.Coerce(v.Args[1], n.I64))
		case spirv.OpPtrNotEqual:
			return b.Emit(spirv.OpINotEqual, v.Type, b.Coerce(v.Args[0], n.I64), b.Coerce(v.Args[1], n.I64))
		case spirv.OpCompositeConstruct:
			if len(v.Args) == v.Type.Members() {
				return b.Construct(v.Type, v.Args...)
			}
		case spirv.OpLoad:
			if v.Type == n.Bool {
				return b.Coerce(b.Load(n.I8, v.Args[0], v.Access()), n.Bool)
			}
		case spirv.OpStore:
			if v.Args[1].Type == n.Bool {
				v.Args[1] = b.Coerce(v.Args[1], n.I8)
			}
		}
		return v
	})
}
