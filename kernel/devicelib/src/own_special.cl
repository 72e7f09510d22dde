// The error function's family and the gamma function. own.h says how this file is read.
#ifndef TEMPLATE
#define TEMPLATE "own_special.cl"
#include "own.h"
#else

T OWN(erf)(T x) {
  if (!(fabs(x) >= 1)) return fma(x, erf_tail(x * x), x);
  T exponent = erfc_exponent(fmin(fabs(x), PICK(4.0f, 6.0)) - 1);
  return copysign(1 - PICK(__hipicd_approx_exp2_ftz(exponent), exp2(exponent)), x);
}

// From 1/2 until it underflows, erfc(t) is e^(-t^2) (1 + g) / (1 + 2t), in which the polynomial g is small.
HELPER T erfc_excess(T t) {
  T slope = rough_recip(t + 3), v = fma(slope, (T)-6, (T)1);
  return erfc_factor(fma(fma(-v, t, fma(v + 1, (T)-3, t)), slope, v));
}

// Returns m, where that erfc(t) is m 2^exponent.
HELPER Pair erfc_digits(Pair t, T g, private uint* exponent) {
  Pair square = exact_product(t.x, t.x), divisor = ordered_sum(2 * t.x, (T)1);
  T count = count_ln2(-square.x);
  Pair r = beyond_ln2(-square.x, count), fall = precise_exp((Pair)(r.x, r.y - fma(2 * t.x, t.y, square.y)));
  T more = fma(fall.x + fall.y, g, fall.y), inverse = rough_recip(divisor.x), quotient = (fall.x + more) * inverse;
  *exponent = low_word(count) - low_word(ROUNDER);
  return (Pair)(quotient, fma(-quotient, fma(t.y, (T)2, divisor.y), fma(-quotient, divisor.x, fall.x) + more) * inverse);
}

// erfc(t) / 2^halvings.
HELPER T complement(Pair t, uint halvings) {
  T factor = POWER_OF_TWO(-halvings), size = fabs(t.x);
  if (!(size >= (T)0.5)) {
    Pair sum = ordered_sum((T)1, -t.x);
    return factor * (sum.x + fma(-t.x, erf_tail(t.x * t.x), sum.y - t.y));
  }
  uint exponent;
  Pair m = erfc_digits((Pair)(size, t.x < 0 ? -t.y : t.y), erfc_excess(size), &exponent);
  T tail = size > CONSTANT(10.2, 27.4) ? 0 : scaled(m.x + m.y, exponent - halvings);
  return t.x < 0 ? 2 * factor - tail : tail;
}

T OWN(erfc)(T x) { return complement((Pair)(x, 0), 0); }

#define SQRT1_2_LOW CONSTANT(0x1.9fcef4p-27, -0x1.bdd3413b26456p-55)

T OWN(ncdf)(T x) {
  Pair t = exact_product(x, (T)-M_SQRT1_2);
  return complement((Pair)(t.x, fma(x, -SQRT1_2_LOW, t.y)), 1);
}

// The inverses take one step of Halley's method from a seed. This is erfinv(y), up to MIDDLE in size.
#define MIDDLE ((T)0.71875)
HELPER Pair invert_erf(Pair y) {
  T x = y.x * erfinv_seed((float)(y.x * y.x)), square = x * x;
  T step = (fma(-x, erf_tail(square), y.x - x) + y.y) * (T)(1 / M_2_SQRTPI) * exp(square);
  return (Pair)(x, fma(step * x, step, step));
}

// erfcinv(c), for the rest of the way to 0. It works on ln erfc, which is nearly a parabola.
HELPER Pair invert_erfc(T c) {
  if (!(c > 0)) return (Pair)(c == 0 ? INFINITY : NAN, 0);
  T e, m = split_exponent(c, &e);
  float square = -((float)e + __hipicd_approx_log2_ftz((float)m));
  T x = square * __hipicd_approx_rsqrt_ftz(square) * erfcinv_seed(fma(__hipicd_approx_log2_ftz(square), 0.5f, -3.0f));
  T g = erfc_excess(x);
  uint exponent;
  Pair digits = erfc_digits((Pair)(x, 0), g, &exponent);
  T target = scaled(c, -exponent), miss = (digits.x - target + digits.y) * rough_recip(target);
  T excess = miss * POLYNOMIAL(miss, 1, -0.5, (1.0 / 3), -0.25), fall = fma(x, (T)2, (T)1) * (T)M_2_SQRTPI * rough_recip(1 + g);
  return (Pair)(x, excess * rough_recip(fma((T)0.5 * excess, fma(x, (T)-2, fall), fall)));
}

HELPER Pair invert_complement(T c) {
  if (fabs(1 - c) <= MIDDLE) return invert_erf(ordered_sum((T)1, -c));
  return invert_erfc(c < 1 ? c : 2 - c) * (c < 1 ? (T)1 : -1);
}

T OWN(erfinv)(T y) {
  if (fabs(y) < TINY) return y * (T)(1 / M_2_SQRTPI);
  Pair x = fabs(y) <= MIDDLE ? invert_erf((Pair)(fabs(y), 0)) : invert_erfc(1 - fabs(y));
  return copysign(x.x + x.y, y);
}

T OWN(erfcinv)(T c) {
  Pair x = invert_complement(c);
  return x.x + x.y;
}

T OWN(ncdfinv)(T p) {
  Pair x = invert_complement(2 * p) * (T)2;
  return isinf(x.x) ? -x.x : 0 - fma(x.x, (T)M_SQRT1_2, fma(x.x, SQRT1_2_LOW, x.y * (T)M_SQRT1_2));
}

HELPER Pair add_pairs(Pair a, Pair b) {
  Pair sum = exact_sum(a.x, b.x);
  return (Pair)(sum.x, sum.y + (a.y + b.y));
}

HELPER Pair multiply_pair(Pair a, T b) { return (Pair)(a.x * b, fma(a.y, b, fma(a.x, b, -(a.x * b)))); }

HELPER Pair log_of_size(Pair a) {
  Pair logarithm = precise_log(fabs(a.x));
  return (Pair)(logarithm.x, fma(a.y, rough_recip(a.x), logarithm.y));
}

// ln |gamma(x)| for x from -2.5 to 7.5. It is Taylor's series about 2, and the factors that lead there.
HELPER Pair near_log_gamma(T x) {
  const Pair slope = (Pair)(CONSTANT(0x1.b0ee6p-2, 0x1.b0ee6072093cep-2), CONSTANT(0x1.c824f4p-28, 0x1.6cb90701fbfabp-58)),
             bend = (Pair)(CONSTANT(0x1.4a34ccp-2, 0x1.4a34cc4a60fa6p-2), CONSTANT(0x1.2983eap-28, 0x1.1873d8912200cp-56));
  T whole = rint(x), t = x - whole;
  Pair sum = multiply_pair(ordered_sum(bend.x, fma(lgamma_tail(t), t, bend.y)), t), first = ordered_sum(slope.x, sum.x);
  Pair product = (Pair)(1, 0);
  for (T i = fmin(whole, (T)2); i < fmax(whole, (T)2); i++) {
    Pair factor = ordered_sum(i, t);
    product = multiply_pair(product, factor.x) + (Pair)(0, product.x * factor.y);
  }
  return add_pairs(multiply_pair((Pair)(first.x, first.y + (sum.y + slope.y)), t), log_of_size(product) * (whole < 2 ? (T)-1 : 1));
}

// The same from 7.5 on, by Stirling's series.
HELPER Pair far_log_gamma(T x) {
  const Pair offset = (Pair)(CONSTANT(0x1.d67f1cp-1, 0x1.d67f1c864beb5p-1), CONSTANT(0x1.0c97d6p-26, -0x1.65b5a1b7ff5dfp-55));
  Pair logarithm = precise_log(x), less = (Pair)(logarithm.x - 1, logarithm.y);
  T inverse = rough_recip(x);
  Pair rest = add_pairs(logarithm * (T)-0.5, (Pair)(offset.x, fma(stirling_tail(inverse * inverse), inverse, offset.y)));
  return add_pairs(multiply_pair(less, x), rest);
}

#define ONE_OVER_PI ((Pair)((T)M_1_PI, CONSTANT(0x1.b9391p-27, -0x1.6b01ec5417056p-56)))

// The same for any x that is not tiny, infinite or a pole. gamma(x) gamma(-x) is -pi / (x sin(pi x)).
HELPER Pair log_gamma(T x) {
  T size = x < (T)-2.5 ? -x : x;
  Pair result = size < (T)7.5 ? near_log_gamma(size) : far_log_gamma(size);
  if (x < (T)-2.5) result = -add_pairs(result, log_of_size(multiply_pair(multiply_pair(ONE_OVER_PI, x), sinpi(x))));
  return result;
}

HELPER bool is_pole(T x) { return x <= 0 && x == trunc(x); }
HELPER T sign_of_gamma(T x) { return x < 0 && (T)0.5 * trunc(x) == trunc((T)0.5 * x) ? -1 : 1; }

T OWN(lgamma)(T x) {
  if (is_pole(x) || !isfinite(x)) return isnan(x) ? x : INFINITY;
  if (fabs(x) < TINY * TINY) return -log(fabs(x));
  Pair result = log_gamma(x);
  return isinf(result.x) ? result.x : result.x + result.y + 0;
}

T OWN(tgamma)(T x) {
  if (fabs(x) < TINY * TINY) return 1 / x;
  if (is_pole(x) || !(x < 200)) return x * (x < 0 ? NAN : INFINITY);
  Pair logarithm = log_gamma(x);
  logarithm = exact_sum(logarithm.x, logarithm.y);
  T count = count_ln2(logarithm.x);
  Pair r = beyond_ln2(logarithm.x, count), m = precise_exp((Pair)(r.x, r.y + logarithm.y));
  T size = fabs(logarithm.x) < CONSTANT(104, 746) ? scaled(m.x + m.y, low_word(count)) : logarithm.x < 0 ? 0 : INFINITY;
  return size * sign_of_gamma(x);
}

T OWN(lgamma_r)(T x, private int* sign) {
  *sign = isnan(x) || is_pole(x) ? 0 : sign_of_gamma(x);
  return OWN(lgamma)(x);
}

#endif
