package spirv

import (
	"hipicd/kernel/emit"
	"hipicd/kernel/spirv"
)

// AtomicFlags says which atomics a device has for a type of float. OpenCL and Level Zero number the bits alike.
type AtomicFlags uint32

const addsInGlobalMemory, addsInSharedMemory AtomicFlags = 1 << 1, 1 << 17

// addsAnywhere reports whether an atomic sum works through a generic pointer.
func (f AtomicFlags) addsAnywhere() bool {
	return f&addsInGlobalMemory != 0 && f&addsInSharedMemory != 0
}

func restoreFloatAtomics(u *lowering) {
	var native []*spirv.Type
	if u.target.FloatAtomics.addsAnywhere() {
		native = append(native, u.F32)
	}
	if u.target.DoubleAtomics.addsAnywhere() {
		native = append(native, u.F64)
	}
	emit.RestoreFloatAtomics(u.Unit, native...)
}
