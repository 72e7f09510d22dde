// Host memory that several drivers use.
#include "across.h"
#include "handles/pointers/pointers.h"

static bool is_on_host(const struct hipicd_range* range) {
  return range->kind == HIPICD_PINNED_MEMORY || range->kind == HIPICD_MANAGED_MEMORY;
}

static bool find_host_allocation(const void* pointer, struct hipicd_range* range) {
  return hipicd_several_domains && hipicd_ranges_find(&hipicd_pointers, (uintptr_t)pointer, range) &&
         range->base == (uintptr_t)pointer && is_on_host(range);
}

// Steps from a range, at first an empty one, to the next that other drivers may use.
static bool next_host_allocation(struct hipicd_range* range) {
  while (hipicd_several_domains && hipicd_ranges_next(&hipicd_pointers, range->base + range->size, range)) {
    if (is_on_host(range)) return true;
  }
  return false;
}

// Whether the memory is portable, and the device is the first of another domain that must be told of it.
static bool is_shared_with(const struct hipicd_range* range, int ordinal) {
  return range->kind == HIPICD_PINNED_MEMORY && range->flags & hipHostMallocPortable && hipicd_domains[ordinal] == ordinal &&
         hipicd_domains[range->ordinal] != ordinal && hipicd_ops[ordinal]->share_host_memory;
}

static void give(const struct hipicd_range* range, int ordinal) {
  if (is_shared_with(range, ordinal)) hipicd_ops[ordinal]->share_host_memory(hipicd_contexts[ordinal], range);
}

static void take(const struct hipicd_range* range, int ordinal) {
  if (is_shared_with(range, ordinal)) hipicd_ops[ordinal]->unshare_host_memory(hipicd_contexts[ordinal], range);
}

hipError_t hipicd_across_share(const void* pointer) {
  struct hipicd_range range;
  if (!find_host_allocation(pointer, &range)) return hipSuccess;
  for (int i = 0; i < hipicd_device_count; i++) give(&range, i);
  return hipSuccess;
}

void hipicd_across_unshare(const void* pointer) {
  struct hipicd_range range;
  if (!find_host_allocation(pointer, &range)) {
    hipicd_across_wait();
    return;
  }
  hipicd_across_finish_others();
  for (int i = 0; i < hipicd_device_count; i++) take(&range, i);
}

void hipicd_across_unshare_all(void) {
  int ordinal = hipicd_self.routed->ordinal;
  bool finished = false;
  for (struct hipicd_range range = {0}; next_host_allocation(&range);) {
    if (range.ordinal != ordinal) {
      take(&range, ordinal);
      continue;
    }
    if (!finished) hipicd_across_finish_others();
    finished = true;
    for (int i = 0; i < hipicd_device_count; i++) take(&range, i);
  }
}

hipError_t hipicd_across_share_all(void) {
  for (struct hipicd_range range = {0}; next_host_allocation(&range);) give(&range, hipicd_self.routed->ordinal);
  return hipSuccess;
}
