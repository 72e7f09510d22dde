// Package handles makes the C structs that programs hold as contexts, streams, events and
// the rest. handles.h describes them.
package handles

/*
#cgo CFLAGS: -Wall -Wextra
#cgo nocallback hipicd_handle_find
#include "handles.h"
*/
import "C"

import (
	"runtime/cgo"
	"unsafe"

	"hipicd/internal/dispatch/hip"
)

// Table is a driver's dispatch table, in C memory.
type Table unsafe.Pointer

// Kind tells handles apart.
type Kind uint32

// The kinds of handle.
const (
	Context        Kind = C.HIPICD_CONTEXT
	Stream         Kind = C.HIPICD_STREAM
	Event          Kind = C.HIPICD_EVENT
	Module         Kind = C.HIPICD_MODULE
	Function       Kind = C.HIPICD_FUNCTION
	Pool           Kind = C.HIPICD_POOL
	Graph          Kind = C.HIPICD_GRAPH
	GraphNode      Kind = C.HIPICD_GRAPH_NODE
	GraphExec      Kind = C.HIPICD_GRAPH_EXEC
	UserObject     Kind = C.HIPICD_USER_OBJECT
	PhysicalMemory Kind = C.HIPICD_PHYSICAL_MEMORY
)

const reuseDelay = C.HIPICD_REUSE_DELAY

// Type ties handles of type H to the Go objects of type T behind them.
type Type[H ~uintptr, T any] struct {
	Kind    Kind
	Invalid hip.Error // for a value that is not a live handle of this type
}

// New makes a handle for an object of the device with that ordinal.
func (t Type[H, T]) New(table Table, ordinal int32, object *T) (H, error) {
	id := cgo.NewHandle(object)
	handle := C.hipicd_handle_new((*C.struct_hipicd_table)(table), uint32(t.Kind), C.int32_t(ordinal), C.uintptr_t(id))
	if handle == nil {
		id.Delete()
		return 0, hip.ErrorOutOfMemory.Because("no room for another handle; the limit is %d", C.HIPICD_MAX_HANDLES)
	}
	return H(unsafe.Pointer(handle)), nil
}

func (t Type[H, T]) id(h H) cgo.Handle {
	if handle := C.hipicd_handle_find(C.uintptr_t(h), uint32(t.Kind)); handle != nil {
		return cgo.Handle(handle.object)
	}
	return 0
}

// Find returns the object behind a handle.
func (t Type[H, T]) Find(h H) (*T, error) {
	id := t.id(h)
	if id == 0 {
		return nil, t.Invalid
	}
	return id.Value().(*T), nil
}

// Ordinal returns the device of a live handle, which may be a forwarded library's.
func (t Type[H, T]) Ordinal(h H) (ordinal int32, alive bool) {
	if handle := C.hipicd_handle_find(C.uintptr_t(h), uint32(t.Kind)); handle != nil {
		return int32(handle.ordinal), true
	}
	return 0, false
}

// Free kills a handle and returns its object.
func (t Type[H, T]) Free(h H) (*T, error) {
	id := t.id(h)
	if id == 0 || !C.hipicd_handle_free(C.uintptr_t(h), uint32(t.Kind)) {
		return nil, t.Invalid
	}
	defer id.Delete()
	return id.Value().(*T), nil
}
