// Kernels for a debugger to stop in. A comment that starts with @ names its line for the test.
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstring>

enum class Colour : short { red = -1, green = 300 };

struct Base {
  char letter;
};

struct Options : Base {
  int table[2][2];
  unsigned low : 3, high : 5;
  Colour colour;
  Options* next;
};

__device__ float twice(float x) {
  float sum = x + x;  // @twice
  return sum;
}

__device__ float scale(float a, float x) {
  float product = a * x;  // @scale
  return twice(product);  // @callsTwice
}

__global__ void saxpy(int n, float a, const float* x, float* y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;  // @index
  if (i < n) {                                    // @bound
    float v = scale(a, x[i]);                     // @callsScale
    y[i] += v;                                    // @store
  }
  if (i < 0) {
    y[0] = 7;  // @never
  }
}

__device__ int fibonacci(int n) {
  if (n < 2) {
    return n;  // @bottom
  }
  return fibonacci(n - 1) + fibonacci(n - 2);  // @recurses
}

namespace own {

template <typename T>
__global__ void reverse(T* p, Options options) {
  __shared__ T tile[64];
  tile[threadIdx.x] = threadIdx.x + options.high;  // @fill
  __syncthreads();                                 // @barrier
  for (int k = 0; k < 2; k++) {                    // @loop
    atomicAdd(p + threadIdx.x, tile[63 - threadIdx.x]);
  }
  for (int k = 10; k < 11; k++) {
    p[threadIdx.x] += k * fibonacci(3);  // @callsFibonacci
  }
}

}  // namespace own

__global__ void spin(float* p, int rounds) {
  float x = p[threadIdx.x];
  for (int i = 0; i < rounds; i++) x = x * x + 0.25f;
  p[threadIdx.x] = x;  // @spun
}

int main(int argc, char** argv) {
  const int n = 100;
  float *x, *y;
  int* p;
  if (hipHostMalloc(&x, n * sizeof *x) || hipHostMalloc(&y, n * sizeof *y) || hipHostMalloc(&p, 64 * sizeof *p)) return 1;
  for (int i = 0; i < n; i++) x[i] = i, y[i] = 1;
  memset(p, 0, 64 * sizeof *p);
  if (argc > 1) {
    spin<<<1, 32>>>(strcmp(argv[1], "fault") ? x : nullptr, 100'000'000);
  } else {
    saxpy<<<2, 64>>>(n, 3, x, y);
    own::reverse<<<1, 64>>>(p, {{'q'}, {{1, 2}, {3, 4}}, 5, 17, Colour::red, nullptr});
  }
  if (hipDeviceSynchronize() || (argc == 1 && (y[99] != 1 + 6 * 99 || p[3] != 2 * (60 + 17) + 20))) return 1;
  puts("PASS");
}
