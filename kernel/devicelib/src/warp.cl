// Where a lane is in its warp, and the votes of a warp.
#include "sync.h"

static uint lanesBelow(void) { return (1u << ownLane()) - 1; }

uint spirv_llvm_amdgcn_wavefrontsize(void) { return WARP_SIZE; }
uint __ockl_lane_u32(void) { return ownLane(); }
uint __ockl_activelane_u32(void) { return popcount(__hipicd_ballot(1) & lanesBelow()); }
// HIP finds the lane with a full mask, and the analysis of warps must see that.
uint spirv_llvm_amdgcn_mbcnt_lo(uint mask, uint add) {
  uint lane = ownLane();
  return (mask == ~0u ? lane : popcount(mask & ((1u << lane) - 1))) + add;
}
uint spirv_llvm_amdgcn_mbcnt_hi(uint mask, uint add) { return add; }

uint __ockl_wfany_i32(uint predicate) { return __hipicd_ballot(predicate) != 0; }
uint __ockl_wfall_i32(uint predicate) { return __hipicd_ballot(!predicate) == 0; }
uint spirv_llvm_amdgcn_ballot_i32(uint predicate) { return __hipicd_ballot(predicate); }
ulong spirv_llvm_amdgcn_ballot_i64(uint predicate) { return __hipicd_ballot(predicate); }
uint spirv_llvm_amdgcn_inverse_ballot_i32(uint lanes) { return lanes >> ownLane() & 1; }
uint spirv_llvm_amdgcn_inverse_ballot_i64(ulong lanes) { return lanes >> ownLane() & 1; }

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

// The bits of LLVM's predicate on floats say which of equal, greater, less and unordered satisfy it.
#define SATISFIES(a, b, condition) (condition & (a == b ? 1 : a > b ? 2 : a < b ? 4 : 8))
ulong spirv_llvm_amdgcn_fcmp_i64_f32(float a, float b, uint condition) { return __hipicd_ballot(SATISFIES(a, b, condition)); }
ulong spirv_llvm_amdgcn_fcmp_i64_f64(double a, double b, uint condition) { return __hipicd_ballot(SATISFIES(a, b, condition)); }
