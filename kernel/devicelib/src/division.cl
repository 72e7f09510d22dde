// Correctly rounded quotients and roots of floats, for a device whose own may be a few digits off. One step of Newton's method
// comes within a neighbour of the result, and exact residuals choose between the two.
#include "soft.h"

// No result or residual of such numbers can overflow or underflow.
static bool is_moderate(float x) { return fabs(x) > 0x1p-60f && fabs(x) < 0x1p60f; }

static float step_from(float x, int steps) { return as_float(as_int(x) + steps); }

// Other numbers go through doubles, which have over twice the digits, so rounding again changes nothing. They are emulated even
// on a device that has them, whose compiler would narrow the operation back to float.
static ulong widen(float x) { return SOFT(from_float)(as_uint(x)); }
OUTLINED float SOFT(any_quotient)(float x, float y) { return as_float(SOFT(to_float)(SOFT(div)(widen(x), widen(y)))); }
OUTLINED float SOFT(any_root)(float x) { return as_float(SOFT(to_float)(SOFT(sqrt)(widen(x)))); }

float __hipicd_quotient(float x, float y) {
  if (!is_moderate(y) || (!is_moderate(x) && x != 0)) return SOFT(any_quotient)(x, y);
  float reciprocal = 1 / y, rough = x * reciprocal, near = fma(fma(-rough, y, x), reciprocal, rough);
  float rest = fma(-near, y, x), other = step_from(near, signbit(rest) == signbit(x) ? 1 : -1);
  return x == 0 ? rough : fabs(fma(-other, y, x)) < fabs(rest) ? other : near;
}

float __hipicd_root(float x) {
  if (x == 0) return x;
  if (!is_moderate(x) || x < 0) return SOFT(any_root)(x);
  float reciprocal = rsqrt(x), rough = x * reciprocal, near = fma(fma(-rough, rough, x), 0.5f * reciprocal, rough);
  // No float lies between the product of two neighbours and the square of their mean.
  float below = step_from(near, -1), above = step_from(near, 1);
  return fma(-below, near, x) <= 0 ? below : fma(-above, near, x) > 0 ? above : near;
}
