#include "exit.h"

#include <stdlib.h>

#include "call_site.h"
#include "driver_code.h"
#include "floating_point.h"
#include "interpose.h"

struct handler {
  void (*run)(void*);
  void* argument;
  struct handler* next;
};

static bool seen, released;
static struct handler *postponed, **last = &postponed;

// Also runs when a driver closes one of its own libraries, and must not wait then.
static void run_or_postpone(void* data) {
  struct handler* handler = data;
  if (!released && (postponed || hipicd_call_site() == HIPICD_SITE_EXIT)) {
    *last = handler;
    last = &handler->next;
    return;
  }
  handler->run(handler->argument);
  free(handler);
}

int __cxa_atexit(void (*run)(void*), void* argument, void* library) {
  __typeof__(__cxa_atexit)* next = hipicd_next_function(HIPICD_CXA_ATEXIT);
  struct handler* handler = hipicd_is_driver_code(library) ? malloc(sizeof *handler) : NULL;
  if (!handler) return next(run, argument, library);
  seen = true;
  *handler = (struct handler){run, argument, NULL};
  return next(run_or_postpone, handler, library);
}

bool hipicd_exit_is_postponed(void) { return seen || hipicd_is_interposed(HIPICD_CXA_ATEXIT); }

void hipicd_exit_run_postponed(void) {
  HIPICD_DEFAULT_FP_ENVIRONMENT;
  released = true;
  for (struct handler *handler = postponed, *after; handler; handler = after) {
    after = handler->next;
    run_or_postpone(handler);
  }
  postponed = NULL;
}
