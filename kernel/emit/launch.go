package emit

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

const staticSharedName = "__hipicd_static_shared"

// DescribeLaunch gives the kernels that ask for them the size of their static shared memory, and
// AMD's two structs about a launch. Of those it fills in the sizes, and the rest is zero.
func DescribeLaunch(u *front.Unit) {
	pointAtDynamicShared(u)
	threaded{typ: u.I32, asks: []string{staticSharedName}, make: func(b *spirv.Builder, k *front.Kernel) *spirv.Value {
		return launch{b, u, k}.staticSharedSize()
	}}.thread(u)
	describe := func(name string, fields func(launch) []*spirv.Value) {
		threaded{typ: u.BytePointer(spirv.Private), asks: []string{name}, make: func(b *spirv.Builder, k *front.Kernel) *spirv.Value {
			return newStruct(b, fields(launch{b, u, k})...)
		}}.thread(u)
	}
	describe("__hipicd_dispatch_packet", launch.dispatchPacket)
	describe("__hipicd_implicit_arguments", launch.implicitArguments)
}

// pointAtDynamicShared finds where the size of static shared memory is used as an address. On AMD's
// GPUs dynamic shared memory starts there, and HIP's __get_dynamicgroupbaseptr counts on it.
func pointAtDynamicShared(u *front.Unit) {
	for _, f := range u.Reached() {
		if !slices.ContainsFunc(f.Callees(), func(callee *spirv.Function) bool { return callee.Name == staticSharedName }) {
			continue
		}
		f.Rewrite(func(_ *spirv.Builder, v *spirv.Value) *spirv.Value {
			if v.Op != spirv.OpConvertUToPtr || v.Type.Class != spirv.Workgroup {
				return v
			}
			address := v.Args[0]
			for address.Op == spirv.OpUConvert || address.Op == spirv.OpSConvert {
				address = address.Args[0]
			}
			if address.Calls(staticSharedName) {
				return u.DynamicShared
			}
			return v
		})
	}
}

// sharedVariables returns the shared variables that a kernel reaches, each once. Dynamic shared
// memory is u.DynamicShared.
func sharedVariables(u *front.Unit, k *front.Kernel) []*spirv.Value {
	return slices.DeleteFunc(findNeeds(u, spirv.Reachable(k.Func))[k.Func], func(v *spirv.Value) bool { return v == u.DataBase })
}

// launch emits the start of a kernel.
type launch struct {
	*spirv.Builder
	unit   *front.Unit
	kernel *front.Kernel
}

func (l launch) staticSharedSize() *spirv.Value {
	size := 0
	for _, v := range sharedVariables(l.unit, l.kernel) {
		if v != l.unit.DynamicShared {
			size += v.Type.Elem.Size
		}
	}
	return l.Const32(size)
}

// axes returns what a function of the device library says of x, y and z.
func (l launch) axes(function string, t *spirv.Type) []*spirv.Value {
	values := make([]*spirv.Value, 3)
	for axis := range values {
		values[axis] = l.Coerce(l.Call(l.unit.Function(function), l.Const32(axis)), t)
	}
	return values
}

// dispatchPacket gives the fields of hsa_kernel_dispatch_packet_t.
func (l launch) dispatchPacket() []*spirv.Value {
	header, dimensions, privateSize := l.Null(l.I16), l.Const(l.I16, 3), l.Const32(0)
	sharedSize := l.Emit(spirv.OpIAdd, l.I32, l.staticSharedSize(), dynamicSharedSize(l.kernel))
	return slices.Concat(
		[]*spirv.Value{header, dimensions},
		l.axes("__ockl_get_local_size", l.I16),
		l.axes("__ockl_get_global_size", l.I32),
		[]*spirv.Value{privateSize, sharedSize, l.Null(l.Array(l.I64, 4))})
}

// implicitArguments gives the 256 bytes that follow a kernel's arguments, from version 5 of AMD's code objects.
func (l launch) implicitArguments() []*spirv.Value {
	remainder, dimensions := l.Null(l.I16), l.Const(l.I16, 3)
	return slices.Concat(
		l.axes("__ockl_get_num_groups", l.I32),
		l.axes("__ockl_get_local_size", l.I16),
		[]*spirv.Value{remainder, remainder, remainder, l.Null(l.Array(l.I64, 5)), dimensions, l.Null(l.Array(l.I64, 6))},
		[]*spirv.Value{dynamicSharedSize(l.kernel), l.Null(l.Array(l.I64, 16))})
}

// newStruct returns a new local variable that holds these fields, each at its own alignment.
func newStruct(b *spirv.Builder, fields ...*spirv.Value) *spirv.Value {
	types := make([]*spirv.Type, len(fields))
	for i, field := range fields {
		types[i] = field.Type
	}
	t := b.Struct(false, types...)
	local := b.Func.AddLocal(t, 0)
	for i, field := range fields {
		b.Store(b.Offset(local, t.Offsets[i]), field, spirv.Access{})
	}
	return local
}
