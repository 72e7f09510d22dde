// A thread that runs an item cannot be interrupted, and the item may run for ever. So while work waits for a thread,
// one more thread looks at it now and then.
#include <pthread.h>
#include <time.h>

#include "internal.h"

enum {
  TICK_NS = 1000000,
  // It sleeps after so many ticks with nothing to watch. Waking it for each launch would cost more.
  QUIET_TICKS = 8,
};

// The ticks that are left before it sleeps.
static alignas(LINE) _Atomic uint32_t ticks_left;

void hipicd_watchdog_arm(void) {
  if (ticks_left != QUIET_TICKS && atomic_exchange(&ticks_left, QUIET_TICKS) == 0) futex_wake(&ticks_left);
}

// It counts down before it looks, so it either sees a piece of work or is armed again by it.
static void* watch(void* unused) {
  pthread_setname_np(pthread_self(), "hipicd-watchdog");
  for (uint64_t last_ticket = 0;;) {
    while (ticks_left == 0) futex_wait(&ticks_left, 0);
    nanosleep(&(struct timespec){.tv_nsec = TICK_NS}, NULL);
    ticks_left--;
    uint64_t ticket = hipicd_ready_first_ticket();
    if (ticket && ticket == last_ticket && queues_lack_leaders()) hipicd_workers_force();
    last_ticket = ticket;
    if (hipicd_teams_inspect(hipicd_pool_now()) || ticket) ticks_left = QUIET_TICKS;
  }
  return unused;
}

int hipicd_watchdog_start(void) { return hipicd_workers_spawn(watch, NULL); }
