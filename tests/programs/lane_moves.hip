// AMD's moves between lanes and its reductions over them, against a model of a warp.
#include <algorithm>
#include <random>

#include "kernel_check.h"

using U = unsigned;
using W = unsigned long long;

// Two warps, of which the second lacks its last lanes.
constexpr int threads = 59;
constexpr U allLanes = ~0u;
static std::mt19937 chance(1);

__host__ __device__ W valueOf(int thread) { return (thread + 1) * 0x9e3779b97f4a7c15; }
__host__ __device__ W oldOf(int thread) { return ~valueOf(thread + 100); }
constexpr W untouched = 12345;

struct Warp {
  U active;
  int first;

  Warp(U lanes, int thread) : active(thread < 32 ? lanes : lanes & ~(~0u << (threads - 32))), first(thread & ~31) {}
  bool has(int lane) const { return lane >= 0 && lane < 32 && active >> lane & 1; }
  W read(int lane, W otherwise = 0) const { return has(lane) ? valueOf(first + lane) : otherwise; }
};

// The lane that lane n reads, or -1.
static int dppSource(int n, int control) {
  const int row = n / 16 * 16, i = n % 16, by = control % 16;
  if (control < 0x100) return n / 4 * 4 + (control >> n % 4 * 2) % 4;
  if (control < 0x110) return i + by > 15 ? -1 : row + i + by;
  if (control < 0x120) return i - by < 0 ? -1 : row + i - by;
  if (control < 0x130) return row + (i + 16 - by) % 16;
  if (control == 0x130) return n + 1;
  if (control == 0x134) return (n + 1) % 32;
  if (control == 0x138) return n - 1;
  if (control == 0x13c) return (n + 31) % 32;
  if (control == 0x140) return row + 15 - i;
  if (control == 0x141) return n / 8 * 8 + 7 - n % 8;
  if (control == 0x142) return row - 1;
  if (control == 0x143) return -1;
  return row + (control < 0x160 ? by : i ^ by);
}

struct Dpp {
  U control, rows, banks, zero, active;

  W want(int thread, W old) const {
    const int lane = thread % 32;
    if (!(rows & 1 << lane / 16) || !(banks & 1 << lane % 16 / 4)) return old;
    return Warp(active, thread).read(dppSource(lane, control), zero ? 0 : old);
  }
};

// The builtin takes only constants, so this calls what the compiler makes of it.
extern "C" __device__ U spirv_llvm_amdgcn_update_dpp_i32(U, U, U, U, U, U);
extern "C" __device__ U spirv_llvm_amdgcn_ds_swizzle(U, U);

__global__ void anyDpp(U* out, const Dpp* moves) {
  const Dpp m = moves[blockIdx.x];
  const int t = threadIdx.x;
  if (m.active >> t % 32 & 1) {
    out[blockIdx.x * threads + t] = spirv_llvm_amdgcn_update_dpp_i32(oldOf(t), valueOf(t), m.control, m.rows, m.banks, m.zero);
  }
}

static void everyDppControl() {
  std::vector<Dpp> moves;
  for (U control = 0; control < 0x170; control++) {
    const U kind = control >> 4, n = control & 15;
    if ((kind >= 0x10 && kind <= 0x12 && n == 0) || (kind == 0x13 && n % 4) || (kind == 0x14 && n > 3)) continue;
    for (U zero : {0, 1}) {
      moves.push_back({control, 15, 15, zero, allLanes});
      moves.push_back({control, 15, 15, zero, U(chance())});
      moves.push_back({control, U(chance() % 16), U(chance() % 16), zero, U(chance() | chance())});
    }
  }
  Buffer<U> out(moves.size() * threads, untouched);
  anyDpp<<<moves.size(), threads>>>(out, Buffer<Dpp>(moves));
  CHECK_EACH(out, moves[i / threads].active >> i % threads % 32 & 1 ? moves[i / threads].want(i % threads, oldOf(i % threads))
                                                                    : untouched);
}

static int swizzleSource(int n, int pattern) {
  const int mask = pattern % 32, second = pattern / 32 % 32;
  int reversed = 0;
  for (int bit = 0; bit < 5; bit++) reversed = reversed * 2 + (n >> bit) % 2;
  if (pattern >= 0xe000) return reversed >> __builtin_popcount(mask) | (n & mask);
  if (pattern >= 0xc000) return (n & mask) | ((n + (pattern & 1024 ? 32 - second : second)) % 32 & ~mask);
  if (pattern >= 0x8000) return dppSource(n, pattern % 256);
  return ((n & mask) | second) ^ pattern / 1024;
}

__global__ void anySwizzle(U* out, const int* patterns) {
  out[blockIdx.x * threads + threadIdx.x] = spirv_llvm_amdgcn_ds_swizzle(valueOf(threadIdx.x), patterns[blockIdx.x]);
}

static void swizzles() {
  std::vector<int> patterns(400);
  for (int& pattern : patterns) pattern = chance() % 0x10000;
  Buffer<U> out(patterns.size() * threads);
  anySwizzle<<<patterns.size(), threads>>>(out, Buffer<int>(patterns));
  CHECK_EACH(out, Warp(allLanes, i % threads).read(swizzleSource(i % threads % 32, patterns[i / threads])));
}

// In a template, clang 22 takes these builtins to give an int.
__device__ W dpp64(W old, W v) { return __builtin_amdgcn_update_dpp(old, v, 0x103, 15, 13, false); }
__device__ float dppFloat(float old, float v) { return __builtin_amdgcn_update_dpp(old, v, 0x157, 15, 15, false); }
__device__ short dpp16(short old, short v) { return __builtin_amdgcn_update_dpp(old, v, 0x125, 1, 15, false); }
__device__ W dpp8Of64(W v) { return __builtin_amdgcn_mov_dpp8(v, 001234067); }

// These have no builtin, but libraries name them.
__device__ double dppDouble(double, double, int, int, int, bool) __asm("llvm.amdgcn.update.dpp.f64");
__device__ W firstLane64(W) __asm("llvm.amdgcn.readfirstlane.i64");
__device__ float readLaneFloat(float, int) __asm("llvm.amdgcn.readlane.f32");
__device__ int writeLane(int, int, int) __asm("llvm.amdgcn.writelane.i32");
extern "C" __device__ int __ockl_wfred_add_i32(int);
extern "C" __device__ W __ockl_wfred_max_u64(W);
extern "C" __device__ double __ockl_wfred_add_f64(double);
extern "C" __device__ _Float16 __ockl_wfred_max_f16(_Float16);

constexpr W selectors = 0x3f0a5c71e2d9b486;

template <class Combine>
static W reduced(const Warp& warp, W start, Combine combine) {
  for (int lane = 0; lane < 32; lane++) {
    if (warp.has(lane)) start = combine(start, warp.read(lane));
  }
  return start;
}

#define AS(T, x) __builtin_bit_cast(T, x)
#define DPP(...) Dpp{__VA_ARGS__, active}.want(t, old)
#define PICKED (selectors >> lane % 16 * 4) % 16
#define REDUCED(start, ...) reduced(warp, start, [](W a, W b) -> W { return __VA_ARGS__; })

// F(type, what the device computes, what the model gives)
#define EACH_MOVE(F)                                                                                                              \
  F(U, __builtin_amdgcn_mov_dpp(U(v), 0x1b, 15, 15, true), warp.read(lane ^ 3))                                                   \
  F(U, __builtin_amdgcn_update_dpp(0u, U(v), 0x112, 15, 15, false), warp.read(lane % 16 < 2 ? -1 : lane - 2))                     \
  F(W, dpp64(old, v), DPP(0x103, 15, 13, 0))                                                                                      \
  F(W, AS(W, dppDouble(AS(double, old), AS(double, v), 0x142, 2, 15, true)), DPP(0x142, 2, 15, 1))                                \
  F(U, AS(U, dppFloat(AS(float, U(old)), AS(float, U(v)))), DPP(0x157, 15, 15, 0))                                                \
  F(uint16_t, dpp16(old, v), DPP(0x125, 1, 15, 0))                                                                                \
  F(W, dpp8Of64(v), warp.read(lane / 8 * 8 + (001234067 >> lane % 8 * 3) % 8))                                                    \
  F(U, __builtin_amdgcn_permlane16(old, v, U(selectors), selectors >> 32, false, false), warp.read(lane / 16 * 16 + PICKED, old)) \
  F(U, __builtin_amdgcn_permlanex16(old, v, U(selectors), selectors >> 32, false, true), warp.read((lane < 16) * 16 + PICKED))    \
  F(U, __builtin_amdgcn_permlane64(v), v)                                                                                         \
  F(U, __builtin_amdgcn_ds_swizzle(v, 0xc020), warp.read((lane + 1) % 32))                                                        \
  F(W, firstLane64(v), warp.read(__builtin_ctz(warp.active)))                                                                     \
  F(U, AS(U, readLaneFloat(AS(float, U(v)), 9)), warp.read(9))                                                                    \
  F(U, writeLane(77, 9, old), lane == 9 ? 77 : old)                                                                               \
  F(U, __builtin_amdgcn_inverse_ballot_w32(0xf00f1234), 0xf00f1234 >> lane & 1)                                                   \
  F(U, __builtin_amdgcn_fcmpf(lane == 9 ? NAN : lane, 4, 13), warp.active & 0x21f)                                                \
  F(U, __ockl_wfred_add_i32(v), REDUCED(0, a + b))                                                                                \
  F(U, __builtin_amdgcn_wave_reduce_min_i32(v, 0), REDUCED(INT32_MAX, std::min<int>(a, b)))                                       \
  F(W, __ockl_wfred_max_u64(v), REDUCED(0, std::max(a, b)))                                                                       \
  F(W, __ockl_wfred_add_f64(v % 1000), REDUCED(0, a + b % 1000))                                                                  \
  F(U, __builtin_amdgcn_wave_reduce_fmin_f32(v % 1000, 0), REDUCED(1000, std::min(a, b % 1000)))                                  \
  F(U, __ockl_wfred_max_f16(int(v % 1000)), REDUCED(0, std::max(a, b % 1000)))

#define COUNT(...) +1
constexpr int moveCount = EACH_MOVE(COUNT);

// Each kernel makes eight of the moves, which bounds its barriers.
template <int Group>
__global__ void moves(W* out, U active) {
  const int t = threadIdx.x, lane = t % 32;
  const W v = valueOf(t), old = oldOf(t);
  if (!(active >> lane & 1)) return;
  constexpr int first = __COUNTER__ + 1;
#define COMPUTE(T, got, want) \
  if constexpr (constexpr int n = __COUNTER__ - first; n / 8 == Group) out[n * threads + t] = T(got);
  EACH_MOVE(COMPUTE)
}

static void builtins() {
  static_assert(moveCount <= 3 * 8);
  for (const U active : {allLanes, U(chance()) | 1 << 9, 1u << 9, U(chance() & chance()) | 1 << 9}) {
    Buffer<W> out(moveCount * threads, untouched);
    moves<0><<<1, threads>>>(out, active);
    moves<1><<<1, threads>>>(out, active);
    moves<2><<<1, threads>>>(out, active);
    const std::vector<W> results = out.read();
    for (int t = 0; t < threads; t++) {
      const Warp warp(active, t);
      const int lane = t % 32;
      const W v = valueOf(t), old = oldOf(t);
      int n = 0;
#define COMPARE(T, got, want) \
  checkEqual(results[n++ * threads + t], warp.has(lane) ? T(want) : untouched, #got, __FILE__, __LINE__);
      EACH_MOVE(COMPARE)
    }
  }
}

extern "C" __global__ void badControl(int* p) { *p = __builtin_amdgcn_mov_dpp(*p, 0x144, 15, 15, false); }

int main(int argc, char** argv) {
  const Case cases[] = {CASE(everyDppControl), CASE(swizzles), CASE(builtins)};
  return runCases(cases, argc, argv);
}
