// The trigonometric functions and their inverses.
#include "maths.h"

// The fraction of 2/pi, after a word of zeros.
static constant ulong two_over_pi[] = {
    0x0000000000000000, 0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
    0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41,
    0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7,
    0x4f463f669e5fea2d, 0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab,
};

static ulong word_at(int bit) { return two_over_pi[bit / 64] << bit % 64 | two_over_pi[bit / 64 + 1] >> 1 >> (63 - bit % 64); }

// Each reduction splits an angle into quarter turns and a rest of at most about pi/4.
// This one multiplies x's digits by the 192 bits of 2/pi that matter modulo four quarter turns.
pair __hipicd_reduce_large(double x, private int* quarters) {
  ulong bits = as_ulong(x), digits = (bits & 0xfffffffffffff) | 1UL << 52;
  int first = (bits >> 52 & 0x7ff) - 1075 + 62;
  ulong middle = word_at(first + 64), carried = mul_hi(digits, word_at(first + 128)), low = digits * middle + carried;
  ulong high = digits * word_at(first) + mul_hi(digits, middle) + (low < carried);
  int whole = (high + (1UL << 61)) >> 62;
  long top = high << 2;
  pair turn = pair_add(pair_sum((double)(top >> 32) * 0x1p-32, (double)(top & 0xffffffff) * 0x1p-64),
                       pair_sum((double)(low >> 32) * 0x1p-94, (double)(low & 0xffffffff) * 0x1p-126));
  *quarters = x < 0 ? -whole : whole;
  return pair_mul(turn, PI * copysign(0.5, x));
}

static pair reduce(double x, private int* quarters) {
  if (fabs(x) >= 0x1p30 && isfinite(x)) return __hipicd_reduce_large(x, quarters);
  double turns = rint(x * M_2_PI);
  *quarters = isfinite(x) ? (int)turns : 0;
  pair second = pair_product(turns, -0.5 * PI.y);
  second.y -= turns * -0x1.f1976b7ed8fbcp-110;
  return pair_add(WHOLE(fma(turns, -0.5 * PI.x, x)), second);
}

static pair reduce_halves(double x, private int* quarters) {
  x -= 2 * trunc(0.5 * x);
  double turns = rint(2 * x);
  *quarters = isnan(x) ? 0 : (int)turns;
  return pair_mul(PI, WHOLE(x - 0.5 * turns));
}

// The sine of some quarter turns plus r, which is at most about pi/4, by Taylor's series.
static pair sine(pair r, int quarters) {
  bool cosine = quarters & 1;
  pair square = pair_mul(r, r);
  double tail = 0;
#define TERM(factorial, n) tail = fma(tail, -square.x, cosine ? 1.0 / factorial : 1.0 / factorial / (n + 1))
  TERM(6402373705728000, 18);
  TERM(20922789888000, 16);
  TERM(87178291200, 14);
  TERM(479001600, 12);
  TERM(3628800, 10);
  TERM(40320, 8);
  TERM(720, 6);
  TERM(24, 4);
#undef TERM
  pair second = PAIR(cosine ? -0.5 : -1.0 / 6, cosine ? 0 : -0x1.5555555555555p-57);
  pair series = pair_mul(square, pair_sum(second.x, fma(tail, square.x, second.y)));
  pair lead = PAIR(cosine ? 1 : r.x, cosine ? 0 : r.y);
  return pair_add(lead, pair_mul(lead, series)) * (quarters & 2 ? -1.0 : 1.0);
}

double __ocml_sincos_f64(double x, private double* cosine) {
  int quarters;
  pair r = reduce(x, &quarters);
  *cosine = sine(r, quarters + 1).x;
  return x == 0 ? x : sine(r, quarters).x;
}

double __ocml_sincospi_f64(double x, private double* cosine) {
  int quarters;
  pair r = reduce_halves(x, &quarters);
  *cosine = sine(r, quarters + 1).x + 0;
  double s = sine(r, quarters).x;
  return s == 0 ? copysign(0.0, x) : s;
}

double __ocml_tan_f64(double x) {
  int quarters;
  pair r = reduce(x, &quarters);
  return x == 0 ? x : pair_div(sine(r, quarters), sine(r, quarters + 1)).x;
}

// Improves the angle of the point (x, y) by the tangent of what it misses by.
static double improved(double angle, pair y, pair x) {
  int quarters;
  pair r = reduce(angle, &quarters), s = sine(r, quarters), c = sine(r, quarters + 1);
  double miss = pair_add(pair_mul(y, c), -pair_mul(x, s)).x / (x.x * c.x + y.x * s.x);
  return fabs(miss) > 0 && isfinite(miss) ? angle + miss : angle;
}

static pair other_side(double x) { return pair_sqrt(pair_add(WHOLE(1), -pair_product(x, x))); }

double __ocml_asin_f64(double x) { return improved(asin(x), WHOLE(x), other_side(x)); }
double __ocml_acos_f64(double x) { return improved(acos(x), other_side(x), WHOLE(x)); }
double __ocml_atan_f64(double x) { return improved(atan(x), WHOLE(x), WHOLE(1)); }

double __ocml_atan2_f64(double y, double x) {
  double size = fmax(fabs(x), fabs(y)), scale = size < 0x1p400 ? 0x1p600 : size > 0x1p1000 ? 0.25 : 1;
  return improved(atan2(y, x), WHOLE(y * scale), WHOLE(x * scale));
}

#define PARTS(pi)                          \
  double __ocml_sin##pi##_f64(double x) {  \
    double c;                              \
    return __ocml_sincos##pi##_f64(x, &c); \
  }                                        \
  double __ocml_cos##pi##_f64(double x) {  \
    double c;                              \
    __ocml_sincos##pi##_f64(x, &c);        \
    return c;                              \
  }
PARTS()
PARTS(pi)
