#include "launch.h"

#include <stdlib.h>
#include <string.h>

#include "drivers/cpu/check/check.h"

static void release(struct hipicd_scratch* scratch) {
  hipicd_go_cpu_free_room((struct hipicd_cpu_scratch*)scratch);
  free(scratch);
}

// Returns NULL if there is no memory, which it has then reported.
static struct hipicd_cpu_scratch* scratch_for(struct hipicd_cpu_launch* launch, struct hipicd_scratch** own) {
  if (!*own && (*own = calloc(1, sizeof(struct hipicd_cpu_scratch)))) (*own)->release = release;
  struct hipicd_cpu_scratch* scratch = (struct hipicd_cpu_scratch*)*own;
  bool fits = scratch && launch->job.stack_size <= scratch->room.stack_size && launch->job.fibers <= scratch->room.fibers;
  return fits || hipicd_go_cpu_make_room(scratch, launch) ? scratch : NULL;
}

static struct hipicd_outcome run_checked(struct hipicd_job job, const struct hipicd_cpu_launch* launch) {
  struct hipicd_check_room room = {job.launch, launch->argument_bytes, job.stacks, job.fibers * job.stack_size, hipicd_cpu_fail};
  job.checker = hipicd_check_enter((struct hipicd_check_launch*)launch->checks, room, &job.shared);
  struct hipicd_outcome outcome = hipicd_cpu_run(job);
  hipicd_check_leave(job.checker);
  return outcome;
}

static bool run_blocks(const void* data, struct hipicd_chunk chunk) {
  struct hipicd_cpu_launch* launch = (struct hipicd_cpu_launch*)data;
  struct hipicd_job job = launch->job;
  if (__atomic_load_n((uint32_t*)job.stopped, __ATOMIC_RELAXED)) return false;
  struct hipicd_cpu_scratch* scratch = scratch_for(launch, chunk.scratch);
  if (!scratch) return false;
  job.shared = scratch->room.shared, job.stacks = scratch->room.stacks, job.stack_size = scratch->room.stack_size;
  job.first = chunk.first, job.count = chunk.count, job.progress = (uintptr_t)chunk.progress;
  struct hipicd_outcome outcome = launch->checks ? run_checked(job, launch) : hipicd_cpu_run(job);
  if (outcome.faulted) hipicd_go_cpu_fault(scratch, launch, &outcome);
  return !outcome.faulted;
}

uint64_t hipicd_cpu_add_launch(struct hipicd_queue* queue, const struct hipicd_cpu_launch* launch,
                               const struct hipicd_cpu_head* head, const char* values, size_t size) {
  struct {
    struct hipicd_cpu_launch launch;
    _Alignas(64) struct hipicd_cpu_head head;
    char values[];
  }* queued = hipicd_queue_reserve(queue, sizeof *queued + size);
  if (!queued) return 0;
  queued->launch = *launch, queued->head = *head;
  queued->launch.job.launch = (uintptr_t)&queued->head, queued->launch.argument_bytes = sizeof *head + size;
  if (size) memcpy(queued->values, values, size);
  struct hipicd_task task = {run_blocks, launch->job.blocks, launch->warps, (uint64_t*)launch->warp_ps, launch->most_waiting};
  return hipicd_queue_add_task(queue, task);
}
