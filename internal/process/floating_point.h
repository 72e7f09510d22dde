// A program may turn on floating-point traps, change the rounding mode or flush denormals to zero. None of that
// may reach Go, a driver's compiler, or a kernel, which a CPU's driver runs on the calling thread and on threads
// that inherit from it. Nor should the program find their exception flags raised.
#pragma once
#include <stdint.h>
#include <xmmintrin.h>

struct hipicd_fp_environment {
  uint32_t sse;  // MXCSR: the controls and the flags
  uint16_t x87;  // the control word
};

enum { HIPICD_SSE_DEFAULT = 0x1f80, HIPICD_SSE_FLAGS = 0x3f, HIPICD_X87_DEFAULT = 0x37f };

// A flag that is raised while its trap is turned on would trap at the next x87 instruction.
static inline void hipicd_fp_set_x87(uint16_t control) { __asm__ volatile("fnclex; fldcw %0" : : "m"(control)); }

// Installs the default environment, and returns the program's. Writing these registers is slow, and seldom needed.
static inline struct hipicd_fp_environment hipicd_fp_enter(void) {
  struct hipicd_fp_environment saved = {.sse = _mm_getcsr()};
  __asm__ volatile("fnstcw %0" : "=m"(saved.x87));
  if (__builtin_expect((saved.sse & ~HIPICD_SSE_FLAGS) != HIPICD_SSE_DEFAULT, 0)) _mm_setcsr(HIPICD_SSE_DEFAULT);
  if (__builtin_expect(saved.x87 != HIPICD_X87_DEFAULT, 0)) hipicd_fp_set_x87(HIPICD_X87_DEFAULT);
  return saved;
}

static inline void hipicd_fp_leave(const struct hipicd_fp_environment* saved) {
  if (_mm_getcsr() != saved->sse) _mm_setcsr(saved->sse);
  if (__builtin_expect(saved->x87 != HIPICD_X87_DEFAULT, 0)) hipicd_fp_set_x87(saved->x87);
}

// Gives the rest of the block the default environment.
#define HIPICD_DEFAULT_FP_ENVIRONMENT \
  __attribute__((cleanup(hipicd_fp_leave))) const struct hipicd_fp_environment fp_ = hipicd_fp_enter()
