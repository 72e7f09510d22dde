// Code generated from internal/dispatch/api.yaml. DO NOT EDIT.

#include "export.h"
#include "hipicd/abi5.gen.h"

HIPICD_EXPORT void** __hipRegisterFatBinary(const void* wrapper) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->__hipRegisterFatBinary(wrapper);
}

HIPICD_EXPORT void __hipUnregisterFatBinary(void** binary) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hipicd_top->__hipUnregisterFatBinary(binary);
}

HIPICD_EXPORT void __hipRegisterFunction(void** binary, const void* hostFunction, const char* deviceFunction, const char* deviceName, unsigned threadLimit, const void* tid, const void* bid, const dim3* blockDim, const dim3* gridDim, const int* warpSize) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hipicd_top->__hipRegisterFunction(binary, hostFunction, deviceFunction, deviceName, threadLimit, tid, bid, blockDim, gridDim, warpSize);
}

HIPICD_EXPORT void __hipRegisterVar(void** binary, const void* hostVariable, const char* hostName, const char* deviceName, int external, size_t size, int constant, int global) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hipicd_top->__hipRegisterVar(binary, hostVariable, hostName, deviceName, external, size, constant, global);
}

HIPICD_EXPORT void __hipRegisterManagedVar(void** binary, void** pointer, const void* initialValue, const char* name, size_t size, unsigned align) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hipicd_top->__hipRegisterManagedVar(binary, pointer, initialValue, name, size, align);
}

HIPICD_EXPORT hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind f) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hipCreateChannelDesc(x, y, z, w, f);
}

HIPICD_EXPORT hipError_t hipInit(unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipInit(flags));
}

HIPICD_EXPORT hipError_t hipDriverGetVersion(int* driverVersion) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDriverGetVersion(driverVersion));
}

HIPICD_EXPORT hipError_t hipRuntimeGetVersion(int* runtimeVersion) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipRuntimeGetVersion(runtimeVersion));
}

HIPICD_EXPORT hipError_t hipDeviceGet(hipDevice_t* device, hipDevice_t ordinal) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGet(device, ordinal));
}

HIPICD_EXPORT hipError_t hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceComputeCapability(major, minor, device));
}

HIPICD_EXPORT hipError_t hipDeviceGetName(char* name, int len, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetName(name, len, device));
}

HIPICD_EXPORT hipError_t hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetUuid(uuid, device));
}

HIPICD_EXPORT hipError_t hipDeviceGetPCIBusId(char* pciBusId, int len, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetPCIBusId(pciBusId, len, device));
}

HIPICD_EXPORT hipError_t hipDeviceGetByPCIBusId(hipDevice_t* device, const char* pciBusId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetByPCIBusId(device, pciBusId));
}

HIPICD_EXPORT hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceTotalMem(bytes, device));
}

HIPICD_EXPORT hipError_t hipDeviceSynchronize(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceSynchronize());
}

HIPICD_EXPORT hipError_t hipDeviceReset(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceReset());
}

HIPICD_EXPORT hipError_t hipSetDevice(hipDevice_t deviceId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipSetDevice(deviceId));
}

HIPICD_EXPORT hipError_t hipGetDevice(hipDevice_t* deviceId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetDevice(deviceId));
}

HIPICD_EXPORT hipError_t hipGetDeviceCount(int* count) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetDeviceCount(count));
}

HIPICD_EXPORT hipError_t hipDeviceGetAttribute(int* pi, hipDeviceAttribute_t attr, hipDevice_t deviceId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetAttribute(pi, attr, deviceId));
}

static hipError_t hipGetDevicePropertiesR0600_abi5(hipDeviceProp_tR0600* prop, hipDevice_t deviceId) {
  hipDeviceProp_tR0600 prop_now;
  hipError_t result = hipicd_top->hipGetDevicePropertiesR0600(prop ? &prop_now : NULL, deviceId);
  if (result != hipSuccess) return result;
  if (prop && !hipDeviceProp_tR0600_to_abi5((void*)prop, &prop_now)) return hipErrorInvalidValue;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_tR0600* prop, hipDevice_t deviceId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetDevicePropertiesR0600(prop, deviceId));
}

HIPICD_EXPORT hipError_t hipGetDeviceProperties(hipDeviceProp_tR0600* prop, hipDevice_t deviceId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipGetDevicePropertiesR0600_abi5(prop, deviceId));
}

HIPICD_EXPORT hipError_t hipGetDevicePropertiesR0000(hipDeviceProp_tR0600* prop, hipDevice_t deviceId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipGetDevicePropertiesR0600_abi5(prop, deviceId));
}

HIPICD_EXPORT hipError_t hipDeviceSetCacheConfig(hipFuncCache_t cacheConfig) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceSetCacheConfig(cacheConfig));
}

HIPICD_EXPORT hipError_t hipDeviceGetCacheConfig(hipFuncCache_t* cacheConfig) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetCacheConfig(cacheConfig));
}

HIPICD_EXPORT hipError_t hipDeviceGetLimit(size_t* pValue, hipLimit_t limit) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetLimit(pValue, limit));
}

HIPICD_EXPORT hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceSetLimit(limit, value));
}

HIPICD_EXPORT hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig* pConfig) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetSharedMemConfig(pConfig));
}

HIPICD_EXPORT hipError_t hipGetDeviceFlags(unsigned* flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetDeviceFlags(flags));
}

HIPICD_EXPORT hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig config) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceSetSharedMemConfig(config));
}

HIPICD_EXPORT hipError_t hipSetDeviceFlags(unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipSetDeviceFlags(flags));
}

static hipError_t hipChooseDeviceR0600_abi5(hipDevice_t* device, const hipDeviceProp_tR0600* prop) {
  hipDeviceProp_tR0600 prop_now;
  if (prop && !hipDeviceProp_tR0600_from_abi5(&prop_now, (const void*)prop)) return hipErrorInvalidValue;
  hipError_t result = hipicd_top->hipChooseDeviceR0600(device, prop ? &prop_now : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipChooseDeviceR0600(hipDevice_t* device, const hipDeviceProp_tR0600* prop) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipChooseDeviceR0600(device, prop));
}

HIPICD_EXPORT hipError_t hipChooseDevice(hipDevice_t* device, const hipDeviceProp_tR0600* prop) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipChooseDeviceR0600_abi5(device, prop));
}

HIPICD_EXPORT hipError_t hipChooseDeviceR0000(hipDevice_t* device, const hipDeviceProp_tR0600* prop) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipChooseDeviceR0600_abi5(device, prop));
}

HIPICD_EXPORT hipError_t hipFuncSetAttribute(const void* func, hipFuncAttribute attr, int value) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipFuncSetAttribute(func, attr, value));
}

HIPICD_EXPORT hipError_t hipFuncSetCacheConfig(const void* func, hipFuncCache_t config) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipFuncSetCacheConfig(func, config));
}

HIPICD_EXPORT hipError_t hipFuncSetSharedMemConfig(const void* func, hipSharedMemConfig config) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipFuncSetSharedMemConfig(func, config));
}

HIPICD_EXPORT hipError_t hipGetLastError(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hipGetLastError();
}

HIPICD_EXPORT hipError_t hipExtGetLastError(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hipExtGetLastError();
}

HIPICD_EXPORT hipError_t hipPeekAtLastError(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hipPeekAtLastError();
}

HIPICD_EXPORT const char* hipGetErrorName(hipError_t hip_error) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hipGetErrorName(hip_error);
}

HIPICD_EXPORT const char* hipGetErrorString(hipError_t hipError) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hipGetErrorString(hipError);
}

HIPICD_EXPORT hipError_t hipDrvGetErrorName(hipError_t hipError, const char** errorString) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDrvGetErrorName(hipError, errorString));
}

HIPICD_EXPORT hipError_t hipDrvGetErrorString(hipError_t hipError, const char** errorString) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDrvGetErrorString(hipError, errorString));
}

HIPICD_EXPORT hipError_t hipStreamCreate(hipStream_t* stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipStreamCreate(stream));
}

HIPICD_EXPORT hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipStreamCreateWithFlags(stream, flags));
}

HIPICD_EXPORT hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipStreamCreateWithPriority(stream, flags, priority));
}

HIPICD_EXPORT hipError_t hipDeviceGetStreamPriorityRange(int* leastPriority, int* greatestPriority) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetStreamPriorityRange(leastPriority, greatestPriority));
}

HIPICD_EXPORT hipError_t hipStreamDestroy(hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamDestroy(stream));
}

HIPICD_EXPORT hipError_t hipStreamQuery(hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamQuery(stream));
}

HIPICD_EXPORT hipError_t hipStreamQuery_spt(hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipStreamQuery(stream));
}

HIPICD_EXPORT hipError_t hipStreamSynchronize(hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamSynchronize(stream));
}

HIPICD_EXPORT hipError_t hipStreamSynchronize_spt(hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipStreamSynchronize(stream));
}

HIPICD_EXPORT hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamWaitEvent(stream, event, flags));
}

HIPICD_EXPORT hipError_t hipStreamWaitEvent_spt(hipStream_t stream, hipEvent_t event, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipStreamWaitEvent(stream, event, flags));
}

HIPICD_EXPORT hipError_t hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamGetFlags(stream, flags));
}

HIPICD_EXPORT hipError_t hipStreamGetFlags_spt(hipStream_t stream, unsigned* flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipStreamGetFlags(stream, flags));
}

HIPICD_EXPORT hipError_t hipStreamGetPriority(hipStream_t stream, int* priority) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamGetPriority(stream, priority));
}

HIPICD_EXPORT hipError_t hipStreamGetPriority_spt(hipStream_t stream, int* priority) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipStreamGetPriority(stream, priority));
}

HIPICD_EXPORT hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamGetDevice(stream, device));
}

HIPICD_EXPORT hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipEventCreateWithFlags(event, flags));
}

HIPICD_EXPORT hipError_t hipEventCreate(hipEvent_t* event) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipEventCreate(event));
}

HIPICD_EXPORT hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipEventRecord(event, stream));
}

HIPICD_EXPORT hipError_t hipEventRecord_spt(hipEvent_t event, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipEventRecord(event, stream));
}

HIPICD_EXPORT hipError_t hipEventDestroy(hipEvent_t event) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipEventDestroy(event));
}

HIPICD_EXPORT hipError_t hipEventSynchronize(hipEvent_t event) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipEventSynchronize(event));
}

HIPICD_EXPORT hipError_t hipEventElapsedTime(float* ms, hipEvent_t start, hipEvent_t stop) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipEventElapsedTime(ms, start, stop));
}

HIPICD_EXPORT hipError_t hipEventQuery(hipEvent_t event) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipEventQuery(event));
}

static hipError_t hipPointerGetAttributes_abi5(hipPointerAttribute_t* attributes, const void* ptr) {
  hipPointerAttribute_t attributes_now;
  hipError_t result = hipicd_top->hipPointerGetAttributes(attributes ? &attributes_now : NULL, ptr);
  if (result != hipSuccess) return result;
  if (attributes && !hipPointerAttribute_t_to_abi5((void*)attributes, &attributes_now)) return hipErrorInvalidValue;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipPointerGetAttributes_abi5(attributes, ptr) : hipicd_top->hipPointerGetAttributes(attributes, ptr));
}

HIPICD_EXPORT hipError_t hipMalloc(void** ptr, size_t size) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMalloc(ptr, size));
}

HIPICD_EXPORT hipError_t hipMallocHost(void** ptr, size_t size) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMallocHost(ptr, size));
}

HIPICD_EXPORT hipError_t hipMemAllocHost(void** ptr, size_t size) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemAllocHost(ptr, size));
}

HIPICD_EXPORT hipError_t hipHostMalloc(void** ptr, size_t size, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipHostMalloc(ptr, size, flags));
}

HIPICD_EXPORT hipError_t hipMallocManaged(void** dev_ptr, size_t size, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMallocManaged(dev_ptr, size, flags));
}

HIPICD_EXPORT hipError_t hipHostAlloc(void** ptr, size_t size, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipHostAlloc(ptr, size, flags));
}

HIPICD_EXPORT hipError_t hipHostGetDevicePointer(void** devPtr, void* hstPtr, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipHostGetDevicePointer(devPtr, hstPtr, flags));
}

HIPICD_EXPORT hipError_t hipHostGetFlags(unsigned* flagsPtr, void* hostPtr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipHostGetFlags(flagsPtr, hostPtr));
}

HIPICD_EXPORT hipError_t hipHostRegister(void* hostPtr, size_t sizeBytes, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipHostRegister(hostPtr, sizeBytes, flags));
}

HIPICD_EXPORT hipError_t hipHostUnregister(void* hostPtr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipHostUnregister(hostPtr));
}

HIPICD_EXPORT hipError_t hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMallocPitch(ptr, pitch, width, height));
}

HIPICD_EXPORT hipError_t hipFree(void* ptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipFree(ptr));
}

HIPICD_EXPORT hipError_t hipFreeHost(void* ptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipFreeHost(ptr));
}

HIPICD_EXPORT hipError_t hipHostFree(void* ptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipHostFree(ptr));
}

HIPICD_EXPORT hipError_t hipMemcpy(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpy(dst, src, sizeBytes, kind));
}

HIPICD_EXPORT hipError_t hipMemcpy_spt(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipMemcpy(dst, src, sizeBytes, kind);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipMemcpyWithStream(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpyWithStream(dst, src, sizeBytes, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemcpyHtoD(hipDeviceptr_t dst, void* src, size_t sizeBytes) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyHtoD(dst, src, sizeBytes));
}

HIPICD_EXPORT hipError_t hipMemcpyDtoH(void* dst, hipDeviceptr_t src, size_t sizeBytes) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyDtoH(dst, src, sizeBytes));
}

HIPICD_EXPORT hipError_t hipMemcpyDtoD(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyDtoD(dst, src, sizeBytes));
}

HIPICD_EXPORT hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t dst, void* src, size_t sizeBytes, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpyHtoDAsync(dst, src, sizeBytes, stream));
}

HIPICD_EXPORT hipError_t hipMemcpyDtoHAsync(void* dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpyDtoHAsync(dst, src, sizeBytes, stream));
}

HIPICD_EXPORT hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpyDtoDAsync(dst, src, sizeBytes, stream));
}

HIPICD_EXPORT hipError_t hipModuleGetGlobal(hipDeviceptr_t* dptr, size_t* bytes, hipModule_t hmod, const char* name) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleGetGlobal(dptr, bytes, hmod, name));
}

HIPICD_EXPORT hipError_t hipGetSymbolAddress(void** devPtr, const void* symbol) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetSymbolAddress(devPtr, symbol));
}

HIPICD_EXPORT hipError_t hipGetSymbolSize(size_t* size, const void* symbol) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetSymbolSize(size, symbol));
}

HIPICD_EXPORT hipError_t hipMemcpyToSymbol(const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyToSymbol(symbol, src, sizeBytes, offset, kind));
}

HIPICD_EXPORT hipError_t hipMemcpyToSymbol_spt(const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipMemcpyToSymbol(symbol, src, sizeBytes, offset, kind);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipMemcpyToSymbolAsync(const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpyToSymbolAsync(symbol, src, sizeBytes, offset, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemcpyToSymbolAsync_spt(const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipMemcpyToSymbolAsync(symbol, src, sizeBytes, offset, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemcpyFromSymbol(void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyFromSymbol(dst, symbol, sizeBytes, offset, kind));
}

HIPICD_EXPORT hipError_t hipMemcpyFromSymbol_spt(void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipMemcpyFromSymbol(dst, symbol, sizeBytes, offset, kind);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipMemcpyFromSymbolAsync(void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpyFromSymbolAsync(dst, symbol, sizeBytes, offset, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemcpyFromSymbolAsync_spt(void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipMemcpyFromSymbolAsync(dst, symbol, sizeBytes, offset, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemcpyAsync(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpyAsync(dst, src, sizeBytes, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemcpyAsync_spt(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipMemcpyAsync(dst, src, sizeBytes, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemset(void* dst, int value, size_t sizeBytes) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemset(dst, value, sizeBytes));
}

HIPICD_EXPORT hipError_t hipMemset_spt(void* dst, int value, size_t sizeBytes) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipMemset(dst, value, sizeBytes);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipMemsetD8(hipDeviceptr_t dest, unsigned char value, size_t count) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemsetD8(dest, value, count));
}

HIPICD_EXPORT hipError_t hipMemsetD8Async(hipDeviceptr_t dest, unsigned char value, size_t count, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemsetD8Async(dest, value, count, stream));
}

HIPICD_EXPORT hipError_t hipMemsetD16(hipDeviceptr_t dest, unsigned short value, size_t count) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemsetD16(dest, value, count));
}

HIPICD_EXPORT hipError_t hipMemsetD16Async(hipDeviceptr_t dest, unsigned short value, size_t count, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemsetD16Async(dest, value, count, stream));
}

HIPICD_EXPORT hipError_t hipMemsetD32(hipDeviceptr_t dest, int value, size_t count) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemsetD32(dest, value, count));
}

HIPICD_EXPORT hipError_t hipMemsetAsync(void* dst, int value, size_t sizeBytes, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemsetAsync(dst, value, sizeBytes, stream));
}

HIPICD_EXPORT hipError_t hipMemsetAsync_spt(void* dst, int value, size_t sizeBytes, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipMemsetAsync(dst, value, sizeBytes, stream));
}

HIPICD_EXPORT hipError_t hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemsetD32Async(dst, value, count, stream));
}

HIPICD_EXPORT hipError_t hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemset2D(dst, pitch, value, width, height));
}

HIPICD_EXPORT hipError_t hipMemset2D_spt(void* dst, size_t pitch, int value, size_t width, size_t height) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipMemset2D(dst, pitch, value, width, height);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemset2DAsync(dst, pitch, value, width, height, stream));
}

HIPICD_EXPORT hipError_t hipMemset2DAsync_spt(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipMemset2DAsync(dst, pitch, value, width, height, stream));
}

HIPICD_EXPORT hipError_t hipMemGetInfo(size_t* free, size_t* total) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemGetInfo(free, total));
}

HIPICD_EXPORT hipError_t hipMemPtrGetInfo(void* ptr, size_t* size) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemPtrGetInfo(ptr, size));
}

HIPICD_EXPORT hipError_t hipMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpy2D(dst, dpitch, src, spitch, width, height, kind));
}

HIPICD_EXPORT hipError_t hipMemcpy2D_spt(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipMemcpy2D(dst, dpitch, src, spitch, width, height, kind);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemcpy2DAsync_spt(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, stream));
}

HIPICD_EXPORT hipError_t hipDeviceCanAccessPeer(int* canAccessPeer, hipDevice_t deviceId, hipDevice_t peerDeviceId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceCanAccessPeer(canAccessPeer, deviceId, peerDeviceId));
}

HIPICD_EXPORT hipError_t hipDeviceEnablePeerAccess(hipDevice_t peerDeviceId, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceEnablePeerAccess(peerDeviceId, flags));
}

HIPICD_EXPORT hipError_t hipDeviceDisablePeerAccess(hipDevice_t peerDeviceId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceDisablePeerAccess(peerDeviceId));
}

HIPICD_EXPORT hipError_t hipMemGetAddressRange(hipDeviceptr_t* pbase, size_t* psize, hipDeviceptr_t dptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemGetAddressRange(pbase, psize, dptr));
}

HIPICD_EXPORT hipError_t hipMemcpyPeer(void* dst, hipDevice_t dstDeviceId, const void* src, hipDevice_t srcDeviceId, size_t sizeBytes) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyPeer(dst, dstDeviceId, src, srcDeviceId, sizeBytes));
}

HIPICD_EXPORT hipError_t hipMemcpyPeerAsync(void* dst, hipDevice_t dstDeviceId, const void* src, hipDevice_t srcDevice, size_t sizeBytes, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpyPeerAsync(dst, dstDeviceId, src, srcDevice, sizeBytes, stream));
}

HIPICD_EXPORT hipError_t hipCtxSetCurrent(hipCtx_t ctx) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxSetCurrent(ctx));
}

HIPICD_EXPORT hipError_t hipCtxGetCurrent(hipCtx_t* ctx) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxGetCurrent(ctx));
}

HIPICD_EXPORT hipError_t hipCtxGetDevice(hipDevice_t* device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxGetDevice(device));
}

HIPICD_EXPORT hipError_t hipCtxSynchronize(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxSynchronize());
}

HIPICD_EXPORT hipError_t hipDevicePrimaryCtxRelease(hipDevice_t dev) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDevicePrimaryCtxRelease(dev));
}

HIPICD_EXPORT hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* pctx, hipDevice_t dev) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDevicePrimaryCtxRetain(pctx, dev));
}

HIPICD_EXPORT hipError_t hipModuleLoad(hipModule_t* module, const char* fname) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleLoad(module, fname));
}

HIPICD_EXPORT hipError_t hipModuleUnload(hipModule_t module) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleUnload(module));
}

HIPICD_EXPORT hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* kname) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleGetFunction(function, module, kname));
}

HIPICD_EXPORT hipError_t hipFuncGetAttributes(hipFuncAttributes* attr, const void* func) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipFuncGetAttributes(attr, func));
}

HIPICD_EXPORT hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t hfunc) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipFuncGetAttribute(value, attrib, hfunc));
}

HIPICD_EXPORT hipError_t hipGetFuncBySymbol(hipFunction_t* functionPtr, const void* symbolPtr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetFuncBySymbol(functionPtr, symbolPtr));
}

HIPICD_EXPORT hipError_t hipModuleLoadData(hipModule_t* module, const void* image) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleLoadData(module, image));
}

HIPICD_EXPORT hipError_t hipModuleLoadDataEx(hipModule_t* module, const void* image, unsigned numOptions, hipJitOption* options, void** optionValues) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleLoadDataEx(module, image, numOptions, options, optionValues));
}

HIPICD_EXPORT hipError_t hipModuleLaunchKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipModuleLaunchKernel(f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, stream, kernelParams, extra));
}

HIPICD_EXPORT hipError_t hipModuleOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleOccupancyMaxPotentialBlockSize(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit));
}

HIPICD_EXPORT hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleOccupancyMaxPotentialBlockSizeWithFlags(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit, flags));
}

HIPICD_EXPORT hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, f, blockSize, dynSharedMemPerBlk));
}

HIPICD_EXPORT hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks, f, blockSize, dynSharedMemPerBlk, flags));
}

HIPICD_EXPORT hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, const void* f, int blockSize, size_t dynSharedMemPerBlk) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, f, blockSize, dynSharedMemPerBlk));
}

HIPICD_EXPORT hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, const void* f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks, f, blockSize, dynSharedMemPerBlk, flags));
}

HIPICD_EXPORT hipError_t hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, const void* f, size_t dynSharedMemPerBlk, int blockSizeLimit) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipOccupancyMaxPotentialBlockSize(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit));
}

HIPICD_EXPORT hipError_t hipConfigureCall(dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipConfigureCall(gridDim, blockDim, sharedMem, stream));
}

HIPICD_EXPORT hipError_t hipSetupArgument(const void* arg, size_t size, size_t offset) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipSetupArgument(arg, size, offset));
}

HIPICD_EXPORT hipError_t hipLaunchByPtr(const void* func) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLaunchByPtr(func));
}

HIPICD_EXPORT hipError_t __hipPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->__hipPushCallConfiguration(gridDim, blockDim, sharedMem, stream));
}

HIPICD_EXPORT hipError_t __hipPopCallConfiguration(dim3* gridDim, dim3* blockDim, size_t* sharedMem, hipStream_t* stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->__hipPopCallConfiguration(gridDim, blockDim, sharedMem, stream));
}

HIPICD_EXPORT hipError_t hipLaunchKernel(const void* function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream));
}

HIPICD_EXPORT hipError_t hipLaunchKernel_spt(const void* function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream));
}

HIPICD_EXPORT hipError_t hipExtLaunchKernel(const void* function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream, hipEvent_t startEvent, hipEvent_t stopEvent, int flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipExtLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream, startEvent, stopEvent, flags));
}

HIPICD_EXPORT const char* hiprtcGetErrorString(hiprtcResult result) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcGetErrorString(result);
}

HIPICD_EXPORT hiprtcResult hiprtcVersion(int* major, int* minor) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcVersion(major, minor);
}

HIPICD_EXPORT hiprtcResult hiprtcAddNameExpression(hiprtcProgram prog, const char* name_expression) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcAddNameExpression(prog, name_expression);
}

HIPICD_EXPORT hiprtcResult hiprtcCompileProgram(hiprtcProgram prog, int numOptions, const char** options) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcCompileProgram(prog, numOptions, options);
}

HIPICD_EXPORT hiprtcResult hiprtcCreateProgram(hiprtcProgram* prog, const char* src, const char* name, int numHeaders, const char** headers, const char** includeNames) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcCreateProgram(prog, src, name, numHeaders, headers, includeNames);
}

HIPICD_EXPORT hiprtcResult hiprtcDestroyProgram(hiprtcProgram* prog) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcDestroyProgram(prog);
}

HIPICD_EXPORT hiprtcResult hiprtcGetLoweredName(hiprtcProgram prog, const char* name_expression, const char** lowered_name) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcGetLoweredName(prog, name_expression, lowered_name);
}

HIPICD_EXPORT hiprtcResult hiprtcGetProgramLog(hiprtcProgram prog, char* log) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcGetProgramLog(prog, log);
}

HIPICD_EXPORT hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram prog, size_t* logSizeRet) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcGetProgramLogSize(prog, logSizeRet);
}

HIPICD_EXPORT hiprtcResult hiprtcGetCode(hiprtcProgram prog, char* code) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcGetCode(prog, code);
}

HIPICD_EXPORT hiprtcResult hiprtcGetCodeSize(hiprtcProgram prog, size_t* codeSizeRet) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcGetCodeSize(prog, codeSizeRet);
}

HIPICD_EXPORT hiprtcResult hiprtcGetBitcode(hiprtcProgram prog, char* bitcode) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcGetBitcode(prog, bitcode);
}

HIPICD_EXPORT hiprtcResult hiprtcGetBitcodeSize(hiprtcProgram prog, size_t* bitcode_size) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcGetBitcodeSize(prog, bitcode_size);
}

HIPICD_EXPORT hiprtcResult hiprtcLinkCreate(unsigned num_options, hiprtcJIT_option* option_ptr, void** option_vals_pptr, hiprtcLinkState* hip_link_state_ptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcLinkCreate(num_options, option_ptr, option_vals_pptr, hip_link_state_ptr);
}

HIPICD_EXPORT hiprtcResult hiprtcLinkAddFile(hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, const char* file_path, unsigned num_options, hiprtcJIT_option* options_ptr, void** option_values) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcLinkAddFile(hip_link_state, input_type, file_path, num_options, options_ptr, option_values);
}

HIPICD_EXPORT hiprtcResult hiprtcLinkAddData(hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, void* image, size_t image_size, const char* name, unsigned num_options, hiprtcJIT_option* options_ptr, void** option_values) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcLinkAddData(hip_link_state, input_type, image, image_size, name, num_options, options_ptr, option_values);
}

HIPICD_EXPORT hiprtcResult hiprtcLinkComplete(hiprtcLinkState hip_link_state, void** bin_out, size_t* size_out) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcLinkComplete(hip_link_state, bin_out, size_out);
}

HIPICD_EXPORT hiprtcResult hiprtcLinkDestroy(hiprtcLinkState hip_link_state) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hiprtcLinkDestroy(hip_link_state);
}

HIPICD_UNSUPPORTED(void, __hipRegisterSurface, )
HIPICD_UNSUPPORTED(void, __hipRegisterTexture, )
HIPICD_UNSUPPORTED(void, __hipGetPCH, )
HIPICD_UNSUPPORTED(const char*, hipGetCmdName, "")
HIPICD_UNSUPPORTED(const char*, amd_dbgapi_get_build_name, "")
HIPICD_UNSUPPORTED(const char*, amd_dbgapi_get_git_hash, "")
HIPICD_UNSUPPORTED(size_t, amd_dbgapi_get_build_id, 0)
HIPICD_UNSUPPORTED(hipError_t, hipEventRecordWithFlags, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDeviceGetP2PAttribute, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipSetValidDevices, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDeviceGetDefaultMemPool, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDeviceSetMemPool, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDeviceGetMemPool, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExtGetLinkTypeAndHopCount, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipIpcGetMemHandle, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipIpcOpenMemHandle, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipIpcCloseMemHandle, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipIpcGetEventHandle, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipIpcOpenEventHandle, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExtStreamCreateWithCUMask, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExtStreamGetCUMask, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamAddCallback, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamAddCallback_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamWaitValue32, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamWaitValue64, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamWriteValue32, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamWriteValue64, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamBatchMemOp, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddBatchMemOpNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphBatchMemOpNodeGetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphBatchMemOpNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecBatchMemOpNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipPointerSetAttribute, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipPointerGetAttribute, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDrvPointerGetAttributes, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipImportExternalSemaphore, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipSignalExternalSemaphoresAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipWaitExternalSemaphoresAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDestroyExternalSemaphore, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipImportExternalMemory, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExternalMemoryGetMappedBuffer, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDestroyExternalMemory, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExternalMemoryGetMappedMipmappedArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExtMallocWithFlags, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemPrefetchAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemAdvise, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemRangeGetAttribute, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemRangeGetAttributes, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamAttachMemAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMallocAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipFreeAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemPoolTrimTo, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemPoolSetAttribute, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemPoolGetAttribute, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemPoolSetAccess, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemPoolGetAccess, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemPoolCreate, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemPoolDestroy, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMallocFromPoolAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemPoolExportToShareableHandle, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemPoolImportFromShareableHandle, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemPoolExportPointer, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemPoolImportPointer, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemAllocPitch, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpyAtoD, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpyDtoA, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpyAtoA, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpyAtoHAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpyHtoAAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGetProcAddress, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemset3D, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemset3D_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemset3DAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemset3DAsync_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMallocArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipArrayCreate, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipArrayDestroy, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipArray3DCreate, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMalloc3D, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipFreeArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMalloc3DArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipArrayGetInfo, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipArrayGetDescriptor, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipArray3DGetDescriptor, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpyParam2D, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpyParam2DAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy2DToArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy2DToArray_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy2DToArrayAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy2DToArrayAsync_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy2DArrayToArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpyToArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpyFromArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpyFromArray_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy2DFromArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy2DFromArray_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy2DFromArrayAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy2DFromArrayAsync_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpyAtoH, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpyHtoA, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy3D, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy3D_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy3DAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy3DAsync_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDrvMemcpy3D, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDrvMemcpy3DAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipCtxCreate, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipCtxDestroy, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipCtxPopCurrent, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipCtxPushCurrent, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipCtxGetApiVersion, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipCtxGetCacheConfig, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipCtxSetCacheConfig, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipCtxSetSharedMemConfig, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipCtxGetSharedMemConfig, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipCtxGetFlags, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipCtxEnablePeerAccess, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipCtxDisablePeerAccess, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDevicePrimaryCtxGetState, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDevicePrimaryCtxReset, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDevicePrimaryCtxSetFlags, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipModuleGetTexRef, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipModuleLaunchCooperativeKernel, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipModuleLaunchCooperativeKernelMultiDevice, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLaunchCooperativeKernel, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLaunchCooperativeKernel_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLaunchCooperativeKernelMultiDevice, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExtLaunchMultiKernelMultiDevice, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipProfilerStart, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipProfilerStop, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLaunchHostFunc, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLaunchHostFunc_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDrvMemcpy2DUnaligned, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipCreateTextureObject, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDestroyTextureObject, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGetChannelDesc, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGetTextureObjectResourceDesc, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGetTextureObjectResourceViewDesc, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGetTextureObjectTextureDesc, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexObjectCreate, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexObjectDestroy, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexObjectGetResourceDesc, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexObjectGetResourceViewDesc, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexObjectGetTextureDesc, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMallocMipmappedArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipFreeMipmappedArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGetMipmappedArrayLevel, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMipmappedArrayCreate, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMipmappedArrayDestroy, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMipmappedArrayGetLevel, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipBindTextureToMipmappedArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGetTextureReference, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefGetBorderColor, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefGetArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefSetAddressMode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefSetArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefSetFilterMode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefSetFlags, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefSetFormat, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipBindTexture, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipBindTexture2D, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipBindTextureToArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGetTextureAlignmentOffset, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipUnbindTexture, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefGetAddress, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefGetAddressMode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefGetFilterMode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefGetFlags, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefGetFormat, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefGetMaxAnisotropy, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefGetMipmapFilterMode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefGetMipmapLevelBias, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefGetMipmapLevelClamp, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefGetMipMappedArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefSetAddress, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefSetAddress2D, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefSetMaxAnisotropy, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefSetBorderColor, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefSetMipmapFilterMode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefSetMipmapLevelBias, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefSetMipmapLevelClamp, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipTexRefSetMipmappedArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(const char*, hipApiName, "")
HIPICD_UNSUPPORTED(const char*, hipKernelNameRef, "")
HIPICD_UNSUPPORTED(const char*, hipKernelNameRefByPtr, "")
HIPICD_UNSUPPORTED(int, hipGetStreamDeviceId, -1)
HIPICD_UNSUPPORTED(hipError_t, hipStreamBeginCapture, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamBeginCapture_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamBeginCaptureToGraph, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamEndCapture, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamEndCapture_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamGetCaptureInfo, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamGetCaptureInfo_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamGetCaptureInfo_v2, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamGetCaptureInfo_v2_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamIsCapturing, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamIsCapturing_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamUpdateCaptureDependencies, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipThreadExchangeStreamCaptureMode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphCreate, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphDestroy, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddDependencies, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphRemoveDependencies, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphGetEdges, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphGetNodes, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphGetRootNodes, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphNodeGetDependencies, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphNodeGetDependentNodes, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphNodeGetType, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphDestroyNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphClone, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphNodeFindInClone, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphInstantiate, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphInstantiateWithFlags, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphInstantiateWithParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphLaunch, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphLaunch_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphUpload, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecGetFlags, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecDestroy, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecUpdate, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddKernelNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphKernelNodeGetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphKernelNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecKernelNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDrvGraphAddMemcpyNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddMemcpyNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphMemcpyNodeGetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphMemcpyNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphKernelNodeSetAttribute, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphKernelNodeGetAttribute, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecMemcpyNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddMemcpyNode1D, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphMemcpyNodeSetParams1D, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecMemcpyNodeSetParams1D, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddMemcpyNodeFromSymbol, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphMemcpyNodeSetParamsFromSymbol, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecMemcpyNodeSetParamsFromSymbol, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddMemcpyNodeToSymbol, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphMemcpyNodeSetParamsToSymbol, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecMemcpyNodeSetParamsToSymbol, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddMemsetNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphMemsetNodeGetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphMemsetNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecMemsetNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddHostNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphHostNodeGetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphHostNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecHostNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddChildGraphNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphChildGraphNodeGetGraph, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecChildGraphNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddEmptyNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddEventRecordNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphEventRecordNodeGetEvent, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphEventRecordNodeSetEvent, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecEventRecordNodeSetEvent, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddEventWaitNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphEventWaitNodeGetEvent, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphEventWaitNodeSetEvent, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecEventWaitNodeSetEvent, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddMemAllocNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphMemAllocNodeGetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddMemFreeNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphMemFreeNodeGetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDeviceGetGraphMemAttribute, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDeviceSetGraphMemAttribute, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDeviceGraphMemTrim, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipUserObjectCreate, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipUserObjectRelease, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipUserObjectRetain, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphRetainUserObject, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphReleaseUserObject, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphDebugDotPrint, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphKernelNodeCopyAttributes, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphNodeSetEnabled, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphNodeGetEnabled, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddExternalSemaphoresWaitNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphAddExternalSemaphoresSignalNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExternalSemaphoresSignalNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExternalSemaphoresWaitNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExternalSemaphoresSignalNodeGetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExternalSemaphoresWaitNodeGetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecExternalSemaphoresSignalNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecExternalSemaphoresWaitNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDrvGraphMemcpyNodeGetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDrvGraphMemcpyNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDrvGraphAddMemsetNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDrvGraphAddMemFreeNode, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDrvGraphExecMemcpyNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDrvGraphExecMemsetNodeSetParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemAddressFree, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemAddressReserve, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemCreate, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemExportToShareableHandle, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemGetAccess, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemGetAllocationGranularity, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemGetAllocationPropertiesFromHandle, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemImportFromShareableHandle, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemMap, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemMapArrayAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemRelease, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemRetainAllocationHandle, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemSetAccess, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemUnmap, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphicsMapResources, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphicsSubResourceGetMappedArray, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphicsResourceGetMappedPointer, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphicsUnmapResources, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphicsUnregisterResource, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipCreateSurfaceObject, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, _Z22hipCreateSurfaceObjectPP13__hip_surfacePK15hipResourceDesc, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDestroySurfaceObject, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, _Z23hipDestroySurfaceObjectP13__hip_surface, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGLGetDevices, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphicsGLRegisterBuffer, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphicsGLRegisterImage, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExtModuleLaunchKernel, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, _Z24hipExtModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_j, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipHccModuleLaunchKernel, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, _Z24hipHccModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, _ZN8hip_impl22hipLaunchKernelGGLImplEmRK4dim3S2_jP12ihipStream_tPPv, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipEnableActivityCallback, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipInitActivityCallback, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipRegisterActivityCallback, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipRegisterApiCallback, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipRemoveActivityCallback, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipRemoveApiCallback, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDeviceGetTexture1DLinearMaxWidth, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, __hipOnError, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipRegisterTracerCallback, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLinkAddData, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLinkAddFile, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLinkComplete, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLinkCreate, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLinkDestroy, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLaunchKernelExC, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDrvLaunchKernelEx, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemGetHandleForAddressRange, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipOccupancyMaxPotentialClusterSize, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipOccupancyMaxActiveClusters, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipModuleGetFunctionCount, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemsetD2D8, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemsetD2D8Async, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemsetD2D16, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemsetD2D16Async, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemsetD2D32, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemsetD2D32Async, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamGetAttribute, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamSetAttribute, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipModuleLoadFatBinary, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpyBatchAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy3DBatchAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy3DPeer, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemcpy3DPeerAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGetDriverEntryPoint, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGetDriverEntryPoint_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemPrefetchAsync_v2, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemAdvise_v2, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamGetId, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLibraryLoadData, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLibraryLoadFromFile, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLibraryUnload, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLibraryGetKernel, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLibraryGetKernelCount, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLibraryGetGlobal, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLibraryGetManaged, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLibraryGetModule, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamCopyAttributes, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipLibraryEnumerateKernels, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipKernelGetLibrary, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipKernelGetName, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipOccupancyAvailableDynamicSMemPerBlock, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGetProcAddress_spt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipKernelGetParamInfo, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExtDisableLogging, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExtEnableLogging, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExtSetLoggingParams, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemSetMemPool, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemGetMemPool, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMipmappedArrayGetMemoryRequirements, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipKernelGetAttribute, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipKernelSetAttribute, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipKernelGetFunction, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemPrefetchBatchAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemDiscardBatchAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDrvMemDiscardBatchAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemDiscardAndPrefetchBatchAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDrvMemDiscardAndPrefetchBatchAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipProfilerEnableExt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipProfilerDisableExt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipProfilerGetRecordsExt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipProfilerRegisterChunkCallbackExt, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGreenCtxCreate, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExecutionCtxDestroy, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExecutionCtxStreamCreate, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDeviceGetDevResource, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDevSmResourceSplitByCount, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDevSmResourceSplit, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDevResourceGenerateDesc, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDeviceGetExecutionCtx, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExecutionCtxGetDevResource, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExecutionCtxGetDevice, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExecutionCtxGetId, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipStreamGetDevResource, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExecutionCtxRecordEvent, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExecutionCtxSynchronize, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExecutionCtxWaitEvent, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipMemGetDefaultMemPool, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDeviceGetLuid, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipInitDevice, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipKernelSetAttributeForDevice, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipModuleEnumerateFunctions, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipDeviceFlushGPUDirectRDMAWrites, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipKernelSetCacheConfig, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExtMemcpyBatchAsync, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphNodeGetLocalId, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphNodeGetToolsId, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphGetId, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipGraphExecGetId, hipErrorNotSupported)
