// Code generated from dispatch/api.yaml. DO NOT EDIT.

#include "export.h"
#include "rocm5.h"

HIPICD_EXPORT void** __hipRegisterFatBinary(const void* wrapper) {
  hipicd_enter_past_layers();
  return hipicd_bottom->__hipRegisterFatBinary(wrapper);
}

HIPICD_EXPORT void __hipUnregisterFatBinary(void** binary) {
  hipicd_enter_past_layers();
  hipicd_bottom->__hipUnregisterFatBinary(binary);
}

HIPICD_EXPORT void __hipRegisterFunction(void** binary, const void* hostFunction, const char* deviceFunction, const char* deviceName, unsigned threadLimit, const void* tid, const void* bid, const dim3* blockDim, const dim3* gridDim, const int* warpSize) {
  hipicd_enter_past_layers();
  hipicd_bottom->__hipRegisterFunction(binary, hostFunction, deviceFunction, deviceName, threadLimit, tid, bid, blockDim, gridDim, warpSize);
}

HIPICD_EXPORT void __hipRegisterVar(void** binary, const void* hostVariable, const char* hostName, const char* deviceName, int external, size_t size, int constant, int global) {
  hipicd_enter_past_layers();
  hipicd_bottom->__hipRegisterVar(binary, hostVariable, hostName, deviceName, external, size, constant, global);
}

HIPICD_EXPORT void __hipRegisterManagedVar(void** binary, void** pointer, const void* initialValue, const char* name, size_t size, unsigned align) {
  hipicd_enter_past_layers();
  hipicd_bottom->__hipRegisterManagedVar(binary, pointer, initialValue, name, size, align);
}

HIPICD_EXPORT void __hipRegisterTexture(void** binary, const void* hostVariable, const char* hostName, const char* deviceName, int type, int normalized, int external) {
  hipicd_enter_past_layers();
  hipicd_bottom->__hipRegisterTexture(binary, hostVariable, hostName, deviceName, type, normalized, external);
}

HIPICD_EXPORT void __hipGetPCH(const char** pch, unsigned* size) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hipicd_top->__hipGetPCH(pch, size);
}

HIPICD_EXPORT const char* hipGetCmdName(unsigned op) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hipGetCmdName(op);
}

HIPICD_EXPORT const char* amd_dbgapi_get_build_name(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->amd_dbgapi_get_build_name();
}

HIPICD_EXPORT const char* amd_dbgapi_get_git_hash(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->amd_dbgapi_get_git_hash();
}

HIPICD_EXPORT size_t amd_dbgapi_get_build_id(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->amd_dbgapi_get_build_id();
}

HIPICD_EXPORT hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipEventRecordWithFlags(event, stream, flags));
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
  if (thread->abi == 5 && !(thread->rocm5_minor = hipicd_rocm5_minor(HIPICD_ROCM5_OF_CALLER))) {
    return hipicd_record(thread, hipErrorInvalidValue);
  }
  return hipicd_record(thread, hipicd_top->hipDriverGetVersion(driverVersion));
}

HIPICD_EXPORT hipError_t hipRuntimeGetVersion(int* runtimeVersion) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  if (thread->abi == 5 && !(thread->rocm5_minor = hipicd_rocm5_minor(HIPICD_ROCM5_OF_CALLER))) {
    return hipicd_record(thread, hipErrorInvalidValue);
  }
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

HIPICD_EXPORT hipError_t hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attr, hipDevice_t srcDevice, hipDevice_t dstDevice) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetP2PAttribute(value, attr, srcDevice, dstDevice));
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

HIPICD_EXPORT hipError_t hipSetValidDevices(hipDevice_t* device_arr, int len) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipSetValidDevices(device_arr, len));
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

HIPICD_EXPORT hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* mem_pool, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetDefaultMemPool(mem_pool, device));
}

HIPICD_EXPORT hipError_t hipDeviceSetMemPool(hipDevice_t device, hipMemPool_t mem_pool) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceSetMemPool(device, mem_pool));
}

HIPICD_EXPORT hipError_t hipDeviceGetMemPool(hipMemPool_t* mem_pool, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetMemPool(mem_pool, device));
}

static hipError_t hipGetDevicePropertiesR0600_abi5(hipError_t (*call)(hipDeviceProp_tR0600* prop, hipDevice_t deviceId), hipDeviceProp_tR0600* prop, hipDevice_t deviceId, struct hipicd_rocm5 release) {
  hipDeviceProp_tR0600 prop_other;
  hipError_t result = call(prop ? (void*)&prop_other : NULL, deviceId);
  if (result != hipSuccess) return result;
  if (prop && !hipDeviceProp_tR0600_to_abi5((void*)prop, &prop_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_tR0600* prop, hipDevice_t deviceId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetDevicePropertiesR0600(prop, deviceId));
}

HIPICD_EXPORT hipError_t hipGetDeviceProperties(hipDeviceProp_tR0600* prop, hipDevice_t deviceId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipGetDevicePropertiesR0600_abi5(hipicd_top->hipGetDevicePropertiesR0600, prop, deviceId, HIPICD_ROCM5_OF_CALLER));
}

HIPICD_EXPORT hipError_t hipGetDevicePropertiesR0000(hipDeviceProp_tR0600* prop, hipDevice_t deviceId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipGetDevicePropertiesR0600_abi5(hipicd_top->hipGetDevicePropertiesR0600, prop, deviceId, HIPICD_ROCM5_OF_CALLER));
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

static hipError_t hipChooseDeviceR0600_abi5(hipError_t (*call)(hipDevice_t* device, const hipDeviceProp_tR0600* prop), hipDevice_t* device, const hipDeviceProp_tR0600* prop, struct hipicd_rocm5 release) {
  hipDeviceProp_tR0600 prop_other;
  if (prop && !hipDeviceProp_tR0600_from_abi5(&prop_other, (const void*)prop, release)) return hipErrorInvalidValue;
  hipError_t result = call(device, prop ? (void*)&prop_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipChooseDeviceR0600(hipDevice_t* device, const hipDeviceProp_tR0600* prop) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipChooseDeviceR0600(device, prop));
}

HIPICD_EXPORT hipError_t hipChooseDevice(hipDevice_t* device, const hipDeviceProp_tR0600* prop) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipChooseDeviceR0600_abi5(hipicd_top->hipChooseDeviceR0600, device, prop, HIPICD_ROCM5_OF_CALLER));
}

HIPICD_EXPORT hipError_t hipChooseDeviceR0000(hipDevice_t* device, const hipDeviceProp_tR0600* prop) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipChooseDeviceR0600_abi5(hipicd_top->hipChooseDeviceR0600, device, prop, HIPICD_ROCM5_OF_CALLER));
}

HIPICD_EXPORT hipError_t hipExtGetLinkTypeAndHopCount(hipDevice_t device1, hipDevice_t device2, uint32_t* linktype, uint32_t* hopcount) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExtGetLinkTypeAndHopCount(device1, device2, linktype, hopcount));
}

HIPICD_EXPORT hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t* handle, void* devPtr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipIpcGetMemHandle(handle, devPtr));
}

HIPICD_EXPORT hipError_t hipIpcOpenMemHandle(void** devPtr, hipIpcMemHandle_t handle, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipIpcOpenMemHandle(devPtr, handle, flags));
}

HIPICD_EXPORT hipError_t hipIpcCloseMemHandle(void* devPtr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipIpcCloseMemHandle(devPtr));
}

HIPICD_EXPORT hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t* handle, hipEvent_t event) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipIpcGetEventHandle(handle, event));
}

HIPICD_EXPORT hipError_t hipIpcOpenEventHandle(hipEvent_t* event, hipIpcEventHandle_t handle) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipIpcOpenEventHandle(event, handle));
}

HIPICD_EXPORT hipError_t hipFuncSetAttribute(hipicd_symbol_t func, hipFuncAttribute attr, int value) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipFuncSetAttribute(func, attr, value));
}

HIPICD_EXPORT hipError_t hipFuncSetCacheConfig(hipicd_symbol_t func, hipFuncCache_t config) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipFuncSetCacheConfig(func, config));
}

HIPICD_EXPORT hipError_t hipFuncSetSharedMemConfig(hipicd_symbol_t func, hipSharedMemConfig config) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipFuncSetSharedMemConfig(func, config));
}

HIPICD_EXPORT hipError_t hipGetLastError(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->keeps_errors = hipicd_keeps_errors;
  return hipicd_top->hipGetLastError();
}

HIPICD_EXPORT hipError_t hipExtGetLastError(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->keeps_errors = hipicd_keeps_errors;
  return hipicd_top->hipExtGetLastError();
}

HIPICD_EXPORT hipError_t hipPeekAtLastError(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->keeps_errors = hipicd_keeps_errors;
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

HIPICD_EXPORT hipError_t hipExtStreamCreateWithCUMask(hipStream_t* stream, uint32_t cuMaskSize, const uint32_t* cuMask) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExtStreamCreateWithCUMask(stream, cuMaskSize, cuMask));
}

HIPICD_EXPORT hipError_t hipExtStreamGetCUMask(hipStream_t stream, uint32_t cuMaskSize, uint32_t* cuMask) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipExtStreamGetCUMask(stream, cuMaskSize, cuMask));
}

HIPICD_EXPORT hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* userData, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamAddCallback(stream, callback, userData, flags));
}

HIPICD_EXPORT hipError_t hipStreamAddCallback_spt(hipStream_t stream, hipStreamCallback_t callback, void* userData, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipStreamAddCallback(stream, callback, userData, flags));
}

HIPICD_EXPORT hipError_t hipStreamWaitValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags, uint32_t mask) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamWaitValue32(stream, ptr, value, flags, mask));
}

HIPICD_EXPORT hipError_t hipStreamWaitValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags, uint64_t mask) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamWaitValue64(stream, ptr, value, flags, mask));
}

HIPICD_EXPORT hipError_t hipStreamWriteValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamWriteValue32(stream, ptr, value, flags));
}

HIPICD_EXPORT hipError_t hipStreamWriteValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamWriteValue64(stream, ptr, value, flags));
}

HIPICD_EXPORT hipError_t hipStreamBatchMemOp(hipStream_t stream, unsigned count, hipStreamBatchMemOpParams* paramArray, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamBatchMemOp(stream, count, paramArray, flags));
}

HIPICD_EXPORT hipError_t hipGraphAddBatchMemOpNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipBatchMemOpNodeParams* nodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddBatchMemOpNode(phGraphNode, hGraph, dependencies, numDependencies, nodeParams));
}

HIPICD_EXPORT hipError_t hipGraphBatchMemOpNodeGetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams_out) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphBatchMemOpNodeGetParams(hNode, nodeParams_out));
}

HIPICD_EXPORT hipError_t hipGraphBatchMemOpNodeSetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphBatchMemOpNodeSetParams(hNode, nodeParams));
}

HIPICD_EXPORT hipError_t hipGraphExecBatchMemOpNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipBatchMemOpNodeParams* nodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecBatchMemOpNodeSetParams(hGraphExec, hNode, nodeParams));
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

HIPICD_EXPORT hipError_t hipPointerSetAttribute(const void* value, hipPointer_attribute attribute, hipDeviceptr_t ptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipPointerSetAttribute(value, attribute, ptr));
}

static hipError_t hipPointerGetAttributes_abi5(hipError_t (*call)(hipPointerAttribute_t* attributes, const void* ptr), hipPointerAttribute_t* attributes, const void* ptr, struct hipicd_rocm5 release) {
  hipPointerAttribute_t attributes_other;
  hipError_t result = call(attributes ? (void*)&attributes_other : NULL, ptr);
  if (result != hipSuccess) return result;
  if (attributes && !hipPointerAttribute_t_to_abi5((void*)attributes, &attributes_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipPointerGetAttributes_abi5(hipicd_top->hipPointerGetAttributes, attributes, ptr, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipPointerGetAttributes(attributes, ptr));
}

HIPICD_EXPORT hipError_t hipPointerGetAttribute(void* data, hipPointer_attribute attribute, hipDeviceptr_t ptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipPointerGetAttribute(data, attribute, ptr));
}

HIPICD_EXPORT hipError_t hipDrvPointerGetAttributes(unsigned numAttributes, hipPointer_attribute* attributes, void** data, hipDeviceptr_t ptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDrvPointerGetAttributes(numAttributes, attributes, data, ptr));
}

static hipError_t hipImportExternalSemaphore_abi5(hipError_t (*call)(hipExternalSemaphore_t* extSem_out, const hipExternalSemaphoreHandleDesc* semHandleDesc), hipExternalSemaphore_t* extSem_out, const hipExternalSemaphoreHandleDesc* semHandleDesc, struct hipicd_rocm5 release) {
  hipExternalSemaphoreHandleDesc semHandleDesc_other;
  if (semHandleDesc && !hipExternalSemaphoreHandleDesc_from_abi5(&semHandleDesc_other, (const void*)semHandleDesc, release)) return hipErrorInvalidValue;
  hipError_t result = call(extSem_out, semHandleDesc ? (void*)&semHandleDesc_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipImportExternalSemaphore(hipExternalSemaphore_t* extSem_out, const hipExternalSemaphoreHandleDesc* semHandleDesc) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipImportExternalSemaphore_abi5(hipicd_top->hipImportExternalSemaphore, extSem_out, semHandleDesc, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipImportExternalSemaphore(extSem_out, semHandleDesc));
}

static hipError_t hipSignalExternalSemaphoresAsync_abi5(hipError_t (*call)(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreSignalParams* paramsArray, unsigned numExtSems, hipStream_t stream), const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreSignalParams* paramsArray, unsigned numExtSems, hipStream_t stream, struct hipicd_rocm5 release) {
  hipExternalSemaphoreSignalParams paramsArray_other;
  if (numExtSems > 1) return HIPICD_REFUSE("hipSignalExternalSemaphoresAsync of several ROCm 5 structs");
  if (paramsArray && !hipExternalSemaphoreSignalParams_from_abi5(&paramsArray_other, (const void*)paramsArray, release)) return hipErrorInvalidValue;
  hipError_t result = call(extSemArray, paramsArray ? (void*)&paramsArray_other : NULL, numExtSems, stream);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipSignalExternalSemaphoresAsync(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreSignalParams* paramsArray, unsigned numExtSems, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, thread->abi == 5 ? hipSignalExternalSemaphoresAsync_abi5(hipicd_top->hipSignalExternalSemaphoresAsync, extSemArray, paramsArray, numExtSems, stream, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipSignalExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream));
}

static hipError_t hipWaitExternalSemaphoresAsync_abi5(hipError_t (*call)(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreWaitParams* paramsArray, unsigned numExtSems, hipStream_t stream), const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreWaitParams* paramsArray, unsigned numExtSems, hipStream_t stream, struct hipicd_rocm5 release) {
  hipExternalSemaphoreWaitParams paramsArray_other;
  if (numExtSems > 1) return HIPICD_REFUSE("hipWaitExternalSemaphoresAsync of several ROCm 5 structs");
  if (paramsArray && !hipExternalSemaphoreWaitParams_from_abi5(&paramsArray_other, (const void*)paramsArray, release)) return hipErrorInvalidValue;
  hipError_t result = call(extSemArray, paramsArray ? (void*)&paramsArray_other : NULL, numExtSems, stream);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreWaitParams* paramsArray, unsigned numExtSems, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, thread->abi == 5 ? hipWaitExternalSemaphoresAsync_abi5(hipicd_top->hipWaitExternalSemaphoresAsync, extSemArray, paramsArray, numExtSems, stream, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipWaitExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream));
}

HIPICD_EXPORT hipError_t hipDestroyExternalSemaphore(hipExternalSemaphore_t extSem) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDestroyExternalSemaphore(extSem));
}

static hipError_t hipImportExternalMemory_abi5(hipError_t (*call)(hipExternalMemory_t* extMem_out, const hipExternalMemoryHandleDesc* memHandleDesc), hipExternalMemory_t* extMem_out, const hipExternalMemoryHandleDesc* memHandleDesc, struct hipicd_rocm5 release) {
  hipExternalMemoryHandleDesc memHandleDesc_other;
  if (memHandleDesc && !hipExternalMemoryHandleDesc_from_abi5(&memHandleDesc_other, (const void*)memHandleDesc, release)) return hipErrorInvalidValue;
  hipError_t result = call(extMem_out, memHandleDesc ? (void*)&memHandleDesc_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipImportExternalMemory(hipExternalMemory_t* extMem_out, const hipExternalMemoryHandleDesc* memHandleDesc) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipImportExternalMemory_abi5(hipicd_top->hipImportExternalMemory, extMem_out, memHandleDesc, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipImportExternalMemory(extMem_out, memHandleDesc));
}

static hipError_t hipExternalMemoryGetMappedBuffer_abi5(hipError_t (*call)(void** devPtr, hipExternalMemory_t extMem, const hipExternalMemoryBufferDesc* bufferDesc), void** devPtr, hipExternalMemory_t extMem, const hipExternalMemoryBufferDesc* bufferDesc, struct hipicd_rocm5 release) {
  hipExternalMemoryBufferDesc bufferDesc_other;
  if (bufferDesc && !hipExternalMemoryBufferDesc_from_abi5(&bufferDesc_other, (const void*)bufferDesc, release)) return hipErrorInvalidValue;
  hipError_t result = call(devPtr, extMem, bufferDesc ? (void*)&bufferDesc_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipExternalMemoryGetMappedBuffer(void** devPtr, hipExternalMemory_t extMem, const hipExternalMemoryBufferDesc* bufferDesc) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipExternalMemoryGetMappedBuffer_abi5(hipicd_top->hipExternalMemoryGetMappedBuffer, devPtr, extMem, bufferDesc, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipExternalMemoryGetMappedBuffer(devPtr, extMem, bufferDesc));
}

HIPICD_EXPORT hipError_t hipDestroyExternalMemory(hipExternalMemory_t extMem) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDestroyExternalMemory(extMem));
}

HIPICD_EXPORT hipError_t hipExternalMemoryGetMappedMipmappedArray(hipMipmappedArray_t* mipmap, hipExternalMemory_t extMem, const hipExternalMemoryMipmappedArrayDesc* mipmapDesc) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExternalMemoryGetMappedMipmappedArray(mipmap, extMem, mipmapDesc));
}

HIPICD_EXPORT hipError_t hipMalloc(void** ptr, size_t size) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMalloc(ptr, size));
}

HIPICD_EXPORT hipError_t hipExtMallocWithFlags(void** ptr, size_t sizeBytes, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExtMallocWithFlags(ptr, sizeBytes, flags));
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

HIPICD_EXPORT hipError_t hipMemPrefetchAsync(const void* dev_ptr, size_t count, hipDevice_t device, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemPrefetchAsync(dev_ptr, count, device, stream));
}

HIPICD_EXPORT hipError_t hipMemAdvise(const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemAdvise(dev_ptr, count, advice, device));
}

HIPICD_EXPORT hipError_t hipMemRangeGetAttribute(void* data, size_t data_size, hipMemRangeAttribute attribute, const void* dev_ptr, size_t count) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemRangeGetAttribute(data, data_size, attribute, dev_ptr, count));
}

HIPICD_EXPORT hipError_t hipMemRangeGetAttributes(void** data, size_t* data_sizes, hipMemRangeAttribute* attributes, size_t num_attributes, const void* dev_ptr, size_t count) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemRangeGetAttributes(data, data_sizes, attributes, num_attributes, dev_ptr, count));
}

HIPICD_EXPORT hipError_t hipStreamAttachMemAsync(hipStream_t stream, void* dev_ptr, size_t length, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamAttachMemAsync(stream, dev_ptr, length, flags));
}

HIPICD_EXPORT hipError_t hipMallocAsync(void** dev_ptr, size_t size, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMallocAsync(dev_ptr, size, stream));
}

HIPICD_EXPORT hipError_t hipFreeAsync(void* dev_ptr, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipFreeAsync(dev_ptr, stream));
}

HIPICD_EXPORT hipError_t hipMemPoolTrimTo(hipMemPool_t mem_pool, size_t min_bytes_to_hold) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemPoolTrimTo(mem_pool, min_bytes_to_hold));
}

HIPICD_EXPORT hipError_t hipMemPoolSetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemPoolSetAttribute(mem_pool, attr, value));
}

HIPICD_EXPORT hipError_t hipMemPoolGetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemPoolGetAttribute(mem_pool, attr, value));
}

HIPICD_EXPORT hipError_t hipMemPoolSetAccess(hipMemPool_t mem_pool, const hipMemAccessDesc* desc_list, size_t count) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemPoolSetAccess(mem_pool, desc_list, count));
}

HIPICD_EXPORT hipError_t hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t mem_pool, hipMemLocation* location) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemPoolGetAccess(flags, mem_pool, location));
}

static hipError_t hipMemPoolCreate_abi5(hipError_t (*call)(hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props), hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props, struct hipicd_rocm5 release) {
  hipMemPoolProps pool_props_other;
  if (pool_props && !hipMemPoolProps_from_abi5(&pool_props_other, (const void*)pool_props, release)) return hipErrorInvalidValue;
  hipError_t result = call(mem_pool, pool_props ? (void*)&pool_props_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipMemPoolCreate(hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipMemPoolCreate_abi5(hipicd_top->hipMemPoolCreate, mem_pool, pool_props, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipMemPoolCreate(mem_pool, pool_props));
}

HIPICD_EXPORT hipError_t hipMemPoolDestroy(hipMemPool_t mem_pool) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemPoolDestroy(mem_pool));
}

HIPICD_EXPORT hipError_t hipMallocFromPoolAsync(void** dev_ptr, size_t size, hipMemPool_t mem_pool, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMallocFromPoolAsync(dev_ptr, size, mem_pool, stream));
}

HIPICD_EXPORT hipError_t hipMemPoolExportToShareableHandle(void* shared_handle, hipMemPool_t mem_pool, hipMemAllocationHandleType handle_type, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemPoolExportToShareableHandle(shared_handle, mem_pool, handle_type, flags));
}

HIPICD_EXPORT hipError_t hipMemPoolImportFromShareableHandle(hipMemPool_t* mem_pool, void* shared_handle, hipMemAllocationHandleType handle_type, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemPoolImportFromShareableHandle(mem_pool, shared_handle, handle_type, flags));
}

HIPICD_EXPORT hipError_t hipMemPoolExportPointer(hipMemPoolPtrExportData* export_data, void* dev_ptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemPoolExportPointer(export_data, dev_ptr));
}

HIPICD_EXPORT hipError_t hipMemPoolImportPointer(void** dev_ptr, hipMemPool_t mem_pool, hipMemPoolPtrExportData* export_data) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemPoolImportPointer(dev_ptr, mem_pool, export_data));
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

HIPICD_EXPORT hipError_t hipMemAllocPitch(hipDeviceptr_t* dptr, size_t* pitch, size_t widthInBytes, size_t height, unsigned elementSizeBytes) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemAllocPitch(dptr, pitch, widthInBytes, height, elementSizeBytes));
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

HIPICD_EXPORT hipError_t hipMemcpyAtoD(hipDeviceptr_t dstDevice, hipArray_t srcArray, size_t srcOffset, size_t ByteCount) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyAtoD(dstDevice, srcArray, srcOffset, ByteCount));
}

HIPICD_EXPORT hipError_t hipMemcpyDtoA(hipArray_t dstArray, size_t dstOffset, hipDeviceptr_t srcDevice, size_t ByteCount) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyDtoA(dstArray, dstOffset, srcDevice, ByteCount));
}

HIPICD_EXPORT hipError_t hipMemcpyAtoA(hipArray_t dstArray, size_t dstOffset, hipArray_t srcArray, size_t srcOffset, size_t ByteCount) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyAtoA(dstArray, dstOffset, srcArray, srcOffset, ByteCount));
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

HIPICD_EXPORT hipError_t hipMemcpyAtoHAsync(void* dstHost, hipArray_t srcArray, size_t srcOffset, size_t ByteCount, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpyAtoHAsync(dstHost, srcArray, srcOffset, ByteCount, stream));
}

HIPICD_EXPORT hipError_t hipMemcpyHtoAAsync(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t ByteCount, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpyHtoAAsync(dstArray, dstOffset, srcHost, ByteCount, stream));
}

HIPICD_EXPORT hipError_t hipModuleGetGlobal(hipDeviceptr_t* dptr, size_t* bytes, hipModule_t hmod, const char* name) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleGetGlobal(dptr, bytes, hmod, name));
}

HIPICD_EXPORT hipError_t hipGetSymbolAddress(void** devPtr, hipicd_symbol_t symbol) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetSymbolAddress(devPtr, symbol));
}

HIPICD_EXPORT hipError_t hipGetSymbolSize(size_t* size, hipicd_symbol_t symbol) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetSymbolSize(size, symbol));
}

HIPICD_EXPORT hipError_t hipGetProcAddress(const char* symbol, void** pfn, int hipVersion, uint64_t flags, hipDriverProcAddressQueryResult* symbolStatus) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetProcAddress(symbol, pfn, hipVersion, flags, symbolStatus));
}

HIPICD_EXPORT hipError_t hipGetProcAddress_spt(const char* symbol, void** pfn, int hipVersion, uint64_t flags, hipDriverProcAddressQueryResult* symbolStatus) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipGetProcAddress(symbol, pfn, hipVersion, flags, symbolStatus);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipMemcpyToSymbol(hipicd_symbol_t symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyToSymbol(symbol, src, sizeBytes, offset, kind));
}

HIPICD_EXPORT hipError_t hipMemcpyToSymbol_spt(hipicd_symbol_t symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipMemcpyToSymbol(symbol, src, sizeBytes, offset, kind);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipMemcpyToSymbolAsync(hipicd_symbol_t symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpyToSymbolAsync(symbol, src, sizeBytes, offset, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemcpyToSymbolAsync_spt(hipicd_symbol_t symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipMemcpyToSymbolAsync(symbol, src, sizeBytes, offset, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemcpyFromSymbol(void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyFromSymbol(dst, symbol, sizeBytes, offset, kind));
}

HIPICD_EXPORT hipError_t hipMemcpyFromSymbol_spt(void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipMemcpyFromSymbol(dst, symbol, sizeBytes, offset, kind);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipMemcpyFromSymbolAsync(void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpyFromSymbolAsync(dst, symbol, sizeBytes, offset, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemcpyFromSymbolAsync_spt(void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream) {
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

HIPICD_EXPORT hipError_t hipMemset3D(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemset3D(pitchedDevPtr, value, extent));
}

HIPICD_EXPORT hipError_t hipMemset3D_spt(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipMemset3D(pitchedDevPtr, value, extent);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipMemset3DAsync(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemset3DAsync(pitchedDevPtr, value, extent, stream));
}

HIPICD_EXPORT hipError_t hipMemset3DAsync_spt(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipMemset3DAsync(pitchedDevPtr, value, extent, stream));
}

HIPICD_EXPORT hipError_t hipMemGetInfo(size_t* free, size_t* total) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemGetInfo(free, total));
}

HIPICD_EXPORT hipError_t hipMemPtrGetInfo(void* ptr, size_t* size) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemPtrGetInfo(ptr, size));
}

HIPICD_EXPORT hipError_t hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* desc, size_t width, size_t height, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMallocArray(array, desc, width, height, flags));
}

HIPICD_EXPORT hipError_t hipArrayCreate(hipArray_t* pHandle, const HIP_ARRAY_DESCRIPTOR* pAllocateArray) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipArrayCreate(pHandle, pAllocateArray));
}

HIPICD_EXPORT hipError_t hipArrayDestroy(hipArray_t array) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipArrayDestroy(array));
}

HIPICD_EXPORT hipError_t hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* pAllocateArray) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipArray3DCreate(array, pAllocateArray));
}

HIPICD_EXPORT hipError_t hipMalloc3D(hipPitchedPtr* pitchedDevPtr, hipExtent extent) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMalloc3D(pitchedDevPtr, extent));
}

HIPICD_EXPORT hipError_t hipFreeArray(hipArray_t array) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipFreeArray(array));
}

HIPICD_EXPORT hipError_t hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* desc, hipExtent extent, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMalloc3DArray(array, desc, extent, flags));
}

HIPICD_EXPORT hipError_t hipArrayGetInfo(hipChannelFormatDesc* desc, hipExtent* extent, unsigned* flags, hipArray_t array) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipArrayGetInfo(desc, extent, flags, array));
}

HIPICD_EXPORT hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* pArrayDescriptor, hipArray_t array) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipArrayGetDescriptor(pArrayDescriptor, array));
}

HIPICD_EXPORT hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* pArrayDescriptor, hipArray_t array) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipArray3DGetDescriptor(pArrayDescriptor, array));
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

static hipError_t hipMemcpyParam2D_abi5(hipError_t (*call)(const hip_Memcpy2D* pCopy), const hip_Memcpy2D* pCopy, struct hipicd_rocm5 release) {
  hip_Memcpy2D pCopy_other;
  if (pCopy && !hip_Memcpy2D_from_abi5(&pCopy_other, (const void*)pCopy, release)) return hipErrorInvalidValue;
  hipError_t result = call(pCopy ? (void*)&pCopy_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipMemcpyParam2D(const hip_Memcpy2D* pCopy) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipMemcpyParam2D_abi5(hipicd_top->hipMemcpyParam2D, pCopy, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipMemcpyParam2D(pCopy));
}

static hipError_t hipMemcpyParam2DAsync_abi5(hipError_t (*call)(const hip_Memcpy2D* pCopy, hipStream_t stream), const hip_Memcpy2D* pCopy, hipStream_t stream, struct hipicd_rocm5 release) {
  hip_Memcpy2D pCopy_other;
  if (pCopy && !hip_Memcpy2D_from_abi5(&pCopy_other, (const void*)pCopy, release)) return hipErrorInvalidValue;
  hipError_t result = call(pCopy ? (void*)&pCopy_other : NULL, stream);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D* pCopy, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, thread->abi == 5 ? hipMemcpyParam2DAsync_abi5(hipicd_top->hipMemcpyParam2DAsync, pCopy, stream, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipMemcpyParam2DAsync(pCopy, stream));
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

HIPICD_EXPORT hipError_t hipMemcpy2DToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpy2DToArray(dst, wOffset, hOffset, src, spitch, width, height, kind));
}

HIPICD_EXPORT hipError_t hipMemcpy2DToArray_spt(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipMemcpy2DToArray(dst, wOffset, hOffset, src, spitch, width, height, kind);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipMemcpy2DToArrayAsync(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpy2DToArrayAsync(dst, wOffset, hOffset, src, spitch, width, height, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemcpy2DToArrayAsync_spt(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipMemcpy2DToArrayAsync(dst, wOffset, hOffset, src, spitch, width, height, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemcpy2DArrayToArray(hipArray_t dst, size_t wOffsetDst, size_t hOffsetDst, hipArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpy2DArrayToArray(dst, wOffsetDst, hOffsetDst, src, wOffsetSrc, hOffsetSrc, width, height, kind));
}

HIPICD_EXPORT hipError_t hipMemcpyToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyToArray(dst, wOffset, hOffset, src, count, kind));
}

HIPICD_EXPORT hipError_t hipMemcpyFromArray(void* dst, hipArray_const_t srcArray, size_t wOffset, size_t hOffset, size_t count, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyFromArray(dst, srcArray, wOffset, hOffset, count, kind));
}

HIPICD_EXPORT hipError_t hipMemcpyFromArray_spt(void* dst, hipArray_const_t srcArray, size_t wOffset, size_t hOffset, size_t count, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipMemcpyFromArray(dst, srcArray, wOffset, hOffset, count, kind);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipMemcpy2DFromArray(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpy2DFromArray(dst, dpitch, src, wOffset, hOffset, width, height, kind));
}

HIPICD_EXPORT hipError_t hipMemcpy2DFromArray_spt(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipMemcpy2DFromArray(dst, dpitch, src, wOffset, hOffset, width, height, kind);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipMemcpy2DFromArrayAsync(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpy2DFromArrayAsync(dst, dpitch, src, wOffset, hOffset, width, height, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemcpy2DFromArrayAsync_spt(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipMemcpy2DFromArrayAsync(dst, dpitch, src, wOffset, hOffset, width, height, kind, stream));
}

HIPICD_EXPORT hipError_t hipMemcpyAtoH(void* dst, hipArray_t srcArray, size_t srcOffset, size_t count) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyAtoH(dst, srcArray, srcOffset, count));
}

HIPICD_EXPORT hipError_t hipMemcpyHtoA(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t count) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpyHtoA(dstArray, dstOffset, srcHost, count));
}

HIPICD_EXPORT hipError_t hipMemcpy3D(const hipMemcpy3DParms* p) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpy3D(p));
}

HIPICD_EXPORT hipError_t hipMemcpy3D_spt(const hipMemcpy3DParms* p) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipMemcpy3D(p);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms* p, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpy3DAsync(p, stream));
}

HIPICD_EXPORT hipError_t hipMemcpy3DAsync_spt(const hipMemcpy3DParms* p, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipMemcpy3DAsync(p, stream));
}

static hipError_t hipDrvMemcpy3D_abi5(hipError_t (*call)(const HIP_MEMCPY3D* pCopy), const HIP_MEMCPY3D* pCopy, struct hipicd_rocm5 release) {
  HIP_MEMCPY3D pCopy_other;
  if (pCopy && !HIP_MEMCPY3D_from_abi5(&pCopy_other, (const void*)pCopy, release)) return hipErrorInvalidValue;
  hipError_t result = call(pCopy ? (void*)&pCopy_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D* pCopy) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipDrvMemcpy3D_abi5(hipicd_top->hipDrvMemcpy3D, pCopy, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipDrvMemcpy3D(pCopy));
}

static hipError_t hipDrvMemcpy3DAsync_abi5(hipError_t (*call)(const HIP_MEMCPY3D* pCopy, hipStream_t stream), const HIP_MEMCPY3D* pCopy, hipStream_t stream, struct hipicd_rocm5 release) {
  HIP_MEMCPY3D pCopy_other;
  if (pCopy && !HIP_MEMCPY3D_from_abi5(&pCopy_other, (const void*)pCopy, release)) return hipErrorInvalidValue;
  hipError_t result = call(pCopy ? (void*)&pCopy_other : NULL, stream);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* pCopy, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, thread->abi == 5 ? hipDrvMemcpy3DAsync_abi5(hipicd_top->hipDrvMemcpy3DAsync, pCopy, stream, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipDrvMemcpy3DAsync(pCopy, stream));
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

HIPICD_EXPORT hipError_t hipCtxCreate(hipCtx_t* ctx, unsigned flags, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxCreate(ctx, flags, device));
}

HIPICD_EXPORT hipError_t hipCtxDestroy(hipCtx_t ctx) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxDestroy(ctx));
}

HIPICD_EXPORT hipError_t hipCtxPopCurrent(hipCtx_t* ctx) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxPopCurrent(ctx));
}

HIPICD_EXPORT hipError_t hipCtxPushCurrent(hipCtx_t ctx) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxPushCurrent(ctx));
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

HIPICD_EXPORT hipError_t hipCtxGetApiVersion(hipCtx_t ctx, int* apiVersion) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxGetApiVersion(ctx, apiVersion));
}

HIPICD_EXPORT hipError_t hipCtxGetCacheConfig(hipFuncCache_t* cacheConfig) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxGetCacheConfig(cacheConfig));
}

HIPICD_EXPORT hipError_t hipCtxSetCacheConfig(hipFuncCache_t cacheConfig) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxSetCacheConfig(cacheConfig));
}

HIPICD_EXPORT hipError_t hipCtxSetSharedMemConfig(hipSharedMemConfig config) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxSetSharedMemConfig(config));
}

HIPICD_EXPORT hipError_t hipCtxGetSharedMemConfig(hipSharedMemConfig* pConfig) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxGetSharedMemConfig(pConfig));
}

HIPICD_EXPORT hipError_t hipCtxSynchronize(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxSynchronize());
}

HIPICD_EXPORT hipError_t hipCtxGetFlags(unsigned* flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxGetFlags(flags));
}

HIPICD_EXPORT hipError_t hipCtxEnablePeerAccess(hipCtx_t peerCtx, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxEnablePeerAccess(peerCtx, flags));
}

HIPICD_EXPORT hipError_t hipCtxDisablePeerAccess(hipCtx_t peerCtx) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCtxDisablePeerAccess(peerCtx));
}

HIPICD_EXPORT hipError_t hipDevicePrimaryCtxGetState(hipDevice_t dev, unsigned* flags, int* active) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDevicePrimaryCtxGetState(dev, flags, active));
}

HIPICD_EXPORT hipError_t hipDevicePrimaryCtxRelease(hipDevice_t dev) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDevicePrimaryCtxRelease(dev));
}

HIPICD_EXPORT hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* pctx, hipDevice_t dev) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDevicePrimaryCtxRetain(pctx, dev));
}

HIPICD_EXPORT hipError_t hipDevicePrimaryCtxReset(hipDevice_t dev) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDevicePrimaryCtxReset(dev));
}

HIPICD_EXPORT hipError_t hipDevicePrimaryCtxSetFlags(hipDevice_t dev, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDevicePrimaryCtxSetFlags(dev, flags));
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

HIPICD_EXPORT hipError_t hipFuncGetAttributes(hipFuncAttributes* attr, hipicd_symbol_t func) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipFuncGetAttributes(attr, func));
}

HIPICD_EXPORT hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t hfunc) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipFuncGetAttribute(value, attrib, hfunc));
}

HIPICD_EXPORT hipError_t hipGetFuncBySymbol(hipFunction_t* functionPtr, hipicd_symbol_t symbolPtr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetFuncBySymbol(functionPtr, symbolPtr));
}

HIPICD_EXPORT hipError_t hipModuleGetTexRef(textureReference** texRef, hipModule_t hmod, const char* name) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleGetTexRef(texRef, hmod, name));
}

HIPICD_EXPORT hipError_t hipModuleLoadData(hipModule_t* module, hipicd_image_t image) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleLoadData(module, image));
}

HIPICD_EXPORT hipError_t hipModuleLoadDataEx(hipModule_t* module, hipicd_image_t image, unsigned numOptions, hipJitOption* options, void** optionValues) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleLoadDataEx(module, image, numOptions, options, optionValues));
}

HIPICD_EXPORT hipError_t hipModuleLaunchKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipModuleLaunchKernel(f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, stream, kernelParams, extra));
}

HIPICD_EXPORT hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipModuleLaunchCooperativeKernel(f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, stream, kernelParams));
}

HIPICD_EXPORT hipError_t hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams* launchParamsList, unsigned numDevices, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleLaunchCooperativeKernelMultiDevice(launchParamsList, numDevices, flags));
}

HIPICD_EXPORT hipError_t hipLaunchCooperativeKernel(hipicd_symbol_t f, dim3 gridDim, dim3 blockDimX, void** kernelParams, unsigned sharedMemBytes, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipLaunchCooperativeKernel(f, gridDim, blockDimX, kernelParams, sharedMemBytes, stream));
}

HIPICD_EXPORT hipError_t hipLaunchCooperativeKernel_spt(hipicd_symbol_t f, dim3 gridDim, dim3 blockDimX, void** kernelParams, unsigned sharedMemBytes, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipLaunchCooperativeKernel(f, gridDim, blockDimX, kernelParams, sharedMemBytes, stream));
}

HIPICD_EXPORT hipError_t hipLaunchCooperativeKernelMultiDevice(hipLaunchParams* launchParamsList, int numDevices, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLaunchCooperativeKernelMultiDevice(launchParamsList, numDevices, flags));
}

HIPICD_EXPORT hipError_t hipExtLaunchMultiKernelMultiDevice(hipLaunchParams* launchParamsList, int numDevices, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExtLaunchMultiKernelMultiDevice(launchParamsList, numDevices, flags));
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

HIPICD_EXPORT hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipicd_symbol_t f, int blockSize, size_t dynSharedMemPerBlk) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, f, blockSize, dynSharedMemPerBlk));
}

HIPICD_EXPORT hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipicd_symbol_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks, f, blockSize, dynSharedMemPerBlk, flags));
}

HIPICD_EXPORT hipError_t hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipicd_symbol_t f, size_t dynSharedMemPerBlk, int blockSizeLimit) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipOccupancyMaxPotentialBlockSize(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit));
}

HIPICD_EXPORT hipError_t hipProfilerStart(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipProfilerStart());
}

HIPICD_EXPORT hipError_t hipProfilerStop(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipProfilerStop());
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

HIPICD_EXPORT hipError_t hipLaunchKernel(hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream));
}

HIPICD_EXPORT hipError_t hipLaunchKernel_spt(hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream));
}

HIPICD_EXPORT hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t fn, void* userData) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipLaunchHostFunc(stream, fn, userData));
}

HIPICD_EXPORT hipError_t hipLaunchHostFunc_spt(hipStream_t stream, hipHostFn_t fn, void* userData) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipLaunchHostFunc(stream, fn, userData));
}

static hipError_t hipDrvMemcpy2DUnaligned_abi5(hipError_t (*call)(const hip_Memcpy2D* pCopy), const hip_Memcpy2D* pCopy, struct hipicd_rocm5 release) {
  hip_Memcpy2D pCopy_other;
  if (pCopy && !hip_Memcpy2D_from_abi5(&pCopy_other, (const void*)pCopy, release)) return hipErrorInvalidValue;
  hipError_t result = call(pCopy ? (void*)&pCopy_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D* pCopy) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipDrvMemcpy2DUnaligned_abi5(hipicd_top->hipDrvMemcpy2DUnaligned, pCopy, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipDrvMemcpy2DUnaligned(pCopy));
}

HIPICD_EXPORT hipError_t hipExtLaunchKernel(hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream, hipEvent_t startEvent, hipEvent_t stopEvent, int flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipExtLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream, startEvent, stopEvent, flags));
}

HIPICD_EXPORT hipError_t hipCreateTextureObject(hipTextureObject_t* pTexObject, const hipResourceDesc* pResDesc, const hipTextureDesc* pTexDesc, const hipResourceViewDesc* pResViewDesc) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCreateTextureObject(pTexObject, pResDesc, pTexDesc, pResViewDesc));
}

HIPICD_EXPORT hipError_t hipDestroyTextureObject(hipTextureObject_t textureObject) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDestroyTextureObject(textureObject));
}

HIPICD_EXPORT hipError_t hipGetChannelDesc(hipChannelFormatDesc* desc, hipArray_const_t array) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetChannelDesc(desc, array));
}

HIPICD_EXPORT hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc* pResDesc, hipTextureObject_t textureObject) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetTextureObjectResourceDesc(pResDesc, textureObject));
}

HIPICD_EXPORT hipError_t hipGetTextureObjectResourceViewDesc(hipResourceViewDesc* pResViewDesc, hipTextureObject_t textureObject) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetTextureObjectResourceViewDesc(pResViewDesc, textureObject));
}

HIPICD_EXPORT hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc* pTexDesc, hipTextureObject_t textureObject) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetTextureObjectTextureDesc(pTexDesc, textureObject));
}

HIPICD_EXPORT hipError_t hipTexObjectCreate(hipTextureObject_t* pTexObject, const HIP_RESOURCE_DESC* pResDesc, const HIP_TEXTURE_DESC* pTexDesc, const HIP_RESOURCE_VIEW_DESC* pResViewDesc) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexObjectCreate(pTexObject, pResDesc, pTexDesc, pResViewDesc));
}

HIPICD_EXPORT hipError_t hipTexObjectDestroy(hipTextureObject_t texObject) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexObjectDestroy(texObject));
}

HIPICD_EXPORT hipError_t hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC* pResDesc, hipTextureObject_t texObject) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexObjectGetResourceDesc(pResDesc, texObject));
}

HIPICD_EXPORT hipError_t hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC* pResViewDesc, hipTextureObject_t texObject) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexObjectGetResourceViewDesc(pResViewDesc, texObject));
}

HIPICD_EXPORT hipError_t hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC* pTexDesc, hipTextureObject_t texObject) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexObjectGetTextureDesc(pTexDesc, texObject));
}

HIPICD_EXPORT hipError_t hipMallocMipmappedArray(hipMipmappedArray_t* mipmappedArray, const hipChannelFormatDesc* desc, hipExtent extent, unsigned numLevels, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMallocMipmappedArray(mipmappedArray, desc, extent, numLevels, flags));
}

HIPICD_EXPORT hipError_t hipFreeMipmappedArray(hipMipmappedArray_t mipmappedArray) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipFreeMipmappedArray(mipmappedArray));
}

HIPICD_EXPORT hipError_t hipGetMipmappedArrayLevel(hipArray_t* levelArray, hipMipmappedArray_const_t mipmappedArray, unsigned level) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetMipmappedArrayLevel(levelArray, mipmappedArray, level));
}

HIPICD_EXPORT hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t* pHandle, HIP_ARRAY3D_DESCRIPTOR* pMipmappedArrayDesc, unsigned numMipmapLevels) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMipmappedArrayCreate(pHandle, pMipmappedArrayDesc, numMipmapLevels));
}

HIPICD_EXPORT hipError_t hipMipmappedArrayDestroy(hipMipmappedArray_t hMipmappedArray) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMipmappedArrayDestroy(hMipmappedArray));
}

HIPICD_EXPORT hipError_t hipMipmappedArrayGetLevel(hipArray_t* pLevelArray, hipMipmappedArray_t hMipMappedArray, unsigned level) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMipmappedArrayGetLevel(pLevelArray, hMipMappedArray, level));
}

HIPICD_EXPORT hipError_t hipBindTextureToMipmappedArray(const textureReference* tex, hipMipmappedArray_const_t mipmappedArray, const hipChannelFormatDesc* desc) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipBindTextureToMipmappedArray(tex, mipmappedArray, desc));
}

HIPICD_EXPORT hipError_t hipGetTextureReference(const textureReference** texref, hipicd_symbol_t symbol) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetTextureReference(texref, symbol));
}

HIPICD_EXPORT hipError_t hipTexRefGetBorderColor(float* pBorderColor, const textureReference* texRef) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefGetBorderColor(pBorderColor, texRef));
}

HIPICD_EXPORT hipError_t hipTexRefGetArray(hipArray_t* pArray, const textureReference* texRef) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefGetArray(pArray, texRef));
}

HIPICD_EXPORT hipError_t hipTexRefSetAddressMode(textureReference* texRef, int dim, hipTextureAddressMode am) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefSetAddressMode(texRef, dim, am));
}

HIPICD_EXPORT hipError_t hipTexRefSetArray(textureReference* tex, hipArray_const_t array, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefSetArray(tex, array, flags));
}

HIPICD_EXPORT hipError_t hipTexRefSetFilterMode(textureReference* texRef, hipTextureFilterMode fm) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefSetFilterMode(texRef, fm));
}

HIPICD_EXPORT hipError_t hipTexRefSetFlags(textureReference* texRef, unsigned Flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefSetFlags(texRef, Flags));
}

HIPICD_EXPORT hipError_t hipTexRefSetFormat(textureReference* texRef, hipArray_Format fmt, int NumPackedComponents) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefSetFormat(texRef, fmt, NumPackedComponents));
}

HIPICD_EXPORT hipError_t hipBindTexture(size_t* offset, const textureReference* tex, const void* devPtr, const hipChannelFormatDesc* desc, size_t size) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipBindTexture(offset, tex, devPtr, desc, size));
}

HIPICD_EXPORT hipError_t hipBindTexture2D(size_t* offset, const textureReference* tex, const void* devPtr, const hipChannelFormatDesc* desc, size_t width, size_t height, size_t pitch) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipBindTexture2D(offset, tex, devPtr, desc, width, height, pitch));
}

HIPICD_EXPORT hipError_t hipBindTextureToArray(const textureReference* tex, hipArray_const_t array, const hipChannelFormatDesc* desc) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipBindTextureToArray(tex, array, desc));
}

HIPICD_EXPORT hipError_t hipGetTextureAlignmentOffset(size_t* offset, const textureReference* texref) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetTextureAlignmentOffset(offset, texref));
}

HIPICD_EXPORT hipError_t hipUnbindTexture(const textureReference* tex) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipUnbindTexture(tex));
}

HIPICD_EXPORT hipError_t hipTexRefGetAddress(hipDeviceptr_t* dev_ptr, const textureReference* texRef) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefGetAddress(dev_ptr, texRef));
}

HIPICD_EXPORT hipError_t hipTexRefGetAddressMode(hipTextureAddressMode* pam, const textureReference* texRef, int dim) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefGetAddressMode(pam, texRef, dim));
}

HIPICD_EXPORT hipError_t hipTexRefGetFilterMode(hipTextureFilterMode* pfm, const textureReference* texRef) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefGetFilterMode(pfm, texRef));
}

HIPICD_EXPORT hipError_t hipTexRefGetFlags(unsigned* pFlags, const textureReference* texRef) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefGetFlags(pFlags, texRef));
}

HIPICD_EXPORT hipError_t hipTexRefGetFormat(hipArray_Format* pFormat, int* pNumChannels, const textureReference* texRef) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefGetFormat(pFormat, pNumChannels, texRef));
}

HIPICD_EXPORT hipError_t hipTexRefGetMaxAnisotropy(int* pmaxAnsio, const textureReference* texRef) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefGetMaxAnisotropy(pmaxAnsio, texRef));
}

HIPICD_EXPORT hipError_t hipTexRefGetMipmapFilterMode(hipTextureFilterMode* pfm, const textureReference* texRef) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefGetMipmapFilterMode(pfm, texRef));
}

HIPICD_EXPORT hipError_t hipTexRefGetMipmapLevelBias(float* pbias, const textureReference* texRef) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefGetMipmapLevelBias(pbias, texRef));
}

HIPICD_EXPORT hipError_t hipTexRefGetMipmapLevelClamp(float* pminMipmapLevelClamp, float* pmaxMipmapLevelClamp, const textureReference* texRef) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefGetMipmapLevelClamp(pminMipmapLevelClamp, pmaxMipmapLevelClamp, texRef));
}

HIPICD_EXPORT hipError_t hipTexRefGetMipMappedArray(hipMipmappedArray_t* pArray, const textureReference* texRef) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefGetMipMappedArray(pArray, texRef));
}

HIPICD_EXPORT hipError_t hipTexRefSetAddress(size_t* ByteOffset, textureReference* texRef, hipDeviceptr_t dptr, size_t bytes) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefSetAddress(ByteOffset, texRef, dptr, bytes));
}

HIPICD_EXPORT hipError_t hipTexRefSetAddress2D(textureReference* texRef, const HIP_ARRAY_DESCRIPTOR* desc, hipDeviceptr_t dptr, size_t Pitch) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefSetAddress2D(texRef, desc, dptr, Pitch));
}

HIPICD_EXPORT hipError_t hipTexRefSetMaxAnisotropy(textureReference* texRef, unsigned maxAniso) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefSetMaxAnisotropy(texRef, maxAniso));
}

HIPICD_EXPORT hipError_t hipTexRefSetBorderColor(textureReference* texRef, float* pBorderColor) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefSetBorderColor(texRef, pBorderColor));
}

HIPICD_EXPORT hipError_t hipTexRefSetMipmapFilterMode(textureReference* texRef, hipTextureFilterMode fm) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefSetMipmapFilterMode(texRef, fm));
}

HIPICD_EXPORT hipError_t hipTexRefSetMipmapLevelBias(textureReference* texRef, float bias) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefSetMipmapLevelBias(texRef, bias));
}

HIPICD_EXPORT hipError_t hipTexRefSetMipmapLevelClamp(textureReference* texRef, float minMipMapLevelClamp, float maxMipMapLevelClamp) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefSetMipmapLevelClamp(texRef, minMipMapLevelClamp, maxMipMapLevelClamp));
}

HIPICD_EXPORT hipError_t hipTexRefSetMipmappedArray(textureReference* texRef, hipMipmappedArray_t mipmappedArray, unsigned Flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipTexRefSetMipmappedArray(texRef, mipmappedArray, Flags));
}

HIPICD_EXPORT const char* hipApiName(uint32_t id) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hipApiName(id);
}

HIPICD_EXPORT const char* hipKernelNameRef(hipFunction_t f) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_top->hipKernelNameRef(f);
}

HIPICD_EXPORT const char* hipKernelNameRefByPtr(hipicd_symbol_t hostFunction, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_top->hipKernelNameRefByPtr(hostFunction, stream);
}

HIPICD_EXPORT int hipGetStreamDeviceId(hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_top->hipGetStreamDeviceId(stream);
}

HIPICD_EXPORT hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamBeginCapture(stream, mode));
}

HIPICD_EXPORT hipError_t hipStreamBeginCapture_spt(hipStream_t stream, hipStreamCaptureMode mode) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipStreamBeginCapture(stream, mode));
}

HIPICD_EXPORT hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph, const hipGraphNode_t* dependencies, const hipGraphEdgeData* dependencyData, size_t numDependencies, hipStreamCaptureMode mode) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamBeginCaptureToGraph(stream, graph, dependencies, dependencyData, numDependencies, mode));
}

HIPICD_EXPORT hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* pGraph) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamEndCapture(stream, pGraph));
}

HIPICD_EXPORT hipError_t hipStreamEndCapture_spt(hipStream_t stream, hipGraph_t* pGraph) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipStreamEndCapture(stream, pGraph));
}

HIPICD_EXPORT hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus, unsigned long long* pId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamGetCaptureInfo(stream, pCaptureStatus, pId));
}

HIPICD_EXPORT hipError_t hipStreamGetCaptureInfo_spt(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus, unsigned long long* pId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipStreamGetCaptureInfo(stream, pCaptureStatus, pId));
}

HIPICD_EXPORT hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, hipGraph_t* graph_out, const hipGraphNode_t** dependencies_out, size_t* numDependencies_out) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamGetCaptureInfo_v2(stream, captureStatus_out, id_out, graph_out, dependencies_out, numDependencies_out));
}

HIPICD_EXPORT hipError_t hipStreamGetCaptureInfo_v2_spt(hipStream_t stream, hipStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, hipGraph_t* graph_out, const hipGraphNode_t** dependencies_out, size_t* numDependencies_out) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipStreamGetCaptureInfo_v2(stream, captureStatus_out, id_out, graph_out, dependencies_out, numDependencies_out));
}

HIPICD_EXPORT hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamIsCapturing(stream, pCaptureStatus));
}

HIPICD_EXPORT hipError_t hipStreamIsCapturing_spt(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipStreamIsCapturing(stream, pCaptureStatus));
}

HIPICD_EXPORT hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* dependencies, size_t numDependencies, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamUpdateCaptureDependencies(stream, dependencies, numDependencies, flags));
}

HIPICD_EXPORT hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipThreadExchangeStreamCaptureMode(mode));
}

HIPICD_EXPORT hipError_t hipGraphCreate(hipGraph_t* pGraph, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphCreate(pGraph, flags));
}

HIPICD_EXPORT hipError_t hipGraphDestroy(hipGraph_t graph) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphDestroy(graph));
}

HIPICD_EXPORT hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddDependencies(graph, from, to, numDependencies));
}

HIPICD_EXPORT hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphRemoveDependencies(graph, from, to, numDependencies));
}

HIPICD_EXPORT hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, size_t* numEdges) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphGetEdges(graph, from, to, numEdges));
}

HIPICD_EXPORT hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* numNodes) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphGetNodes(graph, nodes, numNodes));
}

HIPICD_EXPORT hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* pRootNodes, size_t* pNumRootNodes) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphGetRootNodes(graph, pRootNodes, pNumRootNodes));
}

HIPICD_EXPORT hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* pDependencies, size_t* pNumDependencies) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphNodeGetDependencies(node, pDependencies, pNumDependencies));
}

HIPICD_EXPORT hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* pDependentNodes, size_t* pNumDependentNodes) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphNodeGetDependentNodes(node, pDependentNodes, pNumDependentNodes));
}

static hipError_t hipGraphNodeGetType_abi5(hipError_t (*call)(hipGraphNode_t node, hipGraphNodeType* pType), hipGraphNode_t node, hipGraphNodeType* pType, struct hipicd_rocm5 release) {
  hipGraphNodeType pType_other;
  hipError_t result = call(node, pType ? (void*)&pType_other : NULL);
  if (result != hipSuccess) return result;
  if (pType && !hipGraphNodeType_to_abi5((void*)pType, &pType_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* pType) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipGraphNodeGetType_abi5(hipicd_top->hipGraphNodeGetType, node, pType, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipGraphNodeGetType(node, pType));
}

HIPICD_EXPORT hipError_t hipGraphDestroyNode(hipGraphNode_t node) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphDestroyNode(node));
}

HIPICD_EXPORT hipError_t hipGraphClone(hipGraph_t* pGraphClone, hipGraph_t originalGraph) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphClone(pGraphClone, originalGraph));
}

HIPICD_EXPORT hipError_t hipGraphNodeFindInClone(hipGraphNode_t* pNode, hipGraphNode_t originalNode, hipGraph_t clonedGraph) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphNodeFindInClone(pNode, originalNode, clonedGraph));
}

HIPICD_EXPORT hipError_t hipGraphInstantiate(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphNode_t* pErrorNode, char* pLogBuffer, size_t bufferSize) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphInstantiate(pGraphExec, graph, pErrorNode, pLogBuffer, bufferSize));
}

HIPICD_EXPORT hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* pGraphExec, hipGraph_t graph, unsigned long long flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphInstantiateWithFlags(pGraphExec, graph, flags));
}

HIPICD_EXPORT hipError_t hipGraphInstantiateWithParams(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphInstantiateParams* instantiateParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphInstantiateWithParams(pGraphExec, graph, instantiateParams));
}

HIPICD_EXPORT hipError_t hipGraphLaunch(hipGraphExec_t graphExec, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipGraphLaunch(graphExec, stream));
}

HIPICD_EXPORT hipError_t hipGraphLaunch_spt(hipGraphExec_t graphExec, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  if (!stream || stream == HIPICD_STREAM_LEGACY) stream = HIPICD_STREAM_PER_THREAD;
  return hipicd_record(thread, hipicd_top->hipGraphLaunch(graphExec, stream));
}

HIPICD_EXPORT hipError_t hipGraphUpload(hipGraphExec_t graphExec, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipGraphUpload(graphExec, stream));
}

static hipError_t hipGraphAddNode_abi5(hipError_t (*call)(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraphNodeParams* nodeParams), hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraphNodeParams* nodeParams, struct hipicd_rocm5 release) {
  hipGraphNodeParams nodeParams_other;
  if (nodeParams && !hipGraphNodeParams_from_abi5(&nodeParams_other, (const void*)nodeParams, release)) return hipErrorInvalidValue;
  hipError_t result = call(pGraphNode, graph, pDependencies, numDependencies, nodeParams ? (void*)&nodeParams_other : NULL);
  if (result != hipSuccess) return result;
  if (nodeParams && !hipGraphNodeParams_to_abi5((void*)nodeParams, &nodeParams_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipGraphAddNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraphNodeParams* nodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipGraphAddNode_abi5(hipicd_top->hipGraphAddNode, pGraphNode, graph, pDependencies, numDependencies, nodeParams, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipGraphAddNode(pGraphNode, graph, pDependencies, numDependencies, nodeParams));
}

HIPICD_EXPORT hipError_t hipGraphExecGetFlags(hipGraphExec_t graphExec, unsigned long long* flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecGetFlags(graphExec, flags));
}

static hipError_t hipGraphNodeSetParams_abi5(hipError_t (*call)(hipGraphNode_t node, hipGraphNodeParams* nodeParams), hipGraphNode_t node, hipGraphNodeParams* nodeParams, struct hipicd_rocm5 release) {
  hipGraphNodeParams nodeParams_other;
  if (nodeParams && !hipGraphNodeParams_from_abi5(&nodeParams_other, (const void*)nodeParams, release)) return hipErrorInvalidValue;
  hipError_t result = call(node, nodeParams ? (void*)&nodeParams_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams* nodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipGraphNodeSetParams_abi5(hipicd_top->hipGraphNodeSetParams, node, nodeParams, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipGraphNodeSetParams(node, nodeParams));
}

static hipError_t hipGraphExecNodeSetParams_abi5(hipError_t (*call)(hipGraphExec_t graphExec, hipGraphNode_t node, hipGraphNodeParams* nodeParams), hipGraphExec_t graphExec, hipGraphNode_t node, hipGraphNodeParams* nodeParams, struct hipicd_rocm5 release) {
  hipGraphNodeParams nodeParams_other;
  if (nodeParams && !hipGraphNodeParams_from_abi5(&nodeParams_other, (const void*)nodeParams, release)) return hipErrorInvalidValue;
  hipError_t result = call(graphExec, node, nodeParams ? (void*)&nodeParams_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipGraphExecNodeSetParams(hipGraphExec_t graphExec, hipGraphNode_t node, hipGraphNodeParams* nodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipGraphExecNodeSetParams_abi5(hipicd_top->hipGraphExecNodeSetParams, graphExec, node, nodeParams, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipGraphExecNodeSetParams(graphExec, node, nodeParams));
}

HIPICD_EXPORT hipError_t hipGraphExecDestroy(hipGraphExec_t graphExec) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecDestroy(graphExec));
}

HIPICD_EXPORT hipError_t hipGraphExecUpdate(hipGraphExec_t hGraphExec, hipGraph_t hGraph, hipGraphNode_t* hErrorNode_out, hipGraphExecUpdateResult* updateResult_out) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecUpdate(hGraphExec, hGraph, hErrorNode_out, updateResult_out));
}

HIPICD_EXPORT hipError_t hipGraphAddKernelNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipKernelNodeParams* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddKernelNode(pGraphNode, graph, pDependencies, numDependencies, pNodeParams));
}

HIPICD_EXPORT hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphKernelNodeGetParams(node, pNodeParams));
}

HIPICD_EXPORT hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphKernelNodeSetParams(node, pNodeParams));
}

HIPICD_EXPORT hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipKernelNodeParams* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecKernelNodeSetParams(hGraphExec, node, pNodeParams));
}

static hipError_t hipDrvGraphAddMemcpyNode_abi5(hipError_t (*call)(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx), hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx, struct hipicd_rocm5 release) {
  HIP_MEMCPY3D copyParams_other;
  if (copyParams && !HIP_MEMCPY3D_from_abi5(&copyParams_other, (const void*)copyParams, release)) return hipErrorInvalidValue;
  hipError_t result = call(phGraphNode, hGraph, dependencies, numDependencies, copyParams ? (void*)&copyParams_other : NULL, ctx);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipDrvGraphAddMemcpyNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipDrvGraphAddMemcpyNode_abi5(hipicd_top->hipDrvGraphAddMemcpyNode, phGraphNode, hGraph, dependencies, numDependencies, copyParams, ctx, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipDrvGraphAddMemcpyNode(phGraphNode, hGraph, dependencies, numDependencies, copyParams, ctx));
}

HIPICD_EXPORT hipError_t hipGraphAddMemcpyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemcpy3DParms* pCopyParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddMemcpyNode(pGraphNode, graph, pDependencies, numDependencies, pCopyParams));
}

HIPICD_EXPORT hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphMemcpyNodeGetParams(node, pNodeParams));
}

HIPICD_EXPORT hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphMemcpyNodeSetParams(node, pNodeParams));
}

HIPICD_EXPORT hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphKernelNodeSetAttribute(hNode, attr, value));
}

HIPICD_EXPORT hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, hipLaunchAttributeValue* value) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphKernelNodeGetAttribute(hNode, attr, value));
}

HIPICD_EXPORT hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipMemcpy3DParms* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecMemcpyNodeSetParams(hGraphExec, node, pNodeParams));
}

HIPICD_EXPORT hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddMemcpyNode1D(pGraphNode, graph, pDependencies, numDependencies, dst, src, count, kind));
}

HIPICD_EXPORT hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphMemcpyNodeSetParams1D(node, dst, src, count, kind));
}

HIPICD_EXPORT hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecMemcpyNodeSetParams1D(hGraphExec, node, dst, src, count, kind));
}

HIPICD_EXPORT hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddMemcpyNodeFromSymbol(pGraphNode, graph, pDependencies, numDependencies, dst, symbol, count, offset, kind));
}

HIPICD_EXPORT hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphMemcpyNodeSetParamsFromSymbol(node, dst, symbol, count, offset, kind));
}

HIPICD_EXPORT hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecMemcpyNodeSetParamsFromSymbol(hGraphExec, node, dst, symbol, count, offset, kind));
}

HIPICD_EXPORT hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddMemcpyNodeToSymbol(pGraphNode, graph, pDependencies, numDependencies, symbol, src, count, offset, kind));
}

HIPICD_EXPORT hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphMemcpyNodeSetParamsToSymbol(node, symbol, src, count, offset, kind));
}

HIPICD_EXPORT hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecMemcpyNodeSetParamsToSymbol(hGraphExec, node, symbol, src, count, offset, kind));
}

HIPICD_EXPORT hipError_t hipGraphAddMemsetNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemsetParams* pMemsetParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddMemsetNode(pGraphNode, graph, pDependencies, numDependencies, pMemsetParams));
}

HIPICD_EXPORT hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphMemsetNodeGetParams(node, pNodeParams));
}

HIPICD_EXPORT hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t node, const hipMemsetParams* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphMemsetNodeSetParams(node, pNodeParams));
}

HIPICD_EXPORT hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipMemsetParams* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecMemsetNodeSetParams(hGraphExec, node, pNodeParams));
}

HIPICD_EXPORT hipError_t hipGraphAddHostNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipHostNodeParams* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddHostNode(pGraphNode, graph, pDependencies, numDependencies, pNodeParams));
}

HIPICD_EXPORT hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphHostNodeGetParams(node, pNodeParams));
}

HIPICD_EXPORT hipError_t hipGraphHostNodeSetParams(hipGraphNode_t node, const hipHostNodeParams* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphHostNodeSetParams(node, pNodeParams));
}

HIPICD_EXPORT hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipHostNodeParams* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecHostNodeSetParams(hGraphExec, node, pNodeParams));
}

HIPICD_EXPORT hipError_t hipGraphAddChildGraphNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraph_t childGraph) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddChildGraphNode(pGraphNode, graph, pDependencies, numDependencies, childGraph));
}

HIPICD_EXPORT hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* pGraph) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphChildGraphNodeGetGraph(node, pGraph));
}

HIPICD_EXPORT hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipGraph_t childGraph) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecChildGraphNodeSetParams(hGraphExec, node, childGraph));
}

HIPICD_EXPORT hipError_t hipGraphAddEmptyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddEmptyNode(pGraphNode, graph, pDependencies, numDependencies));
}

HIPICD_EXPORT hipError_t hipGraphAddEventRecordNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddEventRecordNode(pGraphNode, graph, pDependencies, numDependencies, event));
}

HIPICD_EXPORT hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphEventRecordNodeGetEvent(node, event_out));
}

HIPICD_EXPORT hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphEventRecordNodeSetEvent(node, event));
}

HIPICD_EXPORT hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecEventRecordNodeSetEvent(hGraphExec, hNode, event));
}

HIPICD_EXPORT hipError_t hipGraphAddEventWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddEventWaitNode(pGraphNode, graph, pDependencies, numDependencies, event));
}

HIPICD_EXPORT hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphEventWaitNodeGetEvent(node, event_out));
}

HIPICD_EXPORT hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphEventWaitNodeSetEvent(node, event));
}

HIPICD_EXPORT hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecEventWaitNodeSetEvent(hGraphExec, hNode, event));
}

static hipError_t hipGraphAddMemAllocNode_abi5(hipError_t (*call)(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipMemAllocNodeParams* pNodeParams), hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipMemAllocNodeParams* pNodeParams, struct hipicd_rocm5 release) {
  hipMemAllocNodeParams pNodeParams_other;
  if (pNodeParams && !hipMemAllocNodeParams_from_abi5(&pNodeParams_other, (const void*)pNodeParams, release)) return hipErrorInvalidValue;
  hipError_t result = call(pGraphNode, graph, pDependencies, numDependencies, pNodeParams ? (void*)&pNodeParams_other : NULL);
  if (result != hipSuccess) return result;
  if (pNodeParams && !hipMemAllocNodeParams_to_abi5((void*)pNodeParams, &pNodeParams_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipGraphAddMemAllocNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipMemAllocNodeParams* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipGraphAddMemAllocNode_abi5(hipicd_top->hipGraphAddMemAllocNode, pGraphNode, graph, pDependencies, numDependencies, pNodeParams, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipGraphAddMemAllocNode(pGraphNode, graph, pDependencies, numDependencies, pNodeParams));
}

static hipError_t hipGraphMemAllocNodeGetParams_abi5(hipError_t (*call)(hipGraphNode_t node, hipMemAllocNodeParams* pNodeParams), hipGraphNode_t node, hipMemAllocNodeParams* pNodeParams, struct hipicd_rocm5 release) {
  hipMemAllocNodeParams pNodeParams_other;
  hipError_t result = call(node, pNodeParams ? (void*)&pNodeParams_other : NULL);
  if (result != hipSuccess) return result;
  if (pNodeParams && !hipMemAllocNodeParams_to_abi5((void*)pNodeParams, &pNodeParams_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams* pNodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipGraphMemAllocNodeGetParams_abi5(hipicd_top->hipGraphMemAllocNodeGetParams, node, pNodeParams, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipGraphMemAllocNodeGetParams(node, pNodeParams));
}

HIPICD_EXPORT hipError_t hipGraphAddMemFreeNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dev_ptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddMemFreeNode(pGraphNode, graph, pDependencies, numDependencies, dev_ptr));
}

HIPICD_EXPORT hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* dev_ptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphMemFreeNodeGetParams(node, dev_ptr));
}

HIPICD_EXPORT hipError_t hipDeviceGetGraphMemAttribute(hipDevice_t device, hipGraphMemAttributeType attr, void* value) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetGraphMemAttribute(device, attr, value));
}

HIPICD_EXPORT hipError_t hipDeviceSetGraphMemAttribute(hipDevice_t device, hipGraphMemAttributeType attr, void* value) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceSetGraphMemAttribute(device, attr, value));
}

HIPICD_EXPORT hipError_t hipDeviceGraphMemTrim(hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGraphMemTrim(device));
}

HIPICD_EXPORT hipError_t hipUserObjectCreate(hipUserObject_t* object_out, void* ptr, hipHostFn_t destroy, unsigned initialRefcount, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipUserObjectCreate(object_out, ptr, destroy, initialRefcount, flags));
}

HIPICD_EXPORT hipError_t hipUserObjectRelease(hipUserObject_t object, unsigned count) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipUserObjectRelease(object, count));
}

HIPICD_EXPORT hipError_t hipUserObjectRetain(hipUserObject_t object, unsigned count) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipUserObjectRetain(object, count));
}

HIPICD_EXPORT hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphRetainUserObject(graph, object, count, flags));
}

HIPICD_EXPORT hipError_t hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphReleaseUserObject(graph, object, count));
}

HIPICD_EXPORT hipError_t hipGraphDebugDotPrint(hipGraph_t graph, const char* path, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphDebugDotPrint(graph, path, flags));
}

HIPICD_EXPORT hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t hSrc, hipGraphNode_t hDst) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphKernelNodeCopyAttributes(hSrc, hDst));
}

HIPICD_EXPORT hipError_t hipGraphNodeSetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned isEnabled) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphNodeSetEnabled(hGraphExec, hNode, isEnabled));
}

HIPICD_EXPORT hipError_t hipGraphNodeGetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned* isEnabled) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphNodeGetEnabled(hGraphExec, hNode, isEnabled));
}

HIPICD_EXPORT hipError_t hipGraphAddExternalSemaphoresWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreWaitNodeParams* nodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddExternalSemaphoresWaitNode(pGraphNode, graph, pDependencies, numDependencies, nodeParams));
}

HIPICD_EXPORT hipError_t hipGraphAddExternalSemaphoresSignalNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreSignalNodeParams* nodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphAddExternalSemaphoresSignalNode(pGraphNode, graph, pDependencies, numDependencies, nodeParams));
}

HIPICD_EXPORT hipError_t hipGraphExternalSemaphoresSignalNodeSetParams(hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExternalSemaphoresSignalNodeSetParams(hNode, nodeParams));
}

HIPICD_EXPORT hipError_t hipGraphExternalSemaphoresWaitNodeSetParams(hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExternalSemaphoresWaitNodeSetParams(hNode, nodeParams));
}

HIPICD_EXPORT hipError_t hipGraphExternalSemaphoresSignalNodeGetParams(hipGraphNode_t hNode, hipExternalSemaphoreSignalNodeParams* params_out) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExternalSemaphoresSignalNodeGetParams(hNode, params_out));
}

HIPICD_EXPORT hipError_t hipGraphExternalSemaphoresWaitNodeGetParams(hipGraphNode_t hNode, hipExternalSemaphoreWaitNodeParams* params_out) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExternalSemaphoresWaitNodeGetParams(hNode, params_out));
}

HIPICD_EXPORT hipError_t hipGraphExecExternalSemaphoresSignalNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec, hNode, nodeParams));
}

HIPICD_EXPORT hipError_t hipGraphExecExternalSemaphoresWaitNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec, hNode, nodeParams));
}

static hipError_t hipDrvGraphMemcpyNodeGetParams_abi5(hipError_t (*call)(hipGraphNode_t hNode, HIP_MEMCPY3D* nodeParams), hipGraphNode_t hNode, HIP_MEMCPY3D* nodeParams, struct hipicd_rocm5 release) {
  HIP_MEMCPY3D nodeParams_other;
  hipError_t result = call(hNode, nodeParams ? (void*)&nodeParams_other : NULL);
  if (result != hipSuccess) return result;
  if (nodeParams && !HIP_MEMCPY3D_to_abi5((void*)nodeParams, &nodeParams_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t hNode, HIP_MEMCPY3D* nodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipDrvGraphMemcpyNodeGetParams_abi5(hipicd_top->hipDrvGraphMemcpyNodeGetParams, hNode, nodeParams, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipDrvGraphMemcpyNodeGetParams(hNode, nodeParams));
}

static hipError_t hipDrvGraphMemcpyNodeSetParams_abi5(hipError_t (*call)(hipGraphNode_t hNode, const HIP_MEMCPY3D* nodeParams), hipGraphNode_t hNode, const HIP_MEMCPY3D* nodeParams, struct hipicd_rocm5 release) {
  HIP_MEMCPY3D nodeParams_other;
  if (nodeParams && !HIP_MEMCPY3D_from_abi5(&nodeParams_other, (const void*)nodeParams, release)) return hipErrorInvalidValue;
  hipError_t result = call(hNode, nodeParams ? (void*)&nodeParams_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t hNode, const HIP_MEMCPY3D* nodeParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipDrvGraphMemcpyNodeSetParams_abi5(hipicd_top->hipDrvGraphMemcpyNodeSetParams, hNode, nodeParams, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipDrvGraphMemcpyNodeSetParams(hNode, nodeParams));
}

HIPICD_EXPORT hipError_t hipDrvGraphAddMemsetNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipMemsetParams* memsetParams, hipCtx_t ctx) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDrvGraphAddMemsetNode(phGraphNode, hGraph, dependencies, numDependencies, memsetParams, ctx));
}

HIPICD_EXPORT hipError_t hipDrvGraphAddMemFreeNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, hipDeviceptr_t dptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDrvGraphAddMemFreeNode(phGraphNode, hGraph, dependencies, numDependencies, dptr));
}

static hipError_t hipDrvGraphExecMemcpyNodeSetParams_abi5(hipError_t (*call)(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx), hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx, struct hipicd_rocm5 release) {
  HIP_MEMCPY3D copyParams_other;
  if (copyParams && !HIP_MEMCPY3D_from_abi5(&copyParams_other, (const void*)copyParams, release)) return hipErrorInvalidValue;
  hipError_t result = call(hGraphExec, hNode, copyParams ? (void*)&copyParams_other : NULL, ctx);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipDrvGraphExecMemcpyNodeSetParams_abi5(hipicd_top->hipDrvGraphExecMemcpyNodeSetParams, hGraphExec, hNode, copyParams, ctx, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipDrvGraphExecMemcpyNodeSetParams(hGraphExec, hNode, copyParams, ctx));
}

HIPICD_EXPORT hipError_t hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipMemsetParams* memsetParams, hipCtx_t ctx) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDrvGraphExecMemsetNodeSetParams(hGraphExec, hNode, memsetParams, ctx));
}

HIPICD_EXPORT hipError_t hipMemAddressFree(void* devPtr, size_t size) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemAddressFree(devPtr, size));
}

HIPICD_EXPORT hipError_t hipMemAddressReserve(void** ptr, size_t size, size_t alignment, void* addr, unsigned long long flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemAddressReserve(ptr, size, alignment, addr, flags));
}

static hipError_t hipMemCreate_abi5(hipError_t (*call)(hipMemGenericAllocationHandle_t* handle, size_t size, const hipMemAllocationProp* prop, unsigned long long flags), hipMemGenericAllocationHandle_t* handle, size_t size, const hipMemAllocationProp* prop, unsigned long long flags, struct hipicd_rocm5 release) {
  hipMemAllocationProp prop_other;
  if (prop && !hipMemAllocationProp_from_abi5(&prop_other, (const void*)prop, release)) return hipErrorInvalidValue;
  hipError_t result = call(handle, size, prop ? (void*)&prop_other : NULL, flags);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipMemCreate(hipMemGenericAllocationHandle_t* handle, size_t size, const hipMemAllocationProp* prop, unsigned long long flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipMemCreate_abi5(hipicd_top->hipMemCreate, handle, size, prop, flags, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipMemCreate(handle, size, prop, flags));
}

HIPICD_EXPORT hipError_t hipMemExportToShareableHandle(void* shareableHandle, hipMemGenericAllocationHandle_t handle, hipMemAllocationHandleType handleType, unsigned long long flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemExportToShareableHandle(shareableHandle, handle, handleType, flags));
}

HIPICD_EXPORT hipError_t hipMemGetAccess(unsigned long long* flags, const hipMemLocation* location, void* ptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemGetAccess(flags, location, ptr));
}

static hipError_t hipMemGetAllocationGranularity_abi5(hipError_t (*call)(size_t* granularity, const hipMemAllocationProp* prop, hipMemAllocationGranularity_flags option), size_t* granularity, const hipMemAllocationProp* prop, hipMemAllocationGranularity_flags option, struct hipicd_rocm5 release) {
  hipMemAllocationProp prop_other;
  if (prop && !hipMemAllocationProp_from_abi5(&prop_other, (const void*)prop, release)) return hipErrorInvalidValue;
  hipError_t result = call(granularity, prop ? (void*)&prop_other : NULL, option);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipMemGetAllocationGranularity(size_t* granularity, const hipMemAllocationProp* prop, hipMemAllocationGranularity_flags option) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipMemGetAllocationGranularity_abi5(hipicd_top->hipMemGetAllocationGranularity, granularity, prop, option, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipMemGetAllocationGranularity(granularity, prop, option));
}

static hipError_t hipMemGetAllocationPropertiesFromHandle_abi5(hipError_t (*call)(hipMemAllocationProp* prop, hipMemGenericAllocationHandle_t handle), hipMemAllocationProp* prop, hipMemGenericAllocationHandle_t handle, struct hipicd_rocm5 release) {
  hipMemAllocationProp prop_other;
  hipError_t result = call(prop ? (void*)&prop_other : NULL, handle);
  if (result != hipSuccess) return result;
  if (prop && !hipMemAllocationProp_to_abi5((void*)prop, &prop_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp* prop, hipMemGenericAllocationHandle_t handle) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, thread->abi == 5 ? hipMemGetAllocationPropertiesFromHandle_abi5(hipicd_top->hipMemGetAllocationPropertiesFromHandle, prop, handle, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipMemGetAllocationPropertiesFromHandle(prop, handle));
}

HIPICD_EXPORT hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t* handle, void* osHandle, hipMemAllocationHandleType shHandleType) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemImportFromShareableHandle(handle, osHandle, shHandleType));
}

HIPICD_EXPORT hipError_t hipMemMap(void* ptr, size_t size, size_t offset, hipMemGenericAllocationHandle_t handle, unsigned long long flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemMap(ptr, size, offset, handle, flags));
}

static hipError_t hipMemMapArrayAsync_abi5(hipError_t (*call)(hipArrayMapInfo* mapInfoList, unsigned count, hipStream_t stream), hipArrayMapInfo* mapInfoList, unsigned count, hipStream_t stream, struct hipicd_rocm5 release) {
  hipArrayMapInfo mapInfoList_other;
  if (count > 1) return HIPICD_REFUSE("hipMemMapArrayAsync of several ROCm 5 structs");
  if (mapInfoList && !hipArrayMapInfo_from_abi5(&mapInfoList_other, (const void*)mapInfoList, release)) return hipErrorInvalidValue;
  hipError_t result = call(mapInfoList ? (void*)&mapInfoList_other : NULL, count, stream);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

HIPICD_EXPORT hipError_t hipMemMapArrayAsync(hipArrayMapInfo* mapInfoList, unsigned count, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, thread->abi == 5 ? hipMemMapArrayAsync_abi5(hipicd_top->hipMemMapArrayAsync, mapInfoList, count, stream, HIPICD_ROCM5_OF_CALLER) : hipicd_top->hipMemMapArrayAsync(mapInfoList, count, stream));
}

HIPICD_EXPORT hipError_t hipMemRelease(hipMemGenericAllocationHandle_t handle) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemRelease(handle));
}

HIPICD_EXPORT hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t* handle, void* addr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemRetainAllocationHandle(handle, addr));
}

HIPICD_EXPORT hipError_t hipMemSetAccess(void* ptr, size_t size, const hipMemAccessDesc* desc, size_t count) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemSetAccess(ptr, size, desc, count));
}

HIPICD_EXPORT hipError_t hipMemUnmap(void* ptr, size_t size) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemUnmap(ptr, size));
}

HIPICD_EXPORT hipError_t hipGraphicsMapResources(int count, hipGraphicsResource_t* resources, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipGraphicsMapResources(count, resources, stream));
}

HIPICD_EXPORT hipError_t hipGraphicsSubResourceGetMappedArray(hipArray_t* array, hipGraphicsResource_t resource, unsigned arrayIndex, unsigned mipLevel) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphicsSubResourceGetMappedArray(array, resource, arrayIndex, mipLevel));
}

HIPICD_EXPORT hipError_t hipGraphicsResourceGetMappedPointer(void** devPtr, size_t* size, hipGraphicsResource_t resource) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphicsResourceGetMappedPointer(devPtr, size, resource));
}

HIPICD_EXPORT hipError_t hipGraphicsUnmapResources(int count, hipGraphicsResource_t* resources, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipGraphicsUnmapResources(count, resources, stream));
}

HIPICD_EXPORT hipError_t hipGraphicsUnregisterResource(hipGraphicsResource_t resource) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphicsUnregisterResource(resource));
}

HIPICD_EXPORT hipError_t hipCreateSurfaceObject(hipSurfaceObject_t* pSurfObject, const hipResourceDesc* pResDesc) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCreateSurfaceObject(pSurfObject, pResDesc));
}

HIPICD_EXPORT hipError_t _Z22hipCreateSurfaceObjectPP13__hip_surfacePK15hipResourceDesc(hipSurfaceObject_t* pSurfObject, const hipResourceDesc* pResDesc) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipCreateSurfaceObject(pSurfObject, pResDesc));
}

HIPICD_EXPORT hipError_t hipDestroySurfaceObject(hipSurfaceObject_t surfaceObject) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDestroySurfaceObject(surfaceObject));
}

HIPICD_EXPORT hipError_t _Z23hipDestroySurfaceObjectP13__hip_surface(hipSurfaceObject_t surfaceObject) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDestroySurfaceObject(surfaceObject));
}

HIPICD_EXPORT const char* hiprtcGetErrorString(hiprtcResult result) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  if (thread->abi == 5) hiprtcResult_from_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return hipicd_top->hiprtcGetErrorString(result);
}

HIPICD_EXPORT hiprtcResult hiprtcVersion(int* major, int* minor) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcVersion(major, minor);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcAddNameExpression(hiprtcProgram prog, const char* name_expression) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcAddNameExpression(prog, name_expression);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcCompileProgram(hiprtcProgram prog, int numOptions, const char** options) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcCompileProgram(prog, numOptions, options);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcCreateProgram(hiprtcProgram* prog, const char* src, const char* name, int numHeaders, const char** headers, const char** includeNames) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcCreateProgram(prog, src, name, numHeaders, headers, includeNames);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcDestroyProgram(hiprtcProgram* prog) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcDestroyProgram(prog);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcGetLoweredName(hiprtcProgram prog, const char* name_expression, const char** lowered_name) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcGetLoweredName(prog, name_expression, lowered_name);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcGetProgramLog(hiprtcProgram prog, char* log) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcGetProgramLog(prog, log);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram prog, size_t* logSizeRet) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcGetProgramLogSize(prog, logSizeRet);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcGetCode(hiprtcProgram prog, char* code) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcGetCode(prog, code);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcGetCodeSize(hiprtcProgram prog, size_t* codeSizeRet) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcGetCodeSize(prog, codeSizeRet);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcGetBitcode(hiprtcProgram prog, char* bitcode) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcGetBitcode(prog, bitcode);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcGetBitcodeSize(hiprtcProgram prog, size_t* bitcode_size) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcGetBitcodeSize(prog, bitcode_size);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcLinkCreate(unsigned num_options, hiprtcJIT_option* option_ptr, void** option_vals_pptr, hiprtcLinkState* hip_link_state_ptr) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcLinkCreate(num_options, option_ptr, option_vals_pptr, hip_link_state_ptr);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcLinkAddFile(hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, const char* file_path, unsigned num_options, hiprtcJIT_option* options_ptr, void** option_values) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcLinkAddFile(hip_link_state, input_type, file_path, num_options, options_ptr, option_values);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcLinkAddData(hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, void* image, size_t image_size, const char* name, unsigned num_options, hiprtcJIT_option* options_ptr, void** option_values) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcLinkAddData(hip_link_state, input_type, image, image_size, name, num_options, options_ptr, option_values);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcLinkComplete(hiprtcLinkState hip_link_state, void** bin_out, size_t* size_out) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcLinkComplete(hip_link_state, bin_out, size_out);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hiprtcResult hiprtcLinkDestroy(hiprtcLinkState hip_link_state) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hiprtcResult result = hipicd_top->hiprtcLinkDestroy(hip_link_state);
  if (thread->abi == 5) hiprtcResult_to_abi5(&result, &result, HIPICD_ROCM5_OF_CALLER);
  return result;
}

HIPICD_EXPORT hipError_t hipGLGetDevices(unsigned* pHipDeviceCount, hipDevice_t* pHipDevices, unsigned hipDeviceCount, hipGLDeviceList deviceList) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGLGetDevices(pHipDeviceCount, pHipDevices, hipDeviceCount, deviceList));
}

HIPICD_EXPORT hipError_t hipGraphicsGLRegisterBuffer(hipGraphicsResource_t* resource, unsigned buffer, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphicsGLRegisterBuffer(resource, buffer, flags));
}

HIPICD_EXPORT hipError_t hipGraphicsGLRegisterImage(hipGraphicsResource_t* resource, unsigned image, unsigned target, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphicsGLRegisterImage(resource, image, target, flags));
}

HIPICD_EXPORT hipError_t hipExtModuleLaunchKernel(hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY, uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent, uint32_t flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipExtModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent, flags));
}

HIPICD_EXPORT hipError_t _Z24hipExtModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_j(hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY, uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent, uint32_t flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipExtModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent, flags));
}

HIPICD_EXPORT hipError_t hipHccModuleLaunchKernel(hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY, uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipHccModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent));
}

HIPICD_EXPORT hipError_t _Z24hipHccModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_(hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY, uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipHccModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent));
}

HIPICD_EXPORT hipError_t hipGetDriverEntryPoint(const char* symbol, void** funcPtr, unsigned long long flags, hipDriverProcAddressQueryResult* status) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGetDriverEntryPoint(symbol, funcPtr, flags, status));
}

HIPICD_EXPORT hipError_t hipGetDriverEntryPoint_spt(const char* symbol, void** funcPtr, unsigned long long flags, hipDriverProcAddressQueryResult* status) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  thread->default_is_per_thread = true;
  hipError_t result = hipicd_top->hipGetDriverEntryPoint(symbol, funcPtr, flags, status);
  thread->default_is_per_thread = false;
  return hipicd_record(thread, result);
}

HIPICD_EXPORT hipError_t hipStreamGetId(hipStream_t stream, unsigned long long* streamId) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamGetId(stream, streamId));
}

HIPICD_EXPORT hipError_t hipStreamGetAttribute(hipStream_t stream, hipLaunchAttributeID attr, hipLaunchAttributeValue* value_out) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamGetAttribute(stream, attr, value_out));
}

HIPICD_EXPORT hipError_t hipStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamSetAttribute(stream, attr, value));
}

HIPICD_EXPORT hipError_t hipStreamCopyAttributes(hipStream_t dst, hipStream_t src) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  dst = hipicd_stream_in(dst);
  src = hipicd_stream_in(src);
  return hipicd_record(thread, hipicd_top->hipStreamCopyAttributes(dst, src));
}

HIPICD_EXPORT hipError_t hipLaunchKernelExC(const hipLaunchConfig_t* config, hipicd_symbol_t fPtr, void** args) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLaunchKernelExC(config, fPtr, args));
}

HIPICD_EXPORT hipError_t hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG* config, hipFunction_t f, void** params, void** extra) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDrvLaunchKernelEx(config, f, params, extra));
}

HIPICD_EXPORT hipError_t hipModuleGetFunctionCount(unsigned* count, hipModule_t mod) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleGetFunctionCount(count, mod));
}

HIPICD_EXPORT hipError_t hipModuleLoadFatBinary(hipModule_t* module, hipicd_image_t fatbin) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleLoadFatBinary(module, fatbin));
}

HIPICD_EXPORT hipError_t hipKernelGetName(const char** name, hipFunction_t kernel) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipKernelGetName(name, kernel));
}

HIPICD_EXPORT hipError_t hipMemAdvise_v2(const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipMemLocation location) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemAdvise_v2(dev_ptr, count, advice, location));
}

HIPICD_EXPORT hipError_t hipMemPrefetchAsync_v2(const void* dev_ptr, size_t count, hipMemLocation location, unsigned flags, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemPrefetchAsync_v2(dev_ptr, count, location, flags, stream));
}

HIPICD_EXPORT hipError_t hipExtHostAlloc(void** ptr, size_t size, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExtHostAlloc(ptr, size, flags));
}

HIPICD_EXPORT hipError_t hipMemGetHandleForAddressRange(void* handle, hipDeviceptr_t dptr, size_t size, hipMemRangeHandleType handleType, unsigned long long flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemGetHandleForAddressRange(handle, dptr, size, handleType, flags));
}

HIPICD_EXPORT hipError_t hipMemsetD2D8(hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemsetD2D8(dst, dstPitch, value, width, height));
}

HIPICD_EXPORT hipError_t hipMemsetD2D8Async(hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemsetD2D8Async(dst, dstPitch, value, width, height, stream));
}

HIPICD_EXPORT hipError_t hipMemsetD2D16(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemsetD2D16(dst, dstPitch, value, width, height));
}

HIPICD_EXPORT hipError_t hipMemsetD2D16Async(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemsetD2D16Async(dst, dstPitch, value, width, height, stream));
}

HIPICD_EXPORT hipError_t hipMemsetD2D32(hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemsetD2D32(dst, dstPitch, value, width, height));
}

HIPICD_EXPORT hipError_t hipMemsetD2D32Async(hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemsetD2D32Async(dst, dstPitch, value, width, height, stream));
}

HIPICD_EXPORT hipError_t hipMemcpy3DPeer(hipMemcpy3DPeerParms* p) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemcpy3DPeer(p));
}

HIPICD_EXPORT hipError_t hipMemcpy3DPeerAsync(hipMemcpy3DPeerParms* p, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpy3DPeerAsync(p, stream));
}

HIPICD_EXPORT hipError_t hipMemcpyBatchAsync(void** dsts, void** srcs, size_t* sizes, size_t count, hipMemcpyAttributes* attrs, size_t* attrsIdxs, size_t numAttrs, size_t* failIdx, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, failIdx, stream));
}

HIPICD_EXPORT hipError_t hipDeviceGetTexture1DLinearMaxWidth(size_t* width, const hipChannelFormatDesc* desc, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetTexture1DLinearMaxWidth(width, desc, device));
}

HIPICD_EXPORT hipError_t hipLibraryLoadData(hipLibrary_t* lib, hipicd_image_t code, hipJitOption* jitOptions, void** jitOptionsValues, unsigned numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned numLibraryOptions) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLibraryLoadData(lib, code, jitOptions, jitOptionsValues, numJitOptions, libraryOptions, libraryOptionValues, numLibraryOptions));
}

HIPICD_EXPORT hipError_t hipLibraryLoadFromFile(hipLibrary_t* lib, const char* fileName, hipJitOption* jitOptions, void** jitOptionsValues, unsigned numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned numLibraryOptions) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLibraryLoadFromFile(lib, fileName, jitOptions, jitOptionsValues, numJitOptions, libraryOptions, libraryOptionValues, numLibraryOptions));
}

HIPICD_EXPORT hipError_t hipLibraryUnload(hipLibrary_t lib) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLibraryUnload(lib));
}

HIPICD_EXPORT hipError_t hipLibraryGetKernel(hipFunction_t* kernel, hipLibrary_t lib, const char* name) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLibraryGetKernel(kernel, lib, name));
}

HIPICD_EXPORT hipError_t hipLibraryGetKernelCount(unsigned* count, hipLibrary_t lib) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLibraryGetKernelCount(count, lib));
}

HIPICD_EXPORT hipError_t hipLibraryEnumerateKernels(hipFunction_t* kernels, unsigned numKernels, hipLibrary_t lib) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLibraryEnumerateKernels(kernels, numKernels, lib));
}

HIPICD_EXPORT hipError_t hipLibraryGetGlobal(void** dptr, size_t* bytes, hipLibrary_t lib, const char* name) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLibraryGetGlobal(dptr, bytes, lib, name));
}

HIPICD_EXPORT hipError_t hipLibraryGetManaged(void** dptr, size_t* bytes, hipLibrary_t lib, const char* name) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLibraryGetManaged(dptr, bytes, lib, name));
}

HIPICD_EXPORT hipError_t hipLibraryGetModule(hipModule_t* module, hipLibrary_t lib) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLibraryGetModule(module, lib));
}

HIPICD_EXPORT hipError_t hipKernelGetLibrary(hipLibrary_t* lib, hipFunction_t kernel) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipKernelGetLibrary(lib, kernel));
}

HIPICD_EXPORT hipError_t hipKernelGetFunction(hipFunction_t* function, hipFunction_t kernel) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipKernelGetFunction(function, kernel));
}

HIPICD_EXPORT hipError_t hipKernelGetParamInfo(hipFunction_t kernel, size_t paramIndex, size_t* paramOffset, size_t* paramSize) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipKernelGetParamInfo(kernel, paramIndex, paramOffset, paramSize));
}

HIPICD_EXPORT hipError_t hipKernelGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t kernel, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipKernelGetAttribute(value, attrib, kernel, device));
}

HIPICD_EXPORT hipError_t hipKernelSetAttribute(hipFunction_attribute attrib, int value, hipFunction_t kernel, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipKernelSetAttribute(attrib, value, kernel, device));
}

HIPICD_EXPORT hipError_t hipKernelSetAttributeForDevice(hipFunction_t kernel, hipFuncAttribute attr, int value, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipKernelSetAttributeForDevice(kernel, attr, value, device));
}

HIPICD_EXPORT hipError_t hipKernelSetCacheConfig(hipFunction_t kernel, hipFuncCache_t config, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipKernelSetCacheConfig(kernel, config, device));
}

HIPICD_EXPORT hipError_t hipModuleEnumerateFunctions(hipFunction_t* functions, unsigned numFunctions, hipModule_t module) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipModuleEnumerateFunctions(functions, numFunctions, module));
}

HIPICD_EXPORT hipError_t hipLinkCreate(unsigned numOptions, hipJitOption* options, void** optionValues, hipLinkState_t* state) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLinkCreate(numOptions, options, optionValues, state));
}

HIPICD_EXPORT hipError_t hipLinkAddData(hipLinkState_t state, hipJitInputType kind, void* data, size_t size, const char* name, unsigned numOptions, hipJitOption* options, void** optionValues) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLinkAddData(state, kind, data, size, name, numOptions, options, optionValues));
}

HIPICD_EXPORT hipError_t hipLinkAddFile(hipLinkState_t state, hipJitInputType kind, const char* path, unsigned numOptions, hipJitOption* options, void** optionValues) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLinkAddFile(state, kind, path, numOptions, options, optionValues));
}

HIPICD_EXPORT hipError_t hipLinkComplete(hipLinkState_t state, void** image, size_t* size) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLinkComplete(state, image, size));
}

HIPICD_EXPORT hipError_t hipLinkDestroy(hipLinkState_t state) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipLinkDestroy(state));
}

HIPICD_EXPORT hipError_t hipOccupancyMaxPotentialClusterSize(int* clusterSize, hipicd_symbol_t f, const hipLaunchConfig_t* config) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipOccupancyMaxPotentialClusterSize(clusterSize, f, config));
}

HIPICD_EXPORT hipError_t hipOccupancyMaxActiveClusters(int* numClusters, hipicd_symbol_t f, const hipLaunchConfig_t* config) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipOccupancyMaxActiveClusters(numClusters, f, config));
}

HIPICD_EXPORT hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t* dynamicSmemSize, hipicd_symbol_t f, int numBlocks, int blockSize) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize, f, numBlocks, blockSize));
}

HIPICD_EXPORT hipError_t hipMemcpy3DBatchAsync(size_t numOps, hipMemcpy3DBatchOp* opList, size_t* failIdx, unsigned long long flags, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemcpy3DBatchAsync(numOps, opList, failIdx, flags, stream));
}

HIPICD_EXPORT hipError_t hipMemPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemPrefetchBatchAsync(ptrs, sizes, count, locations, locationIdxs, numLocations, flags, stream));
}

HIPICD_EXPORT hipError_t hipMemDiscardBatchAsync(void** ptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemDiscardBatchAsync(ptrs, sizes, count, flags, stream));
}

HIPICD_EXPORT hipError_t hipDrvMemDiscardBatchAsync(void** ptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipDrvMemDiscardBatchAsync(ptrs, sizes, count, flags, stream));
}

HIPICD_EXPORT hipError_t hipMemDiscardAndPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipMemDiscardAndPrefetchBatchAsync(ptrs, sizes, count, locations, locationIdxs, numLocations, flags, stream));
}

HIPICD_EXPORT hipError_t hipDrvMemDiscardAndPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipDrvMemDiscardAndPrefetchBatchAsync(ptrs, sizes, count, locations, locationIdxs, numLocations, flags, stream));
}

HIPICD_EXPORT hipError_t hipMemSetMemPool(hipMemLocation* location, hipMemAllocationType type, hipMemPool_t pool) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemSetMemPool(location, type, pool));
}

HIPICD_EXPORT hipError_t hipMemGetMemPool(hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemGetMemPool(pool, location, type));
}

HIPICD_EXPORT hipError_t hipMemGetDefaultMemPool(hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMemGetDefaultMemPool(pool, location, type));
}

HIPICD_EXPORT hipError_t hipMipmappedArrayGetMemoryRequirements(void* requirements, hipMipmappedArray_t mipmap, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipMipmappedArrayGetMemoryRequirements(requirements, mipmap, device));
}

HIPICD_EXPORT hipError_t hipDeviceGetLuid(char* luid, unsigned* deviceNodeMask, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetLuid(luid, deviceNodeMask, device));
}

HIPICD_EXPORT hipError_t hipInitDevice(hipDevice_t device, unsigned deviceFlags, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipInitDevice(device, deviceFlags, flags));
}

HIPICD_EXPORT hipError_t hipDeviceFlushGPUDirectRDMAWrites(int target, int scope) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceFlushGPUDirectRDMAWrites(target, scope));
}

HIPICD_EXPORT hipError_t hipGraphGetId(hipGraph_t graph, unsigned* id) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphGetId(graph, id));
}

HIPICD_EXPORT hipError_t hipGraphExecGetId(hipGraphExec_t graphExec, unsigned* id) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphExecGetId(graphExec, id));
}

HIPICD_EXPORT hipError_t hipGraphNodeGetLocalId(hipGraphNode_t node, unsigned* id) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphNodeGetLocalId(node, id));
}

HIPICD_EXPORT hipError_t hipGraphNodeGetToolsId(hipGraphNode_t node, unsigned long long* id) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGraphNodeGetToolsId(node, id));
}

HIPICD_EXPORT hipError_t hipDeviceGetDevResource(hipDevice_t device, void* resource, int type) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetDevResource(device, resource, type));
}

HIPICD_EXPORT hipError_t hipStreamGetDevResource(hipStream_t stream, void* resource, int type) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  stream = hipicd_stream_in(stream);
  return hipicd_record(thread, hipicd_top->hipStreamGetDevResource(stream, resource, type));
}

HIPICD_EXPORT hipError_t hipDevSmResourceSplitByCount(void* groups, unsigned* numGroups, const void* input, void* remainder, unsigned flags, unsigned minCount) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDevSmResourceSplitByCount(groups, numGroups, input, remainder, flags, minCount));
}

HIPICD_EXPORT hipError_t hipDevSmResourceSplit(void* groups, unsigned numGroups, const void* input, void* remainder, unsigned flags, void* groupParams) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDevSmResourceSplit(groups, numGroups, input, remainder, flags, groupParams));
}

HIPICD_EXPORT hipError_t hipDevResourceGenerateDesc(void** desc, void* resources, unsigned numResources) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDevResourceGenerateDesc(desc, resources, numResources));
}

HIPICD_EXPORT hipError_t hipGreenCtxCreate(hipExecutionCtx_t* ctx, void* desc, hipDevice_t device, unsigned flags) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipGreenCtxCreate(ctx, desc, device, flags));
}

HIPICD_EXPORT hipError_t hipDeviceGetExecutionCtx(hipExecutionCtx_t* ctx, hipDevice_t device) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipDeviceGetExecutionCtx(ctx, device));
}

HIPICD_EXPORT hipError_t hipExecutionCtxDestroy(hipExecutionCtx_t ctx) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExecutionCtxDestroy(ctx));
}

HIPICD_EXPORT hipError_t hipExecutionCtxStreamCreate(hipStream_t* stream, hipExecutionCtx_t ctx, unsigned flags, int priority) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExecutionCtxStreamCreate(stream, ctx, flags, priority));
}

HIPICD_EXPORT hipError_t hipExecutionCtxGetDevResource(hipExecutionCtx_t ctx, void* resource, int type) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExecutionCtxGetDevResource(ctx, resource, type));
}

HIPICD_EXPORT hipError_t hipExecutionCtxGetDevice(hipDevice_t* device, hipExecutionCtx_t ctx) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExecutionCtxGetDevice(device, ctx));
}

HIPICD_EXPORT hipError_t hipExecutionCtxGetId(hipExecutionCtx_t ctx, unsigned long long* id) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExecutionCtxGetId(ctx, id));
}

HIPICD_EXPORT hipError_t hipExecutionCtxRecordEvent(hipExecutionCtx_t ctx, hipEvent_t event) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExecutionCtxRecordEvent(ctx, event));
}

HIPICD_EXPORT hipError_t hipExecutionCtxWaitEvent(hipExecutionCtx_t ctx, hipEvent_t event) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExecutionCtxWaitEvent(ctx, event));
}

HIPICD_EXPORT hipError_t hipExecutionCtxSynchronize(hipExecutionCtx_t ctx) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExecutionCtxSynchronize(ctx));
}

HIPICD_EXPORT hipError_t hipExtEnableLogging(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExtEnableLogging());
}

HIPICD_EXPORT hipError_t hipExtDisableLogging(void) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExtDisableLogging());
}

HIPICD_EXPORT hipError_t hipExtSetLoggingParams(size_t level, size_t size, size_t mask) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipExtSetLoggingParams(level, size, mask));
}

HIPICD_EXPORT hipError_t hipProfilerEnableExt(uint64_t* firstRecord, uint64_t state) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipProfilerEnableExt(firstRecord, state));
}

HIPICD_EXPORT hipError_t hipProfilerDisableExt(uint64_t* endRecord) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipProfilerDisableExt(endRecord));
}

HIPICD_EXPORT hipError_t hipProfilerGetRecordsExt(const void** chunks, size_t* chunkCount, size_t* chunkSize, size_t* totalCount) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipProfilerGetRecordsExt(chunks, chunkCount, chunkSize, totalCount));
}

HIPICD_EXPORT hipError_t hipProfilerRegisterChunkCallbackExt(void* callback, void* userData) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  return hipicd_record(thread, hipicd_top->hipProfilerRegisterChunkCallbackExt(callback, userData));
}

HIPICD_EXPORT void hipRegisterTracerCallback(void* callback) {
  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();
  hipicd_top->hipRegisterTracerCallback(callback);
}

HIPICD_UNSUPPORTED(void, __hipRegisterSurface, )
HIPICD_UNSUPPORTED(hipError_t, _ZN8hip_impl22hipLaunchKernelGGLImplEmRK4dim3S2_jP12ihipStream_tPPv, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipEnableActivityCallback, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipInitActivityCallback, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipRegisterActivityCallback, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipRegisterApiCallback, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipRemoveActivityCallback, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipRemoveApiCallback, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, __hipOnError, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipExtMemcpyBatchAsync, hipErrorNotSupported)
