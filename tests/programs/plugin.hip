// A shared library with kernels of its own.
#include "check.h"

__device__ int factor = 3;

__global__ void triple(int* value) { *value *= factor; }

static hipError_t run(int* value) {
  int* copy;
  CHECK_OK(hipMalloc(&copy, sizeof *value));
  CHECK_OK(hipMemcpy(copy, value, sizeof *value, hipMemcpyHostToDevice));
  triple<<<1, 1>>>(copy);
  hipError_t launched = hipGetLastError();
  CHECK_OK(hipMemcpy(value, copy, sizeof *value, hipMemcpyDeviceToHost));
  CHECK_OK(hipFree(copy));
  return launched;
}

// Returns the negated error if the launch fails.
extern "C" int tripleOnDevice(int value) {
  hipError_t error = run(&value);
  return error == hipSuccess ? value : -error;
}

extern "C" const void* kernelAddress() { return (const void*)triple; }
