// Races. In each faulty twin, one pair of threads races.
#include <hip/hip_runtime.h>
// It needs the one above.
#include <hip/hip_cooperative_groups.h>

#include "cases.h"

__global__ void readAfterWrite(int* out, int bad) {
  __shared__ int cells[8];
  if (threadIdx.x < 8) cells[threadIdx.x] = 0;
  __syncthreads();
  if (is(1, 3)) cells[2] = 1;  // other
  if (!bad) __syncthreads();
  if (is(1, 40)) *out = cells[2];  // bad
}
CASE(readAfterWrite) { readAfterWrite<<<2, 64>>>(Buffer(1), bad); }

// The second barrier of a loop is the one that is forgotten.
__global__ void writeAfterRead(int* out, int rounds, int bad) {
  __shared__ int cells[8];
  for (int round = 0; round < rounds; round++) {
    if (is(1, 3)) cells[2] = round;  // bad
    __syncthreads();
    if (is(1, 40)) *out += cells[2];  // other
    if (!bad) __syncthreads();
  }
}
CASE(writeAfterRead) { writeAfterRead<<<2, 64>>>(Buffer(1), 2, bad); }

__global__ void sameValue(int* out, int bad) {
  __shared__ int cell;
  if (is(0, 3) || (bad && is(0, 70))) cell = 1;  // bad, other
  __syncthreads();
  out[threadIdx.x] = cell;
}
CASE(sameValue) { sameValue<<<1, 96>>>(Buffer(96), bad); }

// A write must be checked against every warp that has read, not only the last.
__global__ void severalReaders(int* out, int bad) {
  __shared__ int cell;
  if (is(0, 0)) cell = 1;
  __syncthreads();
  if (is(0, 3) || is(0, 70)) out[threadIdx.x] = cell;  // other
  if (!bad) __syncthreads();
  if (is(0, 70)) cell = 2;  // bad
  __syncthreads();
  out[threadIdx.x] += cell;
}
CASE(severalReaders) { severalReaders<<<1, 96>>>(Buffer(96), bad); }

__global__ void sharedBytes(char* out, int bad) {
  extern __shared__ char bytes[];
  if (is(0, 3)) bytes[1] = 1;         // other
  if (is(0, 40)) bytes[2 - bad] = 2;  // bad
  __syncthreads();
  out[threadIdx.x] = bytes[1];
}
CASE(sharedBytes) { sharedBytes<<<1, 64, 4>>>(Buffer<char>(64), bad); }

__global__ void globalBytes(char* out, int bad) {
  if (is(0, 3)) out[1] = 1;         // other
  if (is(1, 40)) out[2 - bad] = 2;  // bad
}

CASE(deviceBytes) {
  Buffer<char> out(4);  // made
  globalBytes<<<2, 64>>>(out, bad);
}

CASE(managedBytes) {
  char* out;
  CHECK_OK(hipMallocManaged(&out, 4));  // made
  globalBytes<<<2, 64>>>(out, bad), finish();
  CHECK_OK(hipFree(out));
}

CASE(pinnedBytes) {
  char* out;
  CHECK_OK(hipHostMalloc(&out, 4));  // made
  globalBytes<<<2, 64>>>(out, bad), finish();
  CHECK_OK(hipHostFree(out));
}

__global__ void globalInBlock(int* cells, int bad) {
  if (is(1, 3)) cells[2] = 1;  // other
  if (!bad) __syncthreads();
  if (is(1, 40)) cells[0] = cells[2];  // bad
}
CASE(globalInBlock) { globalInBlock<<<2, 64>>>(Buffer(8), bad); }

// A barrier does nothing for another block.
__device__ int mailbox[8];
__global__ void betweenBlocks(int bad) {
  if (is(0, 3)) mailbox[2] = 1;  // other
  __syncthreads();
  if (is(2 * bad, 40)) mailbox[0] = mailbox[2];  // bad
}
CASE(betweenBlocks) { betweenBlocks<<<3, 64>>>(bad), finish(); }

__global__ void atomicAndPlain(int* cells, int bad) {
  if (is(0, 3)) atomicAdd(&cells[2], 1);  // other
  if (is(1, 40) && bad) cells[2] = 1;     // bad
  if (is(1, 40) && !bad) atomicExch(&cells[2], 1);
}
CASE(atomicAndPlain) { atomicAndPlain<<<2, 64>>>(Buffer(8), bad); }

__global__ void message(int* cells, int* flag, int reader, int fence) {
  if (is(0, 3)) {
    cells[2] = 1;  // other
    if (fence == 1) __threadfence_block();
    if (fence == 2) __threadfence();
    atomicExch(flag, 1);
  }
  if (is(reader, 40)) {
    while (!atomicAdd(flag, 0)) continue;
    if (fence == 1) __threadfence_block();
    if (fence == 2) __threadfence();
    cells[0] = cells[2];  // bad
  }
}

CASE(missingFence) { message<<<2, 64>>>(Buffer(8), Buffer(1), 1, bad ? 0 : 2); }

CASE(narrowFence) { message<<<2, 64>>>(Buffer(8), Buffer(1), bad, 1); }

__global__ void releaseAcquire(int* cells, int* flag, int reader, bool releases, bool acquires) {
  if (is(0, 3)) {
    cells[2] = 1;  // other
    if (releases) __hip_atomic_store(flag, 1, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);
    if (!releases) __hip_atomic_store(flag, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  }
  if (is(reader, 40)) {
    while (acquires && !__hip_atomic_load(flag, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT)) continue;
    while (!acquires && !__hip_atomic_load(flag, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)) continue;
    cells[0] = cells[2];  // bad
  }
}

CASE(missingRelease) { releaseAcquire<<<2, 64>>>(Buffer(8), Buffer(1), 1, !bad, true); }

CASE(missingAcquire) { releaseAcquire<<<2, 64>>>(Buffer(8), Buffer(1), 1, true, !bad); }

enum Fence { toRelease, toAcquire, forBlock, forWarp, forBarrier };
__device__ void fence(Fence kind) {
  if (kind == toRelease) __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent");
  if (kind == toAcquire) __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
  if (kind == forBlock) __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "workgroup");
  if (kind == forWarp) __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "wavefront");
}
__global__ void fenced(int* cells, int* flag, int reader, Fence before, Fence after) {
  if (is(0, 3)) {
    cells[2] = 1;  // other
    fence(before);
    __hip_atomic_store(flag, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  }
  while (is(reader, 40) && !__hip_atomic_load(flag, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)) continue;
  if (after == forBarrier) __syncthreads();
  fence(after);
  if (is(reader, 40)) cells[0] = cells[2];  // bad
}

CASE(fenceDoesNotRelease) { fenced<<<2, 64>>>(Buffer(8), Buffer(1), 1, bad ? toAcquire : toRelease, toAcquire); }

CASE(fenceDoesNotAcquire) { fenced<<<2, 64>>>(Buffer(8), Buffer(1), 1, toRelease, bad ? toRelease : toAcquire); }

CASE(narrowAcquire) { fenced<<<2, 64>>>(Buffer(8), Buffer(1), bad, toRelease, forBlock); }

CASE(barrierAsAcquire) { fenced<<<2, 64>>>(Buffer(8), Buffer(1), bad, toRelease, forBarrier); }

CASE(warpFence) { fenced<<<2, 64>>>(Buffer(8), Buffer(1), 0, bad ? forWarp : forBlock, forBlock); }

__global__ void narrowAtomic(int* cells, int second) {
  if (is(0, 3)) __hip_atomic_fetch_add(&cells[2], 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);  // other
  if (is(second, 40)) atomicAdd(&cells[2], 1);                                                         // bad
}
CASE(narrowAtomic) { narrowAtomic<<<2, 64>>>(Buffer(8), bad); }

// Every thread reads its left neighbour's cell, and those that begin a warp have no use for it.
__global__ void speculativeRead(int* out, int bad) {
  __shared__ int cells[65];
  cells[threadIdx.x + 1] = 0;
  __syncthreads();
  cells[threadIdx.x + 1] = 1;     // other
  int left = cells[threadIdx.x];  // bad
  if (threadIdx.x % 32 != 0 || (bad && threadIdx.x == 32)) out[threadIdx.x] = left;
}
CASE(speculativeRead) { speculativeRead<<<1, 64>>>(Buffer(64), bad); }

// The last block to finish adds up the results of all.
__global__ void lastBlockSums(int* parts, unsigned* finished, int* sum, int bad) {
  __shared__ bool last;
  if (threadIdx.x == 0) {
    parts[blockIdx.x] = 1;  // other
    if (!bad) __threadfence();
    last = atomicAdd(finished, 1) == gridDim.x - 1;
  }
  __syncthreads();
  if (last && threadIdx.x >= 32 && threadIdx.x < 32 + gridDim.x) atomicAdd(sum, parts[threadIdx.x - 32]);  // bad
}
CASE(lastBlockSums) {
  Buffer sum(1);
  lastBlockSums<<<20, 64>>>(Buffer(20), Buffer<unsigned>(1), sum, bad);
  CHECK_EQ(sum.at(0), 20);
}

__global__ void acrossGrid(int* cells, int bad) {
  if (is(0, 3)) cells[2] = 1;  // other
  if (!bad) cooperative_groups::this_grid().sync();
  if (is(1, 40)) cells[0] = cells[2];  // bad
}
CASE(acrossGrid) {
  Buffer cells(8);
  void* arguments[] = {&cells.start, &bad};
  CHECK_OK(hipLaunchCooperativeKernel((const void*)acrossGrid, 2, 64, arguments, 0, nullptr));
}

// Without a loop that waits, volatile is only the old way to sum within a warp.
__global__ void volatileShared(int* out, int bad) {
  __shared__ volatile int cells[8];
  if (threadIdx.x < 8) cells[threadIdx.x] = 0;
  __syncthreads();
  if (is(1, 3)) cells[2] = 1;  // other
  if (!bad) __syncthreads();
  if (is(1, 40)) *out = cells[2];  // bad
}
CASE(volatileShared) { volatileShared<<<2, 64>>>(Buffer(1), bad); }

__global__ void volatileFlag(int* cells, volatile int* flag, int bad) {
  if (is(0, 3)) {
    cells[2] = 1;  // other
    if (!bad) __threadfence();
    *flag = 1;
  }
  if (is(1, 40)) {
    while (!*flag) continue;
    cells[0] = cells[2];  // bad
  }
}
CASE(volatileFlag) { volatileFlag<<<2, 64>>>(Buffer(8), Buffer(1), bad); }

// Where nothing looks for a signal, a volatile write is none.
__global__ void volatileWrites(volatile int* cells, int bad) {
  if (is(0, 3)) cells[2] = 1;         // other
  if (is(1, 40)) cells[3 - bad] = 2;  // bad
}
CASE(volatileWrites) { volatileWrites<<<2, 64>>>(Buffer(8), bad); }

__global__ void volatileData(volatile int* cells, int* flag, int bad) {
  if (is(0, 3)) {
    cells[2] = 1;  // other
    if (!bad) __threadfence();
    atomicExch(flag, 1);
  }
  if (is(1, 40)) {
    while (!atomicAdd(flag, 0)) continue;
    cells[0] = cells[2];  // bad
  }
}
CASE(volatileData) { volatileData<<<2, 64>>>(Buffer(8), Buffer(1), bad); }

__global__ void volatilePeek(int* largest) {
  if (inGrid() > *(volatile int*)largest) atomicMax(largest, inGrid());
}
CASE(volatilePeek) { volatilePeek<<<4, 64>>>(Buffer(1)); }

__global__ void sharedFlag(int* out, int bad) {
  __shared__ volatile int flag;
  __shared__ int cells[8];
  if (threadIdx.x < 8) cells[threadIdx.x] = 0;
  if (threadIdx.x == 0) flag = 0;
  __syncthreads();
  if (is(1, 40)) {
    cells[2] = 1;  // other
    if (!bad) __threadfence_block();
    flag = 1;
  }
  if (is(1, 3)) {
    while (!flag) continue;
    *out = cells[2];  // bad
  }
}
CASE(sharedFlag) { sharedFlag<<<2, 64>>>(Buffer(1), bad); }

__global__ void locked(int* lock, int* sum) {
  if (threadIdx.x % 32 != 0) return;
  while (atomicCAS(lock, 0, 1)) continue;
  __threadfence();
  *sum += 1;
  __threadfence();
  atomicExch(lock, 0);
}
CASE(locked) {
  Buffer sum(1);
  locked<<<20, 96>>>(Buffer(1), sum);
  CHECK_EQ(sum.at(0), 60);
}

__global__ void compareAndSwap(int* largest) {
  int old = *largest, assumed;
  do {
    assumed = old;
    old = atomicCAS(largest, assumed, max(assumed, inGrid()));
  } while (old != assumed);
}
CASE(compareAndSwap) {
  Buffer largest(1);
  compareAndSwap<<<4, 64>>>(largest);
  CHECK_EQ(largest.at(0), 255);
}

// Each launch reads what other blocks of the one before have written.
__global__ void launches(const int* in, int* out) { out[inGrid()] = in[255 - inGrid()] + in[0]; }
CASE(launches) {
  Buffer a(256), b(256);
  for (int i = 0; i < 300; i++) launches<<<4, 64>>>(i % 2 ? a : b, i % 2 ? b : a);
}
