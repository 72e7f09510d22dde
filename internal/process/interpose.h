// This library wraps a few functions of the C library; signals.h and exit.h say why.
#pragma once
#include <stdbool.h>

enum hipicd_wrapped { HIPICD_SIGACTION, HIPICD_SIGNAL, HIPICD_SYSV_SIGNAL, HIPICD_CXA_ATEXIT, HIPICD_WRAPPED };

// Returns the function that a wrapper passes its call on to. A signal handler may call this.
void* hipicd_next_function(enum hipicd_wrapped function);

// The dynamic loader binds calls to the wrappers only if it found this library before the C library. After dlopen,
// or for a library that another one needs, it did not. This rebinds them then, in the objects that are loaded
// and in those that come later.
void hipicd_interpose(void);

// Tells whether the calls of a library that is loaded now would come to the wrapper first.
bool hipicd_is_interposed(enum hipicd_wrapped function);
