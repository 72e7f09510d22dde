// A ROCm 7 library of one gfx90a. It stops the process when it is given anything that it did not hand out.
// Like AMD's, it moves a __managed__ variable when that is registered, and tells its kernels where only at the first launch.
#include <stdbool.h>

#include "rocm7.h"

enum { STREAM = 0x100, CONTEXT = 0x200, POOL = 0x300, GRAPH = 0x400, NODE = 0x500, SEMAPHORE = 0x600, MOST = 16 };

hipError_t hipGetDeviceCount(int* count) {
  *count = 1;
  return hipSuccess;
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  *properties = (hipDeviceProp_t){.name = "mock", .gcnArchName = "gfx90a:sramecc+:xnack-", .pciBusID = 3 + device, .warpSize = 32};
  return hipSuccess;
}

static struct {
  void **binary, **pointer;
  bool set;
} variables[MOST];
static struct {
  void** binary;
  const void* host;
} kernels[MOST];
static int variableCount, kernelCount;

void** __hipRegisterFatBinary(const void* wrapper) { return (void**)wrapper; }

void __hipRegisterFunction(void** binary, const void* host) {
  kernels[kernelCount].binary = binary;
  kernels[kernelCount++].host = host;
}

void __hipRegisterManagedVar(void** binary, void** pointer, void* initial, const char* name, size_t size) {
  CHECK(name);
  *pointer = memcpy(malloc(size), initial, size);
  variables[variableCount].binary = binary;
  variables[variableCount++].pointer = pointer;
}

// Every kernel adds 1 to each variable of its binary.
hipError_t hipLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** args, size_t shared, hipStream_t stream) {
  static bool launched;
  CHECK(grid.x && block.x && args && !shared && !stream);
  for (int i = 0; !launched && i < variableCount; i++) variables[i].set = true;
  launched = true;
  int k = 0;
  while (k < kernelCount && kernels[k].host != kernel) k++;
  CHECK(k < kernelCount);
  for (int i = 0; i < variableCount; i++) {
    if (variables[i].binary != kernels[k].binary) continue;
    if (!variables[i].set) return hipErrorIllegalAddress;
    ++*(int*)*variables[i].pointer;
  }
  return hipSuccess;
}

static int (*tracer)(int domain, unsigned operation, void* data);

void hipRegisterTracerCallback(int (*given)(int, unsigned, void*)) { tracer = given; }

const char* hipGetCmdName(unsigned operation) { return operation ? "KernelExecution" : "none"; }

hipError_t hipExtSetLoggingParams(size_t level, size_t size, size_t mask) {
  printf("logging %zu %zu %zu\n", level, size, mask);
  return hipSuccess;
}

hipError_t hipDeviceGetExecutionCtx(hipExecutionCtx_t* context, int device) {
  CHECK_EQ(device, 0);
  *context = (hipExecutionCtx_t)CONTEXT;
  return hipSuccess;
}

hipError_t hipExecutionCtxGetDevice(int* device, hipExecutionCtx_t context) {
  CHECK_EQ(context, CONTEXT);
  *device = 0;
  return hipSuccess;
}

hipError_t hipExecutionCtxStreamCreate(hipStream_t* stream, hipExecutionCtx_t context, unsigned flags, int priority) {
  CHECK(context == (hipExecutionCtx_t)CONTEXT && flags == hipStreamNonBlocking && priority == -1);
  *stream = (hipStream_t)STREAM;
  return hipSuccess;
}

hipError_t hipExecutionCtxDestroy(hipExecutionCtx_t context) { return context == (void*)CONTEXT ? hipSuccess : hipErrorUnknown; }

hipError_t hipStreamSynchronize(hipStream_t stream) {
  if (tracer) tracer(3, 1, stream);
  return hipSuccess;
}

hipError_t hipMemGetMemPool(hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type) {
  CHECK(type == hipMemAllocationTypePinned && location->id == (location->type == hipMemLocationTypeDevice ? 0 : 5));
  *pool = (hipMemPool_t)POOL;
  return hipSuccess;
}

hipError_t hipMemcpy3DBatchAsync(size_t count, hipMemcpy3DBatchOp* copies, size_t* failed, unsigned long long flags,
                                 hipStream_t stream) {
  CHECK(count == 1 && copies->dst.op.ptr.locHint.id == 0 && !failed && !flags && stream == (hipStream_t)STREAM);
  memcpy(copies->dst.op.ptr.ptr, copies->src.op.ptr.ptr, copies->extent.width);
  return hipSuccess;
}

hipError_t hipLaunchKernelExC(const hipLaunchConfig_t* config, const void* kernel, void** args) {
  CHECK(config->stream == (hipStream_t)STREAM && kernel && !args);
  printf("attribute %d\n", config->attrs->id);
  return hipSuccess;
}

hipError_t hipGraphCreate(hipGraph_t* graph, unsigned flags) {
  *graph = (hipGraph_t)GRAPH;
  return flags ? hipErrorInvalidValue : hipSuccess;
}

hipError_t hipImportExternalSemaphore(hipExternalSemaphore_t* semaphore, const hipExternalSemaphoreHandleDesc* from) {
  *semaphore = (hipExternalSemaphore_t)(size_t)(SEMAPHORE + from->handle.fd);
  return hipSuccess;
}

static hipExternalSemaphoreWaitNodeParams waits;  // AMD's copy is as shallow

hipError_t hipGraphAddExternalSemaphoresWaitNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* before, size_t count,
                                                 const hipExternalSemaphoreWaitNodeParams* params) {
  CHECK(graph == (hipGraph_t)GRAPH && !before && !count);
  waits = *params;
  *node = (hipGraphNode_t)NODE;
  return hipSuccess;
}

hipError_t hipGraphExternalSemaphoresWaitNodeGetParams(hipGraphNode_t node, hipExternalSemaphoreWaitNodeParams* params) {
  CHECK_EQ(node, NODE);
  for (unsigned i = 0; i < waits.numExtSems; i++) CHECK_EQ(waits.extSemArray[i], SEMAPHORE + i);
  *params = waits;
  return hipSuccess;
}
