// The router picks the driver for a call: by its handle, else by its pointer's owner, else by the
// thread's current device. Each hipicd_route_* leaves its choice in hipicd_self.routed.
#pragma once
#include "handles/handles.h"
#include "loader.gen.h"
#include "shim/thread.h"

#define HIPICD_TRY(call)                     \
  do {                                       \
    hipError_t error_ = (call);              \
    if (error_ != hipSuccess) return error_; \
  } while (0)

extern const struct hipicd_table hipicd_loader_table;

// The ordinal map. It does not change once hipicd_need_devices has succeeded.
extern const struct hipicd_handle* hipicd_contexts[HIPICD_MAX_DEVICES];
extern int hipicd_device_count;
extern bool hipicd_devices_ready;

hipError_t hipicd_load_devices(void);

// Loads the drivers if this is the first call that needs them.
static inline hipError_t hipicd_need_devices(void) {
  return __atomic_load_n(&hipicd_devices_ready, __ATOMIC_ACQUIRE) ? hipSuccess : hipicd_load_devices();
}

static inline void hipicd_route_current(void) { hipicd_self.routed = hipicd_contexts[hipicd_self.device]; }

static inline hipError_t hipicd_route_device(hipDevice_t ordinal) {
  if (ordinal < 0 || ordinal >= hipicd_device_count) return hipErrorInvalidDevice;
  hipicd_self.routed = hipicd_contexts[ordinal];
  return hipSuccess;
}

static inline hipError_t hipicd_route_handle(const void* value, enum hipicd_kind kind, hipError_t invalid) {
  const struct hipicd_handle* handle = hipicd_handle_find((uintptr_t)value, kind);
  if (!handle) return invalid;
  hipicd_self.routed = handle;
  return hipSuccess;
}

// Also replaces the special streams: a driver sees NULL or one of its own handles.
hipError_t hipicd_route_stream(hipStream_t* stream, hipError_t invalid);

// Refuses the special streams.
hipError_t hipicd_route_created_stream(hipStream_t stream);

hipError_t hipicd_route_pointer(const void* pointer);

// The table of the device that was picked last.
static inline const struct hipicd_table* hipicd_driver(void) { return hipicd_self.routed->table; }

// Runs a function of package rtc, which needs no device. frame holds the arguments.
hiprtcResult hipicd_rtc_call(int slot, void* frame);
