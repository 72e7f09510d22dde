// Code generated from internal/dispatch/api.yaml. DO NOT EDIT.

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

typedef struct {
  hipMemAllocationType allocType;
  hipMemAllocationHandleType handleTypes;
  hipMemLocation location;
  void* win32SecurityAttributes;
  unsigned char reserved[64];
} hipMemPoolProps_abi5;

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

typedef struct {
  unsigned long long offset;
  unsigned long long size;
  unsigned flags;
} hipExternalMemoryBufferDesc_abi5;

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

typedef struct {
  hipMemPoolProps_abi5 poolProps;
  const hipMemAccessDesc* accessDescs;
  size_t accessDescCount;
  size_t bytesize;
  void* dptr;
} hipMemAllocNodeParams_abi5;

typedef struct {
  unsigned char compressionType;
  hipMemLocation location;
  hipMemAllocationHandleType requestedHandleType;
  hipMemAllocationType type;
  unsigned short usage;
  void* win32HandleMetaData;
} hipMemAllocationProp_abi5;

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

typedef struct {
  hipGraphNodeType_abi5 type;
  int reserved0[3];
  union {
    long long reserved1[29];
    hipKernelNodeParams kernel;
    hipMemcpyNodeParams memcpy;
    hipMemsetParams memset;
    hipHostNodeParams host;
    hipChildGraphNodeParams graph;
    hipEventWaitNodeParams eventWait;
    hipEventRecordNodeParams eventRecord;
    hipExternalSemaphoreSignalNodeParams extSemSignal;
    hipExternalSemaphoreWaitNodeParams extSemWait;
    hipMemAllocNodeParams_abi5 alloc;
    hipMemFreeNodeParams free;
  } ;
  long long reserved2;
} hipGraphNodeParams_abi5;
