// The calls about streams and launches that are newer than the headers of ROCm 5.2.
#ifndef HIPICD_TESTS_NEWER_STREAMS_H
#define HIPICD_TESTS_NEWER_STREAMS_H

#include <hip/hip_ext.h>

enum { waitValue32 = 1, writeValue32 = 2, waitValue64 = 4, writeValue64 = 5, memoryBarrier = 6 };

struct hipStreamBatchMemOpParams {
  int operation;
  void* address;
  uint64_t value;
  unsigned flags;
  uint64_t unused[2] = {};
};

enum { cooperative = 2, synchronizationPolicy = 3, clusterDimension = 4, priority = 8 };

struct alignas(8) LaunchValue {
  int words[16];
};

struct LaunchAttribute {
  int id;
  LaunchValue value;
};

template <class Size>
struct LaunchConfig {
  dim3 grid, block;
  Size shared;
  hipStream_t stream;
  LaunchAttribute* attributes;
  unsigned count;
};
using hipLaunchConfig_t = LaunchConfig<size_t>;
using HIP_LAUNCH_CONFIG = LaunchConfig<unsigned>;

extern "C" {
hipError_t hipStreamBatchMemOp(hipStream_t, unsigned, hipStreamBatchMemOpParams*, unsigned);
hipError_t hipStreamGetId(hipStream_t, unsigned long long*);
hipError_t hipStreamGetAttribute(hipStream_t, int, LaunchValue*);
hipError_t hipStreamSetAttribute(hipStream_t, int, const LaunchValue*);
hipError_t hipStreamCopyAttributes(hipStream_t, hipStream_t);
hipError_t hipLaunchHostFunc(hipStream_t, hipHostFn_t, void*);
hipError_t hipEventRecordWithFlags(hipEvent_t, hipStream_t, unsigned);
hipError_t hipLaunchKernelExC(const hipLaunchConfig_t*, const void*, void**);
hipError_t hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG*, hipFunction_t, void**, void**);
hipError_t hipGetFuncBySymbol(hipFunction_t*, const void*);
hipError_t hipSetValidDevices(int*, int);
hipError_t hipDeviceSetLimit(hipLimit_t, size_t);
}

#endif
