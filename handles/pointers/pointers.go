// Package pointers records which device owns each allocation. The router reads the same map in C.
package pointers

/*
#cgo CFLAGS: -Wall -Wextra -I${SRCDIR}/../..
#cgo noescape hipicd_ranges_add
#cgo nocallback hipicd_ranges_add
#cgo noescape hipicd_ranges_find
#cgo nocallback hipicd_ranges_find
#include "pointers.h"
*/
import "C"

import (
	"sync/atomic"

	"hipicd/dispatch/hip"
	_ "hipicd/internal/ranges" // the C that this package calls
)

// Kind is the sort of memory in a range; pointers.h describes each.
type Kind uint32

// The kinds of memory.
const (
	Device          Kind = C.HIPICD_DEVICE_MEMORY
	Pinned          Kind = C.HIPICD_PINNED_MEMORY
	Managed         Kind = C.HIPICD_MANAGED_MEMORY
	Module          Kind = C.HIPICD_MODULE_MEMORY
	ManagedVariable Kind = C.HIPICD_MANAGED_VARIABLE
)

// OnHost reports whether the host can read and write memory of this kind.
func (k Kind) OnHost() bool { return k != Device && k != Module }

// Range is one allocation.
type Range struct {
	Base    hip.Address
	Size    uint64
	Ordinal int32
	Kind    Kind
	Flags   uint32
	Pool    hip.MemPool // for a built-in driver's memory

	Synchronous bool // only Find sets it; pointers.h describes it

	watchedFrom, watchedTo hip.Address
}

// Watch says that streams wait on some bytes of a range. That holds until the range is removed.
func Watch(address hip.Address, size uint64) {
	watches.Add(1)
	C.hipicd_ranges_watch(&C.hipicd_pointers, C.uintptr_t(address), C.uintptr_t(size))
}

// Watches reports whether any of these bytes lay between the first and the last watched ones when the range was found.
func (r Range) Watches(address hip.Address, size uint64) bool {
	return address < r.watchedTo && r.watchedFrom < address+hip.Address(size)
}

// Holds reports whether size bytes from an address inside the range all lie in it.
func (r Range) Holds(address hip.Address, size uint64) bool {
	return size <= r.Size-uint64(address-r.Base)
}

// Add records a range. It fails if the range overlaps another.
func Add(r Range) bool {
	return bool(C.hipicd_ranges_add(&C.hipicd_pointers, &C.struct_hipicd_range{
		base: C.uintptr_t(r.Base), size: C.uintptr_t(r.Size), owner: C.uintptr_t(r.Pool),
		ordinal: C.int32_t(r.Ordinal), kind: C.uint32_t(r.Kind), flags: C.uint32_t(r.Flags),
	}))
}

// Remove forgets the range that starts at base, and reports whether there was one.
func Remove(base hip.Address) bool {
	defer removals.Add(1)
	return bool(C.hipicd_ranges_remove(&C.hipicd_pointers, C.uintptr_t(base)))
}

var removals, watches atomic.Uint64

// EverWatched reports whether Watch has been called.
func EverWatched() bool { return watches.Load() > 0 }

// Removals counts the calls of Remove.
func Removals() uint64 { return removals.Load() }

// Version changes whenever the map does. What Find returned after it was read holds for as long as it stays the same.
func Version() uint64 {
	all := &C.hipicd_pointers
	return atomic.LoadUint64((*uint64)(&all.version))
}

// Find returns the range that holds an address.
func Find(address hip.Address) (Range, bool) {
	var r C.struct_hipicd_range
	if !C.hipicd_ranges_find(&C.hipicd_pointers, C.uintptr_t(address), &r) {
		return Range{}, false
	}
	return Range{
		hip.Address(r.base), uint64(r.size), int32(r.ordinal), Kind(r.kind), uint32(r.flags), hip.MemPool(r.owner), bool(r.synchronous),
		hip.Address(r.watched_from), hip.Address(r.watched_to),
	}, true
}

// AddObject tells the router which device has the array, texture or surface at an address.
func AddObject(object hip.Address, ordinal int32) {
	C.hipicd_object_add(C.uintptr_t(object), C.int32_t(ordinal))
}

// RemoveObject undoes AddObject.
func RemoveObject(object hip.Address) { C.hipicd_ranges_remove(&C.hipicd_objects, C.uintptr_t(object)) }
