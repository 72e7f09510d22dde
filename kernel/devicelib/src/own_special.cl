// The error function and the gamma function. own.h says how this file is read.
#ifndef TEMPLATE
#define TEMPLATE "own_special.cl"
#include "own.h"
#else

T OWN(erf)(T x) {
  if (!(fabs(x) >= 1)) return fma(x, erf_tail(x * x), x);
  T exponent = erfc_exponent(fmin(fabs(x), PICK(4.0f, 6.0)) - 1);
  return copysign(1 - PICK(__hipicd_approx_exp2_ftz(exponent), exp2(exponent)), x);
}

// erfc(t) / 2^halvings. From 1/2 on it is e^(-t^2) (1 + g) / (1 + 2t), in which the polynomial g is small.
HELPER T complement(Pair t, uint halvings) {
  T factor = POWER_OF_TWO(-halvings), size = fabs(t.x), low = t.x < 0 ? -t.y : t.y;
  if (!(size >= (T)0.5)) {
    Pair sum = ordered_sum((T)1, -t.x);
    return factor * (sum.x + fma(-t.x, erf_tail(t.x * t.x), sum.y - t.y));
  }
  Pair square = exact_product(size, size), divisor = ordered_sum(2 * size, (T)1);
  T slope = rough_recip(size + 3), v = fma(slope, (T)-6, (T)1);
  T g = erfc_factor(fma(fma(-v, size, fma(v + 1, (T)-3, size)), slope, v)), count = count_ln2(-square.x);
  Pair r = beyond_ln2(-square.x, count), fall = precise_exp((Pair)(r.x, r.y - fma(2 * size, low, square.y)));
  T more = fma(fall.x + fall.y, g, fall.y), inverse = rough_recip(divisor.x), quotient = (fall.x + more) * inverse;
  T residual = fma(-quotient, fma(low, (T)2, divisor.y), fma(-quotient, divisor.x, fall.x) + more);
  T tail = size > CONSTANT(10.2, 27.4) ? 0 : scaled(fma(residual, inverse, quotient), low_word(count) - halvings);
  return t.x < 0 ? 2 * factor - tail : tail;
}

T OWN(erfc)(T x) { return complement((Pair)(x, 0), 0); }

T OWN(ncdf)(T x) {
  Pair t = exact_product(x, (T)-M_SQRT1_2);
  return complement((Pair)(t.x, fma(x, CONSTANT(-0x1.9fcef4p-27, 0x1.bdd3413b26456p-55), t.y)), 1);
}

#ifndef IS_DOUBLE
// soft_elementary.cl has these for doubles.
T OWN(lgamma)(T x) { return lgamma((double)x); }
T OWN(tgamma)(T x) { return tgamma((double)x); }
#endif

T OWN(lgamma_r)(T x, private int* sign) {
  *sign = isnan(x) || (x <= 0 && x == trunc(x)) ? 0 : x < 0 && sinpi(x) < 0 ? -1 : 1;
  return lgamma(x);
}

#endif
