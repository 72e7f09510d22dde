// Integers of 128 bits, each as its low half and its high half.
#include "maths.h"

typedef ulong2 Wide;

static Wide wide(ulong low, ulong high) { return (Wide)(low, high); }
static bool isNegative(Wide a) { return (long)a.y < 0; }
static bool isZero(Wide a) { return (a.x | a.y) == 0; }
static Wide choose(bool condition, Wide a, Wide b) { return wide(condition ? a.x : b.x, condition ? a.y : b.y); }

#define add __hipicd_add_i128
#define sub __hipicd_sub_i128
#define neg __hipicd_neg_i128
#define mul __hipicd_mul_i128
#define shl __hipicd_shl_i128
#define lshr __hipicd_lshr_i128
#define below __hipicd_ult_i128
#define less __hipicd_slt_i128

Wide add(Wide a, Wide b) { return wide(a.x + b.x, a.y + b.y + (a.x + b.x < a.x)); }
Wide sub(Wide a, Wide b) { return wide(a.x - b.x, a.y - b.y - (a.x < b.x)); }
Wide neg(Wide a) { return wide(-a.x, -a.y - (a.x != 0)); }
Wide mul(Wide a, Wide b) { return wide(a.x * b.x, mul_hi(a.x, b.x) + a.x * b.y + a.y * b.x); }

uint below(Wide a, Wide b) { return (a.y < b.y) | ((a.y == b.y) & (a.x < b.x)); }
uint less(Wide a, Wide b) { return ((long)a.y < (long)b.y) | ((a.y == b.y) & (a.x < b.x)); }

static Wide magnitude(Wide a) { return choose(isNegative(a), neg(a), a); }

// OpenCL takes a count modulo 64, so these take theirs modulo 128.
Wide shl(Wide a, ulong n) { return choose(n & 64, wide(0, a.x << n), wide(a.x << n, a.y << n | a.x >> 1 >> ~n)); }
Wide lshr(Wide a, ulong n) { return choose(n & 64, wide(a.y >> n, 0), wide(a.x >> n | a.y << 1 << ~n, a.y >> n)); }

Wide __hipicd_ashr_i128(Wide a, ulong n) {
  ulong high = (long)a.y >> n;
  return choose(n & 64, wide(high, (long)a.y >> 63), wide(a.x >> n | a.y << 1 << ~n, high));
}

static uint leadingZeros(Wide a) { return a.y ? clz(a.y) : 64 + clz(a.x); }

// One digit, in base 2³², of (rest, next) / divisor: Knuth's algorithm D. The divisor has its top bit
// set, and exceeds rest.
static ulong quotientDigit(ulong rest, ulong next, ulong divisor) {
  ulong top = divisor >> 32, digit = rest / top, left = rest - digit * top;
  while (left >> 32 == 0 && (digit >> 32 || digit * (uint)divisor > (left << 32 | next))) digit--, left += top;
  return digit;
}

// The divisor exceeds the high half, so the quotient has 64 bits.
static ulong shortQuotient(Wide a, ulong divisor) {
  ulong scale = clz(divisor);
  a = shl(a, scale), divisor <<= scale;
  ulong first = quotientDigit(a.y, a.x >> 32, divisor);
  return first << 32 | quotientDigit((a.y << 32 | a.x >> 32) - first * divisor, (uint)a.x, divisor);
}

#define udiv __hipicd_udiv_i128
#define urem __hipicd_urem_i128

// Dividing by zero gives all ones, and does not stop a CPU.
Wide udiv(Wide a, Wide b) {
  if (isZero(b)) return wide(~0ul, ~0ul);
  if (b.y == 0) return wide(shortQuotient(wide(a.x, a.y % b.x), b.x), a.y / b.x);
  // The divisor's top 64 bits give a quotient that is right, or too large by one.
  ulong scale = clz(b.y), estimate = shortQuotient(lshr(a, 1), shl(b, scale).y) >> (63 - scale);
  estimate -= estimate != 0;
  return wide(estimate + !below(sub(a, mul(wide(estimate, 0), b)), b), 0);
}

Wide urem(Wide a, Wide b) { return sub(a, mul(udiv(a, b), b)); }

Wide __hipicd_sdiv_i128(Wide a, Wide b) {
  Wide size = udiv(magnitude(a), magnitude(b));
  return choose(isNegative(a) != isNegative(b), neg(size), size);
}

Wide __hipicd_srem_i128(Wide a, Wide b) { return sub(a, mul(__hipicd_sdiv_i128(a, b), b)); }

// The top 64 bits of a number, with the last set if any below them is. They round as the whole does.
static ulong topBits(Wide a, uint dropped) { return lshr(a, dropped).x | (dropped != 0 && a.x << (64 - dropped) != 0); }

float __hipicd_odd_u64(ulong n);

#define TO_FLOAT(T, name, convert)                                            \
  T __hipicd_u128_to_##name(Wide a) {                                         \
    uint dropped = 64 - clz(a.y);                                             \
    return convert(topBits(a, dropped)) * (T)as_float((127 + dropped) << 23); \
  }                                                                           \
  T __hipicd_s128_to_##name(Wide a) {                                         \
    T size = __hipicd_u128_to_##name(magnitude(a));                           \
    return isNegative(a) ? -size : size;                                      \
  }
TO_FLOAT(float, f32, (float))
TO_FLOAT(double, f64, (double))
// This one can be rounded again, to 16 bits.
TO_FLOAT(float, odd, __hipicd_odd_u64)

// These clamp, and turn NaN into 0, as the narrower conversions do. The differences are exact.
#define FROM_FLOAT(T, t, ...)                                                      \
  Wide __hipicd_to_u128_##t(T x) {                                                 \
    if (!(x >= 1)) return wide(0, 0);                                              \
    T scaled = x * (T)0x1p-64f;                                                    \
    if (scaled >= (T)0x1p64f) return wide(~0ul, ~0ul);                             \
    ulong high = scaled;                                                           \
    return wide(x - (T)high * (T)0x1p64f, high);                                   \
  }                                                                                \
  Wide __hipicd_to_s128_##t(T x) {                                                 \
    Wide size = __hipicd_to_u128_##t(fabs(x));                                     \
    if (isNegative(size)) return x < 0 ? wide(0, LONG_MIN) : wide(~0ul, LONG_MAX); \
    return choose(x < 0, neg(size), size);                                         \
  }
EACH_FLOAT(FROM_FLOAT, )

// LLVM's intrinsics.

ulong __llvm_bitreverse_i64(ulong x);

Wide __llvm_ctlz_i128(Wide a) { return wide(leadingZeros(a), 0); }
Wide __llvm_ctpop_i128(Wide a) { return wide(popcount(a.x) + popcount(a.y), 0); }
Wide __llvm_cttz_i128(Wide a) { return __llvm_ctpop_i128(~a & sub(a, wide(1, 0))); }
Wide __llvm_bitreverse_i128(Wide a) { return wide(__llvm_bitreverse_i64(a.y), __llvm_bitreverse_i64(a.x)); }
Wide __llvm_fshl_i128(Wide high, Wide low, Wide by) { return shl(high, by.x) | lshr(lshr(low, 1), ~by.x); }
Wide __llvm_fshr_i128(Wide high, Wide low, Wide by) { return lshr(low, by.x) | shl(shl(high, 1), ~by.x); }
Wide __llvm_abs_i128(Wide a) { return magnitude(a); }
Wide __llvm_smax_i128(Wide a, Wide b) { return choose(less(a, b), b, a); }
Wide __llvm_smin_i128(Wide a, Wide b) { return choose(less(a, b), a, b); }
Wide __llvm_umax_i128(Wide a, Wide b) { return choose(below(a, b), b, a); }
Wide __llvm_umin_i128(Wide a, Wide b) { return choose(below(a, b), a, b); }

static bool productOverflows(Wide a, Wide b) {
  ulong cross = a.x * b.y + a.y * b.x;
  return (a.y && b.y) || mul_hi(a.x, b.y) || mul_hi(a.y, b.x) || cross + mul_hi(a.x, b.x) < cross;
}

static bool signedProductOverflows(Wide a, Wide b) {
  Wide most = choose(isNegative(a) != isNegative(b), wide(0, LONG_MIN), wide(~0ul, LONG_MAX));
  a = magnitude(a), b = magnitude(b);
  return productOverflows(a, b) || below(most, mul(a, b));
}

#define CHECKED(name, op, overflowed)                                              \
  Wide __llvm_##name##_with_overflow_i128(Wide a, Wide b, private int* overflow) { \
    Wide r = op(a, b);                                                             \
    *overflow = overflowed;                                                        \
    return r;                                                                      \
  }
CHECKED(uadd, add, below(r, a))
CHECKED(usub, sub, below(a, b))
CHECKED(umul, mul, productOverflows(a, b))
CHECKED(sadd, add, isNegative((r ^ a) & (r ^ b)))
CHECKED(ssub, sub, isNegative((a ^ b) & (r ^ a)))
CHECKED(smul, mul, signedProductOverflows(a, b))

#define SATURATING(name, limit)                                   \
  Wide __llvm_##name##_sat_i128(Wide a, Wide b) {                 \
    int overflow;                                                 \
    Wide r = __llvm_##name##_with_overflow_i128(a, b, &overflow); \
    return choose(overflow, limit, r);                            \
  }
#define NEAREST_LIMIT choose(isNegative(a), wide(0, LONG_MIN), wide(~0ul, LONG_MAX))
SATURATING(uadd, wide(~0ul, ~0ul))
SATURATING(usub, wide(0, 0))
SATURATING(sadd, NEAREST_LIMIT)
SATURATING(ssub, NEAREST_LIMIT)
