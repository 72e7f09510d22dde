// What the random kernels of lockstep_random_test.go share. Each warp has a region of each array to itself, so that the
// results depend on the order within a warp alone. The program prints a digest of what each kernel leaves in memory.
#pragma once

#include "kernel_check.h"

constexpr unsigned region = 128, maxWarps = 4, blocks = 2, slack = 8;
constexpr unsigned blockWords = maxWarps * region, words = blocks * blockWords + slack;

typedef unsigned short __attribute__((may_alias)) Short;
typedef unsigned long long __attribute__((may_alias, aligned(4))) Long;

struct __attribute__((may_alias)) Three {
  unsigned a, b, c;
};

// It reaches its memory as CUB's collectives do.
struct Exchange {
  unsigned* storage;

  __device__ __attribute__((noinline)) void put(unsigned at, unsigned value) const { storage[at] = value; }
  __device__ __attribute__((noinline)) unsigned get(unsigned at) const { return storage[at]; }
};

__device__ unsigned variable[words];
extern __shared__ unsigned dynamic[];

// Where the second array lies.
enum Aliasing { apart, overlapping, inVariable };

using Kernel = void (*)(unsigned* first, unsigned* second, unsigned* const* table, unsigned* out, unsigned one);

inline void run(Kernel kernel, const char* name, dim3 shape, Aliasing aliasing, unsigned offset) {
  std::vector<unsigned> start(words);
  for (unsigned i = 0; i < words; i++) start[i] = i * 2654435761u >> 7;
  Buffer<unsigned> first(start), own(start), out(words);
  unsigned* second = own;
  CHECK_OK(hipMemcpyToSymbol(variable, start.data(), sizeof variable));
  if (aliasing == overlapping) second = first + offset;
  if (aliasing == inVariable) CHECK_OK(hipGetSymbolAddress((void**)&second, variable));
  Buffer<unsigned*> table({first, second});
  printf("%s", name);
  fflush(stdout);
  kernel<<<blocks, shape, blockWords * sizeof(unsigned)>>>(first, second, table, out, 1);
  CHECK_OK(hipGetLastError());
  CHECK_OK(hipMemcpyFromSymbol(start.data(), variable, sizeof variable));
  for (const auto& contents : {out.read(), first.read(), own.read(), start}) {
    unsigned digest = 0;
    for (unsigned word : contents) digest = (digest ^ word) * 16777619 + (digest >> 13);
    printf(" %08x", digest);
  }
  puts("");
}
