// Launches that ask for different versions of a kernel.
#include "hostcalls/set_limit.h"
#include "kernel_check.h"

// Where both pointers are the same, this counts on lockstep.
__global__ void swapPairs(int* to, const int* from) { to[threadInBlock()] = from[threadInBlock() ^ 1]; }

__global__ void copy(int* to, const int* from) { to[threadIdx.x] = from[threadIdx.x]; }

static void everyLaunch() {
  for (dim3 block :
       {dim3(64), dim3(70), dim3(32, 2), dim3(16, 4), dim3(8, 8), dim3(32, 1, 2), dim3(16, 2, 2), dim3(8, 4, 2), dim3(6, 5, 3)}) {
    const int threads = block.x * block.y * block.z;
    Buffer<int> from(ramp(threads)), to(threads);
    swapPairs<<<1, block>>>(to, from);
    CHECK_EACH(to, i ^ 1);
    swapPairs<<<1, block>>>(to, to);
    CHECK_EACH(to, i);
    copy<<<1, block>>>(from, from);
    CHECK_EACH(from, i);
  }
}

__global__ void sumOnStack(int* out, int count) {
  volatile int* values = (int*)__builtin_alloca(count * sizeof(int));
  for (int i = 0; i < count; i++) values[i] = i % 3;
  for (int i = 0; i < count; i++) *out += values[i];
}

static void raisedStack() {
  const hipLimit_t stackSize = hipLimit_t(0);
  for (int count : {300, 1500, 6000}) {
    CHECK_OK(hipDeviceSetLimit(stackSize, count * sizeof(int)));
    Buffer<int> sum(1);
    sumOnStack<<<1, 1>>>(sum, count);
    CHECK_EACH(sum, count);
  }
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(everyLaunch), CASE(raisedStack)};
  return RUN_CASE(cases, argc, argv);
}
