#include "shutdown.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "icd/router/drivers.h"
#include "internal/process/call_site.h"
#include "internal/process/driver_code.h"
#include "internal/process/exit.h"
#include "internal/process/golang.h"
#include "layers.h"

static int exit_status = -1;

static void note_status(int status, void* unused) {
  (void)unused;
  exit_status = status & 0xff;
}

// As a destructor, this runs after those of the program and of every library that needs ours.
__attribute__((destructor)) static void end(void) {
  // A forked child has none of a driver's threads, for which the driver's destructors would wait.
  if (hipicd_go_lost) hipicd_driver_code_skip_destructors();
  if (!hipicd_drivers_running()) return;
  bool idle = hipicd_drivers_drain();
  hipicd_layers_finish();
  hipicd_drivers_stop(idle);
  if (idle) {
    hipicd_exit_run_postponed();
  } else if (exit_status >= 0) {
    hipicd_layers_end();
    fflush(NULL);
    _exit(exit_status);  // a driver's own destructors would wait for its kernels for ever
  }
}

static void drain_first(void* unused) {
  (void)unused;
  if (hipicd_call_site() == HIPICD_SITE_EXIT) hipicd_drivers_drain();
}

// Where the drivers' exit handlers cannot be postponed, get ahead of them. A compiler adds more as
// it works, but exit runs the calling thread's own destructors before any.
static void end_early(void) {
  __cxa_thread_atexit_impl(drain_first, NULL, &__dso_handle);
  atexit(end);
}

void hipicd_shutdown_prepare(void) {
  if (!hipicd_exit_is_postponed()) end_early();
  hipicd_call_site_watch_for_exit();
  on_exit(note_status, NULL);
}
