// What chipStar's modules import from their runtime, and what lowering makes of their group operations.
#include "sync.h"

// chipStar passes an address as a number.
#define FLOAT_ATOMIC(operation, t, Float, Word)                                                        \
  Float __hipicd_atomic_##operation##_##t(Word* word, int scope, int semantics, Float value);          \
  Float __chip_atomic_##operation##_##t(ulong at, Float value) {                                       \
    return __hipicd_atomic_##operation##_##t((Word*)at, SCOPE_DEVICE, SEMANTICS_SEQ_CST, value);       \
  }                                                                                                    \
  Float __chip_atomic_##operation##_system_##t(ulong at, Float value) {                                \
    return __hipicd_atomic_##operation##_##t((Word*)at, SCOPE_CROSS_DEVICE, SEMANTICS_SEQ_CST, value); \
  }
#define FLOAT_ATOMICS(operation) FLOAT_ATOMIC(operation, f32, float, uint) FLOAT_ATOMIC(operation, f64, double, ulong)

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
