// Runs the blocks of a kernel on the calling thread, each warp on a stack of its own if it needs one.
// kernel/emit/cpu/abi.go describes the code's side of this.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "drivers/cpu/pool/pool.h"

struct hipicd_fiber {
  void* stack;
  struct hipicd_fiber* next;
  uint64_t block;
  uint32_t thread;
  struct hipicd_checker* checker;

  struct hipicd_worker* worker;
  uint64_t ended, grid_barriers;  // how many blocks and barriers it has behind it
} __attribute__((aligned(64)));

struct hipicd_job {
  uintptr_t code, launch, shared;
  uintptr_t stacks;  // the first fiber's lowest address, with the others' after it
  size_t stack_size;
  uint32_t fibers;
  uint64_t first, count, blocks;  // the last is the whole grid's
  uintptr_t progress;
  uintptr_t stopped;  // of a uint32_t that is not 0 after a fault
  struct hipicd_checker* checker;
};

struct hipicd_outcome {
  bool faulted;
  uintptr_t address;
  uint64_t block;
  uint32_t thread;  // the first of the warp
};

struct hipicd_outcome hipicd_cpu_run(struct hipicd_job job);

// Runs a job that has no progress to share, and that gives up any long wait.
struct hipicd_outcome hipicd_cpu_run_alone(struct hipicd_job job);

// From now on, a fault in hipicd_cpu_run ends that call and not the process.
void hipicd_cpu_catch_faults(void);

void hipicd_cpu_barrier(struct hipicd_fiber* fiber);
void hipicd_cpu_grid_barrier(struct hipicd_fiber* fiber);
void hipicd_cpu_yield(struct hipicd_fiber* fiber);
void hipicd_cpu_end_block(struct hipicd_fiber* fiber);

// On a fiber, it ends the job as a fault at an address would.
void hipicd_cpu_fail(uintptr_t address);
