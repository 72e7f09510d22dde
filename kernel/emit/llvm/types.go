// Package llvm writes LLVM IR as text, and translates the graph's instructions to it. It knows no target and
// nothing of threads: an instruction is translated at whatever vector width its operands have.
package llvm

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"hipicd/kernel/spirv"
)

// Type is a scalar type, a vector of one, or a struct that a function returns.
type Type struct {
	Element string
	Lanes   int // 0 for a scalar
}

// The scalar types.
var (
	Void    = Type{Element: "void"}
	Bool    = Int(1)
	I8      = Int(8)
	I32     = Int(32)
	I64     = Int(64)
	Half    = Type{Element: "half"}
	Float   = Type{Element: "float"}
	Double  = Type{Element: "double"}
	Pointer = Type{Element: "ptr"}
)

// Int returns the integer type of a width.
func Int(bits int) Type { return Type{Element: "i" + strconv.Itoa(bits)} }

// Struct returns the type of several results. It is Void for none.
func Struct(members ...Type) Type {
	if len(members) == 0 {
		return Void
	}
	return Type{Element: "{" + join(members) + "}"}
}

// TypeOf translates a scalar type. All pointers are in one address space.
func TypeOf(t *spirv.Type) Type {
	switch t.Op {
	case spirv.OpTypeBool:
		return Bool
	case spirv.OpTypeInt:
		return Int(t.Bits)
	case spirv.OpTypeFloat:
		return map[int]Type{16: Half, 32: Float, 64: Double}[t.Bits]
	case spirv.OpTypePointer:
		return Pointer
	default:
		return Void
	}
}

// Of returns the vector with t's elements, or for 0 the scalar.
func (t Type) Of(lanes int) Type { return Type{t.Element, lanes} }

// Size returns the bytes that a scalar or a vector takes in memory.
func (t Type) Size() int {
	bits, known := map[string]int{"half": 16, "float": 32, "double": 64, "ptr": 64}[t.Element]
	if !known {
		bits, _ = strconv.Atoi(t.Element[1:])
	}
	return (bits*max(t.Lanes, 1) + 7) / 8
}

func (t Type) String() string {
	if t.Lanes == 0 {
		return t.Element
	}
	return "<" + strconv.Itoa(t.Lanes) + " x " + t.Element + ">"
}

// Value is a register or a constant.
type Value struct {
	Type Type
	Name string
}

func (v Value) String() string { return v.Type.String() + " " + v.Name }

// IsConstant reports whether a value is the same wherever it is named.
func (v Value) IsConstant() bool { return !strings.HasPrefix(v.Name, "%") }

// Zero returns the zero of any type.
func Zero(t Type) Value { return Value{t, "zeroinitializer"} }

// Poison returns a value that must not be used.
func Poison(t Type) Value { return Value{t, "poison"} }

// Const returns an integer, or a vector that has it in every lane.
func Const(t Type, n int64) Value { return literal(t, strconv.FormatInt(n, 10)) }

// True returns true, in every lane if there are any.
func True(lanes int) Value { return literal(Bool.Of(lanes), "true") }

// Real returns a float or a double that holds x exactly.
func Real(t Type, x float64) Value { return literal(t, fmt.Sprintf("0x%016X", math.Float64bits(x))) }

func literal(t Type, text string) Value {
	if t.Lanes == 0 {
		return Value{t, text}
	}
	return Value{t, "splat (" + t.Element + " " + text + ")"}
}

// Lanes returns a constant vector of integers.
func Lanes(t Type, lane func(i int) int64) Value {
	elements := make([]Value, t.Lanes)
	for i := range elements {
		elements[i] = Const(t.Of(0), lane(i))
	}
	return Value{t, "<" + join(elements) + ">"}
}

// Constant translates a scalar constant. What the graph leaves undefined is 0, because LLVM would draw conclusions from it.
func Constant(v *spirv.Value) Value {
	t := TypeOf(v.Type)
	bits, known := v.Uint()
	switch {
	case !known:
		return Zero(t)
	case t == Half:
		return literal(t, fmt.Sprintf("0xH%04X", bits))
	case t == Double:
		return literal(t, fmt.Sprintf("0x%016X", bits))
	case t == Float && bits>>23&0xff == 0xff: // converting a signalling NaN would change it
		return literal(t, fmt.Sprintf("0x%016X", bits>>31<<63|0x7ff<<52|bits&(1<<23-1)<<29))
	case t == Float:
		return Real(t, float64(math.Float32frombits(uint32(bits))))
	default:
		n, _ := v.Int()
		return Const(t, int64(n))
	}
}

func join[T fmt.Stringer](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, ", ")
}
