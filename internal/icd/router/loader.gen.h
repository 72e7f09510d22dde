// Code generated from internal/dispatch/api.yaml. DO NOT EDIT.

#pragma once
#include "hipicd/table.gen.h"

// The loader's form of every implemented call. Calls between them do not pass the exports.
void** hipicd_loader___hipRegisterFatBinary(const void* wrapper);
void hipicd_loader___hipUnregisterFatBinary(void** binary);
void hipicd_loader___hipRegisterFunction(void** binary, const void* hostFunction, const char* deviceFunction, const char* deviceName, unsigned threadLimit, const void* tid, const void* bid, const dim3* blockDim, const dim3* gridDim, const int* warpSize);
void hipicd_loader___hipRegisterVar(void** binary, const void* hostVariable, const char* hostName, const char* deviceName, int external, size_t size, int constant, int global);
void hipicd_loader___hipRegisterManagedVar(void** binary, void** pointer, const void* initialValue, const char* name, size_t size, unsigned align);
hipChannelFormatDesc hipicd_loader_hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind f);
hipError_t hipicd_loader_hipInit(unsigned flags);
hipError_t hipicd_loader_hipDriverGetVersion(int* driverVersion);
hipError_t hipicd_loader_hipRuntimeGetVersion(int* runtimeVersion);
hipError_t hipicd_loader_hipDeviceGet(hipDevice_t* device, hipDevice_t ordinal);
hipError_t hipicd_loader_hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device);
hipError_t hipicd_loader_hipDeviceGetName(char* name, int len, hipDevice_t device);
hipError_t hipicd_loader_hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device);
hipError_t hipicd_loader_hipDeviceGetPCIBusId(char* pciBusId, int len, hipDevice_t device);
hipError_t hipicd_loader_hipDeviceGetByPCIBusId(hipDevice_t* device, const char* pciBusId);
hipError_t hipicd_loader_hipDeviceTotalMem(size_t* bytes, hipDevice_t device);
hipError_t hipicd_loader_hipDeviceSynchronize(void);
hipError_t hipicd_loader_hipDeviceReset(void);
hipError_t hipicd_loader_hipSetDevice(hipDevice_t deviceId);
hipError_t hipicd_loader_hipGetDevice(hipDevice_t* deviceId);
hipError_t hipicd_loader_hipGetDeviceCount(int* count);
hipError_t hipicd_loader_hipDeviceGetAttribute(int* pi, hipDeviceAttribute_t attr, hipDevice_t deviceId);
hipError_t hipicd_loader_hipGetDevicePropertiesR0600(hipDeviceProp_tR0600* prop, hipDevice_t deviceId);
hipError_t hipicd_loader_hipDeviceSetCacheConfig(hipFuncCache_t cacheConfig);
hipError_t hipicd_loader_hipDeviceGetCacheConfig(hipFuncCache_t* cacheConfig);
hipError_t hipicd_loader_hipDeviceGetLimit(size_t* pValue, hipLimit_t limit);
hipError_t hipicd_loader_hipDeviceSetLimit(hipLimit_t limit, size_t value);
hipError_t hipicd_loader_hipDeviceGetSharedMemConfig(hipSharedMemConfig* pConfig);
hipError_t hipicd_loader_hipGetDeviceFlags(unsigned* flags);
hipError_t hipicd_loader_hipDeviceSetSharedMemConfig(hipSharedMemConfig config);
hipError_t hipicd_loader_hipSetDeviceFlags(unsigned flags);
hipError_t hipicd_loader_hipChooseDeviceR0600(hipDevice_t* device, const hipDeviceProp_tR0600* prop);
hipError_t hipicd_loader_hipFuncSetAttribute(const void* func, hipFuncAttribute attr, int value);
hipError_t hipicd_loader_hipFuncSetCacheConfig(const void* func, hipFuncCache_t config);
hipError_t hipicd_loader_hipFuncSetSharedMemConfig(const void* func, hipSharedMemConfig config);
hipError_t hipicd_loader_hipGetLastError(void);
hipError_t hipicd_loader_hipExtGetLastError(void);
hipError_t hipicd_loader_hipPeekAtLastError(void);
const char* hipicd_loader_hipGetErrorName(hipError_t hip_error);
const char* hipicd_loader_hipGetErrorString(hipError_t hipError);
hipError_t hipicd_loader_hipDrvGetErrorName(hipError_t hipError, const char** errorString);
hipError_t hipicd_loader_hipDrvGetErrorString(hipError_t hipError, const char** errorString);
hipError_t hipicd_loader_hipStreamCreate(hipStream_t* stream);
hipError_t hipicd_loader_hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags);
hipError_t hipicd_loader_hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority);
hipError_t hipicd_loader_hipDeviceGetStreamPriorityRange(int* leastPriority, int* greatestPriority);
hipError_t hipicd_loader_hipStreamDestroy(hipStream_t stream);
hipError_t hipicd_loader_hipStreamQuery(hipStream_t stream);
hipError_t hipicd_loader_hipStreamSynchronize(hipStream_t stream);
hipError_t hipicd_loader_hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags);
hipError_t hipicd_loader_hipStreamGetFlags(hipStream_t stream, unsigned* flags);
hipError_t hipicd_loader_hipStreamGetPriority(hipStream_t stream, int* priority);
hipError_t hipicd_loader_hipStreamGetDevice(hipStream_t stream, hipDevice_t* device);
hipError_t hipicd_loader_hipEventCreateWithFlags(hipEvent_t* event, unsigned flags);
hipError_t hipicd_loader_hipEventCreate(hipEvent_t* event);
hipError_t hipicd_loader_hipEventRecord(hipEvent_t event, hipStream_t stream);
hipError_t hipicd_loader_hipEventDestroy(hipEvent_t event);
hipError_t hipicd_loader_hipEventSynchronize(hipEvent_t event);
hipError_t hipicd_loader_hipEventElapsedTime(float* ms, hipEvent_t start, hipEvent_t stop);
hipError_t hipicd_loader_hipEventQuery(hipEvent_t event);
hipError_t hipicd_loader_hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr);
hipError_t hipicd_loader_hipMalloc(void** ptr, size_t size);
hipError_t hipicd_loader_hipMallocHost(void** ptr, size_t size);
hipError_t hipicd_loader_hipMemAllocHost(void** ptr, size_t size);
hipError_t hipicd_loader_hipHostMalloc(void** ptr, size_t size, unsigned flags);
hipError_t hipicd_loader_hipMallocManaged(void** dev_ptr, size_t size, unsigned flags);
hipError_t hipicd_loader_hipHostAlloc(void** ptr, size_t size, unsigned flags);
hipError_t hipicd_loader_hipHostGetDevicePointer(void** devPtr, void* hstPtr, unsigned flags);
hipError_t hipicd_loader_hipHostGetFlags(unsigned* flagsPtr, void* hostPtr);
hipError_t hipicd_loader_hipHostRegister(void* hostPtr, size_t sizeBytes, unsigned flags);
hipError_t hipicd_loader_hipHostUnregister(void* hostPtr);
hipError_t hipicd_loader_hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height);
hipError_t hipicd_loader_hipFree(void* ptr);
hipError_t hipicd_loader_hipFreeHost(void* ptr);
hipError_t hipicd_loader_hipHostFree(void* ptr);
hipError_t hipicd_loader_hipMemcpy(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind);
hipError_t hipicd_loader_hipMemcpyWithStream(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpyHtoD(hipDeviceptr_t dst, void* src, size_t sizeBytes);
hipError_t hipicd_loader_hipMemcpyDtoH(void* dst, hipDeviceptr_t src, size_t sizeBytes);
hipError_t hipicd_loader_hipMemcpyDtoD(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes);
hipError_t hipicd_loader_hipMemcpyHtoDAsync(hipDeviceptr_t dst, void* src, size_t sizeBytes, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpyDtoHAsync(void* dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpyDtoDAsync(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream);
hipError_t hipicd_loader_hipModuleGetGlobal(hipDeviceptr_t* dptr, size_t* bytes, hipModule_t hmod, const char* name);
hipError_t hipicd_loader_hipGetSymbolAddress(void** devPtr, const void* symbol);
hipError_t hipicd_loader_hipGetSymbolSize(size_t* size, const void* symbol);
hipError_t hipicd_loader_hipMemcpyToSymbol(const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind);
hipError_t hipicd_loader_hipMemcpyToSymbolAsync(const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpyFromSymbol(void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind);
hipError_t hipicd_loader_hipMemcpyFromSymbolAsync(void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpyAsync(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_loader_hipMemset(void* dst, int value, size_t sizeBytes);
hipError_t hipicd_loader_hipMemsetD8(hipDeviceptr_t dest, unsigned char value, size_t count);
hipError_t hipicd_loader_hipMemsetD8Async(hipDeviceptr_t dest, unsigned char value, size_t count, hipStream_t stream);
hipError_t hipicd_loader_hipMemsetD16(hipDeviceptr_t dest, unsigned short value, size_t count);
hipError_t hipicd_loader_hipMemsetD16Async(hipDeviceptr_t dest, unsigned short value, size_t count, hipStream_t stream);
hipError_t hipicd_loader_hipMemsetD32(hipDeviceptr_t dest, int value, size_t count);
hipError_t hipicd_loader_hipMemsetAsync(void* dst, int value, size_t sizeBytes, hipStream_t stream);
hipError_t hipicd_loader_hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream);
hipError_t hipicd_loader_hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height);
hipError_t hipicd_loader_hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream);
hipError_t hipicd_loader_hipMemGetInfo(size_t* free, size_t* total);
hipError_t hipicd_loader_hipMemPtrGetInfo(void* ptr, size_t* size);
hipError_t hipicd_loader_hipMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipicd_loader_hipMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_loader_hipDeviceCanAccessPeer(int* canAccessPeer, hipDevice_t deviceId, hipDevice_t peerDeviceId);
hipError_t hipicd_loader_hipDeviceEnablePeerAccess(hipDevice_t peerDeviceId, unsigned flags);
hipError_t hipicd_loader_hipDeviceDisablePeerAccess(hipDevice_t peerDeviceId);
hipError_t hipicd_loader_hipMemGetAddressRange(hipDeviceptr_t* pbase, size_t* psize, hipDeviceptr_t dptr);
hipError_t hipicd_loader_hipMemcpyPeer(void* dst, hipDevice_t dstDeviceId, const void* src, hipDevice_t srcDeviceId, size_t sizeBytes);
hipError_t hipicd_loader_hipMemcpyPeerAsync(void* dst, hipDevice_t dstDeviceId, const void* src, hipDevice_t srcDevice, size_t sizeBytes, hipStream_t stream);
hipError_t hipicd_loader_hipCtxSetCurrent(hipCtx_t ctx);
hipError_t hipicd_loader_hipCtxGetCurrent(hipCtx_t* ctx);
hipError_t hipicd_loader_hipCtxGetDevice(hipDevice_t* device);
hipError_t hipicd_loader_hipCtxSynchronize(void);
hipError_t hipicd_loader_hipDevicePrimaryCtxRelease(hipDevice_t dev);
hipError_t hipicd_loader_hipDevicePrimaryCtxRetain(hipCtx_t* pctx, hipDevice_t dev);
hipError_t hipicd_loader_hipModuleLoad(hipModule_t* module, const char* fname);
hipError_t hipicd_loader_hipModuleUnload(hipModule_t module);
hipError_t hipicd_loader_hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* kname);
hipError_t hipicd_loader_hipFuncGetAttributes(hipFuncAttributes* attr, const void* func);
hipError_t hipicd_loader_hipFuncGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t hfunc);
hipError_t hipicd_loader_hipGetFuncBySymbol(hipFunction_t* functionPtr, const void* symbolPtr);
hipError_t hipicd_loader_hipModuleLoadData(hipModule_t* module, const void* image);
hipError_t hipicd_loader_hipModuleLoadDataEx(hipModule_t* module, const void* image, unsigned numOptions, hipJitOption* options, void** optionValues);
hipError_t hipicd_loader_hipModuleLaunchKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra);
hipError_t hipicd_loader_hipModuleOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit);
hipError_t hipicd_loader_hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit, unsigned flags);
hipError_t hipicd_loader_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk);
hipError_t hipicd_loader_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags);
hipError_t hipicd_loader_hipOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, const void* f, int blockSize, size_t dynSharedMemPerBlk);
hipError_t hipicd_loader_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, const void* f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags);
hipError_t hipicd_loader_hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, const void* f, size_t dynSharedMemPerBlk, int blockSizeLimit);
hipError_t hipicd_loader_hipConfigureCall(dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream);
hipError_t hipicd_loader_hipSetupArgument(const void* arg, size_t size, size_t offset);
hipError_t hipicd_loader_hipLaunchByPtr(const void* func);
hipError_t hipicd_loader___hipPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream);
hipError_t hipicd_loader___hipPopCallConfiguration(dim3* gridDim, dim3* blockDim, size_t* sharedMem, hipStream_t* stream);
hipError_t hipicd_loader_hipLaunchKernel(const void* function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream);
hipError_t hipicd_loader_hipExtLaunchKernel(const void* function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream, hipEvent_t startEvent, hipEvent_t stopEvent, int flags);
const char* hipicd_loader_hiprtcGetErrorString(hiprtcResult result);
hiprtcResult hipicd_loader_hiprtcVersion(int* major, int* minor);
hiprtcResult hipicd_loader_hiprtcAddNameExpression(hiprtcProgram prog, const char* name_expression);
hiprtcResult hipicd_loader_hiprtcCompileProgram(hiprtcProgram prog, int numOptions, const char** options);
hiprtcResult hipicd_loader_hiprtcCreateProgram(hiprtcProgram* prog, const char* src, const char* name, int numHeaders, const char** headers, const char** includeNames);
hiprtcResult hipicd_loader_hiprtcDestroyProgram(hiprtcProgram* prog);
hiprtcResult hipicd_loader_hiprtcGetLoweredName(hiprtcProgram prog, const char* name_expression, const char** lowered_name);
hiprtcResult hipicd_loader_hiprtcGetProgramLog(hiprtcProgram prog, char* log);
hiprtcResult hipicd_loader_hiprtcGetProgramLogSize(hiprtcProgram prog, size_t* logSizeRet);
hiprtcResult hipicd_loader_hiprtcGetCode(hiprtcProgram prog, char* code);
hiprtcResult hipicd_loader_hiprtcGetCodeSize(hiprtcProgram prog, size_t* codeSizeRet);
hiprtcResult hipicd_loader_hiprtcGetBitcode(hiprtcProgram prog, char* bitcode);
hiprtcResult hipicd_loader_hiprtcGetBitcodeSize(hiprtcProgram prog, size_t* bitcode_size);
hiprtcResult hipicd_loader_hiprtcLinkCreate(unsigned num_options, hiprtcJIT_option* option_ptr, void** option_vals_pptr, hiprtcLinkState* hip_link_state_ptr);
hiprtcResult hipicd_loader_hiprtcLinkAddFile(hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, const char* file_path, unsigned num_options, hiprtcJIT_option* options_ptr, void** option_values);
hiprtcResult hipicd_loader_hiprtcLinkAddData(hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, void* image, size_t image_size, const char* name, unsigned num_options, hiprtcJIT_option* options_ptr, void** option_values);
hiprtcResult hipicd_loader_hiprtcLinkComplete(hiprtcLinkState hip_link_state, void** bin_out, size_t* size_out);
hiprtcResult hipicd_loader_hiprtcLinkDestroy(hiprtcLinkState hip_link_state);

// Applies X(name, text) to each distinct value of hipError_t.
#define HIPICD_ERRORS(X) \
  X(hipSuccess, "no error") \
  X(hipErrorInvalidValue, "invalid argument") \
  X(hipErrorOutOfMemory, "out of memory") \
  X(hipErrorNotInitialized, "initialization error") \
  X(hipErrorDeinitialized, "driver shutting down") \
  X(hipErrorProfilerDisabled, "profiler disabled while using external profiling tool") \
  X(hipErrorProfilerNotInitialized, "profiler is not initialized") \
  X(hipErrorProfilerAlreadyStarted, "profiler already started") \
  X(hipErrorProfilerAlreadyStopped, "profiler already stopped") \
  X(hipErrorInvalidConfiguration, "invalid configuration argument") \
  X(hipErrorInvalidPitchValue, "invalid pitch argument") \
  X(hipErrorInvalidSymbol, "invalid device symbol") \
  X(hipErrorInvalidDevicePointer, "invalid device pointer") \
  X(hipErrorInvalidMemcpyDirection, "invalid copy direction for memcpy") \
  X(hipErrorInsufficientDriver, "driver version is insufficient for runtime version") \
  X(hipErrorMissingConfiguration, "__global__ function call is not configured") \
  X(hipErrorPriorLaunchFailure, "unspecified launch failure in prior launch") \
  X(hipErrorInvalidDeviceFunction, "invalid device function") \
  X(hipErrorNoDevice, "no ROCm-capable device is detected") \
  X(hipErrorInvalidDevice, "invalid device ordinal") \
  X(hipErrorInvalidImage, "device kernel image is invalid") \
  X(hipErrorInvalidContext, "invalid device context") \
  X(hipErrorContextAlreadyCurrent, "context is already current context") \
  X(hipErrorMapFailed, "mapping of buffer object failed") \
  X(hipErrorUnmapFailed, "unmapping of buffer object failed") \
  X(hipErrorArrayIsMapped, "array is mapped") \
  X(hipErrorAlreadyMapped, "resource already mapped") \
  X(hipErrorNoBinaryForGpu, "no kernel image is available for execution on the device") \
  X(hipErrorAlreadyAcquired, "resource already acquired") \
  X(hipErrorNotMapped, "resource not mapped") \
  X(hipErrorNotMappedAsArray, "resource not mapped as array") \
  X(hipErrorNotMappedAsPointer, "resource not mapped as pointer") \
  X(hipErrorECCNotCorrectable, "uncorrectable ECC error encountered") \
  X(hipErrorUnsupportedLimit, "limit is not supported on this architecture") \
  X(hipErrorContextAlreadyInUse, "exclusive-thread device already in use by a different thread") \
  X(hipErrorPeerAccessUnsupported, "peer access is not supported between these two devices") \
  X(hipErrorInvalidKernelFile, "invalid kernel file") \
  X(hipErrorInvalidGraphicsContext, "invalid OpenGL or DirectX context") \
  X(hipErrorInvalidSource, "device kernel image is invalid") \
  X(hipErrorFileNotFound, "file not found") \
  X(hipErrorSharedObjectSymbolNotFound, "shared object symbol not found") \
  X(hipErrorSharedObjectInitFailed, "shared object initialization failed") \
  X(hipErrorOperatingSystem, "OS call failed or operation not supported on this OS") \
  X(hipErrorInvalidHandle, "invalid resource handle") \
  X(hipErrorIllegalState, "the operation cannot be performed in the present state") \
  X(hipErrorNotFound, "named symbol not found") \
  X(hipErrorNotReady, "device not ready") \
  X(hipErrorIllegalAddress, "an illegal memory access was encountered") \
  X(hipErrorLaunchOutOfResources, "too many resources requested for launch") \
  X(hipErrorLaunchTimeOut, "the launch timed out and was terminated") \
  X(hipErrorPeerAccessAlreadyEnabled, "peer access is already enabled") \
  X(hipErrorPeerAccessNotEnabled, "peer access has not been enabled") \
  X(hipErrorSetOnActiveProcess, "cannot set while device is active in this process") \
  X(hipErrorContextIsDestroyed, "context is destroyed") \
  X(hipErrorAssert, "device-side assert triggered") \
  X(hipErrorHostMemoryAlreadyRegistered, "part or all of the requested memory range is already mapped") \
  X(hipErrorHostMemoryNotRegistered, "pointer does not correspond to a registered memory region") \
  X(hipErrorLaunchFailure, "unspecified launch failure") \
  X(hipErrorCooperativeLaunchTooLarge, "too many blocks in cooperative launch") \
  X(hipErrorNotSupported, "operation not supported") \
  X(hipErrorStreamCaptureUnsupported, "operation not permitted when stream is capturing") \
  X(hipErrorStreamCaptureInvalidated, "operation failed due to a previous error during capture") \
  X(hipErrorStreamCaptureMerge, "operation would result in a merge of separate capture sequences") \
  X(hipErrorStreamCaptureUnmatched, "capture was not ended in the same stream as it began") \
  X(hipErrorStreamCaptureUnjoined, "capturing stream has unjoined work") \
  X(hipErrorStreamCaptureIsolation, "dependency created on uncaptured work in another stream") \
  X(hipErrorStreamCaptureImplicit, "operation would make the legacy stream depend on a capturing blocking stream") \
  X(hipErrorCapturedEvent, "operation not permitted on an event last recorded in a capturing stream") \
  X(hipErrorStreamCaptureWrongThread, "attempt to terminate a thread-local capture sequence from another thread") \
  X(hipErrorGraphExecUpdateFailure, "the graph update was not performed because it included changes which violated constraints specific to instantiated graph update") \
  X(hipErrorInvalidChannelDescriptor, "invalid channel descriptor") \
  X(hipErrorInvalidTexture, "invalid texture") \
  X(hipErrorUnknown, "unknown error") \
  X(hipErrorRuntimeMemory, "runtime memory call returned error") \
  X(hipErrorRuntimeOther, "runtime call other than memory returned error") \

// Applies X(name) to each value of hiprtcResult.
#define HIPICD_RTC_RESULTS(X) \
  X(HIPRTC_SUCCESS) \
  X(HIPRTC_ERROR_OUT_OF_MEMORY) \
  X(HIPRTC_ERROR_PROGRAM_CREATION_FAILURE) \
  X(HIPRTC_ERROR_INVALID_INPUT) \
  X(HIPRTC_ERROR_INVALID_PROGRAM) \
  X(HIPRTC_ERROR_INVALID_OPTION) \
  X(HIPRTC_ERROR_COMPILATION) \
  X(HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE) \
  X(HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION) \
  X(HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION) \
  X(HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID) \
  X(HIPRTC_ERROR_INTERNAL_ERROR) \
  X(HIPRTC_ERROR_LINKING) \

