// A library with the types of the release of ROCm 5 whose headers it is compiled with, and just the calls that
// programs/rocm5.c makes. SAYS_VERSION gives it hipRuntimeGetVersion, and HAS_NEW_CALL a call that is new in 5.6.
#include <hip/hip_runtime_api.h>

#include "check.h"

static hipGraphNodeType nodes[2];
static hipMemAllocationProp created;
static char managed[64];

#ifdef SAYS_VERSION
hipError_t hipRuntimeGetVersion(int* version) { return *version = HIP_VERSION, hipSuccess; }
#endif

#ifdef HAS_NEW_CALL
hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) { return *device = 0, hipSuccess; }
#endif

hipError_t hipGetDeviceCount(int* count) { return *count = 1, hipSuccess; }

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  *properties = (hipDeviceProp_t){.name = "mock", .gcnArchName = "gfx90a", .warpSize = 64};
  return hipSuccess;
}

hipError_t hipSetDeviceFlags(unsigned flags) {
  CHECK(flags & 0x10 && !(flags & ~hipDeviceLmemResizeToMax));
  return hipSuccess;
}

hipError_t hipGraphCreate(hipGraph_t* graph, unsigned flags) { return *graph = (hipGraph_t)nodes, hipSuccess; }

hipError_t hipGraphAddEmptyNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count) {
  nodes[0] = hipGraphNodeTypeEmpty;
  return *node = (hipGraphNode_t)&nodes[0], hipSuccess;
}

hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count, void* dst,
                                   const void* src, size_t size, hipMemcpyKind kind) {
#if HIP_VERSION_MINOR > 2
  nodes[1] = hipGraphNodeTypeMemcpy;
#else
  nodes[1] = hipGraphNodeTypeMemcpy1D;
#endif
  return *node = (hipGraphNode_t)&nodes[1], hipSuccess;
}

hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* type) { return *type = *(hipGraphNodeType*)node, hipSuccess; }

hipError_t hipMallocManaged(void** pointer, size_t size, unsigned flags) { return *pointer = managed, hipSuccess; }

hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer) {
  CHECK(pointer == managed);
  *attributes = (hipPointerAttribute_t){.memoryType = hipMemoryTypeHost, .isManaged = 1};
#if HIP_VERSION_MINOR > 6
  attributes->memoryType = hipMemoryTypeManaged;
#endif
  return hipSuccess;
}

hipError_t hipMemGetAllocationGranularity(size_t* size, const hipMemAllocationProp* wanted,
                                          hipMemAllocationGranularity_flags option) {
  CHECK(wanted->type == hipMemAllocationTypePinned && wanted->requestedHandleType == hipMemHandleTypeNone);
  CHECK(wanted->location.type == hipMemLocationTypeDevice && wanted->location.id == 0);
  return *size = 4096, hipSuccess;
}

hipError_t hipMemCreate(hipMemGenericAllocationHandle_t* memory, size_t size, const hipMemAllocationProp* wanted,
                        unsigned long long flags) {
  created = *wanted;
  *memory = (hipMemGenericAllocationHandle_t)&created;
  return hipMemGetAllocationGranularity(&size, wanted, hipMemAllocationGranularityMinimum);
}

hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp* properties, hipMemGenericAllocationHandle_t memory) {
  CHECK(memory == (hipMemGenericAllocationHandle_t)&created);
  return *properties = created, hipSuccess;
}
