// Exponentials, logarithms and gamma functions in double. Those that are the device's own
// keep to HIP's bounds on the tested runtimes.
#include "maths.h"

#define DEVICE_OWN(name) \
  double __ocml_##name##_f64(double x) { return name(x); }
DEVICE_OWN(exp)
DEVICE_OWN(exp2)
DEVICE_OWN(exp10)
DEVICE_OWN(expm1)
DEVICE_OWN(lgamma)
DEVICE_OWN(log)
DEVICE_OWN(log2)
DEVICE_OWN(log10)

double __ocml_pow_f64(double x, double y) { return pow(x, y); }
double __ocml_pown_f64(double x, int n) { return pow(x, (double)n); }

// PoCL loses the least subnormals here.
double __ocml_log1p_f64(double x) { return fabs(x) < 0x1p-54 ? x : log1p(x); }

// PoCL loses digits near underflow, and the sign beyond it, so those start from a greater argument.
double __ocml_tgamma_f64(double x) {
  if (!(x < -160)) return tgamma(x);
  if (x < -200) return x == trunc(x) ? QNAN : copysign(0.0, sinpi(x));
  pair steps = WHOLE(1);
  for (int i = 0; i < 40; i++) steps = pair_mul(steps, WHOLE(x + i));
  return tgamma(x + 40) / steps.x;
}
