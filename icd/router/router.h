// The router picks the driver for a call: by its handle, else by its pointer's owner, else by the
// thread's current device. Each hipicd_route_* leaves its choice in hipicd_self.routed.
#pragma once
#include "dispatch/calls.h"
#include "dispatch/loader.gen.h"
#include "drivers.h"
#include "handles/devices.h"
#include "internal/process/log.h"
#include "internal/process/thread.h"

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

// A library's code is loaded for the device that is current when it is first needed, if its driver has that device.
hipError_t hipicd_route_library(hipLibrary_t library, hipError_t invalid);

// Picks the current device if its driver has the function in a slot, and otherwise the first whose driver does.
void hipicd_route_having(size_t slot);

// Also takes a forwarded library's own value for a handle, which is what a tracer of that library sees.
hipError_t hipicd_route_traced(const void* value, enum hipicd_kind kind);

hipError_t hipicd_route_pointer(const void* pointer);

// Goes by the first end that is on a device.
hipError_t hipicd_route_copy(const void* dst, const void* src);

// Arrays, textures and surfaces are not handles, so a side table knows their devices.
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
  return ordinal >= hipicd_device_count || (ordinal >= 0 && hipicd_domains[ordinal] != hipicd_domains[hipicd_self.routed->ordinal]);
}

static inline bool hipicd_foreign_handle(const void* live) {
  return live && hipicd_foreign_device(((const struct hipicd_handle*)live)->ordinal);
}

static inline bool hipicd_on_other_device(const void* live) {
  return live && ((const struct hipicd_handle*)live)->ordinal != hipicd_self.routed->ordinal;
}

// Any driver can copy another's pinned memory, but only its own driver fills it.
bool hipicd_foreign_memory(const void* pointer, bool pinned_too);

bool hipicd_foreign_addresses(void* const* addresses, size_t count);
bool hipicd_foreign_boxes(const hipMemcpy3DBatchOp* copies, size_t count);

// Makes the routed driver's number for a stream differ from those of other drivers.
hipError_t hipicd_distinguish_stream_id(unsigned long long* id);

bool hipicd_memory_of_other_table(const void* pointer);
