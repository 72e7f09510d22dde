// The life of the drivers: loaded once, lost in a forked child, stopped at exit.
#pragma once
#include "handles/driver_ops.h"

extern bool hipicd_devices_ready;

hipError_t hipicd_load_devices(void);

// Loads the drivers if this is the first call that needs them.
static inline hipError_t hipicd_need_devices(void) {
  return __atomic_load_n(&hipicd_devices_ready, __ATOMIC_ACQUIRE) ? hipSuccess : hipicd_load_devices();
}

// Returns a table whose slots are set where any driver's is.
const struct hipicd_table* hipicd_offered(void);

// Has a function called once the drivers are loaded, before any call reaches them. It must come before the first call.
void hipicd_drivers_on_load(void (*loaded)(void));

// Whether the drivers are loaded in this process, and have not been stopped.
bool hipicd_drivers_running(void);

// Gives the work in flight time to finish, and tells whether the drivers are idle.
bool hipicd_drivers_drain(void);

// Refuses all later calls. Where the drivers are idle, they release what they hold.
void hipicd_drivers_stop(bool idle);

// Whether any driver keeps the freed memory at an address for reuse.
bool hipicd_drivers_keep_spare(uintptr_t address);

extern const struct hipicd_loader_callbacks hipicd_loader_callbacks;
