// Code generated from dispatch/api.yaml. DO NOT EDIT.

package hip

import "unsafe"

// Ctx is hipCtx_t.
type Ctx uintptr

// Stream is hipStream_t.
type Stream uintptr

// Event is hipEvent_t.
type Event uintptr

// Module is hipModule_t.
type Module uintptr

// Function is hipFunction_t.
type Function uintptr

// MemPool is hipMemPool_t.
type MemPool uintptr

// Graph is hipGraph_t.
type Graph uintptr

// GraphNode is hipGraphNode_t.
type GraphNode uintptr

// GraphExec is hipGraphExec_t.
type GraphExec uintptr

// UserObject is hipUserObject_t.
type UserObject uintptr

// MemGenericAllocationHandle is hipMemGenericAllocationHandle_t.
type MemGenericAllocationHandle uintptr

// ExternalMemory is hipExternalMemory_t.
type ExternalMemory uintptr

// ExternalSemaphore is hipExternalSemaphore_t.
type ExternalSemaphore uintptr

// GraphicsResource is hipGraphicsResource_t.
type GraphicsResource uintptr

// Library is hipLibrary_t.
type Library uintptr

// LinkState is hipLinkState_t.
type LinkState uintptr

// ExecutionCtx is hipExecutionCtx_t.
type ExecutionCtx uintptr

// Array is hipArray_t.
type Array uintptr

// ArrayConst is hipArray_const_t.
type ArrayConst uintptr

// MipmappedArray is hipMipmappedArray_t.
type MipmappedArray uintptr

// MipmappedArrayConst is hipMipmappedArray_const_t.
type MipmappedArrayConst uintptr

// TextureObject is hipTextureObject_t.
type TextureObject uintptr

// SurfaceObject is hipSurfaceObject_t.
type SurfaceObject uintptr

// RtcProgram is hiprtcProgram.
type RtcProgram uintptr

// RtcLinkState is hiprtcLinkState.
type RtcLinkState uintptr

// Flags and special values.
const (
	StreamDefault                          = 0x0
	StreamNonBlocking                      = 0x1
	EventDefault                           = 0x0
	EventBlockingSync                      = 0x1
	EventDisableTiming                     = 0x2
	EventInterprocess                      = 0x4
	EventDisableSystemFence                = 0x20000000
	EventReleaseToDevice                   = 0x40000000
	EventReleaseToSystem                   = 0x80000000
	EventRecordExternal                    = 0x1
	EventWaitExternal                      = 0x1
	GraphInstantiateFlagAutoFreeOnLaunch   = 0x1
	GraphInstantiateFlagUpload             = 0x2
	GraphInstantiateFlagDeviceLaunch       = 0x4
	GraphInstantiateFlagUseNodePriority    = 0x8
	UserObjectNoDestructorSync             = 0x1
	GraphUserObjectMove                    = 0x1
	StreamSetCaptureDependencies           = 0x1
	HostMallocDefault                      = 0x0
	HostMallocPortable                     = 0x1
	HostMallocMapped                       = 0x2
	HostMallocWriteCombined                = 0x4
	HostMallocUncached                     = 0x10000000
	HostMallocNumaUser                     = 0x20000000
	HostMallocCoherent                     = 0x40000000
	HostMallocNonCoherent                  = 0x80000000
	MemcpyFlagPreferOverlapWithCompute     = 0x1
	MemcpyFlagExtPreferCE                  = 0x100
	ArrayDefault                           = 0x0
	ArrayLayered                           = 0x1
	ArraySurfaceLoadStore                  = 0x2
	ArrayCubemap                           = 0x4
	ArrayTextureGather                     = 0x8
	MemAttachGlobal                        = 0x1
	MemAttachHost                          = 0x2
	MemAttachSingle                        = 0x4
	MemRangeFlagDmaBufMappingTypePcie      = 0x1
	DeviceMallocDefault                    = 0x0
	DeviceMallocFinegrained                = 0x1
	MallocSignalMemory                     = 0x2
	DeviceMallocUncached                   = 0x3
	DeviceMallocContiguous                 = 0x4
	HostRegisterDefault                    = 0x0
	HostRegisterPortable                   = 0x1
	HostRegisterMapped                     = 0x2
	HostRegisterIoMemory                   = 0x4
	HostRegisterReadOnly                   = 0x8
	ExtHostRegisterUncached                = 0x80000000
	DeviceScheduleAuto                     = 0x0
	DeviceScheduleSpin                     = 0x1
	DeviceScheduleYield                    = 0x2
	DeviceScheduleBlockingSync             = 0x4
	DeviceScheduleMask                     = 0x7
	DeviceMapHost                          = 0x8
	DeviceLmemResizeToMax                  = 0x10
	DeviceLmemResizeToMaxAbi5              = 0x16
	OccupancyDisableCachingOverride        = 0x1
	CooperativeLaunchMultiDeviceNoPreSync  = 0x1
	CooperativeLaunchMultiDeviceNoPostSync = 0x2
	DrvTrsaOverrideFormat                  = 0x1
	DrvTrsfReadAsInteger                   = 0x1
	DrvTrsfNormalizedCoordinates           = 0x2
	DrvTrsfSrgb                            = 0x10
	StreamWaitValueGte                     = 0x0
	StreamWaitValueEq                      = 0x1
	StreamWaitValueAnd                     = 0x2
	StreamWaitValueNor                     = 0x3
	CpuDeviceId                            = -0x1
	InvalidDeviceId                        = -0x2
)

// The values of hipError_t.
const (
	Success                          Error = 0
	ErrorInvalidValue                Error = 1
	ErrorOutOfMemory                 Error = 2
	ErrorMemoryAllocation            Error = 2
	ErrorNotInitialized              Error = 3
	ErrorInitializationError         Error = 3
	ErrorDeinitialized               Error = 4
	ErrorProfilerDisabled            Error = 5
	ErrorProfilerNotInitialized      Error = 6
	ErrorProfilerAlreadyStarted      Error = 7
	ErrorProfilerAlreadyStopped      Error = 8
	ErrorInvalidConfiguration        Error = 9
	ErrorInvalidPitchValue           Error = 12
	ErrorInvalidSymbol               Error = 13
	ErrorInvalidDevicePointer        Error = 17
	ErrorInvalidMemcpyDirection      Error = 21
	ErrorInsufficientDriver          Error = 35
	ErrorMissingConfiguration        Error = 52
	ErrorPriorLaunchFailure          Error = 53
	ErrorInvalidDeviceFunction       Error = 98
	ErrorNoDevice                    Error = 100
	ErrorInvalidDevice               Error = 101
	ErrorInvalidImage                Error = 200
	ErrorInvalidContext              Error = 201
	ErrorContextAlreadyCurrent       Error = 202
	ErrorMapFailed                   Error = 205
	ErrorMapBufferObjectFailed       Error = 205
	ErrorUnmapFailed                 Error = 206
	ErrorArrayIsMapped               Error = 207
	ErrorAlreadyMapped               Error = 208
	ErrorNoBinaryForGpu              Error = 209
	ErrorAlreadyAcquired             Error = 210
	ErrorNotMapped                   Error = 211
	ErrorNotMappedAsArray            Error = 212
	ErrorNotMappedAsPointer          Error = 213
	ErrorECCNotCorrectable           Error = 214
	ErrorUnsupportedLimit            Error = 215
	ErrorContextAlreadyInUse         Error = 216
	ErrorPeerAccessUnsupported       Error = 217
	ErrorInvalidKernelFile           Error = 218
	ErrorInvalidGraphicsContext      Error = 219
	ErrorInvalidSource               Error = 300
	ErrorFileNotFound                Error = 301
	ErrorSharedObjectSymbolNotFound  Error = 302
	ErrorSharedObjectInitFailed      Error = 303
	ErrorOperatingSystem             Error = 304
	ErrorInvalidHandle               Error = 400
	ErrorInvalidResourceHandle       Error = 400
	ErrorIllegalState                Error = 401
	ErrorNotFound                    Error = 500
	ErrorNotReady                    Error = 600
	ErrorIllegalAddress              Error = 700
	ErrorLaunchOutOfResources        Error = 701
	ErrorLaunchTimeOut               Error = 702
	ErrorPeerAccessAlreadyEnabled    Error = 704
	ErrorPeerAccessNotEnabled        Error = 705
	ErrorSetOnActiveProcess          Error = 708
	ErrorContextIsDestroyed          Error = 709
	ErrorAssert                      Error = 710
	ErrorHostMemoryAlreadyRegistered Error = 712
	ErrorHostMemoryNotRegistered     Error = 713
	ErrorLaunchFailure               Error = 719
	ErrorCooperativeLaunchTooLarge   Error = 720
	ErrorNotSupported                Error = 801
	ErrorStreamCaptureUnsupported    Error = 900
	ErrorStreamCaptureInvalidated    Error = 901
	ErrorStreamCaptureMerge          Error = 902
	ErrorStreamCaptureUnmatched      Error = 903
	ErrorStreamCaptureUnjoined       Error = 904
	ErrorStreamCaptureIsolation      Error = 905
	ErrorStreamCaptureImplicit       Error = 906
	ErrorCapturedEvent               Error = 907
	ErrorStreamCaptureWrongThread    Error = 908
	ErrorGraphExecUpdateFailure      Error = 910
	ErrorInvalidChannelDescriptor    Error = 911
	ErrorInvalidTexture              Error = 912
	ErrorUnknown                     Error = 999
	ErrorRuntimeMemory               Error = 1052
	ErrorRuntimeOther                Error = 1053
)

var errorNames = map[Error]string{
	Success:                          "hipSuccess",
	ErrorInvalidValue:                "hipErrorInvalidValue",
	ErrorOutOfMemory:                 "hipErrorOutOfMemory",
	ErrorNotInitialized:              "hipErrorNotInitialized",
	ErrorDeinitialized:               "hipErrorDeinitialized",
	ErrorProfilerDisabled:            "hipErrorProfilerDisabled",
	ErrorProfilerNotInitialized:      "hipErrorProfilerNotInitialized",
	ErrorProfilerAlreadyStarted:      "hipErrorProfilerAlreadyStarted",
	ErrorProfilerAlreadyStopped:      "hipErrorProfilerAlreadyStopped",
	ErrorInvalidConfiguration:        "hipErrorInvalidConfiguration",
	ErrorInvalidPitchValue:           "hipErrorInvalidPitchValue",
	ErrorInvalidSymbol:               "hipErrorInvalidSymbol",
	ErrorInvalidDevicePointer:        "hipErrorInvalidDevicePointer",
	ErrorInvalidMemcpyDirection:      "hipErrorInvalidMemcpyDirection",
	ErrorInsufficientDriver:          "hipErrorInsufficientDriver",
	ErrorMissingConfiguration:        "hipErrorMissingConfiguration",
	ErrorPriorLaunchFailure:          "hipErrorPriorLaunchFailure",
	ErrorInvalidDeviceFunction:       "hipErrorInvalidDeviceFunction",
	ErrorNoDevice:                    "hipErrorNoDevice",
	ErrorInvalidDevice:               "hipErrorInvalidDevice",
	ErrorInvalidImage:                "hipErrorInvalidImage",
	ErrorInvalidContext:              "hipErrorInvalidContext",
	ErrorContextAlreadyCurrent:       "hipErrorContextAlreadyCurrent",
	ErrorMapFailed:                   "hipErrorMapFailed",
	ErrorUnmapFailed:                 "hipErrorUnmapFailed",
	ErrorArrayIsMapped:               "hipErrorArrayIsMapped",
	ErrorAlreadyMapped:               "hipErrorAlreadyMapped",
	ErrorNoBinaryForGpu:              "hipErrorNoBinaryForGpu",
	ErrorAlreadyAcquired:             "hipErrorAlreadyAcquired",
	ErrorNotMapped:                   "hipErrorNotMapped",
	ErrorNotMappedAsArray:            "hipErrorNotMappedAsArray",
	ErrorNotMappedAsPointer:          "hipErrorNotMappedAsPointer",
	ErrorECCNotCorrectable:           "hipErrorECCNotCorrectable",
	ErrorUnsupportedLimit:            "hipErrorUnsupportedLimit",
	ErrorContextAlreadyInUse:         "hipErrorContextAlreadyInUse",
	ErrorPeerAccessUnsupported:       "hipErrorPeerAccessUnsupported",
	ErrorInvalidKernelFile:           "hipErrorInvalidKernelFile",
	ErrorInvalidGraphicsContext:      "hipErrorInvalidGraphicsContext",
	ErrorInvalidSource:               "hipErrorInvalidSource",
	ErrorFileNotFound:                "hipErrorFileNotFound",
	ErrorSharedObjectSymbolNotFound:  "hipErrorSharedObjectSymbolNotFound",
	ErrorSharedObjectInitFailed:      "hipErrorSharedObjectInitFailed",
	ErrorOperatingSystem:             "hipErrorOperatingSystem",
	ErrorInvalidHandle:               "hipErrorInvalidHandle",
	ErrorIllegalState:                "hipErrorIllegalState",
	ErrorNotFound:                    "hipErrorNotFound",
	ErrorNotReady:                    "hipErrorNotReady",
	ErrorIllegalAddress:              "hipErrorIllegalAddress",
	ErrorLaunchOutOfResources:        "hipErrorLaunchOutOfResources",
	ErrorLaunchTimeOut:               "hipErrorLaunchTimeOut",
	ErrorPeerAccessAlreadyEnabled:    "hipErrorPeerAccessAlreadyEnabled",
	ErrorPeerAccessNotEnabled:        "hipErrorPeerAccessNotEnabled",
	ErrorSetOnActiveProcess:          "hipErrorSetOnActiveProcess",
	ErrorContextIsDestroyed:          "hipErrorContextIsDestroyed",
	ErrorAssert:                      "hipErrorAssert",
	ErrorHostMemoryAlreadyRegistered: "hipErrorHostMemoryAlreadyRegistered",
	ErrorHostMemoryNotRegistered:     "hipErrorHostMemoryNotRegistered",
	ErrorLaunchFailure:               "hipErrorLaunchFailure",
	ErrorCooperativeLaunchTooLarge:   "hipErrorCooperativeLaunchTooLarge",
	ErrorNotSupported:                "hipErrorNotSupported",
	ErrorStreamCaptureUnsupported:    "hipErrorStreamCaptureUnsupported",
	ErrorStreamCaptureInvalidated:    "hipErrorStreamCaptureInvalidated",
	ErrorStreamCaptureMerge:          "hipErrorStreamCaptureMerge",
	ErrorStreamCaptureUnmatched:      "hipErrorStreamCaptureUnmatched",
	ErrorStreamCaptureUnjoined:       "hipErrorStreamCaptureUnjoined",
	ErrorStreamCaptureIsolation:      "hipErrorStreamCaptureIsolation",
	ErrorStreamCaptureImplicit:       "hipErrorStreamCaptureImplicit",
	ErrorCapturedEvent:               "hipErrorCapturedEvent",
	ErrorStreamCaptureWrongThread:    "hipErrorStreamCaptureWrongThread",
	ErrorGraphExecUpdateFailure:      "hipErrorGraphExecUpdateFailure",
	ErrorInvalidChannelDescriptor:    "hipErrorInvalidChannelDescriptor",
	ErrorInvalidTexture:              "hipErrorInvalidTexture",
	ErrorUnknown:                     "hipErrorUnknown",
	ErrorRuntimeMemory:               "hipErrorRuntimeMemory",
	ErrorRuntimeOther:                "hipErrorRuntimeOther",
}

// MemoryType is hipMemoryType.
type MemoryType int32

// The values of hipMemoryType.
const (
	MemoryTypeUnregistered MemoryType = 0
	MemoryTypeHost         MemoryType = 1
	MemoryTypeDevice       MemoryType = 2
	MemoryTypeManaged      MemoryType = 3
	MemoryTypeArray        MemoryType = 10
	MemoryTypeUnified      MemoryType = 11
)

// DeviceAttribute is hipDeviceAttribute_t.
type DeviceAttribute int32

// The values of hipDeviceAttribute_t.
const (
	DeviceAttributeCudaCompatibleBegin                      DeviceAttribute = 0
	DeviceAttributeEccEnabled                               DeviceAttribute = 0
	DeviceAttributeAccessPolicyMaxWindowSize                DeviceAttribute = 1
	DeviceAttributeAsyncEngineCount                         DeviceAttribute = 2
	DeviceAttributeCanMapHostMemory                         DeviceAttribute = 3
	DeviceAttributeCanUseHostPointerForRegisteredMem        DeviceAttribute = 4
	DeviceAttributeClockRate                                DeviceAttribute = 5
	DeviceAttributeComputeMode                              DeviceAttribute = 6
	DeviceAttributeComputePreemptionSupported               DeviceAttribute = 7
	DeviceAttributeConcurrentKernels                        DeviceAttribute = 8
	DeviceAttributeConcurrentManagedAccess                  DeviceAttribute = 9
	DeviceAttributeCooperativeLaunch                        DeviceAttribute = 10
	DeviceAttributeCooperativeMultiDeviceLaunch             DeviceAttribute = 11
	DeviceAttributeDeviceOverlap                            DeviceAttribute = 12
	DeviceAttributeDirectManagedMemAccessFromHost           DeviceAttribute = 13
	DeviceAttributeGlobalL1CacheSupported                   DeviceAttribute = 14
	DeviceAttributeHostNativeAtomicSupported                DeviceAttribute = 15
	DeviceAttributeIntegrated                               DeviceAttribute = 16
	DeviceAttributeIsMultiGpuBoard                          DeviceAttribute = 17
	DeviceAttributeKernelExecTimeout                        DeviceAttribute = 18
	DeviceAttributeL2CacheSize                              DeviceAttribute = 19
	DeviceAttributeLocalL1CacheSupported                    DeviceAttribute = 20
	DeviceAttributeLuid                                     DeviceAttribute = 21
	DeviceAttributeLuidDeviceNodeMask                       DeviceAttribute = 22
	DeviceAttributeComputeCapabilityMajor                   DeviceAttribute = 23
	DeviceAttributeManagedMemory                            DeviceAttribute = 24
	DeviceAttributeMaxBlocksPerMultiProcessor               DeviceAttribute = 25
	DeviceAttributeMaxBlockDimX                             DeviceAttribute = 26
	DeviceAttributeMaxBlockDimY                             DeviceAttribute = 27
	DeviceAttributeMaxBlockDimZ                             DeviceAttribute = 28
	DeviceAttributeMaxGridDimX                              DeviceAttribute = 29
	DeviceAttributeMaxGridDimY                              DeviceAttribute = 30
	DeviceAttributeMaxGridDimZ                              DeviceAttribute = 31
	DeviceAttributeMaxSurface1D                             DeviceAttribute = 32
	DeviceAttributeMaxSurface1DLayered                      DeviceAttribute = 33
	DeviceAttributeMaxSurface2D                             DeviceAttribute = 34
	DeviceAttributeMaxSurface2DLayered                      DeviceAttribute = 35
	DeviceAttributeMaxSurface3D                             DeviceAttribute = 36
	DeviceAttributeMaxSurfaceCubemap                        DeviceAttribute = 37
	DeviceAttributeMaxSurfaceCubemapLayered                 DeviceAttribute = 38
	DeviceAttributeMaxTexture1DWidth                        DeviceAttribute = 39
	DeviceAttributeMaxTexture1DLayered                      DeviceAttribute = 40
	DeviceAttributeMaxTexture1DLinear                       DeviceAttribute = 41
	DeviceAttributeMaxTexture1DMipmap                       DeviceAttribute = 42
	DeviceAttributeMaxTexture2DWidth                        DeviceAttribute = 43
	DeviceAttributeMaxTexture2DHeight                       DeviceAttribute = 44
	DeviceAttributeMaxTexture2DGather                       DeviceAttribute = 45
	DeviceAttributeMaxTexture2DLayered                      DeviceAttribute = 46
	DeviceAttributeMaxTexture2DLinear                       DeviceAttribute = 47
	DeviceAttributeMaxTexture2DMipmap                       DeviceAttribute = 48
	DeviceAttributeMaxTexture3DWidth                        DeviceAttribute = 49
	DeviceAttributeMaxTexture3DHeight                       DeviceAttribute = 50
	DeviceAttributeMaxTexture3DDepth                        DeviceAttribute = 51
	DeviceAttributeMaxTexture3DAlt                          DeviceAttribute = 52
	DeviceAttributeMaxTextureCubemap                        DeviceAttribute = 53
	DeviceAttributeMaxTextureCubemapLayered                 DeviceAttribute = 54
	DeviceAttributeMaxThreadsDim                            DeviceAttribute = 55
	DeviceAttributeMaxThreadsPerBlock                       DeviceAttribute = 56
	DeviceAttributeMaxThreadsPerMultiProcessor              DeviceAttribute = 57
	DeviceAttributeMaxPitch                                 DeviceAttribute = 58
	DeviceAttributeMemoryBusWidth                           DeviceAttribute = 59
	DeviceAttributeMemoryClockRate                          DeviceAttribute = 60
	DeviceAttributeComputeCapabilityMinor                   DeviceAttribute = 61
	DeviceAttributeMultiGpuBoardGroupID                     DeviceAttribute = 62
	DeviceAttributeMultiprocessorCount                      DeviceAttribute = 63
	DeviceAttributePageableMemoryAccess                     DeviceAttribute = 65
	DeviceAttributePageableMemoryAccessUsesHostPageTables   DeviceAttribute = 66
	DeviceAttributePciBusId                                 DeviceAttribute = 67
	DeviceAttributePciDeviceId                              DeviceAttribute = 68
	DeviceAttributePciDomainID                              DeviceAttribute = 69
	DeviceAttributePersistingL2CacheMaxSize                 DeviceAttribute = 70
	DeviceAttributeMaxRegistersPerBlock                     DeviceAttribute = 71
	DeviceAttributeMaxRegistersPerMultiprocessor            DeviceAttribute = 72
	DeviceAttributeReservedSharedMemPerBlock                DeviceAttribute = 73
	DeviceAttributeMaxSharedMemoryPerBlock                  DeviceAttribute = 74
	DeviceAttributeSharedMemPerBlockOptin                   DeviceAttribute = 75
	DeviceAttributeSharedMemPerMultiprocessor               DeviceAttribute = 76
	DeviceAttributeSingleToDoublePrecisionPerfRatio         DeviceAttribute = 77
	DeviceAttributeStreamPrioritiesSupported                DeviceAttribute = 78
	DeviceAttributeSurfaceAlignment                         DeviceAttribute = 79
	DeviceAttributeTccDriver                                DeviceAttribute = 80
	DeviceAttributeTextureAlignment                         DeviceAttribute = 81
	DeviceAttributeTexturePitchAlignment                    DeviceAttribute = 82
	DeviceAttributeTotalConstantMemory                      DeviceAttribute = 83
	DeviceAttributeTotalGlobalMem                           DeviceAttribute = 84
	DeviceAttributeUnifiedAddressing                        DeviceAttribute = 85
	DeviceAttributeWarpSize                                 DeviceAttribute = 87
	DeviceAttributeMemoryPoolsSupported                     DeviceAttribute = 88
	DeviceAttributeVirtualMemoryManagementSupported         DeviceAttribute = 89
	DeviceAttributeHostRegisterSupported                    DeviceAttribute = 90
	DeviceAttributeMemoryPoolSupportedHandleTypes           DeviceAttribute = 91
	DeviceAttributeHostNumaId                               DeviceAttribute = 92
	DeviceAttributeDmaBufSupported                          DeviceAttribute = 93
	DeviceAttributeGPUDirectRDMAWithHipVMMSupported         DeviceAttribute = 94
	DeviceAttributeCudaCompatibleEnd                        DeviceAttribute = 9999
	DeviceAttributeAmdSpecificBegin                         DeviceAttribute = 10000
	DeviceAttributeClockInstructionRate                     DeviceAttribute = 10000
	DeviceAttributeMaxSharedMemoryPerMultiprocessor         DeviceAttribute = 10002
	DeviceAttributeHdpMemFlushCntl                          DeviceAttribute = 10005
	DeviceAttributeHdpRegFlushCntl                          DeviceAttribute = 10006
	DeviceAttributeCooperativeMultiDeviceUnmatchedFunc      DeviceAttribute = 10007
	DeviceAttributeCooperativeMultiDeviceUnmatchedGridDim   DeviceAttribute = 10008
	DeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim  DeviceAttribute = 10009
	DeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem DeviceAttribute = 10010
	DeviceAttributeIsLargeBar                               DeviceAttribute = 10011
	DeviceAttributeAsicRevision                             DeviceAttribute = 10012
	DeviceAttributeCanUseStreamWaitValue                    DeviceAttribute = 10013
	DeviceAttributeImageSupport                             DeviceAttribute = 10014
	DeviceAttributePhysicalMultiProcessorCount              DeviceAttribute = 10015
	DeviceAttributeFineGrainSupport                         DeviceAttribute = 10016
	DeviceAttributeWallClockRate                            DeviceAttribute = 10017
	DeviceAttributeNumberOfXccs                             DeviceAttribute = 10018
	DeviceAttributeMaxAvailableVgprsPerThread               DeviceAttribute = 10019
	DeviceAttributePciChipId                                DeviceAttribute = 10020
	DeviceAttributeAmdSpecificEnd                           DeviceAttribute = 19999
	DeviceAttributeVendorSpecificBegin                      DeviceAttribute = 20000
)

// DriverProcAddressQueryResult is hipDriverProcAddressQueryResult.
type DriverProcAddressQueryResult int32

// The values of hipDriverProcAddressQueryResult.
const (
	DrvGetProcAddressSuccess              DriverProcAddressQueryResult = 0
	DrvGetProcAddressSymbolNotFound       DriverProcAddressQueryResult = 1
	DrvGetProcAddressVersionNotSufficient DriverProcAddressQueryResult = 2
)

// ComputeMode is hipComputeMode.
type ComputeMode int32

// The values of hipComputeMode.
const (
	ComputeModeDefault          ComputeMode = 0
	ComputeModeExclusive        ComputeMode = 1
	ComputeModeProhibited       ComputeMode = 2
	ComputeModeExclusiveProcess ComputeMode = 3
)

// ChannelFormatKind is hipChannelFormatKind.
type ChannelFormatKind int32

// The values of hipChannelFormatKind.
const (
	ChannelFormatKindSigned   ChannelFormatKind = 0
	ChannelFormatKindUnsigned ChannelFormatKind = 1
	ChannelFormatKindFloat    ChannelFormatKind = 2
	ChannelFormatKindNone     ChannelFormatKind = 3
)

// ArrayFormat is hipArray_Format.
type ArrayFormat int32

// The values of hipArray_Format.
const (
	DrvAdFormatUnsignedInt8  ArrayFormat = 1
	DrvAdFormatUnsignedInt16 ArrayFormat = 2
	DrvAdFormatUnsignedInt32 ArrayFormat = 3
	DrvAdFormatSignedInt8    ArrayFormat = 8
	DrvAdFormatSignedInt16   ArrayFormat = 9
	DrvAdFormatSignedInt32   ArrayFormat = 10
	DrvAdFormatHalf          ArrayFormat = 16
	DrvAdFormatFloat         ArrayFormat = 32
)

// ResourceType is hipResourceType.
type ResourceType int32

// The values of hipResourceType.
const (
	ResourceTypeArray          ResourceType = 0
	ResourceTypeMipmappedArray ResourceType = 1
	ResourceTypeLinear         ResourceType = 2
	ResourceTypePitch2D        ResourceType = 3
)

// DrvResourcetype is HIPresourcetype.
type DrvResourcetype int32

// The values of HIPresourcetype.
const (
	DrvResourceTypeArray          DrvResourcetype = 0
	DrvResourceTypeMipmappedArray DrvResourcetype = 1
	DrvResourceTypeLinear         DrvResourcetype = 2
	DrvResourceTypePitch2d        DrvResourcetype = 3
)

// DrvAddressMode is HIPaddress_mode.
type DrvAddressMode int32

// The values of HIPaddress_mode.
const (
	DrvTrAddressModeWrap   DrvAddressMode = 0
	DrvTrAddressModeClamp  DrvAddressMode = 1
	DrvTrAddressModeMirror DrvAddressMode = 2
	DrvTrAddressModeBorder DrvAddressMode = 3
)

// DrvFilterMode is HIPfilter_mode.
type DrvFilterMode int32

// The values of HIPfilter_mode.
const (
	DrvTrFilterModePoint  DrvFilterMode = 0
	DrvTrFilterModeLinear DrvFilterMode = 1
)

// ResourceViewFormat is hipResourceViewFormat.
type ResourceViewFormat int32

// The values of hipResourceViewFormat.
const (
	ResViewFormatNone                      ResourceViewFormat = 0
	ResViewFormatUnsignedChar1             ResourceViewFormat = 1
	ResViewFormatUnsignedChar2             ResourceViewFormat = 2
	ResViewFormatUnsignedChar4             ResourceViewFormat = 3
	ResViewFormatSignedChar1               ResourceViewFormat = 4
	ResViewFormatSignedChar2               ResourceViewFormat = 5
	ResViewFormatSignedChar4               ResourceViewFormat = 6
	ResViewFormatUnsignedShort1            ResourceViewFormat = 7
	ResViewFormatUnsignedShort2            ResourceViewFormat = 8
	ResViewFormatUnsignedShort4            ResourceViewFormat = 9
	ResViewFormatSignedShort1              ResourceViewFormat = 10
	ResViewFormatSignedShort2              ResourceViewFormat = 11
	ResViewFormatSignedShort4              ResourceViewFormat = 12
	ResViewFormatUnsignedInt1              ResourceViewFormat = 13
	ResViewFormatUnsignedInt2              ResourceViewFormat = 14
	ResViewFormatUnsignedInt4              ResourceViewFormat = 15
	ResViewFormatSignedInt1                ResourceViewFormat = 16
	ResViewFormatSignedInt2                ResourceViewFormat = 17
	ResViewFormatSignedInt4                ResourceViewFormat = 18
	ResViewFormatHalf1                     ResourceViewFormat = 19
	ResViewFormatHalf2                     ResourceViewFormat = 20
	ResViewFormatHalf4                     ResourceViewFormat = 21
	ResViewFormatFloat1                    ResourceViewFormat = 22
	ResViewFormatFloat2                    ResourceViewFormat = 23
	ResViewFormatFloat4                    ResourceViewFormat = 24
	ResViewFormatUnsignedBlockCompressed1  ResourceViewFormat = 25
	ResViewFormatUnsignedBlockCompressed2  ResourceViewFormat = 26
	ResViewFormatUnsignedBlockCompressed3  ResourceViewFormat = 27
	ResViewFormatUnsignedBlockCompressed4  ResourceViewFormat = 28
	ResViewFormatSignedBlockCompressed4    ResourceViewFormat = 29
	ResViewFormatUnsignedBlockCompressed5  ResourceViewFormat = 30
	ResViewFormatSignedBlockCompressed5    ResourceViewFormat = 31
	ResViewFormatUnsignedBlockCompressed6H ResourceViewFormat = 32
	ResViewFormatSignedBlockCompressed6H   ResourceViewFormat = 33
	ResViewFormatUnsignedBlockCompressed7  ResourceViewFormat = 34
)

// DrvResourceViewFormat is HIPresourceViewFormat.
type DrvResourceViewFormat int32

// The values of HIPresourceViewFormat.
const (
	DrvResViewFormatNone         DrvResourceViewFormat = 0
	DrvResViewFormatUint1x8      DrvResourceViewFormat = 1
	DrvResViewFormatUint2x8      DrvResourceViewFormat = 2
	DrvResViewFormatUint4x8      DrvResourceViewFormat = 3
	DrvResViewFormatSint1x8      DrvResourceViewFormat = 4
	DrvResViewFormatSint2x8      DrvResourceViewFormat = 5
	DrvResViewFormatSint4x8      DrvResourceViewFormat = 6
	DrvResViewFormatUint1x16     DrvResourceViewFormat = 7
	DrvResViewFormatUint2x16     DrvResourceViewFormat = 8
	DrvResViewFormatUint4x16     DrvResourceViewFormat = 9
	DrvResViewFormatSint1x16     DrvResourceViewFormat = 10
	DrvResViewFormatSint2x16     DrvResourceViewFormat = 11
	DrvResViewFormatSint4x16     DrvResourceViewFormat = 12
	DrvResViewFormatUint1x32     DrvResourceViewFormat = 13
	DrvResViewFormatUint2x32     DrvResourceViewFormat = 14
	DrvResViewFormatUint4x32     DrvResourceViewFormat = 15
	DrvResViewFormatSint1x32     DrvResourceViewFormat = 16
	DrvResViewFormatSint2x32     DrvResourceViewFormat = 17
	DrvResViewFormatSint4x32     DrvResourceViewFormat = 18
	DrvResViewFormatFloat1x16    DrvResourceViewFormat = 19
	DrvResViewFormatFloat2x16    DrvResourceViewFormat = 20
	DrvResViewFormatFloat4x16    DrvResourceViewFormat = 21
	DrvResViewFormatFloat1x32    DrvResourceViewFormat = 22
	DrvResViewFormatFloat2x32    DrvResourceViewFormat = 23
	DrvResViewFormatFloat4x32    DrvResourceViewFormat = 24
	DrvResViewFormatUnsignedBc1  DrvResourceViewFormat = 25
	DrvResViewFormatUnsignedBc2  DrvResourceViewFormat = 26
	DrvResViewFormatUnsignedBc3  DrvResourceViewFormat = 27
	DrvResViewFormatUnsignedBc4  DrvResourceViewFormat = 28
	DrvResViewFormatSignedBc4    DrvResourceViewFormat = 29
	DrvResViewFormatUnsignedBc5  DrvResourceViewFormat = 30
	DrvResViewFormatSignedBc5    DrvResourceViewFormat = 31
	DrvResViewFormatUnsignedBc6h DrvResourceViewFormat = 32
	DrvResViewFormatSignedBc6h   DrvResourceViewFormat = 33
	DrvResViewFormatUnsignedBc7  DrvResourceViewFormat = 34
)

// MemcpyKind is hipMemcpyKind.
type MemcpyKind int32

// The values of hipMemcpyKind.
const (
	MemcpyHostToHost         MemcpyKind = 0
	MemcpyHostToDevice       MemcpyKind = 1
	MemcpyDeviceToHost       MemcpyKind = 2
	MemcpyDeviceToDevice     MemcpyKind = 3
	MemcpyDefault            MemcpyKind = 4
	MemcpyDeviceToDeviceNoCU MemcpyKind = 1024
)

// FunctionAttribute is hipFunction_attribute.
type FunctionAttribute int32

// The values of hipFunction_attribute.
const (
	DrvFuncAttributeMaxThreadsPerBlock            FunctionAttribute = 0
	DrvFuncAttributeSharedSizeBytes               FunctionAttribute = 1
	DrvFuncAttributeConstSizeBytes                FunctionAttribute = 2
	DrvFuncAttributeLocalSizeBytes                FunctionAttribute = 3
	DrvFuncAttributeNumRegs                       FunctionAttribute = 4
	DrvFuncAttributePtxVersion                    FunctionAttribute = 5
	DrvFuncAttributeBinaryVersion                 FunctionAttribute = 6
	DrvFuncAttributeCacheModeCa                   FunctionAttribute = 7
	DrvFuncAttributeMaxDynamicSharedSizeBytes     FunctionAttribute = 8
	DrvFuncAttributePreferredSharedMemoryCarveout FunctionAttribute = 9
	DrvFuncAttributeMax                           FunctionAttribute = 10
)

// DrvPointerAttribute is hipPointer_attribute.
type DrvPointerAttribute int32

// The values of hipPointer_attribute.
const (
	DrvPointerAttributeContext                DrvPointerAttribute = 1
	DrvPointerAttributeMemoryType             DrvPointerAttribute = 2
	DrvPointerAttributeDevicePointer          DrvPointerAttribute = 3
	DrvPointerAttributeHostPointer            DrvPointerAttribute = 4
	DrvPointerAttributeP2pTokens              DrvPointerAttribute = 5
	DrvPointerAttributeSyncMemops             DrvPointerAttribute = 6
	DrvPointerAttributeBufferId               DrvPointerAttribute = 7
	DrvPointerAttributeIsManaged              DrvPointerAttribute = 8
	DrvPointerAttributeDeviceOrdinal          DrvPointerAttribute = 9
	DrvPointerAttributeIsLegacyHipIpcCapable  DrvPointerAttribute = 10
	DrvPointerAttributeRangeStartAddr         DrvPointerAttribute = 11
	DrvPointerAttributeRangeSize              DrvPointerAttribute = 12
	DrvPointerAttributeMapped                 DrvPointerAttribute = 13
	DrvPointerAttributeAllowedHandleTypes     DrvPointerAttribute = 14
	DrvPointerAttributeIsGpuDirectRdmaCapable DrvPointerAttribute = 15
	DrvPointerAttributeAccessFlags            DrvPointerAttribute = 16
	DrvPointerAttributeMempoolHandle          DrvPointerAttribute = 17
)

// TextureAddressMode is hipTextureAddressMode.
type TextureAddressMode int32

// The values of hipTextureAddressMode.
const (
	AddressModeWrap   TextureAddressMode = 0
	AddressModeClamp  TextureAddressMode = 1
	AddressModeMirror TextureAddressMode = 2
	AddressModeBorder TextureAddressMode = 3
)

// TextureFilterMode is hipTextureFilterMode.
type TextureFilterMode int32

// The values of hipTextureFilterMode.
const (
	FilterModePoint  TextureFilterMode = 0
	FilterModeLinear TextureFilterMode = 1
)

// TextureReadMode is hipTextureReadMode.
type TextureReadMode int32

// The values of hipTextureReadMode.
const (
	ReadModeElementType     TextureReadMode = 0
	ReadModeNormalizedFloat TextureReadMode = 1
)

// DeviceP2PAttr is hipDeviceP2PAttr.
type DeviceP2PAttr int32

// The values of hipDeviceP2PAttr.
const (
	DevP2PAttrPerformanceRank         DeviceP2PAttr = 0
	DevP2PAttrAccessSupported         DeviceP2PAttr = 1
	DevP2PAttrNativeAtomicSupported   DeviceP2PAttr = 2
	DevP2PAttrHipArrayAccessSupported DeviceP2PAttr = 3
)

// Limit is hipLimit_t.
type Limit int32

// The values of hipLimit_t.
const (
	LimitStackSize      Limit = 0
	LimitPrintfFifoSize Limit = 1
	LimitMallocHeapSize Limit = 2
	LimitRange          Limit = 3
)

// StreamBatchMemOpType is hipStreamBatchMemOpType.
type StreamBatchMemOpType int32

// The values of hipStreamBatchMemOpType.
const (
	StreamMemOpWaitValue32       StreamBatchMemOpType = 1
	StreamMemOpWriteValue32      StreamBatchMemOpType = 2
	StreamMemOpWaitValue64       StreamBatchMemOpType = 4
	StreamMemOpWriteValue64      StreamBatchMemOpType = 5
	StreamMemOpBarrier           StreamBatchMemOpType = 6
	StreamMemOpFlushRemoteWrites StreamBatchMemOpType = 3
)

// MemoryAdvise is hipMemoryAdvise.
type MemoryAdvise int32

// The values of hipMemoryAdvise.
const (
	MemAdviseSetReadMostly          MemoryAdvise = 1
	MemAdviseUnsetReadMostly        MemoryAdvise = 2
	MemAdviseSetPreferredLocation   MemoryAdvise = 3
	MemAdviseUnsetPreferredLocation MemoryAdvise = 4
	MemAdviseSetAccessedBy          MemoryAdvise = 5
	MemAdviseUnsetAccessedBy        MemoryAdvise = 6
	MemAdviseSetCoarseGrain         MemoryAdvise = 100
	MemAdviseUnsetCoarseGrain       MemoryAdvise = 101
)

// MemRangeAttribute is hipMemRangeAttribute.
type MemRangeAttribute int32

// The values of hipMemRangeAttribute.
const (
	MemRangeAttributeReadMostly           MemRangeAttribute = 1
	MemRangeAttributePreferredLocation    MemRangeAttribute = 2
	MemRangeAttributeAccessedBy           MemRangeAttribute = 3
	MemRangeAttributeLastPrefetchLocation MemRangeAttribute = 4
	MemRangeAttributeCoherencyMode        MemRangeAttribute = 100
)

// MemPoolAttr is hipMemPoolAttr.
type MemPoolAttr int32

// The values of hipMemPoolAttr.
const (
	MemPoolReuseFollowEventDependencies   MemPoolAttr = 1
	MemPoolReuseAllowOpportunistic        MemPoolAttr = 2
	MemPoolReuseAllowInternalDependencies MemPoolAttr = 3
	MemPoolAttrReleaseThreshold           MemPoolAttr = 4
	MemPoolAttrReservedMemCurrent         MemPoolAttr = 5
	MemPoolAttrReservedMemHigh            MemPoolAttr = 6
	MemPoolAttrUsedMemCurrent             MemPoolAttr = 7
	MemPoolAttrUsedMemHigh                MemPoolAttr = 8
)

// MemLocationType is hipMemLocationType.
type MemLocationType int32

// The values of hipMemLocationType.
const (
	MemLocationTypeInvalid         MemLocationType = 0
	MemLocationTypeDevice          MemLocationType = 1
	MemLocationTypeHost            MemLocationType = 2
	MemLocationTypeHostNuma        MemLocationType = 3
	MemLocationTypeHostNumaCurrent MemLocationType = 4
)

// MemcpySrcAccessOrder is hipMemcpySrcAccessOrder.
type MemcpySrcAccessOrder int32

// The values of hipMemcpySrcAccessOrder.
const (
	MemcpySrcAccessOrderInvalid       MemcpySrcAccessOrder = 0
	MemcpySrcAccessOrderStream        MemcpySrcAccessOrder = 1
	MemcpySrcAccessOrderDuringApiCall MemcpySrcAccessOrder = 2
	MemcpySrcAccessOrderAny           MemcpySrcAccessOrder = 3
)

// MemAccessFlags is hipMemAccessFlags.
type MemAccessFlags int32

// The values of hipMemAccessFlags.
const (
	MemAccessFlagsProtNone      MemAccessFlags = 0
	MemAccessFlagsProtRead      MemAccessFlags = 1
	MemAccessFlagsProtReadWrite MemAccessFlags = 3
)

// MemAllocationType is hipMemAllocationType.
type MemAllocationType int32

// The values of hipMemAllocationType.
const (
	MemAllocationTypeInvalid  MemAllocationType = 0
	MemAllocationTypePinned   MemAllocationType = 1
	MemAllocationTypeUncached MemAllocationType = 1073741824
	MemAllocationTypeMax      MemAllocationType = 2147483647
)

// MemAllocationHandleType is hipMemAllocationHandleType.
type MemAllocationHandleType int32

// The values of hipMemAllocationHandleType.
const (
	MemHandleTypeNone                MemAllocationHandleType = 0
	MemHandleTypePosixFileDescriptor MemAllocationHandleType = 1
	MemHandleTypeWin32               MemAllocationHandleType = 2
	MemHandleTypeWin32Kmt            MemAllocationHandleType = 4
)

// JitOption is hipJitOption.
type JitOption int32

// The values of hipJitOption.
const (
	JitOptionMaxRegisters            JitOption = 0
	JitOptionThreadsPerBlock         JitOption = 1
	JitOptionWallTime                JitOption = 2
	JitOptionInfoLogBuffer           JitOption = 3
	JitOptionInfoLogBufferSizeBytes  JitOption = 4
	JitOptionErrorLogBuffer          JitOption = 5
	JitOptionErrorLogBufferSizeBytes JitOption = 6
	JitOptionOptimizationLevel       JitOption = 7
	JitOptionTargetFromContext       JitOption = 8
	JitOptionTarget                  JitOption = 9
	JitOptionFallbackStrategy        JitOption = 10
	JitOptionGenerateDebugInfo       JitOption = 11
	JitOptionLogVerbose              JitOption = 12
	JitOptionGenerateLineInfo        JitOption = 13
	JitOptionCacheMode               JitOption = 14
	JitOptionSm3xOpt                 JitOption = 15
	JitOptionFastCompile             JitOption = 16
	JitOptionNumOptions              JitOption = 17
	JitOptionIRtoISAOptExt           JitOption = 10000
	JitOptionIRtoISAOptCountExt      JitOption = 10001
)

// JitInputType is hipJitInputType.
type JitInputType int32

// The values of hipJitInputType.
const (
	JitInputCubin                        JitInputType = 0
	JitInputPtx                          JitInputType = 1
	JitInputFatBinary                    JitInputType = 2
	JitInputObject                       JitInputType = 3
	JitInputLibrary                      JitInputType = 4
	JitInputNvvm                         JitInputType = 5
	JitInputLLVMBitcode                  JitInputType = 100
	JitInputLLVMBundledBitcode           JitInputType = 101
	JitInputLLVMArchivesOfBundledBitcode JitInputType = 102
	JitInputSpirv                        JitInputType = 103
)

// LibraryOption is hipLibraryOption.
type LibraryOption int32

// The values of hipLibraryOption.
const (
	LibraryHostUniversalFunctionAndDataTable LibraryOption = 0
	LibraryBinaryIsPreserved                 LibraryOption = 1
)

// Memcpy3DOperandType is hipMemcpy3DOperandType.
type Memcpy3DOperandType int32

// The values of hipMemcpy3DOperandType.
const (
	MemcpyOperandTypePointer Memcpy3DOperandType = 1
	MemcpyOperandTypeArray   Memcpy3DOperandType = 2
	MemcpyOperandTypeMax     Memcpy3DOperandType = 2147483647
)

// FuncAttribute is hipFuncAttribute.
type FuncAttribute int32

// The values of hipFuncAttribute.
const (
	FuncAttributeMaxDynamicSharedMemorySize    FuncAttribute = 8
	FuncAttributePreferredSharedMemoryCarveout FuncAttribute = 9
	FuncAttributeMax                           FuncAttribute = 10
)

// FuncCache is hipFuncCache_t.
type FuncCache int32

// The values of hipFuncCache_t.
const (
	FuncCachePreferNone   FuncCache = 0
	FuncCachePreferShared FuncCache = 1
	FuncCachePreferL1     FuncCache = 2
	FuncCachePreferEqual  FuncCache = 3
)

// SharedMemConfig is hipSharedMemConfig.
type SharedMemConfig int32

// The values of hipSharedMemConfig.
const (
	SharedMemBankSizeDefault   SharedMemConfig = 0
	SharedMemBankSizeFourByte  SharedMemConfig = 1
	SharedMemBankSizeEightByte SharedMemConfig = 2
)

// ExternalMemoryHandleType is hipExternalMemoryHandleType.
type ExternalMemoryHandleType int32

// The values of hipExternalMemoryHandleType.
const (
	ExternalMemoryHandleTypeOpaqueFd         ExternalMemoryHandleType = 1
	ExternalMemoryHandleTypeOpaqueWin32      ExternalMemoryHandleType = 2
	ExternalMemoryHandleTypeOpaqueWin32Kmt   ExternalMemoryHandleType = 3
	ExternalMemoryHandleTypeD3D12Heap        ExternalMemoryHandleType = 4
	ExternalMemoryHandleTypeD3D12Resource    ExternalMemoryHandleType = 5
	ExternalMemoryHandleTypeD3D11Resource    ExternalMemoryHandleType = 6
	ExternalMemoryHandleTypeD3D11ResourceKmt ExternalMemoryHandleType = 7
	ExternalMemoryHandleTypeNvSciBuf         ExternalMemoryHandleType = 8
)

// ExternalSemaphoreHandleType is hipExternalSemaphoreHandleType.
type ExternalSemaphoreHandleType int32

// The values of hipExternalSemaphoreHandleType.
const (
	ExternalSemaphoreHandleTypeOpaqueFd               ExternalSemaphoreHandleType = 1
	ExternalSemaphoreHandleTypeOpaqueWin32            ExternalSemaphoreHandleType = 2
	ExternalSemaphoreHandleTypeOpaqueWin32Kmt         ExternalSemaphoreHandleType = 3
	ExternalSemaphoreHandleTypeD3D12Fence             ExternalSemaphoreHandleType = 4
	ExternalSemaphoreHandleTypeD3D11Fence             ExternalSemaphoreHandleType = 5
	ExternalSemaphoreHandleTypeNvSciSync              ExternalSemaphoreHandleType = 6
	ExternalSemaphoreHandleTypeKeyedMutex             ExternalSemaphoreHandleType = 7
	ExternalSemaphoreHandleTypeKeyedMutexKmt          ExternalSemaphoreHandleType = 8
	ExternalSemaphoreHandleTypeTimelineSemaphoreFd    ExternalSemaphoreHandleType = 9
	ExternalSemaphoreHandleTypeTimelineSemaphoreWin32 ExternalSemaphoreHandleType = 10
)

// GraphNodeType is hipGraphNodeType.
type GraphNodeType int32

// The values of hipGraphNodeType.
const (
	GraphNodeTypeKernel             GraphNodeType = 0
	GraphNodeTypeMemcpy             GraphNodeType = 1
	GraphNodeTypeMemset             GraphNodeType = 2
	GraphNodeTypeHost               GraphNodeType = 3
	GraphNodeTypeGraph              GraphNodeType = 4
	GraphNodeTypeEmpty              GraphNodeType = 5
	GraphNodeTypeWaitEvent          GraphNodeType = 6
	GraphNodeTypeEventRecord        GraphNodeType = 7
	GraphNodeTypeExtSemaphoreSignal GraphNodeType = 8
	GraphNodeTypeExtSemaphoreWait   GraphNodeType = 9
	GraphNodeTypeMemAlloc           GraphNodeType = 10
	GraphNodeTypeMemFree            GraphNodeType = 11
	GraphNodeTypeMemcpyFromSymbol   GraphNodeType = 12
	GraphNodeTypeMemcpyToSymbol     GraphNodeType = 13
	GraphNodeTypeBatchMemOp         GraphNodeType = 14
)

// AccessProperty is hipAccessProperty.
type AccessProperty int32

// The values of hipAccessProperty.
const (
	AccessPropertyNormal     AccessProperty = 0
	AccessPropertyStreaming  AccessProperty = 1
	AccessPropertyPersisting AccessProperty = 2
)

// LaunchAttributeID is hipLaunchAttributeID.
type LaunchAttributeID int32

// The values of hipLaunchAttributeID.
const (
	LaunchAttributeIgnore                            LaunchAttributeID = 0
	LaunchAttributeAccessPolicyWindow                LaunchAttributeID = 1
	LaunchAttributeCooperative                       LaunchAttributeID = 2
	LaunchAttributeSynchronizationPolicy             LaunchAttributeID = 3
	LaunchAttributeClusterDimension                  LaunchAttributeID = 4
	LaunchAttributeClusterSchedulingPolicyPreference LaunchAttributeID = 5
	LaunchAttributePriority                          LaunchAttributeID = 8
	LaunchAttributeMemSyncDomainMap                  LaunchAttributeID = 9
	LaunchAttributeMemSyncDomain                     LaunchAttributeID = 10
	LaunchAttributeExtDynDataPrefetch                LaunchAttributeID = 1024
)

// SynchronizationPolicy is hipSynchronizationPolicy.
type SynchronizationPolicy int32

// The values of hipSynchronizationPolicy.
const (
	SyncPolicyAuto         SynchronizationPolicy = 1
	SyncPolicySpin         SynchronizationPolicy = 2
	SyncPolicyYield        SynchronizationPolicy = 3
	SyncPolicyBlockingSync SynchronizationPolicy = 4
)

// GraphExecUpdateResult is hipGraphExecUpdateResult.
type GraphExecUpdateResult int32

// The values of hipGraphExecUpdateResult.
const (
	GraphExecUpdateSuccess                        GraphExecUpdateResult = 0
	GraphExecUpdateError                          GraphExecUpdateResult = 1
	GraphExecUpdateErrorTopologyChanged           GraphExecUpdateResult = 2
	GraphExecUpdateErrorNodeTypeChanged           GraphExecUpdateResult = 3
	GraphExecUpdateErrorFunctionChanged           GraphExecUpdateResult = 4
	GraphExecUpdateErrorParametersChanged         GraphExecUpdateResult = 5
	GraphExecUpdateErrorNotSupported              GraphExecUpdateResult = 6
	GraphExecUpdateErrorUnsupportedFunctionChange GraphExecUpdateResult = 7
)

// StreamCaptureMode is hipStreamCaptureMode.
type StreamCaptureMode int32

// The values of hipStreamCaptureMode.
const (
	StreamCaptureModeGlobal      StreamCaptureMode = 0
	StreamCaptureModeThreadLocal StreamCaptureMode = 1
	StreamCaptureModeRelaxed     StreamCaptureMode = 2
)

// StreamCaptureStatus is hipStreamCaptureStatus.
type StreamCaptureStatus int32

// The values of hipStreamCaptureStatus.
const (
	StreamCaptureStatusNone        StreamCaptureStatus = 0
	StreamCaptureStatusActive      StreamCaptureStatus = 1
	StreamCaptureStatusInvalidated StreamCaptureStatus = 2
)

// GraphMemAttributeType is hipGraphMemAttributeType.
type GraphMemAttributeType int32

// The values of hipGraphMemAttributeType.
const (
	GraphMemAttrUsedMemCurrent     GraphMemAttributeType = 0
	GraphMemAttrUsedMemHigh        GraphMemAttributeType = 1
	GraphMemAttrReservedMemCurrent GraphMemAttributeType = 2
	GraphMemAttrReservedMemHigh    GraphMemAttributeType = 3
)

// GraphInstantiateResult is hipGraphInstantiateResult.
type GraphInstantiateResult int32

// The values of hipGraphInstantiateResult.
const (
	GraphInstantiateSuccess                     GraphInstantiateResult = 0
	GraphInstantiateError                       GraphInstantiateResult = 1
	GraphInstantiateInvalidStructure            GraphInstantiateResult = 2
	GraphInstantiateNodeOperationNotSupported   GraphInstantiateResult = 3
	GraphInstantiateMultipleDevicesNotSupported GraphInstantiateResult = 4
)

// MemAllocationGranularityFlags is hipMemAllocationGranularity_flags.
type MemAllocationGranularityFlags int32

// The values of hipMemAllocationGranularity_flags.
const (
	MemAllocationGranularityMinimum     MemAllocationGranularityFlags = 0
	MemAllocationGranularityRecommended MemAllocationGranularityFlags = 1
)

// MemRangeHandleType is hipMemRangeHandleType.
type MemRangeHandleType int32

// The values of hipMemRangeHandleType.
const (
	MemRangeHandleTypeDmaBufFd MemRangeHandleType = 1
)

// MemHandleType is hipMemHandleType.
type MemHandleType int32

// The values of hipMemHandleType.
const (
	MemHandleTypeGeneric MemHandleType = 0
)

// MemOperationType is hipMemOperationType.
type MemOperationType int32

// The values of hipMemOperationType.
const (
	MemOperationTypeMap   MemOperationType = 1
	MemOperationTypeUnmap MemOperationType = 2
)

// ArraySparseSubresourceType is hipArraySparseSubresourceType.
type ArraySparseSubresourceType int32

// The values of hipArraySparseSubresourceType.
const (
	ArraySparseSubresourceTypeSparseLevel ArraySparseSubresourceType = 0
	ArraySparseSubresourceTypeMiptail     ArraySparseSubresourceType = 1
)

// RtcResult is hiprtcResult.
type RtcResult int32

// The values of hiprtcResult.
const (
	RtcSuccess                                RtcResult = 0
	RtcErrorOutOfMemory                       RtcResult = 1
	RtcErrorProgramCreationFailure            RtcResult = 2
	RtcErrorInvalidInput                      RtcResult = 3
	RtcErrorInvalidProgram                    RtcResult = 4
	RtcErrorInvalidOption                     RtcResult = 5
	RtcErrorCompilation                       RtcResult = 6
	RtcErrorBuiltinOperationFailure           RtcResult = 7
	RtcErrorNoNameExpressionsAfterCompilation RtcResult = 8
	RtcErrorNoLoweredNamesBeforeCompilation   RtcResult = 9
	RtcErrorNameExpressionNotValid            RtcResult = 10
	RtcErrorInternalError                     RtcResult = 11
	RtcErrorLinking                           RtcResult = 100
)

// RtcJITOption is hiprtcJIT_option.
type RtcJITOption int32

// The values of hiprtcJIT_option.
const (
	RtcJitMaxRegisters            RtcJITOption = 0
	RtcJitThreadsPerBlock         RtcJITOption = 1
	RtcJitWallTime                RtcJITOption = 2
	RtcJitInfoLogBuffer           RtcJITOption = 3
	RtcJitInfoLogBufferSizeBytes  RtcJITOption = 4
	RtcJitErrorLogBuffer          RtcJITOption = 5
	RtcJitErrorLogBufferSizeBytes RtcJITOption = 6
	RtcJitOptimizationLevel       RtcJITOption = 7
	RtcJitTargetFromHipcontext    RtcJITOption = 8
	RtcJitTarget                  RtcJITOption = 9
	RtcJitFallbackStrategy        RtcJITOption = 10
	RtcJitGenerateDebugInfo       RtcJITOption = 11
	RtcJitLogVerbose              RtcJITOption = 12
	RtcJitGenerateLineInfo        RtcJITOption = 13
	RtcJitCacheMode               RtcJITOption = 14
	RtcJitNewSm3xOpt              RtcJITOption = 15
	RtcJitFastCompile             RtcJITOption = 16
	RtcJitGlobalSymbolNames       RtcJITOption = 17
	RtcJitGlobalSymbolAddress     RtcJITOption = 18
	RtcJitGlobalSymbolCount       RtcJITOption = 19
	RtcJitLto                     RtcJITOption = 20
	RtcJitFtz                     RtcJITOption = 21
	RtcJitPrecDiv                 RtcJITOption = 22
	RtcJitPrecSqrt                RtcJITOption = 23
	RtcJitFma                     RtcJITOption = 24
	RtcJitNumOptions              RtcJITOption = 25
	RtcJitIrToIsaOptExt           RtcJITOption = 10000
	RtcJitIrToIsaOptCountExt      RtcJITOption = 10001
)

// RtcJITInputType is hiprtcJITInputType.
type RtcJITInputType int32

// The values of hiprtcJITInputType.
const (
	RtcJitInputCubin                        RtcJITInputType = 0
	RtcJitInputPtx                          RtcJITInputType = 1
	RtcJitInputFatbinary                    RtcJITInputType = 2
	RtcJitInputObject                       RtcJITInputType = 3
	RtcJitInputLibrary                      RtcJITInputType = 4
	RtcJitInputNvvm                         RtcJITInputType = 5
	RtcJitNumLegacyInputTypes               RtcJITInputType = 6
	RtcJitInputLlvmBitcode                  RtcJITInputType = 100
	RtcJitInputLlvmBundledBitcode           RtcJITInputType = 101
	RtcJitInputLlvmArchivesOfBundledBitcode RtcJITInputType = 102
	RtcJitNumInputTypes                     RtcJITInputType = 9
)

// GLDeviceList is hipGLDeviceList.
type GLDeviceList int32

// The values of hipGLDeviceList.
const (
	GLDeviceListAll          GLDeviceList = 1
	GLDeviceListCurrentFrame GLDeviceList = 2
	GLDeviceListNextFrame    GLDeviceList = 3
)

// UUID is hipUUID.
type UUID struct {
	Bytes [16]byte
}

// DevicePropR0600 is hipDeviceProp_tR0600.
type DevicePropR0600 struct {
	Name                                     [256]byte
	Uuid                                     UUID
	Luid                                     [8]byte
	LuidDeviceNodeMask                       uint32
	TotalGlobalMem                           uint64
	SharedMemPerBlock                        uint64
	RegsPerBlock                             int32
	WarpSize                                 int32
	MemPitch                                 uint64
	MaxThreadsPerBlock                       int32
	MaxThreadsDim                            [3]int32
	MaxGridSize                              [3]int32
	ClockRate                                int32
	TotalConstMem                            uint64
	Major                                    int32
	Minor                                    int32
	TextureAlignment                         uint64
	TexturePitchAlignment                    uint64
	DeviceOverlap                            int32
	MultiProcessorCount                      int32
	KernelExecTimeoutEnabled                 int32
	Integrated                               int32
	CanMapHostMemory                         int32
	ComputeMode                              int32
	MaxTexture1D                             int32
	MaxTexture1DMipmap                       int32
	MaxTexture1DLinear                       int32
	MaxTexture2D                             [2]int32
	MaxTexture2DMipmap                       [2]int32
	MaxTexture2DLinear                       [3]int32
	MaxTexture2DGather                       [2]int32
	MaxTexture3D                             [3]int32
	MaxTexture3DAlt                          [3]int32
	MaxTextureCubemap                        int32
	MaxTexture1DLayered                      [2]int32
	MaxTexture2DLayered                      [3]int32
	MaxTextureCubemapLayered                 [2]int32
	MaxSurface1D                             int32
	MaxSurface2D                             [2]int32
	MaxSurface3D                             [3]int32
	MaxSurface1DLayered                      [2]int32
	MaxSurface2DLayered                      [3]int32
	MaxSurfaceCubemap                        int32
	MaxSurfaceCubemapLayered                 [2]int32
	SurfaceAlignment                         uint64
	ConcurrentKernels                        int32
	ECCEnabled                               int32
	PciBusID                                 int32
	PciDeviceID                              int32
	PciDomainID                              int32
	TccDriver                                int32
	AsyncEngineCount                         int32
	UnifiedAddressing                        int32
	MemoryClockRate                          int32
	MemoryBusWidth                           int32
	L2CacheSize                              int32
	PersistingL2CacheMaxSize                 int32
	MaxThreadsPerMultiProcessor              int32
	StreamPrioritiesSupported                int32
	GlobalL1CacheSupported                   int32
	LocalL1CacheSupported                    int32
	SharedMemPerMultiprocessor               uint64
	RegsPerMultiprocessor                    int32
	ManagedMemory                            int32
	IsMultiGpuBoard                          int32
	MultiGpuBoardGroupID                     int32
	HostNativeAtomicSupported                int32
	SingleToDoublePrecisionPerfRatio         int32
	PageableMemoryAccess                     int32
	ConcurrentManagedAccess                  int32
	ComputePreemptionSupported               int32
	CanUseHostPointerForRegisteredMem        int32
	CooperativeLaunch                        int32
	CooperativeMultiDeviceLaunch             int32
	SharedMemPerBlockOptin                   uint64
	PageableMemoryAccessUsesHostPageTables   int32
	DirectManagedMemAccessFromHost           int32
	MaxBlocksPerMultiProcessor               int32
	AccessPolicyMaxWindowSize                int32
	ReservedSharedMemPerBlock                uint64
	HostRegisterSupported                    int32
	SparseHipArraySupported                  int32
	HostRegisterReadOnlySupported            int32
	TimelineSemaphoreInteropSupported        int32
	MemoryPoolsSupported                     int32
	GpuDirectRDMASupported                   int32
	GpuDirectRDMAFlushWritesOptions          uint32
	GpuDirectRDMAWritesOrdering              int32
	MemoryPoolSupportedHandleTypes           uint32
	DeferredMappingHipArraySupported         int32
	IpcEventSupported                        int32
	ClusterLaunch                            int32
	UnifiedFunctionPointers                  int32
	Reserved                                 [63]int32
	HipReserved                              [32]int32
	GcnArchName                              [256]byte
	MaxSharedMemoryPerMultiProcessor         uint64
	ClockInstructionRate                     int32
	Arch                                     uint32
	HdpMemFlushCntl                          *uint32
	HdpRegFlushCntl                          *uint32
	CooperativeMultiDeviceUnmatchedFunc      int32
	CooperativeMultiDeviceUnmatchedGridDim   int32
	CooperativeMultiDeviceUnmatchedBlockDim  int32
	CooperativeMultiDeviceUnmatchedSharedMem int32
	IsLargeBar                               int32
	AsicRevision                             int32
}

// PointerAttribute is hipPointerAttribute_t.
type PointerAttribute struct {
	Type            MemoryType
	Device          int32
	DevicePointer   Address
	HostPointer     Address
	IsManaged       int32
	AllocationFlags uint32
}

// ChannelFormatDesc is hipChannelFormatDesc.
type ChannelFormatDesc struct {
	X int32
	Y int32
	Z int32
	W int32
	F ChannelFormatKind
}

// DrvArrayDescriptor is HIP_ARRAY_DESCRIPTOR.
type DrvArrayDescriptor struct {
	Width       uint64
	Height      uint64
	Format      ArrayFormat
	NumChannels uint32
}

// DrvArray3dDescriptor is HIP_ARRAY3D_DESCRIPTOR.
type DrvArray3dDescriptor struct {
	Width       uint64
	Height      uint64
	Depth       uint64
	Format      ArrayFormat
	NumChannels uint32
	Flags       uint32
}

// Memcpy2D is hip_Memcpy2D.
type Memcpy2D struct {
	SrcXInBytes   uint64
	SrcY          uint64
	SrcMemoryType MemoryType
	SrcHost       Address
	SrcDevice     Address
	SrcArray      Array
	SrcPitch      uint64
	DstXInBytes   uint64
	DstY          uint64
	DstMemoryType MemoryType
	DstHost       Address
	DstDevice     Address
	DstArray      Array
	DstPitch      uint64
	WidthInBytes  uint64
	Height        uint64
}

// MipmappedArrayFields is hipMipmappedArray.
type MipmappedArrayFields struct {
	Data             Address
	Desc             ChannelFormatDesc
	Type             uint32
	Width            uint32
	Height           uint32
	Depth            uint32
	Min_mipmap_level uint32
	Max_mipmap_level uint32
	Flags            uint32
	Format           ArrayFormat
	Num_channels     uint32
}

// DrvTextureDesc is HIP_TEXTURE_DESC.
type DrvTextureDesc struct {
	AddressMode         [3]DrvAddressMode
	FilterMode          DrvFilterMode
	Flags               uint32
	MaxAnisotropy       uint32
	MipmapFilterMode    DrvFilterMode
	MipmapLevelBias     float32
	MinMipmapLevelClamp float32
	MaxMipmapLevelClamp float32
	BorderColor         [4]float32
	Reserved            [12]int32
}

// ResourceDescResArray is a member of ResourceDescRes.
type ResourceDescResArray struct {
	Array Array
}

// ResourceDescResMipmap is a member of ResourceDescRes.
type ResourceDescResMipmap struct {
	Mipmap MipmappedArray
}

// ResourceDescResLinear is a member of ResourceDescRes.
type ResourceDescResLinear struct {
	DevPtr      Address
	Desc        ChannelFormatDesc
	SizeInBytes uint64
}

// ResourceDescResPitch2D is a member of ResourceDescRes.
type ResourceDescResPitch2D struct {
	DevPtr       Address
	Desc         ChannelFormatDesc
	Width        uint64
	Height       uint64
	PitchInBytes uint64
}

// ResourceDescRes is a member of ResourceDesc.
type ResourceDescRes struct {
	_     [0]ResourceDescResArray
	_     [0]ResourceDescResMipmap
	_     [0]ResourceDescResLinear
	_     [0]ResourceDescResPitch2D
	bytes [max(unsafe.Sizeof(*new(ResourceDescResArray)), unsafe.Sizeof(*new(ResourceDescResMipmap)), unsafe.Sizeof(*new(ResourceDescResLinear)), unsafe.Sizeof(*new(ResourceDescResPitch2D)))]byte
}

// Array is a member of the union.
func (u *ResourceDescRes) Array() *ResourceDescResArray {
	return (*ResourceDescResArray)(unsafe.Pointer(&u.bytes))
}

// Mipmap is a member of the union.
func (u *ResourceDescRes) Mipmap() *ResourceDescResMipmap {
	return (*ResourceDescResMipmap)(unsafe.Pointer(&u.bytes))
}

// Linear is a member of the union.
func (u *ResourceDescRes) Linear() *ResourceDescResLinear {
	return (*ResourceDescResLinear)(unsafe.Pointer(&u.bytes))
}

// Pitch2D is a member of the union.
func (u *ResourceDescRes) Pitch2D() *ResourceDescResPitch2D {
	return (*ResourceDescResPitch2D)(unsafe.Pointer(&u.bytes))
}

// ResourceDesc is hipResourceDesc.
type ResourceDesc struct {
	ResType ResourceType
	Res     ResourceDescRes
}

// DrvResourceDescResArray is a member of DrvResourceDescRes.
type DrvResourceDescResArray struct {
	HArray Array
}

// DrvResourceDescResMipmap is a member of DrvResourceDescRes.
type DrvResourceDescResMipmap struct {
	HMipmappedArray MipmappedArray
}

// DrvResourceDescResLinear is a member of DrvResourceDescRes.
type DrvResourceDescResLinear struct {
	DevPtr      Address
	Format      ArrayFormat
	NumChannels uint32
	SizeInBytes uint64
}

// DrvResourceDescResPitch2D is a member of DrvResourceDescRes.
type DrvResourceDescResPitch2D struct {
	DevPtr       Address
	Format       ArrayFormat
	NumChannels  uint32
	Width        uint64
	Height       uint64
	PitchInBytes uint64
}

// DrvResourceDescResReserved is a member of DrvResourceDescRes.
type DrvResourceDescResReserved struct {
	Reserved [32]int32
}

// DrvResourceDescRes is a member of DrvResourceDesc.
type DrvResourceDescRes struct {
	_     [0]DrvResourceDescResArray
	_     [0]DrvResourceDescResMipmap
	_     [0]DrvResourceDescResLinear
	_     [0]DrvResourceDescResPitch2D
	_     [0]DrvResourceDescResReserved
	bytes [max(unsafe.Sizeof(*new(DrvResourceDescResArray)), unsafe.Sizeof(*new(DrvResourceDescResMipmap)), unsafe.Sizeof(*new(DrvResourceDescResLinear)), unsafe.Sizeof(*new(DrvResourceDescResPitch2D)), unsafe.Sizeof(*new(DrvResourceDescResReserved)))]byte
}

// Array is a member of the union.
func (u *DrvResourceDescRes) Array() *DrvResourceDescResArray {
	return (*DrvResourceDescResArray)(unsafe.Pointer(&u.bytes))
}

// Mipmap is a member of the union.
func (u *DrvResourceDescRes) Mipmap() *DrvResourceDescResMipmap {
	return (*DrvResourceDescResMipmap)(unsafe.Pointer(&u.bytes))
}

// Linear is a member of the union.
func (u *DrvResourceDescRes) Linear() *DrvResourceDescResLinear {
	return (*DrvResourceDescResLinear)(unsafe.Pointer(&u.bytes))
}

// Pitch2D is a member of the union.
func (u *DrvResourceDescRes) Pitch2D() *DrvResourceDescResPitch2D {
	return (*DrvResourceDescResPitch2D)(unsafe.Pointer(&u.bytes))
}

// Reserved is a member of the union.
func (u *DrvResourceDescRes) Reserved() *DrvResourceDescResReserved {
	return (*DrvResourceDescResReserved)(unsafe.Pointer(&u.bytes))
}

// DrvResourceDesc is HIP_RESOURCE_DESC.
type DrvResourceDesc struct {
	ResType DrvResourcetype
	Res     DrvResourceDescRes
	Flags   uint32
}

// ResourceViewDesc is hipResourceViewDesc.
type ResourceViewDesc struct {
	Format           ResourceViewFormat
	Width            uint64
	Height           uint64
	Depth            uint64
	FirstMipmapLevel uint32
	LastMipmapLevel  uint32
	FirstLayer       uint32
	LastLayer        uint32
}

// DrvResourceViewDesc is HIP_RESOURCE_VIEW_DESC.
type DrvResourceViewDesc struct {
	Format           DrvResourceViewFormat
	Width            uint64
	Height           uint64
	Depth            uint64
	FirstMipmapLevel uint32
	LastMipmapLevel  uint32
	FirstLayer       uint32
	LastLayer        uint32
	Reserved         [16]uint32
}

// PitchedPtr is hipPitchedPtr.
type PitchedPtr struct {
	Ptr   Address
	Pitch uint64
	Xsize uint64
	Ysize uint64
}

// Extent is hipExtent.
type Extent struct {
	Width  uint64
	Height uint64
	Depth  uint64
}

// Pos is hipPos.
type Pos struct {
	X uint64
	Y uint64
	Z uint64
}

// Memcpy3DParms is hipMemcpy3DParms.
type Memcpy3DParms struct {
	SrcArray Array
	SrcPos   Pos
	SrcPtr   PitchedPtr
	DstArray Array
	DstPos   Pos
	DstPtr   PitchedPtr
	Extent   Extent
	Kind     MemcpyKind
}

// DrvMemcpy3d is HIP_MEMCPY3D.
type DrvMemcpy3d struct {
	SrcXInBytes   uint64
	SrcY          uint64
	SrcZ          uint64
	SrcLOD        uint64
	SrcMemoryType MemoryType
	SrcHost       Address
	SrcDevice     Address
	SrcArray      Array
	SrcPitch      uint64
	SrcHeight     uint64
	DstXInBytes   uint64
	DstY          uint64
	DstZ          uint64
	DstLOD        uint64
	DstMemoryType MemoryType
	DstHost       Address
	DstDevice     Address
	DstArray      Array
	DstPitch      uint64
	DstHeight     uint64
	WidthInBytes  uint64
	Height        uint64
	Depth         uint64
}

// TextureReference is textureReference.
type TextureReference struct {
	Normalized          int32
	ReadMode            TextureReadMode
	FilterMode          TextureFilterMode
	AddressMode         [3]TextureAddressMode
	ChannelDesc         ChannelFormatDesc
	SRGB                int32
	MaxAnisotropy       uint32
	MipmapFilterMode    TextureFilterMode
	MipmapLevelBias     float32
	MinMipmapLevelClamp float32
	MaxMipmapLevelClamp float32
	TextureObject       TextureObject
	NumChannels         int32
	Format              ArrayFormat
}

// TextureDesc is hipTextureDesc.
type TextureDesc struct {
	AddressMode         [3]TextureAddressMode
	FilterMode          TextureFilterMode
	ReadMode            TextureReadMode
	SRGB                int32
	BorderColor         [4]float32
	NormalizedCoords    int32
	MaxAnisotropy       uint32
	MipmapFilterMode    TextureFilterMode
	MipmapLevelBias     float32
	MinMipmapLevelClamp float32
	MaxMipmapLevelClamp float32
}

// SurfaceReference is surfaceReference.
type SurfaceReference struct {
	SurfaceObject SurfaceObject
}

// IpcMemHandle is hipIpcMemHandle_t.
type IpcMemHandle struct {
	Reserved [64]byte
}

// IpcEventHandle is hipIpcEventHandle_t.
type IpcEventHandle struct {
	Reserved [64]byte
}

// FuncAttributes is hipFuncAttributes.
type FuncAttributes struct {
	BinaryVersion             int32
	CacheModeCA               int32
	ConstSizeBytes            uint64
	LocalSizeBytes            uint64
	MaxDynamicSharedSizeBytes int32
	MaxThreadsPerBlock        int32
	NumRegs                   int32
	PreferredShmemCarveout    int32
	PtxVersion                int32
	SharedSizeBytes           uint64
}

// StreamBatchMemOpParamsWaitValueUnion is a member of StreamBatchMemOpParamsWaitValue.
type StreamBatchMemOpParamsWaitValueUnion struct {
	_     [0]uint32
	_     [0]uint64
	bytes [max(unsafe.Sizeof(*new(uint32)), unsafe.Sizeof(*new(uint64)))]byte
}

// Value is a member of the union.
func (u *StreamBatchMemOpParamsWaitValueUnion) Value() *uint32 {
	return (*uint32)(unsafe.Pointer(&u.bytes))
}

// Value64 is a member of the union.
func (u *StreamBatchMemOpParamsWaitValueUnion) Value64() *uint64 {
	return (*uint64)(unsafe.Pointer(&u.bytes))
}

// StreamBatchMemOpParamsWaitValue is a member of StreamBatchMemOpParams.
type StreamBatchMemOpParamsWaitValue struct {
	Operation StreamBatchMemOpType
	Address   Address
	Union     StreamBatchMemOpParamsWaitValueUnion
	Flags     uint32
	Alias     Address
}

// StreamBatchMemOpParamsWriteValueUnion is a member of StreamBatchMemOpParamsWriteValue.
type StreamBatchMemOpParamsWriteValueUnion struct {
	_     [0]uint32
	_     [0]uint64
	bytes [max(unsafe.Sizeof(*new(uint32)), unsafe.Sizeof(*new(uint64)))]byte
}

// Value is a member of the union.
func (u *StreamBatchMemOpParamsWriteValueUnion) Value() *uint32 {
	return (*uint32)(unsafe.Pointer(&u.bytes))
}

// Value64 is a member of the union.
func (u *StreamBatchMemOpParamsWriteValueUnion) Value64() *uint64 {
	return (*uint64)(unsafe.Pointer(&u.bytes))
}

// StreamBatchMemOpParamsWriteValue is a member of StreamBatchMemOpParams.
type StreamBatchMemOpParamsWriteValue struct {
	Operation StreamBatchMemOpType
	Address   Address
	Union     StreamBatchMemOpParamsWriteValueUnion
	Flags     uint32
	Alias     Address
}

// StreamBatchMemOpParamsFlushRemoteWrites is a member of StreamBatchMemOpParams.
type StreamBatchMemOpParamsFlushRemoteWrites struct {
	Operation StreamBatchMemOpType
	Flags     uint32
}

// StreamBatchMemOpParamsMemoryBarrier is a member of StreamBatchMemOpParams.
type StreamBatchMemOpParamsMemoryBarrier struct {
	Operation StreamBatchMemOpType
	Flags     uint32
}

// StreamBatchMemOpParams is hipStreamBatchMemOpParams.
type StreamBatchMemOpParams struct {
	_     [0]StreamBatchMemOpType
	_     [0]StreamBatchMemOpParamsWaitValue
	_     [0]StreamBatchMemOpParamsWriteValue
	_     [0]StreamBatchMemOpParamsFlushRemoteWrites
	_     [0]StreamBatchMemOpParamsMemoryBarrier
	_     [0][6]uint64
	bytes [max(unsafe.Sizeof(*new(StreamBatchMemOpType)), unsafe.Sizeof(*new(StreamBatchMemOpParamsWaitValue)), unsafe.Sizeof(*new(StreamBatchMemOpParamsWriteValue)), unsafe.Sizeof(*new(StreamBatchMemOpParamsFlushRemoteWrites)), unsafe.Sizeof(*new(StreamBatchMemOpParamsMemoryBarrier)), unsafe.Sizeof(*new([6]uint64)))]byte
}

// Operation is a member of the union.
func (u *StreamBatchMemOpParams) Operation() *StreamBatchMemOpType {
	return (*StreamBatchMemOpType)(unsafe.Pointer(&u.bytes))
}

// WaitValue is a member of the union.
func (u *StreamBatchMemOpParams) WaitValue() *StreamBatchMemOpParamsWaitValue {
	return (*StreamBatchMemOpParamsWaitValue)(unsafe.Pointer(&u.bytes))
}

// WriteValue is a member of the union.
func (u *StreamBatchMemOpParams) WriteValue() *StreamBatchMemOpParamsWriteValue {
	return (*StreamBatchMemOpParamsWriteValue)(unsafe.Pointer(&u.bytes))
}

// FlushRemoteWrites is a member of the union.
func (u *StreamBatchMemOpParams) FlushRemoteWrites() *StreamBatchMemOpParamsFlushRemoteWrites {
	return (*StreamBatchMemOpParamsFlushRemoteWrites)(unsafe.Pointer(&u.bytes))
}

// MemoryBarrier is a member of the union.
func (u *StreamBatchMemOpParams) MemoryBarrier() *StreamBatchMemOpParamsMemoryBarrier {
	return (*StreamBatchMemOpParamsMemoryBarrier)(unsafe.Pointer(&u.bytes))
}

// Pad is a member of the union.
func (u *StreamBatchMemOpParams) Pad() *[6]uint64 { return (*[6]uint64)(unsafe.Pointer(&u.bytes)) }

// BatchMemOpNodeParams is hipBatchMemOpNodeParams.
type BatchMemOpNodeParams struct {
	Ctx        Ctx
	Count      uint32
	ParamArray *StreamBatchMemOpParams
	Flags      uint32
}

// MemLocation is hipMemLocation.
type MemLocation struct {
	Type MemLocationType
	Id   int32
}

// MemcpyAttributes is hipMemcpyAttributes.
type MemcpyAttributes struct {
	SrcAccessOrder MemcpySrcAccessOrder
	SrcLocHint     MemLocation
	DstLocHint     MemLocation
	Flags          uint32
}

// Offset3D is hipOffset3D.
type Offset3D struct {
	X uint64
	Y uint64
	Z uint64
}

// Memcpy3DOperandOpPtr is a member of Memcpy3DOperandOp.
type Memcpy3DOperandOpPtr struct {
	Ptr         Address
	RowLength   uint64
	LayerHeight uint64
	LocHint     MemLocation
}

// Memcpy3DOperandOpArray is a member of Memcpy3DOperandOp.
type Memcpy3DOperandOpArray struct {
	Array  Array
	Offset Offset3D
}

// Memcpy3DOperandOp is a member of Memcpy3DOperand.
type Memcpy3DOperandOp struct {
	_     [0]Memcpy3DOperandOpPtr
	_     [0]Memcpy3DOperandOpArray
	bytes [max(unsafe.Sizeof(*new(Memcpy3DOperandOpPtr)), unsafe.Sizeof(*new(Memcpy3DOperandOpArray)))]byte
}

// Ptr is a member of the union.
func (u *Memcpy3DOperandOp) Ptr() *Memcpy3DOperandOpPtr {
	return (*Memcpy3DOperandOpPtr)(unsafe.Pointer(&u.bytes))
}

// Array is a member of the union.
func (u *Memcpy3DOperandOp) Array() *Memcpy3DOperandOpArray {
	return (*Memcpy3DOperandOpArray)(unsafe.Pointer(&u.bytes))
}

// Memcpy3DOperand is hipMemcpy3DOperand.
type Memcpy3DOperand struct {
	Type Memcpy3DOperandType
	Op   Memcpy3DOperandOp
}

// Memcpy3DBatchOp is hipMemcpy3DBatchOp.
type Memcpy3DBatchOp struct {
	Src            Memcpy3DOperand
	Dst            Memcpy3DOperand
	Extent         Extent
	SrcAccessOrder MemcpySrcAccessOrder
	Flags          uint32
}

// Memcpy3DPeerParms is hipMemcpy3DPeerParms.
type Memcpy3DPeerParms struct {
	SrcArray  Array
	SrcPos    Pos
	SrcPtr    PitchedPtr
	SrcDevice int32
	DstArray  Array
	DstPos    Pos
	DstPtr    PitchedPtr
	DstDevice int32
	Extent    Extent
}

// MemAccessDesc is hipMemAccessDesc.
type MemAccessDesc struct {
	Location MemLocation
	Flags    MemAccessFlags
}

// MemPoolProps is hipMemPoolProps.
type MemPoolProps struct {
	AllocType               MemAllocationType
	HandleTypes             MemAllocationHandleType
	Location                MemLocation
	Win32SecurityAttributes Address
	MaxSize                 uint64
	Reserved                [56]uint8
}

// MemPoolPtrExportData is hipMemPoolPtrExportData.
type MemPoolPtrExportData struct {
	Reserved [64]uint8
}

// Dim3 is dim3.
type Dim3 struct {
	X uint32
	Y uint32
	Z uint32
}

// LaunchParams is hipLaunchParams.
type LaunchParams struct {
	Func      Address
	GridDim   Dim3
	BlockDim  Dim3
	Args      *Address
	SharedMem uint64
	Stream    Stream
}

// FunctionLaunchParams is hipFunctionLaunchParams.
type FunctionLaunchParams struct {
	Function       Function
	GridDimX       uint32
	GridDimY       uint32
	GridDimZ       uint32
	BlockDimX      uint32
	BlockDimY      uint32
	BlockDimZ      uint32
	SharedMemBytes uint32
	HStream        Stream
	KernelParams   *Address
}

// ExternalMemoryHandleDescHandleWin32 is a member of ExternalMemoryHandleDescHandle.
type ExternalMemoryHandleDescHandleWin32 struct {
	Handle Address
	Name   Address
}

// ExternalMemoryHandleDescHandle is a member of ExternalMemoryHandleDesc.
type ExternalMemoryHandleDescHandle struct {
	_     [0]int32
	_     [0]ExternalMemoryHandleDescHandleWin32
	_     [0]Address
	bytes [max(unsafe.Sizeof(*new(int32)), unsafe.Sizeof(*new(ExternalMemoryHandleDescHandleWin32)), unsafe.Sizeof(*new(Address)))]byte
}

// Fd is a member of the union.
func (u *ExternalMemoryHandleDescHandle) Fd() *int32 { return (*int32)(unsafe.Pointer(&u.bytes)) }

// Win32 is a member of the union.
func (u *ExternalMemoryHandleDescHandle) Win32() *ExternalMemoryHandleDescHandleWin32 {
	return (*ExternalMemoryHandleDescHandleWin32)(unsafe.Pointer(&u.bytes))
}

// NvSciBufObject is a member of the union.
func (u *ExternalMemoryHandleDescHandle) NvSciBufObject() *Address {
	return (*Address)(unsafe.Pointer(&u.bytes))
}

// ExternalMemoryHandleDesc is hipExternalMemoryHandleDesc.
type ExternalMemoryHandleDesc struct {
	Type     ExternalMemoryHandleType
	Handle   ExternalMemoryHandleDescHandle
	Size     uint64
	Flags    uint32
	Reserved [16]uint32
}

// ExternalMemoryBufferDesc is hipExternalMemoryBufferDesc.
type ExternalMemoryBufferDesc struct {
	Offset   uint64
	Size     uint64
	Flags    uint32
	Reserved [16]uint32
}

// ExternalMemoryMipmappedArrayDesc is hipExternalMemoryMipmappedArrayDesc.
type ExternalMemoryMipmappedArrayDesc struct {
	Offset     uint64
	FormatDesc ChannelFormatDesc
	Extent     Extent
	Flags      uint32
	NumLevels  uint32
}

// ExternalSemaphoreHandleDescHandleWin32 is a member of ExternalSemaphoreHandleDescHandle.
type ExternalSemaphoreHandleDescHandleWin32 struct {
	Handle Address
	Name   Address
}

// ExternalSemaphoreHandleDescHandle is a member of ExternalSemaphoreHandleDesc.
type ExternalSemaphoreHandleDescHandle struct {
	_     [0]int32
	_     [0]ExternalSemaphoreHandleDescHandleWin32
	_     [0]Address
	bytes [max(unsafe.Sizeof(*new(int32)), unsafe.Sizeof(*new(ExternalSemaphoreHandleDescHandleWin32)), unsafe.Sizeof(*new(Address)))]byte
}

// Fd is a member of the union.
func (u *ExternalSemaphoreHandleDescHandle) Fd() *int32 { return (*int32)(unsafe.Pointer(&u.bytes)) }

// Win32 is a member of the union.
func (u *ExternalSemaphoreHandleDescHandle) Win32() *ExternalSemaphoreHandleDescHandleWin32 {
	return (*ExternalSemaphoreHandleDescHandleWin32)(unsafe.Pointer(&u.bytes))
}

// NvSciSyncObj is a member of the union.
func (u *ExternalSemaphoreHandleDescHandle) NvSciSyncObj() *Address {
	return (*Address)(unsafe.Pointer(&u.bytes))
}

// ExternalSemaphoreHandleDesc is hipExternalSemaphoreHandleDesc.
type ExternalSemaphoreHandleDesc struct {
	Type     ExternalSemaphoreHandleType
	Handle   ExternalSemaphoreHandleDescHandle
	Flags    uint32
	Reserved [16]uint32
}

// ExternalSemaphoreSignalParamsParamsFence is a member of ExternalSemaphoreSignalParamsParams.
type ExternalSemaphoreSignalParamsParamsFence struct {
	Value uint64
}

// ExternalSemaphoreSignalParamsParamsNvSciSync is a member of ExternalSemaphoreSignalParamsParams.
type ExternalSemaphoreSignalParamsParamsNvSciSync struct {
	_     [0]Address
	_     [0]uint64
	bytes [max(unsafe.Sizeof(*new(Address)), unsafe.Sizeof(*new(uint64)))]byte
}

// Fence is a member of the union.
func (u *ExternalSemaphoreSignalParamsParamsNvSciSync) Fence() *Address {
	return (*Address)(unsafe.Pointer(&u.bytes))
}

// Reserved is a member of the union.
func (u *ExternalSemaphoreSignalParamsParamsNvSciSync) Reserved() *uint64 {
	return (*uint64)(unsafe.Pointer(&u.bytes))
}

// ExternalSemaphoreSignalParamsParamsKeyedMutex is a member of ExternalSemaphoreSignalParamsParams.
type ExternalSemaphoreSignalParamsParamsKeyedMutex struct {
	Key uint64
}

// ExternalSemaphoreSignalParamsParams is a member of ExternalSemaphoreSignalParams.
type ExternalSemaphoreSignalParamsParams struct {
	Fence      ExternalSemaphoreSignalParamsParamsFence
	NvSciSync  ExternalSemaphoreSignalParamsParamsNvSciSync
	KeyedMutex ExternalSemaphoreSignalParamsParamsKeyedMutex
	Reserved   [12]uint32
}

// ExternalSemaphoreSignalParams is hipExternalSemaphoreSignalParams.
type ExternalSemaphoreSignalParams struct {
	Params   ExternalSemaphoreSignalParamsParams
	Flags    uint32
	Reserved [16]uint32
}

// ExternalSemaphoreWaitParamsParamsFence is a member of ExternalSemaphoreWaitParamsParams.
type ExternalSemaphoreWaitParamsParamsFence struct {
	Value uint64
}

// ExternalSemaphoreWaitParamsParamsNvSciSync is a member of ExternalSemaphoreWaitParamsParams.
type ExternalSemaphoreWaitParamsParamsNvSciSync struct {
	_     [0]Address
	_     [0]uint64
	bytes [max(unsafe.Sizeof(*new(Address)), unsafe.Sizeof(*new(uint64)))]byte
}

// Fence is a member of the union.
func (u *ExternalSemaphoreWaitParamsParamsNvSciSync) Fence() *Address {
	return (*Address)(unsafe.Pointer(&u.bytes))
}

// Reserved is a member of the union.
func (u *ExternalSemaphoreWaitParamsParamsNvSciSync) Reserved() *uint64 {
	return (*uint64)(unsafe.Pointer(&u.bytes))
}

// ExternalSemaphoreWaitParamsParamsKeyedMutex is a member of ExternalSemaphoreWaitParamsParams.
type ExternalSemaphoreWaitParamsParamsKeyedMutex struct {
	Key       uint64
	TimeoutMs uint32
}

// ExternalSemaphoreWaitParamsParams is a member of ExternalSemaphoreWaitParams.
type ExternalSemaphoreWaitParamsParams struct {
	Fence      ExternalSemaphoreWaitParamsParamsFence
	NvSciSync  ExternalSemaphoreWaitParamsParamsNvSciSync
	KeyedMutex ExternalSemaphoreWaitParamsParamsKeyedMutex
	Reserved   [10]uint32
}

// ExternalSemaphoreWaitParams is hipExternalSemaphoreWaitParams.
type ExternalSemaphoreWaitParams struct {
	Params   ExternalSemaphoreWaitParamsParams
	Flags    uint32
	Reserved [16]uint32
}

// HostNodeParams is hipHostNodeParams.
type HostNodeParams struct {
	Fn       Address
	UserData Address
}

// KernelNodeParams is hipKernelNodeParams.
type KernelNodeParams struct {
	BlockDim       Dim3
	Extra          *Address
	Func           Address
	GridDim        Dim3
	KernelParams   *Address
	SharedMemBytes uint32
}

// MemsetParams is hipMemsetParams.
type MemsetParams struct {
	Dst         Address
	ElementSize uint32
	Height      uint64
	Pitch       uint64
	Value       uint32
	Width       uint64
}

// MemAllocNodeParams is hipMemAllocNodeParams.
type MemAllocNodeParams struct {
	PoolProps       MemPoolProps
	AccessDescs     *MemAccessDesc
	AccessDescCount uint64
	Bytesize        uint64
	Dptr            Address
}

// AccessPolicyWindow is hipAccessPolicyWindow.
type AccessPolicyWindow struct {
	Base_ptr  Address
	HitProp   AccessProperty
	HitRatio  float32
	MissProp  AccessProperty
	Num_bytes uint64
}

// LaunchAttributeValue is hipLaunchAttributeValue.
type LaunchAttributeValue struct {
	_     [0]AccessPolicyWindow
	_     [0]int32
	_     [0]int32
	_     [0]SynchronizationPolicy
	_     [0]Dim3
	bytes [max(unsafe.Sizeof(*new(AccessPolicyWindow)), unsafe.Sizeof(*new(int32)), unsafe.Sizeof(*new(int32)), unsafe.Sizeof(*new(SynchronizationPolicy)), unsafe.Sizeof(*new(Dim3)))]byte
}

// AccessPolicyWindow is a member of the union.
func (u *LaunchAttributeValue) AccessPolicyWindow() *AccessPolicyWindow {
	return (*AccessPolicyWindow)(unsafe.Pointer(&u.bytes))
}

// Cooperative is a member of the union.
func (u *LaunchAttributeValue) Cooperative() *int32 { return (*int32)(unsafe.Pointer(&u.bytes)) }

// Priority is a member of the union.
func (u *LaunchAttributeValue) Priority() *int32 { return (*int32)(unsafe.Pointer(&u.bytes)) }

// SyncPolicy is a member of the union.
func (u *LaunchAttributeValue) SyncPolicy() *SynchronizationPolicy {
	return (*SynchronizationPolicy)(unsafe.Pointer(&u.bytes))
}

// ClusterDim is a member of the union.
func (u *LaunchAttributeValue) ClusterDim() *Dim3 { return (*Dim3)(unsafe.Pointer(&u.bytes)) }

// LaunchAttribute is hipLaunchAttribute.
type LaunchAttribute struct {
	Id  LaunchAttributeID
	Val LaunchAttributeValue
	Pad [32]uint8
}

// LaunchConfig is hipLaunchConfig_t.
type LaunchConfig struct {
	GridDim          Dim3
	BlockDim         Dim3
	DynamicSmemBytes uint64
	Stream           Stream
	Attrs            *LaunchAttribute
	NumAttrs         uint32
}

// DrvLaunchConfig is HIP_LAUNCH_CONFIG.
type DrvLaunchConfig struct {
	GridDimX       uint32
	GridDimY       uint32
	GridDimZ       uint32
	BlockDimX      uint32
	BlockDimY      uint32
	BlockDimZ      uint32
	SharedMemBytes uint32
	HStream        Stream
	Attrs          *LaunchAttribute
	NumAttrs       uint32
}

// DrvMemsetNodeParams is HIP_MEMSET_NODE_PARAMS.
type DrvMemsetNodeParams struct {
	Dst         Address
	Pitch       uint64
	Value       uint32
	ElementSize uint32
	Width       uint64
	Height      uint64
}

// GraphInstantiateParams is hipGraphInstantiateParams.
type GraphInstantiateParams struct {
	ErrNode_out  GraphNode
	Flags        uint64
	Result_out   GraphInstantiateResult
	UploadStream Stream
}

// MemAllocationPropAllocFlags is a member of MemAllocationProp.
type MemAllocationPropAllocFlags struct {
	CompressionType      uint8
	GpuDirectRDMACapable uint8
	Usage                uint16
}

// MemAllocationProp is hipMemAllocationProp.
type MemAllocationProp struct {
	Type                MemAllocationType
	RequestedHandleType MemAllocationHandleType
	Location            MemLocation
	Win32HandleMetaData Address
	AllocFlags          MemAllocationPropAllocFlags
}

// ExternalSemaphoreSignalNodeParams is hipExternalSemaphoreSignalNodeParams.
type ExternalSemaphoreSignalNodeParams struct {
	ExtSemArray *ExternalSemaphore
	ParamsArray *ExternalSemaphoreSignalParams
	NumExtSems  uint32
}

// ExternalSemaphoreWaitNodeParams is hipExternalSemaphoreWaitNodeParams.
type ExternalSemaphoreWaitNodeParams struct {
	ExtSemArray *ExternalSemaphore
	ParamsArray *ExternalSemaphoreWaitParams
	NumExtSems  uint32
}

// ArrayMapInfoResource is a member of ArrayMapInfo.
type ArrayMapInfoResource struct {
	_     [0]MipmappedArrayFields
	_     [0]Array
	bytes [max(unsafe.Sizeof(*new(MipmappedArrayFields)), unsafe.Sizeof(*new(Array)))]byte
}

// Mipmap is a member of the union.
func (u *ArrayMapInfoResource) Mipmap() *MipmappedArrayFields {
	return (*MipmappedArrayFields)(unsafe.Pointer(&u.bytes))
}

// Array is a member of the union.
func (u *ArrayMapInfoResource) Array() *Array { return (*Array)(unsafe.Pointer(&u.bytes)) }

// ArrayMapInfoSubresourceSparseLevel is a member of ArrayMapInfoSubresource.
type ArrayMapInfoSubresourceSparseLevel struct {
	Level        uint32
	Layer        uint32
	OffsetX      uint32
	OffsetY      uint32
	OffsetZ      uint32
	ExtentWidth  uint32
	ExtentHeight uint32
	ExtentDepth  uint32
}

// ArrayMapInfoSubresourceMiptail is a member of ArrayMapInfoSubresource.
type ArrayMapInfoSubresourceMiptail struct {
	Layer  uint32
	Offset uint64
	Size   uint64
}

// ArrayMapInfoSubresource is a member of ArrayMapInfo.
type ArrayMapInfoSubresource struct {
	_     [0]ArrayMapInfoSubresourceSparseLevel
	_     [0]ArrayMapInfoSubresourceMiptail
	bytes [max(unsafe.Sizeof(*new(ArrayMapInfoSubresourceSparseLevel)), unsafe.Sizeof(*new(ArrayMapInfoSubresourceMiptail)))]byte
}

// SparseLevel is a member of the union.
func (u *ArrayMapInfoSubresource) SparseLevel() *ArrayMapInfoSubresourceSparseLevel {
	return (*ArrayMapInfoSubresourceSparseLevel)(unsafe.Pointer(&u.bytes))
}

// Miptail is a member of the union.
func (u *ArrayMapInfoSubresource) Miptail() *ArrayMapInfoSubresourceMiptail {
	return (*ArrayMapInfoSubresourceMiptail)(unsafe.Pointer(&u.bytes))
}

// ArrayMapInfoMemHandle is a member of ArrayMapInfo.
type ArrayMapInfoMemHandle struct {
	_     [0]MemGenericAllocationHandle
	bytes [max(unsafe.Sizeof(*new(MemGenericAllocationHandle)))]byte
}

// MemHandle is a member of the union.
func (u *ArrayMapInfoMemHandle) MemHandle() *MemGenericAllocationHandle {
	return (*MemGenericAllocationHandle)(unsafe.Pointer(&u.bytes))
}

// ArrayMapInfo is hipArrayMapInfo.
type ArrayMapInfo struct {
	ResourceType     ResourceType
	Resource         ArrayMapInfoResource
	SubresourceType  ArraySparseSubresourceType
	Subresource      ArrayMapInfoSubresource
	MemOperationType MemOperationType
	MemHandleType    MemHandleType
	MemHandle        ArrayMapInfoMemHandle
	Offset           uint64
	DeviceBitMask    uint32
	Flags            uint32
	Reserved         [2]uint32
}

// MemcpyNodeParams is hipMemcpyNodeParams.
type MemcpyNodeParams struct {
	Flags      int32
	Reserved   [3]int32
	CopyParams Memcpy3DParms
}

// ChildGraphNodeParams is hipChildGraphNodeParams.
type ChildGraphNodeParams struct {
	Graph Graph
}

// EventWaitNodeParams is hipEventWaitNodeParams.
type EventWaitNodeParams struct {
	Event Event
}

// EventRecordNodeParams is hipEventRecordNodeParams.
type EventRecordNodeParams struct {
	Event Event
}

// MemFreeNodeParams is hipMemFreeNodeParams.
type MemFreeNodeParams struct {
	Dptr Address
}

// GraphNodeParamsUnion is a member of GraphNodeParams.
type GraphNodeParamsUnion struct {
	_     [0][29]int64
	_     [0]KernelNodeParams
	_     [0]MemcpyNodeParams
	_     [0]MemsetParams
	_     [0]HostNodeParams
	_     [0]ChildGraphNodeParams
	_     [0]EventWaitNodeParams
	_     [0]EventRecordNodeParams
	_     [0]ExternalSemaphoreSignalNodeParams
	_     [0]ExternalSemaphoreWaitNodeParams
	_     [0]MemAllocNodeParams
	_     [0]MemFreeNodeParams
	bytes [max(unsafe.Sizeof(*new([29]int64)), unsafe.Sizeof(*new(KernelNodeParams)), unsafe.Sizeof(*new(MemcpyNodeParams)), unsafe.Sizeof(*new(MemsetParams)), unsafe.Sizeof(*new(HostNodeParams)), unsafe.Sizeof(*new(ChildGraphNodeParams)), unsafe.Sizeof(*new(EventWaitNodeParams)), unsafe.Sizeof(*new(EventRecordNodeParams)), unsafe.Sizeof(*new(ExternalSemaphoreSignalNodeParams)), unsafe.Sizeof(*new(ExternalSemaphoreWaitNodeParams)), unsafe.Sizeof(*new(MemAllocNodeParams)), unsafe.Sizeof(*new(MemFreeNodeParams)))]byte
}

// Reserved1 is a member of the union.
func (u *GraphNodeParamsUnion) Reserved1() *[29]int64 { return (*[29]int64)(unsafe.Pointer(&u.bytes)) }

// Kernel is a member of the union.
func (u *GraphNodeParamsUnion) Kernel() *KernelNodeParams {
	return (*KernelNodeParams)(unsafe.Pointer(&u.bytes))
}

// Memcpy is a member of the union.
func (u *GraphNodeParamsUnion) Memcpy() *MemcpyNodeParams {
	return (*MemcpyNodeParams)(unsafe.Pointer(&u.bytes))
}

// Memset is a member of the union.
func (u *GraphNodeParamsUnion) Memset() *MemsetParams {
	return (*MemsetParams)(unsafe.Pointer(&u.bytes))
}

// Host is a member of the union.
func (u *GraphNodeParamsUnion) Host() *HostNodeParams {
	return (*HostNodeParams)(unsafe.Pointer(&u.bytes))
}

// Graph is a member of the union.
func (u *GraphNodeParamsUnion) Graph() *ChildGraphNodeParams {
	return (*ChildGraphNodeParams)(unsafe.Pointer(&u.bytes))
}

// EventWait is a member of the union.
func (u *GraphNodeParamsUnion) EventWait() *EventWaitNodeParams {
	return (*EventWaitNodeParams)(unsafe.Pointer(&u.bytes))
}

// EventRecord is a member of the union.
func (u *GraphNodeParamsUnion) EventRecord() *EventRecordNodeParams {
	return (*EventRecordNodeParams)(unsafe.Pointer(&u.bytes))
}

// ExtSemSignal is a member of the union.
func (u *GraphNodeParamsUnion) ExtSemSignal() *ExternalSemaphoreSignalNodeParams {
	return (*ExternalSemaphoreSignalNodeParams)(unsafe.Pointer(&u.bytes))
}

// ExtSemWait is a member of the union.
func (u *GraphNodeParamsUnion) ExtSemWait() *ExternalSemaphoreWaitNodeParams {
	return (*ExternalSemaphoreWaitNodeParams)(unsafe.Pointer(&u.bytes))
}

// Alloc is a member of the union.
func (u *GraphNodeParamsUnion) Alloc() *MemAllocNodeParams {
	return (*MemAllocNodeParams)(unsafe.Pointer(&u.bytes))
}

// Free is a member of the union.
func (u *GraphNodeParamsUnion) Free() *MemFreeNodeParams {
	return (*MemFreeNodeParams)(unsafe.Pointer(&u.bytes))
}

// GraphNodeParams is hipGraphNodeParams.
type GraphNodeParams struct {
	Type      GraphNodeType
	Reserved0 [3]int32
	Union     GraphNodeParamsUnion
	Reserved2 int64
}

// GraphEdgeData is hipGraphEdgeData.
type GraphEdgeData struct {
	From_port uint8
	Reserved  [5]uint8
	To_port   uint8
	Type      uint8
}
