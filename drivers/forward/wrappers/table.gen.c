// Code generated from dispatch/api.yaml. DO NOT EDIT.

#include "wrappers.h"

static inline hipError_t hipicd_forward_in_hipPointerAttribute_t(const struct hipicd_handle* context, hipPointerAttribute_t* value) {
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &value->device));
  return hipSuccess;
}

static inline void hipicd_forward_out_hipPointerAttribute_t(const struct hipicd_handle* context, hipPointerAttribute_t* value) {
  hipicd_forward_out_hipDevice_t(context, &value->device);
}

static inline hipError_t hipicd_forward_in_hipMemcpyAttributes(const struct hipicd_handle* context, hipMemcpyAttributes* value) {
  HIPICD_TRY(hipicd_forward_in_hipMemLocation(context, &value->srcLocHint));
  HIPICD_TRY(hipicd_forward_in_hipMemLocation(context, &value->dstLocHint));
  return hipSuccess;
}

static inline void hipicd_forward_out_hipMemcpyAttributes(const struct hipicd_handle* context, hipMemcpyAttributes* value) {
  hipicd_forward_out_hipMemLocation(context, &value->srcLocHint);
  hipicd_forward_out_hipMemLocation(context, &value->dstLocHint);
}

static inline hipError_t hipicd_forward_in_hipMemcpy3DPeerParms(const struct hipicd_handle* context, hipMemcpy3DPeerParms* value) {
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &value->srcDevice));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &value->dstDevice));
  return hipSuccess;
}

static inline void hipicd_forward_out_hipMemcpy3DPeerParms(const struct hipicd_handle* context, hipMemcpy3DPeerParms* value) {
  hipicd_forward_out_hipDevice_t(context, &value->srcDevice);
  hipicd_forward_out_hipDevice_t(context, &value->dstDevice);
}

static inline hipError_t hipicd_forward_in_hipMemAccessDesc(const struct hipicd_handle* context, hipMemAccessDesc* value) {
  HIPICD_TRY(hipicd_forward_in_hipMemLocation(context, &value->location));
  return hipSuccess;
}

static inline void hipicd_forward_out_hipMemAccessDesc(const struct hipicd_handle* context, hipMemAccessDesc* value) {
  hipicd_forward_out_hipMemLocation(context, &value->location);
}

static inline hipError_t hipicd_forward_in_hipMemPoolProps(const struct hipicd_handle* context, hipMemPoolProps* value) {
  HIPICD_TRY(hipicd_forward_in_hipMemLocation(context, &value->location));
  return hipSuccess;
}

static inline void hipicd_forward_out_hipMemPoolProps(const struct hipicd_handle* context, hipMemPoolProps* value) {
  hipicd_forward_out_hipMemLocation(context, &value->location);
}

static inline hipError_t hipicd_forward_in_hipLaunchParams(const struct hipicd_handle* context, hipLaunchParams* value) {
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &value->func));
  HIPICD_TRY(hipicd_forward_unwrap(context, &value->stream, HIPICD_STREAM, hipErrorContextIsDestroyed));
  return hipSuccess;
}

static inline void hipicd_forward_out_hipLaunchParams(const struct hipicd_handle* context, hipLaunchParams* value) {
  hipicd_forward_out_hipicd_symbol_t(context, &value->func);
  hipicd_forward_wrap(context, &value->stream, HIPICD_STREAM);
}

static inline hipError_t hipicd_forward_in_hipFunctionLaunchParams(const struct hipicd_handle* context, hipFunctionLaunchParams* value) {
  HIPICD_TRY(hipicd_forward_unwrap(context, &value->function, HIPICD_FUNCTION, hipErrorInvalidHandle));
  HIPICD_TRY(hipicd_forward_unwrap(context, &value->hStream, HIPICD_STREAM, hipErrorContextIsDestroyed));
  return hipSuccess;
}

static inline void hipicd_forward_out_hipFunctionLaunchParams(const struct hipicd_handle* context, hipFunctionLaunchParams* value) {
  hipicd_forward_wrap(context, &value->function, HIPICD_FUNCTION);
  hipicd_forward_wrap(context, &value->hStream, HIPICD_STREAM);
}

static inline hipError_t hipicd_forward_in_hipKernelNodeParams(const struct hipicd_handle* context, hipKernelNodeParams* value) {
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &value->func));
  return hipSuccess;
}

static inline void hipicd_forward_out_hipKernelNodeParams(const struct hipicd_handle* context, hipKernelNodeParams* value) {
  hipicd_forward_out_hipicd_symbol_t(context, &value->func);
}

static inline hipError_t hipicd_forward_in_hipLaunchConfig_t(const struct hipicd_handle* context, hipLaunchConfig_t* value) {
  HIPICD_TRY(hipicd_forward_unwrap(context, &value->stream, HIPICD_STREAM, hipErrorContextIsDestroyed));
  return hipSuccess;
}

static inline void hipicd_forward_out_hipLaunchConfig_t(const struct hipicd_handle* context, hipLaunchConfig_t* value) {
  hipicd_forward_wrap(context, &value->stream, HIPICD_STREAM);
}

static inline hipError_t hipicd_forward_in_HIP_LAUNCH_CONFIG(const struct hipicd_handle* context, HIP_LAUNCH_CONFIG* value) {
  HIPICD_TRY(hipicd_forward_unwrap(context, &value->hStream, HIPICD_STREAM, hipErrorContextIsDestroyed));
  return hipSuccess;
}

static inline void hipicd_forward_out_HIP_LAUNCH_CONFIG(const struct hipicd_handle* context, HIP_LAUNCH_CONFIG* value) {
  hipicd_forward_wrap(context, &value->hStream, HIPICD_STREAM);
}

static inline hipError_t hipicd_forward_in_hipGraphInstantiateParams(const struct hipicd_handle* context, hipGraphInstantiateParams* value) {
  HIPICD_TRY(hipicd_forward_unwrap(context, &value->errNode_out, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  HIPICD_TRY(hipicd_forward_unwrap(context, &value->uploadStream, HIPICD_STREAM, hipErrorContextIsDestroyed));
  return hipSuccess;
}

static inline void hipicd_forward_out_hipGraphInstantiateParams(const struct hipicd_handle* context, hipGraphInstantiateParams* value) {
  hipicd_forward_wrap(context, &value->errNode_out, HIPICD_GRAPH_NODE);
  hipicd_forward_wrap(context, &value->uploadStream, HIPICD_STREAM);
}

static inline hipError_t hipicd_forward_in_hipMemAllocationProp(const struct hipicd_handle* context, hipMemAllocationProp* value) {
  HIPICD_TRY(hipicd_forward_in_hipMemLocation(context, &value->location));
  return hipSuccess;
}

static inline void hipicd_forward_out_hipMemAllocationProp(const struct hipicd_handle* context, hipMemAllocationProp* value) {
  hipicd_forward_out_hipMemLocation(context, &value->location);
}

static inline hipError_t hipicd_forward_in_hipArrayMapInfo(const struct hipicd_handle* context, hipArrayMapInfo* value) {
  (void)hipicd_forward_unwrap(context, &value->memHandle.memHandle, HIPICD_PHYSICAL_MEMORY, hipErrorInvalidValue);  // in a union, so it need not be a handle
  return hipSuccess;
}

static inline void hipicd_forward_out_hipArrayMapInfo(const struct hipicd_handle* context, hipArrayMapInfo* value) {
  hipicd_forward_wrap(context, &value->memHandle.memHandle, HIPICD_PHYSICAL_MEMORY);
}

static inline hipError_t hipicd_forward_in_hipChildGraphNodeParams(const struct hipicd_handle* context, hipChildGraphNodeParams* value) {
  HIPICD_TRY(hipicd_forward_unwrap(context, &value->graph, HIPICD_GRAPH, hipErrorInvalidValue));
  return hipSuccess;
}

static inline void hipicd_forward_out_hipChildGraphNodeParams(const struct hipicd_handle* context, hipChildGraphNodeParams* value) {
  hipicd_forward_wrap(context, &value->graph, HIPICD_GRAPH);
}

static inline hipError_t hipicd_forward_in_hipEventWaitNodeParams(const struct hipicd_handle* context, hipEventWaitNodeParams* value) {
  HIPICD_TRY(hipicd_forward_unwrap(context, &value->event, HIPICD_EVENT, hipErrorInvalidHandle));
  return hipSuccess;
}

static inline void hipicd_forward_out_hipEventWaitNodeParams(const struct hipicd_handle* context, hipEventWaitNodeParams* value) {
  hipicd_forward_wrap(context, &value->event, HIPICD_EVENT);
}

static inline hipError_t hipicd_forward_in_hipEventRecordNodeParams(const struct hipicd_handle* context, hipEventRecordNodeParams* value) {
  HIPICD_TRY(hipicd_forward_unwrap(context, &value->event, HIPICD_EVENT, hipErrorInvalidHandle));
  return hipSuccess;
}

static inline void hipicd_forward_out_hipEventRecordNodeParams(const struct hipicd_handle* context, hipEventRecordNodeParams* value) {
  hipicd_forward_wrap(context, &value->event, HIPICD_EVENT);
}

static hipError_t forward_hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipEventRecordWithFlags(hipicd_forward_native(event), hipicd_forward_native(stream), flags);
  return result;
}

static hipError_t forward_hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceComputeCapability(major, minor, device);
  return result;
}

static hipError_t forward_hipDeviceGetName(char* name, int len, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceGetName(name, len, device);
  return result;
}

static hipError_t forward_hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceGetUuid(uuid, device);
  return result;
}

static hipError_t forward_hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attr, hipDevice_t srcDevice, hipDevice_t dstDevice) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &srcDevice));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &dstDevice));
  hipError_t result = library->native.hipDeviceGetP2PAttribute(value, attr, srcDevice, dstDevice);
  return result;
}

static hipError_t forward_hipDeviceGetPCIBusId(char* pciBusId, int len, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceGetPCIBusId(pciBusId, len, device);
  return result;
}

static hipError_t forward_hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceTotalMem(bytes, device);
  return result;
}

static hipError_t forward_hipDeviceSynchronize(void) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDeviceSynchronize();
  return result;
}

static hipError_t forward_hipDeviceReset(void) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDeviceReset();
  return result;
}

static hipError_t forward_hipDeviceGetAttribute(int* pi, hipDeviceAttribute_t attr, hipDevice_t deviceId) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &deviceId));
  hipError_t result = library->native.hipDeviceGetAttribute(pi, attr, deviceId);
  return result;
}

static hipError_t forward_hipDeviceGetDefaultMemPool(hipMemPool_t* mem_pool, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemPool_t mem_pool_own = {0};
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceGetDefaultMemPool(mem_pool ? &mem_pool_own : NULL, device);
  if (mem_pool && (result == hipSuccess || mem_pool_own)) hipicd_forward_wrap(context, &mem_pool_own, HIPICD_POOL), *mem_pool = mem_pool_own;
  return result;
}

static hipError_t forward_hipDeviceSetMemPool(hipDevice_t device, hipMemPool_t mem_pool) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceSetMemPool(device, hipicd_forward_native(mem_pool));
  return result;
}

static hipError_t forward_hipDeviceGetMemPool(hipMemPool_t* mem_pool, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemPool_t mem_pool_own = {0};
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceGetMemPool(mem_pool ? &mem_pool_own : NULL, device);
  if (mem_pool && (result == hipSuccess || mem_pool_own)) hipicd_forward_wrap(context, &mem_pool_own, HIPICD_POOL), *mem_pool = mem_pool_own;
  return result;
}

static hipError_t hipGetDevicePropertiesR0600_abi5(hipError_t (*call)(hipDeviceProp_tR0600* prop, hipDevice_t deviceId), hipDeviceProp_tR0600* prop, hipDevice_t deviceId, struct hipicd_rocm5 release) {
  hipDeviceProp_tR0600_abi5 prop_other;
  hipError_t result = call(prop ? (void*)&prop_other : NULL, deviceId);
  if (result != hipSuccess) return result;
  if (prop && !hipDeviceProp_tR0600_from_abi5((void*)prop, &prop_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

static hipError_t forward_hipGetDevicePropertiesR0600(hipDeviceProp_tR0600* prop, hipDevice_t deviceId) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &deviceId));
  hipError_t result = library->abi == 5 ? hipGetDevicePropertiesR0600_abi5(library->native.hipGetDevicePropertiesR0600, prop, deviceId, library->rocm5)
    : library->native.hipGetDevicePropertiesR0600(prop, deviceId);
  return result;
}

static hipError_t forward_hipDeviceSetCacheConfig(hipFuncCache_t cacheConfig) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDeviceSetCacheConfig(cacheConfig);
  return result;
}

static hipError_t forward_hipDeviceGetCacheConfig(hipFuncCache_t* cacheConfig) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDeviceGetCacheConfig(cacheConfig);
  return result;
}

static hipError_t forward_hipDeviceGetLimit(size_t* pValue, hipLimit_t limit) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDeviceGetLimit(pValue, limit);
  return result;
}

static hipError_t forward_hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDeviceSetLimit(limit, value);
  return result;
}

static hipError_t forward_hipDeviceGetSharedMemConfig(hipSharedMemConfig* pConfig) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDeviceGetSharedMemConfig(pConfig);
  return result;
}

static hipError_t forward_hipGetDeviceFlags(unsigned* flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGetDeviceFlags(flags);
  return result;
}

static hipError_t forward_hipDeviceSetSharedMemConfig(hipSharedMemConfig config) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDeviceSetSharedMemConfig(config);
  return result;
}

static hipError_t forward_hipSetDeviceFlags(unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipSetDeviceFlags(flags);
  return result;
}

static hipError_t forward_hipExtGetLinkTypeAndHopCount(hipDevice_t device1, hipDevice_t device2, uint32_t* linktype, uint32_t* hopcount) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device1));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device2));
  hipError_t result = library->native.hipExtGetLinkTypeAndHopCount(device1, device2, linktype, hopcount);
  return result;
}

static hipError_t forward_hipIpcGetMemHandle(hipIpcMemHandle_t* handle, void* devPtr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipIpcGetMemHandle(handle, devPtr);
  return result;
}

static hipError_t forward_hipIpcOpenMemHandle(void** devPtr, hipIpcMemHandle_t handle, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipIpcOpenMemHandle(devPtr, handle, flags);
  return result;
}

static hipError_t forward_hipIpcCloseMemHandle(void* devPtr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipIpcCloseMemHandle(devPtr);
  return result;
}

static hipError_t forward_hipIpcGetEventHandle(hipIpcEventHandle_t* handle, hipEvent_t event) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipIpcGetEventHandle(handle, hipicd_forward_native(event));
  return result;
}

static hipError_t forward_hipIpcOpenEventHandle(hipEvent_t* event, hipIpcEventHandle_t handle) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipEvent_t event_own = {0};
  hipError_t result = library->native.hipIpcOpenEventHandle(event ? &event_own : NULL, handle);
  if (event && (result == hipSuccess || event_own)) hipicd_forward_wrap(context, &event_own, HIPICD_EVENT), *event = event_own;
  return result;
}

static hipError_t forward_hipFuncSetAttribute(hipicd_symbol_t func, hipFuncAttribute attr, int value) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &func));
  hipError_t result = library->native.hipFuncSetAttribute(func, attr, value);
  return result;
}

static hipError_t forward_hipFuncSetCacheConfig(hipicd_symbol_t func, hipFuncCache_t config) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &func));
  hipError_t result = library->native.hipFuncSetCacheConfig(func, config);
  return result;
}

static hipError_t forward_hipFuncSetSharedMemConfig(hipicd_symbol_t func, hipSharedMemConfig config) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &func));
  hipError_t result = library->native.hipFuncSetSharedMemConfig(func, config);
  return result;
}

static hipError_t forward_hipStreamCreate(hipStream_t* stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipStream_t stream_own = {0};
  hipError_t result = library->native.hipStreamCreate(stream ? &stream_own : NULL);
  if (stream && (result == hipSuccess || stream_own)) hipicd_forward_wrap(context, &stream_own, HIPICD_STREAM), *stream = stream_own;
  return result;
}

static hipError_t forward_hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipStream_t stream_own = {0};
  hipError_t result = library->native.hipStreamCreateWithFlags(stream ? &stream_own : NULL, flags);
  if (stream && (result == hipSuccess || stream_own)) hipicd_forward_wrap(context, &stream_own, HIPICD_STREAM), *stream = stream_own;
  return result;
}

static hipError_t forward_hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipStream_t stream_own = {0};
  hipError_t result = library->native.hipStreamCreateWithPriority(stream ? &stream_own : NULL, flags, priority);
  if (stream && (result == hipSuccess || stream_own)) hipicd_forward_wrap(context, &stream_own, HIPICD_STREAM), *stream = stream_own;
  return result;
}

static hipError_t forward_hipDeviceGetStreamPriorityRange(int* leastPriority, int* greatestPriority) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDeviceGetStreamPriorityRange(leastPriority, greatestPriority);
  return result;
}

static hipError_t forward_hipStreamDestroy(hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipStream_t stream_own = hipicd_forward_destroying(stream);
  hipError_t result = library->native.hipStreamDestroy(stream_own);
  hipicd_forward_destroyed(stream, HIPICD_STREAM, result);
  return result;
}

static hipError_t forward_hipStreamQuery(hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamQuery(hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipStreamSynchronize(hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamSynchronize(hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamWaitEvent(hipicd_forward_native(stream), hipicd_forward_native(event), flags);
  return result;
}

static hipError_t forward_hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamGetFlags(hipicd_forward_native(stream), flags);
  return result;
}

static hipError_t forward_hipStreamGetPriority(hipStream_t stream, int* priority) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamGetPriority(hipicd_forward_native(stream), priority);
  return result;
}

static hipError_t forward_hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipDevice_t device_own = {0};
  hipError_t result = library->native.hipStreamGetDevice(hipicd_forward_native(stream), device ? &device_own : NULL);
  if (device && result == hipSuccess) hipicd_forward_out_hipDevice_t(context, &device_own), *device = device_own;
  return result;
}

static hipError_t forward_hipExtStreamCreateWithCUMask(hipStream_t* stream, uint32_t cuMaskSize, const uint32_t* cuMask) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipStream_t stream_own = {0};
  hipError_t result = library->native.hipExtStreamCreateWithCUMask(stream ? &stream_own : NULL, cuMaskSize, cuMask);
  if (stream && (result == hipSuccess || stream_own)) hipicd_forward_wrap(context, &stream_own, HIPICD_STREAM), *stream = stream_own;
  return result;
}

static hipError_t forward_hipExtStreamGetCUMask(hipStream_t stream, uint32_t cuMaskSize, uint32_t* cuMask) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipExtStreamGetCUMask(hipicd_forward_native(stream), cuMaskSize, cuMask);
  return result;
}

static hipError_t forward_hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* userData, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamAddCallback(hipicd_forward_native(stream), callback, userData, flags);
  return result;
}

static hipError_t forward_hipStreamWaitValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags, uint32_t mask) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamWaitValue32(hipicd_forward_native(stream), ptr, value, flags, mask);
  return result;
}

static hipError_t forward_hipStreamWaitValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags, uint64_t mask) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamWaitValue64(hipicd_forward_native(stream), ptr, value, flags, mask);
  return result;
}

static hipError_t forward_hipStreamWriteValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamWriteValue32(hipicd_forward_native(stream), ptr, value, flags);
  return result;
}

static hipError_t forward_hipStreamWriteValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamWriteValue64(hipicd_forward_native(stream), ptr, value, flags);
  return result;
}

static hipError_t forward_hipStreamBatchMemOp(hipStream_t stream, unsigned count, hipStreamBatchMemOpParams* paramArray, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamBatchMemOp(hipicd_forward_native(stream), count, paramArray, flags);
  return result;
}

static hipError_t forward_hipGraphAddBatchMemOpNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipBatchMemOpNodeParams* nodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t phGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, dependencies_own, dependencies, numDependencies);
  for (size_t i = 0; dependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &dependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphAddBatchMemOpNode(phGraphNode ? &phGraphNode_own : NULL, hipicd_forward_native(hGraph), dependencies_own, numDependencies, nodeParams);
  if (phGraphNode && (result == hipSuccess || phGraphNode_own)) hipicd_forward_wrap(context, &phGraphNode_own, HIPICD_GRAPH_NODE), *phGraphNode = phGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphBatchMemOpNodeGetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams_out) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphBatchMemOpNodeGetParams(hipicd_forward_native(hNode), nodeParams_out);
  return result;
}

static hipError_t forward_hipGraphBatchMemOpNodeSetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphBatchMemOpNodeSetParams(hipicd_forward_native(hNode), nodeParams);
  return result;
}

static hipError_t forward_hipGraphExecBatchMemOpNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipBatchMemOpNodeParams* nodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExecBatchMemOpNodeSetParams(hipicd_forward_native(hGraphExec), hipicd_forward_native(hNode), nodeParams);
  return result;
}

static hipError_t forward_hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipEvent_t event_own = {0};
  hipError_t result = library->native.hipEventCreateWithFlags(event ? &event_own : NULL, flags);
  if (event && (result == hipSuccess || event_own)) hipicd_forward_wrap(context, &event_own, HIPICD_EVENT), *event = event_own;
  return result;
}

static hipError_t forward_hipEventCreate(hipEvent_t* event) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipEvent_t event_own = {0};
  hipError_t result = library->native.hipEventCreate(event ? &event_own : NULL);
  if (event && (result == hipSuccess || event_own)) hipicd_forward_wrap(context, &event_own, HIPICD_EVENT), *event = event_own;
  return result;
}

static hipError_t forward_hipEventRecord(hipEvent_t event, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipEventRecord(hipicd_forward_native(event), hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipEventDestroy(hipEvent_t event) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipEvent_t event_own = hipicd_forward_destroying(event);
  hipError_t result = library->native.hipEventDestroy(event_own);
  hipicd_forward_destroyed(event, HIPICD_EVENT, result);
  return result;
}

static hipError_t forward_hipEventSynchronize(hipEvent_t event) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipEventSynchronize(hipicd_forward_native(event));
  return result;
}

static hipError_t forward_hipEventElapsedTime(float* ms, hipEvent_t start, hipEvent_t stop) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipEventElapsedTime(ms, hipicd_forward_native(start), hipicd_forward_native(stop));
  return result;
}

static hipError_t forward_hipEventQuery(hipEvent_t event) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipEventQuery(hipicd_forward_native(event));
  return result;
}

static hipError_t forward_hipPointerSetAttribute(const void* value, hipPointer_attribute attribute, hipDeviceptr_t ptr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipPointerSetAttribute(value, attribute, ptr);
  return result;
}

static hipError_t hipPointerGetAttributes_abi5(hipError_t (*call)(hipPointerAttribute_t* attributes, const void* ptr), hipPointerAttribute_t* attributes, const void* ptr, struct hipicd_rocm5 release) {
  hipPointerAttribute_t_abi5 attributes_other;
  hipError_t result = call(attributes ? (void*)&attributes_other : NULL, ptr);
  if (result != hipSuccess) return result;
  if (attributes && !hipPointerAttribute_t_from_abi5((void*)attributes, &attributes_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

static hipError_t forward_hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipPointerAttribute_t attributes_own = {0};
  hipError_t result = library->abi == 5 ? hipPointerGetAttributes_abi5(library->native.hipPointerGetAttributes, attributes ? &attributes_own : NULL, ptr, library->rocm5)
    : library->native.hipPointerGetAttributes(attributes ? &attributes_own : NULL, ptr);
  if (attributes && result == hipSuccess) hipicd_forward_out_hipPointerAttribute_t(context, &attributes_own), *attributes = attributes_own;
  return result;
}

static hipError_t hipImportExternalSemaphore_abi5(hipError_t (*call)(hipExternalSemaphore_t* extSem_out, const hipExternalSemaphoreHandleDesc* semHandleDesc), hipExternalSemaphore_t* extSem_out, const hipExternalSemaphoreHandleDesc* semHandleDesc, struct hipicd_rocm5 release) {
  hipExternalSemaphoreHandleDesc_abi5 semHandleDesc_other;
  if (semHandleDesc && !hipExternalSemaphoreHandleDesc_to_abi5(&semHandleDesc_other, (const void*)semHandleDesc, release)) return hipErrorInvalidValue;
  hipError_t result = call(extSem_out, semHandleDesc ? (void*)&semHandleDesc_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipImportExternalSemaphore(hipExternalSemaphore_t* extSem_out, const hipExternalSemaphoreHandleDesc* semHandleDesc) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipExternalSemaphore_t extSem_out_own = {0};
  hipError_t result = library->abi == 5 ? hipImportExternalSemaphore_abi5(library->native.hipImportExternalSemaphore, extSem_out ? &extSem_out_own : NULL, semHandleDesc, library->rocm5)
    : library->native.hipImportExternalSemaphore(extSem_out ? &extSem_out_own : NULL, semHandleDesc);
  if (extSem_out && (result == hipSuccess || extSem_out_own)) hipicd_forward_wrap(context, &extSem_out_own, HIPICD_EXTERNAL_SEMAPHORE), *extSem_out = extSem_out_own;
  return result;
}

static hipError_t hipSignalExternalSemaphoresAsync_abi5(hipError_t (*call)(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreSignalParams* paramsArray, unsigned numExtSems, hipStream_t stream), const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreSignalParams* paramsArray, unsigned numExtSems, hipStream_t stream, struct hipicd_rocm5 release) {
  hipExternalSemaphoreSignalParams_abi5 paramsArray_other;
  if (numExtSems > 1) return HIPICD_REFUSE("hipSignalExternalSemaphoresAsync of several ROCm 5 structs");
  if (paramsArray && !hipExternalSemaphoreSignalParams_to_abi5(&paramsArray_other, (const void*)paramsArray, release)) return hipErrorInvalidValue;
  hipError_t result = call(extSemArray, paramsArray ? (void*)&paramsArray_other : NULL, numExtSems, stream);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipSignalExternalSemaphoresAsync(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreSignalParams* paramsArray, unsigned numExtSems, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipExternalSemaphore_t, extSemArray_own, extSemArray, numExtSems);
  for (size_t i = 0; extSemArray && i < (size_t)numExtSems; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &extSemArray_own[i], HIPICD_EXTERNAL_SEMAPHORE, hipErrorInvalidValue));
  hipError_t result = library->abi == 5 ? hipSignalExternalSemaphoresAsync_abi5(library->native.hipSignalExternalSemaphoresAsync, extSemArray_own, paramsArray, numExtSems, hipicd_forward_native(stream), library->rocm5)
    : library->native.hipSignalExternalSemaphoresAsync(extSemArray_own, paramsArray, numExtSems, hipicd_forward_native(stream));
  return result;
}

static hipError_t hipWaitExternalSemaphoresAsync_abi5(hipError_t (*call)(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreWaitParams* paramsArray, unsigned numExtSems, hipStream_t stream), const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreWaitParams* paramsArray, unsigned numExtSems, hipStream_t stream, struct hipicd_rocm5 release) {
  hipExternalSemaphoreWaitParams_abi5 paramsArray_other;
  if (numExtSems > 1) return HIPICD_REFUSE("hipWaitExternalSemaphoresAsync of several ROCm 5 structs");
  if (paramsArray && !hipExternalSemaphoreWaitParams_to_abi5(&paramsArray_other, (const void*)paramsArray, release)) return hipErrorInvalidValue;
  hipError_t result = call(extSemArray, paramsArray ? (void*)&paramsArray_other : NULL, numExtSems, stream);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreWaitParams* paramsArray, unsigned numExtSems, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipExternalSemaphore_t, extSemArray_own, extSemArray, numExtSems);
  for (size_t i = 0; extSemArray && i < (size_t)numExtSems; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &extSemArray_own[i], HIPICD_EXTERNAL_SEMAPHORE, hipErrorInvalidValue));
  hipError_t result = library->abi == 5 ? hipWaitExternalSemaphoresAsync_abi5(library->native.hipWaitExternalSemaphoresAsync, extSemArray_own, paramsArray, numExtSems, hipicd_forward_native(stream), library->rocm5)
    : library->native.hipWaitExternalSemaphoresAsync(extSemArray_own, paramsArray, numExtSems, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipDestroyExternalSemaphore(hipExternalSemaphore_t extSem) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipExternalSemaphore_t extSem_own = hipicd_forward_destroying(extSem);
  hipError_t result = library->native.hipDestroyExternalSemaphore(extSem_own);
  hipicd_forward_destroyed(extSem, HIPICD_EXTERNAL_SEMAPHORE, result);
  return result;
}

static hipError_t hipImportExternalMemory_abi5(hipError_t (*call)(hipExternalMemory_t* extMem_out, const hipExternalMemoryHandleDesc* memHandleDesc), hipExternalMemory_t* extMem_out, const hipExternalMemoryHandleDesc* memHandleDesc, struct hipicd_rocm5 release) {
  hipExternalMemoryHandleDesc_abi5 memHandleDesc_other;
  if (memHandleDesc && !hipExternalMemoryHandleDesc_to_abi5(&memHandleDesc_other, (const void*)memHandleDesc, release)) return hipErrorInvalidValue;
  hipError_t result = call(extMem_out, memHandleDesc ? (void*)&memHandleDesc_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipImportExternalMemory(hipExternalMemory_t* extMem_out, const hipExternalMemoryHandleDesc* memHandleDesc) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipExternalMemory_t extMem_out_own = {0};
  hipError_t result = library->abi == 5 ? hipImportExternalMemory_abi5(library->native.hipImportExternalMemory, extMem_out ? &extMem_out_own : NULL, memHandleDesc, library->rocm5)
    : library->native.hipImportExternalMemory(extMem_out ? &extMem_out_own : NULL, memHandleDesc);
  if (extMem_out && (result == hipSuccess || extMem_out_own)) hipicd_forward_wrap(context, &extMem_out_own, HIPICD_EXTERNAL_MEMORY), *extMem_out = extMem_out_own;
  return result;
}

static hipError_t hipExternalMemoryGetMappedBuffer_abi5(hipError_t (*call)(void** devPtr, hipExternalMemory_t extMem, const hipExternalMemoryBufferDesc* bufferDesc), void** devPtr, hipExternalMemory_t extMem, const hipExternalMemoryBufferDesc* bufferDesc, struct hipicd_rocm5 release) {
  hipExternalMemoryBufferDesc_abi5 bufferDesc_other;
  if (bufferDesc && !hipExternalMemoryBufferDesc_to_abi5(&bufferDesc_other, (const void*)bufferDesc, release)) return hipErrorInvalidValue;
  hipError_t result = call(devPtr, extMem, bufferDesc ? (void*)&bufferDesc_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipExternalMemoryGetMappedBuffer(void** devPtr, hipExternalMemory_t extMem, const hipExternalMemoryBufferDesc* bufferDesc) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->abi == 5 ? hipExternalMemoryGetMappedBuffer_abi5(library->native.hipExternalMemoryGetMappedBuffer, devPtr, hipicd_forward_native(extMem), bufferDesc, library->rocm5)
    : library->native.hipExternalMemoryGetMappedBuffer(devPtr, hipicd_forward_native(extMem), bufferDesc);
  return result;
}

static hipError_t forward_hipDestroyExternalMemory(hipExternalMemory_t extMem) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipExternalMemory_t extMem_own = hipicd_forward_destroying(extMem);
  hipError_t result = library->native.hipDestroyExternalMemory(extMem_own);
  hipicd_forward_destroyed(extMem, HIPICD_EXTERNAL_MEMORY, result);
  return result;
}

static hipError_t forward_hipExternalMemoryGetMappedMipmappedArray(hipMipmappedArray_t* mipmap, hipExternalMemory_t extMem, const hipExternalMemoryMipmappedArrayDesc* mipmapDesc) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipExternalMemoryGetMappedMipmappedArray(mipmap, hipicd_forward_native(extMem), mipmapDesc);
  if (result == hipSuccess && mipmap) hipicd_object_add((uintptr_t)*mipmap, context->ordinal);
  return result;
}

static hipError_t forward_hipMalloc(void** ptr, size_t size) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMalloc(ptr, size);
  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_DEVICE_MEMORY, *ptr, size, 0);
  return result;
}

static hipError_t forward_hipExtMallocWithFlags(void** ptr, size_t sizeBytes, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipExtMallocWithFlags(ptr, sizeBytes, flags);
  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_DEVICE_MEMORY, *ptr, sizeBytes, flags);
  return result;
}

static hipError_t forward_hipMallocHost(void** ptr, size_t size) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMallocHost(ptr, size);
  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_PINNED_MEMORY, *ptr, size, 0);
  return result;
}

static hipError_t forward_hipMemAllocHost(void** ptr, size_t size) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemAllocHost(ptr, size);
  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_PINNED_MEMORY, *ptr, size, 0);
  return result;
}

static hipError_t forward_hipHostMalloc(void** ptr, size_t size, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipHostMalloc(ptr, size, flags);
  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_PINNED_MEMORY, *ptr, size, flags);
  return result;
}

static hipError_t forward_hipMallocManaged(void** dev_ptr, size_t size, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMallocManaged(dev_ptr, size, flags);
  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_MANAGED_MEMORY, *dev_ptr, size, flags);
  return result;
}

static hipError_t forward_hipMemPrefetchAsync(const void* dev_ptr, size_t count, hipDevice_t device, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipMemPrefetchAsync(dev_ptr, count, device, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemAdvise(const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipMemAdvise(dev_ptr, count, advice, device);
  return result;
}

static hipError_t forward_hipMemRangeGetAttribute(void* data, size_t data_size, hipMemRangeAttribute attribute, const void* dev_ptr, size_t count) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemRangeGetAttribute(data, data_size, attribute, dev_ptr, count);
  return result;
}

static hipError_t forward_hipMemRangeGetAttributes(void** data, size_t* data_sizes, hipMemRangeAttribute* attributes, size_t num_attributes, const void* dev_ptr, size_t count) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemRangeGetAttributes(data, data_sizes, attributes, num_attributes, dev_ptr, count);
  return result;
}

static hipError_t forward_hipStreamAttachMemAsync(hipStream_t stream, void* dev_ptr, size_t length, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamAttachMemAsync(hipicd_forward_native(stream), dev_ptr, length, flags);
  return result;
}

static hipError_t forward_hipMallocAsync(void** dev_ptr, size_t size, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMallocAsync(dev_ptr, size, hipicd_forward_native(stream));
  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_DEVICE_MEMORY, *dev_ptr, size, 0);
  return result;
}

static hipError_t forward_hipFreeAsync(void* dev_ptr, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  struct hipicd_range freed = hipicd_forward_free(dev_ptr);
  hipError_t result = library->native.hipFreeAsync(dev_ptr, hipicd_forward_native(stream));
  if (result != hipSuccess) hipicd_ranges_add(&hipicd_pointers, &freed);
  return result;
}

static hipError_t forward_hipMemPoolTrimTo(hipMemPool_t mem_pool, size_t min_bytes_to_hold) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemPoolTrimTo(hipicd_forward_native(mem_pool), min_bytes_to_hold);
  return result;
}

static hipError_t forward_hipMemPoolSetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemPoolSetAttribute(hipicd_forward_native(mem_pool), attr, value);
  return result;
}

static hipError_t forward_hipMemPoolGetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemPoolGetAttribute(hipicd_forward_native(mem_pool), attr, value);
  return result;
}

static hipError_t forward_hipMemPoolSetAccess(hipMemPool_t mem_pool, const hipMemAccessDesc* desc_list, size_t count) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipMemAccessDesc, desc_list_own, desc_list, count);
  for (size_t i = 0; desc_list && i < (size_t)count; i++) HIPICD_TRY(hipicd_forward_in_hipMemAccessDesc(context, &desc_list_own[i]));
  hipError_t result = library->native.hipMemPoolSetAccess(hipicd_forward_native(mem_pool), desc_list_own, count);
  return result;
}

static hipError_t forward_hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t mem_pool, hipMemLocation* location) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemLocation location_own = {0};
  if (location) location_own = *location;
  HIPICD_TRY(hipicd_forward_in_hipMemLocation(context, &location_own));
  hipError_t result = library->native.hipMemPoolGetAccess(flags, hipicd_forward_native(mem_pool), location ? &location_own : NULL);
  return result;
}

static hipError_t hipMemPoolCreate_abi5(hipError_t (*call)(hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props), hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props, struct hipicd_rocm5 release) {
  hipMemPoolProps_abi5 pool_props_other;
  if (pool_props && !hipMemPoolProps_to_abi5(&pool_props_other, (const void*)pool_props, release)) return hipErrorInvalidValue;
  hipError_t result = call(mem_pool, pool_props ? (void*)&pool_props_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipMemPoolCreate(hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemPool_t mem_pool_own = {0};
  hipMemPoolProps pool_props_own = {0};
  if (pool_props) pool_props_own = *pool_props;
  HIPICD_TRY(hipicd_forward_in_hipMemPoolProps(context, &pool_props_own));
  hipError_t result = library->abi == 5 ? hipMemPoolCreate_abi5(library->native.hipMemPoolCreate, mem_pool ? &mem_pool_own : NULL, pool_props ? &pool_props_own : NULL, library->rocm5)
    : library->native.hipMemPoolCreate(mem_pool ? &mem_pool_own : NULL, pool_props ? &pool_props_own : NULL);
  if (mem_pool && (result == hipSuccess || mem_pool_own)) hipicd_forward_wrap(context, &mem_pool_own, HIPICD_POOL), *mem_pool = mem_pool_own;
  return result;
}

static hipError_t forward_hipMemPoolDestroy(hipMemPool_t mem_pool) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemPool_t mem_pool_own = hipicd_forward_destroying(mem_pool);
  hipError_t result = library->native.hipMemPoolDestroy(mem_pool_own);
  hipicd_forward_destroyed(mem_pool, HIPICD_POOL, result);
  return result;
}

static hipError_t forward_hipMallocFromPoolAsync(void** dev_ptr, size_t size, hipMemPool_t mem_pool, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMallocFromPoolAsync(dev_ptr, size, hipicd_forward_native(mem_pool), hipicd_forward_native(stream));
  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_DEVICE_MEMORY, *dev_ptr, size, 0);
  return result;
}

static hipError_t forward_hipMemPoolExportToShareableHandle(void* shared_handle, hipMemPool_t mem_pool, hipMemAllocationHandleType handle_type, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemPoolExportToShareableHandle(shared_handle, hipicd_forward_native(mem_pool), handle_type, flags);
  return result;
}

static hipError_t forward_hipMemPoolImportFromShareableHandle(hipMemPool_t* mem_pool, void* shared_handle, hipMemAllocationHandleType handle_type, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemPool_t mem_pool_own = {0};
  hipError_t result = library->native.hipMemPoolImportFromShareableHandle(mem_pool ? &mem_pool_own : NULL, shared_handle, handle_type, flags);
  if (mem_pool && (result == hipSuccess || mem_pool_own)) hipicd_forward_wrap(context, &mem_pool_own, HIPICD_POOL), *mem_pool = mem_pool_own;
  return result;
}

static hipError_t forward_hipMemPoolExportPointer(hipMemPoolPtrExportData* export_data, void* dev_ptr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemPoolExportPointer(export_data, dev_ptr);
  return result;
}

static hipError_t forward_hipMemPoolImportPointer(void** dev_ptr, hipMemPool_t mem_pool, hipMemPoolPtrExportData* export_data) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemPoolImportPointer(dev_ptr, hipicd_forward_native(mem_pool), export_data);
  return result;
}

static hipError_t forward_hipHostAlloc(void** ptr, size_t size, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipHostAlloc(ptr, size, flags);
  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_PINNED_MEMORY, *ptr, size, flags);
  return result;
}

static hipError_t forward_hipHostGetDevicePointer(void** devPtr, void* hstPtr, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipHostGetDevicePointer(devPtr, hstPtr, flags);
  return result;
}

static hipError_t forward_hipHostGetFlags(unsigned* flagsPtr, void* hostPtr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipHostGetFlags(flagsPtr, hostPtr);
  return result;
}

static hipError_t forward_hipHostRegister(void* hostPtr, size_t sizeBytes, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipHostRegister(hostPtr, sizeBytes, flags);
  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_PINNED_MEMORY, hostPtr, sizeBytes, flags);
  return result;
}

static hipError_t forward_hipHostUnregister(void* hostPtr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  struct hipicd_range freed = hipicd_forward_free(hostPtr);
  hipError_t result = library->native.hipHostUnregister(hostPtr);
  if (result != hipSuccess) hipicd_ranges_add(&hipicd_pointers, &freed);
  return result;
}

static hipError_t forward_hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMallocPitch(ptr, pitch, width, height);
  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_DEVICE_MEMORY, *ptr, *pitch * height, 0);
  return result;
}

static hipError_t forward_hipMemAllocPitch(hipDeviceptr_t* dptr, size_t* pitch, size_t widthInBytes, size_t height, unsigned elementSizeBytes) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemAllocPitch(dptr, pitch, widthInBytes, height, elementSizeBytes);
  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_DEVICE_MEMORY, *dptr, *pitch * height, 0);
  return result;
}

static hipError_t forward_hipFree(void* ptr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  struct hipicd_range freed = hipicd_forward_free(ptr);
  hipError_t result = library->native.hipFree(ptr);
  if (result != hipSuccess) hipicd_ranges_add(&hipicd_pointers, &freed);
  return result;
}

static hipError_t forward_hipFreeHost(void* ptr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  struct hipicd_range freed = hipicd_forward_free(ptr);
  hipError_t result = library->native.hipFreeHost(ptr);
  if (result != hipSuccess) hipicd_ranges_add(&hipicd_pointers, &freed);
  return result;
}

static hipError_t forward_hipHostFree(void* ptr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  struct hipicd_range freed = hipicd_forward_free(ptr);
  hipError_t result = library->native.hipHostFree(ptr);
  if (result != hipSuccess) hipicd_ranges_add(&hipicd_pointers, &freed);
  return result;
}

static hipError_t forward_hipMemcpy(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpy(dst, src, sizeBytes, kind);
  return result;
}

static hipError_t forward_hipMemcpyWithStream(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyWithStream(dst, src, sizeBytes, kind, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemcpyHtoD(hipDeviceptr_t dst, void* src, size_t sizeBytes) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyHtoD(dst, src, sizeBytes);
  return result;
}

static hipError_t forward_hipMemcpyDtoH(void* dst, hipDeviceptr_t src, size_t sizeBytes) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyDtoH(dst, src, sizeBytes);
  return result;
}

static hipError_t forward_hipMemcpyDtoD(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyDtoD(dst, src, sizeBytes);
  return result;
}

static hipError_t forward_hipMemcpyAtoD(hipDeviceptr_t dstDevice, hipArray_t srcArray, size_t srcOffset, size_t ByteCount) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyAtoD(dstDevice, srcArray, srcOffset, ByteCount);
  return result;
}

static hipError_t forward_hipMemcpyDtoA(hipArray_t dstArray, size_t dstOffset, hipDeviceptr_t srcDevice, size_t ByteCount) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyDtoA(dstArray, dstOffset, srcDevice, ByteCount);
  return result;
}

static hipError_t forward_hipMemcpyAtoA(hipArray_t dstArray, size_t dstOffset, hipArray_t srcArray, size_t srcOffset, size_t ByteCount) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyAtoA(dstArray, dstOffset, srcArray, srcOffset, ByteCount);
  return result;
}

static hipError_t forward_hipMemcpyHtoDAsync(hipDeviceptr_t dst, void* src, size_t sizeBytes, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyHtoDAsync(dst, src, sizeBytes, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemcpyDtoHAsync(void* dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyDtoHAsync(dst, src, sizeBytes, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemcpyDtoDAsync(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyDtoDAsync(dst, src, sizeBytes, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemcpyAtoHAsync(void* dstHost, hipArray_t srcArray, size_t srcOffset, size_t ByteCount, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyAtoHAsync(dstHost, srcArray, srcOffset, ByteCount, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemcpyHtoAAsync(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t ByteCount, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyHtoAAsync(dstArray, dstOffset, srcHost, ByteCount, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipModuleGetGlobal(hipDeviceptr_t* dptr, size_t* bytes, hipModule_t hmod, const char* name) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipModuleGetGlobal(dptr, bytes, hipicd_forward_native(hmod), name);
  return result;
}

static hipError_t forward_hipGetSymbolAddress(void** devPtr, hipicd_symbol_t symbol) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &symbol));
  hipError_t result = library->native.hipGetSymbolAddress(devPtr, symbol);
  return result;
}

static hipError_t forward_hipGetSymbolSize(size_t* size, hipicd_symbol_t symbol) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &symbol));
  hipError_t result = library->native.hipGetSymbolSize(size, symbol);
  return result;
}

static hipError_t forward_hipMemcpyToSymbol(hipicd_symbol_t symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &symbol));
  hipError_t result = library->native.hipMemcpyToSymbol(symbol, src, sizeBytes, offset, kind);
  return result;
}

static hipError_t forward_hipMemcpyToSymbolAsync(hipicd_symbol_t symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &symbol));
  hipError_t result = library->native.hipMemcpyToSymbolAsync(symbol, src, sizeBytes, offset, kind, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemcpyFromSymbol(void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &symbol));
  hipError_t result = library->native.hipMemcpyFromSymbol(dst, symbol, sizeBytes, offset, kind);
  return result;
}

static hipError_t forward_hipMemcpyFromSymbolAsync(void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &symbol));
  hipError_t result = library->native.hipMemcpyFromSymbolAsync(dst, symbol, sizeBytes, offset, kind, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemcpyAsync(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyAsync(dst, src, sizeBytes, kind, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemset(void* dst, int value, size_t sizeBytes) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemset(dst, value, sizeBytes);
  return result;
}

static hipError_t forward_hipMemsetD8(hipDeviceptr_t dest, unsigned char value, size_t count) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemsetD8(dest, value, count);
  return result;
}

static hipError_t forward_hipMemsetD8Async(hipDeviceptr_t dest, unsigned char value, size_t count, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemsetD8Async(dest, value, count, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemsetD16(hipDeviceptr_t dest, unsigned short value, size_t count) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemsetD16(dest, value, count);
  return result;
}

static hipError_t forward_hipMemsetD16Async(hipDeviceptr_t dest, unsigned short value, size_t count, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemsetD16Async(dest, value, count, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemsetD32(hipDeviceptr_t dest, int value, size_t count) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemsetD32(dest, value, count);
  return result;
}

static hipError_t forward_hipMemsetAsync(void* dst, int value, size_t sizeBytes, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemsetAsync(dst, value, sizeBytes, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemsetD32Async(dst, value, count, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemset2D(dst, pitch, value, width, height);
  return result;
}

static hipError_t forward_hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemset2DAsync(dst, pitch, value, width, height, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemset3D(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemset3D(pitchedDevPtr, value, extent);
  return result;
}

static hipError_t forward_hipMemset3DAsync(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemset3DAsync(pitchedDevPtr, value, extent, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemGetInfo(size_t* free, size_t* total) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemGetInfo(free, total);
  return result;
}

static hipError_t forward_hipMemPtrGetInfo(void* ptr, size_t* size) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemPtrGetInfo(ptr, size);
  return result;
}

static hipError_t forward_hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* desc, size_t width, size_t height, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMallocArray(array, desc, width, height, flags);
  if (result == hipSuccess && array) hipicd_object_add((uintptr_t)*array, context->ordinal);
  return result;
}

static hipError_t forward_hipArrayCreate(hipArray_t* pHandle, const HIP_ARRAY_DESCRIPTOR* pAllocateArray) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipArrayCreate(pHandle, pAllocateArray);
  if (result == hipSuccess && pHandle) hipicd_object_add((uintptr_t)*pHandle, context->ordinal);
  return result;
}

static hipError_t forward_hipArrayDestroy(hipArray_t array) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipArrayDestroy(array);
  return result;
}

static hipError_t forward_hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* pAllocateArray) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipArray3DCreate(array, pAllocateArray);
  if (result == hipSuccess && array) hipicd_object_add((uintptr_t)*array, context->ordinal);
  return result;
}

static hipError_t forward_hipMalloc3D(hipPitchedPtr* pitchedDevPtr, hipExtent extent) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMalloc3D(pitchedDevPtr, extent);
  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_DEVICE_MEMORY, pitchedDevPtr->ptr, pitchedDevPtr->pitch * extent.height * extent.depth, 0);
  return result;
}

static hipError_t forward_hipFreeArray(hipArray_t array) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipFreeArray(array);
  return result;
}

static hipError_t forward_hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* desc, hipExtent extent, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMalloc3DArray(array, desc, extent, flags);
  if (result == hipSuccess && array) hipicd_object_add((uintptr_t)*array, context->ordinal);
  return result;
}

static hipError_t forward_hipArrayGetInfo(hipChannelFormatDesc* desc, hipExtent* extent, unsigned* flags, hipArray_t array) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipArrayGetInfo(desc, extent, flags, array);
  return result;
}

static hipError_t forward_hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* pArrayDescriptor, hipArray_t array) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipArrayGetDescriptor(pArrayDescriptor, array);
  return result;
}

static hipError_t forward_hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* pArrayDescriptor, hipArray_t array) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipArray3DGetDescriptor(pArrayDescriptor, array);
  return result;
}

static hipError_t forward_hipMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpy2D(dst, dpitch, src, spitch, width, height, kind);
  return result;
}

static hipError_t hipMemcpyParam2D_abi5(hipError_t (*call)(const hip_Memcpy2D* pCopy), const hip_Memcpy2D* pCopy, struct hipicd_rocm5 release) {
  hip_Memcpy2D_abi5 pCopy_other;
  if (pCopy && !hip_Memcpy2D_to_abi5(&pCopy_other, (const void*)pCopy, release)) return hipErrorInvalidValue;
  hipError_t result = call(pCopy ? (void*)&pCopy_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipMemcpyParam2D(const hip_Memcpy2D* pCopy) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->abi == 5 ? hipMemcpyParam2D_abi5(library->native.hipMemcpyParam2D, pCopy, library->rocm5)
    : library->native.hipMemcpyParam2D(pCopy);
  return result;
}

static hipError_t hipMemcpyParam2DAsync_abi5(hipError_t (*call)(const hip_Memcpy2D* pCopy, hipStream_t stream), const hip_Memcpy2D* pCopy, hipStream_t stream, struct hipicd_rocm5 release) {
  hip_Memcpy2D_abi5 pCopy_other;
  if (pCopy && !hip_Memcpy2D_to_abi5(&pCopy_other, (const void*)pCopy, release)) return hipErrorInvalidValue;
  hipError_t result = call(pCopy ? (void*)&pCopy_other : NULL, stream);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipMemcpyParam2DAsync(const hip_Memcpy2D* pCopy, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->abi == 5 ? hipMemcpyParam2DAsync_abi5(library->native.hipMemcpyParam2DAsync, pCopy, hipicd_forward_native(stream), library->rocm5)
    : library->native.hipMemcpyParam2DAsync(pCopy, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemcpy2DToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpy2DToArray(dst, wOffset, hOffset, src, spitch, width, height, kind);
  return result;
}

static hipError_t forward_hipMemcpy2DToArrayAsync(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpy2DToArrayAsync(dst, wOffset, hOffset, src, spitch, width, height, kind, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemcpy2DArrayToArray(hipArray_t dst, size_t wOffsetDst, size_t hOffsetDst, hipArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpy2DArrayToArray(dst, wOffsetDst, hOffsetDst, src, wOffsetSrc, hOffsetSrc, width, height, kind);
  return result;
}

static hipError_t forward_hipMemcpyToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyToArray(dst, wOffset, hOffset, src, count, kind);
  return result;
}

static hipError_t forward_hipMemcpyFromArray(void* dst, hipArray_const_t srcArray, size_t wOffset, size_t hOffset, size_t count, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyFromArray(dst, srcArray, wOffset, hOffset, count, kind);
  return result;
}

static hipError_t forward_hipMemcpy2DFromArray(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpy2DFromArray(dst, dpitch, src, wOffset, hOffset, width, height, kind);
  return result;
}

static hipError_t forward_hipMemcpy2DFromArrayAsync(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpy2DFromArrayAsync(dst, dpitch, src, wOffset, hOffset, width, height, kind, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemcpyAtoH(void* dst, hipArray_t srcArray, size_t srcOffset, size_t count) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyAtoH(dst, srcArray, srcOffset, count);
  return result;
}

static hipError_t forward_hipMemcpyHtoA(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t count) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpyHtoA(dstArray, dstOffset, srcHost, count);
  return result;
}

static hipError_t forward_hipMemcpy3D(const hipMemcpy3DParms* p) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpy3D(p);
  return result;
}

static hipError_t forward_hipMemcpy3DAsync(const hipMemcpy3DParms* p, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpy3DAsync(p, hipicd_forward_native(stream));
  return result;
}

static hipError_t hipDrvMemcpy3D_abi5(hipError_t (*call)(const HIP_MEMCPY3D* pCopy), const HIP_MEMCPY3D* pCopy, struct hipicd_rocm5 release) {
  HIP_MEMCPY3D_abi5 pCopy_other;
  if (pCopy && !HIP_MEMCPY3D_to_abi5(&pCopy_other, (const void*)pCopy, release)) return hipErrorInvalidValue;
  hipError_t result = call(pCopy ? (void*)&pCopy_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipDrvMemcpy3D(const HIP_MEMCPY3D* pCopy) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->abi == 5 ? hipDrvMemcpy3D_abi5(library->native.hipDrvMemcpy3D, pCopy, library->rocm5)
    : library->native.hipDrvMemcpy3D(pCopy);
  return result;
}

static hipError_t hipDrvMemcpy3DAsync_abi5(hipError_t (*call)(const HIP_MEMCPY3D* pCopy, hipStream_t stream), const HIP_MEMCPY3D* pCopy, hipStream_t stream, struct hipicd_rocm5 release) {
  HIP_MEMCPY3D_abi5 pCopy_other;
  if (pCopy && !HIP_MEMCPY3D_to_abi5(&pCopy_other, (const void*)pCopy, release)) return hipErrorInvalidValue;
  hipError_t result = call(pCopy ? (void*)&pCopy_other : NULL, stream);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* pCopy, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->abi == 5 ? hipDrvMemcpy3DAsync_abi5(library->native.hipDrvMemcpy3DAsync, pCopy, hipicd_forward_native(stream), library->rocm5)
    : library->native.hipDrvMemcpy3DAsync(pCopy, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipDeviceCanAccessPeer(int* canAccessPeer, hipDevice_t deviceId, hipDevice_t peerDeviceId) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &deviceId));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &peerDeviceId));
  hipError_t result = library->native.hipDeviceCanAccessPeer(canAccessPeer, deviceId, peerDeviceId);
  return result;
}

static hipError_t forward_hipDeviceEnablePeerAccess(hipDevice_t peerDeviceId, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &peerDeviceId));
  hipError_t result = library->native.hipDeviceEnablePeerAccess(peerDeviceId, flags);
  return result;
}

static hipError_t forward_hipDeviceDisablePeerAccess(hipDevice_t peerDeviceId) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &peerDeviceId));
  hipError_t result = library->native.hipDeviceDisablePeerAccess(peerDeviceId);
  return result;
}

static hipError_t forward_hipMemGetAddressRange(hipDeviceptr_t* pbase, size_t* psize, hipDeviceptr_t dptr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemGetAddressRange(pbase, psize, dptr);
  return result;
}

static hipError_t forward_hipMemcpyPeer(void* dst, hipDevice_t dstDeviceId, const void* src, hipDevice_t srcDeviceId, size_t sizeBytes) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &dstDeviceId));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &srcDeviceId));
  hipError_t result = library->native.hipMemcpyPeer(dst, dstDeviceId, src, srcDeviceId, sizeBytes);
  return result;
}

static hipError_t forward_hipMemcpyPeerAsync(void* dst, hipDevice_t dstDeviceId, const void* src, hipDevice_t srcDevice, size_t sizeBytes, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &dstDeviceId));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &srcDevice));
  hipError_t result = library->native.hipMemcpyPeerAsync(dst, dstDeviceId, src, srcDevice, sizeBytes, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipDevicePrimaryCtxGetState(hipDevice_t dev, unsigned* flags, int* active) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &dev));
  hipError_t result = library->native.hipDevicePrimaryCtxGetState(dev, flags, active);
  return result;
}

static hipError_t forward_hipModuleLoad(hipModule_t* module, const char* fname) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipModule_t module_own = {0};
  hipError_t result = library->native.hipModuleLoad(module ? &module_own : NULL, fname);
  if (module && (result == hipSuccess || module_own)) hipicd_forward_wrap(context, &module_own, HIPICD_MODULE), *module = module_own;
  return result;
}

static hipError_t forward_hipModuleUnload(hipModule_t module) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipModule_t module_own = hipicd_forward_destroying(module);
  hipError_t result = library->native.hipModuleUnload(module_own);
  hipicd_forward_destroyed(module, HIPICD_MODULE, result);
  return result;
}

static hipError_t forward_hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* kname) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipFunction_t function_own = {0};
  hipError_t result = library->native.hipModuleGetFunction(function ? &function_own : NULL, hipicd_forward_native(module), kname);
  if (function && (result == hipSuccess || function_own)) hipicd_forward_wrap(context, &function_own, HIPICD_FUNCTION), *function = function_own;
  return result;
}

static hipError_t forward_hipFuncGetAttributes(hipFuncAttributes* attr, hipicd_symbol_t func) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &func));
  hipError_t result = library->native.hipFuncGetAttributes(attr, func);
  return result;
}

static hipError_t forward_hipFuncGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t hfunc) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipFuncGetAttribute(value, attrib, hipicd_forward_native(hfunc));
  return result;
}

static hipError_t forward_hipGetFuncBySymbol(hipFunction_t* functionPtr, hipicd_symbol_t symbolPtr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipFunction_t functionPtr_own = {0};
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &symbolPtr));
  hipError_t result = library->native.hipGetFuncBySymbol(functionPtr ? &functionPtr_own : NULL, symbolPtr);
  if (functionPtr && (result == hipSuccess || functionPtr_own)) hipicd_forward_wrap(context, &functionPtr_own, HIPICD_FUNCTION), *functionPtr = functionPtr_own;
  return result;
}

static hipError_t forward_hipModuleLoadData(hipModule_t* module, hipicd_image_t image) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipModule_t module_own = {0};
  HIPICD_TRY(hipicd_forward_check_image(context, image));
  hipError_t result = library->native.hipModuleLoadData(module ? &module_own : NULL, image);
  if (module && (result == hipSuccess || module_own)) hipicd_forward_wrap(context, &module_own, HIPICD_MODULE), *module = module_own;
  return result;
}

static hipError_t forward_hipModuleLoadDataEx(hipModule_t* module, hipicd_image_t image, unsigned numOptions, hipJitOption* options, void** optionValues) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipModule_t module_own = {0};
  HIPICD_TRY(hipicd_forward_check_image(context, image));
  hipError_t result = library->native.hipModuleLoadDataEx(module ? &module_own : NULL, image, numOptions, options, optionValues);
  if (module && (result == hipSuccess || module_own)) hipicd_forward_wrap(context, &module_own, HIPICD_MODULE), *module = module_own;
  return result;
}

static hipError_t forward_hipModuleLaunchKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipModuleLaunchKernel(hipicd_forward_native(f), gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, hipicd_forward_native(stream), kernelParams, extra);
  return result;
}

static hipError_t forward_hipModuleLaunchCooperativeKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipModuleLaunchCooperativeKernel(hipicd_forward_native(f), gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, hipicd_forward_native(stream), kernelParams);
  return result;
}

static hipError_t forward_hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams* launchParamsList, unsigned numDevices, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipFunctionLaunchParams, launchParamsList_own, launchParamsList, numDevices);
  for (size_t i = 0; launchParamsList && i < (size_t)numDevices; i++) HIPICD_TRY(hipicd_forward_in_hipFunctionLaunchParams(context, &launchParamsList_own[i]));
  hipError_t result = library->native.hipModuleLaunchCooperativeKernelMultiDevice(launchParamsList_own, numDevices, flags);
  return result;
}

static hipError_t forward_hipLaunchCooperativeKernel(hipicd_symbol_t f, dim3 gridDim, dim3 blockDimX, void** kernelParams, unsigned sharedMemBytes, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &f));
  hipError_t result = library->native.hipLaunchCooperativeKernel(f, gridDim, blockDimX, kernelParams, sharedMemBytes, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipLaunchCooperativeKernelMultiDevice(hipLaunchParams* launchParamsList, int numDevices, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipLaunchParams, launchParamsList_own, launchParamsList, numDevices);
  for (size_t i = 0; launchParamsList && i < (size_t)numDevices; i++) HIPICD_TRY(hipicd_forward_in_hipLaunchParams(context, &launchParamsList_own[i]));
  hipError_t result = library->native.hipLaunchCooperativeKernelMultiDevice(launchParamsList_own, numDevices, flags);
  return result;
}

static hipError_t forward_hipModuleOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipModuleOccupancyMaxPotentialBlockSize(gridSize, blockSize, hipicd_forward_native(f), dynSharedMemPerBlk, blockSizeLimit);
  return result;
}

static hipError_t forward_hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipModuleOccupancyMaxPotentialBlockSizeWithFlags(gridSize, blockSize, hipicd_forward_native(f), dynSharedMemPerBlk, blockSizeLimit, flags);
  return result;
}

static hipError_t forward_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, hipicd_forward_native(f), blockSize, dynSharedMemPerBlk);
  return result;
}

static hipError_t forward_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks, hipicd_forward_native(f), blockSize, dynSharedMemPerBlk, flags);
  return result;
}

static hipError_t forward_hipOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipicd_symbol_t f, int blockSize, size_t dynSharedMemPerBlk) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &f));
  hipError_t result = library->native.hipOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, f, blockSize, dynSharedMemPerBlk);
  return result;
}

static hipError_t forward_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipicd_symbol_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &f));
  hipError_t result = library->native.hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks, f, blockSize, dynSharedMemPerBlk, flags);
  return result;
}

static hipError_t forward_hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipicd_symbol_t f, size_t dynSharedMemPerBlk, int blockSizeLimit) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &f));
  hipError_t result = library->native.hipOccupancyMaxPotentialBlockSize(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit);
  return result;
}

static hipError_t forward_hipProfilerStart(void) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipProfilerStart();
  return result;
}

static hipError_t forward_hipProfilerStop(void) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipProfilerStop();
  return result;
}

static hipError_t forward_hipLaunchKernel(hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &function_address));
  hipError_t result = library->native.hipLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipLaunchHostFunc(hipStream_t stream, hipHostFn_t fn, void* userData) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipLaunchHostFunc(hipicd_forward_native(stream), fn, userData);
  return result;
}

static hipError_t hipDrvMemcpy2DUnaligned_abi5(hipError_t (*call)(const hip_Memcpy2D* pCopy), const hip_Memcpy2D* pCopy, struct hipicd_rocm5 release) {
  hip_Memcpy2D_abi5 pCopy_other;
  if (pCopy && !hip_Memcpy2D_to_abi5(&pCopy_other, (const void*)pCopy, release)) return hipErrorInvalidValue;
  hipError_t result = call(pCopy ? (void*)&pCopy_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipDrvMemcpy2DUnaligned(const hip_Memcpy2D* pCopy) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->abi == 5 ? hipDrvMemcpy2DUnaligned_abi5(library->native.hipDrvMemcpy2DUnaligned, pCopy, library->rocm5)
    : library->native.hipDrvMemcpy2DUnaligned(pCopy);
  return result;
}

static hipError_t forward_hipExtLaunchKernel(hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream, hipEvent_t startEvent, hipEvent_t stopEvent, int flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &function_address));
  hipError_t result = library->native.hipExtLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, hipicd_forward_native(stream), hipicd_forward_native(startEvent), hipicd_forward_native(stopEvent), flags);
  return result;
}

static hipError_t forward_hipCreateTextureObject(hipTextureObject_t* pTexObject, const hipResourceDesc* pResDesc, const hipTextureDesc* pTexDesc, const hipResourceViewDesc* pResViewDesc) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipCreateTextureObject(pTexObject, pResDesc, pTexDesc, pResViewDesc);
  if (result == hipSuccess && pTexObject) hipicd_object_add((uintptr_t)*pTexObject, context->ordinal);
  return result;
}

static hipError_t forward_hipDestroyTextureObject(hipTextureObject_t textureObject) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDestroyTextureObject(textureObject);
  return result;
}

static hipError_t forward_hipGetChannelDesc(hipChannelFormatDesc* desc, hipArray_const_t array) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGetChannelDesc(desc, array);
  return result;
}

static hipError_t forward_hipGetTextureObjectResourceDesc(hipResourceDesc* pResDesc, hipTextureObject_t textureObject) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGetTextureObjectResourceDesc(pResDesc, textureObject);
  return result;
}

static hipError_t forward_hipGetTextureObjectResourceViewDesc(hipResourceViewDesc* pResViewDesc, hipTextureObject_t textureObject) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGetTextureObjectResourceViewDesc(pResViewDesc, textureObject);
  return result;
}

static hipError_t forward_hipGetTextureObjectTextureDesc(hipTextureDesc* pTexDesc, hipTextureObject_t textureObject) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGetTextureObjectTextureDesc(pTexDesc, textureObject);
  return result;
}

static hipError_t forward_hipTexObjectCreate(hipTextureObject_t* pTexObject, const HIP_RESOURCE_DESC* pResDesc, const HIP_TEXTURE_DESC* pTexDesc, const HIP_RESOURCE_VIEW_DESC* pResViewDesc) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipTexObjectCreate(pTexObject, pResDesc, pTexDesc, pResViewDesc);
  if (result == hipSuccess && pTexObject) hipicd_object_add((uintptr_t)*pTexObject, context->ordinal);
  return result;
}

static hipError_t forward_hipTexObjectDestroy(hipTextureObject_t texObject) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipTexObjectDestroy(texObject);
  return result;
}

static hipError_t forward_hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC* pResDesc, hipTextureObject_t texObject) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipTexObjectGetResourceDesc(pResDesc, texObject);
  return result;
}

static hipError_t forward_hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC* pResViewDesc, hipTextureObject_t texObject) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipTexObjectGetResourceViewDesc(pResViewDesc, texObject);
  return result;
}

static hipError_t forward_hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC* pTexDesc, hipTextureObject_t texObject) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipTexObjectGetTextureDesc(pTexDesc, texObject);
  return result;
}

static hipError_t forward_hipMallocMipmappedArray(hipMipmappedArray_t* mipmappedArray, const hipChannelFormatDesc* desc, hipExtent extent, unsigned numLevels, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMallocMipmappedArray(mipmappedArray, desc, extent, numLevels, flags);
  if (result == hipSuccess && mipmappedArray) hipicd_object_add((uintptr_t)*mipmappedArray, context->ordinal);
  return result;
}

static hipError_t forward_hipFreeMipmappedArray(hipMipmappedArray_t mipmappedArray) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipFreeMipmappedArray(mipmappedArray);
  return result;
}

static hipError_t forward_hipGetMipmappedArrayLevel(hipArray_t* levelArray, hipMipmappedArray_const_t mipmappedArray, unsigned level) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGetMipmappedArrayLevel(levelArray, mipmappedArray, level);
  if (result == hipSuccess && levelArray) hipicd_object_add((uintptr_t)*levelArray, context->ordinal);
  return result;
}

static hipError_t forward_hipMipmappedArrayCreate(hipMipmappedArray_t* pHandle, HIP_ARRAY3D_DESCRIPTOR* pMipmappedArrayDesc, unsigned numMipmapLevels) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMipmappedArrayCreate(pHandle, pMipmappedArrayDesc, numMipmapLevels);
  if (result == hipSuccess && pHandle) hipicd_object_add((uintptr_t)*pHandle, context->ordinal);
  return result;
}

static hipError_t forward_hipMipmappedArrayDestroy(hipMipmappedArray_t hMipmappedArray) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMipmappedArrayDestroy(hMipmappedArray);
  return result;
}

static hipError_t forward_hipMipmappedArrayGetLevel(hipArray_t* pLevelArray, hipMipmappedArray_t hMipMappedArray, unsigned level) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMipmappedArrayGetLevel(pLevelArray, hMipMappedArray, level);
  if (result == hipSuccess && pLevelArray) hipicd_object_add((uintptr_t)*pLevelArray, context->ordinal);
  return result;
}

static hipError_t forward_hipTexRefGetBorderColor(float* pBorderColor, const textureReference* texRef) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipTexRefGetBorderColor(pBorderColor, texRef);
  return result;
}

static hipError_t forward_hipTexRefSetBorderColor(textureReference* texRef, float* pBorderColor) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipTexRefSetBorderColor(texRef, pBorderColor);
  return result;
}

static hipError_t forward_hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamBeginCapture(hipicd_forward_native(stream), mode);
  return result;
}

static hipError_t forward_hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph, const hipGraphNode_t* dependencies, const hipGraphEdgeData* dependencyData, size_t numDependencies, hipStreamCaptureMode mode) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipGraphNode_t, dependencies_own, dependencies, numDependencies);
  for (size_t i = 0; dependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &dependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipStreamBeginCaptureToGraph(hipicd_forward_native(stream), hipicd_forward_native(graph), dependencies_own, dependencyData, numDependencies, mode);
  return result;
}

static hipError_t forward_hipStreamEndCapture(hipStream_t stream, hipGraph_t* pGraph) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraph_t pGraph_own = {0};
  hipError_t result = library->native.hipStreamEndCapture(hipicd_forward_native(stream), pGraph ? &pGraph_own : NULL);
  if (pGraph && (result == hipSuccess || pGraph_own)) hipicd_forward_wrap(context, &pGraph_own, HIPICD_GRAPH), *pGraph = pGraph_own;
  return result;
}

static hipError_t forward_hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus, unsigned long long* pId) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamGetCaptureInfo(hipicd_forward_native(stream), pCaptureStatus, pId);
  return result;
}

static hipError_t forward_hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, hipGraph_t* graph_out, const hipGraphNode_t** dependencies_out, size_t* numDependencies_out) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraph_t graph_out_own = {0};
  hipError_t result = library->native.hipStreamGetCaptureInfo_v2(hipicd_forward_native(stream), captureStatus_out, id_out, graph_out ? &graph_out_own : NULL, dependencies_out, numDependencies_out);
  if (graph_out && (result == hipSuccess || graph_out_own)) hipicd_forward_wrap(context, &graph_out_own, HIPICD_GRAPH), *graph_out = graph_out_own;
  return result;
}

static hipError_t forward_hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamIsCapturing(hipicd_forward_native(stream), pCaptureStatus);
  return result;
}

static hipError_t forward_hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* dependencies, size_t numDependencies, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipGraphNode_t, dependencies_own, dependencies, numDependencies);
  for (size_t i = 0; dependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &dependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipStreamUpdateCaptureDependencies(hipicd_forward_native(stream), dependencies_own, numDependencies, flags);
  return result;
}

static hipError_t forward_hipGraphCreate(hipGraph_t* pGraph, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraph_t pGraph_own = {0};
  hipError_t result = library->native.hipGraphCreate(pGraph ? &pGraph_own : NULL, flags);
  if (pGraph && (result == hipSuccess || pGraph_own)) hipicd_forward_wrap(context, &pGraph_own, HIPICD_GRAPH), *pGraph = pGraph_own;
  return result;
}

static hipError_t forward_hipGraphDestroy(hipGraph_t graph) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraph_t graph_own = hipicd_forward_destroying(graph);
  hipError_t result = library->native.hipGraphDestroy(graph_own);
  hipicd_forward_destroyed(graph, HIPICD_GRAPH, result);
  return result;
}

static hipError_t forward_hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipGraphNode_t, from_own, from, numDependencies);
  for (size_t i = 0; from && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &from_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  HIPICD_FORWARD_COPY(hipGraphNode_t, to_own, to, numDependencies);
  for (size_t i = 0; to && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &to_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphAddDependencies(hipicd_forward_native(graph), from_own, to_own, numDependencies);
  return result;
}

static hipError_t forward_hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipGraphNode_t, from_own, from, numDependencies);
  for (size_t i = 0; from && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &from_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  HIPICD_FORWARD_COPY(hipGraphNode_t, to_own, to, numDependencies);
  for (size_t i = 0; to && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &to_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphRemoveDependencies(hipicd_forward_native(graph), from_own, to_own, numDependencies);
  return result;
}

static hipError_t forward_hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, size_t* numEdges) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphGetEdges(hipicd_forward_native(graph), from, to, numEdges);
  if (result == hipSuccess && numEdges) for (size_t i = 0; from && i < (size_t)*numEdges; i++) hipicd_forward_wrap(context, &from[i], HIPICD_GRAPH_NODE);
  if (result == hipSuccess && numEdges) for (size_t i = 0; to && i < (size_t)*numEdges; i++) hipicd_forward_wrap(context, &to[i], HIPICD_GRAPH_NODE);
  return result;
}

static hipError_t forward_hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* numNodes) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphGetNodes(hipicd_forward_native(graph), nodes, numNodes);
  if (result == hipSuccess && numNodes) for (size_t i = 0; nodes && i < (size_t)*numNodes; i++) hipicd_forward_wrap(context, &nodes[i], HIPICD_GRAPH_NODE);
  return result;
}

static hipError_t forward_hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* pRootNodes, size_t* pNumRootNodes) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphGetRootNodes(hipicd_forward_native(graph), pRootNodes, pNumRootNodes);
  if (result == hipSuccess && pNumRootNodes) for (size_t i = 0; pRootNodes && i < (size_t)*pNumRootNodes; i++) hipicd_forward_wrap(context, &pRootNodes[i], HIPICD_GRAPH_NODE);
  return result;
}

static hipError_t forward_hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* pDependencies, size_t* pNumDependencies) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphNodeGetDependencies(hipicd_forward_native(node), pDependencies, pNumDependencies);
  if (result == hipSuccess && pNumDependencies) for (size_t i = 0; pDependencies && i < (size_t)*pNumDependencies; i++) hipicd_forward_wrap(context, &pDependencies[i], HIPICD_GRAPH_NODE);
  return result;
}

static hipError_t forward_hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* pDependentNodes, size_t* pNumDependentNodes) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphNodeGetDependentNodes(hipicd_forward_native(node), pDependentNodes, pNumDependentNodes);
  if (result == hipSuccess && pNumDependentNodes) for (size_t i = 0; pDependentNodes && i < (size_t)*pNumDependentNodes; i++) hipicd_forward_wrap(context, &pDependentNodes[i], HIPICD_GRAPH_NODE);
  return result;
}

static hipError_t hipGraphNodeGetType_abi5(hipError_t (*call)(hipGraphNode_t node, hipGraphNodeType* pType), hipGraphNode_t node, hipGraphNodeType* pType, struct hipicd_rocm5 release) {
  hipGraphNodeType_abi5 pType_other;
  hipError_t result = call(node, pType ? (void*)&pType_other : NULL);
  if (result != hipSuccess) return result;
  if (pType && !hipGraphNodeType_from_abi5((void*)pType, &pType_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

static hipError_t forward_hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* pType) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->abi == 5 ? hipGraphNodeGetType_abi5(library->native.hipGraphNodeGetType, hipicd_forward_native(node), pType, library->rocm5)
    : library->native.hipGraphNodeGetType(hipicd_forward_native(node), pType);
  return result;
}

static hipError_t forward_hipGraphDestroyNode(hipGraphNode_t node) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t node_own = hipicd_forward_destroying(node);
  hipError_t result = library->native.hipGraphDestroyNode(node_own);
  hipicd_forward_destroyed(node, HIPICD_GRAPH_NODE, result);
  return result;
}

static hipError_t forward_hipGraphClone(hipGraph_t* pGraphClone, hipGraph_t originalGraph) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraph_t pGraphClone_own = {0};
  hipError_t result = library->native.hipGraphClone(pGraphClone ? &pGraphClone_own : NULL, hipicd_forward_native(originalGraph));
  if (pGraphClone && (result == hipSuccess || pGraphClone_own)) hipicd_forward_wrap(context, &pGraphClone_own, HIPICD_GRAPH), *pGraphClone = pGraphClone_own;
  return result;
}

static hipError_t forward_hipGraphNodeFindInClone(hipGraphNode_t* pNode, hipGraphNode_t originalNode, hipGraph_t clonedGraph) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pNode_own = {0};
  hipError_t result = library->native.hipGraphNodeFindInClone(pNode ? &pNode_own : NULL, hipicd_forward_native(originalNode), hipicd_forward_native(clonedGraph));
  if (pNode && (result == hipSuccess || pNode_own)) hipicd_forward_wrap(context, &pNode_own, HIPICD_GRAPH_NODE), *pNode = pNode_own;
  return result;
}

static hipError_t forward_hipGraphInstantiate(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphNode_t* pErrorNode, char* pLogBuffer, size_t bufferSize) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphExec_t pGraphExec_own = {0};
  hipGraphNode_t pErrorNode_own = {0};
  hipError_t result = library->native.hipGraphInstantiate(pGraphExec ? &pGraphExec_own : NULL, hipicd_forward_native(graph), pErrorNode ? &pErrorNode_own : NULL, pLogBuffer, bufferSize);
  if (pGraphExec && (result == hipSuccess || pGraphExec_own)) hipicd_forward_wrap(context, &pGraphExec_own, HIPICD_GRAPH_EXEC), *pGraphExec = pGraphExec_own;
  if (pErrorNode && (result == hipSuccess || pErrorNode_own)) hipicd_forward_wrap(context, &pErrorNode_own, HIPICD_GRAPH_NODE), *pErrorNode = pErrorNode_own;
  return result;
}

static hipError_t forward_hipGraphInstantiateWithFlags(hipGraphExec_t* pGraphExec, hipGraph_t graph, unsigned long long flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphExec_t pGraphExec_own = {0};
  hipError_t result = library->native.hipGraphInstantiateWithFlags(pGraphExec ? &pGraphExec_own : NULL, hipicd_forward_native(graph), flags);
  if (pGraphExec && (result == hipSuccess || pGraphExec_own)) hipicd_forward_wrap(context, &pGraphExec_own, HIPICD_GRAPH_EXEC), *pGraphExec = pGraphExec_own;
  return result;
}

static hipError_t forward_hipGraphInstantiateWithParams(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphInstantiateParams* instantiateParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphExec_t pGraphExec_own = {0};
  hipGraphInstantiateParams instantiateParams_own = {0};
  if (instantiateParams) instantiateParams_own = *instantiateParams;
  HIPICD_TRY(hipicd_forward_in_hipGraphInstantiateParams(context, &instantiateParams_own));
  hipError_t result = library->native.hipGraphInstantiateWithParams(pGraphExec ? &pGraphExec_own : NULL, hipicd_forward_native(graph), instantiateParams ? &instantiateParams_own : NULL);
  if (pGraphExec && (result == hipSuccess || pGraphExec_own)) hipicd_forward_wrap(context, &pGraphExec_own, HIPICD_GRAPH_EXEC), *pGraphExec = pGraphExec_own;
  if (instantiateParams && result == hipSuccess) hipicd_forward_out_hipGraphInstantiateParams(context, &instantiateParams_own), *instantiateParams = instantiateParams_own;
  return result;
}

static hipError_t forward_hipGraphLaunch(hipGraphExec_t graphExec, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphLaunch(hipicd_forward_native(graphExec), hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipGraphUpload(hipGraphExec_t graphExec, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphUpload(hipicd_forward_native(graphExec), hipicd_forward_native(stream));
  return result;
}

static hipError_t hipGraphAddNode_abi5(hipError_t (*call)(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraphNodeParams* nodeParams), hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraphNodeParams* nodeParams, struct hipicd_rocm5 release) {
  hipGraphNodeParams_abi5 nodeParams_other;
  if (nodeParams && !hipGraphNodeParams_to_abi5(&nodeParams_other, (const void*)nodeParams, release)) return hipErrorInvalidValue;
  hipError_t result = call(pGraphNode, graph, pDependencies, numDependencies, nodeParams ? (void*)&nodeParams_other : NULL);
  if (result != hipSuccess) return result;
  if (nodeParams && !hipGraphNodeParams_from_abi5((void*)nodeParams, &nodeParams_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

static hipError_t forward_hipGraphAddNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraphNodeParams* nodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->abi == 5 ? hipGraphAddNode_abi5(library->native.hipGraphAddNode, pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, nodeParams, library->rocm5)
    : library->native.hipGraphAddNode(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, nodeParams);
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphExecGetFlags(hipGraphExec_t graphExec, unsigned long long* flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExecGetFlags(hipicd_forward_native(graphExec), flags);
  return result;
}

static hipError_t hipGraphNodeSetParams_abi5(hipError_t (*call)(hipGraphNode_t node, hipGraphNodeParams* nodeParams), hipGraphNode_t node, hipGraphNodeParams* nodeParams, struct hipicd_rocm5 release) {
  hipGraphNodeParams_abi5 nodeParams_other;
  if (nodeParams && !hipGraphNodeParams_to_abi5(&nodeParams_other, (const void*)nodeParams, release)) return hipErrorInvalidValue;
  hipError_t result = call(node, nodeParams ? (void*)&nodeParams_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams* nodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->abi == 5 ? hipGraphNodeSetParams_abi5(library->native.hipGraphNodeSetParams, hipicd_forward_native(node), nodeParams, library->rocm5)
    : library->native.hipGraphNodeSetParams(hipicd_forward_native(node), nodeParams);
  return result;
}

static hipError_t hipGraphExecNodeSetParams_abi5(hipError_t (*call)(hipGraphExec_t graphExec, hipGraphNode_t node, hipGraphNodeParams* nodeParams), hipGraphExec_t graphExec, hipGraphNode_t node, hipGraphNodeParams* nodeParams, struct hipicd_rocm5 release) {
  hipGraphNodeParams_abi5 nodeParams_other;
  if (nodeParams && !hipGraphNodeParams_to_abi5(&nodeParams_other, (const void*)nodeParams, release)) return hipErrorInvalidValue;
  hipError_t result = call(graphExec, node, nodeParams ? (void*)&nodeParams_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipGraphExecNodeSetParams(hipGraphExec_t graphExec, hipGraphNode_t node, hipGraphNodeParams* nodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->abi == 5 ? hipGraphExecNodeSetParams_abi5(library->native.hipGraphExecNodeSetParams, hipicd_forward_native(graphExec), hipicd_forward_native(node), nodeParams, library->rocm5)
    : library->native.hipGraphExecNodeSetParams(hipicd_forward_native(graphExec), hipicd_forward_native(node), nodeParams);
  return result;
}

static hipError_t forward_hipGraphExecDestroy(hipGraphExec_t graphExec) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphExec_t graphExec_own = hipicd_forward_destroying(graphExec);
  hipError_t result = library->native.hipGraphExecDestroy(graphExec_own);
  hipicd_forward_destroyed(graphExec, HIPICD_GRAPH_EXEC, result);
  return result;
}

static hipError_t forward_hipGraphExecUpdate(hipGraphExec_t hGraphExec, hipGraph_t hGraph, hipGraphNode_t* hErrorNode_out, hipGraphExecUpdateResult* updateResult_out) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t hErrorNode_out_own = {0};
  hipError_t result = library->native.hipGraphExecUpdate(hipicd_forward_native(hGraphExec), hipicd_forward_native(hGraph), hErrorNode_out ? &hErrorNode_out_own : NULL, updateResult_out);
  if (hErrorNode_out && (result == hipSuccess || hErrorNode_out_own)) hipicd_forward_wrap(context, &hErrorNode_out_own, HIPICD_GRAPH_NODE), *hErrorNode_out = hErrorNode_out_own;
  return result;
}

static hipError_t forward_hipGraphAddKernelNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipKernelNodeParams* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipKernelNodeParams pNodeParams_own = {0};
  if (pNodeParams) pNodeParams_own = *pNodeParams;
  HIPICD_TRY(hipicd_forward_in_hipKernelNodeParams(context, &pNodeParams_own));
  hipError_t result = library->native.hipGraphAddKernelNode(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, pNodeParams ? &pNodeParams_own : NULL);
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipKernelNodeParams pNodeParams_own = {0};
  hipError_t result = library->native.hipGraphKernelNodeGetParams(hipicd_forward_native(node), pNodeParams ? &pNodeParams_own : NULL);
  if (pNodeParams && result == hipSuccess) hipicd_forward_out_hipKernelNodeParams(context, &pNodeParams_own), *pNodeParams = pNodeParams_own;
  return result;
}

static hipError_t forward_hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipKernelNodeParams pNodeParams_own = {0};
  if (pNodeParams) pNodeParams_own = *pNodeParams;
  HIPICD_TRY(hipicd_forward_in_hipKernelNodeParams(context, &pNodeParams_own));
  hipError_t result = library->native.hipGraphKernelNodeSetParams(hipicd_forward_native(node), pNodeParams ? &pNodeParams_own : NULL);
  return result;
}

static hipError_t forward_hipGraphExecKernelNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipKernelNodeParams* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipKernelNodeParams pNodeParams_own = {0};
  if (pNodeParams) pNodeParams_own = *pNodeParams;
  HIPICD_TRY(hipicd_forward_in_hipKernelNodeParams(context, &pNodeParams_own));
  hipError_t result = library->native.hipGraphExecKernelNodeSetParams(hipicd_forward_native(hGraphExec), hipicd_forward_native(node), pNodeParams ? &pNodeParams_own : NULL);
  return result;
}

static hipError_t hipDrvGraphAddMemcpyNode_abi5(hipError_t (*call)(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx), hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx, struct hipicd_rocm5 release) {
  HIP_MEMCPY3D_abi5 copyParams_other;
  if (copyParams && !HIP_MEMCPY3D_to_abi5(&copyParams_other, (const void*)copyParams, release)) return hipErrorInvalidValue;
  hipError_t result = call(phGraphNode, hGraph, dependencies, numDependencies, copyParams ? (void*)&copyParams_other : NULL, ctx);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipDrvGraphAddMemcpyNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t phGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, dependencies_own, dependencies, numDependencies);
  for (size_t i = 0; dependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &dependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->abi == 5 ? hipDrvGraphAddMemcpyNode_abi5(library->native.hipDrvGraphAddMemcpyNode, phGraphNode ? &phGraphNode_own : NULL, hipicd_forward_native(hGraph), dependencies_own, numDependencies, copyParams, ctx, library->rocm5)
    : library->native.hipDrvGraphAddMemcpyNode(phGraphNode ? &phGraphNode_own : NULL, hipicd_forward_native(hGraph), dependencies_own, numDependencies, copyParams, ctx);
  if (phGraphNode && (result == hipSuccess || phGraphNode_own)) hipicd_forward_wrap(context, &phGraphNode_own, HIPICD_GRAPH_NODE), *phGraphNode = phGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphAddMemcpyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemcpy3DParms* pCopyParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphAddMemcpyNode(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, pCopyParams);
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphMemcpyNodeGetParams(hipicd_forward_native(node), pNodeParams);
  return result;
}

static hipError_t forward_hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphMemcpyNodeSetParams(hipicd_forward_native(node), pNodeParams);
  return result;
}

static hipError_t forward_hipGraphKernelNodeSetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphKernelNodeSetAttribute(hipicd_forward_native(hNode), attr, value);
  return result;
}

static hipError_t forward_hipGraphKernelNodeGetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, hipLaunchAttributeValue* value) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphKernelNodeGetAttribute(hipicd_forward_native(hNode), attr, value);
  return result;
}

static hipError_t forward_hipGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipMemcpy3DParms* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExecMemcpyNodeSetParams(hipicd_forward_native(hGraphExec), hipicd_forward_native(node), pNodeParams);
  return result;
}

static hipError_t forward_hipGraphAddMemcpyNode1D(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphAddMemcpyNode1D(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, dst, src, count, kind);
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphMemcpyNodeSetParams1D(hipicd_forward_native(node), dst, src, count, kind);
  return result;
}

static hipError_t forward_hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExecMemcpyNodeSetParams1D(hipicd_forward_native(hGraphExec), hipicd_forward_native(node), dst, src, count, kind);
  return result;
}

static hipError_t forward_hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &symbol));
  hipError_t result = library->native.hipGraphAddMemcpyNodeFromSymbol(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, dst, symbol, count, offset, kind);
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &symbol));
  hipError_t result = library->native.hipGraphMemcpyNodeSetParamsFromSymbol(hipicd_forward_native(node), dst, symbol, count, offset, kind);
  return result;
}

static hipError_t forward_hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &symbol));
  hipError_t result = library->native.hipGraphExecMemcpyNodeSetParamsFromSymbol(hipicd_forward_native(hGraphExec), hipicd_forward_native(node), dst, symbol, count, offset, kind);
  return result;
}

static hipError_t forward_hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &symbol));
  hipError_t result = library->native.hipGraphAddMemcpyNodeToSymbol(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, symbol, src, count, offset, kind);
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &symbol));
  hipError_t result = library->native.hipGraphMemcpyNodeSetParamsToSymbol(hipicd_forward_native(node), symbol, src, count, offset, kind);
  return result;
}

static hipError_t forward_hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &symbol));
  hipError_t result = library->native.hipGraphExecMemcpyNodeSetParamsToSymbol(hipicd_forward_native(hGraphExec), hipicd_forward_native(node), symbol, src, count, offset, kind);
  return result;
}

static hipError_t forward_hipGraphAddMemsetNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemsetParams* pMemsetParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphAddMemsetNode(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, pMemsetParams);
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphMemsetNodeGetParams(hipicd_forward_native(node), pNodeParams);
  return result;
}

static hipError_t forward_hipGraphMemsetNodeSetParams(hipGraphNode_t node, const hipMemsetParams* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphMemsetNodeSetParams(hipicd_forward_native(node), pNodeParams);
  return result;
}

static hipError_t forward_hipGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipMemsetParams* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExecMemsetNodeSetParams(hipicd_forward_native(hGraphExec), hipicd_forward_native(node), pNodeParams);
  return result;
}

static hipError_t forward_hipGraphAddHostNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipHostNodeParams* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphAddHostNode(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, pNodeParams);
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphHostNodeGetParams(hipicd_forward_native(node), pNodeParams);
  return result;
}

static hipError_t forward_hipGraphHostNodeSetParams(hipGraphNode_t node, const hipHostNodeParams* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphHostNodeSetParams(hipicd_forward_native(node), pNodeParams);
  return result;
}

static hipError_t forward_hipGraphExecHostNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipHostNodeParams* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExecHostNodeSetParams(hipicd_forward_native(hGraphExec), hipicd_forward_native(node), pNodeParams);
  return result;
}

static hipError_t forward_hipGraphAddChildGraphNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraph_t childGraph) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphAddChildGraphNode(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, hipicd_forward_native(childGraph));
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* pGraph) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraph_t pGraph_own = {0};
  hipError_t result = library->native.hipGraphChildGraphNodeGetGraph(hipicd_forward_native(node), pGraph ? &pGraph_own : NULL);
  if (pGraph && (result == hipSuccess || pGraph_own)) hipicd_forward_wrap(context, &pGraph_own, HIPICD_GRAPH), *pGraph = pGraph_own;
  return result;
}

static hipError_t forward_hipGraphExecChildGraphNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipGraph_t childGraph) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExecChildGraphNodeSetParams(hipicd_forward_native(hGraphExec), hipicd_forward_native(node), hipicd_forward_native(childGraph));
  return result;
}

static hipError_t forward_hipGraphAddEmptyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphAddEmptyNode(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies);
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphAddEventRecordNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphAddEventRecordNode(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, hipicd_forward_native(event));
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipEvent_t event_out_own = {0};
  hipError_t result = library->native.hipGraphEventRecordNodeGetEvent(hipicd_forward_native(node), event_out ? &event_out_own : NULL);
  if (event_out && (result == hipSuccess || event_out_own)) hipicd_forward_wrap(context, &event_out_own, HIPICD_EVENT), *event_out = event_out_own;
  return result;
}

static hipError_t forward_hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphEventRecordNodeSetEvent(hipicd_forward_native(node), hipicd_forward_native(event));
  return result;
}

static hipError_t forward_hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExecEventRecordNodeSetEvent(hipicd_forward_native(hGraphExec), hipicd_forward_native(hNode), hipicd_forward_native(event));
  return result;
}

static hipError_t forward_hipGraphAddEventWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphAddEventWaitNode(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, hipicd_forward_native(event));
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipEvent_t event_out_own = {0};
  hipError_t result = library->native.hipGraphEventWaitNodeGetEvent(hipicd_forward_native(node), event_out ? &event_out_own : NULL);
  if (event_out && (result == hipSuccess || event_out_own)) hipicd_forward_wrap(context, &event_out_own, HIPICD_EVENT), *event_out = event_out_own;
  return result;
}

static hipError_t forward_hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphEventWaitNodeSetEvent(hipicd_forward_native(node), hipicd_forward_native(event));
  return result;
}

static hipError_t forward_hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExecEventWaitNodeSetEvent(hipicd_forward_native(hGraphExec), hipicd_forward_native(hNode), hipicd_forward_native(event));
  return result;
}

static hipError_t hipGraphAddMemAllocNode_abi5(hipError_t (*call)(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipMemAllocNodeParams* pNodeParams), hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipMemAllocNodeParams* pNodeParams, struct hipicd_rocm5 release) {
  hipMemAllocNodeParams_abi5 pNodeParams_other;
  if (pNodeParams && !hipMemAllocNodeParams_to_abi5(&pNodeParams_other, (const void*)pNodeParams, release)) return hipErrorInvalidValue;
  hipError_t result = call(pGraphNode, graph, pDependencies, numDependencies, pNodeParams ? (void*)&pNodeParams_other : NULL);
  if (result != hipSuccess) return result;
  if (pNodeParams && !hipMemAllocNodeParams_from_abi5((void*)pNodeParams, &pNodeParams_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

static hipError_t forward_hipGraphAddMemAllocNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipMemAllocNodeParams* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->abi == 5 ? hipGraphAddMemAllocNode_abi5(library->native.hipGraphAddMemAllocNode, pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, pNodeParams, library->rocm5)
    : library->native.hipGraphAddMemAllocNode(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, pNodeParams);
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t hipGraphMemAllocNodeGetParams_abi5(hipError_t (*call)(hipGraphNode_t node, hipMemAllocNodeParams* pNodeParams), hipGraphNode_t node, hipMemAllocNodeParams* pNodeParams, struct hipicd_rocm5 release) {
  hipMemAllocNodeParams_abi5 pNodeParams_other;
  hipError_t result = call(node, pNodeParams ? (void*)&pNodeParams_other : NULL);
  if (result != hipSuccess) return result;
  if (pNodeParams && !hipMemAllocNodeParams_from_abi5((void*)pNodeParams, &pNodeParams_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

static hipError_t forward_hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams* pNodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->abi == 5 ? hipGraphMemAllocNodeGetParams_abi5(library->native.hipGraphMemAllocNodeGetParams, hipicd_forward_native(node), pNodeParams, library->rocm5)
    : library->native.hipGraphMemAllocNodeGetParams(hipicd_forward_native(node), pNodeParams);
  return result;
}

static hipError_t forward_hipGraphAddMemFreeNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dev_ptr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  struct hipicd_range freed = hipicd_forward_free(dev_ptr);
  hipError_t result = library->native.hipGraphAddMemFreeNode(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, dev_ptr);
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  if (result != hipSuccess) hipicd_ranges_add(&hipicd_pointers, &freed);
  return result;
}

static hipError_t forward_hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* dev_ptr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphMemFreeNodeGetParams(hipicd_forward_native(node), dev_ptr);
  return result;
}

static hipError_t forward_hipDeviceGetGraphMemAttribute(hipDevice_t device, hipGraphMemAttributeType attr, void* value) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceGetGraphMemAttribute(device, attr, value);
  return result;
}

static hipError_t forward_hipDeviceSetGraphMemAttribute(hipDevice_t device, hipGraphMemAttributeType attr, void* value) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceSetGraphMemAttribute(device, attr, value);
  return result;
}

static hipError_t forward_hipDeviceGraphMemTrim(hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceGraphMemTrim(device);
  return result;
}

static hipError_t forward_hipUserObjectCreate(hipUserObject_t* object_out, void* ptr, hipHostFn_t destroy, unsigned initialRefcount, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipUserObject_t object_out_own = {0};
  hipError_t result = library->native.hipUserObjectCreate(object_out ? &object_out_own : NULL, ptr, destroy, initialRefcount, flags);
  if (object_out && (result == hipSuccess || object_out_own)) hipicd_forward_wrap(context, &object_out_own, HIPICD_USER_OBJECT), *object_out = object_out_own;
  return result;
}

static hipError_t forward_hipUserObjectRelease(hipUserObject_t object, unsigned count) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipUserObjectRelease(hipicd_forward_native(object), count);
  return result;
}

static hipError_t forward_hipUserObjectRetain(hipUserObject_t object, unsigned count) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipUserObjectRetain(hipicd_forward_native(object), count);
  return result;
}

static hipError_t forward_hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphRetainUserObject(hipicd_forward_native(graph), hipicd_forward_native(object), count, flags);
  return result;
}

static hipError_t forward_hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphReleaseUserObject(hipicd_forward_native(graph), hipicd_forward_native(object), count);
  return result;
}

static hipError_t forward_hipGraphDebugDotPrint(hipGraph_t graph, const char* path, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphDebugDotPrint(hipicd_forward_native(graph), path, flags);
  return result;
}

static hipError_t forward_hipGraphKernelNodeCopyAttributes(hipGraphNode_t hSrc, hipGraphNode_t hDst) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphKernelNodeCopyAttributes(hipicd_forward_native(hSrc), hipicd_forward_native(hDst));
  return result;
}

static hipError_t forward_hipGraphNodeSetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned isEnabled) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphNodeSetEnabled(hipicd_forward_native(hGraphExec), hipicd_forward_native(hNode), isEnabled);
  return result;
}

static hipError_t forward_hipGraphNodeGetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned* isEnabled) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphNodeGetEnabled(hipicd_forward_native(hGraphExec), hipicd_forward_native(hNode), isEnabled);
  return result;
}

static hipError_t forward_hipGraphAddExternalSemaphoresWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreWaitNodeParams* nodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphAddExternalSemaphoresWaitNode(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, nodeParams);
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphAddExternalSemaphoresSignalNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreSignalNodeParams* nodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphNode_t pGraphNode_own = {0};
  HIPICD_FORWARD_COPY(hipGraphNode_t, pDependencies_own, pDependencies, numDependencies);
  for (size_t i = 0; pDependencies && i < (size_t)numDependencies; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &pDependencies_own[i], HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphAddExternalSemaphoresSignalNode(pGraphNode ? &pGraphNode_own : NULL, hipicd_forward_native(graph), pDependencies_own, numDependencies, nodeParams);
  if (pGraphNode && (result == hipSuccess || pGraphNode_own)) hipicd_forward_wrap(context, &pGraphNode_own, HIPICD_GRAPH_NODE), *pGraphNode = pGraphNode_own;
  return result;
}

static hipError_t forward_hipGraphExternalSemaphoresSignalNodeSetParams(hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExternalSemaphoresSignalNodeSetParams(hipicd_forward_native(hNode), nodeParams);
  return result;
}

static hipError_t forward_hipGraphExternalSemaphoresWaitNodeSetParams(hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExternalSemaphoresWaitNodeSetParams(hipicd_forward_native(hNode), nodeParams);
  return result;
}

static hipError_t forward_hipGraphExternalSemaphoresSignalNodeGetParams(hipGraphNode_t hNode, hipExternalSemaphoreSignalNodeParams* params_out) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExternalSemaphoresSignalNodeGetParams(hipicd_forward_native(hNode), params_out);
  return result;
}

static hipError_t forward_hipGraphExternalSemaphoresWaitNodeGetParams(hipGraphNode_t hNode, hipExternalSemaphoreWaitNodeParams* params_out) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExternalSemaphoresWaitNodeGetParams(hipicd_forward_native(hNode), params_out);
  return result;
}

static hipError_t forward_hipGraphExecExternalSemaphoresSignalNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExecExternalSemaphoresSignalNodeSetParams(hipicd_forward_native(hGraphExec), hipicd_forward_native(hNode), nodeParams);
  return result;
}

static hipError_t forward_hipGraphExecExternalSemaphoresWaitNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExecExternalSemaphoresWaitNodeSetParams(hipicd_forward_native(hGraphExec), hipicd_forward_native(hNode), nodeParams);
  return result;
}

static hipError_t hipDrvGraphMemcpyNodeGetParams_abi5(hipError_t (*call)(hipGraphNode_t hNode, HIP_MEMCPY3D* nodeParams), hipGraphNode_t hNode, HIP_MEMCPY3D* nodeParams, struct hipicd_rocm5 release) {
  HIP_MEMCPY3D_abi5 nodeParams_other;
  hipError_t result = call(hNode, nodeParams ? (void*)&nodeParams_other : NULL);
  if (result != hipSuccess) return result;
  if (nodeParams && !HIP_MEMCPY3D_from_abi5((void*)nodeParams, &nodeParams_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

static hipError_t forward_hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t hNode, HIP_MEMCPY3D* nodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->abi == 5 ? hipDrvGraphMemcpyNodeGetParams_abi5(library->native.hipDrvGraphMemcpyNodeGetParams, hipicd_forward_native(hNode), nodeParams, library->rocm5)
    : library->native.hipDrvGraphMemcpyNodeGetParams(hipicd_forward_native(hNode), nodeParams);
  return result;
}

static hipError_t hipDrvGraphMemcpyNodeSetParams_abi5(hipError_t (*call)(hipGraphNode_t hNode, const HIP_MEMCPY3D* nodeParams), hipGraphNode_t hNode, const HIP_MEMCPY3D* nodeParams, struct hipicd_rocm5 release) {
  HIP_MEMCPY3D_abi5 nodeParams_other;
  if (nodeParams && !HIP_MEMCPY3D_to_abi5(&nodeParams_other, (const void*)nodeParams, release)) return hipErrorInvalidValue;
  hipError_t result = call(hNode, nodeParams ? (void*)&nodeParams_other : NULL);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t hNode, const HIP_MEMCPY3D* nodeParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->abi == 5 ? hipDrvGraphMemcpyNodeSetParams_abi5(library->native.hipDrvGraphMemcpyNodeSetParams, hipicd_forward_native(hNode), nodeParams, library->rocm5)
    : library->native.hipDrvGraphMemcpyNodeSetParams(hipicd_forward_native(hNode), nodeParams);
  return result;
}

static hipError_t hipDrvGraphExecMemcpyNodeSetParams_abi5(hipError_t (*call)(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx), hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx, struct hipicd_rocm5 release) {
  HIP_MEMCPY3D_abi5 copyParams_other;
  if (copyParams && !HIP_MEMCPY3D_to_abi5(&copyParams_other, (const void*)copyParams, release)) return hipErrorInvalidValue;
  hipError_t result = call(hGraphExec, hNode, copyParams ? (void*)&copyParams_other : NULL, ctx);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->abi == 5 ? hipDrvGraphExecMemcpyNodeSetParams_abi5(library->native.hipDrvGraphExecMemcpyNodeSetParams, hipicd_forward_native(hGraphExec), hipicd_forward_native(hNode), copyParams, ctx, library->rocm5)
    : library->native.hipDrvGraphExecMemcpyNodeSetParams(hipicd_forward_native(hGraphExec), hipicd_forward_native(hNode), copyParams, ctx);
  return result;
}

static hipError_t forward_hipMemAddressFree(void* devPtr, size_t size) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  struct hipicd_range freed = hipicd_forward_free(devPtr);
  hipError_t result = library->native.hipMemAddressFree(devPtr, size);
  if (result != hipSuccess) hipicd_ranges_add(&hipicd_pointers, &freed);
  return result;
}

static hipError_t forward_hipMemAddressReserve(void** ptr, size_t size, size_t alignment, void* addr, unsigned long long flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemAddressReserve(ptr, size, alignment, addr, flags);
  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_DEVICE_MEMORY, *ptr, size, 0);
  return result;
}

static hipError_t hipMemCreate_abi5(hipError_t (*call)(hipMemGenericAllocationHandle_t* handle, size_t size, const hipMemAllocationProp* prop, unsigned long long flags), hipMemGenericAllocationHandle_t* handle, size_t size, const hipMemAllocationProp* prop, unsigned long long flags, struct hipicd_rocm5 release) {
  hipMemAllocationProp_abi5 prop_other;
  if (prop && !hipMemAllocationProp_to_abi5(&prop_other, (const void*)prop, release)) return hipErrorInvalidValue;
  hipError_t result = call(handle, size, prop ? (void*)&prop_other : NULL, flags);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipMemCreate(hipMemGenericAllocationHandle_t* handle, size_t size, const hipMemAllocationProp* prop, unsigned long long flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemGenericAllocationHandle_t handle_own = {0};
  hipMemAllocationProp prop_own = {0};
  if (prop) prop_own = *prop;
  HIPICD_TRY(hipicd_forward_in_hipMemAllocationProp(context, &prop_own));
  hipError_t result = library->abi == 5 ? hipMemCreate_abi5(library->native.hipMemCreate, handle ? &handle_own : NULL, size, prop ? &prop_own : NULL, flags, library->rocm5)
    : library->native.hipMemCreate(handle ? &handle_own : NULL, size, prop ? &prop_own : NULL, flags);
  if (handle && (result == hipSuccess || handle_own)) hipicd_forward_wrap(context, &handle_own, HIPICD_PHYSICAL_MEMORY), *handle = handle_own;
  return result;
}

static hipError_t forward_hipMemExportToShareableHandle(void* shareableHandle, hipMemGenericAllocationHandle_t handle, hipMemAllocationHandleType handleType, unsigned long long flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemExportToShareableHandle(shareableHandle, hipicd_forward_native(handle), handleType, flags);
  return result;
}

static hipError_t forward_hipMemGetAccess(unsigned long long* flags, const hipMemLocation* location, void* ptr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemLocation location_own = {0};
  if (location) location_own = *location;
  HIPICD_TRY(hipicd_forward_in_hipMemLocation(context, &location_own));
  hipError_t result = library->native.hipMemGetAccess(flags, location ? &location_own : NULL, ptr);
  return result;
}

static hipError_t hipMemGetAllocationGranularity_abi5(hipError_t (*call)(size_t* granularity, const hipMemAllocationProp* prop, hipMemAllocationGranularity_flags option), size_t* granularity, const hipMemAllocationProp* prop, hipMemAllocationGranularity_flags option, struct hipicd_rocm5 release) {
  hipMemAllocationProp_abi5 prop_other;
  if (prop && !hipMemAllocationProp_to_abi5(&prop_other, (const void*)prop, release)) return hipErrorInvalidValue;
  hipError_t result = call(granularity, prop ? (void*)&prop_other : NULL, option);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipMemGetAllocationGranularity(size_t* granularity, const hipMemAllocationProp* prop, hipMemAllocationGranularity_flags option) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemAllocationProp prop_own = {0};
  if (prop) prop_own = *prop;
  HIPICD_TRY(hipicd_forward_in_hipMemAllocationProp(context, &prop_own));
  hipError_t result = library->abi == 5 ? hipMemGetAllocationGranularity_abi5(library->native.hipMemGetAllocationGranularity, granularity, prop ? &prop_own : NULL, option, library->rocm5)
    : library->native.hipMemGetAllocationGranularity(granularity, prop ? &prop_own : NULL, option);
  return result;
}

static hipError_t hipMemGetAllocationPropertiesFromHandle_abi5(hipError_t (*call)(hipMemAllocationProp* prop, hipMemGenericAllocationHandle_t handle), hipMemAllocationProp* prop, hipMemGenericAllocationHandle_t handle, struct hipicd_rocm5 release) {
  hipMemAllocationProp_abi5 prop_other;
  hipError_t result = call(prop ? (void*)&prop_other : NULL, handle);
  if (result != hipSuccess) return result;
  if (prop && !hipMemAllocationProp_from_abi5((void*)prop, &prop_other, release)) return hipErrorInvalidValue;
  return hipSuccess;
}

static hipError_t forward_hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp* prop, hipMemGenericAllocationHandle_t handle) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemAllocationProp prop_own = {0};
  hipError_t result = library->abi == 5 ? hipMemGetAllocationPropertiesFromHandle_abi5(library->native.hipMemGetAllocationPropertiesFromHandle, prop ? &prop_own : NULL, hipicd_forward_native(handle), library->rocm5)
    : library->native.hipMemGetAllocationPropertiesFromHandle(prop ? &prop_own : NULL, hipicd_forward_native(handle));
  if (prop && result == hipSuccess) hipicd_forward_out_hipMemAllocationProp(context, &prop_own), *prop = prop_own;
  return result;
}

static hipError_t forward_hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t* handle, void* osHandle, hipMemAllocationHandleType shHandleType) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemGenericAllocationHandle_t handle_own = {0};
  hipError_t result = library->native.hipMemImportFromShareableHandle(handle ? &handle_own : NULL, osHandle, shHandleType);
  if (handle && (result == hipSuccess || handle_own)) hipicd_forward_wrap(context, &handle_own, HIPICD_PHYSICAL_MEMORY), *handle = handle_own;
  return result;
}

static hipError_t forward_hipMemMap(void* ptr, size_t size, size_t offset, hipMemGenericAllocationHandle_t handle, unsigned long long flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemMap(ptr, size, offset, hipicd_forward_native(handle), flags);
  return result;
}

static hipError_t hipMemMapArrayAsync_abi5(hipError_t (*call)(hipArrayMapInfo* mapInfoList, unsigned count, hipStream_t stream), hipArrayMapInfo* mapInfoList, unsigned count, hipStream_t stream, struct hipicd_rocm5 release) {
  hipArrayMapInfo_abi5 mapInfoList_other;
  if (count > 1) return HIPICD_REFUSE("hipMemMapArrayAsync of several ROCm 5 structs");
  if (mapInfoList && !hipArrayMapInfo_to_abi5(&mapInfoList_other, (const void*)mapInfoList, release)) return hipErrorInvalidValue;
  hipError_t result = call(mapInfoList ? (void*)&mapInfoList_other : NULL, count, stream);
  if (result != hipSuccess) return result;
  return hipSuccess;
}

static hipError_t forward_hipMemMapArrayAsync(hipArrayMapInfo* mapInfoList, unsigned count, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipArrayMapInfo, mapInfoList_own, mapInfoList, count);
  for (size_t i = 0; mapInfoList && i < (size_t)count; i++) HIPICD_TRY(hipicd_forward_in_hipArrayMapInfo(context, &mapInfoList_own[i]));
  hipError_t result = library->abi == 5 ? hipMemMapArrayAsync_abi5(library->native.hipMemMapArrayAsync, mapInfoList_own, count, hipicd_forward_native(stream), library->rocm5)
    : library->native.hipMemMapArrayAsync(mapInfoList_own, count, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemRelease(hipMemGenericAllocationHandle_t handle) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemRelease(hipicd_forward_native(handle));
  return result;
}

static hipError_t forward_hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t* handle, void* addr) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemGenericAllocationHandle_t handle_own = {0};
  hipError_t result = library->native.hipMemRetainAllocationHandle(handle ? &handle_own : NULL, addr);
  if (handle && (result == hipSuccess || handle_own)) hipicd_forward_wrap(context, &handle_own, HIPICD_PHYSICAL_MEMORY), *handle = handle_own;
  return result;
}

static hipError_t forward_hipMemSetAccess(void* ptr, size_t size, const hipMemAccessDesc* desc, size_t count) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipMemAccessDesc, desc_own, desc, count);
  for (size_t i = 0; desc && i < (size_t)count; i++) HIPICD_TRY(hipicd_forward_in_hipMemAccessDesc(context, &desc_own[i]));
  hipError_t result = library->native.hipMemSetAccess(ptr, size, desc_own, count);
  return result;
}

static hipError_t forward_hipMemUnmap(void* ptr, size_t size) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemUnmap(ptr, size);
  return result;
}

static hipError_t forward_hipGraphicsMapResources(int count, hipGraphicsResource_t* resources, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipGraphicsResource_t, resources_own, resources, count);
  for (size_t i = 0; resources && i < (size_t)count; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &resources_own[i], HIPICD_GRAPHICS_RESOURCE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphicsMapResources(count, resources_own, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipGraphicsSubResourceGetMappedArray(hipArray_t* array, hipGraphicsResource_t resource, unsigned arrayIndex, unsigned mipLevel) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphicsSubResourceGetMappedArray(array, hipicd_forward_native(resource), arrayIndex, mipLevel);
  if (result == hipSuccess && array) hipicd_object_add((uintptr_t)*array, context->ordinal);
  return result;
}

static hipError_t forward_hipGraphicsResourceGetMappedPointer(void** devPtr, size_t* size, hipGraphicsResource_t resource) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphicsResourceGetMappedPointer(devPtr, size, hipicd_forward_native(resource));
  return result;
}

static hipError_t forward_hipGraphicsUnmapResources(int count, hipGraphicsResource_t* resources, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipGraphicsResource_t, resources_own, resources, count);
  for (size_t i = 0; resources && i < (size_t)count; i++) HIPICD_TRY(hipicd_forward_unwrap(context, &resources_own[i], HIPICD_GRAPHICS_RESOURCE, hipErrorInvalidValue));
  hipError_t result = library->native.hipGraphicsUnmapResources(count, resources_own, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipGraphicsUnregisterResource(hipGraphicsResource_t resource) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphicsResource_t resource_own = hipicd_forward_destroying(resource);
  hipError_t result = library->native.hipGraphicsUnregisterResource(resource_own);
  hipicd_forward_destroyed(resource, HIPICD_GRAPHICS_RESOURCE, result);
  return result;
}

static hipError_t forward_hipCreateSurfaceObject(hipSurfaceObject_t* pSurfObject, const hipResourceDesc* pResDesc) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipCreateSurfaceObject(pSurfObject, pResDesc);
  if (result == hipSuccess && pSurfObject) hipicd_object_add((uintptr_t)*pSurfObject, context->ordinal);
  return result;
}

static hipError_t forward_hipDestroySurfaceObject(hipSurfaceObject_t surfaceObject) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDestroySurfaceObject(surfaceObject);
  return result;
}

static hipError_t forward_hipGLGetDevices(unsigned* pHipDeviceCount, hipDevice_t* pHipDevices, unsigned hipDeviceCount, hipGLDeviceList deviceList) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  for (size_t i = 0; pHipDevices && i < (size_t)hipDeviceCount; i++) pHipDevices[i] = -1;
  hipError_t result = library->native.hipGLGetDevices(pHipDeviceCount, pHipDevices, hipDeviceCount, deviceList);
  for (size_t i = 0; pHipDevices && i < (size_t)hipDeviceCount; i++) hipicd_forward_out_hipDevice_t(context, &pHipDevices[i]);
  return result;
}

static hipError_t forward_hipGraphicsGLRegisterBuffer(hipGraphicsResource_t* resource, unsigned buffer, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphicsResource_t resource_own = {0};
  hipError_t result = library->native.hipGraphicsGLRegisterBuffer(resource ? &resource_own : NULL, buffer, flags);
  if (resource && (result == hipSuccess || resource_own)) hipicd_forward_wrap(context, &resource_own, HIPICD_GRAPHICS_RESOURCE), *resource = resource_own;
  return result;
}

static hipError_t forward_hipGraphicsGLRegisterImage(hipGraphicsResource_t* resource, unsigned image, unsigned target, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipGraphicsResource_t resource_own = {0};
  hipError_t result = library->native.hipGraphicsGLRegisterImage(resource ? &resource_own : NULL, image, target, flags);
  if (resource && (result == hipSuccess || resource_own)) hipicd_forward_wrap(context, &resource_own, HIPICD_GRAPHICS_RESOURCE), *resource = resource_own;
  return result;
}

static hipError_t forward_hipExtModuleLaunchKernel(hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY, uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent, uint32_t flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipExtModuleLaunchKernel(hipicd_forward_native(f), globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, hipicd_forward_native(stream), kernelParams, extra, hipicd_forward_native(startEvent), hipicd_forward_native(stopEvent), flags);
  return result;
}

static hipError_t forward_hipHccModuleLaunchKernel(hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY, uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipHccModuleLaunchKernel(hipicd_forward_native(f), globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, hipicd_forward_native(stream), kernelParams, extra, hipicd_forward_native(startEvent), hipicd_forward_native(stopEvent));
  return result;
}

static hipError_t forward_hipStreamGetId(hipStream_t stream, unsigned long long* streamId) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamGetId(hipicd_forward_native(stream), streamId);
  return result;
}

static hipError_t forward_hipStreamGetAttribute(hipStream_t stream, hipLaunchAttributeID attr, hipLaunchAttributeValue* value_out) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamGetAttribute(hipicd_forward_native(stream), attr, value_out);
  return result;
}

static hipError_t forward_hipStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamSetAttribute(hipicd_forward_native(stream), attr, value);
  return result;
}

static hipError_t forward_hipLaunchKernelExC(const hipLaunchConfig_t* config, hipicd_symbol_t fPtr, void** args) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipLaunchConfig_t config_own = {0};
  if (config) config_own = *config;
  HIPICD_TRY(hipicd_forward_in_hipLaunchConfig_t(context, &config_own));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &fPtr));
  hipError_t result = library->native.hipLaunchKernelExC(config ? &config_own : NULL, fPtr, args);
  return result;
}

static hipError_t forward_hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG* config, hipFunction_t f, void** params, void** extra) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIP_LAUNCH_CONFIG config_own = {0};
  if (config) config_own = *config;
  HIPICD_TRY(hipicd_forward_in_HIP_LAUNCH_CONFIG(context, &config_own));
  hipError_t result = library->native.hipDrvLaunchKernelEx(config ? &config_own : NULL, hipicd_forward_native(f), params, extra);
  return result;
}

static hipError_t forward_hipModuleGetFunctionCount(unsigned* count, hipModule_t mod) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipModuleGetFunctionCount(count, hipicd_forward_native(mod));
  return result;
}

static hipError_t forward_hipModuleLoadFatBinary(hipModule_t* module, hipicd_image_t fatbin) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipModule_t module_own = {0};
  HIPICD_TRY(hipicd_forward_check_image(context, fatbin));
  hipError_t result = library->native.hipModuleLoadFatBinary(module ? &module_own : NULL, fatbin);
  if (module && (result == hipSuccess || module_own)) hipicd_forward_wrap(context, &module_own, HIPICD_MODULE), *module = module_own;
  return result;
}

static hipError_t forward_hipKernelGetName(const char** name, hipFunction_t kernel) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipKernelGetName(name, hipicd_forward_native(kernel));
  return result;
}

static hipError_t forward_hipMemGetHandleForAddressRange(void* handle, hipDeviceptr_t dptr, size_t size, hipMemRangeHandleType handleType, unsigned long long flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemGetHandleForAddressRange(handle, dptr, size, handleType, flags);
  return result;
}

static hipError_t forward_hipMemsetD2D8(hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemsetD2D8(dst, dstPitch, value, width, height);
  return result;
}

static hipError_t forward_hipMemsetD2D8Async(hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemsetD2D8Async(dst, dstPitch, value, width, height, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemsetD2D16(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemsetD2D16(dst, dstPitch, value, width, height);
  return result;
}

static hipError_t forward_hipMemsetD2D16Async(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemsetD2D16Async(dst, dstPitch, value, width, height, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemsetD2D32(hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemsetD2D32(dst, dstPitch, value, width, height);
  return result;
}

static hipError_t forward_hipMemsetD2D32Async(hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemsetD2D32Async(dst, dstPitch, value, width, height, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemcpyBatchAsync(void** dsts, void** srcs, size_t* sizes, size_t count, hipMemcpyAttributes* attrs, size_t* attrsIdxs, size_t numAttrs, size_t* failIdx, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipMemcpyAttributes, attrs_own, attrs, numAttrs);
  for (size_t i = 0; attrs && i < (size_t)numAttrs; i++) HIPICD_TRY(hipicd_forward_in_hipMemcpyAttributes(context, &attrs_own[i]));
  hipError_t result = library->native.hipMemcpyBatchAsync(dsts, srcs, sizes, count, attrs_own, attrsIdxs, numAttrs, failIdx, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipDeviceGetTexture1DLinearMaxWidth(size_t* width, const hipChannelFormatDesc* desc, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceGetTexture1DLinearMaxWidth(width, desc, device);
  return result;
}

static hipError_t forward_hipLibraryLoadData(hipLibrary_t* lib, hipicd_image_t code, hipJitOption* jitOptions, void** jitOptionsValues, unsigned numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned numLibraryOptions) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipLibrary_t lib_own = {0};
  HIPICD_TRY(hipicd_forward_check_image(context, code));
  hipError_t result = library->native.hipLibraryLoadData(lib ? &lib_own : NULL, code, jitOptions, jitOptionsValues, numJitOptions, libraryOptions, libraryOptionValues, numLibraryOptions);
  if (lib && (result == hipSuccess || lib_own)) hipicd_forward_wrap(context, &lib_own, HIPICD_CODE_LIBRARY), *lib = lib_own;
  return result;
}

static hipError_t forward_hipLibraryLoadFromFile(hipLibrary_t* lib, const char* fileName, hipJitOption* jitOptions, void** jitOptionsValues, unsigned numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned numLibraryOptions) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipLibrary_t lib_own = {0};
  hipError_t result = library->native.hipLibraryLoadFromFile(lib ? &lib_own : NULL, fileName, jitOptions, jitOptionsValues, numJitOptions, libraryOptions, libraryOptionValues, numLibraryOptions);
  if (lib && (result == hipSuccess || lib_own)) hipicd_forward_wrap(context, &lib_own, HIPICD_CODE_LIBRARY), *lib = lib_own;
  return result;
}

static hipError_t forward_hipLibraryUnload(hipLibrary_t lib) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipLibrary_t lib_own = hipicd_forward_destroying(lib);
  hipError_t result = library->native.hipLibraryUnload(lib_own);
  hipicd_forward_destroyed(lib, HIPICD_CODE_LIBRARY, result);
  return result;
}

static hipError_t forward_hipLibraryGetKernel(hipFunction_t* kernel, hipLibrary_t lib, const char* name) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipFunction_t kernel_own = {0};
  hipicd_self.routed = (const struct hipicd_handle*)lib;
  hipError_t result = library->native.hipLibraryGetKernel(kernel ? &kernel_own : NULL, hipicd_forward_native(lib), name);
  if (kernel && (result == hipSuccess || kernel_own)) hipicd_forward_wrap(context, &kernel_own, HIPICD_FUNCTION), *kernel = kernel_own;
  return result;
}

static hipError_t forward_hipLibraryGetKernelCount(unsigned* count, hipLibrary_t lib) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipicd_self.routed = (const struct hipicd_handle*)lib;
  hipError_t result = library->native.hipLibraryGetKernelCount(count, hipicd_forward_native(lib));
  return result;
}

static hipError_t forward_hipLibraryEnumerateKernels(hipFunction_t* kernels, unsigned numKernels, hipLibrary_t lib) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_ZEROED(hipFunction_t, kernels_own, kernels, numKernels);
  hipicd_self.routed = (const struct hipicd_handle*)lib;
  hipError_t result = library->native.hipLibraryEnumerateKernels(kernels_own, numKernels, hipicd_forward_native(lib));
  for (size_t i = 0; kernels && i < numKernels && kernels_own[i]; i++) hipicd_forward_wrap(context, &kernels_own[i], HIPICD_FUNCTION), kernels[i] = kernels_own[i];
  return result;
}

static hipError_t forward_hipLibraryGetGlobal(void** dptr, size_t* bytes, hipLibrary_t lib, const char* name) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipicd_self.routed = (const struct hipicd_handle*)lib;
  hipError_t result = library->native.hipLibraryGetGlobal(dptr, bytes, hipicd_forward_native(lib), name);
  return result;
}

static hipError_t forward_hipLibraryGetManaged(void** dptr, size_t* bytes, hipLibrary_t lib, const char* name) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipicd_self.routed = (const struct hipicd_handle*)lib;
  hipError_t result = library->native.hipLibraryGetManaged(dptr, bytes, hipicd_forward_native(lib), name);
  return result;
}

static hipError_t forward_hipLibraryGetModule(hipModule_t* module, hipLibrary_t lib) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipModule_t module_own = {0};
  hipicd_self.routed = (const struct hipicd_handle*)lib;
  hipError_t result = library->native.hipLibraryGetModule(module ? &module_own : NULL, hipicd_forward_native(lib));
  if (module && (result == hipSuccess || module_own)) hipicd_forward_wrap(context, &module_own, HIPICD_MODULE), *module = module_own;
  return result;
}

static hipError_t forward_hipKernelGetLibrary(hipLibrary_t* lib, hipFunction_t kernel) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipLibrary_t lib_own = {0};
  hipError_t result = library->native.hipKernelGetLibrary(lib ? &lib_own : NULL, hipicd_forward_native(kernel));
  if (lib && (result == hipSuccess || lib_own)) hipicd_forward_wrap(context, &lib_own, HIPICD_CODE_LIBRARY), *lib = lib_own;
  return result;
}

static hipError_t forward_hipKernelGetFunction(hipFunction_t* function, hipFunction_t kernel) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipFunction_t function_own = {0};
  hipError_t result = library->native.hipKernelGetFunction(function ? &function_own : NULL, hipicd_forward_native(kernel));
  if (function && (result == hipSuccess || function_own)) hipicd_forward_wrap(context, &function_own, HIPICD_FUNCTION), *function = function_own;
  return result;
}

static hipError_t forward_hipKernelGetParamInfo(hipFunction_t kernel, size_t paramIndex, size_t* paramOffset, size_t* paramSize) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipKernelGetParamInfo(hipicd_forward_native(kernel), paramIndex, paramOffset, paramSize);
  return result;
}

static hipError_t forward_hipKernelGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t kernel, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipKernelGetAttribute(value, attrib, hipicd_forward_native(kernel), device);
  return result;
}

static hipError_t forward_hipKernelSetAttribute(hipFunction_attribute attrib, int value, hipFunction_t kernel, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipKernelSetAttribute(attrib, value, hipicd_forward_native(kernel), device);
  return result;
}

static hipError_t forward_hipKernelSetAttributeForDevice(hipFunction_t kernel, hipFuncAttribute attr, int value, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipKernelSetAttributeForDevice(hipicd_forward_native(kernel), attr, value, device);
  return result;
}

static hipError_t forward_hipKernelSetCacheConfig(hipFunction_t kernel, hipFuncCache_t config, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipKernelSetCacheConfig(hipicd_forward_native(kernel), config, device);
  return result;
}

static hipError_t forward_hipModuleEnumerateFunctions(hipFunction_t* functions, unsigned numFunctions, hipModule_t module) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_ZEROED(hipFunction_t, functions_own, functions, numFunctions);
  hipError_t result = library->native.hipModuleEnumerateFunctions(functions_own, numFunctions, hipicd_forward_native(module));
  for (size_t i = 0; functions && i < numFunctions && functions_own[i]; i++) hipicd_forward_wrap(context, &functions_own[i], HIPICD_FUNCTION), functions[i] = functions_own[i];
  return result;
}

static hipError_t forward_hipLinkCreate(unsigned numOptions, hipJitOption* options, void** optionValues, hipLinkState_t* state) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipLinkState_t state_own = {0};
  hipError_t result = library->native.hipLinkCreate(numOptions, options, optionValues, state ? &state_own : NULL);
  if (state && (result == hipSuccess || state_own)) hipicd_forward_wrap(context, &state_own, HIPICD_LINK_STATE), *state = state_own;
  return result;
}

static hipError_t forward_hipLinkAddData(hipLinkState_t state, hipJitInputType kind, void* data, size_t size, const char* name, unsigned numOptions, hipJitOption* options, void** optionValues) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipLinkAddData(hipicd_forward_native(state), kind, data, size, name, numOptions, options, optionValues);
  return result;
}

static hipError_t forward_hipLinkAddFile(hipLinkState_t state, hipJitInputType kind, const char* path, unsigned numOptions, hipJitOption* options, void** optionValues) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipLinkAddFile(hipicd_forward_native(state), kind, path, numOptions, options, optionValues);
  return result;
}

static hipError_t forward_hipLinkComplete(hipLinkState_t state, void** image, size_t* size) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipLinkComplete(hipicd_forward_native(state), image, size);
  return result;
}

static hipError_t forward_hipLinkDestroy(hipLinkState_t state) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipLinkState_t state_own = hipicd_forward_destroying(state);
  hipError_t result = library->native.hipLinkDestroy(state_own);
  hipicd_forward_destroyed(state, HIPICD_LINK_STATE, result);
  return result;
}

static hipError_t forward_hipOccupancyMaxPotentialClusterSize(int* clusterSize, hipicd_symbol_t f, const hipLaunchConfig_t* config) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &f));
  hipLaunchConfig_t config_own = {0};
  if (config) config_own = *config;
  HIPICD_TRY(hipicd_forward_in_hipLaunchConfig_t(context, &config_own));
  hipError_t result = library->native.hipOccupancyMaxPotentialClusterSize(clusterSize, f, config ? &config_own : NULL);
  return result;
}

static hipError_t forward_hipOccupancyMaxActiveClusters(int* numClusters, hipicd_symbol_t f, const hipLaunchConfig_t* config) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &f));
  hipLaunchConfig_t config_own = {0};
  if (config) config_own = *config;
  HIPICD_TRY(hipicd_forward_in_hipLaunchConfig_t(context, &config_own));
  hipError_t result = library->native.hipOccupancyMaxActiveClusters(numClusters, f, config ? &config_own : NULL);
  return result;
}

static hipError_t forward_hipOccupancyAvailableDynamicSMemPerBlock(size_t* dynamicSmemSize, hipicd_symbol_t f, int numBlocks, int blockSize) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipicd_symbol_t(context, &f));
  hipError_t result = library->native.hipOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize, f, numBlocks, blockSize);
  return result;
}

static hipError_t forward_hipMemcpy3DBatchAsync(size_t numOps, hipMemcpy3DBatchOp* opList, size_t* failIdx, unsigned long long flags, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemcpy3DBatchAsync(numOps, opList, failIdx, flags, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipMemLocation, locations_own, locations, numLocations);
  for (size_t i = 0; locations && i < (size_t)numLocations; i++) HIPICD_TRY(hipicd_forward_in_hipMemLocation(context, &locations_own[i]));
  hipError_t result = library->native.hipMemPrefetchBatchAsync(ptrs, sizes, count, locations_own, locationIdxs, numLocations, flags, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemDiscardBatchAsync(void** ptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipMemDiscardBatchAsync(ptrs, sizes, count, flags, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipDrvMemDiscardBatchAsync(void** ptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDrvMemDiscardBatchAsync(ptrs, sizes, count, flags, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemDiscardAndPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipMemLocation, locations_own, locations, numLocations);
  for (size_t i = 0; locations && i < (size_t)numLocations; i++) HIPICD_TRY(hipicd_forward_in_hipMemLocation(context, &locations_own[i]));
  hipError_t result = library->native.hipMemDiscardAndPrefetchBatchAsync(ptrs, sizes, count, locations_own, locationIdxs, numLocations, flags, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipDrvMemDiscardAndPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_FORWARD_COPY(hipMemLocation, locations_own, locations, numLocations);
  for (size_t i = 0; locations && i < (size_t)numLocations; i++) HIPICD_TRY(hipicd_forward_in_hipMemLocation(context, &locations_own[i]));
  hipError_t result = library->native.hipDrvMemDiscardAndPrefetchBatchAsync(ptrs, sizes, count, locations_own, locationIdxs, numLocations, flags, hipicd_forward_native(stream));
  return result;
}

static hipError_t forward_hipMemSetMemPool(hipMemLocation* location, hipMemAllocationType type, hipMemPool_t pool) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemLocation location_own = {0};
  if (location) location_own = *location;
  HIPICD_TRY(hipicd_forward_in_hipMemLocation(context, &location_own));
  hipError_t result = library->native.hipMemSetMemPool(location ? &location_own : NULL, type, hipicd_forward_native(pool));
  return result;
}

static hipError_t forward_hipMemGetMemPool(hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemPool_t pool_own = {0};
  hipMemLocation location_own = {0};
  if (location) location_own = *location;
  HIPICD_TRY(hipicd_forward_in_hipMemLocation(context, &location_own));
  hipError_t result = library->native.hipMemGetMemPool(pool ? &pool_own : NULL, location ? &location_own : NULL, type);
  if (pool && (result == hipSuccess || pool_own)) hipicd_forward_wrap(context, &pool_own, HIPICD_POOL), *pool = pool_own;
  return result;
}

static hipError_t forward_hipMemGetDefaultMemPool(hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipMemPool_t pool_own = {0};
  hipMemLocation location_own = {0};
  if (location) location_own = *location;
  HIPICD_TRY(hipicd_forward_in_hipMemLocation(context, &location_own));
  hipError_t result = library->native.hipMemGetDefaultMemPool(pool ? &pool_own : NULL, location ? &location_own : NULL, type);
  if (pool && (result == hipSuccess || pool_own)) hipicd_forward_wrap(context, &pool_own, HIPICD_POOL), *pool = pool_own;
  return result;
}

static hipError_t forward_hipMipmappedArrayGetMemoryRequirements(void* requirements, hipMipmappedArray_t mipmap, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipMipmappedArrayGetMemoryRequirements(requirements, mipmap, device);
  return result;
}

static hipError_t forward_hipDeviceGetLuid(char* luid, unsigned* deviceNodeMask, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceGetLuid(luid, deviceNodeMask, device);
  return result;
}

static hipError_t forward_hipInitDevice(hipDevice_t device, unsigned deviceFlags, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipInitDevice(device, deviceFlags, flags);
  return result;
}

static hipError_t forward_hipDeviceFlushGPUDirectRDMAWrites(int target, int scope) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDeviceFlushGPUDirectRDMAWrites(target, scope);
  return result;
}

static hipError_t forward_hipGraphGetId(hipGraph_t graph, unsigned* id) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphGetId(hipicd_forward_native(graph), id);
  return result;
}

static hipError_t forward_hipGraphExecGetId(hipGraphExec_t graphExec, unsigned* id) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphExecGetId(hipicd_forward_native(graphExec), id);
  return result;
}

static hipError_t forward_hipGraphNodeGetLocalId(hipGraphNode_t node, unsigned* id) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphNodeGetLocalId(hipicd_forward_native(node), id);
  return result;
}

static hipError_t forward_hipGraphNodeGetToolsId(hipGraphNode_t node, unsigned long long* id) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipGraphNodeGetToolsId(hipicd_forward_native(node), id);
  return result;
}

static hipError_t forward_hipDeviceGetDevResource(hipDevice_t device, void* resource, int type) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceGetDevResource(device, resource, type);
  return result;
}

static hipError_t forward_hipStreamGetDevResource(hipStream_t stream, void* resource, int type) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipStreamGetDevResource(hipicd_forward_native(stream), resource, type);
  return result;
}

static hipError_t forward_hipDevSmResourceSplitByCount(void* groups, unsigned* numGroups, const void* input, void* remainder, unsigned flags, unsigned minCount) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDevSmResourceSplitByCount(groups, numGroups, input, remainder, flags, minCount);
  return result;
}

static hipError_t forward_hipDevSmResourceSplit(void* groups, unsigned numGroups, const void* input, void* remainder, unsigned flags, void* groupParams) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDevSmResourceSplit(groups, numGroups, input, remainder, flags, groupParams);
  return result;
}

static hipError_t forward_hipDevResourceGenerateDesc(void** desc, void* resources, unsigned numResources) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipDevResourceGenerateDesc(desc, resources, numResources);
  return result;
}

static hipError_t forward_hipGreenCtxCreate(hipExecutionCtx_t* ctx, void* desc, hipDevice_t device, unsigned flags) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipExecutionCtx_t ctx_own = {0};
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipGreenCtxCreate(ctx ? &ctx_own : NULL, desc, device, flags);
  if (ctx && (result == hipSuccess || ctx_own)) hipicd_forward_wrap(context, &ctx_own, HIPICD_EXECUTION_CONTEXT), *ctx = ctx_own;
  return result;
}

static hipError_t forward_hipDeviceGetExecutionCtx(hipExecutionCtx_t* ctx, hipDevice_t device) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipExecutionCtx_t ctx_own = {0};
  HIPICD_TRY(hipicd_forward_in_hipDevice_t(context, &device));
  hipError_t result = library->native.hipDeviceGetExecutionCtx(ctx ? &ctx_own : NULL, device);
  if (ctx && (result == hipSuccess || ctx_own)) hipicd_forward_wrap(context, &ctx_own, HIPICD_EXECUTION_CONTEXT), *ctx = ctx_own;
  return result;
}

static hipError_t forward_hipExecutionCtxDestroy(hipExecutionCtx_t ctx) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipExecutionCtx_t ctx_own = hipicd_forward_destroying(ctx);
  hipError_t result = library->native.hipExecutionCtxDestroy(ctx_own);
  hipicd_forward_destroyed(ctx, HIPICD_EXECUTION_CONTEXT, result);
  return result;
}

static hipError_t forward_hipExecutionCtxStreamCreate(hipStream_t* stream, hipExecutionCtx_t ctx, unsigned flags, int priority) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipStream_t stream_own = {0};
  hipError_t result = library->native.hipExecutionCtxStreamCreate(stream ? &stream_own : NULL, hipicd_forward_native(ctx), flags, priority);
  if (stream && (result == hipSuccess || stream_own)) hipicd_forward_wrap(context, &stream_own, HIPICD_STREAM), *stream = stream_own;
  return result;
}

static hipError_t forward_hipExecutionCtxGetDevResource(hipExecutionCtx_t ctx, void* resource, int type) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipExecutionCtxGetDevResource(hipicd_forward_native(ctx), resource, type);
  return result;
}

static hipError_t forward_hipExecutionCtxGetDevice(hipDevice_t* device, hipExecutionCtx_t ctx) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipDevice_t device_own = {0};
  hipError_t result = library->native.hipExecutionCtxGetDevice(device ? &device_own : NULL, hipicd_forward_native(ctx));
  if (device && result == hipSuccess) hipicd_forward_out_hipDevice_t(context, &device_own), *device = device_own;
  return result;
}

static hipError_t forward_hipExecutionCtxGetId(hipExecutionCtx_t ctx, unsigned long long* id) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipExecutionCtxGetId(hipicd_forward_native(ctx), id);
  return result;
}

static hipError_t forward_hipExecutionCtxRecordEvent(hipExecutionCtx_t ctx, hipEvent_t event) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipExecutionCtxRecordEvent(hipicd_forward_native(ctx), hipicd_forward_native(event));
  return result;
}

static hipError_t forward_hipExecutionCtxWaitEvent(hipExecutionCtx_t ctx, hipEvent_t event) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipExecutionCtxWaitEvent(hipicd_forward_native(ctx), hipicd_forward_native(event));
  return result;
}

static hipError_t forward_hipExecutionCtxSynchronize(hipExecutionCtx_t ctx) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipExecutionCtxSynchronize(hipicd_forward_native(ctx));
  return result;
}

static hipError_t forward_hipExtEnableLogging(void) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipExtEnableLogging();
  return result;
}

static hipError_t forward_hipExtDisableLogging(void) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipExtDisableLogging();
  return result;
}

static hipError_t forward_hipExtSetLoggingParams(size_t level, size_t size, size_t mask) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipExtSetLoggingParams(level, size, mask);
  return result;
}

static hipError_t forward_hipProfilerEnableExt(uint64_t* firstRecord, uint64_t state) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipProfilerEnableExt(firstRecord, state);
  return result;
}

static hipError_t forward_hipProfilerDisableExt(uint64_t* endRecord) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipProfilerDisableExt(endRecord);
  return result;
}

static hipError_t forward_hipProfilerGetRecordsExt(const void** chunks, size_t* chunkCount, size_t* chunkSize, size_t* totalCount) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipProfilerGetRecordsExt(chunks, chunkCount, chunkSize, totalCount);
  return result;
}

static hipError_t forward_hipProfilerRegisterChunkCallbackExt(void* callback, void* userData) {
  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_library* library = hipicd_library_of(context);
  HIPICD_TRY(hipicd_forward_select(context));
  hipError_t result = library->native.hipProfilerRegisterChunkCallbackExt(callback, userData);
  return result;
}

const struct hipicd_table hipicd_forward_table = {
  .size = sizeof(struct hipicd_table),
  .hipEventRecordWithFlags = forward_hipEventRecordWithFlags,
  .hipDeviceComputeCapability = forward_hipDeviceComputeCapability,
  .hipDeviceGetName = forward_hipDeviceGetName,
  .hipDeviceGetUuid = forward_hipDeviceGetUuid,
  .hipDeviceGetP2PAttribute = forward_hipDeviceGetP2PAttribute,
  .hipDeviceGetPCIBusId = forward_hipDeviceGetPCIBusId,
  .hipDeviceTotalMem = forward_hipDeviceTotalMem,
  .hipDeviceSynchronize = forward_hipDeviceSynchronize,
  .hipDeviceReset = forward_hipDeviceReset,
  .hipDeviceGetAttribute = forward_hipDeviceGetAttribute,
  .hipDeviceGetDefaultMemPool = forward_hipDeviceGetDefaultMemPool,
  .hipDeviceSetMemPool = forward_hipDeviceSetMemPool,
  .hipDeviceGetMemPool = forward_hipDeviceGetMemPool,
  .hipGetDevicePropertiesR0600 = forward_hipGetDevicePropertiesR0600,
  .hipDeviceSetCacheConfig = forward_hipDeviceSetCacheConfig,
  .hipDeviceGetCacheConfig = forward_hipDeviceGetCacheConfig,
  .hipDeviceGetLimit = forward_hipDeviceGetLimit,
  .hipDeviceSetLimit = forward_hipDeviceSetLimit,
  .hipDeviceGetSharedMemConfig = forward_hipDeviceGetSharedMemConfig,
  .hipGetDeviceFlags = forward_hipGetDeviceFlags,
  .hipDeviceSetSharedMemConfig = forward_hipDeviceSetSharedMemConfig,
  .hipSetDeviceFlags = forward_hipSetDeviceFlags,
  .hipExtGetLinkTypeAndHopCount = forward_hipExtGetLinkTypeAndHopCount,
  .hipIpcGetMemHandle = forward_hipIpcGetMemHandle,
  .hipIpcOpenMemHandle = forward_hipIpcOpenMemHandle,
  .hipIpcCloseMemHandle = forward_hipIpcCloseMemHandle,
  .hipIpcGetEventHandle = forward_hipIpcGetEventHandle,
  .hipIpcOpenEventHandle = forward_hipIpcOpenEventHandle,
  .hipFuncSetAttribute = forward_hipFuncSetAttribute,
  .hipFuncSetCacheConfig = forward_hipFuncSetCacheConfig,
  .hipFuncSetSharedMemConfig = forward_hipFuncSetSharedMemConfig,
  .hipStreamCreate = forward_hipStreamCreate,
  .hipStreamCreateWithFlags = forward_hipStreamCreateWithFlags,
  .hipStreamCreateWithPriority = forward_hipStreamCreateWithPriority,
  .hipDeviceGetStreamPriorityRange = forward_hipDeviceGetStreamPriorityRange,
  .hipStreamDestroy = forward_hipStreamDestroy,
  .hipStreamQuery = forward_hipStreamQuery,
  .hipStreamSynchronize = forward_hipStreamSynchronize,
  .hipStreamWaitEvent = forward_hipStreamWaitEvent,
  .hipStreamGetFlags = forward_hipStreamGetFlags,
  .hipStreamGetPriority = forward_hipStreamGetPriority,
  .hipStreamGetDevice = forward_hipStreamGetDevice,
  .hipExtStreamCreateWithCUMask = forward_hipExtStreamCreateWithCUMask,
  .hipExtStreamGetCUMask = forward_hipExtStreamGetCUMask,
  .hipStreamAddCallback = forward_hipStreamAddCallback,
  .hipStreamWaitValue32 = forward_hipStreamWaitValue32,
  .hipStreamWaitValue64 = forward_hipStreamWaitValue64,
  .hipStreamWriteValue32 = forward_hipStreamWriteValue32,
  .hipStreamWriteValue64 = forward_hipStreamWriteValue64,
  .hipStreamBatchMemOp = forward_hipStreamBatchMemOp,
  .hipGraphAddBatchMemOpNode = forward_hipGraphAddBatchMemOpNode,
  .hipGraphBatchMemOpNodeGetParams = forward_hipGraphBatchMemOpNodeGetParams,
  .hipGraphBatchMemOpNodeSetParams = forward_hipGraphBatchMemOpNodeSetParams,
  .hipGraphExecBatchMemOpNodeSetParams = forward_hipGraphExecBatchMemOpNodeSetParams,
  .hipEventCreateWithFlags = forward_hipEventCreateWithFlags,
  .hipEventCreate = forward_hipEventCreate,
  .hipEventRecord = forward_hipEventRecord,
  .hipEventDestroy = forward_hipEventDestroy,
  .hipEventSynchronize = forward_hipEventSynchronize,
  .hipEventElapsedTime = forward_hipEventElapsedTime,
  .hipEventQuery = forward_hipEventQuery,
  .hipPointerSetAttribute = forward_hipPointerSetAttribute,
  .hipPointerGetAttributes = forward_hipPointerGetAttributes,
  .hipImportExternalSemaphore = forward_hipImportExternalSemaphore,
  .hipSignalExternalSemaphoresAsync = forward_hipSignalExternalSemaphoresAsync,
  .hipWaitExternalSemaphoresAsync = forward_hipWaitExternalSemaphoresAsync,
  .hipDestroyExternalSemaphore = forward_hipDestroyExternalSemaphore,
  .hipImportExternalMemory = forward_hipImportExternalMemory,
  .hipExternalMemoryGetMappedBuffer = forward_hipExternalMemoryGetMappedBuffer,
  .hipDestroyExternalMemory = forward_hipDestroyExternalMemory,
  .hipExternalMemoryGetMappedMipmappedArray = forward_hipExternalMemoryGetMappedMipmappedArray,
  .hipMalloc = forward_hipMalloc,
  .hipExtMallocWithFlags = forward_hipExtMallocWithFlags,
  .hipMallocHost = forward_hipMallocHost,
  .hipMemAllocHost = forward_hipMemAllocHost,
  .hipHostMalloc = forward_hipHostMalloc,
  .hipMallocManaged = forward_hipMallocManaged,
  .hipMemPrefetchAsync = forward_hipMemPrefetchAsync,
  .hipMemAdvise = forward_hipMemAdvise,
  .hipMemRangeGetAttribute = forward_hipMemRangeGetAttribute,
  .hipMemRangeGetAttributes = forward_hipMemRangeGetAttributes,
  .hipStreamAttachMemAsync = forward_hipStreamAttachMemAsync,
  .hipMallocAsync = forward_hipMallocAsync,
  .hipFreeAsync = forward_hipFreeAsync,
  .hipMemPoolTrimTo = forward_hipMemPoolTrimTo,
  .hipMemPoolSetAttribute = forward_hipMemPoolSetAttribute,
  .hipMemPoolGetAttribute = forward_hipMemPoolGetAttribute,
  .hipMemPoolSetAccess = forward_hipMemPoolSetAccess,
  .hipMemPoolGetAccess = forward_hipMemPoolGetAccess,
  .hipMemPoolCreate = forward_hipMemPoolCreate,
  .hipMemPoolDestroy = forward_hipMemPoolDestroy,
  .hipMallocFromPoolAsync = forward_hipMallocFromPoolAsync,
  .hipMemPoolExportToShareableHandle = forward_hipMemPoolExportToShareableHandle,
  .hipMemPoolImportFromShareableHandle = forward_hipMemPoolImportFromShareableHandle,
  .hipMemPoolExportPointer = forward_hipMemPoolExportPointer,
  .hipMemPoolImportPointer = forward_hipMemPoolImportPointer,
  .hipHostAlloc = forward_hipHostAlloc,
  .hipHostGetDevicePointer = forward_hipHostGetDevicePointer,
  .hipHostGetFlags = forward_hipHostGetFlags,
  .hipHostRegister = forward_hipHostRegister,
  .hipHostUnregister = forward_hipHostUnregister,
  .hipMallocPitch = forward_hipMallocPitch,
  .hipMemAllocPitch = forward_hipMemAllocPitch,
  .hipFree = forward_hipFree,
  .hipFreeHost = forward_hipFreeHost,
  .hipHostFree = forward_hipHostFree,
  .hipMemcpy = forward_hipMemcpy,
  .hipMemcpyWithStream = forward_hipMemcpyWithStream,
  .hipMemcpyHtoD = forward_hipMemcpyHtoD,
  .hipMemcpyDtoH = forward_hipMemcpyDtoH,
  .hipMemcpyDtoD = forward_hipMemcpyDtoD,
  .hipMemcpyAtoD = forward_hipMemcpyAtoD,
  .hipMemcpyDtoA = forward_hipMemcpyDtoA,
  .hipMemcpyAtoA = forward_hipMemcpyAtoA,
  .hipMemcpyHtoDAsync = forward_hipMemcpyHtoDAsync,
  .hipMemcpyDtoHAsync = forward_hipMemcpyDtoHAsync,
  .hipMemcpyDtoDAsync = forward_hipMemcpyDtoDAsync,
  .hipMemcpyAtoHAsync = forward_hipMemcpyAtoHAsync,
  .hipMemcpyHtoAAsync = forward_hipMemcpyHtoAAsync,
  .hipModuleGetGlobal = forward_hipModuleGetGlobal,
  .hipGetSymbolAddress = forward_hipGetSymbolAddress,
  .hipGetSymbolSize = forward_hipGetSymbolSize,
  .hipMemcpyToSymbol = forward_hipMemcpyToSymbol,
  .hipMemcpyToSymbolAsync = forward_hipMemcpyToSymbolAsync,
  .hipMemcpyFromSymbol = forward_hipMemcpyFromSymbol,
  .hipMemcpyFromSymbolAsync = forward_hipMemcpyFromSymbolAsync,
  .hipMemcpyAsync = forward_hipMemcpyAsync,
  .hipMemset = forward_hipMemset,
  .hipMemsetD8 = forward_hipMemsetD8,
  .hipMemsetD8Async = forward_hipMemsetD8Async,
  .hipMemsetD16 = forward_hipMemsetD16,
  .hipMemsetD16Async = forward_hipMemsetD16Async,
  .hipMemsetD32 = forward_hipMemsetD32,
  .hipMemsetAsync = forward_hipMemsetAsync,
  .hipMemsetD32Async = forward_hipMemsetD32Async,
  .hipMemset2D = forward_hipMemset2D,
  .hipMemset2DAsync = forward_hipMemset2DAsync,
  .hipMemset3D = forward_hipMemset3D,
  .hipMemset3DAsync = forward_hipMemset3DAsync,
  .hipMemGetInfo = forward_hipMemGetInfo,
  .hipMemPtrGetInfo = forward_hipMemPtrGetInfo,
  .hipMallocArray = forward_hipMallocArray,
  .hipArrayCreate = forward_hipArrayCreate,
  .hipArrayDestroy = forward_hipArrayDestroy,
  .hipArray3DCreate = forward_hipArray3DCreate,
  .hipMalloc3D = forward_hipMalloc3D,
  .hipFreeArray = forward_hipFreeArray,
  .hipMalloc3DArray = forward_hipMalloc3DArray,
  .hipArrayGetInfo = forward_hipArrayGetInfo,
  .hipArrayGetDescriptor = forward_hipArrayGetDescriptor,
  .hipArray3DGetDescriptor = forward_hipArray3DGetDescriptor,
  .hipMemcpy2D = forward_hipMemcpy2D,
  .hipMemcpyParam2D = forward_hipMemcpyParam2D,
  .hipMemcpyParam2DAsync = forward_hipMemcpyParam2DAsync,
  .hipMemcpy2DAsync = forward_hipMemcpy2DAsync,
  .hipMemcpy2DToArray = forward_hipMemcpy2DToArray,
  .hipMemcpy2DToArrayAsync = forward_hipMemcpy2DToArrayAsync,
  .hipMemcpy2DArrayToArray = forward_hipMemcpy2DArrayToArray,
  .hipMemcpyToArray = forward_hipMemcpyToArray,
  .hipMemcpyFromArray = forward_hipMemcpyFromArray,
  .hipMemcpy2DFromArray = forward_hipMemcpy2DFromArray,
  .hipMemcpy2DFromArrayAsync = forward_hipMemcpy2DFromArrayAsync,
  .hipMemcpyAtoH = forward_hipMemcpyAtoH,
  .hipMemcpyHtoA = forward_hipMemcpyHtoA,
  .hipMemcpy3D = forward_hipMemcpy3D,
  .hipMemcpy3DAsync = forward_hipMemcpy3DAsync,
  .hipDrvMemcpy3D = forward_hipDrvMemcpy3D,
  .hipDrvMemcpy3DAsync = forward_hipDrvMemcpy3DAsync,
  .hipDeviceCanAccessPeer = forward_hipDeviceCanAccessPeer,
  .hipDeviceEnablePeerAccess = forward_hipDeviceEnablePeerAccess,
  .hipDeviceDisablePeerAccess = forward_hipDeviceDisablePeerAccess,
  .hipMemGetAddressRange = forward_hipMemGetAddressRange,
  .hipMemcpyPeer = forward_hipMemcpyPeer,
  .hipMemcpyPeerAsync = forward_hipMemcpyPeerAsync,
  .hipDevicePrimaryCtxGetState = forward_hipDevicePrimaryCtxGetState,
  .hipModuleLoad = forward_hipModuleLoad,
  .hipModuleUnload = forward_hipModuleUnload,
  .hipModuleGetFunction = forward_hipModuleGetFunction,
  .hipFuncGetAttributes = forward_hipFuncGetAttributes,
  .hipFuncGetAttribute = forward_hipFuncGetAttribute,
  .hipGetFuncBySymbol = forward_hipGetFuncBySymbol,
  .hipModuleLoadData = forward_hipModuleLoadData,
  .hipModuleLoadDataEx = forward_hipModuleLoadDataEx,
  .hipModuleLaunchKernel = forward_hipModuleLaunchKernel,
  .hipModuleLaunchCooperativeKernel = forward_hipModuleLaunchCooperativeKernel,
  .hipModuleLaunchCooperativeKernelMultiDevice = forward_hipModuleLaunchCooperativeKernelMultiDevice,
  .hipLaunchCooperativeKernel = forward_hipLaunchCooperativeKernel,
  .hipLaunchCooperativeKernelMultiDevice = forward_hipLaunchCooperativeKernelMultiDevice,
  .hipModuleOccupancyMaxPotentialBlockSize = forward_hipModuleOccupancyMaxPotentialBlockSize,
  .hipModuleOccupancyMaxPotentialBlockSizeWithFlags = forward_hipModuleOccupancyMaxPotentialBlockSizeWithFlags,
  .hipModuleOccupancyMaxActiveBlocksPerMultiprocessor = forward_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor,
  .hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags = forward_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
  .hipOccupancyMaxActiveBlocksPerMultiprocessor = forward_hipOccupancyMaxActiveBlocksPerMultiprocessor,
  .hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags = forward_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
  .hipOccupancyMaxPotentialBlockSize = forward_hipOccupancyMaxPotentialBlockSize,
  .hipProfilerStart = forward_hipProfilerStart,
  .hipProfilerStop = forward_hipProfilerStop,
  .hipLaunchKernel = forward_hipLaunchKernel,
  .hipLaunchHostFunc = forward_hipLaunchHostFunc,
  .hipDrvMemcpy2DUnaligned = forward_hipDrvMemcpy2DUnaligned,
  .hipExtLaunchKernel = forward_hipExtLaunchKernel,
  .hipCreateTextureObject = forward_hipCreateTextureObject,
  .hipDestroyTextureObject = forward_hipDestroyTextureObject,
  .hipGetChannelDesc = forward_hipGetChannelDesc,
  .hipGetTextureObjectResourceDesc = forward_hipGetTextureObjectResourceDesc,
  .hipGetTextureObjectResourceViewDesc = forward_hipGetTextureObjectResourceViewDesc,
  .hipGetTextureObjectTextureDesc = forward_hipGetTextureObjectTextureDesc,
  .hipTexObjectCreate = forward_hipTexObjectCreate,
  .hipTexObjectDestroy = forward_hipTexObjectDestroy,
  .hipTexObjectGetResourceDesc = forward_hipTexObjectGetResourceDesc,
  .hipTexObjectGetResourceViewDesc = forward_hipTexObjectGetResourceViewDesc,
  .hipTexObjectGetTextureDesc = forward_hipTexObjectGetTextureDesc,
  .hipMallocMipmappedArray = forward_hipMallocMipmappedArray,
  .hipFreeMipmappedArray = forward_hipFreeMipmappedArray,
  .hipGetMipmappedArrayLevel = forward_hipGetMipmappedArrayLevel,
  .hipMipmappedArrayCreate = forward_hipMipmappedArrayCreate,
  .hipMipmappedArrayDestroy = forward_hipMipmappedArrayDestroy,
  .hipMipmappedArrayGetLevel = forward_hipMipmappedArrayGetLevel,
  .hipTexRefGetBorderColor = forward_hipTexRefGetBorderColor,
  .hipTexRefSetBorderColor = forward_hipTexRefSetBorderColor,
  .hipStreamBeginCapture = forward_hipStreamBeginCapture,
  .hipStreamBeginCaptureToGraph = forward_hipStreamBeginCaptureToGraph,
  .hipStreamEndCapture = forward_hipStreamEndCapture,
  .hipStreamGetCaptureInfo = forward_hipStreamGetCaptureInfo,
  .hipStreamGetCaptureInfo_v2 = forward_hipStreamGetCaptureInfo_v2,
  .hipStreamIsCapturing = forward_hipStreamIsCapturing,
  .hipStreamUpdateCaptureDependencies = forward_hipStreamUpdateCaptureDependencies,
  .hipGraphCreate = forward_hipGraphCreate,
  .hipGraphDestroy = forward_hipGraphDestroy,
  .hipGraphAddDependencies = forward_hipGraphAddDependencies,
  .hipGraphRemoveDependencies = forward_hipGraphRemoveDependencies,
  .hipGraphGetEdges = forward_hipGraphGetEdges,
  .hipGraphGetNodes = forward_hipGraphGetNodes,
  .hipGraphGetRootNodes = forward_hipGraphGetRootNodes,
  .hipGraphNodeGetDependencies = forward_hipGraphNodeGetDependencies,
  .hipGraphNodeGetDependentNodes = forward_hipGraphNodeGetDependentNodes,
  .hipGraphNodeGetType = forward_hipGraphNodeGetType,
  .hipGraphDestroyNode = forward_hipGraphDestroyNode,
  .hipGraphClone = forward_hipGraphClone,
  .hipGraphNodeFindInClone = forward_hipGraphNodeFindInClone,
  .hipGraphInstantiate = forward_hipGraphInstantiate,
  .hipGraphInstantiateWithFlags = forward_hipGraphInstantiateWithFlags,
  .hipGraphInstantiateWithParams = forward_hipGraphInstantiateWithParams,
  .hipGraphLaunch = forward_hipGraphLaunch,
  .hipGraphUpload = forward_hipGraphUpload,
  .hipGraphAddNode = forward_hipGraphAddNode,
  .hipGraphExecGetFlags = forward_hipGraphExecGetFlags,
  .hipGraphNodeSetParams = forward_hipGraphNodeSetParams,
  .hipGraphExecNodeSetParams = forward_hipGraphExecNodeSetParams,
  .hipGraphExecDestroy = forward_hipGraphExecDestroy,
  .hipGraphExecUpdate = forward_hipGraphExecUpdate,
  .hipGraphAddKernelNode = forward_hipGraphAddKernelNode,
  .hipGraphKernelNodeGetParams = forward_hipGraphKernelNodeGetParams,
  .hipGraphKernelNodeSetParams = forward_hipGraphKernelNodeSetParams,
  .hipGraphExecKernelNodeSetParams = forward_hipGraphExecKernelNodeSetParams,
  .hipDrvGraphAddMemcpyNode = forward_hipDrvGraphAddMemcpyNode,
  .hipGraphAddMemcpyNode = forward_hipGraphAddMemcpyNode,
  .hipGraphMemcpyNodeGetParams = forward_hipGraphMemcpyNodeGetParams,
  .hipGraphMemcpyNodeSetParams = forward_hipGraphMemcpyNodeSetParams,
  .hipGraphKernelNodeSetAttribute = forward_hipGraphKernelNodeSetAttribute,
  .hipGraphKernelNodeGetAttribute = forward_hipGraphKernelNodeGetAttribute,
  .hipGraphExecMemcpyNodeSetParams = forward_hipGraphExecMemcpyNodeSetParams,
  .hipGraphAddMemcpyNode1D = forward_hipGraphAddMemcpyNode1D,
  .hipGraphMemcpyNodeSetParams1D = forward_hipGraphMemcpyNodeSetParams1D,
  .hipGraphExecMemcpyNodeSetParams1D = forward_hipGraphExecMemcpyNodeSetParams1D,
  .hipGraphAddMemcpyNodeFromSymbol = forward_hipGraphAddMemcpyNodeFromSymbol,
  .hipGraphMemcpyNodeSetParamsFromSymbol = forward_hipGraphMemcpyNodeSetParamsFromSymbol,
  .hipGraphExecMemcpyNodeSetParamsFromSymbol = forward_hipGraphExecMemcpyNodeSetParamsFromSymbol,
  .hipGraphAddMemcpyNodeToSymbol = forward_hipGraphAddMemcpyNodeToSymbol,
  .hipGraphMemcpyNodeSetParamsToSymbol = forward_hipGraphMemcpyNodeSetParamsToSymbol,
  .hipGraphExecMemcpyNodeSetParamsToSymbol = forward_hipGraphExecMemcpyNodeSetParamsToSymbol,
  .hipGraphAddMemsetNode = forward_hipGraphAddMemsetNode,
  .hipGraphMemsetNodeGetParams = forward_hipGraphMemsetNodeGetParams,
  .hipGraphMemsetNodeSetParams = forward_hipGraphMemsetNodeSetParams,
  .hipGraphExecMemsetNodeSetParams = forward_hipGraphExecMemsetNodeSetParams,
  .hipGraphAddHostNode = forward_hipGraphAddHostNode,
  .hipGraphHostNodeGetParams = forward_hipGraphHostNodeGetParams,
  .hipGraphHostNodeSetParams = forward_hipGraphHostNodeSetParams,
  .hipGraphExecHostNodeSetParams = forward_hipGraphExecHostNodeSetParams,
  .hipGraphAddChildGraphNode = forward_hipGraphAddChildGraphNode,
  .hipGraphChildGraphNodeGetGraph = forward_hipGraphChildGraphNodeGetGraph,
  .hipGraphExecChildGraphNodeSetParams = forward_hipGraphExecChildGraphNodeSetParams,
  .hipGraphAddEmptyNode = forward_hipGraphAddEmptyNode,
  .hipGraphAddEventRecordNode = forward_hipGraphAddEventRecordNode,
  .hipGraphEventRecordNodeGetEvent = forward_hipGraphEventRecordNodeGetEvent,
  .hipGraphEventRecordNodeSetEvent = forward_hipGraphEventRecordNodeSetEvent,
  .hipGraphExecEventRecordNodeSetEvent = forward_hipGraphExecEventRecordNodeSetEvent,
  .hipGraphAddEventWaitNode = forward_hipGraphAddEventWaitNode,
  .hipGraphEventWaitNodeGetEvent = forward_hipGraphEventWaitNodeGetEvent,
  .hipGraphEventWaitNodeSetEvent = forward_hipGraphEventWaitNodeSetEvent,
  .hipGraphExecEventWaitNodeSetEvent = forward_hipGraphExecEventWaitNodeSetEvent,
  .hipGraphAddMemAllocNode = forward_hipGraphAddMemAllocNode,
  .hipGraphMemAllocNodeGetParams = forward_hipGraphMemAllocNodeGetParams,
  .hipGraphAddMemFreeNode = forward_hipGraphAddMemFreeNode,
  .hipGraphMemFreeNodeGetParams = forward_hipGraphMemFreeNodeGetParams,
  .hipDeviceGetGraphMemAttribute = forward_hipDeviceGetGraphMemAttribute,
  .hipDeviceSetGraphMemAttribute = forward_hipDeviceSetGraphMemAttribute,
  .hipDeviceGraphMemTrim = forward_hipDeviceGraphMemTrim,
  .hipUserObjectCreate = forward_hipUserObjectCreate,
  .hipUserObjectRelease = forward_hipUserObjectRelease,
  .hipUserObjectRetain = forward_hipUserObjectRetain,
  .hipGraphRetainUserObject = forward_hipGraphRetainUserObject,
  .hipGraphReleaseUserObject = forward_hipGraphReleaseUserObject,
  .hipGraphDebugDotPrint = forward_hipGraphDebugDotPrint,
  .hipGraphKernelNodeCopyAttributes = forward_hipGraphKernelNodeCopyAttributes,
  .hipGraphNodeSetEnabled = forward_hipGraphNodeSetEnabled,
  .hipGraphNodeGetEnabled = forward_hipGraphNodeGetEnabled,
  .hipGraphAddExternalSemaphoresWaitNode = forward_hipGraphAddExternalSemaphoresWaitNode,
  .hipGraphAddExternalSemaphoresSignalNode = forward_hipGraphAddExternalSemaphoresSignalNode,
  .hipGraphExternalSemaphoresSignalNodeSetParams = forward_hipGraphExternalSemaphoresSignalNodeSetParams,
  .hipGraphExternalSemaphoresWaitNodeSetParams = forward_hipGraphExternalSemaphoresWaitNodeSetParams,
  .hipGraphExternalSemaphoresSignalNodeGetParams = forward_hipGraphExternalSemaphoresSignalNodeGetParams,
  .hipGraphExternalSemaphoresWaitNodeGetParams = forward_hipGraphExternalSemaphoresWaitNodeGetParams,
  .hipGraphExecExternalSemaphoresSignalNodeSetParams = forward_hipGraphExecExternalSemaphoresSignalNodeSetParams,
  .hipGraphExecExternalSemaphoresWaitNodeSetParams = forward_hipGraphExecExternalSemaphoresWaitNodeSetParams,
  .hipDrvGraphMemcpyNodeGetParams = forward_hipDrvGraphMemcpyNodeGetParams,
  .hipDrvGraphMemcpyNodeSetParams = forward_hipDrvGraphMemcpyNodeSetParams,
  .hipDrvGraphExecMemcpyNodeSetParams = forward_hipDrvGraphExecMemcpyNodeSetParams,
  .hipMemAddressFree = forward_hipMemAddressFree,
  .hipMemAddressReserve = forward_hipMemAddressReserve,
  .hipMemCreate = forward_hipMemCreate,
  .hipMemExportToShareableHandle = forward_hipMemExportToShareableHandle,
  .hipMemGetAccess = forward_hipMemGetAccess,
  .hipMemGetAllocationGranularity = forward_hipMemGetAllocationGranularity,
  .hipMemGetAllocationPropertiesFromHandle = forward_hipMemGetAllocationPropertiesFromHandle,
  .hipMemImportFromShareableHandle = forward_hipMemImportFromShareableHandle,
  .hipMemMap = forward_hipMemMap,
  .hipMemMapArrayAsync = forward_hipMemMapArrayAsync,
  .hipMemRelease = forward_hipMemRelease,
  .hipMemRetainAllocationHandle = forward_hipMemRetainAllocationHandle,
  .hipMemSetAccess = forward_hipMemSetAccess,
  .hipMemUnmap = forward_hipMemUnmap,
  .hipGraphicsMapResources = forward_hipGraphicsMapResources,
  .hipGraphicsSubResourceGetMappedArray = forward_hipGraphicsSubResourceGetMappedArray,
  .hipGraphicsResourceGetMappedPointer = forward_hipGraphicsResourceGetMappedPointer,
  .hipGraphicsUnmapResources = forward_hipGraphicsUnmapResources,
  .hipGraphicsUnregisterResource = forward_hipGraphicsUnregisterResource,
  .hipCreateSurfaceObject = forward_hipCreateSurfaceObject,
  .hipDestroySurfaceObject = forward_hipDestroySurfaceObject,
  .hipGLGetDevices = forward_hipGLGetDevices,
  .hipGraphicsGLRegisterBuffer = forward_hipGraphicsGLRegisterBuffer,
  .hipGraphicsGLRegisterImage = forward_hipGraphicsGLRegisterImage,
  .hipExtModuleLaunchKernel = forward_hipExtModuleLaunchKernel,
  .hipHccModuleLaunchKernel = forward_hipHccModuleLaunchKernel,
  .hipStreamGetId = forward_hipStreamGetId,
  .hipStreamGetAttribute = forward_hipStreamGetAttribute,
  .hipStreamSetAttribute = forward_hipStreamSetAttribute,
  .hipLaunchKernelExC = forward_hipLaunchKernelExC,
  .hipDrvLaunchKernelEx = forward_hipDrvLaunchKernelEx,
  .hipModuleGetFunctionCount = forward_hipModuleGetFunctionCount,
  .hipModuleLoadFatBinary = forward_hipModuleLoadFatBinary,
  .hipKernelGetName = forward_hipKernelGetName,
  .hipMemGetHandleForAddressRange = forward_hipMemGetHandleForAddressRange,
  .hipMemsetD2D8 = forward_hipMemsetD2D8,
  .hipMemsetD2D8Async = forward_hipMemsetD2D8Async,
  .hipMemsetD2D16 = forward_hipMemsetD2D16,
  .hipMemsetD2D16Async = forward_hipMemsetD2D16Async,
  .hipMemsetD2D32 = forward_hipMemsetD2D32,
  .hipMemsetD2D32Async = forward_hipMemsetD2D32Async,
  .hipMemcpyBatchAsync = forward_hipMemcpyBatchAsync,
  .hipDeviceGetTexture1DLinearMaxWidth = forward_hipDeviceGetTexture1DLinearMaxWidth,
  .hipLibraryLoadData = forward_hipLibraryLoadData,
  .hipLibraryLoadFromFile = forward_hipLibraryLoadFromFile,
  .hipLibraryUnload = forward_hipLibraryUnload,
  .hipLibraryGetKernel = forward_hipLibraryGetKernel,
  .hipLibraryGetKernelCount = forward_hipLibraryGetKernelCount,
  .hipLibraryEnumerateKernels = forward_hipLibraryEnumerateKernels,
  .hipLibraryGetGlobal = forward_hipLibraryGetGlobal,
  .hipLibraryGetManaged = forward_hipLibraryGetManaged,
  .hipLibraryGetModule = forward_hipLibraryGetModule,
  .hipKernelGetLibrary = forward_hipKernelGetLibrary,
  .hipKernelGetFunction = forward_hipKernelGetFunction,
  .hipKernelGetParamInfo = forward_hipKernelGetParamInfo,
  .hipKernelGetAttribute = forward_hipKernelGetAttribute,
  .hipKernelSetAttribute = forward_hipKernelSetAttribute,
  .hipKernelSetAttributeForDevice = forward_hipKernelSetAttributeForDevice,
  .hipKernelSetCacheConfig = forward_hipKernelSetCacheConfig,
  .hipModuleEnumerateFunctions = forward_hipModuleEnumerateFunctions,
  .hipLinkCreate = forward_hipLinkCreate,
  .hipLinkAddData = forward_hipLinkAddData,
  .hipLinkAddFile = forward_hipLinkAddFile,
  .hipLinkComplete = forward_hipLinkComplete,
  .hipLinkDestroy = forward_hipLinkDestroy,
  .hipOccupancyMaxPotentialClusterSize = forward_hipOccupancyMaxPotentialClusterSize,
  .hipOccupancyMaxActiveClusters = forward_hipOccupancyMaxActiveClusters,
  .hipOccupancyAvailableDynamicSMemPerBlock = forward_hipOccupancyAvailableDynamicSMemPerBlock,
  .hipMemcpy3DBatchAsync = forward_hipMemcpy3DBatchAsync,
  .hipMemPrefetchBatchAsync = forward_hipMemPrefetchBatchAsync,
  .hipMemDiscardBatchAsync = forward_hipMemDiscardBatchAsync,
  .hipDrvMemDiscardBatchAsync = forward_hipDrvMemDiscardBatchAsync,
  .hipMemDiscardAndPrefetchBatchAsync = forward_hipMemDiscardAndPrefetchBatchAsync,
  .hipDrvMemDiscardAndPrefetchBatchAsync = forward_hipDrvMemDiscardAndPrefetchBatchAsync,
  .hipMemSetMemPool = forward_hipMemSetMemPool,
  .hipMemGetMemPool = forward_hipMemGetMemPool,
  .hipMemGetDefaultMemPool = forward_hipMemGetDefaultMemPool,
  .hipMipmappedArrayGetMemoryRequirements = forward_hipMipmappedArrayGetMemoryRequirements,
  .hipDeviceGetLuid = forward_hipDeviceGetLuid,
  .hipInitDevice = forward_hipInitDevice,
  .hipDeviceFlushGPUDirectRDMAWrites = forward_hipDeviceFlushGPUDirectRDMAWrites,
  .hipGraphGetId = forward_hipGraphGetId,
  .hipGraphExecGetId = forward_hipGraphExecGetId,
  .hipGraphNodeGetLocalId = forward_hipGraphNodeGetLocalId,
  .hipGraphNodeGetToolsId = forward_hipGraphNodeGetToolsId,
  .hipDeviceGetDevResource = forward_hipDeviceGetDevResource,
  .hipStreamGetDevResource = forward_hipStreamGetDevResource,
  .hipDevSmResourceSplitByCount = forward_hipDevSmResourceSplitByCount,
  .hipDevSmResourceSplit = forward_hipDevSmResourceSplit,
  .hipDevResourceGenerateDesc = forward_hipDevResourceGenerateDesc,
  .hipGreenCtxCreate = forward_hipGreenCtxCreate,
  .hipDeviceGetExecutionCtx = forward_hipDeviceGetExecutionCtx,
  .hipExecutionCtxDestroy = forward_hipExecutionCtxDestroy,
  .hipExecutionCtxStreamCreate = forward_hipExecutionCtxStreamCreate,
  .hipExecutionCtxGetDevResource = forward_hipExecutionCtxGetDevResource,
  .hipExecutionCtxGetDevice = forward_hipExecutionCtxGetDevice,
  .hipExecutionCtxGetId = forward_hipExecutionCtxGetId,
  .hipExecutionCtxRecordEvent = forward_hipExecutionCtxRecordEvent,
  .hipExecutionCtxWaitEvent = forward_hipExecutionCtxWaitEvent,
  .hipExecutionCtxSynchronize = forward_hipExecutionCtxSynchronize,
  .hipExtEnableLogging = forward_hipExtEnableLogging,
  .hipExtDisableLogging = forward_hipExtDisableLogging,
  .hipExtSetLoggingParams = forward_hipExtSetLoggingParams,
  .hipProfilerEnableExt = forward_hipProfilerEnableExt,
  .hipProfilerDisableExt = forward_hipProfilerDisableExt,
  .hipProfilerGetRecordsExt = forward_hipProfilerGetRecordsExt,
  .hipProfilerRegisterChunkCallbackExt = forward_hipProfilerRegisterChunkCallbackExt,
};

void hipicd_forward_drop_symbol_calls(struct hipicd_table* table) {
  table->hipFuncSetAttribute = NULL;
  table->hipFuncSetCacheConfig = NULL;
  table->hipFuncSetSharedMemConfig = NULL;
  table->hipGetSymbolAddress = NULL;
  table->hipGetSymbolSize = NULL;
  table->hipMemcpyToSymbol = NULL;
  table->hipMemcpyToSymbolAsync = NULL;
  table->hipMemcpyFromSymbol = NULL;
  table->hipMemcpyFromSymbolAsync = NULL;
  table->hipFuncGetAttributes = NULL;
  table->hipGetFuncBySymbol = NULL;
  table->hipLaunchCooperativeKernel = NULL;
  table->hipOccupancyMaxActiveBlocksPerMultiprocessor = NULL;
  table->hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags = NULL;
  table->hipOccupancyMaxPotentialBlockSize = NULL;
  table->hipLaunchKernel = NULL;
  table->hipExtLaunchKernel = NULL;
  table->hipGetTextureReference = NULL;
  table->hipKernelNameRefByPtr = NULL;
  table->hipGraphAddMemcpyNodeFromSymbol = NULL;
  table->hipGraphMemcpyNodeSetParamsFromSymbol = NULL;
  table->hipGraphExecMemcpyNodeSetParamsFromSymbol = NULL;
  table->hipGraphAddMemcpyNodeToSymbol = NULL;
  table->hipGraphMemcpyNodeSetParamsToSymbol = NULL;
  table->hipGraphExecMemcpyNodeSetParamsToSymbol = NULL;
  table->hipLaunchKernelExC = NULL;
  table->hipOccupancyMaxPotentialClusterSize = NULL;
  table->hipOccupancyMaxActiveClusters = NULL;
  table->hipOccupancyAvailableDynamicSMemPerBlock = NULL;
}
