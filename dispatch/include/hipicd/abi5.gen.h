// Code generated from dispatch/api.yaml. DO NOT EDIT.

#pragma once
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "types.gen.h"

enum { HIPICD_ROCM5_OLDEST = 2, HIPICD_ROCM5_NEWEST = 7 };

// A release of ROCm 5: its minor version, or else a function that finds the one that some code was built for, and
// gives 0 if it cannot. That takes a search, so a converter asks only for a value on which releases disagree.
struct hipicd_rocm5 {
  int minor;
  int (*find)(const void* code);
  const void* code;
};

static inline int hipicd_rocm5_minor(struct hipicd_rocm5 release) {
  return release.find ? release.find(release.code) : release.minor;
}

// The symbols that ROCm 5.2 lacks, each with the minor version that added it.
#define HIPICD_ROCM5_SYMBOLS(X) \
  X(hipDeviceGetGraphMemAttribute, 3) \
  X(hipDeviceGraphMemTrim, 3) \
  X(hipDeviceSetGraphMemAttribute, 3) \
  X(hipDeviceSetLimit, 3) \
  X(hipDrvGetErrorName, 3) \
  X(hipDrvGetErrorString, 3) \
  X(hipGraphLaunch_spt, 3) \
  X(hipGraphReleaseUserObject, 3) \
  X(hipGraphRetainUserObject, 3) \
  X(hipGraphUpload, 3) \
  X(hipMemcpy2DAsync_spt, 3) \
  X(hipMemcpy2DFromArrayAsync_spt, 3) \
  X(hipMemcpy2DToArrayAsync_spt, 3) \
  X(hipMemcpy3DAsync_spt, 3) \
  X(hipMemcpyFromArray_spt, 3) \
  X(hipMemcpyFromSymbolAsync_spt, 3) \
  X(hipMemcpyToSymbolAsync_spt, 3) \
  X(hipMemset2DAsync_spt, 3) \
  X(hipMemset3DAsync_spt, 3) \
  X(hipMemsetAsync_spt, 3) \
  X(hipRegisterTracerCallback, 3) \
  X(hipStreamAddCallback_spt, 3) \
  X(hipStreamBeginCapture_spt, 3) \
  X(hipStreamEndCapture_spt, 3) \
  X(hipStreamGetCaptureInfo_spt, 3) \
  X(hipStreamGetCaptureInfo_v2_spt, 3) \
  X(hipStreamIsCapturing_spt, 3) \
  X(hipUserObjectCreate, 3) \
  X(hipUserObjectRelease, 3) \
  X(hipUserObjectRetain, 3) \
  X(hiprtcGetBitcode, 3) \
  X(hiprtcGetBitcodeSize, 3) \
  X(hiprtcLinkAddData, 3) \
  X(hiprtcLinkAddFile, 3) \
  X(hiprtcLinkComplete, 3) \
  X(hiprtcLinkCreate, 3) \
  X(hiprtcLinkDestroy, 3) \
  X(hipLaunchHostFunc, 4) \
  X(hipLaunchHostFunc_spt, 4) \
  X(hipGraphAddMemAllocNode, 5) \
  X(hipGraphAddMemFreeNode, 5) \
  X(hipGraphDebugDotPrint, 5) \
  X(hipGraphKernelNodeCopyAttributes, 5) \
  X(hipGraphMemAllocNodeGetParams, 5) \
  X(hipGraphMemFreeNodeGetParams, 5) \
  X(hipGraphNodeGetEnabled, 5) \
  X(hipGraphNodeSetEnabled, 5) \
  X(hipModuleLaunchCooperativeKernel, 5) \
  X(hipModuleLaunchCooperativeKernelMultiDevice, 5) \
  X(hipPointerSetAttribute, 5) \
  X(hipArray3DGetDescriptor, 6) \
  X(hipArrayGetDescriptor, 6) \
  X(hipArrayGetInfo, 6) \
  X(hipStreamGetDevice, 6) \

typedef hipMemoryType hipMemoryType_abi5;

static inline bool hipMemoryType_to_abi5(hipMemoryType_abi5* to, const hipMemoryType* from, struct hipicd_rocm5 release) {
  switch ((int)*from) {
    case 1: return *to = 0, true;
    case 2: return *to = 1, true;
    case 3:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 0, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 4, true;
      }
      break;
    case 10: return *to = 2, true;
    case 11: return *to = 3, true;
  }
  return false;
}

static inline bool hipMemoryType_from_abi5(hipMemoryType* to, const hipMemoryType_abi5* from, struct hipicd_rocm5 release) {
  switch ((int)*from) {
    case 0: return *to = 1, true;
    case 1: return *to = 2, true;
    case 2: return *to = 10, true;
    case 3: return *to = 11, true;
    case 4:
      switch (hipicd_rocm5_minor(release)) {
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 3, true;
      }
      break;
  }
  return false;
}

typedef hipGraphNodeType hipGraphNodeType_abi5;

static inline bool hipGraphNodeType_to_abi5(hipGraphNodeType_abi5* to, const hipGraphNodeType* from, struct hipicd_rocm5 release) {
  switch ((int)*from) {
    case 0:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 1, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 0, true;
      }
      break;
    case 1:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 2, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 1, true;
      }
      break;
    case 2:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 3, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 2, true;
      }
      break;
    case 3:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 4, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 3, true;
      }
      break;
    case 4:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 5, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 4, true;
      }
      break;
    case 5:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 6, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 5, true;
      }
      break;
    case 6:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 7, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 6, true;
      }
      break;
    case 7:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 8, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 7, true;
      }
      break;
    case 8:
      switch (hipicd_rocm5_minor(release)) {
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 8, true;
      }
      break;
    case 9:
      switch (hipicd_rocm5_minor(release)) {
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 9, true;
      }
      break;
    case 10:
      switch (hipicd_rocm5_minor(release)) {
        case 5:
        case 6:
        case 7: return *to = 10, true;
      }
      break;
    case 11:
      switch (hipicd_rocm5_minor(release)) {
        case 5:
        case 6:
        case 7: return *to = 11, true;
      }
      break;
    case 12:
      switch (hipicd_rocm5_minor(release)) {
        case 2:
        case 3:
        case 4: return *to = 10, true;
        case 5:
        case 6:
        case 7: return *to = 12, true;
      }
      break;
    case 13:
      switch (hipicd_rocm5_minor(release)) {
        case 2:
        case 3:
        case 4: return *to = 11, true;
        case 5:
        case 6:
        case 7: return *to = 13, true;
      }
      break;
    case 14:
      switch (hipicd_rocm5_minor(release)) {
        case 5:
        case 6:
        case 7: return *to = 14, true;
      }
      break;
  }
  return false;
}

static inline bool hipGraphNodeType_from_abi5(hipGraphNodeType* to, const hipGraphNodeType_abi5* from, struct hipicd_rocm5 release) {
  switch ((int)*from) {
    case 0:
      switch (hipicd_rocm5_minor(release)) {
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 0, true;
      }
      break;
    case 1:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 0, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 1, true;
      }
      break;
    case 2:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 1, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 2, true;
      }
      break;
    case 3:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 2, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 3, true;
      }
      break;
    case 4:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 3, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 4, true;
      }
      break;
    case 5:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 4, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 5, true;
      }
      break;
    case 6:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 5, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 6, true;
      }
      break;
    case 7:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 6, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 7, true;
      }
      break;
    case 8:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 7, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 8, true;
      }
      break;
    case 9:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 1, true;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: return *to = 9, true;
      }
      break;
    case 10:
      switch (hipicd_rocm5_minor(release)) {
        case 2:
        case 3:
        case 4: return *to = 12, true;
        case 5:
        case 6:
        case 7: return *to = 10, true;
      }
      break;
    case 11:
      switch (hipicd_rocm5_minor(release)) {
        case 2:
        case 3:
        case 4: return *to = 13, true;
        case 5:
        case 6:
        case 7: return *to = 11, true;
      }
      break;
    case 12:
      switch (hipicd_rocm5_minor(release)) {
        case 5:
        case 6:
        case 7: return *to = 12, true;
      }
      break;
    case 13:
      switch (hipicd_rocm5_minor(release)) {
        case 5:
        case 6:
        case 7: return *to = 13, true;
      }
      break;
    case 14:
      switch (hipicd_rocm5_minor(release)) {
        case 5:
        case 6:
        case 7: return *to = 14, true;
      }
      break;
  }
  return false;
}

typedef hiprtcResult hiprtcResult_abi5;

static inline bool hiprtcResult_to_abi5(hiprtcResult_abi5* to, const hiprtcResult* from, struct hipicd_rocm5 release) {
  switch ((int)*from) {
    case 0: return *to = 0, true;
    case 1: return *to = 1, true;
    case 2: return *to = 2, true;
    case 3: return *to = 3, true;
    case 4: return *to = 4, true;
    case 5: return *to = 5, true;
    case 6: return *to = 6, true;
    case 7:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 7, true;
        case 3: return *to = 8, true;
        case 4:
        case 5:
        case 6:
        case 7: return *to = 7, true;
      }
      break;
    case 8:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 8, true;
        case 3: return *to = 9, true;
        case 4:
        case 5:
        case 6:
        case 7: return *to = 8, true;
      }
      break;
    case 9:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 9, true;
        case 3: return *to = 10, true;
        case 4:
        case 5:
        case 6:
        case 7: return *to = 9, true;
      }
      break;
    case 10:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 10, true;
        case 3: return *to = 11, true;
        case 4:
        case 5:
        case 6:
        case 7: return *to = 10, true;
      }
      break;
    case 11:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 11, true;
        case 3: return *to = 12, true;
        case 4:
        case 5:
        case 6:
        case 7: return *to = 11, true;
      }
      break;
    case 100:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 100, true;
        case 3: return *to = 7, true;
        case 4:
        case 5:
        case 6:
        case 7: return *to = 100, true;
      }
      break;
  }
  return false;
}

static inline bool hiprtcResult_from_abi5(hiprtcResult* to, const hiprtcResult_abi5* from, struct hipicd_rocm5 release) {
  switch ((int)*from) {
    case 0: return *to = 0, true;
    case 1: return *to = 1, true;
    case 2: return *to = 2, true;
    case 3: return *to = 3, true;
    case 4: return *to = 4, true;
    case 5: return *to = 5, true;
    case 6: return *to = 6, true;
    case 7:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 7, true;
        case 3: return *to = 100, true;
        case 4:
        case 5:
        case 6:
        case 7: return *to = 7, true;
      }
      break;
    case 8:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 8, true;
        case 3: return *to = 7, true;
        case 4:
        case 5:
        case 6:
        case 7: return *to = 8, true;
      }
      break;
    case 9:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 9, true;
        case 3: return *to = 8, true;
        case 4:
        case 5:
        case 6:
        case 7: return *to = 9, true;
      }
      break;
    case 10:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 10, true;
        case 3: return *to = 9, true;
        case 4:
        case 5:
        case 6:
        case 7: return *to = 10, true;
      }
      break;
    case 11:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 11, true;
        case 3: return *to = 10, true;
        case 4:
        case 5:
        case 6:
        case 7: return *to = 11, true;
      }
      break;
    case 12:
      switch (hipicd_rocm5_minor(release)) {
        case 3: return *to = 11, true;
      }
      break;
    case 100:
      switch (hipicd_rocm5_minor(release)) {
        case 2: return *to = 100, true;
        case 4:
        case 5:
        case 6:
        case 7: return *to = 100, true;
      }
      break;
  }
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

static inline bool hipDeviceProp_tR0600_to_abi5(hipDeviceProp_tR0600_abi5* to, const hipDeviceProp_tR0600* from, struct hipicd_rocm5 release) {
  (void)release;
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
  to->gcnArch = from->major * 100 + from->minor * 10 + (int)(strtoul(from->gcnArchName + 3, NULL, 16) % 16);
  return true;
}

static inline bool hipDeviceProp_tR0600_from_abi5(hipDeviceProp_tR0600* to, const hipDeviceProp_tR0600_abi5* from, struct hipicd_rocm5 release) {
  (void)release;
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

static inline bool hipPointerAttribute_t_to_abi5(hipPointerAttribute_t_abi5* to, const hipPointerAttribute_t* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  if (!hipMemoryType_to_abi5(&to->type, &from->type, release)) return false;
  to->device = from->device;
  to->devicePointer = from->devicePointer;
  to->hostPointer = from->hostPointer;
  to->isManaged = from->isManaged;
  to->allocationFlags = from->allocationFlags;
  return true;
}

static inline bool hipPointerAttribute_t_from_abi5(hipPointerAttribute_t* to, const hipPointerAttribute_t_abi5* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  if (!hipMemoryType_from_abi5(&to->type, &from->type, release)) return false;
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

static inline bool hip_Memcpy2D_to_abi5(hip_Memcpy2D_abi5* to, const hip_Memcpy2D* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  to->srcXInBytes = from->srcXInBytes;
  to->srcY = from->srcY;
  if (!hipMemoryType_to_abi5(&to->srcMemoryType, &from->srcMemoryType, release)) return false;
  to->srcHost = from->srcHost;
  to->srcDevice = from->srcDevice;
  to->srcArray = from->srcArray;
  to->srcPitch = from->srcPitch;
  to->dstXInBytes = from->dstXInBytes;
  to->dstY = from->dstY;
  if (!hipMemoryType_to_abi5(&to->dstMemoryType, &from->dstMemoryType, release)) return false;
  to->dstHost = from->dstHost;
  to->dstDevice = from->dstDevice;
  to->dstArray = from->dstArray;
  to->dstPitch = from->dstPitch;
  to->WidthInBytes = from->WidthInBytes;
  to->Height = from->Height;
  return true;
}

static inline bool hip_Memcpy2D_from_abi5(hip_Memcpy2D* to, const hip_Memcpy2D_abi5* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  to->srcXInBytes = from->srcXInBytes;
  to->srcY = from->srcY;
  if (!hipMemoryType_from_abi5(&to->srcMemoryType, &from->srcMemoryType, release)) return false;
  to->srcHost = from->srcHost;
  to->srcDevice = from->srcDevice;
  to->srcArray = from->srcArray;
  to->srcPitch = from->srcPitch;
  to->dstXInBytes = from->dstXInBytes;
  to->dstY = from->dstY;
  if (!hipMemoryType_from_abi5(&to->dstMemoryType, &from->dstMemoryType, release)) return false;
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

static inline bool hipMipmappedArray_to_abi5(hipMipmappedArray_abi5* to, const hipMipmappedArray* from, struct hipicd_rocm5 release) {
  _Static_assert(sizeof *to == sizeof *from, "one type holds the form of every release");
  int minor = hipicd_rocm5_minor(release);
  if (!minor) return false;
  if (minor > 6) return memcpy(to, from, sizeof *to), true;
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

static inline bool hipMipmappedArray_from_abi5(hipMipmappedArray* to, const hipMipmappedArray_abi5* from, struct hipicd_rocm5 release) {
  _Static_assert(sizeof *to == sizeof *from, "one type holds the form of every release");
  int minor = hipicd_rocm5_minor(release);
  if (!minor) return false;
  if (minor > 6) return memcpy(to, from, sizeof *to), true;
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

static inline bool HIP_MEMCPY3D_to_abi5(HIP_MEMCPY3D_abi5* to, const HIP_MEMCPY3D* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  to->srcXInBytes = from->srcXInBytes;
  to->srcY = from->srcY;
  to->srcZ = from->srcZ;
  to->srcLOD = from->srcLOD;
  if (!hipMemoryType_to_abi5(&to->srcMemoryType, &from->srcMemoryType, release)) return false;
  to->srcHost = from->srcHost;
  to->srcDevice = from->srcDevice;
  to->srcArray = from->srcArray;
  to->srcPitch = from->srcPitch;
  to->srcHeight = from->srcHeight;
  to->dstXInBytes = from->dstXInBytes;
  to->dstY = from->dstY;
  to->dstZ = from->dstZ;
  to->dstLOD = from->dstLOD;
  if (!hipMemoryType_to_abi5(&to->dstMemoryType, &from->dstMemoryType, release)) return false;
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

static inline bool HIP_MEMCPY3D_from_abi5(HIP_MEMCPY3D* to, const HIP_MEMCPY3D_abi5* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  to->srcXInBytes = from->srcXInBytes;
  to->srcY = from->srcY;
  to->srcZ = from->srcZ;
  to->srcLOD = from->srcLOD;
  if (!hipMemoryType_from_abi5(&to->srcMemoryType, &from->srcMemoryType, release)) return false;
  to->srcHost = from->srcHost;
  to->srcDevice = from->srcDevice;
  to->srcArray = from->srcArray;
  to->srcPitch = from->srcPitch;
  to->srcHeight = from->srcHeight;
  to->dstXInBytes = from->dstXInBytes;
  to->dstY = from->dstY;
  to->dstZ = from->dstZ;
  to->dstLOD = from->dstLOD;
  if (!hipMemoryType_from_abi5(&to->dstMemoryType, &from->dstMemoryType, release)) return false;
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

static inline bool hipMemPoolProps_to_abi5(hipMemPoolProps_abi5* to, const hipMemPoolProps* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  to->allocType = from->allocType;
  to->handleTypes = from->handleTypes;
  to->location = from->location;
  to->win32SecurityAttributes = from->win32SecurityAttributes;
  return true;
}

static inline bool hipMemPoolProps_from_abi5(hipMemPoolProps* to, const hipMemPoolProps_abi5* from, struct hipicd_rocm5 release) {
  (void)release;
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

static inline bool hipExternalMemoryHandleDesc_to_abi5(hipExternalMemoryHandleDesc_abi5* to, const hipExternalMemoryHandleDesc* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  to->type = from->type;
  to->handle.fd = from->handle.fd;
  to->handle.win32.handle = from->handle.win32.handle;
  to->handle.win32.name = from->handle.win32.name;
  to->size = from->size;
  to->flags = from->flags;
  return true;
}

static inline bool hipExternalMemoryHandleDesc_from_abi5(hipExternalMemoryHandleDesc* to, const hipExternalMemoryHandleDesc_abi5* from, struct hipicd_rocm5 release) {
  (void)release;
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

static inline bool hipExternalMemoryBufferDesc_to_abi5(hipExternalMemoryBufferDesc_abi5* to, const hipExternalMemoryBufferDesc* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  to->offset = from->offset;
  to->size = from->size;
  to->flags = from->flags;
  return true;
}

static inline bool hipExternalMemoryBufferDesc_from_abi5(hipExternalMemoryBufferDesc* to, const hipExternalMemoryBufferDesc_abi5* from, struct hipicd_rocm5 release) {
  (void)release;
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

static inline bool hipExternalSemaphoreHandleDesc_to_abi5(hipExternalSemaphoreHandleDesc_abi5* to, const hipExternalSemaphoreHandleDesc* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  to->type = from->type;
  to->handle.fd = from->handle.fd;
  to->handle.win32.handle = from->handle.win32.handle;
  to->handle.win32.name = from->handle.win32.name;
  to->flags = from->flags;
  return true;
}

static inline bool hipExternalSemaphoreHandleDesc_from_abi5(hipExternalSemaphoreHandleDesc* to, const hipExternalSemaphoreHandleDesc_abi5* from, struct hipicd_rocm5 release) {
  (void)release;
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

static inline bool hipExternalSemaphoreSignalParams_to_abi5(hipExternalSemaphoreSignalParams_abi5* to, const hipExternalSemaphoreSignalParams* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  to->params.fence.value = from->params.fence.value;
  to->params.keyedMutex.key = from->params.keyedMutex.key;
  memcpy(to->params.reserved, from->params.reserved, sizeof to->params.reserved);
  to->flags = from->flags;
  memcpy(to->reserved, from->reserved, sizeof to->reserved);
  return true;
}

static inline bool hipExternalSemaphoreSignalParams_from_abi5(hipExternalSemaphoreSignalParams* to, const hipExternalSemaphoreSignalParams_abi5* from, struct hipicd_rocm5 release) {
  (void)release;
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

static inline bool hipExternalSemaphoreWaitParams_to_abi5(hipExternalSemaphoreWaitParams_abi5* to, const hipExternalSemaphoreWaitParams* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  to->params.fence.value = from->params.fence.value;
  to->params.keyedMutex.key = from->params.keyedMutex.key;
  to->params.keyedMutex.timeoutMs = from->params.keyedMutex.timeoutMs;
  memcpy(to->params.reserved, from->params.reserved, sizeof to->params.reserved);
  to->flags = from->flags;
  memcpy(to->reserved, from->reserved, sizeof to->reserved);
  return true;
}

static inline bool hipExternalSemaphoreWaitParams_from_abi5(hipExternalSemaphoreWaitParams* to, const hipExternalSemaphoreWaitParams_abi5* from, struct hipicd_rocm5 release) {
  (void)release;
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

static inline bool hipMemAllocNodeParams_to_abi5(hipMemAllocNodeParams_abi5* to, const hipMemAllocNodeParams* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  if (!hipMemPoolProps_to_abi5(&to->poolProps, &from->poolProps, release)) return false;
  to->accessDescs = from->accessDescs;
  to->accessDescCount = from->accessDescCount;
  to->bytesize = from->bytesize;
  to->dptr = from->dptr;
  return true;
}

static inline bool hipMemAllocNodeParams_from_abi5(hipMemAllocNodeParams* to, const hipMemAllocNodeParams_abi5* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  if (!hipMemPoolProps_from_abi5(&to->poolProps, &from->poolProps, release)) return false;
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

static inline bool hipMemAllocationProp_to_abi5(hipMemAllocationProp_abi5* to, const hipMemAllocationProp* from, struct hipicd_rocm5 release) {
  _Static_assert(sizeof *to == sizeof *from, "one type holds the form of every release");
  int minor = hipicd_rocm5_minor(release);
  if (!minor) return false;
  if (minor > 2) return memcpy(to, from, sizeof *to), true;
  memset(to, 0, sizeof *to);
  to->type = from->type;
  to->requestedHandleType = from->requestedHandleType;
  to->location = from->location;
  to->win32HandleMetaData = from->win32HandleMetaData;
  return true;
}

static inline bool hipMemAllocationProp_from_abi5(hipMemAllocationProp* to, const hipMemAllocationProp_abi5* from, struct hipicd_rocm5 release) {
  _Static_assert(sizeof *to == sizeof *from, "one type holds the form of every release");
  int minor = hipicd_rocm5_minor(release);
  if (!minor) return false;
  if (minor > 2) return memcpy(to, from, sizeof *to), true;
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

static inline bool hipArrayMapInfo_to_abi5(hipArrayMapInfo_abi5* to, const hipArrayMapInfo* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  to->resourceType = from->resourceType;
  if (!hipMipmappedArray_to_abi5(&to->resource.mipmap, &from->resource.mipmap, release)) return false;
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

static inline bool hipArrayMapInfo_from_abi5(hipArrayMapInfo* to, const hipArrayMapInfo_abi5* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  to->resourceType = from->resourceType;
  if (!hipMipmappedArray_from_abi5(&to->resource.mipmap, &from->resource.mipmap, release)) return false;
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

static inline bool hipGraphNodeParams_to_abi5(hipGraphNodeParams_abi5* to, const hipGraphNodeParams* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  if (!hipGraphNodeType_to_abi5(&to->type, &from->type, release)) return false;
  memcpy(to->reserved0, from->reserved0, sizeof to->reserved0);
  memcpy(to->reserved1, from->reserved1, sizeof to->reserved1);
  to->reserved2 = from->reserved2;
  return true;
}

static inline bool hipGraphNodeParams_from_abi5(hipGraphNodeParams* to, const hipGraphNodeParams_abi5* from, struct hipicd_rocm5 release) {
  (void)release;
  memset(to, 0, sizeof *to);
  if (!hipGraphNodeType_from_abi5(&to->type, &from->type, release)) return false;
  memcpy(to->reserved0, from->reserved0, sizeof to->reserved0);
  memcpy(to->reserved1, from->reserved1, sizeof to->reserved1);
  to->reserved2 = from->reserved2;
  return true;
}
