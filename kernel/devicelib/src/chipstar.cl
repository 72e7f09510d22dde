// What chipStar's modules import from their runtime, and what lowering makes of their group operations.
#include "sync.h"

// chipStar passes an address as a number.
#define FLOAT_ATOMIC(operation, Float, Word)                  \
  Float __hipicd_atomic_##operation(Word* word, Float value); \
  Float __chip_atomic_##operation(ulong at, Float value) { return __hipicd_atomic_##operation((Word*)at, value); }
#define FLOAT_ATOMICS(operation)                                                                                             \
  FLOAT_ATOMIC(operation##_f32, float, uint)                                                                                 \
  FLOAT_ATOMIC(operation##_f64, double, ulong)                                                                               \
  float __chip_atomic_##operation##_system_f32(ulong at, float value) { return __chip_atomic_##operation##_f32(at, value); } \
  double __chip_atomic_##operation##_system_f64(ulong at, double value) { return __chip_atomic_##operation##_f64(at, value); }

FLOAT_ATOMICS(add)
FLOAT_ATOMICS(min)
FLOAT_ATOMICS(max)

__attribute__((overloadable)) ulong __chip_ballot(int predicate) { return __hipicd_ballot(predicate); }

uint __ockl_wgred_add_i32(uint value), __ockl_wgred_and_i32(uint value), __ockl_wgred_or_i32(uint value);

uint __chip_group_all(uint predicate) { return __ockl_wgred_and_i32(predicate != 0); }
uint __chip_group_any(uint predicate) { return __ockl_wgred_or_i32(predicate != 0); }
// Despite its name it counts, for __syncthreads_count.
ulong __chip_group_ballot(uint predicate) { return __ockl_wgred_add_i32(predicate != 0); }

uint __hipicd_read_lane(uint value, uint lane) { return __hipicd_shuffle(value, lane % WARP_SIZE); }
uint __hipicd_read_lane_xor(uint value, uint mask) { return __hipicd_read_lane(value, ownLane() ^ mask); }
uint __hipicd_read_thread(uint value, uint thread) { return __ockl_wgred_or_i32(__hipicd_thread() == thread ? value : 0); }
