// Several copies of this library may share a process, one for each soname. The one loaded first
// owns the runtime; the others pass their calls to it and never start Go. They find one another
// by an ELF note, which needs neither dlopen nor a constructor that has already run.
#include <link.h>
#include <pthread.h>
#include <string.h>

#include "export.h"
#include "icd/router/router.h"
#include "layers.h"
#include "lookup.h"
#include "shutdown.h"
#include "table.h"

// What a copy offers to the others.
struct offer {
  size_t table_size, thread_size;  // copies from different releases each run on their own
  const struct hipicd_table* bottom;
  struct hipicd_thread* (*thread)(void);
  const void** libraries;
  const struct hipicd_table* (*top)(void);
  void (*prepare)(void);
};

static struct hipicd_thread* own_thread(void) { return &hipicd_self; }

// Each copy calls the owner's before its first HIP call.
static void prepare(void) {
  hipicd_drivers_on_load(hipicd_shutdown_prepare);
  hipicd_layers_name_run();
}

const struct offer hipicd_offer = {sizeof(struct hipicd_table),
                                   sizeof(struct hipicd_thread),
                                   &hipicd_loader_table,
                                   own_thread,
                                   hipicd_libraries,
                                   hipicd_layers_top,
                                   prepare};

struct note {
  ElfW(Nhdr) header;
  char name[8];
  int32_t offer;  // relative to this field
};

__asm__(
    ".pushsection .note.hipicd, \"a\", @note\n"
    ".balign 4\n"
    "own_note: .long 7, 4, 2\n"  // the type is the version of struct offer
    ".asciz \"hipicd\"\n"
    ".balign 4\n"
    ".long hipicd_offer - .\n"
    ".popsection");

extern const struct note own_note __attribute__((visibility("hidden")));

static const struct flavour {
  const char* soname;
  unsigned char abi;
  hipStream_t legacy_stream;
} flavours[] = {
    {"libamdhip64.so.5", 5, HIPICD_STREAM_LEGACY},
    {"libamdhip64.so.6", 6, HIPICD_STREAM_LEGACY},
    {"libamdhip64.so.7", 7, HIPICD_STREAM_LEGACY},
    {"libCHIP.so", 6, (hipStream_t)3},
};

const struct hipicd_table *hipicd_top, *hipicd_bottom;
unsigned char hipicd_abi;
hipStream_t hipicd_legacy_stream;
HIPICD_THREAD_LOCAL struct hipicd_thread* hipicd_attached;
static const struct offer* owner;

static const struct offer* offer_of(const struct dl_phdr_info* object) {
  for (const ElfW(Phdr)* segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; segment++) {
    if (segment->p_type != PT_NOTE || segment->p_align > 4) continue;
    uintptr_t at = object->dlpi_addr + segment->p_vaddr, end = at + segment->p_memsz;
    while (at + sizeof(struct note) <= end) {
      const struct note* note = (const struct note*)at;
      if (!memcmp(note, &own_note, offsetof(struct note, offer))) {
        return (const struct offer*)((uintptr_t)&note->offer + note->offer);
      }
      at += sizeof note->header + (note->header.n_namesz + 3) / 4 * 4 + (note->header.n_descsz + 3) / 4 * 4;
    }
  }
  return NULL;
}

// Returns the first HIP library that an object names in a DT_NEEDED or DT_SONAME entry.
static const struct flavour* flavour_of(const struct dl_phdr_info* object, ElfW(Sxword) tag) {
  for (const ElfW(Phdr)* segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; segment++) {
    if (segment->p_type != PT_DYNAMIC) continue;
    const ElfW(Dyn)* entries = (const ElfW(Dyn)*)(object->dlpi_addr + segment->p_vaddr);
    uintptr_t strings = 0;
    for (const ElfW(Dyn)* entry = entries; entry->d_tag != DT_NULL; entry++) {
      if (entry->d_tag == DT_STRTAB) strings = entry->d_un.d_ptr;
    }
    if (!(segment->p_flags & PF_W)) strings += object->dlpi_addr;  // the loader relocates only what it can write
    for (const ElfW(Dyn)* entry = entries; entry->d_tag != DT_NULL; entry++) {
      for (size_t i = 0; entry->d_tag == tag && i < sizeof flavours / sizeof *flavours; i++) {
        if (!strcmp((const char*)(strings + entry->d_un.d_val), flavours[i].soname)) return &flavours[i];
      }
    }
  }
  return NULL;
}

struct survey {
  bool past_program;
  bool past_hip_library;
  const struct flavour *program, *own;
};

static int visit(struct dl_phdr_info* object, size_t size, void* data) {
  (void)size;
  struct survey* survey = data;
  if (!survey->past_program) survey->program = flavour_of(object, DT_NEEDED);
  survey->past_program = true;
  const struct offer* offer = offer_of(object);
  if (!owner && offer && offer->table_size == hipicd_offer.table_size && offer->thread_size == hipicd_offer.thread_size) {
    owner = offer;
  }
  const struct flavour* flavour = flavour_of(object, DT_SONAME);
  if (offer != &hipicd_offer) {
    survey->past_hip_library |= flavour != NULL;
    return 0;
  }
  // The program's calls bind to the first HIP library, whichever soname it was linked against.
  survey->own = survey->program && !survey->past_hip_library ? survey->program : flavour;
  return 1;
}

static void find_owner(void) {
  struct survey survey = {0};
  dl_iterate_phdr(visit, &survey);
  if (!owner) owner = &hipicd_offer;  // `strip` can remove the note
  const struct flavour* flavour = survey.own ? survey.own : &flavours[2];
  hipicd_bottom = owner->bottom;
  owner->prepare();
  hipicd_abi = flavour->abi;
  hipicd_legacy_stream = flavour->legacy_stream;
  if (survey.own) __atomic_store_n(&owner->libraries[hipicd_abi], &hipicd_offer, __ATOMIC_RELAXED);
}

struct hipicd_thread* hipicd_enter_past_layers(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, find_owner);
  struct hipicd_thread* thread = owner->thread();
  thread->abi = hipicd_abi;
  return thread;
}

struct hipicd_thread* hipicd_attach(void) {
  struct hipicd_thread* thread = hipicd_enter_past_layers();
  __atomic_store_n(&hipicd_top, owner->top(), __ATOMIC_RELAXED);
  return hipicd_attached = thread;
}
