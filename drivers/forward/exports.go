package forward

// #include "exports.h"
import "C"

import (
	"runtime/cgo"

	"hipicd/dispatch/hip"
	"hipicd/internal/process/entry"
)

// attached is complete before the first HIP call.
var attached = map[int32]*Device{}

// hipicd_go_forward_attach notes a device's ordinal, and describes the device.
//
//export hipicd_go_forward_attach
func hipicd_go_forward_attach(found C.struct_hipicd_new_device, native *C.struct_hipicd_native_device) {
	defer entry.Recover(new(bool), false)
	d := cgo.Handle(found.device).Value().(*Device)
	attached[int32(found.ordinal)] = d
	*native = C.struct_hipicd_native_device{
		table: (*C.struct_hipicd_table)(d.Table), abi: C.int32_t(d.ABI), minor: C.int32_t(d.Minor), ordinal: C.int32_t(d.Ordinal),
	}
}

// hipicd_go_forward_suits checks that device code suits a device, and returns a hipError_t.
//
//export hipicd_go_forward_suits
func hipicd_go_forward_suits(ordinal C.int, image C.uintptr_t) (result C.int) {
	defer entry.Recover(&result, C.int(hip.ErrorUnknown))
	return C.int(entry.Status(attached[int32(ordinal)].CheckImage(hip.Address(image)), func() string { return "loading kernels" }))
}

// hipicd_go_forward_takes makes the same check, and logs nothing.
//
//export hipicd_go_forward_takes
func hipicd_go_forward_takes(ordinal C.int, image C.uintptr_t) (takes C.bool) {
	defer entry.Recover(&takes, false)
	return attached[int32(ordinal)].CheckImage(hip.Address(image)) == nil
}
