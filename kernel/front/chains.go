package front

import (
	"cmp"
	"fmt"

	"hipicd/kernel/spirv"
)

var errNotConstant = fmt.Errorf("%w: a constant address has an index that is not constant", spirv.ErrMalformed)

// scaledIndex is one variable term of an address.
type scaledIndex struct {
	index  *spirv.Value
	stride int
}

// walkChain returns how many bytes an access chain adds to its base.
func walkChain(v *spirv.Value) (offset int, variable []scaledIndex) {
	t, indices := cmp.Or(v.Pointee, v.Args[0].Type.Elem), v.Args[1:]
	add := func(index *spirv.Value, stride int) {
		if n, ok := index.Int(); ok {
			offset += n * stride
		} else {
			variable = append(variable, scaledIndex{index, stride})
		}
	}
	if v.Op == spirv.OpPtrAccessChain || v.Op == spirv.OpInBoundsPtrAccessChain {
		if countsBytes(v) {
			add(indices[len(indices)-1], 1)
			return offset, variable
		}
		add(indices[0], t.Size)
		indices = indices[1:]
	}
	for _, index := range indices {
		if t.Op == spirv.OpTypeStruct {
			n, _ := index.Int()
			offset += t.Offsets[n]
			t = t.Fields[n]
		} else {
			t = t.Elem
			add(index, t.Size)
		}
	}
	return offset, variable
}

// countsBytes recognises the byte offsets of clang's initialisers, which LLVM's back end
// emits without casting the base to a byte pointer, and at times with a leading zero.
func countsBytes(v *spirv.Value) bool {
	if v.Block != nil || v.Pointee != nil {
		return false
	}
	return len(v.Args) == 2 || len(v.Args) == 3 && v.Args[1].IsZero() && v.Type.Elem.Size == 1
}

// lowerAccessChains gives each access chain one index, in bytes. It keeps the types of results,
// which later chains depend on.
func lowerAccessChains(f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if !v.Op.IsAccessChain() {
			return v
		}
		op, exact := spirv.OpPtrAccessChain, []spirv.Decoration(nil)
		if v.Op == spirv.OpInBoundsAccessChain || v.Op == spirv.OpInBoundsPtrAccessChain {
			op, exact = spirv.OpInBoundsPtrAccessChain, []spirv.Decoration{{Kind: spirv.NoSignedWrap}}
		}
		offset, variable := walkChain(v)
		bytes := b.Const64(offset)
		for _, term := range variable {
			n := term.index
			if n.Type != b.I64 {
				n = b.Emit(spirv.OpSConvert, b.I64, n)
			}
			if term.stride != 1 {
				n = b.Emit(spirv.OpIMul, b.I64, n, b.Const64(term.stride))
				n.Decor = exact
			}
			if !bytes.IsZero() {
				n = b.Emit(spirv.OpIAdd, b.I64, bytes, n)
			}
			bytes = n
		}
		v.Op, v.Args, v.Pointee = op, []*spirv.Value{v.Args[0], bytes}, nil
		return v
	})
}
