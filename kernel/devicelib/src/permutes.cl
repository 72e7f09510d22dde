// Moves of a word between the lanes of a warp, in the patterns of AMD's instructions. A row is 16
// lanes and a bank is 4 of a row. The patterns are constants, so only one case outlives inlining.
#include "sync.h"

enum { NO_LANE = WARP_SIZE };

static bool isActive(uint lane) { return __hipicd_ballot(1) >> lane & 1; }

static uint inQuad(uint lane, uint selectors) { return (lane & ~3u) | (selectors >> (lane & 3) * 2 & 3); }

// The lane that a DPP control reads. Those for the whole wave, and the broadcasts, are gfx9's.
static uint dppSource(uint lane, uint control) {
  uint row = lane & 16, place = lane & 15, n = control & 15;
  switch (control >> 4) {
    case 0x10: return place + n < 16 ? lane + n : NO_LANE;  // row_shl
    case 0x11: return place >= n ? lane - n : NO_LANE;      // row_shr
    case 0x12: return row | ((place - n) & 15);             // row_ror
    case 0x15: return row | n;                              // row_share
    case 0x16: return lane ^ n;                             // row_xmask
  }
  switch (control) {
    case 0x130: return lane + 1;                   // wave_shl
    case 0x134: return (lane + 1) % WARP_SIZE;     // wave_rol
    case 0x138: return lane ? lane - 1 : NO_LANE;  // wave_shr
    case 0x13c: return (lane - 1) % WARP_SIZE;     // wave_ror
    case 0x140: return lane ^ 15;                  // row_mirror
    case 0x141: return lane ^ 7;                   // row_half_mirror
    case 0x142: return row ? 15 : NO_LANE;         // row_bcast:15
    case 0x143: return NO_LANE;                    // row_bcast:31
    default: return inQuad(lane, control);
  }
}

// A lane outside the masks keeps old. So does one whose source is missing or inactive, unless it is to get zero.
uint spirv_llvm_amdgcn_update_dpp_i32(uint old, uint value, uint control, uint rows, uint banks, uint zeroIfMissing) {
  uint lane = ownLane(), from = dppSource(lane, control);
  uint received = __hipicd_shuffle(value, from % WARP_SIZE) & -(uint)(from != NO_LANE);
  uint written = rows >> lane / 16 & banks >> lane / 4 % 4 & 1;
  if (!zeroIfMissing) written &= isActive(from % WARP_SIZE) & (from != NO_LANE);
  return written ? received : old;
}

uint spirv_llvm_amdgcn_mov_dpp_i32(uint value, uint control, uint rows, uint banks, uint zeroIfMissing) {
  return spirv_llvm_amdgcn_update_dpp_i32(0, value, control, rows, banks, 1);
}

uint spirv_llvm_amdgcn_mov_dpp8_i32(uint value, uint selectors) {
  uint lane = ownLane();
  return __hipicd_shuffle(value, (lane & ~7u) | (selectors >> lane % 8 * 3 & 7));
}

// An inactive lane has no value here, so fetching from one gives zero.
static uint fromRow(uint row, uint old, uint value, uint low, uint high, uint zeroIfInactive) {
  uint lane = ownLane(), from = row | ((lane & 8 ? high : low) >> lane % 8 * 4 & 15);
  uint received = __hipicd_shuffle(value, from);
  if (zeroIfInactive) return received;
  return isActive(from) ? received : old;
}

uint spirv_llvm_amdgcn_permlane16_i32(uint old, uint value, uint low, uint high, uint fetchInactive, uint zeroIfInactive) {
  return fromRow(ownLane() & 16, old, value, low, high, fetchInactive | zeroIfInactive);
}

uint spirv_llvm_amdgcn_permlanex16_i32(uint old, uint value, uint low, uint high, uint fetchInactive, uint zeroIfInactive) {
  return fromRow(~ownLane() & 16, old, value, low, high, fetchInactive | zeroIfInactive);
}

// It swaps the halves of 64 lanes, and does nothing to 32.
uint spirv_llvm_amdgcn_permlane64_i32(uint value) { return value; }

uint spirv_llvm_amdgcn_readfirstlane_i32(uint value) { return __hipicd_shuffle(value, FIRST_LANE); }
uint spirv_llvm_amdgcn_readlane_i32(uint value, uint lane) { return __hipicd_shuffle(value, lane % WARP_SIZE); }
uint spirv_llvm_amdgcn_writelane_i32(uint value, uint lane, uint old) { return ownLane() == lane % WARP_SIZE ? value : old; }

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

static uint reversedLane(uint lane) { return (lane & 1) << 4 | (lane & 2) << 2 | (lane & 4) | (lane & 8) >> 2 | lane >> 4; }

// The top bits of the pattern pick an FFT's butterfly, a rotation, a permutation of each four lanes,
// or masks to and, or and xor with.
static uint swizzleSource(uint lane, uint pattern) {
  uint mask = pattern & 31, n = pattern >> 5 & 31;
  if (pattern >= 0xe000) return reversedLane(lane) >> popcount(mask) | (lane & mask);
  if (pattern >= 0xc000) return (lane & mask) | ((pattern & 0x400 ? lane - n : lane + n) & ~mask);
  if (pattern >= 0x8000) return inQuad(lane, pattern);
  return ((lane & mask) | n) ^ pattern >> 10;
}

uint spirv_llvm_amdgcn_ds_swizzle(uint value, uint pattern) {
  return __hipicd_shuffle(value, swizzleSource(ownLane(), pattern & 0xffff) % WARP_SIZE);
}
