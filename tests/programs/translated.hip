// What only the translator compiles.
#include "kernel_check.h"

struct alignas(32) Corner {
  short id;
  float x;
};
__constant__ Corner corners[] = {{1, 1.5f}, {2, 2.5f}, {3, 3.5f}};

__global__ void readCorners(float* out) { out[threadIdx.x] = corners[threadIdx.x].id + corners[threadIdx.x].x; }

static void overAligned() {
  Buffer<float> out(3);
  readCorners<<<1, 3>>>(out);
  CHECK_EACH(out, 2 * i + 2.5f);
}

struct Scale {
  int by;
  __device__ int up(int x) const { return x * by; }
  __device__ int down(int x) const { return x / by; }
};

__global__ void callMembers(Scale scale, int* out) {
  auto member = threadIdx.x % 2 ? &Scale::up : &Scale::down;
  out[threadIdx.x] = (scale.*member)(12);
}

static void memberFunctions() {
  Buffer<int> out(8);
  callMembers<<<1, 8>>>({3}, out);
  CHECK_EACH(out, i % 2 ? 36 : 4);
}

// One instruction cannot hold this many members.
constexpr int many = 70000;
struct Table {
  unsigned char bytes[many];
  constexpr Table() : bytes() {
    for (int i = 0; i < many; i++) bytes[i] = i % 251;
  }
};
__device__ Table table;

__global__ void readTable(int* out) { out[threadIdx.x] = table.bytes[many - 1 - threadIdx.x * 1000]; }

static void longInitialiser() {
  Buffer<int> out(64);
  readTable<<<1, 64>>>(out);
  CHECK_EACH(out, (many - 1 - i * 1000) % 251);
}

__global__ void alignDynamicShared(int* out) {
  alignas(1024) extern __shared__ int aligned[];
  extern __shared__ int same[];
  aligned[threadIdx.x] = threadIdx.x;
  __syncthreads();
  int* volatile address = aligned;
  out[threadIdx.x] = same[199 - threadIdx.x] + (size_t)address % 1024;
}

static void alignedDynamicShared() {
  Buffer<int> out(200);
  alignDynamicShared<<<1, 200, 200 * sizeof(int)>>>(out);
  CHECK_EACH(out, 199 - i);
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(alignedDynamicShared), CASE(overAligned), CASE(memberFunctions), CASE(longInitialiser)};
  return runCases(cases, argc, argv);
}
