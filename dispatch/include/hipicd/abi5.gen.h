// Code generated from dispatch/api.yaml. DO NOT EDIT.

#pragma once
#include <stdbool.h>
#include <string.h>

#include "types.gen.h"

typedef enum {
  hipMemoryTypeHost_abi5 = 0,
  hipMemoryTypeDevice_abi5 = 1,
  hipMemoryTypeArray_abi5 = 2,
  hipMemoryTypeUnified_abi5 = 3,
  hipMemoryTypeManaged_abi5 = 0,
} hipMemoryType_abi5;

static inline bool hipMemoryType_to_abi5(hipMemoryType_abi5* to, const hipMemoryType* from) {
  if (*from == hipMemoryTypeHost) return *to = hipMemoryTypeHost_abi5, true;
  if (*from == hipMemoryTypeDevice) return *to = hipMemoryTypeDevice_abi5, true;
  if (*from == hipMemoryTypeArray) return *to = hipMemoryTypeArray_abi5, true;
  if (*from == hipMemoryTypeUnified) return *to = hipMemoryTypeUnified_abi5, true;
  if (*from == hipMemoryTypeManaged) return *to = hipMemoryTypeManaged_abi5, true;
  return false;
}

static inline bool hipMemoryType_from_abi5(hipMemoryType* to, const hipMemoryType_abi5* from) {
  if (*from == hipMemoryTypeHost_abi5) return *to = hipMemoryTypeHost, true;
  if (*from == hipMemoryTypeDevice_abi5) return *to = hipMemoryTypeDevice, true;
  if (*from == hipMemoryTypeArray_abi5) return *to = hipMemoryTypeArray, true;
  if (*from == hipMemoryTypeUnified_abi5) return *to = hipMemoryTypeUnified, true;
  if (*from == hipMemoryTypeManaged_abi5) return *to = hipMemoryTypeManaged, true;
  return false;
}

typedef enum {
  hipGraphNodeTypeKernel_abi5 = 1,
  hipGraphNodeTypeMemcpy_abi5 = 2,
  hipGraphNodeTypeMemset_abi5 = 3,
  hipGraphNodeTypeHost_abi5 = 4,
  hipGraphNodeTypeGraph_abi5 = 5,
  hipGraphNodeTypeEmpty_abi5 = 6,
  hipGraphNodeTypeWaitEvent_abi5 = 7,
  hipGraphNodeTypeEventRecord_abi5 = 8,
  hipGraphNodeTypeMemcpyFromSymbol_abi5 = 10,
  hipGraphNodeTypeMemcpyToSymbol_abi5 = 11,
} hipGraphNodeType_abi5;

static inline bool hipGraphNodeType_to_abi5(hipGraphNodeType_abi5* to, const hipGraphNodeType* from) {
  if (*from == hipGraphNodeTypeKernel) return *to = hipGraphNodeTypeKernel_abi5, true;
  if (*from == hipGraphNodeTypeMemcpy) return *to = hipGraphNodeTypeMemcpy_abi5, true;
  if (*from == hipGraphNodeTypeMemset) return *to = hipGraphNodeTypeMemset_abi5, true;
  if (*from == hipGraphNodeTypeHost) return *to = hipGraphNodeTypeHost_abi5, true;
  if (*from == hipGraphNodeTypeGraph) return *to = hipGraphNodeTypeGraph_abi5, true;
  if (*from == hipGraphNodeTypeEmpty) return *to = hipGraphNodeTypeEmpty_abi5, true;
  if (*from == hipGraphNodeTypeWaitEvent) return *to = hipGraphNodeTypeWaitEvent_abi5, true;
  if (*from == hipGraphNodeTypeEventRecord) return *to = hipGraphNodeTypeEventRecord_abi5, true;
  if (*from == hipGraphNodeTypeMemcpyFromSymbol) return *to = hipGraphNodeTypeMemcpyFromSymbol_abi5, true;
  if (*from == hipGraphNodeTypeMemcpyToSymbol) return *to = hipGraphNodeTypeMemcpyToSymbol_abi5, true;
  return false;
}

static inline bool hipGraphNodeType_from_abi5(hipGraphNodeType* to, const hipGraphNodeType_abi5* from) {
  if (*from == hipGraphNodeTypeKernel_abi5) return *to = hipGraphNodeTypeKernel, true;
  if (*from == hipGraphNodeTypeMemcpy_abi5) return *to = hipGraphNodeTypeMemcpy, true;
  if (*from == hipGraphNodeTypeMemset_abi5) return *to = hipGraphNodeTypeMemset, true;
  if (*from == hipGraphNodeTypeHost_abi5) return *to = hipGraphNodeTypeHost, true;
  if (*from == hipGraphNodeTypeGraph_abi5) return *to = hipGraphNodeTypeGraph, true;
  if (*from == hipGraphNodeTypeEmpty_abi5) return *to = hipGraphNodeTypeEmpty, true;
  if (*from == hipGraphNodeTypeWaitEvent_abi5) return *to = hipGraphNodeTypeWaitEvent, true;
  if (*from == hipGraphNodeTypeEventRecord_abi5) return *to = hipGraphNodeTypeEventRecord, true;
  if (*from == hipGraphNodeTypeMemcpyFromSymbol_abi5) return *to = hipGraphNodeTypeMemcpyFromSymbol, true;
  if (*from == hipGraphNodeTypeMemcpyToSymbol_abi5) return *to = hipGraphNodeTypeMemcpyToSymbol, true;
  return false;
}

typedef struct {
  char name[256];
  size_t totalGlobalMem;
  size_t sharedMemPerBlock;
  int regsPerBlock;
  int warpSize;
  int maxThreadsPerBlock;
  int maxThreadsDim[3];
  int maxGridSize[3];
  int clockRate;
  int memoryClockRate;
  int memoryBusWidth;
  size_t totalConstMem;
  int major;
  int minor;
  int multiProcessorCount;
  int l2CacheSize;
  int maxThreadsPerMultiProcessor;
  int computeMode;
  int clockInstructionRate;
  hipDeviceArch_t arch;
  int concurrentKernels;
  int pciDomainID;
  int pciBusID;
  int pciDeviceID;
  size_t maxSharedMemoryPerMultiProcessor;
  int isMultiGpuBoard;
  int canMapHostMemory;
  int gcnArch;
  char gcnArchName[256];
  int integrated;
  int cooperativeLaunch;
  int cooperativeMultiDeviceLaunch;
  int maxTexture1DLinear;
  int maxTexture1D;
  int maxTexture2D[2];
  int maxTexture3D[3];
  unsigned* hdpMemFlushCntl;
  unsigned* hdpRegFlushCntl;
  size_t memPitch;
  size_t textureAlignment;
  size_t texturePitchAlignment;
  int kernelExecTimeoutEnabled;
  int ECCEnabled;
  int tccDriver;
  int cooperativeMultiDeviceUnmatchedFunc;
  int cooperativeMultiDeviceUnmatchedGridDim;
  int cooperativeMultiDeviceUnmatchedBlockDim;
  int cooperativeMultiDeviceUnmatchedSharedMem;
  int isLargeBar;
  int asicRevision;
  int managedMemory;
  int directManagedMemAccessFromHost;
  int concurrentManagedAccess;
  int pageableMemoryAccess;
  int pageableMemoryAccessUsesHostPageTables;
} hipDeviceProp_tR0600_abi5;

static inline bool hipDeviceProp_tR0600_to_abi5(hipDeviceProp_tR0600_abi5* to, const hipDeviceProp_tR0600* from) {
  memset(to, 0, sizeof *to);
  memcpy(to->name, from->name, sizeof to->name);
  to->totalGlobalMem = from->totalGlobalMem;
  to->sharedMemPerBlock = from->sharedMemPerBlock;
  to->regsPerBlock = from->regsPerBlock;
  to->warpSize = from->warpSize;
  to->memPitch = from->memPitch;
  to->maxThreadsPerBlock = from->maxThreadsPerBlock;
  memcpy(to->maxThreadsDim, from->maxThreadsDim, sizeof to->maxThreadsDim);
  memcpy(to->maxGridSize, from->maxGridSize, sizeof to->maxGridSize);
  to->clockRate = from->clockRate;
  to->totalConstMem = from->totalConstMem;
  to->major = from->major;
  to->minor = from->minor;
  to->textureAlignment = from->textureAlignment;
  to->texturePitchAlignment = from->texturePitchAlignment;
  to->multiProcessorCount = from->multiProcessorCount;
  to->kernelExecTimeoutEnabled = from->kernelExecTimeoutEnabled;
  to->integrated = from->integrated;
  to->canMapHostMemory = from->canMapHostMemory;
  to->computeMode = from->computeMode;
  to->maxTexture1D = from->maxTexture1D;
  to->maxTexture1DLinear = from->maxTexture1DLinear;
  memcpy(to->maxTexture2D, from->maxTexture2D, sizeof to->maxTexture2D);
  memcpy(to->maxTexture3D, from->maxTexture3D, sizeof to->maxTexture3D);
  to->concurrentKernels = from->concurrentKernels;
  to->ECCEnabled = from->ECCEnabled;
  to->pciBusID = from->pciBusID;
  to->pciDeviceID = from->pciDeviceID;
  to->pciDomainID = from->pciDomainID;
  to->tccDriver = from->tccDriver;
  to->memoryClockRate = from->memoryClockRate;
  to->memoryBusWidth = from->memoryBusWidth;
  to->l2CacheSize = from->l2CacheSize;
  to->maxThreadsPerMultiProcessor = from->maxThreadsPerMultiProcessor;
  to->managedMemory = from->managedMemory;
  to->isMultiGpuBoard = from->isMultiGpuBoard;
  to->pageableMemoryAccess = from->pageableMemoryAccess;
  to->concurrentManagedAccess = from->concurrentManagedAccess;
  to->cooperativeLaunch = from->cooperativeLaunch;
  to->cooperativeMultiDeviceLaunch = from->cooperativeMultiDeviceLaunch;
  to->pageableMemoryAccessUsesHostPageTables = from->pageableMemoryAccessUsesHostPageTables;
  to->directManagedMemAccessFromHost = from->directManagedMemAccessFromHost;
  memcpy(to->gcnArchName, from->gcnArchName, sizeof to->gcnArchName);
  to->maxSharedMemoryPerMultiProcessor = from->maxSharedMemoryPerMultiProcessor;
  to->clockInstructionRate = from->clockInstructionRate;
  to->arch = from->arch;
  to->hdpMemFlushCntl = from->hdpMemFlushCntl;
  to->hdpRegFlushCntl = from->hdpRegFlushCntl;
  to->cooperativeMultiDeviceUnmatchedFunc = from->cooperativeMultiDeviceUnmatchedFunc;
  to->cooperativeMultiDeviceUnmatchedGridDim = from->cooperativeMultiDeviceUnmatchedGridDim;
  to->cooperativeMultiDeviceUnmatchedBlockDim = from->cooperativeMultiDeviceUnmatchedBlockDim;
  to->cooperativeMultiDeviceUnmatchedSharedMem = from->cooperativeMultiDeviceUnmatchedSharedMem;
  to->isLargeBar = from->isLargeBar;
  to->asicRevision = from->asicRevision;
  return true;
}

static inline bool hipDeviceProp_tR0600_from_abi5(hipDeviceProp_tR0600* to, const hipDeviceProp_tR0600_abi5* from) {
  memset(to, 0, sizeof *to);
  memcpy(to->name, from->name, sizeof to->name);
  to->totalGlobalMem = from->totalGlobalMem;
  to->sharedMemPerBlock = from->sharedMemPerBlock;
  to->regsPerBlock = from->regsPerBlock;
  to->warpSize = from->warpSize;
  to->memPitch = from->memPitch;
  to->maxThreadsPerBlock = from->maxThreadsPerBlock;
  memcpy(to->maxThreadsDim, from->maxThreadsDim, sizeof to->maxThreadsDim);
  memcpy(to->maxGridSize, from->maxGridSize, sizeof to->maxGridSize);
  to->clockRate = from->clockRate;
  to->totalConstMem = from->totalConstMem;
  to->major = from->major;
  to->minor = from->minor;
  to->textureAlignment = from->textureAlignment;
  to->texturePitchAlignment = from->texturePitchAlignment;
  to->multiProcessorCount = from->multiProcessorCount;
  to->kernelExecTimeoutEnabled = from->kernelExecTimeoutEnabled;
  to->integrated = from->integrated;
  to->canMapHostMemory = from->canMapHostMemory;
  to->computeMode = from->computeMode;
  to->maxTexture1D = from->maxTexture1D;
  to->maxTexture1DLinear = from->maxTexture1DLinear;
  memcpy(to->maxTexture2D, from->maxTexture2D, sizeof to->maxTexture2D);
  memcpy(to->maxTexture3D, from->maxTexture3D, sizeof to->maxTexture3D);
  to->concurrentKernels = from->concurrentKernels;
  to->ECCEnabled = from->ECCEnabled;
  to->pciBusID = from->pciBusID;
  to->pciDeviceID = from->pciDeviceID;
  to->pciDomainID = from->pciDomainID;
  to->tccDriver = from->tccDriver;
  to->memoryClockRate = from->memoryClockRate;
  to->memoryBusWidth = from->memoryBusWidth;
  to->l2CacheSize = from->l2CacheSize;
  to->maxThreadsPerMultiProcessor = from->maxThreadsPerMultiProcessor;
  to->managedMemory = from->managedMemory;
  to->isMultiGpuBoard = from->isMultiGpuBoard;
  to->pageableMemoryAccess = from->pageableMemoryAccess;
  to->concurrentManagedAccess = from->concurrentManagedAccess;
  to->cooperativeLaunch = from->cooperativeLaunch;
  to->cooperativeMultiDeviceLaunch = from->cooperativeMultiDeviceLaunch;
  to->pageableMemoryAccessUsesHostPageTables = from->pageableMemoryAccessUsesHostPageTables;
  to->directManagedMemAccessFromHost = from->directManagedMemAccessFromHost;
  memcpy(to->gcnArchName, from->gcnArchName, sizeof to->gcnArchName);
  to->maxSharedMemoryPerMultiProcessor = from->maxSharedMemoryPerMultiProcessor;
  to->clockInstructionRate = from->clockInstructionRate;
  to->arch = from->arch;
  to->hdpMemFlushCntl = from->hdpMemFlushCntl;
  to->hdpRegFlushCntl = from->hdpRegFlushCntl;
  to->cooperativeMultiDeviceUnmatchedFunc = from->cooperativeMultiDeviceUnmatchedFunc;
  to->cooperativeMultiDeviceUnmatchedGridDim = from->cooperativeMultiDeviceUnmatchedGridDim;
  to->cooperativeMultiDeviceUnmatchedBlockDim = from->cooperativeMultiDeviceUnmatchedBlockDim;
  to->cooperativeMultiDeviceUnmatchedSharedMem = from->cooperativeMultiDeviceUnmatchedSharedMem;
  to->isLargeBar = from->isLargeBar;
  to->asicRevision = from->asicRevision;
  return true;
}

typedef struct {
  hipMemoryType_abi5 type;
  hipDevice_t device;
  void* devicePointer;
  void* hostPointer;
  int isManaged;
  unsigned allocationFlags;
} hipPointerAttribute_t_abi5;

static inline bool hipPointerAttribute_t_to_abi5(hipPointerAttribute_t_abi5* to, const hipPointerAttribute_t* from) {
  memset(to, 0, sizeof *to);
  if (!hipMemoryType_to_abi5(&to->type, &from->type)) return false;
  to->device = from->device;
  to->devicePointer = from->devicePointer;
  to->hostPointer = from->hostPointer;
  to->isManaged = from->isManaged;
  to->allocationFlags = from->allocationFlags;
  return true;
}

static inline bool hipPointerAttribute_t_from_abi5(hipPointerAttribute_t* to, const hipPointerAttribute_t_abi5* from) {
  memset(to, 0, sizeof *to);
  if (!hipMemoryType_from_abi5(&to->type, &from->type)) return false;
  to->device = from->device;
  to->devicePointer = from->devicePointer;
  to->hostPointer = from->hostPointer;
  to->isManaged = from->isManaged;
  to->allocationFlags = from->allocationFlags;
  return true;
}

typedef struct {
  size_t srcXInBytes;
  size_t srcY;
  hipMemoryType_abi5 srcMemoryType;
  const void* srcHost;
  hipDeviceptr_t srcDevice;
  hipArray_t srcArray;
  size_t srcPitch;
  size_t dstXInBytes;
  size_t dstY;
  hipMemoryType_abi5 dstMemoryType;
  void* dstHost;
  hipDeviceptr_t dstDevice;
  hipArray_t dstArray;
  size_t dstPitch;
  size_t WidthInBytes;
  size_t Height;
} hip_Memcpy2D_abi5;

static inline bool hip_Memcpy2D_to_abi5(hip_Memcpy2D_abi5* to, const hip_Memcpy2D* from) {
  memset(to, 0, sizeof *to);
  to->srcXInBytes = from->srcXInBytes;
  to->srcY = from->srcY;
  if (!hipMemoryType_to_abi5(&to->srcMemoryType, &from->srcMemoryType)) return false;
  to->srcHost = from->srcHost;
  to->srcDevice = from->srcDevice;
  to->srcArray = from->srcArray;
  to->srcPitch = from->srcPitch;
  to->dstXInBytes = from->dstXInBytes;
  to->dstY = from->dstY;
  if (!hipMemoryType_to_abi5(&to->dstMemoryType, &from->dstMemoryType)) return false;
  to->dstHost = from->dstHost;
  to->dstDevice = from->dstDevice;
  to->dstArray = from->dstArray;
  to->dstPitch = from->dstPitch;
  to->WidthInBytes = from->WidthInBytes;
  to->Height = from->Height;
  return true;
}

static inline bool hip_Memcpy2D_from_abi5(hip_Memcpy2D* to, const hip_Memcpy2D_abi5* from) {
  memset(to, 0, sizeof *to);
  to->srcXInBytes = from->srcXInBytes;
  to->srcY = from->srcY;
  if (!hipMemoryType_from_abi5(&to->srcMemoryType, &from->srcMemoryType)) return false;
  to->srcHost = from->srcHost;
  to->srcDevice = from->srcDevice;
  to->srcArray = from->srcArray;
  to->srcPitch = from->srcPitch;
  to->dstXInBytes = from->dstXInBytes;
  to->dstY = from->dstY;
  if (!hipMemoryType_from_abi5(&to->dstMemoryType, &from->dstMemoryType)) return false;
  to->dstHost = from->dstHost;
  to->dstDevice = from->dstDevice;
  to->dstArray = from->dstArray;
  to->dstPitch = from->dstPitch;
  to->WidthInBytes = from->WidthInBytes;
  to->Height = from->Height;
  return true;
}

typedef struct {
  void* data;
  hipChannelFormatDesc desc;
  unsigned type;
  unsigned width;
  unsigned height;
  unsigned depth;
  unsigned min_mipmap_level;
  unsigned max_mipmap_level;
  unsigned flags;
  hipArray_Format format;
} hipMipmappedArray_abi5;

static inline bool hipMipmappedArray_to_abi5(hipMipmappedArray_abi5* to, const hipMipmappedArray* from) {
  memset(to, 0, sizeof *to);
  to->data = from->data;
  to->desc = from->desc;
  to->type = from->type;
  to->width = from->width;
  to->height = from->height;
  to->depth = from->depth;
  to->min_mipmap_level = from->min_mipmap_level;
  to->max_mipmap_level = from->max_mipmap_level;
  to->flags = from->flags;
  to->format = from->format;
  return true;
}

static inline bool hipMipmappedArray_from_abi5(hipMipmappedArray* to, const hipMipmappedArray_abi5* from) {
  memset(to, 0, sizeof *to);
  to->data = from->data;
  to->desc = from->desc;
  to->type = from->type;
  to->width = from->width;
  to->height = from->height;
  to->depth = from->depth;
  to->min_mipmap_level = from->min_mipmap_level;
  to->max_mipmap_level = from->max_mipmap_level;
  to->flags = from->flags;
  to->format = from->format;
  return true;
}

typedef struct {
  unsigned srcXInBytes;
  unsigned srcY;
  unsigned srcZ;
  unsigned srcLOD;
  hipMemoryType_abi5 srcMemoryType;
  const void* srcHost;
  hipDeviceptr_t srcDevice;
  hipArray_t srcArray;
  unsigned srcPitch;
  unsigned srcHeight;
  unsigned dstXInBytes;
  unsigned dstY;
  unsigned dstZ;
  unsigned dstLOD;
  hipMemoryType_abi5 dstMemoryType;
  void* dstHost;
  hipDeviceptr_t dstDevice;
  hipArray_t dstArray;
  unsigned dstPitch;
  unsigned dstHeight;
  unsigned WidthInBytes;
  unsigned Height;
  unsigned Depth;
} HIP_MEMCPY3D_abi5;

static inline bool HIP_MEMCPY3D_to_abi5(HIP_MEMCPY3D_abi5* to, const HIP_MEMCPY3D* from) {
  memset(to, 0, sizeof *to);
  to->srcXInBytes = from->srcXInBytes;
  to->srcY = from->srcY;
  to->srcZ = from->srcZ;
  to->srcLOD = from->srcLOD;
  if (!hipMemoryType_to_abi5(&to->srcMemoryType, &from->srcMemoryType)) return false;
  to->srcHost = from->srcHost;
  to->srcDevice = from->srcDevice;
  to->srcArray = from->srcArray;
  to->srcPitch = from->srcPitch;
  to->srcHeight = from->srcHeight;
  to->dstXInBytes = from->dstXInBytes;
  to->dstY = from->dstY;
  to->dstZ = from->dstZ;
  to->dstLOD = from->dstLOD;
  if (!hipMemoryType_to_abi5(&to->dstMemoryType, &from->dstMemoryType)) return false;
  to->dstHost = from->dstHost;
  to->dstDevice = from->dstDevice;
  to->dstArray = from->dstArray;
  to->dstPitch = from->dstPitch;
  to->dstHeight = from->dstHeight;
  to->WidthInBytes = from->WidthInBytes;
  to->Height = from->Height;
  to->Depth = from->Depth;
  return true;
}

static inline bool HIP_MEMCPY3D_from_abi5(HIP_MEMCPY3D* to, const HIP_MEMCPY3D_abi5* from) {
  memset(to, 0, sizeof *to);
  to->srcXInBytes = from->srcXInBytes;
  to->srcY = from->srcY;
  to->srcZ = from->srcZ;
  to->srcLOD = from->srcLOD;
  if (!hipMemoryType_from_abi5(&to->srcMemoryType, &from->srcMemoryType)) return false;
  to->srcHost = from->srcHost;
  to->srcDevice = from->srcDevice;
  to->srcArray = from->srcArray;
  to->srcPitch = from->srcPitch;
  to->srcHeight = from->srcHeight;
  to->dstXInBytes = from->dstXInBytes;
  to->dstY = from->dstY;
  to->dstZ = from->dstZ;
  to->dstLOD = from->dstLOD;
  if (!hipMemoryType_from_abi5(&to->dstMemoryType, &from->dstMemoryType)) return false;
  to->dstHost = from->dstHost;
  to->dstDevice = from->dstDevice;
  to->dstArray = from->dstArray;
  to->dstPitch = from->dstPitch;
  to->dstHeight = from->dstHeight;
  to->WidthInBytes = from->WidthInBytes;
  to->Height = from->Height;
  to->Depth = from->Depth;
  return true;
}

typedef struct {
  hipMemAllocationType allocType;
  hipMemAllocationHandleType handleTypes;
  hipMemLocation location;
  void* win32SecurityAttributes;
  unsigned char reserved[64];
} hipMemPoolProps_abi5;

static inline bool hipMemPoolProps_to_abi5(hipMemPoolProps_abi5* to, const hipMemPoolProps* from) {
  memset(to, 0, sizeof *to);
  to->allocType = from->allocType;
  to->handleTypes = from->handleTypes;
  to->location = from->location;
  to->win32SecurityAttributes = from->win32SecurityAttributes;
  return true;
}

static inline bool hipMemPoolProps_from_abi5(hipMemPoolProps* to, const hipMemPoolProps_abi5* from) {
  memset(to, 0, sizeof *to);
  to->allocType = from->allocType;
  to->handleTypes = from->handleTypes;
  to->location = from->location;
  to->win32SecurityAttributes = from->win32SecurityAttributes;
  return true;
}

typedef struct {
  hipExternalMemoryHandleType type;
  union {
    int fd;
    struct {
      void* handle;
      const void* name;
    } win32;
  } handle;
  unsigned long long size;
  unsigned flags;
} hipExternalMemoryHandleDesc_abi5;

static inline bool hipExternalMemoryHandleDesc_to_abi5(hipExternalMemoryHandleDesc_abi5* to, const hipExternalMemoryHandleDesc* from) {
  memset(to, 0, sizeof *to);
  to->type = from->type;
  to->handle.fd = from->handle.fd;
  to->handle.win32.handle = from->handle.win32.handle;
  to->handle.win32.name = from->handle.win32.name;
  to->size = from->size;
  to->flags = from->flags;
  return true;
}

static inline bool hipExternalMemoryHandleDesc_from_abi5(hipExternalMemoryHandleDesc* to, const hipExternalMemoryHandleDesc_abi5* from) {
  memset(to, 0, sizeof *to);
  to->type = from->type;
  to->handle.fd = from->handle.fd;
  to->handle.win32.handle = from->handle.win32.handle;
  to->handle.win32.name = from->handle.win32.name;
  to->size = from->size;
  to->flags = from->flags;
  return true;
}

typedef struct {
  unsigned long long offset;
  unsigned long long size;
  unsigned flags;
} hipExternalMemoryBufferDesc_abi5;

static inline bool hipExternalMemoryBufferDesc_to_abi5(hipExternalMemoryBufferDesc_abi5* to, const hipExternalMemoryBufferDesc* from) {
  memset(to, 0, sizeof *to);
  to->offset = from->offset;
  to->size = from->size;
  to->flags = from->flags;
  return true;
}

static inline bool hipExternalMemoryBufferDesc_from_abi5(hipExternalMemoryBufferDesc* to, const hipExternalMemoryBufferDesc_abi5* from) {
  memset(to, 0, sizeof *to);
  to->offset = from->offset;
  to->size = from->size;
  to->flags = from->flags;
  return true;
}

typedef struct {
  hipExternalSemaphoreHandleType type;
  union {
    int fd;
    struct {
      void* handle;
      const void* name;
    } win32;
  } handle;
  unsigned flags;
} hipExternalSemaphoreHandleDesc_abi5;

static inline bool hipExternalSemaphoreHandleDesc_to_abi5(hipExternalSemaphoreHandleDesc_abi5* to, const hipExternalSemaphoreHandleDesc* from) {
  memset(to, 0, sizeof *to);
  to->type = from->type;
  to->handle.fd = from->handle.fd;
  to->handle.win32.handle = from->handle.win32.handle;
  to->handle.win32.name = from->handle.win32.name;
  to->flags = from->flags;
  return true;
}

static inline bool hipExternalSemaphoreHandleDesc_from_abi5(hipExternalSemaphoreHandleDesc* to, const hipExternalSemaphoreHandleDesc_abi5* from) {
  memset(to, 0, sizeof *to);
  to->type = from->type;
  to->handle.fd = from->handle.fd;
  to->handle.win32.handle = from->handle.win32.handle;
  to->handle.win32.name = from->handle.win32.name;
  to->flags = from->flags;
  return true;
}

typedef struct {
  struct {
    struct {
      unsigned long long value;
    } fence;
    struct {
      unsigned long long key;
    } keyedMutex;
    unsigned reserved[12];
  } params;
  unsigned flags;
  unsigned reserved[16];
} hipExternalSemaphoreSignalParams_abi5;

static inline bool hipExternalSemaphoreSignalParams_to_abi5(hipExternalSemaphoreSignalParams_abi5* to, const hipExternalSemaphoreSignalParams* from) {
  memset(to, 0, sizeof *to);
  to->params.fence.value = from->params.fence.value;
  to->params.keyedMutex.key = from->params.keyedMutex.key;
  memcpy(to->params.reserved, from->params.reserved, sizeof to->params.reserved);
  to->flags = from->flags;
  memcpy(to->reserved, from->reserved, sizeof to->reserved);
  return true;
}

static inline bool hipExternalSemaphoreSignalParams_from_abi5(hipExternalSemaphoreSignalParams* to, const hipExternalSemaphoreSignalParams_abi5* from) {
  memset(to, 0, sizeof *to);
  to->params.fence.value = from->params.fence.value;
  to->params.keyedMutex.key = from->params.keyedMutex.key;
  memcpy(to->params.reserved, from->params.reserved, sizeof to->params.reserved);
  to->flags = from->flags;
  memcpy(to->reserved, from->reserved, sizeof to->reserved);
  return true;
}

typedef struct {
  struct {
    struct {
      unsigned long long value;
    } fence;
    struct {
      unsigned long long key;
      unsigned timeoutMs;
    } keyedMutex;
    unsigned reserved[10];
  } params;
  unsigned flags;
  unsigned reserved[16];
} hipExternalSemaphoreWaitParams_abi5;

static inline bool hipExternalSemaphoreWaitParams_to_abi5(hipExternalSemaphoreWaitParams_abi5* to, const hipExternalSemaphoreWaitParams* from) {
  memset(to, 0, sizeof *to);
  to->params.fence.value = from->params.fence.value;
  to->params.keyedMutex.key = from->params.keyedMutex.key;
  to->params.keyedMutex.timeoutMs = from->params.keyedMutex.timeoutMs;
  memcpy(to->params.reserved, from->params.reserved, sizeof to->params.reserved);
  to->flags = from->flags;
  memcpy(to->reserved, from->reserved, sizeof to->reserved);
  return true;
}

static inline bool hipExternalSemaphoreWaitParams_from_abi5(hipExternalSemaphoreWaitParams* to, const hipExternalSemaphoreWaitParams_abi5* from) {
  memset(to, 0, sizeof *to);
  to->params.fence.value = from->params.fence.value;
  to->params.keyedMutex.key = from->params.keyedMutex.key;
  to->params.keyedMutex.timeoutMs = from->params.keyedMutex.timeoutMs;
  memcpy(to->params.reserved, from->params.reserved, sizeof to->params.reserved);
  to->flags = from->flags;
  memcpy(to->reserved, from->reserved, sizeof to->reserved);
  return true;
}

typedef struct {
  hipMemPoolProps_abi5 poolProps;
  const hipMemAccessDesc* accessDescs;
  size_t accessDescCount;
  size_t bytesize;
  void* dptr;
} hipMemAllocNodeParams_abi5;

static inline bool hipMemAllocNodeParams_to_abi5(hipMemAllocNodeParams_abi5* to, const hipMemAllocNodeParams* from) {
  memset(to, 0, sizeof *to);
  if (!hipMemPoolProps_to_abi5(&to->poolProps, &from->poolProps)) return false;
  to->accessDescs = from->accessDescs;
  to->accessDescCount = from->accessDescCount;
  to->bytesize = from->bytesize;
  to->dptr = from->dptr;
  return true;
}

static inline bool hipMemAllocNodeParams_from_abi5(hipMemAllocNodeParams* to, const hipMemAllocNodeParams_abi5* from) {
  memset(to, 0, sizeof *to);
  if (!hipMemPoolProps_from_abi5(&to->poolProps, &from->poolProps)) return false;
  to->accessDescs = from->accessDescs;
  to->accessDescCount = from->accessDescCount;
  to->bytesize = from->bytesize;
  to->dptr = from->dptr;
  return true;
}

typedef struct {
  unsigned char compressionType;
  hipMemLocation location;
  hipMemAllocationHandleType requestedHandleType;
  hipMemAllocationType type;
  unsigned short usage;
  void* win32HandleMetaData;
} hipMemAllocationProp_abi5;

static inline bool hipMemAllocationProp_to_abi5(hipMemAllocationProp_abi5* to, const hipMemAllocationProp* from) {
  memset(to, 0, sizeof *to);
  to->type = from->type;
  to->requestedHandleType = from->requestedHandleType;
  to->location = from->location;
  to->win32HandleMetaData = from->win32HandleMetaData;
  return true;
}

static inline bool hipMemAllocationProp_from_abi5(hipMemAllocationProp* to, const hipMemAllocationProp_abi5* from) {
  memset(to, 0, sizeof *to);
  to->type = from->type;
  to->requestedHandleType = from->requestedHandleType;
  to->location = from->location;
  to->win32HandleMetaData = from->win32HandleMetaData;
  return true;
}

typedef struct {
  hipResourceType resourceType;
  union {
    hipMipmappedArray_abi5 mipmap;
    hipArray_t array;
  } resource;
  hipArraySparseSubresourceType subresourceType;
  union {
    struct {
      unsigned level;
      unsigned layer;
      unsigned offsetX;
      unsigned offsetY;
      unsigned offsetZ;
      unsigned extentWidth;
      unsigned extentHeight;
      unsigned extentDepth;
    } sparseLevel;
    struct {
      unsigned layer;
      unsigned long long offset;
      unsigned long long size;
    } miptail;
  } subresource;
  hipMemOperationType memOperationType;
  hipMemHandleType memHandleType;
  union {
    hipMemGenericAllocationHandle_t memHandle;
  } memHandle;
  unsigned long long offset;
  unsigned deviceBitMask;
  unsigned flags;
  unsigned reserved[2];
} hipArrayMapInfo_abi5;

static inline bool hipArrayMapInfo_to_abi5(hipArrayMapInfo_abi5* to, const hipArrayMapInfo* from) {
  memset(to, 0, sizeof *to);
  to->resourceType = from->resourceType;
  if (!hipMipmappedArray_to_abi5(&to->resource.mipmap, &from->resource.mipmap)) return false;
  to->resource.array = from->resource.array;
  to->subresourceType = from->subresourceType;
  to->subresource.sparseLevel.level = from->subresource.sparseLevel.level;
  to->subresource.sparseLevel.layer = from->subresource.sparseLevel.layer;
  to->subresource.sparseLevel.offsetX = from->subresource.sparseLevel.offsetX;
  to->subresource.sparseLevel.offsetY = from->subresource.sparseLevel.offsetY;
  to->subresource.sparseLevel.offsetZ = from->subresource.sparseLevel.offsetZ;
  to->subresource.sparseLevel.extentWidth = from->subresource.sparseLevel.extentWidth;
  to->subresource.sparseLevel.extentHeight = from->subresource.sparseLevel.extentHeight;
  to->subresource.sparseLevel.extentDepth = from->subresource.sparseLevel.extentDepth;
  to->subresource.miptail.layer = from->subresource.miptail.layer;
  to->subresource.miptail.offset = from->subresource.miptail.offset;
  to->subresource.miptail.size = from->subresource.miptail.size;
  to->memOperationType = from->memOperationType;
  to->memHandleType = from->memHandleType;
  to->memHandle.memHandle = from->memHandle.memHandle;
  to->offset = from->offset;
  to->deviceBitMask = from->deviceBitMask;
  to->flags = from->flags;
  memcpy(to->reserved, from->reserved, sizeof to->reserved);
  return true;
}

static inline bool hipArrayMapInfo_from_abi5(hipArrayMapInfo* to, const hipArrayMapInfo_abi5* from) {
  memset(to, 0, sizeof *to);
  to->resourceType = from->resourceType;
  if (!hipMipmappedArray_from_abi5(&to->resource.mipmap, &from->resource.mipmap)) return false;
  to->resource.array = from->resource.array;
  to->subresourceType = from->subresourceType;
  to->subresource.sparseLevel.level = from->subresource.sparseLevel.level;
  to->subresource.sparseLevel.layer = from->subresource.sparseLevel.layer;
  to->subresource.sparseLevel.offsetX = from->subresource.sparseLevel.offsetX;
  to->subresource.sparseLevel.offsetY = from->subresource.sparseLevel.offsetY;
  to->subresource.sparseLevel.offsetZ = from->subresource.sparseLevel.offsetZ;
  to->subresource.sparseLevel.extentWidth = from->subresource.sparseLevel.extentWidth;
  to->subresource.sparseLevel.extentHeight = from->subresource.sparseLevel.extentHeight;
  to->subresource.sparseLevel.extentDepth = from->subresource.sparseLevel.extentDepth;
  to->subresource.miptail.layer = from->subresource.miptail.layer;
  to->subresource.miptail.offset = from->subresource.miptail.offset;
  to->subresource.miptail.size = from->subresource.miptail.size;
  to->memOperationType = from->memOperationType;
  to->memHandleType = from->memHandleType;
  to->memHandle.memHandle = from->memHandle.memHandle;
  to->offset = from->offset;
  to->deviceBitMask = from->deviceBitMask;
  to->flags = from->flags;
  memcpy(to->reserved, from->reserved, sizeof to->reserved);
  return true;
}

typedef struct {
  hipGraphNodeType_abi5 type;
  int reserved0[3];
  long long reserved1[29];
  long long reserved2;
} hipGraphNodeParams_abi5;

static inline bool hipGraphNodeParams_to_abi5(hipGraphNodeParams_abi5* to, const hipGraphNodeParams* from) {
  memset(to, 0, sizeof *to);
  if (!hipGraphNodeType_to_abi5(&to->type, &from->type)) return false;
  memcpy(to->reserved0, from->reserved0, sizeof to->reserved0);
  memcpy(to->reserved1, from->reserved1, sizeof to->reserved1);
  to->reserved2 = from->reserved2;
  return true;
}

static inline bool hipGraphNodeParams_from_abi5(hipGraphNodeParams* to, const hipGraphNodeParams_abi5* from) {
  memset(to, 0, sizeof *to);
  if (!hipGraphNodeType_from_abi5(&to->type, &from->type)) return false;
  memcpy(to->reserved0, from->reserved0, sizeof to->reserved0);
  memcpy(to->reserved1, from->reserved1, sizeof to->reserved1);
  to->reserved2 = from->reserved2;
  return true;
}
