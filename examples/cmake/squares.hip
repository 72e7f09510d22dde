#include <hip/hip_runtime.h>

#include "squares.h"

__device__ unsigned total;

__global__ void addSquares(unsigned count) {
  unsigned n = blockIdx.x * blockDim.x + threadIdx.x + 1;
  if (n <= count) atomicAdd(&total, n * n);
}

unsigned sumOfSquares(unsigned count) {
  unsigned sum = 0;
  if (hipMemcpyToSymbol(HIP_SYMBOL(total), &sum, sizeof sum) != hipSuccess) return 0;
  addSquares<<<(count + BLOCK - 1) / BLOCK, BLOCK>>>(count);
  return hipMemcpyFromSymbol(&sum, HIP_SYMBOL(total), sizeof sum) == hipSuccess ? sum : 0;
}
