// Inputs and comparisons for the tests of arithmetic.
#ifndef HIPICD_TESTS_FLOATS_H
#define HIPICD_TESTS_FLOATS_H

#include <stdint.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>
#include <type_traits>
#include <vector>

#include "check.h"

template <class To, class From>
__host__ __device__ To bitsOf(From from) {
  return __builtin_bit_cast(To, from);
}

template <class T>
using Bits = std::conditional_t<sizeof(T) == 8, int64_t, std::conditional_t<sizeof(T) == 4, int32_t, int16_t>>;

// How many numbers of the type lie from a to b. A NaN, or a zero of the wrong sign, is far from all others.
template <class T>
double ulpsApart(T a, T b) {
  if (a != a || b != b) return a != a && b != b ? 0 : INFINITY;
  Bits<T> x = bitsOf<Bits<T>>(a), y = bitsOf<Bits<T>>(b);
  if ((x < 0) != (y < 0)) return INFINITY;
  return x > y ? x - y : y - x;
}

template <class T>
std::vector<T> edgeValues() {
  using L = std::numeric_limits<T>;
  std::vector<T> edges = {L::quiet_NaN()};
  for (T x : {T(0), L::denorm_min(), L::min(), L::epsilon(), T(0.5), 1 - L::epsilon() / 2, T(1), 1 + L::epsilon(), T(1.5), T(2),
              T(2.5), T(3), T(M_PI), 1 / L::epsilon() + 1, L::max(), L::infinity()}) {
    edges.insert(edges.end(), {x, -x});
  }
  return edges;
}

// Memory that both the host and kernels use.
template <class T>
T* shared(size_t count) {
  T* memory;
  CHECK_OK(hipMallocManaged((void**)&memory, count * sizeof(T)));
  return memory;
}

inline void finish() {
  CHECK_OK(hipGetLastError());
  CHECK_OK(hipDeviceSynchronize());
}

#endif
