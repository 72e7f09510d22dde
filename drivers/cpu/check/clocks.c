// A vector clock is a radix tree. A chain of n blocks that each acquire all before them thus takes n log n, and not n².
#include <string.h>

#include "internal.h"

enum { FAN_BITS = 3, FAN = 1 << FAN_BITS };

struct clocks {
  uint32_t references, level;
  union {
    struct clocks* children[FAN];
    uint32_t times[FAN];  // at level 0
  };
};

static uint32_t digit(uint64_t key, uint32_t level) { return key >> level * FAN_BITS & (FAN - 1); }

uint32_t clocks_levels(uint64_t keys) {
  uint32_t levels = 1;
  while ((keys - 1) >> levels * FAN_BITS) levels++;
  return levels;
}

uint32_t clocks_get(const struct clocks* clocks, uint64_t key) {
  while (clocks && clocks->level) clocks = clocks->children[digit(key, clocks->level)];
  return clocks ? clocks->times[digit(key, 0)] : 0;
}

static struct clocks* retain(struct clocks* clocks) {
  if (clocks) __atomic_fetch_add(&clocks->references, 1, __ATOMIC_RELAXED);
  return clocks;
}

static void release(struct clocks* clocks) {
  if (!clocks || __atomic_sub_fetch(&clocks->references, 1, __ATOMIC_ACQ_REL)) return;
  for (int i = 0; clocks->level && i < FAN; i++) release(clocks->children[i]);
  free(clocks);
}

static struct clocks* copy_of(const struct clocks* node) { return memcpy(must_have(malloc(sizeof *node)), node, sizeof *node); }

static bool are_equal(const struct clocks* a, const struct clocks* b) {
  return !memcmp(a->children, b->children, a->level ? sizeof a->children : sizeof a->times);
}

// Returns a new reference. That is to b or a wherever one of them is the result, so that later joins end early.
static struct clocks* joined(struct clocks* a, struct clocks* b) {
  if (!a || !b || a == b) return retain(a ? a : b);
  struct clocks both = {.references = 1, .level = a->level};
  for (int i = 0; i < FAN; i++) {
    if (both.level) {
      both.children[i] = joined(a->children[i], b->children[i]);
    } else {
      both.times[i] = a->times[i] > b->times[i] ? a->times[i] : b->times[i];
    }
  }
  struct clocks* same = are_equal(&both, b) ? b : are_equal(&both, a) ? a : NULL;
  if (!same) return copy_of(&both);
  for (int i = 0; both.level && i < FAN; i++) release(both.children[i]);
  return retain(same);
}

void clocks_join(struct clocks** clocks, struct clocks* other) {
  struct clocks* old = *clocks;
  if (!other || other == old) return;
  *clocks = joined(old, other);
  release(old);
}

void clocks_assign(struct clocks** clocks, struct clocks* other) {
  struct clocks* old = *clocks;
  if (other == old) return;
  *clocks = retain(other);
  release(old);
}

void clocks_raise(struct clocks** clocks, uint32_t levels, uint64_t key, uint32_t time) {
  if (clocks_get(*clocks, key) >= time) return;
  struct clocks* path = copy_of(&(struct clocks){.references = 1});
  path->times[digit(key, 0)] = time;
  for (uint32_t level = 1; level < levels; level++) {
    struct clocks* parent = copy_of(&(struct clocks){.references = 1, .level = level});
    parent->children[digit(key, level)] = path;
    path = parent;
  }
  clocks_join(clocks, path);
  release(path);
}
