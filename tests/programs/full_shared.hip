// Kernels whose shared memory leaves little or none of a device's 64 KiB for hipicd's own.
#include "kernel_check.h"

constexpr int KiB = 1024, blocks = 40, threads = 256;

// Thread t's share of the words, after each word has been set to its index plus the block's.
__device__ int shareOf(int* words, int count) {
  for (int i = threadIdx.x; i < count; i += blockDim.x) words[i] = i + blockIdx.x;
  __syncthreads();
  return words[count - 1 - threadIdx.x] + words[threadIdx.x == 0 ? 0 : 1];
}

static int wantedShare(int count, int i) { return count - 1 - i % threads + (i % threads != 0) + 2 * (i / threads); }

// Warp operations, a vote of the block, and a loop that only some threads go on with.
__device__ void exchange(int* out, int share) {
  int value = __shfl_xor(share, 5) + __popcll(__ballot(threadIdx.x % 4 == 0)) + __syncthreads_count(threadIdx.x < 3);
  for (int i = 0; i <= threadIdx.x / 32; i++) value += __shfl(i, 0);
  out[blockIdx.x * blockDim.x + threadIdx.x] = value;
}

static int wanted(int count, int i) {
  const int warp = i % threads / 32;
  return wantedShare(count, i ^ 5) + 8 + 3 + warp * (warp + 1) / 2;
}

template <int Bytes>
__global__ void inStatic(int* out) {
  __shared__ int words[Bytes / sizeof(int)];
  exchange(out, shareOf(words, Bytes / sizeof(int)));
}

__global__ void inDynamic(int* out, int count) {
  extern __shared__ int words[];
  exchange(out, shareOf(words, count));
}

template <int Bytes>
static void fixed() {
  Buffer<int> out(blocks * threads);
  inStatic<Bytes><<<blocks, threads>>>(out);
  CHECK_EACH(out, wanted(Bytes / sizeof(int), i));
}

static void dynamic() {
  hipFuncAttributes attributes;
  CHECK_OK(hipFuncGetAttributes(&attributes, (const void*)inDynamic));
  CHECK_EQ(attributes.maxDynamicSharedSizeBytes, 64 * KiB);
  for (const int bytes : {KiB, 64 * KiB, 62 * KiB, 2 * KiB}) {
    Buffer<int> out(blocks * threads);
    inDynamic<<<blocks, threads, bytes>>>(out, bytes / sizeof(int));
    CHECK_EACH(out, wanted(bytes / sizeof(int), i));
  }
}

static void tooMuch() {
  Buffer<int> out(1);
  inStatic<256 * KiB><<<1, threads>>>(out);
  CHECK_EQ(hipGetLastError(), hipErrorInvalidValue);
  inDynamic<<<1, threads, 64 * KiB + 4>>>(out, threads);
  CHECK_EQ(hipGetLastError(), hipErrorInvalidValue);
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(tooMuch), CASE(fixed<62 * KiB>), CASE(fixed<64 * KiB>), CASE(dynamic)};
  return runCases(cases, argc, argv);
}
