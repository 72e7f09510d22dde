// Roots, lengths and their reciprocals.
#include "maths.h"

// One step of Newton's method on an exact residual repairs the device's own root.
double __ocml_rsqrt_f64(double x) {
  double r = 1 / sqrt(x);
  if (r == 0 || !isfinite(r)) return r;
  pair root = pair_product(x, r);
  return fma(0.5 * r, fma(-root.y, r, fma(-root.x, r, 1)), r);
}

// OpenCL lets its own function be further off than HIP does.
bool __hipicd_has_accurate_rsqrt(void);
float __ocml_rsqrt_f32(float x) { return __hipicd_has_accurate_rsqrt() ? rsqrt(x) : 1 / sqrt(x); }

static double scaled_cube_root(double x, bool reciprocal) {
  if (x == 0 || !isfinite(x)) return reciprocal ? 1 / x : x;
  bool small = fabs(x) < 1;
  double scale = small ? 0x1p-40 : 0x1p40, m = x * (small ? 0x1p120 : 0x1p-120), r = cbrt(m);
  pair root = pair_sum(r, pair_add(pair_div(WHOLE(m), pair_product(r, r)), WHOLE(-r)).x / 3) * scale;
  return reciprocal ? pair_div(WHOLE(1), root).x : root.x;
}

double __ocml_cbrt_f64(double x) { return scaled_cube_root(x, false); }
double __ocml_rcbrt_f64(double x) { return scaled_cube_root(x, true); }
float __ocml_cbrt_f32(float x) { return WIDENED(cbrt, x); }
float __ocml_rcbrt_f32(float x) { return __hipicd_has_double() ? (float)(1 / cbrt((double)x)) : 1 / cbrt(x); }

static double length_f64(double x, double y, double z, double w, bool reciprocal) {
  if (isinf(x) || isinf(y) || isinf(z) || isinf(w)) return reciprocal ? 0 : INF;
  double size = fabs(x) + fabs(y) + fabs(z) + fabs(w);
  if (!(size > 0)) return reciprocal ? 1 / size : size;
  double scale = size > 0x1p400 ? 0x1p-600 : size < 0x1p-400 ? 0x1p600 : 1;
  x *= scale, y *= scale, z *= scale, w *= scale;
  pair root =
      pair_sqrt(pair_add(pair_add(pair_product(x, x), pair_product(y, y)), pair_add(pair_product(z, z), pair_product(w, w))));
  return reciprocal ? pair_div(WHOLE(1), root).x * scale : root.x / scale;
}

static float length_f32(float x, float y, float z, float w, bool reciprocal) {
  if (isinf(x) || isinf(y) || isinf(z) || isinf(w)) return reciprocal ? 0 : INFINITY;
  if (__hipicd_has_double()) {
    double root = sqrt((double)x * x + (double)y * y + (double)z * z + (double)w * w);
    return reciprocal ? 1 / root : root;
  }
  float root = hypot(hypot(x, y), hypot(z, w));
  return reciprocal ? 1 / root : root;
}

#define LENGTHS(T, t, r, reciprocal)                                                   \
  T __ocml_##r##hypot_##t(T x, T y) { return length_##t(x, y, 0, 0, reciprocal); }     \
  T __ocml_##r##len3_##t(T x, T y, T z) { return length_##t(x, y, z, 0, reciprocal); } \
  T __ocml_##r##len4_##t(T x, T y, T z, T w) { return length_##t(x, y, z, w, reciprocal); }
EACH_FLOAT(LENGTHS, , false)
EACH_FLOAT(LENGTHS, r, true)
