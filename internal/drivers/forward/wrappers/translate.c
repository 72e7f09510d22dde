// Handles, ordinals and symbols, between the program's view and a library's.
#include <limits.h>

#include "shim/fatbin.h"
#include "shim/golang.h"
#include "wrappers.h"

static bool is_special(uintptr_t value, enum hipicd_kind kind) {
  return !value || (kind == HIPICD_STREAM && value <= (uintptr_t)HIPICD_STREAM_PER_THREAD);
}

hipError_t hipicd_forward_unwrap(const struct hipicd_handle* device, void* place, enum hipicd_kind kind, hipError_t invalid) {
  uintptr_t value;
  memcpy(&value, place, sizeof value);
  if (is_special(value, kind)) return hipSuccess;
  const struct hipicd_handle* handle = hipicd_handle_find(value, kind);
  if (!handle || handle->table != device->table) return invalid;
  memcpy(place, &handle->object, sizeof value);
  return hipSuccess;
}

static bool remember(const struct hipicd_handle* handle) {
  return hipicd_ranges_add(&hipicd_library_of(handle)->handles[handle->kind],
                           &(struct hipicd_range){.base = handle->object, .size = 1, .owner = (uintptr_t)handle});
}

static uintptr_t wrapper_of(const struct hipicd_handle* device, uintptr_t native, enum hipicd_kind kind) {
  struct hipicd_ranges* known = &hipicd_library_of(device)->handles[kind];
  struct hipicd_range range;
  if (hipicd_ranges_find(known, native, &range)) return range.owner;
  struct hipicd_handle* handle = hipicd_handle_new(device->table, kind, device->ordinal, native);
  if (!handle) {
    hipicd_error("no room for another handle; the limit is %d", HIPICD_MAX_HANDLES);
    return 0;
  }
  handle->parent = hipicd_self.routed;  // the module of a function, or the graph of a node
  if (!remember(handle) && hipicd_ranges_find(known, native, &range)) {
    hipicd_handle_free((uintptr_t)handle, kind);  // another thread was first
    return range.owner;
  }
  return (uintptr_t)handle;
}

void hipicd_forward_wrap(const struct hipicd_handle* device, void* place, enum hipicd_kind kind) {
  uintptr_t value;
  memcpy(&value, place, sizeof value);
  if (value) value = wrapper_of(device, value, kind);
  memcpy(place, &value, sizeof value);
}

void* hipicd_forward_destroying(const void* value) {
  const struct hipicd_handle* handle = value;
  hipicd_ranges_remove(&hipicd_library_of(handle)->handles[handle->kind], handle->object);
  return (void*)handle->object;
}

void hipicd_forward_kill(const struct hipicd_handle* device, enum hipicd_kind kind, const void* parent) {
  struct hipicd_ranges* known = &hipicd_library_of(device)->handles[kind];
  for (struct hipicd_range range = {0}; hipicd_ranges_next(known, range.base + 1, &range);) {
    const struct hipicd_handle* handle = (const struct hipicd_handle*)range.owner;
    if (parent ? handle->parent == parent : handle->ordinal == device->ordinal) {
      hipicd_ranges_remove(known, range.base);
      hipicd_forward_end_loan(handle);
      hipicd_handle_free(range.owner, kind);
    }
  }
}

void hipicd_forward_destroyed(const void* handle, enum hipicd_kind kind, hipError_t result) {
  if (result != hipSuccess) {
    remember(handle);
    return;
  }
  if (kind == HIPICD_MODULE) hipicd_forward_kill(handle, HIPICD_FUNCTION, handle);
  if (kind == HIPICD_GRAPH) hipicd_forward_kill(handle, HIPICD_GRAPH_NODE, handle);
  hipicd_forward_end_loan(handle);
  hipicd_handle_free((uintptr_t)handle, kind);
}

// Another driver's device becomes one that the library does not have, so that it gives its own
// error, and none where it ignores the ordinal.
hipError_t hipicd_forward_in_hipDevice_t(const struct hipicd_handle* device, hipDevice_t* ordinal) {
  if (*ordinal < 0) return hipSuccess;
  bool own = *ordinal < hipicd_device_count && hipicd_contexts[*ordinal]->table == device->table;
  *ordinal = own ? (int)hipicd_contexts[*ordinal]->object : INT_MAX;
  return hipSuccess;
}

void hipicd_forward_out_hipDevice_t(const struct hipicd_handle* device, hipDevice_t* ordinal) {
  if (*ordinal < 0) return;
  uintptr_t native = (uintptr_t)*ordinal;
  *ordinal = hipInvalidDeviceId;  // unless the program can see it
  for (int i = 0; i < hipicd_device_count; i++) {
    if (hipicd_contexts[i]->table == device->table && hipicd_contexts[i]->object == native) *ordinal = i;
  }
}

// A graph's kernel node takes a hipFunction_t in the same place.
hipError_t hipicd_forward_in_hipicd_symbol_t(const struct hipicd_handle* device, hipicd_symbol_t* symbol) {
  if (hipicd_handle_find((uintptr_t)*symbol, HIPICD_FUNCTION)) {
    return hipicd_forward_unwrap(device, symbol, HIPICD_FUNCTION, hipErrorInvalidDeviceFunction);
  }
  return hipicd_fatbin_forward(device, *symbol);
}

void hipicd_forward_out_hipicd_symbol_t(const struct hipicd_handle* device, hipicd_symbol_t* symbol) {
  struct hipicd_range range;
  if (hipicd_ranges_find(&hipicd_library_of(device)->handles[HIPICD_FUNCTION], (uintptr_t)*symbol, &range)) {
    *symbol = (hipicd_symbol_t)range.owner;
  }
}

hipError_t hipicd_forward_check_image(const struct hipicd_handle* device, const void* image) {
  if (!image) return hipErrorInvalidValue;
  hipicd_go_enter();
  return hipicd_go_suits(device->ordinal, image);
}
