#include "settings.h"

#include <stdlib.h>
#include <string.h>

#include "cache.h"

// With these optimisations, PoCL 7.1 silently miscompiles kernels.
static const char* const turned_off[] = {
    // It repeats a load after a barrier instead of keeping the value, which may have changed.
    "POCL_PREGION_VALUE_REMAT",
    // It adds barriers to the loops of kernels that have none, and so exposes them to its
    // faults in handling barriers under branches.
    "POCL_FORCE_PARALLEL_OUTER_LOOP",
};

// PoCL keeps hwloc from loading plug-ins, of which one would call OpenCL.
static const char plugins_name[] = "HWLOC_PLUGINS_PATH";
static char* plugins;

char* hipicd_pocl_getenv(const char* name) {
  for (size_t i = 0; i < sizeof turned_off / sizeof *turned_off; i++) {
    if (!strcmp(name, turned_off[i])) return "0";
  }
  if (!strcmp(name, "POCL_CACHE_DIR")) return hipicd_pocl_folder;
  char* own = strcmp(name, plugins_name) ? NULL : __atomic_load_n(&plugins, __ATOMIC_ACQUIRE);
  return own ? own : getenv(name);
}

int hipicd_pocl_setenv(const char* name, const char* value, int overwrite) {
  if (strcmp(name, plugins_name)) return setenv(name, value, overwrite);
  // A reader may keep the copy, so it is never freed. It stays reachable, or LeakSanitizer would fail the program.
  static char* copy;
  char* kept = __atomic_load_n(&copy, __ATOMIC_ACQUIRE);
  if (!kept || strcmp(kept, value)) __atomic_store_n(&copy, kept = strdup(value), __ATOMIC_RELEASE);
  __atomic_store_n(&plugins, kept, __ATOMIC_RELEASE);
  return 0;
}

void hipicd_pocl_started(void) { __atomic_store_n(&plugins, NULL, __ATOMIC_RELEASE); }
