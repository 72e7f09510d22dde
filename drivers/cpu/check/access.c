// Checks the loads, stores, atomics and copies of kernels.
//
// The argument `lanes` has the active lanes in its low half, and in its high half those that store a taint. The result has the
// lanes that may make their access, and in its high half those that load a taint.
#include "internal.h"

#define INLINE static inline __attribute__((always_inline))

static __attribute__((noinline)) struct object* find_anew(struct hipicd_checker* c, uint32_t site, uintptr_t address,
                                                          uint64_t size) {
  uintptr_t shared = (address - (uintptr_t)c->shared_memory) / HIPICD_CHECK_SHARED_STRIDE;
  if (address - c->room.stacks < c->room.stack_bytes) return NULL;
  struct object* o = shared < c->launch->kernel->shared_count ? &c->shared[shared] : object_at(address);
  uint32_t known = c->sites[site].variable;
  if (!o || !holds(o, address, size) || (known && (!is_shared(o) || o->memory.name != known))) return NULL;
  return c->cached[site % CACHED_SITES] = o;
}

// Returns the live object that has all of a range, or NULL.
INLINE struct object* find(struct hipicd_checker* c, uint32_t site, uintptr_t address, uint64_t size) {
  struct object* o = c->cached[site % CACHED_SITES];
  return o && holds(o, address, size) ? o : find_anew(c, site, address, size);
}

// In shared memory, volatile mostly serves the lanes of a warp. It can join warps only if one of them waits.
INLINE uint32_t class_of(const struct hipicd_checker* c, const struct hipicd_check_site* site, const struct object* o) {
  if (site->atomic) return site->block_scope && !is_shared(o) ? BLOCK_ATOMIC : ATOMIC;
  if (!site->is_volatile || (is_shared(o) && !c->launch->kernel->waits)) return PLAIN;
  return hipicd_checks.lockstep ? VOLATILE : ATOMIC;
}

// The accesses of consecutive threads that lie 1 << shift bytes apart, or of one thread if shift is LINE_BITS.
struct run {
  uint32_t site, thread, shift;
  uintptr_t first;
  uint64_t span, pattern;  // from the first byte to the last, and which bytes of each line
};

// Where the first thread's share of a run begins. It is the same for each of a thread's items, so their records become one.
INLINE uintptr_t origin_of(struct run run, uint32_t size) {
  uintptr_t skipped = run.first & ((1u << run.shift) - 1);
  return skipped + size <= 1u << run.shift ? run.first - skipped : run.first;
}

// Notes a run in the shadow of its object, and returns whether it has read anything unwritten.
INLINE bool touch(struct hipicd_checker* c, struct object* o, struct run run, uint32_t class) {
  const struct hipicd_check_site* site = &c->sites[run.site];
  const bool writes = site->writes, shared = is_shared(o), may_skip = class == PLAIN || !site->observes;
  const uint32_t kind = class | writes, era = shared ? c->shared_era : c->launch->era;
  uint64_t *written = site->only_races ? NULL : o->shadow.written, missing = 0;
  struct line** pages = site->skips_races ? NULL : o->shadow.pages;
  uintptr_t at = run.first & -(uintptr_t)LINE_BYTES, last = run.first + run.span - 1;
  uint64_t bytes = run.pattern & ~0ull << run.first % LINE_BYTES;
  for (size_t number = line_of(o, at); at <= last; at += LINE_BYTES, number++, bytes = run.pattern) {
    if (last - at < LINE_BYTES) bytes &= ~0ull >> (LINE_BYTES - 1 - (last - at));
    uint64_t unwritten = written ? bytes & ~LOAD(written[number]) : 0;
    if (!writes) {
      missing |= unwritten;
    } else if (unwritten && shared) {
      written[number] |= unwritten;
    } else if (unwritten) {
      __atomic_fetch_or(&written[number], unwritten, __ATOMIC_RELAXED);
    }
    if (!pages) continue;
    struct line* line = __atomic_load_n(&pages[number / PAGE_LINES], __ATOMIC_ACQUIRE);
    line = (line ? line : shadow_add_page(&o->shadow, number / PAGE_LINES)) + number % PAGE_LINES;
    if (may_skip && __atomic_load_n(&line->era, __ATOMIC_ACQUIRE) == era && LOAD(line->kinds) == 1 << kind &&
        !(bytes & ~LOAD(line->full)))
      continue;
    int32_t place = run.thread << run.shift;
    if (run.shift != LINE_BITS) place += (int32_t)(at - origin_of(run, site->size));
    history_add(c, o, at, line, bytes, new_actor(run.site, place, run.shift, run.thread / WARP_SIZE, kind));
  }
  return missing;
}

INLINE struct run run_of_one(uint32_t site, uint32_t thread, uintptr_t address, uint64_t size) {
  return (struct run){site, thread, LINE_BITS, address, size, ~0ull};
}

static uint32_t make_atomic(struct hipicd_checker* c, uint32_t number, uint32_t thread, struct target target, uint32_t class) {
  const struct hipicd_check_site* site = &c->sites[number];
  struct object* o = target.object;
  if (hipicd_checks.races) before_atomic(c, site, thread, o, target.address);
  uint32_t taint = site->reads && o->shadow.written ? load_taint(c, number, thread, target, site->size) : 0;
  touch(c, o, run_of_one(number, thread, target.address, site->size), class);
  if (hipicd_checks.races) after_atomic(c, site, thread, o, target.address);
  if (!taint || !site->updates) return taint;
  use_taint(c, number, thread, taint);
  return 0;
}

// Returns whether the access may be made.
INLINE bool admit(struct hipicd_checker* c, uint32_t site, uint32_t thread, struct target* target, uint64_t size) {
  struct object* o = target->object = find(c, site, target->address, size);
  if (!o && (c->sites[site].only_races || !admit_stray(c, site, thread, target, size))) return false;
  if (target->address & (c->sites[site].align - 1))
    report_access(c, HIPICD_CHECK_MISALIGNED, site, thread, target->address, size, o ? &o->memory : NULL);
  return true;
}

static bool has_shadows(void) { return hipicd_checks.races || hipicd_checks.uninitialised; }

uint64_t hipicd_check_lanes(struct hipicd_checker* c, uint32_t number, uint32_t thread, uint64_t lanes) {
  const struct hipicd_check_site* site = &c->sites[number];
  uint64_t result = (uint32_t)lanes;
  EACH_LANE(lane, lanes) {
    struct target target = {.address = c->lanes.addresses[lane]};
    if (!admit(c, number, thread + lane, &target, site->size)) {
      result &= ~(1ull << lane);
      continue;
    }
    if (!has_shadows()) continue;
    uint32_t stored = lanes >> (WARP_SIZE + lane) & 1 ? c->lanes.taints[lane] : 0, loaded = 0;
    uint32_t class = target.object ? class_of(c, site, target.object) : PLAIN;
    if (class != PLAIN) {
      loaded = make_atomic(c, number, thread + lane, target, class);
    } else if (target.object ? touch(c, target.object, run_of_one(number, thread + lane, target.address, site->size), PLAIN)
                             : site->reads && c->lanes.has_private_taints) {
      loaded = load_taint(c, number, thread + lane, target, site->size);
    }
    if (stored || (site->writes && target.is_private)) store_taint(c, number, thread + lane, target, site->size, stored);
    if (loaded) c->lanes.taints[lane] = loaded, result |= 1ull << (WARP_SIZE + lane);
  }
  return result;
}

static __attribute__((noinline)) uint64_t check_each(struct hipicd_checker* c, uint32_t site, uint32_t thread, uint64_t lanes,
                                                     uintptr_t first, int64_t stride) {
  for (int lane = 0; lane < WARP_SIZE; lane++) c->lanes.addresses[lane] = first + lane * (uint64_t)stride;
  return hipicd_check_lanes(c, site, thread, lanes);
}

// The bytes of a line that accesses of some size take, if one is at an address and they lie 1 << shift bytes apart.
INLINE uint64_t pattern_of(uintptr_t address, uint32_t size, uint32_t shift) {
  static const uint64_t starts[LINE_BITS] = {
      ~0ull, 0x5555555555555555, 0x1111111111111111, 0x0101010101010101, 0x0001000100010001, 0x0000000100000001};
  uint64_t pattern = starts[shift] * ((1ull << size) - 1);
  return pattern << address % LINE_BYTES | pattern >> -address % LINE_BYTES;
}

static __attribute__((noinline)) uint64_t touch_row(struct hipicd_checker* c, uint32_t number, uint32_t thread, uint64_t lanes,
                                                    uintptr_t first, int64_t stride) {
  const struct hipicd_check_site* site = &c->sites[number];
  struct object* o = c->cached[number % CACHED_SITES];
  bool is_regular = !stride || (stride >= site->size && stride < LINE_BYTES && !(stride & (stride - 1))), missing = false;
  if (!is_regular || lanes >> WARP_SIZE || class_of(c, site, o) != PLAIN || hipicd_checks.lockstep)
    return check_each(c, number, thread, lanes, first, stride);
  if (!stride) missing = touch(c, o, run_of_one(number, thread + __builtin_ctz(lanes), first, site->size), PLAIN);
  for (uint64_t left = stride ? lanes : 0; left;) {
    uint32_t lane = __builtin_ctzll(left), count = __builtin_ctzll(~(left >> lane)), shift = __builtin_ctzll(stride);
    uintptr_t start = first + lane * stride;
    missing |= touch(
        c, o,
        (struct run){number, thread + lane, shift, start, (count - 1) * stride + site->size, pattern_of(start, site->size, shift)},
        PLAIN);
    left &= ~0ull << (lane + count);
  }
  if (!missing) return lanes;
  EACH_LANE(lane, lanes) {
    struct target from = {.object = o, .address = first + lane * stride};
    if ((c->lanes.taints[lane] = load_taint(c, number, thread + lane, from, site->size))) lanes |= 1ull << (WARP_SIZE + lane);
  }
  return lanes;
}

// first is where lane 0 would go, whether or not it is active.
uint64_t hipicd_check_row(struct hipicd_checker* c, uint32_t number, uint32_t thread, uint64_t lanes, uintptr_t first,
                          int64_t stride) {
  if (!(uint32_t)lanes) return 0;
  const struct hipicd_check_site* site = &c->sites[number];
  uintptr_t one = first + __builtin_ctz(lanes) * (uint64_t)stride, other = first + (31 - __builtin_clz(lanes)) * (uint64_t)stride;
  uintptr_t lowest = stride < 0 ? other : one, span = (stride < 0 ? one - other : other - one) + site->size;
  if (!find(c, number, lowest, span) || (one | stride) & (site->align - 1))
    return check_each(c, number, thread, lanes, first, stride);
  return has_shadows() ? touch_row(c, number, thread, lanes, first, stride) : lanes;
}

// A copy is a use only if all that it writes to global memory is tainted.
static void copy_taints(struct hipicd_checker* c, uint32_t site, uint32_t thread, struct target to, struct target from,
                        uint64_t size) {
  uint32_t whole = load_taint(c, site + 1, thread, from, size);
  if (whole) return store_taint(c, site, thread, to, size, whole);
  for (uint64_t i = 0; i < size; i++, to.address++, from.address++) {
    store_taint(c, site, thread, to, 1, QUIET | load_taint(c, site + 1, thread, from, 1));
  }
}

// The next site is the source's, unless this is a fill, which updates.
uint32_t hipicd_check_copy(struct hipicd_checker* c, uint32_t site, uint32_t thread, uintptr_t to_address, uint64_t size,
                           uintptr_t from_address) {
  struct target to = {.address = to_address}, from = {.address = from_address};
  if (!size) return true;
  bool can_read = c->sites[site].updates || admit(c, site + 1, thread, &from, size);
  if (!admit(c, site, thread, &to, size) || !can_read) return false;
  if (!has_shadows()) return true;
  bool tainted = from.object ? touch(c, from.object, run_of_one(site + 1, thread, from_address, size), PLAIN)
                             : from.is_private && c->lanes.has_private_taints;
  if (to.object) touch(c, to.object, run_of_one(site, thread, to_address, size), PLAIN);
  if (tainted) {
    copy_taints(c, site, thread, to, from, size);
  } else {
    store_taint(c, site, thread, to, size, 0);
  }
  return true;
}
