// Package core is HIP's semantics, written once over package device. Each HIP function marked
// `by: runtime` in api.yaml is the method of that name on call.
package core

import (
	"errors"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// Slot is a function's index in the dispatch table.
type Slot int

func (s Slot) String() string { return slotNames[s] }

// API is the HIP functions of one device, for one kind of caller. Each is promoted from the package that owns its subject.
type API struct {
	parts *parts

	topologyCall
	streamCall
	settingsCall
	eventCall
	memoryCall
	adviceCall
	virtualCall
	pointerCall
	imageCall
	transferCall
	memopCall
	moduleCall
	propertiesCall
	graphCall
}

func (p *parts) newAPI(from Caller) *API {
	return &API{
		parts:          p,
		topologyCall:   topologyCall{topologyDevice: p.streams.topologyDevice, Caller: from},
		streamCall:     streamCall{context: p.streams, Caller: from},
		settingsCall:   settingsCall{settingsStore: p.settings, Caller: from},
		eventCall:      eventCall{eventRegistry: p.events, Caller: from},
		memoryCall:     memoryCall{allocator: p.memory, Caller: from},
		adviceCall:     adviceCall{allocator: p.memory, Caller: from},
		virtualCall:    virtualCall{allocator: p.memory, Caller: from},
		pointerCall:    pointerCall{allocator: p.memory, Caller: from},
		imageCall:      imageCall{allocator: p.memory, Caller: from},
		transferCall:   transferCall{allocator: p.memory, Caller: from},
		memopCall:      memopCall{allocator: p.memory, Caller: from},
		moduleCall:     moduleCall{moduleRegistry: p.modules, Caller: from},
		propertiesCall: propertiesCall{moduleRegistry: p.modules, Caller: from},
		graphCall:      graphCall{context: p.streams, Caller: from},
	}
}

// On returns the API of a built-in device.
func On(ordinal int32, from Caller) *API { return devices.find(ordinal).apis[from.ABI][from.Site] }

// Call runs a function whose arguments are packed in frame. An error that is not a bare hip.Error
// carries a message for the user.
func Call(slot Slot, frame unsafe.Pointer, ordinal int32, from Caller) error {
	c := On(ordinal, from)
	if capturing() {
		if err := c.checkDuringCapture(slot.String()); err != nil {
			return err
		}
	}
	return coded(ordinal, c.dispatch(slot, frame))
}

// CopyFromOtherDomain is hipMemcpyAsync from the memory of a CPU that is no peer. The router has ordered
// the copy with that device's work.
func CopyFromOtherDomain(ordinal int32, from Caller, dst, src hip.Address, size uint64, stream hip.Stream) error {
	return coded(ordinal, On(ordinal, from).copyFromOtherDomain(dst, src, size, stream))
}

// AllocateManagedVariable allocates managed memory that hipDeviceReset keeps.
func AllocateManagedVariable(ordinal int32, from Caller, address *hip.Address, size uint64) error {
	return coded(ordinal, On(ordinal, from).allocateManaged(address, size, hip.MemAttachGlobal, byRuntime))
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
