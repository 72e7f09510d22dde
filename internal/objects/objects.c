#include "objects.h"

#include <fcntl.h>
#include <unistd.h>

static const ElfW(Phdr) * dynamic_segment(const struct dl_phdr_info* object) {
  for (const ElfW(Phdr)* segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; segment++) {
    if (segment->p_type == PT_DYNAMIC) return segment;
  }
  return NULL;
}

const ElfW(Dyn) * hipicd_object_entry(const struct dl_phdr_info* object, ElfW(Sxword) tag) {
  const ElfW(Phdr)* segment = dynamic_segment(object);
  if (!segment) return NULL;
  for (const ElfW(Dyn)* entry = (const ElfW(Dyn)*)(object->dlpi_addr + segment->p_vaddr); entry->d_tag != DT_NULL; entry++) {
    if (entry->d_tag == tag) return entry;
  }
  return NULL;
}

const void* hipicd_object_table(const struct dl_phdr_info* object, ElfW(Sxword) tag) {
  const ElfW(Dyn)* entry = hipicd_object_entry(object, tag);
  if (!entry) return NULL;
  // The dynamic loader relocates only the entries that it can write.
  return (const void*)(entry->d_un.d_ptr + (dynamic_segment(object)->p_flags & PF_W ? 0 : object->dlpi_addr));
}

// With mprotect, a page could become read-only under another thread that is still relocating it.
bool hipicd_object_patch(const void* word, uintptr_t value) {
  int memory = open("/proc/self/mem", O_WRONLY | O_CLOEXEC);
  if (memory < 0) return false;
  bool written = pwrite(memory, &value, sizeof value, (off_t)word) == sizeof value;
  close(memory);
  return written;
}
