#include "scale.h"

#include <hip/hip_runtime.h>

__device__ int scale(int value, int factor);  // in another file, so the device code is relocatable

__global__ void addScaled(int* sum, int factor) { atomicAdd(sum, scale(threadIdx.x, factor)); }

int scaledSum(int count, int factor) {
  int* sum;
  if (hipMallocManaged(&sum, sizeof *sum) != hipSuccess) return -1;
  *sum = 0;
  addScaled<<<1, count>>>(sum, factor);
  return hipDeviceSynchronize() == hipSuccess ? *sum : -1;
}
