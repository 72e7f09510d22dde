// Reads and edits the programs and libraries that are loaded, as dl_iterate_phdr describes them.
#pragma once
#include <link.h>
#include <stdbool.h>

// Returns the object's first dynamic entry with a tag, or NULL.
const ElfW(Dyn) * hipicd_object_entry(const struct dl_phdr_info* object, ElfW(Sxword) tag);

// Returns the table that such an entry points at, or NULL.
const void* hipicd_object_table(const struct dl_phdr_info* object, ElfW(Sxword) tag);

// Changes a word of an object, which may be read-only. It fails where the system forbids that.
bool hipicd_object_patch(const void* word, uintptr_t value);
