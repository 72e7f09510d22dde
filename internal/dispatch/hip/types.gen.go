// Code generated from internal/dispatch/api.yaml. DO NOT EDIT.

package hip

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

// RtcProgram is hiprtcProgram.
type RtcProgram uintptr

// RtcLinkState is hiprtcLinkState.
type RtcLinkState uintptr

// Flags and special values.
const (
	StreamDefault              = 0x0
	StreamNonBlocking          = 0x1
	EventDefault               = 0x0
	EventBlockingSync          = 0x1
	EventDisableTiming         = 0x2
	EventInterprocess          = 0x4
	EventDisableSystemFence    = 0x20000000
	EventReleaseToDevice       = 0x40000000
	EventReleaseToSystem       = 0x80000000
	HostMallocDefault          = 0x0
	HostMallocPortable         = 0x1
	HostMallocMapped           = 0x2
	HostMallocWriteCombined    = 0x4
	HostMallocNumaUser         = 0x20000000
	HostMallocCoherent         = 0x40000000
	HostMallocNonCoherent      = 0x80000000
	MemAttachGlobal            = 0x1
	MemAttachHost              = 0x2
	MemAttachSingle            = 0x4
	DeviceMallocDefault        = 0x0
	DeviceMallocFinegrained    = 0x1
	MallocSignalMemory         = 0x2
	DeviceMallocUncached       = 0x3
	DeviceMallocContiguous     = 0x4
	HostRegisterDefault        = 0x0
	HostRegisterPortable       = 0x1
	HostRegisterMapped         = 0x2
	HostRegisterIoMemory       = 0x4
	HostRegisterReadOnly       = 0x8
	DeviceScheduleAuto         = 0x0
	DeviceScheduleSpin         = 0x1
	DeviceScheduleYield        = 0x2
	DeviceScheduleBlockingSync = 0x4
	DeviceScheduleMask         = 0x7
	DeviceMapHost              = 0x8
	DeviceLmemResizeToMax      = 0x10
	DeviceLmemResizeToMaxAbi5  = 0x16
	StreamWaitValueGte         = 0x0
	StreamWaitValueEq          = 0x1
	StreamWaitValueAnd         = 0x2
	StreamWaitValueNor         = 0x3
	CpuDeviceId                = -0x1
	InvalidDeviceId            = -0x2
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
	DeviceAttributeAmdSpecificEnd                           DeviceAttribute = 19999
	DeviceAttributeVendorSpecificBegin                      DeviceAttribute = 20000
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
	FuncAttributeMaxThreadsPerBlock            FunctionAttribute = 0
	FuncAttributeSharedSizeBytes               FunctionAttribute = 1
	FuncAttributeConstSizeBytes                FunctionAttribute = 2
	FuncAttributeLocalSizeBytes                FunctionAttribute = 3
	FuncAttributeNumRegs                       FunctionAttribute = 4
	FuncAttributePtxVersion                    FunctionAttribute = 5
	FuncAttributeBinaryVersion                 FunctionAttribute = 6
	FuncAttributeCacheModeCa                   FunctionAttribute = 7
	FuncAttributeMaxDynamicSharedSizeBytes     FunctionAttribute = 8
	FuncAttributePreferredSharedMemoryCarveout FunctionAttribute = 9
	FuncAttributeMax                           FunctionAttribute = 10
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
