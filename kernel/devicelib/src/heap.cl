// malloc and free, without locks, on the heaps that all of a device's modules share.
//
// A heap is its granules, then two bitmaps: the granules in use, and the last granule of each
// block. A HeapState ends it. Searches go round the first part of a heap, which grows when it is crowded.
// On a CPU, the rest has no memory behind it until then. On some GPUs, the host adds a heap when all are full.
#include "hostcall.h"

#define NOWHERE 0xffffffffu

#define READ(p) atomic_load_explicit(p, memory_order_relaxed, memory_scope_device)
#define WRITE(p, v) atomic_store_explicit(p, v, memory_order_relaxed, memory_scope_device)
#define EXCHANGE(p, old, v) \
  atomic_compare_exchange_strong_explicit(p, old, v, memory_order_acq_rel, memory_order_relaxed, memory_scope_device)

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
    while (!(old & want) && !EXCHANGE(&used[at / 32], &old, old | want)) {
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

// Searches once round the first `extent` granules.
static uint search_round(global atomic_uint* used, global HeapState* state, uint extent, uint count) {
  // Threads that arrive together start at different places.
  uint hint = UPDATE(add, &state->rover, count), start = search(used, hint, extent, count);
  if (start == NOWHERE && hint != 0) start = search(used, 0, extent, count);
  if (start != hint) WRITE(&state->rover, start == NOWHERE ? 0 : start + count);
  return start;
}

// Returns the address of `count` granules of a heap, or 0.
static ulong take(global Heap* heap, uint count) {
  uint granules = heap->granules, start = NOWHERE;
  global atomic_uint *used = bitmaps(heap->address, granules), *ends = used + granules / 32;
  global HeapState* state = (global HeapState*)(ends + granules / 32);
  if (count > granules - READ(&state->live)) return 0;
  for (;;) {
    uint grown = READ(&state->extent), extent = max(grown, heap->first);
    // Searches stay short while a quarter is free.
    ulong room = extent == granules ? extent : extent - extent / 4;
    if ((ulong)READ(&state->live) + count <= room) start = search_round(used, state, extent, count);
    if (start != NOWHERE) break;
    if (extent == granules) return 0;
    EXCHANGE(&state->extent, &grown, (uint)min((ulong)extent + max(extent / 2, count), (ulong)granules));
  }
  uint last = start + count - 1;
  UPDATE(or, &ends[last / 32], 1u << last % 32);
  UPDATE(add, &state->live, count);
  return heap->address + (ulong)start * HEAP_GRANULE;
}

// Asks the host for a heap, and adds it to the others. One thread does so at a time.
static void add_heap(global HostcallBuffer* buffer, uint heaps, uint count) {
  uint question = receive(&FROM_HOST->answered) + 1;
  TO_HOST->wanted = count;
  post(&TO_HOST->asked, question);
  while (receive(&FROM_HOST->answered) != question) {
  }
  volatile global Heap* granted = &FROM_HOST->granted;
  ulong address = granted->address;
  uint granules = granted->granules;
  if (!address) return;
  // The host could clear these only through a queue, which this kernel may be holding up.
  global ulong* words = (global ulong*)bitmaps(address, granules);
  for (uint i = 0; i < granules / 32; i++) words[i] = 0;
  global HeapState* state = (global HeapState*)(words + granules / 32);
  WRITE(&state->rover, 0), WRITE(&state->live, 0), WRITE(&state->extent, 0);
  buffer->heaps[heaps].address = address, buffer->heaps[heaps].granules = buffer->heaps[heaps].first = granules;
  STORE(&buffer->heap_count, heaps + 1);
}

static bool is_refused(uint count) {
  uint refused = receive(&FROM_HOST->refused);
  return refused && count >= refused;
}

// Lanes of a warp may run in lockstep, so the thread that asks the host holds nothing from one turn of the loop to the next.
OUT_OF_LINE ulong __ockl_dm_alloc(ulong size) {
  if (size == 0) return 0;
  global HostcallBuffer* buffer = __hipicd_hostcall;
  uint count = (size + HEAP_GRANULE - 1) / HEAP_GRANULE, searched = 0;
  ulong address = 0;
  for (volatile bool done = size > (ulong)HEAP_GRANULE << 31; !done;) {
    uint heaps = LOAD(&buffer->heap_count), idle = 0;
    if (searched < heaps) {
      for (uint i = heaps; i > searched && !address; i--) address = take(&buffer->heaps[i - 1], count);
      searched = heaps;
      done = address != 0;
    } else if (!buffer->heap_grows || heaps == MAX_HEAPS) {
      done = true;
    } else if (SWAP(&buffer->growing, &idle, 1)) {
      if (LOAD(&buffer->heap_count) == heaps) {
        done = is_refused(count);
        if (!done) add_heap(buffer, heaps, count);
      }
      STORE(&buffer->growing, 0);
    }
  }
  if (!address) post(&TO_HOST->starved, 1);
  return address;
}

OUT_OF_LINE void __ockl_dm_dealloc(ulong address) {
  if (address == 0) return;
  global Heap* holder = __hipicd_hostcall->heaps;
  uint heaps = LOAD(&__hipicd_hostcall->heap_count);
  for (uint i = 1; i < heaps && address - holder->address >= (ulong)holder->granules * HEAP_GRANULE; i++) holder++;
  ulong heap = holder->address, offset = address - heap;
  uint granules = holder->granules, start = offset / HEAP_GRANULE;
  global atomic_uint *used = bitmaps(heap, granules), *ends = used + granules / 32;
  global HeapState* state = (global HeapState*)(ends + granules / 32);
  uint last = granules;
  if (offset < (ulong)granules * HEAP_GRANULE && offset % HEAP_GRANULE == 0 && (READ(&used[start / 32]) >> start % 32 & 1)) {
    last = next_bit(ends, 0, start, granules);
  }
  if (last == granules) {
    __hipicd_fail(FAILURE_BAD_FREE);
    return;
  }
  UPDATE(and, &ends[last / 32], ~(1u << last % 32));
  uint count = last + 1 - start, live = UPDATE(sub, &state->live, count) - count;
  release(used, start, last + 1);
  // The rover goes back only where it then has nothing to search through.
  if (live == 0) {
    WRITE(&state->rover, 0);
  } else if (READ(&state->rover) == last + 1) {
    WRITE(&state->rover, start);
  }
}
