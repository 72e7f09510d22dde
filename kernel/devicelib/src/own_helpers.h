// What the templates share. own.h includes this file once for each precision.
#include "polynomials.h"

// A GPU's registers have 32 bits, so exponents are worked on in a number's top word.
HELPER uint top_word(T x) { return PICK(as_uint(x), as_ulong(x) >> 32); }
HELPER uint low_word(T x) { return PICK(as_uint(x), as_ulong(x)); }
HELPER T with_top_word(T x, uint top) { return PICK(as_float(top), as_double((ulong)top << 32 | low_word(x))); }

// LLVM would make a branch of ?: and move an operand's computation into it, so that a warp's lanes part.
HELPER T choose(bool condition, T a, T b) { return FROM_BITS((TO_BITS(a) & -(Bits)condition) | (TO_BITS(b) & ~-(Bits)condition)); }

// LLVM would turn a comparison with infinity into a test of the class, which takes many more instructions.
HELPER bool is_positive_finite(T x) { return (x > 0) & (x <= CONSTANT(FLT_MAX, DBL_MAX)); }

// 2^n, which must be normal.
#define POWER_OF_TWO(n) with_top_word((T)0, (uint)((n) + BIAS) << SHIFT)

// x 2^n, for n within twice the bias. If x is near 1, this rounds once.
HELPER T scaled(T x, uint n) {
  uint both = n + 2 * BIAS, first = both << (SHIFT - 1) & -(1u << SHIFT);
  return x * with_top_word((T)0, first) * with_top_word((T)0, (both << SHIFT) - first);
}

// These are within 2 ULP, where the argument and the result are normal.
HELPER T rough_recip(T x) { return PICK(__hipicd_approx_recip_ftz(x), 1 / x); }
HELPER T rough_rsqrt(T x) { return PICK(__hipicd_approx_rsqrt_ftz(x), rsqrt(x)); }

// A Pair is an unevaluated sum. The first of these needs a to be no smaller than b, or a multiple of b's last digit.
HELPER Pair ordered_sum(T a, T b) { return (Pair)(a + b, b - (a + b - a)); }
HELPER Pair exact_product(T a, T b) { return (Pair)(a * b, fma(a, b, -(a * b))); }

HELPER Pair exact_sum(T a, T b) {
  T sum = a + b, from_b = sum - a;
  return (Pair)(sum, (a - (sum - from_b)) + (b - from_b));
}

// The root of a positive, normal number.
HELPER Pair precise_sqrt(T x) {
  T reciprocal = rough_rsqrt(x), root = x * reciprocal;
  return (Pair)(root, fma(-root, root, x) * ((T)0.5 * reciprocal));
}

// Splits x into a multiple of ln 2, whose count is in the low bits of the rounded sum, and a rest.
HELPER T count_ln2(T x) { return fma(x, (T)M_LOG2E, ROUNDER); }
HELPER Pair beyond_ln2(T x, T count) { return (Pair)(fma(count - ROUNDER, -LN2_HIGH, x), (count - ROUNDER) * -LN2_LOW); }

// e^r - 1, for r within ln(2) / 2 of 0. The second part may be a fifth of the first.
HELPER Pair small_expm1(Pair r) {
  T sum = r.x + r.y;
  return (Pair)(r.x, fma(sum * sum, expm1_tail(sum), r.y));
}

// e^r, for r within ln(2) / 2 of 0. The second part may be a tenth of the first.
HELPER Pair precise_exp(Pair r) {
  Pair rest = small_expm1(r), sum = ordered_sum((T)1, rest.x);
  return (Pair)(sum.x, sum.y + rest.y);
}

// Returns m, from 1 / sqrt(2) to sqrt(2), where a positive, finite x is m 2^exponent.
HELPER T split_exponent(T x, private T* exponent) {
  bool subnormal = x < LEAST_NORMAL;
  if (subnormal) x *= POWER_OF_TWO(FRACTION_BITS);
  int field = (top_word(x) - top_word((T)M_SQRT1_2)) & -(1u << SHIFT);
  *exponent = PICK(fma((T)field, 0x1p-23f, subnormal ? -23.0f : 0), (field >> SHIFT) - (subnormal ? FRACTION_BITS : 0));
  return with_top_word(x, top_word(x) - field);
}

// The logarithm of a positive, finite number, to ten more bits than T has: ln m = 2 atanh(s), where s = (m - 1) / (m + 1).
HELPER Pair precise_log(T x) {
  const T third = (T)(1.0 / 3), third_low = CONSTANT(-0x1.555556p-27, 0x1.5555555555555p-56);
  // Any exponent times the first part is exact.
  const T half_ln2 = CONSTANT(0x1.62e4p-2, 0x1.62e42fefa4p-2), half_ln2_low = CONSTANT(0x1.7f7d1cp-21, -0x1.8432a1b0e2634p-44);
  T e, m = split_exponent(x, &e), f = m - 1, reciprocal = rough_recip(m + 1);
  T s = f * reciprocal, s_low = fma(-s, f, fma(s, (T)-2, f)) * reciprocal;
  Pair square = exact_product(s, s), cube = exact_product(square.x, s);
  T high = fma(cube.x, third, s), low = fma(cube.x, third, s - high);
  low = fma(fma(square.y, s, cube.y), third, low + fma(s_low, fma(square.x, square.x, square.x), s_low));
  low = fma(cube.x, fma(atanh_far_tail(square.x), square.x, third_low), low);
  Pair sum = ordered_sum(e * half_ln2, high);
  return ordered_sum(sum.x, sum.y + fma(e, half_ln2_low, low)) * (T)2;
}
