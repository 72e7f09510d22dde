package spirv

import (
	"encoding/binary"
	"fmt"
	"math/bits"
)

// Type is a type, with its layout in memory. Structs with the same members are one type.
type Type struct {
	Op     Op
	Bits   int          // of an integer or a float
	Brain  bool         // the float is a bfloat16
	Len    int          // of a vector or an array
	Elem   *Type        // element, pointee or function result; otherwise void
	Class  StorageClass // of a pointer
	Fields []*Type      // members or function parameters
	Packed bool

	Size, Align int
	Offsets     []int // of Fields

	index, depth int
}

type typeKey struct {
	op            Op
	bits, len     int
	elem          *Type
	class         StorageClass
	packed, brain bool
	fields        string
}

func (m *Module) intern(t Type) *Type {
	if t.Elem == nil {
		t.Elem = m.Void
	}
	var fields []byte
	for _, f := range t.Fields {
		fields = binary.AppendUvarint(fields, uint64(f.index))
		t.depth = max(t.depth, f.depth+1)
	}
	key := typeKey{t.Op, t.Bits, t.Len, t.Elem, t.Class, t.Packed, t.Brain, string(fields)}
	if known, ok := m.types[key]; ok {
		return known
	}
	fresh := new(t)
	if t.Elem != nil {
		fresh.depth = max(t.depth, t.Elem.depth+1)
	}
	fresh.index = len(m.types)
	fresh.layOut()
	m.types[key] = fresh
	return fresh
}

// layOut follows LLVM's data layout for spirv64.
func (t *Type) layOut() {
	t.Align = 1
	switch t.Op {
	case OpTypeBool:
		t.Size = 1
	case OpTypeInt, OpTypeFloat:
		t.Size = powerOfTwo((t.Bits + 7) / 8)
		t.Align = min(t.Size, 8)
	case OpTypePointer:
		t.Size, t.Align = 8, 8
	case OpTypeVector:
		t.Size = powerOfTwo(t.Len * t.Elem.Size)
		t.Align = t.Size
	case OpTypeArray:
		t.Size, t.Align = t.Len*t.Elem.Size, t.Elem.Align
	case OpTypeStruct:
		for _, f := range t.Fields {
			if !t.Packed {
				t.Size = AlignUp(t.Size, f.Align)
				t.Align = max(t.Align, f.Align)
			}
			t.Offsets = append(t.Offsets, t.Size)
			t.Size += f.Size
		}
		t.Size = AlignUp(t.Size, t.Align)
	}
}

func powerOfTwo(n int) int { return 1 << bits.Len(uint(max(n, 1)-1)) }

// AlignUp rounds n up to a multiple of align, a power of two.
func AlignUp(n, align int) int { return (n + align - 1) &^ (align - 1) }

// HasType reports whether the module has a type that matches.
func (m *Module) HasType(matches func(*Type) bool) bool {
	for _, t := range m.types {
		if matches(t) {
			return true
		}
	}
	return false
}

// Int returns the integer type of a width. Kernels' integers have no sign.
func (m *Module) Int(bits int) *Type { return m.intern(Type{Op: OpTypeInt, Bits: bits}) }

// Float returns the IEEE type of a width.
func (m *Module) Float(bits int) *Type { return m.intern(Type{Op: OpTypeFloat, Bits: bits}) }

// Vector returns a vector type.
func (m *Module) Vector(elem *Type, n int) *Type {
	return m.intern(Type{Op: OpTypeVector, Elem: elem, Len: n})
}

// Array returns an array type.
func (m *Module) Array(elem *Type, n int) *Type {
	return m.intern(Type{Op: OpTypeArray, Elem: elem, Len: n})
}

// Struct returns a struct type.
func (m *Module) Struct(packed bool, fields ...*Type) *Type {
	return m.intern(Type{Op: OpTypeStruct, Fields: fields, Packed: packed})
}

// Pointer returns a pointer type.
func (m *Module) Pointer(class StorageClass, pointee *Type) *Type {
	return m.intern(Type{Op: OpTypePointer, Class: class, Elem: pointee})
}

// BytePointer returns the type of a pointer to bytes.
func (m *Module) BytePointer(class StorageClass) *Type { return m.Pointer(class, m.I8) }

// IsPointer reports whether t is a pointer.
func (t *Type) IsPointer() bool { return t.Op == OpTypePointer }

// IsAggregate reports whether t is a struct or an array.
func (t *Type) IsAggregate() bool { return t.Op == OpTypeStruct || t.Op == OpTypeArray }

// Scalar returns the element of a vector, and any other type itself.
func (t *Type) Scalar() *Type {
	if t.Op == OpTypeVector {
		return t.Elem
	}
	return t
}

// Members returns how many members a struct, an array or a vector has.
func (t *Type) Members() int {
	if t.Op == OpTypeStruct {
		return len(t.Fields)
	}
	return t.Len
}

// Member returns the type and the offset of member i.
func (t *Type) Member(i int) (member *Type, offset int) {
	if t.Op == OpTypeStruct {
		return t.Fields[i], t.Offsets[i]
	}
	return t.Elem, i * t.Elem.Size
}

func (t *Type) String() string {
	switch t.Op {
	case OpTypeInt:
		return fmt.Sprintf("i%d", t.Bits)
	case OpTypeFloat:
		if t.Brain {
			return "bfloat16"
		}
		return fmt.Sprintf("f%d", t.Bits)
	case OpTypeVector:
		return fmt.Sprintf("<%d x %v>", t.Len, t.Elem)
	case OpTypeArray:
		return fmt.Sprintf("[%d x %v]", t.Len, t.Elem)
	case OpTypePointer:
		return fmt.Sprintf("pointer(%d)", t.Class)
	default:
		return t.Op.String()
	}
}
