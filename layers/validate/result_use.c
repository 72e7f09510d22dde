// Reads the few instructions after a call, to see whether they use the result in eax. It knows those that
// compilers put there. At any other it cannot tell, and takes the result to be used.
#include <string.h>

#include "validate.h"

#ifdef __x86_64__

// Of two paths, the larger verdict counts.
enum verdict { DROPPED, RETURNED, USED };

enum { REX_B = 1, REX_R = 4, REX_W = 8 };

// What an instruction with a ModRM byte does to the general registers that the byte names.
enum effect { UNKNOWN, TOUCHES_NONE, WRITES_RM, WRITES_REG, READS_BOTH, CLEARS, READS_RM, SETS_RM };

struct form {
  enum effect effect;
  int constant;  // the bytes after the operand
};

// An opcode after 0x0f has that in its upper byte.
static struct form form_of(int op) {
  switch (op) {
    case 0x88 ... 0x89:  // move
      return (struct form){WRITES_RM, 0};
    case 0x8b:  // move, widen, load an address
    case 0x63:
    case 0x8d:
    case 0x0fb6 ... 0x0fb7: return (struct form){WRITES_REG, 0};
    case 0x31:  // xor
      return (struct form){CLEARS, 0};
    case 0x01:  // add, or, and, subtract, compare, test
    case 0x03:
    case 0x09:
    case 0x0b:
    case 0x21:
    case 0x29:
    case 0x2b:
    case 0x38 ... 0x3b:
    case 0x84 ... 0x85: return (struct form){READS_BOTH, 0};
    case 0xff:  // count up or down, push
      return (struct form){READS_RM, 0};
    case 0x80:  // arithmetic and shifts with a constant
    case 0x83:
    case 0xc1: return (struct form){READS_RM, 1};
    case 0x81: return (struct form){READS_RM, 4};
    case 0xc6:  // move a constant
      return (struct form){SETS_RM, 1};
    case 0xc7: return (struct form){SETS_RM, 4};
    case 0x0f10 ... 0x0f17:  // vector moves, long nops, arithmetic
    case 0x0f1e ... 0x0f1f:
    case 0x0f28 ... 0x0f29:
    case 0x0f2e ... 0x0f2f:
    case 0x0f51 ... 0x0f5f:
    case 0x0f6f:
    case 0x0f7f:
    case 0x0fd6:
    case 0x0fef: return (struct form){TOUCHES_NONE, 0};
    default: return (struct form){UNKNOWN, 0};
  }
}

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

// All paths share the budget, which counts instructions. A result that waits so long is not wanted.
static enum verdict read_on(const uint8_t* code, int* budget) {
  while ((*budget)-- > 0) {
    bool narrow = false;
    for (; *code == 0x66 || *code == 0xf2 || *code == 0xf3 || *code == 0x2e; code++) narrow |= *code == 0x66;
    int rex = (*code & 0xf0) == 0x40 ? *code++ : 0, op = *code++;
    if (op == 0x0f) op = 0x0f00 | *code++;
    int operation = *code >> 3 & 7;
    if (op == 0xc3) return RETURNED;
    if (op == 0xe8 || (op == 0xff && ((operation == 2 && *code != 0xd0) || *code == 0x25)))
      return DROPPED;  // a call, or a PLT's jump
    if (op == 0xff && operation >= 2 && operation != 6) return USED;
    if ((op == 0xb8 || op == 0x58) && !(rex & REX_B)) return DROPPED;  // a constant or a pop into eax
    if (op == 0xc9 || op == 0x90 || (op >= 0x58 && op <= 0x5f) || (op >= 0x50 && op <= 0x57 && (op != 0x50 || rex & REX_B)))
      continue;                      // leave, nop, pop, push
    if (op == 0x6a || op == 0x68) {  // push a constant
      code += op == 0x6a ? 1 : 4;
    } else if (op >= 0xb8 && op <= 0xbf) {  // a constant into another register
      code += rex & REX_W ? 8 : narrow ? 2 : 4;
    } else if (op == 0xeb || op == 0xe9) {
      code = jump(code, op == 0xe9);
    } else if ((op & 0xfff0) == 0x70 || (op & 0xfff0) == 0x0f80) {  // a branch
      bool wide = op > 0xff;
      int half = *budget /= 2;
      enum verdict taken = read_on(jump(code, wide), &half), other = read_on(code + (wide ? 4 : 1), budget);
      return taken > other ? taken : other;
    } else {
      struct form form = form_of(op);
      bool in_reg = operation == 0 && !(rex & REX_R), in_rm = (*code & 0xc7) == 0xc0 && !(rex & REX_B);
      bool in_address = op == 0x8d && (*code & 7) == 0 && !(rex & REX_B);
      switch (form.effect) {
        case UNKNOWN: return USED;
        case WRITES_RM:
          if (in_reg || in_rm) return in_reg ? USED : DROPPED;
          break;
        case WRITES_REG:
          if (in_reg || in_rm || in_address) return in_rm || in_address ? USED : DROPPED;
          break;
        case CLEARS:
          if (in_reg && in_rm) return DROPPED;
          // fall through
        case READS_BOTH:
          if (in_reg || in_rm) return USED;
          break;
        case READS_RM:
        case SETS_RM:
          if (in_rm) return form.effect == READS_RM ? USED : DROPPED;
          break;
        case TOUCHES_NONE: break;
      }
      code += operand_length(code) + (form.constant == 4 && narrow ? 2 : form.constant);
    }
  }
  return DROPPED;
}

bool result_is_used(const struct site* site) {
  enum verdict verdict = RETURNED;
  for (int i = site_caller(site); verdict == RETURNED && i < site->depth; i++)
    verdict = read_on((const uint8_t*)site->frames[i], &(int){128});
  return verdict != DROPPED;
}

#else

bool result_is_used(const struct site* site) {
  (void)site;
  return true;
}

#endif
