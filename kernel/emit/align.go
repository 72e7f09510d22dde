package emit

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// The alignments of shared memory that are left to a driver.
const (
	staticSharedAlign  = 128 // that of OpenCL's largest type
	dynamicSharedAlign = 16
)

// roundUp returns the first address from pointer on that is a multiple of align.
func roundUp(b *spirv.Builder, pointer *spirv.Value, align int) *spirv.Value {
	distance := b.Emit(spirv.OpISub, b.I64, b.Const64(0), b.Coerce(pointer, b.I64))
	return b.Advance(pointer, b.Emit(spirv.OpBitwiseAnd, b.I64, distance, b.Const64(align-1)))
}

// AlignLocals aligns by hand the variables that a CPU's compiler would misplace. Such a compiler keeps an array with
// each thread's copy of a variable. That array may be aligned to no more than a cache line, and its elements are padded
// only if they are arrays or structs.
func AlignLocals(f *spirv.Function) {
	isMisplaced := func(v *spirv.Value) bool {
		return v.Alignment() > cacheLine || !v.Type.Elem.IsAggregate() && v.Type.Elem.Size%v.Alignment() != 0
	}
	if !slices.ContainsFunc(f.Locals, isMisplaced) {
		return
	}
	locals := f.Locals
	f.Locals = slices.DeleteFunc(slices.Clone(locals), isMisplaced)
	f.Prepend(func(b *spirv.Builder) {
		for _, v := range locals {
			if isMisplaced(v) {
				room := f.AddLocal(b.Array(b.I8, v.Type.Elem.Size+v.Alignment()), 0)
				v.ReplaceWith(roundUp(b, room, v.Alignment()))
			}
		}
	})
	f.Resolve()
}

// AlignShared rounds up the addresses of the shared variables that ask for more alignment than a driver gives.
// PassHiddenArguments makes room for that.
func AlignShared(u *front.Unit) {
	dynamic := u.DynamicShared.Var // every extern array starts at its address
	for _, v := range u.Source.Globals {
		if hiddenVariable(u, v) == u.DynamicShared {
			dynamic.Align = max(dynamic.Align, v.Alignment())
		}
	}
	for _, f := range u.Reached() {
		ssa.Substitute(f, func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			if hidden := hiddenVariable(u, v); hidden != nil && sharedPadding(u, hidden) > 0 {
				return roundUp(b, v, hidden.Alignment())
			}
			return v
		})
	}
}

// sharedPadding returns how many more bytes a hidden variable needs for its address to be rounded up.
func sharedPadding(u *front.Unit, v *spirv.Value) int {
	if align := v.Alignment(); align > staticSharedAlign || v == u.DynamicShared && align > dynamicSharedAlign {
		return align
	}
	return 0
}
