// Reductions over the active lanes of a warp, whose result every one of them gets.
#include "maths.h"
#include "sync.h"

static uint shuffle_uint(uint value, uint lane) { return __hipicd_shuffle(value, lane); }
static ushort shuffle_ushort(ushort value, uint lane) { return __hipicd_shuffle(value, lane); }

static ulong shuffle_ulong(ulong value, uint lane) {
  uint low = __hipicd_shuffle(value, lane);
  return (ulong)__hipicd_shuffle(value >> 32, lane) << 32 | low;
}

static uint lowestLane(uint lanes) { return popcount(~lanes & (lanes - 1)) % WARP_SIZE; }

static uint withoutLowest(uint lanes, uint count) {
  for (uint i = 0; i < count; i++) lanes &= lanes - 1;
  return lanes;
}

// After a step, a lane holds the result for itself and the active lanes that follow it, twice as
// many as before. above has the active lanes from its next partner on.
#define REDUCTION(name, T, Bits, combine)                            \
  T name(T a) {                                                      \
    uint active = __hipicd_ballot(1);                                \
    uint above = active & ~1u << ownLane();                          \
    for (uint step = 0; step < 5; step++) {                          \
      T b = as_##T(shuffle_##Bits(as_##Bits(a), lowestLane(above))); \
      if (above) a = combine;                                        \
      above = withoutLowest(above, 1 << step);                       \
    }                                                                \
    return as_##T(shuffle_##Bits(as_##Bits(a), lowestLane(active))); \
  }

// LLVM's intrinsics also take a hint about the method.
#define INTRINSIC(name, T, reduce) \
  T spirv_llvm_amdgcn_wave_reduce_##name(T a, uint method) { return reduce(a); }

#define UNSIGNED(op, S, U, n, combine)                                    \
  REDUCTION(__ockl_wfred_##op##_u##n, U, U, combine)                      \
  S __ockl_wfred_##op##_i##n(S a) { return __ockl_wfred_##op##_u##n(a); } \
  INTRINSIC(op##_i##n, U, __ockl_wfred_##op##_u##n)

#define ORDERED(op, S, U, n)                           \
  REDUCTION(__ockl_wfred_##op##_u##n, U, U, op(a, b))  \
  REDUCTION(__ockl_wfred_##op##_i##n, S, U, op(a, b))  \
  INTRINSIC(u##op##_i##n, U, __ockl_wfred_##op##_u##n) \
  INTRINSIC(op##_i##n, S, __ockl_wfred_##op##_i##n)

#define INTEGERS(S, U, n)       \
  UNSIGNED(add, S, U, n, a + b) \
  UNSIGNED(and, S, U, n, a& b)  \
  UNSIGNED(or, S, U, n, a | b)  \
  UNSIGNED(xor, S, U, n, a ^ b) \
  ORDERED(min, S, U, n)         \
  ORDERED(max, S, U, n)         \
  INTRINSIC(sub_i##n, U, -__ockl_wfred_add_u##n)

INTEGERS(int, uint, 32)
INTEGERS(long, ulong, 64)

#define FLOATS(T, Bits, t)                             \
  REDUCTION(__ockl_wfred_add_##t, T, Bits, a + b)      \
  REDUCTION(__ockl_wfred_min_##t, T, Bits, fmin(a, b)) \
  REDUCTION(__ockl_wfred_max_##t, T, Bits, fmax(a, b)) \
  INTRINSIC(fadd_##t, T, __ockl_wfred_add_##t)         \
  INTRINSIC(fsub_##t, T, -__ockl_wfred_add_##t)        \
  INTRINSIC(fmin_##t, T, __ockl_wfred_min_##t)         \
  INTRINSIC(fmax_##t, T, __ockl_wfred_max_##t)

FLOATS(float, uint, f32)
FLOATS(double, ulong, f64)

float __hipicd_widen_f16(ushort h);
ushort __hipicd_narrow_f16(float x);

#define IN_FLOAT(f) __hipicd_narrow_f16(f(__hipicd_widen_f16(a), __hipicd_widen_f16(b)))
#define SUM(x, y) x + y
REDUCTION(__ockl_wfred_add_f16, ushort, ushort, IN_FLOAT(SUM))
REDUCTION(__ockl_wfred_min_f16, ushort, ushort, IN_FLOAT(fmin))
REDUCTION(__ockl_wfred_max_f16, ushort, ushort, IN_FLOAT(fmax))
