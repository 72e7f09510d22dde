// Package levelzero offers the devices of a Level Zero loader to drivers/core.
package levelzero

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sys/unix"

	"hipicd/drivers/device"
	"hipicd/internal/dl"
	"hipicd/internal/log"
)

// Load opens libze_loader.so.1, and returns the devices of its drivers.
func Load(path string) ([]device.Device, error) {
	library, err := dl.Open(path)
	if err != nil {
		return nil, err
	}
	a, err := bind(library)
	if err != nil {
		return nil, fmt.Errorf("%s is no Level Zero loader: %w", path, err)
	}
	ids, err := a.start()
	if err != nil {
		return nil, err
	}
	var devices []device.Device
	var failures []error
	for i, id := range ids {
		found, err := a.driverDevices(id, fmt.Sprintf("%s:%d", library.Find("zeInit").File(), i))
		devices, failures = append(devices, found...), append(failures, err)
	}
	err = errors.Join(failures...)
	if err != nil && len(devices) > 0 {
		log.Warnf("%s: skipped a driver: %v", path, err)
		err = nil
	}
	return devices, err
}

// start returns the drivers of GPUs. An old loader, or a new one over old drivers, has only zeInit.
func (a *api) start() ([]ze_driver_handle_t, error) {
	if a.zeInitDrivers != nil {
		desc := &ze_init_driver_type_desc_t{stype: ZE_STRUCTURE_TYPE_INIT_DRIVER_TYPE_DESC, flags: ZE_INIT_DRIVER_TYPE_FLAG_GPU}
		ids, r := enumerate(func(count *uint32, ids *ze_driver_handle_t) ze_result_t { return a.zeInitDrivers(count, ids, desc) }, 0)
		if len(ids) > 0 || (r != ZE_RESULT_SUCCESS && r != ZE_RESULT_ERROR_UNINITIALIZED && r != ZE_RESULT_ERROR_UNSUPPORTED_FEATURE) {
			return ids, r.asError("zeInitDrivers")
		}
	}
	if r := a.zeInit(ZE_INIT_FLAG_GPU_ONLY); r == ZE_RESULT_ERROR_UNINITIALIZED { // the loader's result when it has no driver
		return nil, nil
	} else if r != ZE_RESULT_SUCCESS {
		return nil, r.asError("zeInit")
	}
	ids, r := enumerate(a.zeDriverGet, 0)
	return ids, r.asError("zeDriverGet")
}

// driver is one implementation of Level Zero.
type driver struct {
	*api
	id       ze_driver_handle_t
	name     string
	version  ze_api_version_t
	relaxed  bool // it can allocate more than a device's maxMemAllocSize
	mapsHost bool // it can make an allocation of the program's own pages

	floatAtomics bool // it can say which atomics on floats a device has
}

func (a *api) driverDevices(id ze_driver_handle_t, origin string) ([]device.Device, error) {
	d := &driver{api: a, id: id}
	properties := ze_driver_properties_t{stype: ZE_STRUCTURE_TYPE_DRIVER_PROPERTIES}
	extensions, listed := enumerateOf(id, a.zeDriverGetExtensionProperties, ze_driver_extension_properties_t{})
	ids, found := enumerateOf(id, a.zeDeviceGet, 0)
	if err := cmp.Or(
		a.zeDriverGetApiVersion(id, &d.version).asError("zeDriverGetApiVersion"),
		a.zeDriverGetProperties(id, &properties).asError("zeDriverGetProperties"),
		listed.asError("zeDriverGetExtensionProperties"), found.asError("zeDeviceGet"),
	); err != nil {
		return nil, err
	}
	d.name = fmt.Sprintf("Level Zero %v, driver %#x", d.version, properties.driverVersion)
	has := func(name string) bool {
		return slices.ContainsFunc(extensions, func(e ze_driver_extension_properties_t) bool { return unix.ByteSliceToString(e.name[:]) == name })
	}
	d.relaxed, d.mapsHost = has(ZE_RELAXED_ALLOCATION_LIMITS_EXP_NAME), has(ZE_EXTERNAL_MEMORY_MAPPING_EXT_NAME)
	d.floatAtomics = has(ZE_FLOAT_ATOMICS_EXT_NAME)
	devices := make([]device.Device, len(ids))
	for i, id := range ids {
		devices[i] = d.describe(id, fmt.Sprintf("%s:%d", origin, i))
	}
	return devices, nil
}
