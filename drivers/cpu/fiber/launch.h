// Makes a launch a task of the pool, whose items are its blocks.
#pragma once
#include "fiber.h"

// The memory in which one thread runs blocks.
struct hipicd_room {
  uintptr_t shared, stacks;
  size_t stack_size;
  uint32_t fibers;
};

struct hipicd_cpu_launch {
  struct hipicd_job job;  // without a room and without blocks to run, but with the least stack size
  uint32_t warps;         // in a block
  uint32_t most_waiting;
  uintptr_t argument_bytes;  // with the head
  uintptr_t warp_ps;
  uintptr_t owner;   // Go's own, for the report of a failure
  uintptr_t checks;  // a struct hipicd_check_launch, or 0
};

// What the code reads before the values.
struct hipicd_cpu_head {
  uint32_t words[16];
};

// Returns the launch's position in the queue, or 0 if there is no memory.
uint64_t hipicd_cpu_add_launch(struct hipicd_queue* queue, const struct hipicd_cpu_launch* launch,
                               const struct hipicd_cpu_head* head, const char* values, size_t size);

// A thread's scratch memory.
struct hipicd_cpu_scratch {
  struct hipicd_scratch base;
  struct hipicd_room room;
  uintptr_t worker;  // Go's handle, or 0
};

// Go exports these, for what is rare.
bool hipicd_go_cpu_make_room(struct hipicd_cpu_scratch* scratch, struct hipicd_cpu_launch* launch);
void hipicd_go_cpu_free_room(struct hipicd_cpu_scratch* scratch);
void hipicd_go_cpu_fault(struct hipicd_cpu_scratch* scratch, struct hipicd_cpu_launch* launch, struct hipicd_outcome* outcome);
