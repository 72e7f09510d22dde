// The error function's family.
#include "maths.h"

#define SQRT_2 PAIR(0x1.6a09e667f3bcdp+0, -0x1.bdd3413b26456p-54)
#define TWO_OVER_SQRT_PI PAIR(0x1.20dd750429b6dp+0, 0x1.1ae3a914fed80p-56)

// erf(x) for x within 0.75 of 0, by Taylor's series.
static pair near_zero(double x) {
  double square = x * x, tail = 0;
#define TERM(n, factorial) tail = (1.0 / (2 * n + 1) / factorial + tail) * -square
  TERM(15, 1307674368000);
  TERM(14, 87178291200);
  TERM(13, 6227020800);
  TERM(12, 479001600);
  TERM(11, 39916800);
  TERM(10, 3628800);
  TERM(9, 362880);
  TERM(8, 40320);
  TERM(7, 5040);
  TERM(6, 720);
  TERM(5, 120);
  TERM(4, 24);
  TERM(3, 6);
  TERM(2, 2);
  TERM(1, 1);
#undef TERM
  return pair_mul(pair_mul(TWO_OVER_SQRT_PI, pair_sum(1, tail)), WHOLE(x));
}

// erfcx(x) for finite x from 0.45 on. It is x/pi times the integral of exp(-t^2) / (t^2 + x^2), which
// the trapezoidal rule with steps of 1/2 gets to 17 digits, but for a term from the poles.
static pair scaled_tail(double x) {
  if (x > 0x1p32) return pair_div(TWO_OVER_SQRT_PI * 0.5, WHOLE(x));
  pair square = pair_product(x, x), sum = WHOLE(0);
#define SMALL(n, weight) sum.x += weight / (square.x + n * n * 0.25)
#define LARGE(n, high, low) sum = pair_add(sum, pair_div(PAIR(high, low), pair_add(square, WHOLE(n * n * 0.25))))
  // Each weight is exp(-n^2 / 4).
  SMALL(13, 0x1.0851945bd91fcp-61);
  SMALL(12, 0x1.0b6c3afdde064p-52);
  SMALL(11, 0x1.4835bd010a41bp-44);
  SMALL(10, 0x1.e8a37a45fc32ep-37);
  SMALL(9, 0x1.b93de1e27ca3bp-30);
  SMALL(8, 0x1.e355bbaee85cbp-24);
  SMALL(7, 0x1.411fb0da07713p-18);
  SMALL(6, 0x1.02cf22526545ap-13);
  SMALL(5, 0x1.fa0e9586aebc7p-10);
  SMALL(4, 0x1.2c155b8213cf4p-6);
  LARGE(3, 0x1.afb718e8457f7p-4, 0x1.39fee37323f9dp-58);
  LARGE(2, 0x1.78b56362cef38p-2, -0x1.ca8a4270fadf5p-57);
  LARGE(1, 0x1.8ebef9eac820bp-1, -0x1.797d4686c5393p-57);
  LARGE(0, 0.5, 0);
#undef SMALL
#undef LARGE
  double poles = x < 2 * M_PI ? 2 * exp(square.x) / expm1(4 * M_PI * x) : 0;
  return pair_add(pair_div(pair_mul(sum, WHOLE(x)), PI), WHOLE(-poles));
}

// erfc(x) times a power of two.
static double complement(double x, double factor) {
  double size = fabs(x);
  if (size < 0.6) return pair_add(WHOLE(1), -near_zero(x)).x * factor;
  double tail = size > 30 ? 0 : pair_exp_times(-pair_product(x, x), scaled_tail(size) * factor);
  return x < 0 ? 2 * factor - tail : tail;
}

double __ocml_erf_f64(double x) { return erf(x); }
double __ocml_erfc_f64(double x) { return complement(x, 1); }
float __ocml_erf_f32(float x) { return WIDENED(erf, x); }
float __ocml_erfc_f32(float x) { return WIDENED(erfc, x); }

double __ocml_erfcx_f64(double x) {
  if (x == INF) return 0;
  if (x >= 0.6) return scaled_tail(x).x;
  if (x < -27) return INF;
  return pair_exp_times(pair_product(x, x), WHOLE(complement(x, 1)));
}

double __ocml_ncdf_f64(double x) {
  if (fabs(x) > 40) return x > 0;
  // The slope carries the digits of the argument that a double drops.
  pair t = pair_mul(SQRT_2 * -0.5, WHOLE(x));
  return complement(t.x, 0.5) - t.y * (0.5 * M_2_SQRTPI) * exp(-t.x * t.x);
}

float __ocml_ncdf_f32(float x) {
  return __hipicd_has_double() ? (float)(0.5 * erfc(x * -M_SQRT1_2)) : 0.5f * erfc(x * -M_SQRT1_2_F);
}

// erfinv(y) for y within 0.5 of 0, by Newton's method from the first terms of its series.
static double invert_erf(double y) {
  double x = y / M_2_SQRTPI;
  if (fabs(y) < 0x1p-30) return x;
  x *= 1 + x * x * (1.0 / 3 + x * x * (7.0 / 30));
  for (int i = 0; i < 3; i++) x -= pair_add(near_zero(x), WHOLE(-y)).x * exp(x * x) / M_2_SQRTPI;
  return x;
}

// erfcinv(y) for y up to 0.5, by Halley's method on ln erfc(x) - ln y, which is nearly a parabola.
static double invert_tail(double y) {
  if (y <= 0) return y == 0 ? INF : QNAN;
  pair target = pair_log(WHOLE(y));
  double x = sqrt(-target.x - 0.5 * log(1 - 2.2 * target.x));
  for (int i = 0; i < 3; i++) {
    pair scaled = scaled_tail(x);
    double excess = pair_add(pair_log(scaled), -pair_add(pair_product(x, x), target)).x;
    double fall = M_2_SQRTPI / scaled.x;
    x += excess / (fall + 0.5 * excess * (fall - 2 * x));
  }
  return x;
}

double __ocml_erfinv_f64(double y) { return fabs(y) > 0.5 ? copysign(invert_tail(1 - fabs(y)), y) : invert_erf(y); }

double __ocml_erfcinv_f64(double y) {
  if (y < 0.5 || y > 1.5) return copysign(invert_tail(fmin(y, 2 - y)), 1 - y);
  return invert_erf(1 - y);
}

double __ocml_ncdfinv_f64(double p) {
  double x = __ocml_erfcinv_f64(2 * p);
  return isinf(x) ? -x : 0 - fma(x, SQRT_2.x, x * SQRT_2.y);
}

THROUGH_DOUBLE(erfcx)
THROUGH_DOUBLE(erfinv)
THROUGH_DOUBLE(erfcinv)
THROUGH_DOUBLE(ncdfinv)
