// What holds on a device whose warps are in lockstep and whose blocks can wait for one another, as on AMD's GPUs.
#include <numeric>

#include "block_shapes.h"
// It needs the runtime's header before it.
#include <hip/hip_cooperative_groups.h>

__device__ __attribute__((noinline)) void rotate(int* values, int lane) { values[lane] = values[(lane + 31) % 32]; }

// Nothing here is volatile, and nothing synchronises.
__global__ void exchange(int* values) {
  __shared__ int sums[64];
  const int t = threadIdx.x, lane = t % 32;
  sums[t] = values[t];
  for (int distance = 1; distance < 32; distance *= 2) {
    if (lane >= distance) sums[t] += sums[t - distance];
  }
  values[t] = sums[t];
  for (int turn = 0; turn < 3; turn++) rotate(values + t - lane, lane);
}

static void plainMemory() {
  int* values = toDevice(std::vector<int>(64, 1));
  exchange<<<1, 64>>>(values);
  const std::vector<int> got = toHost(values, 64);
  for (int t = 0; t < 64; t++) CHECK_EQ(got[t], (t + 29) % 32 + 1);
}

__global__ void wrapsInShared(unsigned back, int* out) {
  __shared__ int values[64];
  values[threadIdx.x] = threadIdx.x;
  __syncthreads();
  const int before = ((volatile int*)values)[int(threadIdx.x - back)];  // the first thread discards it
  out[threadIdx.x] = (values + 1)[threadIdx.x - back] + (threadIdx.x ? before + 1 - threadIdx.x : 0);
}

static void sharedAddressesWrap() {
  int* out = toDevice(std::vector<int>(64, -1));
  wrapsInShared<<<1, 64>>>(1, out);
  const std::vector<int> got = toHost(out, 64);
  for (int t = 0; t < 64; t++) CHECK_EQ(got[t], t);
}

// The last warp of the last block goes first, and each waits for the one after it.
__global__ void countDown(volatile int* turn, int* order) {
  const int warp = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
  while (*turn != warp) {
  }
  order[warp] = warp + 1 < int(gridDim.x * blockDim.x / 32) ? order[warp + 1] + 1 : 1;
  __threadfence();
  *turn = warp - 1;
}

static void warpsAndBlocksWait() {
  int units;
  CHECK_OK(hipDeviceGetAttribute(&units, hipDeviceAttributeMultiprocessorCount, 0));
  const int blocks = units + 5, warps = 3 * blocks;
  int* order = toDevice(std::vector<int>(warps));
  countDown<<<blocks, 96>>>(toDevice<int>({warps - 1}), order);
  CHECK_EQ(valueAt(order), warps);
}

// A subtraction that is undone again is a wait too.
__global__ void semaphore(int* count, int* out) {
  if (threadIdx.x == 0) {
    while (atomicSub(count, 1) <= 0) atomicAdd(count, 1);
    *out = 1;
  } else if (threadIdx.x == 32) {
    atomicAdd(count, 1);
  }
}

__global__ void takeTurns(int* lock, int* total) {
  for (bool done = threadIdx.x != 0; !done;) {
    if (atomicCAS(lock, 0, 1) != 0) continue;
    *(volatile int*)total += 1;
    __threadfence();
    done = atomicExch(lock, 0);
  }
}

static void locks() {
  int* words = toDevice<int>({0, 0, 0, 0});
  semaphore<<<1, 64>>>(words, words + 1);
  takeTurns<<<20000, 64>>>(words + 2, words + 3);
  CHECK(toHost(words, 4) == std::vector<int>({0, 1, 0, 20000}));
}

__global__ void countAfterDelay(int* seen, long long ticks) {
  __shared__ int begun;
  begun = 0;
  __syncthreads();
  atomicAdd(&begun, 1);
  const long long start = clock64();
  for (int turn = 0; turn < 2 || clock64() - start < ticks;) turn += turn < 2;
  seen[threadIdx.x] = atomicAdd(&begun, 0);
}

// Warps wait out a delay together, so it does not grow with their number.
static void delaysOverlap() {
  int* seen = toDevice(std::vector<int>(256));
  countAfterDelay<<<1, 256>>>(seen, 1000000);
  for (int count : toHost(seen, 256)) CHECK_EQ(count, 256);
}

__global__ void reverseAcrossGrid(int* values, int rounds) {
  const cooperative_groups::grid_group grid = cooperative_groups::this_grid();
  const cooperative_groups::thread_group& any = grid;
  for (int round = 0; round < rounds; round++) {
    const int opposite = values[grid.size() - 1 - grid.thread_rank()];
    grid.sync();
    values[grid.thread_rank()] = opposite + grid.is_valid();
    any.sync();
  }
}

static void reverses(int blocks, int threads) {
  int rounds = 101;
  std::vector<int> start(blocks * threads);
  std::iota(start.begin(), start.end(), 0);
  int* values = toDevice(start);
  void* args[] = {&values, &rounds};
  CHECK_EQ(hipLaunchCooperativeKernel((void*)reverseAcrossGrid, 10000, threads, args, 0, nullptr),
           hipErrorCooperativeLaunchTooLarge);
  CHECK_OK(hipLaunchCooperativeKernel((void*)reverseAcrossGrid, blocks, threads, args, 0, nullptr));
  const std::vector<int> got = toHost(values, start.size());
  for (size_t i = 0; i < got.size(); i++) CHECK_EQ(got[i], start.size() - 1 - i + rounds);
}

static void cooperativeLaunch() {
  hipDeviceProp_t device;
  CHECK_OK(hipGetDeviceProperties(&device, 0));
  CHECK(device.cooperativeLaunch);
  const int units = device.multiProcessorCount;
  int perUnit;
  CHECK_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&perUnit, reverseAcrossGrid, 70, 0));
  CHECK_EQ(perUnit, 1);
  reverses(units, 70);
  reverses(16, 70);
  // Programs take this many for granted.
  CHECK_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&perUnit, reverseAcrossGrid, 32, 0));
  CHECK(perUnit * units >= 32);
  reverses(perUnit * units, 32);
  CHECK_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&perUnit, exchange, 64, 0));
  CHECK(perUnit * units >= 32);
}

__global__ void awaitFlag(volatile int* flags) {
  flags[1] = 1;
  while (!flags[0]) {
  }
}

__global__ void setFlag(int* flag) { *flag = 1; }

// The kernel that would have ended the other stream's wait never runs.
static void faultStopsTheDevice() {
  int* flags;
  hipStream_t waits, faults;
  CHECK_OK(hipHostMalloc(&flags, 3 * sizeof(int)));
  CHECK_OK(hipStreamCreate(&waits));
  CHECK_OK(hipStreamCreate(&faults));
  awaitFlag<<<1, 1, 0, waits>>>(flags);
  while (!((volatile int*)flags)[1]) {
  }
  CHECK_OK(hipStreamWaitValue32(faults, flags + 2, 1, hipStreamWaitValueEq, ~0u));
  setFlag<<<1, 1, 0, faults>>>(nullptr);
  setFlag<<<1, 1, 0, faults>>>(flags);
  ((volatile int*)flags)[2] = 1;
  CHECK_EQ(hipDeviceSynchronize(), hipErrorIllegalAddress);
  CHECK_EQ(flags[0], 0);
}

__device__ int descend(int depth, int* end) {
  return depth == *end ? __syncthreads_count(1) : descend(depth + 1, end) * 3 % 1000 + 1;
}

__global__ void recurse(int* end) {
  const int result = descend(0, end);
  __syncthreads();
  *end = result;
}

static void recursion() {
  int* end = toDevice<int>({4999});
  recurse<<<1, 40>>>(end);
  int want = 40;
  for (int depth = 0; depth < 4999; depth++) want = want * 3 % 1000 + 1;
  CHECK_EQ(valueAt(end), want);
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(plainMemory),       CASE(sharedAddressesWrap), CASE(warpsAndBlocksWait), CASE(locks),
                        CASE(cooperativeLaunch), CASE(faultStopsTheDevice), CASE(recursion),          CASE(delaysOverlap)};
  return RUN_CASE(cases, argc, argv);
}
