#include "handles.h"

#include <pthread.h>
#include <stddef.h>
#include <sys/mman.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct hipicd_handle* arena;
static size_t used;  // slots ever handed out; a reader that sees it non-zero sees the arena too
static struct hipicd_handle *oldest_free, *newest_free;
static size_t free_count;

static struct hipicd_handle* take_slot(void) {
  if (free_count > HIPICD_REUSE_DELAY || (free_count && used == HIPICD_MAX_HANDLES)) {
    struct hipicd_handle* slot = oldest_free;
    oldest_free = slot->next_free;
    free_count--;
    return slot;
  }
  if (!arena) {
    void* memory =
        mmap(NULL, HIPICD_MAX_HANDLES * sizeof *arena, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) return NULL;
    arena = memory;
  }
  if (used == HIPICD_MAX_HANDLES) return NULL;
  return &arena[__atomic_fetch_add(&used, 1, __ATOMIC_RELEASE)];
}

struct hipicd_handle* hipicd_handle_new(const struct hipicd_table* table, enum hipicd_kind kind, int32_t ordinal,
                                        uintptr_t object) {
  pthread_mutex_lock(&lock);
  struct hipicd_handle* handle = take_slot();
  pthread_mutex_unlock(&lock);
  if (!handle) return NULL;
  handle->table = table;
  handle->ordinal = ordinal;
  handle->object = object;
  __atomic_store_n(&handle->kind, kind, __ATOMIC_RELEASE);
  return handle;
}

struct hipicd_handle* hipicd_handle_find(uintptr_t value, enum hipicd_kind kind) {
  size_t count = __atomic_load_n(&used, __ATOMIC_ACQUIRE);
  if (!count) return NULL;
  uintptr_t offset = value - (uintptr_t)arena;
  if (offset >= count * sizeof *arena || offset % sizeof *arena) return NULL;
  struct hipicd_handle* handle = (struct hipicd_handle*)value;
  return __atomic_load_n(&handle->kind, __ATOMIC_ACQUIRE) == kind ? handle : NULL;
}

bool hipicd_handle_free(uintptr_t value, enum hipicd_kind kind) {
  pthread_mutex_lock(&lock);
  struct hipicd_handle* handle = hipicd_handle_find(value, kind);
  if (handle) {
    __atomic_store_n(&handle->kind, HIPICD_DEAD, __ATOMIC_RELEASE);
    *(free_count++ ? &newest_free->next_free : &oldest_free) = handle;
    newest_free = handle;
  }
  pthread_mutex_unlock(&lock);
  return handle;
}

uintptr_t hipicd_handle_arena(void) { return (uintptr_t)arena; }
