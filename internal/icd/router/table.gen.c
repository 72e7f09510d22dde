// Code generated from internal/dispatch/api.yaml. DO NOT EDIT.

#include "router.h"

hipError_t hipicd_loader_hipRuntimeGetVersion(int* runtimeVersion) {
  return hipicd_loader_hipDriverGetVersion(runtimeVersion);
}

hipError_t hipicd_loader_hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  return hipicd_self.routed->table->hipDeviceComputeCapability(major, minor, device);
}

hipError_t hipicd_loader_hipDeviceGetName(char* name, int len, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  return hipicd_self.routed->table->hipDeviceGetName(name, len, device);
}

hipError_t hipicd_loader_hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  return hipicd_self.routed->table->hipDeviceGetUuid(uuid, device);
}

hipError_t hipicd_loader_hipDeviceGetPCIBusId(char* pciBusId, int len, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  return hipicd_self.routed->table->hipDeviceGetPCIBusId(pciBusId, len, device);
}

hipError_t hipicd_loader_hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  return hipicd_self.routed->table->hipDeviceTotalMem(bytes, device);
}

hipError_t hipicd_loader_hipDeviceSynchronize(void) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipDeviceSynchronize();
}

hipError_t hipicd_loader_hipDeviceReset(void) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipDeviceReset();
}

hipError_t hipicd_loader_hipDeviceGetAttribute(int* pi, hipDeviceAttribute_t attr, hipDevice_t deviceId) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(deviceId));
  return hipicd_self.routed->table->hipDeviceGetAttribute(pi, attr, deviceId);
}

hipError_t hipicd_loader_hipGetDevicePropertiesR0600(hipDeviceProp_tR0600* prop, hipDevice_t deviceId) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(deviceId));
  return hipicd_self.routed->table->hipGetDevicePropertiesR0600(prop, deviceId);
}

hipError_t hipicd_loader_hipDeviceSetCacheConfig(hipFuncCache_t cacheConfig) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipDeviceSetCacheConfig(cacheConfig);
}

hipError_t hipicd_loader_hipDeviceGetCacheConfig(hipFuncCache_t* cacheConfig) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipDeviceGetCacheConfig(cacheConfig);
}

hipError_t hipicd_loader_hipDeviceGetLimit(size_t* pValue, hipLimit_t limit) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipDeviceGetLimit(pValue, limit);
}

hipError_t hipicd_loader_hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipDeviceSetLimit(limit, value);
}

hipError_t hipicd_loader_hipDeviceGetSharedMemConfig(hipSharedMemConfig* pConfig) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipDeviceGetSharedMemConfig(pConfig);
}

hipError_t hipicd_loader_hipGetDeviceFlags(unsigned* flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipGetDeviceFlags(flags);
}

hipError_t hipicd_loader_hipDeviceSetSharedMemConfig(hipSharedMemConfig config) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipDeviceSetSharedMemConfig(config);
}

hipError_t hipicd_loader_hipSetDeviceFlags(unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipSetDeviceFlags(flags);
}

hipError_t hipicd_loader_hipStreamCreate(hipStream_t* stream) {
  return hipicd_loader_hipStreamCreateWithPriority(stream, 0, 0);
}

hipError_t hipicd_loader_hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  return hipicd_loader_hipStreamCreateWithPriority(stream, flags, 0);
}

hipError_t hipicd_loader_hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipStreamCreateWithPriority(stream, flags, priority);
}

hipError_t hipicd_loader_hipDeviceGetStreamPriorityRange(int* leastPriority, int* greatestPriority) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipDeviceGetStreamPriorityRange(leastPriority, greatestPriority);
}

hipError_t hipicd_loader_hipStreamDestroy(hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_created_stream(stream));
  return hipicd_self.routed->table->hipStreamDestroy(stream);
}

hipError_t hipicd_loader_hipStreamQuery(hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_self.routed->table->hipStreamQuery(stream);
}

hipError_t hipicd_loader_hipStreamSynchronize(hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_self.routed->table->hipStreamSynchronize(stream);
}

hipError_t hipicd_loader_hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(event, HIPICD_EVENT, hipErrorInvalidHandle));
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorInvalidHandle));
  return hipicd_self.routed->table->hipStreamWaitEvent(stream, event, flags);
}

hipError_t hipicd_loader_hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_self.routed->table->hipStreamGetFlags(stream, flags);
}

hipError_t hipicd_loader_hipStreamGetPriority(hipStream_t stream, int* priority) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_self.routed->table->hipStreamGetPriority(stream, priority);
}

hipError_t hipicd_loader_hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_self.routed->table->hipStreamGetDevice(stream, device);
}

hipError_t hipicd_loader_hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipEventCreateWithFlags(event, flags);
}

hipError_t hipicd_loader_hipEventCreate(hipEvent_t* event) {
  return hipicd_loader_hipEventCreateWithFlags(event, 0);
}

hipError_t hipicd_loader_hipEventRecord(hipEvent_t event, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(event, HIPICD_EVENT, hipErrorInvalidHandle));
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_self.routed->table->hipEventRecord(event, stream);
}

hipError_t hipicd_loader_hipEventDestroy(hipEvent_t event) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(event, HIPICD_EVENT, hipErrorInvalidHandle));
  return hipicd_self.routed->table->hipEventDestroy(event);
}

hipError_t hipicd_loader_hipEventSynchronize(hipEvent_t event) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(event, HIPICD_EVENT, hipErrorInvalidHandle));
  return hipicd_self.routed->table->hipEventSynchronize(event);
}

hipError_t hipicd_loader_hipEventElapsedTime(float* ms, hipEvent_t start, hipEvent_t stop) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(stop, HIPICD_EVENT, hipErrorInvalidHandle));
  HIPICD_TRY(hipicd_route_handle(start, HIPICD_EVENT, hipErrorInvalidHandle));
  return hipicd_self.routed->table->hipEventElapsedTime(ms, start, stop);
}

hipError_t hipicd_loader_hipEventQuery(hipEvent_t event) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(event, HIPICD_EVENT, hipErrorInvalidHandle));
  return hipicd_self.routed->table->hipEventQuery(event);
}

hipError_t hipicd_loader_hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(ptr));
  return hipicd_self.routed->table->hipPointerGetAttributes(attributes, ptr);
}

hipError_t hipicd_loader_hipMalloc(void** ptr, size_t size) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipMalloc(ptr, size);
}

hipError_t hipicd_loader_hipMallocHost(void** ptr, size_t size) {
  return hipicd_loader_hipHostMalloc(ptr, size, 0);
}

hipError_t hipicd_loader_hipMemAllocHost(void** ptr, size_t size) {
  return hipicd_loader_hipHostMalloc(ptr, size, 0);
}

hipError_t hipicd_loader_hipHostMalloc(void** ptr, size_t size, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipHostMalloc(ptr, size, flags);
}

hipError_t hipicd_loader_hipMallocManaged(void** dev_ptr, size_t size, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipMallocManaged(dev_ptr, size, flags);
}

hipError_t hipicd_loader_hipHostAlloc(void** ptr, size_t size, unsigned flags) {
  return hipicd_loader_hipHostMalloc(ptr, size, flags);
}

hipError_t hipicd_loader_hipHostGetDevicePointer(void** devPtr, void* hstPtr, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(hstPtr));
  return hipicd_self.routed->table->hipHostGetDevicePointer(devPtr, hstPtr, flags);
}

hipError_t hipicd_loader_hipHostGetFlags(unsigned* flagsPtr, void* hostPtr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(hostPtr));
  return hipicd_self.routed->table->hipHostGetFlags(flagsPtr, hostPtr);
}

hipError_t hipicd_loader_hipHostRegister(void* hostPtr, size_t sizeBytes, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(hostPtr));
  return hipicd_self.routed->table->hipHostRegister(hostPtr, sizeBytes, flags);
}

hipError_t hipicd_loader_hipHostUnregister(void* hostPtr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(hostPtr));
  return hipicd_self.routed->table->hipHostUnregister(hostPtr);
}

hipError_t hipicd_loader_hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipMallocPitch(ptr, pitch, width, height);
}

hipError_t hipicd_loader_hipFree(void* ptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(ptr));
  return hipicd_self.routed->table->hipFree(ptr);
}

hipError_t hipicd_loader_hipFreeHost(void* ptr) {
  return hipicd_loader_hipHostFree(ptr);
}

hipError_t hipicd_loader_hipHostFree(void* ptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(ptr));
  return hipicd_self.routed->table->hipHostFree(ptr);
}

hipError_t hipicd_loader_hipMemcpy(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind) {
  return hipicd_loader_hipMemcpyWithStream(dst, src, sizeBytes, kind, hipicd_default_stream());
}

hipError_t hipicd_loader_hipMemcpyWithStream(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_self.routed->table->hipMemcpyWithStream(dst, src, sizeBytes, kind, stream);
}

hipError_t hipicd_loader_hipMemcpyHtoD(hipDeviceptr_t dst, void* src, size_t sizeBytes) {
  return hipicd_loader_hipMemcpy(dst, src, sizeBytes, hipMemcpyHostToDevice);
}

hipError_t hipicd_loader_hipMemcpyDtoH(void* dst, hipDeviceptr_t src, size_t sizeBytes) {
  return hipicd_loader_hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToHost);
}

hipError_t hipicd_loader_hipMemcpyDtoD(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes) {
  return hipicd_loader_hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToDevice);
}

hipError_t hipicd_loader_hipMemcpyHtoDAsync(hipDeviceptr_t dst, void* src, size_t sizeBytes, hipStream_t stream) {
  return hipicd_loader_hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyHostToDevice, stream);
}

hipError_t hipicd_loader_hipMemcpyDtoHAsync(void* dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream) {
  return hipicd_loader_hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyDeviceToHost, stream);
}

hipError_t hipicd_loader_hipMemcpyDtoDAsync(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream) {
  return hipicd_loader_hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyDeviceToDevice, stream);
}

hipError_t hipicd_loader_hipModuleGetGlobal(hipDeviceptr_t* dptr, size_t* bytes, hipModule_t hmod, const char* name) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hmod, HIPICD_MODULE, hipErrorInvalidHandle));
  return hipicd_self.routed->table->hipModuleGetGlobal(dptr, bytes, hmod, name);
}

hipError_t hipicd_loader_hipMemcpyAsync(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_self.routed->table->hipMemcpyAsync(dst, src, sizeBytes, kind, stream);
}

hipError_t hipicd_loader_hipMemset(void* dst, int value, size_t sizeBytes) {
  return hipicd_loader_hipMemsetD8(dst, (unsigned char)value, sizeBytes);
}

hipError_t hipicd_loader_hipMemsetD8Async(hipDeviceptr_t dest, unsigned char value, size_t count, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_self.routed->table->hipMemsetD8Async(dest, value, count, stream);
}

hipError_t hipicd_loader_hipMemsetD16Async(hipDeviceptr_t dest, unsigned short value, size_t count, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_self.routed->table->hipMemsetD16Async(dest, value, count, stream);
}

hipError_t hipicd_loader_hipMemsetAsync(void* dst, int value, size_t sizeBytes, hipStream_t stream) {
  return hipicd_loader_hipMemsetD8Async(dst, (unsigned char)value, sizeBytes, stream);
}

hipError_t hipicd_loader_hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_self.routed->table->hipMemsetD32Async(dst, value, count, stream);
}

hipError_t hipicd_loader_hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_self.routed->table->hipMemset2DAsync(dst, pitch, value, width, height, stream);
}

hipError_t hipicd_loader_hipMemGetInfo(size_t* free, size_t* total) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipMemGetInfo(free, total);
}

hipError_t hipicd_loader_hipMemPtrGetInfo(void* ptr, size_t* size) {
  return hipicd_loader_hipMemGetAddressRange(NULL, size, ptr);
}

hipError_t hipicd_loader_hipMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_self.routed->table->hipMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, stream);
}

hipError_t hipicd_loader_hipMemGetAddressRange(hipDeviceptr_t* pbase, size_t* psize, hipDeviceptr_t dptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dptr));
  return hipicd_self.routed->table->hipMemGetAddressRange(pbase, psize, dptr);
}

hipError_t hipicd_loader_hipCtxGetDevice(hipDevice_t* device) {
  return hipicd_loader_hipGetDevice(device);
}

hipError_t hipicd_loader_hipCtxSynchronize(void) {
  return hipicd_loader_hipDeviceSynchronize();
}

hipError_t hipicd_loader_hipModuleLoad(hipModule_t* module, const char* fname) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipModuleLoad(module, fname);
}

hipError_t hipicd_loader_hipModuleUnload(hipModule_t module) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(module, HIPICD_MODULE, hipErrorInvalidHandle));
  return hipicd_self.routed->table->hipModuleUnload(module);
}

hipError_t hipicd_loader_hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* kname) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(module, HIPICD_MODULE, hipErrorInvalidHandle));
  return hipicd_self.routed->table->hipModuleGetFunction(function, module, kname);
}

hipError_t hipicd_loader_hipFuncGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t hfunc) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hfunc, HIPICD_FUNCTION, hipErrorInvalidHandle));
  return hipicd_self.routed->table->hipFuncGetAttribute(value, attrib, hfunc);
}

hipError_t hipicd_loader_hipModuleLoadData(hipModule_t* module, const void* image) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  return hipicd_self.routed->table->hipModuleLoadData(module, image);
}

hipError_t hipicd_loader_hipModuleLoadDataEx(hipModule_t* module, const void* image, unsigned numOptions, hipJitOption* options, void** optionValues) {
  (void)numOptions;
  (void)options;
  (void)optionValues;
  return hipicd_loader_hipModuleLoadData(module, image);
}

hipError_t hipicd_loader_hipModuleLaunchKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(f, HIPICD_FUNCTION, hipErrorInvalidHandle));
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_self.routed->table->hipModuleLaunchKernel(f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, stream, kernelParams, extra);
}

hipError_t hipicd_loader_hipModuleOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(f, HIPICD_FUNCTION, hipErrorInvalidHandle));
  return hipicd_self.routed->table->hipModuleOccupancyMaxPotentialBlockSize(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit);
}

hipError_t hipicd_loader_hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit, unsigned flags) {
  (void)flags;
  return hipicd_loader_hipModuleOccupancyMaxPotentialBlockSize(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit);
}

hipError_t hipicd_loader_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(f, HIPICD_FUNCTION, hipErrorInvalidHandle));
  return hipicd_self.routed->table->hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, f, blockSize, dynSharedMemPerBlk);
}

hipError_t hipicd_loader_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags) {
  (void)flags;
  return hipicd_loader_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, f, blockSize, dynSharedMemPerBlk);
}

hipError_t hipicd_loader_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, const void* f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags) {
  (void)flags;
  return hipicd_loader_hipOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, f, blockSize, dynSharedMemPerBlk);
}

hiprtcResult hipicd_loader_hiprtcVersion(int* major, int* minor) {
  struct { int* major; int* minor; } frame = {major, minor};
  return hipicd_rtc_call(438, &frame);
}

hiprtcResult hipicd_loader_hiprtcAddNameExpression(hiprtcProgram prog, const char* name_expression) {
  struct { hiprtcProgram prog; const char* name_expression; } frame = {prog, name_expression};
  return hipicd_rtc_call(439, &frame);
}

hiprtcResult hipicd_loader_hiprtcCompileProgram(hiprtcProgram prog, int numOptions, const char** options) {
  struct { hiprtcProgram prog; int numOptions; const char** options; } frame = {prog, numOptions, options};
  return hipicd_rtc_call(440, &frame);
}

hiprtcResult hipicd_loader_hiprtcCreateProgram(hiprtcProgram* prog, const char* src, const char* name, int numHeaders, const char** headers, const char** includeNames) {
  struct { hiprtcProgram* prog; const char* src; const char* name; int numHeaders; const char** headers; const char** includeNames; } frame = {prog, src, name, numHeaders, headers, includeNames};
  return hipicd_rtc_call(441, &frame);
}

hiprtcResult hipicd_loader_hiprtcDestroyProgram(hiprtcProgram* prog) {
  struct { hiprtcProgram* prog; } frame = {prog};
  return hipicd_rtc_call(442, &frame);
}

hiprtcResult hipicd_loader_hiprtcGetLoweredName(hiprtcProgram prog, const char* name_expression, const char** lowered_name) {
  struct { hiprtcProgram prog; const char* name_expression; const char** lowered_name; } frame = {prog, name_expression, lowered_name};
  return hipicd_rtc_call(443, &frame);
}

hiprtcResult hipicd_loader_hiprtcGetProgramLog(hiprtcProgram prog, char* log) {
  struct { hiprtcProgram prog; char* log; } frame = {prog, log};
  return hipicd_rtc_call(444, &frame);
}

hiprtcResult hipicd_loader_hiprtcGetProgramLogSize(hiprtcProgram prog, size_t* logSizeRet) {
  struct { hiprtcProgram prog; size_t* logSizeRet; } frame = {prog, logSizeRet};
  return hipicd_rtc_call(445, &frame);
}

hiprtcResult hipicd_loader_hiprtcGetCode(hiprtcProgram prog, char* code) {
  struct { hiprtcProgram prog; char* code; } frame = {prog, code};
  return hipicd_rtc_call(446, &frame);
}

hiprtcResult hipicd_loader_hiprtcGetCodeSize(hiprtcProgram prog, size_t* codeSizeRet) {
  struct { hiprtcProgram prog; size_t* codeSizeRet; } frame = {prog, codeSizeRet};
  return hipicd_rtc_call(447, &frame);
}

hiprtcResult hipicd_loader_hiprtcGetBitcode(hiprtcProgram prog, char* bitcode) {
  struct { hiprtcProgram prog; char* bitcode; } frame = {prog, bitcode};
  return hipicd_rtc_call(448, &frame);
}

hiprtcResult hipicd_loader_hiprtcGetBitcodeSize(hiprtcProgram prog, size_t* bitcode_size) {
  struct { hiprtcProgram prog; size_t* bitcode_size; } frame = {prog, bitcode_size};
  return hipicd_rtc_call(449, &frame);
}

hiprtcResult hipicd_loader_hiprtcLinkCreate(unsigned num_options, hiprtcJIT_option* option_ptr, void** option_vals_pptr, hiprtcLinkState* hip_link_state_ptr) {
  struct { unsigned num_options; hiprtcJIT_option* option_ptr; void** option_vals_pptr; hiprtcLinkState* hip_link_state_ptr; } frame = {num_options, option_ptr, option_vals_pptr, hip_link_state_ptr};
  return hipicd_rtc_call(450, &frame);
}

hiprtcResult hipicd_loader_hiprtcLinkAddFile(hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, const char* file_path, unsigned num_options, hiprtcJIT_option* options_ptr, void** option_values) {
  struct { hiprtcLinkState hip_link_state; hiprtcJITInputType input_type; const char* file_path; unsigned num_options; hiprtcJIT_option* options_ptr; void** option_values; } frame = {hip_link_state, input_type, file_path, num_options, options_ptr, option_values};
  return hipicd_rtc_call(451, &frame);
}

hiprtcResult hipicd_loader_hiprtcLinkAddData(hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, void* image, size_t image_size, const char* name, unsigned num_options, hiprtcJIT_option* options_ptr, void** option_values) {
  struct { hiprtcLinkState hip_link_state; hiprtcJITInputType input_type; void* image; size_t image_size; const char* name; unsigned num_options; hiprtcJIT_option* options_ptr; void** option_values; } frame = {hip_link_state, input_type, image, image_size, name, num_options, options_ptr, option_values};
  return hipicd_rtc_call(452, &frame);
}

hiprtcResult hipicd_loader_hiprtcLinkComplete(hiprtcLinkState hip_link_state, void** bin_out, size_t* size_out) {
  struct { hiprtcLinkState hip_link_state; void** bin_out; size_t* size_out; } frame = {hip_link_state, bin_out, size_out};
  return hipicd_rtc_call(453, &frame);
}

hiprtcResult hipicd_loader_hiprtcLinkDestroy(hiprtcLinkState hip_link_state) {
  struct { hiprtcLinkState hip_link_state; } frame = {hip_link_state};
  return hipicd_rtc_call(454, &frame);
}

const struct hipicd_table hipicd_loader_table = {
  .size = sizeof(struct hipicd_table),
  .__hipRegisterFatBinary = hipicd_loader___hipRegisterFatBinary,
  .__hipUnregisterFatBinary = hipicd_loader___hipUnregisterFatBinary,
  .__hipRegisterFunction = hipicd_loader___hipRegisterFunction,
  .__hipRegisterVar = hipicd_loader___hipRegisterVar,
  .__hipRegisterManagedVar = hipicd_loader___hipRegisterManagedVar,
  .hipCreateChannelDesc = hipicd_loader_hipCreateChannelDesc,
  .hipInit = hipicd_loader_hipInit,
  .hipDriverGetVersion = hipicd_loader_hipDriverGetVersion,
  .hipRuntimeGetVersion = hipicd_loader_hipRuntimeGetVersion,
  .hipDeviceGet = hipicd_loader_hipDeviceGet,
  .hipDeviceComputeCapability = hipicd_loader_hipDeviceComputeCapability,
  .hipDeviceGetName = hipicd_loader_hipDeviceGetName,
  .hipDeviceGetUuid = hipicd_loader_hipDeviceGetUuid,
  .hipDeviceGetPCIBusId = hipicd_loader_hipDeviceGetPCIBusId,
  .hipDeviceGetByPCIBusId = hipicd_loader_hipDeviceGetByPCIBusId,
  .hipDeviceTotalMem = hipicd_loader_hipDeviceTotalMem,
  .hipDeviceSynchronize = hipicd_loader_hipDeviceSynchronize,
  .hipDeviceReset = hipicd_loader_hipDeviceReset,
  .hipSetDevice = hipicd_loader_hipSetDevice,
  .hipGetDevice = hipicd_loader_hipGetDevice,
  .hipGetDeviceCount = hipicd_loader_hipGetDeviceCount,
  .hipDeviceGetAttribute = hipicd_loader_hipDeviceGetAttribute,
  .hipGetDevicePropertiesR0600 = hipicd_loader_hipGetDevicePropertiesR0600,
  .hipDeviceSetCacheConfig = hipicd_loader_hipDeviceSetCacheConfig,
  .hipDeviceGetCacheConfig = hipicd_loader_hipDeviceGetCacheConfig,
  .hipDeviceGetLimit = hipicd_loader_hipDeviceGetLimit,
  .hipDeviceSetLimit = hipicd_loader_hipDeviceSetLimit,
  .hipDeviceGetSharedMemConfig = hipicd_loader_hipDeviceGetSharedMemConfig,
  .hipGetDeviceFlags = hipicd_loader_hipGetDeviceFlags,
  .hipDeviceSetSharedMemConfig = hipicd_loader_hipDeviceSetSharedMemConfig,
  .hipSetDeviceFlags = hipicd_loader_hipSetDeviceFlags,
  .hipChooseDeviceR0600 = hipicd_loader_hipChooseDeviceR0600,
  .hipFuncSetAttribute = hipicd_loader_hipFuncSetAttribute,
  .hipFuncSetCacheConfig = hipicd_loader_hipFuncSetCacheConfig,
  .hipFuncSetSharedMemConfig = hipicd_loader_hipFuncSetSharedMemConfig,
  .hipGetLastError = hipicd_loader_hipGetLastError,
  .hipExtGetLastError = hipicd_loader_hipExtGetLastError,
  .hipPeekAtLastError = hipicd_loader_hipPeekAtLastError,
  .hipGetErrorName = hipicd_loader_hipGetErrorName,
  .hipGetErrorString = hipicd_loader_hipGetErrorString,
  .hipDrvGetErrorName = hipicd_loader_hipDrvGetErrorName,
  .hipDrvGetErrorString = hipicd_loader_hipDrvGetErrorString,
  .hipStreamCreate = hipicd_loader_hipStreamCreate,
  .hipStreamCreateWithFlags = hipicd_loader_hipStreamCreateWithFlags,
  .hipStreamCreateWithPriority = hipicd_loader_hipStreamCreateWithPriority,
  .hipDeviceGetStreamPriorityRange = hipicd_loader_hipDeviceGetStreamPriorityRange,
  .hipStreamDestroy = hipicd_loader_hipStreamDestroy,
  .hipStreamQuery = hipicd_loader_hipStreamQuery,
  .hipStreamSynchronize = hipicd_loader_hipStreamSynchronize,
  .hipStreamWaitEvent = hipicd_loader_hipStreamWaitEvent,
  .hipStreamGetFlags = hipicd_loader_hipStreamGetFlags,
  .hipStreamGetPriority = hipicd_loader_hipStreamGetPriority,
  .hipStreamGetDevice = hipicd_loader_hipStreamGetDevice,
  .hipEventCreateWithFlags = hipicd_loader_hipEventCreateWithFlags,
  .hipEventCreate = hipicd_loader_hipEventCreate,
  .hipEventRecord = hipicd_loader_hipEventRecord,
  .hipEventDestroy = hipicd_loader_hipEventDestroy,
  .hipEventSynchronize = hipicd_loader_hipEventSynchronize,
  .hipEventElapsedTime = hipicd_loader_hipEventElapsedTime,
  .hipEventQuery = hipicd_loader_hipEventQuery,
  .hipPointerGetAttributes = hipicd_loader_hipPointerGetAttributes,
  .hipMalloc = hipicd_loader_hipMalloc,
  .hipMallocHost = hipicd_loader_hipMallocHost,
  .hipMemAllocHost = hipicd_loader_hipMemAllocHost,
  .hipHostMalloc = hipicd_loader_hipHostMalloc,
  .hipMallocManaged = hipicd_loader_hipMallocManaged,
  .hipHostAlloc = hipicd_loader_hipHostAlloc,
  .hipHostGetDevicePointer = hipicd_loader_hipHostGetDevicePointer,
  .hipHostGetFlags = hipicd_loader_hipHostGetFlags,
  .hipHostRegister = hipicd_loader_hipHostRegister,
  .hipHostUnregister = hipicd_loader_hipHostUnregister,
  .hipMallocPitch = hipicd_loader_hipMallocPitch,
  .hipFree = hipicd_loader_hipFree,
  .hipFreeHost = hipicd_loader_hipFreeHost,
  .hipHostFree = hipicd_loader_hipHostFree,
  .hipMemcpy = hipicd_loader_hipMemcpy,
  .hipMemcpyWithStream = hipicd_loader_hipMemcpyWithStream,
  .hipMemcpyHtoD = hipicd_loader_hipMemcpyHtoD,
  .hipMemcpyDtoH = hipicd_loader_hipMemcpyDtoH,
  .hipMemcpyDtoD = hipicd_loader_hipMemcpyDtoD,
  .hipMemcpyHtoDAsync = hipicd_loader_hipMemcpyHtoDAsync,
  .hipMemcpyDtoHAsync = hipicd_loader_hipMemcpyDtoHAsync,
  .hipMemcpyDtoDAsync = hipicd_loader_hipMemcpyDtoDAsync,
  .hipModuleGetGlobal = hipicd_loader_hipModuleGetGlobal,
  .hipGetSymbolAddress = hipicd_loader_hipGetSymbolAddress,
  .hipGetSymbolSize = hipicd_loader_hipGetSymbolSize,
  .hipMemcpyToSymbol = hipicd_loader_hipMemcpyToSymbol,
  .hipMemcpyToSymbolAsync = hipicd_loader_hipMemcpyToSymbolAsync,
  .hipMemcpyFromSymbol = hipicd_loader_hipMemcpyFromSymbol,
  .hipMemcpyFromSymbolAsync = hipicd_loader_hipMemcpyFromSymbolAsync,
  .hipMemcpyAsync = hipicd_loader_hipMemcpyAsync,
  .hipMemset = hipicd_loader_hipMemset,
  .hipMemsetD8 = hipicd_loader_hipMemsetD8,
  .hipMemsetD8Async = hipicd_loader_hipMemsetD8Async,
  .hipMemsetD16 = hipicd_loader_hipMemsetD16,
  .hipMemsetD16Async = hipicd_loader_hipMemsetD16Async,
  .hipMemsetD32 = hipicd_loader_hipMemsetD32,
  .hipMemsetAsync = hipicd_loader_hipMemsetAsync,
  .hipMemsetD32Async = hipicd_loader_hipMemsetD32Async,
  .hipMemset2D = hipicd_loader_hipMemset2D,
  .hipMemset2DAsync = hipicd_loader_hipMemset2DAsync,
  .hipMemGetInfo = hipicd_loader_hipMemGetInfo,
  .hipMemPtrGetInfo = hipicd_loader_hipMemPtrGetInfo,
  .hipMemcpy2D = hipicd_loader_hipMemcpy2D,
  .hipMemcpy2DAsync = hipicd_loader_hipMemcpy2DAsync,
  .hipDeviceCanAccessPeer = hipicd_loader_hipDeviceCanAccessPeer,
  .hipDeviceEnablePeerAccess = hipicd_loader_hipDeviceEnablePeerAccess,
  .hipDeviceDisablePeerAccess = hipicd_loader_hipDeviceDisablePeerAccess,
  .hipMemGetAddressRange = hipicd_loader_hipMemGetAddressRange,
  .hipMemcpyPeer = hipicd_loader_hipMemcpyPeer,
  .hipMemcpyPeerAsync = hipicd_loader_hipMemcpyPeerAsync,
  .hipCtxSetCurrent = hipicd_loader_hipCtxSetCurrent,
  .hipCtxGetCurrent = hipicd_loader_hipCtxGetCurrent,
  .hipCtxGetDevice = hipicd_loader_hipCtxGetDevice,
  .hipCtxSynchronize = hipicd_loader_hipCtxSynchronize,
  .hipDevicePrimaryCtxRelease = hipicd_loader_hipDevicePrimaryCtxRelease,
  .hipDevicePrimaryCtxRetain = hipicd_loader_hipDevicePrimaryCtxRetain,
  .hipModuleLoad = hipicd_loader_hipModuleLoad,
  .hipModuleUnload = hipicd_loader_hipModuleUnload,
  .hipModuleGetFunction = hipicd_loader_hipModuleGetFunction,
  .hipFuncGetAttributes = hipicd_loader_hipFuncGetAttributes,
  .hipFuncGetAttribute = hipicd_loader_hipFuncGetAttribute,
  .hipGetFuncBySymbol = hipicd_loader_hipGetFuncBySymbol,
  .hipModuleLoadData = hipicd_loader_hipModuleLoadData,
  .hipModuleLoadDataEx = hipicd_loader_hipModuleLoadDataEx,
  .hipModuleLaunchKernel = hipicd_loader_hipModuleLaunchKernel,
  .hipModuleOccupancyMaxPotentialBlockSize = hipicd_loader_hipModuleOccupancyMaxPotentialBlockSize,
  .hipModuleOccupancyMaxPotentialBlockSizeWithFlags = hipicd_loader_hipModuleOccupancyMaxPotentialBlockSizeWithFlags,
  .hipModuleOccupancyMaxActiveBlocksPerMultiprocessor = hipicd_loader_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor,
  .hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags = hipicd_loader_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
  .hipOccupancyMaxActiveBlocksPerMultiprocessor = hipicd_loader_hipOccupancyMaxActiveBlocksPerMultiprocessor,
  .hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags = hipicd_loader_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
  .hipOccupancyMaxPotentialBlockSize = hipicd_loader_hipOccupancyMaxPotentialBlockSize,
  .hipConfigureCall = hipicd_loader_hipConfigureCall,
  .hipSetupArgument = hipicd_loader_hipSetupArgument,
  .hipLaunchByPtr = hipicd_loader_hipLaunchByPtr,
  .__hipPushCallConfiguration = hipicd_loader___hipPushCallConfiguration,
  .__hipPopCallConfiguration = hipicd_loader___hipPopCallConfiguration,
  .hipLaunchKernel = hipicd_loader_hipLaunchKernel,
  .hipExtLaunchKernel = hipicd_loader_hipExtLaunchKernel,
  .hiprtcGetErrorString = hipicd_loader_hiprtcGetErrorString,
  .hiprtcVersion = hipicd_loader_hiprtcVersion,
  .hiprtcAddNameExpression = hipicd_loader_hiprtcAddNameExpression,
  .hiprtcCompileProgram = hipicd_loader_hiprtcCompileProgram,
  .hiprtcCreateProgram = hipicd_loader_hiprtcCreateProgram,
  .hiprtcDestroyProgram = hipicd_loader_hiprtcDestroyProgram,
  .hiprtcGetLoweredName = hipicd_loader_hiprtcGetLoweredName,
  .hiprtcGetProgramLog = hipicd_loader_hiprtcGetProgramLog,
  .hiprtcGetProgramLogSize = hipicd_loader_hiprtcGetProgramLogSize,
  .hiprtcGetCode = hipicd_loader_hiprtcGetCode,
  .hiprtcGetCodeSize = hipicd_loader_hiprtcGetCodeSize,
  .hiprtcGetBitcode = hipicd_loader_hiprtcGetBitcode,
  .hiprtcGetBitcodeSize = hipicd_loader_hiprtcGetBitcodeSize,
  .hiprtcLinkCreate = hipicd_loader_hiprtcLinkCreate,
  .hiprtcLinkAddFile = hipicd_loader_hiprtcLinkAddFile,
  .hiprtcLinkAddData = hipicd_loader_hiprtcLinkAddData,
  .hiprtcLinkComplete = hipicd_loader_hiprtcLinkComplete,
  .hiprtcLinkDestroy = hipicd_loader_hiprtcLinkDestroy,
};
