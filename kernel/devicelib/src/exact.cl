// The functions of floats whose results IEEE 754 or C fixes.
#include "maths.h"

#define UNARY(T, t, name) \
  T __ocml_##name##_##t(T x) { return name(x); }
#define BINARY(T, t, name) \
  T __ocml_##name##_##t(T x, T y) { return name(x, y); }
#define TEST(T, t, name) \
  int __ocml_##name##_##t(T x) { return name(x); }

EACH_FLOAT(UNARY, ceil)
EACH_FLOAT(UNARY, fabs)
EACH_FLOAT(UNARY, floor)
EACH_FLOAT(UNARY, logb)
EACH_FLOAT(UNARY, rint)
EACH_FLOAT(UNARY, round)
EACH_FLOAT(UNARY, sqrt)
EACH_FLOAT(UNARY, trunc)
EACH_FLOAT(BINARY, copysign)
EACH_FLOAT(BINARY, fdim)
EACH_FLOAT(BINARY, fmax)
EACH_FLOAT(BINARY, fmin)
EACH_FLOAT(BINARY, fmod)
EACH_FLOAT(BINARY, nextafter)
EACH_FLOAT(BINARY, remainder)
EACH_FLOAT(TEST, isfinite)
EACH_FLOAT(TEST, isinf)
EACH_FLOAT(TEST, isnan)
EACH_FLOAT(TEST, signbit)

#define OTHERS(T, t, ...)                                                                        \
  T __ocml_fma_##t(T x, T y, T z) { return fma(x, y, z); }                                       \
  T __ocml_ldexp_##t(T x, int n) { return ldexp(x, n); }                                         \
  T __ocml_frexp_##t(T x, private int* e) { return frexp(x, e); }                                \
  T __ocml_remquo_##t(T x, T y, private int* quotient) { return remquo(x, y, quotient); }        \
  T __ocml_modf_##t(T x, private T* whole) {                                                     \
    *whole = trunc(x);                                                                           \
    return copysign(isinf(x) ? 0 : x - *whole, x);                                               \
  }                                                                                              \
  T __ocml_scalb_##t(T x, T n) {                                                                 \
    if (isnan(n) || isinf(n)) return n > 0 ? x * n : x / -n;                                     \
    return __ocml_ldexp_##t(x, (int)fmin(fmax(n, (T) - 4096), (T)4096));                         \
  }                                                                                              \
  int __ocml_ilogb_##t(T x) { return x == 0 || isnan(x) ? INT_MIN : ilogb(x); }                  \
  long __llvm_lrint_##t(T x) { return (long)rint(x); }                                           \
  long __llvm_lround_##t(T x) { return (long)round(x); }                                         \
  T __llvm_canonicalize_##t(T x) { return isnan(x) ? x + x : x; }                                \
  T __llvm_maximum_##t(T x, T y) { return isnan(x) || x > y || (x == y && signbit(y)) ? x : y; } \
  T __llvm_minimum_##t(T x, T y) { return isnan(x) || x < y || (x == y && signbit(x)) ? x : y; } \
  T __llvm_amdgcn_rcp_##t(T x) { return 1 / x; }                                                 \
  T __llvm_amdgcn_fmed3_##t(T x, T y, T z) {                                                     \
    if (isnan(x) || isnan(y) || isnan(z)) return fmin(fmin(x, y), z);                            \
    return fmax(fmin(x, y), fmin(fmax(x, y), z));                                                \
  }                                                                                              \
  T __llvm_amdgcn_fract_##t(T x) {                                                               \
    T fraction = x - floor(x);                                                                   \
    return fraction == 1 ? nextafter((T)1, (T)0) : fraction;                                     \
  }                                                                                              \
  T __llvm_amdgcn_frexp_mant_##t(T x) {                                                          \
    int e;                                                                                       \
    return __ocml_frexp_##t(x, &e);                                                              \
  }                                                                                              \
  int __llvm_amdgcn_frexp_exp_##t(T x) {                                                         \
    int e;                                                                                       \
    __ocml_frexp_##t(x, &e);                                                                     \
    return e;                                                                                    \
  }
EACH_FLOAT(OTHERS, )

// The mask's bits, from the lowest: signalling NaN, quiet NaN, then from minus to plus infinity.
#define CLASSIFY(T, t, U, width, fraction)                                                   \
  int __llvm_is_fpclass_##t(T x, uint mask) {                                                \
    const U sign = (U)1 << (width - 1), normal = (U)1 << fraction, infinity = sign - normal; \
    U size = as_##U(x) & (sign - 1);                                                         \
    uint rank = (size > 0) + (size >= normal) + (size == infinity);                          \
    uint bit = as_##U(x) >= sign ? 5 - rank : 6 + rank;                                      \
    if (size > infinity) bit = size >= infinity + normal / 2;                                \
    return mask >> bit & 1;                                                                  \
  }
CLASSIFY(ushort, f16, ushort, 16, 10)
CLASSIFY(float, f32, uint, 32, 23)
CLASSIFY(double, f64, ulong, 64, 52)
