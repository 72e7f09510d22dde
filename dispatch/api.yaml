# The HIP API as hipicd exports it. `go generate ./dispatch` turns this file into the C
# types, the dispatch table, the exports, the version script, the router and the Go bindings.
# model.go documents every key. Types are those of the newest ABI; `abi5` gives the form that
# ROCm 5 has where it differs. Its releases share a soname and not all their types, so a form may hold only
# until some minor version.

nodes: [hip_4.2, hip_4.3, hip_4.4, hip_4.5, hip_5.0, hip_5.1, hip_5.2, hip_5.3, hip_5.5, hip_5.6, hip_6.0,
  hip_6.1, hip_6.2, hip_6.4, hip_6.5, hip_7.1, hip_7.2, hip_profiler_ext, hip_7.14, hip_7.15, hip_7.16,
  hip_7.17, hip_7.18]

# The symbols that each minor version of ROCm 5 added, which date a program that needs one and a library that has one.
# Their nodes are not enough, since AMD also adds symbols to old nodes.
rocm5_symbols:
  3: [hipDeviceGetGraphMemAttribute, hipDeviceGraphMemTrim, hipDeviceSetGraphMemAttribute, hipDeviceSetLimit,
    hipDrvGetErrorName, hipDrvGetErrorString, hipGraphLaunch_spt, hipGraphReleaseUserObject, hipGraphRetainUserObject,
    hipGraphUpload, hipMemcpy2DAsync_spt, hipMemcpy2DFromArrayAsync_spt, hipMemcpy2DToArrayAsync_spt,
    hipMemcpy3DAsync_spt, hipMemcpyFromArray_spt, hipMemcpyFromSymbolAsync_spt, hipMemcpyToSymbolAsync_spt,
    hipMemset2DAsync_spt, hipMemset3DAsync_spt, hipMemsetAsync_spt, hipRegisterTracerCallback, hipStreamAddCallback_spt,
    hipStreamBeginCapture_spt, hipStreamEndCapture_spt, hipStreamGetCaptureInfo_spt, hipStreamGetCaptureInfo_v2_spt,
    hipStreamIsCapturing_spt, hipUserObjectCreate, hipUserObjectRelease, hipUserObjectRetain, hiprtcGetBitcode,
    hiprtcGetBitcodeSize, hiprtcLinkAddData, hiprtcLinkAddFile, hiprtcLinkComplete, hiprtcLinkCreate, hiprtcLinkDestroy]
  4: [hipLaunchHostFunc, hipLaunchHostFunc_spt]
  5: [hipGraphAddMemAllocNode, hipGraphAddMemFreeNode, hipGraphDebugDotPrint, hipGraphKernelNodeCopyAttributes,
    hipGraphMemAllocNodeGetParams, hipGraphMemFreeNodeGetParams, hipGraphNodeGetEnabled, hipGraphNodeSetEnabled,
    hipModuleLaunchCooperativeKernel, hipModuleLaunchCooperativeKernelMultiDevice, hipPointerSetAttribute]
  6: [hipArray3DGetDescriptor, hipArrayGetDescriptor, hipArrayGetInfo, hipStreamGetDevice]

handles:
  hipCtx_t: {kind: context, invalid: hipErrorInvalidContext}
  hipStream_t: {kind: stream, invalid: hipErrorContextIsDestroyed}
  hipEvent_t: {kind: event, invalid: hipErrorInvalidHandle}
  hipModule_t: {kind: module, invalid: hipErrorInvalidHandle}
  hipFunction_t: {kind: function, invalid: hipErrorInvalidHandle}
  hipMemPool_t: {kind: pool, invalid: hipErrorInvalidValue}
  hipGraph_t: {kind: graph, invalid: hipErrorInvalidValue}
  hipGraphNode_t: {kind: graph_node, invalid: hipErrorInvalidValue}
  hipGraphExec_t: {kind: graph_exec, invalid: hipErrorInvalidValue}
  hipUserObject_t: {kind: user_object, invalid: hipErrorInvalidValue}
  hipMemGenericAllocationHandle_t: {kind: physical_memory, invalid: hipErrorInvalidValue}
  hipExternalMemory_t: {kind: external_memory, invalid: hipErrorInvalidValue}
  hipExternalSemaphore_t: {kind: external_semaphore, invalid: hipErrorInvalidValue}
  hipGraphicsResource_t: {kind: graphics_resource, invalid: hipErrorInvalidValue}
  hipLibrary_t: {kind: code_library, invalid: hipErrorInvalidValue}
  hipLinkState_t: {kind: link_state, invalid: hipErrorInvalidValue}
  hipExecutionCtx_t: {kind: execution_context, invalid: hipErrorInvalidValue}

# Pointers to objects that programs or kernels read, or that no driver owns. They are not handles.
objects: [hipArray_t, hipArray_const_t, hipMipmappedArray_t, hipMipmappedArray_const_t, hipTextureObject_t,
  hipSurfaceObject_t, hiprtcProgram, hiprtcLinkState]

aliases:
  hipDevice_t: int # always an ordinal
  hipDeviceptr_t: void*
  hipicd_symbol_t: const void* # the address by which a program names a kernel or a variable
  hipicd_image_t: const void* # device code
  hipDeviceArch_t: unsigned # seventeen one-bit fields

callbacks:
  hipHostFn_t: opaque void* userData
  hipStreamCallback_t: hipStream_t stream, hipError_t status, opaque void* userData

constants:
  hipStreamDefault: 0x00
  hipStreamNonBlocking: 0x01
  hipEventDefault: 0x0
  hipEventBlockingSync: 0x1
  hipEventDisableTiming: 0x2
  hipEventInterprocess: 0x4
  hipEventDisableSystemFence: 0x20000000
  hipEventReleaseToDevice: 0x40000000
  hipEventReleaseToSystem: 0x80000000
  hipEventRecordExternal: 0x1
  hipEventWaitExternal: 0x1
  hipGraphInstantiateFlagAutoFreeOnLaunch: 1
  hipGraphInstantiateFlagUpload: 2
  hipGraphInstantiateFlagDeviceLaunch: 4
  hipGraphInstantiateFlagUseNodePriority: 8
  hipUserObjectNoDestructorSync: 1
  hipGraphUserObjectMove: 1
  hipStreamSetCaptureDependencies: 1
  hipHostMallocDefault: 0x0
  hipHostMallocPortable: 0x1
  hipHostMallocMapped: 0x2
  hipHostMallocWriteCombined: 0x4
  hipHostMallocUncached: 0x10000000
  hipHostMallocNumaUser: 0x20000000
  hipHostMallocCoherent: 0x40000000
  hipHostMallocNonCoherent: 0x80000000
  hipMemcpyFlagPreferOverlapWithCompute: 0x1
  hipMemcpyFlagExtPreferCE: 0x100
  hipArrayDefault: 0x00
  hipArrayLayered: 0x01
  hipArraySurfaceLoadStore: 0x02
  hipArrayCubemap: 0x04
  hipArrayTextureGather: 0x08
  hipMemAttachGlobal: 0x01
  hipMemAttachHost: 0x02
  hipMemAttachSingle: 0x04
  hipMemRangeFlagDmaBufMappingTypePcie: 0x1
  hipDeviceMallocDefault: 0x0
  hipDeviceMallocFinegrained: 0x1
  hipMallocSignalMemory: 0x2
  hipDeviceMallocUncached: 0x3
  hipDeviceMallocContiguous: 0x4
  hipHostRegisterDefault: 0x0
  hipHostRegisterPortable: 0x1
  hipHostRegisterMapped: 0x2
  hipHostRegisterIoMemory: 0x4
  hipHostRegisterReadOnly: 0x08
  hipExtHostRegisterUncached: 0x80000000
  hipDeviceScheduleAuto: 0x0
  hipDeviceScheduleSpin: 0x1
  hipDeviceScheduleYield: 0x2
  hipDeviceScheduleBlockingSync: 0x4
  hipDeviceScheduleMask: 0x7
  hipDeviceMapHost: 0x8
  hipDeviceLmemResizeToMax: 0x10
  hipDeviceLmemResizeToMax_abi5: 0x16 # until 5.2; no later release gives this value a meaning
  hipOccupancyDisableCachingOverride: 0x1
  hipCooperativeLaunchMultiDeviceNoPreSync: 0x1
  hipCooperativeLaunchMultiDeviceNoPostSync: 0x2
  HIP_TRSA_OVERRIDE_FORMAT: 0x01
  HIP_TRSF_READ_AS_INTEGER: 0x01
  HIP_TRSF_NORMALIZED_COORDINATES: 0x02
  HIP_TRSF_SRGB: 0x10
  hipStreamWaitValueGte: 0x0
  hipStreamWaitValueEq: 0x1
  hipStreamWaitValueAnd: 0x2
  hipStreamWaitValueNor: 0x3
  hipCpuDeviceId: -1
  hipInvalidDeviceId: -2

# hipError_t. The first name of a value is the one that hipGetErrorName gives; programs match on
# the texts, so they are the ones that HIP documents.
errors:
  hipSuccess: {value: 0, text: "no error"}
  hipErrorInvalidValue: {value: 1, text: "invalid argument"}
  hipErrorOutOfMemory: {value: 2, text: "out of memory"}
  hipErrorMemoryAllocation: {value: 2}
  hipErrorNotInitialized: {value: 3, text: "initialization error"}
  hipErrorInitializationError: {value: 3}
  hipErrorDeinitialized: {value: 4, text: "driver shutting down"}
  hipErrorProfilerDisabled: {value: 5, text: "profiler disabled while using external profiling tool"}
  hipErrorProfilerNotInitialized: {value: 6, text: "profiler is not initialized"}
  hipErrorProfilerAlreadyStarted: {value: 7, text: "profiler already started"}
  hipErrorProfilerAlreadyStopped: {value: 8, text: "profiler already stopped"}
  hipErrorInvalidConfiguration: {value: 9, text: "invalid configuration argument"}
  hipErrorInvalidPitchValue: {value: 12, text: "invalid pitch argument"}
  hipErrorInvalidSymbol: {value: 13, text: "invalid device symbol"}
  hipErrorInvalidDevicePointer: {value: 17, text: "invalid device pointer"}
  hipErrorInvalidMemcpyDirection: {value: 21, text: "invalid copy direction for memcpy"}
  hipErrorInsufficientDriver: {value: 35, text: "driver version is insufficient for runtime version"}
  hipErrorMissingConfiguration: {value: 52, text: "__global__ function call is not configured"}
  hipErrorPriorLaunchFailure: {value: 53, text: "unspecified launch failure in prior launch"}
  hipErrorInvalidDeviceFunction: {value: 98, text: "invalid device function"}
  hipErrorNoDevice: {value: 100, text: "no ROCm-capable device is detected"}
  hipErrorInvalidDevice: {value: 101, text: "invalid device ordinal"}
  hipErrorInvalidImage: {value: 200, text: "device kernel image is invalid"}
  hipErrorInvalidContext: {value: 201, text: "invalid device context"}
  hipErrorContextAlreadyCurrent: {value: 202, text: "context is already current context"}
  hipErrorMapFailed: {value: 205, text: "mapping of buffer object failed"}
  hipErrorMapBufferObjectFailed: {value: 205}
  hipErrorUnmapFailed: {value: 206, text: "unmapping of buffer object failed"}
  hipErrorArrayIsMapped: {value: 207, text: "array is mapped"}
  hipErrorAlreadyMapped: {value: 208, text: "resource already mapped"}
  hipErrorNoBinaryForGpu: {value: 209, text: "no kernel image is available for execution on the device"}
  hipErrorAlreadyAcquired: {value: 210, text: "resource already acquired"}
  hipErrorNotMapped: {value: 211, text: "resource not mapped"}
  hipErrorNotMappedAsArray: {value: 212, text: "resource not mapped as array"}
  hipErrorNotMappedAsPointer: {value: 213, text: "resource not mapped as pointer"}
  hipErrorECCNotCorrectable: {value: 214, text: "uncorrectable ECC error encountered"}
  hipErrorUnsupportedLimit: {value: 215, text: "limit is not supported on this architecture"}
  hipErrorContextAlreadyInUse: {value: 216, text: "exclusive-thread device already in use by a different thread"}
  hipErrorPeerAccessUnsupported: {value: 217, text: "peer access is not supported between these two devices"}
  hipErrorInvalidKernelFile: {value: 218, text: "invalid kernel file"}
  hipErrorInvalidGraphicsContext: {value: 219, text: "invalid OpenGL or DirectX context"}
  hipErrorInvalidSource: {value: 300, text: "device kernel image is invalid"}
  hipErrorFileNotFound: {value: 301, text: "file not found"}
  hipErrorSharedObjectSymbolNotFound: {value: 302, text: "shared object symbol not found"}
  hipErrorSharedObjectInitFailed: {value: 303, text: "shared object initialization failed"}
  hipErrorOperatingSystem: {value: 304, text: "OS call failed or operation not supported on this OS"}
  hipErrorInvalidHandle: {value: 400, text: "invalid resource handle"}
  hipErrorInvalidResourceHandle: {value: 400}
  hipErrorIllegalState: {value: 401, text: "the operation cannot be performed in the present state"}
  hipErrorNotFound: {value: 500, text: "named symbol not found"}
  hipErrorNotReady: {value: 600, text: "device not ready"}
  hipErrorIllegalAddress: {value: 700, text: "an illegal memory access was encountered"}
  hipErrorLaunchOutOfResources: {value: 701, text: "too many resources requested for launch"}
  hipErrorLaunchTimeOut: {value: 702, text: "the launch timed out and was terminated"}
  hipErrorPeerAccessAlreadyEnabled: {value: 704, text: "peer access is already enabled"}
  hipErrorPeerAccessNotEnabled: {value: 705, text: "peer access has not been enabled"}
  hipErrorSetOnActiveProcess: {value: 708, text: "cannot set while device is active in this process"}
  hipErrorContextIsDestroyed: {value: 709, text: "context is destroyed"}
  hipErrorAssert: {value: 710, text: "device-side assert triggered"}
  hipErrorHostMemoryAlreadyRegistered: {value: 712, text: "part or all of the requested memory range is already mapped"}
  hipErrorHostMemoryNotRegistered: {value: 713, text: "pointer does not correspond to a registered memory region"}
  hipErrorLaunchFailure: {value: 719, text: "unspecified launch failure"}
  hipErrorCooperativeLaunchTooLarge: {value: 720, text: "too many blocks in cooperative launch"}
  hipErrorNotSupported: {value: 801, text: "operation not supported"}
  hipErrorStreamCaptureUnsupported: {value: 900, text: "operation not permitted when stream is capturing"}
  hipErrorStreamCaptureInvalidated: {value: 901, text: "operation failed due to a previous error during capture"}
  hipErrorStreamCaptureMerge: {value: 902, text: "operation would result in a merge of separate capture sequences"}
  hipErrorStreamCaptureUnmatched: {value: 903, text: "capture was not ended in the same stream as it began"}
  hipErrorStreamCaptureUnjoined: {value: 904, text: "capturing stream has unjoined work"}
  hipErrorStreamCaptureIsolation: {value: 905, text: "dependency created on uncaptured work in another stream"}
  hipErrorStreamCaptureImplicit: {value: 906, text: "operation would make the legacy stream depend on a capturing blocking stream"}
  hipErrorCapturedEvent: {value: 907, text: "operation not permitted on an event last recorded in a capturing stream"}
  hipErrorStreamCaptureWrongThread: {value: 908, text: "attempt to terminate a thread-local capture sequence from another thread"}
  hipErrorGraphExecUpdateFailure: {value: 910, text: "the graph update was not performed because it included changes which violated constraints specific to instantiated graph update"}
  hipErrorInvalidChannelDescriptor: {value: 911, text: "invalid channel descriptor"}
  hipErrorInvalidTexture: {value: 912, text: "invalid texture"}
  hipErrorUnknown: {value: 999, text: "unknown error"}
  hipErrorRuntimeMemory: {value: 1052, text: "runtime memory call returned error"}
  hipErrorRuntimeOther: {value: 1053, text: "runtime call other than memory returned error"}

enums:
  hipMemoryType:
    values: {hipMemoryTypeUnregistered: 0, hipMemoryTypeHost: 1, hipMemoryTypeDevice: 2, hipMemoryTypeManaged: 3,
      hipMemoryTypeArray: 10, hipMemoryTypeUnified: 11}
    # ROCm 5 has no answer for an unknown pointer, and 5.2 calls managed memory host memory.
    abi5:
      - until: 2
        values: {hipMemoryTypeHost: 0, hipMemoryTypeDevice: 1, hipMemoryTypeArray: 2, hipMemoryTypeUnified: 3,
          hipMemoryTypeManaged: 0}
      - until: 7
        values: {hipMemoryTypeHost: 0, hipMemoryTypeDevice: 1, hipMemoryTypeArray: 2, hipMemoryTypeUnified: 3,
          hipMemoryTypeManaged: 4}
  hipDeviceAttribute_t:
    values: {hipDeviceAttributeCudaCompatibleBegin: 0, hipDeviceAttributeEccEnabled: 0,
      hipDeviceAttributeAccessPolicyMaxWindowSize: 1, hipDeviceAttributeAsyncEngineCount: 2,
      hipDeviceAttributeCanMapHostMemory: 3, hipDeviceAttributeCanUseHostPointerForRegisteredMem: 4,
      hipDeviceAttributeClockRate: 5, hipDeviceAttributeComputeMode: 6,
      hipDeviceAttributeComputePreemptionSupported: 7, hipDeviceAttributeConcurrentKernels: 8,
      hipDeviceAttributeConcurrentManagedAccess: 9, hipDeviceAttributeCooperativeLaunch: 10,
      hipDeviceAttributeCooperativeMultiDeviceLaunch: 11, hipDeviceAttributeDeviceOverlap: 12,
      hipDeviceAttributeDirectManagedMemAccessFromHost: 13, hipDeviceAttributeGlobalL1CacheSupported: 14,
      hipDeviceAttributeHostNativeAtomicSupported: 15, hipDeviceAttributeIntegrated: 16,
      hipDeviceAttributeIsMultiGpuBoard: 17, hipDeviceAttributeKernelExecTimeout: 18,
      hipDeviceAttributeL2CacheSize: 19, hipDeviceAttributeLocalL1CacheSupported: 20,
      hipDeviceAttributeLuid: 21, hipDeviceAttributeLuidDeviceNodeMask: 22,
      hipDeviceAttributeComputeCapabilityMajor: 23, hipDeviceAttributeManagedMemory: 24,
      hipDeviceAttributeMaxBlocksPerMultiProcessor: 25, hipDeviceAttributeMaxBlockDimX: 26,
      hipDeviceAttributeMaxBlockDimY: 27, hipDeviceAttributeMaxBlockDimZ: 28,
      hipDeviceAttributeMaxGridDimX: 29, hipDeviceAttributeMaxGridDimY: 30,
      hipDeviceAttributeMaxGridDimZ: 31, hipDeviceAttributeMaxSurface1D: 32,
      hipDeviceAttributeMaxSurface1DLayered: 33, hipDeviceAttributeMaxSurface2D: 34,
      hipDeviceAttributeMaxSurface2DLayered: 35, hipDeviceAttributeMaxSurface3D: 36,
      hipDeviceAttributeMaxSurfaceCubemap: 37, hipDeviceAttributeMaxSurfaceCubemapLayered: 38,
      hipDeviceAttributeMaxTexture1DWidth: 39, hipDeviceAttributeMaxTexture1DLayered: 40,
      hipDeviceAttributeMaxTexture1DLinear: 41, hipDeviceAttributeMaxTexture1DMipmap: 42,
      hipDeviceAttributeMaxTexture2DWidth: 43, hipDeviceAttributeMaxTexture2DHeight: 44,
      hipDeviceAttributeMaxTexture2DGather: 45, hipDeviceAttributeMaxTexture2DLayered: 46,
      hipDeviceAttributeMaxTexture2DLinear: 47, hipDeviceAttributeMaxTexture2DMipmap: 48,
      hipDeviceAttributeMaxTexture3DWidth: 49, hipDeviceAttributeMaxTexture3DHeight: 50,
      hipDeviceAttributeMaxTexture3DDepth: 51, hipDeviceAttributeMaxTexture3DAlt: 52,
      hipDeviceAttributeMaxTextureCubemap: 53, hipDeviceAttributeMaxTextureCubemapLayered: 54,
      hipDeviceAttributeMaxThreadsDim: 55, hipDeviceAttributeMaxThreadsPerBlock: 56,
      hipDeviceAttributeMaxThreadsPerMultiProcessor: 57, hipDeviceAttributeMaxPitch: 58,
      hipDeviceAttributeMemoryBusWidth: 59, hipDeviceAttributeMemoryClockRate: 60,
      hipDeviceAttributeComputeCapabilityMinor: 61, hipDeviceAttributeMultiGpuBoardGroupID: 62,
      hipDeviceAttributeMultiprocessorCount: 63, hipDeviceAttributePageableMemoryAccess: 65,
      hipDeviceAttributePageableMemoryAccessUsesHostPageTables: 66, hipDeviceAttributePciBusId: 67,
      hipDeviceAttributePciDeviceId: 68, hipDeviceAttributePciDomainID: 69,
      hipDeviceAttributePersistingL2CacheMaxSize: 70, hipDeviceAttributeMaxRegistersPerBlock: 71,
      hipDeviceAttributeMaxRegistersPerMultiprocessor: 72, hipDeviceAttributeReservedSharedMemPerBlock: 73,
      hipDeviceAttributeMaxSharedMemoryPerBlock: 74, hipDeviceAttributeSharedMemPerBlockOptin: 75,
      hipDeviceAttributeSharedMemPerMultiprocessor: 76,
      hipDeviceAttributeSingleToDoublePrecisionPerfRatio: 77,
      hipDeviceAttributeStreamPrioritiesSupported: 78, hipDeviceAttributeSurfaceAlignment: 79,
      hipDeviceAttributeTccDriver: 80, hipDeviceAttributeTextureAlignment: 81,
      hipDeviceAttributeTexturePitchAlignment: 82, hipDeviceAttributeTotalConstantMemory: 83,
      hipDeviceAttributeTotalGlobalMem: 84, hipDeviceAttributeUnifiedAddressing: 85,
      hipDeviceAttributeWarpSize: 87, hipDeviceAttributeMemoryPoolsSupported: 88,
      hipDeviceAttributeVirtualMemoryManagementSupported: 89, hipDeviceAttributeHostRegisterSupported: 90,
      hipDeviceAttributeMemoryPoolSupportedHandleTypes: 91, hipDeviceAttributeHostNumaId: 92,
      hipDeviceAttributeDmaBufSupported: 93, hipDeviceAttributeGPUDirectRDMAWithHipVMMSupported: 94,
      hipDeviceAttributeCudaCompatibleEnd: 9999,
      hipDeviceAttributeAmdSpecificBegin: 10000, hipDeviceAttributeClockInstructionRate: 10000,
      hipDeviceAttributeMaxSharedMemoryPerMultiprocessor: 10002, hipDeviceAttributeHdpMemFlushCntl: 10005,
      hipDeviceAttributeHdpRegFlushCntl: 10006,
      hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc: 10007,
      hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim: 10008,
      hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim: 10009,
      hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem: 10010,
      hipDeviceAttributeIsLargeBar: 10011, hipDeviceAttributeAsicRevision: 10012,
      hipDeviceAttributeCanUseStreamWaitValue: 10013, hipDeviceAttributeImageSupport: 10014,
      hipDeviceAttributePhysicalMultiProcessorCount: 10015, hipDeviceAttributeFineGrainSupport: 10016,
      hipDeviceAttributeWallClockRate: 10017, hipDeviceAttributeNumberOfXccs: 10018,
      hipDeviceAttributeMaxAvailableVgprsPerThread: 10019, hipDeviceAttributePciChipId: 10020,
      hipDeviceAttributeAmdSpecificEnd: 19999,
      hipDeviceAttributeVendorSpecificBegin: 20000}
  hipDriverProcAddressQueryResult:
    values: {HIP_GET_PROC_ADDRESS_SUCCESS: 0, HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND: 1,
      HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT: 2}
  hipComputeMode:
    values: {hipComputeModeDefault: 0, hipComputeModeExclusive: 1, hipComputeModeProhibited: 2,
      hipComputeModeExclusiveProcess: 3}
  hipChannelFormatKind:
    values: {hipChannelFormatKindSigned: 0, hipChannelFormatKindUnsigned: 1, hipChannelFormatKindFloat: 2,
      hipChannelFormatKindNone: 3}
  hipArray_Format:
    values: {HIP_AD_FORMAT_UNSIGNED_INT8: 1, HIP_AD_FORMAT_UNSIGNED_INT16: 2, HIP_AD_FORMAT_UNSIGNED_INT32: 3,
      HIP_AD_FORMAT_SIGNED_INT8: 8, HIP_AD_FORMAT_SIGNED_INT16: 9, HIP_AD_FORMAT_SIGNED_INT32: 10,
      HIP_AD_FORMAT_HALF: 16, HIP_AD_FORMAT_FLOAT: 32}
  hipResourceType:
    values: {hipResourceTypeArray: 0, hipResourceTypeMipmappedArray: 1, hipResourceTypeLinear: 2,
      hipResourceTypePitch2D: 3}
  HIPresourcetype:
    values: {HIP_RESOURCE_TYPE_ARRAY: 0, HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY: 1, HIP_RESOURCE_TYPE_LINEAR: 2,
      HIP_RESOURCE_TYPE_PITCH2D: 3}
  HIPaddress_mode:
    values: {HIP_TR_ADDRESS_MODE_WRAP: 0, HIP_TR_ADDRESS_MODE_CLAMP: 1, HIP_TR_ADDRESS_MODE_MIRROR: 2,
      HIP_TR_ADDRESS_MODE_BORDER: 3}
  HIPfilter_mode:
    values: {HIP_TR_FILTER_MODE_POINT: 0, HIP_TR_FILTER_MODE_LINEAR: 1}
  hipResourceViewFormat:
    values: {hipResViewFormatNone: 0, hipResViewFormatUnsignedChar1: 1, hipResViewFormatUnsignedChar2: 2,
      hipResViewFormatUnsignedChar4: 3, hipResViewFormatSignedChar1: 4, hipResViewFormatSignedChar2: 5,
      hipResViewFormatSignedChar4: 6, hipResViewFormatUnsignedShort1: 7, hipResViewFormatUnsignedShort2: 8,
      hipResViewFormatUnsignedShort4: 9, hipResViewFormatSignedShort1: 10, hipResViewFormatSignedShort2: 11,
      hipResViewFormatSignedShort4: 12, hipResViewFormatUnsignedInt1: 13, hipResViewFormatUnsignedInt2: 14,
      hipResViewFormatUnsignedInt4: 15, hipResViewFormatSignedInt1: 16, hipResViewFormatSignedInt2: 17,
      hipResViewFormatSignedInt4: 18, hipResViewFormatHalf1: 19, hipResViewFormatHalf2: 20,
      hipResViewFormatHalf4: 21, hipResViewFormatFloat1: 22, hipResViewFormatFloat2: 23,
      hipResViewFormatFloat4: 24, hipResViewFormatUnsignedBlockCompressed1: 25,
      hipResViewFormatUnsignedBlockCompressed2: 26, hipResViewFormatUnsignedBlockCompressed3: 27,
      hipResViewFormatUnsignedBlockCompressed4: 28, hipResViewFormatSignedBlockCompressed4: 29,
      hipResViewFormatUnsignedBlockCompressed5: 30, hipResViewFormatSignedBlockCompressed5: 31,
      hipResViewFormatUnsignedBlockCompressed6H: 32, hipResViewFormatSignedBlockCompressed6H: 33,
      hipResViewFormatUnsignedBlockCompressed7: 34}
  HIPresourceViewFormat:
    values: {HIP_RES_VIEW_FORMAT_NONE: 0, HIP_RES_VIEW_FORMAT_UINT_1X8: 1, HIP_RES_VIEW_FORMAT_UINT_2X8: 2,
      HIP_RES_VIEW_FORMAT_UINT_4X8: 3, HIP_RES_VIEW_FORMAT_SINT_1X8: 4, HIP_RES_VIEW_FORMAT_SINT_2X8: 5,
      HIP_RES_VIEW_FORMAT_SINT_4X8: 6, HIP_RES_VIEW_FORMAT_UINT_1X16: 7, HIP_RES_VIEW_FORMAT_UINT_2X16: 8,
      HIP_RES_VIEW_FORMAT_UINT_4X16: 9, HIP_RES_VIEW_FORMAT_SINT_1X16: 10,
      HIP_RES_VIEW_FORMAT_SINT_2X16: 11, HIP_RES_VIEW_FORMAT_SINT_4X16: 12,
      HIP_RES_VIEW_FORMAT_UINT_1X32: 13, HIP_RES_VIEW_FORMAT_UINT_2X32: 14,
      HIP_RES_VIEW_FORMAT_UINT_4X32: 15, HIP_RES_VIEW_FORMAT_SINT_1X32: 16,
      HIP_RES_VIEW_FORMAT_SINT_2X32: 17, HIP_RES_VIEW_FORMAT_SINT_4X32: 18,
      HIP_RES_VIEW_FORMAT_FLOAT_1X16: 19, HIP_RES_VIEW_FORMAT_FLOAT_2X16: 20,
      HIP_RES_VIEW_FORMAT_FLOAT_4X16: 21, HIP_RES_VIEW_FORMAT_FLOAT_1X32: 22,
      HIP_RES_VIEW_FORMAT_FLOAT_2X32: 23, HIP_RES_VIEW_FORMAT_FLOAT_4X32: 24,
      HIP_RES_VIEW_FORMAT_UNSIGNED_BC1: 25, HIP_RES_VIEW_FORMAT_UNSIGNED_BC2: 26,
      HIP_RES_VIEW_FORMAT_UNSIGNED_BC3: 27, HIP_RES_VIEW_FORMAT_UNSIGNED_BC4: 28,
      HIP_RES_VIEW_FORMAT_SIGNED_BC4: 29, HIP_RES_VIEW_FORMAT_UNSIGNED_BC5: 30,
      HIP_RES_VIEW_FORMAT_SIGNED_BC5: 31, HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H: 32,
      HIP_RES_VIEW_FORMAT_SIGNED_BC6H: 33, HIP_RES_VIEW_FORMAT_UNSIGNED_BC7: 34}
  hipMemcpyKind:
    values: {hipMemcpyHostToHost: 0, hipMemcpyHostToDevice: 1, hipMemcpyDeviceToHost: 2,
      hipMemcpyDeviceToDevice: 3, hipMemcpyDefault: 4, hipMemcpyDeviceToDeviceNoCU: 1024}
  hipFunction_attribute:
    values: {HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: 0, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: 1,
      HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: 2, HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: 3,
      HIP_FUNC_ATTRIBUTE_NUM_REGS: 4, HIP_FUNC_ATTRIBUTE_PTX_VERSION: 5,
      HIP_FUNC_ATTRIBUTE_BINARY_VERSION: 6, HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA: 7,
      HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: 8,
      HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: 9, HIP_FUNC_ATTRIBUTE_MAX: 10}
  hipPointer_attribute:
    values: {HIP_POINTER_ATTRIBUTE_CONTEXT: 1, HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: 2,
      HIP_POINTER_ATTRIBUTE_DEVICE_POINTER: 3, HIP_POINTER_ATTRIBUTE_HOST_POINTER: 4,
      HIP_POINTER_ATTRIBUTE_P2P_TOKENS: 5, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS: 6,
      HIP_POINTER_ATTRIBUTE_BUFFER_ID: 7, HIP_POINTER_ATTRIBUTE_IS_MANAGED: 8,
      HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: 9, HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE: 10,
      HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR: 11, HIP_POINTER_ATTRIBUTE_RANGE_SIZE: 12,
      HIP_POINTER_ATTRIBUTE_MAPPED: 13, HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: 14,
      HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: 15, HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS: 16,
      HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: 17}
  hipTextureAddressMode:
    values: {hipAddressModeWrap: 0, hipAddressModeClamp: 1, hipAddressModeMirror: 2, hipAddressModeBorder: 3}
  hipTextureFilterMode:
    values: {hipFilterModePoint: 0, hipFilterModeLinear: 1}
  hipTextureReadMode:
    values: {hipReadModeElementType: 0, hipReadModeNormalizedFloat: 1}
  hipDeviceP2PAttr:
    values: {hipDevP2PAttrPerformanceRank: 0, hipDevP2PAttrAccessSupported: 1,
      hipDevP2PAttrNativeAtomicSupported: 2, hipDevP2PAttrHipArrayAccessSupported: 3}
  hipLimit_t:
    values: {hipLimitStackSize: 0, hipLimitPrintfFifoSize: 1, hipLimitMallocHeapSize: 2, hipLimitRange: 3}
  hipStreamBatchMemOpType:
    values: {hipStreamMemOpWaitValue32: 1, hipStreamMemOpWriteValue32: 2, hipStreamMemOpWaitValue64: 4,
      hipStreamMemOpWriteValue64: 5, hipStreamMemOpBarrier: 6, hipStreamMemOpFlushRemoteWrites: 3}
  hipMemoryAdvise:
    values: {hipMemAdviseSetReadMostly: 1, hipMemAdviseUnsetReadMostly: 2, hipMemAdviseSetPreferredLocation: 3,
      hipMemAdviseUnsetPreferredLocation: 4, hipMemAdviseSetAccessedBy: 5, hipMemAdviseUnsetAccessedBy: 6,
      hipMemAdviseSetCoarseGrain: 100, hipMemAdviseUnsetCoarseGrain: 101}
  hipMemRangeAttribute:
    values: {hipMemRangeAttributeReadMostly: 1, hipMemRangeAttributePreferredLocation: 2,
      hipMemRangeAttributeAccessedBy: 3, hipMemRangeAttributeLastPrefetchLocation: 4,
      hipMemRangeAttributeCoherencyMode: 100}
  hipMemPoolAttr:
    values: {hipMemPoolReuseFollowEventDependencies: 1, hipMemPoolReuseAllowOpportunistic: 2,
      hipMemPoolReuseAllowInternalDependencies: 3, hipMemPoolAttrReleaseThreshold: 4,
      hipMemPoolAttrReservedMemCurrent: 5, hipMemPoolAttrReservedMemHigh: 6,
      hipMemPoolAttrUsedMemCurrent: 7, hipMemPoolAttrUsedMemHigh: 8}
  hipMemLocationType:
    values: {hipMemLocationTypeInvalid: 0, hipMemLocationTypeDevice: 1, hipMemLocationTypeHost: 2,
      hipMemLocationTypeHostNuma: 3, hipMemLocationTypeHostNumaCurrent: 4}
  hipMemcpySrcAccessOrder:
    values: {hipMemcpySrcAccessOrderInvalid: 0, hipMemcpySrcAccessOrderStream: 1, hipMemcpySrcAccessOrderDuringApiCall: 2,
      hipMemcpySrcAccessOrderAny: 3}
  hipMemAccessFlags:
    values: {hipMemAccessFlagsProtNone: 0, hipMemAccessFlagsProtRead: 1, hipMemAccessFlagsProtReadWrite: 3}
  hipMemAllocationType:
    values: {hipMemAllocationTypeInvalid: 0, hipMemAllocationTypePinned: 1, hipMemAllocationTypeUncached: 1073741824,
      hipMemAllocationTypeMax: 2147483647}
  hipMemAllocationHandleType:
    values: {hipMemHandleTypeNone: 0, hipMemHandleTypePosixFileDescriptor: 1, hipMemHandleTypeWin32: 2,
      hipMemHandleTypeWin32Kmt: 4}
  hipJitOption:
    values: {hipJitOptionMaxRegisters: 0, hipJitOptionThreadsPerBlock: 1, hipJitOptionWallTime: 2,
      hipJitOptionInfoLogBuffer: 3, hipJitOptionInfoLogBufferSizeBytes: 4, hipJitOptionErrorLogBuffer: 5,
      hipJitOptionErrorLogBufferSizeBytes: 6, hipJitOptionOptimizationLevel: 7,
      hipJitOptionTargetFromContext: 8, hipJitOptionTarget: 9, hipJitOptionFallbackStrategy: 10,
      hipJitOptionGenerateDebugInfo: 11, hipJitOptionLogVerbose: 12, hipJitOptionGenerateLineInfo: 13,
      hipJitOptionCacheMode: 14, hipJitOptionSm3xOpt: 15, hipJitOptionFastCompile: 16,
      hipJitOptionNumOptions: 17, hipJitOptionIRtoISAOptExt: 10000, hipJitOptionIRtoISAOptCountExt: 10001}
  hipJitInputType:
    values: {hipJitInputCubin: 0, hipJitInputPtx: 1, hipJitInputFatBinary: 2, hipJitInputObject: 3,
      hipJitInputLibrary: 4, hipJitInputNvvm: 5, hipJitInputLLVMBitcode: 100, hipJitInputLLVMBundledBitcode: 101,
      hipJitInputLLVMArchivesOfBundledBitcode: 102, hipJitInputSpirv: 103}
  hipLibraryOption:
    values: {hipLibraryHostUniversalFunctionAndDataTable: 0, hipLibraryBinaryIsPreserved: 1}
  hipMemcpy3DOperandType:
    values: {hipMemcpyOperandTypePointer: 1, hipMemcpyOperandTypeArray: 2, hipMemcpyOperandTypeMax: 2147483647}
  hipFuncAttribute:
    values: {hipFuncAttributeMaxDynamicSharedMemorySize: 8, hipFuncAttributePreferredSharedMemoryCarveout: 9,
      hipFuncAttributeMax: 10}
  hipFuncCache_t:
    values: {hipFuncCachePreferNone: 0, hipFuncCachePreferShared: 1, hipFuncCachePreferL1: 2,
      hipFuncCachePreferEqual: 3}
  hipSharedMemConfig:
    values: {hipSharedMemBankSizeDefault: 0, hipSharedMemBankSizeFourByte: 1, hipSharedMemBankSizeEightByte: 2}
  hipExternalMemoryHandleType:
    values: {hipExternalMemoryHandleTypeOpaqueFd: 1, hipExternalMemoryHandleTypeOpaqueWin32: 2,
      hipExternalMemoryHandleTypeOpaqueWin32Kmt: 3, hipExternalMemoryHandleTypeD3D12Heap: 4,
      hipExternalMemoryHandleTypeD3D12Resource: 5, hipExternalMemoryHandleTypeD3D11Resource: 6,
      hipExternalMemoryHandleTypeD3D11ResourceKmt: 7, hipExternalMemoryHandleTypeNvSciBuf: 8}
  hipExternalSemaphoreHandleType:
    values: {hipExternalSemaphoreHandleTypeOpaqueFd: 1, hipExternalSemaphoreHandleTypeOpaqueWin32: 2,
      hipExternalSemaphoreHandleTypeOpaqueWin32Kmt: 3, hipExternalSemaphoreHandleTypeD3D12Fence: 4,
      hipExternalSemaphoreHandleTypeD3D11Fence: 5, hipExternalSemaphoreHandleTypeNvSciSync: 6,
      hipExternalSemaphoreHandleTypeKeyedMutex: 7, hipExternalSemaphoreHandleTypeKeyedMutexKmt: 8,
      hipExternalSemaphoreHandleTypeTimelineSemaphoreFd: 9,
      hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32: 10}
  hipGraphNodeType:
    values: {hipGraphNodeTypeKernel: 0, hipGraphNodeTypeMemcpy: 1, hipGraphNodeTypeMemset: 2,
      hipGraphNodeTypeHost: 3, hipGraphNodeTypeGraph: 4, hipGraphNodeTypeEmpty: 5,
      hipGraphNodeTypeWaitEvent: 6, hipGraphNodeTypeEventRecord: 7, hipGraphNodeTypeExtSemaphoreSignal: 8,
      hipGraphNodeTypeExtSemaphoreWait: 9, hipGraphNodeTypeMemAlloc: 10, hipGraphNodeTypeMemFree: 11,
      hipGraphNodeTypeMemcpyFromSymbol: 12, hipGraphNodeTypeMemcpyToSymbol: 13, hipGraphNodeTypeBatchMemOp: 14}
    abi5:
      - until: 2
        values: {hipGraphNodeTypeKernel: 1, hipGraphNodeTypeMemcpy: 2, hipGraphNodeTypeMemset: 3,
          hipGraphNodeTypeHost: 4, hipGraphNodeTypeGraph: 5, hipGraphNodeTypeEmpty: 6,
          hipGraphNodeTypeWaitEvent: 7, hipGraphNodeTypeEventRecord: 8, hipGraphNodeTypeMemcpyFromSymbol: 10,
          hipGraphNodeTypeMemcpyToSymbol: 11}
        merged: {hipGraphNodeTypeMemcpy: 9} # hipGraphNodeTypeMemcpy1D
      - until: 4
        values: {hipGraphNodeTypeKernel: 0, hipGraphNodeTypeMemcpy: 1, hipGraphNodeTypeMemset: 2,
          hipGraphNodeTypeHost: 3, hipGraphNodeTypeGraph: 4, hipGraphNodeTypeEmpty: 5,
          hipGraphNodeTypeWaitEvent: 6, hipGraphNodeTypeEventRecord: 7, hipGraphNodeTypeExtSemaphoreSignal: 8,
          hipGraphNodeTypeExtSemaphoreWait: 9, hipGraphNodeTypeMemcpyFromSymbol: 10,
          hipGraphNodeTypeMemcpyToSymbol: 11}
  hipAccessProperty:
    values: {hipAccessPropertyNormal: 0, hipAccessPropertyStreaming: 1, hipAccessPropertyPersisting: 2}
  hipLaunchAttributeID:
    values: {hipLaunchAttributeIgnore: 0, hipLaunchAttributeAccessPolicyWindow: 1, hipLaunchAttributeCooperative: 2,
      hipLaunchAttributeSynchronizationPolicy: 3, hipLaunchAttributeClusterDimension: 4,
      hipLaunchAttributeClusterSchedulingPolicyPreference: 5, hipLaunchAttributePriority: 8,
      hipLaunchAttributeMemSyncDomainMap: 9, hipLaunchAttributeMemSyncDomain: 10,
      hipLaunchAttributeExtDynDataPrefetch: 1024}
  hipSynchronizationPolicy:
    values: {hipSyncPolicyAuto: 1, hipSyncPolicySpin: 2, hipSyncPolicyYield: 3, hipSyncPolicyBlockingSync: 4}
  hipGraphExecUpdateResult:
    values: {hipGraphExecUpdateSuccess: 0, hipGraphExecUpdateError: 1, hipGraphExecUpdateErrorTopologyChanged: 2,
      hipGraphExecUpdateErrorNodeTypeChanged: 3, hipGraphExecUpdateErrorFunctionChanged: 4,
      hipGraphExecUpdateErrorParametersChanged: 5, hipGraphExecUpdateErrorNotSupported: 6,
      hipGraphExecUpdateErrorUnsupportedFunctionChange: 7}
  hipStreamCaptureMode:
    values: {hipStreamCaptureModeGlobal: 0, hipStreamCaptureModeThreadLocal: 1, hipStreamCaptureModeRelaxed: 2}
  hipStreamCaptureStatus:
    values: {hipStreamCaptureStatusNone: 0, hipStreamCaptureStatusActive: 1, hipStreamCaptureStatusInvalidated: 2}
  hipGraphMemAttributeType:
    values: {hipGraphMemAttrUsedMemCurrent: 0, hipGraphMemAttrUsedMemHigh: 1, hipGraphMemAttrReservedMemCurrent: 2,
      hipGraphMemAttrReservedMemHigh: 3}
  hipGraphInstantiateResult:
    values: {hipGraphInstantiateSuccess: 0, hipGraphInstantiateError: 1, hipGraphInstantiateInvalidStructure: 2,
      hipGraphInstantiateNodeOperationNotSupported: 3, hipGraphInstantiateMultipleDevicesNotSupported: 4}
  hipMemAllocationGranularity_flags:
    values: {hipMemAllocationGranularityMinimum: 0, hipMemAllocationGranularityRecommended: 1}
  hipMemRangeHandleType:
    values: {hipMemRangeHandleTypeDmaBufFd: 1}
  hipMemHandleType:
    values: {hipMemHandleTypeGeneric: 0}
  hipMemOperationType:
    values: {hipMemOperationTypeMap: 1, hipMemOperationTypeUnmap: 2}
  hipArraySparseSubresourceType:
    values: {hipArraySparseSubresourceTypeSparseLevel: 0, hipArraySparseSubresourceTypeMiptail: 1}
  hiprtcResult:
    values: {HIPRTC_SUCCESS: 0, HIPRTC_ERROR_OUT_OF_MEMORY: 1, HIPRTC_ERROR_PROGRAM_CREATION_FAILURE: 2,
      HIPRTC_ERROR_INVALID_INPUT: 3, HIPRTC_ERROR_INVALID_PROGRAM: 4, HIPRTC_ERROR_INVALID_OPTION: 5,
      HIPRTC_ERROR_COMPILATION: 6, HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE: 7,
      HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: 8,
      HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: 9, HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID: 10,
      HIPRTC_ERROR_INTERNAL_ERROR: 11, HIPRTC_ERROR_LINKING: 100}
    abi5:
      - until: 2
      - until: 3
        values: {HIPRTC_SUCCESS: 0, HIPRTC_ERROR_OUT_OF_MEMORY: 1, HIPRTC_ERROR_PROGRAM_CREATION_FAILURE: 2,
          HIPRTC_ERROR_INVALID_INPUT: 3, HIPRTC_ERROR_INVALID_PROGRAM: 4, HIPRTC_ERROR_INVALID_OPTION: 5,
          HIPRTC_ERROR_COMPILATION: 6, HIPRTC_ERROR_LINKING: 7, HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE: 8,
          HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: 9,
          HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: 10, HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID: 11,
          HIPRTC_ERROR_INTERNAL_ERROR: 12}
  hiprtcJIT_option:
    values: {HIPRTC_JIT_MAX_REGISTERS: 0, HIPRTC_JIT_THREADS_PER_BLOCK: 1, HIPRTC_JIT_WALL_TIME: 2,
      HIPRTC_JIT_INFO_LOG_BUFFER: 3, HIPRTC_JIT_INFO_LOG_BUFFER_SIZE_BYTES: 4,
      HIPRTC_JIT_ERROR_LOG_BUFFER: 5, HIPRTC_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: 6,
      HIPRTC_JIT_OPTIMIZATION_LEVEL: 7, HIPRTC_JIT_TARGET_FROM_HIPCONTEXT: 8, HIPRTC_JIT_TARGET: 9,
      HIPRTC_JIT_FALLBACK_STRATEGY: 10, HIPRTC_JIT_GENERATE_DEBUG_INFO: 11, HIPRTC_JIT_LOG_VERBOSE: 12,
      HIPRTC_JIT_GENERATE_LINE_INFO: 13, HIPRTC_JIT_CACHE_MODE: 14, HIPRTC_JIT_NEW_SM3X_OPT: 15,
      HIPRTC_JIT_FAST_COMPILE: 16, HIPRTC_JIT_GLOBAL_SYMBOL_NAMES: 17, HIPRTC_JIT_GLOBAL_SYMBOL_ADDRESS: 18,
      HIPRTC_JIT_GLOBAL_SYMBOL_COUNT: 19, HIPRTC_JIT_LTO: 20, HIPRTC_JIT_FTZ: 21, HIPRTC_JIT_PREC_DIV: 22,
      HIPRTC_JIT_PREC_SQRT: 23, HIPRTC_JIT_FMA: 24, HIPRTC_JIT_NUM_OPTIONS: 25,
      HIPRTC_JIT_IR_TO_ISA_OPT_EXT: 10000, HIPRTC_JIT_IR_TO_ISA_OPT_COUNT_EXT: 10001}
  hiprtcJITInputType:
    values: {HIPRTC_JIT_INPUT_CUBIN: 0, HIPRTC_JIT_INPUT_PTX: 1, HIPRTC_JIT_INPUT_FATBINARY: 2,
      HIPRTC_JIT_INPUT_OBJECT: 3, HIPRTC_JIT_INPUT_LIBRARY: 4, HIPRTC_JIT_INPUT_NVVM: 5,
      HIPRTC_JIT_NUM_LEGACY_INPUT_TYPES: 6, HIPRTC_JIT_INPUT_LLVM_BITCODE: 100,
      HIPRTC_JIT_INPUT_LLVM_BUNDLED_BITCODE: 101, HIPRTC_JIT_INPUT_LLVM_ARCHIVES_OF_BUNDLED_BITCODE: 102,
      HIPRTC_JIT_NUM_INPUT_TYPES: 9}
  hipGLDeviceList:
    values: {hipGLDeviceListAll: 1, hipGLDeviceListCurrentFrame: 2, hipGLDeviceListNextFrame: 3}

structs:
  hipUUID:
    fields:
      - char bytes[16]
  hipDeviceProp_tR0600:
    abi5_name: hipDeviceProp_t
    fields:
      - char name[256], hipUUID uuid, char luid[8], unsigned luidDeviceNodeMask, size_t totalGlobalMem,
        size_t sharedMemPerBlock, int regsPerBlock, int warpSize, size_t memPitch, int maxThreadsPerBlock,
        int maxThreadsDim[3], int maxGridSize[3], int clockRate, size_t totalConstMem, int major, int minor,
        size_t textureAlignment, size_t texturePitchAlignment, int deviceOverlap, int multiProcessorCount,
        int kernelExecTimeoutEnabled, int integrated, int canMapHostMemory, int computeMode,
        int maxTexture1D, int maxTexture1DMipmap, int maxTexture1DLinear, int maxTexture2D[2],
        int maxTexture2DMipmap[2], int maxTexture2DLinear[3], int maxTexture2DGather[2],
        int maxTexture3D[3], int maxTexture3DAlt[3], int maxTextureCubemap, int maxTexture1DLayered[2],
        int maxTexture2DLayered[3], int maxTextureCubemapLayered[2], int maxSurface1D, int maxSurface2D[2],
        int maxSurface3D[3], int maxSurface1DLayered[2], int maxSurface2DLayered[3], int maxSurfaceCubemap,
        int maxSurfaceCubemapLayered[2], size_t surfaceAlignment, int concurrentKernels, int ECCEnabled,
        int pciBusID, int pciDeviceID, int pciDomainID, int tccDriver, int asyncEngineCount,
        int unifiedAddressing, int memoryClockRate, int memoryBusWidth, int l2CacheSize,
        int persistingL2CacheMaxSize, int maxThreadsPerMultiProcessor, int streamPrioritiesSupported,
        int globalL1CacheSupported, int localL1CacheSupported, size_t sharedMemPerMultiprocessor,
        int regsPerMultiprocessor, int managedMemory, int isMultiGpuBoard, int multiGpuBoardGroupID,
        int hostNativeAtomicSupported, int singleToDoublePrecisionPerfRatio, int pageableMemoryAccess,
        int concurrentManagedAccess, int computePreemptionSupported, int canUseHostPointerForRegisteredMem,
        int cooperativeLaunch, int cooperativeMultiDeviceLaunch, size_t sharedMemPerBlockOptin,
        int pageableMemoryAccessUsesHostPageTables, int directManagedMemAccessFromHost,
        int maxBlocksPerMultiProcessor, int accessPolicyMaxWindowSize, size_t reservedSharedMemPerBlock,
        int hostRegisterSupported, int sparseHipArraySupported, int hostRegisterReadOnlySupported,
        int timelineSemaphoreInteropSupported, int memoryPoolsSupported, int gpuDirectRDMASupported,
        unsigned gpuDirectRDMAFlushWritesOptions, int gpuDirectRDMAWritesOrdering,
        unsigned memoryPoolSupportedHandleTypes, int deferredMappingHipArraySupported,
        int ipcEventSupported, int clusterLaunch, int unifiedFunctionPointers, int reserved[63],
        int hipReserved[32], char gcnArchName[256], size_t maxSharedMemoryPerMultiProcessor,
        int clockInstructionRate, hipDeviceArch_t arch, unsigned* hdpMemFlushCntl,
        unsigned* hdpRegFlushCntl, int cooperativeMultiDeviceUnmatchedFunc,
        int cooperativeMultiDeviceUnmatchedGridDim, int cooperativeMultiDeviceUnmatchedBlockDim,
        int cooperativeMultiDeviceUnmatchedSharedMem, int isLargeBar, int asicRevision
    abi5:
      - char name[256], size_t totalGlobalMem, size_t sharedMemPerBlock, int regsPerBlock, int warpSize,
        int maxThreadsPerBlock, int maxThreadsDim[3], int maxGridSize[3], int clockRate,
        int memoryClockRate, int memoryBusWidth, size_t totalConstMem, int major, int minor,
        int multiProcessorCount, int l2CacheSize, int maxThreadsPerMultiProcessor, int computeMode,
        int clockInstructionRate, hipDeviceArch_t arch, int concurrentKernels, int pciDomainID,
        int pciBusID, int pciDeviceID, size_t maxSharedMemoryPerMultiProcessor, int isMultiGpuBoard,
        int canMapHostMemory, int gcnArch, char gcnArchName[256], int integrated, int cooperativeLaunch,
        int cooperativeMultiDeviceLaunch, int maxTexture1DLinear, int maxTexture1D, int maxTexture2D[2],
        int maxTexture3D[3], unsigned* hdpMemFlushCntl, unsigned* hdpRegFlushCntl, size_t memPitch,
        size_t textureAlignment, size_t texturePitchAlignment, int kernelExecTimeoutEnabled, int ECCEnabled,
        int tccDriver, int cooperativeMultiDeviceUnmatchedFunc, int cooperativeMultiDeviceUnmatchedGridDim,
        int cooperativeMultiDeviceUnmatchedBlockDim, int cooperativeMultiDeviceUnmatchedSharedMem,
        int isLargeBar, int asicRevision, int managedMemory, int directManagedMemAccessFromHost,
        int concurrentManagedAccess, int pageableMemoryAccess, int pageableMemoryAccessUsesHostPageTables
    abi5_derived:
      # The stepping is the last hexadecimal digit of a name such as gfx90a.
      gcnArch: from->major * 100 + from->minor * 10 + (int)(strtoul(from->gcnArchName + 3, NULL, 16) % 16)
  hipPointerAttribute_t:
    # ROCm 5 calls the first field memoryType.
    fields:
      - hipMemoryType type, hipDevice_t device, void* devicePointer, void* hostPointer, int isManaged,
        unsigned allocationFlags
  hipChannelFormatDesc:
    fields:
      - int x, int y, int z, int w, hipChannelFormatKind f
  HIP_ARRAY_DESCRIPTOR:
    fields:
      - size_t Width, size_t Height, hipArray_Format Format, unsigned NumChannels
  HIP_ARRAY3D_DESCRIPTOR:
    fields:
      - size_t Width, size_t Height, size_t Depth, hipArray_Format Format, unsigned NumChannels,
        unsigned Flags
  hip_Memcpy2D:
    fields:
      - size_t srcXInBytes, size_t srcY, hipMemoryType srcMemoryType, const void* srcHost,
        hipDeviceptr_t srcDevice, hipArray_t srcArray, size_t srcPitch, size_t dstXInBytes, size_t dstY,
        hipMemoryType dstMemoryType, void* dstHost, hipDeviceptr_t dstDevice, hipArray_t dstArray,
        size_t dstPitch, size_t WidthInBytes, size_t Height
  hipMipmappedArray:
    fields:
      - void* data, hipChannelFormatDesc desc, unsigned type, unsigned width, unsigned height,
        unsigned depth, unsigned min_mipmap_level, unsigned max_mipmap_level, unsigned flags,
        hipArray_Format format, unsigned num_channels
    abi5_until: 6
    abi5:
      - void* data, hipChannelFormatDesc desc, unsigned type, unsigned width, unsigned height,
        unsigned depth, unsigned min_mipmap_level, unsigned max_mipmap_level, unsigned flags,
        hipArray_Format format
  HIP_TEXTURE_DESC:
    fields:
      - HIPaddress_mode addressMode[3], HIPfilter_mode filterMode, unsigned flags, unsigned maxAnisotropy,
        HIPfilter_mode mipmapFilterMode, float mipmapLevelBias, float minMipmapLevelClamp,
        float maxMipmapLevelClamp, float borderColor[4], int reserved[12]
  hipResourceDesc:
    fields:
      - hipResourceType resType
      - union: res
        fields:
          - struct: array
            fields:
              - hipArray_t array
          - struct: mipmap
            fields:
              - hipMipmappedArray_t mipmap
          - struct: linear
            fields:
              - void* devPtr, hipChannelFormatDesc desc, size_t sizeInBytes
          - struct: pitch2D
            fields:
              - void* devPtr, hipChannelFormatDesc desc, size_t width, size_t height, size_t pitchInBytes
  HIP_RESOURCE_DESC:
    fields:
      - HIPresourcetype resType
      - union: res
        fields:
          - struct: array
            fields:
              - hipArray_t hArray
          - struct: mipmap
            fields:
              - hipMipmappedArray_t hMipmappedArray
          - struct: linear
            fields:
              - hipDeviceptr_t devPtr, hipArray_Format format, unsigned numChannels, size_t sizeInBytes
          - struct: pitch2D
            fields:
              - hipDeviceptr_t devPtr, hipArray_Format format, unsigned numChannels, size_t width,
                size_t height, size_t pitchInBytes
          - struct: reserved
            fields:
              - int reserved[32]
      - unsigned flags
  hipResourceViewDesc:
    fields:
      - hipResourceViewFormat format, size_t width, size_t height, size_t depth, unsigned firstMipmapLevel,
        unsigned lastMipmapLevel, unsigned firstLayer, unsigned lastLayer
  HIP_RESOURCE_VIEW_DESC:
    fields:
      - HIPresourceViewFormat format, size_t width, size_t height, size_t depth, unsigned firstMipmapLevel,
        unsigned lastMipmapLevel, unsigned firstLayer, unsigned lastLayer, unsigned reserved[16]
  hipPitchedPtr:
    fields:
      - void* ptr, size_t pitch, size_t xsize, size_t ysize
  hipExtent:
    fields:
      - size_t width, size_t height, size_t depth
  hipPos:
    fields:
      - size_t x, size_t y, size_t z
  hipMemcpy3DParms:
    fields:
      - hipArray_t srcArray, hipPos srcPos, hipPitchedPtr srcPtr, hipArray_t dstArray, hipPos dstPos,
        hipPitchedPtr dstPtr, hipExtent extent, hipMemcpyKind kind
  HIP_MEMCPY3D:
    fields:
      - size_t srcXInBytes, size_t srcY, size_t srcZ, size_t srcLOD, hipMemoryType srcMemoryType,
        const void* srcHost, hipDeviceptr_t srcDevice, hipArray_t srcArray, size_t srcPitch,
        size_t srcHeight, size_t dstXInBytes, size_t dstY, size_t dstZ, size_t dstLOD,
        hipMemoryType dstMemoryType, void* dstHost, hipDeviceptr_t dstDevice, hipArray_t dstArray,
        size_t dstPitch, size_t dstHeight, size_t WidthInBytes, size_t Height, size_t Depth
    abi5:
      - unsigned srcXInBytes, unsigned srcY, unsigned srcZ, unsigned srcLOD, hipMemoryType srcMemoryType,
        const void* srcHost, hipDeviceptr_t srcDevice, hipArray_t srcArray, unsigned srcPitch,
        unsigned srcHeight, unsigned dstXInBytes, unsigned dstY, unsigned dstZ, unsigned dstLOD,
        hipMemoryType dstMemoryType, void* dstHost, hipDeviceptr_t dstDevice, hipArray_t dstArray,
        unsigned dstPitch, unsigned dstHeight, unsigned WidthInBytes, unsigned Height, unsigned Depth
  textureReference:
    fields:
      - int normalized, hipTextureReadMode readMode, hipTextureFilterMode filterMode,
        hipTextureAddressMode addressMode[3], hipChannelFormatDesc channelDesc, int sRGB,
        unsigned maxAnisotropy, hipTextureFilterMode mipmapFilterMode, float mipmapLevelBias,
        float minMipmapLevelClamp, float maxMipmapLevelClamp, hipTextureObject_t textureObject,
        int numChannels, hipArray_Format format
  hipTextureDesc:
    fields:
      - hipTextureAddressMode addressMode[3], hipTextureFilterMode filterMode, hipTextureReadMode readMode,
        int sRGB, float borderColor[4], int normalizedCoords, unsigned maxAnisotropy,
        hipTextureFilterMode mipmapFilterMode, float mipmapLevelBias, float minMipmapLevelClamp,
        float maxMipmapLevelClamp
  surfaceReference:
    fields:
      - hipSurfaceObject_t surfaceObject
  hipIpcMemHandle_t:
    fields:
      - char reserved[64]
  hipIpcEventHandle_t:
    fields:
      - char reserved[64]
  hipFuncAttributes:
    fields:
      - int binaryVersion, int cacheModeCA, size_t constSizeBytes, size_t localSizeBytes,
        int maxDynamicSharedSizeBytes, int maxThreadsPerBlock, int numRegs, int preferredShmemCarveout,
        int ptxVersion, size_t sharedSizeBytes
  hipStreamBatchMemOpParams:
    union: true
    fields:
      - hipStreamBatchMemOpType operation
      - struct: waitValue
        fields:
          - hipStreamBatchMemOpType operation, hipDeviceptr_t address
          - union: ""
            fields:
              - uint32_t value, uint64_t value64
          - unsigned flags, hipDeviceptr_t alias
      - struct: writeValue
        fields:
          - hipStreamBatchMemOpType operation, hipDeviceptr_t address
          - union: ""
            fields:
              - uint32_t value, uint64_t value64
          - unsigned flags, hipDeviceptr_t alias
      - struct: flushRemoteWrites
        fields:
          - hipStreamBatchMemOpType operation, unsigned flags
      - struct: memoryBarrier
        fields:
          - hipStreamBatchMemOpType operation, unsigned flags
      - uint64_t pad[6]
  hipBatchMemOpNodeParams:
    fields:
      - hipCtx_t ctx, unsigned count, hipStreamBatchMemOpParams* paramArray, unsigned flags
  hipMemLocation:
    fields:
      - hipMemLocationType type, hipDevice_t id
  hipMemcpyAttributes:
    fields:
      - hipMemcpySrcAccessOrder srcAccessOrder, hipMemLocation srcLocHint, hipMemLocation dstLocHint, unsigned flags
  hipOffset3D:
    fields:
      - size_t x, size_t y, size_t z
  hipMemcpy3DOperand:
    fields:
      - hipMemcpy3DOperandType type
      - union: op
        fields:
          - struct: ptr
            fields:
              - void* ptr, size_t rowLength, size_t layerHeight, hipMemLocation locHint
          - struct: array
            fields:
              - hipArray_t array, hipOffset3D offset
  hipMemcpy3DBatchOp:
    fields:
      - hipMemcpy3DOperand src, hipMemcpy3DOperand dst, hipExtent extent, hipMemcpySrcAccessOrder srcAccessOrder,
        unsigned flags
  hipMemcpy3DPeerParms:
    fields:
      - hipArray_t srcArray, hipPos srcPos, hipPitchedPtr srcPtr, hipDevice_t srcDevice, hipArray_t dstArray,
        hipPos dstPos, hipPitchedPtr dstPtr, hipDevice_t dstDevice, hipExtent extent
  hipMemAccessDesc:
    fields:
      - hipMemLocation location, hipMemAccessFlags flags
  hipMemPoolProps:
    fields:
      - hipMemAllocationType allocType, hipMemAllocationHandleType handleTypes, hipMemLocation location,
        void* win32SecurityAttributes, size_t maxSize, unsigned char reserved[56]
    abi5:
      - hipMemAllocationType allocType, hipMemAllocationHandleType handleTypes, hipMemLocation location,
        void* win32SecurityAttributes, unsigned char reserved[64]
  hipMemPoolPtrExportData:
    fields:
      - unsigned char reserved[64]
  dim3:
    fields:
      - uint32_t x, uint32_t y, uint32_t z
  hipLaunchParams:
    fields:
      - hipicd_symbol_t func, dim3 gridDim, dim3 blockDim, void** args, size_t sharedMem, hipStream_t stream
  hipFunctionLaunchParams:
    fields:
      - hipFunction_t function, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX,
        unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t hStream,
        void** kernelParams
  hipExternalMemoryHandleDesc:
    fields:
      - hipExternalMemoryHandleType type
      - union: handle
        fields:
          - int fd
          - struct: win32
            fields:
              - void* handle, const void* name
          - const void* nvSciBufObject
      - unsigned long long size, unsigned flags, unsigned reserved[16]
    abi5:
      - hipExternalMemoryHandleType type
      - union: handle
        fields:
          - int fd
          - struct: win32
            fields:
              - void* handle, const void* name
      - unsigned long long size, unsigned flags
  hipExternalMemoryBufferDesc:
    fields:
      - unsigned long long offset, unsigned long long size, unsigned flags, unsigned reserved[16]
    abi5:
      - unsigned long long offset, unsigned long long size, unsigned flags
  hipExternalMemoryMipmappedArrayDesc:
    fields:
      - unsigned long long offset, hipChannelFormatDesc formatDesc, hipExtent extent, unsigned flags,
        unsigned numLevels
  hipExternalSemaphoreHandleDesc:
    fields:
      - hipExternalSemaphoreHandleType type
      - union: handle
        fields:
          - int fd
          - struct: win32
            fields:
              - void* handle, const void* name
          - const void* NvSciSyncObj
      - unsigned flags, unsigned reserved[16]
    abi5:
      - hipExternalSemaphoreHandleType type
      - union: handle
        fields:
          - int fd
          - struct: win32
            fields:
              - void* handle, const void* name
      - unsigned flags
  hipExternalSemaphoreSignalParams:
    fields:
      - struct: params
        fields:
          - struct: fence
            fields:
              - unsigned long long value
          - union: nvSciSync
            fields:
              - void* fence, unsigned long long reserved
          - struct: keyedMutex
            fields:
              - unsigned long long key
          - unsigned reserved[12]
      - unsigned flags, unsigned reserved[16]
    abi5:
      - struct: params
        fields:
          - struct: fence
            fields:
              - unsigned long long value
          - struct: keyedMutex
            fields:
              - unsigned long long key
          - unsigned reserved[12]
      - unsigned flags, unsigned reserved[16]
  hipExternalSemaphoreWaitParams:
    fields:
      - struct: params
        fields:
          - struct: fence
            fields:
              - unsigned long long value
          - union: nvSciSync
            fields:
              - void* fence, unsigned long long reserved
          - struct: keyedMutex
            fields:
              - unsigned long long key, unsigned timeoutMs
          - unsigned reserved[10]
      - unsigned flags, unsigned reserved[16]
    abi5:
      - struct: params
        fields:
          - struct: fence
            fields:
              - unsigned long long value
          - struct: keyedMutex
            fields:
              - unsigned long long key, unsigned timeoutMs
          - unsigned reserved[10]
      - unsigned flags, unsigned reserved[16]
  hipHostNodeParams:
    fields:
      - hipHostFn_t fn, void* userData
  hipKernelNodeParams:
    fields:
      - dim3 blockDim, void** extra, hipicd_symbol_t func, dim3 gridDim, void** kernelParams, unsigned sharedMemBytes
  hipMemsetParams:
    fields:
      - void* dst, unsigned elementSize, size_t height, size_t pitch, unsigned value, size_t width
  hipMemAllocNodeParams:
    fields:
      - hipMemPoolProps poolProps, const hipMemAccessDesc* accessDescs, size_t accessDescCount,
        size_t bytesize, void* dptr
  hipAccessPolicyWindow:
    fields:
      - void* base_ptr, hipAccessProperty hitProp, float hitRatio, hipAccessProperty missProp,
        size_t num_bytes
  hipLaunchAttributeValue:
    union: true
    fields:
      - hipAccessPolicyWindow accessPolicyWindow, int cooperative, int priority, hipSynchronizationPolicy syncPolicy,
        dim3 clusterDim
  hipLaunchAttribute:
    # ROCm 7 pads the union to 64 bytes, and ROCm 6, which lacks this struct, does not.
    fields:
      - hipLaunchAttributeID id, hipLaunchAttributeValue val, unsigned char pad[32]
  hipLaunchConfig_t:
    fields:
      - dim3 gridDim, dim3 blockDim, size_t dynamicSmemBytes, hipStream_t stream, hipLaunchAttribute* attrs,
        unsigned numAttrs
  HIP_LAUNCH_CONFIG:
    fields:
      - unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY,
        unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t hStream, hipLaunchAttribute* attrs,
        unsigned numAttrs
  HIP_MEMSET_NODE_PARAMS:
    # What ROCm 6 passes to the two hipDrvGraph*Memset* calls in place of hipMemsetParams.
    fields:
      - hipDeviceptr_t dst, size_t pitch, unsigned value, unsigned elementSize, size_t width, size_t height
  hipGraphInstantiateParams:
    fields:
      - hipGraphNode_t errNode_out, unsigned long long flags, hipGraphInstantiateResult result_out,
        hipStream_t uploadStream
  hipMemAllocationProp:
    fields:
      - hipMemAllocationType type, hipMemAllocationHandleType requestedHandleType, hipMemLocation location,
        void* win32HandleMetaData
      - struct: allocFlags
        fields:
          - unsigned char compressionType, unsigned char gpuDirectRDMACapable, unsigned short usage
    abi5_until: 2
    abi5:
      - unsigned char compressionType, hipMemLocation location,
        hipMemAllocationHandleType requestedHandleType, hipMemAllocationType type, unsigned short usage,
        void* win32HandleMetaData
  hipExternalSemaphoreSignalNodeParams:
    fields:
      - hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreSignalParams* paramsArray,
        unsigned numExtSems
  hipExternalSemaphoreWaitNodeParams:
    fields:
      - hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreWaitParams* paramsArray,
        unsigned numExtSems
  hipArrayMapInfo:
    fields:
      - hipResourceType resourceType
      - union: resource
        fields:
          - hipMipmappedArray mipmap, hipArray_t array
      - hipArraySparseSubresourceType subresourceType
      - union: subresource
        fields:
          - struct: sparseLevel
            fields:
              - unsigned level, unsigned layer, unsigned offsetX, unsigned offsetY, unsigned offsetZ,
                unsigned extentWidth, unsigned extentHeight, unsigned extentDepth
          - struct: miptail
            fields:
              - unsigned layer, unsigned long long offset, unsigned long long size
      - hipMemOperationType memOperationType, hipMemHandleType memHandleType
      - union: memHandle
        fields:
          - hipMemGenericAllocationHandle_t memHandle
      - unsigned long long offset, unsigned deviceBitMask, unsigned flags, unsigned reserved[2]
  hipMemcpyNodeParams:
    fields:
      - int flags, int reserved[3], hipMemcpy3DParms copyParams
  hipChildGraphNodeParams:
    fields:
      - hipGraph_t graph
  hipEventWaitNodeParams:
    fields:
      - hipEvent_t event
  hipEventRecordNodeParams:
    fields:
      - hipEvent_t event
  hipMemFreeNodeParams:
    fields:
      - void* dptr
  hipGraphNodeParams:
    fields:
      - hipGraphNodeType type, int reserved0[3]
      - union: ""
        fields:
          - long long reserved1[29], hipKernelNodeParams kernel, hipMemcpyNodeParams memcpy,
            hipMemsetParams memset, hipHostNodeParams host, hipChildGraphNodeParams graph,
            hipEventWaitNodeParams eventWait, hipEventRecordNodeParams eventRecord,
            hipExternalSemaphoreSignalNodeParams extSemSignal,
            hipExternalSemaphoreWaitNodeParams extSemWait, hipMemAllocNodeParams alloc,
            hipMemFreeNodeParams free
      - long long reserved2
    abi5: # only the type is converted: converting one member of the union would spoil the others
      - hipGraphNodeType type, int reserved0[3], long long reserved1[29], long long reserved2
  hipGraphEdgeData:
    fields:
      - unsigned char from_port, unsigned char reserved[5], unsigned char to_port, unsigned char type

# The order of these entries is the order of the dispatch table: add new ones at the end.
functions:
  __hipRegisterFatBinary:
    node: hip_4.2
    returns: void**
    params: const void* wrapper
    by: loader
  __hipUnregisterFatBinary:
    node: hip_4.2
    returns: void
    params: opaque void** binary
    by: loader
  __hipRegisterFunction:
    node: hip_4.2
    returns: void
    params: opaque void** binary, const void* hostFunction, const char* deviceFunction, const char* deviceName,
      unsigned threadLimit, const void* tid, const void* bid, const dim3* blockDim, const dim3* gridDim,
      const int* warpSize
    by: loader
  __hipRegisterVar:
    node: hip_4.2
    returns: void
    params: opaque void** binary, const void* hostVariable, const char* hostName, const char* deviceName,
      int external, size_t size, int constant, int global
    by: loader
  __hipRegisterManagedVar:
    node: hip_4.2
    returns: void
    params: opaque void** binary, out void** pointer, const void* initialValue, const char* name, size_t size,
      unsigned align
    by: loader
  __hipRegisterSurface:
    node: hip_4.2
    returns: void
    params: opaque void** binary, const void* hostVariable, const char* hostName, const char* deviceName, int type,
      int external
  __hipRegisterTexture:
    node: hip_4.2
    returns: void
    params: opaque void** binary, const void* hostVariable, const char* hostName, const char* deviceName, int type,
      int normalized, int external
    by: loader
  __hipGetPCH:
    node: hip_4.2
    returns: void
    params: out const char** pch, out unsigned* size
    by: loader
  hipGetCmdName:
    node: hip_4.2
    returns: const char*
    params: unsigned op
    by: loader
  amd_dbgapi_get_build_name:
    node: hip_4.5
    returns: const char*
    by: loader
  amd_dbgapi_get_git_hash:
    node: hip_4.5
    returns: const char*
    by: loader
  amd_dbgapi_get_build_id:
    node: hip_4.5
    returns: size_t
    by: loader
  hipEventRecordWithFlags:
    node: hip_6.4
    params: hipEvent_t event, hipStream_t stream, unsigned flags
    route: stream
    by: runtime
    fallback: true
  hipCreateChannelDesc:
    node: hip_4.2
    returns: hipChannelFormatDesc
    params: int x, int y, int z, int w, hipChannelFormatKind f
    by: loader
  hipInit:
    node: hip_4.2
    tracer_id: 98
    params: unsigned flags
    by: loader
  hipDriverGetVersion:
    node: hip_4.2
    tracer_id: 341
    params: out int* driverVersion
    reports_version: true
    by: loader
  hipRuntimeGetVersion:
    node: hip_4.2
    tracer_id: 343
    params: out int* runtimeVersion
    reports_version: true
    calls: hipDriverGetVersion(runtimeVersion)
    by: loader
  hipDeviceGet:
    node: hip_4.2
    tracer_id: 30
    params: out hipDevice_t* device, hipDevice_t ordinal
    by: loader
  hipDeviceComputeCapability:
    node: hip_4.2
    tracer_id: 27
    params: out int* major, out int* minor, hipDevice_t device
    route: device
    by: runtime
  hipDeviceGetName:
    node: hip_4.2
    tracer_id: 35
    params: out[len] char* name, int len, hipDevice_t device
    route: device
    by: runtime
  hipDeviceGetUuid:
    node: hip_5.1
    tracer_id: 298
    params: out hipUUID* uuid, hipDevice_t device
    route: device
    by: runtime
  hipDeviceGetP2PAttribute:
    node: hip_4.2
    tracer_id: 36
    params: out int* value, hipDeviceP2PAttr attr, hipDevice_t srcDevice, hipDevice_t dstDevice
    route: srcDevice
    by: runtime
    fallback: true
  hipDeviceGetPCIBusId:
    node: hip_4.2
    tracer_id: 37
    params: out[len] char* pciBusId, int len, hipDevice_t device
    route: device
    by: runtime
  hipDeviceGetByPCIBusId:
    node: hip_4.2
    tracer_id: 32
    params: out hipDevice_t* device, const char* pciBusId
    by: loader
  hipDeviceTotalMem:
    node: hip_4.2
    tracer_id: 49
    params: out size_t* bytes, hipDevice_t device
    route: device
    by: runtime
  hipDeviceSynchronize:
    node: hip_4.2
    tracer_id: 48
    by: runtime
    after: hipicd_across_failure()
  hipDeviceReset:
    node: hip_4.2
    tracer_id: 45
    by: runtime
    before: hipicd_across_reset()
    after: 'hipicd_forget_texture_bindings() ?: hipicd_across_share_all()'
  hipSetDevice:
    node: hip_4.2
    tracer_id: 186
    params: hipDevice_t deviceId
    by: loader
  hipSetValidDevices:
    node: hip_6.2
    tracer_id: 406
    params: in[len] hipDevice_t* device_arr, int len
    by: loader
  hipGetDevice:
    node: hip_4.2
    tracer_id: 78
    params: out hipDevice_t* deviceId
    by: loader
  hipGetDeviceCount:
    node: hip_4.2
    tracer_id: 79
    params: out int* count
    by: loader
  hipDeviceGetAttribute:
    node: hip_4.2
    tracer_id: 31
    params: out int* pi, hipDeviceAttribute_t attr, hipDevice_t deviceId
    route: deviceId
    by: runtime
  hipDeviceGetDefaultMemPool:
    node: hip_5.1
    tracer_id: 303
    params: out hipMemPool_t* mem_pool, hipDevice_t device
    route: device
    by: runtime
  hipDeviceSetMemPool:
    node: hip_5.1
    tracer_id: 305
    params: hipDevice_t device, hipMemPool_t mem_pool
    route: mem_pool
    by: runtime
    bad_device: hipErrorInvalidValue
  hipDeviceGetMemPool:
    node: hip_5.1
    tracer_id: 304
    params: out hipMemPool_t* mem_pool, hipDevice_t device
    route: device
    by: runtime
    bad_device: hipErrorInvalidValue
  hipGetDevicePropertiesR0600:
    node: hip_6.0
    tracer_id: 370
    params: out hipDeviceProp_tR0600* prop, hipDevice_t deviceId
    route: deviceId
    by: runtime
    abi5_names: [hipGetDeviceProperties, hipGetDevicePropertiesR0000]
    abi5_tracer_id: 81
  hipDeviceSetCacheConfig:
    node: hip_4.2
    tracer_id: 46
    params: hipFuncCache_t cacheConfig
    by: runtime
  hipDeviceGetCacheConfig:
    node: hip_4.2
    tracer_id: 33
    params: out hipFuncCache_t* cacheConfig
    by: runtime
  hipDeviceGetLimit:
    node: hip_4.2
    tracer_id: 34
    params: out size_t* pValue, hipLimit_t limit
    by: runtime
  hipDeviceSetLimit:
    node: hip_5.3
    tracer_id: 337
    params: hipLimit_t limit, size_t value
    by: runtime
  hipDeviceGetSharedMemConfig:
    node: hip_4.2
    tracer_id: 38
    params: out hipSharedMemConfig* pConfig
    by: runtime
  hipGetDeviceFlags:
    node: hip_4.2
    tracer_id: 80
    params: out unsigned* flags
    by: runtime
  hipDeviceSetSharedMemConfig:
    node: hip_4.2
    tracer_id: 47
    params: hipSharedMemConfig config
    by: runtime
  hipSetDeviceFlags:
    node: hip_4.2
    tracer_id: 187
    params: unsigned flags
    by: runtime
  hipChooseDeviceR0600:
    node: hip_6.0
    tracer_id: 365
    params: out hipDevice_t* device, const hipDeviceProp_tR0600* prop
    by: loader
    abi5_names: [hipChooseDevice, hipChooseDeviceR0000]
    abi5_tracer_id: 6
  hipExtGetLinkTypeAndHopCount:
    node: hip_4.2
    tracer_id: 61
    params: hipDevice_t device1, hipDevice_t device2, out uint32_t* linktype, out uint32_t* hopcount
    route: device1
    by: runtime
    fallback: true
    bad_device: "device1 < 0 || device2 < 0 ? hipErrorInvalidValue : hipErrorInvalidDevice"
  hipIpcGetMemHandle:
    node: hip_4.2
    tracer_id: 101
    params: out hipIpcMemHandle_t* handle, address void* devPtr
    route: devPtr
    by: runtime
  hipIpcOpenMemHandle:
    node: hip_4.2
    tracer_id: 103
    params: out void** devPtr, hipIpcMemHandle_t handle, unsigned flags
    by: runtime
  hipIpcCloseMemHandle:
    node: hip_4.2
    tracer_id: 99
    params: address void* devPtr
    route: devPtr
    by: runtime
    before: hipicd_across_wait()
  hipIpcGetEventHandle:
    node: hip_4.2
    tracer_id: 100
    params: out hipIpcEventHandle_t* handle, hipEvent_t event
    route: event
    bad_handle: hipErrorInvalidValue
    by: runtime
  hipIpcOpenEventHandle:
    node: hip_4.2
    tracer_id: 102
    params: out hipEvent_t* event, hipIpcEventHandle_t handle
    by: runtime
  hipFuncSetAttribute:
    node: hip_4.2
    tracer_id: 75
    params: hipicd_symbol_t func, hipFuncAttribute attr, int value
    fallback: true
  hipFuncSetCacheConfig:
    node: hip_4.2
    tracer_id: 76
    params: hipicd_symbol_t func, hipFuncCache_t config
    fallback: true
  hipFuncSetSharedMemConfig:
    node: hip_4.2
    tracer_id: 77
    params: hipicd_symbol_t func, hipSharedMemConfig config
    fallback: true
  hipGetLastError:
    node: hip_4.2
    tracer_id: 84
    by: loader
    unrecorded: true
  hipExtGetLastError:
    node: hip_6.0
    tracer_id: 379
    by: loader
    unrecorded: true
  hipPeekAtLastError:
    node: hip_4.2
    tracer_id: 181
    by: loader
    unrecorded: true
  hipGetErrorName:
    node: hip_4.2
    returns: const char*
    params: hipError_t hip_error
    by: loader
  hipGetErrorString:
    node: hip_4.2
    tracer_id: 83
    returns: const char*
    params: hipError_t hipError
    by: loader
  hipDrvGetErrorName:
    node: hip_5.3
    params: hipError_t hipError, out const char** errorString
    by: loader
  hipDrvGetErrorString:
    node: hip_5.3
    params: hipError_t hipError, out const char** errorString
    by: loader
  hipStreamCreate:
    node: hip_4.2
    tracer_id: 192
    params: out hipStream_t* stream
    calls: hipStreamCreateWithPriority(stream, 0, 0)
  hipStreamCreateWithFlags:
    node: hip_4.2
    tracer_id: 193
    params: out hipStream_t* stream, unsigned flags
    calls: hipStreamCreateWithPriority(stream, flags, 0)
  hipStreamCreateWithPriority:
    node: hip_4.2
    tracer_id: 194
    params: out hipStream_t* stream, unsigned flags, int priority
    by: runtime
  hipDeviceGetStreamPriorityRange:
    node: hip_4.2
    tracer_id: 39
    params: out int* leastPriority, out int* greatestPriority
    by: runtime
  hipStreamDestroy:
    node: hip_4.2
    tracer_id: 195
    params: consumed hipStream_t stream
    route: stream
    by: runtime
  hipStreamQuery:
    node: hip_4.2
    tracer_id: 198
    params: hipStream_t stream
    route: stream
    by: runtime
    spt: hip_5.2
    after: hipicd_across_failure()
  hipStreamSynchronize:
    node: hip_4.2
    tracer_id: 199
    params: hipStream_t stream
    route: stream
    by: runtime
    spt: hip_5.2
    after: hipicd_across_failure()
  hipStreamWaitEvent:
    node: hip_4.2
    tracer_id: 200
    params: hipStream_t stream, hipEvent_t event, unsigned flags
    route: stream
    by: runtime
    bad_stream: hipErrorInvalidHandle
    spt: hip_5.2
    across: true
  hipStreamGetFlags:
    node: hip_4.2
    tracer_id: 196
    params: hipStream_t stream, out unsigned* flags
    route: stream
    by: runtime
    spt: hip_5.2
  hipStreamGetPriority:
    node: hip_4.2
    tracer_id: 197
    params: hipStream_t stream, out int* priority
    route: stream
    by: runtime
    spt: hip_5.2
  hipStreamGetDevice:
    node: hip_4.2
    tracer_id: 363
    params: hipStream_t stream, out hipDevice_t* device
    route: stream
    by: runtime
  hipExtStreamCreateWithCUMask:
    node: hip_4.2
    tracer_id: 66
    params: out hipStream_t* stream, uint32_t cuMaskSize, in[cuMaskSize] const uint32_t* cuMask
    by: runtime
  hipExtStreamGetCUMask:
    node: hip_4.2
    tracer_id: 67
    params: hipStream_t stream, uint32_t cuMaskSize, out[cuMaskSize] uint32_t* cuMask
    route: stream
    by: runtime
  hipStreamAddCallback:
    node: hip_4.2
    tracer_id: 190
    params: hipStream_t stream, hipStreamCallback_t callback, opaque void* userData, unsigned flags
    route: stream
    spt: hip_5.3
    by: runtime
  hipStreamWaitValue32:
    node: hip_4.4
    tracer_id: 201
    params: hipStream_t stream, address void* ptr, uint32_t value, unsigned flags, uint32_t mask
    route: stream
    by: runtime
    across: true
  hipStreamWaitValue64:
    node: hip_4.4
    tracer_id: 202
    params: hipStream_t stream, address void* ptr, uint64_t value, unsigned flags, uint64_t mask
    route: stream
    by: runtime
    across: true
  hipStreamWriteValue32:
    node: hip_4.4
    tracer_id: 203
    params: hipStream_t stream, address void* ptr, uint32_t value, unsigned flags
    route: stream
    by: runtime
    across: true
  hipStreamWriteValue64:
    node: hip_4.4
    tracer_id: 204
    params: hipStream_t stream, address void* ptr, uint64_t value, unsigned flags
    route: stream
    by: runtime
    across: true
  hipStreamBatchMemOp:
    node: hip_6.4
    params: hipStream_t stream, unsigned count, in[count] hipStreamBatchMemOpParams* paramArray, unsigned flags
    route: stream
    by: runtime
    fallback: true
    before: if (hipicd_foreign_batch(count, paramArray))
      return hipicd_fallback_hipStreamBatchMemOp(stream, count, paramArray, flags)
  hipGraphAddBatchMemOpNode:
    node: hip_6.4
    params: out hipGraphNode_t* phGraphNode, hipGraph_t hGraph,
      in[numDependencies] const hipGraphNode_t* dependencies, size_t numDependencies,
      const hipBatchMemOpNodeParams* nodeParams
    route: hGraph
    by: runtime
    forward_by_hand: nodeParams
  hipGraphBatchMemOpNodeGetParams:
    node: hip_6.4
    params: hipGraphNode_t hNode, out hipBatchMemOpNodeParams* nodeParams_out
    route: hNode
    by: runtime
    forward_by_hand: nodeParams_out
  hipGraphBatchMemOpNodeSetParams:
    node: hip_6.4
    params: hipGraphNode_t hNode, in hipBatchMemOpNodeParams* nodeParams
    route: hNode
    by: runtime
    forward_by_hand: nodeParams
  hipGraphExecBatchMemOpNodeSetParams:
    node: hip_6.4
    params: hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipBatchMemOpNodeParams* nodeParams
    route: hGraphExec
    by: runtime
    forward_by_hand: nodeParams
  hipEventCreateWithFlags:
    node: hip_4.2
    tracer_id: 55
    params: out hipEvent_t* event, unsigned flags
    by: runtime
  hipEventCreate:
    node: hip_4.2
    tracer_id: 54
    params: out hipEvent_t* event
    calls: hipEventCreateWithFlags(event, 0)
  hipEventRecord:
    node: hip_4.2
    tracer_id: 59
    params: hipEvent_t event, hipStream_t stream
    route: stream
    by: runtime
    spt: hip_5.2
  hipEventDestroy:
    node: hip_4.2
    tracer_id: 56
    params: consumed hipEvent_t event
    route: event
    by: runtime
    bad_handle: 'event ? hipErrorContextIsDestroyed : hipErrorInvalidHandle'
  hipEventSynchronize:
    node: hip_4.2
    tracer_id: 60
    params: hipEvent_t event
    route: event
    by: runtime
    after: hipicd_across_failure()
  hipEventElapsedTime:
    node: hip_4.2
    tracer_id: 57
    params: out float* ms, hipEvent_t start, hipEvent_t stop
    route: start
    by: runtime
  hipEventQuery:
    node: hip_4.2
    tracer_id: 58
    params: hipEvent_t event
    route: event
    by: runtime
  hipPointerSetAttribute:
    node: hip_4.2
    tracer_id: 353
    params: const void* value, hipPointer_attribute attribute, address hipDeviceptr_t ptr
    route: ptr
    fallback: true
    after: hipicd_fallback_hipPointerSetAttribute(value, attribute, ptr)
  hipPointerGetAttributes:
    node: hip_4.2
    tracer_id: 182
    params: out hipPointerAttribute_t* attributes, address const void* ptr
    route: ptr
    by: runtime
  hipPointerGetAttribute:
    node: hip_5.0
    tracer_id: 295
    params: out void* data, hipPointer_attribute attribute, address hipDeviceptr_t ptr
    by: loader
  hipDrvPointerGetAttributes:
    node: hip_5.0
    tracer_id: 292
    params: unsigned numAttributes, in[numAttributes] hipPointer_attribute* attributes,
      in[numAttributes] void** data, address hipDeviceptr_t ptr
    by: loader
  hipImportExternalSemaphore:
    node: hip_4.3
    tracer_id: 97
    params: out hipExternalSemaphore_t* extSem_out, const hipExternalSemaphoreHandleDesc* semHandleDesc
  hipSignalExternalSemaphoresAsync:
    node: hip_4.3
    tracer_id: 189
    params: in[numExtSems] const hipExternalSemaphore_t* extSemArray,
      in[numExtSems] const hipExternalSemaphoreSignalParams* paramsArray, unsigned numExtSems,
      hipStream_t stream
    route: stream
  hipWaitExternalSemaphoresAsync:
    node: hip_4.3
    tracer_id: 205
    params: in[numExtSems] const hipExternalSemaphore_t* extSemArray,
      in[numExtSems] const hipExternalSemaphoreWaitParams* paramsArray, unsigned numExtSems,
      hipStream_t stream
    route: stream
  hipDestroyExternalSemaphore:
    node: hip_4.3
    tracer_id: 25
    params: consumed hipExternalSemaphore_t extSem
    route: extSem
  hipImportExternalMemory:
    node: hip_4.3
    tracer_id: 96
    params: out hipExternalMemory_t* extMem_out, const hipExternalMemoryHandleDesc* memHandleDesc
  hipExternalMemoryGetMappedBuffer:
    node: hip_4.3
    tracer_id: 68
    params: out void** devPtr, hipExternalMemory_t extMem, const hipExternalMemoryBufferDesc* bufferDesc
    route: extMem
  hipDestroyExternalMemory:
    node: hip_4.3
    tracer_id: 24
    params: consumed hipExternalMemory_t extMem
    route: extMem
  hipExternalMemoryGetMappedMipmappedArray:
    node: hip_4.3
    tracer_id: 364
    params: out hipMipmappedArray_t* mipmap, hipExternalMemory_t extMem,
      const hipExternalMemoryMipmappedArrayDesc* mipmapDesc
    route: extMem
  hipMalloc:
    node: hip_4.2
    tracer_id: 108
    params: out void** ptr, size_t size
    by: runtime
    allocates: DEVICE, *ptr, size, 0
  hipExtMallocWithFlags:
    node: hip_4.2
    tracer_id: 64
    params: out void** ptr, size_t sizeBytes, unsigned flags
    by: runtime
    allocates: DEVICE, *ptr, sizeBytes, flags
  hipMallocHost:
    node: hip_4.2
    tracer_id: 112
    params: out void** ptr, size_t size
    calls: hipHostMalloc(ptr, size, 0)
    allocates: PINNED, *ptr, size, 0
  hipMemAllocHost:
    node: hip_4.2
    tracer_id: 117
    params: out void** ptr, size_t size
    calls: hipHostMalloc(ptr, size, 0)
    allocates: PINNED, *ptr, size, 0
  hipHostMalloc:
    node: hip_4.2
    tracer_id: 93
    params: out void** ptr, size_t size, unsigned flags
    by: runtime
    allocates: PINNED, *ptr, size, flags
    after: hipicd_across_share(*ptr)
  hipMallocManaged:
    node: hip_4.2
    tracer_id: 113
    params: out void** dev_ptr, size_t size, unsigned flags
    by: runtime
    allocates: MANAGED, *dev_ptr, size, flags
  hipMemPrefetchAsync:
    node: hip_4.2
    tracer_id: 121
    params: address const void* dev_ptr, size_t count, hipDevice_t device, hipStream_t stream
    route: stream
    by: runtime
    fallback: true
  hipMemAdvise:
    node: hip_4.2
    tracer_id: 116
    params: address const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipDevice_t device
    route: dev_ptr
    by: runtime
    across: true
  hipMemRangeGetAttribute:
    node: hip_4.2
    tracer_id: 123
    params: out[data_size] void* data, size_t data_size, hipMemRangeAttribute attribute,
      address const void* dev_ptr, size_t count
    route: dev_ptr
    by: runtime
  hipMemRangeGetAttributes:
    node: hip_4.2
    tracer_id: 124
    params: in[num_attributes] void** data, in[num_attributes] size_t* data_sizes,
      in[num_attributes] hipMemRangeAttribute* attributes, size_t num_attributes, address const void* dev_ptr,
      size_t count
    route: dev_ptr
    by: runtime
  hipStreamAttachMemAsync:
    node: hip_4.2
    tracer_id: 191
    params: hipStream_t stream, address void* dev_ptr, size_t length, unsigned flags
    route: stream
    by: runtime
  hipMallocAsync:
    node: hip_5.1
    tracer_id: 307
    params: out void** dev_ptr, size_t size, hipStream_t stream
    route: stream
    allocates: DEVICE, *dev_ptr, size, 0
    by: runtime
    bad_stream: hipErrorInvalidHandle
  hipFreeAsync:
    node: hip_5.1
    tracer_id: 306
    params: address void* dev_ptr, hipStream_t stream
    route: stream
    frees: dev_ptr
    by: runtime
    bad_stream: hipErrorInvalidHandle
  hipMemPoolTrimTo:
    node: hip_5.1
    tracer_id: 319
    params: hipMemPool_t mem_pool, size_t min_bytes_to_hold
    route: mem_pool
    by: runtime
  hipMemPoolSetAttribute:
    node: hip_5.1
    tracer_id: 318
    params: hipMemPool_t mem_pool, hipMemPoolAttr attr, in void* value
    route: mem_pool
    by: runtime
  hipMemPoolGetAttribute:
    node: hip_5.1
    tracer_id: 314
    params: hipMemPool_t mem_pool, hipMemPoolAttr attr, out void* value
    route: mem_pool
    by: runtime
  hipMemPoolSetAccess:
    node: hip_5.1
    tracer_id: 317
    params: hipMemPool_t mem_pool, in[count] const hipMemAccessDesc* desc_list, size_t count
    route: mem_pool
    by: runtime
  hipMemPoolGetAccess:
    node: hip_5.1
    tracer_id: 313
    params: out hipMemAccessFlags* flags, hipMemPool_t mem_pool, in hipMemLocation* location
    route: mem_pool
    by: runtime
  hipMemPoolCreate:
    node: hip_5.1
    tracer_id: 309
    params: out hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props
    route: pool_props
    by: runtime
  hipMemPoolDestroy:
    node: hip_5.1
    tracer_id: 310
    params: consumed hipMemPool_t mem_pool
    route: mem_pool
    by: runtime
  hipMallocFromPoolAsync:
    node: hip_5.1
    tracer_id: 308
    params: out void** dev_ptr, size_t size, hipMemPool_t mem_pool, hipStream_t stream
    route: stream
    allocates: DEVICE, *dev_ptr, size, 0
    by: runtime
    bad_stream: hipErrorInvalidHandle
  hipMemPoolExportToShareableHandle:
    node: hip_5.1
    tracer_id: 312
    params: out void* shared_handle, hipMemPool_t mem_pool, hipMemAllocationHandleType handle_type, unsigned flags
    route: mem_pool
    by: runtime
  hipMemPoolImportFromShareableHandle:
    node: hip_5.1
    tracer_id: 315
    params: out hipMemPool_t* mem_pool, opaque void* shared_handle, hipMemAllocationHandleType handle_type,
      unsigned flags
    by: runtime
  hipMemPoolExportPointer:
    node: hip_5.1
    tracer_id: 311
    params: out hipMemPoolPtrExportData* export_data, address void* dev_ptr
    route: dev_ptr
    by: runtime
  hipMemPoolImportPointer:
    node: hip_5.1
    tracer_id: 316
    params: out void** dev_ptr, hipMemPool_t mem_pool, in hipMemPoolPtrExportData* export_data
    route: mem_pool
    by: runtime
  hipHostAlloc:
    node: hip_4.2
    tracer_id: 89
    params: out void** ptr, size_t size, unsigned flags
    calls: hipHostMalloc(ptr, size, flags)
    allocates: PINNED, *ptr, size, flags
    after: hipicd_across_share(*ptr)
  hipHostGetDevicePointer:
    node: hip_4.2
    tracer_id: 91
    params: out void** devPtr, address void* hstPtr, unsigned flags
    by: runtime
  hipHostGetFlags:
    node: hip_4.2
    tracer_id: 92
    params: out unsigned* flagsPtr, address void* hostPtr
    route: hostPtr
    by: runtime
  hipHostRegister:
    node: hip_4.2
    tracer_id: 94
    params: address void* hostPtr, size_t sizeBytes, unsigned flags
    route: hostPtr
    by: runtime
    allocates: PINNED, hostPtr, sizeBytes, flags
    after: hipicd_across_share(hostPtr)
  hipHostUnregister:
    node: hip_4.2
    tracer_id: 95
    params: address void* hostPtr
    route: hostPtr
    by: runtime
    frees: hostPtr
    before: hipicd_across_unshare(hostPtr)
  hipMallocPitch:
    node: hip_4.2
    tracer_id: 115
    params: out void** ptr, out size_t* pitch, size_t width, size_t height
    by: runtime
    allocates: DEVICE, *ptr, *pitch * height, 0
  hipMemAllocPitch:
    node: hip_4.2
    tracer_id: 118
    params: out hipDeviceptr_t* dptr, out size_t* pitch, size_t widthInBytes, size_t height,
      unsigned elementSizeBytes
    allocates: DEVICE, *dptr, *pitch * height, 0
    by: runtime
  hipFree:
    node: hip_4.2
    tracer_id: 69
    params: address void* ptr
    route: ptr
    by: runtime
    frees: ptr
    before: hipicd_across_unshare(ptr)
  hipFreeHost:
    node: hip_4.2
    tracer_id: 71
    params: address void* ptr
    calls: hipHostFree(ptr)
    route: ptr
    frees: ptr
    before: hipicd_across_unshare(ptr)
  hipHostFree:
    node: hip_4.2
    tracer_id: 90
    params: address void* ptr
    route: ptr
    by: runtime
    frees: ptr
    before: hipicd_across_unshare(ptr)
  hipMemcpy:
    node: hip_4.2
    tracer_id: 125
    params: address void* dst, address const void* src, size_t sizeBytes, hipMemcpyKind kind
    calls: hipMemcpyWithStream(dst, src, sizeBytes, kind, hipicd_default_stream())
    spt: hip_5.2
    route: dst
    after: hipicd_across_failure()
  hipMemcpyWithStream:
    node: hip_4.2
    tracer_id: 153
    params: address void* dst, address const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream
    route: stream
    by: runtime
    across: true
    after: hipicd_across_failure()
  hipMemcpyHtoD:
    node: hip_4.2
    tracer_id: 144
    params: address hipDeviceptr_t dst, address void* src, size_t sizeBytes
    calls: hipMemcpy(dst, src, sizeBytes, hipMemcpyHostToDevice)
    route: dst
  hipMemcpyDtoH:
    node: hip_4.2
    tracer_id: 138
    params: address void* dst, address hipDeviceptr_t src, size_t sizeBytes
    calls: hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToHost)
    route: dst
    after: hipicd_across_failure()
  hipMemcpyDtoD:
    node: hip_4.2
    tracer_id: 136
    params: address hipDeviceptr_t dst, address hipDeviceptr_t src, size_t sizeBytes
    calls: hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToDevice)
    route: dst
  hipMemcpyAtoD:
    node: hip_6.2
    tracer_id: 402
    params: address hipDeviceptr_t dstDevice, hipArray_t srcArray, size_t srcOffset, size_t ByteCount
    route: dstDevice
    calls: hipMemcpyAtoH(dstDevice, srcArray, srcOffset, ByteCount)
  hipMemcpyDtoA:
    node: hip_6.2
    tracer_id: 404
    params: hipArray_t dstArray, size_t dstOffset, address hipDeviceptr_t srcDevice, size_t ByteCount
    route: srcDevice
    calls: hipMemcpyHtoA(dstArray, dstOffset, srcDevice, ByteCount)
  hipMemcpyAtoA:
    node: hip_6.2
    tracer_id: 401
    params: hipArray_t dstArray, size_t dstOffset, hipArray_t srcArray, size_t srcOffset, size_t ByteCount
    route: dstArray
    fallback: true
  hipMemcpyHtoDAsync:
    node: hip_4.2
    tracer_id: 145
    params: address hipDeviceptr_t dst, address void* src, size_t sizeBytes, hipStream_t stream
    calls: hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyHostToDevice, stream)
    route: stream
  hipMemcpyDtoHAsync:
    node: hip_4.2
    tracer_id: 139
    params: address void* dst, address hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream
    calls: hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyDeviceToHost, stream)
    route: stream
  hipMemcpyDtoDAsync:
    node: hip_4.2
    tracer_id: 137
    params: address hipDeviceptr_t dst, address hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream
    calls: hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyDeviceToDevice, stream)
    route: stream
  hipMemcpyAtoHAsync:
    node: hip_6.2
    tracer_id: 403
    params: address void* dstHost, hipArray_t srcArray, size_t srcOffset, size_t ByteCount, hipStream_t stream
    route: stream
    fallback: true
  hipMemcpyHtoAAsync:
    node: hip_6.2
    tracer_id: 405
    params: hipArray_t dstArray, size_t dstOffset, address const void* srcHost, size_t ByteCount, hipStream_t stream
    route: stream
    fallback: true
  hipModuleGetGlobal:
    node: hip_4.2
    tracer_id: 167
    params: out hipDeviceptr_t* dptr, out size_t* bytes, hipModule_t hmod, const char* name
    route: hmod
    by: runtime
  hipGetSymbolAddress:
    node: hip_4.2
    tracer_id: 86
    params: out void** devPtr, hipicd_symbol_t symbol
    fallback: true
  hipGetSymbolSize:
    node: hip_4.2
    tracer_id: 87
    params: out size_t* size, hipicd_symbol_t symbol
    fallback: true
  hipGetProcAddress:
    node: hip_6.1
    tracer_id: 381
    params: const char* symbol, out void** pfn, int hipVersion, uint64_t flags,
      out hipDriverProcAddressQueryResult* symbolStatus
    by: shim
    spt: hip_7.2
  hipMemcpyToSymbol:
    node: hip_4.2
    tracer_id: 151
    params: hipicd_symbol_t symbol, address const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind
    spt: hip_5.2
    fallback: true
  hipMemcpyToSymbolAsync:
    node: hip_4.2
    tracer_id: 152
    params: hipicd_symbol_t symbol, address const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind,
      hipStream_t stream
    spt: hip_5.3
    fallback: true
    route: stream
  hipMemcpyFromSymbol:
    node: hip_4.2
    tracer_id: 141
    params: address void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind
    spt: hip_5.2
    fallback: true
  hipMemcpyFromSymbolAsync:
    node: hip_4.2
    tracer_id: 142
    params: address void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind,
      hipStream_t stream
    spt: hip_5.3
    fallback: true
    route: stream
  hipMemcpyAsync:
    node: hip_4.2
    tracer_id: 134
    params: address void* dst, address const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream
    route: stream
    by: runtime
    spt: hip_5.2
    across: true
  hipMemset:
    node: hip_4.2
    tracer_id: 154
    params: address void* dst, int value, size_t sizeBytes
    calls: hipMemsetD8(dst, (unsigned char)value, sizeBytes)
    spt: hip_5.2
    route: dst
  hipMemsetD8:
    node: hip_4.2
    tracer_id: 164
    params: address hipDeviceptr_t dest, unsigned char value, size_t count
    fallback: true
    route: dest
  hipMemsetD8Async:
    node: hip_4.2
    tracer_id: 165
    params: address hipDeviceptr_t dest, unsigned char value, size_t count, hipStream_t stream
    route: stream
    by: runtime
    across: true
  hipMemsetD16:
    node: hip_4.2
    tracer_id: 160
    params: address hipDeviceptr_t dest, unsigned short value, size_t count
    fallback: true
    route: dest
  hipMemsetD16Async:
    node: hip_4.2
    tracer_id: 161
    params: address hipDeviceptr_t dest, unsigned short value, size_t count, hipStream_t stream
    route: stream
    by: runtime
    across: true
  hipMemsetD32:
    node: hip_4.2
    tracer_id: 162
    params: address hipDeviceptr_t dest, int value, size_t count
    fallback: true
    route: dest
  hipMemsetAsync:
    node: hip_4.2
    tracer_id: 159
    params: address void* dst, int value, size_t sizeBytes, hipStream_t stream
    calls: hipMemsetD8Async(dst, (unsigned char)value, sizeBytes, stream)
    spt: hip_5.3
    route: stream
  hipMemsetD32Async:
    node: hip_4.2
    tracer_id: 163
    params: address hipDeviceptr_t dst, int value, size_t count, hipStream_t stream
    route: stream
    by: runtime
    across: true
  hipMemset2D:
    node: hip_4.2
    tracer_id: 155
    params: address void* dst, size_t pitch, int value, size_t width, size_t height
    route: dst
    fallback: true
    spt: hip_5.2
  hipMemset2DAsync:
    node: hip_4.2
    tracer_id: 156
    params: address void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream
    route: stream
    by: runtime
    spt: hip_5.3
    across: true
  hipMemset3D:
    node: hip_4.2
    tracer_id: 157
    params: hipPitchedPtr pitchedDevPtr, int value, hipExtent extent
    spt: hip_5.2
    fallback: true
  hipMemset3DAsync:
    node: hip_4.2
    tracer_id: 158
    params: hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream
    route: stream
    spt: hip_5.3
    by: runtime
    across: true
  hipMemGetInfo:
    node: hip_4.2
    tracer_id: 120
    params: out size_t* free, out size_t* total
    by: runtime
  hipMemPtrGetInfo:
    node: hip_4.2
    tracer_id: 122
    params: address void* ptr, out size_t* size
    route: ptr
    fallback: true
  hipMallocArray:
    node: hip_4.2
    tracer_id: 111
    params: out hipArray_t* array, const hipChannelFormatDesc* desc, size_t width, size_t height, unsigned flags
    by: runtime
  hipArrayCreate:
    node: hip_4.2
    tracer_id: 4
    params: out hipArray_t* pHandle, const HIP_ARRAY_DESCRIPTOR* pAllocateArray
    by: runtime
  hipArrayDestroy:
    node: hip_4.3
    tracer_id: 5
    params: hipArray_t array
    route: array
    calls: hipFreeArray(array)
    before: hipicd_across_wait()
  hipArray3DCreate:
    node: hip_4.2
    tracer_id: 3
    params: out hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* pAllocateArray
    by: runtime
  hipMalloc3D:
    node: hip_4.2
    tracer_id: 109
    params: out hipPitchedPtr* pitchedDevPtr, hipExtent extent
    allocates: DEVICE, pitchedDevPtr->ptr, pitchedDevPtr->pitch * extent.height * extent.depth, 0
    by: runtime
  hipFreeArray:
    node: hip_4.2
    tracer_id: 70
    params: hipArray_t array
    route: array
    by: runtime
    before: hipicd_across_wait()
  hipMalloc3DArray:
    node: hip_4.2
    tracer_id: 110
    params: out hipArray_t* array, const hipChannelFormatDesc* desc, hipExtent extent, unsigned flags
    by: runtime
  hipArrayGetInfo:
    node: hip_5.6
    tracer_id: 362
    params: out hipChannelFormatDesc* desc, out hipExtent* extent, out unsigned* flags, hipArray_t array
    route: array
    by: runtime
  hipArrayGetDescriptor:
    node: hip_5.6
    tracer_id: 361
    params: out HIP_ARRAY_DESCRIPTOR* pArrayDescriptor, hipArray_t array
    route: array
    by: runtime
  hipArray3DGetDescriptor:
    node: hip_5.6
    tracer_id: 360
    params: out HIP_ARRAY3D_DESCRIPTOR* pArrayDescriptor, hipArray_t array
    route: array
    by: runtime
  hipMemcpy2D:
    node: hip_4.2
    tracer_id: 126
    params: address void* dst, size_t dpitch, address const void* src, size_t spitch, size_t width, size_t height,
      hipMemcpyKind kind
    route: dst
    fallback: true
    spt: hip_5.2
    after: hipicd_across_failure()
  hipMemcpyParam2D:
    node: hip_4.2
    tracer_id: 146
    params: const hip_Memcpy2D* pCopy
    fallback: true
  hipMemcpyParam2DAsync:
    node: hip_4.2
    tracer_id: 147
    params: const hip_Memcpy2D* pCopy, hipStream_t stream
    route: stream
    fallback: true
  hipMemcpy2DAsync:
    node: hip_4.2
    tracer_id: 127
    params: address void* dst, size_t dpitch, address const void* src, size_t spitch, size_t width, size_t height,
      hipMemcpyKind kind, hipStream_t stream
    route: stream
    by: runtime
    across: true
    spt: hip_5.3
  hipMemcpy2DToArray:
    node: hip_4.2
    tracer_id: 130
    params: hipArray_t dst, size_t wOffset, size_t hOffset, address const void* src, size_t spitch, size_t width,
      size_t height, hipMemcpyKind kind
    route: src
    spt: hip_5.2
    fallback: true
  hipMemcpy2DToArrayAsync:
    node: hip_4.3
    tracer_id: 131
    params: hipArray_t dst, size_t wOffset, size_t hOffset, address const void* src, size_t spitch, size_t width,
      size_t height, hipMemcpyKind kind, hipStream_t stream
    route: stream
    spt: hip_5.3
    fallback: true
  hipMemcpy2DArrayToArray:
    node: hip_6.2
    tracer_id: 400
    params: hipArray_t dst, size_t wOffsetDst, size_t hOffsetDst, hipArray_const_t src, size_t wOffsetSrc,
      size_t hOffsetSrc, size_t width, size_t height, hipMemcpyKind kind
    route: dst
    fallback: true
  hipMemcpyToArray:
    node: hip_4.2
    tracer_id: 150
    params: hipArray_t dst, size_t wOffset, size_t hOffset, address const void* src, size_t count,
      hipMemcpyKind kind
    route: src
    fallback: true
  hipMemcpyFromArray:
    node: hip_4.2
    tracer_id: 140
    params: address void* dst, hipArray_const_t srcArray, size_t wOffset, size_t hOffset, size_t count,
      hipMemcpyKind kind
    route: dst
    spt: hip_5.3
    fallback: true
  hipMemcpy2DFromArray:
    node: hip_4.2
    tracer_id: 128
    params: address void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width,
      size_t height, hipMemcpyKind kind
    route: dst
    spt: hip_5.2
    fallback: true
  hipMemcpy2DFromArrayAsync:
    node: hip_4.2
    tracer_id: 129
    params: address void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width,
      size_t height, hipMemcpyKind kind, hipStream_t stream
    route: stream
    spt: hip_5.3
    fallback: true
  hipMemcpyAtoH:
    node: hip_4.2
    tracer_id: 135
    params: address void* dst, hipArray_t srcArray, size_t srcOffset, size_t count
    route: dst
    fallback: true
  hipMemcpyHtoA:
    node: hip_4.2
    tracer_id: 143
    params: hipArray_t dstArray, size_t dstOffset, address const void* srcHost, size_t count
    route: srcHost
    fallback: true
  hipMemcpy3D:
    node: hip_4.2
    tracer_id: 132
    params: const hipMemcpy3DParms* p
    spt: hip_5.2
    fallback: true
  hipMemcpy3DAsync:
    node: hip_4.2
    tracer_id: 133
    params: const hipMemcpy3DParms* p, hipStream_t stream
    route: stream
    spt: hip_5.3
    by: runtime
    across: true
  hipDrvMemcpy3D:
    node: hip_4.2
    tracer_id: 52
    params: const HIP_MEMCPY3D* pCopy
    fallback: true
  hipDrvMemcpy3DAsync:
    node: hip_4.2
    tracer_id: 53
    params: const HIP_MEMCPY3D* pCopy, hipStream_t stream
    route: stream
    by: runtime
    across: true
  hipDeviceCanAccessPeer:
    node: hip_4.2
    tracer_id: 26
    params: out int* canAccessPeer, hipDevice_t deviceId, hipDevice_t peerDeviceId
    route: deviceId
    by: runtime
    fallback: true
  hipDeviceEnablePeerAccess:
    node: hip_4.2
    tracer_id: 29
    params: hipDevice_t peerDeviceId, unsigned flags
    by: runtime
    fallback: true
  hipDeviceDisablePeerAccess:
    node: hip_4.2
    tracer_id: 28
    params: hipDevice_t peerDeviceId
    by: runtime
    fallback: true
  hipMemGetAddressRange:
    node: hip_4.2
    tracer_id: 119
    params: out hipDeviceptr_t* pbase, out size_t* psize, address hipDeviceptr_t dptr
    route: dptr
    by: runtime
  hipMemcpyPeer:
    node: hip_4.2
    tracer_id: 148
    params: address void* dst, hipDevice_t dstDeviceId, address const void* src, hipDevice_t srcDeviceId,
      size_t sizeBytes
    fallback: true
    route: dstDeviceId
  hipMemcpyPeerAsync:
    node: hip_4.2
    tracer_id: 149
    params: address void* dst, hipDevice_t dstDeviceId, address const void* src, hipDevice_t srcDevice,
      size_t sizeBytes, hipStream_t stream
    fallback: true
    route: stream
  hipCtxCreate:
    node: hip_4.2
    tracer_id: 8
    params: out hipCtx_t* ctx, unsigned flags, hipDevice_t device
    by: loader
  hipCtxDestroy:
    node: hip_4.2
    tracer_id: 9
    params: consumed hipCtx_t ctx
    by: loader
  hipCtxPopCurrent:
    node: hip_4.2
    tracer_id: 18
    params: out hipCtx_t* ctx
    by: loader
  hipCtxPushCurrent:
    node: hip_4.2
    tracer_id: 19
    params: hipCtx_t ctx
    by: loader
  hipCtxSetCurrent:
    node: hip_4.2
    tracer_id: 21
    params: hipCtx_t ctx
    by: loader
  hipCtxGetCurrent:
    node: hip_4.2
    tracer_id: 14
    params: out hipCtx_t* ctx
    by: loader
  hipCtxGetDevice:
    node: hip_4.2
    tracer_id: 15
    params: out hipDevice_t* device
    calls: hipGetDevice(device)
    by: loader
  hipCtxGetApiVersion:
    node: hip_4.2
    tracer_id: 12
    params: hipCtx_t ctx, out int* apiVersion
    by: loader
  hipCtxGetCacheConfig:
    node: hip_4.2
    tracer_id: 13
    params: out hipFuncCache_t* cacheConfig
    calls: hipDeviceGetCacheConfig(cacheConfig)
    by: loader
  hipCtxSetCacheConfig:
    node: hip_4.2
    tracer_id: 20
    params: hipFuncCache_t cacheConfig
    calls: hipDeviceSetCacheConfig(cacheConfig)
    by: loader
  hipCtxSetSharedMemConfig:
    node: hip_4.2
    tracer_id: 22
    params: hipSharedMemConfig config
    calls: hipDeviceSetSharedMemConfig(config)
    by: loader
  hipCtxGetSharedMemConfig:
    node: hip_4.2
    tracer_id: 17
    params: out hipSharedMemConfig* pConfig
    calls: hipDeviceGetSharedMemConfig(pConfig)
    by: loader
  hipCtxSynchronize:
    node: hip_4.2
    tracer_id: 23
    calls: hipDeviceSynchronize()
    by: loader
  hipCtxGetFlags:
    node: hip_4.2
    tracer_id: 16
    params: out unsigned* flags
    calls: hipGetDeviceFlags(flags)
    by: loader
  hipCtxEnablePeerAccess:
    node: hip_4.2
    tracer_id: 11
    params: hipCtx_t peerCtx, unsigned flags
    by: loader
  hipCtxDisablePeerAccess:
    node: hip_4.2
    tracer_id: 10
    params: hipCtx_t peerCtx
    by: loader
  hipDevicePrimaryCtxGetState:
    node: hip_4.2
    tracer_id: 40
    params: hipDevice_t dev, out unsigned* flags, out int* active
    route: dev
    by: runtime
  hipDevicePrimaryCtxRelease:
    node: hip_4.2
    tracer_id: 41
    params: hipDevice_t dev
    by: loader
  hipDevicePrimaryCtxRetain:
    node: hip_4.2
    tracer_id: 43
    params: out hipCtx_t* pctx, hipDevice_t dev
    by: loader
  hipDevicePrimaryCtxReset:
    node: hip_4.2
    tracer_id: 42
    params: hipDevice_t dev
    by: loader
  hipDevicePrimaryCtxSetFlags:
    node: hip_4.2
    tracer_id: 44
    params: hipDevice_t dev, unsigned flags
    by: loader
  hipModuleLoad:
    node: hip_4.2
    tracer_id: 170
    params: out hipModule_t* module, const char* fname
    by: runtime
  hipModuleUnload:
    node: hip_4.2
    tracer_id: 177
    params: consumed hipModule_t module
    bad_handle: 'module ? hipErrorNotFound : hipErrorInvalidHandle'
    route: module
    by: runtime
    before: hipicd_across_wait()
  hipModuleGetFunction:
    node: hip_4.2
    tracer_id: 166
    params: out hipFunction_t* function, hipModule_t module, const char* kname
    route: module
    by: runtime
  hipFuncGetAttributes:
    node: hip_4.2
    tracer_id: 74
    params: out hipFuncAttributes* attr, hipicd_symbol_t func
    fallback: true
  hipFuncGetAttribute:
    node: hip_4.2
    tracer_id: 73
    params: out int* value, hipFunction_attribute attrib, hipFunction_t hfunc
    route: hfunc
    by: runtime
  hipGetFuncBySymbol:
    node: hip_6.2
    tracer_id: 392
    params: out hipFunction_t* functionPtr, hipicd_symbol_t symbolPtr
    fallback: true
  hipModuleGetTexRef:
    node: hip_4.2
    tracer_id: 168
    params: out textureReference** texRef, hipModule_t hmod, const char* name
    by: loader
  hipModuleLoadData:
    node: hip_4.2
    tracer_id: 171
    params: out hipModule_t* module, hipicd_image_t image
    by: runtime
  hipModuleLoadDataEx:
    node: hip_4.2
    tracer_id: 172
    params: out hipModule_t* module, hipicd_image_t image, unsigned numOptions, in[numOptions] hipJitOption* options,
      in[numOptions] void** optionValues
    calls: hipModuleLoadData(module, image)
  hipModuleLaunchKernel:
    node: hip_4.2
    tracer_id: 169
    params: hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX,
      unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream,
      in void** kernelParams, in void** extra
    route: stream
    by: runtime
  hipModuleLaunchCooperativeKernel:
    node: hip_5.5
    tracer_id: 358
    params: hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX,
      unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream,
      in void** kernelParams
    route: stream
    by: runtime
  hipModuleLaunchCooperativeKernelMultiDevice:
    node: hip_5.5
    tracer_id: 359
    params: in[numDevices] hipFunctionLaunchParams* launchParamsList, unsigned numDevices, unsigned flags
  hipLaunchCooperativeKernel:
    node: hip_4.2
    tracer_id: 105
    params: hipicd_symbol_t f, dim3 gridDim, dim3 blockDimX, in void** kernelParams, unsigned sharedMemBytes,
      hipStream_t stream
    route: stream
    fallback: true
    spt: hip_5.2
  hipLaunchCooperativeKernelMultiDevice:
    node: hip_4.2
    tracer_id: 106
    params: in[numDevices] hipLaunchParams* launchParamsList, int numDevices, unsigned flags
  hipExtLaunchMultiKernelMultiDevice:
    node: hip_4.2
    tracer_id: 63
    params: in[numDevices] hipLaunchParams* launchParamsList, int numDevices, unsigned flags
    by: loader
  hipModuleOccupancyMaxPotentialBlockSize:
    node: hip_4.2
    tracer_id: 175
    params: out int* gridSize, out int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit
    route: f
    by: runtime
  hipModuleOccupancyMaxPotentialBlockSizeWithFlags:
    node: hip_4.2
    tracer_id: 176
    params: out int* gridSize, out int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit,
      unsigned flags
    fallback: true
    route: f
  hipModuleOccupancyMaxActiveBlocksPerMultiprocessor:
    node: hip_4.2
    tracer_id: 173
    params: out int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk
    route: f
    by: runtime
  hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
    node: hip_4.2
    tracer_id: 174
    params: out int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags
    fallback: true
    route: f
  hipOccupancyMaxActiveBlocksPerMultiprocessor:
    node: hip_4.2
    tracer_id: 178
    params: out int* numBlocks, hipicd_symbol_t f, int blockSize, size_t dynSharedMemPerBlk
    fallback: true
  hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
    node: hip_4.2
    tracer_id: 179
    params: out int* numBlocks, hipicd_symbol_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags
    fallback: true
  hipOccupancyMaxPotentialBlockSize:
    node: hip_4.2
    tracer_id: 180
    params: out int* gridSize, out int* blockSize, hipicd_symbol_t f, size_t dynSharedMemPerBlk, int blockSizeLimit
    fallback: true
  hipProfilerStart:
    node: hip_4.2
    tracer_id: 183
  hipProfilerStop:
    node: hip_4.2
    tracer_id: 184
  hipConfigureCall:
    node: hip_4.2
    tracer_id: 7
    params: dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream
    by: loader
  hipSetupArgument:
    node: hip_4.2
    tracer_id: 188
    params: in[size] const void* arg, size_t size, size_t offset
    by: loader
  hipLaunchByPtr:
    node: hip_4.2
    tracer_id: 104
    params: const void* func
    by: loader
  __hipPushCallConfiguration:
    node: hip_4.2
    tracer_id: 2
    params: dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream
    by: loader
  __hipPopCallConfiguration:
    node: hip_4.2
    tracer_id: 1
    params: out dim3* gridDim, out dim3* blockDim, out size_t* sharedMem, out hipStream_t* stream
    by: loader
  hipLaunchKernel:
    node: hip_4.2
    tracer_id: 107
    params: hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, in void** args, size_t sharedMemBytes,
      hipStream_t stream
    spt: hip_5.2
    fallback: true
    route: stream
    bad_stream: hipicd_bad_launch_stream()
  hipLaunchHostFunc:
    node: hip_5.3
    tracer_id: 302
    params: hipStream_t stream, hipHostFn_t fn, opaque void* userData
    route: stream
    spt: hip_5.3
    by: runtime
  hipDrvMemcpy2DUnaligned:
    node: hip_4.3
    tracer_id: 51
    params: const hip_Memcpy2D* pCopy
    calls: hipMemcpyParam2D(pCopy)
  hipExtLaunchKernel:
    node: hip_4.2
    tracer_id: 62
    params: hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, in void** args, size_t sharedMemBytes,
      hipStream_t stream, hipEvent_t startEvent, hipEvent_t stopEvent, int flags
    route: stream
    fallback: true
    bad_stream: hipicd_bad_launch_stream()
  hipCreateTextureObject:
    node: hip_4.2
    params: out hipTextureObject_t* pTexObject, const hipResourceDesc* pResDesc, const hipTextureDesc* pTexDesc,
      const hipResourceViewDesc* pResViewDesc
    by: runtime
    before: HIPICD_TRY(hipicd_check_resource(pResDesc))
  hipDestroyTextureObject:
    node: hip_4.2
    params: hipTextureObject_t textureObject
    route: textureObject
    by: runtime
  hipGetChannelDesc:
    node: hip_4.2
    tracer_id: 299
    params: out hipChannelFormatDesc* desc, hipArray_const_t array
    route: array
    by: runtime
  hipGetTextureObjectResourceDesc:
    node: hip_4.2
    params: out hipResourceDesc* pResDesc, hipTextureObject_t textureObject
    route: textureObject
    by: runtime
  hipGetTextureObjectResourceViewDesc:
    node: hip_4.2
    params: out hipResourceViewDesc* pResViewDesc, hipTextureObject_t textureObject
    route: textureObject
    by: runtime
  hipGetTextureObjectTextureDesc:
    node: hip_4.2
    params: out hipTextureDesc* pTexDesc, hipTextureObject_t textureObject
    route: textureObject
    by: runtime
  hipTexObjectCreate:
    node: hip_4.2
    params: out hipTextureObject_t* pTexObject, const HIP_RESOURCE_DESC* pResDesc, const HIP_TEXTURE_DESC* pTexDesc,
      const HIP_RESOURCE_VIEW_DESC* pResViewDesc
    by: runtime
    before: HIPICD_TRY(hipicd_check_resource(pResDesc))
  hipTexObjectDestroy:
    node: hip_4.2
    params: hipTextureObject_t texObject
    route: texObject
    calls: hipDestroyTextureObject(texObject)
  hipTexObjectGetResourceDesc:
    node: hip_4.2
    params: out HIP_RESOURCE_DESC* pResDesc, hipTextureObject_t texObject
    route: texObject
    by: runtime
  hipTexObjectGetResourceViewDesc:
    node: hip_4.2
    params: out HIP_RESOURCE_VIEW_DESC* pResViewDesc, hipTextureObject_t texObject
    route: texObject
    by: runtime
  hipTexObjectGetTextureDesc:
    node: hip_4.2
    params: out HIP_TEXTURE_DESC* pTexDesc, hipTextureObject_t texObject
    route: texObject
    by: runtime
  hipMallocMipmappedArray:
    node: hip_4.2
    tracer_id: 114
    params: out hipMipmappedArray_t* mipmappedArray, const hipChannelFormatDesc* desc, hipExtent extent,
      unsigned numLevels, unsigned flags
    by: runtime
  hipFreeMipmappedArray:
    node: hip_4.2
    tracer_id: 72
    params: hipMipmappedArray_t mipmappedArray
    route: mipmappedArray
    calls: hipMipmappedArrayDestroy(mipmappedArray)
  hipGetMipmappedArrayLevel:
    node: hip_4.2
    tracer_id: 85
    params: out hipArray_t* levelArray, hipMipmappedArray_const_t mipmappedArray, unsigned level
    route: mipmappedArray
    by: runtime
  hipMipmappedArrayCreate:
    node: hip_4.2
    tracer_id: 216
    params: out hipMipmappedArray_t* pHandle, in HIP_ARRAY3D_DESCRIPTOR* pMipmappedArrayDesc,
      unsigned numMipmapLevels
    by: runtime
  hipMipmappedArrayDestroy:
    node: hip_4.2
    tracer_id: 217
    params: hipMipmappedArray_t hMipmappedArray
    route: hMipmappedArray
    by: runtime
    before: hipicd_across_wait()
  hipMipmappedArrayGetLevel:
    node: hip_4.2
    tracer_id: 218
    params: out hipArray_t* pLevelArray, hipMipmappedArray_t hMipMappedArray, unsigned level
    route: hMipMappedArray
    by: runtime
  hipBindTextureToMipmappedArray:
    node: hip_4.2
    params: const textureReference* tex, hipMipmappedArray_const_t mipmappedArray, const hipChannelFormatDesc* desc
    by: loader
  hipGetTextureReference:
    node: hip_4.2
    params: out const textureReference** texref, hipicd_symbol_t symbol
    by: loader
  hipTexRefGetBorderColor:
    node: hip_4.2
    tracer_id: 390
    params: out float* pBorderColor, const textureReference* texRef
  hipTexRefGetArray:
    node: hip_4.2
    tracer_id: 389
    params: out hipArray_t* pArray, const textureReference* texRef
    by: loader
  hipTexRefSetAddressMode:
    node: hip_4.2
    params: inout textureReference* texRef, int dim, hipTextureAddressMode am
    by: loader
  hipTexRefSetArray:
    node: hip_4.2
    tracer_id: 338
    params: inout textureReference* tex, hipArray_const_t array, unsigned flags
    by: loader
  hipTexRefSetFilterMode:
    node: hip_4.2
    params: inout textureReference* texRef, hipTextureFilterMode fm
    by: loader
  hipTexRefSetFlags:
    node: hip_4.2
    tracer_id: 339
    params: inout textureReference* texRef, unsigned Flags
    by: loader
  hipTexRefSetFormat:
    node: hip_4.2
    tracer_id: 231
    params: inout textureReference* texRef, hipArray_Format fmt, int NumPackedComponents
    by: loader
  hipBindTexture:
    node: hip_4.2
    params: out size_t* offset, const textureReference* tex, address const void* devPtr,
      const hipChannelFormatDesc* desc, size_t size
    by: loader
  hipBindTexture2D:
    node: hip_4.2
    params: out size_t* offset, const textureReference* tex, address const void* devPtr,
      const hipChannelFormatDesc* desc, size_t width, size_t height, size_t pitch
    by: loader
  hipBindTextureToArray:
    node: hip_4.2
    params: const textureReference* tex, hipArray_const_t array, const hipChannelFormatDesc* desc
    by: loader
  hipGetTextureAlignmentOffset:
    node: hip_4.2
    params: out size_t* offset, const textureReference* texref
    by: loader
  hipUnbindTexture:
    node: hip_4.2
    params: const textureReference* tex
    by: loader
  hipTexRefGetAddress:
    node: hip_4.2
    tracer_id: 221
    params: out hipDeviceptr_t* dev_ptr, const textureReference* texRef
    by: loader
  hipTexRefGetAddressMode:
    node: hip_4.2
    params: out hipTextureAddressMode* pam, const textureReference* texRef, int dim
    by: loader
  hipTexRefGetFilterMode:
    node: hip_4.2
    params: out hipTextureFilterMode* pfm, const textureReference* texRef
    by: loader
  hipTexRefGetFlags:
    node: hip_4.2
    tracer_id: 222
    params: out unsigned* pFlags, const textureReference* texRef
    by: loader
  hipTexRefGetFormat:
    node: hip_4.2
    tracer_id: 223
    params: out hipArray_Format* pFormat, out int* pNumChannels, const textureReference* texRef
    by: loader
  hipTexRefGetMaxAnisotropy:
    node: hip_4.2
    tracer_id: 224
    params: out int* pmaxAnsio, const textureReference* texRef
    by: loader
  hipTexRefGetMipmapFilterMode:
    node: hip_4.2
    params: out hipTextureFilterMode* pfm, const textureReference* texRef
    by: loader
  hipTexRefGetMipmapLevelBias:
    node: hip_4.2
    tracer_id: 226
    params: out float* pbias, const textureReference* texRef
    by: loader
  hipTexRefGetMipmapLevelClamp:
    node: hip_4.2
    tracer_id: 227
    params: out float* pminMipmapLevelClamp, out float* pmaxMipmapLevelClamp, const textureReference* texRef
    by: loader
  hipTexRefGetMipMappedArray:
    node: hip_4.2
    tracer_id: 225
    params: out hipMipmappedArray_t* pArray, const textureReference* texRef
    by: loader
  hipTexRefSetAddress:
    node: hip_4.2
    tracer_id: 228
    params: out size_t* ByteOffset, inout textureReference* texRef, address hipDeviceptr_t dptr, size_t bytes
    by: loader
  hipTexRefSetAddress2D:
    node: hip_4.2
    tracer_id: 229
    params: inout textureReference* texRef, const HIP_ARRAY_DESCRIPTOR* desc, address hipDeviceptr_t dptr,
      size_t Pitch
    by: loader
  hipTexRefSetMaxAnisotropy:
    node: hip_4.2
    tracer_id: 232
    params: inout textureReference* texRef, unsigned maxAniso
    by: loader
  hipTexRefSetBorderColor:
    node: hip_4.2
    tracer_id: 230
    params: inout textureReference* texRef, in float* pBorderColor
  hipTexRefSetMipmapFilterMode:
    node: hip_4.2
    params: inout textureReference* texRef, hipTextureFilterMode fm
    by: loader
  hipTexRefSetMipmapLevelBias:
    node: hip_4.2
    tracer_id: 340
    params: inout textureReference* texRef, float bias
    by: loader
  hipTexRefSetMipmapLevelClamp:
    node: hip_4.2
    tracer_id: 233
    params: inout textureReference* texRef, float minMipMapLevelClamp, float maxMipMapLevelClamp
    by: loader
  hipTexRefSetMipmappedArray:
    node: hip_4.2
    tracer_id: 234
    params: inout textureReference* texRef, hipMipmappedArray_t mipmappedArray, unsigned Flags
    by: loader
  hipApiName:
    node: hip_4.2
    returns: const char*
    params: uint32_t id
    by: loader
  hipKernelNameRef:
    node: hip_4.2
    returns: const char*
    params: hipFunction_t f
    by: loader
  hipKernelNameRefByPtr:
    node: hip_4.2
    returns: const char*
    params: hipicd_symbol_t hostFunction, hipStream_t stream
    by: loader
  hipGetStreamDeviceId:
    node: hip_4.2
    returns: int
    params: hipStream_t stream
    by: loader
  hipStreamBeginCapture:
    node: hip_4.3
    tracer_id: 219
    params: hipStream_t stream, hipStreamCaptureMode mode
    route: stream
    spt: hip_5.3
    by: runtime
  hipStreamBeginCaptureToGraph:
    node: hip_6.1
    tracer_id: 391
    params: hipStream_t stream, hipGraph_t graph, in[numDependencies] const hipGraphNode_t* dependencies,
      in[numDependencies] const hipGraphEdgeData* dependencyData, size_t numDependencies,
      hipStreamCaptureMode mode
    route: stream
    by: runtime
  hipStreamEndCapture:
    node: hip_4.3
    tracer_id: 220
    params: hipStream_t stream, out hipGraph_t* pGraph
    route: stream
    spt: hip_5.3
    by: runtime
  hipStreamGetCaptureInfo:
    node: hip_4.5
    tracer_id: 288
    params: hipStream_t stream, out hipStreamCaptureStatus* pCaptureStatus, out unsigned long long* pId
    route: stream
    spt: hip_5.3
    by: runtime
  hipStreamGetCaptureInfo_v2:
    node: hip_4.5
    tracer_id: 289
    params: hipStream_t stream, out hipStreamCaptureStatus* captureStatus_out, out unsigned long long* id_out,
      out hipGraph_t* graph_out, out const hipGraphNode_t** dependencies_out, out size_t* numDependencies_out
    route: stream
    spt: hip_5.3
    by: runtime
    forward_by_hand: dependencies_out
  hipStreamIsCapturing:
    node: hip_4.3
    tracer_id: 290
    params: hipStream_t stream, out hipStreamCaptureStatus* pCaptureStatus
    route: stream
    spt: hip_5.3
    by: runtime
  hipStreamUpdateCaptureDependencies:
    node: hip_4.5
    tracer_id: 291
    params: hipStream_t stream, in[numDependencies] hipGraphNode_t* dependencies, size_t numDependencies,
      unsigned flags
    route: stream
    by: runtime
  hipThreadExchangeStreamCaptureMode:
    node: hip_5.0
    tracer_id: 297
    params: inout hipStreamCaptureMode* mode
    by: loader
  hipGraphCreate:
    node: hip_4.3
    tracer_id: 211
    params: out hipGraph_t* pGraph, unsigned flags
    by: runtime
  hipGraphDestroy:
    node: hip_4.3
    tracer_id: 212
    params: consumed hipGraph_t graph
    route: graph
    by: runtime
  hipGraphAddDependencies:
    node: hip_4.4
    tracer_id: 236
    params: hipGraph_t graph, in[numDependencies] const hipGraphNode_t* from,
      in[numDependencies] const hipGraphNode_t* to, size_t numDependencies
    route: graph
    by: runtime
  hipGraphRemoveDependencies:
    node: hip_4.5
    tracer_id: 287
    params: hipGraph_t graph, in[numDependencies] const hipGraphNode_t* from,
      in[numDependencies] const hipGraphNode_t* to, size_t numDependencies
    route: graph
    by: runtime
  hipGraphGetEdges:
    node: hip_4.5
    tracer_id: 276
    params: hipGraph_t graph, out[*numEdges] hipGraphNode_t* from, out[*numEdges] hipGraphNode_t* to,
      inout size_t* numEdges
    route: graph
    by: runtime
  hipGraphGetNodes:
    node: hip_4.4
    tracer_id: 239
    params: hipGraph_t graph, out[*numNodes] hipGraphNode_t* nodes, inout size_t* numNodes
    route: graph
    by: runtime
  hipGraphGetRootNodes:
    node: hip_4.4
    tracer_id: 240
    params: hipGraph_t graph, out[*pNumRootNodes] hipGraphNode_t* pRootNodes, inout size_t* pNumRootNodes
    route: graph
    by: runtime
  hipGraphNodeGetDependencies:
    node: hip_4.5
    tracer_id: 284
    params: hipGraphNode_t node, out[*pNumDependencies] hipGraphNode_t* pDependencies,
      inout size_t* pNumDependencies
    route: node
    by: runtime
  hipGraphNodeGetDependentNodes:
    node: hip_4.5
    tracer_id: 285
    params: hipGraphNode_t node, out[*pNumDependentNodes] hipGraphNode_t* pDependentNodes,
      inout size_t* pNumDependentNodes
    route: node
    by: runtime
  hipGraphNodeGetType:
    node: hip_4.5
    tracer_id: 286
    params: hipGraphNode_t node, out hipGraphNodeType* pType
    route: node
    by: runtime
  hipGraphDestroyNode:
    node: hip_4.5
    tracer_id: 261
    params: consumed hipGraphNode_t node
    route: node
    by: runtime
  hipGraphClone:
    node: hip_4.5
    tracer_id: 260
    params: out hipGraph_t* pGraphClone, hipGraph_t originalGraph
    route: originalGraph
    by: runtime
  hipGraphNodeFindInClone:
    node: hip_4.5
    tracer_id: 283
    params: out hipGraphNode_t* pNode, hipGraphNode_t originalNode, hipGraph_t clonedGraph
    route: clonedGraph
    by: runtime
  hipGraphInstantiate:
    node: hip_4.3
    tracer_id: 214
    params: out hipGraphExec_t* pGraphExec, hipGraph_t graph, out hipGraphNode_t* pErrorNode,
      out[bufferSize] char* pLogBuffer, size_t bufferSize
    route: graph
    by: runtime
  hipGraphInstantiateWithFlags:
    node: hip_4.5
    tracer_id: 279
    params: out hipGraphExec_t* pGraphExec, hipGraph_t graph, unsigned long long flags
    route: graph
    by: runtime
  hipGraphInstantiateWithParams:
    node: hip_6.1
    tracer_id: 384
    params: out hipGraphExec_t* pGraphExec, hipGraph_t graph, inout hipGraphInstantiateParams* instantiateParams
    route: graph
    by: runtime
  hipGraphLaunch:
    node: hip_4.3
    tracer_id: 215
    params: hipGraphExec_t graphExec, hipStream_t stream
    route: stream
    spt: hip_5.3
    by: runtime
  hipGraphUpload:
    node: hip_5.3
    tracer_id: 342
    params: hipGraphExec_t graphExec, hipStream_t stream
    route: stream
    by: runtime
  hipGraphAddNode:
    node: hip_5.5
    tracer_id: 380
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies,
      inout hipGraphNodeParams* nodeParams
    route: graph
    by: runtime
    forward_by_hand: nodeParams
  hipGraphExecGetFlags:
    node: hip_6.2
    tracer_id: 382
    params: hipGraphExec_t graphExec, out unsigned long long* flags
    route: graphExec
    by: runtime
  hipGraphNodeSetParams:
    node: hip_6.2
    tracer_id: 385
    params: hipGraphNode_t node, in hipGraphNodeParams* nodeParams
    route: node
    by: runtime
    forward_by_hand: nodeParams
  hipGraphExecNodeSetParams:
    node: hip_6.2
    tracer_id: 383
    params: hipGraphExec_t graphExec, hipGraphNode_t node, in hipGraphNodeParams* nodeParams
    route: graphExec
    by: runtime
    forward_by_hand: nodeParams
  hipGraphExecDestroy:
    node: hip_4.3
    tracer_id: 213
    params: consumed hipGraphExec_t graphExec
    route: graphExec
    by: runtime
  hipGraphExecUpdate:
    node: hip_4.5
    tracer_id: 275
    params: hipGraphExec_t hGraphExec, hipGraph_t hGraph, out hipGraphNode_t* hErrorNode_out,
      out hipGraphExecUpdateResult* updateResult_out
    route: hGraph
    by: runtime
  hipGraphAddKernelNode:
    node: hip_4.3
    tracer_id: 208
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies,
      const hipKernelNodeParams* pNodeParams
    route: graph
    by: runtime
  hipGraphKernelNodeGetParams:
    node: hip_4.4
    tracer_id: 241
    params: hipGraphNode_t node, out hipKernelNodeParams* pNodeParams
    route: node
    by: runtime
  hipGraphKernelNodeSetParams:
    node: hip_4.4
    tracer_id: 242
    params: hipGraphNode_t node, const hipKernelNodeParams* pNodeParams
    route: node
    by: runtime
  hipGraphExecKernelNodeSetParams:
    node: hip_4.4
    tracer_id: 238
    params: hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipKernelNodeParams* pNodeParams
    route: hGraphExec
    by: runtime
  hipDrvGraphAddMemcpyNode:
    node: hip_5.6
    tracer_id: 366
    params: out hipGraphNode_t* phGraphNode, hipGraph_t hGraph,
      in[numDependencies] const hipGraphNode_t* dependencies, size_t numDependencies,
      const HIP_MEMCPY3D* copyParams, hipCtx_t ctx
    route: hGraph
    by: runtime
    forward_by_hand: ctx
  hipGraphAddMemcpyNode:
    node: hip_4.3
    tracer_id: 209
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies,
      const hipMemcpy3DParms* pCopyParams
    route: graph
    by: runtime
  hipGraphMemcpyNodeGetParams:
    node: hip_4.4
    tracer_id: 243
    params: hipGraphNode_t node, out hipMemcpy3DParms* pNodeParams
    route: node
    by: runtime
  hipGraphMemcpyNodeSetParams:
    node: hip_4.4
    tracer_id: 244
    params: hipGraphNode_t node, const hipMemcpy3DParms* pNodeParams
    route: node
    by: runtime
  hipGraphKernelNodeSetAttribute:
    node: hip_5.0
    tracer_id: 301
    params: hipGraphNode_t hNode, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value
    route: hNode
    by: runtime
  hipGraphKernelNodeGetAttribute:
    node: hip_5.0
    tracer_id: 300
    params: hipGraphNode_t hNode, hipLaunchAttributeID attr, out hipLaunchAttributeValue* value
    route: hNode
    by: runtime
  hipGraphExecMemcpyNodeSetParams:
    node: hip_4.5
    tracer_id: 270
    params: hipGraphExec_t hGraphExec, hipGraphNode_t node, in hipMemcpy3DParms* pNodeParams
    route: hGraphExec
    by: runtime
  hipGraphAddMemcpyNode1D:
    node: hip_4.3
    tracer_id: 256
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies, address void* dst,
      address const void* src, size_t count, hipMemcpyKind kind
    route: graph
    by: runtime
  hipGraphMemcpyNodeSetParams1D:
    node: hip_4.5
    tracer_id: 280
    params: hipGraphNode_t node, address void* dst, address const void* src, size_t count, hipMemcpyKind kind
    route: node
    by: runtime
  hipGraphExecMemcpyNodeSetParams1D:
    node: hip_4.5
    tracer_id: 271
    params: hipGraphExec_t hGraphExec, hipGraphNode_t node, address void* dst, address const void* src,
      size_t count, hipMemcpyKind kind
    route: hGraphExec
    by: runtime
  hipGraphAddMemcpyNodeFromSymbol:
    node: hip_4.5
    tracer_id: 257
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies, address void* dst,
      hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind
    route: graph
    by: runtime
  hipGraphMemcpyNodeSetParamsFromSymbol:
    node: hip_4.5
    tracer_id: 281
    params: hipGraphNode_t node, address void* dst, hipicd_symbol_t symbol, size_t count, size_t offset,
      hipMemcpyKind kind
    route: node
    by: runtime
  hipGraphExecMemcpyNodeSetParamsFromSymbol:
    node: hip_4.5
    tracer_id: 272
    params: hipGraphExec_t hGraphExec, hipGraphNode_t node, address void* dst, hipicd_symbol_t symbol, size_t count,
      size_t offset, hipMemcpyKind kind
    route: hGraphExec
    by: runtime
  hipGraphAddMemcpyNodeToSymbol:
    node: hip_4.5
    tracer_id: 258
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies, hipicd_symbol_t symbol,
      address const void* src, size_t count, size_t offset, hipMemcpyKind kind
    route: graph
    by: runtime
  hipGraphMemcpyNodeSetParamsToSymbol:
    node: hip_4.5
    tracer_id: 282
    params: hipGraphNode_t node, hipicd_symbol_t symbol, address const void* src, size_t count, size_t offset,
      hipMemcpyKind kind
    route: node
    by: runtime
  hipGraphExecMemcpyNodeSetParamsToSymbol:
    node: hip_4.5
    tracer_id: 273
    params: hipGraphExec_t hGraphExec, hipGraphNode_t node, hipicd_symbol_t symbol, address const void* src,
      size_t count, size_t offset, hipMemcpyKind kind
    route: hGraphExec
    by: runtime
  hipGraphAddMemsetNode:
    node: hip_4.3
    tracer_id: 210
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies,
      const hipMemsetParams* pMemsetParams
    route: graph
    by: runtime
  hipGraphMemsetNodeGetParams:
    node: hip_4.4
    tracer_id: 245
    params: hipGraphNode_t node, out hipMemsetParams* pNodeParams
    route: node
    by: runtime
  hipGraphMemsetNodeSetParams:
    node: hip_4.4
    tracer_id: 246
    params: hipGraphNode_t node, const hipMemsetParams* pNodeParams
    route: node
    by: runtime
  hipGraphExecMemsetNodeSetParams:
    node: hip_4.5
    tracer_id: 274
    params: hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipMemsetParams* pNodeParams
    route: hGraphExec
    by: runtime
  hipGraphAddHostNode:
    node: hip_4.5
    tracer_id: 255
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies,
      const hipHostNodeParams* pNodeParams
    route: graph
    by: runtime
  hipGraphHostNodeGetParams:
    node: hip_4.5
    tracer_id: 277
    params: hipGraphNode_t node, out hipHostNodeParams* pNodeParams
    route: node
    by: runtime
  hipGraphHostNodeSetParams:
    node: hip_4.5
    tracer_id: 278
    params: hipGraphNode_t node, const hipHostNodeParams* pNodeParams
    route: node
    by: runtime
  hipGraphExecHostNodeSetParams:
    node: hip_4.5
    tracer_id: 269
    params: hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipHostNodeParams* pNodeParams
    route: hGraphExec
    by: runtime
  hipGraphAddChildGraphNode:
    node: hip_4.5
    tracer_id: 252
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraph_t childGraph
    route: graph
    by: runtime
  hipGraphChildGraphNodeGetGraph:
    node: hip_4.5
    tracer_id: 259
    params: hipGraphNode_t node, out hipGraph_t* pGraph
    route: node
    by: runtime
  hipGraphExecChildGraphNodeSetParams:
    node: hip_4.5
    tracer_id: 266
    params: hipGraphExec_t hGraphExec, hipGraphNode_t node, hipGraph_t childGraph
    route: hGraphExec
    by: runtime
  hipGraphAddEmptyNode:
    node: hip_4.4
    tracer_id: 237
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies
    route: graph
    by: runtime
  hipGraphAddEventRecordNode:
    node: hip_4.5
    tracer_id: 253
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event
    route: graph
    by: runtime
  hipGraphEventRecordNodeGetEvent:
    node: hip_4.5
    tracer_id: 262
    params: hipGraphNode_t node, out hipEvent_t* event_out
    route: node
    by: runtime
  hipGraphEventRecordNodeSetEvent:
    node: hip_4.5
    tracer_id: 263
    params: hipGraphNode_t node, hipEvent_t event
    route: node
    by: runtime
  hipGraphExecEventRecordNodeSetEvent:
    node: hip_4.5
    tracer_id: 267
    params: hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event
    route: hGraphExec
    by: runtime
  hipGraphAddEventWaitNode:
    node: hip_4.5
    tracer_id: 254
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event
    route: graph
    by: runtime
  hipGraphEventWaitNodeGetEvent:
    node: hip_4.5
    tracer_id: 264
    params: hipGraphNode_t node, out hipEvent_t* event_out
    route: node
    by: runtime
  hipGraphEventWaitNodeSetEvent:
    node: hip_4.5
    tracer_id: 265
    params: hipGraphNode_t node, hipEvent_t event
    route: node
    by: runtime
  hipGraphExecEventWaitNodeSetEvent:
    node: hip_4.5
    tracer_id: 268
    params: hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event
    route: hGraphExec
    by: runtime
  hipGraphAddMemAllocNode:
    node: hip_5.5
    tracer_id: 354
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies,
      inout hipMemAllocNodeParams* pNodeParams
    route: graph
    by: runtime
    forward_by_hand: pNodeParams
  hipGraphMemAllocNodeGetParams:
    node: hip_5.5
    tracer_id: 356
    params: hipGraphNode_t node, out hipMemAllocNodeParams* pNodeParams
    route: node
    by: runtime
    forward_by_hand: pNodeParams
  hipGraphAddMemFreeNode:
    node: hip_5.5
    tracer_id: 355
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies, address void* dev_ptr
    route: graph
    by: runtime
    frees: dev_ptr
  hipGraphMemFreeNodeGetParams:
    node: hip_5.5
    tracer_id: 357
    params: hipGraphNode_t node, out void* dev_ptr
    route: node
    by: runtime
  hipDeviceGetGraphMemAttribute:
    node: hip_4.5
    tracer_id: 335
    params: hipDevice_t device, hipGraphMemAttributeType attr, out void* value
    route: device
    by: runtime
  hipDeviceSetGraphMemAttribute:
    node: hip_4.5
    tracer_id: 334
    params: hipDevice_t device, hipGraphMemAttributeType attr, in void* value
    route: device
    by: runtime
  hipDeviceGraphMemTrim:
    node: hip_4.5
    tracer_id: 336
    params: hipDevice_t device
    route: device
    by: runtime
  hipUserObjectCreate:
    node: hip_5.3
    tracer_id: 344
    params: out hipUserObject_t* object_out, opaque void* ptr, hipHostFn_t destroy, unsigned initialRefcount,
      unsigned flags
    by: runtime
  hipUserObjectRelease:
    node: hip_5.3
    tracer_id: 345
    params: hipUserObject_t object, unsigned count
    route: object
    by: runtime
  hipUserObjectRetain:
    node: hip_5.3
    tracer_id: 346
    params: hipUserObject_t object, unsigned count
    route: object
    by: runtime
  hipGraphRetainUserObject:
    node: hip_5.3
    tracer_id: 347
    params: hipGraph_t graph, hipUserObject_t object, unsigned count, unsigned flags
    route: graph
    by: runtime
  hipGraphReleaseUserObject:
    node: hip_5.3
    tracer_id: 348
    params: hipGraph_t graph, hipUserObject_t object, unsigned count
    route: graph
    by: runtime
  hipGraphDebugDotPrint:
    node: hip_5.3
    tracer_id: 349
    params: hipGraph_t graph, const char* path, unsigned flags
    route: graph
    by: runtime
  hipGraphKernelNodeCopyAttributes:
    node: hip_5.3
    tracer_id: 350
    params: hipGraphNode_t hSrc, hipGraphNode_t hDst
    route: hSrc
    by: runtime
  hipGraphNodeSetEnabled:
    node: hip_5.3
    tracer_id: 352
    params: hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned isEnabled
    route: hGraphExec
    by: runtime
  hipGraphNodeGetEnabled:
    node: hip_5.3
    tracer_id: 351
    params: hipGraphExec_t hGraphExec, hipGraphNode_t hNode, out unsigned* isEnabled
    route: hGraphExec
    by: runtime
  hipGraphAddExternalSemaphoresWaitNode:
    node: hip_5.3
    tracer_id: 372
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies,
      const hipExternalSemaphoreWaitNodeParams* nodeParams
    route: graph
    forward_by_hand: nodeParams
  hipGraphAddExternalSemaphoresSignalNode:
    node: hip_5.3
    tracer_id: 371
    params: out hipGraphNode_t* pGraphNode, hipGraph_t graph,
      in[numDependencies] const hipGraphNode_t* pDependencies, size_t numDependencies,
      const hipExternalSemaphoreSignalNodeParams* nodeParams
    route: graph
    forward_by_hand: nodeParams
  hipGraphExternalSemaphoresSignalNodeSetParams:
    node: hip_5.3
    tracer_id: 376
    params: hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams
    route: hNode
    forward_by_hand: nodeParams
  hipGraphExternalSemaphoresWaitNodeSetParams:
    node: hip_5.3
    tracer_id: 378
    params: hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams
    route: hNode
    forward_by_hand: nodeParams
  hipGraphExternalSemaphoresSignalNodeGetParams:
    node: hip_5.3
    tracer_id: 375
    params: hipGraphNode_t hNode, out hipExternalSemaphoreSignalNodeParams* params_out
    route: hNode
    forward_by_hand: params_out
  hipGraphExternalSemaphoresWaitNodeGetParams:
    node: hip_5.3
    tracer_id: 377
    params: hipGraphNode_t hNode, out hipExternalSemaphoreWaitNodeParams* params_out
    route: hNode
    forward_by_hand: params_out
  hipGraphExecExternalSemaphoresSignalNodeSetParams:
    node: hip_5.3
    tracer_id: 373
    params: hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams
    route: hGraphExec
    forward_by_hand: nodeParams
  hipGraphExecExternalSemaphoresWaitNodeSetParams:
    node: hip_5.3
    tracer_id: 374
    params: hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams
    route: hGraphExec
    forward_by_hand: nodeParams
  hipDrvGraphMemcpyNodeGetParams:
    node: hip_6.0
    tracer_id: 368
    params: hipGraphNode_t hNode, out HIP_MEMCPY3D* nodeParams
    route: hNode
    by: runtime
  hipDrvGraphMemcpyNodeSetParams:
    node: hip_6.0
    tracer_id: 369
    params: hipGraphNode_t hNode, const HIP_MEMCPY3D* nodeParams
    route: hNode
    by: runtime
  hipDrvGraphAddMemsetNode:
    node: hip_5.6
    tracer_id: 367
    params: out hipGraphNode_t* phGraphNode, hipGraph_t hGraph,
      in[numDependencies] const hipGraphNode_t* dependencies, size_t numDependencies,
      const hipMemsetParams* memsetParams, hipCtx_t ctx
    route: hGraph
    fallback: true
  hipDrvGraphAddMemFreeNode:
    node: hip_6.2
    tracer_id: 386
    params: out hipGraphNode_t* phGraphNode, hipGraph_t hGraph,
      in[numDependencies] const hipGraphNode_t* dependencies, size_t numDependencies,
      address hipDeviceptr_t dptr
    route: hGraph
    calls: hipGraphAddMemFreeNode(phGraphNode, hGraph, dependencies, numDependencies, dptr)
    never_forward: true
  hipDrvGraphExecMemcpyNodeSetParams:
    node: hip_6.2
    tracer_id: 387
    params: hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx
    route: hGraphExec
    by: runtime
    forward_by_hand: ctx
  hipDrvGraphExecMemsetNodeSetParams:
    node: hip_6.2
    tracer_id: 388
    params: hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipMemsetParams* memsetParams, hipCtx_t ctx
    route: hGraphExec
    fallback: true
  hipMemAddressFree:
    node: hip_5.1
    tracer_id: 320
    params: address void* devPtr, size_t size
    route: devPtr
    frees: devPtr
    by: runtime
  hipMemAddressReserve:
    node: hip_5.1
    tracer_id: 321
    params: out void** ptr, size_t size, size_t alignment, opaque void* addr, unsigned long long flags
    allocates: DEVICE, *ptr, size, 0
    by: runtime
  hipMemCreate:
    node: hip_5.1
    tracer_id: 322
    params: out hipMemGenericAllocationHandle_t* handle, size_t size, const hipMemAllocationProp* prop,
      unsigned long long flags
    route: prop
    by: runtime
  hipMemExportToShareableHandle:
    node: hip_5.1
    tracer_id: 323
    params: out void* shareableHandle, hipMemGenericAllocationHandle_t handle,
      hipMemAllocationHandleType handleType, unsigned long long flags
    route: handle
    by: runtime
  hipMemGetAccess:
    node: hip_5.1
    tracer_id: 324
    params: out unsigned long long* flags, const hipMemLocation* location, address void* ptr
    route: ptr
    by: runtime
  hipMemGetAllocationGranularity:
    node: hip_5.1
    tracer_id: 325
    params: out size_t* granularity, const hipMemAllocationProp* prop, hipMemAllocationGranularity_flags option
    route: prop
    by: runtime
  hipMemGetAllocationPropertiesFromHandle:
    node: hip_5.1
    tracer_id: 326
    params: out hipMemAllocationProp* prop, hipMemGenericAllocationHandle_t handle
    route: handle
    by: runtime
  hipMemImportFromShareableHandle:
    node: hip_5.1
    tracer_id: 327
    params: out hipMemGenericAllocationHandle_t* handle, opaque void* osHandle,
      hipMemAllocationHandleType shHandleType
    by: runtime
  hipMemMap:
    node: hip_5.1
    tracer_id: 328
    params: address void* ptr, size_t size, size_t offset, hipMemGenericAllocationHandle_t handle,
      unsigned long long flags
    route: handle
    by: runtime
  hipMemMapArrayAsync:
    node: hip_5.1
    tracer_id: 329
    params: in[count] hipArrayMapInfo* mapInfoList, unsigned count, hipStream_t stream
    route: stream
  hipMemRelease:
    node: hip_5.1
    tracer_id: 330
    params: hipMemGenericAllocationHandle_t handle
    route: handle
    by: runtime
  hipMemRetainAllocationHandle:
    node: hip_5.1
    tracer_id: 331
    params: out hipMemGenericAllocationHandle_t* handle, address void* addr
    route: addr
    by: runtime
  hipMemSetAccess:
    node: hip_5.1
    tracer_id: 332
    params: address void* ptr, size_t size, in[count] const hipMemAccessDesc* desc, size_t count
    route: ptr
    by: runtime
  hipMemUnmap:
    node: hip_5.1
    tracer_id: 333
    params: address void* ptr, size_t size
    route: ptr
    by: runtime
    before: hipicd_across_wait()
  hipGraphicsMapResources:
    node: hip_4.3
    tracer_id: 248
    params: int count, in[count] hipGraphicsResource_t* resources, hipStream_t stream
    route: stream
  hipGraphicsSubResourceGetMappedArray:
    node: hip_4.5
    tracer_id: 294
    params: out hipArray_t* array, hipGraphicsResource_t resource, unsigned arrayIndex, unsigned mipLevel
    route: resource
  hipGraphicsResourceGetMappedPointer:
    node: hip_4.3
    tracer_id: 249
    params: out void** devPtr, out size_t* size, hipGraphicsResource_t resource
    route: resource
  hipGraphicsUnmapResources:
    node: hip_4.3
    tracer_id: 250
    params: int count, in[count] hipGraphicsResource_t* resources, hipStream_t stream
    route: stream
  hipGraphicsUnregisterResource:
    node: hip_4.3
    tracer_id: 251
    params: consumed hipGraphicsResource_t resource
    route: resource
  hipCreateSurfaceObject:
    node: hip_4.2
    tracer_id: 206
    params: out hipSurfaceObject_t* pSurfObject, const hipResourceDesc* pResDesc
    mangled: _Z22hipCreateSurfaceObjectPP13__hip_surfacePK15hipResourceDesc
    by: runtime
    before: HIPICD_TRY(hipicd_check_resource(pResDesc))
  hipDestroySurfaceObject:
    node: hip_4.2
    tracer_id: 207
    params: hipSurfaceObject_t surfaceObject
    route: surfaceObject
    mangled: _Z23hipDestroySurfaceObjectP13__hip_surface
    by: runtime
  hiprtcGetErrorString:
    node: hip_4.2
    returns: const char*
    params: hiprtcResult result
    by: shim
  hiprtcVersion:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: out int* major, out int* minor
  hiprtcAddNameExpression:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: hiprtcProgram prog, const char* name_expression
  hiprtcCompileProgram:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: hiprtcProgram prog, int numOptions, in[numOptions] const char** options
  hiprtcCreateProgram:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: out hiprtcProgram* prog, const char* src, const char* name, int numHeaders,
      in[numHeaders] const char** headers, in[numHeaders] const char** includeNames
  hiprtcDestroyProgram:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: inout hiprtcProgram* prog
  hiprtcGetLoweredName:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: hiprtcProgram prog, const char* name_expression, out const char** lowered_name
  hiprtcGetProgramLog:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: hiprtcProgram prog, out char* log
  hiprtcGetProgramLogSize:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: hiprtcProgram prog, out size_t* logSizeRet
  hiprtcGetCode:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: hiprtcProgram prog, out char* code
  hiprtcGetCodeSize:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: hiprtcProgram prog, out size_t* codeSizeRet
  hiprtcGetBitcode:
    node: hip_5.3
    returns: hiprtcResult
    by: rtc
    params: hiprtcProgram prog, out char* bitcode
  hiprtcGetBitcodeSize:
    node: hip_5.3
    returns: hiprtcResult
    by: rtc
    params: hiprtcProgram prog, out size_t* bitcode_size
  hiprtcLinkCreate:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: unsigned num_options, in[num_options] hiprtcJIT_option* option_ptr,
      in[num_options] void** option_vals_pptr, out hiprtcLinkState* hip_link_state_ptr
  hiprtcLinkAddFile:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, const char* file_path,
      unsigned num_options, in[num_options] hiprtcJIT_option* options_ptr,
      in[num_options] void** option_values
  hiprtcLinkAddData:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, in[image_size] void* image,
      size_t image_size, const char* name, unsigned num_options,
      in[num_options] hiprtcJIT_option* options_ptr, in[num_options] void** option_values
  hiprtcLinkComplete:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: hiprtcLinkState hip_link_state, out void** bin_out, out size_t* size_out
  hiprtcLinkDestroy:
    node: hip_4.2
    returns: hiprtcResult
    by: rtc
    params: hiprtcLinkState hip_link_state
  hipGLGetDevices:
    node: hip_4.3
    tracer_id: 235
    params: out unsigned* pHipDeviceCount, out[hipDeviceCount] hipDevice_t* pHipDevices, unsigned hipDeviceCount,
      hipGLDeviceList deviceList
  hipGraphicsGLRegisterBuffer:
    node: hip_4.3
    tracer_id: 247
    params: out hipGraphicsResource_t* resource, unsigned buffer, unsigned flags
  hipGraphicsGLRegisterImage:
    node: hip_4.5
    tracer_id: 293
    params: out hipGraphicsResource_t* resource, unsigned image, unsigned target, unsigned flags
  hipExtModuleLaunchKernel:
    node: hip_4.2
    tracer_id: 65
    params: hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY,
      uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, in void** kernelParams, in void** extra,
      hipEvent_t startEvent, hipEvent_t stopEvent, uint32_t flags
    route: stream
    mangled: _Z24hipExtModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_j
    fallback: true
    bad_stream: hipicd_bad_launch_stream()
  hipHccModuleLaunchKernel:
    node: hip_4.2
    tracer_id: 88
    params: hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY,
      uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, in void** kernelParams, in void** extra,
      hipEvent_t startEvent, hipEvent_t stopEvent
    route: stream
    mangled: _Z24hipHccModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_
    calls: hipExtModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream,
      kernelParams, extra, startEvent, stopEvent, 0)
  hipGetDriverEntryPoint:
    node: hip_7.1
    # AMD gives the last type another name here, with the same values.
    params: const char* symbol, out void** funcPtr, unsigned long long flags,
      out hipDriverProcAddressQueryResult* status
    by: shim
    calls: hipGetProcAddress(symbol, funcPtr, 0, flags, status)
    spt: hip_7.1
  hipStreamGetId:
    node: hip_7.1
    params: hipStream_t stream, out unsigned long long* streamId
    route: stream
    by: runtime
    bad_stream: hipErrorInvalidHandle
    after: hipicd_distinguish_stream_id(streamId)
  hipStreamGetAttribute:
    node: hip_7.1
    params: hipStream_t stream, hipLaunchAttributeID attr, out hipLaunchAttributeValue* value_out
    route: stream
    by: runtime
    bad_stream: hipErrorInvalidHandle
  hipStreamSetAttribute:
    node: hip_7.1
    params: hipStream_t stream, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value
    route: stream
    by: runtime
    bad_stream: hipErrorInvalidHandle
  hipStreamCopyAttributes:
    node: hip_7.2
    params: hipStream_t dst, hipStream_t src
    by: loader
  hipLaunchKernelExC:
    node: hip_6.5
    params: const hipLaunchConfig_t* config, hipicd_symbol_t fPtr, in void** args
    route: config
    fallback: true
    bad_stream: hipicd_bad_launch_stream()
  hipDrvLaunchKernelEx:
    node: hip_6.5
    params: const HIP_LAUNCH_CONFIG* config, hipFunction_t f, in void** params, in void** extra
    route: config
    fallback: true
    bad_stream: hipicd_bad_launch_stream()
  hipModuleGetFunctionCount:
    node: hip_7.1
    params: out unsigned* count, hipModule_t mod
    route: mod
    by: runtime
  hipModuleLoadFatBinary:
    node: hip_7.1
    params: out hipModule_t* module, hipicd_image_t fatbin
    calls: hipModuleLoadData(module, fatbin)
  hipKernelGetName:
    node: hip_7.2
    params: out const char** name, hipFunction_t kernel # AMD's hipKernel_t is a function too
    route: kernel
    by: runtime
    bad_handle: hipErrorInvalidValue
  hipMemAdvise_v2:
    node: hip_7.1
    params: address const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipMemLocation location
    by: loader
  hipMemPrefetchAsync_v2:
    node: hip_7.1
    params: address const void* dev_ptr, size_t count, hipMemLocation location, unsigned flags, hipStream_t stream
    by: loader
  hipExtHostAlloc:
    node: hip_6.2
    params: out void** ptr, size_t size, unsigned flags
    by: loader
    calls: hipHostMalloc(ptr, size, flags)
  hipMemGetHandleForAddressRange:
    node: hip_6.5
    params: out void* handle, address hipDeviceptr_t dptr, size_t size, hipMemRangeHandleType handleType,
      unsigned long long flags
    route: dptr
    by: runtime
  hipMemsetD2D8:
    node: hip_7.1
    params: address hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height
    route: dst
    calls: hipMemset2D(dst, dstPitch, value, width, height)
  hipMemsetD2D8Async:
    node: hip_7.1
    params: address hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height,
      hipStream_t stream
    route: stream
    calls: hipMemset2DAsync(dst, dstPitch, value, width, height, stream)
  hipMemsetD2D16:
    node: hip_7.1
    params: address hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height
    route: dst
    fallback: true
  hipMemsetD2D16Async:
    node: hip_7.1
    params: address hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height,
      hipStream_t stream
    route: stream
    by: runtime
    fallback: true
  hipMemsetD2D32:
    node: hip_7.1
    params: address hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height
    route: dst
    fallback: true
  hipMemsetD2D32Async:
    node: hip_7.1
    params: address hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height,
      hipStream_t stream
    route: stream
    by: runtime
    fallback: true
  hipMemcpy3DPeer:
    node: hip_7.1
    params: in hipMemcpy3DPeerParms* p
    by: loader
  hipMemcpy3DPeerAsync:
    node: hip_7.1
    params: in hipMemcpy3DPeerParms* p, hipStream_t stream
    by: loader
  hipMemcpyBatchAsync:
    node: hip_7.1
    params: in[count] void** dsts, in[count] void** srcs, in[count] size_t* sizes, size_t count,
      in[numAttrs] hipMemcpyAttributes* attrs, in[numAttrs] size_t* attrsIdxs, size_t numAttrs, out size_t* failIdx,
      hipStream_t stream
    route: stream
    fallback: true
  hipDeviceGetTexture1DLinearMaxWidth:
    node: hip_4.2
    params: out size_t* width, const hipChannelFormatDesc* desc, hipDevice_t device
    route: device
    by: runtime
  hipLibraryLoadData:
    node: hip_7.2
    params: out hipLibrary_t* lib, hipicd_image_t code, in[numJitOptions] hipJitOption* jitOptions,
      in[numJitOptions] void** jitOptionsValues, unsigned numJitOptions,
      in[numLibraryOptions] hipLibraryOption* libraryOptions, in[numLibraryOptions] void** libraryOptionValues,
      unsigned numLibraryOptions
    by: runtime
  hipLibraryLoadFromFile:
    node: hip_7.2
    params: out hipLibrary_t* lib, const char* fileName, in[numJitOptions] hipJitOption* jitOptions,
      in[numJitOptions] void** jitOptionsValues, unsigned numJitOptions,
      in[numLibraryOptions] hipLibraryOption* libraryOptions, in[numLibraryOptions] void** libraryOptionValues,
      unsigned numLibraryOptions
    by: runtime
  hipLibraryUnload:
    node: hip_7.2
    params: consumed hipLibrary_t lib
    route: lib
    by: runtime
    bad_handle: hipErrorInvalidHandle
  hipLibraryGetKernel:
    node: hip_7.2
    params: out hipFunction_t* kernel, hipLibrary_t lib, const char* name
    route: lib
    by: runtime
  hipLibraryGetKernelCount:
    node: hip_7.2
    params: out unsigned* count, hipLibrary_t lib
    route: lib
    by: runtime
  hipLibraryEnumerateKernels:
    node: hip_7.2
    params: out[numKernels] hipFunction_t* kernels, unsigned numKernels, hipLibrary_t lib
    route: lib
    by: runtime
  hipLibraryGetGlobal:
    node: hip_7.2
    params: out void** dptr, out size_t* bytes, hipLibrary_t lib, const char* name
    route: lib
    by: runtime
    bad_handle: hipErrorInvalidHandle
  hipLibraryGetManaged:
    node: hip_7.2
    params: out void** dptr, out size_t* bytes, hipLibrary_t lib, const char* name
    route: lib
    by: runtime
    bad_handle: hipErrorInvalidHandle
  hipLibraryGetModule:
    node: hip_7.2
    params: out hipModule_t* module, hipLibrary_t lib
    route: lib
    by: runtime
    bad_handle: hipErrorInvalidHandle
  hipKernelGetLibrary:
    node: hip_7.2
    params: out hipLibrary_t* lib, hipFunction_t kernel
    route: kernel
    by: runtime
    bad_handle: hipErrorInvalidValue
  hipKernelGetFunction:
    node: hip_7.2
    params: out hipFunction_t* function, hipFunction_t kernel
    route: kernel
    fallback: true
    bad_handle: hipErrorInvalidValue
  hipKernelGetParamInfo:
    node: hip_7.2
    params: hipFunction_t kernel, size_t paramIndex, out size_t* paramOffset, out size_t* paramSize
    route: kernel
    by: runtime
    bad_handle: hipErrorInvalidValue
  hipKernelGetAttribute:
    node: hip_7.2
    params: out int* value, hipFunction_attribute attrib, hipFunction_t kernel, hipDevice_t device
    route: kernel
    fallback: true
  hipKernelSetAttribute:
    node: hip_7.2
    params: hipFunction_attribute attrib, int value, hipFunction_t kernel, hipDevice_t device
    route: kernel
    fallback: true
    bad_handle: hipErrorInvalidValue
  hipKernelSetAttributeForDevice:
    node: hip_7.16
    params: hipFunction_t kernel, hipFuncAttribute attr, int value, hipDevice_t device
    route: kernel
    fallback: true
  hipKernelSetCacheConfig:
    node: hip_7.18
    params: hipFunction_t kernel, hipFuncCache_t config, hipDevice_t device
    route: kernel
    fallback: true
  hipModuleEnumerateFunctions:
    node: hip_7.17
    params: out[numFunctions] hipFunction_t* functions, unsigned numFunctions, hipModule_t module
    route: module
    by: runtime
  hipLinkCreate:
    node: hip_6.4
    params: unsigned numOptions, in[numOptions] hipJitOption* options, in[numOptions] void** optionValues,
      out hipLinkState_t* state
    by: runtime
  hipLinkAddData:
    node: hip_6.4
    params: hipLinkState_t state, hipJitInputType kind, in[size] void* data, size_t size, const char* name,
      unsigned numOptions, in[numOptions] hipJitOption* options, in[numOptions] void** optionValues
    route: state
    by: runtime
    bad_handle: hipErrorInvalidHandle
  hipLinkAddFile:
    node: hip_6.4
    params: hipLinkState_t state, hipJitInputType kind, const char* path, unsigned numOptions,
      in[numOptions] hipJitOption* options, in[numOptions] void** optionValues
    route: state
    by: runtime
    bad_handle: hipErrorInvalidHandle
  hipLinkComplete:
    node: hip_6.4
    params: hipLinkState_t state, out void** image, out size_t* size
    route: state
    by: runtime
  hipLinkDestroy:
    node: hip_6.4
    params: consumed hipLinkState_t state
    route: state
    by: runtime
  hipOccupancyMaxPotentialClusterSize:
    node: hip_6.5
    params: out int* clusterSize, hipicd_symbol_t f, const hipLaunchConfig_t* config
  hipOccupancyMaxActiveClusters:
    node: hip_6.5
    params: out int* numClusters, hipicd_symbol_t f, const hipLaunchConfig_t* config
  hipOccupancyAvailableDynamicSMemPerBlock:
    node: hip_7.2
    params: out size_t* dynamicSmemSize, hipicd_symbol_t f, int numBlocks, int blockSize
  hipMemcpy3DBatchAsync:
    node: hip_7.1
    params: size_t numOps, in[numOps] hipMemcpy3DBatchOp* opList, out size_t* failIdx, unsigned long long flags,
      hipStream_t stream
    route: stream
    forward_by_hand: opList
  hipMemPrefetchBatchAsync:
    node: hip_7.2
    params: in[count] void** ptrs, in[count] size_t* sizes, size_t count, in[numLocations] hipMemLocation* locations,
      in[numLocations] size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream
    route: stream
  hipMemDiscardBatchAsync:
    node: hip_7.2
    params: in[count] void** ptrs, in[count] size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream
    route: stream
  hipDrvMemDiscardBatchAsync:
    node: hip_7.2
    params: in[count] void** ptrs, in[count] size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream
    route: stream
  hipMemDiscardAndPrefetchBatchAsync:
    node: hip_7.2
    params: in[count] void** ptrs, in[count] size_t* sizes, size_t count, in[numLocations] hipMemLocation* locations,
      in[numLocations] size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream
    route: stream
  hipDrvMemDiscardAndPrefetchBatchAsync:
    node: hip_7.2
    params: in[count] void** ptrs, in[count] size_t* sizes, size_t count, in[numLocations] hipMemLocation* locations,
      in[numLocations] size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream
    route: stream
  hipMemSetMemPool:
    node: hip_7.2
    params: in hipMemLocation* location, hipMemAllocationType type, hipMemPool_t pool
    route: location
  hipMemGetMemPool:
    node: hip_7.2
    params: out hipMemPool_t* pool, in hipMemLocation* location, hipMemAllocationType type
    route: location
  hipMemGetDefaultMemPool:
    node: hip_7.15
    params: out hipMemPool_t* pool, in hipMemLocation* location, hipMemAllocationType type
    route: location
  hipMipmappedArrayGetMemoryRequirements:
    node: hip_7.2
    params: out void* requirements, hipMipmappedArray_t mipmap, hipDevice_t device
    route: mipmap
  hipDeviceGetLuid:
    node: hip_7.16
    params: out char* luid, out unsigned* deviceNodeMask, hipDevice_t device
    route: device
  hipInitDevice:
    node: hip_7.16
    params: hipDevice_t device, unsigned deviceFlags, unsigned flags
    route: device
  hipDeviceFlushGPUDirectRDMAWrites:
    node: hip_7.18
    params: int target, int scope
  hipGraphGetId:
    node: hip_7.18
    params: hipGraph_t graph, out unsigned* id
    route: graph
  hipGraphExecGetId:
    node: hip_7.18
    params: hipGraphExec_t graphExec, out unsigned* id
    route: graphExec
  hipGraphNodeGetLocalId:
    node: hip_7.18
    params: hipGraphNode_t node, out unsigned* id
    route: node
  hipGraphNodeGetToolsId:
    node: hip_7.18
    params: hipGraphNode_t node, out unsigned long long* id
    route: node
  # Only the library reads a device's resources and their descriptors, so their types are left out.
  hipDeviceGetDevResource:
    node: hip_7.14
    params: hipDevice_t device, out void* resource, int type
    route: device
  hipStreamGetDevResource:
    node: hip_7.14
    params: hipStream_t stream, out void* resource, int type
    route: stream
    bad_stream: hipErrorInvalidHandle
  hipDevSmResourceSplitByCount:
    node: hip_7.14
    params: out void* groups, inout unsigned* numGroups, const void* input, out void* remainder, unsigned flags,
      unsigned minCount
    any_driver: true
  hipDevSmResourceSplit:
    node: hip_7.14
    params: out void* groups, unsigned numGroups, const void* input, out void* remainder, unsigned flags,
      inout void* groupParams
    any_driver: true
  hipDevResourceGenerateDesc:
    node: hip_7.14
    params: out void** desc, in void* resources, unsigned numResources
    any_driver: true
  hipGreenCtxCreate:
    node: hip_7.14
    params: out hipExecutionCtx_t* ctx, opaque void* desc, hipDevice_t device, unsigned flags
    route: device
  hipDeviceGetExecutionCtx:
    node: hip_7.14
    params: out hipExecutionCtx_t* ctx, hipDevice_t device
    route: device
  hipExecutionCtxDestroy:
    node: hip_7.14
    params: consumed hipExecutionCtx_t ctx
    route: ctx
  hipExecutionCtxStreamCreate:
    node: hip_7.14
    params: out hipStream_t* stream, hipExecutionCtx_t ctx, unsigned flags, int priority
    route: ctx
  hipExecutionCtxGetDevResource:
    node: hip_7.14
    params: hipExecutionCtx_t ctx, out void* resource, int type
    route: ctx
  hipExecutionCtxGetDevice:
    node: hip_7.14
    params: out hipDevice_t* device, hipExecutionCtx_t ctx
    route: ctx
  hipExecutionCtxGetId:
    node: hip_7.14
    params: hipExecutionCtx_t ctx, out unsigned long long* id
    route: ctx
  hipExecutionCtxRecordEvent:
    node: hip_7.14
    params: hipExecutionCtx_t ctx, hipEvent_t event
    route: ctx
  hipExecutionCtxWaitEvent:
    node: hip_7.14
    params: hipExecutionCtx_t ctx, hipEvent_t event
    route: ctx
  hipExecutionCtxSynchronize:
    node: hip_7.14
    params: hipExecutionCtx_t ctx
    route: ctx
  hipExtEnableLogging:
    node: hip_7.2
    any_driver: true
  hipExtDisableLogging:
    node: hip_7.2
    any_driver: true
  hipExtSetLoggingParams:
    node: hip_7.2
    params: size_t level, size_t size, size_t mask
    any_driver: true
  hipProfilerEnableExt:
    node: hip_profiler_ext
    params: out uint64_t* firstRecord, uint64_t state
    any_driver: true
  hipProfilerDisableExt:
    node: hip_profiler_ext
    params: out uint64_t* endRecord
    any_driver: true
  hipProfilerGetRecordsExt:
    node: hip_profiler_ext
    params: out const void** chunks, out size_t* chunkCount, out size_t* chunkSize, out size_t* totalCount
    any_driver: true
  hipProfilerRegisterChunkCallbackExt:
    node: hip_profiler_ext
    params: opaque void* callback, opaque void* userData
    any_driver: true
  hipRegisterTracerCallback:
    node: hip_5.3
    params: opaque void* callback
    returns: void
    by: loader

# The built-in backends as manifests spell them, with the titles of their columns in docs/coverage.md.
backends: {cpu: the CPU, opencl: OpenCL, level-zero: Level Zero, cuda: CUDA}

# What only some devices of the built-in backends have.
conditions:
  managed memory:
    opencl: devices with shared USM or fine-grained SVM
    level-zero: devices with shared allocations
    functions: [hipMallocManaged, hipLibraryGetManaged]
  virtual memory:
    opencl: devices that reach pageable memory
    level-zero: drivers with zeVirtualMem
    cuda: devices with virtual memory management
    functions: [hipMemAddressFree, hipMemAddressReserve, hipMemCreate, hipMemGetAccess,
      hipMemGetAllocationGranularity, hipMemGetAllocationPropertiesFromHandle, hipMemMap, hipMemRelease,
      hipMemRetainAllocationHandle, hipMemSetAccess, hipMemUnmap]
  shareable handles:
    opencl: devices that reach pageable memory
    level-zero: drivers of API 1.15 that export DMA-BUFs
    cuda: devices that export file descriptors
    functions: [hipMemExportToShareableHandle, hipMemImportFromShareableHandle]
  IPC memory:
    opencl: CPUs that reach pageable memory
    level-zero: drivers with IPC memory
    functions: [hipIpcGetMemHandle, hipIpcOpenMemHandle, hipIpcCloseMemHandle, hipMemPoolExportPointer,
      hipMemPoolImportPointer, hipMemPoolExportToShareableHandle, hipMemPoolImportFromShareableHandle]
  cooperative launches:
    opencl: "no"
    level-zero: devices with cooperative kernels
    functions: [hipLaunchCooperativeKernel, hipModuleLaunchCooperativeKernel]
  DMA-BUF:
    cpu: "no"
    opencl: "no"
    level-zero: devices that export DMA-BUFs
    cuda: "no"
    functions: [hipMemGetHandleForAddressRange]
  AMD's tools:
    cpu: "no"
    opencl: "no"
    level-zero: "no"
    cuda: "no"
    functions: [hipRegisterTracerCallback, hipGetCmdName, __hipGetPCH, amd_dbgapi_get_build_name,
      amd_dbgapi_get_git_hash, amd_dbgapi_get_build_id]

# Exported so that any program loads, with no slot in the table: each returns hipErrorNotSupported.
reserved:
  hip_4.2: [_ZN8hip_impl22hipLaunchKernelGGLImplEmRK4dim3S2_jP12ihipStream_tPPv, hipEnableActivityCallback,
    hipInitActivityCallback, hipRegisterActivityCallback, hipRegisterApiCallback, hipRemoveActivityCallback,
    hipRemoveApiCallback, __hipOnError]
  hip_7.18: [hipExtMemcpyBatchAsync]

# Exported and written by hand in the shim.
handwritten:
  hip_4.2: [__gnu_f2h_ieee, __gnu_h2f_ieee]
