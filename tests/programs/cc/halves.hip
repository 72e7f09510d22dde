// hip_fp16.h gives right answers, for every half and for the floats around each.
#include <hip/hip_fp16.h>

#include <cmath>

#include "check.h"

constexpr int infinity = 0x7c00;  // its bits, which are also the number of finite halves of each sign

struct Answers {
  float value, sum, reciprocal, reciprocalOfPair;
  unsigned short towardZero[2], down[2], up[2];  // of the value, and of the next float away from zero
};

__device__ void convert(Answers& a, int i, float x) {
  a.towardZero[i] = __half_as_ushort(__float2half_rz(x));
  a.down[i] = __half_as_ushort(__float2half_rd(x));
  a.up[i] = __half_as_ushort(__float2half_ru(x));
}

__global__ void answer(Answers* all) {
  const unsigned bits = blockIdx.x * blockDim.x + threadIdx.x;
  const __half h = __ushort_as_half(bits);
  Answers& a = all[bits];
  a.value = __half2float(h);
  a.sum = __half2float(__hadd(h, __float2half(1)));
  a.reciprocal = __half2float(hrcp(h));
  a.reciprocalOfPair = __high2float(h2rcp(__halves2half2(__float2half(1), h)));
  convert(a, 0, a.value);
  convert(a, 1, a.value == 0 ? copysignf(1e-20f, a.value) : __uint_as_float(__float_as_uint(a.value) + 1));
}

int main() {
  Answers* all;
  CHECK_OK(hipMallocManaged(&all, 65536 * sizeof *all));
  answer<<<256, 256>>>(all);
  CHECK_OK(hipGetLastError());
  CHECK_OK(hipDeviceSynchronize());
  for (int negative = 0; negative < 2; negative++) {
    for (int size = 0; size < infinity; size++) {
      const int bits = negative << 15 | size, exponent = size >> 10, fraction = size & 1023;
      const float value =
          (negative ? -1 : 1) * std::ldexp(float(exponent ? 1024 + fraction : fraction), std::max(exponent, 1) - 25);
      const Answers& a = all[bits];
      CHECK(a.value == value && a.sum == float(_Float16(value + 1)));
      CHECK(a.reciprocal == float(_Float16(1 / value)) && a.reciprocalOfPair == a.reciprocal);
      CHECK(a.towardZero[0] == bits && a.down[0] == bits && a.up[0] == bits);
      CHECK_EQ(a.towardZero[1], bits);
      CHECK_EQ(a.down[1], bits + negative);
      CHECK_EQ(a.up[1], bits + !negative);
    }
  }
  return passed();
}
