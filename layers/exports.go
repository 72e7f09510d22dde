package layers

/*
#cgo CFLAGS: -Wall -Wextra -I${SRCDIR}/.. -I${SRCDIR}/../dispatch/include
#include "exports.h"
*/
import "C"

import (
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/internal/mangled"
	"hipicd/internal/process/entry"
)

// hipicd_go_open_layers opens the layers that are asked for, the outermost first, and returns their number.
//
//export hipicd_go_open_layers
func hipicd_go_open_layers(found *C.struct_hipicd_found_layer, capacity C.int) (count C.int) {
	defer entry.Recover(&count, 0)
	opened := openAll(int(capacity))
	for i, l := range opened {
		next := &unsafe.Slice(found, capacity)[i]
		next.factory = C.uintptr_t(l.factory)
		store(&next.name[0], C.size_t(len(next.name)), l.name)
	}
	return C.int(len(opened))
}

// hipicd_go_demangle stores a name as it is written in C++.
//
//export hipicd_go_demangle
func hipicd_go_demangle(name C.hipicd_text, text *C.char, size C.size_t) {
	defer entry.Recover(new(bool), false)
	store(text, size, mangled.Demangle(C.GoString(name)))
}

// hipicd_go_mangled_pointers stores the indices of the pointers among the parameters in a kernel's
// mangled name, and returns how many it stored.
//
//export hipicd_go_mangled_pointers
func hipicd_go_mangled_pointers(name C.hipicd_text, pointers *C.struct_hipicd_layer_pointer, capacity C.size_t) (count C.size_t) {
	defer entry.Recover(&count, 0)
	indices := mangled.Pointers(C.GoString(name))
	stored := unsafe.Slice(pointers, min(int(capacity), len(indices)))
	for i := range stored {
		stored[i].index = C.size_t(indices[i])
	}
	return C.size_t(len(stored))
}

// hipicd_go_describe_code stores what is at an address of code, which its file knows as linked.
//
//export hipicd_go_describe_code
func hipicd_go_describe_code(address, linked C.uintptr_t, text *C.char, size C.size_t) {
	defer entry.Recover(new(bool), false)
	store(text, size, describeCode(hip.Address(address), uint64(linked)))
}

func store(buffer *C.char, size C.size_t, text string) {
	hip.StoreText(unsafe.Slice((*byte)(unsafe.Pointer(buffer)), size), text)
}
