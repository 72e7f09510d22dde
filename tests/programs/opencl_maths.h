// Other lists of functions for maths.hip: instructions of OpenCL.std, which the translator makes from calls of these names.
// The bounds are hipicd's, which are within OpenCL's.
#undef FUNCTIONS
#undef FAST_FUNCTIONS

#define DECLARE(T, Payload)                                                                                       \
  __device__ T __spirv_ocl_acospi(T), __spirv_ocl_asinpi(T), __spirv_ocl_atanpi(T), __spirv_ocl_atan2pi(T, T);    \
  __device__ T __spirv_ocl_tanpi(T), __spirv_ocl_powr(T, T), __spirv_ocl_rootn(T, int), __spirv_ocl_nan(Payload); \
  __device__ T __spirv_ocl_maxmag(T, T), __spirv_ocl_minmag(T, T), __spirv_ocl_fract(T, T*);                      \
  __device__ T __spirv_ocl_modf(T, T*), __spirv_ocl_sincos(T, T*), __spirv_ocl_lgamma_r(T, int*);                 \
  __device__ T __spirv_ocl_tgamma(T), __spirv_ocl_hypot(T, T);
DECLARE(float, unsigned)
DECLARE(double, unsigned long)

using Float2 = float __attribute__((ext_vector_type(2)));
__device__ Float2 __spirv_ocl_atan2(Float2, Float2);
__device__ _Float16 __spirv_ocl_exp(_Float16);
__device__ float __spirv_ocl_native_exp(float), __spirv_ocl_native_exp10(float), __spirv_ocl_native_log(float);
__device__ float __spirv_ocl_native_log10(float), __spirv_ocl_native_tan(float), __spirv_ocl_half_powr(float, float);

static Long rootOf(Long x, int n) {
  if (n == 0 || (x < 0 && n % 2 == 0)) return NAN;
  return copysignl(powl(fabsl(x), 1.L / n), n % 2 ? x : 1);
}

static Long byMagnitude(Long x, Long y, bool larger) {
  if (!(fabsl(x) < fabsl(y) || fabsl(x) > fabsl(y))) return larger ? fmaxl(x, y) : fminl(x, y);
  return (fabsl(x) > fabsl(y)) == larger ? x : y;
}

template <class T>
static T fractionOf(T x) {
  if (x == 0 || !std::isfinite(x)) return x != x ? x : std::copysign(T(0), x);
  return std::min(x - std::floor(x), std::nextafter(T(1), T(0)));
}

// The fast forms are compared only where they are meant to be used.
__host__ __device__ static float moderate(float x) { return x > 0.25f && x < 1.25f ? x : 0.5f; }

#define FUNCTIONS(F, f)                                                                                              \
  F(2, 2, -1, 1, __spirv_ocl_acospi(x), acosl(x) / pi)                                                               \
  F(2, 2, -1, 1, __spirv_ocl_asinpi(x), asinl(x) / pi)                                                               \
  F(3, 3, -4, 4, __spirv_ocl_atanpi(x), atanl(x) / pi)                                                               \
  F(3, 3, -4, 4, __spirv_ocl_atan2pi(x, y), atan2l(x, y) / pi)                                                       \
  F(2, 2, -4, 4, __spirv_ocl_tanpi(x), sinPi(x) / cosPi(x))                                                          \
  F(1, 1, 0, 9, __spirv_ocl_powr(x, y), std::isnan(expl(y* logl(x))) ? NAN : powl(fabsl(x), y))                      \
  F(1, 1, -9, 9, __spirv_ocl_rootn(x, n), rootOf(x, n))                                                              \
  F(0, 0, -4, 4, __spirv_ocl_nan(std::make_unsigned_t<Bits<decltype(x)>>(n)), NAN)                                   \
  F(0, 0, -4, 4, __spirv_ocl_maxmag(x, y) + 0, byMagnitude(x, y, true) + 0)                                          \
  F(0, 0, -4, 4, __spirv_ocl_minmag(x, y) + 0, byMagnitude(x, y, false) + 0)                                         \
  F(0, 0, -4, 4, (a = __spirv_ocl_fract(x, &b), n & 1 ? a : b), n & 1 ? fractionOf(x) : floorl(x))                   \
  F(0, 0, -4, 4, (a = __spirv_ocl_modf(x, &b), n & 1 ? a : b), (a = modf##f(x, &b), n & 1 ? a : b))                  \
  F(1, 1, -9, 9, (a = __spirv_ocl_sincos(x, &b), n & 1 ? a : b), n & 1 ? sinl(x) : cosl(x))                          \
  F(4, 2, -4, 20, __spirv_ocl_lgamma_r(x, &e), lgammal(x), x < -2)                                                   \
  F(0, 0, -9, 9, (__spirv_ocl_lgamma_r(x, &e), e), x != x || (x <= 0 && x == truncl(x)) ? 0 : (lgammal_r(x, &e), e)) \
  F(5, 6, -15, 15, __spirv_ocl_tgamma(x), tgammal(x))                                                                \
  F(1, 1, -9, 9, __spirv_ocl_hypot(x, y), hypotl(x, y))

// A half's last place is that of a float 8,192 times as large.
#define FAST_FUNCTIONS(F)                                                                      \
  F(1, 0, -4, 4, __spirv_ocl_atan2(Float2{z, x}, Float2{x, y}).y, atan2l(x, y))                \
  F(1, 0, 0, 1, __spirv_ocl_exp(_Float16(moderate(x))), expl(_Float16(moderate(x))), 2 * 8192) \
  F(2, 0, 0, 1, __spirv_ocl_native_exp(moderate(x)), expl(moderate(x)), 8)                     \
  F(2, 0, 0, 1, __spirv_ocl_native_exp10(moderate(x)), exp10l(moderate(x)), 64)                \
  F(2, 0, 0, 1, __spirv_ocl_native_log(moderate(x)), logl(moderate(x)), 2)                     \
  F(2, 0, 0, 1, __spirv_ocl_native_log10(moderate(x)), log10l(moderate(x)), 2)                 \
  F(2, 0, 0, 1, __spirv_ocl_native_tan(moderate(x)), tanl(moderate(x)), 64)                    \
  F(2, 0, 0, 1, __spirv_ocl_half_powr(moderate(x), moderate(y)), powl(moderate(x), moderate(y)), 4)
