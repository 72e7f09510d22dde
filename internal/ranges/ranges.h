// A map from any address to the range that holds it. Readers take no lock.
#pragma once
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

enum hipicd_memory {
  HIPICD_DEVICE_MEMORY,
  HIPICD_PINNED_MEMORY,
  HIPICD_MANAGED_MEMORY,
  HIPICD_MODULE_MEMORY,     // a module's variables: device memory that the program cannot free
  HIPICD_MANAGED_VARIABLE,  // a __managed__ variable, in the program's own data
};

struct hipicd_range {
  uintptr_t base, size;
  uintptr_t owner;  // for the map's user; for the memory of a built-in driver, its pool
  int32_t ordinal;
  uint32_t kind;   // an enum hipicd_memory
  uint32_t flags;  // those it was allocated with
  uint32_t serial;   // the map numbers the ranges that it is given
  bool synchronous;  // only a copy or a fill named Async may return before it is done
};

struct hipicd_ranges {
  pthread_mutex_t lock;  // held by writers
  uint64_t version;      // odd while the tree changes
  uint32_t serial;       // of the latest range
  struct hipicd_range_node *root, *spare;
};

#define HIPICD_RANGES_INITIALIZER {.lock = PTHREAD_MUTEX_INITIALIZER}

// The memory of every driver.
extern struct hipicd_ranges hipicd_pointers;

// The devices of arrays, textures and surfaces, each of which is a range of one byte.
extern struct hipicd_ranges hipicd_objects;

// Fails when the range is empty or overlaps another, or memory runs out.
bool hipicd_ranges_add(struct hipicd_ranges* map, const struct hipicd_range* range);

// Removes the range that starts at base. Of several callers, one gets true.
bool hipicd_ranges_remove(struct hipicd_ranges* map, uintptr_t base);

bool hipicd_ranges_find(struct hipicd_ranges* map, uintptr_t address, struct hipicd_range* found);

// Changes the range that holds an address, and tells whether there is one.
bool hipicd_ranges_set_synchronous(struct hipicd_ranges* map, uintptr_t address, bool synchronous);

// Finds the lowest range that ends after an address. It takes the lock.
bool hipicd_ranges_next(struct hipicd_ranges* map, uintptr_t address, struct hipicd_range* found);

// Whether only the driver that allocated the memory can be relied on to copy it.
static inline bool hipicd_on_device(const struct hipicd_range* range) {
  return range->kind != HIPICD_PINNED_MEMORY && range->kind != HIPICD_MANAGED_VARIABLE;
}
