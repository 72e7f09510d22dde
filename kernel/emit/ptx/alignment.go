package ptx

import (
	"math/bits"

	"hipicd/kernel/spirv"
)

// NVIDIA's GPUs fault on an access that is not aligned to its size, where AMD's do not.

const (
	wordBytes       = 4
	widestAlignment = 16
)

// roomFor returns the size and the alignment to give a shared or private variable. It has whole words, which the atomics of 8 and
// 16 bits update. It suits any access that fits in it, since programs cast arrays to wider types.
func roomFor(v *spirv.Value) (size, align int) {
	size = spirv.AlignUp(max(v.Type.Elem.Size, 1), wordBytes)
	return size, max(v.Alignment(), min(1<<(bits.Len(uint(size))-1), widestAlignment))
}
