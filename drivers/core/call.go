// Package core is HIP's semantics, written once over package device. Each HIP function marked
// `by: runtime` in api.yaml is the method of that name on call.
package core

import (
	"errors"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/process/entry"
)

// Slot is a function's index in the dispatch table.
type Slot int

func (s Slot) String() string { return slotNames[s] }

// Caller describes the thread that makes a call.
type Caller struct {
	ABI  int // the major version of ROCm that its code was built for
	Site entry.CallSite
}

// call is one HIP call on the device that the router picked.
type call struct {
	*context
	Caller
}

// Call runs a function whose arguments are packed in frame. An error that is not a bare hip.Error
// carries a message for the user.
func Call(slot Slot, frame unsafe.Pointer, ordinal int32, caller Caller) error {
	c := call{byOrdinal[ordinal], caller}
	if capturing() {
		if err := c.checkDuringCapture(slot); err != nil {
			return err
		}
	}
	return c.coded(c.dispatch(slot, frame))
}

// CopyFromOtherDomain is hipMemcpyAsync from the memory of a CPU that is no peer. The router has ordered
// the copy with that device's work.
func CopyFromOtherDomain(ordinal int32, caller Caller, dst, src hip.Address, size uint64, stream hip.Stream) error {
	c := call{byOrdinal[ordinal], caller}
	return c.coded(c.copyFromOtherDomain(dst, src, size, stream))
}

// AllocateManagedVariable allocates managed memory that hipDeviceReset keeps.
func AllocateManagedVariable(ordinal int32, caller Caller, address *hip.Address, size uint64) error {
	c := call{byOrdinal[ordinal], caller}
	return c.coded(c.allocateManaged(address, size, hip.MemAttachGlobal, byRuntime))
}

// coded gives a device's error the hipError_t that the program gets.
func (c *context) coded(err error) error {
	if err == nil {
		return nil
	}
	switch _, coded := errors.AsType[hip.Error](err); {
	case coded:
		return err
	case errors.Is(err, device.ErrOutOfMemory):
		return hip.ErrorOutOfMemory
	case errors.Is(err, device.ErrTooLarge):
		return hip.ErrorLaunchOutOfResources.Because("%w", err)
	default:
		return hip.ErrorLaunchFailure.Because("device %d failed: %w", c.ordinal, err)
	}
}

// results holds the errors that ROCm's releases disagree on.
type results struct {
	emptyGrid, blockTooLarge, emptyFile hip.Error
	nullPointerIsUnregistered           bool
}

var resultsByABI = [...]results{
	5: {hip.ErrorInvalidValue, hip.ErrorInvalidValue, hip.ErrorInvalidValue, false},
	6: {hip.ErrorInvalidConfiguration, hip.ErrorInvalidValue, hip.ErrorInvalidValue, false},
	7: {hip.ErrorInvalidValue, hip.ErrorInvalidConfiguration, hip.ErrorInvalidImage, true},
}

func (c call) results() *results { return &resultsByABI[c.ABI] }

// store answers through a pointer that the caller must give.
func store[T any](place *T, value T) error {
	if place == nil {
		return hip.ErrorInvalidValue
	}
	*place = value
	return nil
}

// storeIfAsked answers through a pointer that may be null.
func storeIfAsked[T any](place *T, value T) {
	if place != nil {
		*place = value
	}
}
