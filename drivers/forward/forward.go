// Package forward makes a driver of a foreign HIP library or a plug-in. It loads the library and
// describes its devices; the calls themselves pass through the C in wrappers/.
package forward

/*
#cgo CFLAGS: -Wall -Wextra -I${SRCDIR}/../.. -I${SRCDIR}/../../dispatch/include
#include <stdlib.h>

#include "hipicd/abi5.gen.h"
#include "hipicd/driver.h"

static hipError_t count_devices(const struct hipicd_table* table, int* count) { return table->hipGetDeviceCount(count); }

static hipError_t get_properties(const struct hipicd_table* table, int abi, int device, hipDeviceProp_tR0600* properties) {
  if (abi > 5) return table->hipGetDevicePropertiesR0600(properties, device);
  // The slot holds the function of ROCm 5, which fills the older struct.
  union { hipDeviceProp_tR0600_abi5 old; hipDeviceProp_tR0600 room; } buffer = {0};
  hipError_t error = table->hipGetDevicePropertiesR0600(&buffer.room, device);
  hipDeviceProp_tR0600_from_abi5(properties, &buffer.old, (struct hipicd_rocm5){.minor = HIPICD_ROCM5_NEWEST}); // the same in all
  return error;
}
*/
import "C"

import (
	"errors"
	"fmt"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/handles"
	"hipicd/internal/dl"
)

// Library is a loaded HIP library or plug-in.
type Library struct {
	// Table holds its own functions, in a table of full size.
	Table handles.Table
	// ABI is 5 if its types are ROCm 5's, and else 7.
	ABI int32
	// Minor is its minor version of ROCm 5, if ABI is 5.
	Minor int32
	// Compiler returns its hipRTC, which it loads at the first call, or nil if it has none.
	Compiler func() *Compiler

	getVersion dl.Function // its hipRuntimeGetVersion, if ABI is 5 and it has one
	chipStar   bool
}

// Device is one device of a Library.
type Device struct {
	*Library
	Ordinal int32 // the library's own

	Architecture Architecture
	info         device.Info
}

// Info says no more than ranking the device takes.
func (d *Device) Info() *device.Info { return &d.info }

// Load opens a library and returns its devices.
func Load(path string) ([]*Device, error) {
	defer hide("HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES")()
	opened, err := dl.Open(path)
	if err != nil {
		return nil, err
	}
	library, file, err := bind(opened)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	library.Compiler = sync.OnceValue(func() *Compiler { return findCompiler(opened, file) })
	table := (*C.struct_hipicd_table)(library.Table)
	switch {
	case table.hipGetDeviceCount == nil:
		return nil, fmt.Errorf("%s lacks hipGetDeviceCount", path)
	case table.hipGetDevicePropertiesR0600 == nil:
		return nil, fmt.Errorf("%s lacks hipGetDeviceProperties", path)
	}
	var count C.int
	if status := hip.Error(C.count_devices(table, &count)); status == hip.ErrorNoDevice {
		return nil, nil
	} else if status != hip.Success {
		return nil, fmt.Errorf("hipGetDeviceCount: %w", status)
	}
	if count > 1 && table.hipSetDevice == nil {
		return nil, errors.New(path + " has several devices and lacks hipSetDevice")
	}
	if library.ABI == 5 {
		library.askRelease(file)
	}
	var devices []*Device
	for ordinal := range int32(count) {
		devices = append(devices, library.describe(file, ordinal))
	}
	return devices, nil
}

func (l *Library) describe(file string, ordinal int32) *Device {
	var p hip.DevicePropR0600
	status := hip.Error(C.get_properties((*C.struct_hipicd_table)(l.Table), C.int(l.ABI), C.int(ordinal),
		(*C.hipDeviceProp_tR0600)(unsafe.Pointer(&p))))
	d := &Device{
		Library: l, Ordinal: ordinal,
		Architecture: Architecture{unix.ByteSliceToString(p.GcnArchName[:]), int(p.WarpSize), l.chipStar},
		info: device.Info{
			Name: unix.ByteSliceToString(p.Name[:]), Driver: file, Origin: fmt.Sprintf("%s:%d", file, ordinal),
			GPU:   true, // HIP knows no other kind
			Peers: fmt.Sprintf("library %p", l.Table),
		},
	}
	if status != hip.Success {
		d.info.Unusable = "hipGetDeviceProperties: " + status.Error()
	}
	// chipStar makes up the same address and UUID for the first device of any machine.
	if pci := (device.PCIAddress{Domain: uint32(p.PciDomainID), Bus: uint32(p.PciBusID), Device: uint32(p.PciDeviceID)}); !l.chipStar {
		d.info.UUID = p.Uuid.Bytes
		if pci != (device.PCIAddress{}) {
			d.info.PCI = &pci
		}
	}
	return d
}

// hide takes variables out of the C library's environment, and returns how to put them back.
// They select among hipicd's ordinals, so a library must not apply them to its own as well.
func hide(names ...string) (restore func()) {
	saved := map[string]string{}
	for _, name := range names {
		cName := C.CString(name)
		if value := C.getenv(cName); value != nil {
			saved[name] = C.GoString(value)
			C.unsetenv(cName)
		}
		C.free(unsafe.Pointer(cName))
	}
	return func() {
		for name, value := range saved {
			cName, cValue := C.CString(name), C.CString(value)
			C.setenv(cName, cValue, 1)
			C.free(unsafe.Pointer(cName))
			C.free(unsafe.Pointer(cValue))
		}
	}
}

// newTable returns an empty table in C memory, and its slots.
func newTable() (handles.Table, []dl.Function) {
	words := unsafe.Slice((*dl.Function)(C.calloc(C.size_t(1+len(symbols)), 8)), 1+len(symbols))
	words[0] = dl.Function(8 * len(words))
	return handles.Table(&words[0]), words[1:]
}

const driverVersion = C.HIPICD_DRIVER_VERSION
