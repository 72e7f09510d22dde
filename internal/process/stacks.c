#include "stacks.h"

// A worker gets twice what lowering counts on. Pages that are not touched cost nothing.
enum { USUAL_STACK = 8 << 20, WORKER_STACK = 2 * USUAL_STACK };

void hipicd_stacks_ensure(pthread_attr_t* attributes) {
  size_t size;
  if (!pthread_attr_getstacksize(attributes, &size) && size < USUAL_STACK) pthread_attr_setstacksize(attributes, USUAL_STACK);
}

static void set_default(size_t size) {
  pthread_attr_t defaults;
  if (pthread_getattr_default_np(&defaults)) return;
  pthread_attr_setstacksize(&defaults, size);
  pthread_setattr_default_np(&defaults);
  pthread_attr_destroy(&defaults);
}

size_t hipicd_stacks_enlarge(void) {
  pthread_attr_t fresh;
  size_t usual;
  pthread_attr_init(&fresh);
  pthread_attr_getstacksize(&fresh, &usual);
  pthread_attr_destroy(&fresh);
  if (usual < WORKER_STACK) set_default(WORKER_STACK);
  return usual;
}

void hipicd_stacks_restore(size_t usual) {
  if (usual < WORKER_STACK) set_default(usual);
}
