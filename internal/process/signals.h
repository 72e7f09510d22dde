// A handler that interrupts Go code must not run on the goroutine's stack, which may be a few
// kilobytes. So once Go runs, every handler gets SA_ONSTACK, and every thread that runs Go code
// gets an alternate stack as large as an ordinary one.
#pragma once

// From now on, adds SA_ONSTACK to each handler that the process installs.
void hipicd_signals_use_alternate_stack(void);

// Call it before Go starts. A fault outside Go's code, which the program does not handle, then ends the process at once.
// Go would print its stacks, send the program SIGQUIT, and wait ten seconds for threads that have blocked that signal.
void hipicd_signals_keep_faults_fatal(void);

// Gives the calling thread a large alternate stack. Returns NULL if it keeps the one that it has.
void* hipicd_signal_stack_new(void);

void hipicd_signal_stack_free(void* stack);
