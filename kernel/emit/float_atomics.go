package emit

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// RestoreFloatAtomics puts the device's own atomic sums of some types in the place of the front end's loops. Those at system
// scope stay loops, because a bus such as PCI Express has compare-and-swap and no sum of floats.
func RestoreFloatAtomics(u *front.Unit, native ...*spirv.Type) {
	for _, f := range u.Reached() {
		f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			if front.IsAtomicSum(v) && slices.Contains(native, v.Type) {
				if scope, known := v.Args[1].Uint(); known && scope != spirv.ScopeCrossDevice {
					return b.Emit(spirv.OpAtomicFAddEXT, v.Type, v.Args...)
				}
			}
			return v
		})
	}
}
