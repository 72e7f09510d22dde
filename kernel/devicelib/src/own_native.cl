// The fast forms, which are the hardware's approximations. own.h says how this file is read.
#ifndef TEMPLATE
#define TEMPLATE "own_native.cl"
#include "own.h"
#else

#ifndef IS_DOUBLE
T OWN(native_exp2)(T x) { return __hipicd_approx_exp2(x); }
T OWN(native_exp)(T x) { return __hipicd_approx_exp2(x * M_LOG2E_F); }
T OWN(native_exp10)(T x) { return __hipicd_approx_exp2(x * (T)(M_LN10 / M_LN2)); }
T OWN(native_log2)(T x) { return __hipicd_approx_log2(x); }
T OWN(native_log)(T x) { return __hipicd_approx_log2(x) * M_LN2_F; }
T OWN(native_log10)(T x) { return __hipicd_approx_log2(x) * (T)(M_LN2 / M_LN10); }
T OWN(native_powr)(T x, T y) { return __hipicd_approx_exp2(y * __hipicd_approx_log2(x)); }
T OWN(native_sin)(T x) { return __hipicd_approx_sin(x); }
T OWN(native_cos)(T x) { return __hipicd_approx_cos(x); }
T OWN(native_tan)(T x) { return __hipicd_approx_sin(x) * rough_recip(__hipicd_approx_cos(x)); }

// AMD's instructions take whole turns.
T OWN(amdgcn_sin)(T x) { return __hipicd_approx_sin((x - rint(x)) * (2 * M_PI_F)); }
T OWN(amdgcn_cos)(T x) { return __hipicd_approx_cos((x - rint(x)) * (2 * M_PI_F)); }
#endif

#endif
