#include "loaded_object.h"

#include <stddef.h>
#include <string.h>

#define FOR_EACH_SEGMENT(segment, object, type)                                                                          \
  for (const ElfW(Phdr)* segment = (object)->dlpi_phdr; segment < (object)->dlpi_phdr + (object)->dlpi_phnum; segment++) \
    if (segment->p_type == (type))

bool hipicd_elf_holds(const struct dl_phdr_info* object, const void* address) {
  FOR_EACH_SEGMENT(segment, object, PT_LOAD) {
    if ((uintptr_t)address - object->dlpi_addr - segment->p_vaddr < segment->p_memsz) return true;
  }
  return false;
}

static size_t padded(size_t size) { return (size + 3) / 4 * 4; }

const void* hipicd_elf_note(const struct dl_phdr_info* object, const char* name, ElfW(Word) type, const void* after) {
  FOR_EACH_SEGMENT(segment, object, PT_NOTE) {
    if (segment->p_align > 4) continue;  // such notes are padded differently, and none of them is hipicd's
    const char *at = (const char*)(object->dlpi_addr + segment->p_vaddr), *end = at + segment->p_memsz;
    while (end - at >= (ptrdiff_t)sizeof(ElfW(Nhdr))) {
      const ElfW(Nhdr)* note = (const ElfW(Nhdr)*)at;
      const char* content = at + sizeof *note + padded(note->n_namesz);
      at = content + padded(note->n_descsz);
      if (at > end || !note->n_descsz || note->n_type != type || note->n_namesz != strlen(name) + 1 ||
          memcmp(note + 1, name, note->n_namesz)) {
        continue;
      }
      if (!after) return content;
      if (after == content) after = NULL;
    }
  }
  return NULL;
}

// Returns the value of the nth dynamic entry with a tag, or 0.
static uintptr_t value_of(const struct dl_phdr_info* object, ElfW(Sxword) tag, size_t n) {
  FOR_EACH_SEGMENT(segment, object, PT_DYNAMIC) {
    for (const ElfW(Dyn)* entry = (const ElfW(Dyn)*)(object->dlpi_addr + segment->p_vaddr); entry->d_tag != DT_NULL; entry++) {
      if (entry->d_tag == tag && !n--) return entry->d_un.d_val;
    }
  }
  return 0;
}

static const void* table_of(const struct dl_phdr_info* object, ElfW(Sxword) tag) {
  uintptr_t address = value_of(object, tag, 0);
  FOR_EACH_SEGMENT(segment, object, PT_DYNAMIC) {
    if (address && !(segment->p_flags & PF_W)) address += object->dlpi_addr;  // the loader relocates only what it can write
  }
  return (const void*)address;
}

const char* hipicd_elf_name(const struct dl_phdr_info* object, ElfW(Sxword) tag, size_t n) {
  uintptr_t offset = value_of(object, tag, n);
  return offset ? (const char*)table_of(object, DT_STRTAB) + offset : NULL;
}

// No table in memory counts the symbols, so they are found through the relocations that use them.
void hipicd_elf_imports(const struct dl_phdr_info* object, void (*visit)(struct hipicd_import, void* data), void* data) {
  const char* strings = table_of(object, DT_STRTAB);
  const ElfW(Sym)* symbols = table_of(object, DT_SYMTAB);
  const ElfW(Versym)* versions = table_of(object, DT_VERSYM);
  const struct {
    const ElfW(Rela) * relocations;
    size_t first, size;
  } tables[] = {
      {table_of(object, DT_RELA), value_of(object, DT_RELACOUNT, 0), value_of(object, DT_RELASZ, 0)},  // the first use none
      {table_of(object, DT_JMPREL), 0, value_of(object, DT_PLTRELSZ, 0)},
  };
  for (size_t t = 0; t < sizeof tables / sizeof *tables; t++) {
    for (size_t i = tables[t].first; i < tables[t].size / sizeof(ElfW(Rela)); i++) {
      size_t n = ELF64_R_SYM(tables[t].relocations[i].r_info);
      if (!n || symbols[n].st_shndx != SHN_UNDEF) continue;
      visit((struct hipicd_import){.name = strings + symbols[n].st_name,
                                   .weak = ELF64_ST_BIND(symbols[n].st_info) == STB_WEAK,
                                   .versioned = versions && versions[n] > VER_NDX_GLOBAL},
            data);
    }
  }
}
