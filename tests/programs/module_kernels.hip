// The code object that modules.hip loads.
#include <hip/hip_runtime.h>

texture<float, 1> line;

extern "C" {
__device__ int counter = 7;

__global__ void mix(char small, double scale, short offset, int* out) {
  out[threadIdx.x] = int(threadIdx.x * scale) + small + offset + counter;
}

__global__ void fetch(float* out) { *out = tex1Dfetch(line, 1); }

__global__ void __launch_bounds__(128) tiled(int* out) {
  __shared__ int tile[100];
  tile[threadIdx.x] = threadIdx.x;
  __syncthreads();
  *out = tile[counter];
}
}
