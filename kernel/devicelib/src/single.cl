// The transcendental functions in float. The commonest are the device's own, which keep to HIP's
// bounds on the tested runtimes. The rest, apart from tanhf, are computed in double and rounded.
#include "maths.h"

#define DEVICE_OWN(name, builtin) \
  float __ocml_##name##_f32(float x) { return builtin(x); }
#define WIDE(name) \
  float __ocml_##name##_f32(float x) { return WIDENED(name, x); }
#define PERHAPS_WIDE(name) \
  float __ocml_##name##_f32(float x) { return WIDENED_IF_INACCURATE(name, x); }

DEVICE_OWN(exp, exp)
DEVICE_OWN(exp2, exp2)
DEVICE_OWN(exp10, exp10)
DEVICE_OWN(log, log)
DEVICE_OWN(log2, log2)
DEVICE_OWN(log10, log10)

// OpenCL's native_ functions promise no accuracy, and AMD's lose only a last digit or two.
#define PERHAPS_NATIVE(name) \
  float __ocml_native_##name##_f32(float x) { return __hipicd_has_accurate_floats() ? native_##name(x) : name(x); }
PERHAPS_NATIVE(cos)
DEVICE_OWN(native_exp, exp)
DEVICE_OWN(native_exp2, exp2)
DEVICE_OWN(native_exp10, exp10)
DEVICE_OWN(native_log, log)
DEVICE_OWN(native_log2, log2)
DEVICE_OWN(native_log10, log10)
PERHAPS_NATIVE(sin)
DEVICE_OWN(native_sqrt, sqrt)

PERHAPS_WIDE(acos)
WIDE(acosh)
PERHAPS_WIDE(asin)
WIDE(asinh)
PERHAPS_WIDE(atan)
PERHAPS_WIDE(atanh)
PERHAPS_WIDE(cos)
WIDE(cosh)
PERHAPS_WIDE(expm1)
WIDE(lgamma)
PERHAPS_WIDE(sin)
WIDE(sinh)
PERHAPS_WIDE(tan)

float __ocml_pow_f32(float x, float y) { return pow(x, y); }
float __ocml_pown_f32(float x, int n) { return __hipicd_has_double() ? (float)pow((double)x, (double)n) : pown(x, n); }
float __ocml_atan2_f32(float y, float x) { return __hipicd_has_double() ? (float)atan2((double)y, (double)x) : atan2(y, x); }

// Intel's own is 4 ULP out on a processor without AVX-512, and this is too common to go through double.
// Near 0, where the quotient would cancel, it is Taylor's series.
float __ocml_tanh_f32(float x) {
  float square = x * x, tail = -2.391291142e-04f;
#define TERM(coefficient) tail = fma(tail, square, coefficient)
  TERM(5.900274409e-04f);
  TERM(-1.455834387e-03f);
  TERM(3.592128037e-03f);
  TERM(-8.863235530e-03f);
  TERM(2.186948854e-02f);
  TERM(-5.396825397e-02f);
  TERM(1.333333333e-01f);
  TERM(-3.333333333e-01f);
#undef TERM
  float far = 1 - 2 / (exp(2 * fmin(fabs(x), 10)) + 1);
  return copysign(fabs(x) >= 0.5625f ? far : fma(x * square, tail, x), x);
}

// PoCL gets the least subnormals and the signs of zeros wrong in these.
float __ocml_log1p_f32(float x) { return x == 0 ? x : WIDENED(log1p, x); }
float __ocml_cospi_f32(float x) { return WIDENED(cospi, x) + 0; }

float __ocml_sinpi_f32(float x) {
  float s = WIDENED(sinpi, x);
  return s == 0 ? copysign(s, x) : s;
}

float __ocml_tgamma_f32(float x) {
  float gamma = WIDENED(tgamma, x);
  return gamma == 0 ? copysign(gamma, sinpi(x)) : gamma;
}

float __ocml_sincos_f32(float x, private float* cosine) {
  *cosine = __ocml_cos_f32(x);
  return __ocml_sin_f32(x);
}

float __ocml_sincospi_f32(float x, private float* cosine) {
  *cosine = __ocml_cospi_f32(x);
  return __ocml_sinpi_f32(x);
}

// AMD's instructions take whole turns.
float __llvm_amdgcn_sin_f32(float x) { return sinpi(2 * (x - trunc(x))); }
float __llvm_amdgcn_cos_f32(float x) { return cospi(2 * (x - trunc(x))); }
