#include "faults.h"

#include <stddef.h>

static bool (*filter)(const siginfo_t*, void*);
static __typeof__(sigaction)* install;

// What the program believes is installed.
static struct sigaction* programs_action(int number) {
  static struct sigaction segv, bus;
  return number == SIGSEGV ? &segv : &bus;
}

static void on_fault(int number, siginfo_t* info, void* context) {
  if (filter(info, context)) return;
  struct sigaction action = *programs_action(number);
  bool sent = info->si_code <= 0;
  if (action.sa_handler == SIG_IGN && sent) return;
  if (action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN) {
    // The instruction faults again on return, and a core dump then shows it.
    install(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    if (sent) raise(number);
    return;
  }
  if (action.sa_flags & SA_RESETHAND) programs_action(number)->sa_handler = SIG_DFL;
  if (action.sa_flags & SA_SIGINFO) {
    action.sa_sigaction(number, info, context);
  } else {
    action.sa_handler(number);
  }
}

int hipicd_faults_sigaction(__typeof__(sigaction)* real, int number, const struct sigaction* action, struct sigaction* old) {
  install = real;
  struct sigaction before = *programs_action(number);
  if (action) {
    struct sigaction own = *programs_action(number) = *action;
    own.sa_sigaction = on_fault;
    own.sa_flags = (own.sa_flags & ~SA_RESETHAND) | SA_SIGINFO | SA_ONSTACK;
    if (install(number, &own, NULL)) return -1;
  }
  if (old) *old = before;
  return 0;
}

bool hipicd_faults_are_filtered(int number) {
  return (number == SIGSEGV || number == SIGBUS) && __atomic_load_n(&filter, __ATOMIC_ACQUIRE);
}

void hipicd_faults_filter(bool (*chosen)(const siginfo_t*, void*)) {
  const int numbers[] = {SIGSEGV, SIGBUS};
  for (size_t i = 0; i < 2; i++) sigaction(numbers[i], NULL, programs_action(numbers[i]));
  __atomic_store_n(&filter, chosen, __ATOMIC_RELEASE);
  for (size_t i = 0; i < 2; i++) sigaction(numbers[i], programs_action(numbers[i]), NULL);
}
