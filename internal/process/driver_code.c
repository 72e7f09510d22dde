#include "driver_code.h"

#include <link.h>

#include "internal/objects/objects.h"
#include "internal/ranges/ranges.h"
#include "thread.h"

// A range's owner is true for a driver's library.
static struct hipicd_ranges libraries = HIPICD_RANGES_INITIALIZER;

struct claim {
  bool for_driver;
  uintptr_t holding;  // claims only the library that holds this address, unless it is 0
};

static int visit(struct dl_phdr_info* library, size_t size, void* data) {
  (void)size;
  const struct claim* claim = data;
  uintptr_t first = UINTPTR_MAX, end = 0;
  for (const ElfW(Phdr)* segment = library->dlpi_phdr; segment < library->dlpi_phdr + library->dlpi_phnum; segment++) {
    if (segment->p_type != PT_LOAD) continue;
    if (first == UINTPTR_MAX) first = library->dlpi_addr + segment->p_vaddr;
    end = library->dlpi_addr + segment->p_vaddr + segment->p_memsz;
  }
  if (!claim->holding || (first <= claim->holding && claim->holding < end)) {
    hipicd_ranges_add(&libraries, &(struct hipicd_range){.base = first, .size = end - first, .owner = claim->for_driver});
  }
  return 0;
}

void hipicd_driver_code_begin(void) {
  dl_iterate_phdr(visit, &(struct claim){.for_driver = false});
  hipicd_self.in_driver = true;
}

void hipicd_driver_code_end(void) {
  hipicd_self.in_driver = false;
  dl_iterate_phdr(visit, &(struct claim){.for_driver = true});
}

bool hipicd_is_driver_code(const void* address) {
  struct hipicd_range library;
  if (hipicd_ranges_find(&libraries, (uintptr_t)address, &library)) return library.owner;
  if (!address || !hipicd_self.in_driver) return false;
  // Drivers load parts of themselves late, such as their compiler.
  dl_iterate_phdr(visit, &(struct claim){.for_driver = true, .holding = (uintptr_t)address});
  return true;
}

static int skip_destructors(struct dl_phdr_info* library, size_t size, void* unused) {
  (void)size, (void)unused;
  const ElfW(Dyn)* bytes = hipicd_object_entry(library, DT_FINI_ARRAYSZ);
  if (bytes && hipicd_is_driver_code(bytes)) hipicd_object_patch(&bytes->d_un.d_val, 0);
  return 0;
}

void hipicd_driver_code_skip_destructors(void) { dl_iterate_phdr(skip_destructors, NULL); }
