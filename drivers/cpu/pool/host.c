// How one of the program's threads waits. It has a core, so it runs the work that it waits for, in place of a worker.
#include <pthread.h>
#include <signal.h>

#include "internal.h"

// A shorter wait is not worth telling the workers of.
enum { UNCOUNTED_NS = 2000 };

struct host {
  struct thread thread;
  bool counted;  // among the awake threads
  enum { UNKNOWN, FIT, UNFIT } fitness;
};

static __thread volatile bool is_helping __attribute__((tls_model("initial-exec")));

// The scratch memory that hosts have left.
static struct {
  pthread_mutex_t lock;
  struct hipicd_scratch* first;
  uint32_t count;
} spare = {.lock = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP};

static struct hipicd_scratch* take_scratch(void) {
  pthread_mutex_lock(&spare.lock);
  struct hipicd_scratch* scratch = spare.first;
  if (scratch) spare.first = scratch->next, spare.count--;
  pthread_mutex_unlock(&spare.lock);
  return scratch;
}

static void leave_scratch(struct hipicd_scratch* scratch) {
  pthread_mutex_lock(&spare.lock);
  bool kept = !scratch->is_large && spare.count < hipicd_pool.threads;
  if (kept) scratch->next = spare.first, spare.first = scratch, spare.count++;
  pthread_mutex_unlock(&spare.lock);
  if (!kept) scratch->release(scratch);
}

// A kernel's fault must be able to reach a handler, on a signal stack that is not in use.
static bool catches_faults(void) {
  sigset_t blocked;
  stack_t stack;
  return !pthread_sigmask(SIG_BLOCK, NULL, &blocked) && !sigismember(&blocked, SIGSEGV) && !sigismember(&blocked, SIGBUS) &&
         !sigaltstack(NULL, &stack) && !(stack.ss_flags & (SS_DISABLE | SS_ONSTACK));
}

static void count(struct host* self) {
  if (self->counted) return;
  self->counted = true;
  hipicd_pool.hosts++;
  hipicd_pool.awake++;
}

static void uncount(struct host* self) {
  if (!self->counted) return;
  hipicd_pool.awake--;
  hipicd_pool.hosts--;
  hipicd_workers_staff();
}

// Returns false if there was nothing that it could do.
static bool help(struct host* self, uint64_t now) {
  struct hipicd_queue* queue = self->thread.awaited;
  if (!queue || self->fitness == UNFIT) return false;
  struct team* team = queue->team;
  if (team && !hipicd_team_wants(team, &self->thread, now)) team = NULL;
  if (!team && !queue->is_ready) return false;
  if (self->fitness == UNKNOWN) {
    if ((self->fitness = catches_faults() ? FIT : UNFIT) == UNFIT) return false;
    self->thread.scratch = take_scratch();
    now = hipicd_pool_now();
  }
  count(self);
  is_helping = true;
  queue = team ? hipicd_team_join(&self->thread, team, now) : hipicd_ready_take(queue);
  if (queue && hipicd_queue_lead(&self->thread, queue)) hipicd_queue_let_go(queue);
  is_helping = false;
  return team || queue;
}

static uint64_t spin_limit(const struct host* self, uint64_t now) {
  struct pool* pool = &hipicd_pool;
  if (pool->threads == 1 || self->fitness == UNFIT) return 0;
  bool core_is_needed =
      pool->awake > (int32_t)pool->threads || queues_lack_leaders() || (!pool->idle && hipicd_team_find(&(struct thread){0}, now));
  return core_is_needed ? SHORT_SPIN_NS : SPIN_NS;
}

// Returns false if it is time to sleep.
static bool spin(struct host* self, struct hipicd_timeline* timeline) {
  enum { POLLS = 4 };  // between two readings of the clock
  for (uint64_t began = 0;;) {
    uint64_t now = hipicd_pool_now();
    if (!began) began = now;
    if (help(self, now)) {
      began = 0;
    } else if (now - began > UNCOUNTED_NS) {
      count(self);
      if (now - began >= spin_limit(self, now)) return false;
    }
    for (int i = 0; i < POLLS; i++) {
      if (timeline->reached >= self->thread.until) return true;
      _mm_pause();
    }
  }
}

static void sleep_until(struct hipicd_timeline* timeline, uint64_t position) {
  hipicd_pool.host_cpu = -1;
  hipicd_pool.launched_at = 0;
  if (!hipicd_pool.idle && hipicd_team_find(&(struct thread){0}, hipicd_pool_now())) hipicd_workers_wake();
  struct waiter waiter = {.position = position};
  if (!hipicd_timeline_add_waiter(timeline, &waiter)) return;
  while (!waiter.over) futex_wait(&waiter.over, false);
}

bool hipicd_timeline_wait(struct hipicd_timeline* timeline, uint64_t position) {
  if (is_helping) return false;
  struct host self = {.thread = {.awaited = timeline->queue, .until = position}};
  bool reached = spin(&self, timeline);
  if (self.thread.scratch) leave_scratch(self.thread.scratch);
  uncount(&self);
  if (!reached) sleep_until(timeline, position);
  return true;
}
