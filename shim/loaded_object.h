// Reads the ELF tables of an object that dl_iterate_phdr has listed. Nothing here takes a lock or opens a file.
#pragma once
#include <link.h>
#include <stdbool.h>

bool hipicd_elf_holds(const struct dl_phdr_info* object, const void* address);

// Returns the content of the first note with this name and type that follows the content `after`, which may be NULL.
const void* hipicd_elf_note(const struct dl_phdr_info* object, const char* name, ElfW(Word) type, const void* after);

// Returns the string of the nth dynamic entry with a tag such as DT_NEEDED, or NULL.
const char* hipicd_elf_name(const struct dl_phdr_info* object, ElfW(Sxword) tag, size_t n);

struct hipicd_import {
  const char* name;
  bool weak, versioned;
};

// Visits each symbol that the object takes from another, at least once.
void hipicd_elf_imports(const struct dl_phdr_info* object, void (*visit)(struct hipicd_import, void* data), void* data);
