// Exit handlers run newest first. Drivers load late, so theirs would run before the destructors
// of the program's static objects, which may call HIP, and while kernels are still being compiled.
// The shim wraps __cxa_atexit to postpone them.
#pragma once
#include <stdbool.h>

// Whether the wrapper has seen a driver's handler. It sees none when this library was loaded by dlopen.
bool hipicd_exit_is_postponed(void);

// Runs the handlers that were postponed.
void hipicd_exit_run_postponed(void);
