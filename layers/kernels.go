package layers

import (
	"encoding/binary"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core"
	"hipicd/internal/mangled"
)

// Pointer is a kernel's argument. It is struct hipicd_layer_pointer.
type Pointer struct {
	Index int
	Value hip.Address
}

// KernelPointers returns the pointers among a launch's arguments. function is a built-in driver's, or 0.
func KernelPointers(name string, function hip.Function, arguments, extra *hip.Address) (pointers []Pointer) {
	indices, packed := core.PointerParameters(function, extra)
	if indices == nil && arguments != nil {
		indices = mangled.Pointers(name)
	}
	for n, index := range indices {
		var value []byte
		if arguments == nil && n < len(packed) {
			value = packed[n]
		} else if arguments != nil && unsafe.Slice(arguments, index+1)[index] != 0 {
			value = unsafe.Slice(arguments, index+1)[index].Bytes(8)
		}
		if value != nil {
			pointers = append(pointers, Pointer{index, hip.Address(binary.NativeEndian.Uint64(value))})
		}
	}
	return pointers
}
