// Uses each part of a lowered program that the cache keeps: code, arguments and variables.
#include "check.h"

__device__ int factors[2] = {3, 5};
__device__ int* chosen = &factors[1];

__global__ void scale(int* out, char offset) { out[threadIdx.x] = threadIdx.x * *chosen + offset; }

int main() {
  int *device, host[32];
  CHECK_OK(hipMalloc(&device, sizeof host));
  scale<<<1, 32>>>(device, 2);
  CHECK_OK(hipGetLastError());
  CHECK_OK(hipMemcpy(host, device, sizeof host, hipMemcpyDeviceToHost));
  for (int i = 0; i < 32; i++) CHECK_EQ(host[i], i * 5 + 2);
  return passed();
}
