#include "exit.h"

#include <dlfcn.h>
#include <stdlib.h>

#include "call_site.h"
#include "dispatch/calls.h"
#include "driver_code.h"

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

HIPICD_EXPORT int __cxa_atexit(void (*run)(void*), void* argument, void* library) {
  static __typeof__(__cxa_atexit)* next;
  if (!next) next = dlsym(RTLD_NEXT, "__cxa_atexit");
  struct handler* handler = hipicd_is_driver_code(library) ? malloc(sizeof *handler) : NULL;
  if (!handler) return next(run, argument, library);
  seen = true;
  *handler = (struct handler){run, argument, NULL};
  return next(run_or_postpone, handler, library);
}

bool hipicd_exit_is_postponed(void) { return seen; }

void hipicd_exit_run_postponed(void) {
  released = true;
  for (struct handler *handler = postponed, *after; handler; handler = after) {
    after = handler->next;
    run_or_postpone(handler);
  }
  postponed = NULL;
}
