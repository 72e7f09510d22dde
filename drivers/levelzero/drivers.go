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
func (a *api) start() ([]driverID, error) {
	if a.initDrivers != nil {
		desc := &initDesc{stype: typeInitDesc, flags: driverTypeGPU}
		ids, r := list(func(count *uint32, ids *driverID) result { return a.initDrivers(count, ids, desc) }, 0)
		if len(ids) > 0 || (r != success && r != uninitialized && r != unsupportedFeature) {
			return ids, r.from("zeInitDrivers")
		}
	}
	if r := a.init(initGPUOnly); r == uninitialized { // the loader's word for having no driver
		return nil, nil
	} else if r != success {
		return nil, r.from("zeInit")
	}
	ids, r := list(a.getDrivers, 0)
	return ids, r.from("zeDriverGet")
}

// driver is one implementation of Level Zero.
type driver struct {
	*api
	id      driverID
	name    string
	version version
	relaxed bool // it can allocate more than a device's maxMemAllocSize
}

func (a *api) driverDevices(id driverID, origin string) ([]device.Device, error) {
	d := &driver{api: a, id: id}
	properties := driverProperties{stype: typeDriverProperties}
	extensions, listed := listOf(id, a.getExtensions, extensionProperties{})
	ids, found := listOf(id, a.getDevices, 0)
	if err := cmp.Or(
		a.getVersion(id, &d.version).from("zeDriverGetApiVersion"),
		a.getDriverProperties(id, &properties).from("zeDriverGetProperties"),
		listed.from("zeDriverGetExtensionProperties"), found.from("zeDeviceGet"),
	); err != nil {
		return nil, err
	}
	d.name = fmt.Sprintf("Level Zero %v, driver %#x", d.version, properties.driverVersion)
	d.relaxed = slices.ContainsFunc(extensions, func(e extensionProperties) bool {
		return unix.ByteSliceToString(e.name[:]) == relaxedExtension
	})
	devices := make([]device.Device, len(ids))
	for i, id := range ids {
		devices[i] = d.describe(id, fmt.Sprintf("%s:%d", origin, i))
	}
	return devices, nil
}
