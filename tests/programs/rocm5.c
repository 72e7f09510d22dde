// Uses the types that differ among the releases of ROCm 5, by the names in the headers that it is compiled with.
// It is also a plug-in, and loads each plug-in that its arguments name. NEEDS names a function to import besides.
#include <dlfcn.h>
#include <hip/hip_runtime_api.h>

#include "check.h"

#ifdef NEEDS
__attribute__((used)) static void (*needed)(void) = (void (*)(void))NEEDS;
#endif

static void checkNodeTypes(void) {
  hipGraph_t graph;
  hipGraphNode_t empty, copy;
  hipGraphNodeType type;
  static char from, to;
  CHECK_OK(hipGraphCreate(&graph, 0));
  CHECK_OK(hipGraphAddEmptyNode(&empty, graph, NULL, 0));
  CHECK_OK(hipGraphNodeGetType(empty, &type));
  CHECK_EQ(type, hipGraphNodeTypeEmpty);
  CHECK_OK(hipGraphAddMemcpyNode1D(&copy, graph, NULL, 0, &to, &from, 1, hipMemcpyHostToHost));
  CHECK_OK(hipGraphNodeGetType(copy, &type));
  CHECK_EQ(type, hipGraphNodeTypeMemcpy);
}

static void checkManagedMemory(void) {
  void* managed;
  hipPointerAttribute_t attributes;
  CHECK_OK(hipMallocManaged(&managed, 64, hipMemAttachGlobal));
  CHECK_OK(hipPointerGetAttributes(&attributes, managed));
  CHECK(attributes.isManaged);
#if HIP_VERSION_MINOR > 2
  CHECK_EQ(attributes.memoryType, hipMemoryTypeManaged);
#else
  CHECK_EQ(attributes.memoryType, hipMemoryTypeHost);
#endif
  hipMemoryType type;
  CHECK_OK(hipPointerGetAttribute(&type, HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, managed));
  CHECK_EQ(type, hipMemoryTypeHost);
}

static void checkAllocationProperties(void) {
  hipMemAllocationProp wanted = {.type = hipMemAllocationTypePinned, .location = {hipMemLocationTypeDevice, 0}}, got;
  hipMemGenericAllocationHandle_t memory;
  size_t size;
  CHECK_OK(hipMemGetAllocationGranularity(&size, &wanted, hipMemAllocationGranularityMinimum));
  CHECK_OK(hipMemCreate(&memory, size, &wanted, 0));
  CHECK_OK(hipMemGetAllocationPropertiesFromHandle(&got, memory));
  CHECK(got.type == hipMemAllocationTypePinned && got.requestedHandleType == hipMemHandleTypeNone);
  CHECK(got.location.type == hipMemLocationTypeDevice && got.location.id == 0);
}

static void checkAll(void) {
  int version;
  CHECK_OK(hipSetDeviceFlags(hipDeviceLmemResizeToMax));
  checkNodeTypes();
  checkManagedMemory();
  checkAllocationProperties();
  CHECK_OK(hipRuntimeGetVersion(&version));
  CHECK_EQ(version / 100000, HIP_VERSION / 100000);
}

void (*plugIn)(void) = checkAll;

static void finish(void) {}

int main(int argc, char** argv) {
  CHECK(!atexit(finish));  // as every file with kernels does
  for (int i = 1; i < argc; i++) {
    void* library = dlopen(argv[i], RTLD_NOW);
    CHECK(library);
    (*(void (**)(void))dlsym(library, "plugIn"))();
    checkAll();
    CHECK(!dlclose(library));  // the next may be loaded at the same address
  }
  checkAll();
  return passed();
}
