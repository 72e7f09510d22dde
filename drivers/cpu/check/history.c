// A record stands for all the bytes of a line that one instruction of one warp has accessed, so coalesced accesses are cheap.
// A byte has at most one plain write. Of each other kind it keeps only so many that some are another warp's, whoever comes next.
#include <sched.h>
#include <string.h>

#include "internal.h"

static inline bool is_same_warp(const struct record* a, const struct record* b) {
  return a->block == b->block && warp_number(a->by) == warp_number(b->by);
}

static inline bool is_same_access(const struct record* a, const struct record* b) {
  return a->block == b->block && a->time == b->time && a->by == b->by;
}

// Whether a barrier or the order of the program puts an earlier access before a new one.
static inline bool is_plainly_before(const struct hipicd_checker* c, const struct record* old, const struct record* new) {
  if (old->block != new->block) return false;
  if (old->time < c->barrier_time) return true;
  if (warp_number(old->by) != warp_number(new->by)) return false;
  if (!hipicd_checks.lockstep) return true;
  const uint32_t* converged = c->warps[warp_number(new->by)].converged;
  uint32_t one = thread_at(old->by, 0) % WARP_SIZE, other = thread_at(new->by, 0) % WARP_SIZE;
  return one == other || (old->time < converged[one] && old->time < converged[other]);
}

static inline bool conflict(const struct record* old, const struct record* new) {
  uint32_t one = kind_of(old->by) & ~WRITES, other = kind_of(new->by) & ~WRITES;
  if (!((kind_of(old->by) | kind_of(new->by)) & WRITES)) return false;
  if (is_same_warp(old, new)) {  // which of one instruction's writes wins is unknown in lockstep too
    return site_of(old->by) != site_of(new->by) && (one == PLAIN || one == VOLATILE || other == PLAIN || other == VOLATILE);
  }
  return one == PLAIN || other == PLAIN || (old->block != new->block && (one == BLOCK_ATOMIC || other == BLOCK_ATOMIC));
}

static __attribute__((noinline)) void report_race(struct hipicd_checker* c, const struct object* o, uintptr_t line_address,
                                                  const struct record* old, uint64_t bytes, actor by) {
  const struct record* new = &(struct record){bytes, c->block, c->now, by};
  uint64_t common = old->bytes & new->bytes;
  int byte = __builtin_ctzll(common);
  uint32_t size = c->sites[site_of(new->by)].size, shared = __builtin_popcountll(common);
  struct hipicd_check_fault fault = {
      .kind = is_same_warp(old, new) ? HIPICD_CHECK_LOCKSTEP : HIPICD_CHECK_RACE,
      .own = {site_of(new->by), thread_at(new->by, byte), 0},
      .other = {site_of(old->by), thread_at(old->by, byte), old->block},
      .address = line_address + byte,
      .size = size,
      .memory = &o->memory,
  };
  report_fault(c, fault, size ? (shared + size - 1) / size : 1);
}

// cover[n] has the bytes that more than n records have.
static inline void count(uint64_t* cover, int most, uint64_t bytes) {
  for (int n = most - 1; n > 0; n--) cover[n] |= cover[n - 1] & bytes;
  cover[0] |= bytes;
}

// A copy of the whole struct would go through the stack.
static inline void put(struct record* to, const struct record* r) {
  to->bytes = r->bytes, to->block = r->block, to->time = r->time, to->by = r->by;
}

static struct record* make_room(struct line* line) {
  struct record* records = line->spilled ? line->more : line->records;
  if (line->count < (line->spilled ? line->capacity : INLINE_RECORDS)) return records;
  struct record* more = must_have(malloc(2 * line->count * sizeof *more));
  memcpy(more, records, line->count * sizeof *more);
  if (line->spilled) free(records);
  line->spilled = true, line->more = more, line->capacity = 2 * line->count;
  return more;
}

static inline void update(struct hipicd_checker* c, struct object* o, uintptr_t line_address, struct line* line,
                          struct record new) {
  struct record *records = line->spilled ? line->more : line->records, *same = NULL;
  // An atomic whose result is used has seen the earlier atomic writes, so the thread's later accesses come after those.
  bool observes = kind_of(new.by) & ~WRITES && c->sites[site_of(new.by)].observes;
  uint64_t of_warp[2] = {0}, of_block[3] = {0}, of_all[4] = {0}, foreign = 0;
  uint32_t kept = 0, kinds = 0;
  for (struct record *old = records, *end = old + line->count; old < end; old++) {
    uint64_t common = old->bytes & new.bytes;
    if (common) {
      bool before = is_plainly_before(c, old, &new);
      if (!before && conflict(old, &new) && !has_acquired(&c->warps[warp_number(new.by)], old))
        report_race(c, o, line_address, old, new.bytes, new.by);
      if (kind_of(new.by) == (PLAIN | WRITES) || (before && kind_of(old->by) == kind_of(new.by)) ||
          (observes && kind_of(old->by) & WRITES && kind_of(old->by) & ~WRITES)) {
        if (!(old->bytes &= ~common)) continue;
      } else if (kind_of(old->by) == kind_of(new.by)) {
        count(of_all, 4, common);
        if (old->block == new.block) count(of_block, 3, common);
        if (old->block != new.block) foreign |= common;
        if (is_same_warp(old, &new)) count(of_warp, 2, common);
      }
    }
    if (is_same_access(old, &new)) same = &records[kept];
    kinds |= 1 << kind_of(old->by);
    if (old != &records[kept]) records[kept] = *old;
    kept++;
  }
  line->count = kept;
  uint64_t asked = new.bytes, full = 0;
  new.bytes &= ~(hipicd_checks.lockstep ? of_warp[1] | of_block[2] | of_all[3] : of_block[1] | of_all[2]);
  if (same) {
    same->bytes |= new.bytes;
  } else if (new.bytes) {
    put(&make_room(line)[kept], &new);
    line->count++, kinds |= 1 << kind_of(new.by);
  }
  if (!hipicd_checks.lockstep && (!(kind_of(new.by) & WRITES) || kind_of(new.by) == (ATOMIC | WRITES)))
    full = is_shared(o) ? of_block[0] : foreign;
  STORE(line->kinds, kinds);
  STORE(line->full, (line->full & ~asked) | full);
}

void history_add(struct hipicd_checker* c, struct object* o, uintptr_t line_address, struct line* line, uint64_t bytes, actor by) {
  struct record record = {bytes, c->block, c->now, by};
  bool shared = is_shared(o);
  uint32_t era = shared ? c->shared_era : c->launch->era;
  for (int spins = 0; !shared && __atomic_test_and_set(&line->locked, __ATOMIC_ACQUIRE); spins++) {
    if (spins > 64) sched_yield();
  }
  if (line->era == era) {
    update(c, o, line_address, line, record);
  } else {
    put(line->spilled ? line->more : line->records, &record);
    line->count = 1;
    STORE(line->full, 0);
    STORE(line->kinds, 1 << kind_of(by));
    __atomic_store_n(&line->era, era, __ATOMIC_RELEASE);
  }
  __atomic_clear(&line->locked, __ATOMIC_RELEASE);
}
