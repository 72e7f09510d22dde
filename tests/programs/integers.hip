// Integer and bit intrinsics, and vector types, against plain C on the host.
#include "floats.h"

using U = uint32_t;
using W = uint64_t;
using Char4 = char __attribute__((ext_vector_type(4)));
using Ushort2 = unsigned short __attribute__((ext_vector_type(2)));
using Int4 = int __attribute__((ext_vector_type(4)));
using Float3 = float __attribute__((ext_vector_type(3)));

static W reversed(W x, int width) {
  W r = 0;
  for (int i = 0; i < width; i++) r = r << 1 | (x >> i & 1);
  return r;
}

static int64_t field(U x, int at, int width, bool sign) {
  int64_t bits = W(x) >> at & ((1ull << width) - 1);
  return sign && width && bits >> (width - 1) ? bits - (1ll << width) : bits;
}

static U dot(U a, U b, U c, int width, bool sign, bool saturate) {
  int64_t sum = field(c, 0, 32, sign);
  for (int at = 0; at < 32; at += width) sum += field(a, at, width, sign) * field(b, at, width, sign);
  return saturate ? std::clamp<int64_t>(sum, sign ? INT32_MIN : 0, sign ? INT32_MAX : UINT32_MAX) : sum;
}

static U permuted(W bytes, U selectors, int step) {
  U r = 0;
  for (int i = 0; i < 4; i++) r |= U(uint8_t(bytes >> (selectors >> step * i & 7) * 8)) << 8 * i;
  return r;
}

// The result of each checked operation, and whether it overflowed.
template <class T>
__host__ __device__ W checked(T a, T b) {
  T sum, difference, product;
  W flags = __builtin_add_overflow(a, b, &sum) + 2 * __builtin_sub_overflow(a, b, &difference) +
            4 * __builtin_mul_overflow(a, b, &product);
  return flags + 8 * (W(sum) ^ 3 * W(difference) ^ 5 * W(product));
}

__host__ __device__ W vectors(U a, U b) {
  int4 i = make_int4(a >> 20, b >> 20, 3, -4) * make_int4(5, 6, 7, 8) + 1;
  uchar3 c = make_uchar3(a, b, a >> 8) + make_uchar3(200, 100, 1);
  float3 f = make_float3(a & 255, b & 255, 1) * 2.0f;
  double2 d = -make_double2(a, b) / 2.0;
  Float3 root = __builtin_elementwise_floor(Float3{f.x, f.y, 7} / 3);
  Int4 most = __builtin_elementwise_max(Int4{int(a), 1, 2, int(b)}, Int4{0, int(b), 0, int(a)});
  return i.x + 3 * i.y + i.w + c.x + 5 * c.y + c.z + W(root.x + 9 * root.y + f.z) + W(-d.x - d.y) + W(most.x) + most.y + most.w;
}

// Clang passes these as integers of 24 and 48 bits.
struct Three {
  uint8_t a, b, c;
};

struct __attribute__((packed)) Fields {
  int64_t low : 19, high : 29;
};

__host__ __device__ __noinline__ Three turned(Three t) { return {t.b, t.c, t.a}; }

__host__ __device__ W oddWidths(W x, W y) {
  struct {
    Fields fields;
    uint8_t after;
  } s = {{int64_t(x), int64_t(y)}, 77};
  s.fields.low += 3, s.fields.high >>= 2;
  Three t = turned({uint8_t(x), uint8_t(y), 9});
  _BitInt(21) m = x >> 50, n = y | 1;
  unsigned _BitInt(37) big = x;
  big = ~(big * big << y % 37) - big;
  return W(s.fields.low) ^ 3 * W(s.fields.high) ^ 5 * W(m / n + m % n + (n >> 3)) ^ W(big / 3) ^ W(int(n)) ^
         (s.after + t.a + 7 * t.b + 11 * t.c);
}

#define BOTH(F, ...) F((__VA_ARGS__), (__VA_ARGS__))

// F(device's result, reference)
#define OPERATIONS(F)                                                                                \
  F(__clz(a), a ? __builtin_clz(a) : 32)                                                             \
  F(__clzll(x), x ? __builtin_clzl(x) : 64)                                                          \
  F(__ffs(a), __builtin_ffs(a))                                                                      \
  F(__ffsll((long long)x), __builtin_ffsl(x))                                                        \
  F(__popc(a), __builtin_popcount(a))                                                                \
  F(__popcll(x), __builtin_popcountl(x))                                                             \
  F(__brev(a), reversed(a, 32))                                                                      \
  F(__brevll(x), reversed(x, 64))                                                                    \
  F(__builtin_bitreverse16(a), reversed(a, 16))                                                      \
  F(__ockl_clz_u8(a), uint8_t(a) ? __builtin_clz(uint8_t(a)) - 24 : 8)                               \
  F(U(__mul24(a, b)), U(field(a, 0, 24, true) * field(b, 0, 24, true)))                              \
  F(U(__umul24(a, b)), U(field(a, 0, 24, false) * field(b, 0, 24, false)))                           \
  F(__mulhi(a, b), int64_t(int(a)) * int(b) >> 32)                                                   \
  F(__umulhi(a, b), W(a) * b >> 32)                                                                  \
  F(__umul64hi(x, y), (unsigned __int128)x* y >> 64)                                                 \
  F(__usad(a, b, c), std::max(a, b) - std::min(a, b) + c)                                            \
  F(__byte_perm(a, b, c), permuted(W(b) << 32 | a, c, 4))                                            \
  F(__builtin_amdgcn_perm(a, b, c & 0x07070707), permuted(W(a) << 32 | b, c, 8))                     \
  F(__builtin_amdgcn_perm(a, b, 0x0d0c0b08), 0xff000000 | (a >> 31) * 0xff00 | (b >> 15 & 1) * 0xff) \
  F(__funnelshift_r(a, b, c), U((W(b) << 32 | a) >> c % 32))                                         \
  F(__funnelshift_l(a, b, c), (W(b) << 32 | a) << c % 32 >> 32)                                      \
  F(__builtin_amdgcn_alignbyte(a, b, c), U((W(a) << 32 | b) >> c % 4 * 8))                           \
  F(__builtin_amdgcn_ubfe(a, b % 16, c % 16), field(a, b % 16, c % 16, false))                       \
  F(__builtin_amdgcn_sbfe(a, b % 16, c % 16), U(field(a, b % 16, c % 16, true)))                     \
  F(U(__ockl_sdot4(bitsOf<Char4>(a), bitsOf<Char4>(b), c, true)), dot(a, b, c, 8, true, true))       \
  F(__ockl_udot2(bitsOf<Ushort2>(a), bitsOf<Ushort2>(b), c, true), dot(a, b, c, 16, false, true))    \
  F(U(__ockl_sdot8(a, b, c, false)), dot(a, b, c, 4, true, false))                                   \
  F(__builtin_amdgcn_udot4(a, b, c, false), dot(a, b, c, 8, false, false))                           \
  BOTH(F, __builtin_rotateleft32(a, b))                                                              \
  BOTH(F, __builtin_rotateright64(x, y))                                                             \
  BOTH(F, __builtin_rotateleft8(a, b))                                                               \
  BOTH(F, __builtin_bswap64(x))                                                                      \
  BOTH(F, __builtin_abs(int(a) / 2) + __builtin_labs(int64_t(x) / 2))                                \
  BOTH(F, __builtin_elementwise_add_sat(int(a), int(b)) ^ __builtin_elementwise_sub_sat(x, y))       \
  BOTH(F, checked<int>(a, b) ^ checked<U>(a, c))                                                     \
  BOTH(F, checked<int64_t>(x, y) ^ checked<W>(x, c))                                                 \
  BOTH(F, checked<int8_t>(a, b) ^ checked<uint16_t>(a, c))                                           \
  BOTH(F, oddWidths(x, y))                                                                           \
  BOTH(F, vectors(a, b))

enum { count = 1 << 12 };

#define OPERANDS                      \
  W x = in[2 * i], y = in[2 * i + 1]; \
  U a = x, b = y, c = x >> 32 ^ y >> 7;
#define ON_DEVICE(result, reference) out[count * k++ + i] = (result);

__global__ void apply(const W* in, W* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x, k = 0;
  OPERANDS OPERATIONS(ON_DEVICE)
}

#define ON_HOST(result, reference)                                           \
  for (int i = 0; i < count; i++, out++) {                                   \
    OPERANDS W want = (reference);                                           \
    if (*out == want) continue;                                              \
    printf("%s, of %#lx %#lx: %#lx, not %#lx\n", #result, x, y, *out, want); \
    stopFailed();                                                            \
  }

int main() {
  W *in = shared<W>(2 * count), *out = shared<W>(64 * count);
  const W edges[] = {0, 1, 32, 0x7fffffff, 0x80000000, 0xffffffff, 1ull << 63, ~0ull >> 1, ~0ull};
  std::mt19937_64 random(5);
  for (int i = 0; i < 2 * count; i++) in[i] = i < 162 ? edges[i % 2 ? i / 18 : i / 2 % 9] : int64_t(random()) >> random() % 64;
  apply<<<count / 64, 64>>>(in, out);
  finish();
  OPERATIONS(ON_HOST)
  return passed();
}
