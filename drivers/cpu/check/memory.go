package check

/*
#include "check.h"
*/
import "C"

import (
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/cpu/pool"
	"hipicd/drivers/device"
	"hipicd/internal/findings"
	"hipicd/internal/mangled"
)

// The functions that take a queue act in its order, or at once if it is nil.

func inOrder(q *pool.Queue, act func(*C.struct_hipicd_queue) C.uint64_t) error {
	if q == nil {
		act(nil)
		return nil
	}
	return q.Added(uint64(act((*C.struct_hipicd_queue)(q.Pointer()))))
}

// Reserve marks addresses as the device's, whether or not they are allocated.
func Reserve(base hip.Address, size uint64) error {
	if !C.hipicd_check_reserve(C.uintptr_t(base), C.uintptr_t(size)) {
		return device.ErrOutOfMemory
	}
	return nil
}

// Unreserve also forgets what has been freed there.
func Unreserve(base hip.Address) { C.hipicd_check_unreserve(C.uintptr_t(base)) }

var spacesOfUses = map[device.Use]C.enum_hipicd_check_space{
	device.Unwritten: C.HIPICD_CHECK_DEVICE, device.Prepared: C.HIPICD_CHECK_DEVICE, device.OnHost: C.HIPICD_CHECK_PINNED,
	device.Anywhere: C.HIPICD_CHECK_MANAGED, device.Variable: C.HIPICD_CHECK_VARIABLE,
}

var heaps sync.Map // their addresses

// Track is that of device.Checker.
func Track(q *pool.Queue, a device.Allocation) error {
	switch {
	case a.Size == 0:
		return nil
	case a.Use == device.Heap:
		heaps.Store(a.Base, true)
		return Reserve(a.Base, a.Size)
	}
	memory := C.struct_hipicd_check_memory{space: spacesOfUses[a.Use], base: C.uintptr_t(a.Base), size: C.uintptr_t(a.Size)}
	if a.Name != "" {
		memory.name = frames.numberOf(findings.Frame{Function: mangled.Demangle(a.Name)})
	}
	return inOrder(q, func(q *C.struct_hipicd_queue) C.uint64_t {
		return C.hipicd_check_track(q, memory, a.Use == device.Unwritten)
	})
}

// Retire is that of device.Checker.
func Retire(q *pool.Queue, base hip.Address, size uint64) error {
	if _, isHeap := heaps.LoadAndDelete(base); isHeap {
		Unreserve(base)
		return nil
	}
	return inOrder(q, func(q *C.struct_hipicd_queue) C.uint64_t {
		return C.hipicd_check_retire(q, C.uintptr_t(base), C.uintptr_t(size))
	})
}

// Transfer gives the bytes that a copy writes the state of their source. That of a fill is the zero Box.
func Transfer(q *pool.Queue, dst, src device.Box, e hip.Extent) error {
	rows := func(b device.Box) C.struct_hipicd_check_rows {
		return C.struct_hipicd_check_rows{first: C.uintptr_t(b.First), pitch: C.uintptr_t(b.Pitch), slice_pitch: C.uintptr_t(b.SlicePitch)}
	}
	return inOrder(q, func(q *C.struct_hipicd_queue) C.uint64_t {
		return C.hipicd_check_transfer(q, C.struct_hipicd_check_transfer{
			to: rows(dst), from: rows(src), width: C.uint64_t(e.Width), height: C.uint64_t(e.Height), depth: C.uint64_t(e.Depth),
		})
	})
}
