// Half and bfloat16, in arithmetic, memory and arguments. The reference rounds exact results by their definition.
#include "floats.h"

using Half = _Float16;
using Half2 = Half __attribute__((ext_vector_type(2)));
using Float2 = float __attribute__((ext_vector_type(2)));

enum { count = 1 << 16 };

struct Format {
  int fraction, bias;

  double value(uint16_t bits) const {
    int e = (bits & 0x7fff) >> fraction, m = bits & ((1 << fraction) - 1);
    double size = e > 2 * bias ? (m ? NAN : INFINITY) : ldexp(e ? m + (1 << fraction) : m, std::max(e, 1) - bias - fraction);
    return bits >> 15 ? -size : size;
  }

  double rounded(long double x, long double (*toWhole)(long double) = rintl) const {
    if (x == 0 || !std::isfinite(x)) return x;
    int unit = std::max(ilogbl(x), 1 - bias) - fraction;
    long double r = ldexpl(toWhole(ldexpl(x, -unit)), unit), most = ldexpl(2 - ldexpl(1, -fraction), bias);
    return fabsl(r) <= most ? r : copysignl(toWhole(copysignl(0.75, x)) == 0 ? most : INFINITY, x);
  }
};

static const Format half{10, 15}, brain{7, 127};

struct Input {
  uint16_t x, y, z;
  float f;
  double d;
  int64_t n;
};

static Input* inputs(const Format& format) {
  Input* in = shared<Input>(count);
  std::mt19937_64 random(4);
  for (int i = 0; i < count; i++) {
    // On a tie between two neighbours, or just off it.
    double tie = (format.value(i) + format.value(i + 1)) / 2, nudge = int(random() % 3) - 1;
    in[i] = {uint16_t(i),
             uint16_t(random()),
             uint16_t(random()),
             float(tie * (1 + nudge * 0x1p-22)),
             tie * (1 + nudge * 0x1p-50),
             fabs(tie) < 0x1p62 ? int64_t(tie) + int(nudge) : int64_t(random())};
    if (i % 16 == 0) in[i].f = bitsOf<float>(uint32_t(random())), in[i].d = bitsOf<double>(random());
  }
  return in;
}

// F(device's result, reference). Both are numbers that a float holds.
#define ANY_FORMAT(F)                                                             \
  F(x, x)                                                                         \
  F(-x, -x)                                                                       \
  F(T(x + y), round(x + y))                                                       \
  F(T(x - y), round(x - y))                                                       \
  F(T(x* y), round(x* y))                                                         \
  F(T(x / y), round(x / y))                                                       \
  F(T(in.f), round(in.f))                                                         \
  F(T(in.d), round(in.d))                                                         \
  F(T(in.n), round(in.n))                                                         \
  F(T(int(in.n)), round(int(in.n)))                                               \
  F(T(uint64_t(in.n)), round(uint64_t(in.n)))                                     \
  F(x<1000 && x> - 1000 ? int(x) : 0, fabsl(x) < 1000 ? int(x) : 0)               \
  F((x < y) + 2 * (x == y) + 4 * (x != x), (x < y) + 2 * (x == y) + 4 * (x != x)) \
  F(x > y ? z : T(1.5f), x > y ? z : 1.5)

#define HALF_ONLY(F)                                                                                                \
  F(__ocml_fma_f16(x, y, z), round(x* y + z))                                                                       \
  F(__ocml_sqrt_f16(x), round(sqrtl(x)))                                                                            \
  F(__ocml_floor_f16(x), floorl(x))                                                                                 \
  F(__ocml_rint_2f16(Half2{y, x}).y, rintl(x))                                                                      \
  F(__ocml_fma_2f16(Half2{x, z}, Half2{y, y}, Half2{z, x}).y, round(z* y + x))                                      \
  F(__ocml_pown_f16(x, -1), round(1 / x))                                                                           \
  F(__ocml_isnan_2f16(Half2{x, y}).x - 2 * __ocml_isinf_2f16(Half2{y, x}).y, std::isnan(x) - 2 * std::isinf(x))     \
  F(__ocml_isinf_f16(x) + 2 * __builtin_isnormal(x), std::isinf(x) + 2 * (std::isfinite(x) && fabsl(x) >= 0x1p-14)) \
  F(__builtin_fabsf16(x), fabsl(x))                                                                                 \
  F(__builtin_amdgcn_rcph(x), round(1 / x))                                                                         \
  F(((Half2{x, y} + Half2{1, 2}) * Half2{z, z}).y, round(round(y + 2.L) * z))                                       \
  F(__builtin_convertvector(Half2{y, x}, Float2).y, x)                                                              \
  F(__ocml_cvtrtz_f16_f32(in.f), half.rounded(in.f, truncl))                                                        \
  F(__ocml_cvtrtp_f16_f32(in.f), half.rounded(in.f, ceill))                                                         \
  F(__ocml_cvtrtn_f16_f32(in.f), half.rounded(in.f, floorl))                                                        \
  F(__ockl_fdot2(Half2{x, 2}, Half2{y, z}, 1, false), fmaf(2, z, fmaf(x, y, 1)))

// These may be one step off.
#define HALF_NEAR(F)                          \
  F(__ocml_exp_f16(x), round(expl(x)))        \
  F(__ocml_log2_f16(x), round(log2l(x)))      \
  F(__ocml_rsqrt_f16(x), round(1 / sqrtl(x))) \
  F(__ocml_sin_2f16(Half2{x, y}).x, round(sinl(x)))

#define ON_DEVICE(result, reference) out[count * k++] = (result);
#define OPERANDS                                                   \
  int i = blockIdx.x * blockDim.x + threadIdx.x, k = 0;            \
  Input in = all[i];                                               \
  T x = bitsOf<T>(in.x), y = bitsOf<T>(in.y), z = bitsOf<T>(in.z); \
  out += i;

template <class T>
__global__ void anyFormat(const Input* all, float* out){OPERANDS ANY_FORMAT(ON_DEVICE)}

__global__ void halfOnly(const Input* all, float* out) {
  using T = Half;
  OPERANDS HALF_ONLY(ON_DEVICE) HALF_NEAR(ON_DEVICE)
}

#define ON_HOST(result, reference)                                                                                  \
  for (int i = 0; i < count; i++, out++) {                                                                          \
    Input in = all[i];                                                                                              \
    long double x = format.value(in.x), y = format.value(in.y), z = format.value(in.z);                             \
    float want = (reference);                                                                                       \
    if (ulpsApart(*out, want) == 0 || (near && fabs(*out - want) <= fmax(fabs(want) * 0x1p-10, 0x1p-24))) continue; \
    printf("%s, of %La %La %La %a %a %ld: %a, not %a\n", #result, x, y, z, in.f, in.d, in.n, *out, want);           \
    stopFailed();                                                                                                   \
  }

template <class T>
static void arithmetic(const Format& format) {
  auto round = [&](long double x) -> long double { return format.rounded(x); };
  Input* all = inputs(format);
  float* out = shared<float>(40 * count);
  bool near = false;
  anyFormat<T><<<count / 64, 64>>>(all, out);
  finish();
  ANY_FORMAT(ON_HOST)
  if (&format != &half) return;
  halfOnly<<<count / 64, 64>>>(all, out);
  finish();
  HALF_ONLY(ON_HOST)
  near = true;
  HALF_NEAR(ON_HOST)
}

struct Mixed {
  char tag;
  Half one;
  Half2 two;
  __bf16 other;
  Half three[3];
};

__device__ Half table[3] = {0.25, -2, 100};
__constant__ Mixed preset = {1, 0.5, {3, 4}, 8, {5, 6, 7}};

__device__ __noinline__ Mixed doubled(Mixed m, Half by) {
  m.one *= by, m.two *= by, m.other *= float(by);
  for (Half& h : m.three) h *= by;
  return m;
}

__global__ void carry(char first, Half by, Mixed m, Half2 pair, Mixed* results, float* sums) {
  __shared__ Half tile[32];
  int i = threadIdx.x;
  tile[i] = Half(i) + table[i % 3];
  __syncthreads();
  Half sum = 0;
  for (int k = 0; k <= i % 4; k++) sum += tile[31 - k];
  sums[i] = sum + pair.y + first;
  if (i < 2) results[i] = doubled(i ? preset : m, by);
}

static void storage() {
  Mixed* results = shared<Mixed>(2);
  float* sums = shared<float>(32);
  // The host has no half arithmetic without compiler-rt, so it deals in constants and bits.
  carry<<<1, 32>>>(1, 2, Mixed{9, 1.5, {-1, 10}, 3, {0.125, 20, 30}}, Half2{7, 8}, results, sums);
  finish();
  const float running[] = {29, 59.25, 188.25, 214.25};
  for (int i = 0; i < 32; i++) CHECK(sums[i] == running[i % 4] + 9);
  const Mixed want[] = {{9, 3, {-2, 20}, 6, {0.25, 40, 60}}, {1, 1, {6, 8}, 16, {10, 12, 14}}};
  for (int i = 0; i < 2; i++) {
    CHECK_EQ(results[i].tag, want[i].tag);
    CHECK(memcmp(&results[i].one, &want[i].one, sizeof(Mixed) - offsetof(Mixed, one)) == 0);
  }
}

int main() {
  arithmetic<Half>(half);
  arithmetic<__bf16>(brain);
  storage();
  return passed();
}
