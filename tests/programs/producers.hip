// What the translator and the back end write differently, or one of them gets wrong.
#include <cmath>

#include "kernel_check.h"

template <class T>
__host__ __device__ int classes(T x) {
  return __builtin_isfinite(x) | __builtin_isnormal(x) << 1 | __builtin_issubnormal(x) << 2 | __builtin_iszero(x) << 3 |
         __builtin_isfpclass(x, __FPCLASS_QNAN) << 4 | __builtin_isfpclass(x, __FPCLASS_NEGSUBNORMAL) << 5 |
         __builtin_issignaling(x) << 6;
}

template <class T>
__global__ void classify(const T* in, int* out) {
  out[threadIdx.x] = classes(in[threadIdx.x]);
}

template <class T>
void floatClasses() {
  using Limits = std::numeric_limits<T>;
  std::vector<T> values;
  for (T x : {T(0), Limits::denorm_min(), Limits::min() / 2, Limits::min(), T(1), Limits::infinity(), Limits::quiet_NaN()}) {
    values.insert(values.end(), {x, -x});
  }
  Buffer<T> in(values);
  Buffer<int> out(values.size());
  classify<T><<<1, values.size()>>>(in, out);
  CHECK_EACH(out, classes(values[i]));
}

__global__ void multiply(unsigned* p) {
  unsigned product;
  p[threadIdx.x] = __builtin_mul_overflow(unsigned(threadIdx.x), p[threadIdx.x], &product) ? 1 : product;
}

static void checkedProducts() {
  Buffer<unsigned> p(8, 1u << 30);
  multiply<<<1, 8>>>(p);
  CHECK_EACH(p, i < 4 ? i << 30 : 1u);
}

using One = int __attribute__((ext_vector_type(1)));
using Two = int __attribute__((ext_vector_type(2)));

__global__ void oneLane(int1* p) {
  One one = {p[threadIdx.x].x};
  one = one * One{3} + 1;
  one[threadIdx.x / 8] += 2;
  Two two = {5, one.x};
  p[threadIdx.x] = p[threadIdx.x] + make_int1(two.x * two.y);
}

static void singleLanes() {
  Buffer<int> p(ramp(8));
  oneLane<<<1, 8>>>((int1*)(int*)p);
  CHECK_EACH(p, i + 5 * (3 * i + 3));
}

// The translator fills memory from a variable as large, which would overflow a thread's stack.
constexpr int filled = 64 << 20;

__global__ void fill(unsigned char* p) {
  __builtin_memset(p, 0, filled);
  __builtin_memset(p + 3, 7, 1000);
}

static void largeFills() {
  Buffer<unsigned char> p(filled + 1, 9);
  fill<<<1, 1>>>(p);
  CHECK_EACH(p, i == filled ? 9 : i >= 3 && i < 1003 ? 7 : 0);
}

struct Empty {};
struct Odd {
  char letters[11];
};
struct alignas(64) Wide {
  int first, last;
};

__global__ void takeStructs(char c, Odd odd, Empty, Wide wide, Odd unused, short s, int* out) {
  out[threadIdx.x] = c + odd.letters[threadIdx.x] + wide.first * wide.last + s + (size_t)&wide % 64;
}

static void structArguments() {
  Buffer<int> out(10);
  takeStructs<<<1, 10>>>(1, {"0123456789"}, {}, {100, 200}, {}, 3000, out);
  CHECK_EACH(out, 23001 + '0' + i);
}

// Sets a bit of the result for each variable that lies at a wrong address, or that has lost its value.
__device__ __noinline__ int misplaced(void* variable, size_t alignment, int bit) {
  return ((size_t)variable % alignment != 0 || *(char*)variable != (char)threadIdx.x) << bit;
}

__global__ void alignLocals(int* out, unsigned waiting) {
  alignas(8) char byte;
  alignas(32) int number;
  alignas(16) char bytes[21];
  alignas(64) Odd odd;
  alignas(256) short shorts[7];
  alignas(4096) char page[9000];
  number = shorts[0] = byte = bytes[0] = odd.letters[0] = page[0] = threadIdx.x;
  if (threadIdx.x % 64 < waiting) __syncthreads();
  out[threadIdx.x] = misplaced(&byte, 8, 0) | misplaced(&number, 32, 1) | misplaced(bytes, 16, 2) | misplaced(&odd, 64, 3) |
                     misplaced(shorts, 256, 4) | misplaced(page, 4096, 5);
}

static void alignedLocals() {
  Buffer<int> out(40, -1);
  alignLocals<<<1, 40>>>(out, 64);
  CHECK_EACH(out, 0);
}

__global__ void alignShared(int* out) {
  __shared__ char before[3];
  alignas(256) __shared__ char small[20];
  alignas(1024) __shared__ char large[20];
  before[0] = small[0] = large[0] = 0;
  *out = misplaced(before, 1, 0) | misplaced(small, 256, 1) | misplaced(large, 1024, 2);
}

static void alignedShared() {
  Buffer<int> out(1, -1);
  alignShared<<<1, 1>>>(out);
  CHECK_EACH(out, 0);
}

struct Row {
  char tag;
  double cells[3];
};
__device__ Row rows[3] = {{1, {1, 2, 3}}, {2, {4, 5, 6}}, {3, {7, 8, 9}}};
__device__ double* cells[] = {&rows[0].cells[1], &rows[1].cells[1], &rows[2].cells[1]};

__global__ void follow(double* out) { out[threadIdx.x] = *cells[threadIdx.x] + rows[2].cells[2] + (rows + 1)->tag; }

static void constantAddresses() {
  Buffer<double> out(3);
  follow<<<1, 3>>>(out);
  CHECK_EACH(out, 3 * i + 13);
}

int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(floatClasses<float>), CASE(floatClasses<double>), CASE(checkedProducts), CASE(singleLanes),   CASE(largeFills),
      CASE(structArguments),     CASE(constantAddresses),    CASE(alignedLocals),   CASE(alignedShared),
  };
  return runCases(cases, argc, argv);
}
