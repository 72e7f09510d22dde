// Timelines, and the queues and threads that sleep until one reaches a position.
#include <pthread.h>
#include <stdlib.h>

#include "internal.h"

_Static_assert(offsetof(struct hipicd_timeline, reached) == 0, "Go reads it");

static pthread_mutex_t waiters_lock = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP;

void hipicd_timeline_init(struct hipicd_timeline* timeline, struct hipicd_queue* queue) {
  *timeline = (struct hipicd_timeline){.first_awaited = UINT64_MAX, .queue = queue};
}

struct hipicd_timeline* hipicd_timeline_new(void) {
  struct hipicd_timeline* timeline = malloc(sizeof *timeline);
  if (timeline) hipicd_timeline_init(timeline, NULL);
  return timeline;
}

// This writes first_awaited and then reads reached. hipicd_timeline_advance does the opposite, so one sees the other.
bool hipicd_timeline_add_waiter(struct hipicd_timeline* timeline, struct waiter* waiter) {
  pthread_mutex_lock(&waiters_lock);
  if (waiter->position < timeline->first_awaited) timeline->first_awaited = waiter->position;
  bool waits = timeline->reached < waiter->position;
  if (waits) waiter->next = timeline->waiters, timeline->waiters = waiter;
  pthread_mutex_unlock(&waiters_lock);
  return waits;
}

static void notify(struct waiter* waiter) {
  hipicd_go_pool_reached(waiter->goroutine);
  free(waiter);
}

bool hipicd_timeline_notify(struct hipicd_timeline* timeline, uint64_t position, uintptr_t handle) {
  struct waiter* waiter = malloc(sizeof *waiter);
  if (!waiter) return false;
  *waiter = (struct waiter){.position = position, .goroutine = handle};
  if (!hipicd_timeline_add_waiter(timeline, waiter)) notify(waiter);
  return true;
}

// Returns the waiters whose positions are reached, the oldest first.
static struct waiter* take_waiters(struct hipicd_timeline* timeline) {
  struct waiter* taken = NULL;
  pthread_mutex_lock(&waiters_lock);
  uint64_t reached = timeline->reached, first = UINT64_MAX;
  for (struct waiter **link = &timeline->waiters, *waiter; (waiter = *link);) {
    if (waiter->position <= reached) {
      *link = waiter->next;
      waiter->next = taken, taken = waiter;
    } else {
      if (waiter->position < first) first = waiter->position;
      link = &waiter->next;
    }
  }
  timeline->first_awaited = first;
  pthread_mutex_unlock(&waiters_lock);
  return taken;
}

void hipicd_timeline_advance(struct hipicd_timeline* timeline, uint64_t position) {
  timeline->reached = position;
  if (position < timeline->first_awaited) return;
  for (struct waiter *waiter = take_waiters(timeline), *next; waiter; waiter = next) {
    next = waiter->next;
    if (waiter->queue) {
      hipicd_ready_add(waiter->queue);
    } else if (waiter->goroutine) {
      notify(waiter);
    } else {
      waiter->over = true;
      futex_wake(&waiter->over);  // the word may be gone by now, and whoever waits at its address then looks again
    }
  }
}
