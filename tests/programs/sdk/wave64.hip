// Kernels that count on warps of 64 threads, and some that look as if they did. Each case checks its result only if the
// launch succeeds, and a launch that fails ends the program with status 2.
#include "../check.h"

constexpr int threads = 128;

template <int Width>
__global__ void sumInWidth(int* out) {
  int sum = 1;
  for (int lanes = Width / 2; lanes; lanes /= 2) sum += __shfl_xor(sum, lanes, Width);
  *out = sum;
}

__global__ void sumByReach(int* out) {
  double sum = 1;
  for (int lanes = 32; lanes; lanes /= 2) sum += __shfl_down(sum, lanes);
  if (threadIdx.x == 0) *out = sum;
}

__global__ void broadcastInWidth(int* out) { *out = __shfl(threadIdx.x + 1, 63, 64) % 64 + 64; }

__device__ int laneOf(int thread) { return thread % 64; }

__global__ void countByBallot(int* out) {
  const auto votes = __ballot(true);
  if (laneOf(blockIdx.x * blockDim.x + threadIdx.x) == 0) *out = __popcll(votes);
}

__global__ void sumInLockstep(int* out) {
  __shared__ int sums[threads];
  const int t = threadIdx.x;
  sums[t] = t % 2;
  __syncthreads();
  if (t < 64) {
    volatile int* shared = sums;
    for (int lanes = 64; lanes; lanes /= 2) shared[t] += shared[t + lanes];
  }
  if (t == 0) *out = sums[0];
}

__global__ void broadcastLast(int* out) { *out = __shfl(threadIdx.x + 1.f, 63); }

__global__ void readLast(int* out) { *out = __builtin_amdgcn_readlane(threadIdx.x + 1, 63); }

__global__ void addLowerHalf(int* out) {
  const int sum = 32 + __builtin_amdgcn_update_dpp(0, 32, 0x143, 0xc, 0xf, false);
  if (threadIdx.x == 63) *out = sum;
}

__global__ void writeFromLastLane(int* out) {
  if (__lane_id() == 63) *out = 64;
}

__global__ void writeIfAllVote(int* out) {
  if (__ballot(*out != 1) == ~0ull) *out = 64;
}

// With lanes that are counted in warpSize, its last step does nothing in a warp of 32.
__global__ void scanOneStepTooFar(int* out) {
  int sum = 1;
  for (int lanes = 1; lanes <= 32; lanes *= 2) {
    const int below = __shfl_up(sum, lanes);
    if (threadIdx.x % warpSize >= lanes) sum += below;
  }
  if (threadIdx.x == 31) *out = sum;
}

// Each warp of 32 has 64 items, so the optimiser finds its first one by rounding down to that.
__global__ void exchangePairs(int* out) {
  __shared__ int items[2 * threads];
  const unsigned first = 2 * threadIdx.x / 64 * 64;
  items[2 * threadIdx.x] = items[2 * threadIdx.x + 1] = 64;
  __builtin_amdgcn_wave_barrier();
  *out = items[first + __lane_id()];
}

// It works in tiles of 64, and asks how wide a warp is.
__global__ void sumPortably(int* out) {
  int sum = threadIdx.x / 64;
  for (int lanes = warpSize / 2; lanes; lanes /= 2) sum += __shfl_down(sum, lanes);
  sum = __shfl(sum, warpSize);
  if (warpSize == 64) sum += __shfl_down(0, 32, 64);
  if (threadIdx.x % warpSize == 0) atomicAdd(out, sum);
}

// It looks like countByBallot, but its 64 is the length of a row.
__global__ void countInRows(int* out) {
  const int votes = __popcll(__ballot(threadIdx.x / 64 == 1));
  if (__shfl(threadIdx.x, 0) == threadIdx.x) atomicAdd(out, votes);
}

__global__ void countInTiles(int* out) { atomicAdd(out, threadIdx.x / 64); }

template <void (*Kernel)(int*), int Want = 64>
void launch() {
  int* out;
  CHECK_OK(hipMallocManaged(&out, sizeof *out));
  *out = 0;
  Kernel<<<1, threads>>>(out);
  if (hipDeviceSynchronize() != hipSuccess) exit(2);
  CHECK_EQ(*out, Want);
}

int main(int argc, char** argv) {
  const Case cases[] = {
      {"width", launch<sumInWidth<64>>}, {"reach", launch<sumByReach>},           {"source", launch<broadcastInWidth>},
      {"ballot", launch<countByBallot>}, {"lockstep", launch<sumInLockstep>},     {"narrow", launch<sumInWidth<32>, 32>},
      {"portable", launch<sumPortably>}, {"tiles", launch<countInTiles>},         {"last", launch<broadcastLast>},
      {"readlane", launch<readLast>},    {"dpp", launch<addLowerHalf>},           {"lane", launch<writeFromLastLane>},
      {"votes", launch<writeIfAllVote>}, {"scan", launch<scanOneStepTooFar, 32>}, {"pairs", launch<exchangePairs>},
      {"rows", launch<countInRows>},
  };
  return RUN_CASE(cases, argc, argv);
}
