// The atomics that OpenCL lacks, as loops of compare-and-swap. They stay out of line, so that
// lowering does not take them for a program's own waiting loops.
#include "abi.gen.h"

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

// clang's back end makes OpAtomicCompareExchange of this name.
uint __attribute__((overloadable)) __spirv_AtomicCompareExchange(volatile uint*, int, int, int, uint, uint);
ulong __attribute__((overloadable)) __spirv_AtomicCompareExchange(volatile ulong*, int, int, int, ulong, ulong);

// Sets *word to next, an expression of old, and leaves in old what it replaced.
#define UPDATE(Word, word, next)                                                                                          \
  Word old = *(word);                                                                                                     \
  for (;;) {                                                                                                              \
    Word seen = __spirv_AtomicCompareExchange(word, SCOPE_CROSS_DEVICE, SEMANTICS_SEQ_CST, SEMANTICS_RELAXED, next, old); \
    if (seen == old) break;                                                                                               \
    old = seen;                                                                                                           \
  }

// The loop has no use for the scope and the semantics. A back end has, if it restores the instruction.
#define FLOAT_ATOMIC(name, Float, Word, next)                                                        \
  __attribute__((noinline)) Float name(volatile Word* word, int scope, int semantics, Float value) { \
    UPDATE(Word, word, as_##Word(next))                                                              \
    return as_##Float(old);                                                                          \
  }

FLOAT_ATOMIC(__hipicd_atomic_add_f32, float, uint, as_float(old) + value)
FLOAT_ATOMIC(__hipicd_atomic_min_f32, float, uint, fmin(as_float(old), value))
FLOAT_ATOMIC(__hipicd_atomic_max_f32, float, uint, fmax(as_float(old), value))
FLOAT_ATOMIC(__hipicd_atomic_add_f64, double, ulong, as_double(old) + value)
FLOAT_ATOMIC(__hipicd_atomic_min_f64, double, ulong, fmin(as_double(old), value))
FLOAT_ATOMIC(__hipicd_atomic_max_f64, double, ulong, fmax(as_double(old), value))

void __ockl_atomic_add_noret_f32(uint* word, float value) { __hipicd_atomic_add_f32(word, SCOPE_DEVICE, SEMANTICS_RELAXED, value); }

__attribute__((noinline)) uint __hipicd_atomic_inc(volatile uint* word, uint limit) {
  UPDATE(uint, word, old >= limit ? 0 : old + 1)
  return old;
}

__attribute__((noinline)) uint __hipicd_atomic_dec(volatile uint* word, uint limit) {
  UPDATE(uint, word, old == 0 || old > limit ? limit : old - 1)
  return old;
}

// op is the opcode of a SPIR-V atomic, on numbers that fill the top of a word.
static uint apply(uint op, uint old, uint value, uint comparator) {
  switch (op) {
    case OP_ATOMIC_LOAD: return old;
    case OP_ATOMIC_COMPARE_EXCHANGE: return old == comparator ? value : old;
    case OP_ATOMIC_IADD: return old + value;
    case OP_ATOMIC_ISUB: return old - value;
    case OP_ATOMIC_SMIN: return (int)value < (int)old ? value : old;
    case OP_ATOMIC_UMIN: return value < old ? value : old;
    case OP_ATOMIC_SMAX: return (int)value > (int)old ? value : old;
    case OP_ATOMIC_UMAX: return value > old ? value : old;
    case OP_ATOMIC_AND: return old & value;
    case OP_ATOMIC_OR: return old | value;
    case OP_ATOMIC_XOR: return old ^ value;
    default: return value;
  }
}

// An atomic of 8 or 16 bits, on the little-endian word that holds them.
__attribute__((noinline)) uint __hipicd_atomic_narrow(uchar* at, uint bits, uint op, uint value, uint comparator) {
  uint skip = (ulong)at % 4, shift = skip * 8, up = 32 - bits, mask = ~0u >> up << shift;
  volatile uint* word = (volatile uint*)(at - skip);
  UPDATE(uint, word, (old & ~mask) | apply(op, old >> shift << up, value << up, comparator << up) >> up << shift)
  return (old & mask) >> shift;
}
