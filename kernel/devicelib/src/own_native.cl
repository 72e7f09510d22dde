// The fast forms, which are the hardware's approximations. own.h says how this file is read.
#ifndef TEMPLATE
#define TEMPLATE "own_native.cl"
#include "own.h"
#else

#ifndef IS_DOUBLE
// These are OpenCL's native_ and half_ instructions, which -ffast-math gives too.
T OWN(fast_exp2)(T x) { return __hipicd_approx_exp2(x); }
T OWN(fast_exp)(T x) { return __hipicd_approx_exp2(x * M_LOG2E_F); }
T OWN(fast_exp10)(T x) { return __hipicd_approx_exp2(x * (T)(M_LN10 / M_LN2)); }
T OWN(fast_log2)(T x) { return __hipicd_approx_log2(x); }
T OWN(fast_log)(T x) { return __hipicd_approx_log2(x) * M_LN2_F; }
T OWN(fast_log10)(T x) { return __hipicd_approx_log2(x) * (T)(M_LN2 / M_LN10); }
T OWN(fast_powr)(T x, T y) { return __hipicd_approx_exp2(y * __hipicd_approx_log2(x)); }
T OWN(fast_sin)(T x) { return __hipicd_approx_sin(x); }
T OWN(fast_cos)(T x) { return __hipicd_approx_cos(x); }
T OWN(fast_tan)(T x) { return __hipicd_approx_sin(x) * rough_recip(__hipicd_approx_cos(x)); }
T OWN(fast_sqrt)(T x) { return __hipicd_approx_sqrt(x); }
T OWN(fast_recip)(T x) { return rough_recip(x); }
T OWN(fast_divide)(T x, T y) { return x * rough_recip(y); }

// OCML's native_sqrt is left exact, since it is HIP's __fsqrt_rn.
#define NATIVE(name) \
  T OWN(native_##name)(T x) { return OWN(fast_##name)(x); }
NATIVE(exp)
NATIVE(exp2)
NATIVE(exp10)
NATIVE(log)
NATIVE(log2)
NATIVE(log10)

// Some of HIP's intrinsics are exact on AMD's GPUs, so programs may count on their whole domain.
T OWN(fdivide)(T x, T y) {
  T scale = fabs(y) < LEAST_NORMAL ? 0x1p24f : 1;
  return x * scale * rough_recip(y * scale);
}

RARE T exact_pow(T x, T y) { return pow(x, y); }

T OWN(any_pow)(T x, T y) {
  T result = OWN(fast_powr)(x, y);
  return x > 0 && !isnan(result) ? result : exact_pow(x, y);
}

// AMD's instructions take whole turns.
T OWN(amdgcn_sin)(T x) { return __hipicd_approx_sin((x - rint(x)) * (2 * M_PI_F)); }
T OWN(amdgcn_cos)(T x) { return __hipicd_approx_cos((x - rint(x)) * (2 * M_PI_F)); }
#endif

#endif
