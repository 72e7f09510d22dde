package ssa

import "hipicd/kernel/spirv"

// place is where a pointer points: somewhere past a value that is no cast or offset.
type place struct {
	root   *spirv.Value
	offset int
	exact  bool // offset is the whole distance
}

// places traces the pointers of a function to their roots.
type places struct {
	of []place // by Value.Index
	// By the Index of a local variable: whether its address is put to any use but a plain
	// access, and whether some access has an unknown offset or size.
	escapes, inexact []bool
}

func derivesPointer(v *spirv.Value) bool {
	return v.Op.IsAccessChain() || v.Op == spirv.OpPtrCastToGeneric || v.Op == spirv.OpGenericCastToPtr
}

// findPlaces numbers the values of a function whose blocks are in order.
func findPlaces(f *spirv.Function) *places {
	n := f.Number()
	locals := len(f.Params) + len(f.Locals)
	p := &places{of: make([]place, n), escapes: make([]bool, locals), inexact: make([]bool, locals)}
	for v := range f.Insts() {
		if !derivesPointer(v) {
			continue
		}
		at := p.at(v.Args[0])
		if v.Op.IsAccessChain() {
			bytes, known := v.Args[1].Int()
			at.offset, at.exact = at.offset+bytes, at.exact && known
		}
		p.of[v.Index] = at
	}
	for v := range f.Insts() {
		for i, arg := range v.Args {
			at := p.at(arg)
			if !at.root.IsLocal() || derivesPointer(v) && i == 0 {
				continue
			}
			size, plain := accessSize(v, i)
			if !plain {
				p.escapes[at.root.Index] = true
			} else if total := at.root.Type.Elem.Size; !at.exact || size < 0 || at.offset < 0 || size > total || at.offset > total-size {
				p.inexact[at.root.Index] = true
			}
		}
	}
	return p
}

// at returns the place of a value that existed when findPlaces ran.
func (p *places) at(v *spirv.Value) place {
	if v.Block != nil && derivesPointer(v) && p.of[v.Index].root != nil {
		return p.of[v.Index]
	}
	return place{root: v, exact: true}
}

// transparent returns the place of a pointer, and whether it is in a local variable whose
// every access is known.
func (p *places) transparent(pointer *spirv.Value) (place, bool) {
	at := p.at(pointer)
	return at, at.root.IsLocal() && !p.escapes[at.root.Index] && !p.inexact[at.root.Index]
}

// accessSize reports whether all that v does with operand i is to read or write the bytes
// there, and how many; -1 if that is not known.
func accessSize(v *spirv.Value, i int) (size int, plain bool) {
	switch {
	case v.Op == spirv.OpLoad:
		return v.Type.Size, !v.Access().Volatile
	case v.Op == spirv.OpStore:
		return v.Args[1].Type.Size, i == 0 && !v.Access().Volatile
	case v.Op == spirv.OpCopyMemorySized && !v.Access().Volatile, v.Calls(memsetName):
		if size, known := v.Args[2].Int(); known {
			return size, true
		}
		return -1, true
	default:
		return 0, false
	}
}
