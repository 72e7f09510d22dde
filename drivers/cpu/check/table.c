#include "internal.h"

static struct entry* place_of(const struct table* table, uint64_t key) {
  for (size_t i = key * 0x9e3779b97f4a7c15 >> 32;; i++) {
    struct entry* entry = &table->entries[i & (table->capacity - 1)];
    if (entry->key == key || !entry->key) return entry;
  }
}

union cell* table_find(const struct table* table, uint64_t key) {
  struct entry* entry = table->count ? place_of(table, key) : NULL;
  return entry && entry->key ? &entry->value : NULL;
}

static void grow(struct table* table) {
  struct table old = *table;
  table->capacity = old.capacity ? 2 * old.capacity : 16;
  table->entries = must_have(calloc(table->capacity, sizeof *table->entries));
  for (size_t i = 0; i < old.capacity; i++) {
    if (old.entries[i].key) *place_of(table, old.entries[i].key) = old.entries[i];
  }
  free(old.entries);
}

union cell* table_add(struct table* table, uint64_t key) {
  if (2 * table->count >= table->capacity) grow(table);
  struct entry* entry = place_of(table, key);
  table->count += !entry->key;
  entry->key = key;
  return &entry->value;
}

void table_clear(struct table* table) {
  free(table->entries);
  *table = (struct table){0};
}
