// Code generated from internal/dispatch/api.yaml. DO NOT EDIT.

#include "drivers/runtime/thunks/thunks.h"

static hipError_t thunk_hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
  struct { hipEvent_t event; hipStream_t stream; unsigned flags; } frame = {event, stream, flags};
  return hipicd_runtime_call(12, &frame);
}

static hipError_t thunk_hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  struct { int* major; int* minor; hipDevice_t device; } frame = {major, minor, device};
  return hipicd_runtime_call(18, &frame);
}

static hipError_t thunk_hipDeviceGetName(char* name, int len, hipDevice_t device) {
  struct { char* name; int len; hipDevice_t device; } frame = {name, len, device};
  return hipicd_runtime_call(19, &frame);
}

static hipError_t thunk_hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) {
  struct { hipUUID* uuid; hipDevice_t device; } frame = {uuid, device};
  return hipicd_runtime_call(20, &frame);
}

static hipError_t thunk_hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attr, hipDevice_t srcDevice, hipDevice_t dstDevice) {
  struct { int* value; hipDeviceP2PAttr attr; hipDevice_t srcDevice; hipDevice_t dstDevice; } frame = {value, attr, srcDevice, dstDevice};
  return hipicd_runtime_call(21, &frame);
}

static hipError_t thunk_hipDeviceGetPCIBusId(char* pciBusId, int len, hipDevice_t device) {
  struct { char* pciBusId; int len; hipDevice_t device; } frame = {pciBusId, len, device};
  return hipicd_runtime_call(22, &frame);
}

static hipError_t thunk_hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  struct { size_t* bytes; hipDevice_t device; } frame = {bytes, device};
  return hipicd_runtime_call(24, &frame);
}

static hipError_t thunk_hipDeviceSynchronize(void) {
  return hipicd_runtime_call(25, NULL);
}

static hipError_t thunk_hipDeviceReset(void) {
  return hipicd_runtime_call(26, NULL);
}

static hipError_t thunk_hipDeviceGetAttribute(int* pi, hipDeviceAttribute_t attr, hipDevice_t deviceId) {
  struct { int* pi; hipDeviceAttribute_t attr; hipDevice_t deviceId; } frame = {pi, attr, deviceId};
  return hipicd_runtime_call(31, &frame);
}

static hipError_t thunk_hipDeviceGetDefaultMemPool(hipMemPool_t* mem_pool, hipDevice_t device) {
  struct { hipMemPool_t* mem_pool; hipDevice_t device; } frame = {mem_pool, device};
  return hipicd_runtime_call(32, &frame);
}

static hipError_t thunk_hipDeviceSetMemPool(hipDevice_t device, hipMemPool_t mem_pool) {
  struct { hipDevice_t device; hipMemPool_t mem_pool; } frame = {device, mem_pool};
  return hipicd_runtime_call(33, &frame);
}

static hipError_t thunk_hipDeviceGetMemPool(hipMemPool_t* mem_pool, hipDevice_t device) {
  struct { hipMemPool_t* mem_pool; hipDevice_t device; } frame = {mem_pool, device};
  return hipicd_runtime_call(34, &frame);
}

static hipError_t thunk_hipGetDevicePropertiesR0600(hipDeviceProp_tR0600* prop, hipDevice_t deviceId) {
  struct { hipDeviceProp_tR0600* prop; hipDevice_t deviceId; } frame = {prop, deviceId};
  return hipicd_runtime_call(35, &frame);
}

static hipError_t thunk_hipDeviceSetCacheConfig(hipFuncCache_t cacheConfig) {
  struct { hipFuncCache_t cacheConfig; } frame = {cacheConfig};
  return hipicd_runtime_call(36, &frame);
}

static hipError_t thunk_hipDeviceGetCacheConfig(hipFuncCache_t* cacheConfig) {
  struct { hipFuncCache_t* cacheConfig; } frame = {cacheConfig};
  return hipicd_runtime_call(37, &frame);
}

static hipError_t thunk_hipDeviceGetLimit(size_t* pValue, hipLimit_t limit) {
  struct { size_t* pValue; hipLimit_t limit; } frame = {pValue, limit};
  return hipicd_runtime_call(38, &frame);
}

static hipError_t thunk_hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  struct { hipLimit_t limit; size_t value; } frame = {limit, value};
  return hipicd_runtime_call(39, &frame);
}

static hipError_t thunk_hipDeviceGetSharedMemConfig(hipSharedMemConfig* pConfig) {
  struct { hipSharedMemConfig* pConfig; } frame = {pConfig};
  return hipicd_runtime_call(40, &frame);
}

static hipError_t thunk_hipGetDeviceFlags(unsigned* flags) {
  struct { unsigned* flags; } frame = {flags};
  return hipicd_runtime_call(41, &frame);
}

static hipError_t thunk_hipDeviceSetSharedMemConfig(hipSharedMemConfig config) {
  struct { hipSharedMemConfig config; } frame = {config};
  return hipicd_runtime_call(42, &frame);
}

static hipError_t thunk_hipSetDeviceFlags(unsigned flags) {
  struct { unsigned flags; } frame = {flags};
  return hipicd_runtime_call(43, &frame);
}

static hipError_t thunk_hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority) {
  struct { hipStream_t* stream; unsigned flags; int priority; } frame = {stream, flags, priority};
  return hipicd_runtime_call(63, &frame);
}

static hipError_t thunk_hipDeviceGetStreamPriorityRange(int* leastPriority, int* greatestPriority) {
  struct { int* leastPriority; int* greatestPriority; } frame = {leastPriority, greatestPriority};
  return hipicd_runtime_call(64, &frame);
}

static hipError_t thunk_hipStreamDestroy(hipStream_t stream) {
  struct { hipStream_t stream; } frame = {stream};
  return hipicd_runtime_call(65, &frame);
}

static hipError_t thunk_hipStreamQuery(hipStream_t stream) {
  struct { hipStream_t stream; } frame = {stream};
  return hipicd_runtime_call(66, &frame);
}

static hipError_t thunk_hipStreamSynchronize(hipStream_t stream) {
  struct { hipStream_t stream; } frame = {stream};
  return hipicd_runtime_call(67, &frame);
}

static hipError_t thunk_hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  struct { hipStream_t stream; hipEvent_t event; unsigned flags; } frame = {stream, event, flags};
  return hipicd_runtime_call(68, &frame);
}

static hipError_t thunk_hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  struct { hipStream_t stream; unsigned* flags; } frame = {stream, flags};
  return hipicd_runtime_call(69, &frame);
}

static hipError_t thunk_hipStreamGetPriority(hipStream_t stream, int* priority) {
  struct { hipStream_t stream; int* priority; } frame = {stream, priority};
  return hipicd_runtime_call(70, &frame);
}

static hipError_t thunk_hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  struct { hipStream_t stream; hipDevice_t* device; } frame = {stream, device};
  return hipicd_runtime_call(71, &frame);
}

static hipError_t thunk_hipExtStreamCreateWithCUMask(hipStream_t* stream, uint32_t cuMaskSize, const uint32_t* cuMask) {
  struct { hipStream_t* stream; uint32_t cuMaskSize; const uint32_t* cuMask; } frame = {stream, cuMaskSize, cuMask};
  return hipicd_runtime_call(72, &frame);
}

static hipError_t thunk_hipExtStreamGetCUMask(hipStream_t stream, uint32_t cuMaskSize, uint32_t* cuMask) {
  struct { hipStream_t stream; uint32_t cuMaskSize; uint32_t* cuMask; } frame = {stream, cuMaskSize, cuMask};
  return hipicd_runtime_call(73, &frame);
}

static hipError_t thunk_hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* userData, unsigned flags) {
  struct { hipStream_t stream; hipStreamCallback_t callback; void* userData; unsigned flags; } frame = {stream, callback, userData, flags};
  return hipicd_runtime_call(74, &frame);
}

static hipError_t thunk_hipStreamWaitValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags, uint32_t mask) {
  struct { hipStream_t stream; void* ptr; uint32_t value; unsigned flags; uint32_t mask; } frame = {stream, ptr, value, flags, mask};
  return hipicd_runtime_call(75, &frame);
}

static hipError_t thunk_hipStreamWaitValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags, uint64_t mask) {
  struct { hipStream_t stream; void* ptr; uint64_t value; unsigned flags; uint64_t mask; } frame = {stream, ptr, value, flags, mask};
  return hipicd_runtime_call(76, &frame);
}

static hipError_t thunk_hipStreamWriteValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags) {
  struct { hipStream_t stream; void* ptr; uint32_t value; unsigned flags; } frame = {stream, ptr, value, flags};
  return hipicd_runtime_call(77, &frame);
}

static hipError_t thunk_hipStreamWriteValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags) {
  struct { hipStream_t stream; void* ptr; uint64_t value; unsigned flags; } frame = {stream, ptr, value, flags};
  return hipicd_runtime_call(78, &frame);
}

static hipError_t thunk_hipStreamBatchMemOp(hipStream_t stream, unsigned count, hipStreamBatchMemOpParams* paramArray, unsigned flags) {
  struct { hipStream_t stream; unsigned count; hipStreamBatchMemOpParams* paramArray; unsigned flags; } frame = {stream, count, paramArray, flags};
  return hipicd_runtime_call(79, &frame);
}

static hipError_t thunk_hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  struct { hipEvent_t* event; unsigned flags; } frame = {event, flags};
  return hipicd_runtime_call(84, &frame);
}

static hipError_t thunk_hipEventRecord(hipEvent_t event, hipStream_t stream) {
  struct { hipEvent_t event; hipStream_t stream; } frame = {event, stream};
  return hipicd_runtime_call(86, &frame);
}

static hipError_t thunk_hipEventDestroy(hipEvent_t event) {
  struct { hipEvent_t event; } frame = {event};
  return hipicd_runtime_call(87, &frame);
}

static hipError_t thunk_hipEventSynchronize(hipEvent_t event) {
  struct { hipEvent_t event; } frame = {event};
  return hipicd_runtime_call(88, &frame);
}

static hipError_t thunk_hipEventElapsedTime(float* ms, hipEvent_t start, hipEvent_t stop) {
  struct { float* ms; hipEvent_t start; hipEvent_t stop; } frame = {ms, start, stop};
  return hipicd_runtime_call(89, &frame);
}

static hipError_t thunk_hipEventQuery(hipEvent_t event) {
  struct { hipEvent_t event; } frame = {event};
  return hipicd_runtime_call(90, &frame);
}

static hipError_t thunk_hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr) {
  struct { hipPointerAttribute_t* attributes; const void* ptr; } frame = {attributes, ptr};
  return hipicd_runtime_call(92, &frame);
}

static hipError_t thunk_hipMalloc(void** ptr, size_t size) {
  struct { void** ptr; size_t size; } frame = {ptr, size};
  return hipicd_runtime_call(103, &frame);
}

static hipError_t thunk_hipExtMallocWithFlags(void** ptr, size_t sizeBytes, unsigned flags) {
  struct { void** ptr; size_t sizeBytes; unsigned flags; } frame = {ptr, sizeBytes, flags};
  return hipicd_runtime_call(104, &frame);
}

static hipError_t thunk_hipHostMalloc(void** ptr, size_t size, unsigned flags) {
  struct { void** ptr; size_t size; unsigned flags; } frame = {ptr, size, flags};
  return hipicd_runtime_call(107, &frame);
}

static hipError_t thunk_hipMallocManaged(void** dev_ptr, size_t size, unsigned flags) {
  struct { void** dev_ptr; size_t size; unsigned flags; } frame = {dev_ptr, size, flags};
  return hipicd_runtime_call(108, &frame);
}

static hipError_t thunk_hipMallocAsync(void** dev_ptr, size_t size, hipStream_t stream) {
  struct { void** dev_ptr; size_t size; hipStream_t stream; } frame = {dev_ptr, size, stream};
  return hipicd_runtime_call(114, &frame);
}

static hipError_t thunk_hipFreeAsync(void* dev_ptr, hipStream_t stream) {
  struct { void* dev_ptr; hipStream_t stream; } frame = {dev_ptr, stream};
  return hipicd_runtime_call(115, &frame);
}

static hipError_t thunk_hipMemPoolTrimTo(hipMemPool_t mem_pool, size_t min_bytes_to_hold) {
  struct { hipMemPool_t mem_pool; size_t min_bytes_to_hold; } frame = {mem_pool, min_bytes_to_hold};
  return hipicd_runtime_call(116, &frame);
}

static hipError_t thunk_hipMemPoolSetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value) {
  struct { hipMemPool_t mem_pool; hipMemPoolAttr attr; void* value; } frame = {mem_pool, attr, value};
  return hipicd_runtime_call(117, &frame);
}

static hipError_t thunk_hipMemPoolGetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value) {
  struct { hipMemPool_t mem_pool; hipMemPoolAttr attr; void* value; } frame = {mem_pool, attr, value};
  return hipicd_runtime_call(118, &frame);
}

static hipError_t thunk_hipMemPoolSetAccess(hipMemPool_t mem_pool, const hipMemAccessDesc* desc_list, size_t count) {
  struct { hipMemPool_t mem_pool; const hipMemAccessDesc* desc_list; size_t count; } frame = {mem_pool, desc_list, count};
  return hipicd_runtime_call(119, &frame);
}

static hipError_t thunk_hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t mem_pool, hipMemLocation* location) {
  struct { hipMemAccessFlags* flags; hipMemPool_t mem_pool; hipMemLocation* location; } frame = {flags, mem_pool, location};
  return hipicd_runtime_call(120, &frame);
}

static hipError_t thunk_hipMemPoolCreate(hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props) {
  struct { hipMemPool_t* mem_pool; const hipMemPoolProps* pool_props; } frame = {mem_pool, pool_props};
  return hipicd_runtime_call(121, &frame);
}

static hipError_t thunk_hipMemPoolDestroy(hipMemPool_t mem_pool) {
  struct { hipMemPool_t mem_pool; } frame = {mem_pool};
  return hipicd_runtime_call(122, &frame);
}

static hipError_t thunk_hipMallocFromPoolAsync(void** dev_ptr, size_t size, hipMemPool_t mem_pool, hipStream_t stream) {
  struct { void** dev_ptr; size_t size; hipMemPool_t mem_pool; hipStream_t stream; } frame = {dev_ptr, size, mem_pool, stream};
  return hipicd_runtime_call(123, &frame);
}

static hipError_t thunk_hipHostGetDevicePointer(void** devPtr, void* hstPtr, unsigned flags) {
  struct { void** devPtr; void* hstPtr; unsigned flags; } frame = {devPtr, hstPtr, flags};
  return hipicd_runtime_call(129, &frame);
}

static hipError_t thunk_hipHostGetFlags(unsigned* flagsPtr, void* hostPtr) {
  struct { unsigned* flagsPtr; void* hostPtr; } frame = {flagsPtr, hostPtr};
  return hipicd_runtime_call(130, &frame);
}

static hipError_t thunk_hipHostRegister(void* hostPtr, size_t sizeBytes, unsigned flags) {
  struct { void* hostPtr; size_t sizeBytes; unsigned flags; } frame = {hostPtr, sizeBytes, flags};
  return hipicd_runtime_call(131, &frame);
}

static hipError_t thunk_hipHostUnregister(void* hostPtr) {
  struct { void* hostPtr; } frame = {hostPtr};
  return hipicd_runtime_call(132, &frame);
}

static hipError_t thunk_hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height) {
  struct { void** ptr; size_t* pitch; size_t width; size_t height; } frame = {ptr, pitch, width, height};
  return hipicd_runtime_call(133, &frame);
}

static hipError_t thunk_hipMemAllocPitch(hipDeviceptr_t* dptr, size_t* pitch, size_t widthInBytes, size_t height, unsigned elementSizeBytes) {
  struct { hipDeviceptr_t* dptr; size_t* pitch; size_t widthInBytes; size_t height; unsigned elementSizeBytes; } frame = {dptr, pitch, widthInBytes, height, elementSizeBytes};
  return hipicd_runtime_call(134, &frame);
}

static hipError_t thunk_hipFree(void* ptr) {
  struct { void* ptr; } frame = {ptr};
  return hipicd_runtime_call(135, &frame);
}

static hipError_t thunk_hipHostFree(void* ptr) {
  struct { void* ptr; } frame = {ptr};
  return hipicd_runtime_call(137, &frame);
}

static hipError_t thunk_hipMemcpyWithStream(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  struct { void* dst; const void* src; size_t sizeBytes; hipMemcpyKind kind; hipStream_t stream; } frame = {dst, src, sizeBytes, kind, stream};
  return hipicd_runtime_call(139, &frame);
}

static hipError_t thunk_hipModuleGetGlobal(hipDeviceptr_t* dptr, size_t* bytes, hipModule_t hmod, const char* name) {
  struct { hipDeviceptr_t* dptr; size_t* bytes; hipModule_t hmod; const char* name; } frame = {dptr, bytes, hmod, name};
  return hipicd_runtime_call(151, &frame);
}

static hipError_t thunk_hipMemcpyAsync(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  struct { void* dst; const void* src; size_t sizeBytes; hipMemcpyKind kind; hipStream_t stream; } frame = {dst, src, sizeBytes, kind, stream};
  return hipicd_runtime_call(159, &frame);
}

static hipError_t thunk_hipMemsetD8Async(hipDeviceptr_t dest, unsigned char value, size_t count, hipStream_t stream) {
  struct { hipDeviceptr_t dest; unsigned char value; size_t count; hipStream_t stream; } frame = {dest, value, count, stream};
  return hipicd_runtime_call(162, &frame);
}

static hipError_t thunk_hipMemsetD16Async(hipDeviceptr_t dest, unsigned short value, size_t count, hipStream_t stream) {
  struct { hipDeviceptr_t dest; unsigned short value; size_t count; hipStream_t stream; } frame = {dest, value, count, stream};
  return hipicd_runtime_call(164, &frame);
}

static hipError_t thunk_hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream) {
  struct { hipDeviceptr_t dst; int value; size_t count; hipStream_t stream; } frame = {dst, value, count, stream};
  return hipicd_runtime_call(167, &frame);
}

static hipError_t thunk_hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream) {
  struct { void* dst; size_t pitch; int value; size_t width; size_t height; hipStream_t stream; } frame = {dst, pitch, value, width, height, stream};
  return hipicd_runtime_call(169, &frame);
}

static hipError_t thunk_hipMemset3DAsync(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream) {
  struct { hipPitchedPtr pitchedDevPtr; int value; hipExtent extent; hipStream_t stream; } frame = {pitchedDevPtr, value, extent, stream};
  return hipicd_runtime_call(171, &frame);
}

static hipError_t thunk_hipMemGetInfo(size_t* free, size_t* total) {
  struct { size_t* free; size_t* total; } frame = {free, total};
  return hipicd_runtime_call(172, &frame);
}

static hipError_t thunk_hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* desc, size_t width, size_t height, unsigned flags) {
  struct { hipArray_t* array; const hipChannelFormatDesc* desc; size_t width; size_t height; unsigned flags; } frame = {array, desc, width, height, flags};
  return hipicd_runtime_call(174, &frame);
}

static hipError_t thunk_hipArrayCreate(hipArray_t* pHandle, const HIP_ARRAY_DESCRIPTOR* pAllocateArray) {
  struct { hipArray_t* pHandle; const HIP_ARRAY_DESCRIPTOR* pAllocateArray; } frame = {pHandle, pAllocateArray};
  return hipicd_runtime_call(175, &frame);
}

static hipError_t thunk_hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* pAllocateArray) {
  struct { hipArray_t* array; const HIP_ARRAY3D_DESCRIPTOR* pAllocateArray; } frame = {array, pAllocateArray};
  return hipicd_runtime_call(177, &frame);
}

static hipError_t thunk_hipMalloc3D(hipPitchedPtr* pitchedDevPtr, hipExtent extent) {
  struct { hipPitchedPtr* pitchedDevPtr; hipExtent extent; } frame = {pitchedDevPtr, extent};
  return hipicd_runtime_call(178, &frame);
}

static hipError_t thunk_hipFreeArray(hipArray_t array) {
  struct { hipArray_t array; } frame = {array};
  return hipicd_runtime_call(179, &frame);
}

static hipError_t thunk_hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* desc, hipExtent extent, unsigned flags) {
  struct { hipArray_t* array; const hipChannelFormatDesc* desc; hipExtent extent; unsigned flags; } frame = {array, desc, extent, flags};
  return hipicd_runtime_call(180, &frame);
}

static hipError_t thunk_hipArrayGetInfo(hipChannelFormatDesc* desc, hipExtent* extent, unsigned* flags, hipArray_t array) {
  struct { hipChannelFormatDesc* desc; hipExtent* extent; unsigned* flags; hipArray_t array; } frame = {desc, extent, flags, array};
  return hipicd_runtime_call(181, &frame);
}

static hipError_t thunk_hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* pArrayDescriptor, hipArray_t array) {
  struct { HIP_ARRAY_DESCRIPTOR* pArrayDescriptor; hipArray_t array; } frame = {pArrayDescriptor, array};
  return hipicd_runtime_call(182, &frame);
}

static hipError_t thunk_hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* pArrayDescriptor, hipArray_t array) {
  struct { HIP_ARRAY3D_DESCRIPTOR* pArrayDescriptor; hipArray_t array; } frame = {pArrayDescriptor, array};
  return hipicd_runtime_call(183, &frame);
}

static hipError_t thunk_hipMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  struct { void* dst; size_t dpitch; const void* src; size_t spitch; size_t width; size_t height; hipMemcpyKind kind; hipStream_t stream; } frame = {dst, dpitch, src, spitch, width, height, kind, stream};
  return hipicd_runtime_call(187, &frame);
}

static hipError_t thunk_hipMemcpy3DAsync(const hipMemcpy3DParms* p, hipStream_t stream) {
  struct { const hipMemcpy3DParms* p; hipStream_t stream; } frame = {p, stream};
  return hipicd_runtime_call(198, &frame);
}

static hipError_t thunk_hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* pCopy, hipStream_t stream) {
  struct { const HIP_MEMCPY3D* pCopy; hipStream_t stream; } frame = {pCopy, stream};
  return hipicd_runtime_call(200, &frame);
}

static hipError_t thunk_hipDeviceCanAccessPeer(int* canAccessPeer, hipDevice_t deviceId, hipDevice_t peerDeviceId) {
  struct { int* canAccessPeer; hipDevice_t deviceId; hipDevice_t peerDeviceId; } frame = {canAccessPeer, deviceId, peerDeviceId};
  return hipicd_runtime_call(201, &frame);
}

static hipError_t thunk_hipDeviceEnablePeerAccess(hipDevice_t peerDeviceId, unsigned flags) {
  struct { hipDevice_t peerDeviceId; unsigned flags; } frame = {peerDeviceId, flags};
  return hipicd_runtime_call(202, &frame);
}

static hipError_t thunk_hipDeviceDisablePeerAccess(hipDevice_t peerDeviceId) {
  struct { hipDevice_t peerDeviceId; } frame = {peerDeviceId};
  return hipicd_runtime_call(203, &frame);
}

static hipError_t thunk_hipMemGetAddressRange(hipDeviceptr_t* pbase, size_t* psize, hipDeviceptr_t dptr) {
  struct { hipDeviceptr_t* pbase; size_t* psize; hipDeviceptr_t dptr; } frame = {pbase, psize, dptr};
  return hipicd_runtime_call(204, &frame);
}

static hipError_t thunk_hipDevicePrimaryCtxGetState(hipDevice_t dev, unsigned* flags, int* active) {
  struct { hipDevice_t dev; unsigned* flags; int* active; } frame = {dev, flags, active};
  return hipicd_runtime_call(223, &frame);
}

static hipError_t thunk_hipModuleLoad(hipModule_t* module, const char* fname) {
  struct { hipModule_t* module; const char* fname; } frame = {module, fname};
  return hipicd_runtime_call(228, &frame);
}

static hipError_t thunk_hipModuleUnload(hipModule_t module) {
  struct { hipModule_t module; } frame = {module};
  return hipicd_runtime_call(229, &frame);
}

static hipError_t thunk_hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* kname) {
  struct { hipFunction_t* function; hipModule_t module; const char* kname; } frame = {function, module, kname};
  return hipicd_runtime_call(230, &frame);
}

static hipError_t thunk_hipFuncGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t hfunc) {
  struct { int* value; hipFunction_attribute attrib; hipFunction_t hfunc; } frame = {value, attrib, hfunc};
  return hipicd_runtime_call(232, &frame);
}

static hipError_t thunk_hipModuleLoadData(hipModule_t* module, hipicd_image_t image) {
  struct { hipModule_t* module; hipicd_image_t image; } frame = {module, image};
  return hipicd_runtime_call(235, &frame);
}

static hipError_t thunk_hipModuleLaunchKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra) {
  struct { hipFunction_t f; unsigned gridDimX; unsigned gridDimY; unsigned gridDimZ; unsigned blockDimX; unsigned blockDimY; unsigned blockDimZ; unsigned sharedMemBytes; hipStream_t stream; void** kernelParams; void** extra; } frame = {f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, stream, kernelParams, extra};
  return hipicd_runtime_call(237, &frame);
}

static hipError_t thunk_hipModuleOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit) {
  struct { int* gridSize; int* blockSize; hipFunction_t f; size_t dynSharedMemPerBlk; int blockSizeLimit; } frame = {gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit};
  return hipicd_runtime_call(243, &frame);
}

static hipError_t thunk_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk) {
  struct { int* numBlocks; hipFunction_t f; int blockSize; size_t dynSharedMemPerBlk; } frame = {numBlocks, f, blockSize, dynSharedMemPerBlk};
  return hipicd_runtime_call(245, &frame);
}

static hipError_t thunk_hipLaunchHostFunc(hipStream_t stream, hipHostFn_t fn, void* userData) {
  struct { hipStream_t stream; hipHostFn_t fn; void* userData; } frame = {stream, fn, userData};
  return hipicd_runtime_call(258, &frame);
}

static hipError_t thunk_hipGetChannelDesc(hipChannelFormatDesc* desc, hipArray_const_t array) {
  struct { hipChannelFormatDesc* desc; hipArray_const_t array; } frame = {desc, array};
  return hipicd_runtime_call(263, &frame);
}

static hipError_t thunk_hipStreamGetId(hipStream_t stream, unsigned long long* streamId) {
  struct { hipStream_t stream; unsigned long long* streamId; } frame = {stream, streamId};
  return hipicd_runtime_call(461, &frame);
}

static hipError_t thunk_hipStreamGetAttribute(hipStream_t stream, hipLaunchAttributeID attr, hipLaunchAttributeValue* value_out) {
  struct { hipStream_t stream; hipLaunchAttributeID attr; hipLaunchAttributeValue* value_out; } frame = {stream, attr, value_out};
  return hipicd_runtime_call(462, &frame);
}

static hipError_t thunk_hipStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value) {
  struct { hipStream_t stream; hipLaunchAttributeID attr; const hipLaunchAttributeValue* value; } frame = {stream, attr, value};
  return hipicd_runtime_call(463, &frame);
}

static hipError_t thunk_hipModuleGetFunctionCount(unsigned* count, hipModule_t mod) {
  struct { unsigned* count; hipModule_t mod; } frame = {count, mod};
  return hipicd_runtime_call(467, &frame);
}

static hipError_t thunk_hipKernelGetName(const char** name, hipFunction_t kernel) {
  struct { const char** name; hipFunction_t kernel; } frame = {name, kernel};
  return hipicd_runtime_call(469, &frame);
}

const struct hipicd_table hipicd_runtime_table = {
  .size = sizeof(struct hipicd_table),
  .hipEventRecordWithFlags = thunk_hipEventRecordWithFlags,
  .hipDeviceComputeCapability = thunk_hipDeviceComputeCapability,
  .hipDeviceGetName = thunk_hipDeviceGetName,
  .hipDeviceGetUuid = thunk_hipDeviceGetUuid,
  .hipDeviceGetP2PAttribute = thunk_hipDeviceGetP2PAttribute,
  .hipDeviceGetPCIBusId = thunk_hipDeviceGetPCIBusId,
  .hipDeviceTotalMem = thunk_hipDeviceTotalMem,
  .hipDeviceSynchronize = thunk_hipDeviceSynchronize,
  .hipDeviceReset = thunk_hipDeviceReset,
  .hipDeviceGetAttribute = thunk_hipDeviceGetAttribute,
  .hipDeviceGetDefaultMemPool = thunk_hipDeviceGetDefaultMemPool,
  .hipDeviceSetMemPool = thunk_hipDeviceSetMemPool,
  .hipDeviceGetMemPool = thunk_hipDeviceGetMemPool,
  .hipGetDevicePropertiesR0600 = thunk_hipGetDevicePropertiesR0600,
  .hipDeviceSetCacheConfig = thunk_hipDeviceSetCacheConfig,
  .hipDeviceGetCacheConfig = thunk_hipDeviceGetCacheConfig,
  .hipDeviceGetLimit = thunk_hipDeviceGetLimit,
  .hipDeviceSetLimit = thunk_hipDeviceSetLimit,
  .hipDeviceGetSharedMemConfig = thunk_hipDeviceGetSharedMemConfig,
  .hipGetDeviceFlags = thunk_hipGetDeviceFlags,
  .hipDeviceSetSharedMemConfig = thunk_hipDeviceSetSharedMemConfig,
  .hipSetDeviceFlags = thunk_hipSetDeviceFlags,
  .hipStreamCreateWithPriority = thunk_hipStreamCreateWithPriority,
  .hipDeviceGetStreamPriorityRange = thunk_hipDeviceGetStreamPriorityRange,
  .hipStreamDestroy = thunk_hipStreamDestroy,
  .hipStreamQuery = thunk_hipStreamQuery,
  .hipStreamSynchronize = thunk_hipStreamSynchronize,
  .hipStreamWaitEvent = thunk_hipStreamWaitEvent,
  .hipStreamGetFlags = thunk_hipStreamGetFlags,
  .hipStreamGetPriority = thunk_hipStreamGetPriority,
  .hipStreamGetDevice = thunk_hipStreamGetDevice,
  .hipExtStreamCreateWithCUMask = thunk_hipExtStreamCreateWithCUMask,
  .hipExtStreamGetCUMask = thunk_hipExtStreamGetCUMask,
  .hipStreamAddCallback = thunk_hipStreamAddCallback,
  .hipStreamWaitValue32 = thunk_hipStreamWaitValue32,
  .hipStreamWaitValue64 = thunk_hipStreamWaitValue64,
  .hipStreamWriteValue32 = thunk_hipStreamWriteValue32,
  .hipStreamWriteValue64 = thunk_hipStreamWriteValue64,
  .hipStreamBatchMemOp = thunk_hipStreamBatchMemOp,
  .hipEventCreateWithFlags = thunk_hipEventCreateWithFlags,
  .hipEventRecord = thunk_hipEventRecord,
  .hipEventDestroy = thunk_hipEventDestroy,
  .hipEventSynchronize = thunk_hipEventSynchronize,
  .hipEventElapsedTime = thunk_hipEventElapsedTime,
  .hipEventQuery = thunk_hipEventQuery,
  .hipPointerGetAttributes = thunk_hipPointerGetAttributes,
  .hipMalloc = thunk_hipMalloc,
  .hipExtMallocWithFlags = thunk_hipExtMallocWithFlags,
  .hipHostMalloc = thunk_hipHostMalloc,
  .hipMallocManaged = thunk_hipMallocManaged,
  .hipMallocAsync = thunk_hipMallocAsync,
  .hipFreeAsync = thunk_hipFreeAsync,
  .hipMemPoolTrimTo = thunk_hipMemPoolTrimTo,
  .hipMemPoolSetAttribute = thunk_hipMemPoolSetAttribute,
  .hipMemPoolGetAttribute = thunk_hipMemPoolGetAttribute,
  .hipMemPoolSetAccess = thunk_hipMemPoolSetAccess,
  .hipMemPoolGetAccess = thunk_hipMemPoolGetAccess,
  .hipMemPoolCreate = thunk_hipMemPoolCreate,
  .hipMemPoolDestroy = thunk_hipMemPoolDestroy,
  .hipMallocFromPoolAsync = thunk_hipMallocFromPoolAsync,
  .hipHostGetDevicePointer = thunk_hipHostGetDevicePointer,
  .hipHostGetFlags = thunk_hipHostGetFlags,
  .hipHostRegister = thunk_hipHostRegister,
  .hipHostUnregister = thunk_hipHostUnregister,
  .hipMallocPitch = thunk_hipMallocPitch,
  .hipMemAllocPitch = thunk_hipMemAllocPitch,
  .hipFree = thunk_hipFree,
  .hipHostFree = thunk_hipHostFree,
  .hipMemcpyWithStream = thunk_hipMemcpyWithStream,
  .hipModuleGetGlobal = thunk_hipModuleGetGlobal,
  .hipMemcpyAsync = thunk_hipMemcpyAsync,
  .hipMemsetD8Async = thunk_hipMemsetD8Async,
  .hipMemsetD16Async = thunk_hipMemsetD16Async,
  .hipMemsetD32Async = thunk_hipMemsetD32Async,
  .hipMemset2DAsync = thunk_hipMemset2DAsync,
  .hipMemset3DAsync = thunk_hipMemset3DAsync,
  .hipMemGetInfo = thunk_hipMemGetInfo,
  .hipMallocArray = thunk_hipMallocArray,
  .hipArrayCreate = thunk_hipArrayCreate,
  .hipArray3DCreate = thunk_hipArray3DCreate,
  .hipMalloc3D = thunk_hipMalloc3D,
  .hipFreeArray = thunk_hipFreeArray,
  .hipMalloc3DArray = thunk_hipMalloc3DArray,
  .hipArrayGetInfo = thunk_hipArrayGetInfo,
  .hipArrayGetDescriptor = thunk_hipArrayGetDescriptor,
  .hipArray3DGetDescriptor = thunk_hipArray3DGetDescriptor,
  .hipMemcpy2DAsync = thunk_hipMemcpy2DAsync,
  .hipMemcpy3DAsync = thunk_hipMemcpy3DAsync,
  .hipDrvMemcpy3DAsync = thunk_hipDrvMemcpy3DAsync,
  .hipDeviceCanAccessPeer = thunk_hipDeviceCanAccessPeer,
  .hipDeviceEnablePeerAccess = thunk_hipDeviceEnablePeerAccess,
  .hipDeviceDisablePeerAccess = thunk_hipDeviceDisablePeerAccess,
  .hipMemGetAddressRange = thunk_hipMemGetAddressRange,
  .hipDevicePrimaryCtxGetState = thunk_hipDevicePrimaryCtxGetState,
  .hipModuleLoad = thunk_hipModuleLoad,
  .hipModuleUnload = thunk_hipModuleUnload,
  .hipModuleGetFunction = thunk_hipModuleGetFunction,
  .hipFuncGetAttribute = thunk_hipFuncGetAttribute,
  .hipModuleLoadData = thunk_hipModuleLoadData,
  .hipModuleLaunchKernel = thunk_hipModuleLaunchKernel,
  .hipModuleOccupancyMaxPotentialBlockSize = thunk_hipModuleOccupancyMaxPotentialBlockSize,
  .hipModuleOccupancyMaxActiveBlocksPerMultiprocessor = thunk_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor,
  .hipLaunchHostFunc = thunk_hipLaunchHostFunc,
  .hipGetChannelDesc = thunk_hipGetChannelDesc,
  .hipStreamGetId = thunk_hipStreamGetId,
  .hipStreamGetAttribute = thunk_hipStreamGetAttribute,
  .hipStreamSetAttribute = thunk_hipStreamSetAttribute,
  .hipModuleGetFunctionCount = thunk_hipModuleGetFunctionCount,
  .hipKernelGetName = thunk_hipKernelGetName,
};
