// The way from C into Go.
#pragma once
#include <stdbool.h>

#include "floating_point.h"
#include "thread.h"

// Starts Go if it is not running, and makes the calling thread fit to run Go code.
void hipicd_go_prepare_thread(void);

// Called when such a thread ends.
void hipicd_go_forget_thread(void);

// Must come before any of Go's code runs.
void hipicd_go_relocate(void);

// Set in a child that was forked after Go's start. Go's threads are gone there.
extern bool hipicd_go_lost;

// Returns why Go cannot run in this process, as words that follow "cannot be used", or NULL if it can.
const char* hipicd_go_obstacle(void);

// Goes round each call of a function that Go exports. A call that may be the first checks
// hipicd_go_obstacle before, and any other that a forked child can make checks hipicd_go_lost.
#define HIPICD_IN_GO(call)                                                          \
  __extension__({                                                                   \
    HIPICD_DEFAULT_FP_ENVIRONMENT;                                                  \
    if (__builtin_expect(!hipicd_self.ready_for_go, 0)) hipicd_go_prepare_thread(); \
    call;                                                                           \
  })
