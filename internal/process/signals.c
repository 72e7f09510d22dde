#include "signals.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "dispatch/calls.h"
#include "driver_code.h"
#include "internal/faults/faults.h"
#include "interpose.h"
#include "monitor.h"
#include "stacks.h"

enum { GUARD_SIZE = 64 << 10, STACK_SIZE = 8 << 20 };

void* hipicd_signal_stack_new(void) {
  stack_t old;
  if (sigaltstack(NULL, &old) == 0 && !(old.ss_flags & SS_DISABLE) && old.ss_size >= STACK_SIZE) return NULL;
  char* memory =
      mmap(NULL, GUARD_SIZE + STACK_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  if (memory == MAP_FAILED) return NULL;
  mprotect(memory, GUARD_SIZE, PROT_NONE);
  sigaltstack(&(stack_t){.ss_sp = memory + GUARD_SIZE, .ss_size = STACK_SIZE}, NULL);
  return memory;
}

void hipicd_signal_stack_free(void* stack) {
  if (stack && sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL) == 0) munmap(stack, GUARD_SIZE + STACK_SIZE);
}

// Go's own threads unblock SIGPROF, so the program's handlers can run there too.
// The linker sends this library's calls of pthread_create here.
struct thread_start {
  void* (*run)(void*);
  void* argument;
  enum hipicd_lineage lineage;
};

static void* run_with_signal_stack(void* data) {
  struct thread_start start = *(struct thread_start*)data;
  free(data);
  hipicd_monitor_adopt(start.lineage);
  void* stack = hipicd_signal_stack_new();
  void* result = start.run(start.argument);
  hipicd_signal_stack_free(stack);
  return result;
}

__typeof__(pthread_create) __real_pthread_create, __wrap_pthread_create;

int __wrap_pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*run)(void*), void* argument) {
  if (attributes) hipicd_stacks_ensure((pthread_attr_t*)attributes);  // each caller has made them for this call
  struct thread_start* start = malloc(sizeof *start);
  if (!start) return __real_pthread_create(thread, attributes, run, argument);
  *start = (struct thread_start){run, argument, hipicd_monitor_next_lineage()};
  int error = __real_pthread_create(thread, attributes, run_with_signal_stack, start);
  if (error) free(start);
  return error;
}

// Go adds SA_ONSTACK to the handlers that it finds at its start. The wrappers below cover later
// ones, and change nothing until then.
static bool use_alternate_stack;

void hipicd_signals_use_alternate_stack(void) { __atomic_store_n(&use_alternate_stack, true, __ATOMIC_SEQ_CST); }

// The instruction faults again on return, and a core dump then shows it.
static void take_default_action(int number, siginfo_t* info, void* context) {
  (void)context;
  sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
  if (info->si_code <= 0) raise(number);  // it was sent
}

// Go passes such faults on to the handler that it finds, but not to the default action.
void hipicd_signals_keep_faults_fatal(void) {
  const int faults[] = {SIGSEGV, SIGBUS, SIGFPE};
  for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
    struct sigaction old;
    if (sigaction(faults[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL) {
      sigaction(faults[i], &(struct sigaction){.sa_sigaction = take_default_action, .sa_flags = SA_SIGINFO}, NULL);
    }
  }
}

static bool needs_flag(sighandler_t handler) {
  return __atomic_load_n(&use_alternate_stack, __ATOMIC_SEQ_CST) && handler != SIG_DFL && handler != SIG_IGN;
}

// The LLVM inside a driver takes these over to delete its temporary files, and swallows SIGUSR1.
static bool is_the_programs(int number) {
  return number == SIGHUP || number == SIGINT || number == SIGQUIT || number == SIGTERM || number == SIGUSR1 || number == SIGUSR2 ||
         number == SIGXCPU || number == SIGXFSZ;
}

HIPICD_EXPORT int sigaction(int number, const struct sigaction* action, struct sigaction* old) {
  __typeof__(sigaction)* next_sigaction = hipicd_next_function(HIPICD_SIGACTION);
  if (action && is_the_programs(number) && hipicd_is_driver_code(__builtin_return_address(0))) action = NULL;
  if (hipicd_faults_are_filtered(number)) return hipicd_faults_sigaction(next_sigaction, number, action, old);
  if (!action || !needs_flag(action->sa_handler)) return next_sigaction(number, action, old);
  struct sigaction flagged = *action;
  flagged.sa_flags |= SA_ONSTACK;
  return next_sigaction(number, &flagged, old);
}

static sighandler_t install(enum hipicd_wrapped function, int number, sighandler_t handler) {
  __typeof__(signal)* next = hipicd_next_function(function);
  if (hipicd_faults_are_filtered(number)) {
    struct sigaction action = {.sa_handler = handler}, old;
    action.sa_flags = function == HIPICD_SIGNAL ? SA_RESTART : SA_RESETHAND | SA_NODEFER;
    return sigaction(number, &action, &old) ? SIG_ERR : old.sa_handler;
  }
  if (!needs_flag(handler)) return next(number, handler);
  sighandler_t old = next(number, handler);
  struct sigaction installed;
  if (old != SIG_ERR && sigaction(number, NULL, &installed) == 0) sigaction(number, &installed, NULL);
  return old;
}

HIPICD_EXPORT sighandler_t signal(int number, sighandler_t handler) { return install(HIPICD_SIGNAL, number, handler); }

// What `signal` means in strict ISO C.
HIPICD_EXPORT sighandler_t __sysv_signal(int number, sighandler_t handler) { return install(HIPICD_SYSV_SIGNAL, number, handler); }
