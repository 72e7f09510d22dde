// Device 0 is a real one. Devices 1 and 2 are mock_hip.c's, or device 1 is the example driver's.
#include "check.h"
#include "device_memory.h"

__global__ void addOne(int* value) { *value += 1; }

static void realDeviceWorks() {
  CHECK_OK(hipSetDevice(0));
  int* value = toDevice<int>({1});
  addOne<<<1, 1>>>(value);
  CHECK_EQ(valueAt(value), 2);
  CHECK_OK(hipDeviceSynchronize());
}

static int abi() {
  int version;
  CHECK_OK(hipRuntimeGetVersion(&version));
  return version / 10000000;
}

static void ordinals() {
  hipDeviceProp_t properties;
  CHECK_OK(hipGetDeviceProperties(&properties, 2));
  CHECK(!strcmp(properties.name, "mock 1") && properties.pciBusID == 4);
  int can = -1, attributes[8], *memory;
  CHECK_OK(hipDeviceCanAccessPeer(&can, 1, 2));
  CHECK_EQ(can, 1);
  CHECK_OK(hipDeviceCanAccessPeer(&can, 1, 0));
  CHECK_EQ(can, 0);
  CHECK_EQ(hipDeviceCanAccessPeer(&can, 1, 3), hipErrorInvalidDevice);
  CHECK_EQ(hipDeviceEnablePeerAccess(1, 0), hipErrorInvalidDevice);

  CHECK_OK(hipSetDevice(2));
  CHECK_OK(hipMalloc(&memory, 16));
  CHECK_EQ(hipPointerGetAttributes((hipPointerAttribute_t*)attributes, &can), abi() == 5 ? hipErrorInvalidValue : hipSuccess);
  CHECK_OK(hipSetDevice(0));
  CHECK_OK(hipPointerGetAttributes((hipPointerAttribute_t*)attributes, memory));
  CHECK(attributes[0] == (abi() == 5 ? 1 : 2) && attributes[1] == 2);
  CHECK_OK(hipPointerGetAttribute(&can, HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, memory));
  CHECK_EQ(can, 2);
  CHECK_OK(hipFree(memory));
  CHECK_EQ(hipFree(memory), hipErrorInvalidValue);
}

static void handles() {
  hipStream_t real, stream, seen = nullptr;
  hipEvent_t event;
  CHECK_OK(hipStreamCreate(&real));
  CHECK_OK(hipSetDevice(2));
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipEventCreate(&event));
  CHECK(*(void**)stream == *(void**)event && *(void**)stream != *(void**)real);
  CHECK_OK(hipSetDevice(1));
  CHECK_OK(hipEventRecord(event, stream));
  CHECK_EQ(hipEventRecord(event, real), hipErrorInvalidHandle);
  CHECK_OK(hipStreamAddCallback(stream, [](hipStream_t s, hipError_t, void* seen) { *(hipStream_t*)seen = s; }, &seen, 0));
  CHECK(seen == stream);
  CHECK_EQ(hipStreamQuery(stream), hipErrorNotSupported);
  CHECK_EQ(hipGetLastError(), hipErrorNotSupported);

  puts("no kernel yet");
  addOne<<<3, 5, 7, stream>>>(nullptr);
  CHECK_OK(hipGetLastError());
  hipLaunchParams launches[2] = {{.func = (void*)addOne, .stream = stream}, {.func = (void*)addOne, .stream = stream}};
  CHECK_OK(hipLaunchCooperativeKernelMultiDevice(launches, 2, 0));
  CHECK(launches[0].stream == stream);
  launches[1].stream = real;
  CHECK_EQ(hipLaunchCooperativeKernelMultiDevice(launches, 2, 0), hipErrorContextIsDestroyed);
  CHECK_OK(hipStreamDestroy(stream));
  CHECK_EQ(hipStreamSynchronize(stream), hipErrorContextIsDestroyed);
}

static void graphs() {
  hipGraph_t graph;
  hipKernelNodeParams params = {.func = (void*)addOne};
  hipGraphNode_t added[3], listed[3];
  CHECK_OK(hipGraphCreate(&graph, 0));
  CHECK_OK(hipSetDevice(1));
  CHECK_EQ(hipGraphAddKernelNode(added, graph, nullptr, 0, &params), hipErrorNotSupported);
  CHECK_OK(hipGraphCreate(&graph, 0));
  CHECK_OK(hipSetDevice(0));
  for (size_t i = 0; i < 3; i++) CHECK_OK(hipGraphAddKernelNode(&added[i], graph, added, i, &params));
  size_t count = 3;
  CHECK_OK(hipGraphGetNodes(graph, listed, &count));
  CHECK(count == 3 && !memcmp(added, listed, sizeof added));
  int type;
  CHECK_OK(hipGraphNodeGetType(added[1], (hipGraphNodeType*)&type));
  CHECK_EQ(type, abi() == 5 ? 1 : 0);
  listed[1] = hipGraphNode_t(graph);
  CHECK_EQ(hipGraphAddKernelNode(added, graph, listed, 2, &params), hipErrorInvalidValue);
  hipGraph_t child;
  hipGraphNode_t neighbour, inner;
  CHECK_OK(hipGraphNodeGetDependencies(added[1], &neighbour, &(count = 1)));
  CHECK_OK(hipGraphChildGraphNodeGetGraph(neighbour, &child));
  CHECK_OK(hipGraphNodeFindInClone(&inner, added[0], child));
  CHECK_OK(hipGraphDestroy(graph));
  // The library would accept them all.
  for (auto node : {added[2], neighbour, inner})
    CHECK_EQ(hipGraphNodeGetType(node, (hipGraphNodeType*)&type), hipErrorInvalidValue);
}

static void arrays() {
  hipResourceDesc resource = {};
  hipChannelFormatDesc format = {8, 0, 0, 0, hipChannelFormatKindSigned};
  hipSurfaceObject_t surface;
  CHECK_OK(hipMallocArray(&resource.res.array.array, &format, 2, 2));
  CHECK_OK(hipSetDevice(1));
  CHECK_EQ(hipCreateSurfaceObject(&surface, &resource), hipErrorInvalidValue);
  resource.res.array.array = hipArray_t(&format);  // the library judges one that no other driver made
  CHECK_OK(hipCreateSurfaceObject(&surface, &resource));
}

static void roundTrip() {
  const int n = 3 << 20;
  std::vector<int> values(n);
  for (int i = 0; i < n; i++) values[i] = i;
  int *here = toDevice(values), *back = toDevice(std::vector<int>(n)), *there;
  CHECK_OK(hipSetDevice(1));
  CHECK_OK(hipMalloc(&there, n * sizeof(int)));
  CHECK_OK(hipMemcpy(there, here, n * sizeof(int), hipMemcpyDefault));
  CHECK_OK(hipSetDevice(0));
  hipStream_t stream;
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipMemcpyPeerAsync(back, 0, there, 1, n * sizeof(int), stream));
  CHECK(toHost(back, n) == values);
  CHECK_EQ(valueAt(there + 77), 77);
  CHECK_EQ(hipMemcpy(back, there + 1, n * sizeof(int), hipMemcpyDefault), hipErrorInvalidValue);
  CHECK_OK(hipFree(there));
}

static void portable() {
  void *plain, *everywhere;
  CHECK_OK(hipHostMalloc(&plain, 11, 0));
  CHECK_OK(hipHostMalloc(&everywhere, 22, hipHostMallocPortable));
  CHECK_OK(hipHostFree(plain));
  puts("freeing");
  CHECK_OK(hipHostFree(everywhere));
}

static void refusedLaunch() {
  CHECK_OK(hipSetDevice(1));
  addOne<<<1, 1>>>(nullptr);
  CHECK_EQ(hipGetLastError(), getenv("MOCK_WARP") ? hipErrorNoBinaryForGpu : hipErrorNotSupported);
  realDeviceWorks();
}

static void overlap() {
  char address[32];
  snprintf(address, sizeof address, "%p", toDevice(std::vector<int>(100)) + 50);
  setenv("MOCK_ADDRESS", address, 1);
  void* memory;
  CHECK_OK(hipSetDevice(1));
  CHECK_EQ(hipMalloc(&memory, 1000), hipErrorOutOfMemory);
  realDeviceWorks();
}

static void faults() {
  int *here = toDevice<int>({1}), *there;
  hipStream_t stream;
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipSetDevice(1));
  setenv("MOCK_FAULT", "memory", 1);
  CHECK_EQ(hipMalloc(&there, 4), hipErrorOutOfMemory);
  setenv("MOCK_FAULT", "lost", 1);
  CHECK_OK(hipMalloc(&there, 4));
  CHECK_EQ(hipMemcpy(here, there, 4, hipMemcpyDefault), hipErrorIllegalAddress);
  CHECK_OK(hipMemcpyAsync(here, there, 4, hipMemcpyDefault, stream));
  CHECK_EQ(hipStreamSynchronize(stream), hipErrorIllegalAddress);
  realDeviceWorks();
}

static void listNames() {
  int count;
  CHECK_OK(hipGetDeviceCount(&count));
  for (int d = 0; d < count; d++) {
    hipDeviceProp_t properties;
    CHECK_OK(hipGetDeviceProperties(&properties, d));
    printf("%s, ", strncmp(properties.name, "mock", 4) ? "real" : properties.name);
  }
  printf("visible %s\n", getenv("HIP_VISIBLE_DEVICES"));
}

int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(realDeviceWorks), CASE(ordinals), CASE(handles), CASE(graphs),    CASE(roundTrip), CASE(portable),
      CASE(refusedLaunch),   CASE(overlap),  CASE(faults),  CASE(listNames), CASE(arrays),
  };
  return RUN_CASE(cases, argc, argv);
}
