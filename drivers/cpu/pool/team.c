// Deals the items of a task to the threads that run it.
//
// Each member has a range of its own, which is the same from one launch to the next, so its data stays in that core's cache.
// It takes chunks from the front of that, and then from the backs of the others.
#include <stdlib.h>

#include "internal.h"

enum {
  SHARE_NS = 2000,  // the least work that is worth another member
  // Between chunks, a member finds out whether its team needs more threads or fewer.
  SHORT_CHUNK_NS = 1000,
  LONG_CHUNK_NS = 20000,
  // The items may take far longer than they last did, so a chunk is never more than this part of a range.
  CHUNKS_A_RANGE = 8,
  // A task is overdue, and wants all threads, this long after twice its expected time.
  OVERDUE_NS = 10000,
  // Waking a thread takes a system call, so the members share that work.
  WAKES_A_CHUNK = 2,
  // How often each running item must have stalled before one more gets a thread.
  STALLS_EACH = 8,
};

// A team is never freed, so that a thread may look at one without being a member.
struct team {
  // The low half counts the members. The high half counts the tasks, so that a thread joins only the task that it looked at.
  alignas(LINE) _Atomic uint64_t state;
  _Atomic(struct hipicd_queue*) queue;
  _Atomic uint64_t position, overdue_at;
  _Atomic uint32_t width, widest;  // how many members are worth having, and the most that there may be
  _Atomic uint32_t most_waiting;
  _Atomic bool taken, drained;
  _Atomic bool stuck;  // so one more thread may join, whatever the width

  // These stay the same while there are members.
  alignas(LINE) const struct hipicd_task* task;
  const void* data;
  uint64_t item_ps;  // as expected, or 0
  uint64_t granule;  // the items that a range counts as one
  uint32_t range_count;
  struct team* next;

  alignas(LINE) struct hipicd_progress progress;
  struct {
    uint32_t task, stalls;
    uint64_t begun;
  } seen;  // by the watchdog

  // The first granule is in the low half, and the end in the high half. Where items may wait, the first word counts those begun.
  struct {
    alignas(LINE) _Atomic uint64_t bounds;
  } ranges[];
};

// There are as many as have ever run at once.
static _Atomic(struct team*) teams;

static uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }
static uint64_t most(uint64_t a, uint64_t b) { return a > b ? a : b; }

#define SET(variable, value) atomic_store_explicit(&(variable), value, memory_order_relaxed)

static struct team* take_team(void) {
  struct team* team = teams;
  for (; team; team = team->next) {
    if (!team->taken && !atomic_exchange(&team->taken, true)) return team;
  }
  if (!(team = aligned_alloc(LINE, sizeof *team + hipicd_pool.threads * sizeof *team->ranges))) return NULL;
  *team = (struct team){.taken = true, .next = teams};
  while (!atomic_compare_exchange_weak(&teams, &team->next, team)) continue;
  return team;
}

// An estimate of all the task's work, which stays far from overflowing.
static uint64_t work_ns(const struct team* team, uint64_t item_ps) {
  double ns = (double)item_ps * (double)team->task->items / 1000;
  return ns < 1e18 ? (uint64_t)ns : (uint64_t)1e18;
}

static uint32_t width_for(const struct team* team, uint64_t item_ps) {
  return item_ps && !team->most_waiting ? (uint32_t)least(most(work_ns(team, item_ps) / SHARE_NS, 1), team->widest) : team->widest;
}

static void open_team(struct team* team, struct hipicd_queue* queue, uint64_t now) {
  const struct hipicd_task* task = team->task;
  SET(team->queue, queue);
  SET(team->position, queue->finished + 1);
  SET(team->widest, (uint32_t)least(task->items, hipicd_pool.threads));
  SET(team->most_waiting, task->most_waiting);
  SET(team->drained, false);
  SET(team->stuck, false);
  team->item_ps = __atomic_load_n(task->unit_ps, __ATOMIC_RELAXED) * task->units;
  uint32_t width = width_for(team, team->item_ps);
  SET(team->width, width);
  SET(team->overdue_at, now + 2 * work_ns(team, team->item_ps) + OVERDUE_NS);
  team->range_count = width, team->granule = task->items / UINT32_MAX + 1;
  __atomic_store_n(&team->progress.stalls, 0, __ATOMIC_RELAXED);
  team->progress.arrivals = 0;
  if (task->most_waiting) {
    SET(team->ranges[0].bounds, 0);
  } else {
    uint64_t granules = (task->items - 1) / team->granule + 1;
    for (uint32_t i = 0; i < width; i++) SET(team->ranges[i].bounds, granules * i / width | granules * (i + 1) / width << 32);
  }
  team->state += (1ull << 32) + 1;
  if (queue->team != team) queue->team = team;
  if (width > 1) hipicd_pool.calls++;
}

// Chunks shrink towards the end of a range, so that the members end together.
static uint64_t chunk_granules(const struct team* team, uint64_t left, uint64_t item_ps) {
  if (!item_ps) return 1;
  uint64_t shortest = SHORT_CHUNK_NS * 1000ull / item_ps, longest = LONG_CHUNK_NS * 1000ull / item_ps;
  uint64_t items =
      least(least(longest, most(left * team->granule / 2, shortest)), team->task->items / CHUNKS_A_RANGE / team->width);
  return least(most(items / team->granule, 1), left);
}

// Returns false if all items have begun. *range is where the thread last found some.
static bool claim(struct team* team, uint32_t home, uint32_t* range, uint64_t item_ps, struct hipicd_chunk* chunk) {
  uint64_t items = team->task->items;
  if (team->drained) return false;
  if (team->task->most_waiting) {
    chunk->first = team->ranges[0].bounds++, chunk->count = 1;
    if (chunk->first + 1 >= items) team->drained = true;
    return chunk->first < items;
  }
  do {
    _Atomic uint64_t* word = &team->ranges[*range].bounds;
    for (uint64_t bounds = *word, front, end; (front = (uint32_t)bounds) < (end = bounds >> 32);) {
      uint64_t count = chunk_granules(team, end - front, item_ps);
      if (atomic_compare_exchange_weak(word, &bounds, *range == home ? bounds + count : bounds - (count << 32))) {
        chunk->first = (*range == home ? front : end - count) * team->granule;
        chunk->count = least(count * team->granule, items - chunk->first);
        return true;
      }
    }
    *range = (*range + 1) % team->range_count;
  } while (*range != home && !team->drained);
  team->drained = true;
  return false;
}

// Wakes workers for a team that lacks members, and returns the time after that. It leaves a core to a thread of the program that
// has just launched. That thread either needs it to launch more, or will wait and so join.
static uint64_t recruit(struct team* team, uint64_t item_ps, uint64_t now) {
  struct pool* pool = &hipicd_pool;
  int32_t threads = (int32_t)pool->threads;
  // Even a full team needs the watchdog, if its items may wait for those that have not begun.
  if ((uint32_t)team->state >= team->widest && (!team->most_waiting || team->drained)) return now;
  hipicd_watchdog_arm();
  for (int woken = 0; woken < WAKES_A_CHUNK && !team->drained; woken++, now = hipicd_pool_now()) {
    int32_t missing = (int32_t)team->width - (int32_t)(uint32_t)team->state;
    if (missing <= 0 || pool->awake >= threads || missing <= pool->idle) break;
    if (pool->awake == threads - 1 && !pool->hosts && now < pool->launched_at + HOST_GRACE_NS) {
      if (item_ps && item_ps <= 2 * LONG_CHUNK_NS * 1000ull && !team->most_waiting) break;
      // The next chance may be far off, so find out now.
      uint64_t until = now + (item_ps ? least(most(item_ps / 16000, SHARE_NS), HOST_GRACE_NS) : HOST_GRACE_NS);
      while (!pool->hosts && hipicd_pool_now() < until) _mm_pause();
    }
    if (!hipicd_workers_wake()) break;
  }
  return now;
}

// Leaves a team that has items left, if the thread is better used elsewhere, unless it is the only member.
static bool leave_early(const struct thread* self, struct team* team, struct hipicd_chunk last) {
  uint32_t staying = 1;
  if (!self->rank) return false;
  if (team->task->most_waiting) {
    if (team->ranges[0].bounds == last.first + 1) return false;  // the others may all be waiting for what it would run next
    staying = hipicd_pool.threads;
  } else if (!is_surplus(self) && !queues_lack_leaders()) {
    return false;
  }
  for (uint64_t state = team->state; (uint32_t)state > staying;) {
    if (atomic_compare_exchange_weak(&team->state, &state, state - 1)) return true;
  }
  return false;
}

// The estimate shares a cache line with what each launch reads, so a small change is not worth a write.
static void remember_time(const struct team* team, uint64_t item_ps) {
  if (4 * item_ps < 3 * team->item_ps || 3 * item_ps > 4 * team->item_ps) {
    __atomic_store_n(team->task->unit_ps, item_ps / team->task->units + 1, __ATOMIC_RELAXED);
  }
}

// Returns true if the thread was the last to leave.
static bool work(struct thread* self, struct team* team, uint64_t now) {
  uint32_t home = self->rank % hipicd_pool.threads % team->range_count, range = home;
  uint64_t item_ps = team->item_ps, done = 0, spent = 0;
  struct hipicd_chunk chunk = {.scratch = &self->scratch, .progress = &team->progress};
  while (claim(team, home, &range, item_ps, &chunk)) {
    uint64_t began = recruit(team, item_ps, now);
    if (!team->task->run(team->data, chunk)) {
      team->drained = true;
      break;
    }
    now = hipicd_pool_now();
    item_ps = (now - began) * 1000 / chunk.count + 1;
    done += chunk.count, spent += now - began;
    if (team->width < team->widest && spent > SHARE_NS && width_for(team, item_ps) > team->width) {
      team->width = width_for(team, item_ps);
      hipicd_pool.calls++;
    }
    if (leave_early(self, team, chunk)) return false;
  }
  if (done) remember_time(team, spent * 1000 / done);
  if ((uint32_t)--team->state) return false;
  atomic_store_explicit(&team->taken, false, memory_order_release);
  return true;
}

bool hipicd_team_run(struct thread* self, struct hipicd_queue* queue, const struct hipicd_task* task, const void* data) {
  struct team* team = take_team();
  while (!team) usleep(1000), team = take_team();  // the items may need one another, so nothing else will do
  uint64_t now = hipicd_pool_now();
  team->task = task, team->data = data;
  open_team(team, queue, now);
  return work(self, team, now);
}

static bool lacks_members(struct team* team, uint64_t state, uint64_t now) {
  uint32_t members = (uint32_t)state;
  return members && !team->drained && members < (now < team->overdue_at ? team->width : team->widest);
}

static bool admits(struct team* team, uint64_t state, const struct thread* self, uint64_t now) {
  if (!(uint32_t)state || team->drained) return false;
  if (!self->awaited) return team->stuck || (lacks_members(team, state, now) && !is_surplus(self));
  // A host already has a core, so it joins a full team too, and a worker then gives way.
  bool is_full = team->width == hipicd_pool.threads && !team->most_waiting;
  return team->queue == self->awaited && team->position <= self->until && (is_full || lacks_members(team, state, now));
}

bool hipicd_team_wants(struct team* team, const struct thread* self, uint64_t now) { return admits(team, team->state, self, now); }

struct team* hipicd_team_find(const struct thread* self, uint64_t now) {
  struct team* team = teams;
  while (team && !hipicd_team_wants(team, self, now)) team = team->next;
  return team;
}

struct hipicd_queue* hipicd_team_join(struct thread* self, struct team* team, uint64_t now) {
  uint64_t state = team->state;
  do {
    if (!admits(team, state, self, now)) return NULL;
  } while (!atomic_compare_exchange_weak(&team->state, &state, state + 1));
  if (team->stuck) team->stuck = false;
  struct hipicd_queue* queue = team->queue;
  if (!work(self, team, now)) return NULL;
  hipicd_queue_finish_command(queue);
  return queue;
}

// Tells whether all the items that have begun have waited for long, and none has ended. It may be the next that they wait for.
// A loop that only looks like a wait thus gets threads in proportion to its length.
static bool is_stuck(struct team* team, uint64_t state) {
  uint32_t task = (uint32_t)(state >> 32), members = (uint32_t)state;
  uint32_t stalls = __atomic_load_n(&team->progress.stalls, __ATOMIC_RELAXED);
  uint64_t begun = team->ranges[0].bounds;
  bool still = task == team->seen.task && begun <= team->seen.begun;
  bool stuck = still && stalls - team->seen.stalls >= STALLS_EACH * members && members < team->most_waiting;
  if (stuck || !still) team->seen.task = task, team->seen.stalls = stalls, team->seen.begun = begun + stuck;
  return stuck;
}

struct inspection hipicd_teams_inspect(uint64_t now) {
  struct inspection found = {0};
  for (struct team* team = teams; team; team = team->next) {
    uint64_t state = team->state;
    if (!(uint32_t)state || team->drained) continue;
    found.have_items = true;
    found.need_care |= team->most_waiting || lacks_members(team, state, now);
    if (team->most_waiting && is_stuck(team, state)) {
      team->stuck = true;
      hipicd_workers_force();
    } else if (lacks_members(team, state, now) && !hipicd_pool.idle) {
      if (now >= team->overdue_at) team->width = team->widest;  // so that the woken worker wakes the others
      hipicd_workers_wake();
    }
  }
  return found;
}
