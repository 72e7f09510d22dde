// Counts faults, and hands the first of each kind and place to Go.
#include <errno.h>
#include <semaphore.h>
#include <unistd.h>

#include "internal.h"

struct hipicd_check_counter {
  enum hipicd_check_kind kind;
  uint32_t other_site;
  uint64_t* count;
  struct hipicd_check_counter* next;
};

static pthread_mutex_t asking = PTHREAD_MUTEX_INITIALIZER;
static sem_t asked, answered;
static const struct hipicd_check_fault* question;
static uint64_t* answer;

void start_faults(void) {
  sem_init(&asked, 0, 0);
  sem_init(&answered, 0, 0);
}

const struct hipicd_check_fault* hipicd_check_await_fault(void) {
  TEMP_FAILURE_RETRY(sem_wait(&asked));
  return question;
}

void hipicd_check_answer(uint64_t* count) {
  answer = count;
  sem_post(&answered);
}

static uint64_t* find_count(struct hipicd_check_site* site, enum hipicd_check_kind kind, uint32_t other_site) {
  struct hipicd_check_counter* counter = __atomic_load_n(&site->counters, __ATOMIC_ACQUIRE);
  while (counter && (counter->kind != kind || counter->other_site != other_site)) counter = counter->next;
  return counter ? counter->count : NULL;
}

static uint64_t* ask(struct hipicd_check_site* site, const struct hipicd_check_fault* fault) {
  static uint64_t unrecorded;
  question = fault;
  sem_post(&asked);
  TEMP_FAILURE_RETRY(sem_wait(&answered));
  struct hipicd_check_counter* counter = must_have(malloc(sizeof *counter));
  *counter = (struct hipicd_check_counter){fault->kind, fault->other.site, answer ? answer : &unrecorded, site->counters};
  __atomic_store_n(&site->counters, counter, __ATOMIC_RELEASE);
  return counter->count;
}

void report_fault(struct hipicd_checker* c, struct hipicd_check_fault fault, uint64_t count) {
  struct hipicd_check_site* site = &c->sites[fault.own.site];
  uint64_t* total = find_count(site, fault.kind, fault.other.site);
  if (!total) {
    fault.own.block = c->block, fault.owner = c->launch->kernel->owner, fault.shape = c->launch->shape;
    pthread_mutex_lock(&asking);
    if (!(total = find_count(site, fault.kind, fault.other.site))) total = ask(site, &fault);
    pthread_mutex_unlock(&asking);
  }
  __atomic_fetch_add(total, count, __ATOMIC_RELAXED);
}

void report_access(struct hipicd_checker* c, enum hipicd_check_kind kind, uint32_t site, uint32_t thread, uintptr_t address,
                   uint64_t size, const struct hipicd_check_memory* memory) {
  report_fault(
      c, (struct hipicd_check_fault){.kind = kind, .own = {site, thread, 0}, .address = address, .size = size, .memory = memory},
      1);
  // A bad read gives 0, so a loop that waits or searches for another value would never end.
  enum { MAX_BAD_READS = 1 << 22 };
  bool refused = kind == HIPICD_CHECK_OUT_OF_BOUNDS || kind == HIPICD_CHECK_USE_AFTER_FREE;
  if (refused && c->sites[site].reads && ++c->bad_reads > MAX_BAD_READS) c->room.fail(address);
}

void free_counters(struct hipicd_check_site* site) {
  for (struct hipicd_check_counter* counter; (counter = site->counters); free(counter)) site->counters = counter->next;
}

// The lanes that give one mask must be exactly those that it names.
void hipicd_check_mask(struct hipicd_checker* c, uint32_t site, uint32_t thread, uint64_t lanes) {
  for (uint32_t left = lanes, calling; left; left &= ~calling) {
    uint32_t first = __builtin_ctz(left), mask = c->lanes.addresses[first];
    calling = 0;
    for (int lane = 0; lane < WARP_SIZE; lane++) calling |= (uint32_t)((uint32_t)c->lanes.addresses[lane] == mask) << lane;
    if ((calling &= left) == mask) continue;
    if (calling & ~mask) first = __builtin_ctz(calling & ~mask);
    struct hipicd_check_fault fault = {
        .kind = HIPICD_CHECK_SYNC_MASK, .own = {site, thread + first, 0}, .mask = mask, .calling = calling};
    report_fault(c, fault, __builtin_popcount(calling));
  }
}
