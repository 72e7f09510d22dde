// The functions of libcuda.so.1 that the driver calls, by their exported names, as X(name, (parameters), (arguments)).
// All are in every release from 515 on. The includer supplies the types.
#pragma once

// clang-format off

// These need no current context.
#define CUDA_GLOBAL_FUNCTIONS(X) \
  X(cuInit, (unsigned flags), (flags)) \
  X(cuDriverGetVersion, (int* version), (version)) \
  X(cuGetErrorName, (CUresult error, const char** name), (error, name)) \
  X(cuDeviceGetCount, (int* count), (count)) \
  X(cuDeviceGet, (CUdevice* device, int ordinal), (device, ordinal)) \
  X(cuDeviceGetName, (char* name, int size, CUdevice device), (name, size, device)) \
  X(cuDeviceGetUuid_v2, (CUuuid* uuid, CUdevice device), (uuid, device)) \
  X(cuDeviceTotalMem_v2, (size_t* bytes, CUdevice device), (bytes, device)) \
  X(cuDeviceGetAttribute, (int* value, CUdevice_attribute attribute, CUdevice device), (value, attribute, device)) \
  X(cuDeviceCanAccessPeer, (int* can, CUdevice device, CUdevice peer), (can, device, peer)) \
  X(cuDevicePrimaryCtxRetain, (CUcontext* context, CUdevice device), (context, device)) \
  X(cuDevicePrimaryCtxRelease_v2, (CUdevice device), (device)) \
  X(cuCtxPushCurrent_v2, (CUcontext context), (context)) \
  X(cuCtxPopCurrent_v2, (CUcontext* context), (context)) \
  X(cuMemGetAllocationGranularity, (size_t* bytes, const CUmemAllocationProp* memory, CUmemAllocationGranularity_flags kind), \
    (bytes, memory, kind))

// These act on the calling thread's current context.
#define CUDA_CONTEXT_FUNCTIONS(X) \
  X(cuCtxGetStreamPriorityRange, (int* least, int* greatest), (least, greatest)) \
  X(cuCtxEnablePeerAccess, (CUcontext peer, unsigned flags), (peer, flags)) \
  X(cuMemGetInfo_v2, (size_t* available, size_t* total), (available, total)) \
  X(cuMemAlloc_v2, (CUdeviceptr* address, size_t size), (address, size)) \
  X(cuMemAllocManaged, (CUdeviceptr* address, size_t size, unsigned flags), (address, size, flags)) \
  X(cuMemFree_v2, (CUdeviceptr address), (address)) \
  X(cuMemHostAlloc, (void** address, size_t size, unsigned flags), (address, size, flags)) \
  X(cuMemFreeHost, (void* address), (address)) \
  X(cuMemHostRegister_v2, (void* address, size_t size, unsigned flags), (address, size, flags)) \
  X(cuMemHostUnregister, (void* address), (address)) \
  X(cuPointerGetAttributes, (unsigned count, CUpointer_attribute* asked, void** answers, CUdeviceptr address), \
    (count, asked, answers, address)) \
  X(cuMemAdvise, (CUdeviceptr address, size_t size, CUmem_advise advice, CUdevice device), (address, size, advice, device)) \
  X(cuMemPrefetchAsync, (CUdeviceptr address, size_t size, CUdevice device, CUstream stream), (address, size, device, stream)) \
  X(cuMemcpyAsync, (CUdeviceptr dst, CUdeviceptr src, size_t size, CUstream stream), (dst, src, size, stream)) \
  X(cuMemcpy3DAsync_v2, (const CUDA_MEMCPY3D* copy, CUstream stream), (copy, stream)) \
  X(cuMemsetD8Async, (CUdeviceptr dst, unsigned char value, size_t count, CUstream stream), (dst, value, count, stream)) \
  X(cuMemsetD16Async, (CUdeviceptr dst, unsigned short value, size_t count, CUstream stream), (dst, value, count, stream)) \
  X(cuMemsetD32Async, (CUdeviceptr dst, unsigned value, size_t count, CUstream stream), (dst, value, count, stream)) \
  X(cuMemsetD2D32Async, (CUdeviceptr dst, size_t pitch, unsigned value, size_t width, size_t height, CUstream stream), \
    (dst, pitch, value, width, height, stream)) \
  X(cuStreamCreateWithPriority, (CUstream* stream, unsigned flags, int priority), (stream, flags, priority)) \
  X(cuStreamDestroy_v2, (CUstream stream), (stream)) \
  X(cuStreamWaitEvent, (CUstream stream, CUevent event, unsigned flags), (stream, event, flags)) \
  X(cuStreamQuery, (CUstream stream), (stream)) \
  X(cuStreamSynchronize, (CUstream stream), (stream)) \
  X(cuEventCreate, (CUevent* event, unsigned flags), (event, flags)) \
  X(cuEventDestroy_v2, (CUevent event), (event)) \
  X(cuEventRecord, (CUevent event, CUstream stream), (event, stream)) \
  X(cuEventQuery, (CUevent event), (event)) \
  X(cuEventSynchronize, (CUevent event), (event)) \
  X(cuEventElapsedTime, (float* milliseconds, CUevent start, CUevent end), (milliseconds, start, end)) \
  X(cuModuleLoadDataEx, (CUmodule* module, const void* image, unsigned count, CUjit_option* options, void** values), \
    (module, image, count, options, values)) \
  X(cuModuleUnload, (CUmodule module), (module)) \
  X(cuModuleGetFunction, (CUfunction* function, CUmodule module, const char* entry), (function, module, entry)) \
  X(cuFuncGetAttribute, (int* value, CUfunction_attribute attribute, CUfunction function), (value, attribute, function)) \
  X(cuFuncSetAttribute, (CUfunction function, CUfunction_attribute attribute, int value), (function, attribute, value)) \
  X(cuOccupancyMaxActiveBlocksPerMultiprocessor, (int* blocks, CUfunction function, int threads, size_t shared), \
    (blocks, function, threads, shared)) \
  X(cuLaunchKernel, (CUfunction function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, unsigned bz, \
    unsigned shared, CUstream stream, void** parameters, void** extra), \
    (function, gx, gy, gz, bx, by, bz, shared, stream, parameters, extra)) \
  X(cuLaunchCooperativeKernel, (CUfunction function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, \
    unsigned bz, unsigned shared, CUstream stream, void** parameters), \
    (function, gx, gy, gz, bx, by, bz, shared, stream, parameters)) \
  X(cuMemAddressReserve, (CUdeviceptr* address, size_t size, size_t align, CUdeviceptr hint, unsigned long long flags), \
    (address, size, align, hint, flags)) \
  X(cuMemAddressFree, (CUdeviceptr address, size_t size), (address, size)) \
  X(cuMemCreate, (CUmemGenericAllocationHandle* handle, size_t size, const CUmemAllocationProp* memory, \
    unsigned long long flags), \
    (handle, size, memory, flags)) \
  X(cuMemRelease, (CUmemGenericAllocationHandle handle), (handle)) \
  X(cuMemMap, (CUdeviceptr address, size_t size, size_t offset, CUmemGenericAllocationHandle handle, unsigned long long flags), \
    (address, size, offset, handle, flags)) \
  X(cuMemUnmap, (CUdeviceptr address, size_t size), (address, size)) \
  X(cuMemSetAccess, (CUdeviceptr address, size_t size, const CUmemAccessDesc* accesses, size_t count), \
    (address, size, accesses, count)) \
  X(cuMemExportToShareableHandle, (void* file, CUmemGenericAllocationHandle handle, CUmemAllocationHandleType kind, \
    unsigned long long flags), \
    (file, handle, kind, flags)) \
  X(cuMemImportFromShareableHandle, (CUmemGenericAllocationHandle* handle, void* file, CUmemAllocationHandleType kind), \
    (handle, file, kind)) \
  X(cuIpcGetMemHandle, (CUipcMemHandle* handle, CUdeviceptr address), (handle, address)) \
  X(cuIpcOpenMemHandle_v2, (CUdeviceptr* address, CUipcMemHandle handle, unsigned flags), (address, handle, flags)) \
  X(cuIpcCloseMemHandle, (CUdeviceptr address), (address))
