// The program's frames above a HIP call. Go cannot find them, since it runs on another stack.
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { HIPICD_MAX_FRAMES = 32 };

struct hipicd_call_stack {
  uint32_t depth;
  uintptr_t frames[HIPICD_MAX_FRAMES];  // return addresses, hipicd's own first
};

// Set by a driver that wants hipicd_call_stack, which costs each call some microseconds.
extern bool hipicd_keeps_call_stacks;

// That of the thread's call in progress, or NULL.
extern __thread const struct hipicd_call_stack* hipicd_call_stack;

void hipicd_capture_call_stack(struct hipicd_call_stack* stack);

// A place in a file of the process.
struct hipicd_code_place {
  const char* file;   // empty for the program itself, and NULL if no file is loaded there
  uintptr_t address;  // as it was linked
};

// It does not take the lock that the dynamic loader holds during constructors.
struct hipicd_code_place hipicd_place_of(uintptr_t address);
