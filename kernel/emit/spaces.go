package emit

import (
	"maps"
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// spaceQueries gives the address space that each function asks about.
var spaceQueries = map[string]spirv.StorageClass{
	"__hipicd_is_shared":  spirv.Workgroup,
	"__hipicd_is_private": spirv.Private,
}

// ResolveAddressSpaces answers whether pointers point to shared or private memory. A CPU has one
// address space, and cannot tell. So where a pointer's origin is not in sight, the thread searches a
// list of extents: those of its kernel's shared variables, and of the escaping variables of each
// function that it is in.
func ResolveAddressSpaces(u *front.Unit) {
	t := threaded{
		typ:  u.I64,
		asks: slices.Collect(maps.Keys(spaceQueries)),
		make: func(b *spirv.Builder, k *front.Kernel) *spirv.Value {
			list := b.Const64(0)
			for _, v := range sharedVariables(u, k) {
				size := b.Const64(v.Type.Elem.Size)
				if v == u.DynamicShared {
					size = b.Coerce(dynamicSharedSize(k), b.I64)
				}
				list = addExtent(b, list, v, size)
			}
			return list
		},
		answer: func(b *spirv.Builder, call, list *spirv.Value) *spirv.Value {
			space := b.Call(u.Function("__hipicd_find_space"), list, flatAddress(b, call.Args[0]))
			return b.Coerce(b.Emit(spirv.OpIEqual, b.Bool, space, b.Const32(int(spaceQueries[call.Func.Name]))), call.Type)
		},
	}
	changed := map[*spirv.Function]bool{}
	for _, f := range u.Reached() {
		if slices.ContainsFunc(f.Blocks, func(b *spirv.Block) bool { return slices.ContainsFunc(b.Insts, t.isAsked) }) {
			changed[f] = true
			answerFromOrigins(f, t.isAsked)
		}
	}
	if len(changed) == 0 {
		return
	}
	u.Resimplify(changed)
	escaping := map[*spirv.Function][]*spirv.Value{}
	for f := range t.users(u.Reached()) {
		f.Order()
		p := ssa.TracePointers(f)
		escaping[f] = slices.DeleteFunc(slices.Clone(f.Locals), func(v *spirv.Value) bool { return !p.Escapes[v.Index] })
	}
	t.extend = func(b *spirv.Builder, list *spirv.Value) *spirv.Value {
		for _, v := range escaping[b.Func] {
			list = addExtent(b, list, v, b.Const64(v.Type.Elem.Size))
		}
		return list
	}
	t.thread(u)
}

// answerFromOrigins makes constants of the queries about pointers whose root shows their space.
func answerFromOrigins(f *spirv.Function, isQuery func(*spirv.Value) bool) {
	f.Order()
	p := ssa.TracePointers(f)
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if !isQuery(v) {
			return v
		}
		// clang casts every pointer that is asked about to a private one, so that class proves nothing.
		root := p.At(v.Args[0]).Root
		if class := root.Type.Class; root.IsLocal() || class == spirv.Workgroup || class == spirv.CrossWorkgroup {
			return b.Coerce(b.ConstBool(class == spaceQueries[v.Func.Name]), v.Type)
		}
		return v
	})
}

// flatAddress returns a pointer's address in the generic space, ignoring the casts that it has been through.
func flatAddress(b *spirv.Builder, pointer *spirv.Value) *spirv.Value {
	for pointer.Op == spirv.OpPtrCastToGeneric || pointer.Op == spirv.OpGenericCastToPtr {
		pointer = pointer.Args[0]
	}
	return b.Coerce(b.Coerce(pointer, b.BytePointer(spirv.Generic)), b.I64)
}

// addExtent puts a variable at the head of a list of the device library's Extent.
func addExtent(b *spirv.Builder, list, variable, size *spirv.Value) *spirv.Value {
	return b.Coerce(newStruct(b, list, flatAddress(b, variable), size, b.Const64(int(variable.Type.Class))), b.I64)
}
