// AMD's operations across the lanes of a warp.
#include "sync.h"

static uint lanesBelow(void) { return (1u << ownLane()) - 1; }

uint spirv_llvm_amdgcn_wavefrontsize(void) { return WARP_SIZE; }
uint __ockl_lane_u32(void) { return ownLane(); }
uint __ockl_activelane_u32(void) { return popcount(__hipicd_ballot(1) & lanesBelow()); }
uint spirv_llvm_amdgcn_mbcnt_lo(uint mask, uint add) { return popcount(mask & lanesBelow()) + add; }
uint spirv_llvm_amdgcn_mbcnt_hi(uint mask, uint add) { return add; }

uint __ockl_wfany_i32(uint predicate) { return __hipicd_ballot(predicate) != 0; }
uint __ockl_wfall_i32(uint predicate) { return __hipicd_ballot(!predicate) == 0; }
uint spirv_llvm_amdgcn_ballot_i32(uint predicate) { return __hipicd_ballot(predicate); }
ulong spirv_llvm_amdgcn_ballot_i64(uint predicate) { return __hipicd_ballot(predicate); }

// condition is an integer predicate of LLVM.
static uint compare(long a, long b, uint condition) {
  switch (condition) {
    case 32: return a == b;
    case 33: return a != b;
    case 34: return (ulong)a > (ulong)b;
    case 35: return (ulong)a >= (ulong)b;
    case 36: return (ulong)a < (ulong)b;
    case 37: return (ulong)a <= (ulong)b;
    case 38: return a > b;
    case 39: return a >= b;
    case 40: return a < b;
    default: return a <= b;
  }
}

ulong spirv_llvm_amdgcn_icmp_i64_i32(int a, int b, uint condition) {
  return __hipicd_ballot(condition == 33 ? a != b : compare(a, b, condition));
}

ulong spirv_llvm_amdgcn_icmp_i64_i64(long a, long b, uint condition) { return __hipicd_ballot(compare(a, b, condition)); }

uint spirv_llvm_amdgcn_readfirstlane_i32(uint value) { return __hipicd_shuffle(value, FIRST_LANE); }
uint spirv_llvm_amdgcn_readlane_i32(uint value, uint lane) { return __hipicd_shuffle(value, lane % WARP_SIZE); }

// The permutes address lanes in bytes.
uint spirv_llvm_amdgcn_ds_bpermute(uint from, uint value) { return __hipicd_shuffle(value, from / 4 % WARP_SIZE); }

// Of the lanes that send to one, the highest wins.
uint spirv_llvm_amdgcn_ds_permute(uint to, uint value) {
  uint senders = __hipicd_ballot(1);
  for (uint bit = 1; bit < WARP_SIZE; bit *= 2) {
    uint set = __hipicd_ballot(to / 4 & bit);
    senders &= ownLane() & bit ? set : ~set;
  }
  uint received = __hipicd_shuffle(value, (31 - clz(senders)) % WARP_SIZE);
  return senders ? received : 0;
}

// The top bit of the pattern picks a permutation of each four lanes, over masks to and, or and xor with.
uint spirv_llvm_amdgcn_ds_swizzle(uint value, uint pattern) {
  uint lane = ownLane();
  uint inQuad = (lane & ~3u) | (pattern >> (lane % 4 * 2) & 3);
  uint masked = ((lane & pattern) | pattern >> 5) ^ pattern >> 10;
  return __hipicd_shuffle(value, (pattern & 0x8000 ? inQuad : masked) % WARP_SIZE);
}
