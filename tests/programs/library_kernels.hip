// The code that libraries.cpp loads. With -DDEFINITIONS, it is what the rest needs to be linked with.
#include <hip/hip_runtime.h>

#define KEPT __attribute__((used, visibility("default")))

#ifdef DEFINITIONS
KEPT __device__ int steps[3] = {100, 200, 300};

KEPT __device__ int pick(long long key) {
  switch (key) {
    case 1: return steps[0]++;
    case 1ll << 40: return steps[1]--;
    case 7: return __popcll(key * steps[2]);
    default: return -1;
  }
}

extern "C" __global__ void reset(int* out) { steps[0] = *out = 5; }
#else
extern __device__ int steps[3];
__device__ int pick(long long key);

extern "C" {
__device__ int counter = 7;
__managed__ int total = 30;

__global__ void add(char small, double scale, int* out) { *out = total += small * scale + counter; }

__global__ void linked(long long key, int* out) { *out = pick(key) + steps[0]; }
}
#endif
