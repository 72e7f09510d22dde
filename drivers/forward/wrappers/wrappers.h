// The forwarding driver's calls. table.gen.c translates arguments with the helpers below, none of
// which enters Go. `device` is always a context, whose object is the library's own ordinal.
#pragma once
#include <stdlib.h>
#include <string.h>

#include "dispatch/calls.h"
#include "handles/devices.h"
#include "handles/fatbin/fatbin.h"
#include "handles/pointers/pointers.h"
#include "hipicd/abi5.gen.h"
#include "internal/process/log.h"

struct hipicd_library {
  struct hipicd_table wrappers;  // first, so that a handle's table leads here
  struct hipicd_table native;
  int abi;
  struct hipicd_rocm5 rocm5;                   // its release, if abi is 5
  struct hipicd_ranges handles[HIPICD_KINDS];  // from each of the library's handles to its wrapper
};

extern const struct hipicd_loader_callbacks* hipicd_forward_loader;

// native has every slot. Returns NULL when memory runs out.
struct hipicd_library* hipicd_library_new(const struct hipicd_table* native, int abi, int minor);

static inline struct hipicd_library* hipicd_library_of(const struct hipicd_handle* handle) {
  return (struct hipicd_library*)handle->table;
}

// Makes the device the library's current one on this thread.
static inline hipError_t hipicd_forward_select(const struct hipicd_handle* device) {
  if (hipicd_self.selected == device) return hipSuccess;
  const struct hipicd_table* native = &hipicd_library_of(device)->native;
  if (native->hipSetDevice) HIPICD_TRY(native->hipSetDevice((int)device->object));
  hipicd_self.selected = device;
  return hipSuccess;
}

// For a handle that is known to be live, or NULL.
static inline void* hipicd_forward_native(const void* handle) {
  return handle ? (void*)((const struct hipicd_handle*)handle)->object : NULL;
}

// These translate the handle at `place`. A library's handle has one wrapper, however often it is returned.
hipError_t hipicd_forward_unwrap(const struct hipicd_handle* device, void* place, enum hipicd_kind kind, hipError_t invalid);
void hipicd_forward_wrap(const struct hipicd_handle* device, void* place, enum hipicd_kind kind);

// These go round a call that destroys a handle, after which another thread may be given its value.
void* hipicd_forward_destroying(const void* handle);
void hipicd_forward_destroyed(const void* handle, enum hipicd_kind kind, hipError_t result);

// Kills the wrappers of a kind that belong to the device.
void hipicd_forward_kill(const struct hipicd_handle* device, enum hipicd_kind kind);

hipError_t hipicd_forward_in_hipDevice_t(const struct hipicd_handle* device, hipDevice_t* ordinal);
void hipicd_forward_out_hipDevice_t(const struct hipicd_handle* device, hipDevice_t* ordinal);

hipError_t hipicd_forward_in_hipMemLocation(const struct hipicd_handle* device, hipMemLocation* location);
void hipicd_forward_out_hipMemLocation(const struct hipicd_handle* device, hipMemLocation* location);

// Registers the symbol's fat binary with the library, if this is its first use there.
hipError_t hipicd_forward_in_hipicd_symbol_t(const struct hipicd_handle* device, hipicd_symbol_t* symbol);
void hipicd_forward_out_hipicd_symbol_t(const struct hipicd_handle* device, hipicd_symbol_t* symbol);

// Registers the binary that holds a symbol with the library, once; and forgets a binary that the program has unregistered.
hipError_t hipicd_forward_register_binary(const struct hipicd_handle* device, const void* symbol);
void hipicd_forward_unregister_binary(const struct hipicd_handle* device, struct hipicd_binary* binary);

bool hipicd_forward_adopt_managed_variable(const struct hipicd_handle* device, struct hipicd_symbol* symbol);

// Gives a library the tracer's callback, now or whenever one is registered.
void hipicd_forward_offer_tracer(const struct hipicd_table* native);

// Refuses code that does not suit the device. This one does enter Go.
hipError_t hipicd_forward_check_image(const struct hipicd_handle* device, const void* image);

// Adds an allocation to the pointer map. If another driver has returned those addresses, it fails.
hipError_t hipicd_forward_allocated(const struct hipicd_handle* device, enum hipicd_memory kind, void* base, size_t size,
                                    unsigned flags);

// Takes an allocation out of the pointer map. The range is empty if it was not there.
struct hipicd_range hipicd_forward_free(const void* base);

// Forgets a device's ranges that have this owner, or all of them for 0.
void hipicd_forward_forget(int ordinal, uintptr_t owner);

static inline void hipicd_forward_free_copy(void* place) { free(*(void**)place); }

// Declares a copy of an array, which lasts until the wrapper returns.
#define HIPICD_FORWARD_COPY(type, copy, array, count)                                                  \
  __attribute__((cleanup(hipicd_forward_free_copy))) type* copy =                                      \
      array ? reallocarray(NULL, (size_t)count ? (size_t)count : 1, sizeof(type)) : NULL;              \
  if (array && !copy) return hipErrorInvalidValue; /* no real array has a length that is this large */ \
  if (array) memcpy(copy, array, (size_t)count * sizeof(type))

// Declares an array of zeros that stands in for one that the library fills, and lasts as long.
#define HIPICD_FORWARD_ZEROED(type, copy, array, count)                                                                   \
  __attribute__((cleanup(hipicd_forward_free_copy))) type* copy = array ? calloc((size_t)count + 1, sizeof(type)) : NULL; \
  if (array && !copy) return hipErrorInvalidValue

extern const struct hipicd_table hipicd_forward_table;

// Replaces the slots that open and close the memory of other processes.
void hipicd_forward_sharing(struct hipicd_table* wrappers);

// Clears the slots that take a symbol, for a library that cannot be told of any.
void hipicd_forward_drop_symbol_calls(struct hipicd_table* table);

// Sets the slots of the graph calls that api.yaml marks `forward_by_hand`.
void hipicd_forward_wrap_graph_calls(struct hipicd_table* table);

// Does the same for the nodes that signal and await external semaphores.
void hipicd_forward_wrap_semaphore_nodes(struct hipicd_table* table);

// Replaces such a node's array with one of the library's handles, which lasts as long as the process.
hipError_t hipicd_forward_semaphores_in(hipExternalSemaphore_t** array, unsigned count);

// Frees the array that a call on this handle has lent to the program, if there is one.
void hipicd_forward_end_loan(const void* handle);
