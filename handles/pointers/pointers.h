// The address map, which tells the router which device owns a pointer.
#pragma once
#include "internal/ranges/ranges.h"

enum hipicd_memory {
  HIPICD_DEVICE_MEMORY,
  HIPICD_PINNED_MEMORY,
  HIPICD_MANAGED_MEMORY,
  HIPICD_MODULE_MEMORY,     // a module's variables: device memory that the program cannot free
  HIPICD_MANAGED_VARIABLE,  // a __managed__ variable, in the program's own data
};

// The memory of every driver. A range's kind is an enum hipicd_memory, its flags are those that it was allocated
// with, and for a built-in driver its owner is its pool. Where it is synchronous, only a copy or a fill that is
// named Async may return before it is done. Its watched part covers the words that streams have waited on.
extern struct hipicd_ranges hipicd_pointers;

// The devices of arrays, textures and surfaces, each of which is a range of one byte.
extern struct hipicd_ranges hipicd_objects;

// Records an object's device. An entry of a forwarded library outlives its object, until that address is used again.
void hipicd_object_add(uintptr_t object, int32_t ordinal);

// Whether only the driver that allocated the memory can be relied on to copy it.
static inline bool hipicd_on_device(const struct hipicd_range* range) {
  return range->kind != HIPICD_PINNED_MEMORY && range->kind != HIPICD_MANAGED_VARIABLE;
}
