// Code generated from dispatch/api.yaml. DO NOT EDIT.

#pragma once
#include "hipicd/table.gen.h"

// The loader's form of every implemented call. Calls between them do not pass the exports.
void** hipicd_loader___hipRegisterFatBinary(const void* wrapper);
void hipicd_loader___hipUnregisterFatBinary(void** binary);
void hipicd_loader___hipRegisterFunction(void** binary, const void* hostFunction, const char* deviceFunction, const char* deviceName, unsigned threadLimit, const void* tid, const void* bid, const dim3* blockDim, const dim3* gridDim, const int* warpSize);
void hipicd_loader___hipRegisterVar(void** binary, const void* hostVariable, const char* hostName, const char* deviceName, int external, size_t size, int constant, int global);
void hipicd_loader___hipRegisterManagedVar(void** binary, void** pointer, const void* initialValue, const char* name, size_t size, unsigned align);
void hipicd_loader___hipRegisterTexture(void** binary, const void* hostVariable, const char* hostName, const char* deviceName, int type, int normalized, int external);
void hipicd_loader___hipGetPCH(const char** pch, unsigned* size);
const char* hipicd_loader_hipGetCmdName(unsigned op);
const char* hipicd_loader_amd_dbgapi_get_build_name(void);
const char* hipicd_loader_amd_dbgapi_get_git_hash(void);
size_t hipicd_loader_amd_dbgapi_get_build_id(void);
hipError_t hipicd_loader_hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags);
hipError_t hipicd_fallback_hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags);
hipChannelFormatDesc hipicd_loader_hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind f);
hipError_t hipicd_loader_hipInit(unsigned flags);
hipError_t hipicd_loader_hipDriverGetVersion(int* driverVersion);
hipError_t hipicd_loader_hipRuntimeGetVersion(int* runtimeVersion);
hipError_t hipicd_loader_hipDeviceGet(hipDevice_t* device, hipDevice_t ordinal);
hipError_t hipicd_loader_hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device);
hipError_t hipicd_loader_hipDeviceGetName(char* name, int len, hipDevice_t device);
hipError_t hipicd_loader_hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device);
hipError_t hipicd_loader_hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attr, hipDevice_t srcDevice, hipDevice_t dstDevice);
hipError_t hipicd_fallback_hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attr, hipDevice_t srcDevice, hipDevice_t dstDevice);
hipError_t hipicd_loader_hipDeviceGetPCIBusId(char* pciBusId, int len, hipDevice_t device);
hipError_t hipicd_loader_hipDeviceGetByPCIBusId(hipDevice_t* device, const char* pciBusId);
hipError_t hipicd_loader_hipDeviceTotalMem(size_t* bytes, hipDevice_t device);
hipError_t hipicd_loader_hipDeviceSynchronize(void);
hipError_t hipicd_loader_hipDeviceReset(void);
hipError_t hipicd_loader_hipSetDevice(hipDevice_t deviceId);
hipError_t hipicd_loader_hipSetValidDevices(hipDevice_t* device_arr, int len);
hipError_t hipicd_loader_hipGetDevice(hipDevice_t* deviceId);
hipError_t hipicd_loader_hipGetDeviceCount(int* count);
hipError_t hipicd_loader_hipDeviceGetAttribute(int* pi, hipDeviceAttribute_t attr, hipDevice_t deviceId);
hipError_t hipicd_loader_hipDeviceGetDefaultMemPool(hipMemPool_t* mem_pool, hipDevice_t device);
hipError_t hipicd_loader_hipDeviceSetMemPool(hipDevice_t device, hipMemPool_t mem_pool);
hipError_t hipicd_loader_hipDeviceGetMemPool(hipMemPool_t* mem_pool, hipDevice_t device);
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
hipError_t hipicd_loader_hipExtGetLinkTypeAndHopCount(hipDevice_t device1, hipDevice_t device2, uint32_t* linktype, uint32_t* hopcount);
hipError_t hipicd_fallback_hipExtGetLinkTypeAndHopCount(hipDevice_t device1, hipDevice_t device2, uint32_t* linktype, uint32_t* hopcount);
hipError_t hipicd_loader_hipIpcGetMemHandle(hipIpcMemHandle_t* handle, void* devPtr);
hipError_t hipicd_loader_hipIpcOpenMemHandle(void** devPtr, hipIpcMemHandle_t handle, unsigned flags);
hipError_t hipicd_loader_hipIpcCloseMemHandle(void* devPtr);
hipError_t hipicd_loader_hipIpcGetEventHandle(hipIpcEventHandle_t* handle, hipEvent_t event);
hipError_t hipicd_loader_hipIpcOpenEventHandle(hipEvent_t* event, hipIpcEventHandle_t handle);
hipError_t hipicd_loader_hipFuncSetAttribute(hipicd_symbol_t func, hipFuncAttribute attr, int value);
hipError_t hipicd_fallback_hipFuncSetAttribute(hipicd_symbol_t func, hipFuncAttribute attr, int value);
hipError_t hipicd_loader_hipFuncSetCacheConfig(hipicd_symbol_t func, hipFuncCache_t config);
hipError_t hipicd_fallback_hipFuncSetCacheConfig(hipicd_symbol_t func, hipFuncCache_t config);
hipError_t hipicd_loader_hipFuncSetSharedMemConfig(hipicd_symbol_t func, hipSharedMemConfig config);
hipError_t hipicd_fallback_hipFuncSetSharedMemConfig(hipicd_symbol_t func, hipSharedMemConfig config);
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
hipError_t hipicd_across_hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags);
hipError_t hipicd_loader_hipStreamGetFlags(hipStream_t stream, unsigned* flags);
hipError_t hipicd_loader_hipStreamGetPriority(hipStream_t stream, int* priority);
hipError_t hipicd_loader_hipStreamGetDevice(hipStream_t stream, hipDevice_t* device);
hipError_t hipicd_loader_hipExtStreamCreateWithCUMask(hipStream_t* stream, uint32_t cuMaskSize, const uint32_t* cuMask);
hipError_t hipicd_loader_hipExtStreamGetCUMask(hipStream_t stream, uint32_t cuMaskSize, uint32_t* cuMask);
hipError_t hipicd_loader_hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* userData, unsigned flags);
hipError_t hipicd_loader_hipStreamWaitValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags, uint32_t mask);
hipError_t hipicd_across_hipStreamWaitValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags, uint32_t mask);
hipError_t hipicd_loader_hipStreamWaitValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags, uint64_t mask);
hipError_t hipicd_across_hipStreamWaitValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags, uint64_t mask);
hipError_t hipicd_loader_hipStreamWriteValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags);
hipError_t hipicd_across_hipStreamWriteValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags);
hipError_t hipicd_loader_hipStreamWriteValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags);
hipError_t hipicd_across_hipStreamWriteValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags);
hipError_t hipicd_loader_hipStreamBatchMemOp(hipStream_t stream, unsigned count, hipStreamBatchMemOpParams* paramArray, unsigned flags);
hipError_t hipicd_fallback_hipStreamBatchMemOp(hipStream_t stream, unsigned count, hipStreamBatchMemOpParams* paramArray, unsigned flags);
hipError_t hipicd_loader_hipGraphAddBatchMemOpNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipBatchMemOpNodeParams* nodeParams);
hipError_t hipicd_loader_hipGraphBatchMemOpNodeGetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams_out);
hipError_t hipicd_loader_hipGraphBatchMemOpNodeSetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams);
hipError_t hipicd_loader_hipGraphExecBatchMemOpNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipBatchMemOpNodeParams* nodeParams);
hipError_t hipicd_loader_hipEventCreateWithFlags(hipEvent_t* event, unsigned flags);
hipError_t hipicd_loader_hipEventCreate(hipEvent_t* event);
hipError_t hipicd_loader_hipEventRecord(hipEvent_t event, hipStream_t stream);
hipError_t hipicd_loader_hipEventDestroy(hipEvent_t event);
hipError_t hipicd_loader_hipEventSynchronize(hipEvent_t event);
hipError_t hipicd_loader_hipEventElapsedTime(float* ms, hipEvent_t start, hipEvent_t stop);
hipError_t hipicd_loader_hipEventQuery(hipEvent_t event);
hipError_t hipicd_loader_hipPointerSetAttribute(const void* value, hipPointer_attribute attribute, hipDeviceptr_t ptr);
hipError_t hipicd_fallback_hipPointerSetAttribute(const void* value, hipPointer_attribute attribute, hipDeviceptr_t ptr);
hipError_t hipicd_loader_hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr);
hipError_t hipicd_loader_hipPointerGetAttribute(void* data, hipPointer_attribute attribute, hipDeviceptr_t ptr);
hipError_t hipicd_loader_hipDrvPointerGetAttributes(unsigned numAttributes, hipPointer_attribute* attributes, void** data, hipDeviceptr_t ptr);
hipError_t hipicd_loader_hipImportExternalSemaphore(hipExternalSemaphore_t* extSem_out, const hipExternalSemaphoreHandleDesc* semHandleDesc);
hipError_t hipicd_loader_hipSignalExternalSemaphoresAsync(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreSignalParams* paramsArray, unsigned numExtSems, hipStream_t stream);
hipError_t hipicd_loader_hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreWaitParams* paramsArray, unsigned numExtSems, hipStream_t stream);
hipError_t hipicd_loader_hipDestroyExternalSemaphore(hipExternalSemaphore_t extSem);
hipError_t hipicd_loader_hipImportExternalMemory(hipExternalMemory_t* extMem_out, const hipExternalMemoryHandleDesc* memHandleDesc);
hipError_t hipicd_loader_hipExternalMemoryGetMappedBuffer(void** devPtr, hipExternalMemory_t extMem, const hipExternalMemoryBufferDesc* bufferDesc);
hipError_t hipicd_loader_hipDestroyExternalMemory(hipExternalMemory_t extMem);
hipError_t hipicd_loader_hipExternalMemoryGetMappedMipmappedArray(hipMipmappedArray_t* mipmap, hipExternalMemory_t extMem, const hipExternalMemoryMipmappedArrayDesc* mipmapDesc);
hipError_t hipicd_loader_hipMalloc(void** ptr, size_t size);
hipError_t hipicd_loader_hipExtMallocWithFlags(void** ptr, size_t sizeBytes, unsigned flags);
hipError_t hipicd_loader_hipMallocHost(void** ptr, size_t size);
hipError_t hipicd_loader_hipMemAllocHost(void** ptr, size_t size);
hipError_t hipicd_loader_hipHostMalloc(void** ptr, size_t size, unsigned flags);
hipError_t hipicd_loader_hipMallocManaged(void** dev_ptr, size_t size, unsigned flags);
hipError_t hipicd_loader_hipMemPrefetchAsync(const void* dev_ptr, size_t count, hipDevice_t device, hipStream_t stream);
hipError_t hipicd_fallback_hipMemPrefetchAsync(const void* dev_ptr, size_t count, hipDevice_t device, hipStream_t stream);
hipError_t hipicd_loader_hipMemAdvise(const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipDevice_t device);
hipError_t hipicd_across_hipMemAdvise(const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipDevice_t device);
hipError_t hipicd_loader_hipMemRangeGetAttribute(void* data, size_t data_size, hipMemRangeAttribute attribute, const void* dev_ptr, size_t count);
hipError_t hipicd_loader_hipMemRangeGetAttributes(void** data, size_t* data_sizes, hipMemRangeAttribute* attributes, size_t num_attributes, const void* dev_ptr, size_t count);
hipError_t hipicd_loader_hipStreamAttachMemAsync(hipStream_t stream, void* dev_ptr, size_t length, unsigned flags);
hipError_t hipicd_loader_hipMallocAsync(void** dev_ptr, size_t size, hipStream_t stream);
hipError_t hipicd_loader_hipFreeAsync(void* dev_ptr, hipStream_t stream);
hipError_t hipicd_loader_hipMemPoolTrimTo(hipMemPool_t mem_pool, size_t min_bytes_to_hold);
hipError_t hipicd_loader_hipMemPoolSetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value);
hipError_t hipicd_loader_hipMemPoolGetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value);
hipError_t hipicd_loader_hipMemPoolSetAccess(hipMemPool_t mem_pool, const hipMemAccessDesc* desc_list, size_t count);
hipError_t hipicd_loader_hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t mem_pool, hipMemLocation* location);
hipError_t hipicd_loader_hipMemPoolCreate(hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props);
hipError_t hipicd_loader_hipMemPoolDestroy(hipMemPool_t mem_pool);
hipError_t hipicd_loader_hipMallocFromPoolAsync(void** dev_ptr, size_t size, hipMemPool_t mem_pool, hipStream_t stream);
hipError_t hipicd_loader_hipMemPoolExportToShareableHandle(void* shared_handle, hipMemPool_t mem_pool, hipMemAllocationHandleType handle_type, unsigned flags);
hipError_t hipicd_loader_hipMemPoolImportFromShareableHandle(hipMemPool_t* mem_pool, void* shared_handle, hipMemAllocationHandleType handle_type, unsigned flags);
hipError_t hipicd_loader_hipMemPoolExportPointer(hipMemPoolPtrExportData* export_data, void* dev_ptr);
hipError_t hipicd_loader_hipMemPoolImportPointer(void** dev_ptr, hipMemPool_t mem_pool, hipMemPoolPtrExportData* export_data);
hipError_t hipicd_loader_hipHostAlloc(void** ptr, size_t size, unsigned flags);
hipError_t hipicd_loader_hipHostGetDevicePointer(void** devPtr, void* hstPtr, unsigned flags);
hipError_t hipicd_loader_hipHostGetFlags(unsigned* flagsPtr, void* hostPtr);
hipError_t hipicd_loader_hipHostRegister(void* hostPtr, size_t sizeBytes, unsigned flags);
hipError_t hipicd_loader_hipHostUnregister(void* hostPtr);
hipError_t hipicd_loader_hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height);
hipError_t hipicd_loader_hipMemAllocPitch(hipDeviceptr_t* dptr, size_t* pitch, size_t widthInBytes, size_t height, unsigned elementSizeBytes);
hipError_t hipicd_loader_hipFree(void* ptr);
hipError_t hipicd_loader_hipFreeHost(void* ptr);
hipError_t hipicd_loader_hipHostFree(void* ptr);
hipError_t hipicd_loader_hipMemcpy(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind);
hipError_t hipicd_loader_hipMemcpyWithStream(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_across_hipMemcpyWithStream(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpyHtoD(hipDeviceptr_t dst, void* src, size_t sizeBytes);
hipError_t hipicd_loader_hipMemcpyDtoH(void* dst, hipDeviceptr_t src, size_t sizeBytes);
hipError_t hipicd_loader_hipMemcpyDtoD(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes);
hipError_t hipicd_loader_hipMemcpyAtoD(hipDeviceptr_t dstDevice, hipArray_t srcArray, size_t srcOffset, size_t ByteCount);
hipError_t hipicd_loader_hipMemcpyDtoA(hipArray_t dstArray, size_t dstOffset, hipDeviceptr_t srcDevice, size_t ByteCount);
hipError_t hipicd_loader_hipMemcpyAtoA(hipArray_t dstArray, size_t dstOffset, hipArray_t srcArray, size_t srcOffset, size_t ByteCount);
hipError_t hipicd_fallback_hipMemcpyAtoA(hipArray_t dstArray, size_t dstOffset, hipArray_t srcArray, size_t srcOffset, size_t ByteCount);
hipError_t hipicd_loader_hipMemcpyHtoDAsync(hipDeviceptr_t dst, void* src, size_t sizeBytes, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpyDtoHAsync(void* dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpyDtoDAsync(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpyAtoHAsync(void* dstHost, hipArray_t srcArray, size_t srcOffset, size_t ByteCount, hipStream_t stream);
hipError_t hipicd_fallback_hipMemcpyAtoHAsync(void* dstHost, hipArray_t srcArray, size_t srcOffset, size_t ByteCount, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpyHtoAAsync(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t ByteCount, hipStream_t stream);
hipError_t hipicd_fallback_hipMemcpyHtoAAsync(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t ByteCount, hipStream_t stream);
hipError_t hipicd_loader_hipModuleGetGlobal(hipDeviceptr_t* dptr, size_t* bytes, hipModule_t hmod, const char* name);
hipError_t hipicd_loader_hipGetSymbolAddress(void** devPtr, hipicd_symbol_t symbol);
hipError_t hipicd_fallback_hipGetSymbolAddress(void** devPtr, hipicd_symbol_t symbol);
hipError_t hipicd_loader_hipGetSymbolSize(size_t* size, hipicd_symbol_t symbol);
hipError_t hipicd_fallback_hipGetSymbolSize(size_t* size, hipicd_symbol_t symbol);
hipError_t hipicd_loader_hipGetProcAddress(const char* symbol, void** pfn, int hipVersion, uint64_t flags, hipDriverProcAddressQueryResult* symbolStatus);
hipError_t hipicd_loader_hipMemcpyToSymbol(hipicd_symbol_t symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind);
hipError_t hipicd_fallback_hipMemcpyToSymbol(hipicd_symbol_t symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind);
hipError_t hipicd_loader_hipMemcpyToSymbolAsync(hipicd_symbol_t symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_fallback_hipMemcpyToSymbolAsync(hipicd_symbol_t symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpyFromSymbol(void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind);
hipError_t hipicd_fallback_hipMemcpyFromSymbol(void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind);
hipError_t hipicd_loader_hipMemcpyFromSymbolAsync(void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_fallback_hipMemcpyFromSymbolAsync(void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpyAsync(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_across_hipMemcpyAsync(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_loader_hipMemset(void* dst, int value, size_t sizeBytes);
hipError_t hipicd_loader_hipMemsetD8(hipDeviceptr_t dest, unsigned char value, size_t count);
hipError_t hipicd_fallback_hipMemsetD8(hipDeviceptr_t dest, unsigned char value, size_t count);
hipError_t hipicd_loader_hipMemsetD8Async(hipDeviceptr_t dest, unsigned char value, size_t count, hipStream_t stream);
hipError_t hipicd_across_hipMemsetD8Async(hipDeviceptr_t dest, unsigned char value, size_t count, hipStream_t stream);
hipError_t hipicd_loader_hipMemsetD16(hipDeviceptr_t dest, unsigned short value, size_t count);
hipError_t hipicd_fallback_hipMemsetD16(hipDeviceptr_t dest, unsigned short value, size_t count);
hipError_t hipicd_loader_hipMemsetD16Async(hipDeviceptr_t dest, unsigned short value, size_t count, hipStream_t stream);
hipError_t hipicd_across_hipMemsetD16Async(hipDeviceptr_t dest, unsigned short value, size_t count, hipStream_t stream);
hipError_t hipicd_loader_hipMemsetD32(hipDeviceptr_t dest, int value, size_t count);
hipError_t hipicd_fallback_hipMemsetD32(hipDeviceptr_t dest, int value, size_t count);
hipError_t hipicd_loader_hipMemsetAsync(void* dst, int value, size_t sizeBytes, hipStream_t stream);
hipError_t hipicd_loader_hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream);
hipError_t hipicd_across_hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream);
hipError_t hipicd_loader_hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height);
hipError_t hipicd_fallback_hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height);
hipError_t hipicd_loader_hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream);
hipError_t hipicd_across_hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream);
hipError_t hipicd_loader_hipMemset3D(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent);
hipError_t hipicd_fallback_hipMemset3D(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent);
hipError_t hipicd_loader_hipMemset3DAsync(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream);
hipError_t hipicd_across_hipMemset3DAsync(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream);
hipError_t hipicd_loader_hipMemGetInfo(size_t* free, size_t* total);
hipError_t hipicd_loader_hipMemPtrGetInfo(void* ptr, size_t* size);
hipError_t hipicd_fallback_hipMemPtrGetInfo(void* ptr, size_t* size);
hipError_t hipicd_loader_hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* desc, size_t width, size_t height, unsigned flags);
hipError_t hipicd_loader_hipArrayCreate(hipArray_t* pHandle, const HIP_ARRAY_DESCRIPTOR* pAllocateArray);
hipError_t hipicd_loader_hipArrayDestroy(hipArray_t array);
hipError_t hipicd_loader_hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* pAllocateArray);
hipError_t hipicd_loader_hipMalloc3D(hipPitchedPtr* pitchedDevPtr, hipExtent extent);
hipError_t hipicd_loader_hipFreeArray(hipArray_t array);
hipError_t hipicd_loader_hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* desc, hipExtent extent, unsigned flags);
hipError_t hipicd_loader_hipArrayGetInfo(hipChannelFormatDesc* desc, hipExtent* extent, unsigned* flags, hipArray_t array);
hipError_t hipicd_loader_hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* pArrayDescriptor, hipArray_t array);
hipError_t hipicd_loader_hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* pArrayDescriptor, hipArray_t array);
hipError_t hipicd_loader_hipMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipicd_fallback_hipMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipicd_loader_hipMemcpyParam2D(const hip_Memcpy2D* pCopy);
hipError_t hipicd_fallback_hipMemcpyParam2D(const hip_Memcpy2D* pCopy);
hipError_t hipicd_loader_hipMemcpyParam2DAsync(const hip_Memcpy2D* pCopy, hipStream_t stream);
hipError_t hipicd_fallback_hipMemcpyParam2DAsync(const hip_Memcpy2D* pCopy, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_across_hipMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpy2DToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipicd_fallback_hipMemcpy2DToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipicd_loader_hipMemcpy2DToArrayAsync(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_fallback_hipMemcpy2DToArrayAsync(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpy2DArrayToArray(hipArray_t dst, size_t wOffsetDst, size_t hOffsetDst, hipArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipicd_fallback_hipMemcpy2DArrayToArray(hipArray_t dst, size_t wOffsetDst, size_t hOffsetDst, hipArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipicd_loader_hipMemcpyToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, hipMemcpyKind kind);
hipError_t hipicd_fallback_hipMemcpyToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, hipMemcpyKind kind);
hipError_t hipicd_loader_hipMemcpyFromArray(void* dst, hipArray_const_t srcArray, size_t wOffset, size_t hOffset, size_t count, hipMemcpyKind kind);
hipError_t hipicd_fallback_hipMemcpyFromArray(void* dst, hipArray_const_t srcArray, size_t wOffset, size_t hOffset, size_t count, hipMemcpyKind kind);
hipError_t hipicd_loader_hipMemcpy2DFromArray(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipicd_fallback_hipMemcpy2DFromArray(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipicd_loader_hipMemcpy2DFromArrayAsync(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_fallback_hipMemcpy2DFromArrayAsync(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpyAtoH(void* dst, hipArray_t srcArray, size_t srcOffset, size_t count);
hipError_t hipicd_fallback_hipMemcpyAtoH(void* dst, hipArray_t srcArray, size_t srcOffset, size_t count);
hipError_t hipicd_loader_hipMemcpyHtoA(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t count);
hipError_t hipicd_fallback_hipMemcpyHtoA(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t count);
hipError_t hipicd_loader_hipMemcpy3D(const hipMemcpy3DParms* p);
hipError_t hipicd_fallback_hipMemcpy3D(const hipMemcpy3DParms* p);
hipError_t hipicd_loader_hipMemcpy3DAsync(const hipMemcpy3DParms* p, hipStream_t stream);
hipError_t hipicd_across_hipMemcpy3DAsync(const hipMemcpy3DParms* p, hipStream_t stream);
hipError_t hipicd_loader_hipDrvMemcpy3D(const HIP_MEMCPY3D* pCopy);
hipError_t hipicd_fallback_hipDrvMemcpy3D(const HIP_MEMCPY3D* pCopy);
hipError_t hipicd_loader_hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* pCopy, hipStream_t stream);
hipError_t hipicd_across_hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* pCopy, hipStream_t stream);
hipError_t hipicd_loader_hipDeviceCanAccessPeer(int* canAccessPeer, hipDevice_t deviceId, hipDevice_t peerDeviceId);
hipError_t hipicd_fallback_hipDeviceCanAccessPeer(int* canAccessPeer, hipDevice_t deviceId, hipDevice_t peerDeviceId);
hipError_t hipicd_loader_hipDeviceEnablePeerAccess(hipDevice_t peerDeviceId, unsigned flags);
hipError_t hipicd_fallback_hipDeviceEnablePeerAccess(hipDevice_t peerDeviceId, unsigned flags);
hipError_t hipicd_loader_hipDeviceDisablePeerAccess(hipDevice_t peerDeviceId);
hipError_t hipicd_fallback_hipDeviceDisablePeerAccess(hipDevice_t peerDeviceId);
hipError_t hipicd_loader_hipMemGetAddressRange(hipDeviceptr_t* pbase, size_t* psize, hipDeviceptr_t dptr);
hipError_t hipicd_loader_hipMemcpyPeer(void* dst, hipDevice_t dstDeviceId, const void* src, hipDevice_t srcDeviceId, size_t sizeBytes);
hipError_t hipicd_fallback_hipMemcpyPeer(void* dst, hipDevice_t dstDeviceId, const void* src, hipDevice_t srcDeviceId, size_t sizeBytes);
hipError_t hipicd_loader_hipMemcpyPeerAsync(void* dst, hipDevice_t dstDeviceId, const void* src, hipDevice_t srcDevice, size_t sizeBytes, hipStream_t stream);
hipError_t hipicd_fallback_hipMemcpyPeerAsync(void* dst, hipDevice_t dstDeviceId, const void* src, hipDevice_t srcDevice, size_t sizeBytes, hipStream_t stream);
hipError_t hipicd_loader_hipCtxCreate(hipCtx_t* ctx, unsigned flags, hipDevice_t device);
hipError_t hipicd_loader_hipCtxDestroy(hipCtx_t ctx);
hipError_t hipicd_loader_hipCtxPopCurrent(hipCtx_t* ctx);
hipError_t hipicd_loader_hipCtxPushCurrent(hipCtx_t ctx);
hipError_t hipicd_loader_hipCtxSetCurrent(hipCtx_t ctx);
hipError_t hipicd_loader_hipCtxGetCurrent(hipCtx_t* ctx);
hipError_t hipicd_loader_hipCtxGetDevice(hipDevice_t* device);
hipError_t hipicd_loader_hipCtxGetApiVersion(hipCtx_t ctx, int* apiVersion);
hipError_t hipicd_loader_hipCtxGetCacheConfig(hipFuncCache_t* cacheConfig);
hipError_t hipicd_loader_hipCtxSetCacheConfig(hipFuncCache_t cacheConfig);
hipError_t hipicd_loader_hipCtxSetSharedMemConfig(hipSharedMemConfig config);
hipError_t hipicd_loader_hipCtxGetSharedMemConfig(hipSharedMemConfig* pConfig);
hipError_t hipicd_loader_hipCtxSynchronize(void);
hipError_t hipicd_loader_hipCtxGetFlags(unsigned* flags);
hipError_t hipicd_loader_hipCtxEnablePeerAccess(hipCtx_t peerCtx, unsigned flags);
hipError_t hipicd_loader_hipCtxDisablePeerAccess(hipCtx_t peerCtx);
hipError_t hipicd_loader_hipDevicePrimaryCtxGetState(hipDevice_t dev, unsigned* flags, int* active);
hipError_t hipicd_loader_hipDevicePrimaryCtxRelease(hipDevice_t dev);
hipError_t hipicd_loader_hipDevicePrimaryCtxRetain(hipCtx_t* pctx, hipDevice_t dev);
hipError_t hipicd_loader_hipDevicePrimaryCtxReset(hipDevice_t dev);
hipError_t hipicd_loader_hipDevicePrimaryCtxSetFlags(hipDevice_t dev, unsigned flags);
hipError_t hipicd_loader_hipModuleLoad(hipModule_t* module, const char* fname);
hipError_t hipicd_loader_hipModuleUnload(hipModule_t module);
hipError_t hipicd_loader_hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* kname);
hipError_t hipicd_loader_hipFuncGetAttributes(hipFuncAttributes* attr, hipicd_symbol_t func);
hipError_t hipicd_fallback_hipFuncGetAttributes(hipFuncAttributes* attr, hipicd_symbol_t func);
hipError_t hipicd_loader_hipFuncGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t hfunc);
hipError_t hipicd_loader_hipGetFuncBySymbol(hipFunction_t* functionPtr, hipicd_symbol_t symbolPtr);
hipError_t hipicd_fallback_hipGetFuncBySymbol(hipFunction_t* functionPtr, hipicd_symbol_t symbolPtr);
hipError_t hipicd_loader_hipModuleGetTexRef(textureReference** texRef, hipModule_t hmod, const char* name);
hipError_t hipicd_loader_hipModuleLoadData(hipModule_t* module, hipicd_image_t image);
hipError_t hipicd_loader_hipModuleLoadDataEx(hipModule_t* module, hipicd_image_t image, unsigned numOptions, hipJitOption* options, void** optionValues);
hipError_t hipicd_loader_hipModuleLaunchKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra);
hipError_t hipicd_loader_hipModuleLaunchCooperativeKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams);
hipError_t hipicd_loader_hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams* launchParamsList, unsigned numDevices, unsigned flags);
hipError_t hipicd_loader_hipLaunchCooperativeKernel(hipicd_symbol_t f, dim3 gridDim, dim3 blockDimX, void** kernelParams, unsigned sharedMemBytes, hipStream_t stream);
hipError_t hipicd_fallback_hipLaunchCooperativeKernel(hipicd_symbol_t f, dim3 gridDim, dim3 blockDimX, void** kernelParams, unsigned sharedMemBytes, hipStream_t stream);
hipError_t hipicd_loader_hipLaunchCooperativeKernelMultiDevice(hipLaunchParams* launchParamsList, int numDevices, unsigned flags);
hipError_t hipicd_loader_hipExtLaunchMultiKernelMultiDevice(hipLaunchParams* launchParamsList, int numDevices, unsigned flags);
hipError_t hipicd_loader_hipModuleOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit);
hipError_t hipicd_loader_hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit, unsigned flags);
hipError_t hipicd_fallback_hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit, unsigned flags);
hipError_t hipicd_loader_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk);
hipError_t hipicd_loader_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags);
hipError_t hipicd_fallback_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags);
hipError_t hipicd_loader_hipOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipicd_symbol_t f, int blockSize, size_t dynSharedMemPerBlk);
hipError_t hipicd_fallback_hipOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipicd_symbol_t f, int blockSize, size_t dynSharedMemPerBlk);
hipError_t hipicd_loader_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipicd_symbol_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags);
hipError_t hipicd_fallback_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipicd_symbol_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags);
hipError_t hipicd_loader_hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipicd_symbol_t f, size_t dynSharedMemPerBlk, int blockSizeLimit);
hipError_t hipicd_fallback_hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipicd_symbol_t f, size_t dynSharedMemPerBlk, int blockSizeLimit);
hipError_t hipicd_loader_hipProfilerStart(void);
hipError_t hipicd_loader_hipProfilerStop(void);
hipError_t hipicd_loader_hipConfigureCall(dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream);
hipError_t hipicd_loader_hipSetupArgument(const void* arg, size_t size, size_t offset);
hipError_t hipicd_loader_hipLaunchByPtr(const void* func);
hipError_t hipicd_loader___hipPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream);
hipError_t hipicd_loader___hipPopCallConfiguration(dim3* gridDim, dim3* blockDim, size_t* sharedMem, hipStream_t* stream);
hipError_t hipicd_loader_hipLaunchKernel(hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream);
hipError_t hipicd_fallback_hipLaunchKernel(hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream);
hipError_t hipicd_loader_hipLaunchHostFunc(hipStream_t stream, hipHostFn_t fn, void* userData);
hipError_t hipicd_loader_hipDrvMemcpy2DUnaligned(const hip_Memcpy2D* pCopy);
hipError_t hipicd_loader_hipExtLaunchKernel(hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream, hipEvent_t startEvent, hipEvent_t stopEvent, int flags);
hipError_t hipicd_fallback_hipExtLaunchKernel(hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream, hipEvent_t startEvent, hipEvent_t stopEvent, int flags);
hipError_t hipicd_loader_hipCreateTextureObject(hipTextureObject_t* pTexObject, const hipResourceDesc* pResDesc, const hipTextureDesc* pTexDesc, const hipResourceViewDesc* pResViewDesc);
hipError_t hipicd_loader_hipDestroyTextureObject(hipTextureObject_t textureObject);
hipError_t hipicd_loader_hipGetChannelDesc(hipChannelFormatDesc* desc, hipArray_const_t array);
hipError_t hipicd_loader_hipGetTextureObjectResourceDesc(hipResourceDesc* pResDesc, hipTextureObject_t textureObject);
hipError_t hipicd_loader_hipGetTextureObjectResourceViewDesc(hipResourceViewDesc* pResViewDesc, hipTextureObject_t textureObject);
hipError_t hipicd_loader_hipGetTextureObjectTextureDesc(hipTextureDesc* pTexDesc, hipTextureObject_t textureObject);
hipError_t hipicd_loader_hipTexObjectCreate(hipTextureObject_t* pTexObject, const HIP_RESOURCE_DESC* pResDesc, const HIP_TEXTURE_DESC* pTexDesc, const HIP_RESOURCE_VIEW_DESC* pResViewDesc);
hipError_t hipicd_loader_hipTexObjectDestroy(hipTextureObject_t texObject);
hipError_t hipicd_loader_hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC* pResDesc, hipTextureObject_t texObject);
hipError_t hipicd_loader_hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC* pResViewDesc, hipTextureObject_t texObject);
hipError_t hipicd_loader_hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC* pTexDesc, hipTextureObject_t texObject);
hipError_t hipicd_loader_hipMallocMipmappedArray(hipMipmappedArray_t* mipmappedArray, const hipChannelFormatDesc* desc, hipExtent extent, unsigned numLevels, unsigned flags);
hipError_t hipicd_loader_hipFreeMipmappedArray(hipMipmappedArray_t mipmappedArray);
hipError_t hipicd_loader_hipGetMipmappedArrayLevel(hipArray_t* levelArray, hipMipmappedArray_const_t mipmappedArray, unsigned level);
hipError_t hipicd_loader_hipMipmappedArrayCreate(hipMipmappedArray_t* pHandle, HIP_ARRAY3D_DESCRIPTOR* pMipmappedArrayDesc, unsigned numMipmapLevels);
hipError_t hipicd_loader_hipMipmappedArrayDestroy(hipMipmappedArray_t hMipmappedArray);
hipError_t hipicd_loader_hipMipmappedArrayGetLevel(hipArray_t* pLevelArray, hipMipmappedArray_t hMipMappedArray, unsigned level);
hipError_t hipicd_loader_hipBindTextureToMipmappedArray(const textureReference* tex, hipMipmappedArray_const_t mipmappedArray, const hipChannelFormatDesc* desc);
hipError_t hipicd_loader_hipGetTextureReference(const textureReference** texref, hipicd_symbol_t symbol);
hipError_t hipicd_loader_hipTexRefGetBorderColor(float* pBorderColor, const textureReference* texRef);
hipError_t hipicd_loader_hipTexRefGetArray(hipArray_t* pArray, const textureReference* texRef);
hipError_t hipicd_loader_hipTexRefSetAddressMode(textureReference* texRef, int dim, hipTextureAddressMode am);
hipError_t hipicd_loader_hipTexRefSetArray(textureReference* tex, hipArray_const_t array, unsigned flags);
hipError_t hipicd_loader_hipTexRefSetFilterMode(textureReference* texRef, hipTextureFilterMode fm);
hipError_t hipicd_loader_hipTexRefSetFlags(textureReference* texRef, unsigned Flags);
hipError_t hipicd_loader_hipTexRefSetFormat(textureReference* texRef, hipArray_Format fmt, int NumPackedComponents);
hipError_t hipicd_loader_hipBindTexture(size_t* offset, const textureReference* tex, const void* devPtr, const hipChannelFormatDesc* desc, size_t size);
hipError_t hipicd_loader_hipBindTexture2D(size_t* offset, const textureReference* tex, const void* devPtr, const hipChannelFormatDesc* desc, size_t width, size_t height, size_t pitch);
hipError_t hipicd_loader_hipBindTextureToArray(const textureReference* tex, hipArray_const_t array, const hipChannelFormatDesc* desc);
hipError_t hipicd_loader_hipGetTextureAlignmentOffset(size_t* offset, const textureReference* texref);
hipError_t hipicd_loader_hipUnbindTexture(const textureReference* tex);
hipError_t hipicd_loader_hipTexRefGetAddress(hipDeviceptr_t* dev_ptr, const textureReference* texRef);
hipError_t hipicd_loader_hipTexRefGetAddressMode(hipTextureAddressMode* pam, const textureReference* texRef, int dim);
hipError_t hipicd_loader_hipTexRefGetFilterMode(hipTextureFilterMode* pfm, const textureReference* texRef);
hipError_t hipicd_loader_hipTexRefGetFlags(unsigned* pFlags, const textureReference* texRef);
hipError_t hipicd_loader_hipTexRefGetFormat(hipArray_Format* pFormat, int* pNumChannels, const textureReference* texRef);
hipError_t hipicd_loader_hipTexRefGetMaxAnisotropy(int* pmaxAnsio, const textureReference* texRef);
hipError_t hipicd_loader_hipTexRefGetMipmapFilterMode(hipTextureFilterMode* pfm, const textureReference* texRef);
hipError_t hipicd_loader_hipTexRefGetMipmapLevelBias(float* pbias, const textureReference* texRef);
hipError_t hipicd_loader_hipTexRefGetMipmapLevelClamp(float* pminMipmapLevelClamp, float* pmaxMipmapLevelClamp, const textureReference* texRef);
hipError_t hipicd_loader_hipTexRefGetMipMappedArray(hipMipmappedArray_t* pArray, const textureReference* texRef);
hipError_t hipicd_loader_hipTexRefSetAddress(size_t* ByteOffset, textureReference* texRef, hipDeviceptr_t dptr, size_t bytes);
hipError_t hipicd_loader_hipTexRefSetAddress2D(textureReference* texRef, const HIP_ARRAY_DESCRIPTOR* desc, hipDeviceptr_t dptr, size_t Pitch);
hipError_t hipicd_loader_hipTexRefSetMaxAnisotropy(textureReference* texRef, unsigned maxAniso);
hipError_t hipicd_loader_hipTexRefSetBorderColor(textureReference* texRef, float* pBorderColor);
hipError_t hipicd_loader_hipTexRefSetMipmapFilterMode(textureReference* texRef, hipTextureFilterMode fm);
hipError_t hipicd_loader_hipTexRefSetMipmapLevelBias(textureReference* texRef, float bias);
hipError_t hipicd_loader_hipTexRefSetMipmapLevelClamp(textureReference* texRef, float minMipMapLevelClamp, float maxMipMapLevelClamp);
hipError_t hipicd_loader_hipTexRefSetMipmappedArray(textureReference* texRef, hipMipmappedArray_t mipmappedArray, unsigned Flags);
const char* hipicd_loader_hipApiName(uint32_t id);
const char* hipicd_loader_hipKernelNameRef(hipFunction_t f);
const char* hipicd_loader_hipKernelNameRefByPtr(hipicd_symbol_t hostFunction, hipStream_t stream);
int hipicd_loader_hipGetStreamDeviceId(hipStream_t stream);
hipError_t hipicd_loader_hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode);
hipError_t hipicd_loader_hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph, const hipGraphNode_t* dependencies, const hipGraphEdgeData* dependencyData, size_t numDependencies, hipStreamCaptureMode mode);
hipError_t hipicd_loader_hipStreamEndCapture(hipStream_t stream, hipGraph_t* pGraph);
hipError_t hipicd_loader_hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus, unsigned long long* pId);
hipError_t hipicd_loader_hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, hipGraph_t* graph_out, const hipGraphNode_t** dependencies_out, size_t* numDependencies_out);
hipError_t hipicd_loader_hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus);
hipError_t hipicd_loader_hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* dependencies, size_t numDependencies, unsigned flags);
hipError_t hipicd_loader_hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode);
hipError_t hipicd_loader_hipGraphCreate(hipGraph_t* pGraph, unsigned flags);
hipError_t hipicd_loader_hipGraphDestroy(hipGraph_t graph);
hipError_t hipicd_loader_hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies);
hipError_t hipicd_loader_hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies);
hipError_t hipicd_loader_hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, size_t* numEdges);
hipError_t hipicd_loader_hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* numNodes);
hipError_t hipicd_loader_hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* pRootNodes, size_t* pNumRootNodes);
hipError_t hipicd_loader_hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* pDependencies, size_t* pNumDependencies);
hipError_t hipicd_loader_hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* pDependentNodes, size_t* pNumDependentNodes);
hipError_t hipicd_loader_hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* pType);
hipError_t hipicd_loader_hipGraphDestroyNode(hipGraphNode_t node);
hipError_t hipicd_loader_hipGraphClone(hipGraph_t* pGraphClone, hipGraph_t originalGraph);
hipError_t hipicd_loader_hipGraphNodeFindInClone(hipGraphNode_t* pNode, hipGraphNode_t originalNode, hipGraph_t clonedGraph);
hipError_t hipicd_loader_hipGraphInstantiate(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphNode_t* pErrorNode, char* pLogBuffer, size_t bufferSize);
hipError_t hipicd_loader_hipGraphInstantiateWithFlags(hipGraphExec_t* pGraphExec, hipGraph_t graph, unsigned long long flags);
hipError_t hipicd_loader_hipGraphInstantiateWithParams(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphInstantiateParams* instantiateParams);
hipError_t hipicd_loader_hipGraphLaunch(hipGraphExec_t graphExec, hipStream_t stream);
hipError_t hipicd_loader_hipGraphUpload(hipGraphExec_t graphExec, hipStream_t stream);
hipError_t hipicd_loader_hipGraphAddNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraphNodeParams* nodeParams);
hipError_t hipicd_loader_hipGraphExecGetFlags(hipGraphExec_t graphExec, unsigned long long* flags);
hipError_t hipicd_loader_hipGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams* nodeParams);
hipError_t hipicd_loader_hipGraphExecNodeSetParams(hipGraphExec_t graphExec, hipGraphNode_t node, hipGraphNodeParams* nodeParams);
hipError_t hipicd_loader_hipGraphExecDestroy(hipGraphExec_t graphExec);
hipError_t hipicd_loader_hipGraphExecUpdate(hipGraphExec_t hGraphExec, hipGraph_t hGraph, hipGraphNode_t* hErrorNode_out, hipGraphExecUpdateResult* updateResult_out);
hipError_t hipicd_loader_hipGraphAddKernelNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipKernelNodeParams* pNodeParams);
hipError_t hipicd_loader_hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams* pNodeParams);
hipError_t hipicd_loader_hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams* pNodeParams);
hipError_t hipicd_loader_hipGraphExecKernelNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipKernelNodeParams* pNodeParams);
hipError_t hipicd_loader_hipDrvGraphAddMemcpyNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx);
hipError_t hipicd_loader_hipGraphAddMemcpyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemcpy3DParms* pCopyParams);
hipError_t hipicd_loader_hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* pNodeParams);
hipError_t hipicd_loader_hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms* pNodeParams);
hipError_t hipicd_loader_hipGraphKernelNodeSetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value);
hipError_t hipicd_loader_hipGraphKernelNodeGetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, hipLaunchAttributeValue* value);
hipError_t hipicd_loader_hipGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipMemcpy3DParms* pNodeParams);
hipError_t hipicd_loader_hipGraphAddMemcpyNode1D(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* src, size_t count, hipMemcpyKind kind);
hipError_t hipicd_loader_hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind);
hipError_t hipicd_loader_hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind);
hipError_t hipicd_loader_hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind);
hipError_t hipicd_loader_hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind);
hipError_t hipicd_loader_hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind);
hipError_t hipicd_loader_hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind);
hipError_t hipicd_loader_hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind);
hipError_t hipicd_loader_hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind);
hipError_t hipicd_loader_hipGraphAddMemsetNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemsetParams* pMemsetParams);
hipError_t hipicd_loader_hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* pNodeParams);
hipError_t hipicd_loader_hipGraphMemsetNodeSetParams(hipGraphNode_t node, const hipMemsetParams* pNodeParams);
hipError_t hipicd_loader_hipGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipMemsetParams* pNodeParams);
hipError_t hipicd_loader_hipGraphAddHostNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipHostNodeParams* pNodeParams);
hipError_t hipicd_loader_hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* pNodeParams);
hipError_t hipicd_loader_hipGraphHostNodeSetParams(hipGraphNode_t node, const hipHostNodeParams* pNodeParams);
hipError_t hipicd_loader_hipGraphExecHostNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipHostNodeParams* pNodeParams);
hipError_t hipicd_loader_hipGraphAddChildGraphNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraph_t childGraph);
hipError_t hipicd_loader_hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* pGraph);
hipError_t hipicd_loader_hipGraphExecChildGraphNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipGraph_t childGraph);
hipError_t hipicd_loader_hipGraphAddEmptyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies);
hipError_t hipicd_loader_hipGraphAddEventRecordNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event);
hipError_t hipicd_loader_hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out);
hipError_t hipicd_loader_hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event);
hipError_t hipicd_loader_hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event);
hipError_t hipicd_loader_hipGraphAddEventWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event);
hipError_t hipicd_loader_hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out);
hipError_t hipicd_loader_hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event);
hipError_t hipicd_loader_hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event);
hipError_t hipicd_loader_hipGraphAddMemAllocNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipMemAllocNodeParams* pNodeParams);
hipError_t hipicd_loader_hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams* pNodeParams);
hipError_t hipicd_loader_hipGraphAddMemFreeNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dev_ptr);
hipError_t hipicd_loader_hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* dev_ptr);
hipError_t hipicd_loader_hipDeviceGetGraphMemAttribute(hipDevice_t device, hipGraphMemAttributeType attr, void* value);
hipError_t hipicd_loader_hipDeviceSetGraphMemAttribute(hipDevice_t device, hipGraphMemAttributeType attr, void* value);
hipError_t hipicd_loader_hipDeviceGraphMemTrim(hipDevice_t device);
hipError_t hipicd_loader_hipUserObjectCreate(hipUserObject_t* object_out, void* ptr, hipHostFn_t destroy, unsigned initialRefcount, unsigned flags);
hipError_t hipicd_loader_hipUserObjectRelease(hipUserObject_t object, unsigned count);
hipError_t hipicd_loader_hipUserObjectRetain(hipUserObject_t object, unsigned count);
hipError_t hipicd_loader_hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count, unsigned flags);
hipError_t hipicd_loader_hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count);
hipError_t hipicd_loader_hipGraphDebugDotPrint(hipGraph_t graph, const char* path, unsigned flags);
hipError_t hipicd_loader_hipGraphKernelNodeCopyAttributes(hipGraphNode_t hSrc, hipGraphNode_t hDst);
hipError_t hipicd_loader_hipGraphNodeSetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned isEnabled);
hipError_t hipicd_loader_hipGraphNodeGetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned* isEnabled);
hipError_t hipicd_loader_hipGraphAddExternalSemaphoresWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreWaitNodeParams* nodeParams);
hipError_t hipicd_loader_hipGraphAddExternalSemaphoresSignalNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreSignalNodeParams* nodeParams);
hipError_t hipicd_loader_hipGraphExternalSemaphoresSignalNodeSetParams(hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams);
hipError_t hipicd_loader_hipGraphExternalSemaphoresWaitNodeSetParams(hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams);
hipError_t hipicd_loader_hipGraphExternalSemaphoresSignalNodeGetParams(hipGraphNode_t hNode, hipExternalSemaphoreSignalNodeParams* params_out);
hipError_t hipicd_loader_hipGraphExternalSemaphoresWaitNodeGetParams(hipGraphNode_t hNode, hipExternalSemaphoreWaitNodeParams* params_out);
hipError_t hipicd_loader_hipGraphExecExternalSemaphoresSignalNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams);
hipError_t hipicd_loader_hipGraphExecExternalSemaphoresWaitNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams);
hipError_t hipicd_loader_hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t hNode, HIP_MEMCPY3D* nodeParams);
hipError_t hipicd_loader_hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t hNode, const HIP_MEMCPY3D* nodeParams);
hipError_t hipicd_loader_hipDrvGraphAddMemsetNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipMemsetParams* memsetParams, hipCtx_t ctx);
hipError_t hipicd_fallback_hipDrvGraphAddMemsetNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipMemsetParams* memsetParams, hipCtx_t ctx);
hipError_t hipicd_loader_hipDrvGraphAddMemFreeNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, hipDeviceptr_t dptr);
hipError_t hipicd_loader_hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx);
hipError_t hipicd_loader_hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipMemsetParams* memsetParams, hipCtx_t ctx);
hipError_t hipicd_fallback_hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipMemsetParams* memsetParams, hipCtx_t ctx);
hipError_t hipicd_loader_hipMemAddressFree(void* devPtr, size_t size);
hipError_t hipicd_loader_hipMemAddressReserve(void** ptr, size_t size, size_t alignment, void* addr, unsigned long long flags);
hipError_t hipicd_loader_hipMemCreate(hipMemGenericAllocationHandle_t* handle, size_t size, const hipMemAllocationProp* prop, unsigned long long flags);
hipError_t hipicd_loader_hipMemExportToShareableHandle(void* shareableHandle, hipMemGenericAllocationHandle_t handle, hipMemAllocationHandleType handleType, unsigned long long flags);
hipError_t hipicd_loader_hipMemGetAccess(unsigned long long* flags, const hipMemLocation* location, void* ptr);
hipError_t hipicd_loader_hipMemGetAllocationGranularity(size_t* granularity, const hipMemAllocationProp* prop, hipMemAllocationGranularity_flags option);
hipError_t hipicd_loader_hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp* prop, hipMemGenericAllocationHandle_t handle);
hipError_t hipicd_loader_hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t* handle, void* osHandle, hipMemAllocationHandleType shHandleType);
hipError_t hipicd_loader_hipMemMap(void* ptr, size_t size, size_t offset, hipMemGenericAllocationHandle_t handle, unsigned long long flags);
hipError_t hipicd_loader_hipMemMapArrayAsync(hipArrayMapInfo* mapInfoList, unsigned count, hipStream_t stream);
hipError_t hipicd_loader_hipMemRelease(hipMemGenericAllocationHandle_t handle);
hipError_t hipicd_loader_hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t* handle, void* addr);
hipError_t hipicd_loader_hipMemSetAccess(void* ptr, size_t size, const hipMemAccessDesc* desc, size_t count);
hipError_t hipicd_loader_hipMemUnmap(void* ptr, size_t size);
hipError_t hipicd_loader_hipGraphicsMapResources(int count, hipGraphicsResource_t* resources, hipStream_t stream);
hipError_t hipicd_loader_hipGraphicsSubResourceGetMappedArray(hipArray_t* array, hipGraphicsResource_t resource, unsigned arrayIndex, unsigned mipLevel);
hipError_t hipicd_loader_hipGraphicsResourceGetMappedPointer(void** devPtr, size_t* size, hipGraphicsResource_t resource);
hipError_t hipicd_loader_hipGraphicsUnmapResources(int count, hipGraphicsResource_t* resources, hipStream_t stream);
hipError_t hipicd_loader_hipGraphicsUnregisterResource(hipGraphicsResource_t resource);
hipError_t hipicd_loader_hipCreateSurfaceObject(hipSurfaceObject_t* pSurfObject, const hipResourceDesc* pResDesc);
hipError_t hipicd_loader_hipDestroySurfaceObject(hipSurfaceObject_t surfaceObject);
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
hipError_t hipicd_loader_hipGLGetDevices(unsigned* pHipDeviceCount, hipDevice_t* pHipDevices, unsigned hipDeviceCount, hipGLDeviceList deviceList);
hipError_t hipicd_loader_hipGraphicsGLRegisterBuffer(hipGraphicsResource_t* resource, unsigned buffer, unsigned flags);
hipError_t hipicd_loader_hipGraphicsGLRegisterImage(hipGraphicsResource_t* resource, unsigned image, unsigned target, unsigned flags);
hipError_t hipicd_loader_hipExtModuleLaunchKernel(hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY, uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent, uint32_t flags);
hipError_t hipicd_fallback_hipExtModuleLaunchKernel(hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY, uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent, uint32_t flags);
hipError_t hipicd_loader_hipHccModuleLaunchKernel(hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY, uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent);
hipError_t hipicd_loader_hipGetDriverEntryPoint(const char* symbol, void** funcPtr, unsigned long long flags, hipDriverProcAddressQueryResult* status);
hipError_t hipicd_loader_hipStreamGetId(hipStream_t stream, unsigned long long* streamId);
hipError_t hipicd_loader_hipStreamGetAttribute(hipStream_t stream, hipLaunchAttributeID attr, hipLaunchAttributeValue* value_out);
hipError_t hipicd_loader_hipStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value);
hipError_t hipicd_loader_hipStreamCopyAttributes(hipStream_t dst, hipStream_t src);
hipError_t hipicd_loader_hipLaunchKernelExC(const hipLaunchConfig_t* config, hipicd_symbol_t fPtr, void** args);
hipError_t hipicd_fallback_hipLaunchKernelExC(const hipLaunchConfig_t* config, hipicd_symbol_t fPtr, void** args);
hipError_t hipicd_loader_hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG* config, hipFunction_t f, void** params, void** extra);
hipError_t hipicd_fallback_hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG* config, hipFunction_t f, void** params, void** extra);
hipError_t hipicd_loader_hipModuleGetFunctionCount(unsigned* count, hipModule_t mod);
hipError_t hipicd_loader_hipModuleLoadFatBinary(hipModule_t* module, hipicd_image_t fatbin);
hipError_t hipicd_loader_hipKernelGetName(const char** name, hipFunction_t kernel);
hipError_t hipicd_loader_hipMemAdvise_v2(const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipMemLocation location);
hipError_t hipicd_loader_hipMemPrefetchAsync_v2(const void* dev_ptr, size_t count, hipMemLocation location, unsigned flags, hipStream_t stream);
hipError_t hipicd_loader_hipExtHostAlloc(void** ptr, size_t size, unsigned flags);
hipError_t hipicd_loader_hipMemGetHandleForAddressRange(void* handle, hipDeviceptr_t dptr, size_t size, hipMemRangeHandleType handleType, unsigned long long flags);
hipError_t hipicd_loader_hipMemsetD2D8(hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height);
hipError_t hipicd_loader_hipMemsetD2D8Async(hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height, hipStream_t stream);
hipError_t hipicd_loader_hipMemsetD2D16(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height);
hipError_t hipicd_fallback_hipMemsetD2D16(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height);
hipError_t hipicd_loader_hipMemsetD2D16Async(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height, hipStream_t stream);
hipError_t hipicd_fallback_hipMemsetD2D16Async(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height, hipStream_t stream);
hipError_t hipicd_loader_hipMemsetD2D32(hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height);
hipError_t hipicd_fallback_hipMemsetD2D32(hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height);
hipError_t hipicd_loader_hipMemsetD2D32Async(hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height, hipStream_t stream);
hipError_t hipicd_fallback_hipMemsetD2D32Async(hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpy3DPeer(hipMemcpy3DPeerParms* p);
hipError_t hipicd_loader_hipMemcpy3DPeerAsync(hipMemcpy3DPeerParms* p, hipStream_t stream);
hipError_t hipicd_loader_hipMemcpyBatchAsync(void** dsts, void** srcs, size_t* sizes, size_t count, hipMemcpyAttributes* attrs, size_t* attrsIdxs, size_t numAttrs, size_t* failIdx, hipStream_t stream);
hipError_t hipicd_fallback_hipMemcpyBatchAsync(void** dsts, void** srcs, size_t* sizes, size_t count, hipMemcpyAttributes* attrs, size_t* attrsIdxs, size_t numAttrs, size_t* failIdx, hipStream_t stream);
hipError_t hipicd_loader_hipDeviceGetTexture1DLinearMaxWidth(size_t* width, const hipChannelFormatDesc* desc, hipDevice_t device);
hipError_t hipicd_loader_hipLibraryLoadData(hipLibrary_t* lib, hipicd_image_t code, hipJitOption* jitOptions, void** jitOptionsValues, unsigned numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned numLibraryOptions);
hipError_t hipicd_loader_hipLibraryLoadFromFile(hipLibrary_t* lib, const char* fileName, hipJitOption* jitOptions, void** jitOptionsValues, unsigned numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned numLibraryOptions);
hipError_t hipicd_loader_hipLibraryUnload(hipLibrary_t lib);
hipError_t hipicd_loader_hipLibraryGetKernel(hipFunction_t* kernel, hipLibrary_t lib, const char* name);
hipError_t hipicd_loader_hipLibraryGetKernelCount(unsigned* count, hipLibrary_t lib);
hipError_t hipicd_loader_hipLibraryEnumerateKernels(hipFunction_t* kernels, unsigned numKernels, hipLibrary_t lib);
hipError_t hipicd_loader_hipLibraryGetGlobal(void** dptr, size_t* bytes, hipLibrary_t lib, const char* name);
hipError_t hipicd_loader_hipLibraryGetManaged(void** dptr, size_t* bytes, hipLibrary_t lib, const char* name);
hipError_t hipicd_loader_hipLibraryGetModule(hipModule_t* module, hipLibrary_t lib);
hipError_t hipicd_loader_hipKernelGetLibrary(hipLibrary_t* lib, hipFunction_t kernel);
hipError_t hipicd_loader_hipKernelGetFunction(hipFunction_t* function, hipFunction_t kernel);
hipError_t hipicd_fallback_hipKernelGetFunction(hipFunction_t* function, hipFunction_t kernel);
hipError_t hipicd_loader_hipKernelGetParamInfo(hipFunction_t kernel, size_t paramIndex, size_t* paramOffset, size_t* paramSize);
hipError_t hipicd_loader_hipKernelGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t kernel, hipDevice_t device);
hipError_t hipicd_fallback_hipKernelGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t kernel, hipDevice_t device);
hipError_t hipicd_loader_hipKernelSetAttribute(hipFunction_attribute attrib, int value, hipFunction_t kernel, hipDevice_t device);
hipError_t hipicd_fallback_hipKernelSetAttribute(hipFunction_attribute attrib, int value, hipFunction_t kernel, hipDevice_t device);
hipError_t hipicd_loader_hipKernelSetAttributeForDevice(hipFunction_t kernel, hipFuncAttribute attr, int value, hipDevice_t device);
hipError_t hipicd_fallback_hipKernelSetAttributeForDevice(hipFunction_t kernel, hipFuncAttribute attr, int value, hipDevice_t device);
hipError_t hipicd_loader_hipKernelSetCacheConfig(hipFunction_t kernel, hipFuncCache_t config, hipDevice_t device);
hipError_t hipicd_fallback_hipKernelSetCacheConfig(hipFunction_t kernel, hipFuncCache_t config, hipDevice_t device);
hipError_t hipicd_loader_hipModuleEnumerateFunctions(hipFunction_t* functions, unsigned numFunctions, hipModule_t module);
hipError_t hipicd_loader_hipLinkCreate(unsigned numOptions, hipJitOption* options, void** optionValues, hipLinkState_t* state);
hipError_t hipicd_loader_hipLinkAddData(hipLinkState_t state, hipJitInputType kind, void* data, size_t size, const char* name, unsigned numOptions, hipJitOption* options, void** optionValues);
hipError_t hipicd_loader_hipLinkAddFile(hipLinkState_t state, hipJitInputType kind, const char* path, unsigned numOptions, hipJitOption* options, void** optionValues);
hipError_t hipicd_loader_hipLinkComplete(hipLinkState_t state, void** image, size_t* size);
hipError_t hipicd_loader_hipLinkDestroy(hipLinkState_t state);
hipError_t hipicd_loader_hipOccupancyMaxPotentialClusterSize(int* clusterSize, hipicd_symbol_t f, const hipLaunchConfig_t* config);
hipError_t hipicd_loader_hipOccupancyMaxActiveClusters(int* numClusters, hipicd_symbol_t f, const hipLaunchConfig_t* config);
hipError_t hipicd_loader_hipOccupancyAvailableDynamicSMemPerBlock(size_t* dynamicSmemSize, hipicd_symbol_t f, int numBlocks, int blockSize);
hipError_t hipicd_loader_hipMemcpy3DBatchAsync(size_t numOps, hipMemcpy3DBatchOp* opList, size_t* failIdx, unsigned long long flags, hipStream_t stream);
hipError_t hipicd_loader_hipMemPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream);
hipError_t hipicd_loader_hipMemDiscardBatchAsync(void** ptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream);
hipError_t hipicd_loader_hipDrvMemDiscardBatchAsync(void** ptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream);
hipError_t hipicd_loader_hipMemDiscardAndPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream);
hipError_t hipicd_loader_hipDrvMemDiscardAndPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream);
hipError_t hipicd_loader_hipMemSetMemPool(hipMemLocation* location, hipMemAllocationType type, hipMemPool_t pool);
hipError_t hipicd_loader_hipMemGetMemPool(hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type);
hipError_t hipicd_loader_hipMemGetDefaultMemPool(hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type);
hipError_t hipicd_loader_hipMipmappedArrayGetMemoryRequirements(void* requirements, hipMipmappedArray_t mipmap, hipDevice_t device);
hipError_t hipicd_loader_hipDeviceGetLuid(char* luid, unsigned* deviceNodeMask, hipDevice_t device);
hipError_t hipicd_loader_hipInitDevice(hipDevice_t device, unsigned deviceFlags, unsigned flags);
hipError_t hipicd_loader_hipDeviceFlushGPUDirectRDMAWrites(int target, int scope);
hipError_t hipicd_loader_hipGraphGetId(hipGraph_t graph, unsigned* id);
hipError_t hipicd_loader_hipGraphExecGetId(hipGraphExec_t graphExec, unsigned* id);
hipError_t hipicd_loader_hipGraphNodeGetLocalId(hipGraphNode_t node, unsigned* id);
hipError_t hipicd_loader_hipGraphNodeGetToolsId(hipGraphNode_t node, unsigned long long* id);
hipError_t hipicd_loader_hipDeviceGetDevResource(hipDevice_t device, void* resource, int type);
hipError_t hipicd_loader_hipStreamGetDevResource(hipStream_t stream, void* resource, int type);
hipError_t hipicd_loader_hipDevSmResourceSplitByCount(void* groups, unsigned* numGroups, const void* input, void* remainder, unsigned flags, unsigned minCount);
hipError_t hipicd_loader_hipDevSmResourceSplit(void* groups, unsigned numGroups, const void* input, void* remainder, unsigned flags, void* groupParams);
hipError_t hipicd_loader_hipDevResourceGenerateDesc(void** desc, void* resources, unsigned numResources);
hipError_t hipicd_loader_hipGreenCtxCreate(hipExecutionCtx_t* ctx, void* desc, hipDevice_t device, unsigned flags);
hipError_t hipicd_loader_hipDeviceGetExecutionCtx(hipExecutionCtx_t* ctx, hipDevice_t device);
hipError_t hipicd_loader_hipExecutionCtxDestroy(hipExecutionCtx_t ctx);
hipError_t hipicd_loader_hipExecutionCtxStreamCreate(hipStream_t* stream, hipExecutionCtx_t ctx, unsigned flags, int priority);
hipError_t hipicd_loader_hipExecutionCtxGetDevResource(hipExecutionCtx_t ctx, void* resource, int type);
hipError_t hipicd_loader_hipExecutionCtxGetDevice(hipDevice_t* device, hipExecutionCtx_t ctx);
hipError_t hipicd_loader_hipExecutionCtxGetId(hipExecutionCtx_t ctx, unsigned long long* id);
hipError_t hipicd_loader_hipExecutionCtxRecordEvent(hipExecutionCtx_t ctx, hipEvent_t event);
hipError_t hipicd_loader_hipExecutionCtxWaitEvent(hipExecutionCtx_t ctx, hipEvent_t event);
hipError_t hipicd_loader_hipExecutionCtxSynchronize(hipExecutionCtx_t ctx);
hipError_t hipicd_loader_hipExtEnableLogging(void);
hipError_t hipicd_loader_hipExtDisableLogging(void);
hipError_t hipicd_loader_hipExtSetLoggingParams(size_t level, size_t size, size_t mask);
hipError_t hipicd_loader_hipProfilerEnableExt(uint64_t* firstRecord, uint64_t state);
hipError_t hipicd_loader_hipProfilerDisableExt(uint64_t* endRecord);
hipError_t hipicd_loader_hipProfilerGetRecordsExt(const void** chunks, size_t* chunkCount, size_t* chunkSize, size_t* totalCount);
hipError_t hipicd_loader_hipProfilerRegisterChunkCallbackExt(void* callback, void* userData);
void hipicd_loader_hipRegisterTracerCallback(void* callback);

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

