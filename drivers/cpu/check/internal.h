// What the files of this package share.
#pragma once
#include <pthread.h>
#include <stdlib.h>

#include "check.h"

#pragma GCC visibility push(hidden)

enum { WARP_SIZE = 32, MAX_WARPS = 32, LINE_BITS = 6, LINE_BYTES = 1 << LINE_BITS };

#define LOAD(place) __atomic_load_n(&(place), __ATOMIC_RELAXED)
#define STORE(place, value) __atomic_store_n(&(place), value, __ATOMIC_RELAXED)
#define EACH_LANE(lane, lanes) \
  for (uint32_t left_ = (lanes), lane; left_ && (lane = __builtin_ctz(left_), true); left_ &= left_ - 1)

// launch.c

extern struct hipicd_checks hipicd_checks;

// A kernel cannot go on without its shadow memory, and must not seem clean. So this ends the process if it is given NULL.
void* must_have(void* memory);

// Runs an action on a copy of some data, as check.h says of functions that take a queue.
uint64_t in_order(struct hipicd_queue* queue, bool (*action)(const void*, struct hipicd_chunk), const void* data, size_t size);

// Frees something once the blocks that are running now have ended, since they may be looking at it.
void bury(void* thing, void (*release)(void*));

// table.c: a hash table. An absent key has the value 0.

union cell {
  uint64_t number;
  struct clocks* clocks;
};

struct table {
  struct entry {
    uint64_t key;  // 0 for none
    union cell value;
  }* entries;
  size_t count, capacity;
};

// Returns NULL if the key is absent.
union cell* table_find(const struct table* table, uint64_t key);
union cell* table_add(struct table* table, uint64_t key);
void table_clear(struct table* table);

// clocks.c: vector clocks. They never change, and share the parts that they have in common. NULL is all zeros.

// How many levels they need for so many keys.
uint32_t clocks_levels(uint64_t keys);
uint32_t clocks_get(const struct clocks* clocks, uint64_t key);
// Each of these replaces the reference in *clocks.
void clocks_raise(struct clocks** clocks, uint32_t levels, uint64_t key, uint32_t time);
void clocks_join(struct clocks** clocks, struct clocks* other);
void clocks_assign(struct clocks** clocks, struct clocks* other);

// objects.c: the allocations, and shadow.c: what is known of their bytes.

enum { PAGE_LINES = 64 };

struct shadow {
  uint64_t* written;    // a bit for each byte and a word for each line. NULL if all count as written.
  struct line** pages;  // of histories, each made when it is first touched. NULL unless races are checked.
  size_t lines;
};

struct object {
  uintptr_t base, live_size;  // which is 0 once it has been freed
  struct shadow shadow;       // whose first line holds base
  struct hipicd_check_memory memory;
};

static inline bool is_shared(const struct object* o) { return o->memory.space == HIPICD_CHECK_SHARED; }
static inline bool holds(const struct object* o, uintptr_t address, uint64_t size) {
  uintptr_t offset = address - o->base, live = LOAD(o->live_size);
  return offset < live && size <= live - offset;
}
static inline size_t line_of(const struct object* o, uintptr_t address) { return (address >> LINE_BITS) - (o->base >> LINE_BITS); }

// The bytes of a range that lie in the line of its first.
static inline uint64_t bytes_in_line(uintptr_t address, uint64_t size) {
  return (size < LINE_BYTES ? (1ull << size) - 1 : ~0ull) << address % LINE_BYTES;
}

// Finds a live or freed object, without a lock.
struct object* object_at(uintptr_t address);
// Finds the one that an address outside all is nearest to, if any is near.
struct object* object_near(uintptr_t address);
bool is_reserved(uintptr_t address);

struct shadow shadow_new(uintptr_t base, uintptr_t size, bool unwritten);
void shadow_free(struct shadow* shadow);
struct line* shadow_add_page(struct shadow* shadow, size_t page);
uint64_t count_unwritten(const struct object* o, uintptr_t address, uint64_t size);
void set_written(struct object* o, uintptr_t address, uint64_t size, bool written);
void copy_written(struct object* to, uintptr_t to_address, const struct object* from, uintptr_t from_address, uint64_t size);

// history.c: the accesses to each line of memory that a later one could race with.

// An access's kind is its class, with WRITES if it does.
enum { WRITES = 1, PLAIN = 0, ATOMIC = 2, BLOCK_ATOMIC = 4, VOLATILE = 6 };

// Who has made an access, and how. The thread that accessed a byte is (place + byte) >> shift. With bit-fields, GCC would build
// this in memory, and the processor would stall to read it back.
typedef uint64_t actor;

static inline actor new_actor(uint32_t site, int32_t place, uint32_t shift, uint32_t warp, uint32_t kind) {
  return (uint64_t)site << 32 | (uint32_t)place << 11 | shift << 8 | warp << 3 | kind;
}
static inline uint32_t kind_of(actor a) { return a & 7; }
static inline uint32_t warp_number(actor a) { return a >> 3 & 31; }
static inline uint32_t thread_at(actor a, int byte) { return (uint32_t)(((int32_t)a >> 11) + byte) >> (a >> 8 & 7); }
static inline uint32_t site_of(actor a) { return a >> 32; }

struct record {
  uint64_t bytes;
  uint32_t block, time;
  actor by;
};

enum { INLINE_RECORDS = 2 };

struct line {
  uint32_t era;  // the records count only for the launch that has this, or in shared memory until the next barrier
  uint16_t count : 15, spilled : 1;
  uint8_t kinds;  // a bit for each that the records have
  bool locked;
  uint64_t full;  // the bytes for which no further record of their kind is needed
  union {
    struct record records[INLINE_RECORDS];
    struct {
      struct record* more;
      uint32_t capacity;
    };
  };
};

// Reports the accesses that a new one races with, and adds it.
void history_add(struct hipicd_checker* c, struct object* o, uintptr_t line_address, struct line* line, uint64_t bytes, actor by);

// order.c: what happens before what.

// All that a warp's fence has made ready for its next atomic to release.
struct release {
  struct clocks* known;
  uint32_t time, barrier_time;  // its own and its block's, unless they are in known already
};

struct warp {
  struct clocks* known;                     // what it has acquired
  struct clocks *from_block, *from_device;  // what its next fence of such a scope will acquire
  struct release to_block, to_device;
  uint32_t barriers, grid_barriers;
  uint32_t converged[WARP_SIZE];  // when each lane last met others

  struct local {
    uintptr_t first;
    uint32_t variable;
  }* locals;  // whose addresses have escaped
  uint32_t local_count, local_capacity;
};

// Whether a warp has acquired an access of another.
bool has_acquired(const struct warp* warp, const struct record* record);

// An atomic access to memory is made between these and hipicd_check_end_atomic.
void before_atomic(struct hipicd_checker* c, const struct hipicd_check_site* site, uint32_t thread, const struct object* o,
                   uintptr_t address);
void after_atomic(struct hipicd_checker* c, const struct hipicd_check_site* site, uint32_t thread, const struct object* o,
                  uintptr_t address);

void forget_order(struct hipicd_checker* c);
void forget_releases(struct table* releases);

// taints.c: values that come from memory that nothing has written.

// A taint numbers the read. With this bit it belongs to a copy, which is no use of it.
#define QUIET 0x80000000u

struct unwritten_read {
  uint32_t taint, site, thread;
  bool reported;
  uintptr_t address, size;
  const struct object* object;
};

// Where an access goes. Private memory has no object.
struct target {
  struct object* object;
  bool is_private;
  uintptr_t address;
};

uint32_t load_taint(struct hipicd_checker* c, uint32_t site, uint32_t thread, struct target from, uint64_t size);
// It follows the marking of the bytes as written.
void store_taint(struct hipicd_checker* c, uint32_t site, uint32_t thread, struct target to, uint64_t size, uint32_t taint);
void use_taint(struct hipicd_checker* c, uint32_t site, uint32_t thread, uint32_t taint);

// bounds.c

// Reports an access that no object holds, unless it is in the thread's own memory or the kernel's constants. Returns whether
// it may be made.
bool admit_stray(struct hipicd_checker* c, uint32_t site, uint32_t thread, struct target* target, uint64_t size);

// faults.c

void start_faults(void);

// Counts some faults. The fault's own block, owner and shape are filled in.
void report_fault(struct hipicd_checker* c, struct hipicd_check_fault fault, uint64_t count);
void report_access(struct hipicd_checker* c, enum hipicd_check_kind kind, uint32_t site, uint32_t thread, uintptr_t address,
                   uint64_t size, const struct hipicd_check_memory* memory);
void free_counters(struct hipicd_check_site* site);

struct hipicd_check_launch {
  struct hipicd_check_kernel* kernel;
  struct hipicd_check_shape shape;
  uint32_t era, levels, warps;
  // An atomic in global memory holds this, so that the checker sees the order that the memory does.
  pthread_mutex_t atomics;
  struct table releases;  // by address
};

enum { CACHED_SITES = 64, UNWRITTEN_READS = 1 << 16 };

struct hipicd_checker {
  struct hipicd_check_lanes lanes;
  struct hipicd_check_launch* launch;
  struct hipicd_check_site* sites;
  struct hipicd_check_room room;
  struct object* cached[CACHED_SITES];  // what each site last used
  uintptr_t probed_page;                // the last one of which the system was asked
  bool is_host_page;                    // whether it is readable

  char* shared_memory;
  struct object* shared;
  uint32_t shared_capacity, shared_era;

  uint64_t block;
  uint32_t now, barrier_time, barriers, bad_reads;
  bool has_clocks, holds_atomics;
  struct warp warps[MAX_WARPS];
  struct table releases;  // those for the block alone

  struct unwritten_read* reads;  // a ring
  uint32_t last_taint;
  struct table taints;  // by the address of a byte of shared or private memory

  uint64_t entered;  // how many things had been buried by then
  struct hipicd_checker *next, **link;
};

#pragma GCC visibility pop
