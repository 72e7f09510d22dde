// Package exports is the way from the C in drivers/core/thunks into drivers/core. struct hipicd_driver_ops
// says what each function does.
package exports

/*
#cgo CFLAGS: -Wall -Wextra -Wno-unused-parameter -I${SRCDIR}/../../.. -I${SRCDIR}/../../../dispatch/include
#include "exports.h"
*/
import "C"

import (
	"runtime/cgo"
	"sync"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/loader"
	"hipicd/drivers/device"
	"hipicd/handles"
	"hipicd/internal/log"
	"hipicd/internal/process/entry"
)

var firstDevice sync.Once

//export hipicd_go_core_attach
func hipicd_go_core_attach(d C.struct_hipicd_new_device, table C.hipicd_table_pointer, router C.hipicd_callbacks) (context C.uintptr_t) {
	defer entry.Recover(&context, 0)
	firstDevice.Do(func() {
		loader.Connect(callbacks{router})
		core.Expect(int(d.device_count))
	})
	handle, err := core.Add(cgo.Handle(d.device).Value().(device.Device), int32(d.ordinal), handles.Table(table))
	if err != nil {
		log.Errorf("device %d: %v", d.ordinal, err)
	}
	return C.uintptr_t(handle)
}

//export hipicd_go_core_drain
func hipicd_go_core_drain() (idle C.bool) {
	defer entry.Recover(&idle, false)
	return C.bool(core.Drain())
}

//export hipicd_go_core_close
func hipicd_go_core_close() {
	defer entry.Recover(new(bool), false)
	core.Close()
}

// hipicd_go_core_call runs one entry of the dispatch table.
//
//export hipicd_go_core_call
func hipicd_go_core_call(slot C.int, frame unsafe.Pointer, ordinal, abi, site C.int) (result C.int) {
	defer entry.Recover(&result, C.int(hip.ErrorUnknown))
	err := core.Call(core.Slot(slot), frame, int32(ordinal), caller.Caller{ABI: int(abi), Site: entry.CallSite(site)})
	return C.int(abortIfAsked(entry.Status(err, core.Slot(slot).String)))
}

//export hipicd_go_core_copy_from_other_domain
func hipicd_go_core_copy_from_other_domain(ordinal, abi C.int, dst, src C.uintptr_t, size C.size_t, stream C.uintptr_t) (result C.int) {
	defer entry.Recover(&result, C.int(hip.ErrorUnknown))
	err := core.CopyFromOtherDomain(int32(ordinal), caller.Caller{ABI: int(abi)}, hip.Address(dst), hip.Address(src), uint64(size), hip.Stream(stream))
	return C.int(entry.Status(err, func() string { return "copying from another driver" }))
}

//export hipicd_go_core_allocate_managed_variable
func hipicd_go_core_allocate_managed_variable(ordinal, abi C.int, address *unsafe.Pointer, size C.size_t) (result C.int) {
	defer entry.Recover(&result, C.int(hip.ErrorUnknown))
	err := core.AllocateManagedVariable(int32(ordinal), caller.Caller{ABI: int(abi)}, (*hip.Address)(unsafe.Pointer(address)), uint64(size))
	return C.int(entry.Status(err, func() string { return "allocating a __managed__ variable" }))
}
