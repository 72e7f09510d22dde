// Exit handlers run newest first. Drivers load late, so theirs would run before the destructors
// of the program's static objects, which may call HIP, and while kernels are still being compiled.
// The shim wraps __cxa_atexit to postpone them.
#pragma once
#include <stdbool.h>

#include "dispatch/calls.h"

// The C library has these, and declares them in no header.
extern void* __dso_handle;
int __cxa_thread_atexit_impl(void (*run)(void*), void* argument, void* library);
HIPICD_EXPORT int __cxa_atexit(void (*run)(void*), void* argument, void* library);

// Whether the wrapper gets the drivers' handlers, if they have any. It gets none where hipicd_interpose could not do its work.
bool hipicd_exit_is_postponed(void);

// Runs the handlers that were postponed.
void hipicd_exit_run_postponed(void);
