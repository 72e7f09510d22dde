// OpenCL's transcendental functions of doubles, for devices that lack doubles. The other files have those that they do not
// take from the device anyway. The back end emulates the arithmetic of all of them.
#include "soft.h"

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
UNARY(lgamma)
UNARY(log)
UNARY(log2)
UNARY(log10)
UNARY(log1p)
UNARY(tgamma)
BINARY(atan2)
BINARY(pow)
BINARY(powr)

double SOFT(cbrt)(double x) {
  if (x == 0 || !isfinite(x)) return x;
  return pair_exp_times(pair_div(pair_log(WHOLE(fabs(x))), WHOLE(3)), WHOLE(copysign(1, x)));
}
