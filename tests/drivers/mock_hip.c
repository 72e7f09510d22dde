// A ROCm 5 library of two devices, with handles and memory of its own. It stops the process when it
// is given anything that it did not hand out. MOCK_FAULT makes it fail at "start", in "memory" or as
// "lost"; MOCK_ADDRESS is what hipMalloc returns; MOCK_WARP is its warp size; MOCK_PARTITIONS
// gives both devices one PCI address.
#define _GNU_SOURCE
#include <hip/hip_runtime_api.h>
#include <sys/mman.h>

#include "check.h"

enum { DEVICES = 2, ARENA = 64 << 20 };

// Each kind counts from the same number, so only its kind tells one handle from another.
enum { STREAM = 0x100, EVENT = 0x100, GRAPH = 0x100, NODE = 0x100 };

static __thread int current;
static char *visible, *hidden;  // device pointers fault on access; the bytes are elsewhere
static size_t used, nodes;
static const void* kernels[64];
static int kernelCount, streamDevice;

static int fault(const char* name) { return getenv("MOCK_FAULT") && !strcmp(getenv("MOCK_FAULT"), name); }

static int onDevice(const void* pointer) { return visible && (size_t)((const char*)pointer - visible) < ARENA; }

static void* real(const void* pointer) { return onDevice(pointer) ? hidden + ((const char*)pointer - visible) : (void*)pointer; }

hipError_t hipGetDeviceCount(int* count) {
  CHECK(!getenv("HIP_VISIBLE_DEVICES") && !getenv("CUDA_VISIBLE_DEVICES"));
  *count = DEVICES;
  return fault("start") ? hipErrorInsufficientDriver : hipSuccess;
}

hipError_t hipSetDevice(int device) {
  CHECK(device >= 0 && device < DEVICES);
  current = device;
  return hipSuccess;
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  *properties = (hipDeviceProp_t){
      .gcnArchName = "gfx90a:xnack-", .pciBusID = getenv("MOCK_PARTITIONS") ? 3 : 3 + device, .totalGlobalMem = ARENA};
  properties->warpSize = getenv("MOCK_WARP") ? atoi(getenv("MOCK_WARP")) : 32;
  snprintf(properties->name, sizeof properties->name, "mock %d", device);
  return hipSuccess;
}

hipError_t hipDeviceCanAccessPeer(int* can, int device, int peer) {
  CHECK(device + peer == 1);
  *can = 1;
  return hipSuccess;
}

hipError_t hipMalloc(void** pointer, size_t size) {
  if (!visible) {
    visible = mmap(NULL, ARENA, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    hidden = calloc(1, ARENA);
  }
  if (fault("memory") || size > ARENA - used) return hipErrorOutOfMemory;
  *pointer = getenv("MOCK_ADDRESS") ? (void*)strtoull(getenv("MOCK_ADDRESS"), NULL, 16) : visible + used;
  hidden[used] = (char)current;
  used += size;
  return hipSuccess;
}

hipError_t hipHostMalloc(void** pointer, size_t size, unsigned flags) {
  return !flags && (*pointer = malloc(size)) ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipFree(void* pointer) { return onDevice(pointer) ? hipSuccess : hipErrorInvalidValue; }

hipError_t hipHostRegister(void* pointer, size_t size, unsigned flags) {
  printf("registered %zu\n", size);
  return pointer && flags & hipHostRegisterPortable ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipHostUnregister(void* pointer) { return pointer && puts("unregistered") ? hipSuccess : hipErrorInvalidValue; }

// Until it is written, an allocation's first byte is its device.
hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer) {
  if (!onDevice(pointer)) return hipErrorInvalidValue;
  *attributes = (hipPointerAttribute_t){.memoryType = hipMemoryTypeDevice, .device = *(char*)real(pointer)};
  return hipSuccess;
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
  CHECK(!stream || (stream == (hipStream_t)STREAM && current == streamDevice));
  return fault("lost") ? hipErrorIllegalAddress : hipSuccess;
}

// Like AMD's library, this one calls its own exports.
hipError_t hipMemcpyAsync(void* dst, const void* src, size_t size, hipMemcpyKind kind, hipStream_t stream) {
  CHECK(kind != hipMemcpyHostToDevice || onDevice(dst));
  memcpy(real(dst), real(src), size);
  return hipStreamSynchronize(stream);
}

hipError_t hipMemcpy(void* dst, const void* src, size_t size, hipMemcpyKind kind) {
  return hipMemcpyAsync(dst, src, size, kind, NULL);
}

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  *stream = (hipStream_t)STREAM;
  streamDevice = current;
  return flags > hipStreamNonBlocking ? hipErrorInvalidValue : hipSuccess;
}

hipError_t hipStreamCreate(hipStream_t* stream) {
  hipError_t (*volatile create)(hipStream_t*, unsigned) = hipStreamCreateWithFlags;
  return create(stream, 0);
}

hipError_t hipStreamDestroy(hipStream_t stream) { return hipStreamSynchronize(stream); }

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* data, unsigned flags) {
  callback(stream, hipStreamSynchronize(stream), data);
  return flags ? hipErrorInvalidValue : hipSuccess;
}

hipError_t hipEventCreate(hipEvent_t* event) {
  *event = (hipEvent_t)EVENT;
  return hipSuccess;
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
  CHECK(event == (hipEvent_t)EVENT);
  return hipStreamSynchronize(stream);
}

void** __hipRegisterFatBinary(const void* wrapper) {
  puts("fat binary");
  return (void**)wrapper;
}

void __hipRegisterFunction(void** binary, const void* host) {
  CHECK(binary);
  kernels[kernelCount++] = host;
}

static void checkRegistered(const void* kernel) {
  int found = 0;
  for (int i = 0; i < kernelCount; i++) found |= kernels[i] == kernel;
  CHECK(found);
}

hipError_t hipLaunchCooperativeKernelMultiDevice(hipLaunchParams* list, int count, unsigned flags) {
  for (int i = 0; i < count; i++) {
    checkRegistered(list[i].func);
    CHECK(list[i].stream == (hipStream_t)STREAM);
  }
  return flags ? hipErrorInvalidValue : hipSuccess;
}

hipError_t hipLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** args, size_t shared, hipStream_t stream) {
  checkRegistered(kernel);
  printf("launch %u %u %zu on %d\n", grid.x, block.x, shared, args ? current : -1);
  return hipStreamSynchronize(stream);
}

hipError_t hipCreateSurfaceObject(hipSurfaceObject_t* surface, const hipResourceDesc* resource) {
  *surface = (hipSurfaceObject_t)resource->res.array.array;
  return hipSuccess;
}

hipError_t hipGraphCreate(hipGraph_t* graph, unsigned flags) {
  *graph = (hipGraph_t)GRAPH;
  return flags ? hipErrorInvalidValue : hipSuccess;
}

hipError_t hipGraphDestroy(hipGraph_t graph) { return graph == (hipGraph_t)GRAPH ? hipSuccess : hipErrorInvalidValue; }

hipError_t hipGraphAddKernelNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count,
                                 const hipKernelNodeParams* params) {
  CHECK(graph == (hipGraph_t)GRAPH);
  checkRegistered(params->func);
  for (size_t i = 0; i < count; i++) CHECK(after[i] == (hipGraphNode_t)(NODE + i));
  *node = (hipGraphNode_t)(NODE + nodes++);
  return hipSuccess;
}

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* all, size_t* count) {
  CHECK(graph == (hipGraph_t)GRAPH);
  for (size_t i = 0; all && i < nodes; i++) all[i] = (hipGraphNode_t)(NODE + i);
  *count = nodes;
  return hipSuccess;
}

// These three give handles that hipicd has not seen.
hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* all, size_t* count) {
  CHECK((size_t)node - NODE < nodes && *count == 1);
  *all = (hipGraphNode_t)(NODE + nodes++);
  return hipSuccess;
}

hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* graph) {
  CHECK((size_t)node - NODE < nodes);
  *graph = (hipGraph_t)(GRAPH + 1);
  return hipSuccess;
}

hipError_t hipGraphNodeFindInClone(hipGraphNode_t* twin, hipGraphNode_t node, hipGraph_t clone) {
  CHECK((size_t)node - NODE < nodes && clone == (hipGraph_t)(GRAPH + 1));
  *twin = (hipGraphNode_t)(NODE + nodes++);
  return hipSuccess;
}

hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* type) {
  CHECK((size_t)node - NODE < nodes);
  *type = hipGraphNodeTypeKernel;
  return hipSuccess;
}
