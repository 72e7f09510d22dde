// The life of the drivers: loaded once, lost in a forked child, drained at exit.
#include <pthread.h>
#include <stdlib.h>

#include "drivers/runtime/thunks/thunks.h"
#include "router.h"
#include "shim/golang.h"
#include "shim/log.h"

const struct hipicd_handle* hipicd_contexts[HIPICD_MAX_DEVICES];
int hipicd_device_count;
bool hipicd_devices_ready;

// Only the forking thread lives on in a child, so neither Go nor a driver can run there.
static bool forked;

static void in_child(void) {
  forked = true;
  hipicd_devices_ready = false;
}

static void drain(void) {
  if (forked) return;
  hipicd_go_enter();
  hipicd_go_drain();
}

static void load(void) {
  pthread_atfork(NULL, NULL, in_child);
  hipicd_go_enter();
  hipicd_device_count = hipicd_go_load(&hipicd_runtime_table, hipicd_contexts, HIPICD_MAX_DEVICES);
  atexit(drain);
  __atomic_store_n(&hipicd_devices_ready, hipicd_device_count > 0, __ATOMIC_RELEASE);
}

hipError_t hipicd_load_devices(void) {
  if (forked) {
    static bool logged;
    if (!__atomic_exchange_n(&logged, true, __ATOMIC_RELAXED)) {
      hipicd_error("HIP cannot be used in a child that was forked after the first HIP call: fork earlier, or exec");
    }
    return hipErrorNotInitialized;
  }
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return hipicd_device_count > 0 ? hipSuccess : hipErrorNoDevice;
}
