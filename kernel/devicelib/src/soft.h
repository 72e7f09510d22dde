// What the files that emulate doubles share. They hold a double as its bits.
#include "maths.h"

#define SIGN (1UL << 63)
#define HIDDEN_BIT (1UL << 52)
#define QUIET_BIT (1UL << 51)
#define INF_BITS (SIGN - HIDDEN_BIT)
#define NAN_BITS (INF_BITS | QUIET_BIT)
#define ONE_BITS (1023UL << 52)

// The back end calls __hipicd_soft_NAME for the instruction of OpenCL.std of that name.
#define SOFT(name) __hipicd_soft_##name

// A kernel has too many operations for the device's compiler to inline each.
#define OUTLINED __attribute__((noinline))

// The number digits * 2^exponent.
typedef struct {
  ulong digits;
  int exponent;
} Scaled;

static inline ulong magnitude(ulong x) { return x & ~SIGN; }
static inline bool is_nan(ulong x) { return magnitude(x) > INF_BITS; }
static inline bool is_finite(ulong x) { return magnitude(x) < INF_BITS; }
// Whether x is finite and not 0.
static inline bool is_ordinary(ulong x) { return magnitude(x) - 1 < INF_BITS - 1; }
static inline ulong either_nan(ulong x, ulong y) { return (is_nan(x) ? x : y) | QUIET_BIT; }

// Gives an ordinary number's magnitude exactly 53 digits, even if it is subnormal.
static inline Scaled unpack(ulong x) {
  int field = magnitude(x) >> 52;
  if (field) return (Scaled){(x & (HIDDEN_BIT - 1)) | HIDDEN_BIT, field - 1075};
  int shift = clz(magnitude(x)) - 11;
  return (Scaled){magnitude(x) << shift, -1074 - shift};
}

// Shifts right by any count. The lowest bit of the result is sticky: it is set if any bit was lost.
static inline ulong shift_sticky(ulong n, int count) {
  return count > 63 ? n != 0 : n >> count | ((n & ((1UL << count) - 1)) != 0);
}

// Rounds digits * 2^exponent to the nearest number of an IEEE 754 format, and returns its bits. If the lowest digit is
// sticky, there must be two more digits than the format has.
static inline ulong round_to_format(ulong digits, int exponent, int precision, int bias) {
  if (!digits) return 0;
  int shift = clz(digits), field = exponent - shift + 63 + bias, extra = 64 - precision;
  if (field > 2 * bias) return (ulong)(2 * bias + 1) << (precision - 1);
  digits <<= shift;
  if (field < 1) digits = shift_sticky(digits, 1 - field), field = 1;
  ulong kept = digits >> extra, rest = digits & ((1UL << extra) - 1);
  // The hidden bit, and a carry out of the digits, each add 1 to the exponent's field.
  return ((ulong)(field - 1) << (precision - 1)) + kept + (rest + (kept & 1) > 1UL << (extra - 1));
}

static inline ulong pack(ulong sign, ulong digits, int exponent) {
  return (sign & SIGN) | round_to_format(digits, exponent, 53, 1023);
}

// A signed integer that is ordered as the numbers are. Both zeros give 0.
static inline long rank(ulong x) { return x & SIGN ? -(long)magnitude(x) : (long)x; }

ulong SOFT(div)(ulong x, ulong y);
ulong SOFT(sqrt)(ulong x);
ulong SOFT(from_float)(uint x);
uint SOFT(to_float)(ulong x);
