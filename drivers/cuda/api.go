// Package cuda offers the GPUs of NVIDIA's driver, libcuda.so.1, to drivers/core.
package cuda

/*
#cgo CFLAGS: -Wall -Wextra
#include "api.h"
*/
import "C"

import (
	"fmt"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/dl"
)

// bind finds the library's functions, and names the first that it lacks.
func bind(library dl.Library) (api *C.cuda_api, missing string) {
	api = new(C.cuda_api)
	for i := range api.functions {
		name := C.GoString(C.cuda_function_name(C.int(i)))
		if api.functions[i] = C.uintptr_t(library.Find(name)); api.functions[i] == 0 && missing == "" {
			missing = name
		}
	}
	return api, missing
}

// errorOf returns nil for success, and else an error that names the call.
func errorOf(api *C.cuda_api, call string, r C.CUresult) error {
	if r == C.CUDA_SUCCESS {
		return nil
	}
	err := fmt.Errorf("%s: CUDA error %d", call, r)
	if name := new(*C.char); C.cuGetErrorName(api, r, name) == C.CUDA_SUCCESS {
		err = fmt.Errorf("%s: %s", call, C.GoString(*name))
	}
	switch r {
	case C.CUDA_ERROR_OUT_OF_MEMORY:
		return fmt.Errorf("%w: %w", device.ErrOutOfMemory, err)
	case C.CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES:
		return fmt.Errorf("%w: %w", device.ErrTooLarge, err)
	case C.CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE:
		return hip.ErrorCooperativeLaunchTooLarge.Because("%w", err)
	default:
		return err
	}
}
