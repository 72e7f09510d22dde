package hostmem

/*
#cgo CFLAGS: -Wall -Wextra
#include <stdint.h>
#include <string.h>

static void move(uintptr_t dst, uintptr_t src, size_t size) { memmove((void*)dst, (const void*)src, size); }
*/
import "C"

import "hipicd/dispatch/hip"

// Copy copies the program's memory. It is C, so that a fault reaches the program's own handler.
func Copy(dst, src hip.Address, size uint64) {
	C.move(C.uintptr_t(dst), C.uintptr_t(src), C.size_t(size))
}
