// Kernels that fail. Each would crash or hang the process if a thread ran on.
#include <assert.h>

#include "check.h"

__device__ __noinline__ int checked(int* p) {
  assert(p != nullptr);
  return *p;
}

__global__ void nested(int* p, int* out) { *out = checked(p) + *p; }

__global__ void beforeBarrier(int* p, int* out) {
  if (threadIdx.x == 37) assert(p != nullptr);
  __syncthreads();
  *out = *p;
}

__global__ void beforeSignal(int* p, int* flag) {
  if (threadIdx.x == 37) {
    assert(p != nullptr);
    atomicExch(flag, 1);
  }
  while (atomicAdd(flag, 0) == 0) continue;
}

__global__ void aborts(int* p, int* out) {
  if (!p) abort();
  *out = *p;
}

// The translator drops a trap, and only one in a function that never returns can be restored.
[[noreturn]] __device__ void trap() { __builtin_trap(); }

__global__ void traps(int* p, int* out) {
  if (!p) trap();
  *out = *p;
}

__device__ int descend(int* p, int depth) { return p && depth > 3 ? 0 : descend(p, depth + 1) * 3 + descend(p, depth + 2); }

__global__ void overflows(int* p, int* out) { *out = descend(p, 0) + *p; }

__device__ int seven(int) { return 7; }

__global__ void callsNull(int* p, int* out) {
  int (*volatile f)(int) = p ? seven : nullptr;
  *out = f(1) + *p;
}

__global__ void freesTwice(int* p, int*) {
  if (threadIdx.x != 0) return;
  void* volatile block = malloc(8);
  free(block);
  if (!p) free(block);
}

template <void (*kernel)(int*, int*), hipError_t error>
static void fails() {
  for (int round = 0; round < 2; round++) {
    int *p, host;
    CHECK_OK(hipMalloc(&p, 2 * sizeof(int)));
    CHECK_OK(hipMemset(p, 0, 2 * sizeof(int)));
    kernel<<<1, 64>>>(p, p + 1);
    CHECK_OK(hipDeviceSynchronize());
    CHECK_OK(hipMemset(p, 0, 2 * sizeof(int)));
    kernel<<<1, 64>>>(nullptr, p + 1);
    CHECK_OK(hipGetLastError());
    CHECK_EQ(hipStreamSynchronize(nullptr), error);
    CHECK_EQ(hipDeviceSynchronize(), error);
    CHECK_EQ(hipMemcpy(&host, p, sizeof host, hipMemcpyDeviceToHost), error);
    kernel<<<1, 64>>>(p, p + 1);
    CHECK_EQ(hipGetLastError(), error);
    CHECK_OK(hipDeviceReset());
  }
}

int main(int argc, char** argv) {
  const Case cases[] = {
      {"nested", fails<nested, hipErrorAssert>},
      {"beforeBarrier", fails<beforeBarrier, hipErrorAssert>},
      {"beforeSignal", fails<beforeSignal, hipErrorAssert>},
      {"aborts", fails<aborts, hipErrorLaunchFailure>},
      {"traps", fails<traps, hipErrorLaunchFailure>},
      {"overflows", fails<overflows, hipErrorLaunchFailure>},
      {"callsNull", fails<callsNull, hipErrorLaunchFailure>},
      {"freesTwice", fails<freesTwice, hipErrorLaunchFailure>},
  };
  return RUN_CASE(cases, argc, argv);
}
