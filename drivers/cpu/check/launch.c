// The state of kernels, of launches and of the threads that run their blocks.
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

#include "internal.h"

struct hipicd_checks hipicd_checks;

void hipicd_check_start(struct hipicd_checks checks) {
  hipicd_checks = checks, hipicd_keeps_call_stacks = true;
  start_faults();
}

void* must_have(void* memory) {
  if (memory) return memory;
  fputs("hipicd: error: there is no memory left for checking kernels; try a smaller problem, or fewer checks\n", stderr);
  abort();
}

uint64_t in_order(struct hipicd_queue* queue, bool (*action)(const void*, struct hipicd_chunk), const void* data, size_t size) {
  if (!queue) return action(data, (struct hipicd_chunk){0});
  void* queued = hipicd_queue_reserve(queue, size);
  if (!queued) return 0;
  memcpy(queued, data, size);
  return hipicd_queue_add_task(queue, (struct hipicd_task){.run = action, .items = 1});
}

struct hipicd_check_kernel* hipicd_check_new_kernel(uint32_t sites, uint32_t variables) {
  struct hipicd_check_kernel* k = calloc(1, sizeof *k + sites * sizeof *k->sites + variables * sizeof *k->variables);
  if (!k) return NULL;
  k->sites = (struct hipicd_check_site*)(k + 1), k->site_count = sites;
  k->variables = (struct hipicd_check_variable*)(k->sites + sites);
  return k;
}

void hipicd_check_free_kernel(struct hipicd_check_kernel* kernel) {
  for (uint32_t i = 0; i < kernel->site_count; i++) free_counters(&kernel->sites[i]);
  free(kernel);
}

struct hipicd_check_launch* hipicd_check_new_launch(struct hipicd_check_kernel* kernel, struct hipicd_check_shape shape) {
  static uint32_t launches;
  struct hipicd_check_launch* launch = malloc(sizeof *launch);
  if (!launch) return NULL;
  uint64_t blocks = (uint64_t)shape.grid[0] * shape.grid[1] * shape.grid[2];
  *launch = (struct hipicd_check_launch){
      .kernel = kernel,
      .shape = shape,
      .era = __atomic_add_fetch(&launches, 1, __ATOMIC_RELAXED),
      .levels = clocks_levels((blocks < UINT32_MAX ? blocks : UINT32_MAX) * 2 * MAX_WARPS),
      .warps = (shape.block[0] * shape.block[1] * shape.block[2] + WARP_SIZE - 1) / WARP_SIZE,
      .atomics = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP,
  };
  return launch;
}

static bool end_launch(const void* data, struct hipicd_chunk chunk) {
  struct hipicd_check_launch* launch = *(struct hipicd_check_launch* const*)data;
  forget_releases(&launch->releases);
  free(launch);
  return true;
}

uint64_t hipicd_check_end_launch(struct hipicd_queue* queue, struct hipicd_check_launch* launch) {
  return in_order(queue, end_launch, &launch, sizeof launch);
}

struct grave {
  void* thing;
  void (*release)(void*);
  struct grave* next;
};

// It guards the lists of checkers and of graves.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct hipicd_checker *running, *idle;
static struct grave *graves, **graves_end = &graves;  // the oldest first
static uint64_t buried, released;

static void release_graves(void) {
  if (!graves) return;
  uint64_t unseen = buried;
  for (struct hipicd_checker* c = running; c; c = c->next) unseen = c->entered < unseen ? c->entered : unseen;
  for (; released < unseen; released++) {
    struct grave* grave = graves;
    grave->release(grave->thing);
    graves = grave->next;
    free(grave);
  }
  if (!graves) graves_end = &graves;
}

void bury(void* thing, void (*release)(void*)) {
  struct grave* grave = must_have(malloc(sizeof *grave));
  *grave = (struct grave){thing, release, NULL};
  pthread_mutex_lock(&lock);
  *graves_end = grave, graves_end = &grave->next, buried++;
  if (!running) release_graves();
  pthread_mutex_unlock(&lock);
}

// Each shared variable lies in the middle of a stride of its own, so an address tells which one it has strayed from.
static void make_shared_memory(struct hipicd_checker* c, uint32_t count) {
  for (uint32_t i = 0; i < c->shared_capacity; i++) shadow_free(&c->shared[i].shadow);
  if (c->shared_memory) munmap(c->shared_memory, (size_t)c->shared_capacity * HIPICD_CHECK_SHARED_STRIDE);
  char* memory = mmap(NULL, (size_t)count * HIPICD_CHECK_SHARED_STRIDE, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  c->shared_memory = must_have(memory == MAP_FAILED ? NULL : memory);
  madvise(memory, (size_t)count * HIPICD_CHECK_SHARED_STRIDE, MADV_NOHUGEPAGE);
  c->shared = must_have(reallocarray(c->shared, c->shared_capacity = count, sizeof *c->shared));
  for (uint32_t i = 0; i < count; i++) {
    uintptr_t base = (uintptr_t)memory + (size_t)i * HIPICD_CHECK_SHARED_STRIDE + HIPICD_CHECK_SHARED_STRIDE / 2;
    c->shared[i] = (struct object){
        .base = base,
        .shadow = shadow_new(base, HIPICD_CHECK_SHARED_BYTES, true),
        .memory = {.space = HIPICD_CHECK_SHARED, .base = base, .name = i + 1},
    };
  }
}

struct hipicd_checker* hipicd_check_enter(struct hipicd_check_launch* launch, struct hipicd_check_room room, uintptr_t* shared) {
  pthread_mutex_lock(&lock);
  struct hipicd_checker* c = idle;
  if (c) {
    idle = c->next;
  } else {
    c = memset(must_have(aligned_alloc(LINE_BYTES, (sizeof *c / LINE_BYTES + 1) * LINE_BYTES)), 0, sizeof *c);
  }
  if (running) running->link = &c->next;
  c->next = running, c->link = &running, running = c, c->entered = buried;
  pthread_mutex_unlock(&lock);

  const struct hipicd_check_kernel* k = launch->kernel;
  c->launch = launch, c->sites = k->sites, c->room = room, c->block = UINT64_MAX, c->probed_page = UINTPTR_MAX;
  memset(c->cached, 0, sizeof c->cached);
  if (k->shared_count > c->shared_capacity) make_shared_memory(c, k->shared_count);
  for (uint32_t i = 0; i < k->shared_count; i++) {
    c->shared[i].live_size = c->shared[i].memory.size =
        k->variables[i].dynamic ? launch->shape.dynamic_bytes : k->variables[i].size;
  }
  *shared = (uintptr_t)c->shared_memory + HIPICD_CHECK_SHARED_STRIDE / 2;
  return c;
}

static void end_block(struct hipicd_checker* c) {
  if (hipicd_checks.races) forget_order(c);
  if (c->taints.count) table_clear(&c->taints);
  c->lanes.has_private_taints = c->last_taint = c->bad_reads = 0;
  for (uint32_t i = 0; i < c->launch->warps; i++) c->warps[i].local_count = 0;
}

// With fibers, each warp calls this.
void hipicd_check_begin_block(struct hipicd_checker* c, uint64_t block) {
  if (block == c->block) return;
  end_block(c);
  c->block = block, c->shared_era++;
  for (uint32_t i = 0; hipicd_checks.uninitialised && i < c->launch->kernel->shared_count; i++) {
    memset(c->shared[i].shadow.written, 0, (c->shared[i].live_size + 7) / 8);
  }
}

void hipicd_check_leave(struct hipicd_checker* c) {
  hipicd_check_end_atomic(c);  // which a fault may have cut short
  end_block(c);
  pthread_mutex_lock(&lock);
  if ((*c->link = c->next)) c->next->link = c->link;
  c->next = idle, idle = c;
  release_graves();
  pthread_mutex_unlock(&lock);
}
