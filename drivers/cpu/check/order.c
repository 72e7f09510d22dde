// Each block has a clock, which its barriers and fences advance. A vector clock gives a time for each warp, and one for each
// whole block. The accesses that they made before those times happen before whatever has the vector clock.
#include "internal.h"

enum { WHOLE_BLOCK = MAX_WARPS, KEYS_A_BLOCK = 2 * MAX_WARPS };

static uint64_t key_of(uint32_t block, uint32_t warp) { return (uint64_t)block * KEYS_A_BLOCK + warp; }

static struct warp* warp_of(struct hipicd_checker* c, uint32_t thread) { return &c->warps[thread / WARP_SIZE]; }

bool has_acquired(const struct warp* warp, const struct record* record) {
  return warp->known && (record->time < clocks_get(warp->known, key_of(record->block, WHOLE_BLOCK)) ||
                         record->time < clocks_get(warp->known, key_of(record->block, warp_number(record->by))));
}

// Most fences are followed by no atomic, so their times go into a vector clock only when that is needed.
static struct clocks* clocks_of(struct hipicd_checker* c, struct warp* warp, struct release* release) {
  clocks_raise(&release->known, c->launch->levels, key_of(c->block, warp - c->warps), release->time);
  clocks_raise(&release->known, c->launch->levels, key_of(c->block, WHOLE_BLOCK), release->barrier_time);
  release->time = release->barrier_time = 0;
  return release->known;
}

static bool is_empty(const struct release* release) { return !release->time && !release->known; }

static void set_release(struct release* release, struct clocks* known, uint32_t time, uint32_t barrier_time) {
  clocks_assign(&release->known, known);
  release->time = time, release->barrier_time = barrier_time;
}

static void make_ready(struct hipicd_checker* c, struct warp* warp, bool for_device) {
  c->has_clocks = true;
  set_release(&warp->to_block, warp->known, ++c->now, 0);
  if (for_device) set_release(&warp->to_device, warp->known, c->now, c->barrier_time);
}

void hipicd_check_converge(struct hipicd_checker* c, uint32_t thread, uint32_t lanes) {
  c->now++;
  EACH_LANE(lane, lanes) warp_of(c, thread)->converged[lane] = c->now;
}

static void acquire(struct warp* warp, struct clocks** pending) {
  clocks_join(&warp->known, *pending);
  clocks_assign(pending, NULL);
}

static void fence(struct hipicd_checker* c, const struct hipicd_check_site* site, uint32_t thread, uint32_t lanes) {
  struct warp* warp = warp_of(c, thread);
  if (site->acquires) acquire(warp, &warp->from_block);
  if (site->acquires && !site->block_scope) acquire(warp, &warp->from_device);
  if (site->releases) make_ready(c, warp, !site->block_scope);
  if (hipicd_checks.lockstep) hipicd_check_converge(c, thread, lanes);
}

void hipicd_check_fence(struct hipicd_checker* c, uint32_t site, uint32_t thread, uint32_t lanes) {
  fence(c, &c->sites[site], thread, lanes);
}

// After a barrier, one warp's atomic releases what another has fenced, and one warp's fence acquires what another has seen.
static void share_clocks(struct hipicd_checker* c) {
  struct clocks *known = NULL, *seen = NULL, *fenced = NULL;
  for (struct warp* warp = c->warps; warp < c->warps + c->launch->warps; warp++) {
    acquire(warp, &warp->from_block);
    clocks_join(&known, warp->known);
    clocks_join(&seen, warp->from_device);
    clocks_join(&fenced, clocks_of(c, warp, &warp->to_device));
  }
  for (struct warp* warp = c->warps; warp < c->warps + c->launch->warps; warp++) {
    clocks_assign(&warp->known, known);
    clocks_assign(&warp->from_device, seen);
    set_release(&warp->to_block, NULL, 0, 0);
    set_release(&warp->to_device, fenced, 0, 0);
  }
  clocks_assign(&known, NULL);
  clocks_assign(&seen, NULL);
  clocks_assign(&fenced, NULL);
}

// A warp calls this when it has passed a barrier. The first to do so acts for all.
void hipicd_check_barrier(struct hipicd_checker* c, uint32_t thread, uint32_t lanes) {
  if (++warp_of(c, thread)->barriers <= c->barriers) return;
  c->barriers++, c->shared_era++, c->barrier_time = ++c->now;
  if (c->has_clocks) share_clocks(c);
}

static void hold_atomics(struct hipicd_checker* c) {
  if (!c->holds_atomics) pthread_mutex_lock(&c->launch->atomics);
  c->holds_atomics = true;
}

void hipicd_check_end_atomic(struct hipicd_checker* c) {
  if (c->holds_atomics) pthread_mutex_unlock(&c->launch->atomics);
  c->holds_atomics = false;
}

static void take(struct hipicd_checker* c, struct clocks** into, const struct table* releases, uintptr_t address) {
  union cell* released = table_find(releases, address);
  if (released) clocks_join(into, released->clocks), c->has_clocks = true;
}

static void give(struct hipicd_checker* c, struct warp* warp, struct release* release, struct table* releases, uintptr_t address) {
  if (!is_empty(release)) clocks_join(&table_add(releases, address)->clocks, clocks_of(c, warp, release));
}

void before_atomic(struct hipicd_checker* c, const struct hipicd_check_site* site, uint32_t thread, const struct object* o,
                   uintptr_t address) {
  if (!is_shared(o)) hold_atomics(c);
  if (!site->observes && !site->acquires) return;
  struct warp* warp = warp_of(c, thread);
  take(c, site->acquires ? &warp->known : &warp->from_block, &c->releases, address);
  if (!is_shared(o) && !site->block_scope)
    take(c, site->acquires ? &warp->known : &warp->from_device, &c->launch->releases, address);
}

void after_atomic(struct hipicd_checker* c, const struct hipicd_check_site* site, uint32_t thread, const struct object* o,
                  uintptr_t address) {
  if (!site->writes) return;
  struct warp* warp = warp_of(c, thread);
  if (site->releases) make_ready(c, warp, !site->block_scope);
  give(c, warp, &warp->to_block, &c->releases, address);
  if (!is_shared(o) && !site->block_scope) give(c, warp, &warp->to_device, &c->launch->releases, address);
}

// A grid's barriers take turns at two addresses, since a block may come to the next before another has left the last.
static uintptr_t grid_address(const struct warp* warp) { return 1 + warp->grid_barriers % 2; }

void hipicd_check_grid_arrive(struct hipicd_checker* c, uint32_t thread, uint32_t lanes) {
  struct warp* warp = warp_of(c, thread);
  fence(c, &(struct hipicd_check_site){.acquires = true, .releases = true}, thread, lanes);
  hold_atomics(c);
  give(c, warp, &warp->to_device, &c->launch->releases, grid_address(warp));
  hipicd_check_end_atomic(c);
}

void hipicd_check_grid_depart(struct hipicd_checker* c, uint32_t thread, uint32_t lanes) {
  struct warp* warp = warp_of(c, thread);
  hipicd_check_barrier(c, thread, lanes);
  hold_atomics(c);
  take(c, &warp->known, &c->launch->releases, grid_address(warp));
  hipicd_check_end_atomic(c);
  warp->grid_barriers++;
}

void forget_releases(struct table* releases) {
  for (size_t i = 0; i < releases->capacity; i++) clocks_assign(&releases->entries[i].value.clocks, NULL);
  table_clear(releases);
}

void forget_order(struct hipicd_checker* c) {
  for (struct warp* warp = c->warps; warp < c->warps + c->launch->warps; warp++) {
    warp->barriers = warp->grid_barriers = 0;
    for (int lane = 0; hipicd_checks.lockstep && lane < WARP_SIZE; lane++) warp->converged[lane] = 0;
    if (!c->has_clocks) continue;
    clocks_assign(&warp->known, NULL);
    clocks_assign(&warp->from_block, NULL);
    clocks_assign(&warp->from_device, NULL);
    set_release(&warp->to_block, NULL, 0, 0);
    set_release(&warp->to_device, NULL, 0, 0);
  }
  if (c->has_clocks) forget_releases(&c->releases);
  c->now = c->barrier_time = c->barriers = 0, c->has_clocks = false;
}
