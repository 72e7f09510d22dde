#include "fiber.h"

#include <sched.h>
#include <signal.h>
#include <ucontext.h>

#include "internal/faults/faults.h"

enum { MAX_FIBERS = 32 };

struct hipicd_worker {
  struct hipicd_fiber fibers[MAX_FIBERS], home;
  struct hipicd_job job;
  struct hipicd_outcome outcome;
  uint64_t ends;              // how often any warp has ended a block
  uint64_t grid_barriers;     // at which the block has arrived
  uint32_t running, arrived;  // warps of the block, in all and at the barrier
  uint32_t barriers, yields;  // so far
};

static __thread struct hipicd_worker* current __attribute__((tls_model("initial-exec")));

// hipicd_cpu_switch(from, to) saves the running fiber and enters another, as hipicd_cpu_resume does for the one in rdi.
// hipicd_cpu_start is where a new fiber is entered.
__asm__(
    ".pushsection .text\n"
    "hipicd_cpu_switch:\n"
    "  push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15\n"
    "  lea 1f(%rip), %rax; push %rax\n"
    "  mov %rsp, (%rdi); mov %rsi, %rdi\n"
    "hipicd_cpu_resume:\n"
    "  mov (%rdi), %rsp; pop %rax; jmp *%rax\n"
    "1:pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp; ret\n"
    ".type hipicd_cpu_start, @function\n"
    "hipicd_cpu_start:\n"
    "  .cfi_startproc; .cfi_undefined rip\n"  // a backtrace ends here
    "  xor %ebp, %ebp; call hipicd_cpu_main; ud2\n"
    "  .cfi_endproc; .size hipicd_cpu_start, . - hipicd_cpu_start\n"
    ".popsection");

#pragma GCC visibility push(hidden)
void hipicd_cpu_switch(struct hipicd_fiber* from, struct hipicd_fiber* to);
void hipicd_cpu_resume(void);
void hipicd_cpu_start(void);

// No fiber returns from the code before all have ended the last block.
__attribute__((used)) void hipicd_cpu_main(struct hipicd_fiber* fiber) {
  struct hipicd_worker* w = fiber->worker;
  typedef void entry(uintptr_t launch, struct hipicd_fiber*, uintptr_t shared, uint32_t warp, uint64_t first, uint64_t count);
  ((entry*)w->job.code)(w->job.launch, fiber, w->job.shared, (uint32_t)(fiber - w->fibers), w->job.first, w->job.count);
  hipicd_cpu_switch(fiber, &w->home);
}
#pragma GCC visibility pop

struct hipicd_outcome hipicd_cpu_run(struct hipicd_job job) {
  // Stacks whose tops are a multiple of 4 KiB apart would evict one another from the cache.
  enum { STAGGER = 17 * 64 };
  struct hipicd_worker w;
  w.job = job, w.outcome = (struct hipicd_outcome){0};
  w.ends = w.grid_barriers = w.arrived = w.barriers = w.yields = 0, w.running = job.fibers;
  for (uint32_t i = 0; i < job.fibers; i++) {
    void (**top)(void) = (void (**)(void))(job.stacks + (i + 1) * job.stack_size - i * STAGGER);
    *--top = hipicd_cpu_start;
    w.fibers[i] =
        (struct hipicd_fiber){.stack = top, .next = &w.fibers[(i + 1) % job.fibers], .checker = job.checker, .worker = &w};
  }
  current = &w;
  hipicd_cpu_switch(&w.home, w.fibers);
  current = NULL;
  return w.outcome;
}

struct hipicd_outcome hipicd_cpu_run_alone(struct hipicd_job job) {
  static const uint32_t stopped = 1;
  job.stopped = (uintptr_t)&stopped;
  return hipicd_cpu_run(job);
}

static void release_if_all_arrived(struct hipicd_worker* w) {
  if (w->arrived > 0 && w->arrived == w->running) w->arrived = 0, w->barriers++;
}

void hipicd_cpu_barrier(struct hipicd_fiber* fiber) {
  struct hipicd_worker* w = fiber->worker;
  uint32_t barrier = w->barriers;
  w->arrived++;
  release_if_all_arrived(w);
  while (w->barriers == barrier) hipicd_cpu_switch(fiber, fiber->next);
}

void hipicd_cpu_yield(struct hipicd_fiber* fiber) {
  // What the block waits for may need this core, or a worker that does not exist yet.
  enum { LONG_WAIT = 1 << 12 };
  struct hipicd_worker* w = fiber->worker;
  if (++w->yields % LONG_WAIT == 0) {
    struct hipicd_progress* progress = (struct hipicd_progress*)w->job.progress;
    if (__atomic_load_n((uint32_t*)w->job.stopped, __ATOMIC_RELAXED)) hipicd_cpu_switch(fiber, &w->home);
    __atomic_fetch_add(&progress->stalls, 1, __ATOMIC_RELAXED);
    sched_yield();
  }
  hipicd_cpu_switch(fiber, fiber->next);
}

// Code that calls this runs one block at a time.
void hipicd_cpu_grid_barrier(struct hipicd_fiber* fiber) {
  struct hipicd_worker* w = fiber->worker;
  uint64_t *arrivals = &((struct hipicd_progress*)w->job.progress)->arrivals, round = ++fiber->grid_barriers;
  hipicd_cpu_barrier(fiber);
  if (w->grid_barriers < round) {
    w->grid_barriers = round;
    __atomic_fetch_add(arrivals, 1, __ATOMIC_SEQ_CST);
  }
  while (__atomic_load_n(arrivals, __ATOMIC_SEQ_CST) < round * w->job.blocks) hipicd_cpu_yield(fiber);
}

void hipicd_cpu_end_block(struct hipicd_fiber* fiber) {
  struct hipicd_worker* w = fiber->worker;
  uint64_t all = ++fiber->ended * w->job.fibers;
  w->running--;
  release_if_all_arrived(w);
  if (++w->ends == all) w->running = w->job.fibers;
  // Even the last warp lets the others go first, so that each still gets one turn between two barriers.
  do hipicd_cpu_switch(fiber, fiber->next);
  while (w->ends < all);
}

// The fiber that faulted is the one whose stack the thread is on, or has just run off. Returns NULL if there is none.
static struct hipicd_fiber* note_fault(struct hipicd_worker* w, uintptr_t stack, uintptr_t address) {
  size_t index = (stack - w->job.stacks) / w->job.stack_size;
  if (index >= w->job.fibers) return NULL;
  w->outcome = (struct hipicd_outcome){true, address, w->fibers[index].block, w->fibers[index].thread};
  return &w->fibers[index];
}

void hipicd_cpu_fail(uintptr_t address) {
  hipicd_cpu_switch(note_fault(current, (uintptr_t)__builtin_frame_address(0), address), &current->home);
}

static bool catch_fault(const siginfo_t* info, void* context) {
  struct hipicd_worker* w = current;
  if (!w || info->si_code <= 0) return false;
  greg_t* registers = ((ucontext_t*)context)->uc_mcontext.gregs;
  if (!note_fault(w, registers[REG_RSP], (uintptr_t)info->si_addr)) return false;
  registers[REG_RDI] = (greg_t)&w->home;
  registers[REG_RIP] = (greg_t)hipicd_cpu_resume;
  return true;
}

void hipicd_cpu_catch_faults(void) { hipicd_faults_filter(catch_fault); }
