// A map from any address to the range that holds it. Readers take no lock.
#pragma once
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

struct hipicd_range {
  uintptr_t base, size;
  // The map only stores these. handles/pointers says what they mean for a driver's memory.
  uintptr_t owner;
  int32_t ordinal;
  uint32_t kind, flags;
  bool synchronous;
  uintptr_t watched_from, watched_to;

  uint32_t serial;  // the map numbers the ranges that it is given
};

struct hipicd_ranges {
  pthread_mutex_t lock;  // held by writers
  uint64_t version;      // odd while the tree changes
  uint32_t serial;       // of the latest range
  struct hipicd_range_node *root, *spare;
};

#define HIPICD_RANGES_INITIALIZER {.lock = PTHREAD_MUTEX_INITIALIZER}

// Fails when the range is empty or overlaps another, or memory runs out.
bool hipicd_ranges_add(struct hipicd_ranges* map, const struct hipicd_range* range);

// Removes the range that starts at base. Of several callers, one gets true.
bool hipicd_ranges_remove(struct hipicd_ranges* map, uintptr_t base);

bool hipicd_ranges_find(struct hipicd_ranges* map, uintptr_t address, struct hipicd_range* found);

// Changes the range that holds an address, and tells whether there is one.
bool hipicd_ranges_set_synchronous(struct hipicd_ranges* map, uintptr_t address, bool synchronous);

// Widens the watched part of the range that holds an address, to cover size bytes from there.
void hipicd_ranges_watch(struct hipicd_ranges* map, uintptr_t address, uintptr_t size);

// Finds the lowest range that ends after an address. It takes the lock.
bool hipicd_ranges_next(struct hipicd_ranges* map, uintptr_t address, struct hipicd_range* found);
