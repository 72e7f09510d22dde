// What the files of the pool share.
//
// A queue with commands is ready, or blocked on a timeline, or held by the one thread that leads it. The leader opens a
// team for a task of several items. Other threads join that, and whichever leaves it last is the queue's next leader.
#pragma once
#include <immintrin.h>
#include <linux/futex.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "pool.h"

#pragma GCC visibility push(hidden)

enum {
  LINE = 64,
  // How long a thread with nothing to do spins before it sleeps, and how long when another needs its core.
  SPIN_NS = 100000,
  SHORT_SPIN_NS = 5000,
  // How long after a launch the program's thread is taken to be on its core, and about to launch again or to wait.
  HOST_GRACE_NS = 10000,
};

// A worker, or one of the program's threads while it waits. The latter is a host.
struct thread {
  uint32_t rank;  // 0 for a host. Workers count from 1, and the higher ones give way first.
  struct hipicd_scratch* scratch;
  // A host runs only this queue's commands, up to this position.
  struct hipicd_queue* awaited;
  uint64_t until;
};

// Each group is a cache line, since different threads write them.
struct pool {
  alignas(LINE) uint32_t threads;
  // Idle workers watch these.
  alignas(LINE) _Atomic int32_t ready;  // queues that wait for a leader
  _Atomic uint32_t calls;               // counts the times that a team has called for members
  alignas(LINE) _Atomic int32_t awake;  // workers that do not sleep, and the hosts
  _Atomic int32_t hosts;
  alignas(LINE) _Atomic int32_t idle;          // awake workers that look for work
  alignas(LINE) _Atomic uint64_t launched_at;  // when the program last added a task of several items
  alignas(LINE) _Atomic int host_cpu;          // where it last added a command, or -1 if it has since gone to sleep
};
extern struct pool hipicd_pool;

struct hipicd_timeline {
  _Atomic uint64_t reached;
  _Atomic uint64_t first_awaited;  // the least position of the waiters
  struct waiter* waiters;
  struct hipicd_queue* queue;  // NULL for a gate
};

// A blocked queue, a goroutine, or else a sleeping host.
struct waiter {
  uint64_t position;
  struct hipicd_queue* queue;
  uintptr_t goroutine;
  _Atomic uint32_t over;
  struct waiter* next;
};

struct hipicd_queue {
  // The adding thread's own.
  alignas(LINE) char* write;
  char* write_end;
  uint64_t count;
  size_t reserved;

  alignas(LINE) _Atomic uint64_t added;
  alignas(LINE) _Atomic bool active;  // ready, blocked or led

  // The leader's own.
  alignas(LINE) struct segment* first_segment;
  char* read;
  uint64_t finished, known;  // the latter is a recent value of added
  _Atomic(struct segment*) spare_segment;
  struct waiter blocked;

  // A host watches these.
  alignas(LINE) struct hipicd_timeline timeline;
  _Atomic(struct team*) team;  // its latest, which may be another queue's by now
  _Atomic bool is_ready;

  // Under the lock of the ready list.
  alignas(LINE) struct hipicd_queue* earlier;
  struct hipicd_queue* later;
  uint64_t ticket;
};

static inline void futex_wait(_Atomic uint32_t* word, uint32_t value) {
  syscall(SYS_futex, word, FUTEX_WAIT_PRIVATE, value, NULL, NULL, 0);
}

static inline void futex_wake(_Atomic uint32_t* word) { syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, 1, NULL, NULL, 0); }

// Tells whether there are more threads than cores, and this is one of those that give way.
static inline bool is_surplus(const struct thread* self) {
  int32_t threads = (int32_t)hipicd_pool.threads;
  return self->rank && hipicd_pool.awake > threads && (int32_t)self->rank + hipicd_pool.hosts > threads;
}

// Tells whether a queue is ready that no idle worker will take.
static inline bool queues_lack_leaders(void) { return hipicd_pool.ready > 0 && hipicd_pool.ready > hipicd_pool.idle; }

// queue.c

// Runs a queue's commands. Returns true if none is left, and the caller then still holds the queue.
bool hipicd_queue_lead(struct thread* self, struct hipicd_queue* queue);
bool hipicd_queue_has_commands(struct hipicd_queue* queue);
// Lets go of a queue that had no command left. If it has one after all, it becomes ready.
void hipicd_queue_let_go(struct hipicd_queue* queue);
void hipicd_queue_finish_command(struct hipicd_queue* queue);

// timeline.c

void hipicd_timeline_init(struct hipicd_timeline* timeline, struct hipicd_queue* queue);
// Returns false, and adds no waiter, if the position is reached.
bool hipicd_timeline_add_waiter(struct hipicd_timeline* timeline, struct waiter* waiter);

// ready.c

void hipicd_ready_add(struct hipicd_queue* queue);
// Returns the queue that has waited longest, or else the wanted one, which the caller then leads. It may return NULL.
struct hipicd_queue* hipicd_ready_take(struct hipicd_queue* wanted);
// Returns a number that stays the same while the same queue is first, or 0 if none is ready.
uint64_t hipicd_ready_first_ticket(void);

// team.c

// Runs a task with whichever threads join. Returns true if the caller was the last to leave, and so still leads the queue.
bool hipicd_team_run(struct thread* self, struct hipicd_queue* queue, const struct hipicd_task* task, const void* data);
// Tells whether the thread could join a team.
bool hipicd_team_wants(struct team* team, const struct thread* self, uint64_t now);
// Returns the first team that the thread could join, or NULL.
struct team* hipicd_team_find(const struct thread* self, uint64_t now);
// Joins a team if it still can, and works. Returns the queue that the caller must now lead, or NULL.
struct hipicd_queue* hipicd_team_join(struct thread* self, struct team* team, uint64_t now);
// Gets more threads for the teams that need them.
struct inspection {
  bool have_items;  // that have not begun
  bool need_care;   // since they lack members, or may get stuck
};
struct inspection hipicd_teams_inspect(uint64_t now);

// workers.c

// Wakes a worker, if a core is free. Returns whether it has.
bool hipicd_workers_wake(void);
// The same even if no core is free.
void hipicd_workers_force(void);
// Follows each change after which a ready queue may lack a thread.
void hipicd_workers_staff(void);
// Returns 0 or an errno.
int hipicd_workers_spawn(void* (*run)(void*), void* argument);

// watchdog.c

int hipicd_watchdog_start(void);
// Follows the publishing of work that may need a thread later on.
void hipicd_watchdog_arm(void);

#pragma GCC visibility pop
