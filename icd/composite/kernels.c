// Calls that name a kernel by its address in the program. For a driver that knows only modules and
// functions, each of these finds the hipFunction_t and makes the module API's call.
#include <limits.h>
#include <stdlib.h>

#include "fatbin.h"
#include "icd/router/router.h"

hipError_t hipicd_loader___hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared, hipStream_t stream) {
  struct hipicd_thread* thread = &hipicd_self;
  if (thread->launch_count == thread->launch_capacity) {
    struct hipicd_launch* larger = reallocarray(thread->launches, thread->launch_capacity + 4, sizeof *larger);
    if (!larger) return hipErrorOutOfMemory;
    thread->launches = larger;
    thread->launch_capacity += 4;
    hipicd_thread_holds_resources();
  }
  thread->launches[thread->launch_count++] = (struct hipicd_launch){grid, block, shared, stream};
  return hipSuccess;
}

hipError_t hipicd_loader___hipPopCallConfiguration(dim3* grid, dim3* block, size_t* shared, hipStream_t* stream) {
  // clang ignores the result, so an empty stack must leave a configuration that fails to launch.
  bool pushed = hipicd_self.launch_count > 0;
  struct hipicd_launch launch = pushed ? hipicd_self.launches[--hipicd_self.launch_count] : (struct hipicd_launch){0};
  *grid = launch.grid;
  *block = launch.block;
  *shared = launch.shared;
  *stream = launch.stream;
  return pushed ? hipSuccess : hipErrorMissingConfiguration;
}

hipError_t hipicd_fallback_hipLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** args, size_t shared,
                                           hipStream_t stream) {
  hipFunction_t function;
  HIPICD_TRY(hipicd_fatbin_function(kernel, &function));
  if (shared > UINT_MAX) return hipErrorInvalidValue;
  if (!hipicd_driver()->hipModuleLaunchKernel) return HIPICD_REFUSE("hipLaunchKernel");
  return hipicd_driver()->hipModuleLaunchKernel(function, grid.x, grid.y, grid.z, block.x, block.y, block.z, (unsigned)shared,
                                                stream, args, NULL);
}

hipError_t hipicd_fallback_hipLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block, void** args, unsigned shared,
                                                      hipStream_t stream) {
  if (!hipicd_driver()->hipModuleLaunchCooperativeKernel) return HIPICD_REFUSE("hipLaunchCooperativeKernel");
  hipFunction_t function;
  HIPICD_TRY(hipicd_fatbin_function(kernel, &function));
  return hipicd_driver()->hipModuleLaunchCooperativeKernel(function, grid.x, grid.y, grid.z, block.x, block.y, block.z, shared,
                                                           stream, args);
}

hipError_t hipicd_fallback_hipGetFuncBySymbol(hipFunction_t* function, const void* kernel) {
  if (!function) return hipErrorInvalidValue;
  return hipicd_fatbin_function(kernel, function);
}

hipError_t hipicd_fallback_hipFuncGetAttributes(hipFuncAttributes* attributes, const void* kernel) {
  if (!attributes) return hipErrorInvalidValue;
  hipFunction_t function;
  HIPICD_TRY(hipicd_loader_hipGetFuncBySymbol(&function, kernel));
  int value[HIP_FUNC_ATTRIBUTE_MAX];
  for (int i = 0; i < HIP_FUNC_ATTRIBUTE_MAX; i++) HIPICD_TRY(hipicd_loader_hipFuncGetAttribute(&value[i], i, function));
  *attributes = (hipFuncAttributes){
      .binaryVersion = value[HIP_FUNC_ATTRIBUTE_BINARY_VERSION],
      .cacheModeCA = value[HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA],
      .constSizeBytes = value[HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES],
      .localSizeBytes = value[HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES],
      .maxDynamicSharedSizeBytes = value[HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES],
      .maxThreadsPerBlock = value[HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK],
      .numRegs = value[HIP_FUNC_ATTRIBUTE_NUM_REGS],
      .preferredShmemCarveout = value[HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT],
      .ptxVersion = value[HIP_FUNC_ATTRIBUTE_PTX_VERSION],
      .sharedSizeBytes = value[HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES],
  };
  return hipSuccess;
}

// These three are hints, on AMD's devices too: a launch may always use all of the shared memory.
hipError_t hipicd_fallback_hipFuncSetAttribute(const void* kernel, hipFuncAttribute attribute, int value) {
  hipFunction_t function;
  HIPICD_TRY(hipicd_loader_hipGetFuncBySymbol(&function, kernel));
  return hipicd_fallback_hipKernelSetAttributeForDevice(function, attribute, value,
                                                        ((const struct hipicd_handle*)function)->ordinal);
}

hipError_t hipicd_fallback_hipFuncSetCacheConfig(const void* kernel, hipFuncCache_t config) {
  HIPICD_TRY(hipicd_loader_hipGetFuncBySymbol(&(hipFunction_t){NULL}, kernel));
  return config <= hipFuncCachePreferEqual ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipicd_fallback_hipFuncSetSharedMemConfig(const void* kernel, hipSharedMemConfig config) {
  HIPICD_TRY(hipicd_loader_hipGetFuncBySymbol(&(hipFunction_t){NULL}, kernel));
  return config <= hipSharedMemBankSizeEightByte ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipicd_fallback_hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel, int block_size,
                                                                        size_t shared) {
  hipFunction_t function;
  HIPICD_TRY(hipicd_loader_hipGetFuncBySymbol(&function, kernel));
  return hipicd_loader_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(blocks, function, block_size, shared);
}

hipError_t hipicd_fallback_hipOccupancyMaxPotentialBlockSize(int* grid_size, int* block_size, const void* kernel, size_t shared,
                                                             int limit) {
  hipFunction_t function;
  HIPICD_TRY(hipicd_loader_hipGetFuncBySymbol(&function, kernel));
  return hipicd_loader_hipModuleOccupancyMaxPotentialBlockSize(grid_size, block_size, function, shared, limit);
}

// The only flag concerns a cache that no portable API controls.
hipError_t hipicd_fallback_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* kernel, int block_size,
                                                                                 size_t shared, unsigned flags) {
  if (flags & ~hipOccupancyDisableCachingOverride) return hipErrorInvalidValue;
  return hipicd_loader_hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel, block_size, shared);
}

hipError_t hipicd_fallback_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, hipFunction_t function,
                                                                                       int block_size, size_t shared,
                                                                                       unsigned flags) {
  if (flags & ~hipOccupancyDisableCachingOverride) return hipErrorInvalidValue;
  return hipicd_loader_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(blocks, function, block_size, shared);
}

hipError_t hipicd_fallback_hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int* grid_size, int* block_size, hipFunction_t function,
                                                                            size_t shared, int limit, unsigned flags) {
  if (flags & ~hipOccupancyDisableCachingOverride) return hipErrorInvalidValue;
  return hipicd_loader_hipModuleOccupancyMaxPotentialBlockSize(grid_size, block_size, function, shared, limit);
}

const char* hipicd_loader_hipKernelNameRefByPtr(const void* kernel, hipStream_t stream) {
  (void)stream;  // the name is the same on every device
  const struct hipicd_symbol* symbol = hipicd_fatbin_symbol(kernel);
  return symbol && symbol->kind == HIPICD_KERNEL ? symbol->name : NULL;
}

// A tracer calls this inside another call, whose route must last.
const char* hipicd_loader_hipKernelNameRef(hipFunction_t function) {
  const struct hipicd_handle* outer = hipicd_self.routed;
  const char* name = NULL;
  if (hipicd_need_devices() == hipSuccess && hipicd_route_traced(function, HIPICD_FUNCTION) == hipSuccess &&
      hipicd_routed_ops()->kernel_name) {
    name = hipicd_routed_ops()->kernel_name((hipFunction_t)hipicd_self.routed);
  }
  hipicd_self.routed = outer;
  return name;
}
