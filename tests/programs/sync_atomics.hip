// Atomics, from threads of many blocks at once, and clocks.
#include "kernel_check.h"

constexpr int blocks = 400, threads = 50, all = blocks * threads;

template <class T>
__global__ void integers(T* cell) {
  T i = blockIdx.x * blockDim.x + threadIdx.x;
  atomicAdd(cell, i);
  atomicAdd_system(cell + 1, T(-2));
  atomicMin(cell + 2, T(i - 5));
  atomicMax(cell + 3, T(i - 5));
  atomicOr(cell + 4, T(1) << i % (8 * sizeof(T) - 1));
  atomicAnd(cell + 5, ~(T(1) << i % 4));
  atomicXor(cell + 6, i + 1);
  atomicAdd(cell + 7, atomicExch(cell + 8, T(3)));
  for (T seen = 0, old; (old = atomicCAS(cell + 9, seen, seen + 1)) != seen;) seen = old;
}

template <class T>
void checkIntegers(T least, T most) {
  const T start = 100;
  const T want[] = {start + T(all) * (all - 1) / 2,
                    start - 2 * all,
                    least,
                    most,
                    T(~0ull >> (65 - 8 * sizeof(T))),
                    96,
                    start ^ all,
                    2 * start + 3 * (all - 1),
                    3,
                    start + all};
  Buffer<T> cells(10, start);
  integers<T><<<blocks, threads>>>(cells);
  CHECK_EACH(cells, want[i]);
}

void integerAtomics() {
  checkIntegers<int>(-5, all - 6);
  checkIntegers<unsigned>(0, -1);
  checkIntegers<unsigned long long>(0, -1);
}

template <class T>
__global__ void reals(T* cell) {
  __shared__ T inBlock;
  T i = blockIdx.x * blockDim.x + threadIdx.x;
  if (threadIdx.x == 0) inBlock = 0;
  __syncthreads();
  atomicAdd(&inBlock, T(0.5));
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(cell, inBlock);
  atomicSub(cell + 1, T(0.25));
  __hip_atomic_fetch_min(cell + 2, -i, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  __hip_atomic_fetch_max(cell + 3, i, __ATOMIC_SEQ_CST, __HIP_MEMORY_SCOPE_SYSTEM);
  atomicAdd_system(cell + 4, atomicExch(cell + 5, T(2)));
}

template <class T>
void checkReals() {
  const T want[] = {1 + all * 0.5, 1 - all * 0.25, 1 - all, all - 1, 2 * all, 2};
  Buffer<T> cells(6, 1);
  reals<T><<<blocks, threads>>>(cells);
  CHECK_EACH(cells, want[i]);
}

void realAtomics() {
  checkReals<float>();
  checkReals<double>();
}

template <class T>
__global__ void narrow(T* cell) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  __atomic_fetch_add(cell, 1, __ATOMIC_RELAXED);
  __atomic_fetch_sub(cell + 1, 3, __ATOMIC_SEQ_CST);
  __atomic_fetch_min(cell + 2, -(i % 100), __ATOMIC_RELAXED);
  T expected = 1;
  if (__atomic_compare_exchange_n(cell + 3, &expected, -7, false, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED)) cell[4] += 1;
}

template <class T>
void checkNarrow() {
  const T want[] = {T(1 + all), T(1 - 3 * all), -99, -7, 2, 1, 1, 1};
  Buffer<T> cells(8, 1);
  narrow<T><<<blocks, threads>>>(cells);
  CHECK_EACH(cells, want[i]);
}

void narrowAtomics() {
  checkNarrow<signed char>();
  checkNarrow<short>();
}

__global__ void wrap(unsigned* cell) {
  atomicInc(cell, 6);
  atomicDec(cell + 1, 6);
}

void wrappingAtomics() {
  // From above the limit, the first step goes to 0 and to the limit.
  const unsigned want[] = {(all - 1) % 7, 6 - (all - 1) % 7};
  Buffer<unsigned> cells(2, 100);
  wrap<<<blocks, threads>>>(cells);
  CHECK_EACH(cells, want[i]);
}

__global__ void spin(long long ticks, int* backwards) {
  const long long start = clock64();
  for (long long now = start, before; now - start < ticks;) {
    before = now;
    now = clock();
    *backwards += now < before;
  }
}

void clocks() {
  Buffer<int> backwards(1);
  spin<<<1, 1>>>(1000000, backwards);
  CHECK_EACH(backwards, 0);
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(integerAtomics), CASE(realAtomics), CASE(narrowAtomics), CASE(wrappingAtomics), CASE(clocks)};
  return runCases(cases, argc, argv);
}
