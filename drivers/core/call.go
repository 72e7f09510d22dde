// Package core is HIP's semantics, written once over package device. It only ties the parts of a device
// together and dispatches: each subject has a package beneath this one.
//
// To add a function that api.yaml marks `by: runtime`, such as hipMalloc, write the method HipMalloc on
// the type call in the package of its subject. API then has it, and the generated dispatch calls it.
package core

import (
	"errors"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/device"
)

// Slot is a function's index in the dispatch table.
type Slot int

func (s Slot) String() string { return slotNames[s] }

// Call runs a function whose arguments are packed in frame. An error that is not a bare hip.Error
// carries a message for the user.
func Call(slot Slot, frame unsafe.Pointer, ordinal int32, from caller.Caller) error {
	c := On(ordinal, from)
	if stream.Capturing() {
		if err := c.CheckDuringCapture(slot.String()); err != nil {
			return err
		}
	}
	return coded(ordinal, c.dispatch(slot, frame))
}

// CopyFromOtherDomain is hipMemcpyAsync from the memory of a CPU that is no peer. The router has ordered
// the copy with that device's work.
func CopyFromOtherDomain(ordinal int32, from caller.Caller, dst, src hip.Address, size uint64, on hip.Stream) error {
	return coded(ordinal, On(ordinal, from).CopyFromOtherDomain(dst, src, size, on))
}

// AllocateManagedVariable allocates managed memory that hipDeviceReset keeps.
func AllocateManagedVariable(ordinal int32, from caller.Caller, address *hip.Address, size uint64) error {
	return coded(ordinal, On(ordinal, from).AllocateManaged(address, size, hip.MemAttachGlobal, memory.ByRuntime))
}

// coded gives a device's error the hipError_t that the program gets.
func coded(ordinal int32, err error) error {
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
		return hip.ErrorLaunchFailure.Because("device %d failed: %w", ordinal, err)
	}
}
