// Preloaded into a HIP program, this replaces its main with one that launches each of its kernels. The arguments mean
// nothing, so it suits only a driver that takes kernels without running them.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <hip/hip_runtime_api.h>

#include "check.h"

enum { mostKernels = 4096, mostArguments = 4096, largestArgument = 1 << 16 };

static struct {
  const void* stub;
  const char* name;
} kernels[mostKernels];
static int count;

void __hipRegisterFunction(void* binary, const void* stub, char* function, const char* name, int limit, void* thread, void* block,
                           void* blockSize, void* gridSize, void* warpSize) {
  CHECK(count < mostKernels);
  kernels[count].stub = stub, kernels[count++].name = name;
  __typeof__(__hipRegisterFunction)* next = dlsym(RTLD_NEXT, "__hipRegisterFunction");
  next(binary, stub, function, name, limit, thread, block, blockSize, gridSize, warpSize);
}

// Every eight bytes of every argument are the pointer.
static hipError_t launch(const void* stub, void* pointer) {
  static void *value[largestArgument / sizeof pointer], *arguments[mostArguments];
  for (size_t i = 0; i < sizeof value / sizeof pointer; i++) value[i] = pointer;
  for (int i = 0; i < mostArguments; i++) arguments[i] = value;
  hipFuncAttributes attributes;
  hipError_t error = hipFuncGetAttributes(&attributes, stub);
  if (error) return error;
  error = hipLaunchKernel(stub, (dim3){2, 1, 1}, (dim3){attributes.maxThreadsPerBlock, 1, 1}, arguments, 0, NULL);
  return error ? error : hipDeviceSynchronize();
}

static int launchAll(void) {
  void* memory;
  CHECK_OK(hipMalloc(&memory, 1 << 20));
  for (int i = 0; i < count; i++) {
    hipError_t error = launch(kernels[i].stub, memory);
    if (!error) error = launch(kernels[i].stub, NULL);
    printf("%s %s\n", hipGetErrorName(error), kernels[i].name);
    fflush(stdout);
  }
  CHECK_OK(hipFree(memory));
  return passed();
}

int __libc_start_main(void* main, int argc, char** argv, void* init, void* fini, void* loaderFini, void* stackEnd) {
  (void)main;
  __typeof__(__libc_start_main)* next = dlsym(RTLD_NEXT, "__libc_start_main");
  return next(launchAll, argc, argv, init, fini, loaderFini, stackEnd);
}
