// Conversions that clamp, and those with a rounding direction.
#include "maths.h"

// limit is the power of two just above the integer's range.
#define CLAMPED(T, t, I, i, least, most, limit) \
  I __hipicd_to_##i##_##t(T x) { return x >= (T)limit ? most : x > (T)least ? (I)x : x < 0 ? least : 0; }
EACH_FLOAT(CLAMPED, int, s32, INT_MIN, INT_MAX, 0x1p31f)
EACH_FLOAT(CLAMPED, uint, u32, 0, UINT_MAX, 0x1p32f)
EACH_FLOAT(CLAMPED, long, s64, LONG_MIN, LONG_MAX, 0x1p63f)
EACH_FLOAT(CLAMPED, ulong, u64, 0, ULONG_MAX, 0x1p64f)

// PoCL's abs is undefined for the least integer.
#define SIZE(n) ((n) < 0 ? -(ulong)(n) : (n))

// An integer's magnitude, cut to a number of digits, converts exactly.
#define FROM_INTEGER(T, t, digits)                                           \
  static T from_integer_##t(ulong size, bool negative, bool away) {          \
    ulong unit = 1UL << max(64 - digits - (int)clz(size), 0);                \
    T cut = (T)(size & -unit) + (away && (size & (unit - 1)) ? (T)unit : 0); \
    return negative ? -cut : cut;                                            \
  }
FROM_INTEGER(float, f32, FLT_MANT_DIG)
FROM_INTEGER(double, f64, DBL_MANT_DIG)

#define DIRECTED(T, t, I, i)                                                         \
  T __ocml_cvtrtz_##t##_##i(I n) { return from_integer_##t(SIZE(n), n < 0, false); } \
  T __ocml_cvtrtp_##t##_##i(I n) { return from_integer_##t(SIZE(n), n < 0, n > 0); } \
  T __ocml_cvtrtn_##t##_##i(I n) { return from_integer_##t(SIZE(n), n < 0, n < 0); }
DIRECTED(float, f32, int, s32)
DIRECTED(float, f32, uint, u32)
EACH_FLOAT(DIRECTED, long, s64)
EACH_FLOAT(DIRECTED, ulong, u64)

static float from_double(double x, bool away) {
  float nearest = (float)x;
  double size = fabs((double)nearest);
  return as_float(as_int(nearest) + (away ? size < fabs(x) : -(size > fabs(x))));
}

float __ocml_cvtrtz_f32_f64(double x) { return from_double(x, false); }
float __ocml_cvtrtp_f32_f64(double x) { return from_double(x, x > 0); }
float __ocml_cvtrtn_f32_f64(double x) { return from_double(x, x < 0); }

// Rounding to odd: a float that is inexact gets its last bit set, so it rounds to 16 bits as the original would.
float __hipicd_odd_f64(double x) {
  float cut = from_double(x, false);
  return as_float(as_uint(cut) | (cut != x));
}

float __hipicd_odd_u64(ulong n) {
  float cut = from_integer_f32(n, false, false);
  return as_float(as_uint(cut) | ((ulong)cut != n));
}

float __hipicd_odd_s64(long n) { return n < 0 ? -__hipicd_odd_u64(SIZE(n)) : __hipicd_odd_u64(n); }
