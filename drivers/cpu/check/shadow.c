// Shadow memory takes room only where it is touched: a large calloc gives fresh pages, and histories come a page at a time.
#include "internal.h"

static size_t page_count(const struct shadow* shadow) { return (shadow->lines + PAGE_LINES - 1) / PAGE_LINES; }

static size_t lines_of_page(const struct shadow* shadow, size_t page) {
  size_t left = shadow->lines - page * PAGE_LINES;
  return left < PAGE_LINES ? left : PAGE_LINES;
}

struct shadow shadow_new(uintptr_t base, uintptr_t size, bool unwritten) {
  struct shadow shadow = {.lines = (base % LINE_BYTES + size + LINE_BYTES - 1) / LINE_BYTES};
  if (unwritten && hipicd_checks.uninitialised) shadow.written = must_have(calloc(shadow.lines + 1, sizeof *shadow.written));
  if (hipicd_checks.races) shadow.pages = must_have(calloc(page_count(&shadow) + 1, sizeof *shadow.pages));
  return shadow;
}

void shadow_free(struct shadow* shadow) {
  for (size_t page = 0; shadow->pages && page < page_count(shadow); page++) {
    struct line* lines = shadow->pages[page];
    for (size_t i = 0; lines && i < lines_of_page(shadow, page); i++) {
      if (lines[i].spilled) free(lines[i].more);
    }
    free(lines);
  }
  free(shadow->pages);
  free(shadow->written);
}

struct line* shadow_add_page(struct shadow* shadow, size_t page) {
  size_t count = lines_of_page(shadow, page);
  struct line *made = must_have(aligned_alloc(LINE_BYTES, count * sizeof *made)), *other = NULL;
  for (size_t i = 0; i < count; i++) made[i] = (struct line){0};
  if (__atomic_compare_exchange_n(&shadow->pages[page], &other, made, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) return made;
  free(made);
  return other;
}

#define EACH_LINE(at, address, size) for (uintptr_t at = (address); at < (address) + (size); at = (at | (LINE_BYTES - 1)) + 1)

uint64_t count_unwritten(const struct object* o, uintptr_t address, uint64_t size) {
  uint64_t count = 0;
  if (!o->shadow.written) return 0;
  EACH_LINE(at, address, size) {
    uint64_t missing = bytes_in_line(at, address + size - at) & ~LOAD(o->shadow.written[line_of(o, at)]);
    if (missing) count += __builtin_popcountll(missing);
  }
  return count;
}

static void replace_bits(uint64_t* word, uint64_t which, uint64_t bits) {
  if (which == ~0ull) return STORE(*word, bits);
  if (which & bits & ~LOAD(*word)) __atomic_fetch_or(word, which & bits, __ATOMIC_RELAXED);
  if (which & ~bits & LOAD(*word)) __atomic_fetch_and(word, ~which | bits, __ATOMIC_RELAXED);
}

void set_written(struct object* o, uintptr_t address, uint64_t size, bool written) {
  if (!o->shadow.written) return;
  EACH_LINE(at, address, size) {
    replace_bits(&o->shadow.written[line_of(o, at)], bytes_in_line(at, address + size - at), written ? ~0ull : 0);
  }
}

// The bits of the 64 bytes from an address on.
static uint64_t written_from(const struct object* o, uintptr_t address) {
  const uint64_t* word = &o->shadow.written[line_of(o, address)];
  int skip = address % LINE_BYTES;
  return skip ? LOAD(word[0]) >> skip | LOAD(word[1]) << (LINE_BYTES - skip) : LOAD(word[0]);
}

void copy_written(struct object* to, uintptr_t to_address, const struct object* from, uintptr_t from_address, uint64_t size) {
  if (!to->shadow.written) return;
  bool overlaps = to_address < from_address + size && from_address < to_address + size;
  if (!from || !from->shadow.written || overlaps) return set_written(to, to_address, size, true);
  EACH_LINE(at, to_address, size) {
    replace_bits(&to->shadow.written[line_of(to, at)], bytes_in_line(at, to_address + size - at),
                 written_from(from, from_address + (at - to_address)) << at % LINE_BYTES);
  }
}
