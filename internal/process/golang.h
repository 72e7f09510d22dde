// The way from C into Go.
#pragma once
#include <stdbool.h>

#include "thread.h"

// Starts Go if it is not running, and makes the calling thread fit to run Go code.
void hipicd_go_prepare_thread(void);

// Called when such a thread ends.
void hipicd_go_forget_thread(void);

// Must come before any of Go's code runs.
void hipicd_go_relocate(void);

// Set in a child that was forked after Go's start. Go's threads are gone there.
extern bool hipicd_go_lost;

// Comes before each call of a function that Go exports.
static inline void hipicd_go_enter(void) {
  if (__builtin_expect(!hipicd_self.ready_for_go, 0)) hipicd_go_prepare_thread();
}

// The same for a caller that may be in a forked child, where it returns false.
static inline bool hipicd_go_try_enter(void) {
  if (!hipicd_go_lost) hipicd_go_enter();
  return !hipicd_go_lost;
}
