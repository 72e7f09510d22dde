// The hyperbolic functions and their inverses. own.h says how this file is read.
#ifndef TEMPLATE
#define TEMPLATE "own_hyperbolic.cl"
#include "own.h"
#else

// (e^x + sign e^-x) / 2, for positive x.
HELPER T hyperbolic(T x, T sign) {
  x = x > PICK(90, 711) ? PICK(90, 711) : x;
  T count = count_ln2(x);
  Pair up = precise_exp(beyond_ln2(x, count));
  uint k = low_word(count) & 0xffff;
  return scaled(up.x + fma(rough_recip(up.x + up.y), sign * POWER_OF_TWO(-2 * min(k, 32u)), up.y), k - 1);
}

T OWN(cosh)(T x) { return hyperbolic(fabs(x), (T)1); }

T OWN(sinh)(T x) {
  T square = x * x;
  return copysign(fabs(x) < 1 ? fma(x * square, sinh_tail(square), x) : hyperbolic(fabs(x), (T)-1), x);
}

// From 1 on, the quotient is small enough to hide the errors of the approximations.
T OWN(tanh)(T x) {
  T square = x * x, near = fma(x * square, tanh_tail(square), x);
  if (PICK(false, !(fabs(x) >= 1))) return copysign(near, x);  // only doubles cost enough for a branch
  T up = PICK(__hipicd_approx_exp2_ftz(fabs(x) * (2 * M_LOG2E_F)), exp(2 * fmin(fabs(x), 20)));
  return copysign(choose(fabs(x) >= 1, fma(rough_recip(up + 1), (T)-2, (T)1), near), x);
}

// The logarithm of a positive, finite sum, plus a number.
HELPER T log_of_sum(Pair sum, T more) {
  Pair logarithm = precise_log(sum.x);
  return logarithm.x + (fma(sum.y, rough_recip(sum.x), logarithm.y) + more);
}

// ln(x + sqrt(x^2 + sign)), for a positive x and a positive root.
HELPER T area(T x, T sign) {
  Pair square = exact_product(x, x), inner = exact_sum(square.x, sign);
  inner = ordered_sum(inner.x, inner.y + square.y);
  Pair root = precise_sqrt(inner.x), sum = exact_sum(x, root.x);
  sum = ordered_sum(sum.x, sum.y + fma(inner.y, (T)0.5 * rough_rsqrt(inner.x), root.y));
  bool vast = x > 1 / TINY;
  T result = log_of_sum(vast ? (Pair)(x, 0) : sum, vast ? LN2_HIGH : 0);
  return x == INFINITY ? x : result;
}

T OWN(acosh)(T x) { return x > 1 ? area(x, (T)-1) : x == 1 ? 0 : NAN; }
T OWN(asinh)(T x) { return fabs(x) > TINY ? copysign(area(fabs(x), (T)1), x) : x; }

T OWN(atanh)(T x) {
  if (!(fabs(x) > TINY)) return x;
  if (fabs(x) >= 1) return fabs(x) == 1 ? x * INFINITY : NAN;
  Pair above = ordered_sum((T)1, fabs(x)), below = ordered_sum((T)1, -fabs(x));
  T inverse = rough_recip(below.x), quotient = above.x * inverse;
  T low = fma(-quotient, below.y, fma(-quotient, below.x, above.x) + above.y) * inverse;
  return copysign((T)0.5 * log_of_sum(ordered_sum(quotient, low), (T)0), x);
}

#endif
