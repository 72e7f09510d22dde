#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "internal/ranges/ranges.h"
#include "validate.h"

// How many freed entries are remembered.
enum { MAX_FREED = 8192 };

struct record {
  struct entry entry;
  struct record** grave;  // its place in `freed`, or NULL while it lives
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct hipicd_ranges records = HIPICD_RANGES_INITIALIZER;
static struct record* freed[MAX_FREED];
static unsigned frees;

// The first record that ends after an address.
static struct record* next_record(uintptr_t address) {
  struct hipicd_range range;
  return hipicd_ranges_next(&records, address, &range) ? (struct record*)range.owner : NULL;
}

#define EACH(r) for (struct record* r = next_record(0); r; r = next_record(r->entry.base + r->entry.size))

static void erase(struct record* record) {
  hipicd_ranges_remove(&records, record->entry.base);
  if (record->grave) *record->grave = NULL;
  free(record);
}

static void erase_range(uintptr_t base, size_t size) {
  for (struct record* record; (record = next_record(base)) && record->entry.base < base + size;) erase(record);
}

static struct record* insert(const struct entry* entry) {
  erase_range(entry->base, entry->size);
  struct record* record = malloc(sizeof *record);
  if (record &&
      hipicd_ranges_add(&records, &(struct hipicd_range){.base = entry->base, .size = entry->size, .owner = (uintptr_t)record})) {
    *record = (struct record){.entry = *entry};
    return record;
  }
  free(record);
  return NULL;
}

static void bury(struct record* record, const struct site* site) {
  struct record** grave = &freed[frees++ % MAX_FREED];
  if (*grave) erase(*grave);
  *grave = record;
  record->grave = grave;
  record->entry.freed = *site;
}

void ledger_forget(uintptr_t base, size_t size) {
  pthread_mutex_lock(&lock);
  erase_range(base, size);
  pthread_mutex_unlock(&lock);
}

void ledger_add(const struct entry* entry) {
  pthread_mutex_lock(&lock);
  insert(entry);
  pthread_mutex_unlock(&lock);
}

bool ledger_free(enum entry_kind kind, uintptr_t base, const struct site* site) {
  pthread_mutex_lock(&lock);
  struct record* record = next_record(base);
  if (kind == ENTRY_HANDLE && (!record || record->entry.base > base))
    record = insert(&(struct entry){.kind = kind, .base = base, .size = 1});
  bool live =
      record && record->entry.base == base && !record->grave && (record->entry.kind == ENTRY_MEMORY) == (kind == ENTRY_MEMORY);
  if (live) bury(record, site);
  pthread_mutex_unlock(&lock);
  return live;
}

void ledger_revive(uintptr_t base) {
  pthread_mutex_lock(&lock);
  struct record* record = next_record(base);
  if (record && record->entry.base == base && record->grave) {
    *record->grave = NULL;
    record->grave = NULL;
    record->entry.freed.call = NULL;
    if (record->entry.kind == ENTRY_HANDLE) erase(record);
  }
  pthread_mutex_unlock(&lock);
}

static bool is_known(const struct entry* entry) { return host->memory_at(entry->base).base == entry->base; }

void ledger_reset(hipDevice_t device, const struct site* site) {
  pthread_mutex_lock(&lock);
  EACH(record) {
    const struct entry* entry = &record->entry;
    if (!record->grave && entry->device == device && (entry->kind != ENTRY_MEMORY || !is_known(entry))) bury(record, site);
  }
  pthread_mutex_unlock(&lock);
}

bool ledger_find(uintptr_t address, struct entry* found) {
  pthread_mutex_lock(&lock);
  struct record* record = next_record(address);
  bool holds = record && record->entry.base <= address;
  if (holds) *found = record->entry;
  pthread_mutex_unlock(&lock);
  return holds;
}

static int by_site(const void* a, const void* b) {
  const struct site *x = &((const struct entry*)a)->made, *y = &((const struct entry*)b)->made;
  return memcmp(x->frames, y->frames, sizeof x->frames);
}

void ledger_report_leaks(void) {
  pthread_mutex_lock(&lock);
  size_t count = 0;
  EACH(record) count += !record->grave;
  struct entry* leaks = calloc(count, sizeof *leaks);
  count = 0;
  EACH(record) {
    if (leaks && !record->grave) leaks[count++] = record->entry;
  }
  pthread_mutex_unlock(&lock);
  if (!leaks) return;
  qsort(leaks, count, sizeof *leaks, by_site);
  for (size_t first = 0, next; first < count; first = next) {
    size_t bytes = leaks[first].size;
    // `hipicd check` does its own counting.
    for (next = first + 1; !under_check() && next < count && !by_site(&leaks[first], &leaks[next]); next++)
      bytes += leaks[next].size;
    size_t n = next - first;
    struct finding finding = {.kind = "leak", .site = &leaks[first].made};
    if (leaks[first].kind == ENTRY_MEMORY) {
      report(finding, "%zu bytes in %zu allocation%s, never freed", bytes, n, n == 1 ? "" : "s");
    } else {
      report(finding, "%zu array%s, never freed", n, n == 1 ? "" : "s");
    }
  }
  free(leaks);
}
