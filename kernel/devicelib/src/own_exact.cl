// The functions whose results IEEE 754 or C fixes. own.h says how this file is read.
#ifndef TEMPLATE
#define TEMPLATE "own_exact.cl"
#include "own.h"
#else

HELPER bool is_ordinary(T x) { return is_positive_finite(fabs(x)); }

// An earlier factor is below 1 only if the later ones are the least, so nothing that survives is rounded twice.
T OWN(ldexp)(T x, int n) {
  int last = max(min(n, BIAS), 1 - BIAS), middle = max(min(n - last, BIAS), 1 - BIAS);
  return x * POWER_OF_TWO(max(min(n - last - middle, BIAS), 1 - BIAS)) * POWER_OF_TWO(middle) * POWER_OF_TWO(last);
}

// frexp for an ordinary number.
HELPER T fraction_of(T x, private int* exponent) {
  bool subnormal = fabs(x) < LEAST_NORMAL;
  if (subnormal) x *= POWER_OF_TWO(FRACTION_BITS);
  int e = (top_word(x) << 1 >> (SHIFT + 1)) - (BIAS - 1);
  *exponent = subnormal ? e - FRACTION_BITS : e;
  return with_top_word(x, top_word(x) - ((uint)e << SHIFT));
}

T OWN(frexp)(T x, private int* exponent) {
  int e;
  T fraction = fraction_of(x, &e);
  *exponent = is_ordinary(x) ? e : 0;
  return is_ordinary(x) ? fraction : x;
}

int OWN(ilogb)(T x) {
  int e;
  fraction_of(x, &e);
  return is_ordinary(x) ? e - 1 : isinf(x) ? INT_MAX : INT_MIN;
}

T OWN(logb)(T x) { return x == 0 ? -INFINITY : isfinite(x) ? OWN(ilogb)(x) : fabs(x); }
T OWN(fdim)(T x, T y) { return x <= y ? 0 : x - y; }
T OWN(maxmag)(T x, T y) { return fabs(x) > fabs(y) ? x : fabs(y) > fabs(x) ? y : fmax(x, y); }
T OWN(minmag)(T x, T y) { return fabs(x) < fabs(y) ? x : fabs(y) < fabs(x) ? y : fmin(x, y); }
T OWN(nan)(Bits payload) { return FROM_BITS(TO_BITS((T)INFINITY) | (Bits)1 << (FRACTION_BITS - 1) | payload); }

T OWN(nextafter)(T x, T y) {
  if (isnan(x) || isnan(y)) return x + y;
  if (x == y) return y;
  return x == 0 ? copysign(FROM_BITS((Bits)1), y) : FROM_BITS(TO_BITS(x) + ((x < y) == (x > 0) ? 1 : -1));
}

T OWN(modf)(T x, private T* whole) {
  *whole = trunc(x);
  return copysign(isinf(x) ? 0 : x - *whole, x);
}

T OWN(fract)(T x, private T* whole) {
  *whole = floor(x);
  return is_ordinary(x) ? fmin(x - *whole, 1 - CONSTANT(0x1p-24, 0x1p-53)) : isinf(x) ? copysign((T)0, x) : x;
}

// Takes a multiple of y from x: the nearest, or else the largest that fits. It is long division, in which each digit of the
// quotient has many bits and is near enough for the rest to stay below y. So every rest is exact.
HELPER T residue(T x, T y, bool nearest, private int* quotient) {
  T rest = fabs(x), divisor = fabs(y);
  uint times = 0;
  *quotient = 0;
  if (!(rest < INFINITY && divisor > 0)) return NAN;
  if (rest >= divisor) {
    int from, to;
    T b = fraction_of(divisor, &to), inverse = rough_recip(b);
    rest = fraction_of(rest, &from);
    do {
      int bits = min(from - to, PICK(19, 29));
      rest *= POWER_OF_TWO(bits);
      T count = fma(rest, inverse, ROUNDER);
      rest = fma(ROUNDER - count, b, rest);
      times = (times << bits) + low_word(count);
      from -= bits;
    } while (from > to);
    if (rest < 0) rest += b, times--;
    rest = scaled(rest, to);
  }
  if (nearest && (2 * rest > divisor || (2 * rest == divisor && times & 1))) rest -= divisor, times++;
  *quotient = signbit(x) != signbit(y) ? -(times & 127) : times & 127;
  return signbit(x) ? -rest : rest;
}

T OWN(remquo)(T x, T y, private int* quotient) { return residue(x, y, true, quotient); }

T OWN(remainder)(T x, T y) {
  int quotient;
  return residue(x, y, true, &quotient);
}

T OWN(fmod)(T x, T y) {
  int quotient;
  return residue(x, y, false, &quotient);
}

#endif
