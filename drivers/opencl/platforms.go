// Package opencl offers the devices of an OpenCL library to drivers/core.
package opencl

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/drivers/opencl/pocl"
	"hipicd/internal/dl"
	"hipicd/internal/log"
)

// Load opens libOpenCL.so.1 or one vendor's ICD library, and returns its devices.
func Load(path string) ([]device.Device, error) {
	library, err := dl.Open(path)
	if err != nil {
		return nil, err
	}
	started := pocl.Adopt(library)
	defer started()
	getPlatforms, isVendor := platformLister(library)
	if getPlatforms == nil {
		return nil, fmt.Errorf("%s is no OpenCL library: it has neither clGetPlatformIDs nor clIcdGetPlatformIDsKHR", path)
	}
	ids, err := list(getPlatforms, platformNotFound, "clGetPlatformIDs")
	if err != nil {
		return nil, err
	}
	var devices []device.Device
	var failures []error
	seen := map[string]int{}
	for _, id := range ids {
		resolve := func(name string, _ int) dl.Function { return library.Find(name) }
		if isVendor {
			resolve = func(_ string, slot int) dl.Function { return id.dispatch(slot) }
		}
		found, err := platformDevices(id, resolve, seen)
		devices, failures = append(devices, found...), append(failures, err)
	}
	err = errors.Join(failures...)
	if err != nil && len(devices) > 0 {
		log.Warnf("%s: skipped a platform: %v", path, err)
		err = nil
	}
	return devices, err
}

// lister is the form of a function that enumerates objects.
type lister[ID any] func(capacity uint32, ids *ID, count *uint32) status

// list enumerates objects. none is the status that means that there are not any.
func list[ID any](enumerate lister[ID], none status, call string) ([]ID, error) {
	var count uint32
	if s := enumerate(0, nil, &count); s == none || (s == success && count == 0) {
		return nil, nil
	} else if s != success {
		return nil, s.asError(call)
	}
	ids := make([]ID, count)
	return ids, enumerate(count, &ids[0], nil).asError(call)
}

// platformLister finds a library's entry point. A vendor's ICD library may export nothing else.
func platformLister(library dl.Library) (enumerate lister[platformID], isVendor bool) {
	const vendorEntry = "clIcdGetPlatformIDsKHR"
	entry := library.Find(vendorEntry)
	var getExtension func(string) dl.Function
	if entry == 0 && dl.Bind(&getExtension, library.Find("clGetExtensionFunctionAddress")) {
		entry = getExtension(vendorEntry)
	}
	if isVendor = dl.Bind(&enumerate, entry); !isVendor {
		dl.Bind(&enumerate, library.Find("clGetPlatformIDs"))
	}
	return enumerate, isVendor
}

// dispatch reads a slot of the table that a cl_khr_icd object's first word points at.
func (id platformID) dispatch(slot int) dl.Function {
	table := *(*unsafe.Pointer)(hip.Address(id).Pointer())
	return unsafe.Slice((*dl.Function)(table), slot+1)[slot]
}

// platform is one implementation of OpenCL.
type platform struct {
	api
	id         platformID
	name       string
	extensions []string
	unusable   string // why none of its devices can run kernels
}

func (p *platform) isPoCL() bool { return p.name == "Portable Computing Language" }

// platformDevices lists a platform's devices. seen counts the platforms of each vendor library.
func platformDevices(id platformID, resolve resolver, seen map[string]int) ([]device.Device, error) {
	p := &platform{id: id}
	if err := p.bindQueries(resolve); err != nil {
		return nil, err
	}
	info := infoOf(p.getPlatformInfo, id)
	p.name, p.extensions = getText(info, platformName), strings.Fields(getText(info, platformExtensions))
	if version := getText(info, platformVersion); version < "OpenCL 2.1" {
		p.unusable = fmt.Sprintf("no SPIR-V support: its platform is %q, and OpenCL 2.1 is needed", version)
	} else if err := p.bindRest(resolve); err != nil {
		p.unusable = err.Error()
	} else if p.isPoCL() && !pocl.Adopted() {
		p.unusable = "the optimisations with which PoCL miscompiles kernels cannot be turned off in this build of it"
	}

	vendorFunction := resolve("clGetPlatformInfo", platformInfoSlot)
	if slices.Contains(p.extensions, "cl_khr_icd") {
		vendorFunction = id.dispatch(platformInfoSlot)
	}
	file := vendorFunction.File()
	seen[file]++

	const allTypes = 0xffffffff
	ids, err := list(func(capacity uint32, ids *deviceID, count *uint32) status {
		return p.getDeviceIDs(id, allTypes, capacity, ids, count)
	}, deviceNotFound, "clGetDeviceIDs")
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.name, err)
	}
	devices, described := make([]device.Device, len(ids)), make([]*clDevice, len(ids))
	for i, d := range ids {
		described[i] = p.describe(d, fmt.Sprintf("%s:%d:%d", file, seen[file]-1, i))
		devices[i] = described[i]
	}
	assignContexts(described)
	return devices, nil
}
