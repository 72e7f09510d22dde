// OpenCL's transcendental functions of doubles, for devices that lack doubles. The other files have those that they do not
// take from the device anyway. The back end emulates the arithmetic of all of them.
#include "soft.h"

#define LN10 PAIR(0x1.26bb1bbb55516p+1, -0x1.f48ad494ea3e9p-53)
#define ONE_MINUS_EULER PAIR(0x1.b0ee6072093cep-2, 0x1.6cb90701fbfabp-58)
#define LN_SQRT_2PI PAIR(0x1.d67f1c864beb5p-1, -0x1.65b5a1b7ff5dfp-55)

// e^(x * logarithm). A pair cannot hold a product that overflows.
static double power(pair logarithm, double x) {
  double rough = logarithm.x * x;
  return pair_exp_times(fabs(rough) < 1400 ? pair_mul(logarithm, WHOLE(x)) : WHOLE(rough), WHOLE(1));
}

double SOFT(exp)(double x) { return pair_exp_times(WHOLE(x), WHOLE(1)); }
double SOFT(exp2)(double x) { return power(LN2, x); }
double SOFT(exp10)(double x) { return power(LN10, x); }

double SOFT(expm1)(double x) {
  if (fabs(x) < 0x1p-54) return x;
  return x < 700 ? pair_expm1(WHOLE(fmax(x, -40))).x : exp(x);
}

// ln(a) / base, for any a.
static double logarithm(pair a, pair base) {
  if (a.x > 0 && a.x < INF) return pair_div(pair_log(a), base).x;
  return a.x == 0 ? -INF : a.x < 0 ? QNAN : a.x;
}

double SOFT(log)(double x) { return logarithm(WHOLE(x), WHOLE(1)); }
double SOFT(log2)(double x) { return logarithm(WHOLE(x), LN2); }
double SOFT(log10)(double x) { return logarithm(WHOLE(x), LN10); }
double SOFT(log1p)(double x) { return fabs(x) < 0x1p-54 ? x : logarithm(pair_sum(1, x), WHOLE(1)); }

double SOFT(pow)(double x, double y) {
  if (y == 0 || x == 1) return 1;
  if (isnan(x) || isnan(y)) return x + y;
  double size = fabs(x), result;
  bool whole = y == trunc(y), odd = whole && 0.5 * y != trunc(0.5 * y);
  if (size == 0 || size == INF) {
    result = (size == 0) == (y < 0) ? INF : 0;
  } else if (x < 0 && !whole) {
    return QNAN;
  } else {
    result = size == 1 ? 1 : power(pair_log(WHOLE(size)), y);
  }
  return odd ? copysign(result, x) : result;
}

double SOFT(powr)(double x, double y) { return x < 0 ? QNAN : pow(fabs(x), y); }

double SOFT(cbrt)(double x) {
  if (x == 0 || !isfinite(x)) return x;
  return pair_exp_times(pair_div(pair_log(WHOLE(fabs(x))), WHOLE(3)), WHOLE(copysign(1, x)));
}

// atan(t) for t from 0 to 1, by Taylor's series about 0 or 1.
static double first_octant(double t) {
  bool upper = t > M_SQRT2 - 1;
  if (upper) t = (t - 1) / (t + 1);
  double square = t * t, tail = 0;
#define TERMS(n) tail = fma(fma(tail, square, 1.0 / (n + 2)), square, -1.0 / n)
  TERMS(39);
  TERMS(35);
  TERMS(31);
  TERMS(27);
  TERMS(23);
  TERMS(19);
  TERMS(15);
  TERMS(11);
  TERMS(7);
  TERMS(3);
#undef TERMS
  return fma(t * square, tail, t) + (upper ? M_PI_4 : 0);
}

// These four keep to OpenCL's bounds. circular.cl improves them to HIP's.
double SOFT(atan2)(double y, double x) {
  if (isnan(x) || isnan(y)) return x + y;
  double across = fabs(x), up = fabs(y);
  double angle = first_octant(up == across ? up != 0 : fmin(up, across) / fmax(up, across));
  if (up > across) angle = M_PI_2 - angle;
  return copysign(signbit(x) ? M_PI - angle : angle, y);
}

double SOFT(atan)(double x) { return atan2(x, 1); }
double SOFT(asin)(double x) { return atan2(x, sqrt(fma(-x, x, 1))); }
double SOFT(acos)(double x) { return atan2(sqrt(fma(-x, x, 1)), x); }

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
