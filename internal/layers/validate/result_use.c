// Reads the few instructions after a call, to see whether they use the result in eax. It knows those
// that compilers put there, and takes any other as a sign that the result is dropped.
#include <string.h>

#include "validate.h"

#ifdef __x86_64__

enum verdict { DROPPED, USED, RETURNED };

// The length of a ModRM byte with what follows it.
static int operand_length(const uint8_t* modrm) {
  int mode = *modrm >> 6, base = *modrm & 7;
  if (mode == 3) return 1;
  bool has_index = base == 4;
  if (has_index) base = modrm[1] & 7;
  return 1 + has_index + (mode == 1 ? 1 : mode == 2 || base == 5 ? 4 : 0);
}

static const uint8_t* jump(const uint8_t* displacement, bool wide) {
  int32_t far;
  if (!wide) return displacement + 1 + (int8_t)*displacement;
  memcpy(&far, displacement, sizeof far);
  return displacement + sizeof far + far;
}

static enum verdict read_on(const uint8_t* code) {
  enum { MAX_INSTRUCTIONS = 24, REX_B = 1, REX_R = 4, REX_W = 8 };
  for (int step = 0; step < MAX_INSTRUCTIONS; step++) {
    int rex = (*code & 0xf0) == 0x40 ? *code++ : 0, op = *code++;
    if (op == 0xc3) return RETURNED;
    if (op == 0x3d || op == 0x2d || op == 0x05 || op == 0x98) return USED;  // compare, subtract, add, widen
    if (op == 0xc9 || op == 0x90 || (op >= 0x59 && op <= 0x5f) || (op == 0x58 && rex & REX_B)) continue;  // leave, nop, pop
    if (op == 0xeb || op == 0xe9) {
      code = jump(code, op == 0xe9);
      continue;
    }
    if ((op > 0xb8 && op <= 0xbf) || (op == 0xb8 && rex & REX_B)) {  // a constant into another register
      code += rex & REX_W ? 8 : 4;
      continue;
    }
    bool in_reg = !(*code & 0x38) && !(rex & REX_R), in_rm = (*code & 0xc7) == 0xc0 && !(rex & REX_B);
    switch (op) {
      case 0x89:  // move from reg
        if (in_reg || in_rm) return in_reg ? USED : DROPPED;
        break;
      case 0x8b:  // move to reg
      case 0x63:
      case 0x8d:
        if (in_rm || (op == 0x8d && (*code & 7) == 0 && !(rex & REX_B))) return USED;
        if (in_reg) return DROPPED;
        break;
      case 0x31:  // xor, which clears a register
        if (in_reg || in_rm) return in_reg && in_rm ? DROPPED : USED;
        break;
      case 0x01:  // add, or, test, compare
      case 0x09:
      case 0x0b:
      case 0x85:
      case 0x39:
      case 0x3b:
        if (in_reg || in_rm) return USED;
        break;
      case 0x81:  // arithmetic with a constant
      case 0x83:
      case 0xc7:  // move a constant
        if (in_rm) return op == 0xc7 ? DROPPED : USED;
        code += operand_length(code) + (op == 0x83 ? 1 : 4);
        continue;
      default:
        return DROPPED;
    }
    code += operand_length(code);
  }
  return DROPPED;
}

bool result_is_used(const struct site* site) {
  enum verdict verdict = RETURNED;
  for (int i = site_caller(site); verdict == RETURNED && i < site->depth; i++) verdict = read_on((const uint8_t*)site->frames[i]);
  return verdict == USED;
}

#else

bool result_is_used(const struct site* site) {
  (void)site;
  return false;
}

#endif
