package front

import (
	"fmt"

	"hipicd/kernel/spirv"
)

// image is the first contents of a variable.
type image struct {
	variable    *spirv.Value
	bytes       []byte // the rest are zero
	pointers    []relocation
	offset      int    // in the program's data
	unsupported string // why the variable is left out
}

// address is a number, plus the address of target unless that is nil.
type address struct {
	target *spirv.Value
	addend int
}

// relocation is an address within an image.
type relocation struct {
	offset int
	address
}

// evaluate fills in the image, with at most limit bytes.
func (img *image) evaluate(limit int) {
	v := img.variable
	switch init := v.Var.Init; {
	case v.Var.Linkage == spirv.Import:
		img.unsupported = fmt.Sprintf("the variable %s is not defined", describe(v.Var.Name))
	case init == nil || init.IsZero() || init.Op == spirv.OpUndef:
	case v.Type.Elem.Size > limit:
		img.unsupported = fmt.Sprintf("the initialised variables, with %s, exceed %d MiB", describe(v.Var.Name), maxInitBytes>>20)
	case !img.write(init, 0, v.Type.Elem.Size):
		img.unsupported = fmt.Sprintf("the initialiser of %s is not supported", describe(v.Var.Name))
	}
}

// write puts a constant into the bytes from offset to end.
func (img *image) write(c *spirv.Value, offset, end int) bool {
	switch {
	case c.Type.Size > end-offset:
		return false
	case c.Type.Size == 0 || c.IsZero() || c.Op == spirv.OpUndef:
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
	if !ok || c.Type.Size > 8 || a.target != nil && c.Type.Size != 8 {
		return false
	}
	if img.put(offset, c.Type.Size, uint64(a.addend)); a.target != nil {
		img.pointers = append(img.pointers, relocation{offset, a})
	}
	return true
}

func (img *image) put(offset, size int, bits uint64) {
	if missing := offset + size - len(img.bytes); missing > 0 {
		img.bytes = append(img.bytes, make([]byte, missing)...)
	}
	for i := range size {
		img.bytes[offset+i] = byte(bits >> (8 * i))
	}
}

// maxAddressSteps bounds the work on one constant expression.
const maxAddressSteps = 64

func evaluateAddress(c *spirv.Value, budget *int) (address, bool) {
	if bits, ok := c.Uint(); ok || c.IsZero() {
		return address{addend: int(bits)}, true
	}
	if isData(c) {
		return address{target: c}, true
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
		return address{a.target, a.addend + offset}, ok && len(variable) == 0
	case spirv.OpIAdd:
		n, known := c.Args[1].Int()
		return address{a.target, a.addend + n}, ok && known
	default:
		return a, false
	}
}
