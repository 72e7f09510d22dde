// The graph calls that are newer than the headers of ROCm 5.2.3.
#ifndef HIPICD_TESTS_GRAPH_CALLS_H
#define HIPICD_TESTS_GRAPH_CALLS_H

#include <string>

#include "check.h"

// Needing them would make hipicd take the program for one that was built with newer headers.
__attribute__((constructor)) static void nameRelease() {
  setenv("HIPICD_ROCM_VERSION", ("5." + std::to_string(HIP_VERSION_MINOR)).c_str(), 1);
}

struct AllocationParams {
  hipMemPoolProps pool;
  const hipMemAccessDesc* access;
  size_t accessCount, size;
  void* address;
};

struct AnyParams {
  hipGraphNodeType type;
  int reserved[3];
  union {
    long long room[30];
    hipKernelNodeParams kernel;
    hipGraph_t child;
    hipEvent_t event;
  };
};

struct DriverFillParams {
  void* dst;
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
};

struct ValueOperation {
  enum { Wait32 = 1, Write32 } kind;
  void* address;
  uint64_t value;
  unsigned flags;
  void* alias;
  uint64_t padding;
};

struct BatchParams {
  hipCtx_t context;
  unsigned count;
  ValueOperation* operations;
  unsigned flags;
};

using UserObject = struct UserObjectFields*;
enum { UsedNow, UsedHigh, ReservedNow };

extern "C" {
hipError_t hipGraphAddNode(hipGraphNode_t*, hipGraph_t, const hipGraphNode_t*, size_t, AnyParams*);
hipError_t hipGraphNodeSetParams(hipGraphNode_t, AnyParams*);
hipError_t hipGraphExecNodeSetParams(hipGraphExec_t, hipGraphNode_t, AnyParams*);
hipError_t hipGraphAddMemAllocNode(hipGraphNode_t*, hipGraph_t, const hipGraphNode_t*, size_t, AllocationParams*);
hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t, AllocationParams*);
hipError_t hipGraphAddBatchMemOpNode(hipGraphNode_t*, hipGraph_t, const hipGraphNode_t*, size_t, const BatchParams*);
hipError_t hipGraphBatchMemOpNodeGetParams(hipGraphNode_t, BatchParams*);
hipError_t hipDrvGraphAddMemsetNode(hipGraphNode_t*, hipGraph_t, const hipGraphNode_t*, size_t, const DriverFillParams*, hipCtx_t);
hipError_t hipDeviceGetGraphMemAttribute(int device, int attribute, void* value);
hipError_t hipGraphNodeSetEnabled(hipGraphExec_t, hipGraphNode_t, unsigned);
hipError_t hipGraphDebugDotPrint(hipGraph_t, const char* path, unsigned flags);
hipError_t hipStreamBeginCaptureToGraph(hipStream_t, hipGraph_t, const hipGraphNode_t*, const void* edges, size_t,
                                        hipStreamCaptureMode);
hipError_t hipStreamBeginCapture_spt(hipStream_t, hipStreamCaptureMode);
hipError_t hipStreamEndCapture_spt(hipStream_t, hipGraph_t*);
hipError_t hipUserObjectCreate(UserObject*, void* data, hipHostFn_t destroy, unsigned count, unsigned flags);
hipError_t hipGraphRetainUserObject(hipGraph_t, UserObject, unsigned count, unsigned flags);
}

#endif
