package hostmem

// #include <stdlib.h>
import "C"

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/pages"
	"hipicd/drivers/device"
)

// AllocPages takes whole pages from the C library's heap.
func AllocPages(size uint64) (hip.Address, error) {
	memory := C.aligned_alloc(C.size_t(pages.Size), C.size_t(pages.RoundUp(size)))
	if memory == nil {
		return 0, device.ErrOutOfMemory
	}
	return hip.Address(memory), nil
}

// FreePages undoes AllocPages.
func FreePages(memory hip.Address) { C.free(memory.Pointer()) }
