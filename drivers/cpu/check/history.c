// A record stands for all the bytes of a line that one instruction of one warp has accessed, so coalesced accesses are cheap.
// A byte has at most one plain write. Of each other kind it keeps only so many that some are another warp's, whoever comes next.
#include <sched.h>
#include <string.h>

#include "internal.h"

static uint32_t thread_at(const struct record* r, int byte) { return (uint32_t)(r->place + byte) >> r->shift; }

static bool is_same_warp(const struct record* a, const struct record* b) { return a->block == b->block && a->warp == b->warp; }

static bool is_same_access(const struct record* a, const struct record* b) {
  return !memcmp(&a->block, &b->block, sizeof *a - offsetof(struct record, block));
}

// Whether a barrier or the order of the program puts an earlier access before a new one.
static bool is_plainly_before(const struct hipicd_checker* c, const struct record* old, const struct record* new) {
  if (old->block != new->block) return false;
  if (old->time < c->barrier_time) return true;
  if (old->warp != new->warp) return false;
  if (!hipicd_checks.lockstep) return true;
  const uint32_t* converged = c->warps[new->warp].converged;
  uint32_t one = thread_at(old, 0) % WARP_SIZE, other = thread_at(new, 0) % WARP_SIZE;
  return one == other || (old->time < converged[one] && old->time < converged[other]);
}

static bool conflict(const struct record* old, const struct record* new) {
  uint32_t one = old->kind & ~WRITES, other = new->kind & ~WRITES;
  if (!((old->kind | new->kind) & WRITES)) return false;
  if (is_same_warp(old, new)) {  // which of one instruction's writes wins is unknown in lockstep too
    return old->site != new->site && (one == PLAIN || one == VOLATILE || other == PLAIN || other == VOLATILE);
  }
  return one == PLAIN || other == PLAIN || (old->block != new->block && (one == BLOCK_ATOMIC || other == BLOCK_ATOMIC));
}

static __attribute__((noinline)) void report_race(struct hipicd_checker* c, const struct object* o, size_t line_number,
                                                  const struct record* old, const struct record* new) {
  uint64_t common = old->bytes & new->bytes;
  int byte = __builtin_ctzll(common);
  uint32_t size = c->sites[new->site].size, bytes = __builtin_popcountll(common);
  struct hipicd_check_fault fault = {
      .kind = is_same_warp(old, new) ? HIPICD_CHECK_LOCKSTEP : HIPICD_CHECK_RACE,
      .own = {new->site, thread_at(new, byte), 0},
      .other = {old->site, thread_at(old, byte), old->block},
      .address = (((o->base >> LINE_BITS) + line_number) << LINE_BITS) + byte,
      .size = size,
      .memory = &o->memory,
  };
  report_fault(c, fault, size ? (bytes + size - 1) / size : 1);
}

// cover[n] has the bytes that more than n records have.
static inline void count(uint64_t* cover, int most, uint64_t bytes) {
  for (int n = most - 1; n > 0; n--) cover[n] |= cover[n - 1] & bytes;
  cover[0] |= bytes;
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

static inline void update(struct hipicd_checker* c, struct object* o, size_t line_number, struct line* line, struct record new) {
  struct record *records = line->spilled ? line->more : line->records, *same = NULL;
  // An atomic whose result is used has seen the earlier atomic writes, so the thread's later accesses come after those.
  bool observes = new.kind & ~WRITES && c->sites[new.site].observes;
  uint64_t of_warp[2] = {0}, of_block[3] = {0}, of_all[4] = {0}, foreign = 0;
  uint32_t kept = 0, kinds = 0;
  for (struct record *old = records, *end = old + line->count; old < end; old++) {
    uint64_t common = old->bytes & new.bytes;
    if (common) {
      bool before = is_plainly_before(c, old, &new);
      if (!before && conflict(old, &new) && !has_acquired(&c->warps[new.warp], old)) report_race(c, o, line_number, old, &new);
      if (new.kind == (PLAIN | WRITES) || (before && old->kind == new.kind) ||
          (observes && old->kind & WRITES && old->kind & ~WRITES)) {
        if (!(old->bytes &= ~common)) continue;
      } else if (old->kind == new.kind) {
        count(of_all, 4, common);
        if (old->block == new.block) count(of_block, 3, common);
        if (old->block != new.block) foreign |= common;
        if (is_same_warp(old, &new)) count(of_warp, 2, common);
      }
    }
    if (is_same_access(old, &new)) same = &records[kept];
    kinds |= 1 << old->kind;
    if (old != &records[kept]) records[kept] = *old;
    kept++;
  }
  line->count = kept;
  uint64_t asked = new.bytes, full = 0;
  new.bytes &= ~(hipicd_checks.lockstep ? of_warp[1] | of_block[2] | of_all[3] : of_block[1] | of_all[2]);
  if (same) {
    same->bytes |= new.bytes;
  } else if (new.bytes) {
    make_room(line)[kept] = new;
    line->count++, kinds |= 1 << new.kind;
  }
  if (!hipicd_checks.lockstep && (!(new.kind & WRITES) || new.kind == (ATOMIC | WRITES)))
    full = is_shared(o) ? of_block[0] : foreign;
  STORE(line->kinds, kinds);
  STORE(line->full, (line->full & ~asked) | full);
}

void history_add(struct hipicd_checker* c, struct object* o, size_t line_number, struct line* line, struct record record) {
  bool shared = is_shared(o);
  uint32_t era = shared ? c->shared_era : c->launch->era;
  for (int spins = 0; !shared && __atomic_test_and_set(&line->locked, __ATOMIC_ACQUIRE); spins++) {
    if (spins > 64) sched_yield();
  }
  if (line->era == era) {
    update(c, o, line_number, line, record);
  } else {
    (line->spilled ? line->more : line->records)[0] = record;
    line->count = 1;
    STORE(line->full, 0);
    STORE(line->kinds, 1 << record.kind);
    __atomic_store_n(&line->era, era, __ATOMIC_RELEASE);
  }
  __atomic_clear(&line->locked, __ATOMIC_RELEASE);
}
