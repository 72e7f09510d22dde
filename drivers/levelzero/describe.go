package levelzero

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/drivers/device"
	"hipicd/kernel/abi"
	emitspirv "hipicd/kernel/emit/spirv"
)

// zeDevice implements device.Device.
type zeDevice struct {
	*driver
	id            ze_device_handle_t
	info          device.Info
	properties    ze_device_properties_t
	pageSize      uint64 // of virtual memory
	group, queues uint32 // the queue group that computes, and how many queues it has

	roundsDivision bool // its compiler can be asked for correctly rounded quotients and square roots of floats
}

func (d *zeDevice) Info() *device.Info { return &d.info }

func (d *zeDevice) isIntel() bool { return d.properties.vendorId == 0x8086 }

func (dr *driver) describe(id ze_device_handle_t, origin string) *zeDevice {
	d := &zeDevice{driver: dr, id: id}
	d.info = device.Info{Driver: dr.name, Origin: origin, LeakChecked: os.Getenv("ZE_ENABLE_VALIDATION_LAYER") == "1"}
	if err := cmp.Or(d.describeHardware(), d.pickGroup(), d.describeMemory(), d.describeKernels()); err != nil {
		d.info.Unusable = err.Error()
	} else {
		d.describeSharing()
	}
	return d
}

func (d *zeDevice) describeHardware() error {
	p, info := &d.properties, &d.info
	p.stype = ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2
	if r := d.zeDeviceGetProperties(d.id, p); r != ZE_RESULT_SUCCESS {
		return r.asError("zeDeviceGetProperties")
	}
	info.Name, info.UUID, info.GPU = unix.ByteSliceToString(p.name[:]), p.uuid.id, p._type != ZE_DEVICE_TYPE_CPU
	// A subslice is what runs a block and holds its shared memory.
	info.ComputeUnits, info.ClockMHz = p.numSlices*p.numSubslicesPerSlice, p.coreClockRate
	info.ECC, info.Integrated = p.flags&ZE_DEVICE_PROPERTY_FLAG_ECC != 0, p.flags&ZE_DEVICE_PROPERTY_FLAG_INTEGRATED != 0
	info.Priorities = p.maxCommandQueuePriority > 0
	pci := ze_pci_ext_properties_t{stype: ZE_STRUCTURE_TYPE_PCI_EXT_PROPERTIES}
	if d.zeDevicePciGetPropertiesExt != nil && d.zeDevicePciGetPropertiesExt(d.id, &pci) == ZE_RESULT_SUCCESS {
		a := pci.address
		info.PCI = &device.PCIAddress{Domain: a.domain, Bus: a.bus, Device: a.device, Function: a.function}
	}
	switch {
	case d.version < ZE_API_VERSION_1_2:
		return fmt.Errorf("its driver has Level Zero %v, and %v is needed", d.version, ZE_API_VERSION_1_2)
	case p.timerResolution == 0 || p.timestampValidBits == 0:
		return fmt.Errorf("it has no clock: %d bits at %d Hz", p.timestampValidBits, p.timerResolution)
	}
	return nil
}

func (d *zeDevice) describeKernels() error {
	info := &d.info
	c := ze_device_compute_properties_t{stype: ZE_STRUCTURE_TYPE_DEVICE_COMPUTE_PROPERTIES}
	m := ze_device_module_properties_t{stype: ZE_STRUCTURE_TYPE_DEVICE_MODULE_PROPERTIES}
	atomics := &ze_float_atomic_ext_properties_t{stype: ZE_STRUCTURE_TYPE_FLOAT_ATOMIC_EXT_PROPERTIES}
	if d.floatAtomics {
		m.pNext = unsafe.Pointer(atomics)
	}
	if err := cmp.Or(d.zeDeviceGetComputeProperties(d.id, &c).asError("zeDeviceGetComputeProperties"),
		d.zeDeviceGetModuleProperties(d.id, &m).asError("zeDeviceGetModuleProperties")); err != nil {
		return err
	}
	info.MaxGrid = [3]uint32{c.maxGroupCountX, c.maxGroupCountY, c.maxGroupCountZ}
	info.MaxBlock, info.SharedMemory = uint64(c.maxTotalGroupSize), uint64(c.maxSharedLocalMemory)
	info.MaxBlockDims = [3]uint64{uint64(c.maxGroupSizeX), uint64(c.maxGroupSizeY), uint64(c.maxGroupSizeZ)}
	info.Int64Atomics = m.flags&ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS != 0
	// Level Zero demands Intel's shuffles of every device. A CPU may be PoCL's, whose sub-groups are no better than its barriers.
	t := emitspirv.NewCompiler(!info.GPU, info.GPU && slices.Contains(c.subGroupSizes[:], abi.WarpSize))
	t.SPIRVMinor, t.MaxArgBytes = ze_api_version_t(m.spirvVersionSupported).minor(), int(m.maxArgumentsSize)
	t.SharedBytes = int(info.SharedMemory)
	t.FP16, t.FP64 = m.flags&ZE_DEVICE_MODULE_FLAG_FP16 != 0, m.flags&ZE_DEVICE_MODULE_FLAG_FP64 != 0
	d.roundsDivision = m.fp32flags&ZE_DEVICE_FP_FLAG_ROUNDED_DIVIDE_SQRT != 0
	t.RoughDivision = !d.roundsDivision
	t.FloatAtomics, t.DoubleAtomics = emitspirv.AtomicFlags(atomics.fp32Flags), emitspirv.AtomicFlags(atomics.fp64Flags)
	// A CPU's compiler must turn barriers into loops, which PoCL's gets wrong, and this may be it.
	t.StateMachine = t.StateMachine || t.CPU
	if p := &d.properties; info.GPU {
		t.ShareMemory(info.Memory, uint64(info.ComputeUnits*p.numEUsPerSubslice*p.numThreadsPerEU))
	}
	if info.SyncsGrids {
		t.GridBlocks = int(info.ComputeUnits)
	}
	info.Compiler = t
	if m.spirvVersionSupported == 0 {
		return errors.New("no SPIR-V support")
	}
	return nil
}

func (d *zeDevice) describeMemory() error {
	a, info := ze_device_memory_access_properties_t{stype: ZE_STRUCTURE_TYPE_DEVICE_MEMORY_ACCESS_PROPERTIES}, &d.info
	memories, r := enumerateOf(d.id, d.zeDeviceGetMemoryProperties,
		ze_device_memory_properties_t{stype: ZE_STRUCTURE_TYPE_DEVICE_MEMORY_PROPERTIES})
	if err := cmp.Or(r.asError("zeDeviceGetMemoryProperties"),
		d.zeDeviceGetMemoryAccessProperties(d.id, &a).asError("zeDeviceGetMemoryAccessProperties")); err != nil {
		return err
	}
	if len(memories) == 0 || a.deviceAllocCapabilities&a.hostAllocCapabilities&ZE_MEMORY_ACCESS_CAP_FLAG_RW == 0 {
		return errors.New("no device and host allocations, so it has no device pointers")
	}
	info.Memory, info.MaxAllocation = memories[0].totalSize, d.properties.maxMemAllocSize // allocations are from the first
	info.MemoryClockMHz, info.MemoryBusBits = memories[0].maxClockRate, memories[0].maxBusWidth
	if d.relaxed {
		info.MaxAllocation = max(info.MaxAllocation, info.Memory)
	}
	caches, _ := enumerateOf(d.id, d.zeDeviceGetCacheProperties,
		ze_device_cache_properties_t{stype: ZE_STRUCTURE_TYPE_DEVICE_CACHE_PROPERTIES}) // on failure, the size stays unknown
	for _, cache := range caches {
		info.Cache = max(info.Cache, cache.cacheSize)
	}
	info.MapsPinned, info.MapsHost = true, d.mapsHost
	// Without this flag, Intel's driver may only note that memory is to be resident from the next submission on.
	info.AddsMemoryLive = d.properties.flags&ZE_DEVICE_PROPERTY_FLAG_ONDEMANDPAGING != 0
	info.HasManaged = a.sharedSingleDeviceAllocCapabilities&ZE_MEMORY_ACCESS_CAP_FLAG_RW != 0
	info.TakesAdvice = info.HasManaged
	info.ConcurrentManaged = a.sharedSingleDeviceAllocCapabilities&ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT != 0
	info.HostAtomics = a.hostAllocCapabilities&ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT_ATOMIC != 0
	info.ReachesPageable = a.sharedSystemAllocCapabilities&ZE_MEMORY_ACCESS_CAP_FLAG_RW != 0
	return nil
}

func (d *zeDevice) pickGroup() error {
	const both, widestPattern = ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE | ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY, 4
	groups, r := enumerateOf(d.id, d.zeDeviceGetCommandQueueGroupProperties,
		ze_command_queue_group_properties_t{stype: ZE_STRUCTURE_TYPE_COMMAND_QUEUE_GROUP_PROPERTIES})
	i := slices.IndexFunc(groups, func(g ze_command_queue_group_properties_t) bool {
		return g.flags&both == both && g.numQueues > 0 && g.maxMemoryFillPatternSize >= widestPattern
	})
	if i < 0 {
		return cmp.Or(r.asError("zeDeviceGetCommandQueueGroupProperties"), errors.New("no queue group both computes and copies"))
	}
	d.group, d.queues = uint32(i), groups[i].numQueues
	d.info.SyncsGrids = d.runsGrids(&groups[i])
	return nil
}
