// Starts Go at the first call that needs it. Started at load, it would add threads to every
// process that inherits LD_PRELOAD, and a fork before the first HIP call would hang.
#include "golang.h"

#include <link.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "entry/exports.h"
#include "interpose.h"
#include "signals.h"

// Go's constructors, which golang.ld keeps out of .init_array.
typedef void (*constructor)(int argc, char** argv, char** envp);
extern const constructor hipicd_go_constructors[], hipicd_go_constructors_end[];

// Builds what Go expects to find on a new process's stack: argv, envp and auxv, one after another.
// The program's GO* variables are left out, and in a setuid program all of them are.
static char** start_block(void) {
  size_t variables = 0;
  while (!getauxval(AT_SECURE) && environ && environ[variables]) variables++;
  static const unsigned long auxiliary[] = {AT_PAGESZ, AT_SYSINFO_EHDR, AT_HWCAP};
  enum { AUXILIARY = sizeof auxiliary / sizeof *auxiliary };
  char** block = calloc(variables + 2 * AUXILIARY + 7, sizeof *block);
  if (!block) abort();  // Go, too, ends the process when memory runs out

  char** next = block;
  *next++ = "hipicd";
  next++;
  // No SIGURG, which would interrupt the program's system calls. Pointers for C are checked in Go's tests.
  *next++ = "GODEBUG=asyncpreemptoff=1,cgocheck=0";
  *next++ = "GOMAXPROCS=4";  // hipicd_go_ready raises it
  for (size_t i = 0; i < variables; i++) {
    if (strncmp(environ[i], "GO", 2) && (*next = strdup(environ[i]))) next++;
  }
  next++;
  for (size_t i = 0; i < AUXILIARY; i++) {
    *next++ = (char*)auxiliary[i];
    *next++ = (char*)getauxval(auxiliary[i]);
  }
  return block;
}

bool hipicd_go_lost;

static void in_child(void) { hipicd_go_lost = true; }

static bool started;

// Go ends the process if it cannot reserve this much as it starts.
static bool has_address_space(void) {
  const size_t needed = (size_t)1 << 30;
  void* trial = mmap(NULL, needed, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return trial != MAP_FAILED && munmap(trial, needed) == 0;
}

static int find_program(struct dl_phdr_info* first, size_t size, void* found) {
  (void)size;
  *(bool*)found = !*first->dlpi_name;  // the program has no name
  return 1;
}

// Another namespace has a C library of its own, under which drivers crash as they load their parts.
static bool is_in_programs_namespace(void) {
  bool found = false;
  dl_iterate_phdr(find_program, &found);  // which lists only the caller's namespace
  return found;
}

const char* hipicd_go_obstacle(void) {
  if (hipicd_go_lost) return "in a child that was forked after the first HIP call: fork earlier, or exec";
  if (__atomic_load_n(&started, __ATOMIC_RELAXED)) return NULL;
  if (!is_in_programs_namespace()) return "in a namespace of dlmopen: load the library with dlopen";
  return has_address_space() || __atomic_load_n(&started, __ATOMIC_RELAXED)
             ? NULL
             : "with so little address space: raise `ulimit -v` to 2 GB or more";
}

static void start(void) {
  __atomic_store_n(&started, true, __ATOMIC_RELAXED);
  pthread_atfork(NULL, NULL, in_child);
  struct sigaction pipe, urgent;
  struct rlimit files;
  sigaction(SIGPIPE, NULL, &pipe);
  sigaction(SIGURG, NULL, &urgent);
  getrlimit(RLIMIT_NOFILE, &files);
  hipicd_signals_use_alternate_stack();
  hipicd_signals_keep_faults_fatal();
  hipicd_interpose();

  hipicd_go_relocate();
  char** block = start_block();
  for (const constructor* run = hipicd_go_constructors; run < hipicd_go_constructors_end; run++) {
    (*run)(1, block, block + 2);
  }
  hipicd_go_ready(1);

  sigaction(SIGPIPE, &pipe, NULL);
  sigaction(SIGURG, &urgent, NULL);
  setrlimit(RLIMIT_NOFILE, &files);
}

static int threads;  // that are ready for Go

void hipicd_go_prepare_thread(void) {
  // Go's threads inherit this mask, so they leave the program's signals to the program's threads.
  // Go also unblocks some signals on each thread that enters it, which restoring the mask undoes.
  sigset_t all, mask;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &mask);
  hipicd_self.signal_stack = hipicd_signal_stack_new();
  hipicd_self.ready_for_go = true;
  hipicd_thread_holds_resources();
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, start);
  hipicd_go_ready(__atomic_add_fetch(&threads, 1, __ATOMIC_RELAXED));
  pthread_sigmask(SIG_SETMASK, &mask, NULL);
}

void hipicd_go_forget_thread(void) { __atomic_sub_fetch(&threads, 1, __ATOMIC_RELAXED); }
