// Arithmetic with a rounding direction. Each operation rounds to nearest, finds the sign of what
// that lost, and steps to the neighbour if the direction asks for it. Scaling the operands to near
// 1 keeps the loss from underflowing.
#include "maths.h"

enum direction { ZERO, UP, DOWN };

#define ROUNDING(T, t, I, digits)                                                                                       \
  static T step_##t(T nearest, T lost, enum direction to) {                                                             \
    if (!(fabs(lost) > 0)) return nearest;                                                                              \
    bool negative = signbit(nearest), too_small = (lost < 0) == negative;                                               \
    bool away = to == (negative ? DOWN : UP);                                                                           \
    return as_##T(as_##I(nearest) + (away ? too_small : -!too_small));                                                  \
  }                                                                                                                     \
                                                                                                                        \
  /* Adds b to *a, and returns what the sum lost. */                                                                    \
  static T accumulate_##t(private T* a, T b) {                                                                          \
    T big = fabs(*a) < fabs(b) ? b : *a, small = fabs(*a) < fabs(b) ? *a : b;                                           \
    *a = big + small;                                                                                                   \
    return small - (*a - big);                                                                                          \
  }                                                                                                                     \
                                                                                                                        \
  static T add_##t(T x, T y, enum direction to) {                                                                       \
    if (to == DOWN && x + y == 0) return as_##T(as_##I(x + y) | as_##I(copysign((T)0, x)) | as_##I(copysign((T)0, y))); \
    T lost = accumulate_##t(&x, y);                                                                                     \
    return step_##t(x, lost, to);                                                                                       \
  }                                                                                                                     \
                                                                                                                        \
  static T sub_##t(T x, T y, enum direction to) { return add_##t(x, -y, to); }                                          \
                                                                                                                        \
  static T mul_##t(T x, T y, enum direction to) {                                                                       \
    int ex, ey;                                                                                                         \
    T mx = frexp(x, &ex), my = frexp(y, &ey), r = x * y;                                                                \
    return step_##t(r, fma(mx, my, -ldexp(r, -ex - ey)), to);                                                           \
  }                                                                                                                     \
                                                                                                                        \
  static T div_##t(T x, T y, enum direction to) {                                                                       \
    int ex, ey;                                                                                                         \
    T mx = frexp(x, &ex), my = frexp(y, &ey), r = x / y;                                                                \
    return step_##t(r, fma(-ldexp(r, ey - ex), my, mx) * my, to);                                                       \
  }                                                                                                                     \
                                                                                                                        \
  static T sqrt_##t(T x, enum direction to) {                                                                           \
    int e;                                                                                                              \
    T r = sqrt(x), m = frexp(r, &e);                                                                                    \
    return step_##t(r, fma(-m, m, ldexp(x, -2 * e)), to);                                                               \
  }                                                                                                                     \
                                                                                                                        \
  static T fma_##t(T x, T y, T z, enum direction to) {                                                                  \
    T r = fma(x, y, z);                                                                                                 \
    if (!isfinite(x) || !isfinite(y) || !isfinite(z)) return r;                                                         \
    if (x == 0 || y == 0) return add_##t(x * y, z, to);                                                                 \
    if (z == 0) return mul_##t(x, y, to);                                                                               \
    if (isinf(r)) return step_##t(r, -r, to);                                                                           \
    int ex, ey, ez;                                                                                                     \
    T mx = frexp(x, &ex), my = frexp(y, &ey), mz = frexp(z, &ez), high = mx * my;                                       \
    const int far = 2 * digits + 4;                                                                                     \
    if (ez - ex - ey > far) return step_##t(r, high, to);                                                               \
    /* Sum four terms into parts that do not overlap: the largest that is not 0 has the sign. */                        \
    T a = ldexp(mz, max(ez - ex - ey, -far)), b = -ldexp(r, -ex - ey);                                                  \
    T a0 = accumulate_##t(&a, fma(mx, my, -high)), a1 = accumulate_##t(&a, high);                                       \
    T b0 = accumulate_##t(&b, a0), b1 = accumulate_##t(&b, a1), b2 = accumulate_##t(&b, a);                             \
    T lost = b != 0 ? b : b2 != 0 ? b2 : b1 != 0 ? b1 : b0;                                                             \
    return r == 0 && lost == 0 && to == DOWN ? (T) - 0.0f : step_##t(r, lost, to);                                      \
  }
ROUNDING(float, f32, int, FLT_MANT_DIG)
ROUNDING(double, f64, long, DBL_MANT_DIG)

#define DIRECTION(T, t, name, to)                                   \
  T __ocml_add_##name##_##t(T x, T y) { return add_##t(x, y, to); } \
  T __ocml_sub_##name##_##t(T x, T y) { return sub_##t(x, y, to); } \
  T __ocml_mul_##name##_##t(T x, T y) { return mul_##t(x, y, to); } \
  T __ocml_div_##name##_##t(T x, T y) { return div_##t(x, y, to); } \
  T __ocml_sqrt_##name##_##t(T x) { return sqrt_##t(x, to); }       \
  T __ocml_fma_##name##_##t(T x, T y, T z) { return fma_##t(x, y, z, to); }
EACH_FLOAT(DIRECTION, rtz, ZERO)
EACH_FLOAT(DIRECTION, rtp, UP)
EACH_FLOAT(DIRECTION, rtn, DOWN)

#define TO_NEAREST(T, t, ...)                      \
  T __ocml_add_rte_##t(T x, T y) { return x + y; } \
  T __ocml_sub_rte_##t(T x, T y) { return x - y; } \
  T __ocml_mul_rte_##t(T x, T y) { return x * y; } \
  T __ocml_div_rte_##t(T x, T y) { return x / y; } \
  T __ocml_sqrt_rte_##t(T x) { return sqrt(x); }   \
  T __ocml_fma_rte_##t(T x, T y, T z) { return fma(x, y, z); }
EACH_FLOAT(TO_NEAREST, )
