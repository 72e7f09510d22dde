package front

import (
	"slices"

	"hipicd/kernel/spirv"
)

// restoreByValue marks the parameters in which a kernel takes a struct, in a module that has just been
// read. The translator leaves each as a pointer to constant memory, and with untyped pointers it does
// not say to what. But clang starts the kernel by copying each such struct into a variable.
func restoreByValue(u *Unit) {
	if !u.Source.Translated {
		return
	}
	for i := range u.Source.Entries {
		e := &u.Source.Entries[i]
		if !slices.ContainsFunc(e.Func.Params, isByReference) {
			continue
		}
		e.Func = forwardsTo(e.Func)
		for _, p := range e.Func.Params {
			if !isByReference(p) {
				continue
			}
			t := copiedType(e.Func, p)
			if t == nil && p.Type.Elem.IsAggregate() {
				t = p.Type.Elem
			}
			if t == nil {
				e.Func.Reject("its code does not say how large a struct argument is; compile it without LLVM's optimisation passes")
				break
			}
			p.Type, p.Var.ByVal = u.Pointer(p.Type.Class, t), true
		}
	}
}

func isByReference(p *spirv.Value) bool {
	return p.Type.IsPointer() && p.Type.Class == spirv.UniformConstant && !p.Var.ByVal
}

// forwardsTo returns the function that an entry point does nothing but call, as those of older
// translators do, or else the entry point.
func forwardsTo(f *spirv.Function) *spirv.Function {
	if f.Size() == 2 {
		if call := f.Blocks[0].Insts[0]; call.Op == spirv.OpFunctionCall && slices.Equal(call.Args, f.Params) {
			return call.Func
		}
	}
	return f
}

// copiedType returns the type of the variable into which a function copies what p points to, or nil.
func copiedType(f *spirv.Function, p *spirv.Value) *spirv.Type {
	for v := range f.Insts() {
		if v.Op != spirv.OpCopyMemorySized || uncast(v.Args[1]) != p {
			continue
		}
		own := uncast(v.Args[0])
		size, known := v.Args[2].Int()
		switch {
		case !known || !own.IsLocal() || size < 0 || size > own.Type.Elem.Size:
		case size == own.Type.Elem.Size:
			return own.Type.Elem
		default:
			// The translator has lengthened an array of no elements.
			return f.Module.Array(f.Module.I8, size)
		}
	}
	return nil
}
