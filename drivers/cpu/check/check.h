// The runtime of checked kernels. kernel/instrument says what their code asks of it, and docs/check.md what it finds.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "drivers/cpu/pool/pool.h"
#include "internal/callstack/callstack.h"

// The checks besides that of memory.
struct hipicd_checks {
  bool races, uninitialised, lockstep;
};

// Call this once, before anything else here.
void hipicd_check_start(struct hipicd_checks checks);

// An instrument.Site.
struct hipicd_check_site {
  uint32_t size, align, variable;
  bool reads, writes, updates, whole;
  bool skips_races, only_races;
  bool atomic, is_volatile, block_scope, acquires, releases, observes;
  uint32_t frame;  // Go's number for the place of a malloc or a free
  struct hipicd_check_counter* counters;
};

// An instrument.Variable.
struct hipicd_check_variable {
  uint64_t size, stride;
  bool dynamic;
};

// One version of a kernel.
struct hipicd_check_kernel {
  struct hipicd_check_site* sites;
  struct hipicd_check_variable* variables;  // the shared ones come first
  uint32_t site_count, shared_count;
  bool waits;
  uintptr_t image, image_size;  // where its constants are
  uintptr_t owner;              // Go's handle
};

// Returns NULL if there is no memory. The caller fills it in.
struct hipicd_check_kernel* hipicd_check_new_kernel(uint32_t sites, uint32_t variables);
void hipicd_check_free_kernel(struct hipicd_check_kernel* kernel);

struct hipicd_check_shape {
  uint32_t grid[3], block[3], dynamic_bytes;
};

// What the blocks of a launch share. Returns NULL if there is no memory.
struct hipicd_check_launch* hipicd_check_new_launch(struct hipicd_check_kernel* kernel, struct hipicd_check_shape shape);

// Functions that take a queue act in its order, and return their position there. With NULL they act at once, and return 1.
// They return 0 if there is no memory.
uint64_t hipicd_check_end_launch(struct hipicd_queue* queue, struct hipicd_check_launch* launch);

// What a thread needs to run some blocks of a launch. It starts as cpu.Checker does.
struct hipicd_checker;

struct hipicd_check_room {
  uintptr_t arguments, argument_bytes, stacks, stack_bytes;
  void (*fail)(uintptr_t address);  // ends the launch, as a fault at an address does
};

// Gives the blocks' shared memory too.
struct hipicd_checker* hipicd_check_enter(struct hipicd_check_launch* launch, struct hipicd_check_room room, uintptr_t* shared);
void hipicd_check_leave(struct hipicd_checker* checker);

enum { HIPICD_CHECK_SHARED_STRIDE = 1 << 20, HIPICD_CHECK_SHARED_BYTES = 256 << 10 };

// The kernel-visible start of a checker.
struct hipicd_check_lanes {
  uint64_t addresses[32];
  uint32_t taints[32];
  uint64_t zeros[2], sink[2];
  uint32_t has_private_taints;
};

enum hipicd_check_space {
  HIPICD_CHECK_DEVICE,
  HIPICD_CHECK_MANAGED,
  HIPICD_CHECK_PINNED,
  HIPICD_CHECK_VARIABLE,
  HIPICD_CHECK_HEAP,
  HIPICD_CHECK_SHARED,
  HIPICD_CHECK_PRIVATE,
};

// Where memory was made or freed.
struct hipicd_check_origin {
  struct hipicd_call_stack* host;  // or NULL
  uint32_t frame;                  // in a kernel, or 0
};

// What a report says of an allocation or a variable.
struct hipicd_check_memory {
  enum hipicd_check_space space;
  uintptr_t base, size;
  uint32_t name;  // the number of one of the kernel's variables, or else Go's for the name of a global one
  struct hipicd_check_origin made, freed;
};

// Marks addresses as the device's, so that they are never taken for the host's. Undoing that forgets all that was in them.
bool hipicd_check_reserve(uintptr_t base, uintptr_t size);
void hipicd_check_unreserve(uintptr_t base);

// Lets kernels use an allocation, in place of any that it overlaps. It was made by the HIP call in progress.
uint64_t hipicd_check_track(struct hipicd_queue* queue, struct hipicd_check_memory memory, bool unwritten);

// Ends the allocations in a range.
uint64_t hipicd_check_retire(struct hipicd_queue* queue, uintptr_t base, uintptr_t size);

// Rows of bytes that a command writes. Their source is 0 for a fill.
struct hipicd_check_transfer {
  struct hipicd_check_rows {
    uintptr_t first, pitch, slice_pitch;
  } to, from;
  uint64_t width, height, depth;
};

uint64_t hipicd_check_transfer(struct hipicd_queue* queue, struct hipicd_check_transfer transfer);

enum hipicd_check_kind {
  HIPICD_CHECK_OUT_OF_BOUNDS,
  HIPICD_CHECK_USE_AFTER_FREE,
  HIPICD_CHECK_MISALIGNED,
  HIPICD_CHECK_HOST_POINTER,
  HIPICD_CHECK_RACE,
  HIPICD_CHECK_UNINITIALISED,
  HIPICD_CHECK_SYNC_MASK,
  HIPICD_CHECK_LOCKSTEP,
};

struct hipicd_check_side {
  uint32_t site, thread;
  uint64_t block;
};

// The first fault of its kind at a site.
struct hipicd_check_fault {
  enum hipicd_check_kind kind;
  struct hipicd_check_side own, other;  // the other is a race's earlier access, or the use of an uninitialised value
  uintptr_t address, size;
  const struct hipicd_check_memory* memory;  // or NULL
  uint32_t mask, calling;
  uintptr_t owner;
  struct hipicd_check_shape shape;
};

// Kernels run on stacks from which Go cannot be called. So one thread waits here for each new fault, and the kernel
// waits until that thread has answered with the place where such faults are counted.
const struct hipicd_check_fault* hipicd_check_await_fault(void);
void hipicd_check_answer(uint64_t* count);

// What kernels call. thread is the warp's first, except in the last three, which serve one lane.
uint64_t hipicd_check_row(struct hipicd_checker* c, uint32_t site, uint32_t thread, uint64_t lanes, uintptr_t first,
                          int64_t stride);
uint64_t hipicd_check_lanes(struct hipicd_checker* c, uint32_t site, uint32_t thread, uint64_t lanes);
uint64_t hipicd_check_private(struct hipicd_checker* c, uint32_t site, uint32_t thread, uint64_t lanes);
void hipicd_check_use(struct hipicd_checker* c, uint32_t site, uint32_t thread, uint64_t lanes);
void hipicd_check_mask(struct hipicd_checker* c, uint32_t site, uint32_t thread, uint64_t lanes);
void hipicd_check_begin_block(struct hipicd_checker* c, uint64_t block);
void hipicd_check_end_atomic(struct hipicd_checker* c);
void hipicd_check_push_local(struct hipicd_checker* c, uint32_t thread, uint32_t variable, uintptr_t first);
void hipicd_check_pop_locals(struct hipicd_checker* c, uint32_t thread, uint32_t count);
void hipicd_check_barrier(struct hipicd_checker* c, uint32_t thread, uint32_t lanes);
void hipicd_check_converge(struct hipicd_checker* c, uint32_t thread, uint32_t lanes);
void hipicd_check_fence(struct hipicd_checker* c, uint32_t site, uint32_t thread, uint32_t lanes);
void hipicd_check_grid_arrive(struct hipicd_checker* c, uint32_t thread, uint32_t lanes);
void hipicd_check_grid_depart(struct hipicd_checker* c, uint32_t thread, uint32_t lanes);
uint32_t hipicd_check_copy(struct hipicd_checker* c, uint32_t site, uint32_t thread, uintptr_t to, uint64_t size, uintptr_t from);
void hipicd_check_malloc(struct hipicd_checker* c, uint32_t site, uint32_t thread, uintptr_t base, uint64_t size);
void hipicd_check_free(struct hipicd_checker* c, uint32_t site, uint32_t thread, uintptr_t base);
