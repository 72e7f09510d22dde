// Several copies of this library may share a process, one for each soname. The one loaded first
// owns the runtime; the others pass their calls to it and never start Go. They find one another
// by an ELF note, which needs neither dlopen nor a constructor that has already run.
#include <pthread.h>
#include <string.h>

#include "export.h"
#include "icd/router/router.h"
#include "layers.h"
#include "loaded_object.h"
#include "lookup.h"
#include "rocm5.h"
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

__asm__(
    ".pushsection .note.hipicd, \"a\", @note\n"
    ".balign 4\n"
    ".long 7, 4, 2\n"  // the type is the version of struct offer
    "own_note_name: .asciz \"hipicd\"\n"
    ".balign 4\n"
    ".long hipicd_offer - .\n"
    ".popsection");

// A copy looks for notes with the name of its own, so one whose note has been renamed runs on its own.
extern const char own_note_name[] __attribute__((visibility("hidden")));

static const struct flavour {
  const char* soname;
  unsigned char abi;
  bool keeps_errors;
  hipStream_t legacy_stream;
} flavours[] = {
    {"libamdhip64.so.5", 5, false, HIPICD_STREAM_LEGACY},
    {"libamdhip64.so.6", 6, false, HIPICD_STREAM_LEGACY},
    {"libamdhip64.so.7", 7, true, HIPICD_STREAM_LEGACY},
    {"libCHIP.so", 6, true, (hipStream_t)3},
};

const struct hipicd_table *hipicd_top, *hipicd_bottom;
unsigned char hipicd_abi;
bool hipicd_keeps_errors;
hipStream_t hipicd_legacy_stream;
HIPICD_THREAD_LOCAL struct hipicd_thread* hipicd_attached;
static const struct offer* owner;

static const struct offer* offer_of(const struct dl_phdr_info* object) {
  const int32_t* offset = hipicd_elf_note(object, own_note_name, 2, NULL);
  return offset ? (const struct offer*)((uintptr_t)offset + *offset) : NULL;
}

// Returns the first HIP library that an object names in a DT_NEEDED or DT_SONAME entry.
static const struct flavour* flavour_of(const struct dl_phdr_info* object, ElfW(Sxword) tag) {
  const char* name;
  for (size_t n = 0; (name = hipicd_elf_name(object, tag, n)); n++) {
    for (size_t i = 0; i < sizeof flavours / sizeof *flavours; i++) {
      if (!strcmp(name, flavours[i].soname)) return &flavours[i];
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
  hipicd_keeps_errors = flavour->keeps_errors;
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

static unsigned char program_minor;

static void date_program(void) { program_minor = hipicd_rocm5_of_program(); }

struct hipicd_thread* hipicd_attach(void) {
  struct hipicd_thread* thread = hipicd_enter_past_layers();
  // These two are for layers that make calls of their own.
  thread->keeps_errors = hipicd_keeps_errors;
  if (hipicd_abi == 5) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, date_program);
    thread->rocm5_minor = program_minor;
  }
  __atomic_store_n(&hipicd_top, owner->top(), __ATOMIC_RELAXED);
  return hipicd_attached = thread;
}
