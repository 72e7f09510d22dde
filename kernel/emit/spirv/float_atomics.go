package spirv

import (
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// AtomicFlags says which atomics a device has for a type of float. OpenCL and Level Zero number the bits alike.
type AtomicFlags uint32

const addsInGlobalMemory, addsInSharedMemory AtomicFlags = 1 << 1, 1 << 17

// addsAnywhere reports whether an atomic sum works through a generic pointer.
func (f AtomicFlags) addsAnywhere() bool {
	return f&addsInGlobalMemory != 0 && f&addsInSharedMemory != 0
}

// restoreFloatAtomics puts the device's own atomic sums in the place of the front end's loops. Those at system scope stay
// loops, because a bus such as PCI Express has compare-and-swap and no sum of floats.
func restoreFloatAtomics(u *lowering) {
	native := map[*spirv.Type]bool{u.F32: u.target.FloatAtomics.addsAnywhere(), u.F64: u.target.DoubleAtomics.addsAnywhere()}
	for _, f := range u.Reached() {
		f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			if front.IsAtomicSum(v) && native[v.Type] {
				if scope, known := v.Args[1].Uint(); known && scope != spirv.ScopeCrossDevice {
					return b.Emit(spirv.OpAtomicFAddEXT, v.Type, v.Args...)
				}
			}
			return v
		})
	}
}
