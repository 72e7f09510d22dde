// Masks that disagree with the active lanes, and code that counts on lockstep. It needs the headers of ROCm 6 or 7.
#define HIP_ENABLE_WARP_SYNC_BUILTINS
#include <hip/hip_runtime.h>
// It needs the one above.
#include <hip/hip_cooperative_groups.h>

#include "cases.h"

typedef unsigned long long Mask;

__global__ void tooWide(int* out, Mask mask) {
  if (blockIdx.x != 1 || threadIdx.x < 36 || threadIdx.x >= 48) return;
  out[threadIdx.x] = __shfl_sync(mask, threadIdx.x, 5);  // bad
}
CASE(tooWide) { tooWide<<<2, 64>>>(Buffer(64), bad ? 0xffffffff : 0xfff0); }

__global__ void tooNarrow(Mask* out, Mask mask) {
  if (blockIdx.x != 1 || threadIdx.x < 32) return;
  out[threadIdx.x] = __ballot_sync(mask, threadIdx.x % 2);  // bad
}
CASE(tooNarrow) { tooNarrow<<<2, 64>>>(Buffer<Mask>(64), bad ? 0xffff : ~0ull); }

__global__ void partialWarp(float* out, Mask last) {
  out[threadIdx.x] = __shfl_down_sync(threadIdx.x < 32 ? 0xffffffff : last, 1.0f * threadIdx.x, 1);  // bad
}
CASE(partialWarp) { partialWarp<<<1, 40>>>(Buffer<float>(40), bad ? 0xffffffff : 0xff); }

__global__ void halves(int* out) {
  Mask own = threadIdx.x % 32 < 16 ? 0xffff : 0xffff0000;
  out[threadIdx.x] = __any_sync(own, threadIdx.x == 3) + __shfl_xor_sync(own, threadIdx.x, 1);
  if (threadIdx.x % 3) out[threadIdx.x] += __all_sync(__activemask(), 1);
}
CASE(halves) { halves<<<1, 64>>>(Buffer(64)); }

enum Meeting { none, syncWarp, syncTile, fence, shuffle, vote };
__global__ void exchange(int* out, Meeting meeting) {
  __shared__ int cells[8];
  if (is(1, 35)) cells[2] = 1;  // other
#if HIP_VERSION_MAJOR >= 7
  if (meeting == syncWarp) __syncwarp();
#else
  if (meeting == syncWarp) cooperative_groups::coalesced_threads().sync();
#endif
  if (meeting == syncTile) cooperative_groups::tiled_partition<32>(cooperative_groups::this_thread_block()).sync();
  if (meeting == fence) __threadfence_block();
  if (meeting == shuffle) out[inGrid()] = __shfl(threadIdx.x, 0);
  if (meeting == vote) out[inGrid()] = __any(threadIdx.x == 1);
  if (is(1, 40)) out[inGrid()] = cells[2];  // bad
}

CASE(bySyncWarp) { exchange<<<2, 64>>>(Buffer(128), bad ? none : syncWarp); }

CASE(bySyncTile) { exchange<<<2, 64>>>(Buffer(128), syncTile); }

CASE(byFence) { exchange<<<2, 64>>>(Buffer(128), fence); }

CASE(byShuffle) { exchange<<<2, 64>>>(Buffer(128), shuffle); }

CASE(byVote) { exchange<<<2, 64>>>(Buffer(128), vote); }

CASE(byLockstep) { exchange<<<2, 64>>>(Buffer(128), none); }

__global__ void throughGlobal(int* cells, int bad) {
  if (is(1, 35)) cells[0] = cells[2];  // other
  if (!bad) __syncthreads();
  if (is(1, 40)) cells[2] = 1;  // bad
}
CASE(throughGlobal) { throughGlobal<<<2, 64>>>(Buffer(8), bad); }
