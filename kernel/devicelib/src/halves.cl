// Half and bfloat16, held as their bits.
#include "maths.h"

float __hipicd_widen_f16(ushort h) {
  uint size = h & 0x7fff, bits = (size << 13) + (112 << 23);
  if (size >= 0x7c00) bits += 112 << 23;
  if (size < 0x400) bits = as_uint((float)size * 0x1p-24f);
  return as_float(bits | (uint)(h & 0x8000) << 16);
}

ushort __hipicd_narrow_f16(float x) {
  uint size = as_uint(x) & 0x7fffffff;
  uint h = min((size - (112 << 23) + 0xfff + (size >> 13 & 1)) >> 13, 0x7c00u);
  // The last digit of 0.5 is worth the least half, so the sum rounds a subnormal.
  if (size < 113 << 23) h = as_uint(as_float(size) + 0.5f) - as_uint(0.5f);
  if (size > 0x7f800000) h = 0x7e00 | (size >> 13 & 0x3ff);
  return h | (as_uint(x) >> 16 & 0x8000);
}

float __hipicd_widen_bfloat16(ushort h) { return as_float((uint)h << 16); }

ushort __hipicd_narrow_bfloat16(float x) {
  uint bits = as_uint(x);
  return (isnan(x) ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

static ushort directed(float x, bool away) {
  ushort nearest = __hipicd_narrow_f16(x);
  float size = fabs(__hipicd_widen_f16(nearest));
  return nearest + (away ? size < fabs(x) : -(size > fabs(x)));
}

ushort __ocml_cvtrtz_f16_f32(float x) { return directed(x, false); }
ushort __ocml_cvtrtp_f16_f32(float x) { return directed(x, x > 0); }
ushort __ocml_cvtrtn_f16_f32(float x) { return directed(x, x < 0); }

uint spirv_llvm_amdgcn_cvt_pkrtz(float low, float high) { return directed(low, false) | (uint)directed(high, false) << 16; }

// The product is exact. The sum is rounded to odd, so that only the last rounding counts.
ushort __ocml_fma_f16(ushort x, ushort y, ushort z) {
  float a = __hipicd_widen_f16(x) * __hipicd_widen_f16(y), b = __hipicd_widen_f16(z);
  float sum = a + b, from_b = sum - a, error = (a - (sum - from_b)) + (b - from_b);
  if (fabs(error) > 0) sum = as_float((as_uint(sum) - (signbit(error) != signbit(sum))) | 1);
  return __hipicd_narrow_f16(sum);
}

// HIP's __hisnan2 and __hisinf2 convert these results, and promise 1 for true.
#define EACH_LANE(test) (short2)((h.x & 0x7fff) test, (h.y & 0x7fff) test)
short2 __ocml_isinf_2f16(ushort2 h) { return EACH_LANE(== 0x7c00); }
short2 __ocml_isnan_2f16(ushort2 h) { return EACH_LANE(> 0x7c00); }

float __ockl_fdot2(ushort2 a, ushort2 b, float c, int saturate) {
  float sum = fma(__hipicd_widen_f16(a.y), __hipicd_widen_f16(b.y), fma(__hipicd_widen_f16(a.x), __hipicd_widen_f16(b.x), c));
  return saturate ? fmin(fmax(sum, 0.0f), 1.0f) : sum;
}

float spirv_llvm_amdgcn_fdot2(ushort2 a, ushort2 b, float c, int saturate) { return __ockl_fdot2(a, b, c, saturate); }
