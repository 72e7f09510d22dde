// The module API, and the variables of a registered binary.
#include <sys/mman.h>

#include <fstream>
#include <iterator>

#include "check.h"
#include "device_memory.h"

__device__ int table[4] = {10, 20, 30, 40};
__device__ int* cursor = &table[2];
__constant__ double scale = 1.5;
__device__ char unused[3] = {1, 2, 3};
__device__ int zeroed[1 << 16];
__managed__ int shared = 5;

__global__ void useVariables(int* out) {
  *out = *cursor * scale + zeroed[65535];
  table[0]++;
  shared *= 2;
}

__global__ void through(int* pointer) { *pointer += 1; }

static const char* codePath() { return getenv("CODE_OBJECT"); }

static std::vector<char> code() {
  std::ifstream file(codePath(), std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

static void variables() {
  CHECK_EQ(shared++, 5);  // before any HIP call
  int *out = toDevice<int>({0}), *early = &shared, got[4];
  useVariables<<<1, 1>>>(out);
  through<<<1, 1>>>(early);
  CHECK_EQ(valueAt(out), 45);
  CHECK_EQ(shared, 13);

  const double three = 3;
  const int two = 2;
  hipStream_t stream;
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipMemcpyToSymbol(HIP_SYMBOL(scale), &three, sizeof three));
  CHECK_OK(hipMemcpyToSymbolAsync(HIP_SYMBOL(table), &two, sizeof two, 2 * sizeof(int), hipMemcpyHostToDevice, stream));
  useVariables<<<1, 1, 0, stream>>>(out);
  CHECK_OK(hipMemcpyFromSymbolAsync(got, HIP_SYMBOL(table), sizeof got, 0, hipMemcpyDeviceToHost, stream));
  CHECK_EQ(valueAt(out), 6);
  CHECK(got[0] == 12 && got[1] == 20 && got[2] == 2);
  CHECK_OK(hipMemcpyFromSymbol(got, HIP_SYMBOL(shared), sizeof(int)));
  CHECK_EQ(got[0], 26);
  CHECK_OK(hipMemset(&shared, 0, sizeof shared));
  CHECK_EQ(shared, 0);

  void* address;
  size_t size;
  CHECK_OK(hipGetSymbolSize(&size, HIP_SYMBOL(unused)));
  CHECK_OK(hipGetSymbolAddress(&address, HIP_SYMBOL(unused)));
  CHECK(toHost((char*)address, size) == std::vector<char>{1, 2, 3});
  CHECK_EQ(hipFree(address), hipErrorInvalidValue);
  CHECK_EQ(hipMemcpyToSymbol(HIP_SYMBOL(table), got, sizeof got, 1), hipErrorInvalidValue);
  CHECK_EQ(hipMemcpyToSymbol(HIP_SYMBOL(table), got, 1, 0, hipMemcpyDeviceToHost), hipErrorInvalidMemcpyDirection);
  CHECK_EQ(hipGetSymbolAddress(&address, (const void*)&size), hipErrorInvalidSymbol);
}

// For a device that cannot reach the program's own data.
static void movedManaged() {
  int* volatile before = &shared;
  *before = 6;
  int *out = toDevice<int>({0}), reachesPageable;
  CHECK_OK(hipDeviceGetAttribute(&reachesPageable, hipDeviceAttributePageableMemoryAccess, 0));
  CHECK(!reachesPageable);
  through<<<1, 1>>>(before);
  through<<<1, 1>>>(&shared);
  useVariables<<<1, 1>>>(out);
  CHECK_OK(hipDeviceSynchronize());
  CHECK(shared == 16 && *before == 16 && before == &shared);
  CHECK_OK(hipMemcpyFromSymbol(out, HIP_SYMBOL(shared), sizeof shared, 0, hipMemcpyDefault));
  CHECK_EQ(valueAt(out), 16);
  CHECK_OK(hipDeviceReset());
  CHECK_OK(hipMemset(&shared, 0, sizeof shared));
}

static void copyPerDevice() {
  int first[2];
  for (int d = 0; d < 2; d++) {
    CHECK_OK(hipSetDevice(d));
    for (int i = 0; i <= d; i++) useVariables<<<1, 1>>>(toDevice<int>({0}));
    CHECK_OK(hipMemcpyFromSymbol(&first[d], HIP_SYMBOL(table), sizeof(int)));
  }
  CHECK(first[0] == 11 && first[1] == 12);
  CHECK_EQ(shared, 40);
}

static void checkModule(hipModule_t module) {
  hipFunction_t mix, missing;
  CHECK_OK(hipModuleGetFunction(&mix, module, "mix"));
  CHECK(*(void**)mix == *(void**)module);
  CHECK_EQ(hipModuleGetFunction(&missing, module, "counter"), hipErrorNotFound);
  struct {
    char small;
    double scale;
    short offset;
    int* out;
  } args{1, 2.5, 100, toDevice<int>({0, 0, 0})};
  void* params[] = {&args.small, &args.scale, &args.offset, &args.out};
  CHECK_OK(hipModuleLaunchKernel(mix, 1, 1, 1, 3, 1, 1, 0, nullptr, params, nullptr));
  CHECK(toHost(args.out, 3) == std::vector<int>{108, 110, 113});

  hipDeviceptr_t counter;
  size_t size;
  CHECK_EQ(hipModuleGetGlobal(&counter, &size, module, "mix"), hipErrorNotFound);
  CHECK_OK(hipModuleGetGlobal(&counter, &size, module, "counter"));
  CHECK_EQ(size, sizeof(int));
  CHECK_OK(hipMemsetD32(counter, -100, 1));
  size = sizeof args;
  void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &args, HIP_LAUNCH_PARAM_BUFFER_SIZE, &size, HIP_LAUNCH_PARAM_END};
  CHECK_EQ(hipModuleLaunchKernel(mix, 1, 1, 1, 3, 1, 1, 0, nullptr, params, extra), hipErrorInvalidValue);
  CHECK_OK(hipModuleLaunchKernel(mix, 1, 1, 1, 3, 1, 1, 0, nullptr, nullptr, extra));
  size = sizeof args - 1;
  CHECK_EQ(hipModuleLaunchKernel(mix, 1, 1, 1, 3, 1, 1, 0, nullptr, nullptr, extra), hipErrorInvalidValue);

  CHECK_OK(hipModuleUnload(module));  // while the kernel may still be running
  CHECK(toHost(args.out, 3) == std::vector<int>{1, 3, 6});
  CHECK_EQ(hipModuleLaunchKernel(mix, 1, 1, 1, 3, 1, 1, 0, nullptr, params, nullptr), hipErrorInvalidHandle);
  CHECK_EQ(hipModuleUnload(module), hipErrorNotFound);
}

#pragma clang diagnostic ignored "-Wdeprecated-declarations"
static void checkTextureReference(hipModule_t module) {
  textureReference* line;
  hipFunction_t fetch;
  for (const char* name : {"counter", "nothing"}) CHECK_EQ(hipModuleGetTexRef(&line, module, name), hipErrorNotFound);
  CHECK_OK(hipModuleGetTexRef(&line, module, "line"));
  CHECK_OK(hipTexRefSetAddress(nullptr, line, toDevice<float>({1.5f, 2.5f}), 8));  // in the default format
  CHECK_OK(hipModuleGetFunction(&fetch, module, "fetch"));
  float* out = toDevice<float>({0});
  void* params[] = {&out};
  CHECK_OK(hipModuleLaunchKernel(fetch, 1, 1, 1, 1, 1, 1, 0, nullptr, params, nullptr));
  CHECK(valueAt(out) == 2.5f);
}

// These are newer than the headers, and than the library that the program is linked against.
extern "C" __attribute__((weak)) hipError_t hipModuleGetFunctionCount(unsigned*, hipModule_t);
extern "C" __attribute__((weak)) hipError_t hipModuleLoadFatBinary(hipModule_t*, const void*);

static void load() {
  hipModule_t fromFile, fromMemory;
  CHECK_OK(hipModuleLoad(&fromFile, codePath()));
  CHECK_OK(hipModuleLoadData(&fromMemory, code().data()));
  checkModule(fromFile);
  checkModule(fromMemory);
  unsigned kernels = 0;
  CHECK_OK(hipModuleLoadFatBinary(&fromMemory, code().data()));
  CHECK_OK(hipModuleGetFunctionCount(&kernels, fromMemory));
  CHECK_EQ(kernels, 3);
  checkTextureReference(fromMemory);
  CHECK_EQ(hipModuleLoad(&fromFile, "no such file"), hipErrorFileNotFound);
  CHECK_EQ(hipModuleLoad(&fromFile, ""), hipErrorInvalidValue);
}

// Each cut-off copy ends where readable memory does.
static void cutOff() {
  const auto whole = code();
  const size_t room = (whole.size() / 4096 + 1) * 4096;
  char* memory = (char*)mmap(nullptr, room + 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  CHECK_OK(mprotect(memory + room, 4096, PROT_NONE));
  hipModule_t module;
  for (size_t size = 0; size < whole.size() - 8; size += 1 + size / 4) {
    CHECK_EQ(hipModuleLoadData(&module, memcpy(memory + room - size, whole.data(), size)), hipErrorInvalidImage);
  }
  CHECK_OK(hipModuleLoadData(&module, memcpy(memory + room - whole.size(), whole.data(), whole.size())));
}

static void attributes() {
  hipDeviceProp_t device;
  hipModule_t module;
  hipFunction_t tiled;
  CHECK_OK(hipGetDeviceProperties(&device, 0));
  CHECK_OK(hipModuleLoad(&module, codePath()));
  CHECK_OK(hipModuleGetFunction(&tiled, module, "tiled"));
  int value, grid, block;
  CHECK_OK(hipFuncGetAttribute(&value, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, tiled));
  CHECK_EQ(value, 400);
  CHECK_OK(hipModuleOccupancyMaxPotentialBlockSize(&grid, &block, tiled, 0, 0));
  int most;
  CHECK_OK(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&most, tiled, 128, 0));
  CHECK(block == 128 && most > 0 && grid == most * device.multiProcessorCount);
  CHECK_OK(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&most, tiled, 32, 0));
  CHECK_OK(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&value, tiled, 32, device.maxSharedMemoryPerMultiProcessor / 3));
  CHECK(value > 0 && (value == most || value == 2));  // where blocks compete for it, each has 400 bytes more
  CHECK_OK(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&value, tiled, 32, device.maxSharedMemoryPerMultiProcessor));
  CHECK_EQ(value, 0);
  CHECK_OK(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&value, tiled, 256, 0));
  CHECK_EQ(value, 0);

  hipFuncAttributes has;
  CHECK_OK(hipFuncGetAttributes(&has, (const void*)through));
  CHECK(has.maxThreadsPerBlock == 1024 && has.sharedSizeBytes == 0);
  CHECK_OK(hipOccupancyMaxPotentialBlockSize(&grid, &block, through, 0, 64));
  CHECK_EQ(block, 64);
  const auto dynamic = hipFuncAttributeMaxDynamicSharedMemorySize;
  CHECK_OK(hipFuncSetAttribute((const void*)through, dynamic, has.maxDynamicSharedSizeBytes));
  CHECK_EQ(hipFuncSetAttribute((const void*)through, dynamic, has.maxDynamicSharedSizeBytes + 1), hipErrorInvalidValue);
}

int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(variables), CASE(movedManaged), CASE(copyPerDevice), CASE(load), CASE(cutOff), CASE(attributes),
  };
  return RUN_CASE(cases, argc, argv);
}
