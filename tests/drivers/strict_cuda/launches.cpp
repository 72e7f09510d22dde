// A kernel's attributes and occupancy, and the limits of a launch.
#include <algorithm>

#include "kernel.h"

static std::shared_ptr<Kernel> findKernel(CUfunction function) {
  auto kernel = lookUp<Kernel>(function);
  require(kernel->context == currentContext(), "the kernel is not of the current context", CUDA_ERROR_INVALID_HANDLE);
  return kernel;
}

CUresult cuFuncGetAttribute(int* value, CUfunction_attribute which, CUfunction function) {
  CALL(health, {
    auto kernel = findKernel(function);
    switch (which) {
      case CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: *value = kernel->maxThreads; break;
      case CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: *value = kernel->staticShared; break;
      case CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: *value = 0; break;
      case CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: *value = kernel->localBytes; break;
      case CU_FUNC_ATTRIBUTE_NUM_REGS: *value = kernel->registers; break;
      case CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: *value = kernel->maxDynamicShared; break;
      default: require(false, "the stand-in lacks that attribute");
    }
  });
}

CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute which, int value) {
  CALL(health, {
    auto kernel = findKernel(function);
    require(which == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, "the stand-in lacks that attribute");
    require(value >= 0 && value <= attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN) - int(kernel->staticShared),
            "a block cannot have so much shared memory");
    kernel->maxDynamicShared = value;
  });
}

static uint32_t blocksPerMultiprocessor(const Kernel& kernel, uint64_t threads, uint64_t dynamicShared) {
  if (threads > kernel.maxThreads || dynamicShared > kernel.maxDynamicShared) return 0;
  uint64_t warps = roundUp(threads, warpSize) / warpSize;
  uint64_t shared =
      roundUp(kernel.staticShared + dynamicShared + attribute(CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK), 128);
  return std::min({uint64_t(attribute(CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR)),
                   attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR) / warpSize / warps,
                   warpsWith(kernel.registers) / warps,
                   attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR) / std::max(shared, 1ul)});
}

CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, CUfunction function, int threads, size_t dynamicShared) {
  CALL(health, {
    require(threads > 0, "the block is empty");
    *blocks = blocksPerMultiprocessor(*findKernel(function), threads, dynamicShared);
  });
}

static void launch(CUfunction function, Dims grid, Dims block, uint32_t dynamicShared, CUstream stream, void** values,
                   bool cooperative) {
  auto kernel = findKernel(function);
  for (int axis = 0; axis < 3; axis++) {
    auto limit = [&](CUdevice_attribute ofX) { return uint32_t(attribute(CUdevice_attribute(ofX + axis))); };
    require(grid[axis] - 1 < limit(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X), "the grid is empty or too large");
    require(block[axis] - 1 < limit(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X), "the block is empty or too large");
  }
  uint32_t threads = block[0] * block[1] * block[2], multiprocessors = attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
  require(threads <= uint32_t(attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK)), "the block is empty or too large");
  require(threads <= kernel->maxThreads, "the block is larger than the kernel's registers or bounds allow",
          CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES);
  require(dynamicShared <= kernel->maxDynamicShared, "the launch has more shared memory than the kernel's attribute allows");
  uint32_t resident = blocksPerMultiprocessor(*kernel, threads, dynamicShared) * multiprocessors;
  require(!cooperative || uint64_t(grid[0]) * grid[1] * grid[2] <= resident,
          "the blocks of a cooperative launch cannot all run at once", CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE);
  require(values || kernel->parameters.empty(), "the kernel's parameters are missing");

  static uint64_t launches;
  uint64_t seed = scrambled(scrambled(setting("STRICT_CUDA_SEED")) + launches);
  Launch launch = {kernel->name, kernel->image,   contextOf(stream), grid, block, dynamicShared,
                   resident,     multiprocessors, cooperative,       seed, {},    {}};
  for (Parameter parameter : kernel->parameters) {
    launch.offsets.push_back(parameter.offset);
    launch.values.resize((parameter.offset + parameter.size) / sizeof(ParameterPage) + 1);
    memcpy((char*)launch.values.data() + parameter.offset, *values++, parameter.size);
  }
  if (++launches == setting("STRICT_CUDA_LOSE_AT")) return enqueue(stream, []() -> bool { throw CUDA_ERROR_LAUNCH_FAILED; });
  enqueue(stream, runGrid(std::move(launch)));
}

CUresult cuLaunchKernel(CUfunction function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX, unsigned blockY,
                        unsigned blockZ, unsigned shared, CUstream stream, void** values, void** extra) {
  CALL(health, {
    require(!extra, "the stand-in takes parameters only one by one");
    launch(function, {gridX, gridY, gridZ}, {blockX, blockY, blockZ}, shared, stream, values, false);
  });
}

CUresult cuLaunchCooperativeKernel(CUfunction function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX,
                                   unsigned blockY, unsigned blockZ, unsigned shared, CUstream stream, void** values) {
  CALL(health, { launch(function, {gridX, gridY, gridZ}, {blockX, blockY, blockZ}, shared, stream, values, true); });
}
