// OpenCL's transcendental functions of doubles, for devices that lack doubles. The other files have those that they do not
// take from the device anyway. The back end emulates the arithmetic of all of them.
#include "soft.h"

#define ONE_MINUS_EULER PAIR(0x1.b0ee6072093cep-2, 0x1.6cb90701fbfabp-58)
#define LN_SQRT_2PI PAIR(0x1.d67f1c864beb5p-1, -0x1.65b5a1b7ff5dfp-55)

// These need no approximation from the hardware, so the own_*.cl files serve.
#define UNARY(name)                         \
  double __hipicd_own_##name##_f64(double); \
  double SOFT(name)(double x) { return __hipicd_own_##name##_f64(x); }
#define BINARY(name)                                \
  double __hipicd_own_##name##_f64(double, double); \
  double SOFT(name)(double x, double y) { return __hipicd_own_##name##_f64(x, y); }
UNARY(acos)
UNARY(asin)
UNARY(atan)
UNARY(erf)
UNARY(exp)
UNARY(exp2)
UNARY(exp10)
UNARY(expm1)
UNARY(log)
UNARY(log2)
UNARY(log10)
UNARY(log1p)
BINARY(atan2)
BINARY(pow)
BINARY(powr)

double SOFT(cbrt)(double x) {
  if (x == 0 || !isfinite(x)) return x;
  return pair_exp_times(pair_div(pair_log(WHOLE(fabs(x))), WHOLE(3)), WHOLE(copysign(1, x)));
}

// ln gamma(2 + t) for t within 1/8 of 0, by Taylor's series. Each constant is zeta(k) - 1.
static pair near_two(double t) {
  double tail = 0;
#define TERM(k, zeta) tail = fma(tail, -t, zeta / k)
  TERM(15, 0x1.0097bcbf11bedp-15);
  TERM(14, 0x1.00e4af2b4e156p-14);
  TERM(13, 0x1.01593a1177bd6p-13);
  TERM(12, 0x1.020a5b2cd3042p-12);
  TERM(11, 0x1.0318df2459954p-11);
  TERM(10, 0x1.04b8ce96ee5f8p-10);
  TERM(9, 0x1.073e7b02d6ae0p-9);
  TERM(8, 0x1.0b36af86396e9p-8);
  TERM(7, 0x1.1196d0a679c47p-7);
  TERM(6, 0x1.1c26130249124p-6);
  TERM(5, 0x1.2e831d94f99b7p-5);
  TERM(4, 0x1.51322ac7d8483p-4);
  TERM(3, 0x1.9dd002780310ap-3);
  TERM(2, 0x1.4a34cc4a60fa6p-1);
#undef TERM
  return pair_mul(WHOLE(t), pair_add(ONE_MINUS_EULER, pair_product(t, tail)));
}

// ln gamma(x) for x from 2^-60 to 2^60. Away from its zeros, it is Stirling's series at x + n, which is at least 16.
static pair log_gamma(double x) {
  if (fabs(x - 2) < 0.125) return near_two(x - 2);
  if (fabs(x - 1) < 0.125) return pair_add(near_two(x - 1), -pair_log(WHOLE(x)));
  pair z = WHOLE(x), steps = WHOLE(1);
  for (; z.x < 16; z = pair_add(z, WHOLE(1))) steps = pair_mul(steps, z);
  double square = 1 / (z.x * z.x), tail = 1.0 / 156;
#define TERM(coefficient) tail = fma(tail, square, coefficient)
  TERM(-691.0 / 360360);
  TERM(1.0 / 1188);
  TERM(-1.0 / 1680);
  TERM(1.0 / 1260);
  TERM(-1.0 / 360);
  TERM(1.0 / 12);
#undef TERM
  pair lead = pair_add(pair_mul(pair_add(z, WHOLE(-0.5)), pair_log(z)), -z);
  return pair_add(pair_add(lead, -pair_log(steps)), pair_add(LN_SQRT_2PI, WHOLE(tail / z.x)));
}

// gamma(x) * gamma(-x), for x that is not whole.
static pair reflection(double x) { return pair_div(PI, pair_product(-x, sinpi(x))); }

double SOFT(lgamma)(double x) {
  if (!isfinite(x)) return fabs(x);
  if (x <= 0 && x == trunc(x)) return INF;
  if (fabs(x) < 0x1p-60) return -log(fabs(x));
  if (x > 0x1p60) return pair_mul(pair_add(pair_log(WHOLE(x)), WHOLE(-1)), WHOLE(x * 0x1p-60)).x * 0x1p60;
  pair positive = log_gamma(fabs(x));
  if (x > 0) return positive.x + 0;
  pair product = reflection(x);
  return pair_add(pair_log(product * copysign(1, product.x)), -positive).x;
}

double SOFT(tgamma)(double x) {
  if (fabs(x) < 0x1p-60) return 1 / x;
  if (!(x < 200)) return x * INF;
  if (x < 0 && x == trunc(x)) return QNAN;
  pair positive = log_gamma(fabs(x));
  return x > 0 ? pair_exp_times(positive, WHOLE(1)) : pair_exp_times(-positive, reflection(x));
}
