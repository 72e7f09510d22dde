// The hyperbolic functions in double, and their inverses. Intel's own miss HIP's bounds on a processor
// without AVX-512.
#include "maths.h"

// Below the first, an odd function rounds to its argument. Above the second, x^2 + 1 rounds to x^2.
#define TINY 0x1p-28
#define VAST 0x1p28

// (e^x + sign e^-x) / 2, for positive x.
static double hyperbolic(double x, double sign) {
  if (!(x < 40)) return pair_exp_times(WHOLE(x), WHOLE(0.5));
  pair up = pair_expm1(WHOLE(x)), down = -pair_div(up, pair_add(up, WHOLE(1)));
  return 0.5 * pair_add(pair_add(up, down * sign), WHOLE(1 + sign)).x;
}

double __ocml_cosh_f64(double x) { return hyperbolic(fabs(x), 1); }
double __ocml_sinh_f64(double x) { return copysign(hyperbolic(fabs(x), -1), x); }

double __ocml_tanh_f64(double x) {
  if (!(fabs(x) > TINY)) return x;
  pair up = pair_expm1(WHOLE(2 * fmin(fabs(x), 20)));
  return copysign(pair_div(up, pair_add(up, WHOLE(2))).x, x);
}

// ln(x + sqrt(x^2 + sign)), for positive x.
static double area(double x, double sign) {
  if (isinf(x)) return x;
  if (x > VAST) return pair_add(pair_log(WHOLE(x)), LN2).x;
  return pair_log(pair_add(WHOLE(x), pair_sqrt(pair_add(pair_product(x, x), WHOLE(sign))))).x;
}

double __ocml_acosh_f64(double x) { return x >= 1 ? area(x, -1) : QNAN; }
double __ocml_asinh_f64(double x) { return fabs(x) > TINY ? copysign(area(fabs(x), 1), x) : x; }

double __ocml_atanh_f64(double x) {
  double size = fabs(x);
  if (!(size > TINY)) return x;
  if (size >= 1) return size == 1 ? x * INF : QNAN;
  return copysign(0.5 * pair_log(pair_div(pair_sum(1, size), pair_sum(1, -size))).x, x);
}
