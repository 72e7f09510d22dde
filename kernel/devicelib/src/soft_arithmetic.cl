// IEEE 754's arithmetic, comparisons and conversions of doubles, for devices that lack them. All round to nearest.
#include "soft.h"

ulong SOFT(negate)(ulong x) { return x ^ SIGN; }

OUTLINED ulong SOFT(add)(ulong x, ulong y) {
  ulong big = magnitude(x) < magnitude(y) ? y : x, small = x ^ y ^ big;
  bool opposite = (x ^ y) & SIGN;
  if (is_nan(big)) return big | QUIET_BIT;
  if (opposite && magnitude(x) == magnitude(y)) return is_finite(big) ? 0 : NAN_BITS;
  if (!is_finite(big) || !magnitude(small)) return big;
  Scaled a = unpack(big), b = unpack(small);
  // Where the shift loses a bit, the terms are too far apart for more than one digit to cancel.
  ulong aligned = shift_sticky(b.digits << 10, a.exponent - b.exponent);
  return pack(big, (a.digits << 10) + (opposite ? -aligned : aligned), a.exponent - 10);
}

ulong SOFT(sub)(ulong x, ulong y) { return SOFT(add)(x, y ^ SIGN); }

OUTLINED ulong SOFT(mul)(ulong x, ulong y) {
  if (is_ordinary(x) && is_ordinary(y)) {
    Scaled a = unpack(x), b = unpack(y);
    ulong m = a.digits << 11, n = b.digits << 11;
    return pack(x ^ y, mul_hi(m, n) | (m * n != 0), a.exponent + b.exponent + 42);
  }
  if (is_nan(x) || is_nan(y)) return either_nan(x, y);
  if (is_finite(x) && is_finite(y)) return (x ^ y) & SIGN;
  return magnitude(x) && magnitude(y) ? ((x ^ y) & SIGN) | INF_BITS : NAN_BITS;
}

typedef struct {
  ulong high, low;
} Wide;

static Wide shift_wide_sticky(Wide n, int count) {
  if (count > 63) return (Wide){0, shift_sticky(n.high, count - 64) | (n.low != 0)};
  return (Wide){n.high >> count, n.high << 1 << (63 - count) | shift_sticky(n.low, count)};
}

static Wide negate_wide(Wide n) { return (Wide){~n.high + !n.low, -n.low}; }

OUTLINED ulong SOFT(fma)(ulong x, ulong y, ulong z) {
  if (!is_ordinary(x) || !is_ordinary(y)) return SOFT(add)(SOFT(mul)(x, y), z);
  if (!is_ordinary(z)) return !magnitude(z) ? SOFT(mul)(x, y) : is_nan(z) ? z | QUIET_BIT : z;
  Scaled a = unpack(x), b = unpack(y), c = unpack(z);
  // Both terms are below 2^126, which leaves room for a carry and a sign.
  ulong m = a.digits << 10, n = b.digits << 10, sign = x ^ y;
  Wide product = {mul_hi(m, n), m * n}, addend = {c.digits << 9, 0};
  int product_exponent = a.exponent + b.exponent - 20, addend_exponent = c.exponent - 73;
  int exponent = max(product_exponent, addend_exponent);
  product = shift_wide_sticky(product, exponent - product_exponent);
  addend = shift_wide_sticky(addend, exponent - addend_exponent);
  if ((sign ^ z) & SIGN) addend = negate_wide(addend);
  ulong low = product.low + addend.low;
  Wide sum = {product.high + addend.high + (low < addend.low), low};
  if (sum.high & SIGN) sum = negate_wide(sum), sign = ~sign;
  int excess = 64 - clz(sum.high);
  return sum.high | sum.low ? pack(sign, shift_wide_sticky(sum, excess).low, exponent + excess) : 0;
}

// Division and the square root estimate their digits in float, and keep an exact remainder. That is small, so it does
// not matter that the terms from which it comes wrap round. At the end it corrects the last digit or two.

OUTLINED ulong SOFT(div)(ulong x, ulong y) {
  if (is_nan(x) || is_nan(y)) return either_nan(x, y);
  if (!is_ordinary(x) || !is_ordinary(y)) {
    if (magnitude(x) == magnitude(y)) return NAN_BITS;
    return ((x ^ y) & SIGN) | (magnitude(x) > magnitude(y) ? INF_BITS : 0);
  }
  Scaled a = unpack(x), b = unpack(y);
  float reciprocal = 0x1p19f / (int)(b.digits >> 24);
  ulong quotient = 0, rest = a.digits;
  for (int i = 0; i < 3; i++) {
    long more = (int)((int)((long)rest >> 24) * reciprocal);
    quotient = (quotient << 19) + more;
    rest = (rest << 19) - more * b.digits;
  }
  while (rest & SIGN) quotient--, rest += b.digits;
  while (rest >= b.digits) quotient++, rest -= b.digits;
  return pack(x ^ y, quotient | (rest != 0), a.exponent - b.exponent - 57);
}

OUTLINED ulong SOFT(sqrt)(ulong x) {
  if (is_nan(x)) return x | QUIET_BIT;
  if (x > SIGN) return NAN_BITS;
  if (!is_ordinary(x)) return x;
  Scaled a = unpack(x);
  ulong square = a.digits << (a.exponent & 1);
  float estimate = sqrt((float)square), slope = 0.5f / estimate;
  ulong root = (uint)estimate, rest = square - root * root;
  for (int i = 0; i < 2; i++) {
    long more = (int)((long)rest * slope * (i ? 1 : 0x1p15f));
    rest = (rest << 30) - more * ((root << 16) + more);
    root = (root << 15) + more;
  }
  while (rest & SIGN) root--, rest += 2 * root + 1;
  while (rest > 2 * root) rest -= 2 * root + 1, root++;
  return pack(0, root | (rest != 0), (a.exponent >> 1) - 30);
}

// The mask's bits, from the lowest, accept less, equal, greater and unordered.
int SOFT(compare)(ulong x, ulong y, uint mask) {
  long a = rank(x), b = rank(y);
  return (mask & (is_nan(x) || is_nan(y) ? 8 : a < b ? 1 : a == b ? 2 : 4)) != 0;
}

int SOFT(signbit)(ulong x) { return x >> 63; }

ulong SOFT(from_float)(uint x) {
  uint size = x & 0x7fffffff;
  ulong sign = (ulong)(x ^ size) << 32;
  if (size >= 0x7f800000) return sign | INF_BITS | (ulong)size << 29 | (size > 0x7f800000 ? QUIET_BIT : 0);
  int shift = max((int)clz(size) - 8, 0);
  return sign | (size ? ((ulong)(size << shift) << 29) + ((ulong)(1023 - 127 - shift) << 52) : 0);
}

OUTLINED uint SOFT(to_float)(ulong x) {
  uint sign = (x & SIGN) >> 32;
  if (is_nan(x)) return sign | 0x7fc00000 | (x >> 29 & 0x3fffff);
  if (!magnitude(x)) return sign;
  Scaled a = unpack(x);
  return sign | round_to_format(a.digits, a.exponent, 24, 127);
}

OUTLINED ulong SOFT(from_unsigned)(ulong n) { return pack(0, n, 0); }
ulong SOFT(from_signed)(ulong n) { return (n & SIGN) | SOFT(from_unsigned)(n & SIGN ? -n : n); }

// The whole part of x's magnitude, or the limit if that is less. NaN gives 0.
static ulong whole_part(ulong x, ulong limit) {
  int exponent = (int)(magnitude(x) >> 52) - 1023;
  if (exponent < 0 || is_nan(x)) return 0;
  return exponent > 63 ? limit : min((x << 11 | SIGN) >> (63 - exponent), limit);
}

// These clamp to the range of an integer of some width.
ulong SOFT(to_unsigned)(ulong x, int width) { return x & SIGN ? 0 : whole_part(x, ~0UL >> (64 - width)); }

ulong SOFT(to_signed)(ulong x, int width) {
  ulong size = whole_part(x, (1UL << (width - 1)) - !(x & SIGN));
  return x & SIGN ? -size : size;
}
