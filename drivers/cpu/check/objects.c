// The allocations that kernels may use. One that has been freed stays known for as long as its addresses are reserved.
#include <string.h>

#include "internal.h"
#include "internal/ranges/ranges.h"

// Held to change the objects, and to use one outside a kernel.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct hipicd_ranges objects = HIPICD_RANGES_INITIALIZER, reserved = HIPICD_RANGES_INITIALIZER;

struct object* object_at(uintptr_t address) {
  struct hipicd_range range;
  return hipicd_ranges_find(&objects, address, &range) ? (struct object*)range.owner : NULL;
}

// The first object that ends after an address.
static struct object* next_object(uintptr_t address) {
  struct hipicd_range range;
  return hipicd_ranges_next(&objects, address, &range) ? (struct object*)range.owner : NULL;
}

static uintptr_t end_of(const struct object* o) { return o->base + o->memory.size; }

// Objects may be far apart or densely packed, so the search widens step by step.
struct object* object_near(uintptr_t address) {
  enum { NEAR = 16 << 20 };
  struct object *after = next_object(address), *before = NULL;
  for (uintptr_t reach = 64; !before && reach <= NEAR && reach < address; reach *= 8) {
    for (struct object* o = next_object(address - reach); o && o->base <= address; o = next_object(end_of(o))) before = o;
  }
  if (after && after->base - address > NEAR) after = NULL;
  return before && (!after || address - end_of(before) <= after->base - address) ? before : after;
}

bool is_reserved(uintptr_t address) { return hipicd_ranges_find(&reserved, address, &(struct hipicd_range){0}); }

static void free_shadow(void* object) { shadow_free(&((struct object*)object)->shadow); }

static void free_object(void* object) {
  struct object* o = object;
  free(o->memory.made.host);
  free(o->memory.freed.host);
  free(o);
}

static void end_life(struct object* o) {
  if (!o->live_size) return;
  __atomic_store_n(&o->live_size, 0, __ATOMIC_RELEASE);
  bury(o, free_shadow);
}

static void erase(struct object* o) {
  end_life(o);
  hipicd_ranges_remove(&objects, o->base);
  bury(o, free_object);
}

static void erase_range(uintptr_t base, uintptr_t size) {
  for (struct object* o; (o = next_object(base)) && o->base < base + size;) erase(o);
}

bool hipicd_check_reserve(uintptr_t base, uintptr_t size) {
  return hipicd_ranges_add(&reserved, &(struct hipicd_range){.base = base, .size = size});
}

void hipicd_check_unreserve(uintptr_t base) {
  struct hipicd_range range;
  pthread_mutex_lock(&lock);
  if (hipicd_ranges_find(&reserved, base, &range)) {
    erase_range(range.base, range.size);
    hipicd_ranges_remove(&reserved, range.base);
  }
  pthread_mutex_unlock(&lock);
}

static struct hipicd_call_stack* copy_stack(const struct hipicd_call_stack* stack) {
  return stack ? memcpy(must_have(malloc(sizeof *stack)), stack, sizeof *stack) : NULL;
}

struct tracking {
  struct hipicd_check_memory memory;
  bool unwritten;
};

static bool track(const void* data, struct hipicd_chunk chunk) {
  const struct tracking* t = data;
  uintptr_t base = t->memory.base, size = t->memory.size;
  struct object* o = must_have(malloc(sizeof *o));
  *o = (struct object){base, size, shadow_new(base, size, t->unwritten), t->memory};
  pthread_mutex_lock(&lock);
  erase_range(base, size);
  must_have(hipicd_ranges_add(&objects, &(struct hipicd_range){.base = base, .size = size, .owner = (uintptr_t)o}) ? o : NULL);
  pthread_mutex_unlock(&lock);
  return true;
}

uint64_t hipicd_check_track(struct hipicd_queue* queue, struct hipicd_check_memory memory, bool unwritten) {
  if (memory.space != HIPICD_CHECK_VARIABLE) memory.made.host = copy_stack(hipicd_call_stack);
  return in_order(queue, track, &(struct tracking){memory, unwritten}, sizeof(struct tracking));
}

struct retirement {
  uintptr_t base, size;
  struct hipicd_check_origin by;
};

static bool retire(const void* data, struct hipicd_chunk chunk) {
  const struct retirement* r = data;
  pthread_mutex_lock(&lock);
  uintptr_t from = r->base;
  for (struct object* o; (o = next_object(from)) && o->base < r->base + r->size;) {
    from = end_of(o);
    if (!is_reserved(o->base)) {
      erase(o);
    } else if (o->live_size) {
      o->memory.freed = (struct hipicd_check_origin){copy_stack(r->by.host), r->by.frame};
      end_life(o);
    }
  }
  pthread_mutex_unlock(&lock);
  free(r->by.host);
  return true;
}

uint64_t hipicd_check_retire(struct hipicd_queue* queue, uintptr_t base, uintptr_t size) {
  struct retirement r = {base, size, {.host = copy_stack(hipicd_call_stack)}};
  return in_order(queue, retire, &r, sizeof r);
}

void hipicd_check_malloc(struct hipicd_checker* c, uint32_t site, uint32_t thread, uintptr_t base, uint64_t size) {
  struct hipicd_check_memory memory = {.space = HIPICD_CHECK_HEAP, .base = base, .size = size, .made.frame = c->sites[site].frame};
  if (base) track(&(struct tracking){memory, true}, (struct hipicd_chunk){0});
}

// The device library refuses a bad free itself.
void hipicd_check_free(struct hipicd_checker* c, uint32_t site, uint32_t thread, uintptr_t base) {
  struct object* o = object_at(base);
  if (o && o->base == base && o->memory.space == HIPICD_CHECK_HEAP)
    retire(&(struct retirement){base, 1, {.frame = c->sites[site].frame}}, (struct hipicd_chunk){0});
}

static struct object* holder(uintptr_t address, uint64_t size) {
  struct object* o = object_at(address);
  return o && holds(o, address, size) ? o : NULL;
}

static bool transfer(const void* data, struct hipicd_chunk chunk) {
  const struct hipicd_check_transfer* t = data;
  pthread_mutex_lock(&lock);
  for (uint64_t z = 0; z < t->depth; z++) {
    for (uint64_t y = 0; y < t->height; y++) {
      uintptr_t to = t->to.first + z * t->to.slice_pitch + y * t->to.pitch;
      uintptr_t from = t->from.first + z * t->from.slice_pitch + y * t->from.pitch;
      struct object* o = holder(to, t->width);
      if (o) copy_written(o, to, holder(from, t->width), from, t->width);
    }
  }
  pthread_mutex_unlock(&lock);
  return true;
}

uint64_t hipicd_check_transfer(struct hipicd_queue* queue, struct hipicd_check_transfer t) {
  return in_order(queue, transfer, &t, sizeof t);
}
