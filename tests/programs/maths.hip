// HIP's maths functions against the host's, in long double. With a second argument, it takes that
// many inputs for each function and prints each one's largest error.
#include "floats.h"

using Long = long double;
static const Long pi = 3.14159265358979323846264338327950288L;

// The references that libm lacks.

static Long sinPi(Long x) {
  if (!std::isfinite(x)) return NAN;
  Long whole = rintl(x), s = sinl(pi * (x - whole));
  return s == 0 ? copysignl(0, x) : fmodl(whole, 2) == 0 ? s : -s;
}

static Long cosPi(Long x) { return sinPi(0.5L - fabsl(remainderl(x, 2))); }

static Long erfcScaled(Long x) {
  if (x < -100) return INFINITY;
  if (!(x > 50)) return expl(x * x) * (1 + fmal(x, x, -x * x)) * erfcl(x);
  Long sum = 0, term = 1;
  for (int k = 1; k < 40; k += 2) sum += term, term *= -k / (2 * x * x);
  return sum / x / sqrtl(pi);
}

// The x in [0, 30] at which reached(x) turns true.
template <class F>
static Long bisect(F reached) {
  Long low = 1e-330L, high = 30;
  for (int i = 0; i < 76; i++) {
    Long middle = sqrtl(low * high);
    (reached(middle) ? high : low) = middle;
  }
  return high;
}

static Long erfcInverse(Long y);

static Long erfInverse(Long y) {
  if (y == 0 || y != y) return y;
  if (fabsl(y) > 0.5) return copysignl(erfcInverse(1 - fabsl(y)), y);
  return copysignl(bisect([=](Long x) { return erfl(x) >= fabsl(y); }), y);
}

static Long erfcInverse(Long y) {
  if (y > 1.5) return -erfcInverse(2 - y);
  if (y >= 0.5) return erfInverse(1 - y);
  return y > 0 ? bisect([=](Long x) { return erfcl(x) <= y; }) : y == 0 ? INFINITY : NAN;
}

static Long normal(Long x) {
  if (!(x < -1 && x > -50)) return erfcl(-x / sqrtl(2)) / 2;
  return erfcScaled(-x / sqrtl(2)) * expl(-x * x / 2) * (1 - fmal(x, x, -x * x) / 2) / 2;
}

static Long besselI(int order, Long x) {
  if (fabsl(x) > 800) return order ? x * INFINITY : INFINITY;
  Long term = order ? x / 2 : 1, sum = term;
  for (int k = 1; k < 20 + fabsl(x); k++) sum += term *= x * x / (4 * k * (k + order));
  return x != x ? x : sum;
}

static Long length(Long x, Long y, Long z, Long w) { return hypotl(hypotl(x, y), hypotl(z, w)); }

// The low bits of remquo's quotient.
__host__ __device__ static int lowBits(int quotient, bool valid) { return valid ? quotient % 8 : 0; }

// Where a function crosses zero, the error counts in the last place of this, if the result is smaller.
static Long waveHeight(Long x) { return fabsl(x) > 0.5 ? 1 / sqrtl(fabsl(x)) : 0; }

// NVIDIA's GPUs have looser bounds for the functions that are one of their approximate instructions.
static bool nvidia;

// The scales that give PTX's bounds. For sines it promises nothing beyond 100 pi.
static Long sineScale(Long x) { return !nvidia ? 1 : fabsl(x) <= 2 * pi ? 4 : fabsl(x) <= 100 * pi ? 160 : INFINITY; }
static Long log2Scale(Long x) { return nvidia ? 1.25L * fmaxl(1, fabsl(log2l(x))) : 1; }
static Long exp2Scale(Long x) { return nvidia ? 1.001L * exp2l(x) : 0; }

// F(bound for float, for double, least input, greatest input, device's result, reference[, least scale])
#define FUNCTIONS(F, f)                                                                                        \
  F(1, 1, -1, 1, acos##f(x), acosl(x))                                                                         \
  F(1, 1, 1, 100, acosh##f(x), acoshl(x))                                                                      \
  F(2, 1, -1, 1, asin##f(x), asinl(x))                                                                         \
  F(1, 1, -10, 10, asinh##f(x), asinhl(x))                                                                     \
  F(2, 1, -10, 10, atan##f(x), atanl(x))                                                                       \
  F(1, 1, -4, 4, atan2##f(x, y), atan2l(x, y))                                                                 \
  F(1, 1, -1, 1, atanh##f(x), atanhl(x))                                                                       \
  F(1, 1, -10, 10, cos##f(x), cosl(x))                                                                         \
  F(1, 1, -10, 10, sin##f(x), sinl(x))                                                                         \
  F(1, 1, -10, 10, tan##f(x), tanl(x))                                                                         \
  F(1, 1, -10, 10, (sincos##f(x, &a, &b), n & 1 ? a : b), n & 1 ? sinl(x) : cosl(x))                           \
  F(1, 1, -4, 4, cospi##f(x), cosPi(x))                                                                        \
  F(1, 1, -4, 4, sinpi##f(x), sinPi(x))                                                                        \
  F(1, 1, -4, 4, (sincospi##f(x, &a, &b), n & 1 ? a : b), n & 1 ? sinPi(x) : cosPi(x))                         \
  F(1, 1, -5, 5, cosh##f(x), coshl(x))                                                                         \
  F(1, 1, -5, 5, sinh##f(x), sinhl(x))                                                                         \
  F(2, 1, -5, 5, tanh##f(x), tanhl(x))                                                                         \
  F(1, 1, -10, 10, exp##f(x), expl(x))                                                                         \
  F(1, 1, -10, 10, exp2##f(x), exp2l(x))                                                                       \
  F(1, 1, -4, 4, exp10##f(x), exp10l(x))                                                                       \
  F(1, 1, -10, 10, expm1##f(x), expm1l(x))                                                                     \
  F(1, 1, 0, 4, log##f(x), logl(x))                                                                            \
  F(1, 1, 0, 4, log2##f(x), log2l(x))                                                                          \
  F(2, 1, 0, 4, log10##f(x), log10l(x))                                                                        \
  F(1, 1, -1, 10, log1p##f(x), log1pl(x))                                                                      \
  F(1, 1, -2, 40, pow##f(x, y), powl(x, y))                                                                    \
  F(1, 1, -10, 10, powi##f(x, n), powl(x, n))                                                                  \
  F(0, 0, 0, 100, sqrt##f(x), sqrt##f(x))                                                                      \
  F(1 + nvidia, 1, 0, 100, rsqrt##f(x), 1 / sqrtl(x))                                                          \
  F(1, 1, -100, 100, cbrt##f(x), cbrtl(x))                                                                     \
  F(1, 1, -100, 100, rcbrt##f(x), 1 / cbrtl(x))                                                                \
  F(1, 1, -10, 10, hypot##f(x, y), hypotl(x, y))                                                               \
  F(1, 1, -10, 10, rhypot##f(x, y), 1 / hypotl(x, y))                                                          \
  F(1, 1, -10, 10, norm3d##f(x, y, z), length(x, y, z, 0))                                                     \
  F(1, 1, -10, 10, rnorm3d##f(x, y, z), 1 / length(x, y, z, 0))                                                \
  F(1, 1, -10, 10, norm4d##f(x, y, z, x), length(x, y, z, x))                                                  \
  F(1, 1, -10, 10, rnorm4d##f(x, y, z, y), 1 / length(x, y, z, y))                                             \
  F(2, 2, -4, 4, erf##f(x), erfl(x))                                                                           \
  F(2, 2, -4, 4, erfc##f(x), erfcl(x))                                                                         \
  F(1, 2, -4, 8, erfcx##f(x), erfcScaled(x))                                                                   \
  F(1, 2, -1, 1, erfinv##f(x), erfInverse(x))                                                                  \
  F(1, 2, 0, 2, erfcinv##f(x), erfcInverse(x))                                                                 \
  F(1, 2, -8, 4, normcdf##f(x), normal(x))                                                                     \
  F(1, 3, 0, 1, normcdfinv##f(x), 0 - sqrtl(2) * erfcInverse(2 * Long(x)))                                     \
  F(4, 2, -4, 20, lgamma##f(x), lgammal(x), x < -2)                                                            \
  F(5, 6, -15, 15, tgamma##f(x), tgammal(x))                                                                   \
  F(1, 3, -40, 40, j0##f(x), j0l(x), fabsl(x) > 25 || sizeof x == 8 ? waveHeight(x) : 0)                       \
  F(1, 3, -40, 40, j1##f(x), j1l(x), fabsl(x) > 25 || sizeof x == 8 ? waveHeight(x) : 0)                       \
  F(1, 3, 0, 40, y0##f(x), y0l(x), fabsl(x) > 25 || sizeof x == 8 ? waveHeight(x) : 0)                         \
  F(1, 3, 0, 40, y1##f(x), y1l(x), fabsl(x) > 25 || sizeof x == 8 ? waveHeight(x) : 0)                         \
  F(1, 1, -40, 40, cyl_bessel_i0##f(x), besselI(0, x))                                                         \
  F(1, 1, -40, 40, cyl_bessel_i1##f(x), besselI(1, x))                                                         \
  F(0, 0, -4, 4, ceil##f(x), ceill(x))                                                                         \
  F(0, 0, -4, 4, floor##f(x), floorl(x))                                                                       \
  F(0, 0, -4, 4, trunc##f(x), truncl(x))                                                                       \
  F(0, 0, -4, 4, rint##f(x), rintl(x))                                                                         \
  F(0, 0, -4, 4, nearbyint##f(x), rintl(x))                                                                    \
  F(0, 0, -4, 4, round##f(x), roundl(x))                                                                       \
  F(0, 0, -4, 4, fabs##f(x) < 1e9f ? lround##f(x) : 0, fabsl(x) < 1e9f ? lroundl(x) : 0)                       \
  F(0, 0, -4, 4, fabs##f(x) < 1e9f ? __builtin_llrint##f(x) : 0, fabsl(x) < 1e9f ? llrintl(x) : 0)             \
  F(0, 0, -4, 4, copysign##f(x, y), copysignl(x, y))                                                           \
  F(0, 0, -4, 4, x / y, x / y)                                                                                 \
  F(0, 0, -4, 4, fdim##f(x, y), fdim##f(x, y))                                                                 \
  F(0, 0, -4, 4, fma##f(x, y, z), fma##f(x, y, z))                                                             \
  F(0, 0, -4, 4, fmax##f(x, y) + 0, fmaxl(x, y) + 0)                                                           \
  F(0, 0, -4, 4, fmin##f(x, y) + 0, fminl(x, y) + 0)                                                           \
  F(0, 0, -10, 10, fmod##f(x, y), fmodl(x, y))                                                                 \
  F(0, 0, -10, 10, remainder##f(x, y), remainderl(x, y))                                                       \
  F(0, 0, -10, 10, remquo##f(x, y, &e), remainderl(x, y))                                                      \
  F(0, 0, -10, 10, (a = remquo##f(x, y, &e), lowBits(e, a == a)), (a = remquol(x, y, &e), lowBits(e, a == a))) \
  F(0, 0, -10, 10, (a = modf##f(x, &b), n & 1 ? a : b), (a = modf##f(x, &b), n & 1 ? a : b))                   \
  F(0, 0, -10, 10, (a = frexp##f(x, &e), n & 1 ? a : e), (a = frexpl(x, &e), n & 1 ? a : e))                   \
  F(0, 0, -10, 10, ldexp##f(x, n), ldexpl(x, n))                                                               \
  F(0, 0, -10, 10, scalbln##f(x, n), ldexpl(x, n))                                                             \
  F(0, 0, -10, 10, logb##f(x), logbl(x))                                                                       \
  F(0, 0, -10, 10, ilogb##f(x), ilogbl(x))                                                                     \
  F(0, 0, -10, 10, nextafter##f(x, y), nextafter##f(x, y))                                                     \
  F(0, 0, -1, 1, isnan(x) + 2 * isinf(x) + 4 * isfinite(x) + 8 * signbit(x) + 16 * __builtin_isnormal(x),      \
    std::isnan(x) + 2 * std::isinf(x) + 4 * std::isfinite(x) + 8 * std::signbit(x) + 16 * std::isnormal(x))    \
  F(1, 1, -100, 100, __builtin_cbrt##f(x), cbrtl(x))                                                           \
  F(0, 0, -10, 10, __builtin_fmod##f(x, y), fmodl(x, y))

// The fast forms, whose errors count in the last place of 1 where a GPU's do.
#define FAST_FUNCTIONS(F)                                                                               \
  F(2, 0, -10, 10, __sinf(x), sinl(x), sineScale(x))                                                    \
  F(2, 0, -10, 10, __cosf(x), cosl(x), sineScale(x))                                                    \
  F(2, 0, 0, 4, __logf(x), logl(x), log2Scale(x))                                                       \
  F(2, 0, 0, 4, __log2f(x), log2l(x), log2Scale(x))                                                     \
  F(2, 0, 0, 4, __log10f(x), log10l(x), log2Scale(x) * (nvidia ? 0.5 : 1))                              \
  F(2, 0, -10, 10, __builtin_amdgcn_exp2f(x), exp2l(x), exp2Scale(x))                                   \
  F(2 * nvidia, 0, -4, 4, __fdividef(x, y), nvidia && fabsl(y) > 0x1p126 ? x * copysignf(0, y) : x / y) \
  F(1, 0, -4, 4, __powf(x, n % 4), powl(x, n % 4),                                                      \
    nvidia ? 2 * (1 + fabsl(n % 4 * log2Scale(fabsl(x)))) * fabsl(powl(x, n % 4)) + 0x1p-120 : 0)       \
  F(0, 0, 0, 4, __fsqrt_rn(x), sqrtf(x))                                                                \
  F(1 + nvidia, 0, 0, 4, __frsqrt_rn(x), 1 / sqrtl(x))                                                  \
  F(0, 0, -4, 4, __builtin_amdgcn_rcpf(x), 1 / x)                                                       \
  F(2, 0, -4, 4, __builtin_amdgcn_sinf(x), sinPi(2 * Long(x)), nvidia ? 5 : 1)                          \
  F(2, 0, -4, 4, __builtin_amdgcn_cosf(x), cosPi(2 * Long(x)), nvidia ? 5 : 1)                          \
  F(0, 0, -4, 4, __builtin_amdgcn_fmed3f(x, -1, 1), x != x ? -1 : std::clamp(x, -1.f, 1.f))             \
  F(0, 0, -4, 4, __builtin_amdgcn_fractf(x), std::min(x - floorf(x), 0x1.fffffep-1f))

// With this, the program tests those functions of OpenCL that HIP lacks, in place of HIP's.
#ifdef OPENCL_MATHS
#include "opencl_maths.h"
#endif

template <class T>
struct Input {
  T x, y, z;
  int n;
};

#define ON_DEVICE(single, wide, low, high, result, ...) \
  if (which-- == 0) return result;

__device__ float evaluate(int which, float x, float y, float z, int n) {
  float a, b;
  int e;
  FUNCTIONS(ON_DEVICE, f) FAST_FUNCTIONS(ON_DEVICE) return 0;
}

__device__ double evaluate(int which, double x, double y, double z, int n) {
  double a, b;
  int e;
  FUNCTIONS(ON_DEVICE, ) return 0;
}

template <class T>
__global__ void apply(int which, const Input<T>* in, T* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = evaluate(which, in[i].x, in[i].y, in[i].z, in[i].n);
}

template <class T>
struct Function {
  const char* text;
  int bound;
  double low, high;
  std::vector<Long> (*reference)(T x, T y, T z, int n);
};

#define ON_HOST(single, wide, low, high, result, ...)                             \
  {#result, sizeof(T) == 4 ? single : wide, low, high, [](T x, T y, T z, int n) { \
     T a, b;                                                                      \
     int e;                                                                       \
     return values(__VA_ARGS__);                                                  \
   }},

template <class... T>
static std::vector<Long> values(T... each) {
  return {Long(each)...};
}

// Every two edge values; then the function's range, any bits, any moderate size, and the near side of 1 and 2.
template <class T>
static void fill(Input<T>* in, int count, const Function<T>& f) {
  std::mt19937_64 random(1);
  std::vector<T> edges = edgeValues<T>();
  auto between = [&](double low, double high) { return low + (high - low) * (random() >> 11) * 0x1p-53; };
  auto any = [&](int kind) -> T {
    switch (kind) {
      case 0: {
        T x = bitsOf<T>(Bits<T>(random()));
        return x == x ? x : 0;
      }
      case 1: return between(-1, 1) * exp2(between(-30, 12));
      case 2: return 1 + random() % 2 + between(-1, 1) * exp2(between(-40, 0));
      case 3: return between(-1, 1) * (sizeof(T) == 4 ? 160 : 1100);
      default: return between(f.low, f.high);
    }
  };
  for (size_t i = 0, n = edges.size(); i < size_t(count); i++) {
    in[i] = {any(i % 8), any(i % 3 ? i % 8 : random() % 8), any(i % 8), int(i % 5 ? random() % 21 - 10 : random() % 4400 - 2200)};
    if (i < n * n) in[i].x = edges[i / n], in[i].y = edges[i % n];
  }
}

static int count = 4096;
static bool verbose;

template <class T>
static void compare(const std::vector<Function<T>>& functions) {
  Input<T>* in = shared<Input<T>>(count);
  T* out = shared<T>(count);
  int which = 0, failures = 0;
  for (const Function<T>& f : functions) {
    fill(in, count, f);
    apply<<<count / 64, 64>>>(which++, in, out);
    finish();
    double worst = 0;
    int at = 0;
    for (int i = 0; i < count; i++) {
      std::vector<Long> want = f.reference(in[i].x, in[i].y, in[i].z, in[i].n);
      double error = ulpsApart(out[i], T(want[0]));
      if (want.size() > 1 && fabsl(want[0]) < want[1]) {
        error = fmin(error, ceill(fabsl(out[i] - T(want[0])) / want[1] / std::numeric_limits<T>::epsilon()));
      }
      if (error > worst) worst = error, at = i;
    }
    if (worst > f.bound || verbose) {
      auto [x, y, z, n] = in[at];
      printf("%s%s: %g ULP (bound %d) at x=%a y=%a z=%a n=%d: %a, not %a\n", worst > f.bound ? "FAIL " : "", f.text, worst, f.bound,
             x, y, z, n, out[at], T(f.reference(x, y, z, n)[0]));
    }
    failures += worst > f.bound;
  }
  CHECK_EQ(failures, 0);
}

static void floats() {
  using T = float;
  compare<T>({FUNCTIONS(ON_HOST, f) FAST_FUNCTIONS(ON_HOST)});
}

static void floatsOnNVIDIA() {
  nvidia = true;
  floats();
}

static void doubles() {
  using T = double;
  compare<T>({FUNCTIONS(ON_HOST, )});
}

int main(int argc, char** argv) {
  if ((verbose = argc > 2)) count = atoi(argv[2]) / 64 * 64;
  static const Case cases[] = {{"float", floats}, {"floatOnNVIDIA", floatsOnNVIDIA}, {"double", doubles}};
  return RUN_CASE(cases, argc, argv);
}
