// Integers of more than 64 bits: the device must compute what the host does, on edge values and seeded ones.
#include <cmath>
#include <random>

#include "kernel_check.h"

using U = unsigned __int128;
using S = __int128;
using W = unsigned long;

#define BOTH __host__ __device__

constexpr U large = U(0x0123456789abcdef) << 64 | 0xfedcba9876543210;
constexpr U topBit = U(1) << 127;

struct Record {
  char tag;
  U value;
  short small;
};

struct Fields {
  U low : 100;
  S high : 28;
};

struct __attribute__((packed)) Packed {
  char tag;
  S value : 72;
};

// It is aligned to 8 bytes, so no padding comes before it.
struct Tight {
  W first;
  unsigned _BitInt(128) second;
  W third;
};

BOTH __attribute__((noinline)) Record combine(Record r, U x, int depth) {
  return depth ? combine({char(r.tag + 1), r.value * 3 + x, r.small}, x >> 7, depth - 1) : r;
}

BOTH U fields(U a, U b) {
  Fields f{a, S(b)};
  Packed p{1, S(a)};
  f.low += b, f.high >>= 3, p.value -= S(b) >> 60;
  return f.low ^ U(f.high) * 5 ^ U(p.value) * 7 ^ p.tag;
}

BOTH U tight(U a, U b) {
  Tight t{W(a), b, W(a >> 64)};
  W words[4];
  __builtin_memcpy(words, &t, sizeof t);
  return U(words[1]) * 3 + words[2] + (U(words[3]) << 64);
}

BOTH U loop(U a, U b) {
  for (int i = 0; i < int(b % 5); i++) a = a & 1 ? a * 3 + large : a >> 65;
  return a;
}

template <class T>
BOTH U bitsOf(T x) {
  U bits = 0;
  __builtin_memcpy(&bits, &x, sizeof x);
  return bits;
}

// A float below 2^127, of any size.
BOTH double doubleOf(U a) { return __builtin_bit_cast(double, W(a) >> 12 | (1015 + W(a >> 64) % 134) << 52); }

#define CHECKED(op, Result, a, b)                          \
  ({                                                       \
    Result r;                                              \
    const bool lost = __builtin_##op##_overflow(a, b, &r); \
    U(r) ^ (lost ? large : 0);                             \
  })

using Lanes = unsigned __attribute__((ext_vector_type(4)));
using Odd = _BitInt(100);

// clang-format off
#define EACH_OPERATION(F) \
  F(a + b) F(a - b) F(-a) F(a * b) F(U(W(a)) * W(b) >> 64) F(~a) F(a & b) F(a | b) F(a ^ b ^ large) F(b ? a / b : 0) \
  F(b ? a % b : 0) F(divides ? x / y : 0) F(divides ? x % y : 0) F(a / 10) F(a % (large >> 3)) F(a << n) F(a >> n) F(x >> n) \
  F(a << 64) F(x >> 127) F(a == b) F(a != b) F(a < b) F(a <= b) F(a > b) F(a >= b) F(x < y) F(x <= y) F(x > y) F(x >= y) \
  F(!a) F(a == U(1) << 64) F(n & 1 ? a : large) F(char(a)) F(short(a)) F(int(a)) F(long(a)) F(unsigned(a)) F(W(a)) \
  F(U((char*)a)) F(bitsOf(float(a))) F(bitsOf(float(x))) F(bitsOf(double(a))) F(bitsOf(double(x))) \
  F(bitsOf(_Float16(x >> 110))) F(S(_Float16(int(a % 4096) - 2000))) F(U(doubleOf(a) * 2)) F(S(-doubleOf(a))) \
  F(U(float(doubleOf(a)))) F(S(-float(doubleOf(a) / 2))) F(__builtin_popcountg(a)) F(__builtin_clzg(a, 128)) \
  F(__builtin_ctzg(a, 128)) F(__builtin_elementwise_bitreverse(a)) F(__builtin_elementwise_max(a, b)) \
  F(__builtin_elementwise_min(a, b)) F(__builtin_elementwise_max(x, y)) F(__builtin_elementwise_min(x, y)) \
  F(__builtin_elementwise_abs(x | 1)) F(__builtin_elementwise_add_sat(a, b)) F(__builtin_elementwise_sub_sat(a, b)) \
  F(__builtin_elementwise_add_sat(x, y)) F(__builtin_elementwise_sub_sat(x, y)) F(__builtin_elementwise_fshl(a, b, U(n))) \
  F(__builtin_elementwise_fshr(a, b, U(n))) F(CHECKED(add, U, a, b)) F(CHECKED(sub, U, a, b)) F(CHECKED(mul, U, a, b)) \
  F(CHECKED(add, S, x, y)) F(CHECKED(sub, S, x, y)) F(CHECKED(mul, S, x, y)) F(CHECKED(add, long, W(a), long(b))) \
  F(CHECKED(sub, W, long(a), W(b))) F(CHECKED(mul, W, long(a), long(b))) F(CHECKED(add, int, unsigned(a), int(b))) \
  F(Odd(a) >> n % 100) F(Odd(a) < Odd(b)) F(Odd(b) > 0 ? Odd(a) / Odd(b) : 0) F(bitsOf(double(Odd(a)))) \
  F(U(__builtin_bit_cast(Lanes, a).wzyx.z) + __builtin_bit_cast(U, __builtin_bit_cast(Lanes, b).yxwz)) \
  F(combine({1, a, 2}, b, n % 4).value) F(fields(a, b)) F(tight(a, b)) F(loop(a, b))
// clang-format on

#define NAME(...) #__VA_ARGS__,
const char* const names[] = {EACH_OPERATION(NAME)};
constexpr int operations = sizeof names / sizeof *names;

BOTH void compute(U* out, U a, U b) {
  const S x = a, y = b;
  const int n = (b ^ b >> 64) % 128;
  const bool divides = b != 0 && !(a == topBit && y == -1);
#define COMPUTE(...) *out++ = __VA_ARGS__;
  EACH_OPERATION(COMPUTE)
}

extern "C" __global__ void computeAll(U* out, const U* in) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  compute(out + i * operations, in[2 * i], in[2 * i + 1]);
}

static std::mt19937_64 chance(1);

// Runs of ones and zeros, of any length, find the carries and the ties.
static U pick() {
  const U bits = U(chance()) << 64 | chance(), bit = U(1) << chance() % 128;
  switch (chance() % 8) {
    case 0: return bits;
    case 1: return bit + chance() % 3 - 1;
    case 2: return -bit + chance() % 3 - 1;
    case 3: return bit | bit >> (chance() % 2 ? 24 : 53) | chance() % 2;
    case 4: return (bit - 1) ^ ((U(1) << chance() % 128) - 1);
    case 5: return -(bits >> chance() % 128);
    default: return bits >> chance() % 128;
  }
}

static void print(const char* name, U v) { printf("%s %016lx%016lx\n", name, W(v >> 64), W(v)); }

static void arithmetic() {
  constexpr int pairs = 1 << 14;
  const U edges[] = {0, 1, 2, ~U(0), topBit, topBit - 1, topBit + 1, W(-1), U(1) << 64, U(1) << 63, -(U(1) << 64), large};
  std::vector<U> in;
  for (U a : edges) {
    for (U b : edges) in.insert(in.end(), {a, b});
  }
  while (in.size() < 2 * pairs) in.push_back(pick());
  Buffer<U> out(pairs * operations);
  computeAll<<<pairs / 64, 64>>>(out, Buffer<U>(in));
  const std::vector<U> got = out.read();
  for (int i = 0; i < pairs; i++) {
    U want[operations];
    compute(want, in[2 * i], in[2 * i + 1]);
    for (int op = 0; op < operations; op++) {
      if (got[i * operations + op] == want[op]) continue;
      puts(names[op]);
      print("a", in[2 * i]), print("b", in[2 * i + 1]), print("got", got[i * operations + op]), print("want", want[op]);
      stopFailed();
    }
  }
}

__device__ U onlyHigh = U(1) << 64;
__constant__ Record records[2] = {{1, large, 2}, {3, ~large, 4}};

extern "C" __global__ void moveAbout(U* out, char pad, U plain, Record record, Odd odd, float nan) {
  __shared__ volatile U shared[2];
  const int t = threadIdx.x;
  const U own = records[t].value + records[t].small;
  shared[t] = plain + t;
  __syncthreads();
  const U all[] = {own, shared[1 - t], record.value + record.small + pad, U(odd), onlyHigh, U(nan)};
  for (int i = 0; i < 6; i++) out[6 * t + i] = all[i];
}

static void storage() {
  Buffer<U> out(12);
  moveAbout<<<1, 2>>>(out, 5, large, Record{1, large * 3, 9}, -Odd(large >> 30), NAN);
  const std::vector<U> got = out.read();
  for (int t = 0; t < 2; t++) {
    const U want[] = {t ? ~large + 4 : large + 2, large + 1 - t, large * 3 + 14, -(large >> 30), U(1) << 64, 0};
    for (int i = 0; i < 6; i++) CHECK(got[6 * t + i] == want[i]);
  }
  U copy = 0;
  CHECK_OK(hipMemcpyFromSymbol(&copy, onlyHigh, sizeof copy));
  CHECK(copy == U(1) << 64);
}

extern "C" __global__ void clamps(U* out, double huge) {
  const U all[] = {U(huge), U(-huge), U(S(huge)), U(S(-huge)), U(float(huge)), U(S(float(-huge)))};
  for (U v : all) *out++ = v;
}

static void clamping() {
  const U want[] = {~U(0), 0, topBit - 1, topBit, ~U(0), topBit};
  Buffer<U> out(6);
  clamps<<<1, 1>>>(out, 1e300);
  CHECK_EACH(out, want[i]);
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(arithmetic), CASE(storage), CASE(clamping)};
  return runCases(cases, argc, argv);
}
