// Code generated from dispatch/api.yaml. DO NOT EDIT.

#include "icd/across/boxes.h"
#include "router.h"

hipError_t hipicd_loader_hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (event && !hipicd_handle_find((uintptr_t)event, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_on_other_device(event)) return hipicd_fallback_hipEventRecordWithFlags(event, stream, flags);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipEventRecordWithFlags) return hipicd_fallback_hipEventRecordWithFlags(event, stream, flags);
  return driver->hipEventRecordWithFlags(event, stream, flags);
}

hipError_t hipicd_loader_hipRuntimeGetVersion(int* runtimeVersion) { return hipicd_loader_hipDriverGetVersion(runtimeVersion); }

hipError_t hipicd_loader_hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceComputeCapability) return HIPICD_REFUSE("hipDeviceComputeCapability");
  return driver->hipDeviceComputeCapability(major, minor, device);
}

hipError_t hipicd_loader_hipDeviceGetName(char* name, int len, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetName) return HIPICD_REFUSE("hipDeviceGetName");
  return driver->hipDeviceGetName(name, len, device);
}

hipError_t hipicd_loader_hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetUuid) return HIPICD_REFUSE("hipDeviceGetUuid");
  return driver->hipDeviceGetUuid(uuid, device);
}

hipError_t hipicd_loader_hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attr, hipDevice_t srcDevice, hipDevice_t dstDevice) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(srcDevice));
  if (hipicd_foreign_device(dstDevice)) return hipicd_fallback_hipDeviceGetP2PAttribute(value, attr, srcDevice, dstDevice);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetP2PAttribute) return hipicd_fallback_hipDeviceGetP2PAttribute(value, attr, srcDevice, dstDevice);
  return driver->hipDeviceGetP2PAttribute(value, attr, srcDevice, dstDevice);
}

hipError_t hipicd_loader_hipDeviceGetPCIBusId(char* pciBusId, int len, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetPCIBusId) return HIPICD_REFUSE("hipDeviceGetPCIBusId");
  return driver->hipDeviceGetPCIBusId(pciBusId, len, device);
}

hipError_t hipicd_loader_hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceTotalMem) return HIPICD_REFUSE("hipDeviceTotalMem");
  return driver->hipDeviceTotalMem(bytes, device);
}

hipError_t hipicd_loader_hipDeviceSynchronize(void) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceSynchronize) return HIPICD_REFUSE("hipDeviceSynchronize");
  HIPICD_TRY(driver->hipDeviceSynchronize());
  return hipicd_across_failure();
}

hipError_t hipicd_loader_hipDeviceReset(void) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceReset) return HIPICD_REFUSE("hipDeviceReset");
  hipicd_across_reset();
  HIPICD_TRY(driver->hipDeviceReset());
  return hipicd_forget_texture_bindings() ?: hipicd_across_share_all();
}

hipError_t hipicd_loader_hipDeviceGetAttribute(int* pi, hipDeviceAttribute_t attr, hipDevice_t deviceId) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(deviceId));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetAttribute) return HIPICD_REFUSE("hipDeviceGetAttribute");
  return driver->hipDeviceGetAttribute(pi, attr, deviceId);
}

hipError_t hipicd_loader_hipDeviceGetDefaultMemPool(hipMemPool_t* mem_pool, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetDefaultMemPool) return HIPICD_REFUSE("hipDeviceGetDefaultMemPool");
  return driver->hipDeviceGetDefaultMemPool(mem_pool, device);
}

hipError_t hipicd_loader_hipDeviceSetMemPool(hipDevice_t device, hipMemPool_t mem_pool) {
  HIPICD_TRY(hipicd_need_devices());
  if (hipicd_route_device(device) != hipSuccess) return hipErrorInvalidValue;
  HIPICD_TRY(hipicd_route_handle(mem_pool, HIPICD_POOL, hipErrorInvalidValue));
  if (hipicd_foreign_device(device)) return hipErrorInvalidDevice;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceSetMemPool) return HIPICD_REFUSE("hipDeviceSetMemPool");
  return driver->hipDeviceSetMemPool(device, mem_pool);
}

hipError_t hipicd_loader_hipDeviceGetMemPool(hipMemPool_t* mem_pool, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  if (hipicd_route_device(device) != hipSuccess) return hipErrorInvalidValue;
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetMemPool) return HIPICD_REFUSE("hipDeviceGetMemPool");
  return driver->hipDeviceGetMemPool(mem_pool, device);
}

hipError_t hipicd_loader_hipGetDevicePropertiesR0600(hipDeviceProp_tR0600* prop, hipDevice_t deviceId) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(deviceId));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGetDevicePropertiesR0600) return HIPICD_REFUSE("hipGetDevicePropertiesR0600");
  return driver->hipGetDevicePropertiesR0600(prop, deviceId);
}

hipError_t hipicd_loader_hipDeviceSetCacheConfig(hipFuncCache_t cacheConfig) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceSetCacheConfig) return HIPICD_REFUSE("hipDeviceSetCacheConfig");
  return driver->hipDeviceSetCacheConfig(cacheConfig);
}

hipError_t hipicd_loader_hipDeviceGetCacheConfig(hipFuncCache_t* cacheConfig) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetCacheConfig) return HIPICD_REFUSE("hipDeviceGetCacheConfig");
  return driver->hipDeviceGetCacheConfig(cacheConfig);
}

hipError_t hipicd_loader_hipDeviceGetLimit(size_t* pValue, hipLimit_t limit) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetLimit) return HIPICD_REFUSE("hipDeviceGetLimit");
  return driver->hipDeviceGetLimit(pValue, limit);
}

hipError_t hipicd_loader_hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceSetLimit) return HIPICD_REFUSE("hipDeviceSetLimit");
  return driver->hipDeviceSetLimit(limit, value);
}

hipError_t hipicd_loader_hipDeviceGetSharedMemConfig(hipSharedMemConfig* pConfig) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetSharedMemConfig) return HIPICD_REFUSE("hipDeviceGetSharedMemConfig");
  return driver->hipDeviceGetSharedMemConfig(pConfig);
}

hipError_t hipicd_loader_hipGetDeviceFlags(unsigned* flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGetDeviceFlags) return HIPICD_REFUSE("hipGetDeviceFlags");
  return driver->hipGetDeviceFlags(flags);
}

hipError_t hipicd_loader_hipDeviceSetSharedMemConfig(hipSharedMemConfig config) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceSetSharedMemConfig) return HIPICD_REFUSE("hipDeviceSetSharedMemConfig");
  return driver->hipDeviceSetSharedMemConfig(config);
}

hipError_t hipicd_loader_hipSetDeviceFlags(unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipSetDeviceFlags) return HIPICD_REFUSE("hipSetDeviceFlags");
  return driver->hipSetDeviceFlags(flags);
}

hipError_t hipicd_loader_hipExtGetLinkTypeAndHopCount(hipDevice_t device1, hipDevice_t device2, uint32_t* linktype, uint32_t* hopcount) {
  HIPICD_TRY(hipicd_need_devices());
  if (hipicd_route_device(device1) != hipSuccess) return device1 < 0 || device2 < 0 ? hipErrorInvalidValue : hipErrorInvalidDevice;
  if (hipicd_route_device(device2) != hipSuccess) return device1 < 0 || device2 < 0 ? hipErrorInvalidValue : hipErrorInvalidDevice;
  HIPICD_TRY(hipicd_route_device(device1));
  if (hipicd_foreign_device(device2)) return hipicd_fallback_hipExtGetLinkTypeAndHopCount(device1, device2, linktype, hopcount);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExtGetLinkTypeAndHopCount) return hipicd_fallback_hipExtGetLinkTypeAndHopCount(device1, device2, linktype, hopcount);
  return driver->hipExtGetLinkTypeAndHopCount(device1, device2, linktype, hopcount);
}

hipError_t hipicd_loader_hipIpcGetMemHandle(hipIpcMemHandle_t* handle, void* devPtr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(devPtr));
  if (hipicd_foreign_memory(devPtr, false)) return HIPICD_REFUSE("hipIpcGetMemHandle with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipIpcGetMemHandle) return HIPICD_REFUSE("hipIpcGetMemHandle");
  return driver->hipIpcGetMemHandle(handle, devPtr);
}

hipError_t hipicd_loader_hipIpcOpenMemHandle(void** devPtr, hipIpcMemHandle_t handle, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipIpcOpenMemHandle) return HIPICD_REFUSE("hipIpcOpenMemHandle");
  return driver->hipIpcOpenMemHandle(devPtr, handle, flags);
}

hipError_t hipicd_loader_hipIpcCloseMemHandle(void* devPtr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(devPtr));
  if (hipicd_foreign_memory(devPtr, false)) return HIPICD_REFUSE("hipIpcCloseMemHandle with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipIpcCloseMemHandle) return HIPICD_REFUSE("hipIpcCloseMemHandle");
  hipicd_across_wait();
  return driver->hipIpcCloseMemHandle(devPtr);
}

hipError_t hipicd_loader_hipIpcGetEventHandle(hipIpcEventHandle_t* handle, hipEvent_t event) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(event, HIPICD_EVENT, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipIpcGetEventHandle) return HIPICD_REFUSE("hipIpcGetEventHandle");
  return driver->hipIpcGetEventHandle(handle, event);
}

hipError_t hipicd_loader_hipIpcOpenEventHandle(hipEvent_t* event, hipIpcEventHandle_t handle) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipIpcOpenEventHandle) return HIPICD_REFUSE("hipIpcOpenEventHandle");
  return driver->hipIpcOpenEventHandle(event, handle);
}

hipError_t hipicd_loader_hipFuncSetAttribute(hipicd_symbol_t func, hipFuncAttribute attr, int value) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipFuncSetAttribute) return hipicd_fallback_hipFuncSetAttribute(func, attr, value);
  return driver->hipFuncSetAttribute(func, attr, value);
}

hipError_t hipicd_loader_hipFuncSetCacheConfig(hipicd_symbol_t func, hipFuncCache_t config) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipFuncSetCacheConfig) return hipicd_fallback_hipFuncSetCacheConfig(func, config);
  return driver->hipFuncSetCacheConfig(func, config);
}

hipError_t hipicd_loader_hipFuncSetSharedMemConfig(hipicd_symbol_t func, hipSharedMemConfig config) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipFuncSetSharedMemConfig) return hipicd_fallback_hipFuncSetSharedMemConfig(func, config);
  return driver->hipFuncSetSharedMemConfig(func, config);
}

hipError_t hipicd_loader_hipStreamCreate(hipStream_t* stream) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamCreate) return hipicd_loader_hipStreamCreateWithPriority(stream, 0, 0);
  return driver->hipStreamCreate(stream);
}

hipError_t hipicd_loader_hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamCreateWithFlags) return hipicd_loader_hipStreamCreateWithPriority(stream, flags, 0);
  return driver->hipStreamCreateWithFlags(stream, flags);
}

hipError_t hipicd_loader_hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamCreateWithPriority) return HIPICD_REFUSE("hipStreamCreateWithPriority");
  return driver->hipStreamCreateWithPriority(stream, flags, priority);
}

hipError_t hipicd_loader_hipDeviceGetStreamPriorityRange(int* leastPriority, int* greatestPriority) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetStreamPriorityRange) return HIPICD_REFUSE("hipDeviceGetStreamPriorityRange");
  return driver->hipDeviceGetStreamPriorityRange(leastPriority, greatestPriority);
}

hipError_t hipicd_loader_hipStreamDestroy(hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_created_stream(stream));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamDestroy) return HIPICD_REFUSE("hipStreamDestroy");
  return driver->hipStreamDestroy(stream);
}

hipError_t hipicd_loader_hipStreamQuery(hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamQuery) return HIPICD_REFUSE("hipStreamQuery");
  HIPICD_TRY(driver->hipStreamQuery(stream));
  return hipicd_across_failure();
}

hipError_t hipicd_loader_hipStreamSynchronize(hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamSynchronize) return HIPICD_REFUSE("hipStreamSynchronize");
  HIPICD_TRY(driver->hipStreamSynchronize(stream));
  return hipicd_across_failure();
}

hipError_t hipicd_loader_hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorInvalidHandle));
  if (event && !hipicd_handle_find((uintptr_t)event, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_foreign_handle(event)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipStreamWaitEvent(stream, event, flags);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamWaitEvent) return HIPICD_REFUSE("hipStreamWaitEvent");
  return driver->hipStreamWaitEvent(stream, event, flags);
}

hipError_t hipicd_loader_hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamGetFlags) return HIPICD_REFUSE("hipStreamGetFlags");
  return driver->hipStreamGetFlags(stream, flags);
}

hipError_t hipicd_loader_hipStreamGetPriority(hipStream_t stream, int* priority) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamGetPriority) return HIPICD_REFUSE("hipStreamGetPriority");
  return driver->hipStreamGetPriority(stream, priority);
}

hipError_t hipicd_loader_hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamGetDevice) return HIPICD_REFUSE("hipStreamGetDevice");
  return driver->hipStreamGetDevice(stream, device);
}

hipError_t hipicd_loader_hipExtStreamCreateWithCUMask(hipStream_t* stream, uint32_t cuMaskSize, const uint32_t* cuMask) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExtStreamCreateWithCUMask) return HIPICD_REFUSE("hipExtStreamCreateWithCUMask");
  return driver->hipExtStreamCreateWithCUMask(stream, cuMaskSize, cuMask);
}

hipError_t hipicd_loader_hipExtStreamGetCUMask(hipStream_t stream, uint32_t cuMaskSize, uint32_t* cuMask) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExtStreamGetCUMask) return HIPICD_REFUSE("hipExtStreamGetCUMask");
  return driver->hipExtStreamGetCUMask(stream, cuMaskSize, cuMask);
}

hipError_t hipicd_loader_hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* userData, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamAddCallback) return HIPICD_REFUSE("hipStreamAddCallback");
  return driver->hipStreamAddCallback(stream, callback, userData, flags);
}

hipError_t hipicd_loader_hipStreamWaitValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags, uint32_t mask) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(ptr, true)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipStreamWaitValue32(stream, ptr, value, flags, mask);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamWaitValue32) return HIPICD_REFUSE("hipStreamWaitValue32");
  return driver->hipStreamWaitValue32(stream, ptr, value, flags, mask);
}

hipError_t hipicd_loader_hipStreamWaitValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags, uint64_t mask) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(ptr, true)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipStreamWaitValue64(stream, ptr, value, flags, mask);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamWaitValue64) return HIPICD_REFUSE("hipStreamWaitValue64");
  return driver->hipStreamWaitValue64(stream, ptr, value, flags, mask);
}

hipError_t hipicd_loader_hipStreamWriteValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(ptr, true)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipStreamWriteValue32(stream, ptr, value, flags);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamWriteValue32) return HIPICD_REFUSE("hipStreamWriteValue32");
  return driver->hipStreamWriteValue32(stream, ptr, value, flags);
}

hipError_t hipicd_loader_hipStreamWriteValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(ptr, true)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipStreamWriteValue64(stream, ptr, value, flags);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamWriteValue64) return HIPICD_REFUSE("hipStreamWriteValue64");
  return driver->hipStreamWriteValue64(stream, ptr, value, flags);
}

hipError_t hipicd_loader_hipStreamBatchMemOp(hipStream_t stream, unsigned count, hipStreamBatchMemOpParams* paramArray, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamBatchMemOp) return hipicd_fallback_hipStreamBatchMemOp(stream, count, paramArray, flags);
  if (hipicd_foreign_batch(count, paramArray)) return hipicd_fallback_hipStreamBatchMemOp(stream, count, paramArray, flags);
  return driver->hipStreamBatchMemOp(stream, count, paramArray, flags);
}

hipError_t hipicd_loader_hipGraphAddBatchMemOpNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipBatchMemOpNodeParams* nodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddBatchMemOpNode) return HIPICD_REFUSE("hipGraphAddBatchMemOpNode");
  return driver->hipGraphAddBatchMemOpNode(phGraphNode, hGraph, dependencies, numDependencies, nodeParams);
}

hipError_t hipicd_loader_hipGraphBatchMemOpNodeGetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams_out) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hNode, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphBatchMemOpNodeGetParams) return HIPICD_REFUSE("hipGraphBatchMemOpNodeGetParams");
  return driver->hipGraphBatchMemOpNodeGetParams(hNode, nodeParams_out);
}

hipError_t hipicd_loader_hipGraphBatchMemOpNodeSetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hNode, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphBatchMemOpNodeSetParams) return HIPICD_REFUSE("hipGraphBatchMemOpNodeSetParams");
  return driver->hipGraphBatchMemOpNodeSetParams(hNode, nodeParams);
}

hipError_t hipicd_loader_hipGraphExecBatchMemOpNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipBatchMemOpNodeParams* nodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (hNode && !hipicd_handle_find((uintptr_t)hNode, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(hNode)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecBatchMemOpNodeSetParams) return HIPICD_REFUSE("hipGraphExecBatchMemOpNodeSetParams");
  return driver->hipGraphExecBatchMemOpNodeSetParams(hGraphExec, hNode, nodeParams);
}

hipError_t hipicd_loader_hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipEventCreateWithFlags) return HIPICD_REFUSE("hipEventCreateWithFlags");
  return driver->hipEventCreateWithFlags(event, flags);
}

hipError_t hipicd_loader_hipEventCreate(hipEvent_t* event) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipEventCreate) return hipicd_loader_hipEventCreateWithFlags(event, 0);
  return driver->hipEventCreate(event);
}

hipError_t hipicd_loader_hipEventRecord(hipEvent_t event, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (event && !hipicd_handle_find((uintptr_t)event, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_on_other_device(event)) return hipErrorInvalidHandle;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipEventRecord) return HIPICD_REFUSE("hipEventRecord");
  return driver->hipEventRecord(event, stream);
}

hipError_t hipicd_loader_hipEventDestroy(hipEvent_t event) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(event, HIPICD_EVENT, event ? hipErrorContextIsDestroyed : hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipEventDestroy) return HIPICD_REFUSE("hipEventDestroy");
  return driver->hipEventDestroy(event);
}

hipError_t hipicd_loader_hipEventSynchronize(hipEvent_t event) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(event, HIPICD_EVENT, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipEventSynchronize) return HIPICD_REFUSE("hipEventSynchronize");
  HIPICD_TRY(driver->hipEventSynchronize(event));
  return hipicd_across_failure();
}

hipError_t hipicd_loader_hipEventElapsedTime(float* ms, hipEvent_t start, hipEvent_t stop) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(start, HIPICD_EVENT, hipErrorInvalidHandle));
  if (stop && !hipicd_handle_find((uintptr_t)stop, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_on_other_device(stop)) return hipErrorInvalidHandle;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipEventElapsedTime) return HIPICD_REFUSE("hipEventElapsedTime");
  return driver->hipEventElapsedTime(ms, start, stop);
}

hipError_t hipicd_loader_hipEventQuery(hipEvent_t event) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(event, HIPICD_EVENT, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipEventQuery) return HIPICD_REFUSE("hipEventQuery");
  return driver->hipEventQuery(event);
}

hipError_t hipicd_loader_hipPointerSetAttribute(const void* value, hipPointer_attribute attribute, hipDeviceptr_t ptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(ptr));
  if (hipicd_foreign_memory(ptr, false)) return hipicd_fallback_hipPointerSetAttribute(value, attribute, ptr);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipPointerSetAttribute) return hipicd_fallback_hipPointerSetAttribute(value, attribute, ptr);
  HIPICD_TRY(driver->hipPointerSetAttribute(value, attribute, ptr));
  return hipicd_fallback_hipPointerSetAttribute(value, attribute, ptr);
}

hipError_t hipicd_loader_hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(ptr));
  if (hipicd_foreign_memory(ptr, false)) return HIPICD_REFUSE("hipPointerGetAttributes with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipPointerGetAttributes) return HIPICD_REFUSE("hipPointerGetAttributes");
  return driver->hipPointerGetAttributes(attributes, ptr);
}

hipError_t hipicd_loader_hipImportExternalSemaphore(hipExternalSemaphore_t* extSem_out, const hipExternalSemaphoreHandleDesc* semHandleDesc) {
  if (!hipicd_offered()->hipImportExternalSemaphore) return HIPICD_REFUSE("hipImportExternalSemaphore");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipImportExternalSemaphore) return HIPICD_REFUSE("hipImportExternalSemaphore");
  return driver->hipImportExternalSemaphore(extSem_out, semHandleDesc);
}

hipError_t hipicd_loader_hipSignalExternalSemaphoresAsync(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreSignalParams* paramsArray, unsigned numExtSems, hipStream_t stream) {
  if (!hipicd_offered()->hipSignalExternalSemaphoresAsync) return HIPICD_REFUSE("hipSignalExternalSemaphoresAsync");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipSignalExternalSemaphoresAsync) return HIPICD_REFUSE("hipSignalExternalSemaphoresAsync");
  return driver->hipSignalExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream);
}

hipError_t hipicd_loader_hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreWaitParams* paramsArray, unsigned numExtSems, hipStream_t stream) {
  if (!hipicd_offered()->hipWaitExternalSemaphoresAsync) return HIPICD_REFUSE("hipWaitExternalSemaphoresAsync");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipWaitExternalSemaphoresAsync) return HIPICD_REFUSE("hipWaitExternalSemaphoresAsync");
  return driver->hipWaitExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream);
}

hipError_t hipicd_loader_hipDestroyExternalSemaphore(hipExternalSemaphore_t extSem) {
  if (!hipicd_offered()->hipDestroyExternalSemaphore) return HIPICD_REFUSE("hipDestroyExternalSemaphore");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(extSem, HIPICD_EXTERNAL_SEMAPHORE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDestroyExternalSemaphore) return HIPICD_REFUSE("hipDestroyExternalSemaphore");
  return driver->hipDestroyExternalSemaphore(extSem);
}

hipError_t hipicd_loader_hipImportExternalMemory(hipExternalMemory_t* extMem_out, const hipExternalMemoryHandleDesc* memHandleDesc) {
  if (!hipicd_offered()->hipImportExternalMemory) return HIPICD_REFUSE("hipImportExternalMemory");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipImportExternalMemory) return HIPICD_REFUSE("hipImportExternalMemory");
  return driver->hipImportExternalMemory(extMem_out, memHandleDesc);
}

hipError_t hipicd_loader_hipExternalMemoryGetMappedBuffer(void** devPtr, hipExternalMemory_t extMem, const hipExternalMemoryBufferDesc* bufferDesc) {
  if (!hipicd_offered()->hipExternalMemoryGetMappedBuffer) return HIPICD_REFUSE("hipExternalMemoryGetMappedBuffer");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(extMem, HIPICD_EXTERNAL_MEMORY, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExternalMemoryGetMappedBuffer) return HIPICD_REFUSE("hipExternalMemoryGetMappedBuffer");
  return driver->hipExternalMemoryGetMappedBuffer(devPtr, extMem, bufferDesc);
}

hipError_t hipicd_loader_hipDestroyExternalMemory(hipExternalMemory_t extMem) {
  if (!hipicd_offered()->hipDestroyExternalMemory) return HIPICD_REFUSE("hipDestroyExternalMemory");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(extMem, HIPICD_EXTERNAL_MEMORY, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDestroyExternalMemory) return HIPICD_REFUSE("hipDestroyExternalMemory");
  return driver->hipDestroyExternalMemory(extMem);
}

hipError_t hipicd_loader_hipExternalMemoryGetMappedMipmappedArray(hipMipmappedArray_t* mipmap, hipExternalMemory_t extMem, const hipExternalMemoryMipmappedArrayDesc* mipmapDesc) {
  if (!hipicd_offered()->hipExternalMemoryGetMappedMipmappedArray) return HIPICD_REFUSE("hipExternalMemoryGetMappedMipmappedArray");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(extMem, HIPICD_EXTERNAL_MEMORY, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExternalMemoryGetMappedMipmappedArray) return HIPICD_REFUSE("hipExternalMemoryGetMappedMipmappedArray");
  return driver->hipExternalMemoryGetMappedMipmappedArray(mipmap, extMem, mipmapDesc);
}

hipError_t hipicd_loader_hipMalloc(void** ptr, size_t size) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMalloc) return HIPICD_REFUSE("hipMalloc");
  return driver->hipMalloc(ptr, size);
}

hipError_t hipicd_loader_hipExtMallocWithFlags(void** ptr, size_t sizeBytes, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExtMallocWithFlags) return HIPICD_REFUSE("hipExtMallocWithFlags");
  return driver->hipExtMallocWithFlags(ptr, sizeBytes, flags);
}

hipError_t hipicd_loader_hipMallocHost(void** ptr, size_t size) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMallocHost) return hipicd_loader_hipHostMalloc(ptr, size, 0);
  return driver->hipMallocHost(ptr, size);
}

hipError_t hipicd_loader_hipMemAllocHost(void** ptr, size_t size) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemAllocHost) return hipicd_loader_hipHostMalloc(ptr, size, 0);
  return driver->hipMemAllocHost(ptr, size);
}

hipError_t hipicd_loader_hipHostMalloc(void** ptr, size_t size, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipHostMalloc) return HIPICD_REFUSE("hipHostMalloc");
  HIPICD_TRY(driver->hipHostMalloc(ptr, size, flags));
  return hipicd_across_share(*ptr);
}

hipError_t hipicd_loader_hipMallocManaged(void** dev_ptr, size_t size, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMallocManaged) return HIPICD_REFUSE("hipMallocManaged");
  return driver->hipMallocManaged(dev_ptr, size, flags);
}

hipError_t hipicd_loader_hipMemPrefetchAsync(const void* dev_ptr, size_t count, hipDevice_t device, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dev_ptr, false)) return hipicd_fallback_hipMemPrefetchAsync(dev_ptr, count, device, stream);
  if (hipicd_foreign_device(device)) return hipicd_fallback_hipMemPrefetchAsync(dev_ptr, count, device, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemPrefetchAsync) return hipicd_fallback_hipMemPrefetchAsync(dev_ptr, count, device, stream);
  return driver->hipMemPrefetchAsync(dev_ptr, count, device, stream);
}

hipError_t hipicd_loader_hipMemAdvise(const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dev_ptr));
  if (hipicd_foreign_memory(dev_ptr, false)) return hipicd_across_hipMemAdvise(dev_ptr, count, advice, device);
  if (hipicd_foreign_device(device)) return hipicd_across_hipMemAdvise(dev_ptr, count, advice, device);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemAdvise) return HIPICD_REFUSE("hipMemAdvise");
  return driver->hipMemAdvise(dev_ptr, count, advice, device);
}

hipError_t hipicd_loader_hipMemRangeGetAttribute(void* data, size_t data_size, hipMemRangeAttribute attribute, const void* dev_ptr, size_t count) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dev_ptr));
  if (hipicd_foreign_memory(dev_ptr, false)) return HIPICD_REFUSE("hipMemRangeGetAttribute with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemRangeGetAttribute) return HIPICD_REFUSE("hipMemRangeGetAttribute");
  return driver->hipMemRangeGetAttribute(data, data_size, attribute, dev_ptr, count);
}

hipError_t hipicd_loader_hipMemRangeGetAttributes(void** data, size_t* data_sizes, hipMemRangeAttribute* attributes, size_t num_attributes, const void* dev_ptr, size_t count) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dev_ptr));
  if (hipicd_foreign_memory(dev_ptr, false)) return HIPICD_REFUSE("hipMemRangeGetAttributes with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemRangeGetAttributes) return HIPICD_REFUSE("hipMemRangeGetAttributes");
  return driver->hipMemRangeGetAttributes(data, data_sizes, attributes, num_attributes, dev_ptr, count);
}

hipError_t hipicd_loader_hipStreamAttachMemAsync(hipStream_t stream, void* dev_ptr, size_t length, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dev_ptr, false)) return HIPICD_REFUSE("hipStreamAttachMemAsync with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamAttachMemAsync) return HIPICD_REFUSE("hipStreamAttachMemAsync");
  return driver->hipStreamAttachMemAsync(stream, dev_ptr, length, flags);
}

hipError_t hipicd_loader_hipMallocAsync(void** dev_ptr, size_t size, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMallocAsync) return HIPICD_REFUSE("hipMallocAsync");
  return driver->hipMallocAsync(dev_ptr, size, stream);
}

hipError_t hipicd_loader_hipFreeAsync(void* dev_ptr, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorInvalidHandle));
  if (hipicd_foreign_memory(dev_ptr, false)) return HIPICD_REFUSE("hipFreeAsync with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipFreeAsync) return HIPICD_REFUSE("hipFreeAsync");
  return driver->hipFreeAsync(dev_ptr, stream);
}

hipError_t hipicd_loader_hipMemPoolTrimTo(hipMemPool_t mem_pool, size_t min_bytes_to_hold) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(mem_pool, HIPICD_POOL, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemPoolTrimTo) return HIPICD_REFUSE("hipMemPoolTrimTo");
  return driver->hipMemPoolTrimTo(mem_pool, min_bytes_to_hold);
}

hipError_t hipicd_loader_hipMemPoolSetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(mem_pool, HIPICD_POOL, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemPoolSetAttribute) return HIPICD_REFUSE("hipMemPoolSetAttribute");
  return driver->hipMemPoolSetAttribute(mem_pool, attr, value);
}

hipError_t hipicd_loader_hipMemPoolGetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(mem_pool, HIPICD_POOL, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemPoolGetAttribute) return HIPICD_REFUSE("hipMemPoolGetAttribute");
  return driver->hipMemPoolGetAttribute(mem_pool, attr, value);
}

hipError_t hipicd_loader_hipMemPoolSetAccess(hipMemPool_t mem_pool, const hipMemAccessDesc* desc_list, size_t count) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(mem_pool, HIPICD_POOL, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemPoolSetAccess) return HIPICD_REFUSE("hipMemPoolSetAccess");
  return driver->hipMemPoolSetAccess(mem_pool, desc_list, count);
}

hipError_t hipicd_loader_hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t mem_pool, hipMemLocation* location) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(mem_pool, HIPICD_POOL, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemPoolGetAccess) return HIPICD_REFUSE("hipMemPoolGetAccess");
  return driver->hipMemPoolGetAccess(flags, mem_pool, location);
}

hipError_t hipicd_loader_hipMemPoolCreate(hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(pool_props ? hipicd_route_location(pool_props->location) : hipErrorInvalidValue);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemPoolCreate) return HIPICD_REFUSE("hipMemPoolCreate");
  return driver->hipMemPoolCreate(mem_pool, pool_props);
}

hipError_t hipicd_loader_hipMemPoolDestroy(hipMemPool_t mem_pool) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(mem_pool, HIPICD_POOL, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemPoolDestroy) return HIPICD_REFUSE("hipMemPoolDestroy");
  return driver->hipMemPoolDestroy(mem_pool);
}

hipError_t hipicd_loader_hipMallocFromPoolAsync(void** dev_ptr, size_t size, hipMemPool_t mem_pool, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorInvalidHandle));
  if (mem_pool && !hipicd_handle_find((uintptr_t)mem_pool, HIPICD_POOL)) return hipErrorInvalidValue;
  if (hipicd_foreign_handle(mem_pool)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMallocFromPoolAsync) return HIPICD_REFUSE("hipMallocFromPoolAsync");
  return driver->hipMallocFromPoolAsync(dev_ptr, size, mem_pool, stream);
}

hipError_t hipicd_loader_hipMemPoolExportToShareableHandle(void* shared_handle, hipMemPool_t mem_pool, hipMemAllocationHandleType handle_type, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(mem_pool, HIPICD_POOL, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemPoolExportToShareableHandle) return HIPICD_REFUSE("hipMemPoolExportToShareableHandle");
  return driver->hipMemPoolExportToShareableHandle(shared_handle, mem_pool, handle_type, flags);
}

hipError_t hipicd_loader_hipMemPoolImportFromShareableHandle(hipMemPool_t* mem_pool, void* shared_handle, hipMemAllocationHandleType handle_type, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemPoolImportFromShareableHandle) return HIPICD_REFUSE("hipMemPoolImportFromShareableHandle");
  return driver->hipMemPoolImportFromShareableHandle(mem_pool, shared_handle, handle_type, flags);
}

hipError_t hipicd_loader_hipMemPoolExportPointer(hipMemPoolPtrExportData* export_data, void* dev_ptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dev_ptr));
  if (hipicd_foreign_memory(dev_ptr, false)) return HIPICD_REFUSE("hipMemPoolExportPointer with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemPoolExportPointer) return HIPICD_REFUSE("hipMemPoolExportPointer");
  return driver->hipMemPoolExportPointer(export_data, dev_ptr);
}

hipError_t hipicd_loader_hipMemPoolImportPointer(void** dev_ptr, hipMemPool_t mem_pool, hipMemPoolPtrExportData* export_data) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(mem_pool, HIPICD_POOL, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemPoolImportPointer) return HIPICD_REFUSE("hipMemPoolImportPointer");
  return driver->hipMemPoolImportPointer(dev_ptr, mem_pool, export_data);
}

hipError_t hipicd_loader_hipHostAlloc(void** ptr, size_t size, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipHostAlloc) return hipicd_loader_hipHostMalloc(ptr, size, flags);
  HIPICD_TRY(driver->hipHostAlloc(ptr, size, flags));
  return hipicd_across_share(*ptr);
}

hipError_t hipicd_loader_hipHostGetDevicePointer(void** devPtr, void* hstPtr, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  if (hipicd_foreign_memory(hstPtr, false)) return HIPICD_REFUSE("hipHostGetDevicePointer with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipHostGetDevicePointer) return HIPICD_REFUSE("hipHostGetDevicePointer");
  return driver->hipHostGetDevicePointer(devPtr, hstPtr, flags);
}

hipError_t hipicd_loader_hipHostGetFlags(unsigned* flagsPtr, void* hostPtr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(hostPtr));
  if (hipicd_foreign_memory(hostPtr, false)) return HIPICD_REFUSE("hipHostGetFlags with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipHostGetFlags) return HIPICD_REFUSE("hipHostGetFlags");
  return driver->hipHostGetFlags(flagsPtr, hostPtr);
}

hipError_t hipicd_loader_hipHostRegister(void* hostPtr, size_t sizeBytes, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(hostPtr));
  if (hipicd_foreign_memory(hostPtr, false)) return HIPICD_REFUSE("hipHostRegister with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipHostRegister) return HIPICD_REFUSE("hipHostRegister");
  HIPICD_TRY(driver->hipHostRegister(hostPtr, sizeBytes, flags));
  return hipicd_across_share(hostPtr);
}

hipError_t hipicd_loader_hipHostUnregister(void* hostPtr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(hostPtr));
  if (hipicd_foreign_memory(hostPtr, false)) return HIPICD_REFUSE("hipHostUnregister with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipHostUnregister) return HIPICD_REFUSE("hipHostUnregister");
  hipicd_across_unshare(hostPtr);
  return driver->hipHostUnregister(hostPtr);
}

hipError_t hipicd_loader_hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMallocPitch) return HIPICD_REFUSE("hipMallocPitch");
  return driver->hipMallocPitch(ptr, pitch, width, height);
}

hipError_t hipicd_loader_hipMemAllocPitch(hipDeviceptr_t* dptr, size_t* pitch, size_t widthInBytes, size_t height, unsigned elementSizeBytes) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemAllocPitch) return HIPICD_REFUSE("hipMemAllocPitch");
  return driver->hipMemAllocPitch(dptr, pitch, widthInBytes, height, elementSizeBytes);
}

hipError_t hipicd_loader_hipFree(void* ptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(ptr));
  if (hipicd_foreign_memory(ptr, false)) return HIPICD_REFUSE("hipFree with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipFree) return HIPICD_REFUSE("hipFree");
  hipicd_across_unshare(ptr);
  return driver->hipFree(ptr);
}

hipError_t hipicd_loader_hipFreeHost(void* ptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(ptr));
  if (hipicd_foreign_memory(ptr, false)) return hipicd_loader_hipHostFree(ptr);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipFreeHost) return hipicd_loader_hipHostFree(ptr);
  hipicd_across_unshare(ptr);
  return driver->hipFreeHost(ptr);
}

hipError_t hipicd_loader_hipHostFree(void* ptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(ptr));
  if (hipicd_foreign_memory(ptr, false)) return HIPICD_REFUSE("hipHostFree with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipHostFree) return HIPICD_REFUSE("hipHostFree");
  hipicd_across_unshare(ptr);
  return driver->hipHostFree(ptr);
}

hipError_t hipicd_loader_hipMemcpy(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_copy(dst, src));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dst, false)) return hipicd_loader_hipMemcpyWithStream(dst, src, sizeBytes, kind, hipicd_default_stream());
  if (hipicd_foreign_memory(src, false)) return hipicd_loader_hipMemcpyWithStream(dst, src, sizeBytes, kind, hipicd_default_stream());
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpy || hipicd_self.default_is_per_thread) return hipicd_loader_hipMemcpyWithStream(dst, src, sizeBytes, kind, hipicd_default_stream());
  HIPICD_TRY(driver->hipMemcpy(dst, src, sizeBytes, kind));
  return hipicd_across_failure();
}

hipError_t hipicd_loader_hipMemcpyWithStream(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, false)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipMemcpyWithStream(dst, src, sizeBytes, kind, stream);
  if (hipicd_foreign_memory(src, false)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipMemcpyWithStream(dst, src, sizeBytes, kind, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyWithStream) return HIPICD_REFUSE("hipMemcpyWithStream");
  HIPICD_TRY(driver->hipMemcpyWithStream(dst, src, sizeBytes, kind, stream));
  return hipicd_across_failure();
}

hipError_t hipicd_loader_hipMemcpyHtoD(hipDeviceptr_t dst, void* src, size_t sizeBytes) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_copy(dst, src));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dst, false)) return hipicd_loader_hipMemcpy(dst, src, sizeBytes, hipMemcpyHostToDevice);
  if (hipicd_foreign_memory(src, false)) return hipicd_loader_hipMemcpy(dst, src, sizeBytes, hipMemcpyHostToDevice);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyHtoD) return hipicd_loader_hipMemcpy(dst, src, sizeBytes, hipMemcpyHostToDevice);
  return driver->hipMemcpyHtoD(dst, src, sizeBytes);
}

hipError_t hipicd_loader_hipMemcpyDtoH(void* dst, hipDeviceptr_t src, size_t sizeBytes) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_copy(dst, src));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dst, false)) return hipicd_loader_hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToHost);
  if (hipicd_foreign_memory(src, false)) return hipicd_loader_hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToHost);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyDtoH) return hipicd_loader_hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToHost);
  HIPICD_TRY(driver->hipMemcpyDtoH(dst, src, sizeBytes));
  return hipicd_across_failure();
}

hipError_t hipicd_loader_hipMemcpyDtoD(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_copy(dst, src));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dst, false)) return hipicd_loader_hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToDevice);
  if (hipicd_foreign_memory(src, false)) return hipicd_loader_hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToDevice);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyDtoD) return hipicd_loader_hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToDevice);
  return driver->hipMemcpyDtoD(dst, src, sizeBytes);
}

hipError_t hipicd_loader_hipMemcpyAtoD(hipDeviceptr_t dstDevice, hipArray_t srcArray, size_t srcOffset, size_t ByteCount) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dstDevice));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dstDevice, false)) return hipicd_loader_hipMemcpyAtoH(dstDevice, srcArray, srcOffset, ByteCount);
  if (hipicd_foreign_array(srcArray)) return hipicd_loader_hipMemcpyAtoH(dstDevice, srcArray, srcOffset, ByteCount);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyAtoD) return hipicd_loader_hipMemcpyAtoH(dstDevice, srcArray, srcOffset, ByteCount);
  return driver->hipMemcpyAtoD(dstDevice, srcArray, srcOffset, ByteCount);
}

hipError_t hipicd_loader_hipMemcpyDtoA(hipArray_t dstArray, size_t dstOffset, hipDeviceptr_t srcDevice, size_t ByteCount) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(srcDevice));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_array(dstArray)) return hipicd_loader_hipMemcpyHtoA(dstArray, dstOffset, srcDevice, ByteCount);
  if (hipicd_foreign_memory(srcDevice, false)) return hipicd_loader_hipMemcpyHtoA(dstArray, dstOffset, srcDevice, ByteCount);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyDtoA) return hipicd_loader_hipMemcpyHtoA(dstArray, dstOffset, srcDevice, ByteCount);
  return driver->hipMemcpyDtoA(dstArray, dstOffset, srcDevice, ByteCount);
}

hipError_t hipicd_loader_hipMemcpyAtoA(hipArray_t dstArray, size_t dstOffset, hipArray_t srcArray, size_t srcOffset, size_t ByteCount) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(dstArray));
  if (hipicd_foreign_array(dstArray)) return hipicd_fallback_hipMemcpyAtoA(dstArray, dstOffset, srcArray, srcOffset, ByteCount);
  if (hipicd_foreign_array(srcArray)) return hipicd_fallback_hipMemcpyAtoA(dstArray, dstOffset, srcArray, srcOffset, ByteCount);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyAtoA) return hipicd_fallback_hipMemcpyAtoA(dstArray, dstOffset, srcArray, srcOffset, ByteCount);
  return driver->hipMemcpyAtoA(dstArray, dstOffset, srcArray, srcOffset, ByteCount);
}

hipError_t hipicd_loader_hipMemcpyHtoDAsync(hipDeviceptr_t dst, void* src, size_t sizeBytes, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, false)) return hipicd_loader_hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyHostToDevice, stream);
  if (hipicd_foreign_memory(src, false)) return hipicd_loader_hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyHostToDevice, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyHtoDAsync) return hipicd_loader_hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyHostToDevice, stream);
  return driver->hipMemcpyHtoDAsync(dst, src, sizeBytes, stream);
}

hipError_t hipicd_loader_hipMemcpyDtoHAsync(void* dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, false)) return hipicd_loader_hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyDeviceToHost, stream);
  if (hipicd_foreign_memory(src, false)) return hipicd_loader_hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyDeviceToHost, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyDtoHAsync) return hipicd_loader_hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyDeviceToHost, stream);
  return driver->hipMemcpyDtoHAsync(dst, src, sizeBytes, stream);
}

hipError_t hipicd_loader_hipMemcpyDtoDAsync(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, false)) return hipicd_loader_hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyDeviceToDevice, stream);
  if (hipicd_foreign_memory(src, false)) return hipicd_loader_hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyDeviceToDevice, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyDtoDAsync) return hipicd_loader_hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyDeviceToDevice, stream);
  return driver->hipMemcpyDtoDAsync(dst, src, sizeBytes, stream);
}

hipError_t hipicd_loader_hipMemcpyAtoHAsync(void* dstHost, hipArray_t srcArray, size_t srcOffset, size_t ByteCount, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dstHost, false)) return hipicd_fallback_hipMemcpyAtoHAsync(dstHost, srcArray, srcOffset, ByteCount, stream);
  if (hipicd_foreign_array(srcArray)) return hipicd_fallback_hipMemcpyAtoHAsync(dstHost, srcArray, srcOffset, ByteCount, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyAtoHAsync) return hipicd_fallback_hipMemcpyAtoHAsync(dstHost, srcArray, srcOffset, ByteCount, stream);
  return driver->hipMemcpyAtoHAsync(dstHost, srcArray, srcOffset, ByteCount, stream);
}

hipError_t hipicd_loader_hipMemcpyHtoAAsync(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t ByteCount, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_array(dstArray)) return hipicd_fallback_hipMemcpyHtoAAsync(dstArray, dstOffset, srcHost, ByteCount, stream);
  if (hipicd_foreign_memory(srcHost, false)) return hipicd_fallback_hipMemcpyHtoAAsync(dstArray, dstOffset, srcHost, ByteCount, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyHtoAAsync) return hipicd_fallback_hipMemcpyHtoAAsync(dstArray, dstOffset, srcHost, ByteCount, stream);
  return driver->hipMemcpyHtoAAsync(dstArray, dstOffset, srcHost, ByteCount, stream);
}

hipError_t hipicd_loader_hipModuleGetGlobal(hipDeviceptr_t* dptr, size_t* bytes, hipModule_t hmod, const char* name) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hmod, HIPICD_MODULE, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleGetGlobal) return HIPICD_REFUSE("hipModuleGetGlobal");
  return driver->hipModuleGetGlobal(dptr, bytes, hmod, name);
}

hipError_t hipicd_loader_hipGetSymbolAddress(void** devPtr, hipicd_symbol_t symbol) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGetSymbolAddress) return hipicd_fallback_hipGetSymbolAddress(devPtr, symbol);
  return driver->hipGetSymbolAddress(devPtr, symbol);
}

hipError_t hipicd_loader_hipGetSymbolSize(size_t* size, hipicd_symbol_t symbol) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGetSymbolSize) return hipicd_fallback_hipGetSymbolSize(size, symbol);
  return driver->hipGetSymbolSize(size, symbol);
}

hipError_t hipicd_loader_hipMemcpyToSymbol(hipicd_symbol_t symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  if (hipicd_foreign_memory(src, false)) return hipicd_fallback_hipMemcpyToSymbol(symbol, src, sizeBytes, offset, kind);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyToSymbol || hipicd_self.default_is_per_thread) return hipicd_fallback_hipMemcpyToSymbol(symbol, src, sizeBytes, offset, kind);
  return driver->hipMemcpyToSymbol(symbol, src, sizeBytes, offset, kind);
}

hipError_t hipicd_loader_hipMemcpyToSymbolAsync(hipicd_symbol_t symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(src, false)) return hipicd_fallback_hipMemcpyToSymbolAsync(symbol, src, sizeBytes, offset, kind, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyToSymbolAsync || hipicd_self.default_is_per_thread) return hipicd_fallback_hipMemcpyToSymbolAsync(symbol, src, sizeBytes, offset, kind, stream);
  return driver->hipMemcpyToSymbolAsync(symbol, src, sizeBytes, offset, kind, stream);
}

hipError_t hipicd_loader_hipMemcpyFromSymbol(void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  if (hipicd_foreign_memory(dst, false)) return hipicd_fallback_hipMemcpyFromSymbol(dst, symbol, sizeBytes, offset, kind);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyFromSymbol || hipicd_self.default_is_per_thread) return hipicd_fallback_hipMemcpyFromSymbol(dst, symbol, sizeBytes, offset, kind);
  return driver->hipMemcpyFromSymbol(dst, symbol, sizeBytes, offset, kind);
}

hipError_t hipicd_loader_hipMemcpyFromSymbolAsync(void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, false)) return hipicd_fallback_hipMemcpyFromSymbolAsync(dst, symbol, sizeBytes, offset, kind, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyFromSymbolAsync || hipicd_self.default_is_per_thread) return hipicd_fallback_hipMemcpyFromSymbolAsync(dst, symbol, sizeBytes, offset, kind, stream);
  return driver->hipMemcpyFromSymbolAsync(dst, symbol, sizeBytes, offset, kind, stream);
}

hipError_t hipicd_loader_hipMemcpyAsync(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, false)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipMemcpyAsync(dst, src, sizeBytes, kind, stream);
  if (hipicd_foreign_memory(src, false)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipMemcpyAsync(dst, src, sizeBytes, kind, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyAsync) return HIPICD_REFUSE("hipMemcpyAsync");
  return driver->hipMemcpyAsync(dst, src, sizeBytes, kind, stream);
}

hipError_t hipicd_loader_hipMemset(void* dst, int value, size_t sizeBytes) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dst));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dst, true)) return hipicd_loader_hipMemsetD8(dst, (unsigned char)value, sizeBytes);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemset || hipicd_self.default_is_per_thread) return hipicd_loader_hipMemsetD8(dst, (unsigned char)value, sizeBytes);
  return driver->hipMemset(dst, value, sizeBytes);
}

hipError_t hipicd_loader_hipMemsetD8(hipDeviceptr_t dest, unsigned char value, size_t count) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dest));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dest, true)) return hipicd_fallback_hipMemsetD8(dest, value, count);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemsetD8) return hipicd_fallback_hipMemsetD8(dest, value, count);
  return driver->hipMemsetD8(dest, value, count);
}

hipError_t hipicd_loader_hipMemsetD8Async(hipDeviceptr_t dest, unsigned char value, size_t count, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dest, true)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipMemsetD8Async(dest, value, count, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemsetD8Async) return HIPICD_REFUSE("hipMemsetD8Async");
  return driver->hipMemsetD8Async(dest, value, count, stream);
}

hipError_t hipicd_loader_hipMemsetD16(hipDeviceptr_t dest, unsigned short value, size_t count) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dest));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dest, true)) return hipicd_fallback_hipMemsetD16(dest, value, count);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemsetD16) return hipicd_fallback_hipMemsetD16(dest, value, count);
  return driver->hipMemsetD16(dest, value, count);
}

hipError_t hipicd_loader_hipMemsetD16Async(hipDeviceptr_t dest, unsigned short value, size_t count, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dest, true)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipMemsetD16Async(dest, value, count, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemsetD16Async) return HIPICD_REFUSE("hipMemsetD16Async");
  return driver->hipMemsetD16Async(dest, value, count, stream);
}

hipError_t hipicd_loader_hipMemsetD32(hipDeviceptr_t dest, int value, size_t count) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dest));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dest, true)) return hipicd_fallback_hipMemsetD32(dest, value, count);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemsetD32) return hipicd_fallback_hipMemsetD32(dest, value, count);
  return driver->hipMemsetD32(dest, value, count);
}

hipError_t hipicd_loader_hipMemsetAsync(void* dst, int value, size_t sizeBytes, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, true)) return hipicd_loader_hipMemsetD8Async(dst, (unsigned char)value, sizeBytes, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemsetAsync || hipicd_self.default_is_per_thread) return hipicd_loader_hipMemsetD8Async(dst, (unsigned char)value, sizeBytes, stream);
  return driver->hipMemsetAsync(dst, value, sizeBytes, stream);
}

hipError_t hipicd_loader_hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, true)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipMemsetD32Async(dst, value, count, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemsetD32Async) return HIPICD_REFUSE("hipMemsetD32Async");
  return driver->hipMemsetD32Async(dst, value, count, stream);
}

hipError_t hipicd_loader_hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dst));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dst, true)) return hipicd_fallback_hipMemset2D(dst, pitch, value, width, height);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemset2D || hipicd_self.default_is_per_thread) return hipicd_fallback_hipMemset2D(dst, pitch, value, width, height);
  return driver->hipMemset2D(dst, pitch, value, width, height);
}

hipError_t hipicd_loader_hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, true)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipMemset2DAsync(dst, pitch, value, width, height, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemset2DAsync) return HIPICD_REFUSE("hipMemset2DAsync");
  return driver->hipMemset2DAsync(dst, pitch, value, width, height, stream);
}

hipError_t hipicd_loader_hipMemset3D(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  if (hipicd_foreign_memory(pitchedDevPtr.ptr, true)) return hipicd_fallback_hipMemset3D(pitchedDevPtr, value, extent);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemset3D || hipicd_self.default_is_per_thread) return hipicd_fallback_hipMemset3D(pitchedDevPtr, value, extent);
  return driver->hipMemset3D(pitchedDevPtr, value, extent);
}

hipError_t hipicd_loader_hipMemset3DAsync(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(pitchedDevPtr.ptr, true)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipMemset3DAsync(pitchedDevPtr, value, extent, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemset3DAsync) return HIPICD_REFUSE("hipMemset3DAsync");
  return driver->hipMemset3DAsync(pitchedDevPtr, value, extent, stream);
}

hipError_t hipicd_loader_hipMemGetInfo(size_t* free, size_t* total) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemGetInfo) return HIPICD_REFUSE("hipMemGetInfo");
  return driver->hipMemGetInfo(free, total);
}

hipError_t hipicd_loader_hipMemPtrGetInfo(void* ptr, size_t* size) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(ptr));
  if (hipicd_foreign_memory(ptr, false)) return hipicd_fallback_hipMemPtrGetInfo(ptr, size);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemPtrGetInfo) return hipicd_fallback_hipMemPtrGetInfo(ptr, size);
  return driver->hipMemPtrGetInfo(ptr, size);
}

hipError_t hipicd_loader_hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* desc, size_t width, size_t height, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMallocArray) return HIPICD_REFUSE("hipMallocArray");
  return driver->hipMallocArray(array, desc, width, height, flags);
}

hipError_t hipicd_loader_hipArrayCreate(hipArray_t* pHandle, const HIP_ARRAY_DESCRIPTOR* pAllocateArray) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipArrayCreate) return HIPICD_REFUSE("hipArrayCreate");
  return driver->hipArrayCreate(pHandle, pAllocateArray);
}

hipError_t hipicd_loader_hipArrayDestroy(hipArray_t array) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(array));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipArrayDestroy) return hipicd_loader_hipFreeArray(array);
  hipicd_across_wait();
  return driver->hipArrayDestroy(array);
}

hipError_t hipicd_loader_hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* pAllocateArray) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipArray3DCreate) return HIPICD_REFUSE("hipArray3DCreate");
  return driver->hipArray3DCreate(array, pAllocateArray);
}

hipError_t hipicd_loader_hipMalloc3D(hipPitchedPtr* pitchedDevPtr, hipExtent extent) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMalloc3D) return HIPICD_REFUSE("hipMalloc3D");
  return driver->hipMalloc3D(pitchedDevPtr, extent);
}

hipError_t hipicd_loader_hipFreeArray(hipArray_t array) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(array));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipFreeArray) return HIPICD_REFUSE("hipFreeArray");
  hipicd_across_wait();
  return driver->hipFreeArray(array);
}

hipError_t hipicd_loader_hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* desc, hipExtent extent, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMalloc3DArray) return HIPICD_REFUSE("hipMalloc3DArray");
  return driver->hipMalloc3DArray(array, desc, extent, flags);
}

hipError_t hipicd_loader_hipArrayGetInfo(hipChannelFormatDesc* desc, hipExtent* extent, unsigned* flags, hipArray_t array) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(array));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipArrayGetInfo) return HIPICD_REFUSE("hipArrayGetInfo");
  return driver->hipArrayGetInfo(desc, extent, flags, array);
}

hipError_t hipicd_loader_hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* pArrayDescriptor, hipArray_t array) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(array));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipArrayGetDescriptor) return HIPICD_REFUSE("hipArrayGetDescriptor");
  return driver->hipArrayGetDescriptor(pArrayDescriptor, array);
}

hipError_t hipicd_loader_hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* pArrayDescriptor, hipArray_t array) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(array));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipArray3DGetDescriptor) return HIPICD_REFUSE("hipArray3DGetDescriptor");
  return driver->hipArray3DGetDescriptor(pArrayDescriptor, array);
}

hipError_t hipicd_loader_hipMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_copy(dst, src));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dst, false)) return hipicd_fallback_hipMemcpy2D(dst, dpitch, src, spitch, width, height, kind);
  if (hipicd_foreign_memory(src, false)) return hipicd_fallback_hipMemcpy2D(dst, dpitch, src, spitch, width, height, kind);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpy2D || hipicd_self.default_is_per_thread) return hipicd_fallback_hipMemcpy2D(dst, dpitch, src, spitch, width, height, kind);
  HIPICD_TRY(driver->hipMemcpy2D(dst, dpitch, src, spitch, width, height, kind));
  return hipicd_across_failure();
}

hipError_t hipicd_loader_hipMemcpyParam2D(const hip_Memcpy2D* pCopy) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  if (hipicd_foreign_hip_Memcpy2D(pCopy)) return hipicd_fallback_hipMemcpyParam2D(pCopy);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyParam2D) return hipicd_fallback_hipMemcpyParam2D(pCopy);
  return driver->hipMemcpyParam2D(pCopy);
}

hipError_t hipicd_loader_hipMemcpyParam2DAsync(const hip_Memcpy2D* pCopy, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_hip_Memcpy2D(pCopy)) return hipicd_fallback_hipMemcpyParam2DAsync(pCopy, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyParam2DAsync) return hipicd_fallback_hipMemcpyParam2DAsync(pCopy, stream);
  return driver->hipMemcpyParam2DAsync(pCopy, stream);
}

hipError_t hipicd_loader_hipMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, false)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, stream);
  if (hipicd_foreign_memory(src, false)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpy2DAsync) return HIPICD_REFUSE("hipMemcpy2DAsync");
  return driver->hipMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, stream);
}

hipError_t hipicd_loader_hipMemcpy2DToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(src));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_array(dst)) return hipicd_fallback_hipMemcpy2DToArray(dst, wOffset, hOffset, src, spitch, width, height, kind);
  if (hipicd_foreign_memory(src, false)) return hipicd_fallback_hipMemcpy2DToArray(dst, wOffset, hOffset, src, spitch, width, height, kind);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpy2DToArray || hipicd_self.default_is_per_thread) return hipicd_fallback_hipMemcpy2DToArray(dst, wOffset, hOffset, src, spitch, width, height, kind);
  return driver->hipMemcpy2DToArray(dst, wOffset, hOffset, src, spitch, width, height, kind);
}

hipError_t hipicd_loader_hipMemcpy2DToArrayAsync(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_array(dst)) return hipicd_fallback_hipMemcpy2DToArrayAsync(dst, wOffset, hOffset, src, spitch, width, height, kind, stream);
  if (hipicd_foreign_memory(src, false)) return hipicd_fallback_hipMemcpy2DToArrayAsync(dst, wOffset, hOffset, src, spitch, width, height, kind, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpy2DToArrayAsync || hipicd_self.default_is_per_thread) return hipicd_fallback_hipMemcpy2DToArrayAsync(dst, wOffset, hOffset, src, spitch, width, height, kind, stream);
  return driver->hipMemcpy2DToArrayAsync(dst, wOffset, hOffset, src, spitch, width, height, kind, stream);
}

hipError_t hipicd_loader_hipMemcpy2DArrayToArray(hipArray_t dst, size_t wOffsetDst, size_t hOffsetDst, hipArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(dst));
  if (hipicd_foreign_array(dst)) return hipicd_fallback_hipMemcpy2DArrayToArray(dst, wOffsetDst, hOffsetDst, src, wOffsetSrc, hOffsetSrc, width, height, kind);
  if (hipicd_foreign_array(src)) return hipicd_fallback_hipMemcpy2DArrayToArray(dst, wOffsetDst, hOffsetDst, src, wOffsetSrc, hOffsetSrc, width, height, kind);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpy2DArrayToArray) return hipicd_fallback_hipMemcpy2DArrayToArray(dst, wOffsetDst, hOffsetDst, src, wOffsetSrc, hOffsetSrc, width, height, kind);
  return driver->hipMemcpy2DArrayToArray(dst, wOffsetDst, hOffsetDst, src, wOffsetSrc, hOffsetSrc, width, height, kind);
}

hipError_t hipicd_loader_hipMemcpyToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(src));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_array(dst)) return hipicd_fallback_hipMemcpyToArray(dst, wOffset, hOffset, src, count, kind);
  if (hipicd_foreign_memory(src, false)) return hipicd_fallback_hipMemcpyToArray(dst, wOffset, hOffset, src, count, kind);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyToArray) return hipicd_fallback_hipMemcpyToArray(dst, wOffset, hOffset, src, count, kind);
  return driver->hipMemcpyToArray(dst, wOffset, hOffset, src, count, kind);
}

hipError_t hipicd_loader_hipMemcpyFromArray(void* dst, hipArray_const_t srcArray, size_t wOffset, size_t hOffset, size_t count, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dst));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dst, false)) return hipicd_fallback_hipMemcpyFromArray(dst, srcArray, wOffset, hOffset, count, kind);
  if (hipicd_foreign_array(srcArray)) return hipicd_fallback_hipMemcpyFromArray(dst, srcArray, wOffset, hOffset, count, kind);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyFromArray || hipicd_self.default_is_per_thread) return hipicd_fallback_hipMemcpyFromArray(dst, srcArray, wOffset, hOffset, count, kind);
  return driver->hipMemcpyFromArray(dst, srcArray, wOffset, hOffset, count, kind);
}

hipError_t hipicd_loader_hipMemcpy2DFromArray(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dst));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dst, false)) return hipicd_fallback_hipMemcpy2DFromArray(dst, dpitch, src, wOffset, hOffset, width, height, kind);
  if (hipicd_foreign_array(src)) return hipicd_fallback_hipMemcpy2DFromArray(dst, dpitch, src, wOffset, hOffset, width, height, kind);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpy2DFromArray || hipicd_self.default_is_per_thread) return hipicd_fallback_hipMemcpy2DFromArray(dst, dpitch, src, wOffset, hOffset, width, height, kind);
  return driver->hipMemcpy2DFromArray(dst, dpitch, src, wOffset, hOffset, width, height, kind);
}

hipError_t hipicd_loader_hipMemcpy2DFromArrayAsync(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, false)) return hipicd_fallback_hipMemcpy2DFromArrayAsync(dst, dpitch, src, wOffset, hOffset, width, height, kind, stream);
  if (hipicd_foreign_array(src)) return hipicd_fallback_hipMemcpy2DFromArrayAsync(dst, dpitch, src, wOffset, hOffset, width, height, kind, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpy2DFromArrayAsync || hipicd_self.default_is_per_thread) return hipicd_fallback_hipMemcpy2DFromArrayAsync(dst, dpitch, src, wOffset, hOffset, width, height, kind, stream);
  return driver->hipMemcpy2DFromArrayAsync(dst, dpitch, src, wOffset, hOffset, width, height, kind, stream);
}

hipError_t hipicd_loader_hipMemcpyAtoH(void* dst, hipArray_t srcArray, size_t srcOffset, size_t count) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dst));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dst, false)) return hipicd_fallback_hipMemcpyAtoH(dst, srcArray, srcOffset, count);
  if (hipicd_foreign_array(srcArray)) return hipicd_fallback_hipMemcpyAtoH(dst, srcArray, srcOffset, count);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyAtoH) return hipicd_fallback_hipMemcpyAtoH(dst, srcArray, srcOffset, count);
  return driver->hipMemcpyAtoH(dst, srcArray, srcOffset, count);
}

hipError_t hipicd_loader_hipMemcpyHtoA(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t count) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(srcHost));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_array(dstArray)) return hipicd_fallback_hipMemcpyHtoA(dstArray, dstOffset, srcHost, count);
  if (hipicd_foreign_memory(srcHost, false)) return hipicd_fallback_hipMemcpyHtoA(dstArray, dstOffset, srcHost, count);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyHtoA) return hipicd_fallback_hipMemcpyHtoA(dstArray, dstOffset, srcHost, count);
  return driver->hipMemcpyHtoA(dstArray, dstOffset, srcHost, count);
}

hipError_t hipicd_loader_hipMemcpy3D(const hipMemcpy3DParms* p) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  if (hipicd_foreign_hipMemcpy3DParms(p)) return hipicd_fallback_hipMemcpy3D(p);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpy3D || hipicd_self.default_is_per_thread) return hipicd_fallback_hipMemcpy3D(p);
  return driver->hipMemcpy3D(p);
}

hipError_t hipicd_loader_hipMemcpy3DAsync(const hipMemcpy3DParms* p, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_hipMemcpy3DParms(p)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipMemcpy3DAsync(p, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpy3DAsync) return HIPICD_REFUSE("hipMemcpy3DAsync");
  return driver->hipMemcpy3DAsync(p, stream);
}

hipError_t hipicd_loader_hipDrvMemcpy3D(const HIP_MEMCPY3D* pCopy) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  if (hipicd_foreign_HIP_MEMCPY3D(pCopy)) return hipicd_fallback_hipDrvMemcpy3D(pCopy);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDrvMemcpy3D) return hipicd_fallback_hipDrvMemcpy3D(pCopy);
  return driver->hipDrvMemcpy3D(pCopy);
}

hipError_t hipicd_loader_hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* pCopy, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_HIP_MEMCPY3D(pCopy)) return hipicd_across_refuse_capture(stream) ?: hipicd_across_hipDrvMemcpy3DAsync(pCopy, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDrvMemcpy3DAsync) return HIPICD_REFUSE("hipDrvMemcpy3DAsync");
  return driver->hipDrvMemcpy3DAsync(pCopy, stream);
}

hipError_t hipicd_loader_hipDeviceCanAccessPeer(int* canAccessPeer, hipDevice_t deviceId, hipDevice_t peerDeviceId) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(deviceId));
  if (hipicd_foreign_device(peerDeviceId)) return hipicd_fallback_hipDeviceCanAccessPeer(canAccessPeer, deviceId, peerDeviceId);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceCanAccessPeer) return hipicd_fallback_hipDeviceCanAccessPeer(canAccessPeer, deviceId, peerDeviceId);
  return driver->hipDeviceCanAccessPeer(canAccessPeer, deviceId, peerDeviceId);
}

hipError_t hipicd_loader_hipDeviceEnablePeerAccess(hipDevice_t peerDeviceId, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  if (hipicd_foreign_device(peerDeviceId)) return hipicd_fallback_hipDeviceEnablePeerAccess(peerDeviceId, flags);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceEnablePeerAccess) return hipicd_fallback_hipDeviceEnablePeerAccess(peerDeviceId, flags);
  return driver->hipDeviceEnablePeerAccess(peerDeviceId, flags);
}

hipError_t hipicd_loader_hipDeviceDisablePeerAccess(hipDevice_t peerDeviceId) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  if (hipicd_foreign_device(peerDeviceId)) return hipicd_fallback_hipDeviceDisablePeerAccess(peerDeviceId);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceDisablePeerAccess) return hipicd_fallback_hipDeviceDisablePeerAccess(peerDeviceId);
  return driver->hipDeviceDisablePeerAccess(peerDeviceId);
}

hipError_t hipicd_loader_hipMemGetAddressRange(hipDeviceptr_t* pbase, size_t* psize, hipDeviceptr_t dptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dptr));
  if (hipicd_foreign_memory(dptr, false)) return HIPICD_REFUSE("hipMemGetAddressRange with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemGetAddressRange) return HIPICD_REFUSE("hipMemGetAddressRange");
  return driver->hipMemGetAddressRange(pbase, psize, dptr);
}

hipError_t hipicd_loader_hipMemcpyPeer(void* dst, hipDevice_t dstDeviceId, const void* src, hipDevice_t srcDeviceId, size_t sizeBytes) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(dstDeviceId));
  if (hipicd_foreign_memory(dst, false)) return hipicd_fallback_hipMemcpyPeer(dst, dstDeviceId, src, srcDeviceId, sizeBytes);
  if (hipicd_foreign_memory(src, false)) return hipicd_fallback_hipMemcpyPeer(dst, dstDeviceId, src, srcDeviceId, sizeBytes);
  if (hipicd_foreign_device(srcDeviceId)) return hipicd_fallback_hipMemcpyPeer(dst, dstDeviceId, src, srcDeviceId, sizeBytes);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyPeer) return hipicd_fallback_hipMemcpyPeer(dst, dstDeviceId, src, srcDeviceId, sizeBytes);
  return driver->hipMemcpyPeer(dst, dstDeviceId, src, srcDeviceId, sizeBytes);
}

hipError_t hipicd_loader_hipMemcpyPeerAsync(void* dst, hipDevice_t dstDeviceId, const void* src, hipDevice_t srcDevice, size_t sizeBytes, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, false)) return hipicd_fallback_hipMemcpyPeerAsync(dst, dstDeviceId, src, srcDevice, sizeBytes, stream);
  if (hipicd_foreign_device(dstDeviceId)) return hipicd_fallback_hipMemcpyPeerAsync(dst, dstDeviceId, src, srcDevice, sizeBytes, stream);
  if (hipicd_foreign_memory(src, false)) return hipicd_fallback_hipMemcpyPeerAsync(dst, dstDeviceId, src, srcDevice, sizeBytes, stream);
  if (hipicd_foreign_device(srcDevice)) return hipicd_fallback_hipMemcpyPeerAsync(dst, dstDeviceId, src, srcDevice, sizeBytes, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyPeerAsync) return hipicd_fallback_hipMemcpyPeerAsync(dst, dstDeviceId, src, srcDevice, sizeBytes, stream);
  return driver->hipMemcpyPeerAsync(dst, dstDeviceId, src, srcDevice, sizeBytes, stream);
}

hipError_t hipicd_loader_hipCtxGetDevice(hipDevice_t* device) { return hipicd_loader_hipGetDevice(device); }

hipError_t hipicd_loader_hipCtxGetCacheConfig(hipFuncCache_t* cacheConfig) { return hipicd_loader_hipDeviceGetCacheConfig(cacheConfig); }

hipError_t hipicd_loader_hipCtxSetCacheConfig(hipFuncCache_t cacheConfig) { return hipicd_loader_hipDeviceSetCacheConfig(cacheConfig); }

hipError_t hipicd_loader_hipCtxSetSharedMemConfig(hipSharedMemConfig config) { return hipicd_loader_hipDeviceSetSharedMemConfig(config); }

hipError_t hipicd_loader_hipCtxGetSharedMemConfig(hipSharedMemConfig* pConfig) { return hipicd_loader_hipDeviceGetSharedMemConfig(pConfig); }

hipError_t hipicd_loader_hipCtxSynchronize(void) { return hipicd_loader_hipDeviceSynchronize(); }

hipError_t hipicd_loader_hipCtxGetFlags(unsigned* flags) { return hipicd_loader_hipGetDeviceFlags(flags); }

hipError_t hipicd_loader_hipDevicePrimaryCtxGetState(hipDevice_t dev, unsigned* flags, int* active) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(dev));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDevicePrimaryCtxGetState) return HIPICD_REFUSE("hipDevicePrimaryCtxGetState");
  return driver->hipDevicePrimaryCtxGetState(dev, flags, active);
}

hipError_t hipicd_loader_hipModuleLoad(hipModule_t* module, const char* fname) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleLoad) return HIPICD_REFUSE("hipModuleLoad");
  return driver->hipModuleLoad(module, fname);
}

hipError_t hipicd_loader_hipModuleUnload(hipModule_t module) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(module, HIPICD_MODULE, module ? hipErrorNotFound : hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleUnload) return HIPICD_REFUSE("hipModuleUnload");
  hipicd_across_wait();
  return driver->hipModuleUnload(module);
}

hipError_t hipicd_loader_hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* kname) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(module, HIPICD_MODULE, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleGetFunction) return HIPICD_REFUSE("hipModuleGetFunction");
  return driver->hipModuleGetFunction(function, module, kname);
}

hipError_t hipicd_loader_hipFuncGetAttributes(hipFuncAttributes* attr, hipicd_symbol_t func) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipFuncGetAttributes) return hipicd_fallback_hipFuncGetAttributes(attr, func);
  return driver->hipFuncGetAttributes(attr, func);
}

hipError_t hipicd_loader_hipFuncGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t hfunc) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hfunc, HIPICD_FUNCTION, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipFuncGetAttribute) return HIPICD_REFUSE("hipFuncGetAttribute");
  return driver->hipFuncGetAttribute(value, attrib, hfunc);
}

hipError_t hipicd_loader_hipGetFuncBySymbol(hipFunction_t* functionPtr, hipicd_symbol_t symbolPtr) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGetFuncBySymbol) return hipicd_fallback_hipGetFuncBySymbol(functionPtr, symbolPtr);
  return driver->hipGetFuncBySymbol(functionPtr, symbolPtr);
}

hipError_t hipicd_loader_hipModuleLoadData(hipModule_t* module, hipicd_image_t image) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleLoadData) return HIPICD_REFUSE("hipModuleLoadData");
  return driver->hipModuleLoadData(module, image);
}

hipError_t hipicd_loader_hipModuleLoadDataEx(hipModule_t* module, hipicd_image_t image, unsigned numOptions, hipJitOption* options, void** optionValues) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleLoadDataEx) return hipicd_loader_hipModuleLoadData(module, image);
  return driver->hipModuleLoadDataEx(module, image, numOptions, options, optionValues);
}

hipError_t hipicd_loader_hipModuleLaunchKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (f && !hipicd_handle_find((uintptr_t)f, HIPICD_FUNCTION)) return hipErrorInvalidHandle;
  if (hipicd_on_other_device(f)) return hipErrorInvalidHandle;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleLaunchKernel) return HIPICD_REFUSE("hipModuleLaunchKernel");
  return driver->hipModuleLaunchKernel(f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, stream, kernelParams, extra);
}

hipError_t hipicd_loader_hipModuleLaunchCooperativeKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (f && !hipicd_handle_find((uintptr_t)f, HIPICD_FUNCTION)) return hipErrorInvalidHandle;
  if (hipicd_on_other_device(f)) return hipErrorInvalidHandle;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleLaunchCooperativeKernel) return HIPICD_REFUSE("hipModuleLaunchCooperativeKernel");
  return driver->hipModuleLaunchCooperativeKernel(f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, stream, kernelParams);
}

hipError_t hipicd_loader_hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams* launchParamsList, unsigned numDevices, unsigned flags) {
  if (!hipicd_offered()->hipModuleLaunchCooperativeKernelMultiDevice) return HIPICD_REFUSE("hipModuleLaunchCooperativeKernelMultiDevice");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleLaunchCooperativeKernelMultiDevice) return HIPICD_REFUSE("hipModuleLaunchCooperativeKernelMultiDevice");
  return driver->hipModuleLaunchCooperativeKernelMultiDevice(launchParamsList, numDevices, flags);
}

hipError_t hipicd_loader_hipLaunchCooperativeKernel(hipicd_symbol_t f, dim3 gridDim, dim3 blockDimX, void** kernelParams, unsigned sharedMemBytes, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLaunchCooperativeKernel || hipicd_self.default_is_per_thread) return hipicd_fallback_hipLaunchCooperativeKernel(f, gridDim, blockDimX, kernelParams, sharedMemBytes, stream);
  return driver->hipLaunchCooperativeKernel(f, gridDim, blockDimX, kernelParams, sharedMemBytes, stream);
}

hipError_t hipicd_loader_hipLaunchCooperativeKernelMultiDevice(hipLaunchParams* launchParamsList, int numDevices, unsigned flags) {
  if (!hipicd_offered()->hipLaunchCooperativeKernelMultiDevice) return HIPICD_REFUSE("hipLaunchCooperativeKernelMultiDevice");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLaunchCooperativeKernelMultiDevice) return HIPICD_REFUSE("hipLaunchCooperativeKernelMultiDevice");
  return driver->hipLaunchCooperativeKernelMultiDevice(launchParamsList, numDevices, flags);
}

hipError_t hipicd_loader_hipModuleOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(f, HIPICD_FUNCTION, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleOccupancyMaxPotentialBlockSize) return HIPICD_REFUSE("hipModuleOccupancyMaxPotentialBlockSize");
  return driver->hipModuleOccupancyMaxPotentialBlockSize(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit);
}

hipError_t hipicd_loader_hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(f, HIPICD_FUNCTION, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleOccupancyMaxPotentialBlockSizeWithFlags) return hipicd_fallback_hipModuleOccupancyMaxPotentialBlockSizeWithFlags(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit, flags);
  return driver->hipModuleOccupancyMaxPotentialBlockSizeWithFlags(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit, flags);
}

hipError_t hipicd_loader_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(f, HIPICD_FUNCTION, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleOccupancyMaxActiveBlocksPerMultiprocessor) return HIPICD_REFUSE("hipModuleOccupancyMaxActiveBlocksPerMultiprocessor");
  return driver->hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, f, blockSize, dynSharedMemPerBlk);
}

hipError_t hipicd_loader_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(f, HIPICD_FUNCTION, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags) return hipicd_fallback_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks, f, blockSize, dynSharedMemPerBlk, flags);
  return driver->hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks, f, blockSize, dynSharedMemPerBlk, flags);
}

hipError_t hipicd_loader_hipOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipicd_symbol_t f, int blockSize, size_t dynSharedMemPerBlk) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipOccupancyMaxActiveBlocksPerMultiprocessor) return hipicd_fallback_hipOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, f, blockSize, dynSharedMemPerBlk);
  return driver->hipOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, f, blockSize, dynSharedMemPerBlk);
}

hipError_t hipicd_loader_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipicd_symbol_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags) return hipicd_fallback_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks, f, blockSize, dynSharedMemPerBlk, flags);
  return driver->hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks, f, blockSize, dynSharedMemPerBlk, flags);
}

hipError_t hipicd_loader_hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipicd_symbol_t f, size_t dynSharedMemPerBlk, int blockSizeLimit) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipOccupancyMaxPotentialBlockSize) return hipicd_fallback_hipOccupancyMaxPotentialBlockSize(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit);
  return driver->hipOccupancyMaxPotentialBlockSize(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit);
}

hipError_t hipicd_loader_hipProfilerStart(void) {
  if (!hipicd_offered()->hipProfilerStart) return HIPICD_REFUSE("hipProfilerStart");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipProfilerStart) return HIPICD_REFUSE("hipProfilerStart");
  return driver->hipProfilerStart();
}

hipError_t hipicd_loader_hipProfilerStop(void) {
  if (!hipicd_offered()->hipProfilerStop) return HIPICD_REFUSE("hipProfilerStop");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipProfilerStop) return HIPICD_REFUSE("hipProfilerStop");
  return driver->hipProfilerStop();
}

hipError_t hipicd_loader_hipLaunchKernel(hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipicd_bad_launch_stream()));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLaunchKernel || hipicd_self.default_is_per_thread) return hipicd_fallback_hipLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream);
  return driver->hipLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream);
}

hipError_t hipicd_loader_hipLaunchHostFunc(hipStream_t stream, hipHostFn_t fn, void* userData) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLaunchHostFunc) return HIPICD_REFUSE("hipLaunchHostFunc");
  return driver->hipLaunchHostFunc(stream, fn, userData);
}

hipError_t hipicd_loader_hipDrvMemcpy2DUnaligned(const hip_Memcpy2D* pCopy) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  if (hipicd_foreign_hip_Memcpy2D(pCopy)) return hipicd_loader_hipMemcpyParam2D(pCopy);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDrvMemcpy2DUnaligned) return hipicd_loader_hipMemcpyParam2D(pCopy);
  return driver->hipDrvMemcpy2DUnaligned(pCopy);
}

hipError_t hipicd_loader_hipExtLaunchKernel(hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream, hipEvent_t startEvent, hipEvent_t stopEvent, int flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipicd_bad_launch_stream()));
  if (startEvent && !hipicd_handle_find((uintptr_t)startEvent, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_on_other_device(startEvent)) return hipicd_fallback_hipExtLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream, startEvent, stopEvent, flags);
  if (stopEvent && !hipicd_handle_find((uintptr_t)stopEvent, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_on_other_device(stopEvent)) return hipicd_fallback_hipExtLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream, startEvent, stopEvent, flags);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExtLaunchKernel) return hipicd_fallback_hipExtLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream, startEvent, stopEvent, flags);
  return driver->hipExtLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream, startEvent, stopEvent, flags);
}

hipError_t hipicd_loader_hipCreateTextureObject(hipTextureObject_t* pTexObject, const hipResourceDesc* pResDesc, const hipTextureDesc* pTexDesc, const hipResourceViewDesc* pResViewDesc) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipCreateTextureObject) return HIPICD_REFUSE("hipCreateTextureObject");
  HIPICD_TRY(hipicd_check_resource(pResDesc));
  return driver->hipCreateTextureObject(pTexObject, pResDesc, pTexDesc, pResViewDesc);
}

hipError_t hipicd_loader_hipDestroyTextureObject(hipTextureObject_t textureObject) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(textureObject));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDestroyTextureObject) return HIPICD_REFUSE("hipDestroyTextureObject");
  return driver->hipDestroyTextureObject(textureObject);
}

hipError_t hipicd_loader_hipGetChannelDesc(hipChannelFormatDesc* desc, hipArray_const_t array) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(array));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGetChannelDesc) return HIPICD_REFUSE("hipGetChannelDesc");
  return driver->hipGetChannelDesc(desc, array);
}

hipError_t hipicd_loader_hipGetTextureObjectResourceDesc(hipResourceDesc* pResDesc, hipTextureObject_t textureObject) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(textureObject));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGetTextureObjectResourceDesc) return HIPICD_REFUSE("hipGetTextureObjectResourceDesc");
  return driver->hipGetTextureObjectResourceDesc(pResDesc, textureObject);
}

hipError_t hipicd_loader_hipGetTextureObjectResourceViewDesc(hipResourceViewDesc* pResViewDesc, hipTextureObject_t textureObject) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(textureObject));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGetTextureObjectResourceViewDesc) return HIPICD_REFUSE("hipGetTextureObjectResourceViewDesc");
  return driver->hipGetTextureObjectResourceViewDesc(pResViewDesc, textureObject);
}

hipError_t hipicd_loader_hipGetTextureObjectTextureDesc(hipTextureDesc* pTexDesc, hipTextureObject_t textureObject) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(textureObject));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGetTextureObjectTextureDesc) return HIPICD_REFUSE("hipGetTextureObjectTextureDesc");
  return driver->hipGetTextureObjectTextureDesc(pTexDesc, textureObject);
}

hipError_t hipicd_loader_hipTexObjectCreate(hipTextureObject_t* pTexObject, const HIP_RESOURCE_DESC* pResDesc, const HIP_TEXTURE_DESC* pTexDesc, const HIP_RESOURCE_VIEW_DESC* pResViewDesc) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipTexObjectCreate) return HIPICD_REFUSE("hipTexObjectCreate");
  HIPICD_TRY(hipicd_check_resource(pResDesc));
  return driver->hipTexObjectCreate(pTexObject, pResDesc, pTexDesc, pResViewDesc);
}

hipError_t hipicd_loader_hipTexObjectDestroy(hipTextureObject_t texObject) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(texObject));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipTexObjectDestroy) return hipicd_loader_hipDestroyTextureObject(texObject);
  return driver->hipTexObjectDestroy(texObject);
}

hipError_t hipicd_loader_hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC* pResDesc, hipTextureObject_t texObject) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(texObject));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipTexObjectGetResourceDesc) return HIPICD_REFUSE("hipTexObjectGetResourceDesc");
  return driver->hipTexObjectGetResourceDesc(pResDesc, texObject);
}

hipError_t hipicd_loader_hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC* pResViewDesc, hipTextureObject_t texObject) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(texObject));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipTexObjectGetResourceViewDesc) return HIPICD_REFUSE("hipTexObjectGetResourceViewDesc");
  return driver->hipTexObjectGetResourceViewDesc(pResViewDesc, texObject);
}

hipError_t hipicd_loader_hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC* pTexDesc, hipTextureObject_t texObject) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(texObject));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipTexObjectGetTextureDesc) return HIPICD_REFUSE("hipTexObjectGetTextureDesc");
  return driver->hipTexObjectGetTextureDesc(pTexDesc, texObject);
}

hipError_t hipicd_loader_hipMallocMipmappedArray(hipMipmappedArray_t* mipmappedArray, const hipChannelFormatDesc* desc, hipExtent extent, unsigned numLevels, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMallocMipmappedArray) return HIPICD_REFUSE("hipMallocMipmappedArray");
  return driver->hipMallocMipmappedArray(mipmappedArray, desc, extent, numLevels, flags);
}

hipError_t hipicd_loader_hipFreeMipmappedArray(hipMipmappedArray_t mipmappedArray) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(mipmappedArray));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipFreeMipmappedArray) return hipicd_loader_hipMipmappedArrayDestroy(mipmappedArray);
  return driver->hipFreeMipmappedArray(mipmappedArray);
}

hipError_t hipicd_loader_hipGetMipmappedArrayLevel(hipArray_t* levelArray, hipMipmappedArray_const_t mipmappedArray, unsigned level) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(mipmappedArray));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGetMipmappedArrayLevel) return HIPICD_REFUSE("hipGetMipmappedArrayLevel");
  return driver->hipGetMipmappedArrayLevel(levelArray, mipmappedArray, level);
}

hipError_t hipicd_loader_hipMipmappedArrayCreate(hipMipmappedArray_t* pHandle, HIP_ARRAY3D_DESCRIPTOR* pMipmappedArrayDesc, unsigned numMipmapLevels) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMipmappedArrayCreate) return HIPICD_REFUSE("hipMipmappedArrayCreate");
  return driver->hipMipmappedArrayCreate(pHandle, pMipmappedArrayDesc, numMipmapLevels);
}

hipError_t hipicd_loader_hipMipmappedArrayDestroy(hipMipmappedArray_t hMipmappedArray) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(hMipmappedArray));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMipmappedArrayDestroy) return HIPICD_REFUSE("hipMipmappedArrayDestroy");
  hipicd_across_wait();
  return driver->hipMipmappedArrayDestroy(hMipmappedArray);
}

hipError_t hipicd_loader_hipMipmappedArrayGetLevel(hipArray_t* pLevelArray, hipMipmappedArray_t hMipMappedArray, unsigned level) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(hMipMappedArray));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMipmappedArrayGetLevel) return HIPICD_REFUSE("hipMipmappedArrayGetLevel");
  return driver->hipMipmappedArrayGetLevel(pLevelArray, hMipMappedArray, level);
}

hipError_t hipicd_loader_hipTexRefGetBorderColor(float* pBorderColor, const textureReference* texRef) {
  if (!hipicd_offered()->hipTexRefGetBorderColor) return HIPICD_REFUSE("hipTexRefGetBorderColor");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipTexRefGetBorderColor) return HIPICD_REFUSE("hipTexRefGetBorderColor");
  return driver->hipTexRefGetBorderColor(pBorderColor, texRef);
}

hipError_t hipicd_loader_hipTexRefSetBorderColor(textureReference* texRef, float* pBorderColor) {
  if (!hipicd_offered()->hipTexRefSetBorderColor) return HIPICD_REFUSE("hipTexRefSetBorderColor");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipTexRefSetBorderColor) return HIPICD_REFUSE("hipTexRefSetBorderColor");
  return driver->hipTexRefSetBorderColor(texRef, pBorderColor);
}

hipError_t hipicd_loader_hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamBeginCapture) return HIPICD_REFUSE("hipStreamBeginCapture");
  return driver->hipStreamBeginCapture(stream, mode);
}

hipError_t hipicd_loader_hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph, const hipGraphNode_t* dependencies, const hipGraphEdgeData* dependencyData, size_t numDependencies, hipStreamCaptureMode mode) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (graph && !hipicd_handle_find((uintptr_t)graph, HIPICD_GRAPH)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(graph)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamBeginCaptureToGraph) return HIPICD_REFUSE("hipStreamBeginCaptureToGraph");
  return driver->hipStreamBeginCaptureToGraph(stream, graph, dependencies, dependencyData, numDependencies, mode);
}

hipError_t hipicd_loader_hipStreamEndCapture(hipStream_t stream, hipGraph_t* pGraph) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamEndCapture) return HIPICD_REFUSE("hipStreamEndCapture");
  return driver->hipStreamEndCapture(stream, pGraph);
}

hipError_t hipicd_loader_hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus, unsigned long long* pId) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamGetCaptureInfo) return HIPICD_REFUSE("hipStreamGetCaptureInfo");
  return driver->hipStreamGetCaptureInfo(stream, pCaptureStatus, pId);
}

hipError_t hipicd_loader_hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, hipGraph_t* graph_out, const hipGraphNode_t** dependencies_out, size_t* numDependencies_out) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamGetCaptureInfo_v2) return HIPICD_REFUSE("hipStreamGetCaptureInfo_v2");
  return driver->hipStreamGetCaptureInfo_v2(stream, captureStatus_out, id_out, graph_out, dependencies_out, numDependencies_out);
}

hipError_t hipicd_loader_hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamIsCapturing) return HIPICD_REFUSE("hipStreamIsCapturing");
  return driver->hipStreamIsCapturing(stream, pCaptureStatus);
}

hipError_t hipicd_loader_hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* dependencies, size_t numDependencies, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamUpdateCaptureDependencies) return HIPICD_REFUSE("hipStreamUpdateCaptureDependencies");
  return driver->hipStreamUpdateCaptureDependencies(stream, dependencies, numDependencies, flags);
}

hipError_t hipicd_loader_hipGraphCreate(hipGraph_t* pGraph, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphCreate) return HIPICD_REFUSE("hipGraphCreate");
  return driver->hipGraphCreate(pGraph, flags);
}

hipError_t hipicd_loader_hipGraphDestroy(hipGraph_t graph) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphDestroy) return HIPICD_REFUSE("hipGraphDestroy");
  return driver->hipGraphDestroy(graph);
}

hipError_t hipicd_loader_hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddDependencies) return HIPICD_REFUSE("hipGraphAddDependencies");
  return driver->hipGraphAddDependencies(graph, from, to, numDependencies);
}

hipError_t hipicd_loader_hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphRemoveDependencies) return HIPICD_REFUSE("hipGraphRemoveDependencies");
  return driver->hipGraphRemoveDependencies(graph, from, to, numDependencies);
}

hipError_t hipicd_loader_hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, size_t* numEdges) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphGetEdges) return HIPICD_REFUSE("hipGraphGetEdges");
  return driver->hipGraphGetEdges(graph, from, to, numEdges);
}

hipError_t hipicd_loader_hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* numNodes) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphGetNodes) return HIPICD_REFUSE("hipGraphGetNodes");
  return driver->hipGraphGetNodes(graph, nodes, numNodes);
}

hipError_t hipicd_loader_hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* pRootNodes, size_t* pNumRootNodes) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphGetRootNodes) return HIPICD_REFUSE("hipGraphGetRootNodes");
  return driver->hipGraphGetRootNodes(graph, pRootNodes, pNumRootNodes);
}

hipError_t hipicd_loader_hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* pDependencies, size_t* pNumDependencies) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphNodeGetDependencies) return HIPICD_REFUSE("hipGraphNodeGetDependencies");
  return driver->hipGraphNodeGetDependencies(node, pDependencies, pNumDependencies);
}

hipError_t hipicd_loader_hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* pDependentNodes, size_t* pNumDependentNodes) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphNodeGetDependentNodes) return HIPICD_REFUSE("hipGraphNodeGetDependentNodes");
  return driver->hipGraphNodeGetDependentNodes(node, pDependentNodes, pNumDependentNodes);
}

hipError_t hipicd_loader_hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* pType) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphNodeGetType) return HIPICD_REFUSE("hipGraphNodeGetType");
  return driver->hipGraphNodeGetType(node, pType);
}

hipError_t hipicd_loader_hipGraphDestroyNode(hipGraphNode_t node) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphDestroyNode) return HIPICD_REFUSE("hipGraphDestroyNode");
  return driver->hipGraphDestroyNode(node);
}

hipError_t hipicd_loader_hipGraphClone(hipGraph_t* pGraphClone, hipGraph_t originalGraph) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(originalGraph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphClone) return HIPICD_REFUSE("hipGraphClone");
  return driver->hipGraphClone(pGraphClone, originalGraph);
}

hipError_t hipicd_loader_hipGraphNodeFindInClone(hipGraphNode_t* pNode, hipGraphNode_t originalNode, hipGraph_t clonedGraph) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(clonedGraph, HIPICD_GRAPH, hipErrorInvalidValue));
  if (originalNode && !hipicd_handle_find((uintptr_t)originalNode, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(originalNode)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphNodeFindInClone) return HIPICD_REFUSE("hipGraphNodeFindInClone");
  return driver->hipGraphNodeFindInClone(pNode, originalNode, clonedGraph);
}

hipError_t hipicd_loader_hipGraphInstantiate(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphNode_t* pErrorNode, char* pLogBuffer, size_t bufferSize) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphInstantiate) return HIPICD_REFUSE("hipGraphInstantiate");
  return driver->hipGraphInstantiate(pGraphExec, graph, pErrorNode, pLogBuffer, bufferSize);
}

hipError_t hipicd_loader_hipGraphInstantiateWithFlags(hipGraphExec_t* pGraphExec, hipGraph_t graph, unsigned long long flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphInstantiateWithFlags) return HIPICD_REFUSE("hipGraphInstantiateWithFlags");
  return driver->hipGraphInstantiateWithFlags(pGraphExec, graph, flags);
}

hipError_t hipicd_loader_hipGraphInstantiateWithParams(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphInstantiateParams* instantiateParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphInstantiateWithParams) return HIPICD_REFUSE("hipGraphInstantiateWithParams");
  return driver->hipGraphInstantiateWithParams(pGraphExec, graph, instantiateParams);
}

hipError_t hipicd_loader_hipGraphLaunch(hipGraphExec_t graphExec, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (graphExec && !hipicd_handle_find((uintptr_t)graphExec, HIPICD_GRAPH_EXEC)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(graphExec)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphLaunch) return HIPICD_REFUSE("hipGraphLaunch");
  return driver->hipGraphLaunch(graphExec, stream);
}

hipError_t hipicd_loader_hipGraphUpload(hipGraphExec_t graphExec, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (graphExec && !hipicd_handle_find((uintptr_t)graphExec, HIPICD_GRAPH_EXEC)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(graphExec)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphUpload) return HIPICD_REFUSE("hipGraphUpload");
  return driver->hipGraphUpload(graphExec, stream);
}

hipError_t hipicd_loader_hipGraphAddNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraphNodeParams* nodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddNode) return HIPICD_REFUSE("hipGraphAddNode");
  return driver->hipGraphAddNode(pGraphNode, graph, pDependencies, numDependencies, nodeParams);
}

hipError_t hipicd_loader_hipGraphExecGetFlags(hipGraphExec_t graphExec, unsigned long long* flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecGetFlags) return HIPICD_REFUSE("hipGraphExecGetFlags");
  return driver->hipGraphExecGetFlags(graphExec, flags);
}

hipError_t hipicd_loader_hipGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams* nodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphNodeSetParams) return HIPICD_REFUSE("hipGraphNodeSetParams");
  return driver->hipGraphNodeSetParams(node, nodeParams);
}

hipError_t hipicd_loader_hipGraphExecNodeSetParams(hipGraphExec_t graphExec, hipGraphNode_t node, hipGraphNodeParams* nodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (node && !hipicd_handle_find((uintptr_t)node, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(node)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecNodeSetParams) return HIPICD_REFUSE("hipGraphExecNodeSetParams");
  return driver->hipGraphExecNodeSetParams(graphExec, node, nodeParams);
}

hipError_t hipicd_loader_hipGraphExecDestroy(hipGraphExec_t graphExec) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecDestroy) return HIPICD_REFUSE("hipGraphExecDestroy");
  return driver->hipGraphExecDestroy(graphExec);
}

hipError_t hipicd_loader_hipGraphExecUpdate(hipGraphExec_t hGraphExec, hipGraph_t hGraph, hipGraphNode_t* hErrorNode_out, hipGraphExecUpdateResult* updateResult_out) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraph, HIPICD_GRAPH, hipErrorInvalidValue));
  if (hGraphExec && !hipicd_handle_find((uintptr_t)hGraphExec, HIPICD_GRAPH_EXEC)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(hGraphExec)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecUpdate) return HIPICD_REFUSE("hipGraphExecUpdate");
  return driver->hipGraphExecUpdate(hGraphExec, hGraph, hErrorNode_out, updateResult_out);
}

hipError_t hipicd_loader_hipGraphAddKernelNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipKernelNodeParams* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddKernelNode) return HIPICD_REFUSE("hipGraphAddKernelNode");
  return driver->hipGraphAddKernelNode(pGraphNode, graph, pDependencies, numDependencies, pNodeParams);
}

hipError_t hipicd_loader_hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphKernelNodeGetParams) return HIPICD_REFUSE("hipGraphKernelNodeGetParams");
  return driver->hipGraphKernelNodeGetParams(node, pNodeParams);
}

hipError_t hipicd_loader_hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphKernelNodeSetParams) return HIPICD_REFUSE("hipGraphKernelNodeSetParams");
  return driver->hipGraphKernelNodeSetParams(node, pNodeParams);
}

hipError_t hipicd_loader_hipGraphExecKernelNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipKernelNodeParams* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (node && !hipicd_handle_find((uintptr_t)node, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(node)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecKernelNodeSetParams) return HIPICD_REFUSE("hipGraphExecKernelNodeSetParams");
  return driver->hipGraphExecKernelNodeSetParams(hGraphExec, node, pNodeParams);
}

hipError_t hipicd_loader_hipDrvGraphAddMemcpyNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraph, HIPICD_GRAPH, hipErrorInvalidValue));
  if (ctx && !hipicd_handle_find((uintptr_t)ctx, HIPICD_CONTEXT)) return hipErrorInvalidContext;
  if (hipicd_of_other_table(ctx)) return hipErrorInvalidContext;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDrvGraphAddMemcpyNode) return HIPICD_REFUSE("hipDrvGraphAddMemcpyNode");
  return driver->hipDrvGraphAddMemcpyNode(phGraphNode, hGraph, dependencies, numDependencies, copyParams, ctx);
}

hipError_t hipicd_loader_hipGraphAddMemcpyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemcpy3DParms* pCopyParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddMemcpyNode) return HIPICD_REFUSE("hipGraphAddMemcpyNode");
  return driver->hipGraphAddMemcpyNode(pGraphNode, graph, pDependencies, numDependencies, pCopyParams);
}

hipError_t hipicd_loader_hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphMemcpyNodeGetParams) return HIPICD_REFUSE("hipGraphMemcpyNodeGetParams");
  return driver->hipGraphMemcpyNodeGetParams(node, pNodeParams);
}

hipError_t hipicd_loader_hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphMemcpyNodeSetParams) return HIPICD_REFUSE("hipGraphMemcpyNodeSetParams");
  return driver->hipGraphMemcpyNodeSetParams(node, pNodeParams);
}

hipError_t hipicd_loader_hipGraphKernelNodeSetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hNode, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphKernelNodeSetAttribute) return HIPICD_REFUSE("hipGraphKernelNodeSetAttribute");
  return driver->hipGraphKernelNodeSetAttribute(hNode, attr, value);
}

hipError_t hipicd_loader_hipGraphKernelNodeGetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, hipLaunchAttributeValue* value) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hNode, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphKernelNodeGetAttribute) return HIPICD_REFUSE("hipGraphKernelNodeGetAttribute");
  return driver->hipGraphKernelNodeGetAttribute(hNode, attr, value);
}

hipError_t hipicd_loader_hipGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipMemcpy3DParms* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (node && !hipicd_handle_find((uintptr_t)node, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(node)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecMemcpyNodeSetParams) return HIPICD_REFUSE("hipGraphExecMemcpyNodeSetParams");
  return driver->hipGraphExecMemcpyNodeSetParams(hGraphExec, node, pNodeParams);
}

hipError_t hipicd_loader_hipGraphAddMemcpyNode1D(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  if (hipicd_memory_of_other_table(dst)) return HIPICD_REFUSE("hipGraphAddMemcpyNode1D with the memory of another driver");
  if (hipicd_memory_of_other_table(src)) return HIPICD_REFUSE("hipGraphAddMemcpyNode1D with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddMemcpyNode1D) return HIPICD_REFUSE("hipGraphAddMemcpyNode1D");
  return driver->hipGraphAddMemcpyNode1D(pGraphNode, graph, pDependencies, numDependencies, dst, src, count, kind);
}

hipError_t hipicd_loader_hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  if (hipicd_memory_of_other_table(dst)) return HIPICD_REFUSE("hipGraphMemcpyNodeSetParams1D with the memory of another driver");
  if (hipicd_memory_of_other_table(src)) return HIPICD_REFUSE("hipGraphMemcpyNodeSetParams1D with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphMemcpyNodeSetParams1D) return HIPICD_REFUSE("hipGraphMemcpyNodeSetParams1D");
  return driver->hipGraphMemcpyNodeSetParams1D(node, dst, src, count, kind);
}

hipError_t hipicd_loader_hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (node && !hipicd_handle_find((uintptr_t)node, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(node)) return hipErrorInvalidValue;
  if (hipicd_memory_of_other_table(dst)) return HIPICD_REFUSE("hipGraphExecMemcpyNodeSetParams1D with the memory of another driver");
  if (hipicd_memory_of_other_table(src)) return HIPICD_REFUSE("hipGraphExecMemcpyNodeSetParams1D with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecMemcpyNodeSetParams1D) return HIPICD_REFUSE("hipGraphExecMemcpyNodeSetParams1D");
  return driver->hipGraphExecMemcpyNodeSetParams1D(hGraphExec, node, dst, src, count, kind);
}

hipError_t hipicd_loader_hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  if (hipicd_memory_of_other_table(dst)) return HIPICD_REFUSE("hipGraphAddMemcpyNodeFromSymbol with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddMemcpyNodeFromSymbol) return HIPICD_REFUSE("hipGraphAddMemcpyNodeFromSymbol");
  return driver->hipGraphAddMemcpyNodeFromSymbol(pGraphNode, graph, pDependencies, numDependencies, dst, symbol, count, offset, kind);
}

hipError_t hipicd_loader_hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  if (hipicd_memory_of_other_table(dst)) return HIPICD_REFUSE("hipGraphMemcpyNodeSetParamsFromSymbol with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphMemcpyNodeSetParamsFromSymbol) return HIPICD_REFUSE("hipGraphMemcpyNodeSetParamsFromSymbol");
  return driver->hipGraphMemcpyNodeSetParamsFromSymbol(node, dst, symbol, count, offset, kind);
}

hipError_t hipicd_loader_hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (node && !hipicd_handle_find((uintptr_t)node, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(node)) return hipErrorInvalidValue;
  if (hipicd_memory_of_other_table(dst)) return HIPICD_REFUSE("hipGraphExecMemcpyNodeSetParamsFromSymbol with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecMemcpyNodeSetParamsFromSymbol) return HIPICD_REFUSE("hipGraphExecMemcpyNodeSetParamsFromSymbol");
  return driver->hipGraphExecMemcpyNodeSetParamsFromSymbol(hGraphExec, node, dst, symbol, count, offset, kind);
}

hipError_t hipicd_loader_hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  if (hipicd_memory_of_other_table(src)) return HIPICD_REFUSE("hipGraphAddMemcpyNodeToSymbol with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddMemcpyNodeToSymbol) return HIPICD_REFUSE("hipGraphAddMemcpyNodeToSymbol");
  return driver->hipGraphAddMemcpyNodeToSymbol(pGraphNode, graph, pDependencies, numDependencies, symbol, src, count, offset, kind);
}

hipError_t hipicd_loader_hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  if (hipicd_memory_of_other_table(src)) return HIPICD_REFUSE("hipGraphMemcpyNodeSetParamsToSymbol with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphMemcpyNodeSetParamsToSymbol) return HIPICD_REFUSE("hipGraphMemcpyNodeSetParamsToSymbol");
  return driver->hipGraphMemcpyNodeSetParamsToSymbol(node, symbol, src, count, offset, kind);
}

hipError_t hipicd_loader_hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (node && !hipicd_handle_find((uintptr_t)node, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(node)) return hipErrorInvalidValue;
  if (hipicd_memory_of_other_table(src)) return HIPICD_REFUSE("hipGraphExecMemcpyNodeSetParamsToSymbol with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecMemcpyNodeSetParamsToSymbol) return HIPICD_REFUSE("hipGraphExecMemcpyNodeSetParamsToSymbol");
  return driver->hipGraphExecMemcpyNodeSetParamsToSymbol(hGraphExec, node, symbol, src, count, offset, kind);
}

hipError_t hipicd_loader_hipGraphAddMemsetNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemsetParams* pMemsetParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddMemsetNode) return HIPICD_REFUSE("hipGraphAddMemsetNode");
  return driver->hipGraphAddMemsetNode(pGraphNode, graph, pDependencies, numDependencies, pMemsetParams);
}

hipError_t hipicd_loader_hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphMemsetNodeGetParams) return HIPICD_REFUSE("hipGraphMemsetNodeGetParams");
  return driver->hipGraphMemsetNodeGetParams(node, pNodeParams);
}

hipError_t hipicd_loader_hipGraphMemsetNodeSetParams(hipGraphNode_t node, const hipMemsetParams* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphMemsetNodeSetParams) return HIPICD_REFUSE("hipGraphMemsetNodeSetParams");
  return driver->hipGraphMemsetNodeSetParams(node, pNodeParams);
}

hipError_t hipicd_loader_hipGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipMemsetParams* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (node && !hipicd_handle_find((uintptr_t)node, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(node)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecMemsetNodeSetParams) return HIPICD_REFUSE("hipGraphExecMemsetNodeSetParams");
  return driver->hipGraphExecMemsetNodeSetParams(hGraphExec, node, pNodeParams);
}

hipError_t hipicd_loader_hipGraphAddHostNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipHostNodeParams* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddHostNode) return HIPICD_REFUSE("hipGraphAddHostNode");
  return driver->hipGraphAddHostNode(pGraphNode, graph, pDependencies, numDependencies, pNodeParams);
}

hipError_t hipicd_loader_hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphHostNodeGetParams) return HIPICD_REFUSE("hipGraphHostNodeGetParams");
  return driver->hipGraphHostNodeGetParams(node, pNodeParams);
}

hipError_t hipicd_loader_hipGraphHostNodeSetParams(hipGraphNode_t node, const hipHostNodeParams* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphHostNodeSetParams) return HIPICD_REFUSE("hipGraphHostNodeSetParams");
  return driver->hipGraphHostNodeSetParams(node, pNodeParams);
}

hipError_t hipicd_loader_hipGraphExecHostNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipHostNodeParams* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (node && !hipicd_handle_find((uintptr_t)node, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(node)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecHostNodeSetParams) return HIPICD_REFUSE("hipGraphExecHostNodeSetParams");
  return driver->hipGraphExecHostNodeSetParams(hGraphExec, node, pNodeParams);
}

hipError_t hipicd_loader_hipGraphAddChildGraphNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraph_t childGraph) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  if (childGraph && !hipicd_handle_find((uintptr_t)childGraph, HIPICD_GRAPH)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(childGraph)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddChildGraphNode) return HIPICD_REFUSE("hipGraphAddChildGraphNode");
  return driver->hipGraphAddChildGraphNode(pGraphNode, graph, pDependencies, numDependencies, childGraph);
}

hipError_t hipicd_loader_hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* pGraph) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphChildGraphNodeGetGraph) return HIPICD_REFUSE("hipGraphChildGraphNodeGetGraph");
  return driver->hipGraphChildGraphNodeGetGraph(node, pGraph);
}

hipError_t hipicd_loader_hipGraphExecChildGraphNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipGraph_t childGraph) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (node && !hipicd_handle_find((uintptr_t)node, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(node)) return hipErrorInvalidValue;
  if (childGraph && !hipicd_handle_find((uintptr_t)childGraph, HIPICD_GRAPH)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(childGraph)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecChildGraphNodeSetParams) return HIPICD_REFUSE("hipGraphExecChildGraphNodeSetParams");
  return driver->hipGraphExecChildGraphNodeSetParams(hGraphExec, node, childGraph);
}

hipError_t hipicd_loader_hipGraphAddEmptyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddEmptyNode) return HIPICD_REFUSE("hipGraphAddEmptyNode");
  return driver->hipGraphAddEmptyNode(pGraphNode, graph, pDependencies, numDependencies);
}

hipError_t hipicd_loader_hipGraphAddEventRecordNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  if (event && !hipicd_handle_find((uintptr_t)event, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_of_other_table(event)) return hipErrorInvalidHandle;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddEventRecordNode) return HIPICD_REFUSE("hipGraphAddEventRecordNode");
  return driver->hipGraphAddEventRecordNode(pGraphNode, graph, pDependencies, numDependencies, event);
}

hipError_t hipicd_loader_hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphEventRecordNodeGetEvent) return HIPICD_REFUSE("hipGraphEventRecordNodeGetEvent");
  return driver->hipGraphEventRecordNodeGetEvent(node, event_out);
}

hipError_t hipicd_loader_hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  if (event && !hipicd_handle_find((uintptr_t)event, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_of_other_table(event)) return hipErrorInvalidHandle;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphEventRecordNodeSetEvent) return HIPICD_REFUSE("hipGraphEventRecordNodeSetEvent");
  return driver->hipGraphEventRecordNodeSetEvent(node, event);
}

hipError_t hipicd_loader_hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (hNode && !hipicd_handle_find((uintptr_t)hNode, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(hNode)) return hipErrorInvalidValue;
  if (event && !hipicd_handle_find((uintptr_t)event, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_of_other_table(event)) return hipErrorInvalidHandle;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecEventRecordNodeSetEvent) return HIPICD_REFUSE("hipGraphExecEventRecordNodeSetEvent");
  return driver->hipGraphExecEventRecordNodeSetEvent(hGraphExec, hNode, event);
}

hipError_t hipicd_loader_hipGraphAddEventWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  if (event && !hipicd_handle_find((uintptr_t)event, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_of_other_table(event)) return hipErrorInvalidHandle;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddEventWaitNode) return HIPICD_REFUSE("hipGraphAddEventWaitNode");
  return driver->hipGraphAddEventWaitNode(pGraphNode, graph, pDependencies, numDependencies, event);
}

hipError_t hipicd_loader_hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphEventWaitNodeGetEvent) return HIPICD_REFUSE("hipGraphEventWaitNodeGetEvent");
  return driver->hipGraphEventWaitNodeGetEvent(node, event_out);
}

hipError_t hipicd_loader_hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  if (event && !hipicd_handle_find((uintptr_t)event, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_of_other_table(event)) return hipErrorInvalidHandle;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphEventWaitNodeSetEvent) return HIPICD_REFUSE("hipGraphEventWaitNodeSetEvent");
  return driver->hipGraphEventWaitNodeSetEvent(node, event);
}

hipError_t hipicd_loader_hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (hNode && !hipicd_handle_find((uintptr_t)hNode, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(hNode)) return hipErrorInvalidValue;
  if (event && !hipicd_handle_find((uintptr_t)event, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_of_other_table(event)) return hipErrorInvalidHandle;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecEventWaitNodeSetEvent) return HIPICD_REFUSE("hipGraphExecEventWaitNodeSetEvent");
  return driver->hipGraphExecEventWaitNodeSetEvent(hGraphExec, hNode, event);
}

hipError_t hipicd_loader_hipGraphAddMemAllocNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipMemAllocNodeParams* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddMemAllocNode) return HIPICD_REFUSE("hipGraphAddMemAllocNode");
  return driver->hipGraphAddMemAllocNode(pGraphNode, graph, pDependencies, numDependencies, pNodeParams);
}

hipError_t hipicd_loader_hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams* pNodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphMemAllocNodeGetParams) return HIPICD_REFUSE("hipGraphMemAllocNodeGetParams");
  return driver->hipGraphMemAllocNodeGetParams(node, pNodeParams);
}

hipError_t hipicd_loader_hipGraphAddMemFreeNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dev_ptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  if (hipicd_memory_of_other_table(dev_ptr)) return HIPICD_REFUSE("hipGraphAddMemFreeNode with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddMemFreeNode) return HIPICD_REFUSE("hipGraphAddMemFreeNode");
  return driver->hipGraphAddMemFreeNode(pGraphNode, graph, pDependencies, numDependencies, dev_ptr);
}

hipError_t hipicd_loader_hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* dev_ptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphMemFreeNodeGetParams) return HIPICD_REFUSE("hipGraphMemFreeNodeGetParams");
  return driver->hipGraphMemFreeNodeGetParams(node, dev_ptr);
}

hipError_t hipicd_loader_hipDeviceGetGraphMemAttribute(hipDevice_t device, hipGraphMemAttributeType attr, void* value) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetGraphMemAttribute) return HIPICD_REFUSE("hipDeviceGetGraphMemAttribute");
  return driver->hipDeviceGetGraphMemAttribute(device, attr, value);
}

hipError_t hipicd_loader_hipDeviceSetGraphMemAttribute(hipDevice_t device, hipGraphMemAttributeType attr, void* value) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceSetGraphMemAttribute) return HIPICD_REFUSE("hipDeviceSetGraphMemAttribute");
  return driver->hipDeviceSetGraphMemAttribute(device, attr, value);
}

hipError_t hipicd_loader_hipDeviceGraphMemTrim(hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGraphMemTrim) return HIPICD_REFUSE("hipDeviceGraphMemTrim");
  return driver->hipDeviceGraphMemTrim(device);
}

hipError_t hipicd_loader_hipUserObjectCreate(hipUserObject_t* object_out, void* ptr, hipHostFn_t destroy, unsigned initialRefcount, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipUserObjectCreate) return HIPICD_REFUSE("hipUserObjectCreate");
  return driver->hipUserObjectCreate(object_out, ptr, destroy, initialRefcount, flags);
}

hipError_t hipicd_loader_hipUserObjectRelease(hipUserObject_t object, unsigned count) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(object, HIPICD_USER_OBJECT, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipUserObjectRelease) return HIPICD_REFUSE("hipUserObjectRelease");
  return driver->hipUserObjectRelease(object, count);
}

hipError_t hipicd_loader_hipUserObjectRetain(hipUserObject_t object, unsigned count) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(object, HIPICD_USER_OBJECT, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipUserObjectRetain) return HIPICD_REFUSE("hipUserObjectRetain");
  return driver->hipUserObjectRetain(object, count);
}

hipError_t hipicd_loader_hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  if (object && !hipicd_handle_find((uintptr_t)object, HIPICD_USER_OBJECT)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(object)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphRetainUserObject) return HIPICD_REFUSE("hipGraphRetainUserObject");
  return driver->hipGraphRetainUserObject(graph, object, count, flags);
}

hipError_t hipicd_loader_hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  if (object && !hipicd_handle_find((uintptr_t)object, HIPICD_USER_OBJECT)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(object)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphReleaseUserObject) return HIPICD_REFUSE("hipGraphReleaseUserObject");
  return driver->hipGraphReleaseUserObject(graph, object, count);
}

hipError_t hipicd_loader_hipGraphDebugDotPrint(hipGraph_t graph, const char* path, unsigned flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphDebugDotPrint) return HIPICD_REFUSE("hipGraphDebugDotPrint");
  return driver->hipGraphDebugDotPrint(graph, path, flags);
}

hipError_t hipicd_loader_hipGraphKernelNodeCopyAttributes(hipGraphNode_t hSrc, hipGraphNode_t hDst) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hSrc, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  if (hDst && !hipicd_handle_find((uintptr_t)hDst, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(hDst)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphKernelNodeCopyAttributes) return HIPICD_REFUSE("hipGraphKernelNodeCopyAttributes");
  return driver->hipGraphKernelNodeCopyAttributes(hSrc, hDst);
}

hipError_t hipicd_loader_hipGraphNodeSetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned isEnabled) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (hNode && !hipicd_handle_find((uintptr_t)hNode, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(hNode)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphNodeSetEnabled) return HIPICD_REFUSE("hipGraphNodeSetEnabled");
  return driver->hipGraphNodeSetEnabled(hGraphExec, hNode, isEnabled);
}

hipError_t hipicd_loader_hipGraphNodeGetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned* isEnabled) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (hNode && !hipicd_handle_find((uintptr_t)hNode, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(hNode)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphNodeGetEnabled) return HIPICD_REFUSE("hipGraphNodeGetEnabled");
  return driver->hipGraphNodeGetEnabled(hGraphExec, hNode, isEnabled);
}

hipError_t hipicd_loader_hipGraphAddExternalSemaphoresWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreWaitNodeParams* nodeParams) {
  if (!hipicd_offered()->hipGraphAddExternalSemaphoresWaitNode) return HIPICD_REFUSE("hipGraphAddExternalSemaphoresWaitNode");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddExternalSemaphoresWaitNode) return HIPICD_REFUSE("hipGraphAddExternalSemaphoresWaitNode");
  return driver->hipGraphAddExternalSemaphoresWaitNode(pGraphNode, graph, pDependencies, numDependencies, nodeParams);
}

hipError_t hipicd_loader_hipGraphAddExternalSemaphoresSignalNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreSignalNodeParams* nodeParams) {
  if (!hipicd_offered()->hipGraphAddExternalSemaphoresSignalNode) return HIPICD_REFUSE("hipGraphAddExternalSemaphoresSignalNode");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphAddExternalSemaphoresSignalNode) return HIPICD_REFUSE("hipGraphAddExternalSemaphoresSignalNode");
  return driver->hipGraphAddExternalSemaphoresSignalNode(pGraphNode, graph, pDependencies, numDependencies, nodeParams);
}

hipError_t hipicd_loader_hipGraphExternalSemaphoresSignalNodeSetParams(hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams) {
  if (!hipicd_offered()->hipGraphExternalSemaphoresSignalNodeSetParams) return HIPICD_REFUSE("hipGraphExternalSemaphoresSignalNodeSetParams");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hNode, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExternalSemaphoresSignalNodeSetParams) return HIPICD_REFUSE("hipGraphExternalSemaphoresSignalNodeSetParams");
  return driver->hipGraphExternalSemaphoresSignalNodeSetParams(hNode, nodeParams);
}

hipError_t hipicd_loader_hipGraphExternalSemaphoresWaitNodeSetParams(hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams) {
  if (!hipicd_offered()->hipGraphExternalSemaphoresWaitNodeSetParams) return HIPICD_REFUSE("hipGraphExternalSemaphoresWaitNodeSetParams");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hNode, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExternalSemaphoresWaitNodeSetParams) return HIPICD_REFUSE("hipGraphExternalSemaphoresWaitNodeSetParams");
  return driver->hipGraphExternalSemaphoresWaitNodeSetParams(hNode, nodeParams);
}

hipError_t hipicd_loader_hipGraphExternalSemaphoresSignalNodeGetParams(hipGraphNode_t hNode, hipExternalSemaphoreSignalNodeParams* params_out) {
  if (!hipicd_offered()->hipGraphExternalSemaphoresSignalNodeGetParams) return HIPICD_REFUSE("hipGraphExternalSemaphoresSignalNodeGetParams");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hNode, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExternalSemaphoresSignalNodeGetParams) return HIPICD_REFUSE("hipGraphExternalSemaphoresSignalNodeGetParams");
  return driver->hipGraphExternalSemaphoresSignalNodeGetParams(hNode, params_out);
}

hipError_t hipicd_loader_hipGraphExternalSemaphoresWaitNodeGetParams(hipGraphNode_t hNode, hipExternalSemaphoreWaitNodeParams* params_out) {
  if (!hipicd_offered()->hipGraphExternalSemaphoresWaitNodeGetParams) return HIPICD_REFUSE("hipGraphExternalSemaphoresWaitNodeGetParams");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hNode, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExternalSemaphoresWaitNodeGetParams) return HIPICD_REFUSE("hipGraphExternalSemaphoresWaitNodeGetParams");
  return driver->hipGraphExternalSemaphoresWaitNodeGetParams(hNode, params_out);
}

hipError_t hipicd_loader_hipGraphExecExternalSemaphoresSignalNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams) {
  if (!hipicd_offered()->hipGraphExecExternalSemaphoresSignalNodeSetParams) return HIPICD_REFUSE("hipGraphExecExternalSemaphoresSignalNodeSetParams");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (hNode && !hipicd_handle_find((uintptr_t)hNode, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(hNode)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecExternalSemaphoresSignalNodeSetParams) return HIPICD_REFUSE("hipGraphExecExternalSemaphoresSignalNodeSetParams");
  return driver->hipGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec, hNode, nodeParams);
}

hipError_t hipicd_loader_hipGraphExecExternalSemaphoresWaitNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams) {
  if (!hipicd_offered()->hipGraphExecExternalSemaphoresWaitNodeSetParams) return HIPICD_REFUSE("hipGraphExecExternalSemaphoresWaitNodeSetParams");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (hNode && !hipicd_handle_find((uintptr_t)hNode, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(hNode)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecExternalSemaphoresWaitNodeSetParams) return HIPICD_REFUSE("hipGraphExecExternalSemaphoresWaitNodeSetParams");
  return driver->hipGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec, hNode, nodeParams);
}

hipError_t hipicd_loader_hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t hNode, HIP_MEMCPY3D* nodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hNode, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDrvGraphMemcpyNodeGetParams) return HIPICD_REFUSE("hipDrvGraphMemcpyNodeGetParams");
  return driver->hipDrvGraphMemcpyNodeGetParams(hNode, nodeParams);
}

hipError_t hipicd_loader_hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t hNode, const HIP_MEMCPY3D* nodeParams) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hNode, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDrvGraphMemcpyNodeSetParams) return HIPICD_REFUSE("hipDrvGraphMemcpyNodeSetParams");
  return driver->hipDrvGraphMemcpyNodeSetParams(hNode, nodeParams);
}

hipError_t hipicd_loader_hipDrvGraphAddMemsetNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipMemsetParams* memsetParams, hipCtx_t ctx) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraph, HIPICD_GRAPH, hipErrorInvalidValue));
  if (ctx && !hipicd_handle_find((uintptr_t)ctx, HIPICD_CONTEXT)) return hipErrorInvalidContext;
  if (hipicd_of_other_table(ctx)) return hipicd_fallback_hipDrvGraphAddMemsetNode(phGraphNode, hGraph, dependencies, numDependencies, memsetParams, ctx);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDrvGraphAddMemsetNode) return hipicd_fallback_hipDrvGraphAddMemsetNode(phGraphNode, hGraph, dependencies, numDependencies, memsetParams, ctx);
  return driver->hipDrvGraphAddMemsetNode(phGraphNode, hGraph, dependencies, numDependencies, memsetParams, ctx);
}

hipError_t hipicd_loader_hipDrvGraphAddMemFreeNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, hipDeviceptr_t dptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraph, HIPICD_GRAPH, hipErrorInvalidValue));
  if (hipicd_memory_of_other_table(dptr)) return HIPICD_REFUSE("hipDrvGraphAddMemFreeNode with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDrvGraphAddMemFreeNode) return hipicd_loader_hipGraphAddMemFreeNode(phGraphNode, hGraph, dependencies, numDependencies, dptr);
  return driver->hipDrvGraphAddMemFreeNode(phGraphNode, hGraph, dependencies, numDependencies, dptr);
}

hipError_t hipicd_loader_hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (hNode && !hipicd_handle_find((uintptr_t)hNode, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(hNode)) return hipErrorInvalidValue;
  if (ctx && !hipicd_handle_find((uintptr_t)ctx, HIPICD_CONTEXT)) return hipErrorInvalidContext;
  if (hipicd_of_other_table(ctx)) return hipErrorInvalidContext;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDrvGraphExecMemcpyNodeSetParams) return HIPICD_REFUSE("hipDrvGraphExecMemcpyNodeSetParams");
  return driver->hipDrvGraphExecMemcpyNodeSetParams(hGraphExec, hNode, copyParams, ctx);
}

hipError_t hipicd_loader_hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipMemsetParams* memsetParams, hipCtx_t ctx) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(hGraphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  if (hNode && !hipicd_handle_find((uintptr_t)hNode, HIPICD_GRAPH_NODE)) return hipErrorInvalidValue;
  if (hipicd_of_other_table(hNode)) return hipicd_fallback_hipDrvGraphExecMemsetNodeSetParams(hGraphExec, hNode, memsetParams, ctx);
  if (ctx && !hipicd_handle_find((uintptr_t)ctx, HIPICD_CONTEXT)) return hipErrorInvalidContext;
  if (hipicd_of_other_table(ctx)) return hipicd_fallback_hipDrvGraphExecMemsetNodeSetParams(hGraphExec, hNode, memsetParams, ctx);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDrvGraphExecMemsetNodeSetParams) return hipicd_fallback_hipDrvGraphExecMemsetNodeSetParams(hGraphExec, hNode, memsetParams, ctx);
  return driver->hipDrvGraphExecMemsetNodeSetParams(hGraphExec, hNode, memsetParams, ctx);
}

hipError_t hipicd_loader_hipMemAddressFree(void* devPtr, size_t size) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(devPtr));
  if (hipicd_foreign_memory(devPtr, false)) return HIPICD_REFUSE("hipMemAddressFree with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemAddressFree) return HIPICD_REFUSE("hipMemAddressFree");
  return driver->hipMemAddressFree(devPtr, size);
}

hipError_t hipicd_loader_hipMemAddressReserve(void** ptr, size_t size, size_t alignment, void* addr, unsigned long long flags) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemAddressReserve) return HIPICD_REFUSE("hipMemAddressReserve");
  return driver->hipMemAddressReserve(ptr, size, alignment, addr, flags);
}

hipError_t hipicd_loader_hipMemCreate(hipMemGenericAllocationHandle_t* handle, size_t size, const hipMemAllocationProp* prop, unsigned long long flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(prop ? hipicd_route_location(prop->location) : hipErrorInvalidValue);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemCreate) return HIPICD_REFUSE("hipMemCreate");
  return driver->hipMemCreate(handle, size, prop, flags);
}

hipError_t hipicd_loader_hipMemExportToShareableHandle(void* shareableHandle, hipMemGenericAllocationHandle_t handle, hipMemAllocationHandleType handleType, unsigned long long flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(handle, HIPICD_PHYSICAL_MEMORY, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemExportToShareableHandle) return HIPICD_REFUSE("hipMemExportToShareableHandle");
  return driver->hipMemExportToShareableHandle(shareableHandle, handle, handleType, flags);
}

hipError_t hipicd_loader_hipMemGetAccess(unsigned long long* flags, const hipMemLocation* location, void* ptr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(ptr));
  if (hipicd_foreign_memory(ptr, false)) return HIPICD_REFUSE("hipMemGetAccess with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemGetAccess) return HIPICD_REFUSE("hipMemGetAccess");
  return driver->hipMemGetAccess(flags, location, ptr);
}

hipError_t hipicd_loader_hipMemGetAllocationGranularity(size_t* granularity, const hipMemAllocationProp* prop, hipMemAllocationGranularity_flags option) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(prop ? hipicd_route_location(prop->location) : hipErrorInvalidValue);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemGetAllocationGranularity) return HIPICD_REFUSE("hipMemGetAllocationGranularity");
  return driver->hipMemGetAllocationGranularity(granularity, prop, option);
}

hipError_t hipicd_loader_hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp* prop, hipMemGenericAllocationHandle_t handle) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(handle, HIPICD_PHYSICAL_MEMORY, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemGetAllocationPropertiesFromHandle) return HIPICD_REFUSE("hipMemGetAllocationPropertiesFromHandle");
  return driver->hipMemGetAllocationPropertiesFromHandle(prop, handle);
}

hipError_t hipicd_loader_hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t* handle, void* osHandle, hipMemAllocationHandleType shHandleType) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemImportFromShareableHandle) return HIPICD_REFUSE("hipMemImportFromShareableHandle");
  return driver->hipMemImportFromShareableHandle(handle, osHandle, shHandleType);
}

hipError_t hipicd_loader_hipMemMap(void* ptr, size_t size, size_t offset, hipMemGenericAllocationHandle_t handle, unsigned long long flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(handle, HIPICD_PHYSICAL_MEMORY, hipErrorInvalidValue));
  if (hipicd_foreign_memory(ptr, false)) return HIPICD_REFUSE("hipMemMap with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemMap) return HIPICD_REFUSE("hipMemMap");
  return driver->hipMemMap(ptr, size, offset, handle, flags);
}

hipError_t hipicd_loader_hipMemMapArrayAsync(hipArrayMapInfo* mapInfoList, unsigned count, hipStream_t stream) {
  if (!hipicd_offered()->hipMemMapArrayAsync) return HIPICD_REFUSE("hipMemMapArrayAsync");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemMapArrayAsync) return HIPICD_REFUSE("hipMemMapArrayAsync");
  return driver->hipMemMapArrayAsync(mapInfoList, count, stream);
}

hipError_t hipicd_loader_hipMemRelease(hipMemGenericAllocationHandle_t handle) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(handle, HIPICD_PHYSICAL_MEMORY, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemRelease) return HIPICD_REFUSE("hipMemRelease");
  return driver->hipMemRelease(handle);
}

hipError_t hipicd_loader_hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t* handle, void* addr) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(addr));
  if (hipicd_foreign_memory(addr, false)) return HIPICD_REFUSE("hipMemRetainAllocationHandle with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemRetainAllocationHandle) return HIPICD_REFUSE("hipMemRetainAllocationHandle");
  return driver->hipMemRetainAllocationHandle(handle, addr);
}

hipError_t hipicd_loader_hipMemSetAccess(void* ptr, size_t size, const hipMemAccessDesc* desc, size_t count) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(ptr));
  if (hipicd_foreign_memory(ptr, false)) return HIPICD_REFUSE("hipMemSetAccess with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemSetAccess) return HIPICD_REFUSE("hipMemSetAccess");
  return driver->hipMemSetAccess(ptr, size, desc, count);
}

hipError_t hipicd_loader_hipMemUnmap(void* ptr, size_t size) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(ptr));
  if (hipicd_foreign_memory(ptr, false)) return HIPICD_REFUSE("hipMemUnmap with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemUnmap) return HIPICD_REFUSE("hipMemUnmap");
  hipicd_across_wait();
  return driver->hipMemUnmap(ptr, size);
}

hipError_t hipicd_loader_hipGraphicsMapResources(int count, hipGraphicsResource_t* resources, hipStream_t stream) {
  if (!hipicd_offered()->hipGraphicsMapResources) return HIPICD_REFUSE("hipGraphicsMapResources");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphicsMapResources) return HIPICD_REFUSE("hipGraphicsMapResources");
  return driver->hipGraphicsMapResources(count, resources, stream);
}

hipError_t hipicd_loader_hipGraphicsSubResourceGetMappedArray(hipArray_t* array, hipGraphicsResource_t resource, unsigned arrayIndex, unsigned mipLevel) {
  if (!hipicd_offered()->hipGraphicsSubResourceGetMappedArray) return HIPICD_REFUSE("hipGraphicsSubResourceGetMappedArray");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(resource, HIPICD_GRAPHICS_RESOURCE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphicsSubResourceGetMappedArray) return HIPICD_REFUSE("hipGraphicsSubResourceGetMappedArray");
  return driver->hipGraphicsSubResourceGetMappedArray(array, resource, arrayIndex, mipLevel);
}

hipError_t hipicd_loader_hipGraphicsResourceGetMappedPointer(void** devPtr, size_t* size, hipGraphicsResource_t resource) {
  if (!hipicd_offered()->hipGraphicsResourceGetMappedPointer) return HIPICD_REFUSE("hipGraphicsResourceGetMappedPointer");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(resource, HIPICD_GRAPHICS_RESOURCE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphicsResourceGetMappedPointer) return HIPICD_REFUSE("hipGraphicsResourceGetMappedPointer");
  return driver->hipGraphicsResourceGetMappedPointer(devPtr, size, resource);
}

hipError_t hipicd_loader_hipGraphicsUnmapResources(int count, hipGraphicsResource_t* resources, hipStream_t stream) {
  if (!hipicd_offered()->hipGraphicsUnmapResources) return HIPICD_REFUSE("hipGraphicsUnmapResources");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphicsUnmapResources) return HIPICD_REFUSE("hipGraphicsUnmapResources");
  return driver->hipGraphicsUnmapResources(count, resources, stream);
}

hipError_t hipicd_loader_hipGraphicsUnregisterResource(hipGraphicsResource_t resource) {
  if (!hipicd_offered()->hipGraphicsUnregisterResource) return HIPICD_REFUSE("hipGraphicsUnregisterResource");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(resource, HIPICD_GRAPHICS_RESOURCE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphicsUnregisterResource) return HIPICD_REFUSE("hipGraphicsUnregisterResource");
  return driver->hipGraphicsUnregisterResource(resource);
}

hipError_t hipicd_loader_hipCreateSurfaceObject(hipSurfaceObject_t* pSurfObject, const hipResourceDesc* pResDesc) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipCreateSurfaceObject) return HIPICD_REFUSE("hipCreateSurfaceObject");
  HIPICD_TRY(hipicd_check_resource(pResDesc));
  return driver->hipCreateSurfaceObject(pSurfObject, pResDesc);
}

hipError_t hipicd_loader_hipDestroySurfaceObject(hipSurfaceObject_t surfaceObject) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(surfaceObject));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDestroySurfaceObject) return HIPICD_REFUSE("hipDestroySurfaceObject");
  return driver->hipDestroySurfaceObject(surfaceObject);
}

hipError_t hipicd_loader_hipGLGetDevices(unsigned* pHipDeviceCount, hipDevice_t* pHipDevices, unsigned hipDeviceCount, hipGLDeviceList deviceList) {
  if (!hipicd_offered()->hipGLGetDevices) return HIPICD_REFUSE("hipGLGetDevices");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGLGetDevices) return HIPICD_REFUSE("hipGLGetDevices");
  return driver->hipGLGetDevices(pHipDeviceCount, pHipDevices, hipDeviceCount, deviceList);
}

hipError_t hipicd_loader_hipGraphicsGLRegisterBuffer(hipGraphicsResource_t* resource, unsigned buffer, unsigned flags) {
  if (!hipicd_offered()->hipGraphicsGLRegisterBuffer) return HIPICD_REFUSE("hipGraphicsGLRegisterBuffer");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphicsGLRegisterBuffer) return HIPICD_REFUSE("hipGraphicsGLRegisterBuffer");
  return driver->hipGraphicsGLRegisterBuffer(resource, buffer, flags);
}

hipError_t hipicd_loader_hipGraphicsGLRegisterImage(hipGraphicsResource_t* resource, unsigned image, unsigned target, unsigned flags) {
  if (!hipicd_offered()->hipGraphicsGLRegisterImage) return HIPICD_REFUSE("hipGraphicsGLRegisterImage");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphicsGLRegisterImage) return HIPICD_REFUSE("hipGraphicsGLRegisterImage");
  return driver->hipGraphicsGLRegisterImage(resource, image, target, flags);
}

hipError_t hipicd_loader_hipExtModuleLaunchKernel(hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY, uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent, uint32_t flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipicd_bad_launch_stream()));
  if (f && !hipicd_handle_find((uintptr_t)f, HIPICD_FUNCTION)) return hipErrorInvalidHandle;
  if (hipicd_on_other_device(f)) return hipicd_fallback_hipExtModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent, flags);
  if (startEvent && !hipicd_handle_find((uintptr_t)startEvent, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_on_other_device(startEvent)) return hipicd_fallback_hipExtModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent, flags);
  if (stopEvent && !hipicd_handle_find((uintptr_t)stopEvent, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_on_other_device(stopEvent)) return hipicd_fallback_hipExtModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent, flags);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExtModuleLaunchKernel) return hipicd_fallback_hipExtModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent, flags);
  return driver->hipExtModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent, flags);
}

hipError_t hipicd_loader_hipHccModuleLaunchKernel(hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY, uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (f && !hipicd_handle_find((uintptr_t)f, HIPICD_FUNCTION)) return hipErrorInvalidHandle;
  if (hipicd_on_other_device(f)) return hipicd_loader_hipExtModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent, 0);
  if (startEvent && !hipicd_handle_find((uintptr_t)startEvent, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_on_other_device(startEvent)) return hipicd_loader_hipExtModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent, 0);
  if (stopEvent && !hipicd_handle_find((uintptr_t)stopEvent, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_on_other_device(stopEvent)) return hipicd_loader_hipExtModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent, 0);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipHccModuleLaunchKernel) return hipicd_loader_hipExtModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent, 0);
  return driver->hipHccModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent);
}

hipError_t hipicd_loader_hipStreamGetId(hipStream_t stream, unsigned long long* streamId) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamGetId) return HIPICD_REFUSE("hipStreamGetId");
  HIPICD_TRY(driver->hipStreamGetId(stream, streamId));
  return hipicd_distinguish_stream_id(streamId);
}

hipError_t hipicd_loader_hipStreamGetAttribute(hipStream_t stream, hipLaunchAttributeID attr, hipLaunchAttributeValue* value_out) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamGetAttribute) return HIPICD_REFUSE("hipStreamGetAttribute");
  return driver->hipStreamGetAttribute(stream, attr, value_out);
}

hipError_t hipicd_loader_hipStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamSetAttribute) return HIPICD_REFUSE("hipStreamSetAttribute");
  return driver->hipStreamSetAttribute(stream, attr, value);
}

hipError_t hipicd_loader_hipLaunchKernelExC(const hipLaunchConfig_t* config, hipicd_symbol_t fPtr, void** args) {
  HIPICD_TRY(hipicd_need_devices());
  if (!config) return hipErrorInvalidValue;
  hipLaunchConfig_t copy = *config;
  config = &copy;
  HIPICD_TRY(hipicd_route_stream(&copy.stream, hipicd_bad_launch_stream()));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLaunchKernelExC) return hipicd_fallback_hipLaunchKernelExC(config, fPtr, args);
  return driver->hipLaunchKernelExC(config, fPtr, args);
}

hipError_t hipicd_loader_hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG* config, hipFunction_t f, void** params, void** extra) {
  HIPICD_TRY(hipicd_need_devices());
  if (!config) return hipErrorInvalidValue;
  HIP_LAUNCH_CONFIG copy = *config;
  config = &copy;
  HIPICD_TRY(hipicd_route_stream(&copy.hStream, hipicd_bad_launch_stream()));
  if (f && !hipicd_handle_find((uintptr_t)f, HIPICD_FUNCTION)) return hipErrorInvalidHandle;
  if (hipicd_foreign_handle(f)) return hipicd_fallback_hipDrvLaunchKernelEx(config, f, params, extra);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDrvLaunchKernelEx) return hipicd_fallback_hipDrvLaunchKernelEx(config, f, params, extra);
  return driver->hipDrvLaunchKernelEx(config, f, params, extra);
}

hipError_t hipicd_loader_hipModuleGetFunctionCount(unsigned* count, hipModule_t mod) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(mod, HIPICD_MODULE, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleGetFunctionCount) return HIPICD_REFUSE("hipModuleGetFunctionCount");
  return driver->hipModuleGetFunctionCount(count, mod);
}

hipError_t hipicd_loader_hipModuleLoadFatBinary(hipModule_t* module, hipicd_image_t fatbin) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleLoadFatBinary) return hipicd_loader_hipModuleLoadData(module, fatbin);
  return driver->hipModuleLoadFatBinary(module, fatbin);
}

hipError_t hipicd_loader_hipKernelGetName(const char** name, hipFunction_t kernel) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(kernel, HIPICD_FUNCTION, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipKernelGetName) return HIPICD_REFUSE("hipKernelGetName");
  return driver->hipKernelGetName(name, kernel);
}

hipError_t hipicd_loader_hipExtHostAlloc(void** ptr, size_t size, unsigned flags) { return hipicd_loader_hipHostMalloc(ptr, size, flags); }

hipError_t hipicd_loader_hipMemGetHandleForAddressRange(void* handle, hipDeviceptr_t dptr, size_t size, hipMemRangeHandleType handleType, unsigned long long flags) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dptr));
  if (hipicd_foreign_memory(dptr, false)) return HIPICD_REFUSE("hipMemGetHandleForAddressRange with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemGetHandleForAddressRange) return HIPICD_REFUSE("hipMemGetHandleForAddressRange");
  return driver->hipMemGetHandleForAddressRange(handle, dptr, size, handleType, flags);
}

hipError_t hipicd_loader_hipMemsetD2D8(hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dst));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dst, true)) return hipicd_loader_hipMemset2D(dst, dstPitch, value, width, height);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemsetD2D8) return hipicd_loader_hipMemset2D(dst, dstPitch, value, width, height);
  return driver->hipMemsetD2D8(dst, dstPitch, value, width, height);
}

hipError_t hipicd_loader_hipMemsetD2D8Async(hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, true)) return hipicd_loader_hipMemset2DAsync(dst, dstPitch, value, width, height, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemsetD2D8Async) return hipicd_loader_hipMemset2DAsync(dst, dstPitch, value, width, height, stream);
  return driver->hipMemsetD2D8Async(dst, dstPitch, value, width, height, stream);
}

hipError_t hipicd_loader_hipMemsetD2D16(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dst));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dst, true)) return hipicd_fallback_hipMemsetD2D16(dst, dstPitch, value, width, height);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemsetD2D16) return hipicd_fallback_hipMemsetD2D16(dst, dstPitch, value, width, height);
  return driver->hipMemsetD2D16(dst, dstPitch, value, width, height);
}

hipError_t hipicd_loader_hipMemsetD2D16Async(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, true)) return hipicd_fallback_hipMemsetD2D16Async(dst, dstPitch, value, width, height, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemsetD2D16Async) return hipicd_fallback_hipMemsetD2D16Async(dst, dstPitch, value, width, height, stream);
  return driver->hipMemsetD2D16Async(dst, dstPitch, value, width, height, stream);
}

hipError_t hipicd_loader_hipMemsetD2D32(hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_pointer(dst));
  HIPICD_TRY(hipicd_across_follow_current());
  if (hipicd_foreign_memory(dst, true)) return hipicd_fallback_hipMemsetD2D32(dst, dstPitch, value, width, height);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemsetD2D32) return hipicd_fallback_hipMemsetD2D32(dst, dstPitch, value, width, height);
  return driver->hipMemsetD2D32(dst, dstPitch, value, width, height);
}

hipError_t hipicd_loader_hipMemsetD2D32Async(hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_memory(dst, true)) return hipicd_fallback_hipMemsetD2D32Async(dst, dstPitch, value, width, height, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemsetD2D32Async) return hipicd_fallback_hipMemsetD2D32Async(dst, dstPitch, value, width, height, stream);
  return driver->hipMemsetD2D32Async(dst, dstPitch, value, width, height, stream);
}

hipError_t hipicd_loader_hipMemcpyBatchAsync(void** dsts, void** srcs, size_t* sizes, size_t count, hipMemcpyAttributes* attrs, size_t* attrsIdxs, size_t numAttrs, size_t* failIdx, hipStream_t stream) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_addresses(dsts, count)) return hipicd_fallback_hipMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, failIdx, stream);
  if (hipicd_foreign_addresses(srcs, count)) return hipicd_fallback_hipMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, failIdx, stream);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpyBatchAsync) return hipicd_fallback_hipMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, failIdx, stream);
  return driver->hipMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, failIdx, stream);
}

hipError_t hipicd_loader_hipDeviceGetTexture1DLinearMaxWidth(size_t* width, const hipChannelFormatDesc* desc, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetTexture1DLinearMaxWidth) return HIPICD_REFUSE("hipDeviceGetTexture1DLinearMaxWidth");
  return driver->hipDeviceGetTexture1DLinearMaxWidth(width, desc, device);
}

hipError_t hipicd_loader_hipLibraryLoadData(hipLibrary_t* lib, hipicd_image_t code, hipJitOption* jitOptions, void** jitOptionsValues, unsigned numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned numLibraryOptions) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLibraryLoadData) return HIPICD_REFUSE("hipLibraryLoadData");
  return driver->hipLibraryLoadData(lib, code, jitOptions, jitOptionsValues, numJitOptions, libraryOptions, libraryOptionValues, numLibraryOptions);
}

hipError_t hipicd_loader_hipLibraryLoadFromFile(hipLibrary_t* lib, const char* fileName, hipJitOption* jitOptions, void** jitOptionsValues, unsigned numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned numLibraryOptions) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLibraryLoadFromFile) return HIPICD_REFUSE("hipLibraryLoadFromFile");
  return driver->hipLibraryLoadFromFile(lib, fileName, jitOptions, jitOptionsValues, numJitOptions, libraryOptions, libraryOptionValues, numLibraryOptions);
}

hipError_t hipicd_loader_hipLibraryUnload(hipLibrary_t lib) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(lib, HIPICD_CODE_LIBRARY, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLibraryUnload) return HIPICD_REFUSE("hipLibraryUnload");
  return driver->hipLibraryUnload(lib);
}

hipError_t hipicd_loader_hipLibraryGetKernel(hipFunction_t* kernel, hipLibrary_t lib, const char* name) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_library(lib, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLibraryGetKernel) return HIPICD_REFUSE("hipLibraryGetKernel");
  return driver->hipLibraryGetKernel(kernel, lib, name);
}

hipError_t hipicd_loader_hipLibraryGetKernelCount(unsigned* count, hipLibrary_t lib) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_library(lib, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLibraryGetKernelCount) return HIPICD_REFUSE("hipLibraryGetKernelCount");
  return driver->hipLibraryGetKernelCount(count, lib);
}

hipError_t hipicd_loader_hipLibraryEnumerateKernels(hipFunction_t* kernels, unsigned numKernels, hipLibrary_t lib) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_library(lib, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLibraryEnumerateKernels) return HIPICD_REFUSE("hipLibraryEnumerateKernels");
  return driver->hipLibraryEnumerateKernels(kernels, numKernels, lib);
}

hipError_t hipicd_loader_hipLibraryGetGlobal(void** dptr, size_t* bytes, hipLibrary_t lib, const char* name) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_library(lib, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLibraryGetGlobal) return HIPICD_REFUSE("hipLibraryGetGlobal");
  return driver->hipLibraryGetGlobal(dptr, bytes, lib, name);
}

hipError_t hipicd_loader_hipLibraryGetManaged(void** dptr, size_t* bytes, hipLibrary_t lib, const char* name) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_library(lib, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLibraryGetManaged) return HIPICD_REFUSE("hipLibraryGetManaged");
  return driver->hipLibraryGetManaged(dptr, bytes, lib, name);
}

hipError_t hipicd_loader_hipLibraryGetModule(hipModule_t* module, hipLibrary_t lib) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_library(lib, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLibraryGetModule) return HIPICD_REFUSE("hipLibraryGetModule");
  return driver->hipLibraryGetModule(module, lib);
}

hipError_t hipicd_loader_hipKernelGetLibrary(hipLibrary_t* lib, hipFunction_t kernel) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(kernel, HIPICD_FUNCTION, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipKernelGetLibrary) return HIPICD_REFUSE("hipKernelGetLibrary");
  return driver->hipKernelGetLibrary(lib, kernel);
}

hipError_t hipicd_loader_hipKernelGetFunction(hipFunction_t* function, hipFunction_t kernel) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(kernel, HIPICD_FUNCTION, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipKernelGetFunction) return hipicd_fallback_hipKernelGetFunction(function, kernel);
  return driver->hipKernelGetFunction(function, kernel);
}

hipError_t hipicd_loader_hipKernelGetParamInfo(hipFunction_t kernel, size_t paramIndex, size_t* paramOffset, size_t* paramSize) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(kernel, HIPICD_FUNCTION, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipKernelGetParamInfo) return HIPICD_REFUSE("hipKernelGetParamInfo");
  return driver->hipKernelGetParamInfo(kernel, paramIndex, paramOffset, paramSize);
}

hipError_t hipicd_loader_hipKernelGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t kernel, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(kernel, HIPICD_FUNCTION, hipErrorInvalidHandle));
  if (hipicd_foreign_device(device)) return hipicd_fallback_hipKernelGetAttribute(value, attrib, kernel, device);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipKernelGetAttribute) return hipicd_fallback_hipKernelGetAttribute(value, attrib, kernel, device);
  return driver->hipKernelGetAttribute(value, attrib, kernel, device);
}

hipError_t hipicd_loader_hipKernelSetAttribute(hipFunction_attribute attrib, int value, hipFunction_t kernel, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(kernel, HIPICD_FUNCTION, hipErrorInvalidValue));
  if (hipicd_foreign_device(device)) return hipicd_fallback_hipKernelSetAttribute(attrib, value, kernel, device);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipKernelSetAttribute) return hipicd_fallback_hipKernelSetAttribute(attrib, value, kernel, device);
  return driver->hipKernelSetAttribute(attrib, value, kernel, device);
}

hipError_t hipicd_loader_hipKernelSetAttributeForDevice(hipFunction_t kernel, hipFuncAttribute attr, int value, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(kernel, HIPICD_FUNCTION, hipErrorInvalidHandle));
  if (hipicd_foreign_device(device)) return hipicd_fallback_hipKernelSetAttributeForDevice(kernel, attr, value, device);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipKernelSetAttributeForDevice) return hipicd_fallback_hipKernelSetAttributeForDevice(kernel, attr, value, device);
  return driver->hipKernelSetAttributeForDevice(kernel, attr, value, device);
}

hipError_t hipicd_loader_hipKernelSetCacheConfig(hipFunction_t kernel, hipFuncCache_t config, hipDevice_t device) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(kernel, HIPICD_FUNCTION, hipErrorInvalidHandle));
  if (hipicd_foreign_device(device)) return hipicd_fallback_hipKernelSetCacheConfig(kernel, config, device);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipKernelSetCacheConfig) return hipicd_fallback_hipKernelSetCacheConfig(kernel, config, device);
  return driver->hipKernelSetCacheConfig(kernel, config, device);
}

hipError_t hipicd_loader_hipModuleEnumerateFunctions(hipFunction_t* functions, unsigned numFunctions, hipModule_t module) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(module, HIPICD_MODULE, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipModuleEnumerateFunctions) return HIPICD_REFUSE("hipModuleEnumerateFunctions");
  return driver->hipModuleEnumerateFunctions(functions, numFunctions, module);
}

hipError_t hipicd_loader_hipLinkCreate(unsigned numOptions, hipJitOption* options, void** optionValues, hipLinkState_t* state) {
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLinkCreate) return HIPICD_REFUSE("hipLinkCreate");
  return driver->hipLinkCreate(numOptions, options, optionValues, state);
}

hipError_t hipicd_loader_hipLinkAddData(hipLinkState_t state, hipJitInputType kind, void* data, size_t size, const char* name, unsigned numOptions, hipJitOption* options, void** optionValues) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(state, HIPICD_LINK_STATE, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLinkAddData) return HIPICD_REFUSE("hipLinkAddData");
  return driver->hipLinkAddData(state, kind, data, size, name, numOptions, options, optionValues);
}

hipError_t hipicd_loader_hipLinkAddFile(hipLinkState_t state, hipJitInputType kind, const char* path, unsigned numOptions, hipJitOption* options, void** optionValues) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(state, HIPICD_LINK_STATE, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLinkAddFile) return HIPICD_REFUSE("hipLinkAddFile");
  return driver->hipLinkAddFile(state, kind, path, numOptions, options, optionValues);
}

hipError_t hipicd_loader_hipLinkComplete(hipLinkState_t state, void** image, size_t* size) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(state, HIPICD_LINK_STATE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLinkComplete) return HIPICD_REFUSE("hipLinkComplete");
  return driver->hipLinkComplete(state, image, size);
}

hipError_t hipicd_loader_hipLinkDestroy(hipLinkState_t state) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(state, HIPICD_LINK_STATE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipLinkDestroy) return HIPICD_REFUSE("hipLinkDestroy");
  return driver->hipLinkDestroy(state);
}

hipError_t hipicd_loader_hipOccupancyMaxPotentialClusterSize(int* clusterSize, hipicd_symbol_t f, const hipLaunchConfig_t* config) {
  if (!hipicd_offered()->hipOccupancyMaxPotentialClusterSize) return HIPICD_REFUSE("hipOccupancyMaxPotentialClusterSize");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipOccupancyMaxPotentialClusterSize) return HIPICD_REFUSE("hipOccupancyMaxPotentialClusterSize");
  return driver->hipOccupancyMaxPotentialClusterSize(clusterSize, f, config);
}

hipError_t hipicd_loader_hipOccupancyMaxActiveClusters(int* numClusters, hipicd_symbol_t f, const hipLaunchConfig_t* config) {
  if (!hipicd_offered()->hipOccupancyMaxActiveClusters) return HIPICD_REFUSE("hipOccupancyMaxActiveClusters");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipOccupancyMaxActiveClusters) return HIPICD_REFUSE("hipOccupancyMaxActiveClusters");
  return driver->hipOccupancyMaxActiveClusters(numClusters, f, config);
}

hipError_t hipicd_loader_hipOccupancyAvailableDynamicSMemPerBlock(size_t* dynamicSmemSize, hipicd_symbol_t f, int numBlocks, int blockSize) {
  if (!hipicd_offered()->hipOccupancyAvailableDynamicSMemPerBlock) return HIPICD_REFUSE("hipOccupancyAvailableDynamicSMemPerBlock");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipOccupancyAvailableDynamicSMemPerBlock) return HIPICD_REFUSE("hipOccupancyAvailableDynamicSMemPerBlock");
  return driver->hipOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize, f, numBlocks, blockSize);
}

hipError_t hipicd_loader_hipMemcpy3DBatchAsync(size_t numOps, hipMemcpy3DBatchOp* opList, size_t* failIdx, unsigned long long flags, hipStream_t stream) {
  if (!hipicd_offered()->hipMemcpy3DBatchAsync) return HIPICD_REFUSE("hipMemcpy3DBatchAsync");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_boxes(opList, numOps)) return HIPICD_REFUSE("hipMemcpy3DBatchAsync with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemcpy3DBatchAsync) return HIPICD_REFUSE("hipMemcpy3DBatchAsync");
  return driver->hipMemcpy3DBatchAsync(numOps, opList, failIdx, flags, stream);
}

hipError_t hipicd_loader_hipMemPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream) {
  if (!hipicd_offered()->hipMemPrefetchBatchAsync) return HIPICD_REFUSE("hipMemPrefetchBatchAsync");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_addresses(ptrs, count)) return HIPICD_REFUSE("hipMemPrefetchBatchAsync with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemPrefetchBatchAsync) return HIPICD_REFUSE("hipMemPrefetchBatchAsync");
  return driver->hipMemPrefetchBatchAsync(ptrs, sizes, count, locations, locationIdxs, numLocations, flags, stream);
}

hipError_t hipicd_loader_hipMemDiscardBatchAsync(void** ptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream) {
  if (!hipicd_offered()->hipMemDiscardBatchAsync) return HIPICD_REFUSE("hipMemDiscardBatchAsync");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_addresses(ptrs, count)) return HIPICD_REFUSE("hipMemDiscardBatchAsync with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemDiscardBatchAsync) return HIPICD_REFUSE("hipMemDiscardBatchAsync");
  return driver->hipMemDiscardBatchAsync(ptrs, sizes, count, flags, stream);
}

hipError_t hipicd_loader_hipDrvMemDiscardBatchAsync(void** ptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream) {
  if (!hipicd_offered()->hipDrvMemDiscardBatchAsync) return HIPICD_REFUSE("hipDrvMemDiscardBatchAsync");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_addresses(ptrs, count)) return HIPICD_REFUSE("hipDrvMemDiscardBatchAsync with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDrvMemDiscardBatchAsync) return HIPICD_REFUSE("hipDrvMemDiscardBatchAsync");
  return driver->hipDrvMemDiscardBatchAsync(ptrs, sizes, count, flags, stream);
}

hipError_t hipicd_loader_hipMemDiscardAndPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream) {
  if (!hipicd_offered()->hipMemDiscardAndPrefetchBatchAsync) return HIPICD_REFUSE("hipMemDiscardAndPrefetchBatchAsync");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_addresses(ptrs, count)) return HIPICD_REFUSE("hipMemDiscardAndPrefetchBatchAsync with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemDiscardAndPrefetchBatchAsync) return HIPICD_REFUSE("hipMemDiscardAndPrefetchBatchAsync");
  return driver->hipMemDiscardAndPrefetchBatchAsync(ptrs, sizes, count, locations, locationIdxs, numLocations, flags, stream);
}

hipError_t hipicd_loader_hipDrvMemDiscardAndPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream) {
  if (!hipicd_offered()->hipDrvMemDiscardAndPrefetchBatchAsync) return HIPICD_REFUSE("hipDrvMemDiscardAndPrefetchBatchAsync");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  if (hipicd_foreign_addresses(ptrs, count)) return HIPICD_REFUSE("hipDrvMemDiscardAndPrefetchBatchAsync with the memory of another driver");
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDrvMemDiscardAndPrefetchBatchAsync) return HIPICD_REFUSE("hipDrvMemDiscardAndPrefetchBatchAsync");
  return driver->hipDrvMemDiscardAndPrefetchBatchAsync(ptrs, sizes, count, locations, locationIdxs, numLocations, flags, stream);
}

hipError_t hipicd_loader_hipMemSetMemPool(hipMemLocation* location, hipMemAllocationType type, hipMemPool_t pool) {
  if (!hipicd_offered()->hipMemSetMemPool) return HIPICD_REFUSE("hipMemSetMemPool");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(location ? hipicd_route_location(*location) : hipErrorInvalidValue);
  if (pool && !hipicd_handle_find((uintptr_t)pool, HIPICD_POOL)) return hipErrorInvalidValue;
  if (hipicd_foreign_handle(pool)) return hipErrorInvalidValue;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemSetMemPool) return HIPICD_REFUSE("hipMemSetMemPool");
  return driver->hipMemSetMemPool(location, type, pool);
}

hipError_t hipicd_loader_hipMemGetMemPool(hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type) {
  if (!hipicd_offered()->hipMemGetMemPool) return HIPICD_REFUSE("hipMemGetMemPool");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(location ? hipicd_route_location(*location) : hipErrorInvalidValue);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemGetMemPool) return HIPICD_REFUSE("hipMemGetMemPool");
  return driver->hipMemGetMemPool(pool, location, type);
}

hipError_t hipicd_loader_hipMemGetDefaultMemPool(hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type) {
  if (!hipicd_offered()->hipMemGetDefaultMemPool) return HIPICD_REFUSE("hipMemGetDefaultMemPool");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(location ? hipicd_route_location(*location) : hipErrorInvalidValue);
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMemGetDefaultMemPool) return HIPICD_REFUSE("hipMemGetDefaultMemPool");
  return driver->hipMemGetDefaultMemPool(pool, location, type);
}

hipError_t hipicd_loader_hipMipmappedArrayGetMemoryRequirements(void* requirements, hipMipmappedArray_t mipmap, hipDevice_t device) {
  if (!hipicd_offered()->hipMipmappedArrayGetMemoryRequirements) return HIPICD_REFUSE("hipMipmappedArrayGetMemoryRequirements");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_object(mipmap));
  if (hipicd_foreign_device(device)) return hipErrorInvalidDevice;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipMipmappedArrayGetMemoryRequirements) return HIPICD_REFUSE("hipMipmappedArrayGetMemoryRequirements");
  return driver->hipMipmappedArrayGetMemoryRequirements(requirements, mipmap, device);
}

hipError_t hipicd_loader_hipDeviceGetLuid(char* luid, unsigned* deviceNodeMask, hipDevice_t device) {
  if (!hipicd_offered()->hipDeviceGetLuid) return HIPICD_REFUSE("hipDeviceGetLuid");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetLuid) return HIPICD_REFUSE("hipDeviceGetLuid");
  return driver->hipDeviceGetLuid(luid, deviceNodeMask, device);
}

hipError_t hipicd_loader_hipInitDevice(hipDevice_t device, unsigned deviceFlags, unsigned flags) {
  if (!hipicd_offered()->hipInitDevice) return HIPICD_REFUSE("hipInitDevice");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipInitDevice) return HIPICD_REFUSE("hipInitDevice");
  return driver->hipInitDevice(device, deviceFlags, flags);
}

hipError_t hipicd_loader_hipDeviceFlushGPUDirectRDMAWrites(int target, int scope) {
  if (!hipicd_offered()->hipDeviceFlushGPUDirectRDMAWrites) return HIPICD_REFUSE("hipDeviceFlushGPUDirectRDMAWrites");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_current();
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceFlushGPUDirectRDMAWrites) return HIPICD_REFUSE("hipDeviceFlushGPUDirectRDMAWrites");
  return driver->hipDeviceFlushGPUDirectRDMAWrites(target, scope);
}

hipError_t hipicd_loader_hipGraphGetId(hipGraph_t graph, unsigned* id) {
  if (!hipicd_offered()->hipGraphGetId) return HIPICD_REFUSE("hipGraphGetId");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graph, HIPICD_GRAPH, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphGetId) return HIPICD_REFUSE("hipGraphGetId");
  return driver->hipGraphGetId(graph, id);
}

hipError_t hipicd_loader_hipGraphExecGetId(hipGraphExec_t graphExec, unsigned* id) {
  if (!hipicd_offered()->hipGraphExecGetId) return HIPICD_REFUSE("hipGraphExecGetId");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(graphExec, HIPICD_GRAPH_EXEC, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphExecGetId) return HIPICD_REFUSE("hipGraphExecGetId");
  return driver->hipGraphExecGetId(graphExec, id);
}

hipError_t hipicd_loader_hipGraphNodeGetLocalId(hipGraphNode_t node, unsigned* id) {
  if (!hipicd_offered()->hipGraphNodeGetLocalId) return HIPICD_REFUSE("hipGraphNodeGetLocalId");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphNodeGetLocalId) return HIPICD_REFUSE("hipGraphNodeGetLocalId");
  return driver->hipGraphNodeGetLocalId(node, id);
}

hipError_t hipicd_loader_hipGraphNodeGetToolsId(hipGraphNode_t node, unsigned long long* id) {
  if (!hipicd_offered()->hipGraphNodeGetToolsId) return HIPICD_REFUSE("hipGraphNodeGetToolsId");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(node, HIPICD_GRAPH_NODE, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGraphNodeGetToolsId) return HIPICD_REFUSE("hipGraphNodeGetToolsId");
  return driver->hipGraphNodeGetToolsId(node, id);
}

hipError_t hipicd_loader_hipDeviceGetDevResource(hipDevice_t device, void* resource, int type) {
  if (!hipicd_offered()->hipDeviceGetDevResource) return HIPICD_REFUSE("hipDeviceGetDevResource");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetDevResource) return HIPICD_REFUSE("hipDeviceGetDevResource");
  return driver->hipDeviceGetDevResource(device, resource, type);
}

hipError_t hipicd_loader_hipStreamGetDevResource(hipStream_t stream, void* resource, int type) {
  if (!hipicd_offered()->hipStreamGetDevResource) return HIPICD_REFUSE("hipStreamGetDevResource");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorInvalidHandle));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipStreamGetDevResource) return HIPICD_REFUSE("hipStreamGetDevResource");
  return driver->hipStreamGetDevResource(stream, resource, type);
}

hipError_t hipicd_loader_hipDevSmResourceSplitByCount(void* groups, unsigned* numGroups, const void* input, void* remainder, unsigned flags, unsigned minCount) {
  if (!hipicd_offered()->hipDevSmResourceSplitByCount) return HIPICD_REFUSE("hipDevSmResourceSplitByCount");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_having(HIPICD_SLOT(hipDevSmResourceSplitByCount));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDevSmResourceSplitByCount) return HIPICD_REFUSE("hipDevSmResourceSplitByCount");
  return driver->hipDevSmResourceSplitByCount(groups, numGroups, input, remainder, flags, minCount);
}

hipError_t hipicd_loader_hipDevSmResourceSplit(void* groups, unsigned numGroups, const void* input, void* remainder, unsigned flags, void* groupParams) {
  if (!hipicd_offered()->hipDevSmResourceSplit) return HIPICD_REFUSE("hipDevSmResourceSplit");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_having(HIPICD_SLOT(hipDevSmResourceSplit));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDevSmResourceSplit) return HIPICD_REFUSE("hipDevSmResourceSplit");
  return driver->hipDevSmResourceSplit(groups, numGroups, input, remainder, flags, groupParams);
}

hipError_t hipicd_loader_hipDevResourceGenerateDesc(void** desc, void* resources, unsigned numResources) {
  if (!hipicd_offered()->hipDevResourceGenerateDesc) return HIPICD_REFUSE("hipDevResourceGenerateDesc");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_having(HIPICD_SLOT(hipDevResourceGenerateDesc));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDevResourceGenerateDesc) return HIPICD_REFUSE("hipDevResourceGenerateDesc");
  return driver->hipDevResourceGenerateDesc(desc, resources, numResources);
}

hipError_t hipicd_loader_hipGreenCtxCreate(hipExecutionCtx_t* ctx, void* desc, hipDevice_t device, unsigned flags) {
  if (!hipicd_offered()->hipGreenCtxCreate) return HIPICD_REFUSE("hipGreenCtxCreate");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipGreenCtxCreate) return HIPICD_REFUSE("hipGreenCtxCreate");
  return driver->hipGreenCtxCreate(ctx, desc, device, flags);
}

hipError_t hipicd_loader_hipDeviceGetExecutionCtx(hipExecutionCtx_t* ctx, hipDevice_t device) {
  if (!hipicd_offered()->hipDeviceGetExecutionCtx) return HIPICD_REFUSE("hipDeviceGetExecutionCtx");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_device(device));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipDeviceGetExecutionCtx) return HIPICD_REFUSE("hipDeviceGetExecutionCtx");
  return driver->hipDeviceGetExecutionCtx(ctx, device);
}

hipError_t hipicd_loader_hipExecutionCtxDestroy(hipExecutionCtx_t ctx) {
  if (!hipicd_offered()->hipExecutionCtxDestroy) return HIPICD_REFUSE("hipExecutionCtxDestroy");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(ctx, HIPICD_EXECUTION_CONTEXT, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExecutionCtxDestroy) return HIPICD_REFUSE("hipExecutionCtxDestroy");
  return driver->hipExecutionCtxDestroy(ctx);
}

hipError_t hipicd_loader_hipExecutionCtxStreamCreate(hipStream_t* stream, hipExecutionCtx_t ctx, unsigned flags, int priority) {
  if (!hipicd_offered()->hipExecutionCtxStreamCreate) return HIPICD_REFUSE("hipExecutionCtxStreamCreate");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(ctx, HIPICD_EXECUTION_CONTEXT, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExecutionCtxStreamCreate) return HIPICD_REFUSE("hipExecutionCtxStreamCreate");
  return driver->hipExecutionCtxStreamCreate(stream, ctx, flags, priority);
}

hipError_t hipicd_loader_hipExecutionCtxGetDevResource(hipExecutionCtx_t ctx, void* resource, int type) {
  if (!hipicd_offered()->hipExecutionCtxGetDevResource) return HIPICD_REFUSE("hipExecutionCtxGetDevResource");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(ctx, HIPICD_EXECUTION_CONTEXT, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExecutionCtxGetDevResource) return HIPICD_REFUSE("hipExecutionCtxGetDevResource");
  return driver->hipExecutionCtxGetDevResource(ctx, resource, type);
}

hipError_t hipicd_loader_hipExecutionCtxGetDevice(hipDevice_t* device, hipExecutionCtx_t ctx) {
  if (!hipicd_offered()->hipExecutionCtxGetDevice) return HIPICD_REFUSE("hipExecutionCtxGetDevice");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(ctx, HIPICD_EXECUTION_CONTEXT, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExecutionCtxGetDevice) return HIPICD_REFUSE("hipExecutionCtxGetDevice");
  return driver->hipExecutionCtxGetDevice(device, ctx);
}

hipError_t hipicd_loader_hipExecutionCtxGetId(hipExecutionCtx_t ctx, unsigned long long* id) {
  if (!hipicd_offered()->hipExecutionCtxGetId) return HIPICD_REFUSE("hipExecutionCtxGetId");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(ctx, HIPICD_EXECUTION_CONTEXT, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExecutionCtxGetId) return HIPICD_REFUSE("hipExecutionCtxGetId");
  return driver->hipExecutionCtxGetId(ctx, id);
}

hipError_t hipicd_loader_hipExecutionCtxRecordEvent(hipExecutionCtx_t ctx, hipEvent_t event) {
  if (!hipicd_offered()->hipExecutionCtxRecordEvent) return HIPICD_REFUSE("hipExecutionCtxRecordEvent");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(ctx, HIPICD_EXECUTION_CONTEXT, hipErrorInvalidValue));
  if (event && !hipicd_handle_find((uintptr_t)event, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_foreign_handle(event)) return hipErrorInvalidHandle;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExecutionCtxRecordEvent) return HIPICD_REFUSE("hipExecutionCtxRecordEvent");
  return driver->hipExecutionCtxRecordEvent(ctx, event);
}

hipError_t hipicd_loader_hipExecutionCtxWaitEvent(hipExecutionCtx_t ctx, hipEvent_t event) {
  if (!hipicd_offered()->hipExecutionCtxWaitEvent) return HIPICD_REFUSE("hipExecutionCtxWaitEvent");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(ctx, HIPICD_EXECUTION_CONTEXT, hipErrorInvalidValue));
  if (event && !hipicd_handle_find((uintptr_t)event, HIPICD_EVENT)) return hipErrorInvalidHandle;
  if (hipicd_foreign_handle(event)) return hipErrorInvalidHandle;
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExecutionCtxWaitEvent) return HIPICD_REFUSE("hipExecutionCtxWaitEvent");
  return driver->hipExecutionCtxWaitEvent(ctx, event);
}

hipError_t hipicd_loader_hipExecutionCtxSynchronize(hipExecutionCtx_t ctx) {
  if (!hipicd_offered()->hipExecutionCtxSynchronize) return HIPICD_REFUSE("hipExecutionCtxSynchronize");
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_handle(ctx, HIPICD_EXECUTION_CONTEXT, hipErrorInvalidValue));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExecutionCtxSynchronize) return HIPICD_REFUSE("hipExecutionCtxSynchronize");
  return driver->hipExecutionCtxSynchronize(ctx);
}

hipError_t hipicd_loader_hipExtEnableLogging(void) {
  if (!hipicd_offered()->hipExtEnableLogging) return HIPICD_REFUSE("hipExtEnableLogging");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_having(HIPICD_SLOT(hipExtEnableLogging));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExtEnableLogging) return HIPICD_REFUSE("hipExtEnableLogging");
  return driver->hipExtEnableLogging();
}

hipError_t hipicd_loader_hipExtDisableLogging(void) {
  if (!hipicd_offered()->hipExtDisableLogging) return HIPICD_REFUSE("hipExtDisableLogging");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_having(HIPICD_SLOT(hipExtDisableLogging));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExtDisableLogging) return HIPICD_REFUSE("hipExtDisableLogging");
  return driver->hipExtDisableLogging();
}

hipError_t hipicd_loader_hipExtSetLoggingParams(size_t level, size_t size, size_t mask) {
  if (!hipicd_offered()->hipExtSetLoggingParams) return HIPICD_REFUSE("hipExtSetLoggingParams");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_having(HIPICD_SLOT(hipExtSetLoggingParams));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipExtSetLoggingParams) return HIPICD_REFUSE("hipExtSetLoggingParams");
  return driver->hipExtSetLoggingParams(level, size, mask);
}

hipError_t hipicd_loader_hipProfilerEnableExt(uint64_t* firstRecord, uint64_t state) {
  if (!hipicd_offered()->hipProfilerEnableExt) return HIPICD_REFUSE("hipProfilerEnableExt");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_having(HIPICD_SLOT(hipProfilerEnableExt));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipProfilerEnableExt) return HIPICD_REFUSE("hipProfilerEnableExt");
  return driver->hipProfilerEnableExt(firstRecord, state);
}

hipError_t hipicd_loader_hipProfilerDisableExt(uint64_t* endRecord) {
  if (!hipicd_offered()->hipProfilerDisableExt) return HIPICD_REFUSE("hipProfilerDisableExt");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_having(HIPICD_SLOT(hipProfilerDisableExt));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipProfilerDisableExt) return HIPICD_REFUSE("hipProfilerDisableExt");
  return driver->hipProfilerDisableExt(endRecord);
}

hipError_t hipicd_loader_hipProfilerGetRecordsExt(const void** chunks, size_t* chunkCount, size_t* chunkSize, size_t* totalCount) {
  if (!hipicd_offered()->hipProfilerGetRecordsExt) return HIPICD_REFUSE("hipProfilerGetRecordsExt");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_having(HIPICD_SLOT(hipProfilerGetRecordsExt));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipProfilerGetRecordsExt) return HIPICD_REFUSE("hipProfilerGetRecordsExt");
  return driver->hipProfilerGetRecordsExt(chunks, chunkCount, chunkSize, totalCount);
}

hipError_t hipicd_loader_hipProfilerRegisterChunkCallbackExt(void* callback, void* userData) {
  if (!hipicd_offered()->hipProfilerRegisterChunkCallbackExt) return HIPICD_REFUSE("hipProfilerRegisterChunkCallbackExt");
  HIPICD_TRY(hipicd_need_devices());
  hipicd_route_having(HIPICD_SLOT(hipProfilerRegisterChunkCallbackExt));
  const struct hipicd_table* driver = hipicd_driver();
  if (!driver->hipProfilerRegisterChunkCallbackExt) return HIPICD_REFUSE("hipProfilerRegisterChunkCallbackExt");
  return driver->hipProfilerRegisterChunkCallbackExt(callback, userData);
}
