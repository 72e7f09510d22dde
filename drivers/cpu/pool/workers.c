// The pool's threads: one for each core, and more for a while if work would otherwise never run.
#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <time.h>

#include "internal.h"

enum {
  // How long a worker holds on to a queue that it has emptied, which saves the next command its way through the ready list.
  LINGER_NS = 5000,
  // How often an idle worker looks for a team that is overdue.
  LOOK_NS = 10000,
};

struct pool hipicd_pool = {.host_cpu = -1};

// By rank, less one.
enum { UNBORN, ASLEEP, AWAKE };
static _Atomic uint32_t states[HIPICD_POOL_MAX_THREADS];

static cpu_set_t cores[HIPICD_POOL_MAX_THREADS / CPU_SETSIZE];
static bool knows_cores;

uint64_t hipicd_pool_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

void hipicd_pool_configure(uint32_t threads) {
  hipicd_pool.threads = threads;
  knows_cores = sched_getaffinity(0, sizeof cores, cores) == 0;
}

// The program's signals are left to its own threads, as Go's threads leave them.
int hipicd_workers_spawn(void* (*run)(void*), void* argument) {
  static const int own[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS, SIGPROF};
  sigset_t blocked, before;
  sigfillset(&blocked);
  for (size_t i = 0; i < sizeof own / sizeof *own; i++) sigdelset(&blocked, own[i]);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  pthread_sigmask(SIG_SETMASK, &blocked, &before);
  pthread_t thread;
  int error = pthread_create(&thread, &attributes, run, argument);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  pthread_attr_destroy(&attributes);
  return error;
}

// Tells how long an idle worker may spin. It must not keep the program's thread, or a thread with work, from a core.
static uint64_t spin_limit(const struct thread* self, uint64_t now) {
  struct pool* pool = &hipicd_pool;
  if (self->rank > pool->threads) return 0;
  if (self->rank == pool->threads || sched_getcpu() == pool->host_cpu) {
    bool host_is_away = !pool->hosts && pool->awake > pool->idle && now > pool->launched_at + HOST_GRACE_NS;
    if (!host_is_away) return 0;
  }
  return pool->awake > (int32_t)pool->threads ? SHORT_SPIN_NS : SPIN_NS;
}

// What an idle worker has found.
struct job {
  struct hipicd_queue* queue;  // which it now leads
  struct team* team;           // or else which it may join
  uint64_t now;
};

// Returns nothing when it is time to sleep. held is a queue that the worker has emptied, or NULL.
static struct job look_for_work(const struct thread* self, struct hipicd_queue* held) {
  enum { POLLS = 8 };  // between two readings of the clock
  struct job job = {0};
  uint32_t calls = 0;
  for (uint64_t began = 0, next_look = 0; !job.queue && !job.team;) {
    job.now = hipicd_pool_now();
    if (!began) began = job.now;
    if (job.now >= next_look || calls != hipicd_pool.calls) {
      calls = hipicd_pool.calls, next_look = job.now + LOOK_NS;
      job.team = hipicd_team_find(self, job.now);
    }
    if (!job.team && (job.queue = hipicd_ready_take(NULL))) break;
    if (job.team || job.now - began >= spin_limit(self, job.now)) break;
    if (held && job.now - began > LINGER_NS) hipicd_queue_let_go(held), held = NULL;
    for (int i = 0; i < POLLS && !hipicd_pool.ready && calls == hipicd_pool.calls; i++) {
      if (held && hipicd_queue_has_commands(held)) return (struct job){.queue = held};
      _mm_pause();
    }
  }
  if (held) hipicd_queue_let_go(held);
  return job;
}

static void work_until_idle(struct thread* self) {
  for (struct hipicd_queue* held = NULL;;) {
    struct job job = look_for_work(self, held);
    if (!job.queue && !job.team) return;
    hipicd_pool.idle--;
    hipicd_workers_staff();
    if (job.team) job.queue = hipicd_team_join(self, job.team, job.now);
    held = job.queue && hipicd_queue_lead(self, job.queue) ? job.queue : NULL;
    hipicd_pool.idle++;
  }
}

static void uncount_worker(void) {
  hipicd_pool.idle--;
  hipicd_pool.awake--;
}

// Whoever wakes or starts a worker has counted it as awake and idle.
static void* worker(void* rank) {
  struct thread self = {.rank = (uint32_t)(uintptr_t)rank};
  pthread_setname_np(pthread_self(), "hipicd-worker");
  // The thread that started it may be bound to one core. If the mask is no longer allowed, the inherited one must do.
  if (knows_cores) sched_setaffinity(0, sizeof cores, cores);
  for (bool stays = self.rank <= hipicd_pool.threads;;) {
    work_until_idle(&self);
    if (self.scratch && (self.scratch->is_large || !stays)) self.scratch->release(self.scratch), self.scratch = NULL;
    if (stays) states[self.rank - 1] = ASLEEP;
    uncount_worker();
    hipicd_workers_staff();
    if (!stays) return NULL;
    while (states[self.rank - 1] == ASLEEP) futex_wait(&states[self.rank - 1], ASLEEP);
  }
}

// Wakes or starts the worker of the lowest rank that is not awake, for a caller that has counted it. Returns 0 or an errno.
static int rouse(bool beyond_cores) {
  for (uintptr_t i = 0; i < hipicd_pool.threads; i++) {
    uint32_t state = states[i] == AWAKE ? AWAKE : atomic_exchange(&states[i], AWAKE);
    if (state == ASLEEP) return futex_wake(&states[i]), 0;
    if (state == UNBORN) {
      int error = hipicd_workers_spawn(worker, (void*)(i + 1));
      if (!error) return 0;
      states[i] = UNBORN;
      uncount_worker();
      return error;
    }
  }
  int error = beyond_cores ? hipicd_workers_spawn(worker, (void*)(uintptr_t)(hipicd_pool.threads + 1)) : EBUSY;
  if (error) uncount_worker();
  return error;
}

bool hipicd_workers_wake(void) {
  int32_t awake = hipicd_pool.awake;
  do {
    if (awake >= (int32_t)hipicd_pool.threads) return false;
  } while (!atomic_compare_exchange_weak(&hipicd_pool.awake, &awake, awake + 1));
  hipicd_pool.idle++;
  return rouse(false) == 0;
}

static int force(void) {
  hipicd_pool.awake++;
  hipicd_pool.idle++;
  return rouse(true);
}

void hipicd_workers_force(void) { force(); }  // after a failure, the watchdog tries again

// A thread that makes a queue ready raises that count and then reads the others. One that stops being idle or awake does the
// opposite, so one of them sees what is missing.
void hipicd_workers_staff(void) {
  while (queues_lack_leaders()) {
    if (!hipicd_workers_wake()) return hipicd_watchdog_arm();
  }
}

int hipicd_pool_start(void) {
  int error = force();
  return error ? error : hipicd_watchdog_start();
}
