// Shifts an array by one. It has two faults for `hipicd check` to find: a barrier is missing, and one bound is off by one.
#include <hip/hip_runtime.h>

__global__ void shift(int* values, unsigned count) {
  __shared__ int tile[128];
  unsigned i = threadIdx.x;
  if (i <= count) tile[i] = values[i];
  if (i > 0 && i < count) values[i] = tile[i - 1];
}

int main() {
  constexpr unsigned count = 100;
  int* values;
  if (hipMalloc(&values, count * sizeof(int)) != hipSuccess) return 1;
  if (hipMemset(values, 0, count * sizeof(int)) != hipSuccess) return 1;
  shift<<<1, 128>>>(values, count);
  return hipFree(values) != hipSuccess;
}
