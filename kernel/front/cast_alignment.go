package front

import (
	"cmp"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// restoreCastAlignment is for checked kernels. Clang gives an access such as *(float4*)&array[i] only the alignment of the
// array's elements, so it could never be wrong. This gives it that of its type. It needs the types of access chains.
func restoreCastAlignment(f *spirv.Function) {
	for v := range f.Insts() {
		var pointers []*spirv.Value
		needed, t := 0, v.Type
		switch v.Op {
		case spirv.OpLoad:
			pointers, needed = v.Args[:1], scalarAlignment(t)
		case spirv.OpStore:
			t = v.Args[1].Type
			pointers, needed = v.Args[:1], scalarAlignment(t)
		case spirv.OpCopyMemorySized:
			pointers, needed = v.Args[:2], vectorAlignment(v)
		}
		for _, pointer := range pointers {
			array, access := arrayUnder(pointer), v.Access()
			if array == nil || access.Align == 0 || access.Align >= needed {
				continue
			}
			// A wide number in an array of words is often meant to have only their alignment, by a typedef that leaves no trace.
			if v.Op != spirv.OpCopyMemorySized && t.Members() == 0 && elementOf(array.Type.Elem).Size > 1 {
				continue
			}
			access.Align = needed
			if v.SetAccess(access); array.IsLocal() {
				array.Var.Align = max(array.Alignment(), needed)
			}
		}
	}
}

func scalarAlignment(t *spirv.Type) int {
	if t.IsAggregate() {
		return 0
	}
	return t.Align
}

// vectorAlignment recognises the copy of a struct such as float4: one side is aligned to the whole size, and neither is a scalar.
func vectorAlignment(v *spirv.Value) int {
	size, _ := v.Args[2].Int()
	for _, pointer := range v.Args[:2] {
		if root := uncast(pointer); root.Op == spirv.OpVariable && !root.Type.Elem.IsAggregate() {
			return 0
		}
	}
	if (size == 8 || size == 16) && ssa.IsDecorated(v, spirv.HalfAligned) && int(v.Decor[0].Operand) >= size {
		return size
	}
	return 0
}

// arrayUnder returns the array of scalars that a pointer is computed from, unless that goes by way of a struct, which may be packed.
func arrayUnder(pointer *spirv.Value) *spirv.Value {
	for range maxAddressSteps {
		switch op := pointer.Op; {
		case op == spirv.OpVariable && pointer.Type.Elem.IsAggregate() && !holdsStructs(pointer.Type.Elem):
			return pointer
		case op == spirv.OpBitcast, op == spirv.OpPtrCastToGeneric, op == spirv.OpGenericCastToPtr:
		case !op.IsAccessChain() || holdsStructs(cmp.Or(pointer.Pointee, pointer.Args[0].Type.Elem)):
			return nil
		}
		pointer = pointer.Args[0]
	}
	return nil
}

func holdsStructs(t *spirv.Type) bool { return elementOf(t).Op == spirv.OpTypeStruct }

// elementOf strips a type of its arrays.
func elementOf(t *spirv.Type) *spirv.Type {
	for t.IsAggregate() && t.Op != spirv.OpTypeStruct {
		t = t.Elem
	}
	return t
}
