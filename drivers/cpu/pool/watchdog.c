// A thread that runs an item cannot be interrupted, and the item may run for ever. So while work waits for a thread,
// one more thread looks at it now and then.
#include <pthread.h>
#include <time.h>

#include "internal.h"

enum {
  // Each tick interrupts a thread that has work, so they come more slowly while all goes well.
  SHORT_TICK_NS = 1000000,
  LONG_TICK_NS = 4000000,
  // It sleeps after so many ticks with nothing to watch. Waking it for each launch would cost more.
  QUIET_TICKS = 3,
};

// The ticks that are left before it sleeps.
static alignas(LINE) _Atomic uint32_t ticks_left;

void hipicd_watchdog_arm(void) {
  if (ticks_left != QUIET_TICKS && atomic_exchange(&ticks_left, QUIET_TICKS) == 0) futex_wake(&ticks_left);
}

// It counts down before it looks, so it either sees a piece of work or is armed again by it.
static void* watch(void* unused) {
  pthread_setname_np(pthread_self(), "hipicd-watchdog");
  for (uint64_t last_ticket = 0, tick = SHORT_TICK_NS;;) {
    for (; ticks_left == 0; tick = SHORT_TICK_NS) futex_wait(&ticks_left, 0);
    nanosleep(&(struct timespec){.tv_nsec = (long)tick}, NULL);
    ticks_left--;
    uint64_t ticket = hipicd_ready_first_ticket();
    if (ticket && ticket == last_ticket && queues_lack_leaders()) hipicd_workers_force();
    last_ticket = ticket;
    struct inspection teams = hipicd_teams_inspect(hipicd_pool_now());
    if (teams.have_items || ticket) ticks_left = QUIET_TICKS;
    tick = teams.need_care || ticket ? SHORT_TICK_NS : tick < LONG_TICK_NS ? 2 * tick : tick;
  }
  return unused;
}

int hipicd_watchdog_start(void) { return hipicd_workers_spawn(watch, NULL); }
