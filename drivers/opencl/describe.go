package opencl

import (
	"slices"
	"strings"

	"hipicd/drivers/device"
)

// clDevice implements device.Device.
type clDevice struct {
	*platform
	id          deviceID
	ask         getter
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
	ask := about(p.getDeviceInfo, id)
	d := &clDevice{platform: p, id: id, ask: ask, extensions: strings.Fields(getText(ask, deviceExtensions))}
	cpu := get[uint64](ask, deviceType)&typeCPU != 0
	d.info = device.Info{
		Name:           getText(ask, deviceName),
		Driver:         p.name + " " + getText(ask, deviceDriverVersion),
		GPU:            !cpu,
		LocalOnHost:    cpu,
		Batches:        cpu,
		Origin:         origin,
		Memory:         get[uint64](ask, deviceMemory),
		MaxAllocation:  get[uint64](ask, deviceMaxAllocation),
		SharedMemory:   get[uint64](ask, deviceLocalMemory),
		ConstantMemory: get[uint64](ask, deviceConstantMemory),
		Cache:          get[uint64](ask, deviceCache),
		ComputeUnits:   get[uint32](ask, deviceComputeUnits),
		ClockMHz:       get[uint32](ask, deviceClock),
		MaxBlock:       get[uint64](ask, deviceMaxBlock),
		MaxBlockDims:   get[[3]uint64](ask, deviceMaxBlockDims),
		ECC:            get[uint32](ask, deviceECC) != 0,
		Integrated:     get[uint32](ask, deviceUnifiedMemory) != 0,
		Int64Atomics:   d.has("cl_khr_int64_base_atomics") && d.has("cl_khr_int64_extended_atomics"),
		Priorities:     d.has("cl_khr_priority_hints"),
		Compiler:       d.compiler(),
	}
	if d.has("cl_khr_device_uuid") {
		d.info.UUID = get[[16]byte](ask, deviceUUID)
	}
	if d.has("cl_khr_pci_bus_info") {
		d.info.PCI = new(get[device.PCIAddress](ask, devicePCI))
	}
	d.copiesBoxes = d.runsHostCode()
	d.info.Unusable = d.vet()
	return d
}

// vet picks the device's memory model, or says why it cannot run kernels.
func (d *clDevice) vet() string {
	switch {
	case d.unusable != "":
		return d.unusable
	case !strings.Contains(getText(d.ask, deviceILVersion), "SPIR-V"):
		return "no SPIR-V support"
	case get[uint32](d.ask, deviceAvailable) == 0:
		return "its driver reports it as not available"
	case get[uint32](d.ask, deviceAddressBits) != 64:
		return "its pointers are not 64 bits wide"
	case getText(d.ask, deviceVersion) >= "OpenCL 3" && get[uint32](d.ask, deviceGenericPointers) == 0:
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
