// Package handles makes the C structs that programs hold as contexts, streams, events and
// the rest. handles.h describes them.
package handles

/*
#cgo CFLAGS: -Wall -Wextra -I${SRCDIR}/.. -I${SRCDIR}/../dispatch/include
#cgo nocallback hipicd_handle_find
#include "handles.h"
*/
import "C"

import (
	"sync/atomic"
	"unsafe"

	"hipicd/dispatch/hip"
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
	Library        Kind = C.HIPICD_CODE_LIBRARY
	LinkState      Kind = C.HIPICD_LINK_STATE
)

const reuseDelay = C.HIPICD_REUSE_DELAY

// Type ties handles of type H to the Go objects of type T behind them.
type Type[H ~uintptr, T any] struct {
	Kind    Kind
	Invalid hip.Error // for a value that is not a live handle of this type

	// objects is indexed by a handle's slot in the arena, so that Find needs no call of C.
	objects [maxHandles / chunkSize]atomic.Pointer[chunk[T]]
}

const (
	maxHandles = C.HIPICD_MAX_HANDLES
	handleSize = C.sizeof_struct_hipicd_handle
	chunkSize  = 1 << 13
)

type chunk[T any] [chunkSize]atomic.Pointer[T]

// arena is the address of the first slot, once Go has made a handle.
var arena atomic.Uintptr

// place returns where a handle's object would be, or nil.
func (t *Type[H, T]) place(h H) *atomic.Pointer[T] {
	offset := uintptr(h) - arena.Load()
	if slot := offset / handleSize; slot < maxHandles && offset%handleSize == 0 {
		if objects := t.objects[slot/chunkSize].Load(); objects != nil {
			return &objects[slot%chunkSize]
		}
	}
	return nil
}

// New makes a handle for an object of the device with that ordinal.
func (t *Type[H, T]) New(table Table, ordinal int32, object *T) (H, error) {
	handle := H(unsafe.Pointer(C.hipicd_handle_new((*C.struct_hipicd_table)(table), uint32(t.Kind), C.int32_t(ordinal), 0)))
	if handle == 0 {
		return 0, hip.ErrorOutOfMemory.Because("no room for another handle; the limit is %d", maxHandles)
	}
	if arena.Load() == 0 {
		arena.Store(uintptr(C.hipicd_handle_arena()))
	}
	if t.place(handle) == nil {
		t.objects[(uintptr(handle)-arena.Load())/handleSize/chunkSize].CompareAndSwap(nil, new(chunk[T]))
	}
	t.place(handle).Store(object)
	return handle, nil
}

// Find returns the object behind a handle.
func (t *Type[H, T]) Find(h H) (*T, error) {
	if place := t.place(h); place != nil {
		if object := place.Load(); object != nil {
			return object, nil
		}
	}
	return nil, t.Invalid
}

// Ordinal returns the device of a live handle, which may be a forwarded library's.
func (t *Type[H, T]) Ordinal(h H) (ordinal int32, alive bool) {
	if handle := C.hipicd_handle_find(C.uintptr_t(h), uint32(t.Kind)); handle != nil {
		return int32(handle.ordinal), true
	}
	return 0, false
}

// Free kills a handle and returns its object.
func (t *Type[H, T]) Free(h H) (*T, error) {
	if place := t.place(h); place != nil {
		if object := place.Swap(nil); object != nil {
			C.hipicd_handle_free(C.uintptr_t(h), uint32(t.Kind))
			return object, nil
		}
	}
	return nil, t.Invalid
}
