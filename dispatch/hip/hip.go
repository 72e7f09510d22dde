// Package hip holds HIP's types and constants in Go, with the layout of the newest ABI.
package hip

import (
	"fmt"
	"unsafe"
)

// Address is a pointer into host or device memory that Go does not own.
type Address uintptr

// Pointer returns a host address as a pointer.
func (a Address) Pointer() unsafe.Pointer { return *(*unsafe.Pointer)(unsafe.Pointer(&a)) }

// Bytes returns the host memory at a.
func (a Address) Bytes(size uint64) []byte { return unsafe.Slice((*byte)(a.Pointer()), size) }

// Error is hipError_t.
type Error int32

func (e Error) Error() string {
	if name, ok := errorNames[e]; ok {
		return name
	}
	return fmt.Sprintf("hipError_t(%d)", int32(e))
}

// Because returns an error that gives the program e and the user an explanation.
func (e Error) Because(format string, args ...any) error {
	return fmt.Errorf("%w: %w", e, fmt.Errorf(format, args...))
}

// StoreText writes as much of a text as fits, as a C string.
func StoreText(buffer []byte, text string) {
	if len(buffer) > 0 {
		buffer[copy(buffer[:len(buffer)-1], text)] = 0
	}
}
