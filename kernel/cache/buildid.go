package cache

/*
#cgo CFLAGS: -Wall -Wextra
#include <link.h>
#include <string.h>

// The linker defines this in each object, so it is the library's own header, not the program's.
extern const ElfW(Ehdr) __ehdr_start __attribute__((visibility("hidden")));

static const void* build_id(int* size) {
  const char* start = (const char*)&__ehdr_start;
  const ElfW(Phdr)* segments = (const ElfW(Phdr)*)(start + __ehdr_start.e_phoff);
  ElfW(Addr) bias = 0;
  for (int i = 0; i < __ehdr_start.e_phnum; i++) {
    if (segments[i].p_type == PT_LOAD && segments[i].p_offset == 0) bias = (ElfW(Addr))start - segments[i].p_vaddr;
  }
  for (int i = 0; i < __ehdr_start.e_phnum; i++) {
    if (segments[i].p_type != PT_NOTE || segments[i].p_align > 4) continue;
    const char *at = (const char*)(bias + segments[i].p_vaddr), *end = at + segments[i].p_memsz;
    while (at + sizeof(ElfW(Nhdr)) <= end) {
      const ElfW(Nhdr)* note = (const ElfW(Nhdr)*)at;
      const char *name = at + sizeof *note, *value = name + (note->n_namesz + 3) / 4 * 4;
      if (note->n_type == NT_GNU_BUILD_ID && note->n_namesz == sizeof "GNU" && !strcmp(name, "GNU")) {
        *size = (int)note->n_descsz;
        return value;
      }
      at = value + (note->n_descsz + 3) / 4 * 4;
    }
  }
  return NULL;
}
*/
import "C"

import "encoding/hex"

// buildID returns the linker's hash of the running library, or "" if it has none. It is read from
// memory, because the file may have been replaced since it was loaded.
func buildID() string {
	var size C.int
	id := C.build_id(&size)
	return hex.EncodeToString(C.GoBytes(id, size))
}
