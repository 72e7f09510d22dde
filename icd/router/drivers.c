#include "drivers.h"

#include <pthread.h>
#include <unistd.h>

#include "drivers/core/thunks/thunks.h"
#include "drivers/forward/wrappers/ops.h"
#include "icd/across/across.h"
#include "icd/exports.h"
#include "internal/process/call_site.h"
#include "internal/process/driver_code.h"
#include "internal/process/golang.h"
#include "internal/process/stacks.h"

static const struct hipicd_driver_ops* const drivers[HIPICD_DRIVER_KINDS] = {
    [HIPICD_CORE_DRIVER] = &hipicd_core_ops,
    [HIPICD_FORWARD_DRIVER] = &hipicd_forward_ops,
};

bool hipicd_devices_ready;
static struct hipicd_table offered;
static void (*on_load)(void);

static enum { UNLOADED, LOADING, LOADED, ENDED } state;

// Only the forking thread lives on in a child, so neither Go nor a driver can run there.
static void in_child(void) {
  state = ENDED;
  hipicd_devices_ready = false;
}

// Enters the next of count devices in the table.
static bool add_device(const struct hipicd_found* found, int count) {
  int ordinal = hipicd_device_count, domain = found->domain;
  const struct hipicd_driver_ops* ops = drivers[found->driver];
  const struct hipicd_handle* context =
      ops->attach((struct hipicd_new_device){found->device, ordinal, domain, count}, &hipicd_loader_callbacks);
  if (!context) return false;
  for (size_t slot = 0; slot < HIPICD_SLOTS; slot++) {
    if (hipicd_slots(context->table)[slot]) hipicd_slots(&offered)[slot] = hipicd_slots(context->table)[slot];
  }
  hipicd_contexts[ordinal] = context;
  hipicd_ops[ordinal] = ops;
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
  pthread_atfork(NULL, NULL, in_child);
  hipicd_driver_code_begin();
  size_t usual_stack = hipicd_stacks_enlarge();
  int count = HIPICD_IN_GO(hipicd_go_find_devices(found, HIPICD_MAX_DEVICES));
  hipicd_stacks_restore(usual_stack);
  hipicd_driver_code_end();
  while (hipicd_device_count < count && add_device(&found[hipicd_device_count], count)) hipicd_device_count++;
  state = LOADED;
  on_load();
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
  if (__atomic_load_n(&state, __ATOMIC_ACQUIRE) != LOADING || hipicd_call_site() != HIPICD_SITE_LOADER) return false;
  for (int waited = 0; waited < PATIENCE_MS; waited++, usleep(1000)) {
    if (__atomic_load_n(&state, __ATOMIC_ACQUIRE) != LOADING) return false;
  }
  return true;
}

hipError_t hipicd_load_devices(void) {
  const char* obstacle = hipicd_go_obstacle();
  if (obstacle) return refuse(hipErrorNotInitialized, obstacle);
  if (state == ENDED && hipicd_device_count > 0) {
    return refuse(hipErrorDeinitialized, "this late in the process's exit: the drivers have shut down");
  }
  if (would_deadlock()) return refuse(hipErrorNotInitialized, "under dlopen while another thread is loading the drivers");
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return hipicd_device_count > 0 ? hipSuccess : hipErrorNoDevice;
}

void hipicd_drivers_on_load(void (*loaded)(void)) { __atomic_store_n(&on_load, loaded, __ATOMIC_RELAXED); }

bool hipicd_drivers_running(void) { return state == LOADED; }

bool hipicd_drivers_drain(void) {
  bool idle = hipicd_drivers_running() && hipicd_across_drain_waits();
  for (int i = 0; idle && i < HIPICD_DRIVER_KINDS; i++) idle = !drivers[i]->drain || drivers[i]->drain();
  return idle;
}

void hipicd_drivers_stop(bool idle) {
  state = ENDED;
  __atomic_store_n(&hipicd_devices_ready, false, __ATOMIC_RELEASE);
  for (int i = 0; idle && i < HIPICD_DRIVER_KINDS; i++) {
    if (drivers[i]->close) drivers[i]->close();
  }
}

bool hipicd_drivers_keep_spare(uintptr_t address) {
  for (int i = 0; __atomic_load_n(&hipicd_devices_ready, __ATOMIC_ACQUIRE) && i < HIPICD_DRIVER_KINDS; i++) {
    if (drivers[i]->is_spare && drivers[i]->is_spare(address)) return true;
  }
  return false;
}
