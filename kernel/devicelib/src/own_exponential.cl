// Exponentials, logarithms and powers. own.h says how this file is read.
#ifndef TEMPLATE
#define TEMPLATE "own_exponential.cl"
#include "own.h"
#else

// Beyond these, e^x overflows or rounds to 0.
#define MOST_LOG CONSTANT(89, 710)
#define LEAST_LOG CONSTANT(-104, -746)

HELPER T small_exp(T r) { return fma(fma(exp_tail(r), r, (T)1), r, (T)1); }

// Only the count is clamped, so that NaN and infinity pass through the polynomial.
T OWN(exp)(T x) {
  T count = count_ln2(fmin(x, MOST_LOG)), k = count - ROUNDER;
  T result = scaled(small_exp(fma(k, -LN2_LOW, fma(k, -LN2_HIGH, x))), low_word(count));
  return choose(x < LEAST_LOG, (T)0, result);
}

T OWN(exp2)(T x) {
  T count = fmin(x, (T)(BIAS + 1)) + ROUNDER, r = x - (count - ROUNDER);
  T result = scaled(fma(exp2_tail(r), r, (T)1), low_word(count));
  return choose(x < -(BIAS + FRACTION_BITS + 1), (T)0, result);
}

#define LOG10_2 ((Pair)(CONSTANT(0x1.344136p-2, 0x1.34413509f79ffp-2), CONSTANT(-0x1.ec10cp-27, -0x1.9dc1da994fd21p-59)))
#define LOG10_E ((Pair)((T)M_LOG10E, CONSTANT(-0x1.5b235ep-27, 0x1.95355baaafad3p-57)))
#define LOG2_E ((Pair)((T)M_LOG2E, CONSTANT(0x1.4ae0cp-26, 0x1.777d0ffda0d24p-56)))

T OWN(exp10)(T x) {
  T count = fma(fmin(x, CONSTANT(39, 309)), (T)(M_LN10 / M_LN2), ROUNDER), k = count - ROUNDER;
  T r = fma(k, -LOG10_2.y, fma(k, -LOG10_2.x, x)), result = scaled(fma(exp10_tail(r), r, (T)1), low_word(count));
  return choose(x < PICK(-46, -324), (T)0, result);
}

// This computes half of the result, since 2^k can overflow when that does not.
T OWN(expm1)(T x) {
  T within = fmin(fmax(x, (T)-40), CONSTANT(88.8, 709.9)), count = count_ln2(within), scale = POWER_OF_TWO(low_word(count) - 1);
  Pair rest = small_expm1(beyond_ln2(within, count));
  T start = scale - (T)0.5, high = fma(scale, rest.x, start);
  T result = 2 * (high + fma(scale, rest.y, fma(scale, rest.x, start - high)));
  return choose(fabs(x) > TINY * TINY, result, x);
}

// ln(1 + f) - f, plus a small number.
HELPER T log_excess(T f, T small) {
#ifdef IS_DOUBLE
  T s = f / (2 + f), square = s * s;
  return fma(s, fma(2 * square, atanh_tail(square), -f), small);
#else
  return fma(f * log_tail(f), f, small);
#endif
}

// e ln 2 + ln(1 + f) + small. The float nearest to ln 2 is near enough.
HELPER T natural_log(T e, T f, T small) {
  return fma(e, LN2_HIGH, PICK(f + log_excess(f, small), f + log_excess(f, fma(e, LN2_LOW, small))));
}

// A logarithm of x, given what it is if x is positive and finite.
HELPER T logarithm_of(T x, T ordinary) {
  T special = x == 0 ? -INFINITY : fma(x, (T)INFINITY, (T)INFINITY);
  return choose(is_positive_finite(x), ordinary, special);
}

T OWN(log)(T x) {
  T e, f = split_exponent(x, &e) - 1;
  return logarithm_of(x, PICK(fma(e, LN2_HIGH, fma(f * log_tail(f), f, f)), natural_log(e, f, (T)0)));
}

T OWN(log2)(T x) {
  T e, f = split_exponent(x, &e) - 1;
  return logarithm_of(x, e + fma(f, LOG2_E.x, fma(log_excess(f, (T)-0.0), LOG2_E.x, f * LOG2_E.y)));
}

T OWN(log10)(T x) {
  T e, f = split_exponent(x, &e) - 1, low = fma(f, LOG10_E.y, e * LOG10_2.y);
  return logarithm_of(x, fma(e, LOG10_2.x, fma(f, LOG10_E.x, fma(log_excess(f, (T)-0.0), LOG10_E.x, low))));
}

// What the sum with 1 loses comes back through the slope.
T OWN(log1p)(T x) {
  T sum = 1 + x, lost = x - (sum - 1);
  int field = (top_word(sum) - top_word((T)M_SQRT1_2)) & -(1u << SHIFT);
  T f = field ? with_top_word(sum, top_word(sum) - field) - 1 : x;
  T result = natural_log((T)(field >> SHIFT), f, field ? lost * rough_recip(sum) : 0);
  return choose(x == 0, x, logarithm_of(sum, result));
}

// size^(y.x + y.y), for a positive and finite size, and a y that is a number.
HELPER T positive_power(T size, Pair y) {
  Pair logarithm = precise_log(size), z = exact_product(logarithm.x, y.x);
  T count = count_ln2(z.x), k = count - ROUNDER, low = fma(logarithm.y, y.x, y.y != 0 ? fma(logarithm.x, y.y, z.y) : z.y);
  T result = scaled(small_exp(fma(k, -LN2_HIGH, z.x) + fma(k, -LN2_LOW, low)), low_word(count));
  return choose(fabs(z.x) < -LEAST_LOG, result, z.x < 0 ? (T)0 : INFINITY);
}

// The size of a power, where size or y is NaN or infinite, or size is 0.
HELPER T special_power(T size, T y) {
  if (y == 0 || size == 1) return 1;
  return isnan(size) || isnan(y) ? size + y : (size < 1) == (y < 0) ? INFINITY : 0;
}

HELPER T power(T size, Pair y) {
  return is_positive_finite(size) && isfinite(y.x) ? positive_power(size, y) : special_power(size, y.x);
}

// Programs often square by these two, with a constant that leaves only the first line.
T OWN(pow)(T x, T y) {
  if (y == 2) return x * x;
  T result = power(fabs(x), (Pair)(y, 0));
  if (!signbit(x)) return result;
  if (y != trunc(y)) return x < 0 && x > -INFINITY ? NAN : result;
  return (T)0.5 * y != trunc((T)0.5 * y) ? -result : result;
}

T OWN(pown)(T x, int n) {
  if (n == 2) return x * x;
  T result = power(fabs(x), PICK(ordered_sum((T)(n & -128), (T)(n & 127)), (Pair)(n, 0)));
  return n & 1 ? copysign(result, x) : result;
}

T OWN(powr)(T x, T y) {
  bool undefined = !(x >= 0) || isnan(y) || (y == 0 && (x == 0 || isinf(x))) || (x == 1 && isinf(y));
  return undefined ? NAN : power(fabs(x), (Pair)(y, 0));
}

T OWN(rootn)(T x, int n) {
  if (n == 0 || (x < 0 && !(n & 1))) return NAN;
  T y = 1 / (T)n, result = power(fabs(x), (Pair)(y, fma(-y, (T)n, (T)1) * y));
  return n & 1 ? copysign(result, x) : result;
}

#endif
