// Applies the relocations that postlink/relocations.go has hidden from the dynamic loader.
#include <link.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "golang.h"
#include "log.h"

// The build writes their number here.
__attribute__((section(".data"))) uint64_t hipicd_postponed_relocations;

extern const char __ehdr_start[] __attribute__((visibility("hidden")));

void hipicd_go_relocate(void) {
  enum { PAGE = 4096 };
  uintptr_t base = (uintptr_t)__ehdr_start, table = 0, from = UINTPTR_MAX, to = 0;
  for (const ElfW(Dyn)* entry = _DYNAMIC; entry->d_tag != DT_NULL; entry++) {
    if (entry->d_tag == DT_RELA || entry->d_tag == DT_RELASZ) table += entry->d_un.d_val;  // the loader has added base
  }
  const ElfW(Rela)* first = (const ElfW(Rela)*)table, *end = first + hipicd_postponed_relocations;
  if (first == end) return;
  for (const ElfW(Rela)* r = first; r < end; r++) {
    if (r->r_offset < from) from = r->r_offset / PAGE * PAGE;
    if (r->r_offset >= to) to = r->r_offset / PAGE * PAGE + PAGE;
  }
  if (mprotect((void*)(base + from), to - from, PROT_READ | PROT_WRITE)) {
    hipicd_error("cannot start: %m");
    abort();  // as Go does when memory runs out
  }
#ifdef MADV_POPULATE_WRITE
  madvise((void*)(base + from), to - from, MADV_POPULATE_WRITE);  // one call in place of 200 faults
#endif
  for (const ElfW(Rela)* r = first; r < end; r++) *(uintptr_t*)(base + r->r_offset) = base + r->r_addend;
  mprotect((void*)(base + from), to - from, PROT_READ);
}
