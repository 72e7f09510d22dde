// Conversions that older compilers call for host code with _Float16. ROCm 5 and 6 export them.
#include <math.h>

#include "export.h"

enum { SIGN = 0x8000, INFINITE = 0x7c00, QUIET = 0x200, FRACTION = 0x3ff };

HIPICD_EXPORT float __gnu_h2f_ieee(uint16_t half) {
  int exponent = (half & INFINITE) >> 10, fraction = half & FRACTION;
  float magnitude = exponent == 31  ? (fraction ? NAN : INFINITY)
                    : exponent == 0 ? ldexpf((float)fraction, -24)
                                    : ldexpf((float)(fraction + 1024), exponent - 25);
  return half & SIGN ? -magnitude : magnitude;
}

HIPICD_EXPORT uint16_t __gnu_f2h_ieee(float value) {
  int sign = signbit(value) ? SIGN : 0;
  float magnitude = fabsf(value);
  if (isnan(value)) return sign | INFINITE | QUIET;
  if (magnitude >= 65520) return sign | INFINITE;
  int exponent = magnitude < 0x1p-14f ? -14 : ilogbf(magnitude);
  // Rounding up to 2048 carries into the exponent, as it should.
  return sign | (((exponent + 14) << 10) + (int)roundevenf(ldexpf(magnitude, 10 - exponent)));
}
