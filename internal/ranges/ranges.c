// A treap under a sequence lock. Nodes are recycled but never freed, so a reader that races with a
// writer reads stale nodes at worst, and tries again when it sees that the version has moved.
#include "ranges.h"

#include <sched.h>
#include <stdlib.h>

struct hipicd_range_node {
  struct hipicd_range range;
  struct hipicd_range_node* child[2];
};

typedef struct hipicd_range_node node;

#define LOAD(place) __atomic_load_n(&(place), __ATOMIC_ACQUIRE)
#define STORE(place, value) __atomic_store_n(&(place), (value), __ATOMIC_RELEASE)

// Scrambles the base, so that the tree is balanced whatever the pattern of addresses.
static uint64_t priority(const node* n) {
  uint64_t x = n->range.base * 0x9e3779b97f4a7c15;
  return (x ^ x >> 32) * 0xd6e8feb86659fd93;
}

// Splits a tree into the nodes below base and the rest.
static void split(node* tree, uintptr_t base, node** below, node** rest) {
  while (tree) {
    bool is_below = tree->range.base < base;
    node*** side = is_below ? &below : &rest;
    STORE(**side, tree);
    *side = &tree->child[is_below];
    tree = tree->child[is_below];
  }
  STORE(*below, NULL);
  STORE(*rest, NULL);
}

static void merge(node** place, node* low, node* high) {
  while (low && high) {
    bool low_on_top = priority(low) > priority(high);
    node** top = low_on_top ? &low : &high;
    STORE(*place, *top);
    place = &(*top)->child[low_on_top];
    *top = *place;
  }
  STORE(*place, low ? low : high);
}

static node* first_ending_after(node* tree, uintptr_t address) {
  node* first = NULL;
  while (tree) {
    bool ends_after = tree->range.base + tree->range.size > address;
    if (ends_after) first = tree;
    tree = tree->child[!ends_after];
  }
  return first;
}

bool hipicd_ranges_next(struct hipicd_ranges* map, uintptr_t address, struct hipicd_range* found) {
  pthread_mutex_lock(&map->lock);
  const node* next = first_ending_after(map->root, address);
  if (next) *found = next->range;
  pthread_mutex_unlock(&map->lock);
  return next;
}

bool hipicd_ranges_set_synchronous(struct hipicd_ranges* map, uintptr_t address, bool synchronous) {
  pthread_mutex_lock(&map->lock);
  node* next = first_ending_after(map->root, address);
  bool holds = next && next->range.base <= address;
  if (holds) STORE(next->range.synchronous, synchronous);
  pthread_mutex_unlock(&map->lock);
  return holds;
}

static void next_version(struct hipicd_ranges* map) { __atomic_fetch_add(&map->version, 1, __ATOMIC_SEQ_CST); }

void hipicd_ranges_watch(struct hipicd_ranges* map, uintptr_t address, uintptr_t size) {
  pthread_mutex_lock(&map->lock);
  node* next = first_ending_after(map->root, address);
  if (next && next->range.base <= address) {
    struct hipicd_range* range = &next->range;
    next_version(map);
    if (!range->watched_to || address < range->watched_from) range->watched_from = address;
    if (address + size > range->watched_to) range->watched_to = address + size;
    next_version(map);
  }
  pthread_mutex_unlock(&map->lock);
}

bool hipicd_ranges_add(struct hipicd_ranges* map, const struct hipicd_range* range) {
  if (range->base + range->size <= range->base) return false;
  pthread_mutex_lock(&map->lock);
  node* added = NULL;
  const node* next = first_ending_after(map->root, range->base);
  if (!next || next->range.base >= range->base + range->size) added = map->spare ? map->spare : calloc(1, sizeof *added);
  if (added) {
    next_version(map);
    map->spare = added->child[0];
    added->range = *range;
    added->range.serial = ++map->serial;
    node** place = &map->root;
    while (*place && priority(*place) > priority(added)) place = &(*place)->child[range->base > (*place)->range.base];
    split(*place, range->base, &added->child[0], &added->child[1]);
    STORE(*place, added);
    next_version(map);
  }
  pthread_mutex_unlock(&map->lock);
  return added;
}

bool hipicd_ranges_remove(struct hipicd_ranges* map, uintptr_t base) {
  pthread_mutex_lock(&map->lock);
  node** place = &map->root;
  while (*place && (*place)->range.base != base) place = &(*place)->child[base > (*place)->range.base];
  node* removed = *place;
  if (removed) {
    next_version(map);
    merge(place, removed->child[0], removed->child[1]);
    STORE(removed->child[0], map->spare);
    map->spare = removed;
    next_version(map);
  }
  pthread_mutex_unlock(&map->lock);
  return removed;
}

bool hipicd_ranges_find(struct hipicd_ranges* map, uintptr_t address, struct hipicd_range* found) {
  for (;; sched_yield()) {
    uint64_t version = LOAD(map->version);
    if (version & 1) continue;
    node* n = LOAD(map->root);
    while (n && LOAD(map->version) == version) {
      uintptr_t base = LOAD(n->range.base);
      if (address - base < LOAD(n->range.size)) break;
      n = LOAD(n->child[address > base]);
    }
    if (n) *found = n->range;
    __atomic_thread_fence(__ATOMIC_ACQUIRE);
    if (LOAD(map->version) == version) return n;
  }
}
