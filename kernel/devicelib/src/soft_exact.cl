// OpenCL's functions of doubles whose results IEEE 754 or C fixes, for devices that lack doubles.
#include "soft.h"

ulong SOFT(fabs)(ulong x) { return magnitude(x); }
ulong SOFT(copysign)(ulong x, ulong y) { return magnitude(x) | (y & SIGN); }
ulong SOFT(fmax)(ulong x, ulong y) { return is_nan(x) || (!is_nan(y) && (rank(x) < rank(y) || (x == SIGN && !y))) ? y : x; }
ulong SOFT(fmin)(ulong x, ulong y) { return SOFT(fmax)(x ^ SIGN, y ^ SIGN) ^ SIGN; }
double SOFT(fclamp)(double x, double least, double most) { return fmin(fmax(x, least), most); }
double SOFT(fdim)(double x, double y) { return x <= y ? 0 : x - y; }
double SOFT(mad)(double x, double y, double z) { return fma(x, y, z); }

enum rounding { TOWARD_ZERO, AWAY, HALF_AWAY, HALF_EVEN };

static ulong whole(ulong x, enum rounding how) {
  const ulong one_half = ONE_BITS - HIDDEN_BIT;
  int exponent = (int)(magnitude(x) >> 52) - 1023;
  if (exponent >= 52) return is_nan(x) ? x | QUIET_BIT : x;
  if (exponent < 0) {
    ulong least = how == TOWARD_ZERO ? ONE_BITS : how == AWAY ? 1 : one_half + (how == HALF_EVEN);
    return (x & SIGN) | (magnitude(x) >= least ? ONE_BITS : 0);
  }
  // From 1 to 2 the unit is the lowest bit of the exponent's field, which is then odd too.
  ulong unit = HIDDEN_BIT >> exponent;
  ulong push = how == TOWARD_ZERO ? 0 : how == AWAY ? unit - 1 : unit / 2 - (how == HALF_EVEN && !(x & unit));
  return (x + push) & -unit;
}

ulong SOFT(trunc)(ulong x) { return whole(x, TOWARD_ZERO); }
ulong SOFT(floor)(ulong x) { return whole(x, x & SIGN ? AWAY : TOWARD_ZERO); }
ulong SOFT(ceil)(ulong x) { return whole(x, x & SIGN ? TOWARD_ZERO : AWAY); }
ulong SOFT(round)(ulong x) { return whole(x, HALF_AWAY); }
ulong SOFT(rint)(ulong x) { return whole(x, HALF_EVEN); }

ulong SOFT(nextafter)(ulong x, ulong y) {
  if (is_nan(x) || is_nan(y)) return either_nan(x, y);
  if (rank(x) == rank(y)) return y;
  if (!magnitude(x)) return (y & SIGN) | 1;
  return (rank(x) < rank(y)) == (x < SIGN) ? x + 1 : x - 1;
}

OUTLINED ulong SOFT(ldexp)(ulong x, int n) {
  if (!is_ordinary(x)) return x;
  Scaled a = unpack(x);
  return pack(x, a.digits, a.exponent + max(min(n, 4096), -4096));
}

ulong SOFT(frexp)(ulong x, private int* exponent) {
  *exponent = 0;
  if (!is_ordinary(x)) return x;
  Scaled a = unpack(x);
  *exponent = a.exponent + 53;
  return (x & SIGN) | (ONE_BITS - 2 * HIDDEN_BIT + a.digits);
}

int SOFT(ilogb)(ulong x) { return is_ordinary(x) ? unpack(x).exponent + 52 : magnitude(x) ? INT_MAX : INT_MIN; }
double SOFT(logb)(double x) { return x == 0 ? -INF : isfinite(x) ? ilogb(x) : fabs(x); }

// Takes a multiple of y from x by long division: the nearest, or else the largest that fits.
static ulong residue(ulong x, ulong y, bool nearest, private int* quotient) {
  *quotient = 0;
  if (is_nan(x) || is_nan(y)) return either_nan(x, y);
  if (!is_finite(x) || !magnitude(y)) return NAN_BITS;
  if (!is_finite(y) || !magnitude(x)) return x;
  Scaled a = unpack(x), b = unpack(y);
  if (a.exponent < b.exponent - 1) return x;
  // The rest counts halves of y's last digit, in which x is whole.
  ulong rest = a.digits, divisor = 2 * b.digits, sign = x;
  uint times = 0;
  for (int i = b.exponent - 1; i < a.exponent; i++) {
    rest *= 2, times *= 2;
    if (rest >= divisor) rest -= divisor, times++;
  }
  if (nearest && 2 * rest + (times & 1) > divisor) rest = divisor - rest, times++, sign = ~sign;
  *quotient = (x ^ y) & SIGN ? -(times & 127) : times & 127;
  return pack(sign, rest, b.exponent - 1);
}

ulong SOFT(remquo)(ulong x, ulong y, private int* quotient) { return residue(x, y, true, quotient); }

ulong SOFT(remainder)(ulong x, ulong y) {
  int quotient;
  return residue(x, y, true, &quotient);
}

ulong SOFT(fmod)(ulong x, ulong y) {
  int quotient;
  return residue(x, y, false, &quotient);
}
