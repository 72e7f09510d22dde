// Package properties describes a device to the program.
package properties

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math"
	"time"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/image"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/module"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/device"
	"hipicd/internal/cycles"
	"hipicd/kernel/abi"
)

// API holds this package's HIP functions, which package core dispatches to.
type API = call

// call is one HIP call on the device that the router picked.
type call struct {
	*module.Registry
	caller.Caller
}

// uuidOf derives a stable UUID for a device that has none.
func uuidOf(c *module.Registry) hip.UUID {
	if c.Info.UUID != [16]byte{} {
		return hip.UUID{Bytes: c.Info.UUID}
	}
	sum := fingerprint(c)
	return hip.UUID{Bytes: [16]byte(sum[:])}
}

// pciAddressOf derives a stable address, in the last domain, for a device that has none: programs tell devices apart by it.
func pciAddressOf(c *module.Registry) device.PCIAddress {
	if c.Info.PCI != nil {
		return *c.Info.PCI
	}
	sum := fingerprint(c)
	return device.PCIAddress{Domain: 0xffff, Bus: uint32(sum[0]), Device: uint32(sum[1] % 32)}
}

func fingerprint(c *module.Registry) [sha256.Size]byte {
	return sha256.Sum256([]byte(c.Info.Name + "\n" + c.Info.Origin))
}

// counterKHz is the rate of clock64. Programs turn its ticks into time by either of the two rates that HIP gives.
func counterKHz(c *module.Registry) int32 {
	if c.Info.Compiler.Target().CycleCounter {
		return reply.Clamp(1000 * uint64(cycles.MHz()))
	}
	return reply.Clamp(1000 * uint64(c.Info.ClockMHz))
}

// wallClockKHz is the rate of wall_clock64.
func wallClockKHz(c *module.Registry) int32 {
	if c.Info.Compiler.Target().OwnClocks {
		return int32(time.Millisecond / time.Nanosecond)
	}
	return counterKHz(c)
}

// featuresOf gives the bits of hipDeviceArch_t, in their order.
func featuresOf(c *module.Registry) (bits uint32) {
	const yes, no = true, false
	for i, has := range []bool{
		yes, yes, yes, yes, yes, // 32-bit atomics: integer and exchange, global and shared; float addition
		c.Info.Int64Atomics, c.Info.Int64Atomics, yes, // 64-bit atomics; doubles, which are emulated where they are missing
		yes, yes, yes, // vote, ballot, shuffle
		no, yes, no, // funnel shift, system fence, counting barriers: as the headers' __HIP_ARCH_HAS_* macros say
		no, yes, no, // surfaces, 3D grids, dynamic parallelism: likewise
	} {
		bits |= uint32(reply.Flag(has)) << i
	}
	return bits
}

// describe leaves at zero what the device lacks, and what its driver does not tell.
func describe(c *module.Registry) hip.DevicePropR0600 {
	info := c.Info
	p := hip.DevicePropR0600{
		Uuid: uuidOf(c), Major: module.CapabilityMajor, Minor: module.CapabilityMinor, Arch: featuresOf(c),

		TotalGlobalMem: info.Memory, MemPitch: c.MaxPitch(),
		TotalConstMem:     min(info.MaxAllocation, math.MaxInt32), // __constant__ variables are in global memory
		SharedMemPerBlock: c.SharedPerBlock(), SharedMemPerBlockOptin: c.SharedPerBlock(),
		SharedMemPerMultiprocessor: c.SharedPerUnit(), MaxSharedMemoryPerMultiProcessor: c.SharedPerUnit(),
		ReservedSharedMemPerBlock: info.SharedMemory - c.SharedPerBlock(),
		L2CacheSize:               reply.Clamp(info.Cache), ECCEnabled: reply.Flag(info.ECC),
		GlobalL1CacheSupported: reply.Flag(info.Cache > 0), LocalL1CacheSupported: reply.Flag(info.Cache > 0),
		MemoryClockRate: reply.Clamp(1000 * uint64(info.MemoryClockMHz)), MemoryBusWidth: reply.Clamp(uint64(info.MemoryBusBits)),
		TextureAlignment: memory.Alignment, TexturePitchAlignment: memory.Alignment,

		WarpSize: abi.WarpSize, MaxThreadsPerBlock: reply.Clamp(c.MaxBlock()),
		MultiProcessorCount: int32(info.ComputeUnits), MaxBlocksPerMultiProcessor: reply.Clamp(c.BlocksPerUnit(1)),
		MaxThreadsPerMultiProcessor: reply.Clamp(c.ThreadsPerUnit()),
		RegsPerBlock:                module.Registers, RegsPerMultiprocessor: reply.Clamp(c.RegistersPerUnit()),
		ClockRate: counterKHz(c), ClockInstructionRate: counterKHz(c),

		ConcurrentKernels: 1, DeviceOverlap: 1, AsyncEngineCount: int32(max(info.CopyEngines, 1)), UnifiedAddressing: 1,
		StreamPrioritiesSupported: reply.Flag(info.Priorities), Integrated: reply.Flag(info.Integrated), IsLargeBar: reply.Flag(info.LocalOnHost && info.Checker == nil),
		CanMapHostMemory: reply.Flag(info.MapsPinned), HostNativeAtomicSupported: reply.Flag(info.HostAtomics),
		ManagedMemory: reply.Flag(info.HasManaged), ConcurrentManagedAccess: reply.Flag(info.ConcurrentManaged),
		DirectManagedMemAccessFromHost:         reply.Flag(info.HasManaged && info.Integrated),
		CooperativeLaunch:                      reply.Flag(info.SyncsGrids),
		MemoryPoolsSupported:                   1,
		HostRegisterSupported:                  1,
		CanUseHostPointerForRegisteredMem:      reply.Flag(info.ReachesPageable || info.PinsHost),
		PageableMemoryAccess:                   reply.Flag(offersPageable(info)),
		PageableMemoryAccessUsesHostPageTables: reply.Flag(offersPageable(info) && !info.GPU),
	}
	image.SetLimits(&p)
	p.IpcEventSupported, p.MemoryPoolSupportedHandleTypes = 1, c.PoolHandleTypes()
	hip.StoreText(p.Name[:], info.Name)
	hip.StoreText(p.GcnArchName[:], module.ArchName)
	for d := range 3 {
		p.MaxThreadsDim[d], p.MaxGridSize[d] = reply.Clamp(c.MaxBlockDim(d)), reply.Clamp(uint64(cmp.Or(info.MaxGrid[d], math.MaxInt32)))
	}
	pci := pciAddressOf(c)
	p.PciDomainID, p.PciBusID, p.PciDeviceID = int32(pci.Domain), int32(pci.Bus), int32(pci.Device)
	return p
}

func (c call) HipGetDevicePropertiesR0600(properties *hip.DevicePropR0600, _ int32) error {
	return reply.Store(properties, describe(c.Registry))
}

func (c call) HipDeviceComputeCapability(major, minor *int32, _ int32) error {
	if err := reply.Store(major, module.CapabilityMajor); err != nil {
		return err
	}
	return reply.Store(minor, module.CapabilityMinor)
}

func (c call) HipDeviceGetUuid(uuid *hip.UUID, _ int32) error { //nolint:revive // HIP's name
	return reply.Store(uuid, uuidOf(c.Registry))
}

func (c call) HipDeviceTotalMem(bytes *uint64, _ int32) error {
	return reply.Store(bytes, c.Info.Memory)
}

func (c call) HipDeviceGetName(name *byte, size, _ int32) error {
	if name == nil || size <= 0 {
		return hip.ErrorInvalidValue
	}
	hip.StoreText(unsafe.Slice(name, size), c.Info.Name)
	return nil
}

func (c call) HipDeviceGetPCIBusId(buffer *byte, size, _ int32) error { //nolint:revive // HIP's name
	if buffer == nil || size <= 0 {
		return hip.ErrorInvalidValue
	}
	p := describe(c.Registry)
	id := fmt.Sprintf("%04x:%02x:%02x.0", p.PciDomainID, p.PciBusID, p.PciDeviceID)
	hip.StoreText(unsafe.Slice(buffer, size), id)
	if int(size) <= len(id) {
		return hip.ErrorInvalidValue
	}
	return nil
}

// offersPageable is false under a checker, which reports what a discrete GPU could not reach.
func offersPageable(info *device.Info) bool { return info.ReachesPageable && info.Checker == nil }
