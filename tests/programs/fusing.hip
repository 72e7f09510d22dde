// Sums of products whose result shows whether they were fused. FUSED says whether they should be.
#include <cmath>

#include "kernel_check.h"

template <class T>
__device__ T neverFused(T x, T y, T z) {
#pragma clang fp contract(off)
  return x * y - z;
}

// Each argument is 1 + e or its rounded square, so that each result is e * e or 0, but for its sign.
template <class T>
__global__ void sums(const T* in, T* out) {
  T x = in[0], y = in[1], square = in[2], negated = in[3];
  out[0] = x * y + negated;
  out[1] = x * y - square;
  out[2] = -(square - x * y);
  out[3] = -(-(x * y) + square);
  out[4] = neverFused(x, y, square);
}

__global__ void vectors(const float* in, float4* out) {
  *out =
      make_float4(in[0], in[0], in[0], in[0]) * make_float4(in[1], in[1], in[1], in[1]) - make_float4(in[2], in[2], in[2], in[2]);
}

template <class T, int exponent>
void scalars() {
  const T e = std::ldexp(1.0, exponent);
  Buffer<T> in({1 + e, 1 + e, 1 + 2 * e, -1 - 2 * e}), out(5);
  sums<T><<<1, 1>>>(in, out);
  CHECK_EACH(out, FUSED && i < 4 ? e * e : 0);
}

static void lanes() {
  const float e = 0x1p-15f;
  Buffer<float> in({1 + e, 1 + e, 1 + 2 * e}), out(4);
  vectors<<<1, 1>>>(in, (float4*)(float*)out);
  CHECK_EACH(out, FUSED ? e * e : 0);
}

int main(int argc, char** argv) {
  const Case cases[] = {
      {"halves", scalars<_Float16, -6>}, {"floats", scalars<float, -15>}, {"doubles", scalars<double, -30>}, CASE(lanes)};
  return runCases(cases, argc, argv);
}
