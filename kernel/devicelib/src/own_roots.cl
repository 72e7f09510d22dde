// Roots, lengths and their reciprocals. own.h says how this file is read.
#ifndef TEMPLATE
#define TEMPLATE "own_roots.cl"
#include "own.h"
#else

#ifdef IS_DOUBLE
// The approximation has 20 bits, so its square is exact, and one step of the third order is enough.
static T refined_rsqrt(T x) {
  T rough = __hipicd_approx_rsqrt_ftz_d(x), miss = fma(-x, rough * rough, 1);
  return fma(fma(miss, 0.375, 0.5), rough * miss, rough);
}

RARE T unusual_rsqrt(T x) {
  if (x > 0 && x < INFINITY) return x < 1 ? refined_rsqrt(x * 0x1p128) * 0x1p64 : refined_rsqrt(x * 0x1p-128) * 0x1p-64;
  return x == 0 ? copysign(INF, x) : x > 0 ? 0 : QNAN;
}

T OWN(rsqrt)(T x) {
  T result = refined_rsqrt(x);
  if (top_word(x) - top_word(DBL_MIN) >= top_word(0x1p1000) - top_word(DBL_MIN)) result = unusual_rsqrt(x);
  return result;
}
#else
T OWN(rsqrt)(T x) { return __hipicd_approx_rsqrt(x); }
#endif

// Newton's method on an exact residual, from the hardware's estimate.
HELPER T cube_root(T x, bool reciprocal) {
  const T third = (T)(1.0 / 3);
  T e, m = split_exponent(fabs(x), &e), count = fma(e, third, ROUNDER);
  m *= POWER_OF_TWO(low_word(fma(count - ROUNDER, (T)-3, e) + ROUNDER));
  T r = __hipicd_approx_exp2_ftz(__hipicd_approx_log2_ftz((float)m) * (-1.0f / 3));
  if (PICK(false, true)) r = fma(fma(-m * r, r * r, (T)1), third * r, r);
  T root = reciprocal ? r : m * r * r;
  Pair square = exact_product(root, root);
  if (reciprocal) {
    Pair other = exact_product(m, r);
    root = fma(fma(-other.x, square.y, fma(-other.y, square.x, fma(-other.x, square.x, (T)1))), third * r, r);
  } else {
    root = fma(fma(-root, square.y, fma(-root, square.x, m)), third * r * r, root);
  }
  T special = !reciprocal || isnan(x) ? x : x == 0 ? INFINITY : 0;
  root *= POWER_OF_TWO(reciprocal ? -low_word(count) : low_word(count));
  return copysign(choose(is_positive_finite(fabs(x)), root, special), x);
}

T OWN(cbrt)(T x) { return cube_root(x, false); }
T OWN(rcbrt)(T x) { return cube_root(x, true); }

// A sum of squares, with what its sums have lost.
HELPER Pair add_square(Pair sum, T x) {
  Pair next = exact_sum(sum.x, x * x);
  return (Pair)(next.x, next.y + sum.y);
}

// The first count coordinates, scaled so that the largest is near 1.
HELPER T euclidean(T x, T y, T z, T w, int count, bool reciprocal) {
  x = fabs(x), y = fabs(y), z = fabs(z), w = fabs(w);
  T large = fmax(x, y), all = x + y;
  if (count > 2) large = fmax(large, z), all += z;
  if (count > 3) large = fmax(large, w), all += w;
  uint field = (top_word(large) & -(4u << SHIFT)) | 1u << SHIFT;
  T up = with_top_word((T)0, field), down = with_top_word((T)0, (2u * BIAS << SHIFT) - field);
  x *= down, y *= down;
  Pair sum = add_square(exact_product(x, x), y);
  if (count > 2) sum = add_square(sum, z * down);
  if (count > 3) sum = add_square(sum, w * down);
  T r = rough_rsqrt(sum.x), root = sum.x * r, result;
  if (reciprocal) {
    result = fma(fma(-fma(sum.y, r, fma(sum.x, r, -root)), r, fma(-root, r, (T)1)), (T)0.5 * r, r) * down;
  } else {
    result = fma(fma(-root, root, sum.x) + sum.y, (T)0.5 * r, root) * up;
  }
  if (large == INFINITY) result = reciprocal ? 0 : large;
  return all != 0 ? result : reciprocal ? INFINITY : 0;
}

T OWN(hypot)(T x, T y) { return euclidean(x, y, (T)0, (T)0, 2, false); }
T OWN(len3)(T x, T y, T z) { return euclidean(x, y, z, (T)0, 3, false); }
T OWN(len4)(T x, T y, T z, T w) { return euclidean(x, y, z, w, 4, false); }
T OWN(rhypot)(T x, T y) { return euclidean(x, y, (T)0, (T)0, 2, true); }
T OWN(rlen3)(T x, T y, T z) { return euclidean(x, y, z, (T)0, 3, true); }
T OWN(rlen4)(T x, T y, T z, T w) { return euclidean(x, y, z, w, 4, true); }

#endif
