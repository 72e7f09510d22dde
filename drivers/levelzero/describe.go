package levelzero

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"golang.org/x/sys/unix"

	"hipicd/drivers/device"
	emitspirv "hipicd/kernel/emit/spirv"
)

// zeDevice implements device.Device.
type zeDevice struct {
	*driver
	id            deviceID
	info          device.Info
	properties    deviceProperties
	maxGrid       [3]uint32
	pageSize      uint64 // of virtual memory
	group, queues uint32 // the queue group that computes, and how many queues it has
}

func (d *zeDevice) Info() *device.Info { return &d.info }

func (dr *driver) describe(id deviceID, origin string) *zeDevice {
	d := &zeDevice{driver: dr, id: id}
	d.info = device.Info{Driver: dr.name, Origin: origin, LeakChecked: os.Getenv("ZE_ENABLE_VALIDATION_LAYER") == "1"}
	if err := cmp.Or(d.describeHardware(), d.describeKernels(), d.describeMemory(), d.pickGroup()); err != nil {
		d.info.Unusable = err.Error()
	} else {
		d.describeSharing()
	}
	return d
}

func (d *zeDevice) describeHardware() error {
	p, info := &d.properties, &d.info
	p.stype = typeDeviceProperties
	if r := d.getProperties(d.id, p); r != success {
		return r.from("zeDeviceGetProperties")
	}
	info.Name, info.UUID, info.GPU = unix.ByteSliceToString(p.name[:]), p.uuid, p.kind != deviceTypeCPU
	// A subslice is what runs a block and holds its shared memory.
	info.ComputeUnits, info.ClockMHz = p.numSlices*p.numSubslicesPerSlice, p.coreClockRate
	info.ECC, info.Integrated = p.flags&deviceECC != 0, p.flags&deviceIntegrated != 0
	info.Priorities = p.maxCommandQueuePriority > 0
	if pci := (pciProperties{stype: typePCIProperties}); d.getPCI != nil && d.getPCI(d.id, &pci) == success {
		a := pci.address
		info.PCI = &device.PCIAddress{Domain: a.domain, Bus: a.bus, Device: a.device, Function: a.function}
	}
	switch {
	case d.version < oldestVersion:
		return fmt.Errorf("its driver has Level Zero %v, and %v is needed", d.version, oldestVersion)
	case p.timerResolution == 0 || p.timestampValidBits == 0:
		return fmt.Errorf("it has no clock: %d bits at %d Hz", p.timestampValidBits, p.timerResolution)
	}
	return nil
}

func (d *zeDevice) describeKernels() error {
	c, m, info := computeProperties{stype: typeComputeProperties}, moduleProperties{stype: typeModuleProperties}, &d.info
	if err := cmp.Or(d.getCompute(d.id, &c).from("zeDeviceGetComputeProperties"),
		d.getModule(d.id, &m).from("zeDeviceGetModuleProperties")); err != nil {
		return err
	}
	d.maxGrid = [3]uint32{c.maxGroupCountX, c.maxGroupCountY, c.maxGroupCountZ}
	info.MaxBlock, info.SharedMemory = uint64(c.maxTotalGroupSize), uint64(c.maxSharedLocalMemory)
	info.MaxBlockDims = [3]uint64{uint64(c.maxGroupSizeX), uint64(c.maxGroupSizeY), uint64(c.maxGroupSizeZ)}
	info.Int64Atomics = m.flags&hasInt64Atomics != 0
	t := emitspirv.NewCompiler(!info.GPU)
	t.SPIRVMinor, t.MaxArgBytes = m.spirvVersionSupported.minor(), int(m.maxArgumentsSize)
	t.FP16, t.FP64 = m.flags&hasFP16 != 0, m.flags&hasFP64 != 0
	// A CPU's compiler must turn barriers into loops, which PoCL's gets wrong, and this may be it.
	t.SimpleBarriers, t.KeepsLoops = t.CPU, t.CPU
	info.Compiler = t
	if m.spirvVersionSupported == 0 {
		return errors.New("no SPIR-V support")
	}
	return nil
}

func (d *zeDevice) describeMemory() error {
	a, info := accessProperties{stype: typeAccessProperties}, &d.info
	memories, r := listOf(d.id, d.getMemories, memoryProperties{stype: typeMemoryProperties})
	if err := cmp.Or(r.from("zeDeviceGetMemoryProperties"),
		d.getAccess(d.id, &a).from("zeDeviceGetMemoryAccessProperties")); err != nil {
		return err
	}
	if len(memories) == 0 || a.deviceAllocCapabilities&a.hostAllocCapabilities&accessible == 0 {
		return errors.New("no device and host allocations, so it has no device pointers")
	}
	info.Memory, info.MaxAllocation = memories[0].totalSize, d.properties.maxMemAllocSize // allocations are from the first
	// Level Zero has no constant memory apart from the rest.
	info.ConstantMemory = info.MaxAllocation
	if d.relaxed {
		info.MaxAllocation = max(info.MaxAllocation, info.Memory)
	}
	caches, _ := listOf(d.id, d.getCaches, cacheProperties{stype: typeCacheProperties}) // else its size is unknown
	for _, cache := range caches {
		info.Cache = max(info.Cache, cache.cacheSize)
	}
	info.MapsPinned = true
	info.HasManaged = a.sharedSingleDeviceAllocCapabilities&accessible != 0
	info.TakesAdvice = info.HasManaged
	info.ConcurrentManaged = a.sharedSingleDeviceAllocCapabilities&concurrent != 0
	info.HostAtomics = a.hostAllocCapabilities&concurrentAtomics != 0
	info.ReachesPageable = a.sharedSystemAllocCapabilities&accessible != 0
	return nil
}

func (d *zeDevice) pickGroup() error {
	const both, widestPattern = groupComputes | groupCopies, 4
	groups, r := listOf(d.id, d.getGroups, groupProperties{stype: typeGroupProperties})
	i := slices.IndexFunc(groups, func(g groupProperties) bool {
		return g.flags&both == both && g.numQueues > 0 && g.maxMemoryFillPatternSize >= widestPattern
	})
	if i < 0 {
		return cmp.Or(r.from("zeDeviceGetCommandQueueGroupProperties"), errors.New("no queue group both computes and copies"))
	}
	d.group, d.queues = uint32(i), groups[i].numQueues
	return nil
}
