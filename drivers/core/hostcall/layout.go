// Package hostcall is the host's side of the buffer through which kernels print, fail and find
// their heap. devicelib/src/hostcall.h, printf.cl and heap.cl are the device's side.
package hostcall

import (
	"unsafe"

	"hipicd/dispatch/hip"
)

// The variables that a module has if its kernels call the host.
const (
	// BufferVariable takes the buffer's address.
	BufferVariable = "__hipicd_hostcall"
	// StoppedVariable is set by a trap, and ends the module's kernels that can trap.
	StoppedVariable = "__hipicd_stopped"
)

const replyEntries = 256

// header is struct buffer of hostcall.h. Only its offsets are used.
type header struct {
	ring, heap              uint64
	ringWords, heapGranules uint32
	hostListens, tail       uint32
	head, _, dropped        uint32
	failure                 Failure
	_                       [2][3]uint32 // its block and thread
	starved                 uint32
	replies                 [replyEntries]struct{ message, length uint32 }
}

var layout header

// Size is the size of the buffer in bytes, without its ring and heap.
const Size = uint64(unsafe.Sizeof(layout))

// The offsets of the header's fields.
const (
	atRing         = hip.Address(unsafe.Offsetof(layout.ring))
	atHeap         = hip.Address(unsafe.Offsetof(layout.heap))
	atRingWords    = hip.Address(unsafe.Offsetof(layout.ringWords))
	atHeapGranules = hip.Address(unsafe.Offsetof(layout.heapGranules))
	atHostListens  = hip.Address(unsafe.Offsetof(layout.hostListens))
	atTail         = hip.Address(unsafe.Offsetof(layout.tail))
	atHead         = hip.Address(unsafe.Offsetof(layout.head))
	atDropped      = hip.Address(unsafe.Offsetof(layout.dropped))
	atFailure      = hip.Address(unsafe.Offsetof(layout.failure))
	atStarved      = hip.Address(unsafe.Offsetof(layout.starved))
	atReplies      = hip.Address(unsafe.Offsetof(layout.replies))
)

// The first word of a record in the ring.
const (
	recordSize   = 1<<16 - 1
	recordString = 1 << 16
	recordMore   = 1 << 17
	recordLast   = 1 << 18
	recordReply  = 1 << 19
	recordStderr = 1 << 20
	recordReady  = 1 << 31
)

const replyReady = 1 << 31

// Failure is why a thread gave up.
type Failure uint32

// The failures.
const (
	Assertion Failure = iota + 1
	Trap
	BadCall
	StackOverflow
	BadFree
)

func (f Failure) String() string {
	switch f {
	case Assertion:
		return "an assertion failed"
	case Trap:
		return "abort or a trap was called"
	case BadCall:
		return "a call went through a pointer to no function of that type in the module"
	case StackOverflow:
		return "recursion overflowed the stack"
	case BadFree:
		return "free was given a pointer that is not allocated"
	default:
		return "the buffer shared with the host was overwritten"
	}
}

// Code returns the error that the program gets.
func (f Failure) Code() hip.Error {
	if f == Assertion {
		return hip.ErrorAssert
	}
	return hip.ErrorLaunchFailure
}
