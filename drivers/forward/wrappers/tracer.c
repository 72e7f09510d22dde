// A tracer's callback, which every forwarded library gets. Registering it loads no driver, because roctracer
// does so while AMD's library is starting.
#include <pthread.h>

#include "dispatch/loader.gen.h"
#include "wrappers.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void* callback;
static void (*listeners[HIPICD_MAX_DEVICES])(void*);
static int listener_count;

void hipicd_forward_offer_tracer(const struct hipicd_table* native) {
  if (!native->hipRegisterTracerCallback) return;
  pthread_mutex_lock(&lock);
  listeners[listener_count++] = native->hipRegisterTracerCallback;
  if (callback) native->hipRegisterTracerCallback(callback);
  pthread_mutex_unlock(&lock);
}

void hipicd_loader_hipRegisterTracerCallback(void* given) {
  pthread_mutex_lock(&lock);
  callback = given;
  for (int i = 0; i < listener_count; i++) listeners[i](given);
  pthread_mutex_unlock(&lock);
}
