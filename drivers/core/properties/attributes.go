package properties

import (
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/module"
	"hipicd/drivers/core/reply"
)

// attributes lists the ones that are not always zero.
func attributes(p *hip.DevicePropR0600) map[hip.DeviceAttribute]int32 {
	return map[hip.DeviceAttribute]int32{
		hip.DeviceAttributeEccEnabled:                             p.ECCEnabled,
		hip.DeviceAttributeAsyncEngineCount:                       p.AsyncEngineCount,
		hip.DeviceAttributeCanMapHostMemory:                       p.CanMapHostMemory,
		hip.DeviceAttributeCanUseStreamWaitValue:                  1,
		hip.DeviceAttributeCanUseHostPointerForRegisteredMem:      p.CanUseHostPointerForRegisteredMem,
		hip.DeviceAttributeLocalL1CacheSupported:                  p.LocalL1CacheSupported,
		hip.DeviceAttributeMemoryClockRate:                        p.MemoryClockRate,
		hip.DeviceAttributeMemoryBusWidth:                         p.MemoryBusWidth,
		hip.DeviceAttributeMaxRegistersPerBlock:                   p.RegsPerBlock,
		hip.DeviceAttributeMaxRegistersPerMultiprocessor:          p.RegsPerMultiprocessor,
		hip.DeviceAttributeMaxAvailableVgprsPerThread:             p.RegsPerBlock / p.MaxThreadsPerBlock,
		hip.DeviceAttributeReservedSharedMemPerBlock:              reply.Clamp(p.ReservedSharedMemPerBlock),
		hip.DeviceAttributeNumberOfXccs:                           1,
		hip.DeviceAttributeCooperativeLaunch:                      p.CooperativeLaunch,
		hip.DeviceAttributeClockRate:                              p.ClockRate,
		hip.DeviceAttributeConcurrentKernels:                      p.ConcurrentKernels,
		hip.DeviceAttributeConcurrentManagedAccess:                p.ConcurrentManagedAccess,
		hip.DeviceAttributeDeviceOverlap:                          p.DeviceOverlap,
		hip.DeviceAttributeDirectManagedMemAccessFromHost:         p.DirectManagedMemAccessFromHost,
		hip.DeviceAttributeGlobalL1CacheSupported:                 p.GlobalL1CacheSupported,
		hip.DeviceAttributeHostNativeAtomicSupported:              p.HostNativeAtomicSupported,
		hip.DeviceAttributeIntegrated:                             p.Integrated,
		hip.DeviceAttributeIsLargeBar:                             p.IsLargeBar,
		hip.DeviceAttributeL2CacheSize:                            p.L2CacheSize,
		hip.DeviceAttributeComputeCapabilityMajor:                 p.Major,
		hip.DeviceAttributeComputeCapabilityMinor:                 p.Minor,
		hip.DeviceAttributeManagedMemory:                          p.ManagedMemory,
		hip.DeviceAttributeMaxBlocksPerMultiProcessor:             p.MaxBlocksPerMultiProcessor,
		hip.DeviceAttributeMaxBlockDimX:                           p.MaxThreadsDim[0],
		hip.DeviceAttributeMaxBlockDimY:                           p.MaxThreadsDim[1],
		hip.DeviceAttributeMaxBlockDimZ:                           p.MaxThreadsDim[2],
		hip.DeviceAttributeMaxGridDimX:                            p.MaxGridSize[0],
		hip.DeviceAttributeMaxGridDimY:                            p.MaxGridSize[1],
		hip.DeviceAttributeMaxGridDimZ:                            p.MaxGridSize[2],
		hip.DeviceAttributeMaxTexture1DWidth:                      p.MaxTexture1D,
		hip.DeviceAttributeMaxTexture1DLayered:                    p.MaxTexture1DLayered[0],
		hip.DeviceAttributeMaxTexture1DLinear:                     p.MaxTexture1DLinear,
		hip.DeviceAttributeMaxTexture1DMipmap:                     p.MaxTexture1DMipmap,
		hip.DeviceAttributeMaxTexture2DWidth:                      p.MaxTexture2D[0],
		hip.DeviceAttributeMaxTexture2DHeight:                     p.MaxTexture2D[1],
		hip.DeviceAttributeMaxTexture2DGather:                     p.MaxTexture2DGather[0],
		hip.DeviceAttributeMaxTexture2DLayered:                    p.MaxTexture2DLayered[0],
		hip.DeviceAttributeMaxTexture2DLinear:                     p.MaxTexture2DLinear[0],
		hip.DeviceAttributeMaxTexture2DMipmap:                     p.MaxTexture2DMipmap[0],
		hip.DeviceAttributeMaxTexture3DWidth:                      p.MaxTexture3D[0],
		hip.DeviceAttributeMaxTexture3DHeight:                     p.MaxTexture3D[1],
		hip.DeviceAttributeMaxTexture3DDepth:                      p.MaxTexture3D[2],
		hip.DeviceAttributeMaxTexture3DAlt:                        p.MaxTexture3DAlt[0],
		hip.DeviceAttributeMaxTextureCubemap:                      p.MaxTextureCubemap,
		hip.DeviceAttributeMaxTextureCubemapLayered:               p.MaxTextureCubemapLayered[0],
		hip.DeviceAttributeMaxSurface1D:                           p.MaxSurface1D,
		hip.DeviceAttributeMaxSurface1DLayered:                    p.MaxSurface1DLayered[0],
		hip.DeviceAttributeMaxSurface2D:                           p.MaxSurface2D[0],
		hip.DeviceAttributeMaxSurface2DLayered:                    p.MaxSurface2DLayered[0],
		hip.DeviceAttributeMaxSurface3D:                           p.MaxSurface3D[0],
		hip.DeviceAttributeMaxSurfaceCubemap:                      p.MaxSurfaceCubemap,
		hip.DeviceAttributeMaxSurfaceCubemapLayered:               p.MaxSurfaceCubemapLayered[0],
		hip.DeviceAttributeSurfaceAlignment:                       reply.Clamp(p.SurfaceAlignment),
		hip.DeviceAttributeImageSupport:                           1,
		hip.DeviceAttributeMaxThreadsDim:                          p.MaxThreadsDim[0],
		hip.DeviceAttributeMaxThreadsPerBlock:                     p.MaxThreadsPerBlock,
		hip.DeviceAttributeMaxThreadsPerMultiProcessor:            p.MaxThreadsPerMultiProcessor,
		hip.DeviceAttributeMaxPitch:                               reply.Clamp(p.MemPitch),
		hip.DeviceAttributeMultiprocessorCount:                    p.MultiProcessorCount,
		hip.DeviceAttributePhysicalMultiProcessorCount:            p.MultiProcessorCount,
		hip.DeviceAttributePageableMemoryAccess:                   p.PageableMemoryAccess,
		hip.DeviceAttributePageableMemoryAccessUsesHostPageTables: p.PageableMemoryAccessUsesHostPageTables,
		hip.DeviceAttributePciBusId:                               p.PciBusID,
		hip.DeviceAttributePciDeviceId:                            p.PciDeviceID,
		hip.DeviceAttributePciDomainID:                            p.PciDomainID,
		hip.DeviceAttributeMemoryPoolsSupported:                   p.MemoryPoolsSupported,
		hip.DeviceAttributeHostRegisterSupported:                  p.HostRegisterSupported,
		hip.DeviceAttributeMaxSharedMemoryPerBlock:                reply.Clamp(p.SharedMemPerBlock),
		hip.DeviceAttributeSharedMemPerBlockOptin:                 reply.Clamp(p.SharedMemPerBlockOptin),
		hip.DeviceAttributeSharedMemPerMultiprocessor:             reply.Clamp(p.SharedMemPerMultiprocessor),
		hip.DeviceAttributeMaxSharedMemoryPerMultiprocessor:       reply.Clamp(p.MaxSharedMemoryPerMultiProcessor),
		hip.DeviceAttributeStreamPrioritiesSupported:              p.StreamPrioritiesSupported,
		hip.DeviceAttributeTextureAlignment:                       reply.Clamp(p.TextureAlignment),
		hip.DeviceAttributeTexturePitchAlignment:                  reply.Clamp(p.TexturePitchAlignment),
		hip.DeviceAttributeTotalConstantMemory:                    reply.Clamp(p.TotalConstMem),
		hip.DeviceAttributeTotalGlobalMem:                         reply.Clamp(p.TotalGlobalMem),
		hip.DeviceAttributeUnifiedAddressing:                      p.UnifiedAddressing,
		hip.DeviceAttributeWarpSize:                               p.WarpSize,
		hip.DeviceAttributeClockInstructionRate:                   p.ClockInstructionRate,
		hip.DeviceAttributeFineGrainSupport:                       p.HostNativeAtomicSupported,
	}
}

func (c call) HipDeviceGetAttribute(value *int32, attribute hip.DeviceAttribute, _ int32) error {
	known := attribute >= 0 && attribute <= hip.DeviceAttributeGPUDirectRDMAWithHipVMMSupported ||
		attribute >= hip.DeviceAttributeAmdSpecificBegin && attribute <= hip.DeviceAttributePciChipId
	if !known {
		return hip.ErrorInvalidValue
	}
	if attribute == hip.DeviceAttributeHdpMemFlushCntl || attribute == hip.DeviceAttributeHdpRegFlushCntl {
		return reply.Store((*hip.Address)(unsafe.Pointer(value)), 0) // AMD's library writes a whole pointer
	}
	all := attributes(new(describe(c.Registry)))
	all[hip.DeviceAttributeWallClockRate] = wallClockKHz(c.Registry)
	addSharingAttributes(c.Registry, all)
	return reply.Store(value, all[attribute])
}

func addSharingAttributes(c *module.Registry, all map[hip.DeviceAttribute]int32) {
	has := c.Sharing()
	all[hip.DeviceAttributeVirtualMemoryManagementSupported] = reply.Flag(has.Virtual)
	all[hip.DeviceAttributeMemoryPoolSupportedHandleTypes] = int32(c.PoolHandleTypes())
	all[hip.DeviceAttributeDmaBufSupported] = reply.Flag(has.DMABuf)
	all[hip.DeviceAttributeGPUDirectRDMAWithHipVMMSupported] = reply.Flag(has.DMABuf && has.Files)
	all[hip.DeviceAttributeHostNumaId] = -1 // unknown
}
