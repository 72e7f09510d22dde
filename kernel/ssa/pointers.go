package ssa

import "hipicd/kernel/spirv"

// MemsetName is the device library's fill: (pointer, byte, size).
const MemsetName = "__hipicd_memset"

// Location is where a pointer points: at an offset from its root, the underlying object that
// remains when casts and offsets are stripped.
type Location struct {
	Root   *spirv.Value
	Offset int
	Exact  bool // Offset is the whole distance
}

// Pointers traces the pointers of a function to their roots.
type Pointers struct {
	locations []Location // by Value.Index
	// By the Index of a local variable: whether its address is put to any use but a plain
	// access, and whether some access has an unknown offset or size.
	Escapes, inexact []bool
}

// DerivesPointer reports whether an instruction offsets or casts its first operand.
func DerivesPointer(v *spirv.Value) bool {
	return v.Op.IsAccessChain() || v.Op == spirv.OpPtrCastToGeneric || v.Op == spirv.OpGenericCastToPtr
}

// RootOf strips a pointer of its casts and offsets.
func RootOf(pointer *spirv.Value) *spirv.Value {
	for DerivesPointer(pointer) {
		pointer = pointer.Args[0]
	}
	return pointer
}

// TracePointers traces the pointers of a function whose blocks are in order, and numbers its values.
func TracePointers(f *spirv.Function) *Pointers {
	n := f.Number()
	locals := len(f.Params) + len(f.Locals)
	p := &Pointers{locations: make([]Location, n), Escapes: make([]bool, locals), inexact: make([]bool, locals)}
	for v := range f.Insts() {
		if !DerivesPointer(v) {
			continue
		}
		at := p.At(v.Args[0])
		if v.Op.IsAccessChain() {
			bytes, known := v.Args[1].Int()
			at.Offset, at.Exact = at.Offset+bytes, at.Exact && known
		}
		p.locations[v.Index] = at
	}
	for v := range f.Insts() {
		for i, arg := range v.Args {
			at := p.At(arg)
			if !at.Root.IsLocal() || DerivesPointer(v) && i == 0 {
				continue
			}
			size, plain := accessSize(v, i)
			if !plain {
				p.Escapes[at.Root.Index] = true
			} else if total := at.Root.Type.Elem.Size; !at.Exact || size < 0 || at.Offset < 0 || size > total || at.Offset > total-size {
				p.inexact[at.Root.Index] = true
			}
		}
	}
	return p
}

// At returns the location of a value that existed when TracePointers ran.
func (p *Pointers) At(v *spirv.Value) Location {
	if v.Block != nil && DerivesPointer(v) && p.locations[v.Index].Root != nil {
		return p.locations[v.Index]
	}
	return Location{Root: v, Exact: true}
}

// Promotable returns the location of a pointer, and whether it is in a local variable that does
// not escape and whose every access has a known offset and size.
func (p *Pointers) Promotable(pointer *spirv.Value) (Location, bool) {
	at := p.At(pointer)
	return at, at.Root.IsLocal() && !p.Escapes[at.Root.Index] && !p.inexact[at.Root.Index]
}

// accessSize reports whether all that v does with operand i is to read or write the bytes
// there, and how many; -1 if that is not known.
func accessSize(v *spirv.Value, i int) (size int, plain bool) {
	switch {
	case v.Op == spirv.OpLoad:
		return v.Type.Size, !v.Access().Volatile
	case v.Op == spirv.OpStore:
		return v.Args[1].Type.Size, i == 0 && !v.Access().Volatile
	case v.Op == spirv.OpCopyMemorySized && !v.Access().Volatile, v.Calls(MemsetName):
		if size, known := v.Args[2].Int(); known {
			return size, true
		}
		return -1, true
	default:
		return 0, false
	}
}

// OffsetFromRoot emits the distance of a pointer from its root, in 64 bits.
func OffsetFromRoot(b *spirv.Builder, pointer *spirv.Value) *spirv.Value {
	offset := b.Const64(0)
	for ; DerivesPointer(pointer); pointer = pointer.Args[0] {
		if pointer.Op.IsAccessChain() {
			step := pointer.Args[1]
			if step.Type != b.I64 {
				step = b.Emit(spirv.OpSConvert, b.I64, step)
			}
			offset = b.Emit(spirv.OpIAdd, b.I64, offset, step)
		}
	}
	return offset
}
