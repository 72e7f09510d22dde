#include "rocm5.h"

#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internal/process/log.h"
#include "rocm5_evidence.h"

#define OVERRIDE "HIPICD_ROCM_VERSION"

// What the environment and the file system say. It is read once.
static struct {
  bool overridden;
  int override;  // 0 for a bad value
  int installed;
  char folder[256];
} machine;

// Takes 5.MINOR or 5.MINOR.PATCH, and returns 0 for anything else.
static int parse_release(const char* text) {
  if (strncmp(text, "5.", 2) || text[2] < '0' + HIPICD_ROCM5_OLDEST || text[2] > '0' + HIPICD_ROCM5_NEWEST) return 0;
  const char* rest = text + 3;
  return !*rest || (rest[0] == '.' && rest[1] && !rest[1 + strspn(rest + 1, "0123456789")]) ? text[2] - '0' : 0;
}

static void read_machine(void) {
  const char *setting = secure_getenv(OVERRIDE), *folder = "";
  machine.overridden = setting && *setting;
  if (!machine.overridden) {
    machine.installed = hipicd_rocm5_installed(&folder);
    snprintf(machine.folder, sizeof machine.folder, "%s", folder);
  } else if ((machine.override = parse_release(setting))) {
    hipicd_info("the program gets the types of ROCm 5.%d, because of " OVERRIDE, machine.override);
  } else {
    hipicd_error(OVERRIDE "=%.64s is not a release from 5.%d to 5.%d, so the calls that depend on the release will fail", setting,
                 HIPICD_ROCM5_OLDEST, HIPICD_ROCM5_NEWEST);
  }
}

static size_t loaded_at_start;  // how many objects there were when this library was loaded

static int count_object(struct dl_phdr_info* object, size_t size, void* count) {
  (void)object, (void)size;
  ++*(size_t*)count;
  return 0;
}

__attribute__((constructor)) static void count_objects(void) { dl_iterate_phdr(count_object, &loaded_at_start); }

static const char* name_of(const struct dl_phdr_info* object) { return *object->dlpi_name ? object->dlpi_name : "the program"; }

// The evidence of one object or of several, with the objects that it comes from.
struct findings {
  struct hipicd_rocm5_evidence all;
  const char *needs_in, *note_in;
  size_t objects_left;
};

static int gather(struct dl_phdr_info* object, size_t size, void* data) {
  (void)size;
  struct findings* found = data;
  struct hipicd_rocm5_evidence *all = &found->all, own = hipicd_rocm5_evidence_in(object);
  all->links |= own.links;
  if (own.needs > all->needs) all->needs = own.needs, all->symbol = own.symbol, found->needs_in = name_of(object);
  if (own.newest_note > all->newest_note) all->newest_note = own.newest_note, found->note_in = name_of(object);
  if (own.oldest_note && (!all->oldest_note || own.oldest_note < all->oldest_note)) all->oldest_note = own.oldest_note;
  return !--found->objects_left;
}

// An object that says nothing of itself is taken to be built like the others. One that was linked against HIP and there
// from the start pays no heed to plug-ins, which would change its types while it runs.
static struct findings findings_for(struct dl_phdr_info* object, size_t index) {
  struct findings found = {0};
  gather(object, 0, &found);
  if (found.all.needs || found.all.newest_note) return found;
  found.objects_left = found.all.links && index < loaded_at_start ? loaded_at_start : SIZE_MAX;
  dl_iterate_phdr(gather, &found);
  return found;
}

// The choice for one object. It holds until an object is loaded or unloaded, and is then made again.
struct choice {
  struct choice* next;
  const void* object;  // its program headers
  unsigned long long loads;
  int minor, oldest_note;
  bool warned;
  char reason[512];
};

static void choose(struct choice* choice, struct findings found) {
#define BECAUSE(release, ...) (choice->minor = (release), snprintf(choice->reason, sizeof choice->reason, __VA_ARGS__))
  int needs = found.all.needs, note = found.all.newest_note;
  choice->oldest_note = found.all.oldest_note;
  if (note && note >= needs) {
    BECAUSE(note, "hipicd cc compiled %s with its headers", found.note_in);
  } else if (needs) {  // which is only the oldest that it can be
    BECAUSE(machine.installed >= needs ? machine.installed : HIPICD_ROCM5_NEWEST, "%s needs %s, which is new in 5.%d",
            found.needs_in, found.all.symbol, needs);
  } else if (machine.installed) {
    BECAUSE(machine.installed, "it is installed in %s", machine.folder);
  } else {
    BECAUSE(HIPICD_ROCM5_OLDEST, "nothing shows a later release");
  }
}

struct question {
  const void* code;  // NULL for the program
  size_t index;
  int minor;
};

// dl_iterate_phdr holds a lock while this runs, which guards the choices and keeps the objects loaded.
static int answer(struct dl_phdr_info* object, size_t size, void* data) {
  (void)size;
  static struct choice* choices;
  struct question* question = data;
  if (question->code && !hipicd_elf_holds(object, question->code)) return question->index++, 0;

  struct choice *choice = choices, unkept = {0};
  while (choice && choice->object != object->dlpi_phdr) choice = choice->next;
  if (!choice && (choice = malloc(sizeof *choice))) {
    *choice = (struct choice){.next = choices, .object = object->dlpi_phdr};
    choices = choice;
  }
  if (!choice) choice = &unkept;

  if (choice->loads != object->dlpi_adds + object->dlpi_subs) {
    int before = choice->minor;
    choice->loads = object->dlpi_adds + object->dlpi_subs;
    choose(choice, findings_for(object, question->index));
    if (choice->minor != before) {
      hipicd_info("%s gets the types of ROCm 5.%d, because %s", name_of(object), choice->minor, choice->reason);
    }
  }
  // A disagreement matters only to code that makes a call that depends on the release.
  if (question->code && choice->oldest_note && choice->oldest_note != choice->minor && !choice->warned) {
    choice->warned = true;
    hipicd_warning("%s gets the types of ROCm 5.%d, because %s, but some code was compiled for 5.%d; " OVERRIDE " overrides this",
                   name_of(object), choice->minor, choice->reason, choice->oldest_note);
  }
  question->minor = choice->minor;
  return 1;
}

int hipicd_rocm5_of_code(const void* code) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, read_machine);
  if (machine.overridden) return machine.override;
  struct question question = {.code = code};
  return dl_iterate_phdr(answer, &question) ? question.minor : hipicd_rocm5_of_program();  // generated code is in no object
}

int hipicd_rocm5_of_program(void) { return hipicd_rocm5_of_code(NULL); }
