package cuda

// #include "api.h"
import "C"

import (
	"slices"
	"sync/atomic"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/log"
)

// context implements device.Context. It is the GPU's primary context, which CUDA's runtime library uses too, so a
// program can hand its memory to NVIDIA's libraries.
type context struct {
	*gpu
	api    *C.cuda_api // whose calls run in this context
	handle C.CUcontext

	priorities map[device.Priority]C.int
	events     events
	clock      clock
	releases   releases

	reportFailure func(hip.Error) (first bool)
	fault         atomic.Int32 // the hip.Error that has spoiled the context, or 0
}

func (g *gpu) Open() (device.Context, error) {
	c := &context{gpu: g, api: new(*g.api), reportFailure: func(hip.Error) bool { return true }}
	var handle C.CUcontext
	if err := c.check("cuDevicePrimaryCtxRetain", C.cuDevicePrimaryCtxRetain(g.api, &handle, g.id)); err != nil {
		return nil, err
	}
	c.handle, c.api.context = handle, C.uintptr_t(uintptr(unsafe.Pointer(handle)))
	var least, greatest C.int
	if err := c.check("cuCtxGetStreamPriorityRange", C.cuCtxGetStreamPriorityRange(c.api, &least, &greatest)); err != nil {
		c.Close()
		return nil, err
	}
	// CUDA's default is its least priority, and HIP has one below the default.
	c.priorities = map[device.Priority]C.int{device.Low: least, device.Normal: (least + greatest) / 2, device.High: greatest}
	c.joinPeers()
	return c, nil
}

// joinPeers lets the context and its open peers use one another's memory. A peer that is not open has neither memory nor kernels.
func (c *context) joinPeers() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, other := range c.contexts {
		if other.gpu != c.gpu && slices.Contains(c.group, other.gpu) {
			c.enableAccess(other)
			other.enableAccess(c)
		}
	}
	c.contexts = append(c.contexts, c)
}

func (c *context) enableAccess(owner *context) {
	if r := C.cuCtxEnablePeerAccess(c.api, owner.handle, 0); r != C.CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED {
		c.warn("cuCtxEnablePeerAccess", r) // copies between the two work without it
	}
}

func (c *context) Close() {
	c.mu.Lock()
	c.contexts = slices.DeleteFunc(c.contexts, func(other *context) bool { return other == c })
	c.mu.Unlock()
	c.releaseNow()
	c.clock.close()
	c.destroyEvents()
	c.warn("cuDevicePrimaryCtxRelease", C.cuDevicePrimaryCtxRelease_v2(c.api, c.id))
}

// faults holds the errors after which, as cuda.h says, CUDA works again only in a new process.
var faults = map[C.CUresult]hip.Error{
	C.CUDA_ERROR_ECC_UNCORRECTABLE:     hip.ErrorECCNotCorrectable,
	C.CUDA_ERROR_ILLEGAL_ADDRESS:       hip.ErrorIllegalAddress,
	C.CUDA_ERROR_MISALIGNED_ADDRESS:    hip.ErrorIllegalAddress,
	C.CUDA_ERROR_INVALID_ADDRESS_SPACE: hip.ErrorIllegalAddress,
	C.CUDA_ERROR_LAUNCH_TIMEOUT:        hip.ErrorLaunchTimeOut,
	C.CUDA_ERROR_ASSERT:                hip.ErrorAssert,
	C.CUDA_ERROR_HARDWARE_STACK_ERROR:  hip.ErrorLaunchFailure,
	C.CUDA_ERROR_ILLEGAL_INSTRUCTION:   hip.ErrorLaunchFailure,
	C.CUDA_ERROR_INVALID_PC:            hip.ErrorLaunchFailure,
	C.CUDA_ERROR_LAUNCH_FAILED:         hip.ErrorLaunchFailure,
}

// check returns the error of a call, and reports a kernel's fault, which any later call may be the first to tell of.
func (c *context) check(call string, r C.CUresult) error {
	if r == C.CUDA_SUCCESS {
		return nil
	}
	code, isFault := faults[r]
	if !isFault {
		return errorOf(c.api, call, r)
	}
	c.reportFailure(code)
	if c.fault.CompareAndSwap(0, int32(code)) {
		log.Errorf("%v: a kernel faulted on %s, which this process cannot use again (%v)", code, c.info.Name, errorOf(c.api, call, r))
	}
	return code
}

// unlessFault is check for a call that has nothing left to do after a fault, such as a wait or a release.
func (c *context) unlessFault(call string, r C.CUresult) error {
	if err := c.check(call, r); err != nil && c.Spoiled() == nil {
		return err
	}
	return nil
}

// warn logs a failure that no caller could act on.
func (c *context) warn(call string, r C.CUresult) {
	if err := c.unlessFault(call, r); err != nil {
		log.Warnf("%v", err)
	}
}

// ShareFailure implements device.Faults.
func (c *context) ShareFailure(report func(hip.Error) bool, _ func() bool) { c.reportFailure = report }

// Spoiled implements device.Spoilable.
func (c *context) Spoiled() error {
	if code := c.fault.Load(); code != 0 {
		return hip.Error(code)
	}
	return nil
}
