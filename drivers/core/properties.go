package core

import (
	"crypto/sha256"
	"fmt"
	"math"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/cycles"
	"hipicd/kernel/abi"
	"hipicd/kernel/bundle"
)

// Programs test the compute capability for the kernel language's features, and 3.5 has warp
// shuffles but promises nothing that came later. No portable API has such a number.
const capabilityMajor, capabilityMinor = 3, 5

func (c *context) maxBlock() uint64         { return min(c.info.MaxBlock, abi.MaxBlock) }
func (c *context) maxBlockDim(d int) uint64 { return min(c.info.MaxBlockDims[d], c.maxBlock()) }

func clamp(n uint64) int32 { return int32(min(n, math.MaxInt32)) }

func flag(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

// uuid makes up a stable one for a device that has none.
func (c *context) uuid() hip.UUID {
	if c.info.UUID != [16]byte{} {
		return hip.UUID{Bytes: c.info.UUID}
	}
	sum := c.fingerprint()
	return hip.UUID{Bytes: [16]byte(sum[:])}
}

// pciAddress makes up a stable one, in the last domain, for a device that has none: programs tell devices apart by it.
func (c *context) pciAddress() device.PCIAddress {
	if c.info.PCI != nil {
		return *c.info.PCI
	}
	sum := c.fingerprint()
	return device.PCIAddress{Domain: 0xffff, Bus: uint32(sum[0]), Device: uint32(sum[1] % 32)}
}

func (c *context) fingerprint() [sha256.Size]byte {
	return sha256.Sum256([]byte(c.info.Name + "\n" + c.info.Origin))
}

// counterMHz is the rate of clock64 and wall_clock64.
func (c *context) counterMHz() uint32 {
	if c.info.Compiler.Target().CycleCounter {
		return cycles.MHz()
	}
	return c.info.ClockMHz
}

// features gives the bits of hipDeviceArch_t, in their order.
func (c *context) features() (bits uint32) {
	const yes, no = true, false
	for i, has := range []bool{
		yes, yes, yes, yes, yes, // 32-bit atomics: integer and exchange, global and shared; float addition
		c.info.Int64Atomics, c.info.Int64Atomics, c.info.Compiler.Target().FP64,
		yes, yes, yes, // vote, ballot, shuffle
		no, yes, no, // funnel shift, system fence, counting barriers: as the headers' __HIP_ARCH_HAS_* macros say
		no, yes, no, // surfaces, 3D grids, dynamic parallelism: likewise
	} {
		bits |= uint32(flag(has)) << i
	}
	return bits
}

// properties leaves at zero what the device lacks, and what its driver does not tell.
func (c *context) properties() hip.DevicePropR0600 {
	info := c.info
	p := hip.DevicePropR0600{
		Uuid: c.uuid(), Major: capabilityMajor, Minor: capabilityMinor, Arch: c.features(),

		TotalGlobalMem: info.Memory, TotalConstMem: info.ConstantMemory, MemPitch: c.maxPitch(),
		SharedMemPerBlock: c.sharedPerBlock(), SharedMemPerBlockOptin: c.sharedPerBlock(),
		SharedMemPerMultiprocessor: info.SharedMemory, MaxSharedMemoryPerMultiProcessor: info.SharedMemory,
		L2CacheSize: clamp(info.Cache), GlobalL1CacheSupported: flag(info.Cache > 0), ECCEnabled: flag(info.ECC),
		TextureAlignment: alignment, TexturePitchAlignment: alignment,

		WarpSize: abi.WarpSize, MaxThreadsPerBlock: clamp(c.maxBlock()),
		MaxThreadsPerMultiProcessor: clamp(c.maxBlock()), MaxBlocksPerMultiProcessor: clamp(max(c.maxBlock()/abi.WarpSize, 1)),
		MultiProcessorCount: int32(info.ComputeUnits), ClockRate: clamp(1000 * uint64(info.ClockMHz)),
		ClockInstructionRate: clamp(1000 * uint64(c.counterMHz())),

		ConcurrentKernels: 1, DeviceOverlap: 1, AsyncEngineCount: 1, UnifiedAddressing: 1,
		StreamPrioritiesSupported: flag(info.Priorities), Integrated: flag(info.Integrated), IsLargeBar: flag(info.LocalOnHost),
		CanMapHostMemory: flag(info.MapsPinned), HostNativeAtomicSupported: flag(info.HostAtomics),
		ManagedMemory: flag(info.HasManaged), ConcurrentManagedAccess: flag(info.ConcurrentManaged),
		DirectManagedMemAccessFromHost:         flag(info.HasManaged && info.Integrated),
		MemoryPoolsSupported:                   1,
		HostRegisterSupported:                  1,
		PageableMemoryAccess:                   flag(info.ReachesPageable),
		PageableMemoryAccessUsesHostPageTables: flag(info.ReachesPageable && !info.GPU),
	}
	setArrayLimits(&p)
	p.IpcEventSupported, p.MemoryPoolSupportedHandleTypes = 1, c.poolHandleTypes()
	hip.StoreText(p.Name[:], info.Name)
	hip.StoreText(p.GcnArchName[:], bundle.PortableTarget)
	for d := range 3 {
		p.MaxThreadsDim[d], p.MaxGridSize[d] = clamp(c.maxBlockDim(d)), math.MaxInt32
	}
	pci := c.pciAddress()
	p.PciDomainID, p.PciBusID, p.PciDeviceID = int32(pci.Domain), int32(pci.Bus), int32(pci.Device)
	return p
}

func (c call) hipGetDevicePropertiesR0600(properties *hip.DevicePropR0600, _ int32) error {
	return store(properties, c.properties())
}

func (c call) hipDeviceComputeCapability(major, minor *int32, _ int32) error {
	if err := store(major, capabilityMajor); err != nil {
		return err
	}
	return store(minor, capabilityMinor)
}

func (c call) hipDeviceGetUuid(uuid *hip.UUID, _ int32) error { //nolint:revive // HIP's name
	return store(uuid, c.uuid())
}

func (c call) hipDeviceTotalMem(bytes *uint64, _ int32) error { return store(bytes, c.info.Memory) }

func (c call) hipDeviceGetName(name *byte, size, _ int32) error {
	if name == nil || size <= 0 {
		return hip.ErrorInvalidValue
	}
	hip.StoreText(unsafe.Slice(name, size), c.info.Name)
	return nil
}

func (c call) hipDeviceGetPCIBusId(buffer *byte, size, _ int32) error { //nolint:revive // HIP's name
	if buffer == nil || size <= 0 {
		return hip.ErrorInvalidValue
	}
	p := c.properties()
	id := fmt.Sprintf("%04x:%02x:%02x.0", p.PciDomainID, p.PciBusID, p.PciDeviceID)
	hip.StoreText(unsafe.Slice(buffer, size), id)
	if int(size) <= len(id) {
		return hip.ErrorInvalidValue
	}
	return nil
}

// sharedPerBlock is the shared memory that a program may count on. Room is kept for what lowering
// adds, unless that would leave less than the 64 KiB that programs for AMD's devices assume.
func (c *context) sharedPerBlock() uint64 {
	const scratch, assumed = 12 << 10, 64 << 10
	if c.info.SharedMemory < assumed+scratch {
		return c.info.SharedMemory
	}
	return c.info.SharedMemory - scratch
}
