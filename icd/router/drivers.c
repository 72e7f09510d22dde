// The life of the drivers: loaded once, lost in a forked child, drained at exit.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "icd/across/across.h"
#include "drivers/forward/wrappers/wrappers.h"
#include "drivers/core/thunks/thunks.h"
#include "internal/process/driver_code.h"
#include "internal/process/exit.h"
#include "internal/process/golang.h"
#include "shim/layers.h"
#include "internal/process/log.h"
#include "internal/process/call_site.h"

const struct hipicd_handle* hipicd_contexts[HIPICD_MAX_DEVICES];
int hipicd_device_count;
bool hipicd_devices_ready;
int hipicd_domains[HIPICD_MAX_DEVICES];
bool hipicd_memory_on_host[HIPICD_MAX_DEVICES];
bool hipicd_several_domains;
static struct hipicd_table offered;

static enum { UNLOADED, LOADING, LOADED, ENDED } state;

// Only the forking thread lives on in a child, so neither Go nor a driver can run there.
static void in_child(void) {
  state = ENDED;
  hipicd_devices_ready = false;
}

// Returns whether the drivers are idle.
static bool drain(void) {
  if (state != LOADED || !hipicd_across_drain_waits()) return false;
  hipicd_go_enter();
  return hipicd_go_drain();
}

static int exit_status = -1;

static void note_status(int status, void* unused) {
  (void)unused;
  exit_status = status & 0xff;
}

// As a destructor, this runs after those of the program and of every library that needs ours.
__attribute__((destructor)) static void end(void) {
  if (state != LOADED) return;
  bool idle = drain();
  hipicd_layers_finish();
  state = ENDED;
  __atomic_store_n(&hipicd_devices_ready, false, __ATOMIC_RELEASE);
  if (idle) {
    hipicd_go_close();
    hipicd_exit_run_postponed();
  } else if (exit_status >= 0) {
    hipicd_layers_end();
    fflush(NULL);
    _exit(exit_status);  // a driver's own destructors would wait for its kernels for ever
  }
}

static void drain_first(void* unused) {
  (void)unused;
  if (hipicd_place() == HIPICD_PLACE_EXIT) drain();
}

extern void* __dso_handle;
int __cxa_thread_atexit_impl(void (*run)(void*), void* argument, void* library);

// Where the drivers' exit handlers cannot be postponed, get ahead of them. A compiler adds more as
// it works, but exit runs the calling thread's own destructors before any.
static void end_early(void) {
  __cxa_thread_atexit_impl(drain_first, NULL, &__dso_handle);
  atexit(end);
}

// Enters the next device in the ordinal map.
static bool add_device(const struct hipicd_found* found) {
  int ordinal = hipicd_device_count, domain = found->domain;
  const struct hipicd_handle* context = found->context;
  if (found->native) {
    const struct hipicd_table* table =
        domain < ordinal ? hipicd_contexts[domain]->table : (const void*)hipicd_library_new(found->native, found->abi);
    if (table) context = hipicd_handle_new(table, HIPICD_CONTEXT, ordinal, (uintptr_t)found->ordinal);
  }
  if (!context) return false;
  for (size_t slot = 0; slot < HIPICD_SLOTS; slot++) {
    if (hipicd_slots(context->table)[slot]) hipicd_slots(&offered)[slot] = hipicd_slots(context->table)[slot];
  }
  hipicd_contexts[ordinal] = context;
  hipicd_domains[ordinal] = domain;
  hipicd_memory_on_host[ordinal] = found->on_host;
  hipicd_several_domains |= domain != 0;
  return true;
}

const struct hipicd_table* hipicd_offered(void) {
  hipicd_need_devices();
  return &offered;
}

static void load(void) {
  static struct hipicd_found found[HIPICD_MAX_DEVICES];
  __atomic_store_n(&state, LOADING, __ATOMIC_RELEASE);
  hipicd_go_enter();
  pthread_atfork(NULL, NULL, in_child);
  hipicd_driver_code_begin();
  int count = hipicd_go_load(&hipicd_runtime_table, found, HIPICD_MAX_DEVICES);
  hipicd_driver_code_end();
  while (hipicd_device_count < count && add_device(&found[hipicd_device_count])) hipicd_device_count++;
  state = LOADED;
  if (!hipicd_exit_is_postponed()) end_early();
  on_exit(note_status, NULL);
  __atomic_store_n(&hipicd_devices_ready, hipicd_device_count > 0, __ATOMIC_RELEASE);
}

static hipError_t refuse(hipError_t error, const char* why) {
  static bool logged;
  if (!__atomic_exchange_n(&logged, true, __ATOMIC_RELAXED)) hipicd_error("HIP cannot be used %s", why);
  return error;
}

// The thread that is loading drivers may be waiting for the dynamic loader's lock, which this one holds.
static bool would_deadlock(void) {
  enum { PATIENCE_MS = 3000 };
  if (__atomic_load_n(&state, __ATOMIC_ACQUIRE) != LOADING || hipicd_place() != HIPICD_PLACE_LOADER) return false;
  for (int waited = 0; waited < PATIENCE_MS; waited++, usleep(1000)) {
    if (__atomic_load_n(&state, __ATOMIC_ACQUIRE) != LOADING) return false;
  }
  return true;
}

hipError_t hipicd_load_devices(void) {
  if (hipicd_go_lost) {
    return refuse(hipErrorNotInitialized, "in a child that was forked after the first HIP call: fork earlier, or exec");
  }
  if (state == ENDED && hipicd_device_count > 0) {
    return refuse(hipErrorDeinitialized, "this late in the process's exit: the drivers have shut down");
  }
  if (would_deadlock()) return refuse(hipErrorNotInitialized, "under dlopen while another thread is loading the drivers");
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return hipicd_device_count > 0 ? hipSuccess : hipErrorNoDevice;
}
