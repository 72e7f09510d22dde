// What the kernels that check_random_test.go writes share.
#pragma once
#include "cases.h"

enum { blocks = 3 };

// `never` is 0, which the compiler cannot know.
#define PARAMETERS                                                                                                            \
  const unsigned *in, const unsigned *freed, const unsigned *host, const unsigned *unset, unsigned *scratch, unsigned *marks, \
      unsigned *bins, unsigned *out, int bad, int never

// The last element of cells2 is never written.
#define BEGIN(threads, block, thread)                             \
  constexpr int T = threads, N = blocks * T;                      \
  __shared__ unsigned cells[T], cells2[T + 1];                    \
  extern __shared__ unsigned dynamic[];                           \
  const int t = threadIdx.x, g = inGrid();                        \
  const bool chosen = is(block, thread), stray = bad && chosen;   \
  const bool inChosenBlock = blockIdx.x == block;                 \
  unsigned v = g * 2654435761u >> 8, own[6] = {1, 2, 3, 4, 5, v}; \
  cells[t] = cells2[t] = dynamic[t] = v;                          \
  __syncthreads()

#define END out[g] = v + own[v % 6]

__device__ __attribute__((noinline)) unsigned mix(unsigned* own, unsigned v) { return own[v % 6] ^= v; }

// `marks` has a row for each line of the source.
static void launch(void (*kernel)(PARAMETERS), int threads, int lines) {
  const int n = blocks * threads;
  using Words = Buffer<unsigned>;
  unsigned* freed = Words(n);
  kernel<<<blocks, threads, threads * sizeof(unsigned)>>>(Words(n), freed, std::vector<unsigned>(n).data(), Words(n, unwritten),
                                                          Words(n), Words(n * lines), Words(8), Words(n), bad, 0);
}
