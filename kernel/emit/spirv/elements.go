package spirv

import (
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// maxStride bounds the elements that raiseAccessChain makes types for.
const maxStride = 1 << 30

// raiseAccessChain turns the byte offset of an access chain back into an index of elements. LLVM would
// fold the multiplication into the index's extension, and no longer see how the address advances.
func raiseAccessChain(b *spirv.Builder, chain *spirv.Value) *spirv.Value {
	index, stride, ok := scaled(chain.Args[1])
	if !ok {
		return chain
	}
	t := b.Array(b.I8, stride)
	return pointTo(b, b.Emit(chain.Op, b.Pointer(chain.Type.Class, t), pointTo(b, chain.Args[0], t), index), b.I8)
}

// scaled recognises the offset that the front end makes of one index.
func scaled(offset *spirv.Value) (index *spirv.Value, stride int, ok bool) {
	if offset.Op != spirv.OpIMul || !ssa.IsDecorated(offset, spirv.NoSignedWrap) {
		return nil, 0, false
	}
	stride, ok = offset.Args[1].Int()
	return offset.Args[0], stride, ok && stride > 0 && stride <= maxStride
}
