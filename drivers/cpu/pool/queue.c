// A queue's commands. One thread adds them and one leads at a time, so they need no lock.
#include <sched.h>
#include <stdlib.h>

#include "internal.h"

enum {
  SEGMENT_BYTES = 8 << 10,
  // How many commands a worker runs of one queue while others wait for a leader.
  TURN = 16,
};

struct hipicd_stamp {
  _Atomic uint64_t time;
  _Atomic bool half_released;  // by the queue or by the caller
};

// A task's data follows it.
struct command {
  alignas(LINE) enum { TASK, WAIT, STAMP, NEXT_SEGMENT } kind;
  size_t size;
  union {
    struct hipicd_task task;
    struct {
      struct hipicd_timeline* timeline;
      uint64_t position;
    } wait;
    struct hipicd_stamp* stamp;
    struct segment* next_segment;
  };
};

// Commands follow it.
struct segment {
  alignas(LINE) size_t size;
};

static struct segment* new_segment(size_t size) {
  struct segment* segment = aligned_alloc(LINE, size);
  if (segment) segment->size = size;
  return segment;
}

// The end of each segment has room for the command that leads to the next.
static void write_to(struct hipicd_queue* queue, struct segment* segment) {
  queue->write = (char*)(segment + 1);
  queue->write_end = (char*)segment + segment->size - sizeof(struct command);
}

struct hipicd_queue* hipicd_queue_new(void) {
  struct hipicd_queue* queue = aligned_alloc(LINE, sizeof *queue);
  struct segment* segment = new_segment(SEGMENT_BYTES / 8);
  if (!queue || !segment) {
    free(queue), free(segment);
    return NULL;
  }
  *queue = (struct hipicd_queue){.first_segment = segment, .read = (char*)(segment + 1), .blocked.queue = queue};
  write_to(queue, segment);
  hipicd_timeline_init(&queue->timeline, queue);
  return queue;
}

struct hipicd_timeline* hipicd_queue_timeline(struct hipicd_queue* queue) { return &queue->timeline; }

void* hipicd_queue_reserve(struct hipicd_queue* queue, size_t size) {
  queue->reserved = sizeof(struct command) + (size + LINE - 1) / LINE * LINE;
  if (queue->reserved > (size_t)(queue->write_end - queue->write)) {
    size_t needed = sizeof(struct segment) + queue->reserved + sizeof(struct command);
    struct segment* segment = needed > SEGMENT_BYTES ? NULL : atomic_exchange(&queue->spare_segment, NULL);
    if (!segment && !(segment = new_segment(needed > SEGMENT_BYTES ? needed : SEGMENT_BYTES))) return NULL;
    *(struct command*)queue->write = (struct command){.kind = NEXT_SEGMENT, .next_segment = segment};
    write_to(queue, segment);
  }
  return queue->write + sizeof(struct command);
}

// This writes added and then reads active. hipicd_queue_let_go does the opposite, so one sees the other.
static uint64_t add(struct hipicd_queue* queue, struct command* command) {
  command->size = queue->reserved;
  *(struct command*)queue->write = *command;
  queue->write += queue->reserved;
  int cpu = sched_getcpu();
  if (hipicd_pool.host_cpu != cpu) hipicd_pool.host_cpu = cpu;
  queue->added = ++queue->count;
  if (!queue->active && !atomic_exchange(&queue->active, true)) hipicd_ready_add(queue);
  return queue->count;
}

uint64_t hipicd_queue_add_task(struct hipicd_queue* queue, struct hipicd_task task) {
  if (task.items > 1) atomic_store_explicit(&hipicd_pool.launched_at, hipicd_pool_now(), memory_order_relaxed);
  return add(queue, &(struct command){.kind = TASK, .task = task});
}

uint64_t hipicd_queue_add_wait(struct hipicd_queue* queue, struct hipicd_timeline* timeline, uint64_t position) {
  return hipicd_queue_reserve(queue, 0) ? add(queue, &(struct command){.kind = WAIT, .wait = {timeline, position}}) : 0;
}

struct hipicd_stamped hipicd_queue_add_stamp(struct hipicd_queue* queue) {
  struct hipicd_stamp* stamp = hipicd_queue_reserve(queue, 0) ? calloc(1, sizeof *stamp) : NULL;
  return (struct hipicd_stamped){stamp ? add(queue, &(struct command){.kind = STAMP, .stamp = stamp}) : 0, stamp};
}

uint64_t hipicd_stamp_time(const struct hipicd_stamp* stamp) { return stamp->time; }

void hipicd_stamp_release(struct hipicd_stamp* stamp) {
  if (atomic_exchange(&stamp->half_released, true)) free(stamp);
}

bool hipicd_queue_has_commands(struct hipicd_queue* queue) {
  return queue->known > queue->finished || (queue->known = queue->added) > queue->finished;
}

void hipicd_queue_let_go(struct hipicd_queue* queue) {
  uint64_t finished = queue->finished;
  queue->active = false;
  if (queue->added > finished && !atomic_exchange(&queue->active, true)) hipicd_ready_add(queue);
}

static struct command* first_command(struct hipicd_queue* queue) {
  struct command* command = (struct command*)queue->read;
  while (command->kind == NEXT_SEGMENT) {
    struct segment* used = queue->first_segment;
    queue->first_segment = command->next_segment;
    command = (struct command*)(queue->read = (char*)(queue->first_segment + 1));
    free(used->size == SEGMENT_BYTES ? atomic_exchange(&queue->spare_segment, used) : used);
  }
  return command;
}

void hipicd_queue_finish_command(struct hipicd_queue* queue) {
  queue->read += ((struct command*)queue->read)->size;
  hipicd_timeline_advance(&queue->timeline, ++queue->finished);
}

// Returns false if the thread no longer leads the queue.
static bool run(struct thread* self, struct hipicd_queue* queue, const struct command* command) {
  switch (command->kind) {
    case TASK:
      if (command->task.items > 1) return hipicd_team_run(self, queue, &command->task, command + 1);
      command->task.run(command + 1, (struct hipicd_chunk){0, 1, &self->scratch, &(struct hipicd_progress){0}});
      break;
    case WAIT:
      queue->blocked.position = command->wait.position;
      return command->wait.timeline->reached >= command->wait.position ||
             !hipicd_timeline_add_waiter(command->wait.timeline, &queue->blocked);
    case STAMP:
      command->stamp->time = hipicd_pool_now();
      hipicd_stamp_release(command->stamp);
      break;
    case NEXT_SEGMENT: break;
  }
  return true;
}

bool hipicd_queue_lead(struct thread* self, struct hipicd_queue* queue) {
  for (uint64_t turn = 0; hipicd_queue_has_commands(queue); turn++) {
    if (self->awaited ? queue->finished >= self->until : turn >= TURN && queues_lack_leaders()) {
      hipicd_ready_add(queue);
      return false;
    }
    if (!run(self, queue, first_command(queue))) return false;
    hipicd_queue_finish_command(queue);
  }
  return true;
}
