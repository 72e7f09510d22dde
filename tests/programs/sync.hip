// Barriers and warp operations. A kernel whose name starts with "direct" must keep the device's
// barriers, and one that starts with "machine" must become a state machine.
#include <hip/hip_runtime.h>
// It needs the runtime's header first.
#include <hip/hip_cooperative_groups.h>

#include "kernel_check.h"

namespace cg = cooperative_groups;

int sumOf(int first, int count) { return count * first + count * (count - 1) / 2; }

struct Matrices {
  const int *a, *b;
  int* c;
  int n;
  char spare[300];
};

__global__ void directTiles(Matrices m) {
  __shared__ int a[8][8], b[8][8];
  int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * 8 + y, column = blockIdx.x * 8 + x, sum = 0;
  if (blockIdx.x * 8 >= m.n) return;
  for (int at = 0; at < m.n; at += 8) {
    a[y][x] = row < m.n && at + x < m.n ? m.a[row * m.n + at + x] : 0;
    b[y][x] = column < m.n && at + y < m.n ? m.b[(at + y) * m.n + column] : 0;
    __syncthreads();
    for (int k = 0; k < 8; k++) sum += a[y][k] * b[k][x];
    __syncthreads();
  }
  if (row < m.n && column < m.n) m.c[row * m.n + column] = sum;
}

void tiledProduct() {
  const int n = 19;
  Buffer<int> a(ramp(n * n)), b(n * n, 2), c(n * n);
  directTiles<<<dim3(4, 3), dim3(8, 8)>>>({a, b, c, n});
  CHECK_EACH(c, 2 * sumOf(i / n * n, n));
}

__global__ void directTree(const int* in, const int* count, int* out) {
  extern __shared__ int partial[];
  int t = threadIdx.x, sum = 0;
  for (int i = t; i < *count; i += blockDim.x) sum += in[i];
  partial[t] = sum;
  __syncthreads();
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    if (t < half) partial[t] += partial[t + half];
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = partial[0];
}

template <class T>
__device__ T warpSum(T v) {
  for (int step = warpSize / 2; step > 0; step /= 2) v += __shfl_down(v, step);
  return v;
}

__global__ void directBlockSum(const int* in, double* out) {
  __shared__ double warps[32];
  int t = threadInBlock(), threads = blockDim.x * blockDim.y * blockDim.z;
  double v = warpSum<double>(in[blockIdx.x * threads + t]);
  if (t % warpSize == 0) warps[t / warpSize] = v;
  __syncthreads();
  if (t < warpSize) v = warpSum(t * warpSize < threads ? warps[t] : 0);
  if (t == 0) out[blockIdx.x] = v;
}

__device__ __noinline__ void lastWarp(volatile int* s, int t) {
  for (int step = 32; step > 0; step /= 2) s[t] += s[t + step];
}

__global__ void directLockstep(const int* in, int* out) {
  __shared__ int s[128];
  int t = threadIdx.x;
  s[t] = in[blockIdx.x * 128 + t];
  __syncthreads();
  if (t < 64) s[t] += s[t + 64];
  __syncthreads();
  if (t < 32) lastWarp(s, t);
  if (t == 0) out[blockIdx.x] = s[0];
}

// Each lane overwrites what a later lane has yet to read, unless they are in lockstep.
__global__ void directScan(int* data) {
  __shared__ int padded[2][48];
  volatile int* s = padded[threadIdx.x / 32] + 16;
  int lane = threadIdx.x % 32;
  s[lane - 16] = 0;
  s[lane] = data[threadIdx.x];
  for (int step = 1; step < 32; step *= 2) s[lane] += s[lane - step];
  data[threadIdx.x] = s[lane];
}

void reductions() {
  Buffer<int> in(ramp(3072)), count(1, 1000), out(3);
  directTree<<<3, 128, 128 * sizeof(int)>>>(in, count, out);
  CHECK_EACH(out, sumOf(0, 1000));
  directLockstep<<<3, 128>>>(in, out);
  CHECK_EACH(out, sumOf(128 * i, 128));
  for (dim3 block : {dim3(1024), dim3(5, 3, 7)}) {
    const int threads = block.x * block.y * block.z;
    Buffer<double> sums(3);
    directBlockSum<<<3, block>>>(in, sums);
    CHECK_EACH(sums, sumOf(threads * i, threads));
  }
  Buffer<int> data(ramp(64));
  directScan<<<1, 64>>>(data);
  CHECK_EACH(data, sumOf(i / 32 * 32, i % 32 + 1));
}

__global__ void directEarlyReturn(int n, int* out) {
  __shared__ int s[64];
  int t = threadIdx.x, own[4] = {};
  if (t >= n) return;
  for (int round = 0; round < 3; round++) {
    s[t] = t + round;
    __syncthreads();
    own[(t + round) % 4] = s[n - 1 - t];
    __syncthreads();
  }
  out[t] = own[(t + 2) % 4] + own[t % 4] + 1000 * __syncthreads_count(1);
}

void earlyReturn() {
  Buffer<int> out(64, -1);
  directEarlyReturn<<<1, 64>>>(37, out);
  CHECK_EACH(out, i < 37 ? 2 * (36 - i) + 2 + 37000 : -1);
}

// PoCL's own way is to load the value again after the barrier.
__global__ void directRotate(int* data) {
  int mine = data[threadIdx.x];
  __syncthreads();
  data[(threadIdx.x + 1) % 64] = mine;
}

// A loop that a target with simple barriers must not get as it is.
__global__ void severalExits(int limit, int* data) {
  int own[2] = {};
  for (int i = 0; i < 100; i++) {
    own[data[threadIdx.x] % 2] += data[63 - threadIdx.x];
    __syncthreads();
    if (i == limit) break;
    data[threadIdx.x] += 2;
    __syncthreads();
  }
  data[threadIdx.x] = own[threadIdx.x % 2];
}

void valuesAcrossBarriers() {
  Buffer<int> rotated(ramp(64)), sums(ramp(64));
  directRotate<<<1, 64>>>(rotated);
  CHECK_EACH(rotated, (i + 63) % 64);
  severalExits<<<1, 64>>>(2, sums);
  CHECK_EACH(sums, 3 * (63 - i) + 6);
}

__global__ void directBlockVotes(int* out) {
  int t = threadIdx.x, rounds = 0;
  while (__syncthreads_or(t > 10 * rounds)) rounds++;
  out[t] = rounds * 10000 + __syncthreads_count(t % 3) * 100 + __syncthreads_and(t < 50) * 8 + __syncthreads_and(t) * 4 +
           __syncthreads_or(t == 49) * 2 + __syncthreads_or(0);
}

void blockVotes() {
  Buffer<int> out(50);
  directBlockVotes<<<1, 50>>>(out);
  CHECK_EACH(out, 53310);
}

__global__ void directShuffles(long long* out) {
  int t = threadInBlock();
  out += 12 * t;
  out[0] = __lane_id();
  out[1] = __shfl(t, 3);
  out[2] = __shfl(t + 0.5f, 3, 8) * 2;
  out[3] = __shfl_up(t, 2, 16);
  out[4] = __shfl_down(t + (1ll << 40), 1, 4);
  out[5] = __shfl_xor(t, 5);
  out[6] = __ballot(t % 3 == 0);
  out[7] = __any(t == 40) * 2 + __all(t < 40);
  out[8] = __builtin_amdgcn_readfirstlane(t);
  out[9] = __builtin_amdgcn_ds_permute((t ^ 2) * 4, t);
  out[10] = __builtin_amdgcn_ds_swizzle(t, 0x041f) * 100 + __builtin_amdgcn_ds_swizzle(t, 0x801b);
  out[11] = __builtin_amdgcn_wavefrontsize() + __ockl_activelane_u32();
}

void shuffles() {
  for (dim3 block : {dim3(8, 8), dim3(3, 4, 6)}) {
    const int threads = block.x * block.y * block.z;
    const auto want = [&](int t, int column) -> long long {
      const int first = t / 32 * 32;
      long long thirds = 0;
      for (int lane = 0; lane < 32 && first + lane < threads; lane++) thirds |= (long long)((first + lane) % 3 == 0) << lane;
      const long long row[] = {t % 32,
                               first + 3,
                               (t / 8 * 8 + 3) * 2 + 1,
                               t % 16 < 2 ? t : t - 2,
                               (t % 4 == 3 ? t : t + 1) + (1ll << 40),
                               t ^ 5,
                               thirds,
                               (first == 32) * 2 + (first == 0),
                               first,
                               t ^ 2,
                               (t ^ 1) * 100 + (t ^ 3),
                               32 + t % 32};
      return row[column];
    };
    Buffer<long long> out(12 * threads);
    directShuffles<<<1, block>>>(out);
    CHECK_EACH(out, want(i / 12, i % 12));
  }
}

// ROCm 6 builds __match_any and the _sync forms so. They count on lanes meeting again after a branch.
__device__ unsigned matchAny(int value) {
  unsigned peers = 0;
  for (bool done = false; __any(!done);) {
    if (!done && (int)__builtin_amdgcn_readfirstlane(value) == value) {
      peers = __ballot(1);
      done = true;
    }
  }
  return peers;
}

__global__ void directMasks(unsigned* out) {
  int t = threadIdx.x;
  out += 5 * t;
  if (t % 2) {
    out[0] = __ballot(1);
  } else if (t % 4) {
    out[0] = __ballot(t % 8 == 2);
  }
  out[1] = __ballot(1);
  for (int turn = 0; turn < 4; turn++) {
    if (t % 4 == turn) out[2] = __ballot(1);
  }
  for (int turn = 0; turn <= t / 32; turn++) out[3] += __shfl_xor(t, 1);
  out[4] = matchAny(t / 8);
}

void activeMasks() {
  const auto want = [](int t, int column) {
    const unsigned present = t < 64 ? ~0u : 0xfff;
    const unsigned row[] = {(t % 2   ? 0xaaaaaaaa
                             : t % 4 ? 0x04040404
                                     : 0) &
                                present,
                            present, 0x11111111u << t % 4 & present, (t ^ 1) * (t / 32 + 1u), 0xffu << t % 32 / 8 * 8 & present};
    return row[column];
  };
  Buffer<unsigned> out(5 * 76);
  directMasks<<<1, 76>>>(out);
  CHECK_EACH(out, want(i / 5, i % 5));
}

__device__ int groupSum(cg::thread_group group, int* s, int v) {
  int rank = group.thread_rank();
  for (int half = group.size() / 2; half > 0; half /= 2) {
    s[rank] = v;
    group.sync();
    if (rank < half) v += s[rank + half];
    group.sync();
  }
  return v;
}

__global__ void directBlockGroup(int* out) {
  __shared__ int s[64];
  cg::thread_block block = cg::this_thread_block();
  int sum = groupSum(block, s, block.thread_rank());
  if (block.thread_rank() == 0) *out = sum;
}

__global__ void tileGroups(int size, int* out) {
  __shared__ int s[64];
  cg::thread_block block = cg::this_thread_block();
  int t = block.thread_rank();
  cg::thread_group tile = cg::tiled_partition(block, size);
  int sum = groupSum(tile, s + t - tile.thread_rank(), t);
  out[t] = cg::tiled_partition<16>(block).shfl(sum, 0);
  if (t % 2) {
    cg::coalesced_group odd = cg::coalesced_threads();
    out[t] += 10000 * odd.size() + 1000000 * odd.thread_rank();
  }
}

void groups() {
  Buffer<int> sum(1), out(64);
  directBlockGroup<<<1, 64>>>(sum);
  CHECK_EACH(sum, sumOf(0, 64));
  tileGroups<<<1, 64>>>(16, out);
  CHECK_EACH(out, sumOf(i / 16 * 16, 16) + i % 2 * (160000 + i % 32 / 2 * 1000000));
}

// The first warp waits for the last, in each way that programs do.
__global__ void machineWaits(int* flags, int* out) {
  __shared__ volatile int ready;
  int t = threadIdx.x;
  if (t == 0) ready = 0;
  __syncthreads();
  if (t == 0) {
    while (!ready) {
    }
    atomicExch(flags + 2, 1);
    while (atomicAdd(flags, 0) == 0) {
    }
    atomicExch(flags + 3, 1);
    while (!__atomic_load_n(flags + 1, __ATOMIC_ACQUIRE)) {
    }
  } else if (t == 95) {
    ready = 1;
    while (atomicCAS(flags + 2, 1, 1) != 1) {
    }
    atomicExch(flags, 1);
    while (atomicOr(flags + 3, 0) == 0) {
    }
    __atomic_store_n(flags + 1, 7, __ATOMIC_RELEASE);
  }
  out[t] = __shfl(t == 0 ? flags[1] : t, 0);
}

__device__ __noinline__ void lock(int* mutex) {
  while (atomicCAS(mutex, 0, 1) != 0) {
  }
}

__global__ void machineLock(int* mutex, int* total) {
  if (threadIdx.x % 32 != 0) return;
  lock(mutex);
  __threadfence();
  *(volatile int*)total += 1;
  __threadfence();
  atomicExch(mutex, 0);
}

void waiting() {
  Buffer<int> flags(4), out(96), mutex(1), total(1);
  machineWaits<<<1, 96>>>(flags, out);
  CHECK_EACH(out, i < 32 ? 7 : i / 32 * 32);
  machineLock<<<100, 128>>>(mutex, total);
  CHECK_EACH(total, 400);
}

// The block that finishes last adds up what the others wrote.
__global__ void lastBlock(int* partial, unsigned* finished, int* out) {
  __shared__ bool last;
  if (threadIdx.x == 0) {
    partial[blockIdx.x] = blockIdx.x;
    __threadfence();
    last = atomicAdd(finished, 1) == gridDim.x - 1;
  }
  __syncthreads();
  if (!last) return;
  __threadfence_system();
  int sum = warpSum(partial[threadIdx.x]);
  if (threadIdx.x == 0) *out = sum;
}

void fences() {
  Buffer<int> partial(32), out(1);
  Buffer<unsigned> finished(1);
  lastBlock<<<32, 32>>>(partial, finished, out);
  CHECK_EACH(out, sumOf(0, 32));
}

// The lanes of a warp exchange through plain shared memory, with no barrier.
__global__ void directTransposes(int* out, int n) {
  __shared__ int tile[2][32][32];
  int lane = threadIdx.x, warp = threadIdx.y, sum = 0;
  if (lane >= n) return;
  for (int i = 0; i < n; i++) tile[warp][i][lane] = i + 100 * lane;
  for (int i = 0; i < n; i++) sum += tile[warp][lane][i];
  tile[warp][0][lane] = sum;
  out[warp * n + lane] = tile[warp][0][n - 1 - lane];
}

// Each thread keeps to its own elements, so there is no need to meet.
__global__ void directOwnSlots(int* out, int n) {
  __shared__ int slots[128];
  __syncthreads();
  if (threadIdx.x >= n) return;
  slots[2 * threadIdx.x] = 3, slots[2 * threadIdx.x + 1] = threadIdx.x;
  for (int i = 0; i < n; i++) slots[2 * threadIdx.x] += slots[2 * threadIdx.x + 1];
  out[threadIdx.x] = slots[2 * threadIdx.x];
}

// The same within loops, and at constant distances.
__global__ void directNeighbours(int* out, int n) {
  __shared__ int scan[64], tree[64], staged[2][32], news[2];
  int t = threadIdx.x, lane = t % 32, sum = 0;
  scan[t] = 1, tree[t] = lane;
  __syncthreads();
  for (int d = 1; d < 32; d *= 2)
    if (lane >= d) scan[t] += scan[t - d];
  if (lane < 4) tree[t] += tree[t + 4];
  if (lane < 2) tree[t] += tree[t + 2];
  if (lane < 1) tree[t] += tree[t + 1];
  for (int i = 0; i < n; i++) {
    staged[t / 32][lane] = i + lane;
    for (int j = 0; j < 32; j++) sum += staged[t / 32][j];
  }
  for (int i = 0; i < n; i++) {
    if (lane == 31) news[t / 32] = 5 + i;
    sum += news[t / 32];
  }
  out[t] = scan[t] + (lane ? 0 : 100 * tree[t]) + 10000 * sum;
}

__global__ void directCounts(int* out) {
  __shared__ int counts[32];
  counts[threadIdx.x] = 0;
  atomicAdd(&counts[31 - threadIdx.x / 2], 1);
  out[threadIdx.x] = counts[threadIdx.x];
}

__device__ __noinline__ void sumDown(int* cells, int t) {
  for (int d = 32; d > 0; d /= 2)
    if (t < d) cells[t] += cells[t + d];
}

// Exchanges in a callee, in a loop that skips its barrier, by copies and by float atomics.
__global__ void directHiddenExchanges(int* out) {
  struct Triple {
    int x, y, z;
  };
  __shared__ int called[64], skipping[64], rows[2];
  __shared__ Triple triples[64];
  __shared__ float counts[64];
  int t = threadInBlock();
  called[t] = skipping[t] = t;
  __syncthreads();
  for (int d = 32; d > 0; d /= 2) {
    if (t < d) skipping[t] += skipping[t + d];
    if (d > 16) __syncthreads();
  }
  __syncthreads();
  sumDown(called, t);
  __syncthreads();
  triples[t] = Triple{1, 2, t};
  Triple mirrored = triples[t ^ 31];
  __syncthreads();
  counts[t] = 0;
  atomicAdd(&counts[t ^ 31], 1.0f);
  int count = counts[t];
  __syncthreads();
  if (threadIdx.x == 31) rows[threadIdx.y] = 7;
  out[t] = called[0] + skipping[0] + mirrored.z + count + rows[threadIdx.y];
}

// A column or a row for each thread, beside a table that all read.
__global__ void directOwnLines(int* out, int n) {
  __shared__ int columns[4 * 64], rows[4 * 64], pool[2 * 64];
  int t = threadIdx.x, *table = pool + blockDim.x;
  for (int i = 0; i < 4; i++) columns[i * blockDim.x + t] = rows[t * n + i] = 1;
  pool[t] = 0, table[t] = t;
  __syncthreads();
  if (t >= 40) return;
  for (int i = 1; i < n; i++) {
    columns[i * blockDim.x + t] += columns[(i - 1) * blockDim.x + t];
    rows[t * n + i] += rows[t * n + i - 1];
    pool[t] += table[i];
    out[t] = columns[i * blockDim.x + t] + rows[t * n + i] + pool[t];
  }
}

void plainSharedMemory() {
  Buffer<int> sums(64), counts(32), lines(40);
  directNeighbours<<<1, 64>>>(sums, 2);
  CHECK_EACH(sums, i % 32 + 1 + (i % 32 ? 0 : 100 * sumOf(0, 8)) + 10000 * (2 * sumOf(0, 32) + 32 + 5 + 6));
  directHiddenExchanges<<<1, dim3(32, 2)>>>(sums);
  CHECK_EACH(sums, 2 * sumOf(0, 64) + (i ^ 31) + 1 + 7);
  directCounts<<<1, 32>>>(counts);
  CHECK_EACH(counts, i < 16 ? 0 : 2);
  directOwnLines<<<1, 64>>>(lines, 4);
  CHECK_EACH(lines, 4 + 4 + sumOf(0, 4));
  const int n = 20;
  Buffer<int> out(2 * n);
  directTransposes<<<1, dim3(32, 2)>>>(out, n);
  CHECK_EACH(out, n * (n - 1 - i % n) + 100 * sumOf(0, n));
  directOwnSlots<<<1, 64>>>(out, 2 * n);
  CHECK_EACH(out, 3 + 2 * n * i);
}

__host__ __device__ int ackermann(int m, int n) { return m == 0 ? n + 1 : ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1)); }

__host__ __device__ int enterSideways(int t) {
  int a = t, b = 1;
  if (t % 2) goto middle;
  while (a < 100) {
    b += a;
  middle:
    a += b % 7 + 1;
  }
  return a + b;
}

// Both functions have loops with several entries, once recursion is removed.
__global__ void tangled(int* out) {
  __shared__ int s[64];
  s[threadIdx.x] = ackermann(2, threadIdx.x % 4) + enterSideways(threadIdx.x);
  __syncthreads();
  out[threadIdx.x] = s[63 - threadIdx.x];
}

void irreducibleLoops() {
  Buffer<int> out(64);
  tangled<<<1, 64>>>(out);
  CHECK_EACH(out, ackermann(2, (63 - i) % 4) + enterSideways(63 - i));
}

// These kernels are never launched: the test reads what lowering says of them.

extern "C" __global__ void wholeGrid() { cg::this_grid().sync(); }

__device__ void descend(int n) {
  __syncthreads();
  if (n > 0) descend(n - 1);
}

extern "C" __global__ void recursiveBarrier(int n) { descend(n); }

int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(tiledProduct),      CASE(reductions),       CASE(earlyReturn), CASE(blockVotes), CASE(shuffles),
      CASE(activeMasks),       CASE(groups),           CASE(waiting),     CASE(fences),     CASE(valuesAcrossBarriers),
      CASE(plainSharedMemory), CASE(irreducibleLoops),
  };
  return runCases(cases, argc, argv);
}
