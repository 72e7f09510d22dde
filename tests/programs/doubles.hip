// Arithmetic, comparisons and conversions of doubles, and division of floats, bit for bit against the host's hardware.
// A second argument gives the number of inputs, and a third the seed.
#include "floats.h"

#pragma clang fp contract(off)

struct Input {
  double x, y, z;
  float f, g;
  int64_t n;
};

// C leaves open what a conversion out of range gives. HIP clamps.
template <class Integer>
__host__ __device__ Integer toInteger(double x) {
#ifndef __HIP_DEVICE_COMPILE__
  using L = std::numeric_limits<Integer>;
  if (!(x > L::min() && x < L::max() + 1.L)) return x != x ? 0 : x > 0 ? L::max() : L::min();
#endif
  return x;
}

__host__ __device__ int comparisons(double x, double y) {
  return (x < y) | (x <= y) << 1 | (x > y) << 2 | (x >= y) << 3 | (x == y) << 4 | (x != y) << 5 | __builtin_isunordered(x, y) << 6 |
         __builtin_islessgreater(x, y) << 7;
}

__host__ __device__ int classes(double x) {
  return __builtin_isnan(x) | !!__builtin_isinf(x) << 1 | __builtin_isfinite(x) << 2 | __builtin_isnormal(x) << 3 |
         !!__builtin_signbit(x) << 4;
}

typedef double Pair __attribute__((ext_vector_type(2)));

__host__ __device__ double inVectors(double x, double y, double z) {
  Pair sums = -Pair{x, y} * z + Pair{y, x};
  return (sums < sums.yx).x ? sums.x : sums.y;
}

// Adding 0 hides the sign of a zero remainder, which the C library can get wrong.
#define OPERATIONS(F)        \
  F(x + y)                   \
  F(x - y)                   \
  F((x * y))                 \
  F(x / y)                   \
  F(-x)                      \
  F(sqrt(x))                 \
  F(fma(x, y, z))            \
  F(fmod(x, y))              \
  F(remainder(x, y) + 0)     \
  F(floor(x))                \
  F(ceil(x))                 \
  F(trunc(x))                \
  F(round(x))                \
  F(rint(x))                 \
  F(nextafter(x, y))         \
  F(ldexp(x, int(n % 2200))) \
  F(comparisons(x, y))       \
  F(classes(x))              \
  F(inVectors(x, y, z))      \
  F(float(x))                \
  F(double(f))               \
  F(f / g)                   \
  F(sqrtf(f))                \
  F(f < 1e-3)                \
  F(float(f * 0.1))          \
  F(double(n))               \
  F(double(uint64_t(n)))     \
  F(double(int32_t(n)))      \
  F(double(uint32_t(n)))     \
  F(double(int8_t(n)))       \
  F(toInteger<int32_t>(x))   \
  F(toInteger<uint32_t>(x))  \
  F(toInteger<int64_t>(x))   \
  F(toInteger<uint64_t>(x))

#define TEXT(...) #__VA_ARGS__,
static const char* const operations[] = {OPERATIONS(TEXT)};
constexpr int operationCount = std::size(operations);

// All NaNs count as one.
template <class T>
__host__ __device__ uint64_t record(T result) {
  if constexpr (std::is_floating_point_v<T>) {
    return result != result ? ~0ull : bitsOf<std::make_unsigned_t<Bits<T>>>(result);
  } else {
    return result;
  }
}

__host__ __device__ void evaluate(Input in, uint64_t* out) {
  auto [x, y, z, f, g, n] = in;
#define RECORD(...) *out++ = record(__VA_ARGS__);
  OPERATIONS(RECORD)
}

__global__ void evaluateAll(const Input* in, uint64_t* out) {
  size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  evaluate(in[i], out + i * operationCount);
}

static int count = 1 << 17;
static std::mt19937_64 draw(1);

// Runs of ones and zeros make the carries and ties that random bits would miss.
static uint64_t anyDigits() {
  uint64_t digits = draw() % 3 ? 0 : draw();
  for (int runs = draw() % 5; runs > 0; runs--) digits ^= ~0ull >> draw() % 64;
  return digits;
}

static double withExponent(int exponent) {
  return bitsOf<double>(draw() << 63 | uint64_t(std::clamp(exponent + 1023, 0, 2046)) << 52 | anyDigits() >> 12);
}

static int near(int exponent, int reach) { return exponent + int(draw() % (2 * reach + 1)) - reach; }
static double nudged(double x) { return bitsOf<double>(bitsOf<uint64_t>(x) + near(0, 2)); }

static float anyFloat() { return draw() % 2 ? withExponent(near(0, 70)) : bitsOf<float>(uint32_t(anyDigits() >> draw() % 33)); }

static Input anyInput() {
  // These are where doubles, floats, products and integers reach their limits.
  const int landmarks[] = {-1023, 1023, -149, -126, 127, -537, 512, 0, 0, 31, 52, 63, near(0, 1023), near(0, 1023)};
  auto anyExponent = [&] { return near(landmarks[draw() % std::size(landmarks)], draw() % 2 ? 2 : 30); };
  int first = anyExponent(), second = draw() % 2 ? anyExponent() : near(first, draw() % 2 ? 1 : 60);
  Input in = {withExponent(first), withExponent(second), withExponent(near(first + second, draw() % 2 ? 2 : 130)),
              anyFloat(),          anyFloat(),           int64_t(anyDigits())};
  switch (draw() % 10) {
    case 0: in.y = nudged(draw() % 2 ? in.x : -in.x); break;
    case 1: in.z = nudged(-in.x * in.y); break;
    case 2: in.x = nudged(in.y * in.y); break;
    case 3: in.x = nudged(in.y * withExponent(near(0, 8))); break;
    case 4: in.z = withExponent(anyExponent()); break;
  }
  return in;
}

static void arithmetic() {
  Input* in = shared<Input>(count);
  uint64_t* out = shared<uint64_t>(size_t(count) * operationCount);
  const std::vector<double> edges = edgeValues<double>();
  const std::vector<float> floatEdges = edgeValues<float>();
  for (size_t i = 0, n = edges.size(); i < size_t(count); i++) {
    in[i] = anyInput();
    if (i < n * n * n) in[i].x = edges[i % n], in[i].y = edges[i / n % n], in[i].z = edges[i / n / n];
    if (i < n * n) in[i].f = floatEdges[i % n], in[i].g = floatEdges[i / n];
  }
  evaluateAll<<<count / 64, 64>>>(in, out);
  finish();
  int failures = 0;
  for (int i = 0; i < count && failures < 20; i++) {
    uint64_t want[operationCount], *got = out + size_t(i) * operationCount;
    evaluate(in[i], want);
    for (int k = 0; k < operationCount; k++) {
      if (got[k] == want[k]) continue;
      auto [x, y, z, f, g, n] = in[i];
      printf("%s at x=%a y=%a z=%a f=%a g=%a n=%ld: %#lx, not %#lx\n", operations[k], x, y, z, f, g, n, got[k], want[k]);
      failures++;
    }
  }
  CHECK_EQ(failures, 0);
}

struct Weights {
  char tag;
  double each[2];
};

__device__ double total = 0.25;
__constant__ Weights constants = {1, {0.5, 0x1p-40}};

// Doubles in each place where one can be: arguments, variables, shared memory, shuffles and atomics.
__global__ void sum(double scale, Weights weights, double* out) {
  __shared__ double ofBlock, reversed[64];
  if (threadIdx.x == 0) ofBlock = 0;
  reversed[63 - threadIdx.x] = scale * threadIdx.x + weights.each[threadIdx.x % 2] + constants.each[threadIdx.x % 2];
  __syncthreads();
  double value = reversed[threadIdx.x];
  value += __shfl_xor(value, 1);
  atomicAdd(&ofBlock, value);
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(&total, ofBlock), atomicAdd(out, ofBlock);
}

static void places() {
  hipDeviceProp_t properties;
  CHECK_OK(hipGetDeviceProperties(&properties, 0));
  CHECK(properties.arch.hasDoubles);
  double *out = shared<double>(1), got;
  *out = 0;
  sum<<<2, 64>>>(0.125, {0, {1, 0x1p-30}}, out);
  finish();
  const double want = 4 * (0.125 * 2016 + 32 * (1.5 + 0x1p-30 + 0x1p-40));
  CHECK_OK(hipMemcpyFromSymbol(&got, HIP_SYMBOL(total), sizeof got));
  CHECK(*out == want && got == want + 0.25);
}

__global__ void print(float x, double y) { printf("%f %.17g\n", x, y / 3); }

static void printing() {
  print<<<1, 1>>>(1.5f, 1);
  finish();
}

int main(int argc, char** argv) {
  if (argc > 2) count = atoi(argv[2]) / 64 * 64;
  if (argc > 3) draw.seed(atoi(argv[3]));
  static const Case cases[] = {{"arithmetic", arithmetic}, {"places", places}, {"printing", printing}};
  return RUN_CASE(cases, argc, argv);
}
