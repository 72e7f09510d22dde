// The router picks the driver for a call: by its handle, else by its pointer's owner, else by the
// thread's current device. Each hipicd_route_* leaves its choice in hipicd_self.routed.
#pragma once
#include "handles/handles.h"
#include "dispatch/loader.gen.h"
#include "internal/process/log.h"
#include "internal/process/thread.h"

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

// A domain is a set of devices that can use one another's memory and events in one call: all of a
// forwarded library's, or a built-in device and its peers. It is named by its first ordinal.
extern int hipicd_domains[HIPICD_MAX_DEVICES];
// Whether a device is built in, and its memory is ordinary memory of the host.
extern bool hipicd_memory_on_host[HIPICD_MAX_DEVICES];
extern bool hipicd_several_domains;

// A table's functions as an array.
typedef void (*hipicd_slot)(void) __attribute__((may_alias));
enum { HIPICD_SLOTS = (sizeof(struct hipicd_table) - sizeof(size_t)) / sizeof(hipicd_slot) };
static inline hipicd_slot* hipicd_slots(const struct hipicd_table* table) { return (hipicd_slot*)(&table->size + 1); }

hipError_t hipicd_load_devices(void);

// Returns a table whose slots are set where any driver's is.
const struct hipicd_table* hipicd_offered(void);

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

static inline hipError_t hipicd_route_location(hipMemLocation location) {
  if (location.type == hipMemLocationTypeDevice) return hipicd_route_device(location.id) ? hipErrorInvalidValue : hipSuccess;
  hipicd_route_current();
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

// Goes by the first end that is on a device.
hipError_t hipicd_route_copy(const void* dst, const void* src);

// Arrays, textures and surfaces are not handles, so a side table knows their devices.
void hipicd_object_add(const void* object, int ordinal);
hipError_t hipicd_route_object(const void* object);
// Refuses a hipResourceDesc or HIP_RESOURCE_DESC with another driver's array, which a library would read as its own.
hipError_t hipicd_check_resource(const void* resource);

// Tells the texture references that the routed device's objects are gone.
hipError_t hipicd_forget_texture_bindings(void);

static inline hipError_t hipicd_check_device(hipDevice_t ordinal) {
  HIPICD_TRY(hipicd_need_devices());
  return hipicd_route_device(ordinal);
}

static inline hipError_t hipicd_bad_launch_stream(void) {
  return hipicd_self.abi >= 7 ? hipErrorContextIsDestroyed : hipErrorInvalidValue;
}

// These tell whether an argument lies outside the routed device's domain.
static inline bool hipicd_foreign_device(hipDevice_t ordinal) {
  return ordinal >= hipicd_device_count ||
         (ordinal >= 0 && hipicd_domains[ordinal] != hipicd_domains[hipicd_self.routed->ordinal]);
}

static inline bool hipicd_foreign_handle(const void* live) {
  return live && hipicd_foreign_device(((const struct hipicd_handle*)live)->ordinal);
}

static inline bool hipicd_on_other_device(const void* live) {
  return live && ((const struct hipicd_handle*)live)->ordinal != hipicd_self.routed->ordinal;
}

// Any driver can copy another's pinned memory, but only its own driver fills it.
bool hipicd_foreign_memory(const void* pointer, bool pinned_too);

// Makes the routed driver's number for a stream differ from those of other drivers.
hipError_t hipicd_distinguish_stream_id(unsigned long long* id);

// A graph may span domains: all of the built-in drivers' devices have one table.
static inline bool hipicd_of_other_table(const void* live) {
  return live && ((const struct hipicd_handle*)live)->table != hipicd_self.routed->table;
}

bool hipicd_memory_of_other_table(const void* pointer);

// The table of the device that was picked last.
static inline const struct hipicd_table* hipicd_driver(void) { return hipicd_self.routed->table; }

// Runs a function of package rtc, which needs no device. frame holds the arguments.
hiprtcResult hipicd_rtc_call(int slot, void* frame);
