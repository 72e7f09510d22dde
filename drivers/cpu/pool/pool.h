// Runs the commands of in-order queues on the process's cores. docs/drivers.md says how the threads behave.
//
// Queues and gates are never freed, and their timelines never go back. So a point on a timeline needs no reference count.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HIPICD_POOL_MAX_THREADS = 8192 };

// Says how many threads may run at once, and lets them use the calling thread's cores. Call this once.
void hipicd_pool_configure(uint32_t threads);

// Starts the threads without which work might never run. Returns 0 or an errno. Call this once, before any command.
int hipicd_pool_start(void);

// In nanoseconds.
uint64_t hipicd_pool_now(void);

// A timeline counts a queue's finished commands, or how often a gate has opened. Its first word is that count.
struct hipicd_timeline;

// Returns NULL if there is no memory.
struct hipicd_timeline* hipicd_timeline_new(void);

// Moves a gate's timeline forward.
void hipicd_timeline_advance(struct hipicd_timeline* timeline, uint64_t position);

// Returns when the position is reached. Meanwhile, the calling thread may run the commands up to it, and no others.
// Returns false at once in a signal handler that has interrupted such a command, which cannot end before the handler does.
bool hipicd_timeline_wait(struct hipicd_timeline* timeline, uint64_t position);

// Has hipicd_go_pool_reached called with a handle when the position is reached. Returns false if there is no memory.
bool hipicd_timeline_notify(struct hipicd_timeline* timeline, uint64_t position, uintptr_t handle);
void hipicd_go_pool_reached(uintptr_t handle);

// Memory that a task gives to a thread, and that stays with it for later tasks.
struct hipicd_scratch {
  void (*release)(struct hipicd_scratch*);
  bool is_large;  // so an idle thread does not keep it
  struct hipicd_scratch* next;
};

// What the threads of a task share. It starts at zero.
struct hipicd_progress {
  uint32_t stalls;    // counts the times that an item has waited for long
  uint64_t arrivals;  // of items at a barrier
};

// Some consecutive items of a task.
struct hipicd_chunk {
  uint64_t first, count;
  struct hipicd_scratch** scratch;  // the thread's, or a pointer to NULL
  struct hipicd_progress* progress;
};

// A command whose items may run in any order, and at the same time.
struct hipicd_task {
  // Returns false if the items that have not begun must be left out.
  bool (*run)(const void* data, struct hipicd_chunk chunk);
  uint64_t items;
  // An item is so many units of work. The pool keeps the time of one in *unit_ps, which is 0 at first.
  uint64_t units;
  uint64_t* unit_ps;
  // Unless this is 0, items may wait for one another. They then start in order, and up to so many get a thread each.
  uint32_t most_waiting;
};

// The time at which a queue reached a place.
struct hipicd_stamp;

// Calls that add to one queue must not overlap. They return the command's position on the timeline, or 0 if there is no memory.
struct hipicd_queue;

// Returns NULL if there is no memory.
struct hipicd_queue* hipicd_queue_new(void);

struct hipicd_timeline* hipicd_queue_timeline(struct hipicd_queue* queue);

// Returns room for the data of the next task, aligned to 64 bytes, or NULL if there is no memory.
void* hipicd_queue_reserve(struct hipicd_queue* queue, size_t size);

// Follows a hipicd_queue_reserve that has succeeded.
uint64_t hipicd_queue_add_task(struct hipicd_queue* queue, struct hipicd_task task);

uint64_t hipicd_queue_add_wait(struct hipicd_queue* queue, struct hipicd_timeline* timeline, uint64_t position);

struct hipicd_stamped {
  uint64_t position;
  struct hipicd_stamp* stamp;
};
struct hipicd_stamped hipicd_queue_add_stamp(struct hipicd_queue* queue);

// Returns 0 until the queue has reached the stamp.
uint64_t hipicd_stamp_time(const struct hipicd_stamp* stamp);

// This may come before the queue reaches the stamp.
void hipicd_stamp_release(struct hipicd_stamp* stamp);
