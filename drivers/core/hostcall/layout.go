// Package hostcall is the host's side of the buffer through which kernels print, fail and find
// their heap. kernel/abi gives its layout, and the device library is the other side.
package hostcall

import (
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/kernel/abi"
)

// layout serves only to take sizes and offsets.
var layout abi.HostcallBuffer

// Size is the size of the buffer in bytes, without its ring and heap.
const Size = uint64(unsafe.Sizeof(layout))

// The offsets of the buffer's fields.
const (
	atRing          = hip.Address(unsafe.Offsetof(layout.Ring))
	atHeap          = hip.Address(unsafe.Offsetof(layout.Heap))
	atRingWords     = hip.Address(unsafe.Offsetof(layout.RingWords))
	atHeapGranules  = hip.Address(unsafe.Offsetof(layout.HeapGranules))
	atFirstGranules = hip.Address(unsafe.Offsetof(layout.FirstGranules))
	atHostListens   = hip.Address(unsafe.Offsetof(layout.HostListens))
	atTail          = hip.Address(unsafe.Offsetof(layout.Tail))
	atHead          = hip.Address(unsafe.Offsetof(layout.Head))
	atDropped       = hip.Address(unsafe.Offsetof(layout.Dropped))
	atFailure       = hip.Address(unsafe.Offsetof(layout.Failure))
	atStarved       = hip.Address(unsafe.Offsetof(layout.Starved))
	atReplies       = hip.Address(unsafe.Offsetof(layout.Replies))
)
