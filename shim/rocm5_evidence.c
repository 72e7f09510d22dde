#include "rocm5_evidence.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hipicd/abi5.gen.h"

// Releases before 5.2 are taken for it.
static int nearest_release(int minor) {
  return minor < HIPICD_ROCM5_OLDEST ? HIPICD_ROCM5_OLDEST : minor > HIPICD_ROCM5_NEWEST ? HIPICD_ROCM5_NEWEST : minor;
}

struct imports {
  struct hipicd_rocm5_evidence* evidence;
  int host_function;  // the release that added hipLaunchHostFunc, if that is imported
  bool linked_against_hipicd;
};

static void weigh(struct hipicd_import import, void* data) {
#define ADDITION(name, minor) {#name, minor},
  static const struct addition {
    const char* name;
    int minor;
  } additions[] = {HIPICD_ROCM5_SYMBOLS(ADDITION)};
  struct imports* imports = data;
  // The C library's has a version, and the wrapper in hipicd's libraries has none.
  if (!import.versioned && !strcmp(import.name, "__cxa_atexit")) imports->linked_against_hipicd = true;
  if (import.weak || strncmp(import.name, "hip", 3)) return;
  for (const struct addition* added = additions; added < additions + sizeof additions / sizeof *additions; added++) {
    if (strcmp(import.name, added->name)) continue;
    if (!strcmp(added->name, "hipLaunchHostFunc")) {
      imports->host_function = added->minor;
    } else if (added->minor > imports->evidence->needs) {
      imports->evidence->needs = added->minor;
      imports->evidence->symbol = added->name;
    }
  }
}

struct hipicd_rocm5_evidence hipicd_rocm5_evidence_in(const struct dl_phdr_info* object) {
  struct hipicd_rocm5_evidence evidence = {0};
  // internal/clang/rocm_note.h writes these.
  for (const int32_t* note = NULL; (note = hipicd_elf_note(object, "hipicd-cc", 1, note));) {
    int minor = nearest_release(*note);
    if (!evidence.oldest_note || minor < evidence.oldest_note) evidence.oldest_note = minor;
    if (minor > evidence.newest_note) evidence.newest_note = minor;
  }
  const char* name;
  for (size_t n = 0; (name = hipicd_elf_name(object, DT_NEEDED, n)); n++) {
    evidence.links |= !strcmp(name, "libamdhip64.so.5") || !strcmp(name, "libhiprtc.so.5");
  }
  if (!evidence.links) return evidence;

  struct imports imports = {.evidence = &evidence};
  hipicd_elf_imports(object, weigh, &imports);
  // 5.2's headers declare hipLaunchHostFunc although its library lacks it, so a program that was built with them can
  // link against hipicd's library and call it.
  if (imports.host_function > evidence.needs && !imports.linked_against_hipicd && !evidence.newest_note) {
    evidence.needs = imports.host_function;
    evidence.symbol = "hipLaunchHostFunc";
  }
  return evidence;
}

static int release_of_headers(const char* folder) {
  char path[PATH_MAX], line[256];
  snprintf(path, sizeof path, "%s/include/hip/hip_version.h", folder);
  FILE* header = fopen(path, "re");
  if (!header) return 0;
  int major = 0, minor = 0;
  while (fgets(line, sizeof line, header)) {
    sscanf(line, "#define HIP_VERSION_MAJOR %3d", &major);
    sscanf(line, "#define HIP_VERSION_MINOR %3d", &minor);
  }
  fclose(header);
  return major == 5 ? nearest_release(minor) : 0;
}

// AMD's soname is a link to a file such as libamdhip64.so.5.7.31921.
static int release_of_library(const char* folder) {
  static const char* const places[] = {"lib", "lib64", "lib/x86_64-linux-gnu"};
  for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
    char link[PATH_MAX], file[PATH_MAX];
    int minor;
    snprintf(link, sizeof link, "%s/%s/libamdhip64.so.5", folder, places[i]);
    if (realpath(link, file) && sscanf(strrchr(file, '/'), "/libamdhip64.so.5.%3d", &minor) == 1) return nearest_release(minor);
  }
  return 0;
}

int hipicd_rocm5_installed(const char** folder) {
  const char* folders[] = {secure_getenv("ROCM_PATH"), "/opt/rocm", "/usr"};
  for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
    if (!folders[i] || !*folders[i]) continue;
    int minor = release_of_headers(folders[i]);
    if (minor || (minor = release_of_library(folders[i]))) return *folder = folders[i], minor;
  }
  return 0;
}
