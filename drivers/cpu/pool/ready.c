// The queues that wait for a leader, in the order in which they came.
#include <pthread.h>

#include "internal.h"

static struct {
  alignas(LINE) pthread_mutex_t lock;
  struct hipicd_queue *first, *last;
  uint64_t tickets;
} list = {.lock = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP};

static void announce(void) {
  hipicd_pool.ready++;
  hipicd_workers_staff();
}

void hipicd_ready_add(struct hipicd_queue* queue) {
  pthread_mutex_lock(&list.lock);
  queue->earlier = list.last, queue->later = NULL, queue->ticket = ++list.tickets;
  *(list.last ? &list.last->later : &list.first) = queue;
  list.last = queue;
  atomic_store_explicit(&queue->is_ready, true, memory_order_relaxed);
  pthread_mutex_unlock(&list.lock);
  announce();
}

// A thread lowers the count before it takes the lock, so that the idle workers do not all contend for that.
struct hipicd_queue* hipicd_ready_take(struct hipicd_queue* wanted) {
  int32_t ready = hipicd_pool.ready;
  do {
    if (ready == 0) return NULL;
  } while (!atomic_compare_exchange_weak(&hipicd_pool.ready, &ready, ready - 1));
  pthread_mutex_lock(&list.lock);
  struct hipicd_queue* queue = !wanted ? list.first : wanted->is_ready ? wanted : NULL;
  if (queue) {
    *(queue->earlier ? &queue->earlier->later : &list.first) = queue->later;
    *(queue->later ? &queue->later->earlier : &list.last) = queue->earlier;
    atomic_store_explicit(&queue->is_ready, false, memory_order_relaxed);
  }
  pthread_mutex_unlock(&list.lock);
  if (!queue) announce();
  return queue;
}

uint64_t hipicd_ready_first_ticket(void) {
  pthread_mutex_lock(&list.lock);
  uint64_t ticket = list.first ? list.first->ticket : 0;
  pthread_mutex_unlock(&list.lock);
  return ticket;
}
