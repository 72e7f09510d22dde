// What drivers/core asks the loader about the program, during one of its calls. router/program.c answers.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Go programs that hold the runtime but no router, such as the command, never make these calls.
#define HIPICD_FROM_ROUTER __attribute__((weak, visibility("hidden")))

struct hipicd_program_thread {
  int32_t device, capture_mode;
  bool default_is_per_thread;
};

struct hipicd_program_symbol {
  int32_t error;
  uintptr_t value;  // a kernel's hipFunction_t, or a variable's address
  size_t size;
};

HIPICD_FROM_ROUTER struct hipicd_program_thread hipicd_program_thread(void);
HIPICD_FROM_ROUTER struct hipicd_program_symbol hipicd_program_kernel(int32_t ordinal, uintptr_t host);
HIPICD_FROM_ROUTER struct hipicd_program_symbol hipicd_program_variable(int32_t ordinal, uintptr_t host);
HIPICD_FROM_ROUTER uintptr_t hipicd_program_kernel_address(int32_t ordinal, uintptr_t function);
