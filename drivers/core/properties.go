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

// propertiesCall is one HIP call on the device that the router picked.
type propertiesCall struct {
	*moduleRegistry
	Caller
}

// uuid derives a stable UUID for a device that has none.
func (c *moduleRegistry) uuid() hip.UUID {
	if c.info.UUID != [16]byte{} {
		return hip.UUID{Bytes: c.info.UUID}
	}
	sum := c.fingerprint()
	return hip.UUID{Bytes: [16]byte(sum[:])}
}

// pciAddress derives a stable address, in the last domain, for a device that has none: programs tell devices apart by it.
func (c *moduleRegistry) pciAddress() device.PCIAddress {
	if c.info.PCI != nil {
		return *c.info.PCI
	}
	sum := c.fingerprint()
	return device.PCIAddress{Domain: 0xffff, Bus: uint32(sum[0]), Device: uint32(sum[1] % 32)}
}

func (c *moduleRegistry) fingerprint() [sha256.Size]byte {
	return sha256.Sum256([]byte(c.info.Name + "\n" + c.info.Origin))
}

// counterMHz is the rate of clock64 and wall_clock64.
func (c *moduleRegistry) counterMHz() uint32 {
	if c.info.Compiler.Target().CycleCounter {
		return cycles.MHz()
	}
	return c.info.ClockMHz
}

// features gives the bits of hipDeviceArch_t, in their order.
func (c *moduleRegistry) features() (bits uint32) {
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
func (c *moduleRegistry) properties() hip.DevicePropR0600 {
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

func (c propertiesCall) hipGetDevicePropertiesR0600(properties *hip.DevicePropR0600, _ int32) error {
	return store(properties, c.properties())
}

func (c propertiesCall) hipDeviceComputeCapability(major, minor *int32, _ int32) error {
	if err := store(major, capabilityMajor); err != nil {
		return err
	}
	return store(minor, capabilityMinor)
}

func (c propertiesCall) hipDeviceGetUuid(uuid *hip.UUID, _ int32) error { //nolint:revive // HIP's name
	return store(uuid, c.uuid())
}

func (c propertiesCall) hipDeviceTotalMem(bytes *uint64, _ int32) error {
	return store(bytes, c.info.Memory)
}

func (c propertiesCall) hipDeviceGetName(name *byte, size, _ int32) error {
	if name == nil || size <= 0 {
		return hip.ErrorInvalidValue
	}
	hip.StoreText(unsafe.Slice(name, size), c.info.Name)
	return nil
}

func (c propertiesCall) hipDeviceGetPCIBusId(buffer *byte, size, _ int32) error { //nolint:revive // HIP's name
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
