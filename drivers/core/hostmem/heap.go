package hostmem

// #include <stdlib.h>
import "C"

import (
	"os"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// AllocPages takes whole pages from the C library's heap.
func AllocPages(size uint64) (hip.Address, error) {
	page := uint64(os.Getpagesize())
	pages := C.aligned_alloc(C.size_t(page), C.size_t((size+page-1)/page*page))
	if pages == nil {
		return 0, device.ErrOutOfMemory
	}
	return hip.Address(pages), nil
}

// FreePages undoes AllocPages.
func FreePages(pages hip.Address) { C.free(pages.Pointer()) }
