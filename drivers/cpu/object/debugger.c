#include "debugger.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum action { NO_ACTION, REGISTER, UNREGISTER };

// The debugger finds these two by their names in the symbol table. They are not exported, since another JIT compiler in the
// process has its own.
#pragma GCC visibility push(hidden)
struct {
  uint32_t version, action;
  struct hipicd_jit_entry *changed, *first;
} __jit_debug_descriptor = {.version = 1};

__attribute__((noinline)) void __jit_debug_register_code(void) { __asm__ volatile("" ::: "memory"); }
#pragma GCC visibility pop

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void tell(enum action action, struct hipicd_jit_entry* entry) {
  __jit_debug_descriptor.action = action, __jit_debug_descriptor.changed = entry;
  __jit_debug_register_code();
  __jit_debug_descriptor.action = NO_ACTION, __jit_debug_descriptor.changed = NULL;
}

struct hipicd_jit_entry* hipicd_jit_register(const void* object, uint64_t size) {
  struct hipicd_jit_entry* entry = malloc(sizeof *entry + size);
  if (!entry) return NULL;
  *entry = (struct hipicd_jit_entry){.object = memcpy(entry + 1, object, size), .size = size};
  pthread_mutex_lock(&lock);
  if ((entry->next = __jit_debug_descriptor.first)) entry->next->previous = entry;
  __jit_debug_descriptor.first = entry;
  tell(REGISTER, entry);
  pthread_mutex_unlock(&lock);
  return entry;
}

void hipicd_jit_unregister(struct hipicd_jit_entry* entry) {
  pthread_mutex_lock(&lock);
  *(entry->previous ? &entry->previous->next : &__jit_debug_descriptor.first) = entry->next;
  if (entry->next) entry->next->previous = entry->previous;
  tell(UNREGISTER, entry);
  pthread_mutex_unlock(&lock);
  free(entry);
}
