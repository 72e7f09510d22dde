#include "adopt.h"

#include <dlfcn.h>
#include <stddef.h>

#include "cache.h"
#include "helper.h"
#include "internal/objects/imports.h"
#include "settings.h"
#include "temporary.h"

static const struct hipicd_import pocl_imports[] = {
    {"getenv", hipicd_pocl_getenv},         {"setenv", hipicd_pocl_setenv},
    {"execv", hipicd_pocl_execv},           {"mkdir", hipicd_pocl_mkdir},
    {"mkdtemp", hipicd_pocl_mkdtemp},       {"mkostemps", hipicd_pocl_mkostemps},
    {"mkostemps64", hipicd_pocl_mkostemps}, {"rename", hipicd_pocl_rename},
    {"remove", hipicd_pocl_remove},         {"access", hipicd_pocl_access},
    {"fopen", hipicd_pocl_fopen},           {"fopen64", hipicd_pocl_fopen},
    {"dlopen", hipicd_pocl_dlopen},         {0},
};

static const struct hipicd_import hwloc_imports[] = {{"getenv", hipicd_pocl_getenv}, {0}};

static bool adopted;

static void* find(void* library, const char* name) {
  void* function = dlsym(library, name);
  dlerror();  // the program must not find a failure of ours there
  return function;
}

static void adopt_if_pocl(void* library) {
  void* pocl = find(library, "pocl_get_bool_option");
  if (!pocl) return;
  hipicd_rebind_imports(find(library, "hwloc_topology_init"), hwloc_imports);
  if (hipicd_rebind_imports(pocl, pocl_imports)) __atomic_store_n(&adopted, true, __ATOMIC_RELAXED);
}

// An ICD loader may start a vendor's library before it shows its platform, but must first look up a function in it.
static void* loaders_dlsym(void* library, const char* name) {
  if (library != RTLD_DEFAULT && library != RTLD_NEXT) adopt_if_pocl(library);
  return dlsym(library, name);
}

void hipicd_pocl_adopt(uintptr_t handle) {
  static const struct hipicd_import loader_imports[] = {{"dlsym", loaders_dlsym}, {0}};
  void* library = (void*)handle;
  adopt_if_pocl(library);
  if (!find(library, "clIcdGetPlatformIDsKHR")) hipicd_rebind_imports(find(library, "clGetPlatformIDs"), loader_imports);
}

bool hipicd_pocl_adopt_loaded(void) {
  if (!__atomic_load_n(&adopted, __ATOMIC_RELAXED)) {
    void* library = dlopen("libpocl.so.2", RTLD_LAZY | RTLD_NOLOAD);
    if (library) adopt_if_pocl(library);
    dlerror();
  }
  return __atomic_load_n(&adopted, __ATOMIC_RELAXED);
}
