// A program for the flags that build systems pass. Its kernel has what those flags instrument: calls, arrays on the
// stack, signed arithmetic, the C++ library's checks and printf.
#include <array>

#include "check.h"

struct Shape {
  __device__ virtual int corners() const { return 4; }
};

__device__ __noinline__ int pick(const int* values, int i) { return values[i]; }

__global__ void work(int* out, int n) {
  int multiples[64];
  for (int i = 0; i < 64; i++) multiples[i] = i * n;
  const std::array<int, 4> steps{10, 20, 30, 40};
  const Shape square, *shape = &square;
  out[threadIdx.x] = pick(multiples, threadIdx.x) + steps[n] + shape->corners();
  if (threadIdx.x == 0) printf("kernel of %d\n", n);
}

int main(int argc, char** argv) {
  int* out;
  CHECK_OK(hipMallocManaged(&out, 64 * sizeof *out));
  work<<<1, 64>>>(out, 3);
  CHECK_OK(hipGetLastError());
  CHECK_OK(hipDeviceSynchronize());
  int sum = 0, threads = 0;
#pragma omp simd reduction(+ : sum)
  for (int i = 0; i < 64; i++) sum += out[i];
  CHECK_EQ(sum, 3 * 63 * 32 + 44 * 64);
#pragma omp parallel num_threads(3) reduction(+ : threads)
  threads++;
  printf("%d threads\n", threads);
  if (argc > 1) printf("%d\n", atoi(argv[1]) + __INT_MAX__);  // for a sanitizer to find
  CHECK_OK(hipFree(out));
  return passed();
}
