// Handles, ordinals and symbols, between the program's view and a library's.
#include <limits.h>

#include "drivers/forward/exports.h"
#include "internal/process/golang.h"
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

static void remember(const struct hipicd_handle* handle) {
  hipicd_ranges_add(&hipicd_library_of(handle)->handles[handle->kind],
                    &(struct hipicd_range){.base = handle->object, .size = 1, .owner = (uintptr_t)handle});
}

// Some handles end with their parent. They are listed under it, by the low halves of the two addresses,
// which differ within the arena. The lock guards the list and each handle's parent.
static struct hipicd_ranges children = HIPICD_RANGES_INITIALIZER;
static pthread_mutex_t family = PTHREAD_MUTEX_INITIALIZER;

static uintptr_t child_key(const void* parent, const void* child) { return (uintptr_t)parent << 32 | (uint32_t)(uintptr_t)child; }

static void set_parent(struct hipicd_handle* handle, const struct hipicd_handle* parent) {
  if (handle->parent == parent) return;
  if (handle->parent) hipicd_ranges_remove(&children, child_key(handle->parent, handle));
  struct hipicd_range entry = {.base = child_key(parent, handle), .size = 1, .owner = (uintptr_t)handle};
  handle->parent = parent && hipicd_ranges_add(&children, &entry) ? parent : NULL;
}

// The parent of a handle that the call in progress returns: a function's module or library, a module's library, a node's
// graph or a child graph's node.
static const struct hipicd_handle* parent_of(enum hipicd_kind kind) {
  const struct hipicd_handle* routed = hipicd_self.routed;
  if ((kind == HIPICD_GRAPH_NODE || kind == HIPICD_FUNCTION) && routed->kind == kind) return routed->parent;
  bool holds = (kind == HIPICD_FUNCTION && routed->kind == HIPICD_MODULE) ||
               ((kind == HIPICD_FUNCTION || kind == HIPICD_MODULE) && routed->kind == HIPICD_CODE_LIBRARY) ||
               (kind == HIPICD_GRAPH_NODE && routed->kind == HIPICD_GRAPH) ||
               (kind == HIPICD_GRAPH && routed->kind == HIPICD_GRAPH_NODE);
  return holds ? routed : NULL;
}

// A wrapper may be left from an object that the library destroyed by itself, so its parent is always set anew.
static uintptr_t wrapper_of(const struct hipicd_handle* device, uintptr_t native, enum hipicd_kind kind) {
  pthread_mutex_lock(&family);
  struct hipicd_range range;
  struct hipicd_handle* handle;
  if (hipicd_ranges_find(&hipicd_library_of(device)->handles[kind], native, &range)) {
    handle = (struct hipicd_handle*)range.owner;
  } else if ((handle = hipicd_handle_new(device->table, kind, device->ordinal, native))) {
    handle->parent = NULL;
    remember(handle);
  }
  if (handle) set_parent(handle, parent_of(kind));
  pthread_mutex_unlock(&family);
  if (!handle) hipicd_error("no room for another handle; the limit is %d", HIPICD_MAX_HANDLES);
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

// Frees a wrapper and its descendants. The caller holds the lock.
static void bury(struct hipicd_handle* handle) {
  for (struct hipicd_range entry; hipicd_ranges_next(&children, child_key(handle, NULL), &entry);) {
    struct hipicd_handle* child = (struct hipicd_handle*)entry.owner;
    if (child->parent != handle) break;
    hipicd_forward_destroying(child);
    bury(child);
  }
  set_parent(handle, NULL);
  hipicd_forward_end_loan(handle);
  hipicd_handle_free((uintptr_t)handle, handle->kind);
}

void hipicd_forward_kill(const struct hipicd_handle* device, enum hipicd_kind kind) {
  for (struct hipicd_range range = {0}; hipicd_ranges_next(&hipicd_library_of(device)->handles[kind], range.base + 1, &range);) {
    const struct hipicd_handle* handle = (const struct hipicd_handle*)range.owner;
    if (handle->ordinal != device->ordinal) continue;
    hipicd_forward_destroying(handle);
    hipicd_forward_destroyed(handle, kind, hipSuccess);
  }
}

void hipicd_forward_destroyed(const void* value, enum hipicd_kind kind, hipError_t result) {
  pthread_mutex_lock(&family);
  struct hipicd_handle* handle = hipicd_handle_find((uintptr_t)value, kind);
  if (handle && result == hipSuccess) bury(handle);
  if (handle && result != hipSuccess) remember(handle);
  pthread_mutex_unlock(&family);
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

hipError_t hipicd_forward_in_hipMemLocation(const struct hipicd_handle* device, hipMemLocation* location) {
  return location->type == hipMemLocationTypeDevice ? hipicd_forward_in_hipDevice_t(device, &location->id) : hipSuccess;
}

void hipicd_forward_out_hipMemLocation(const struct hipicd_handle* device, hipMemLocation* location) {
  if (location->type == hipMemLocationTypeDevice) hipicd_forward_out_hipDevice_t(device, &location->id);
}

// A graph's kernel node takes a hipFunction_t in the same place.
hipError_t hipicd_forward_in_hipicd_symbol_t(const struct hipicd_handle* device, hipicd_symbol_t* symbol) {
  if (hipicd_handle_find((uintptr_t)*symbol, HIPICD_FUNCTION)) {
    return hipicd_forward_unwrap(device, symbol, HIPICD_FUNCTION, hipErrorInvalidDeviceFunction);
  }
  return hipicd_forward_register_binary(device, *symbol);
}

void hipicd_forward_out_hipicd_symbol_t(const struct hipicd_handle* device, hipicd_symbol_t* symbol) {
  struct hipicd_range range;
  if (hipicd_ranges_find(&hipicd_library_of(device)->handles[HIPICD_FUNCTION], (uintptr_t)*symbol, &range)) {
    *symbol = (hipicd_symbol_t)range.owner;
  }
}

hipError_t hipicd_forward_check_image(const struct hipicd_handle* device, const void* image) {
  if (!image) return hipErrorInvalidValue;
  return HIPICD_IN_GO(hipicd_go_forward_suits(device->ordinal, (uintptr_t)image));
}
