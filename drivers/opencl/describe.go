package opencl

import (
	"slices"
	"strings"

	"hipicd/drivers/device"
)

// typeCPU is CL_DEVICE_TYPE_CPU.
const typeCPU = 1 << 1

// clDevice implements device.Device.
type clDevice struct {
	*platform
	id          deviceID
	getInfo     getter
	extensions  []string
	info        device.Info
	memory      memoryModel
	copiesBoxes bool
	// newContext makes the device's context, or returns the one that it shares with its peers.
	newContext func() (contextID, error)
}

func (d *clDevice) Info() *device.Info { return &d.info }

func (d *clDevice) has(extension string) bool { return slices.Contains(d.extensions, extension) }

func (p *platform) describe(id deviceID, origin string) *clDevice {
	getInfo := infoOf(p.getDeviceInfo, id)
	d := &clDevice{platform: p, id: id, getInfo: getInfo, extensions: strings.Fields(getText(getInfo, deviceExtensions))}
	cpu := get[uint64](getInfo, deviceType)&typeCPU != 0
	d.info = device.Info{
		Name:          getText(getInfo, deviceName),
		Driver:        p.name + " " + getText(getInfo, deviceDriverVersion),
		GPU:           !cpu,
		LocalOnHost:   cpu,
		Batches:       cpu,
		Origin:        origin,
		Memory:        get[uint64](getInfo, deviceMemory),
		MaxAllocation: get[uint64](getInfo, deviceMaxAllocation),
		SharedMemory:  get[uint64](getInfo, deviceLocalMemory),
		Cache:         get[uint64](getInfo, deviceCache),
		ClockMHz:      get[uint32](getInfo, deviceClock),
		MaxBlock:      get[uint64](getInfo, deviceMaxBlock),
		MaxBlockDims:  get[[3]uint64](getInfo, deviceMaxBlockDims),
		ECC:           get[uint32](getInfo, deviceECC) != 0,
		Integrated:    get[uint32](getInfo, deviceUnifiedMemory) != 0,
		Int64Atomics:  d.has("cl_khr_int64_base_atomics") && d.has("cl_khr_int64_extended_atomics"),
		Priorities:    d.has("cl_khr_priority_hints"),
	}
	d.info.Compiler, d.info.ComputeUnits = d.compiler(), d.residentBlocks()
	if d.has("cl_khr_device_uuid") {
		d.info.UUID = get[[16]byte](getInfo, deviceUUID)
	}
	if d.has("cl_khr_pci_bus_info") {
		a := get[[4]uint32](getInfo, devicePCI)
		d.info.PCI = &device.PCIAddress{Domain: a[0], Bus: a[1], Device: a[2], Function: a[3]}
	}
	d.copiesBoxes = d.hasNativeKernels()
	d.info.Unusable = d.checkUsable()
	return d
}

// checkUsable picks the device's memory model, or says why it cannot run kernels.
func (d *clDevice) checkUsable() string {
	switch {
	case d.unusable != "":
		return d.unusable
	case !strings.Contains(getText(d.getInfo, deviceILVersion), "SPIR-V"):
		return "no SPIR-V support"
	case get[uint32](d.getInfo, deviceAvailable) == 0:
		return "its driver reports it as not available"
	case get[uint32](d.getInfo, deviceAddressBits) != 64:
		return "its pointers are not 64 bits wide"
	case getText(d.getInfo, deviceVersion) >= "OpenCL 3" && get[uint32](d.getInfo, deviceGenericPointers) == 0:
		return "no generic address space"
	}
	if d.memory = newUSM(d); d.memory == nil {
		d.memory = newSVM(d)
	}
	if d.memory == nil {
		return "neither USM nor SVM, so it has no device pointers"
	}
	return ""
}
