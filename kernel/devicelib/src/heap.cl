// malloc and free, without locks, on one heap for all of a device's modules.
//
// The heap is its granules, then two bitmaps: the granules in use, and the last granule of each
// block. A word at the end says where the next search starts. All of it starts as zero.
#include "hostcall.h"

#define NOWHERE 0xffffffffu

#define READ(p) atomic_load_explicit(p, memory_order_relaxed, memory_scope_device)
#define WRITE(p, v) atomic_store_explicit(p, v, memory_order_relaxed, memory_scope_device)
#define UPDATE(op, p, v) atomic_fetch_##op##_explicit(p, v, memory_order_acq_rel, memory_scope_device)

// The count of granules is a multiple of 32.
static global atomic_uint* bitmaps(ulong heap, uint granules) {
  return (global atomic_uint*)(heap + (ulong)granules * HEAP_GRANULE);
}

// Returns the first bit from `from` on that differs from those of `skip`, or `end`.
static uint next_bit(global atomic_uint* bitmap, uint skip, uint from, uint end) {
  for (; from < end; from = (from | 31) + 1) {
    uint bits = (READ(&bitmap[from / 32]) ^ skip) >> from % 32;
    if (bits) return min(from + 31 - clz(bits & -bits), end);
  }
  return end;
}

// Returns the bits from `from` to `end` that are in the word of the first.
static uint span(uint from, uint end) { return ~0u >> (32 - min(end - from, 32u)) << from % 32; }

static void release(global atomic_uint* used, uint from, uint end) {
  for (; from < end; from = (from | 31) + 1) UPDATE(and, &used[from / 32], ~span(from, end));
}

// Takes all of a range, or none if another thread has got any of it.
static bool claim(global atomic_uint* used, uint start, uint end) {
  for (uint at = start; at < end; at = (at | 31) + 1) {
    uint want = span(at, end), old = READ(&used[at / 32]);
    while (!(old & want) && !atomic_compare_exchange_strong_explicit(&used[at / 32], &old, old | want, memory_order_acq_rel,
                                                                     memory_order_relaxed, memory_scope_device)) {
    }
    if (old & want) {
      release(used, start, at);
      return false;
    }
  }
  return true;
}

// Takes the first free run of `count` granules from `at` on.
static uint search(global atomic_uint* used, uint at, uint granules, uint count) {
  while ((at = next_bit(used, ~0u, at, granules)) <= granules - count) {
    uint taken = next_bit(used, 0, at, at + count);
    if (taken < at + count) {
      at = taken;
    } else if (claim(used, at, at + count)) {
      return at;
    }
  }
  return NOWHERE;
}

static ulong no_room(void) {
  STORE(&__hipicd_hostcall->starved, 1);
  return 0;
}

WHOLE ulong __ockl_dm_alloc(ulong size) {
  ulong heap = __hipicd_hostcall->heap;
  uint granules = __hipicd_hostcall->heap_granules;
  if (size == 0) return 0;
  if (size > (ulong)granules * HEAP_GRANULE) return no_room();
  global atomic_uint *used = bitmaps(heap, granules), *ends = used + granules / 32, *rover = ends + granules / 32;
  // Threads that arrive together start at different places.
  uint count = (size + HEAP_GRANULE - 1) / HEAP_GRANULE, hint = UPDATE(add, rover, count);
  uint start = search(used, hint, granules, count);
  if (start == NOWHERE && hint != 0) start = search(used, 0, granules, count);
  if (start == NOWHERE) {
    WRITE(rover, 0);
    return no_room();
  }
  if (start != hint) WRITE(rover, start + count);
  uint last = start + count - 1;
  UPDATE(or, &ends[last / 32], 1u << last % 32);
  return heap + (ulong)start * HEAP_GRANULE;
}

WHOLE void __ockl_dm_dealloc(ulong address) {
  if (address == 0) return;
  ulong heap = __hipicd_hostcall->heap, offset = address - heap;
  uint granules = __hipicd_hostcall->heap_granules, start = offset / HEAP_GRANULE;
  global atomic_uint *used = bitmaps(heap, granules), *ends = used + granules / 32, *rover = ends + granules / 32;
  uint last = granules;
  if (offset < (ulong)granules * HEAP_GRANULE && offset % HEAP_GRANULE == 0 && (READ(&used[start / 32]) >> start % 32 & 1)) {
    last = next_bit(ends, 0, start, granules);
  }
  if (last == granules) {
    __hipicd_fail(FAILURE_BAD_FREE);
    return;
  }
  UPDATE(and, &ends[last / 32], ~(1u << last % 32));
  release(used, start, last + 1);
  if (READ(rover) > start) WRITE(rover, start);
}
