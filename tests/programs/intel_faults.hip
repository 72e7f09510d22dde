// Kernels that would stop the compiler of Intel's GPU driver 22.43, if they were lowered in the plain way.
#include "kernel_check.h"

// The threads that return go through the barrier idle, under a negated condition.
__global__ void reverse(int* data, int n) {
  __shared__ int copy[1024];
  int i = threadIdx.x;
  if (i >= n) return;
  copy[i] = data[i];
  __syncthreads();
  data[i] = copy[n - 1 - i];
}

struct Three {
  int each[3];
};

// clang passes the struct as an array, and the function is too large for hipicd to inline.
__host__ __device__ int fold(Three three) {
  int sum = 0;
#define TERMS(k) sum += three.each[0] / (k + 1) + three.each[1] / (k + 2) + three.each[2] / (k + 3) + sum / 100;
  TERMS(0) TERMS(1) TERMS(2) TERMS(3) return sum;
}

__global__ void passArray(int* data) { data[threadIdx.x] = fold({data[threadIdx.x], 60, data[threadIdx.x] * 7}); }

static void earlyReturn() {
  Buffer<int> data(ramp(64));
  reverse<<<1, 64>>>(data, 50);
  CHECK_EACH(data, i < 50 ? 49 - i : i);
}

static void arrayByValue() {
  Buffer<int> data(ramp(64));
  passArray<<<1, 64>>>(data);
  CHECK_EACH(data, fold({i, 60, i * 7}));
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(earlyReturn), CASE(arrayByValue)};
  return runCases(cases, argc, argv);
}
