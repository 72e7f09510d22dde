// A driver that runs kernels on the host's cores must see their faults first, whatever handlers the program installs later.
// So once it asks, the real handler of SIGSEGV and SIGBUS stays this library's, and it calls the program's for all other faults.
#pragma once
#include <signal.h>
#include <stdbool.h>

// This counts on the wrapper of sigaction in internal/process. filter runs in the signal handler, and tells whether it has dealt
// with the fault. Call this once.
void hipicd_faults_filter(bool (*filter)(const siginfo_t* info, void* context));

// Tells whether the program's action for a signal must go through hipicd_faults_sigaction.
bool hipicd_faults_are_filtered(int number);

// Stands in for the C library's sigaction, which is `real`.
int hipicd_faults_sigaction(__typeof__(sigaction)* real, int number, const struct sigaction* action, struct sigaction* old);
