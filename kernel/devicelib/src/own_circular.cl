// The trigonometric functions and their inverses. own.h says how this file is read.
#ifndef TEMPLATE
#define TEMPLATE "own_circular.cl"
#include "own.h"
#else

// An angle as a rest of at most about pi/4, in two parts, and some quarter turns, in the low bits of the third member.
#define Angle PICK(float4, double4)
#define REST(angle) ((Pair)(angle.x, angle.y))
#define QUARTERS(angle) low_word(angle.z)

#ifdef IS_DOUBLE
RARE Angle reduce_large(T x) {
  int quarters = 0;
  pair rest = isinf(x) ? WHOLE(x - x) : __hipicd_reduce_large(x, &quarters);
  return (Angle)(rest.x, rest.y, ROUNDER + quarters, 0);
}
#else
static ulong bits_at(ulong first, ulong second, int bit) { return first << bit | second >> 1 >> (63 - bit); }

// This multiplies x's digits by the 96 bits of 2/pi that matter modulo four quarter turns. It reads no table from memory.
RARE Angle reduce_large(T x) {
  const ulong one = 0xa2f9836e4e441529, two = 0xfc2757d1f534ddc0, three = 0xdb6295993c439041, four = 0xfe5163abdebbc561;
  int first = (as_uint(x) >> 23 & 0xff) - 150 + 62;
  ulong a = first < 64 ? 0 : first < 128 ? one : two, b = first < 64 ? one : first < 128 ? two : three;
  ulong c = first < 64 ? two : first < 128 ? three : four, digits = (as_uint(x) & 0x7fffff) | 0x800000;
  ulong turns = digits * bits_at(a, b, first & 63) + (digits * (bits_at(b, c, first & 63) >> 32) >> 32);
  if (x < 0) turns = -turns;
  long fraction = (long)(turns << 2) >> 2;
  T high = fraction, low = fraction - (long)high;
  Pair rest = exact_product(high, HALF_PI_HIGH * 0x1p-62f);
  rest = ordered_sum(rest.x, fma(high, HALF_PI_LOW * 0x1p-62f, fma(low, HALF_PI_HIGH * 0x1p-62f, rest.y)));
  return (Angle)(rest.x + (x - x), rest.y, as_float((uint)((turns - fraction) >> 62)), 0);
}
#endif

// The first difference is exact, and pi/2 has three parts.
HELPER Angle reduce(T x) {
  T count = fma(x, (T)M_2_PI, ROUNDER), k = count - ROUNDER;
  Pair second = exact_product(k, -HALF_PI_LOW), rest = ordered_sum(fma(k, -HALF_PI_HIGH, x), second.x);
  Angle angle = (Angle)(rest.x, rest.y + fma(k, CONSTANT(0x1.ee59dap-50, 0x1.f1976b7ed8fbcp-110), second.y), count, 0);
  if (fabs(x) >= CONSTANT(0x1p17, 0x1p30)) angle = reduce_large(x);
  return angle;
}

// The angle pi x. Removing whole turns is exact.
HELPER Angle reduce_halves(T x) {
  x = fma(trunc((T)0.5 * x), (T)-2, x);
  T count = fma(x, (T)2, ROUNDER), r = fma(count - ROUNDER, (T)-0.5, x);
  Pair rest = exact_product(r, 2 * HALF_PI_HIGH);
  return (Angle)(rest.x, fma(r, 2 * HALF_PI_LOW, rest.y), count, 0);
}

// The sine of an angle and some more quarter turns. A caller that wants the cosine too shares both polynomials.
HELPER T sine(Angle angle, uint more) {
  T r = angle.x, square = r * r;
  T odd = r + fma(r * square, sin_tail(square), angle.y), even = 1 + fma(cos_tail(square), square, -r * angle.y);
  uint quarters = QUARTERS(angle) + more;
  T size = PICK(choose(quarters & 1, even, odd), quarters & 1 ? even : odd);  // only doubles cost enough for a branch
  return with_top_word(size, top_word(size) ^ (quarters << 30 & 1u << 31));
}

HELPER T tangent(Angle angle) {
  T r = angle.x, square = r * r;
  Pair t = ordered_sum(r, fma(r * square, tan_tail(square), fma(angle.y, square, angle.y)));
  T inverse = rough_recip(-t.x);
  return choose(QUARTERS(angle) & 1, fma(fma(inverse, t.y, fma(inverse, t.x, (T)1)), inverse, inverse), t.x);
}

T OWN(cos)(T x) { return sine(reduce(x), 1); }

T OWN(sin)(T x) { return choose(x == 0, x, sine(reduce(x), 0)); }

T OWN(tan)(T x) { return choose(x == 0, x, tangent(reduce(x))); }

T OWN(sincos)(T x, private T* cosine) {
  Angle angle = reduce(x);
  *cosine = sine(angle, 1);
  return choose(x == 0, x, sine(angle, 0));
}

T OWN(cospi)(T x) { return sine(reduce_halves(x), 1) + 0; }

T OWN(sinpi)(T x) {
  T result = sine(reduce_halves(x), 0);
  return result == 0 ? copysign((T)0, x) : result;
}

T OWN(sincospi)(T x, private T* cosine) {
  *cosine = OWN(cospi)(x);
  return OWN(sinpi)(x);
}

// At the zeros and poles, the quotient has the signs that OpenCL asks for.
T OWN(tanpi)(T x) {
  Angle angle = reduce_halves(x);
  return angle.x == 0 ? OWN(sinpi)(x) / OWN(cospi)(x) : tangent(angle);
}

// Some quarter turns plus an angle, which is no larger unless they are none.
HELPER T add_quarters(T quarters, Pair angle) {
  Pair sum = ordered_sum(quarters * HALF_PI_HIGH, angle.x);
  return sum.x + (fma(quarters, HALF_PI_LOW, sum.y) + angle.y);
}

// asin |x| up to 1/2, and beyond that acos |x|, which is 2 asin sqrt((1 - |x|) / 2).
HELPER Pair small_arc(T x) {
  T size = fabs(x), rest = fma(size, (T)-0.5, (T)0.5), square = size > (T)0.5 ? rest : x * x;
  Pair root = precise_sqrt(rest);
  T lead = size == 1 ? 0 : size > (T)0.5 ? 2 * root.x : size, low = size > (T)0.5 && size != 1 ? 2 * root.y : 0;
  return (Pair)(lead, fma(lead * square, asin_tail(square), low));
}

T OWN(asin)(T x) {
  Pair arc = small_arc(x);
  return copysign(fabs(x) > (T)0.5 ? add_quarters((T)1, -arc) : arc.x + arc.y, x);
}

T OWN(acos)(T x) {
  bool far = fabs(x) > (T)0.5;
  return add_quarters(far ? (x < 0 ? (T)2 : 0) : 1, small_arc(x) * (far == (x < 0) ? (T)-1 : 1));
}

// atan(t + low), for t from 0 to 1. The slope need only be rough.
HELPER Pair first_octant(T t, T low) {
  T square = t * t;
  return (Pair)(t, fma(t * square, atan_tail(square), low * fma(square, (T)-0.5, (T)1)));
}

T OWN(atan)(T x) {
  bool steep = fabs(x) > 1;
  T size = fmin(fabs(x), (T)0x1p64), inverse = rough_recip(size);
  Pair arc = first_octant(steep ? inverse : fabs(x), PICK(-0.0f, steep ? fma(-inverse, size, 1) * inverse : 0));
  return copysign(steep ? add_quarters((T)1, -arc) : arc.x + arc.y, x);
}

T OWN(atan2)(T y, T x) {
  bool steep = fabs(y) > fabs(x), back = signbit(x);
  T small = steep ? fabs(x) : fabs(y), large = steep ? fabs(y) : fabs(x);
  // After this, the reciprocal is normal, and the residual is exact wherever it counts.
  T scale = large < CONSTANT(0x1p32, 0x1p128) ? CONSTANT(0x1p64, 0x1p256) : (T)0.25;
  small *= scale, large *= scale;
  T inverse = rough_recip(large), t = small * inverse, low = fma(-t, large, small) * inverse;
  if (large == 0 || large == INFINITY) t = small == INFINITY ? 1 : small * 0, low = 0;
  return copysign(add_quarters(steep ? (T)1 : back ? 2 : 0, first_octant(t, low) * (steep != back ? (T)-1 : 1)), y);
}

T OWN(asinpi)(T x) { return OWN(asin)(x) / (T)M_PI; }
T OWN(acospi)(T x) { return OWN(acos)(x) / (T)M_PI; }
T OWN(atanpi)(T x) { return OWN(atan)(x) / (T)M_PI; }
T OWN(atan2pi)(T y, T x) { return OWN(atan2)(y, x) / (T)M_PI; }

#endif
