// Code generated from dispatch/api.yaml. DO NOT EDIT.

#include "drivers/core/thunks/thunks.h"

static hipError_t thunk_hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
  struct { hipEvent_t event; hipStream_t stream; unsigned flags; } frame = {event, stream, flags};
  return hipicd_core_call(12, &frame);
}

static hipError_t thunk_hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  struct { int* major; int* minor; hipDevice_t device; } frame = {major, minor, device};
  return hipicd_core_call(18, &frame);
}

static hipError_t thunk_hipDeviceGetName(char* name, int len, hipDevice_t device) {
  struct { char* name; int len; hipDevice_t device; } frame = {name, len, device};
  return hipicd_core_call(19, &frame);
}

static hipError_t thunk_hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) {
  struct { hipUUID* uuid; hipDevice_t device; } frame = {uuid, device};
  return hipicd_core_call(20, &frame);
}

static hipError_t thunk_hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attr, hipDevice_t srcDevice, hipDevice_t dstDevice) {
  struct { int* value; hipDeviceP2PAttr attr; hipDevice_t srcDevice; hipDevice_t dstDevice; } frame = {value, attr, srcDevice, dstDevice};
  return hipicd_core_call(21, &frame);
}

static hipError_t thunk_hipDeviceGetPCIBusId(char* pciBusId, int len, hipDevice_t device) {
  struct { char* pciBusId; int len; hipDevice_t device; } frame = {pciBusId, len, device};
  return hipicd_core_call(22, &frame);
}

static hipError_t thunk_hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  struct { size_t* bytes; hipDevice_t device; } frame = {bytes, device};
  return hipicd_core_call(24, &frame);
}

static hipError_t thunk_hipDeviceSynchronize(void) {
  return hipicd_core_call(25, NULL);
}

static hipError_t thunk_hipDeviceReset(void) {
  return hipicd_core_call(26, NULL);
}

static hipError_t thunk_hipDeviceGetAttribute(int* pi, hipDeviceAttribute_t attr, hipDevice_t deviceId) {
  struct { int* pi; hipDeviceAttribute_t attr; hipDevice_t deviceId; } frame = {pi, attr, deviceId};
  return hipicd_core_call(31, &frame);
}

static hipError_t thunk_hipDeviceGetDefaultMemPool(hipMemPool_t* mem_pool, hipDevice_t device) {
  struct { hipMemPool_t* mem_pool; hipDevice_t device; } frame = {mem_pool, device};
  return hipicd_core_call(32, &frame);
}

static hipError_t thunk_hipDeviceSetMemPool(hipDevice_t device, hipMemPool_t mem_pool) {
  struct { hipDevice_t device; hipMemPool_t mem_pool; } frame = {device, mem_pool};
  return hipicd_core_call(33, &frame);
}

static hipError_t thunk_hipDeviceGetMemPool(hipMemPool_t* mem_pool, hipDevice_t device) {
  struct { hipMemPool_t* mem_pool; hipDevice_t device; } frame = {mem_pool, device};
  return hipicd_core_call(34, &frame);
}

static hipError_t thunk_hipGetDevicePropertiesR0600(hipDeviceProp_tR0600* prop, hipDevice_t deviceId) {
  struct { hipDeviceProp_tR0600* prop; hipDevice_t deviceId; } frame = {prop, deviceId};
  return hipicd_core_call(35, &frame);
}

static hipError_t thunk_hipDeviceSetCacheConfig(hipFuncCache_t cacheConfig) {
  struct { hipFuncCache_t cacheConfig; } frame = {cacheConfig};
  return hipicd_core_call(36, &frame);
}

static hipError_t thunk_hipDeviceGetCacheConfig(hipFuncCache_t* cacheConfig) {
  struct { hipFuncCache_t* cacheConfig; } frame = {cacheConfig};
  return hipicd_core_call(37, &frame);
}

static hipError_t thunk_hipDeviceGetLimit(size_t* pValue, hipLimit_t limit) {
  struct { size_t* pValue; hipLimit_t limit; } frame = {pValue, limit};
  return hipicd_core_call(38, &frame);
}

static hipError_t thunk_hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  struct { hipLimit_t limit; size_t value; } frame = {limit, value};
  return hipicd_core_call(39, &frame);
}

static hipError_t thunk_hipDeviceGetSharedMemConfig(hipSharedMemConfig* pConfig) {
  struct { hipSharedMemConfig* pConfig; } frame = {pConfig};
  return hipicd_core_call(40, &frame);
}

static hipError_t thunk_hipGetDeviceFlags(unsigned* flags) {
  struct { unsigned* flags; } frame = {flags};
  return hipicd_core_call(41, &frame);
}

static hipError_t thunk_hipDeviceSetSharedMemConfig(hipSharedMemConfig config) {
  struct { hipSharedMemConfig config; } frame = {config};
  return hipicd_core_call(42, &frame);
}

static hipError_t thunk_hipSetDeviceFlags(unsigned flags) {
  struct { unsigned flags; } frame = {flags};
  return hipicd_core_call(43, &frame);
}

static hipError_t thunk_hipExtGetLinkTypeAndHopCount(hipDevice_t device1, hipDevice_t device2, uint32_t* linktype, uint32_t* hopcount) {
  struct { hipDevice_t device1; hipDevice_t device2; uint32_t* linktype; uint32_t* hopcount; } frame = {device1, device2, linktype, hopcount};
  return hipicd_core_call(45, &frame);
}

static hipError_t thunk_hipIpcGetMemHandle(hipIpcMemHandle_t* handle, void* devPtr) {
  struct { hipIpcMemHandle_t* handle; void* devPtr; } frame = {handle, devPtr};
  return hipicd_core_call(46, &frame);
}

static hipError_t thunk_hipIpcOpenMemHandle(void** devPtr, hipIpcMemHandle_t handle, unsigned flags) {
  struct { void** devPtr; hipIpcMemHandle_t handle; unsigned flags; } frame = {devPtr, handle, flags};
  return hipicd_core_call(47, &frame);
}

static hipError_t thunk_hipIpcCloseMemHandle(void* devPtr) {
  struct { void* devPtr; } frame = {devPtr};
  return hipicd_core_call(48, &frame);
}

static hipError_t thunk_hipIpcGetEventHandle(hipIpcEventHandle_t* handle, hipEvent_t event) {
  struct { hipIpcEventHandle_t* handle; hipEvent_t event; } frame = {handle, event};
  return hipicd_core_call(49, &frame);
}

static hipError_t thunk_hipIpcOpenEventHandle(hipEvent_t* event, hipIpcEventHandle_t handle) {
  struct { hipEvent_t* event; hipIpcEventHandle_t handle; } frame = {event, handle};
  return hipicd_core_call(50, &frame);
}

static hipError_t thunk_hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority) {
  struct { hipStream_t* stream; unsigned flags; int priority; } frame = {stream, flags, priority};
  return hipicd_core_call(63, &frame);
}

static hipError_t thunk_hipDeviceGetStreamPriorityRange(int* leastPriority, int* greatestPriority) {
  struct { int* leastPriority; int* greatestPriority; } frame = {leastPriority, greatestPriority};
  return hipicd_core_call(64, &frame);
}

static hipError_t thunk_hipStreamDestroy(hipStream_t stream) {
  struct { hipStream_t stream; } frame = {stream};
  return hipicd_core_call(65, &frame);
}

static hipError_t thunk_hipStreamQuery(hipStream_t stream) {
  struct { hipStream_t stream; } frame = {stream};
  return hipicd_core_call(66, &frame);
}

static hipError_t thunk_hipStreamSynchronize(hipStream_t stream) {
  struct { hipStream_t stream; } frame = {stream};
  return hipicd_core_call(67, &frame);
}

static hipError_t thunk_hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  struct { hipStream_t stream; hipEvent_t event; unsigned flags; } frame = {stream, event, flags};
  return hipicd_core_call(68, &frame);
}

static hipError_t thunk_hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  struct { hipStream_t stream; unsigned* flags; } frame = {stream, flags};
  return hipicd_core_call(69, &frame);
}

static hipError_t thunk_hipStreamGetPriority(hipStream_t stream, int* priority) {
  struct { hipStream_t stream; int* priority; } frame = {stream, priority};
  return hipicd_core_call(70, &frame);
}

static hipError_t thunk_hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  struct { hipStream_t stream; hipDevice_t* device; } frame = {stream, device};
  return hipicd_core_call(71, &frame);
}

static hipError_t thunk_hipExtStreamCreateWithCUMask(hipStream_t* stream, uint32_t cuMaskSize, const uint32_t* cuMask) {
  struct { hipStream_t* stream; uint32_t cuMaskSize; const uint32_t* cuMask; } frame = {stream, cuMaskSize, cuMask};
  return hipicd_core_call(72, &frame);
}

static hipError_t thunk_hipExtStreamGetCUMask(hipStream_t stream, uint32_t cuMaskSize, uint32_t* cuMask) {
  struct { hipStream_t stream; uint32_t cuMaskSize; uint32_t* cuMask; } frame = {stream, cuMaskSize, cuMask};
  return hipicd_core_call(73, &frame);
}

static hipError_t thunk_hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* userData, unsigned flags) {
  struct { hipStream_t stream; hipStreamCallback_t callback; void* userData; unsigned flags; } frame = {stream, callback, userData, flags};
  return hipicd_core_call(74, &frame);
}

static hipError_t thunk_hipStreamWaitValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags, uint32_t mask) {
  struct { hipStream_t stream; void* ptr; uint32_t value; unsigned flags; uint32_t mask; } frame = {stream, ptr, value, flags, mask};
  return hipicd_core_call(75, &frame);
}

static hipError_t thunk_hipStreamWaitValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags, uint64_t mask) {
  struct { hipStream_t stream; void* ptr; uint64_t value; unsigned flags; uint64_t mask; } frame = {stream, ptr, value, flags, mask};
  return hipicd_core_call(76, &frame);
}

static hipError_t thunk_hipStreamWriteValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags) {
  struct { hipStream_t stream; void* ptr; uint32_t value; unsigned flags; } frame = {stream, ptr, value, flags};
  return hipicd_core_call(77, &frame);
}

static hipError_t thunk_hipStreamWriteValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags) {
  struct { hipStream_t stream; void* ptr; uint64_t value; unsigned flags; } frame = {stream, ptr, value, flags};
  return hipicd_core_call(78, &frame);
}

static hipError_t thunk_hipStreamBatchMemOp(hipStream_t stream, unsigned count, hipStreamBatchMemOpParams* paramArray, unsigned flags) {
  struct { hipStream_t stream; unsigned count; hipStreamBatchMemOpParams* paramArray; unsigned flags; } frame = {stream, count, paramArray, flags};
  return hipicd_core_call(79, &frame);
}

static hipError_t thunk_hipGraphAddBatchMemOpNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipBatchMemOpNodeParams* nodeParams) {
  struct { hipGraphNode_t* phGraphNode; hipGraph_t hGraph; const hipGraphNode_t* dependencies; size_t numDependencies; const hipBatchMemOpNodeParams* nodeParams; } frame = {phGraphNode, hGraph, dependencies, numDependencies, nodeParams};
  return hipicd_core_call(80, &frame);
}

static hipError_t thunk_hipGraphBatchMemOpNodeGetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams_out) {
  struct { hipGraphNode_t hNode; hipBatchMemOpNodeParams* nodeParams_out; } frame = {hNode, nodeParams_out};
  return hipicd_core_call(81, &frame);
}

static hipError_t thunk_hipGraphBatchMemOpNodeSetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams) {
  struct { hipGraphNode_t hNode; hipBatchMemOpNodeParams* nodeParams; } frame = {hNode, nodeParams};
  return hipicd_core_call(82, &frame);
}

static hipError_t thunk_hipGraphExecBatchMemOpNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipBatchMemOpNodeParams* nodeParams) {
  struct { hipGraphExec_t hGraphExec; hipGraphNode_t hNode; const hipBatchMemOpNodeParams* nodeParams; } frame = {hGraphExec, hNode, nodeParams};
  return hipicd_core_call(83, &frame);
}

static hipError_t thunk_hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  struct { hipEvent_t* event; unsigned flags; } frame = {event, flags};
  return hipicd_core_call(84, &frame);
}

static hipError_t thunk_hipEventRecord(hipEvent_t event, hipStream_t stream) {
  struct { hipEvent_t event; hipStream_t stream; } frame = {event, stream};
  return hipicd_core_call(86, &frame);
}

static hipError_t thunk_hipEventDestroy(hipEvent_t event) {
  struct { hipEvent_t event; } frame = {event};
  return hipicd_core_call(87, &frame);
}

static hipError_t thunk_hipEventSynchronize(hipEvent_t event) {
  struct { hipEvent_t event; } frame = {event};
  return hipicd_core_call(88, &frame);
}

static hipError_t thunk_hipEventElapsedTime(float* ms, hipEvent_t start, hipEvent_t stop) {
  struct { float* ms; hipEvent_t start; hipEvent_t stop; } frame = {ms, start, stop};
  return hipicd_core_call(89, &frame);
}

static hipError_t thunk_hipEventQuery(hipEvent_t event) {
  struct { hipEvent_t event; } frame = {event};
  return hipicd_core_call(90, &frame);
}

static hipError_t thunk_hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr) {
  struct { hipPointerAttribute_t* attributes; const void* ptr; } frame = {attributes, ptr};
  return hipicd_core_call(92, &frame);
}

static hipError_t thunk_hipMalloc(void** ptr, size_t size) {
  struct { void** ptr; size_t size; } frame = {ptr, size};
  return hipicd_core_call(103, &frame);
}

static hipError_t thunk_hipExtMallocWithFlags(void** ptr, size_t sizeBytes, unsigned flags) {
  struct { void** ptr; size_t sizeBytes; unsigned flags; } frame = {ptr, sizeBytes, flags};
  return hipicd_core_call(104, &frame);
}

static hipError_t thunk_hipHostMalloc(void** ptr, size_t size, unsigned flags) {
  struct { void** ptr; size_t size; unsigned flags; } frame = {ptr, size, flags};
  return hipicd_core_call(107, &frame);
}

static hipError_t thunk_hipMallocManaged(void** dev_ptr, size_t size, unsigned flags) {
  struct { void** dev_ptr; size_t size; unsigned flags; } frame = {dev_ptr, size, flags};
  return hipicd_core_call(108, &frame);
}

static hipError_t thunk_hipMemPrefetchAsync(const void* dev_ptr, size_t count, hipDevice_t device, hipStream_t stream) {
  struct { const void* dev_ptr; size_t count; hipDevice_t device; hipStream_t stream; } frame = {dev_ptr, count, device, stream};
  return hipicd_core_call(109, &frame);
}

static hipError_t thunk_hipMemAdvise(const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipDevice_t device) {
  struct { const void* dev_ptr; size_t count; hipMemoryAdvise advice; hipDevice_t device; } frame = {dev_ptr, count, advice, device};
  return hipicd_core_call(110, &frame);
}

static hipError_t thunk_hipMemRangeGetAttribute(void* data, size_t data_size, hipMemRangeAttribute attribute, const void* dev_ptr, size_t count) {
  struct { void* data; size_t data_size; hipMemRangeAttribute attribute; const void* dev_ptr; size_t count; } frame = {data, data_size, attribute, dev_ptr, count};
  return hipicd_core_call(111, &frame);
}

static hipError_t thunk_hipMemRangeGetAttributes(void** data, size_t* data_sizes, hipMemRangeAttribute* attributes, size_t num_attributes, const void* dev_ptr, size_t count) {
  struct { void** data; size_t* data_sizes; hipMemRangeAttribute* attributes; size_t num_attributes; const void* dev_ptr; size_t count; } frame = {data, data_sizes, attributes, num_attributes, dev_ptr, count};
  return hipicd_core_call(112, &frame);
}

static hipError_t thunk_hipStreamAttachMemAsync(hipStream_t stream, void* dev_ptr, size_t length, unsigned flags) {
  struct { hipStream_t stream; void* dev_ptr; size_t length; unsigned flags; } frame = {stream, dev_ptr, length, flags};
  return hipicd_core_call(113, &frame);
}

static hipError_t thunk_hipMallocAsync(void** dev_ptr, size_t size, hipStream_t stream) {
  struct { void** dev_ptr; size_t size; hipStream_t stream; } frame = {dev_ptr, size, stream};
  return hipicd_core_call(114, &frame);
}

static hipError_t thunk_hipFreeAsync(void* dev_ptr, hipStream_t stream) {
  struct { void* dev_ptr; hipStream_t stream; } frame = {dev_ptr, stream};
  return hipicd_core_call(115, &frame);
}

static hipError_t thunk_hipMemPoolTrimTo(hipMemPool_t mem_pool, size_t min_bytes_to_hold) {
  struct { hipMemPool_t mem_pool; size_t min_bytes_to_hold; } frame = {mem_pool, min_bytes_to_hold};
  return hipicd_core_call(116, &frame);
}

static hipError_t thunk_hipMemPoolSetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value) {
  struct { hipMemPool_t mem_pool; hipMemPoolAttr attr; void* value; } frame = {mem_pool, attr, value};
  return hipicd_core_call(117, &frame);
}

static hipError_t thunk_hipMemPoolGetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value) {
  struct { hipMemPool_t mem_pool; hipMemPoolAttr attr; void* value; } frame = {mem_pool, attr, value};
  return hipicd_core_call(118, &frame);
}

static hipError_t thunk_hipMemPoolSetAccess(hipMemPool_t mem_pool, const hipMemAccessDesc* desc_list, size_t count) {
  struct { hipMemPool_t mem_pool; const hipMemAccessDesc* desc_list; size_t count; } frame = {mem_pool, desc_list, count};
  return hipicd_core_call(119, &frame);
}

static hipError_t thunk_hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t mem_pool, hipMemLocation* location) {
  struct { hipMemAccessFlags* flags; hipMemPool_t mem_pool; hipMemLocation* location; } frame = {flags, mem_pool, location};
  return hipicd_core_call(120, &frame);
}

static hipError_t thunk_hipMemPoolCreate(hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props) {
  struct { hipMemPool_t* mem_pool; const hipMemPoolProps* pool_props; } frame = {mem_pool, pool_props};
  return hipicd_core_call(121, &frame);
}

static hipError_t thunk_hipMemPoolDestroy(hipMemPool_t mem_pool) {
  struct { hipMemPool_t mem_pool; } frame = {mem_pool};
  return hipicd_core_call(122, &frame);
}

static hipError_t thunk_hipMallocFromPoolAsync(void** dev_ptr, size_t size, hipMemPool_t mem_pool, hipStream_t stream) {
  struct { void** dev_ptr; size_t size; hipMemPool_t mem_pool; hipStream_t stream; } frame = {dev_ptr, size, mem_pool, stream};
  return hipicd_core_call(123, &frame);
}

static hipError_t thunk_hipMemPoolExportToShareableHandle(void* shared_handle, hipMemPool_t mem_pool, hipMemAllocationHandleType handle_type, unsigned flags) {
  struct { void* shared_handle; hipMemPool_t mem_pool; hipMemAllocationHandleType handle_type; unsigned flags; } frame = {shared_handle, mem_pool, handle_type, flags};
  return hipicd_core_call(124, &frame);
}

static hipError_t thunk_hipMemPoolImportFromShareableHandle(hipMemPool_t* mem_pool, void* shared_handle, hipMemAllocationHandleType handle_type, unsigned flags) {
  struct { hipMemPool_t* mem_pool; void* shared_handle; hipMemAllocationHandleType handle_type; unsigned flags; } frame = {mem_pool, shared_handle, handle_type, flags};
  return hipicd_core_call(125, &frame);
}

static hipError_t thunk_hipMemPoolExportPointer(hipMemPoolPtrExportData* export_data, void* dev_ptr) {
  struct { hipMemPoolPtrExportData* export_data; void* dev_ptr; } frame = {export_data, dev_ptr};
  return hipicd_core_call(126, &frame);
}

static hipError_t thunk_hipMemPoolImportPointer(void** dev_ptr, hipMemPool_t mem_pool, hipMemPoolPtrExportData* export_data) {
  struct { void** dev_ptr; hipMemPool_t mem_pool; hipMemPoolPtrExportData* export_data; } frame = {dev_ptr, mem_pool, export_data};
  return hipicd_core_call(127, &frame);
}

static hipError_t thunk_hipHostGetDevicePointer(void** devPtr, void* hstPtr, unsigned flags) {
  struct { void** devPtr; void* hstPtr; unsigned flags; } frame = {devPtr, hstPtr, flags};
  return hipicd_core_call(129, &frame);
}

static hipError_t thunk_hipHostGetFlags(unsigned* flagsPtr, void* hostPtr) {
  struct { unsigned* flagsPtr; void* hostPtr; } frame = {flagsPtr, hostPtr};
  return hipicd_core_call(130, &frame);
}

static hipError_t thunk_hipHostRegister(void* hostPtr, size_t sizeBytes, unsigned flags) {
  struct { void* hostPtr; size_t sizeBytes; unsigned flags; } frame = {hostPtr, sizeBytes, flags};
  return hipicd_core_call(131, &frame);
}

static hipError_t thunk_hipHostUnregister(void* hostPtr) {
  struct { void* hostPtr; } frame = {hostPtr};
  return hipicd_core_call(132, &frame);
}

static hipError_t thunk_hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height) {
  struct { void** ptr; size_t* pitch; size_t width; size_t height; } frame = {ptr, pitch, width, height};
  return hipicd_core_call(133, &frame);
}

static hipError_t thunk_hipMemAllocPitch(hipDeviceptr_t* dptr, size_t* pitch, size_t widthInBytes, size_t height, unsigned elementSizeBytes) {
  struct { hipDeviceptr_t* dptr; size_t* pitch; size_t widthInBytes; size_t height; unsigned elementSizeBytes; } frame = {dptr, pitch, widthInBytes, height, elementSizeBytes};
  return hipicd_core_call(134, &frame);
}

static hipError_t thunk_hipFree(void* ptr) {
  struct { void* ptr; } frame = {ptr};
  return hipicd_core_call(135, &frame);
}

static hipError_t thunk_hipHostFree(void* ptr) {
  struct { void* ptr; } frame = {ptr};
  return hipicd_core_call(137, &frame);
}

static hipError_t thunk_hipMemcpyWithStream(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  struct { void* dst; const void* src; size_t sizeBytes; hipMemcpyKind kind; hipStream_t stream; } frame = {dst, src, sizeBytes, kind, stream};
  return hipicd_core_call(139, &frame);
}

static hipError_t thunk_hipModuleGetGlobal(hipDeviceptr_t* dptr, size_t* bytes, hipModule_t hmod, const char* name) {
  struct { hipDeviceptr_t* dptr; size_t* bytes; hipModule_t hmod; const char* name; } frame = {dptr, bytes, hmod, name};
  return hipicd_core_call(151, &frame);
}

static hipError_t thunk_hipMemcpyAsync(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  struct { void* dst; const void* src; size_t sizeBytes; hipMemcpyKind kind; hipStream_t stream; } frame = {dst, src, sizeBytes, kind, stream};
  return hipicd_core_call(159, &frame);
}

static hipError_t thunk_hipMemsetD8Async(hipDeviceptr_t dest, unsigned char value, size_t count, hipStream_t stream) {
  struct { hipDeviceptr_t dest; unsigned char value; size_t count; hipStream_t stream; } frame = {dest, value, count, stream};
  return hipicd_core_call(162, &frame);
}

static hipError_t thunk_hipMemsetD16Async(hipDeviceptr_t dest, unsigned short value, size_t count, hipStream_t stream) {
  struct { hipDeviceptr_t dest; unsigned short value; size_t count; hipStream_t stream; } frame = {dest, value, count, stream};
  return hipicd_core_call(164, &frame);
}

static hipError_t thunk_hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream) {
  struct { hipDeviceptr_t dst; int value; size_t count; hipStream_t stream; } frame = {dst, value, count, stream};
  return hipicd_core_call(167, &frame);
}

static hipError_t thunk_hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream) {
  struct { void* dst; size_t pitch; int value; size_t width; size_t height; hipStream_t stream; } frame = {dst, pitch, value, width, height, stream};
  return hipicd_core_call(169, &frame);
}

static hipError_t thunk_hipMemset3DAsync(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream) {
  struct { hipPitchedPtr pitchedDevPtr; int value; hipExtent extent; hipStream_t stream; } frame = {pitchedDevPtr, value, extent, stream};
  return hipicd_core_call(171, &frame);
}

static hipError_t thunk_hipMemGetInfo(size_t* free, size_t* total) {
  struct { size_t* free; size_t* total; } frame = {free, total};
  return hipicd_core_call(172, &frame);
}

static hipError_t thunk_hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* desc, size_t width, size_t height, unsigned flags) {
  struct { hipArray_t* array; const hipChannelFormatDesc* desc; size_t width; size_t height; unsigned flags; } frame = {array, desc, width, height, flags};
  return hipicd_core_call(174, &frame);
}

static hipError_t thunk_hipArrayCreate(hipArray_t* pHandle, const HIP_ARRAY_DESCRIPTOR* pAllocateArray) {
  struct { hipArray_t* pHandle; const HIP_ARRAY_DESCRIPTOR* pAllocateArray; } frame = {pHandle, pAllocateArray};
  return hipicd_core_call(175, &frame);
}

static hipError_t thunk_hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* pAllocateArray) {
  struct { hipArray_t* array; const HIP_ARRAY3D_DESCRIPTOR* pAllocateArray; } frame = {array, pAllocateArray};
  return hipicd_core_call(177, &frame);
}

static hipError_t thunk_hipMalloc3D(hipPitchedPtr* pitchedDevPtr, hipExtent extent) {
  struct { hipPitchedPtr* pitchedDevPtr; hipExtent extent; } frame = {pitchedDevPtr, extent};
  return hipicd_core_call(178, &frame);
}

static hipError_t thunk_hipFreeArray(hipArray_t array) {
  struct { hipArray_t array; } frame = {array};
  return hipicd_core_call(179, &frame);
}

static hipError_t thunk_hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* desc, hipExtent extent, unsigned flags) {
  struct { hipArray_t* array; const hipChannelFormatDesc* desc; hipExtent extent; unsigned flags; } frame = {array, desc, extent, flags};
  return hipicd_core_call(180, &frame);
}

static hipError_t thunk_hipArrayGetInfo(hipChannelFormatDesc* desc, hipExtent* extent, unsigned* flags, hipArray_t array) {
  struct { hipChannelFormatDesc* desc; hipExtent* extent; unsigned* flags; hipArray_t array; } frame = {desc, extent, flags, array};
  return hipicd_core_call(181, &frame);
}

static hipError_t thunk_hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* pArrayDescriptor, hipArray_t array) {
  struct { HIP_ARRAY_DESCRIPTOR* pArrayDescriptor; hipArray_t array; } frame = {pArrayDescriptor, array};
  return hipicd_core_call(182, &frame);
}

static hipError_t thunk_hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* pArrayDescriptor, hipArray_t array) {
  struct { HIP_ARRAY3D_DESCRIPTOR* pArrayDescriptor; hipArray_t array; } frame = {pArrayDescriptor, array};
  return hipicd_core_call(183, &frame);
}

static hipError_t thunk_hipMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  struct { void* dst; size_t dpitch; const void* src; size_t spitch; size_t width; size_t height; hipMemcpyKind kind; hipStream_t stream; } frame = {dst, dpitch, src, spitch, width, height, kind, stream};
  return hipicd_core_call(187, &frame);
}

static hipError_t thunk_hipMemcpy3DAsync(const hipMemcpy3DParms* p, hipStream_t stream) {
  struct { const hipMemcpy3DParms* p; hipStream_t stream; } frame = {p, stream};
  return hipicd_core_call(198, &frame);
}

static hipError_t thunk_hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* pCopy, hipStream_t stream) {
  struct { const HIP_MEMCPY3D* pCopy; hipStream_t stream; } frame = {pCopy, stream};
  return hipicd_core_call(200, &frame);
}

static hipError_t thunk_hipDeviceCanAccessPeer(int* canAccessPeer, hipDevice_t deviceId, hipDevice_t peerDeviceId) {
  struct { int* canAccessPeer; hipDevice_t deviceId; hipDevice_t peerDeviceId; } frame = {canAccessPeer, deviceId, peerDeviceId};
  return hipicd_core_call(201, &frame);
}

static hipError_t thunk_hipDeviceEnablePeerAccess(hipDevice_t peerDeviceId, unsigned flags) {
  struct { hipDevice_t peerDeviceId; unsigned flags; } frame = {peerDeviceId, flags};
  return hipicd_core_call(202, &frame);
}

static hipError_t thunk_hipDeviceDisablePeerAccess(hipDevice_t peerDeviceId) {
  struct { hipDevice_t peerDeviceId; } frame = {peerDeviceId};
  return hipicd_core_call(203, &frame);
}

static hipError_t thunk_hipMemGetAddressRange(hipDeviceptr_t* pbase, size_t* psize, hipDeviceptr_t dptr) {
  struct { hipDeviceptr_t* pbase; size_t* psize; hipDeviceptr_t dptr; } frame = {pbase, psize, dptr};
  return hipicd_core_call(204, &frame);
}

static hipError_t thunk_hipDevicePrimaryCtxGetState(hipDevice_t dev, unsigned* flags, int* active) {
  struct { hipDevice_t dev; unsigned* flags; int* active; } frame = {dev, flags, active};
  return hipicd_core_call(223, &frame);
}

static hipError_t thunk_hipModuleLoad(hipModule_t* module, const char* fname) {
  struct { hipModule_t* module; const char* fname; } frame = {module, fname};
  return hipicd_core_call(228, &frame);
}

static hipError_t thunk_hipModuleUnload(hipModule_t module) {
  struct { hipModule_t module; } frame = {module};
  return hipicd_core_call(229, &frame);
}

static hipError_t thunk_hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* kname) {
  struct { hipFunction_t* function; hipModule_t module; const char* kname; } frame = {function, module, kname};
  return hipicd_core_call(230, &frame);
}

static hipError_t thunk_hipFuncGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t hfunc) {
  struct { int* value; hipFunction_attribute attrib; hipFunction_t hfunc; } frame = {value, attrib, hfunc};
  return hipicd_core_call(232, &frame);
}

static hipError_t thunk_hipModuleLoadData(hipModule_t* module, hipicd_image_t image) {
  struct { hipModule_t* module; hipicd_image_t image; } frame = {module, image};
  return hipicd_core_call(235, &frame);
}

static hipError_t thunk_hipModuleLaunchKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra) {
  struct { hipFunction_t f; unsigned gridDimX; unsigned gridDimY; unsigned gridDimZ; unsigned blockDimX; unsigned blockDimY; unsigned blockDimZ; unsigned sharedMemBytes; hipStream_t stream; void** kernelParams; void** extra; } frame = {f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, stream, kernelParams, extra};
  return hipicd_core_call(237, &frame);
}

static hipError_t thunk_hipModuleLaunchCooperativeKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams) {
  struct { hipFunction_t f; unsigned gridDimX; unsigned gridDimY; unsigned gridDimZ; unsigned blockDimX; unsigned blockDimY; unsigned blockDimZ; unsigned sharedMemBytes; hipStream_t stream; void** kernelParams; } frame = {f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, stream, kernelParams};
  return hipicd_core_call(238, &frame);
}

static hipError_t thunk_hipModuleOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit) {
  struct { int* gridSize; int* blockSize; hipFunction_t f; size_t dynSharedMemPerBlk; int blockSizeLimit; } frame = {gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit};
  return hipicd_core_call(243, &frame);
}

static hipError_t thunk_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk) {
  struct { int* numBlocks; hipFunction_t f; int blockSize; size_t dynSharedMemPerBlk; } frame = {numBlocks, f, blockSize, dynSharedMemPerBlk};
  return hipicd_core_call(245, &frame);
}

static hipError_t thunk_hipLaunchHostFunc(hipStream_t stream, hipHostFn_t fn, void* userData) {
  struct { hipStream_t stream; hipHostFn_t fn; void* userData; } frame = {stream, fn, userData};
  return hipicd_core_call(258, &frame);
}

static hipError_t thunk_hipCreateTextureObject(hipTextureObject_t* pTexObject, const hipResourceDesc* pResDesc, const hipTextureDesc* pTexDesc, const hipResourceViewDesc* pResViewDesc) {
  struct { hipTextureObject_t* pTexObject; const hipResourceDesc* pResDesc; const hipTextureDesc* pTexDesc; const hipResourceViewDesc* pResViewDesc; } frame = {pTexObject, pResDesc, pTexDesc, pResViewDesc};
  return hipicd_core_call(261, &frame);
}

static hipError_t thunk_hipDestroyTextureObject(hipTextureObject_t textureObject) {
  struct { hipTextureObject_t textureObject; } frame = {textureObject};
  return hipicd_core_call(262, &frame);
}

static hipError_t thunk_hipGetChannelDesc(hipChannelFormatDesc* desc, hipArray_const_t array) {
  struct { hipChannelFormatDesc* desc; hipArray_const_t array; } frame = {desc, array};
  return hipicd_core_call(263, &frame);
}

static hipError_t thunk_hipGetTextureObjectResourceDesc(hipResourceDesc* pResDesc, hipTextureObject_t textureObject) {
  struct { hipResourceDesc* pResDesc; hipTextureObject_t textureObject; } frame = {pResDesc, textureObject};
  return hipicd_core_call(264, &frame);
}

static hipError_t thunk_hipGetTextureObjectResourceViewDesc(hipResourceViewDesc* pResViewDesc, hipTextureObject_t textureObject) {
  struct { hipResourceViewDesc* pResViewDesc; hipTextureObject_t textureObject; } frame = {pResViewDesc, textureObject};
  return hipicd_core_call(265, &frame);
}

static hipError_t thunk_hipGetTextureObjectTextureDesc(hipTextureDesc* pTexDesc, hipTextureObject_t textureObject) {
  struct { hipTextureDesc* pTexDesc; hipTextureObject_t textureObject; } frame = {pTexDesc, textureObject};
  return hipicd_core_call(266, &frame);
}

static hipError_t thunk_hipTexObjectCreate(hipTextureObject_t* pTexObject, const HIP_RESOURCE_DESC* pResDesc, const HIP_TEXTURE_DESC* pTexDesc, const HIP_RESOURCE_VIEW_DESC* pResViewDesc) {
  struct { hipTextureObject_t* pTexObject; const HIP_RESOURCE_DESC* pResDesc; const HIP_TEXTURE_DESC* pTexDesc; const HIP_RESOURCE_VIEW_DESC* pResViewDesc; } frame = {pTexObject, pResDesc, pTexDesc, pResViewDesc};
  return hipicd_core_call(267, &frame);
}

static hipError_t thunk_hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC* pResDesc, hipTextureObject_t texObject) {
  struct { HIP_RESOURCE_DESC* pResDesc; hipTextureObject_t texObject; } frame = {pResDesc, texObject};
  return hipicd_core_call(269, &frame);
}

static hipError_t thunk_hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC* pResViewDesc, hipTextureObject_t texObject) {
  struct { HIP_RESOURCE_VIEW_DESC* pResViewDesc; hipTextureObject_t texObject; } frame = {pResViewDesc, texObject};
  return hipicd_core_call(270, &frame);
}

static hipError_t thunk_hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC* pTexDesc, hipTextureObject_t texObject) {
  struct { HIP_TEXTURE_DESC* pTexDesc; hipTextureObject_t texObject; } frame = {pTexDesc, texObject};
  return hipicd_core_call(271, &frame);
}

static hipError_t thunk_hipMallocMipmappedArray(hipMipmappedArray_t* mipmappedArray, const hipChannelFormatDesc* desc, hipExtent extent, unsigned numLevels, unsigned flags) {
  struct { hipMipmappedArray_t* mipmappedArray; const hipChannelFormatDesc* desc; hipExtent extent; unsigned numLevels; unsigned flags; } frame = {mipmappedArray, desc, extent, numLevels, flags};
  return hipicd_core_call(272, &frame);
}

static hipError_t thunk_hipGetMipmappedArrayLevel(hipArray_t* levelArray, hipMipmappedArray_const_t mipmappedArray, unsigned level) {
  struct { hipArray_t* levelArray; hipMipmappedArray_const_t mipmappedArray; unsigned level; } frame = {levelArray, mipmappedArray, level};
  return hipicd_core_call(274, &frame);
}

static hipError_t thunk_hipMipmappedArrayCreate(hipMipmappedArray_t* pHandle, HIP_ARRAY3D_DESCRIPTOR* pMipmappedArrayDesc, unsigned numMipmapLevels) {
  struct { hipMipmappedArray_t* pHandle; HIP_ARRAY3D_DESCRIPTOR* pMipmappedArrayDesc; unsigned numMipmapLevels; } frame = {pHandle, pMipmappedArrayDesc, numMipmapLevels};
  return hipicd_core_call(275, &frame);
}

static hipError_t thunk_hipMipmappedArrayDestroy(hipMipmappedArray_t hMipmappedArray) {
  struct { hipMipmappedArray_t hMipmappedArray; } frame = {hMipmappedArray};
  return hipicd_core_call(276, &frame);
}

static hipError_t thunk_hipMipmappedArrayGetLevel(hipArray_t* pLevelArray, hipMipmappedArray_t hMipMappedArray, unsigned level) {
  struct { hipArray_t* pLevelArray; hipMipmappedArray_t hMipMappedArray; unsigned level; } frame = {pLevelArray, hMipMappedArray, level};
  return hipicd_core_call(277, &frame);
}

static hipError_t thunk_hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
  struct { hipStream_t stream; hipStreamCaptureMode mode; } frame = {stream, mode};
  return hipicd_core_call(314, &frame);
}

static hipError_t thunk_hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph, const hipGraphNode_t* dependencies, const hipGraphEdgeData* dependencyData, size_t numDependencies, hipStreamCaptureMode mode) {
  struct { hipStream_t stream; hipGraph_t graph; const hipGraphNode_t* dependencies; const hipGraphEdgeData* dependencyData; size_t numDependencies; hipStreamCaptureMode mode; } frame = {stream, graph, dependencies, dependencyData, numDependencies, mode};
  return hipicd_core_call(315, &frame);
}

static hipError_t thunk_hipStreamEndCapture(hipStream_t stream, hipGraph_t* pGraph) {
  struct { hipStream_t stream; hipGraph_t* pGraph; } frame = {stream, pGraph};
  return hipicd_core_call(316, &frame);
}

static hipError_t thunk_hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus, unsigned long long* pId) {
  struct { hipStream_t stream; hipStreamCaptureStatus* pCaptureStatus; unsigned long long* pId; } frame = {stream, pCaptureStatus, pId};
  return hipicd_core_call(317, &frame);
}

static hipError_t thunk_hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, hipGraph_t* graph_out, const hipGraphNode_t** dependencies_out, size_t* numDependencies_out) {
  struct { hipStream_t stream; hipStreamCaptureStatus* captureStatus_out; unsigned long long* id_out; hipGraph_t* graph_out; const hipGraphNode_t** dependencies_out; size_t* numDependencies_out; } frame = {stream, captureStatus_out, id_out, graph_out, dependencies_out, numDependencies_out};
  return hipicd_core_call(318, &frame);
}

static hipError_t thunk_hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus) {
  struct { hipStream_t stream; hipStreamCaptureStatus* pCaptureStatus; } frame = {stream, pCaptureStatus};
  return hipicd_core_call(319, &frame);
}

static hipError_t thunk_hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* dependencies, size_t numDependencies, unsigned flags) {
  struct { hipStream_t stream; hipGraphNode_t* dependencies; size_t numDependencies; unsigned flags; } frame = {stream, dependencies, numDependencies, flags};
  return hipicd_core_call(320, &frame);
}

static hipError_t thunk_hipGraphCreate(hipGraph_t* pGraph, unsigned flags) {
  struct { hipGraph_t* pGraph; unsigned flags; } frame = {pGraph, flags};
  return hipicd_core_call(322, &frame);
}

static hipError_t thunk_hipGraphDestroy(hipGraph_t graph) {
  struct { hipGraph_t graph; } frame = {graph};
  return hipicd_core_call(323, &frame);
}

static hipError_t thunk_hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies) {
  struct { hipGraph_t graph; const hipGraphNode_t* from; const hipGraphNode_t* to; size_t numDependencies; } frame = {graph, from, to, numDependencies};
  return hipicd_core_call(324, &frame);
}

static hipError_t thunk_hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies) {
  struct { hipGraph_t graph; const hipGraphNode_t* from; const hipGraphNode_t* to; size_t numDependencies; } frame = {graph, from, to, numDependencies};
  return hipicd_core_call(325, &frame);
}

static hipError_t thunk_hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, size_t* numEdges) {
  struct { hipGraph_t graph; hipGraphNode_t* from; hipGraphNode_t* to; size_t* numEdges; } frame = {graph, from, to, numEdges};
  return hipicd_core_call(326, &frame);
}

static hipError_t thunk_hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* numNodes) {
  struct { hipGraph_t graph; hipGraphNode_t* nodes; size_t* numNodes; } frame = {graph, nodes, numNodes};
  return hipicd_core_call(327, &frame);
}

static hipError_t thunk_hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* pRootNodes, size_t* pNumRootNodes) {
  struct { hipGraph_t graph; hipGraphNode_t* pRootNodes; size_t* pNumRootNodes; } frame = {graph, pRootNodes, pNumRootNodes};
  return hipicd_core_call(328, &frame);
}

static hipError_t thunk_hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* pDependencies, size_t* pNumDependencies) {
  struct { hipGraphNode_t node; hipGraphNode_t* pDependencies; size_t* pNumDependencies; } frame = {node, pDependencies, pNumDependencies};
  return hipicd_core_call(329, &frame);
}

static hipError_t thunk_hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* pDependentNodes, size_t* pNumDependentNodes) {
  struct { hipGraphNode_t node; hipGraphNode_t* pDependentNodes; size_t* pNumDependentNodes; } frame = {node, pDependentNodes, pNumDependentNodes};
  return hipicd_core_call(330, &frame);
}

static hipError_t thunk_hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* pType) {
  struct { hipGraphNode_t node; hipGraphNodeType* pType; } frame = {node, pType};
  return hipicd_core_call(331, &frame);
}

static hipError_t thunk_hipGraphDestroyNode(hipGraphNode_t node) {
  struct { hipGraphNode_t node; } frame = {node};
  return hipicd_core_call(332, &frame);
}

static hipError_t thunk_hipGraphClone(hipGraph_t* pGraphClone, hipGraph_t originalGraph) {
  struct { hipGraph_t* pGraphClone; hipGraph_t originalGraph; } frame = {pGraphClone, originalGraph};
  return hipicd_core_call(333, &frame);
}

static hipError_t thunk_hipGraphNodeFindInClone(hipGraphNode_t* pNode, hipGraphNode_t originalNode, hipGraph_t clonedGraph) {
  struct { hipGraphNode_t* pNode; hipGraphNode_t originalNode; hipGraph_t clonedGraph; } frame = {pNode, originalNode, clonedGraph};
  return hipicd_core_call(334, &frame);
}

static hipError_t thunk_hipGraphInstantiate(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphNode_t* pErrorNode, char* pLogBuffer, size_t bufferSize) {
  struct { hipGraphExec_t* pGraphExec; hipGraph_t graph; hipGraphNode_t* pErrorNode; char* pLogBuffer; size_t bufferSize; } frame = {pGraphExec, graph, pErrorNode, pLogBuffer, bufferSize};
  return hipicd_core_call(335, &frame);
}

static hipError_t thunk_hipGraphInstantiateWithFlags(hipGraphExec_t* pGraphExec, hipGraph_t graph, unsigned long long flags) {
  struct { hipGraphExec_t* pGraphExec; hipGraph_t graph; unsigned long long flags; } frame = {pGraphExec, graph, flags};
  return hipicd_core_call(336, &frame);
}

static hipError_t thunk_hipGraphInstantiateWithParams(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphInstantiateParams* instantiateParams) {
  struct { hipGraphExec_t* pGraphExec; hipGraph_t graph; hipGraphInstantiateParams* instantiateParams; } frame = {pGraphExec, graph, instantiateParams};
  return hipicd_core_call(337, &frame);
}

static hipError_t thunk_hipGraphLaunch(hipGraphExec_t graphExec, hipStream_t stream) {
  struct { hipGraphExec_t graphExec; hipStream_t stream; } frame = {graphExec, stream};
  return hipicd_core_call(338, &frame);
}

static hipError_t thunk_hipGraphUpload(hipGraphExec_t graphExec, hipStream_t stream) {
  struct { hipGraphExec_t graphExec; hipStream_t stream; } frame = {graphExec, stream};
  return hipicd_core_call(339, &frame);
}

static hipError_t thunk_hipGraphAddNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraphNodeParams* nodeParams) {
  struct { hipGraphNode_t* pGraphNode; hipGraph_t graph; const hipGraphNode_t* pDependencies; size_t numDependencies; hipGraphNodeParams* nodeParams; } frame = {pGraphNode, graph, pDependencies, numDependencies, nodeParams};
  return hipicd_core_call(340, &frame);
}

static hipError_t thunk_hipGraphExecGetFlags(hipGraphExec_t graphExec, unsigned long long* flags) {
  struct { hipGraphExec_t graphExec; unsigned long long* flags; } frame = {graphExec, flags};
  return hipicd_core_call(341, &frame);
}

static hipError_t thunk_hipGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams* nodeParams) {
  struct { hipGraphNode_t node; hipGraphNodeParams* nodeParams; } frame = {node, nodeParams};
  return hipicd_core_call(342, &frame);
}

static hipError_t thunk_hipGraphExecNodeSetParams(hipGraphExec_t graphExec, hipGraphNode_t node, hipGraphNodeParams* nodeParams) {
  struct { hipGraphExec_t graphExec; hipGraphNode_t node; hipGraphNodeParams* nodeParams; } frame = {graphExec, node, nodeParams};
  return hipicd_core_call(343, &frame);
}

static hipError_t thunk_hipGraphExecDestroy(hipGraphExec_t graphExec) {
  struct { hipGraphExec_t graphExec; } frame = {graphExec};
  return hipicd_core_call(344, &frame);
}

static hipError_t thunk_hipGraphExecUpdate(hipGraphExec_t hGraphExec, hipGraph_t hGraph, hipGraphNode_t* hErrorNode_out, hipGraphExecUpdateResult* updateResult_out) {
  struct { hipGraphExec_t hGraphExec; hipGraph_t hGraph; hipGraphNode_t* hErrorNode_out; hipGraphExecUpdateResult* updateResult_out; } frame = {hGraphExec, hGraph, hErrorNode_out, updateResult_out};
  return hipicd_core_call(345, &frame);
}

static hipError_t thunk_hipGraphAddKernelNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipKernelNodeParams* pNodeParams) {
  struct { hipGraphNode_t* pGraphNode; hipGraph_t graph; const hipGraphNode_t* pDependencies; size_t numDependencies; const hipKernelNodeParams* pNodeParams; } frame = {pGraphNode, graph, pDependencies, numDependencies, pNodeParams};
  return hipicd_core_call(346, &frame);
}

static hipError_t thunk_hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams* pNodeParams) {
  struct { hipGraphNode_t node; hipKernelNodeParams* pNodeParams; } frame = {node, pNodeParams};
  return hipicd_core_call(347, &frame);
}

static hipError_t thunk_hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams* pNodeParams) {
  struct { hipGraphNode_t node; const hipKernelNodeParams* pNodeParams; } frame = {node, pNodeParams};
  return hipicd_core_call(348, &frame);
}

static hipError_t thunk_hipGraphExecKernelNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipKernelNodeParams* pNodeParams) {
  struct { hipGraphExec_t hGraphExec; hipGraphNode_t node; const hipKernelNodeParams* pNodeParams; } frame = {hGraphExec, node, pNodeParams};
  return hipicd_core_call(349, &frame);
}

static hipError_t thunk_hipDrvGraphAddMemcpyNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx) {
  struct { hipGraphNode_t* phGraphNode; hipGraph_t hGraph; const hipGraphNode_t* dependencies; size_t numDependencies; const HIP_MEMCPY3D* copyParams; hipCtx_t ctx; } frame = {phGraphNode, hGraph, dependencies, numDependencies, copyParams, ctx};
  return hipicd_core_call(350, &frame);
}

static hipError_t thunk_hipGraphAddMemcpyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemcpy3DParms* pCopyParams) {
  struct { hipGraphNode_t* pGraphNode; hipGraph_t graph; const hipGraphNode_t* pDependencies; size_t numDependencies; const hipMemcpy3DParms* pCopyParams; } frame = {pGraphNode, graph, pDependencies, numDependencies, pCopyParams};
  return hipicd_core_call(351, &frame);
}

static hipError_t thunk_hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* pNodeParams) {
  struct { hipGraphNode_t node; hipMemcpy3DParms* pNodeParams; } frame = {node, pNodeParams};
  return hipicd_core_call(352, &frame);
}

static hipError_t thunk_hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms* pNodeParams) {
  struct { hipGraphNode_t node; const hipMemcpy3DParms* pNodeParams; } frame = {node, pNodeParams};
  return hipicd_core_call(353, &frame);
}

static hipError_t thunk_hipGraphKernelNodeSetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value) {
  struct { hipGraphNode_t hNode; hipLaunchAttributeID attr; const hipLaunchAttributeValue* value; } frame = {hNode, attr, value};
  return hipicd_core_call(354, &frame);
}

static hipError_t thunk_hipGraphKernelNodeGetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, hipLaunchAttributeValue* value) {
  struct { hipGraphNode_t hNode; hipLaunchAttributeID attr; hipLaunchAttributeValue* value; } frame = {hNode, attr, value};
  return hipicd_core_call(355, &frame);
}

static hipError_t thunk_hipGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipMemcpy3DParms* pNodeParams) {
  struct { hipGraphExec_t hGraphExec; hipGraphNode_t node; hipMemcpy3DParms* pNodeParams; } frame = {hGraphExec, node, pNodeParams};
  return hipicd_core_call(356, &frame);
}

static hipError_t thunk_hipGraphAddMemcpyNode1D(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  struct { hipGraphNode_t* pGraphNode; hipGraph_t graph; const hipGraphNode_t* pDependencies; size_t numDependencies; void* dst; const void* src; size_t count; hipMemcpyKind kind; } frame = {pGraphNode, graph, pDependencies, numDependencies, dst, src, count, kind};
  return hipicd_core_call(357, &frame);
}

static hipError_t thunk_hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  struct { hipGraphNode_t node; void* dst; const void* src; size_t count; hipMemcpyKind kind; } frame = {node, dst, src, count, kind};
  return hipicd_core_call(358, &frame);
}

static hipError_t thunk_hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  struct { hipGraphExec_t hGraphExec; hipGraphNode_t node; void* dst; const void* src; size_t count; hipMemcpyKind kind; } frame = {hGraphExec, node, dst, src, count, kind};
  return hipicd_core_call(359, &frame);
}

static hipError_t thunk_hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  struct { hipGraphNode_t* pGraphNode; hipGraph_t graph; const hipGraphNode_t* pDependencies; size_t numDependencies; void* dst; hipicd_symbol_t symbol; size_t count; size_t offset; hipMemcpyKind kind; } frame = {pGraphNode, graph, pDependencies, numDependencies, dst, symbol, count, offset, kind};
  return hipicd_core_call(360, &frame);
}

static hipError_t thunk_hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  struct { hipGraphNode_t node; void* dst; hipicd_symbol_t symbol; size_t count; size_t offset; hipMemcpyKind kind; } frame = {node, dst, symbol, count, offset, kind};
  return hipicd_core_call(361, &frame);
}

static hipError_t thunk_hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  struct { hipGraphExec_t hGraphExec; hipGraphNode_t node; void* dst; hipicd_symbol_t symbol; size_t count; size_t offset; hipMemcpyKind kind; } frame = {hGraphExec, node, dst, symbol, count, offset, kind};
  return hipicd_core_call(362, &frame);
}

static hipError_t thunk_hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  struct { hipGraphNode_t* pGraphNode; hipGraph_t graph; const hipGraphNode_t* pDependencies; size_t numDependencies; hipicd_symbol_t symbol; const void* src; size_t count; size_t offset; hipMemcpyKind kind; } frame = {pGraphNode, graph, pDependencies, numDependencies, symbol, src, count, offset, kind};
  return hipicd_core_call(363, &frame);
}

static hipError_t thunk_hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  struct { hipGraphNode_t node; hipicd_symbol_t symbol; const void* src; size_t count; size_t offset; hipMemcpyKind kind; } frame = {node, symbol, src, count, offset, kind};
  return hipicd_core_call(364, &frame);
}

static hipError_t thunk_hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  struct { hipGraphExec_t hGraphExec; hipGraphNode_t node; hipicd_symbol_t symbol; const void* src; size_t count; size_t offset; hipMemcpyKind kind; } frame = {hGraphExec, node, symbol, src, count, offset, kind};
  return hipicd_core_call(365, &frame);
}

static hipError_t thunk_hipGraphAddMemsetNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemsetParams* pMemsetParams) {
  struct { hipGraphNode_t* pGraphNode; hipGraph_t graph; const hipGraphNode_t* pDependencies; size_t numDependencies; const hipMemsetParams* pMemsetParams; } frame = {pGraphNode, graph, pDependencies, numDependencies, pMemsetParams};
  return hipicd_core_call(366, &frame);
}

static hipError_t thunk_hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* pNodeParams) {
  struct { hipGraphNode_t node; hipMemsetParams* pNodeParams; } frame = {node, pNodeParams};
  return hipicd_core_call(367, &frame);
}

static hipError_t thunk_hipGraphMemsetNodeSetParams(hipGraphNode_t node, const hipMemsetParams* pNodeParams) {
  struct { hipGraphNode_t node; const hipMemsetParams* pNodeParams; } frame = {node, pNodeParams};
  return hipicd_core_call(368, &frame);
}

static hipError_t thunk_hipGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipMemsetParams* pNodeParams) {
  struct { hipGraphExec_t hGraphExec; hipGraphNode_t node; const hipMemsetParams* pNodeParams; } frame = {hGraphExec, node, pNodeParams};
  return hipicd_core_call(369, &frame);
}

static hipError_t thunk_hipGraphAddHostNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipHostNodeParams* pNodeParams) {
  struct { hipGraphNode_t* pGraphNode; hipGraph_t graph; const hipGraphNode_t* pDependencies; size_t numDependencies; const hipHostNodeParams* pNodeParams; } frame = {pGraphNode, graph, pDependencies, numDependencies, pNodeParams};
  return hipicd_core_call(370, &frame);
}

static hipError_t thunk_hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* pNodeParams) {
  struct { hipGraphNode_t node; hipHostNodeParams* pNodeParams; } frame = {node, pNodeParams};
  return hipicd_core_call(371, &frame);
}

static hipError_t thunk_hipGraphHostNodeSetParams(hipGraphNode_t node, const hipHostNodeParams* pNodeParams) {
  struct { hipGraphNode_t node; const hipHostNodeParams* pNodeParams; } frame = {node, pNodeParams};
  return hipicd_core_call(372, &frame);
}

static hipError_t thunk_hipGraphExecHostNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipHostNodeParams* pNodeParams) {
  struct { hipGraphExec_t hGraphExec; hipGraphNode_t node; const hipHostNodeParams* pNodeParams; } frame = {hGraphExec, node, pNodeParams};
  return hipicd_core_call(373, &frame);
}

static hipError_t thunk_hipGraphAddChildGraphNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraph_t childGraph) {
  struct { hipGraphNode_t* pGraphNode; hipGraph_t graph; const hipGraphNode_t* pDependencies; size_t numDependencies; hipGraph_t childGraph; } frame = {pGraphNode, graph, pDependencies, numDependencies, childGraph};
  return hipicd_core_call(374, &frame);
}

static hipError_t thunk_hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* pGraph) {
  struct { hipGraphNode_t node; hipGraph_t* pGraph; } frame = {node, pGraph};
  return hipicd_core_call(375, &frame);
}

static hipError_t thunk_hipGraphExecChildGraphNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipGraph_t childGraph) {
  struct { hipGraphExec_t hGraphExec; hipGraphNode_t node; hipGraph_t childGraph; } frame = {hGraphExec, node, childGraph};
  return hipicd_core_call(376, &frame);
}

static hipError_t thunk_hipGraphAddEmptyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies) {
  struct { hipGraphNode_t* pGraphNode; hipGraph_t graph; const hipGraphNode_t* pDependencies; size_t numDependencies; } frame = {pGraphNode, graph, pDependencies, numDependencies};
  return hipicd_core_call(377, &frame);
}

static hipError_t thunk_hipGraphAddEventRecordNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event) {
  struct { hipGraphNode_t* pGraphNode; hipGraph_t graph; const hipGraphNode_t* pDependencies; size_t numDependencies; hipEvent_t event; } frame = {pGraphNode, graph, pDependencies, numDependencies, event};
  return hipicd_core_call(378, &frame);
}

static hipError_t thunk_hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out) {
  struct { hipGraphNode_t node; hipEvent_t* event_out; } frame = {node, event_out};
  return hipicd_core_call(379, &frame);
}

static hipError_t thunk_hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  struct { hipGraphNode_t node; hipEvent_t event; } frame = {node, event};
  return hipicd_core_call(380, &frame);
}

static hipError_t thunk_hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event) {
  struct { hipGraphExec_t hGraphExec; hipGraphNode_t hNode; hipEvent_t event; } frame = {hGraphExec, hNode, event};
  return hipicd_core_call(381, &frame);
}

static hipError_t thunk_hipGraphAddEventWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event) {
  struct { hipGraphNode_t* pGraphNode; hipGraph_t graph; const hipGraphNode_t* pDependencies; size_t numDependencies; hipEvent_t event; } frame = {pGraphNode, graph, pDependencies, numDependencies, event};
  return hipicd_core_call(382, &frame);
}

static hipError_t thunk_hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out) {
  struct { hipGraphNode_t node; hipEvent_t* event_out; } frame = {node, event_out};
  return hipicd_core_call(383, &frame);
}

static hipError_t thunk_hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  struct { hipGraphNode_t node; hipEvent_t event; } frame = {node, event};
  return hipicd_core_call(384, &frame);
}

static hipError_t thunk_hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event) {
  struct { hipGraphExec_t hGraphExec; hipGraphNode_t hNode; hipEvent_t event; } frame = {hGraphExec, hNode, event};
  return hipicd_core_call(385, &frame);
}

static hipError_t thunk_hipGraphAddMemAllocNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipMemAllocNodeParams* pNodeParams) {
  struct { hipGraphNode_t* pGraphNode; hipGraph_t graph; const hipGraphNode_t* pDependencies; size_t numDependencies; hipMemAllocNodeParams* pNodeParams; } frame = {pGraphNode, graph, pDependencies, numDependencies, pNodeParams};
  return hipicd_core_call(386, &frame);
}

static hipError_t thunk_hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams* pNodeParams) {
  struct { hipGraphNode_t node; hipMemAllocNodeParams* pNodeParams; } frame = {node, pNodeParams};
  return hipicd_core_call(387, &frame);
}

static hipError_t thunk_hipGraphAddMemFreeNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dev_ptr) {
  struct { hipGraphNode_t* pGraphNode; hipGraph_t graph; const hipGraphNode_t* pDependencies; size_t numDependencies; void* dev_ptr; } frame = {pGraphNode, graph, pDependencies, numDependencies, dev_ptr};
  return hipicd_core_call(388, &frame);
}

static hipError_t thunk_hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* dev_ptr) {
  struct { hipGraphNode_t node; void* dev_ptr; } frame = {node, dev_ptr};
  return hipicd_core_call(389, &frame);
}

static hipError_t thunk_hipDeviceGetGraphMemAttribute(hipDevice_t device, hipGraphMemAttributeType attr, void* value) {
  struct { hipDevice_t device; hipGraphMemAttributeType attr; void* value; } frame = {device, attr, value};
  return hipicd_core_call(390, &frame);
}

static hipError_t thunk_hipDeviceSetGraphMemAttribute(hipDevice_t device, hipGraphMemAttributeType attr, void* value) {
  struct { hipDevice_t device; hipGraphMemAttributeType attr; void* value; } frame = {device, attr, value};
  return hipicd_core_call(391, &frame);
}

static hipError_t thunk_hipDeviceGraphMemTrim(hipDevice_t device) {
  struct { hipDevice_t device; } frame = {device};
  return hipicd_core_call(392, &frame);
}

static hipError_t thunk_hipUserObjectCreate(hipUserObject_t* object_out, void* ptr, hipHostFn_t destroy, unsigned initialRefcount, unsigned flags) {
  struct { hipUserObject_t* object_out; void* ptr; hipHostFn_t destroy; unsigned initialRefcount; unsigned flags; } frame = {object_out, ptr, destroy, initialRefcount, flags};
  return hipicd_core_call(393, &frame);
}

static hipError_t thunk_hipUserObjectRelease(hipUserObject_t object, unsigned count) {
  struct { hipUserObject_t object; unsigned count; } frame = {object, count};
  return hipicd_core_call(394, &frame);
}

static hipError_t thunk_hipUserObjectRetain(hipUserObject_t object, unsigned count) {
  struct { hipUserObject_t object; unsigned count; } frame = {object, count};
  return hipicd_core_call(395, &frame);
}

static hipError_t thunk_hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count, unsigned flags) {
  struct { hipGraph_t graph; hipUserObject_t object; unsigned count; unsigned flags; } frame = {graph, object, count, flags};
  return hipicd_core_call(396, &frame);
}

static hipError_t thunk_hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count) {
  struct { hipGraph_t graph; hipUserObject_t object; unsigned count; } frame = {graph, object, count};
  return hipicd_core_call(397, &frame);
}

static hipError_t thunk_hipGraphDebugDotPrint(hipGraph_t graph, const char* path, unsigned flags) {
  struct { hipGraph_t graph; const char* path; unsigned flags; } frame = {graph, path, flags};
  return hipicd_core_call(398, &frame);
}

static hipError_t thunk_hipGraphKernelNodeCopyAttributes(hipGraphNode_t hSrc, hipGraphNode_t hDst) {
  struct { hipGraphNode_t hSrc; hipGraphNode_t hDst; } frame = {hSrc, hDst};
  return hipicd_core_call(399, &frame);
}

static hipError_t thunk_hipGraphNodeSetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned isEnabled) {
  struct { hipGraphExec_t hGraphExec; hipGraphNode_t hNode; unsigned isEnabled; } frame = {hGraphExec, hNode, isEnabled};
  return hipicd_core_call(400, &frame);
}

static hipError_t thunk_hipGraphNodeGetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned* isEnabled) {
  struct { hipGraphExec_t hGraphExec; hipGraphNode_t hNode; unsigned* isEnabled; } frame = {hGraphExec, hNode, isEnabled};
  return hipicd_core_call(401, &frame);
}

static hipError_t thunk_hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t hNode, HIP_MEMCPY3D* nodeParams) {
  struct { hipGraphNode_t hNode; HIP_MEMCPY3D* nodeParams; } frame = {hNode, nodeParams};
  return hipicd_core_call(410, &frame);
}

static hipError_t thunk_hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t hNode, const HIP_MEMCPY3D* nodeParams) {
  struct { hipGraphNode_t hNode; const HIP_MEMCPY3D* nodeParams; } frame = {hNode, nodeParams};
  return hipicd_core_call(411, &frame);
}

static hipError_t thunk_hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx) {
  struct { hipGraphExec_t hGraphExec; hipGraphNode_t hNode; const HIP_MEMCPY3D* copyParams; hipCtx_t ctx; } frame = {hGraphExec, hNode, copyParams, ctx};
  return hipicd_core_call(414, &frame);
}

static hipError_t thunk_hipMemAddressFree(void* devPtr, size_t size) {
  struct { void* devPtr; size_t size; } frame = {devPtr, size};
  return hipicd_core_call(416, &frame);
}

static hipError_t thunk_hipMemAddressReserve(void** ptr, size_t size, size_t alignment, void* addr, unsigned long long flags) {
  struct { void** ptr; size_t size; size_t alignment; void* addr; unsigned long long flags; } frame = {ptr, size, alignment, addr, flags};
  return hipicd_core_call(417, &frame);
}

static hipError_t thunk_hipMemCreate(hipMemGenericAllocationHandle_t* handle, size_t size, const hipMemAllocationProp* prop, unsigned long long flags) {
  struct { hipMemGenericAllocationHandle_t* handle; size_t size; const hipMemAllocationProp* prop; unsigned long long flags; } frame = {handle, size, prop, flags};
  return hipicd_core_call(418, &frame);
}

static hipError_t thunk_hipMemExportToShareableHandle(void* shareableHandle, hipMemGenericAllocationHandle_t handle, hipMemAllocationHandleType handleType, unsigned long long flags) {
  struct { void* shareableHandle; hipMemGenericAllocationHandle_t handle; hipMemAllocationHandleType handleType; unsigned long long flags; } frame = {shareableHandle, handle, handleType, flags};
  return hipicd_core_call(419, &frame);
}

static hipError_t thunk_hipMemGetAccess(unsigned long long* flags, const hipMemLocation* location, void* ptr) {
  struct { unsigned long long* flags; const hipMemLocation* location; void* ptr; } frame = {flags, location, ptr};
  return hipicd_core_call(420, &frame);
}

static hipError_t thunk_hipMemGetAllocationGranularity(size_t* granularity, const hipMemAllocationProp* prop, hipMemAllocationGranularity_flags option) {
  struct { size_t* granularity; const hipMemAllocationProp* prop; hipMemAllocationGranularity_flags option; } frame = {granularity, prop, option};
  return hipicd_core_call(421, &frame);
}

static hipError_t thunk_hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp* prop, hipMemGenericAllocationHandle_t handle) {
  struct { hipMemAllocationProp* prop; hipMemGenericAllocationHandle_t handle; } frame = {prop, handle};
  return hipicd_core_call(422, &frame);
}

static hipError_t thunk_hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t* handle, void* osHandle, hipMemAllocationHandleType shHandleType) {
  struct { hipMemGenericAllocationHandle_t* handle; void* osHandle; hipMemAllocationHandleType shHandleType; } frame = {handle, osHandle, shHandleType};
  return hipicd_core_call(423, &frame);
}

static hipError_t thunk_hipMemMap(void* ptr, size_t size, size_t offset, hipMemGenericAllocationHandle_t handle, unsigned long long flags) {
  struct { void* ptr; size_t size; size_t offset; hipMemGenericAllocationHandle_t handle; unsigned long long flags; } frame = {ptr, size, offset, handle, flags};
  return hipicd_core_call(424, &frame);
}

static hipError_t thunk_hipMemRelease(hipMemGenericAllocationHandle_t handle) {
  struct { hipMemGenericAllocationHandle_t handle; } frame = {handle};
  return hipicd_core_call(426, &frame);
}

static hipError_t thunk_hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t* handle, void* addr) {
  struct { hipMemGenericAllocationHandle_t* handle; void* addr; } frame = {handle, addr};
  return hipicd_core_call(427, &frame);
}

static hipError_t thunk_hipMemSetAccess(void* ptr, size_t size, const hipMemAccessDesc* desc, size_t count) {
  struct { void* ptr; size_t size; const hipMemAccessDesc* desc; size_t count; } frame = {ptr, size, desc, count};
  return hipicd_core_call(428, &frame);
}

static hipError_t thunk_hipMemUnmap(void* ptr, size_t size) {
  struct { void* ptr; size_t size; } frame = {ptr, size};
  return hipicd_core_call(429, &frame);
}

static hipError_t thunk_hipCreateSurfaceObject(hipSurfaceObject_t* pSurfObject, const hipResourceDesc* pResDesc) {
  struct { hipSurfaceObject_t* pSurfObject; const hipResourceDesc* pResDesc; } frame = {pSurfObject, pResDesc};
  return hipicd_core_call(435, &frame);
}

static hipError_t thunk_hipDestroySurfaceObject(hipSurfaceObject_t surfaceObject) {
  struct { hipSurfaceObject_t surfaceObject; } frame = {surfaceObject};
  return hipicd_core_call(436, &frame);
}

static hipError_t thunk_hipStreamGetId(hipStream_t stream, unsigned long long* streamId) {
  struct { hipStream_t stream; unsigned long long* streamId; } frame = {stream, streamId};
  return hipicd_core_call(461, &frame);
}

static hipError_t thunk_hipStreamGetAttribute(hipStream_t stream, hipLaunchAttributeID attr, hipLaunchAttributeValue* value_out) {
  struct { hipStream_t stream; hipLaunchAttributeID attr; hipLaunchAttributeValue* value_out; } frame = {stream, attr, value_out};
  return hipicd_core_call(462, &frame);
}

static hipError_t thunk_hipStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value) {
  struct { hipStream_t stream; hipLaunchAttributeID attr; const hipLaunchAttributeValue* value; } frame = {stream, attr, value};
  return hipicd_core_call(463, &frame);
}

static hipError_t thunk_hipModuleGetFunctionCount(unsigned* count, hipModule_t mod) {
  struct { unsigned* count; hipModule_t mod; } frame = {count, mod};
  return hipicd_core_call(467, &frame);
}

static hipError_t thunk_hipKernelGetName(const char** name, hipFunction_t kernel) {
  struct { const char** name; hipFunction_t kernel; } frame = {name, kernel};
  return hipicd_core_call(469, &frame);
}

static hipError_t thunk_hipMemGetHandleForAddressRange(void* handle, hipDeviceptr_t dptr, size_t size, hipMemRangeHandleType handleType, unsigned long long flags) {
  struct { void* handle; hipDeviceptr_t dptr; size_t size; hipMemRangeHandleType handleType; unsigned long long flags; } frame = {handle, dptr, size, handleType, flags};
  return hipicd_core_call(473, &frame);
}

static hipError_t thunk_hipMemsetD2D16Async(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height, hipStream_t stream) {
  struct { hipDeviceptr_t dst; size_t dstPitch; unsigned short value; size_t width; size_t height; hipStream_t stream; } frame = {dst, dstPitch, value, width, height, stream};
  return hipicd_core_call(477, &frame);
}

static hipError_t thunk_hipMemsetD2D32Async(hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height, hipStream_t stream) {
  struct { hipDeviceptr_t dst; size_t dstPitch; unsigned value; size_t width; size_t height; hipStream_t stream; } frame = {dst, dstPitch, value, width, height, stream};
  return hipicd_core_call(479, &frame);
}

static hipError_t thunk_hipDeviceGetTexture1DLinearMaxWidth(size_t* width, const hipChannelFormatDesc* desc, hipDevice_t device) {
  struct { size_t* width; const hipChannelFormatDesc* desc; hipDevice_t device; } frame = {width, desc, device};
  return hipicd_core_call(483, &frame);
}

static hipError_t thunk_hipLibraryLoadData(hipLibrary_t* lib, hipicd_image_t code, hipJitOption* jitOptions, void** jitOptionsValues, unsigned numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned numLibraryOptions) {
  struct { hipLibrary_t* lib; hipicd_image_t code; hipJitOption* jitOptions; void** jitOptionsValues; unsigned numJitOptions; hipLibraryOption* libraryOptions; void** libraryOptionValues; unsigned numLibraryOptions; } frame = {lib, code, jitOptions, jitOptionsValues, numJitOptions, libraryOptions, libraryOptionValues, numLibraryOptions};
  return hipicd_core_call(484, &frame);
}

static hipError_t thunk_hipLibraryLoadFromFile(hipLibrary_t* lib, const char* fileName, hipJitOption* jitOptions, void** jitOptionsValues, unsigned numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned numLibraryOptions) {
  struct { hipLibrary_t* lib; const char* fileName; hipJitOption* jitOptions; void** jitOptionsValues; unsigned numJitOptions; hipLibraryOption* libraryOptions; void** libraryOptionValues; unsigned numLibraryOptions; } frame = {lib, fileName, jitOptions, jitOptionsValues, numJitOptions, libraryOptions, libraryOptionValues, numLibraryOptions};
  return hipicd_core_call(485, &frame);
}

static hipError_t thunk_hipLibraryUnload(hipLibrary_t lib) {
  struct { hipLibrary_t lib; } frame = {lib};
  return hipicd_core_call(486, &frame);
}

static hipError_t thunk_hipLibraryGetKernel(hipFunction_t* kernel, hipLibrary_t lib, const char* name) {
  struct { hipFunction_t* kernel; hipLibrary_t lib; const char* name; } frame = {kernel, lib, name};
  return hipicd_core_call(487, &frame);
}

static hipError_t thunk_hipLibraryGetKernelCount(unsigned* count, hipLibrary_t lib) {
  struct { unsigned* count; hipLibrary_t lib; } frame = {count, lib};
  return hipicd_core_call(488, &frame);
}

static hipError_t thunk_hipLibraryEnumerateKernels(hipFunction_t* kernels, unsigned numKernels, hipLibrary_t lib) {
  struct { hipFunction_t* kernels; unsigned numKernels; hipLibrary_t lib; } frame = {kernels, numKernels, lib};
  return hipicd_core_call(489, &frame);
}

static hipError_t thunk_hipLibraryGetGlobal(void** dptr, size_t* bytes, hipLibrary_t lib, const char* name) {
  struct { void** dptr; size_t* bytes; hipLibrary_t lib; const char* name; } frame = {dptr, bytes, lib, name};
  return hipicd_core_call(490, &frame);
}

static hipError_t thunk_hipLibraryGetManaged(void** dptr, size_t* bytes, hipLibrary_t lib, const char* name) {
  struct { void** dptr; size_t* bytes; hipLibrary_t lib; const char* name; } frame = {dptr, bytes, lib, name};
  return hipicd_core_call(491, &frame);
}

static hipError_t thunk_hipLibraryGetModule(hipModule_t* module, hipLibrary_t lib) {
  struct { hipModule_t* module; hipLibrary_t lib; } frame = {module, lib};
  return hipicd_core_call(492, &frame);
}

static hipError_t thunk_hipKernelGetLibrary(hipLibrary_t* lib, hipFunction_t kernel) {
  struct { hipLibrary_t* lib; hipFunction_t kernel; } frame = {lib, kernel};
  return hipicd_core_call(493, &frame);
}

static hipError_t thunk_hipKernelGetParamInfo(hipFunction_t kernel, size_t paramIndex, size_t* paramOffset, size_t* paramSize) {
  struct { hipFunction_t kernel; size_t paramIndex; size_t* paramOffset; size_t* paramSize; } frame = {kernel, paramIndex, paramOffset, paramSize};
  return hipicd_core_call(495, &frame);
}

static hipError_t thunk_hipModuleEnumerateFunctions(hipFunction_t* functions, unsigned numFunctions, hipModule_t module) {
  struct { hipFunction_t* functions; unsigned numFunctions; hipModule_t module; } frame = {functions, numFunctions, module};
  return hipicd_core_call(500, &frame);
}

static hipError_t thunk_hipLinkCreate(unsigned numOptions, hipJitOption* options, void** optionValues, hipLinkState_t* state) {
  struct { unsigned numOptions; hipJitOption* options; void** optionValues; hipLinkState_t* state; } frame = {numOptions, options, optionValues, state};
  return hipicd_core_call(501, &frame);
}

static hipError_t thunk_hipLinkAddData(hipLinkState_t state, hipJitInputType kind, void* data, size_t size, const char* name, unsigned numOptions, hipJitOption* options, void** optionValues) {
  struct { hipLinkState_t state; hipJitInputType kind; void* data; size_t size; const char* name; unsigned numOptions; hipJitOption* options; void** optionValues; } frame = {state, kind, data, size, name, numOptions, options, optionValues};
  return hipicd_core_call(502, &frame);
}

static hipError_t thunk_hipLinkAddFile(hipLinkState_t state, hipJitInputType kind, const char* path, unsigned numOptions, hipJitOption* options, void** optionValues) {
  struct { hipLinkState_t state; hipJitInputType kind; const char* path; unsigned numOptions; hipJitOption* options; void** optionValues; } frame = {state, kind, path, numOptions, options, optionValues};
  return hipicd_core_call(503, &frame);
}

static hipError_t thunk_hipLinkComplete(hipLinkState_t state, void** image, size_t* size) {
  struct { hipLinkState_t state; void** image; size_t* size; } frame = {state, image, size};
  return hipicd_core_call(504, &frame);
}

static hipError_t thunk_hipLinkDestroy(hipLinkState_t state) {
  struct { hipLinkState_t state; } frame = {state};
  return hipicd_core_call(505, &frame);
}

const struct hipicd_table hipicd_core_table = {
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
  .hipExtGetLinkTypeAndHopCount = thunk_hipExtGetLinkTypeAndHopCount,
  .hipIpcGetMemHandle = thunk_hipIpcGetMemHandle,
  .hipIpcOpenMemHandle = thunk_hipIpcOpenMemHandle,
  .hipIpcCloseMemHandle = thunk_hipIpcCloseMemHandle,
  .hipIpcGetEventHandle = thunk_hipIpcGetEventHandle,
  .hipIpcOpenEventHandle = thunk_hipIpcOpenEventHandle,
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
  .hipGraphAddBatchMemOpNode = thunk_hipGraphAddBatchMemOpNode,
  .hipGraphBatchMemOpNodeGetParams = thunk_hipGraphBatchMemOpNodeGetParams,
  .hipGraphBatchMemOpNodeSetParams = thunk_hipGraphBatchMemOpNodeSetParams,
  .hipGraphExecBatchMemOpNodeSetParams = thunk_hipGraphExecBatchMemOpNodeSetParams,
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
  .hipMemPrefetchAsync = thunk_hipMemPrefetchAsync,
  .hipMemAdvise = thunk_hipMemAdvise,
  .hipMemRangeGetAttribute = thunk_hipMemRangeGetAttribute,
  .hipMemRangeGetAttributes = thunk_hipMemRangeGetAttributes,
  .hipStreamAttachMemAsync = thunk_hipStreamAttachMemAsync,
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
  .hipMemPoolExportToShareableHandle = thunk_hipMemPoolExportToShareableHandle,
  .hipMemPoolImportFromShareableHandle = thunk_hipMemPoolImportFromShareableHandle,
  .hipMemPoolExportPointer = thunk_hipMemPoolExportPointer,
  .hipMemPoolImportPointer = thunk_hipMemPoolImportPointer,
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
  .hipModuleLaunchCooperativeKernel = thunk_hipModuleLaunchCooperativeKernel,
  .hipModuleOccupancyMaxPotentialBlockSize = thunk_hipModuleOccupancyMaxPotentialBlockSize,
  .hipModuleOccupancyMaxActiveBlocksPerMultiprocessor = thunk_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor,
  .hipLaunchHostFunc = thunk_hipLaunchHostFunc,
  .hipCreateTextureObject = thunk_hipCreateTextureObject,
  .hipDestroyTextureObject = thunk_hipDestroyTextureObject,
  .hipGetChannelDesc = thunk_hipGetChannelDesc,
  .hipGetTextureObjectResourceDesc = thunk_hipGetTextureObjectResourceDesc,
  .hipGetTextureObjectResourceViewDesc = thunk_hipGetTextureObjectResourceViewDesc,
  .hipGetTextureObjectTextureDesc = thunk_hipGetTextureObjectTextureDesc,
  .hipTexObjectCreate = thunk_hipTexObjectCreate,
  .hipTexObjectGetResourceDesc = thunk_hipTexObjectGetResourceDesc,
  .hipTexObjectGetResourceViewDesc = thunk_hipTexObjectGetResourceViewDesc,
  .hipTexObjectGetTextureDesc = thunk_hipTexObjectGetTextureDesc,
  .hipMallocMipmappedArray = thunk_hipMallocMipmappedArray,
  .hipGetMipmappedArrayLevel = thunk_hipGetMipmappedArrayLevel,
  .hipMipmappedArrayCreate = thunk_hipMipmappedArrayCreate,
  .hipMipmappedArrayDestroy = thunk_hipMipmappedArrayDestroy,
  .hipMipmappedArrayGetLevel = thunk_hipMipmappedArrayGetLevel,
  .hipStreamBeginCapture = thunk_hipStreamBeginCapture,
  .hipStreamBeginCaptureToGraph = thunk_hipStreamBeginCaptureToGraph,
  .hipStreamEndCapture = thunk_hipStreamEndCapture,
  .hipStreamGetCaptureInfo = thunk_hipStreamGetCaptureInfo,
  .hipStreamGetCaptureInfo_v2 = thunk_hipStreamGetCaptureInfo_v2,
  .hipStreamIsCapturing = thunk_hipStreamIsCapturing,
  .hipStreamUpdateCaptureDependencies = thunk_hipStreamUpdateCaptureDependencies,
  .hipGraphCreate = thunk_hipGraphCreate,
  .hipGraphDestroy = thunk_hipGraphDestroy,
  .hipGraphAddDependencies = thunk_hipGraphAddDependencies,
  .hipGraphRemoveDependencies = thunk_hipGraphRemoveDependencies,
  .hipGraphGetEdges = thunk_hipGraphGetEdges,
  .hipGraphGetNodes = thunk_hipGraphGetNodes,
  .hipGraphGetRootNodes = thunk_hipGraphGetRootNodes,
  .hipGraphNodeGetDependencies = thunk_hipGraphNodeGetDependencies,
  .hipGraphNodeGetDependentNodes = thunk_hipGraphNodeGetDependentNodes,
  .hipGraphNodeGetType = thunk_hipGraphNodeGetType,
  .hipGraphDestroyNode = thunk_hipGraphDestroyNode,
  .hipGraphClone = thunk_hipGraphClone,
  .hipGraphNodeFindInClone = thunk_hipGraphNodeFindInClone,
  .hipGraphInstantiate = thunk_hipGraphInstantiate,
  .hipGraphInstantiateWithFlags = thunk_hipGraphInstantiateWithFlags,
  .hipGraphInstantiateWithParams = thunk_hipGraphInstantiateWithParams,
  .hipGraphLaunch = thunk_hipGraphLaunch,
  .hipGraphUpload = thunk_hipGraphUpload,
  .hipGraphAddNode = thunk_hipGraphAddNode,
  .hipGraphExecGetFlags = thunk_hipGraphExecGetFlags,
  .hipGraphNodeSetParams = thunk_hipGraphNodeSetParams,
  .hipGraphExecNodeSetParams = thunk_hipGraphExecNodeSetParams,
  .hipGraphExecDestroy = thunk_hipGraphExecDestroy,
  .hipGraphExecUpdate = thunk_hipGraphExecUpdate,
  .hipGraphAddKernelNode = thunk_hipGraphAddKernelNode,
  .hipGraphKernelNodeGetParams = thunk_hipGraphKernelNodeGetParams,
  .hipGraphKernelNodeSetParams = thunk_hipGraphKernelNodeSetParams,
  .hipGraphExecKernelNodeSetParams = thunk_hipGraphExecKernelNodeSetParams,
  .hipDrvGraphAddMemcpyNode = thunk_hipDrvGraphAddMemcpyNode,
  .hipGraphAddMemcpyNode = thunk_hipGraphAddMemcpyNode,
  .hipGraphMemcpyNodeGetParams = thunk_hipGraphMemcpyNodeGetParams,
  .hipGraphMemcpyNodeSetParams = thunk_hipGraphMemcpyNodeSetParams,
  .hipGraphKernelNodeSetAttribute = thunk_hipGraphKernelNodeSetAttribute,
  .hipGraphKernelNodeGetAttribute = thunk_hipGraphKernelNodeGetAttribute,
  .hipGraphExecMemcpyNodeSetParams = thunk_hipGraphExecMemcpyNodeSetParams,
  .hipGraphAddMemcpyNode1D = thunk_hipGraphAddMemcpyNode1D,
  .hipGraphMemcpyNodeSetParams1D = thunk_hipGraphMemcpyNodeSetParams1D,
  .hipGraphExecMemcpyNodeSetParams1D = thunk_hipGraphExecMemcpyNodeSetParams1D,
  .hipGraphAddMemcpyNodeFromSymbol = thunk_hipGraphAddMemcpyNodeFromSymbol,
  .hipGraphMemcpyNodeSetParamsFromSymbol = thunk_hipGraphMemcpyNodeSetParamsFromSymbol,
  .hipGraphExecMemcpyNodeSetParamsFromSymbol = thunk_hipGraphExecMemcpyNodeSetParamsFromSymbol,
  .hipGraphAddMemcpyNodeToSymbol = thunk_hipGraphAddMemcpyNodeToSymbol,
  .hipGraphMemcpyNodeSetParamsToSymbol = thunk_hipGraphMemcpyNodeSetParamsToSymbol,
  .hipGraphExecMemcpyNodeSetParamsToSymbol = thunk_hipGraphExecMemcpyNodeSetParamsToSymbol,
  .hipGraphAddMemsetNode = thunk_hipGraphAddMemsetNode,
  .hipGraphMemsetNodeGetParams = thunk_hipGraphMemsetNodeGetParams,
  .hipGraphMemsetNodeSetParams = thunk_hipGraphMemsetNodeSetParams,
  .hipGraphExecMemsetNodeSetParams = thunk_hipGraphExecMemsetNodeSetParams,
  .hipGraphAddHostNode = thunk_hipGraphAddHostNode,
  .hipGraphHostNodeGetParams = thunk_hipGraphHostNodeGetParams,
  .hipGraphHostNodeSetParams = thunk_hipGraphHostNodeSetParams,
  .hipGraphExecHostNodeSetParams = thunk_hipGraphExecHostNodeSetParams,
  .hipGraphAddChildGraphNode = thunk_hipGraphAddChildGraphNode,
  .hipGraphChildGraphNodeGetGraph = thunk_hipGraphChildGraphNodeGetGraph,
  .hipGraphExecChildGraphNodeSetParams = thunk_hipGraphExecChildGraphNodeSetParams,
  .hipGraphAddEmptyNode = thunk_hipGraphAddEmptyNode,
  .hipGraphAddEventRecordNode = thunk_hipGraphAddEventRecordNode,
  .hipGraphEventRecordNodeGetEvent = thunk_hipGraphEventRecordNodeGetEvent,
  .hipGraphEventRecordNodeSetEvent = thunk_hipGraphEventRecordNodeSetEvent,
  .hipGraphExecEventRecordNodeSetEvent = thunk_hipGraphExecEventRecordNodeSetEvent,
  .hipGraphAddEventWaitNode = thunk_hipGraphAddEventWaitNode,
  .hipGraphEventWaitNodeGetEvent = thunk_hipGraphEventWaitNodeGetEvent,
  .hipGraphEventWaitNodeSetEvent = thunk_hipGraphEventWaitNodeSetEvent,
  .hipGraphExecEventWaitNodeSetEvent = thunk_hipGraphExecEventWaitNodeSetEvent,
  .hipGraphAddMemAllocNode = thunk_hipGraphAddMemAllocNode,
  .hipGraphMemAllocNodeGetParams = thunk_hipGraphMemAllocNodeGetParams,
  .hipGraphAddMemFreeNode = thunk_hipGraphAddMemFreeNode,
  .hipGraphMemFreeNodeGetParams = thunk_hipGraphMemFreeNodeGetParams,
  .hipDeviceGetGraphMemAttribute = thunk_hipDeviceGetGraphMemAttribute,
  .hipDeviceSetGraphMemAttribute = thunk_hipDeviceSetGraphMemAttribute,
  .hipDeviceGraphMemTrim = thunk_hipDeviceGraphMemTrim,
  .hipUserObjectCreate = thunk_hipUserObjectCreate,
  .hipUserObjectRelease = thunk_hipUserObjectRelease,
  .hipUserObjectRetain = thunk_hipUserObjectRetain,
  .hipGraphRetainUserObject = thunk_hipGraphRetainUserObject,
  .hipGraphReleaseUserObject = thunk_hipGraphReleaseUserObject,
  .hipGraphDebugDotPrint = thunk_hipGraphDebugDotPrint,
  .hipGraphKernelNodeCopyAttributes = thunk_hipGraphKernelNodeCopyAttributes,
  .hipGraphNodeSetEnabled = thunk_hipGraphNodeSetEnabled,
  .hipGraphNodeGetEnabled = thunk_hipGraphNodeGetEnabled,
  .hipDrvGraphMemcpyNodeGetParams = thunk_hipDrvGraphMemcpyNodeGetParams,
  .hipDrvGraphMemcpyNodeSetParams = thunk_hipDrvGraphMemcpyNodeSetParams,
  .hipDrvGraphExecMemcpyNodeSetParams = thunk_hipDrvGraphExecMemcpyNodeSetParams,
  .hipMemAddressFree = thunk_hipMemAddressFree,
  .hipMemAddressReserve = thunk_hipMemAddressReserve,
  .hipMemCreate = thunk_hipMemCreate,
  .hipMemExportToShareableHandle = thunk_hipMemExportToShareableHandle,
  .hipMemGetAccess = thunk_hipMemGetAccess,
  .hipMemGetAllocationGranularity = thunk_hipMemGetAllocationGranularity,
  .hipMemGetAllocationPropertiesFromHandle = thunk_hipMemGetAllocationPropertiesFromHandle,
  .hipMemImportFromShareableHandle = thunk_hipMemImportFromShareableHandle,
  .hipMemMap = thunk_hipMemMap,
  .hipMemRelease = thunk_hipMemRelease,
  .hipMemRetainAllocationHandle = thunk_hipMemRetainAllocationHandle,
  .hipMemSetAccess = thunk_hipMemSetAccess,
  .hipMemUnmap = thunk_hipMemUnmap,
  .hipCreateSurfaceObject = thunk_hipCreateSurfaceObject,
  .hipDestroySurfaceObject = thunk_hipDestroySurfaceObject,
  .hipStreamGetId = thunk_hipStreamGetId,
  .hipStreamGetAttribute = thunk_hipStreamGetAttribute,
  .hipStreamSetAttribute = thunk_hipStreamSetAttribute,
  .hipModuleGetFunctionCount = thunk_hipModuleGetFunctionCount,
  .hipKernelGetName = thunk_hipKernelGetName,
  .hipMemGetHandleForAddressRange = thunk_hipMemGetHandleForAddressRange,
  .hipMemsetD2D16Async = thunk_hipMemsetD2D16Async,
  .hipMemsetD2D32Async = thunk_hipMemsetD2D32Async,
  .hipDeviceGetTexture1DLinearMaxWidth = thunk_hipDeviceGetTexture1DLinearMaxWidth,
  .hipLibraryLoadData = thunk_hipLibraryLoadData,
  .hipLibraryLoadFromFile = thunk_hipLibraryLoadFromFile,
  .hipLibraryUnload = thunk_hipLibraryUnload,
  .hipLibraryGetKernel = thunk_hipLibraryGetKernel,
  .hipLibraryGetKernelCount = thunk_hipLibraryGetKernelCount,
  .hipLibraryEnumerateKernels = thunk_hipLibraryEnumerateKernels,
  .hipLibraryGetGlobal = thunk_hipLibraryGetGlobal,
  .hipLibraryGetManaged = thunk_hipLibraryGetManaged,
  .hipLibraryGetModule = thunk_hipLibraryGetModule,
  .hipKernelGetLibrary = thunk_hipKernelGetLibrary,
  .hipKernelGetParamInfo = thunk_hipKernelGetParamInfo,
  .hipModuleEnumerateFunctions = thunk_hipModuleEnumerateFunctions,
  .hipLinkCreate = thunk_hipLinkCreate,
  .hipLinkAddData = thunk_hipLinkAddData,
  .hipLinkAddFile = thunk_hipLinkAddFile,
  .hipLinkComplete = thunk_hipLinkComplete,
  .hipLinkDestroy = thunk_hipLinkDestroy,
};
