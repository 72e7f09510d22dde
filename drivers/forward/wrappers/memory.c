// Keeps the pointer map current for a forwarded library.
#include "wrappers.h"

hipError_t hipicd_forward_allocated(const struct hipicd_handle* device, enum hipicd_memory kind, void* base, size_t size,
                                    unsigned flags) {
  struct hipicd_range range = {.base = (uintptr_t)base, .size = size, .ordinal = device->ordinal, .kind = kind, .flags = flags};
  struct hipicd_range other;
  if (!base || !size) return hipSuccess;
  while (!hipicd_ranges_add(&hipicd_pointers, &range)) {
    if (!hipicd_ranges_next(&hipicd_pointers, range.base, &other) || other.base >= range.base + size) {
      return hipicd_ranges_add(&hipicd_pointers, &range) ? hipSuccess : hipErrorOutOfMemory;
    }
    if (hipicd_contexts[other.ordinal]->table != device->table || other.kind == HIPICD_MANAGED_VARIABLE) {
      // The allocation is left in place, so that the library does not offer these addresses again.
      hipicd_error("hipErrorOutOfMemory: device %d returned memory at %p, which overlaps memory of device %d", device->ordinal,
                   base, other.ordinal);
      return hipErrorOutOfMemory;
    }
    hipicd_ranges_remove(&hipicd_pointers, other.base);  // the library freed it in a way that we do not see
  }
  return hipSuccess;
}

struct hipicd_range hipicd_forward_free(const void* base) {
  struct hipicd_range range;
  bool found = hipicd_ranges_find(&hipicd_pointers, (uintptr_t)base, &range) && range.base == (uintptr_t)base &&
               hipicd_ranges_remove(&hipicd_pointers, range.base);
  return found ? range : (struct hipicd_range){0};
}

void hipicd_forward_forget(int ordinal, uintptr_t owner) {
  for (struct hipicd_range range = {0}; hipicd_ranges_next(&hipicd_pointers, range.base + range.size, &range);) {
    if (range.ordinal == ordinal && range.kind != HIPICD_MANAGED_VARIABLE && (!owner || range.owner == owner)) {
      hipicd_ranges_remove(&hipicd_pointers, range.base);
    }
  }
}
