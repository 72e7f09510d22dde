package warp

import (
	"slices"

	"hipicd/kernel/spirv"
)

// maxSplitCopy is the size of the largest struct that a GPU could hold in a lane's registers. It copies a larger one piece by
// piece, and promises no order among lanes for that.
const maxSplitCopy = 1024

// splitCopies makes each copy between two places that other lanes can reach pass through a private variable. All lanes can then
// read before any writes, as in s[t] = s[t + 1] on structs.
func splitCopies(k *Kernel) {
	f := k.Func
	isCopy := func(v *spirv.Value) bool { return v.Op == spirv.OpCopyMemorySized }
	if !slices.ContainsFunc(f.Blocks, func(b *spirv.Block) bool { return slices.ContainsFunc(b.Insts, isCopy) }) {
		return
	}
	f.Order()
	o := findObjects(k)
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if !isCopy(v) {
			return v
		}
		to, from := o.of(v.Args[0]), o.of(v.Args[1])
		var needs Needs
		size, _ := v.Args[2].Int()
		if size <= 0 || size > maxSplitCopy || o.areApart(to, from, &needs) && needs.Apart == nil {
			return v
		}
		held := f.AddLocal(b.Array(b.I8, size), max(v.Access().Align, 1))
		b.Copy(held, v.Args[1], v.Args[2], v.Access())
		v.Args[1] = held
		return v
	})
}
