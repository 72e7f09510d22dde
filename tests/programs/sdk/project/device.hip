#include <hip/hip_runtime.h>

__device__ int scale(int value, int factor) { return value * factor; }

extern "C" __global__ void answer(int* out) { *out = 42; }
