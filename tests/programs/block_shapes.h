// The shapes of blocks for which the CPU driver compiles a kernel in different ways.
#pragma once
#include "device_memory.h"

static const dim3 shapes[] = {{64}, {70}, {32, 2}, {32, 1, 2}, {16, 4}, {16, 2, 3}, {8, 8}, {8, 2, 4}, {16, 3}, {5, 3, 7}};

static inline unsigned volume(dim3 shape) { return shape.x * shape.y * shape.z; }

__device__ inline unsigned threadInBlock() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }

struct Thread {
  unsigned x, y, z, t;
};

__device__ inline Thread thisThread() { return {threadIdx.x, threadIdx.y, threadIdx.z, threadInBlock()}; }

static inline Thread threadOf(dim3 shape, unsigned t) { return {t % shape.x, t / shape.x % shape.y, t / shape.x / shape.y, t}; }
