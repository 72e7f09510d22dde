package front

import (
	"fmt"

	"hipicd/kernel/spirv"
)

const (
	// MaxInitBytes bounds the variables that do not start as zero.
	MaxInitBytes = 1 << 30
	// MaxDataBytes bounds all variables.
	MaxDataBytes = 1 << 46
)

// Initial is the initial value of a variable, as bytes and relocations.
type Initial struct {
	Variable    *spirv.Value
	Bytes       []byte // the rest are zero
	Relocations []relocation
	Offset      int    // in the program's data
	Unsupported string // why the variable is left out
}

// address is a number, plus the address of target unless that is nil.
type address struct {
	Target *spirv.Value
	Addend int
}

// relocation is an address within an initial value.
type relocation struct {
	Offset int
	address
}

// Evaluate fills in the bytes and relocations, with at most limit bytes.
func (img *Initial) Evaluate(limit int) {
	v := img.Variable
	switch init := v.Var.Init; {
	case v.Var.Linkage == spirv.Import:
		img.Unsupported = fmt.Sprintf("the variable %s is not defined", Demangle(v.Var.Name))
	case init == nil || init.IsZero() || init.Op == spirv.OpUndef:
	case v.Type.Elem.Size > limit:
		img.Unsupported = fmt.Sprintf("the initialised variables, with %s, exceed %d MiB", Demangle(v.Var.Name), MaxInitBytes>>20)
	case !img.write(init, 0, v.Type.Elem.Size):
		img.Unsupported = fmt.Sprintf("the initialiser of %s is not supported", Demangle(v.Var.Name))
	}
}

// write puts a constant into the bytes from offset to end.
func (img *Initial) write(c *spirv.Value, offset, end int) bool {
	switch {
	case c.Type.Size > end-offset:
		return false
	case c.Type.Size == 0 || c.IsZero() || c.Op == spirv.OpUndef:
		return true
	case c.Op == spirv.OpConstant && c.Type.Size > 8:
		for i := range c.Type.Size / 8 {
			img.Put(offset+8*i, 8, c.Word64(i))
		}
		return true
	case c.Op == spirv.OpConstantComposite:
		for i, member := range c.Args {
			if t, at := c.Type.Member(i); !img.write(member, offset+at, offset+at+t.Size) {
				return false
			}
		}
		return true
	}
	budget := maxAddressSteps
	a, ok := evaluateAddress(c, &budget)
	if !ok || c.Type.Size > 8 || a.Target != nil && c.Type.Size != 8 {
		return false
	}
	if img.Put(offset, c.Type.Size, uint64(a.Addend)); a.Target != nil {
		img.Relocations = append(img.Relocations, relocation{offset, a})
	}
	return true
}

// Put writes an integer of size bytes.
func (img *Initial) Put(offset, size int, bits uint64) {
	if missing := offset + size - len(img.Bytes); missing > 0 {
		img.Bytes = append(img.Bytes, make([]byte, missing)...)
	}
	for i := range size {
		img.Bytes[offset+i] = byte(bits >> (8 * i))
	}
}

// maxAddressSteps bounds the work on one constant expression.
const maxAddressSteps = 64

func evaluateAddress(c *spirv.Value, budget *int) (address, bool) {
	if bits, ok := c.Uint(); ok || c.IsZero() {
		return address{Addend: int(bits)}, true
	}
	if IsData(c) {
		return address{Target: c}, true
	}
	if *budget--; *budget < 0 || len(c.Args) == 0 {
		return address{}, false
	}
	a, ok := evaluateAddress(c.Args[0], budget)
	switch c.Op {
	case spirv.OpBitcast, spirv.OpCopyObject, spirv.OpPtrCastToGeneric, spirv.OpGenericCastToPtr,
		spirv.OpConvertPtrToU, spirv.OpConvertUToPtr:
		return a, ok
	case spirv.OpAccessChain, spirv.OpInBoundsAccessChain, spirv.OpPtrAccessChain, spirv.OpInBoundsPtrAccessChain:
		offset, variable := walkChain(c)
		return address{a.Target, a.Addend + offset}, ok && len(variable) == 0
	case spirv.OpIAdd:
		n, known := c.Args[1].Int()
		return address{a.Target, a.Addend + n}, ok && known
	default:
		return a, false
	}
}

// IsData reports whether v is a variable in global memory.
func IsData(v *spirv.Value) bool { return v.IsGlobal() && v.Type.Class == spirv.CrossWorkgroup }
