package exports

/*
#cgo nocallback calling_thread
#include "exports.h"

static struct hipicd_calling_thread calling_thread(hipicd_callbacks loader) { return loader->calling_thread(); }

static struct hipicd_lookup find_kernel(hipicd_callbacks loader, int32_t ordinal, uintptr_t host) {
  return loader->find_kernel(ordinal, host);
}

static struct hipicd_lookup find_variable(hipicd_callbacks loader, int32_t ordinal, uintptr_t host) {
  return loader->find_variable(ordinal, host);
}

static uintptr_t kernel_address(hipicd_callbacks loader, int32_t ordinal, uintptr_t function) {
  return loader->kernel_address(ordinal, function);
}
*/
import "C"

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/loader"
)

// callbacks is a loader.Callbacks over the router's functions.
type callbacks struct{ c C.hipicd_callbacks }

func (l callbacks) CallingThread() loader.Thread {
	t := C.calling_thread(l.c)
	return loader.Thread{
		Device: int32(t.device), CaptureMode: hip.StreamCaptureMode(t.capture_mode), DefaultIsPerThread: bool(t.default_is_per_thread),
	}
}

func (l callbacks) Kernel(ordinal int32, host hip.Address) (hip.Function, error) {
	found := C.find_kernel(l.c, C.int32_t(ordinal), C.uintptr_t(host))
	return hip.Function(found.value), failure(found)
}

func (l callbacks) Variable(ordinal int32, host hip.Address) (address hip.Address, size uint64, err error) {
	found := C.find_variable(l.c, C.int32_t(ordinal), C.uintptr_t(host))
	return hip.Address(found.value), uint64(found.size), failure(found)
}

func (l callbacks) KernelAddress(ordinal int32, function hip.Function) hip.Address {
	return hip.Address(C.kernel_address(l.c, C.int32_t(ordinal), C.uintptr_t(function)))
}

func failure(found C.struct_hipicd_lookup) error {
	if found.error == C.hipSuccess {
		return nil
	}
	return hip.Error(found.error)
}
