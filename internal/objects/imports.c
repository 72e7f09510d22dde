#include "imports.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "objects.h"

struct rebinding {
  uintptr_t address;
  const struct hipicd_import* imports;
  bool succeeded;
};

static const ElfW(Phdr) * segment_holding(const struct dl_phdr_info* object, ElfW(Word) type, uintptr_t address) {
  for (const ElfW(Phdr)* segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; segment++) {
    if (segment->p_type == type && address - (object->dlpi_addr + segment->p_vaddr) < segment->p_memsz) return segment;
  }
  return NULL;
}

// The dynamic loader has made the RELRO segment read-only, apart from a page that it shares with what follows.
static bool write_slot(const struct dl_phdr_info* object, void** slot, void* value) {
  size_t size = getpagesize();
  uintptr_t page = (uintptr_t)slot / size * size;
  const ElfW(Phdr)* relro = segment_holding(object, PT_GNU_RELRO, (uintptr_t)slot);
  bool read_only = relro && page + size <= object->dlpi_addr + relro->p_vaddr + relro->p_memsz;
  if (read_only && mprotect((void*)page, size, PROT_READ | PROT_WRITE)) return false;
  __atomic_store_n(slot, value, __ATOMIC_RELEASE);
  return !read_only || !mprotect((void*)page, size, PROT_READ);
}

static bool rebind_table(const struct dl_phdr_info* object, ElfW(Sxword) table, ElfW(Sxword) size,
                         const struct hipicd_import* imports) {
  const ElfW(Rela)* first = hipicd_object_table(object, table);
  if (!first) return true;
  const ElfW(Sym)* symbols = hipicd_object_table(object, DT_SYMTAB);
  const char* names = hipicd_object_table(object, DT_STRTAB);
  for (const ElfW(Rela)* r = first, *end = first + hipicd_object_entry(object, size)->d_un.d_val / sizeof *r; r < end; r++) {
    if (ELF64_R_TYPE(r->r_info) != R_X86_64_JUMP_SLOT && ELF64_R_TYPE(r->r_info) != R_X86_64_GLOB_DAT) continue;
    for (const struct hipicd_import* import = imports; import->name; import++) {
      void** slot = (void**)(object->dlpi_addr + r->r_offset);
      if (strcmp(names + symbols[ELF64_R_SYM(r->r_info)].st_name, import->name) || *slot == import->replacement) continue;
      if (!write_slot(object, slot, import->replacement)) return false;
    }
  }
  return true;
}

static int rebind(struct dl_phdr_info* object, size_t size, void* data) {
  (void)size;
  struct rebinding* r = data;
  if (!segment_holding(object, PT_LOAD, r->address)) return 0;
  r->succeeded = rebind_table(object, DT_JMPREL, DT_PLTRELSZ, r->imports) && rebind_table(object, DT_RELA, DT_RELASZ, r->imports);
  return 1;
}

bool hipicd_rebind_imports(const void* address, const struct hipicd_import* imports) {
  struct rebinding r = {(uintptr_t)address, imports, false};
  dl_iterate_phdr(rebind, &r);
  return r.succeeded;
}
