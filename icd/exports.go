package icd

/*
#cgo CFLAGS: -Wall -Wextra
#include "exports.h"
*/
import "C"

import (
	"runtime/cgo"
	"slices"
	"unsafe"

	"hipicd/drivers/device"
	"hipicd/icd/backends"
	"hipicd/internal/log"
	"hipicd/internal/process/entry"
)

// hipicd_go_find_devices loads the drivers, describes each device by ordinal, and returns their number.
//
//export hipicd_go_find_devices
func hipicd_go_find_devices(found *C.struct_hipicd_found, capacity C.int) (count C.int) {
	defer entry.Recover(&count, 0)
	ordered := discover()
	if len(ordered) > int(capacity) {
		log.Warnf("using the first %d of %d devices", capacity, len(ordered))
		ordered = ordered[:capacity]
	}
	for ordinal, d := range ordered {
		domain := slices.IndexFunc(ordered, func(other backends.Device) bool { return sameDomain(d, other) })
		next := C.struct_hipicd_found{
			driver: C.HIPICD_FORWARD_DRIVER, device: C.uintptr_t(cgo.NewHandle(d)),
			domain: C.int32_t(domain), on_host: C.bool(d.Info().LocalOnHost),
		}
		if _, overDeviceAPI := d.(device.Device); overDeviceAPI {
			next.driver = C.HIPICD_CORE_DRIVER
		}
		unsafe.Slice(found, capacity)[ordinal] = next
		log.Infof("device %d is %s (%s)", ordinal, d.Info().Name, d.Info().Driver)
	}
	return C.int(len(ordered))
}

func sameDomain(a, b backends.Device) bool {
	return a == b || (a.Info().Peers != "" && a.Info().Peers == b.Info().Peers)
}
