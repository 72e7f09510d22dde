// Never calls HIP. Prints what a preloaded library could disturb.
#include <signal.h>
#include <sys/resource.h>

#include "check.h"

static void handler(int number) { (void)number; }

int main(void) {
  signal(SIGUSR1, handler);
  struct sigaction action;
  CHECK_OK(sigaction(SIGUSR1, NULL, &action));
  stack_t stack;
  CHECK_OK(sigaltstack(NULL, &stack));
  struct rlimit files;
  CHECK_OK(getrlimit(RLIMIT_NOFILE, &files));
  printf("flags %x, stack %zu, files %lu\n", (unsigned)action.sa_flags, stack.ss_size, files.rlim_cur);

  FILE* status = fopen("/proc/self/status", "r");
  CHECK(status);
  for (char line[256]; fgets(line, sizeof line, status);) {
    if (!strncmp(line, "Threads", 7) || (!strncmp(line, "Sig", 3) && line[3] != 'Q')) fputs(line, stdout);
  }
  return passed();
}
