// The table of devices, by ordinal. It does not change once the drivers are loaded.
#pragma once
#include "driver_ops.h"
#include "handles.h"
#include "internal/process/thread.h"

enum { HIPICD_MAX_DEVICES = 256 };

extern int hipicd_device_count;
extern const struct hipicd_handle* hipicd_contexts[HIPICD_MAX_DEVICES];
extern const struct hipicd_driver_ops* hipicd_ops[HIPICD_MAX_DEVICES];

// A domain is a set of devices that can use one another's memory and events in one call: all of a
// forwarded library's, or a built-in device and its peers. It is named by its first ordinal.
extern int hipicd_domains[HIPICD_MAX_DEVICES];
extern bool hipicd_several_domains;

// Whether a device's memory is ordinary memory of the host.
extern bool hipicd_memory_on_host[HIPICD_MAX_DEVICES];

// The table of the device that the router picked last.
static inline const struct hipicd_table* hipicd_driver(void) { return hipicd_self.routed->table; }

// Its driver's operations.
static inline const struct hipicd_driver_ops* hipicd_routed_ops(void) { return hipicd_ops[hipicd_self.routed->ordinal]; }

// A graph may span domains: all of the built-in drivers' devices have one table.
static inline bool hipicd_of_other_table(const void* live) {
  return live && ((const struct hipicd_handle*)live)->table != hipicd_self.routed->table;
}
