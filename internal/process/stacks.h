// A CPU's driver runs a whole block on the stack of one thread, whose size by default follows `ulimit -s`.
#pragma once
#include <pthread.h>
#include <stddef.h>

// Gives one of Go's threads the usual 8 MiB at least, since drivers compile and run blocks on it.
void hipicd_stacks_ensure(pthread_attr_t* attributes);

// Call these round the loading of drivers, so that the threads that they start have enough.
size_t hipicd_stacks_enlarge(void);
void hipicd_stacks_restore(size_t usual);
