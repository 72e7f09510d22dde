// Package loader tells drivers/core what only the loader knows: the calling thread's settings, and
// the kernels and variables that the program names by address. Call it only on the thread of a HIP call.
package loader

/*
#cgo CFLAGS: -Wall -Wextra
#cgo nocallback hipicd_program_thread
#include "program.h"
*/
import "C"

import "hipicd/dispatch/hip"

// Thread is the state of a thread of the program.
type Thread struct {
	Device      int32 // the current one
	CaptureMode hip.StreamCaptureMode
	// DefaultIsPerThread is set during an _spt call that has no stream parameter.
	DefaultIsPerThread bool
}

// CallingThread describes the thread that makes the call in progress.
func CallingThread() Thread {
	t := C.hipicd_program_thread()
	return Thread{int32(t.device), hip.StreamCaptureMode(t.capture_mode), bool(t.default_is_per_thread)}
}

// Kernel finds a kernel on a device. It may call the runtime, to load a module.
func Kernel(ordinal int32, host hip.Address) (hip.Function, error) {
	found := C.hipicd_program_kernel(C.int32_t(ordinal), C.uintptr_t(host))
	return hip.Function(found.value), failure(found)
}

// Variable finds a variable on a device. It may call the runtime, to load a module.
func Variable(ordinal int32, host hip.Address) (address hip.Address, size uint64, err error) {
	found := C.hipicd_program_variable(C.int32_t(ordinal), C.uintptr_t(host))
	return hip.Address(found.value), uint64(found.size), failure(found)
}

// KernelAddress is the inverse of Kernel. It is 0 for a function of a module that the program loaded itself.
func KernelAddress(ordinal int32, function hip.Function) hip.Address {
	return hip.Address(C.hipicd_program_kernel_address(C.int32_t(ordinal), C.uintptr_t(function)))
}

func failure(found C.struct_hipicd_program_symbol) error {
	if found.error == 0 {
		return nil
	}
	return hip.Error(found.error)
}
