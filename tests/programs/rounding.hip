// Arithmetic and conversions with a rounding direction, against the host's processor.
// It needs -DOCML_BASIC_ROUNDED_OPERATIONS.
#include <fenv.h>

#include "floats.h"

// ROCm 6 declares these.
#define DECLARE(To, From, types) \
  extern "C" __device__ To __ocml_cvtrtz_##types(From), __ocml_cvtrtp_##types(From), __ocml_cvtrtn_##types(From);
DECLARE(float, double, f32_f64)
DECLARE(float, int32_t, f32_s32)
DECLARE(float, uint32_t, f32_u32)
DECLARE(float, int64_t, f32_s64)
DECLARE(float, uint64_t, f32_u64)
DECLARE(double, int64_t, f64_s64)
DECLARE(double, uint64_t, f64_u64)

enum { count = 1 << 16, operations = 6, conversions = 7 };
static const int modes[] = {FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD, FE_TONEAREST};

#define ARITHMETIC(p, root, fused, mode)                                                                                  \
  *out++ = p##add_##mode(x, y), *out++ = p##sub_##mode(x, y), *out++ = p##mul_##mode(x, y), *out++ = p##div_##mode(x, y), \
  *out++ = root##_##mode(x), *out++ = fused##_##mode(x, y, z)

__device__ void compute(float x, float y, float z, float* out) {
  ARITHMETIC(__f, __fsqrt, __fmaf, rz);
  ARITHMETIC(__f, __fsqrt, __fmaf, ru);
  ARITHMETIC(__f, __fsqrt, __fmaf, rd);
  ARITHMETIC(__f, __fsqrt, __fmaf, rn);
}

__device__ void compute(double x, double y, double z, double* out) {
  ARITHMETIC(__d, __dsqrt, __fma, rz);
  ARITHMETIC(__d, __dsqrt, __fma, ru);
  ARITHMETIC(__d, __dsqrt, __fma, rd);
  ARITHMETIC(__d, __dsqrt, __fma, rn);
}

template <class T>
__global__ void arithmeticKernel(const T* in, T* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  compute(in[3 * i], in[3 * i + 1], in[3 * i + 2], out + i * 4 * operations);
}

template <class T>
static void arithmetic() {
  T *in = shared<T>(3 * count), *out = shared<T>(count * 4 * operations);
  std::mt19937_64 random(2);
  std::vector<T> edges = edgeValues<T>();
  for (size_t i = 0, n = edges.size(); i < count; i++) {
    T* v = in + 3 * i;
    for (int k = 0; k < 3; k++)
      v[k] = i % 2 ? bitsOf<T>(Bits<T>(random())) : ldexp(T(int64_t(random()) >> random() % 64), random() % 40);
    if (i % 8 < 2) v[2] = -v[0] * v[1];
    if (i < n * n * n) v[0] = edges[i % n], v[1] = edges[i / n % n], v[2] = edges[i / n / n];
  }
  arithmeticKernel<<<count / 64, 64>>>(in, out);
  finish();
  for (int i = 0; i < count; i++) {
    for (int mode : modes) {
      volatile T x = in[3 * i], y = in[3 * i + 1], z = in[3 * i + 2];
      fesetround(mode);
      volatile T want[] = {x + y, x - y, x * y, x / y, std::sqrt(x), std::fma(x, y, z)};
      fesetround(FE_TONEAREST);
      for (int k = 0; k < operations; k++, out++) {
        if (ulpsApart<T>(*out, want[k]) == 0) continue;
        printf("operation %d, mode %#x, of %a %a %a: %a, not %a\n", k, mode, x, y, z, *out, want[k]);
        stopFailed();
      }
    }
  }
}

#define CONVERT(mode)                                                                                                     \
  *out++ = __ocml_cvt##mode##_f32_f64(d), *out++ = __ocml_cvt##mode##_f32_s32(n), *out++ = __ocml_cvt##mode##_f32_u32(n), \
  *out++ = __ocml_cvt##mode##_f32_s64(n), *out++ = __ocml_cvt##mode##_f32_u64(n), *out++ = __ocml_cvt##mode##_f64_s64(n), \
  *out++ = __ocml_cvt##mode##_f64_u64(n);

__global__ void conversionKernel(const int64_t* integers, const double* doubles, double* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int64_t n = integers[i];
  double d = doubles[i];
  out += i * 3 * conversions;
  CONVERT(rtz) CONVERT(rtp) CONVERT(rtn)
}

// Long double holds every operand exactly, so each reference rounds once.
static void toFloats() {
  int64_t* integers = shared<int64_t>(count);
  double *doubles = shared<double>(count), *out = shared<double>(count * 3 * conversions);
  std::mt19937_64 random(3);
  std::vector<double> edges = edgeValues<double>();
  for (size_t i = 0; i < count; i++) {
    integers[i] = i < 256 ? (1ull << i / 4) + i % 4 - 2 : int64_t(random()) >> random() % 64;
    doubles[i] = i < edges.size() ? edges[i] : ldexp(integers[i], int(random() % 340) - 210);
  }
  conversionKernel<<<count / 64, 64>>>(integers, doubles, out);
  finish();
  for (int i = 0; i < count; i++) {
    int64_t n = integers[i];
    volatile long double exact[] = {doubles[i],        1.L * int32_t(n), 1.L * uint32_t(n), 1.L * n,
                                    1.L * uint64_t(n), 1.L * n,          1.L * uint64_t(n)};
    for (int k = 0; k < 3 * conversions; k++, out++) {
      fesetround(modes[k / conversions]);
      volatile double want = k % conversions < 5 ? float(exact[k % conversions]) : double(exact[k % conversions]);
      fesetround(FE_TONEAREST);
      if (ulpsApart<double>(*out, want) == 0) continue;
      printf("conversion %d of %La: %a, not %a\n", k, exact[k % conversions], *out, want);
      stopFailed();
    }
  }
}

struct Integers {
  int32_t s32;
  uint32_t u32;
  int64_t s64;
  uint64_t u64;
};

template <class T>
__global__ void integerKernel(const T* in, Integers* out) {
  T x = in[threadIdx.x];
  out[threadIdx.x] = {int32_t(x), uint32_t(x), int64_t(x), uint64_t(x)};
}

template <class I>
static I clamped(long double x) {
  return x != x ? 0 : I(std::clamp<long double>(x, std::numeric_limits<I>::min(), std::numeric_limits<I>::max()));
}

template <class T>
static void toIntegers() {
  std::vector<T> inputs = edgeValues<T>();
  for (T x : {0x1p31, 0x1p32, 0x1p63, 0x1p64})
    inputs.insert(inputs.end(), {x, -x, std::nextafter(x, T(0)), -std::nextafter(x, T(0))});
  T* in = shared<T>(inputs.size());
  Integers* out = shared<Integers>(inputs.size());
  std::copy(inputs.begin(), inputs.end(), in);
  integerKernel<<<1, inputs.size()>>>(in, out);
  finish();
  for (T x : inputs) {
    CHECK_EQ(out->s32, clamped<int32_t>(x));
    CHECK_EQ(out->u32, clamped<uint32_t>(x));
    CHECK_EQ(out->s64, clamped<int64_t>(x));
    CHECK_EQ(out++->u64, clamped<uint64_t>(x));
  }
}

int main() {
  arithmetic<float>();
  arithmetic<double>();
  toFloats();
  toIntegers<float>();
  toIntegers<double>();
  return passed();
}
