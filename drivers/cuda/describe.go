package cuda

// #include "api.h"
import "C"

import (
	"cmp"
	"fmt"
	"path/filepath"
	"unsafe"

	"hipicd/drivers/device"
	"hipicd/kernel/emit/ptx"
)

// oldestCapability is the major compute capability of Volta, the first GPU whose lanes make progress independently.
const oldestCapability = 7

// alignment is what CUDA's programming guide promises of every allocation.
const alignment = 256

// gpu implements device.Device.
type gpu struct {
	*library
	id    C.CUdevice
	info  device.Info
	group []*gpu // itself and its peers

	maxPitch    uint64 // of a box that is copied
	granularity uint64 // of virtual memory
}

func (g *gpu) Info() *device.Info { return &g.info }

func (l *library) describe(ordinal int) *gpu {
	g := &gpu{library: l}
	g.info = device.Info{
		Name:   fmt.Sprintf("NVIDIA GPU %d", ordinal),
		Driver: fmt.Sprintf("CUDA %v, %s", l.version, filepath.Base(l.file)), // the file's name has the release
		Origin: fmt.Sprintf("%s:%d", l.file, ordinal),
		GPU:    true, CompilesUnderLoader: true, Compiler: ptx.NewCompiler(),
	}
	err := errorOf(l.api, "cuDeviceGet", C.cuDeviceGet(l.api, &g.id, C.int(ordinal)))
	if err == nil {
		err = cmp.Or(g.identify(), g.describeAttributes())
	}
	if err != nil {
		g.info.Unusable = err.Error()
	}
	return g
}

func (g *gpu) identify() error {
	var name [256]C.char
	var uuid C.CUuuid
	var memory C.size_t
	if err := cmp.Or(
		errorOf(g.api, "cuDeviceGetName", C.cuDeviceGetName(g.api, &name[0], C.int(len(name)-1), g.id)),
		errorOf(g.api, "cuDeviceGetUuid", C.cuDeviceGetUuid_v2(g.api, &uuid, g.id)),
		errorOf(g.api, "cuDeviceTotalMem", C.cuDeviceTotalMem_v2(g.api, &memory, g.id)),
	); err != nil {
		return err
	}
	g.info.Name, g.info.UUID = C.GoString(&name[0]), *(*[16]byte)(unsafe.Pointer(&uuid))
	g.info.Memory, g.info.MaxAllocation = uint64(memory), uint64(memory)
	return nil
}

// attributes reads those of a device, and keeps the first error.
type attributes struct {
	*gpu
	err error
}

func (a *attributes) count(attribute C.CUdevice_attribute) uint32 {
	var value C.int
	if r := C.cuDeviceGetAttribute(a.api, &value, attribute, a.id); r != C.CUDA_SUCCESS {
		a.err = cmp.Or(a.err, errorOf(a.api, fmt.Sprintf("cuDeviceGetAttribute of %d", attribute), r))
	}
	return uint32(value)
}

func (a *attributes) size(attribute C.CUdevice_attribute) uint64 { return uint64(a.count(attribute)) }
func (a *attributes) has(attribute C.CUdevice_attribute) bool    { return a.count(attribute) != 0 }

func (g *gpu) describeAttributes() error {
	a := &attributes{gpu: g}
	a.describeHardware()
	a.describeKernels()
	a.describeMemory()
	major, minor := a.count(C.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR), a.count(C.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)
	if a.err == nil && major < oldestCapability {
		return fmt.Errorf("it has compute capability %d.%d, and %d.0 is needed", major, minor, oldestCapability)
	}
	return a.err
}

func (a *attributes) describeHardware() {
	const kHzInMHz = 1000
	info := &a.info
	info.PCI = &device.PCIAddress{
		Domain: a.count(C.CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID),
		Bus:    a.count(C.CU_DEVICE_ATTRIBUTE_PCI_BUS_ID),
		Device: a.count(C.CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID),
	}
	info.ClockMHz = a.count(C.CU_DEVICE_ATTRIBUTE_CLOCK_RATE) / kHzInMHz
	info.MemoryClockMHz = a.count(C.CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE) / kHzInMHz
	info.MemoryBusBits = a.count(C.CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH)
	info.Cache = a.size(C.CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE)
	info.CopyEngines = a.count(C.CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT)
	info.ECC = a.has(C.CU_DEVICE_ATTRIBUTE_ECC_ENABLED)
	info.Integrated = a.has(C.CU_DEVICE_ATTRIBUTE_INTEGRATED)
	info.Priorities = a.has(C.CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED)
}

func (a *attributes) describeKernels() {
	info := &a.info
	info.ComputeUnits = a.count(C.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)
	info.Unit = &device.Unit{
		Blocks:       a.count(C.CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR),
		Threads:      a.count(C.CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR),
		Registers:    a.count(C.CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR),
		SharedMemory: a.size(C.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR),
	}
	info.MaxBlock = a.size(C.CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK)
	info.MaxBlockDims = [3]uint64{
		a.size(C.CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X), a.size(C.CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y), a.size(C.CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z),
	}
	info.MaxGrid = [3]uint32{
		a.count(C.CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X), a.count(C.CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y), a.count(C.CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z),
	}
	info.SharedMemory = a.size(C.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)
	info.Int64Atomics, info.SyncsGrids = true, a.has(C.CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH)
}

// describeMemory leaves AddsMemoryLive out, since CUDA does not promise that an allocation returns while a kernel runs.
func (a *attributes) describeMemory() {
	info := &a.info
	a.maxPitch = a.size(C.CU_DEVICE_ATTRIBUTE_MAX_PITCH)
	info.TellsFree, info.ExceedsMemory, info.Alignment = true, true, alignment
	info.MapsPinned = a.has(C.CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY)
	info.MapsHost = a.has(C.CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED) && a.has(C.CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM)
	info.PinsHost = info.MapsHost
	info.HasManaged = a.has(C.CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY)
	info.ConcurrentManaged = a.has(C.CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS)
	info.TakesAdvice = info.ConcurrentManaged
	info.ReachesPageable = a.has(C.CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS)
	info.HostAtomics = a.has(C.CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED)

	info.Sharing.IPC = "cuda"
	var granularity C.size_t
	info.Sharing.Virtual = a.has(C.CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED) &&
		C.cuMemGetAllocationGranularity(a.api, &granularity, a.physicalProperties(), C.CU_MEM_ALLOC_GRANULARITY_MINIMUM) == C.CUDA_SUCCESS
	info.Sharing.Files = info.Sharing.Virtual && a.has(C.CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED)
	a.granularity = uint64(granularity)
}
