#include "lookup.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#include "icd/router/router.h"

const void* hipicd_libraries[8];

enum { DEFAULT_STREAM, LEGACY_STREAM, PER_THREAD_STREAM };

// The result is the export itself, so a call through it passes the layers and reaches every driver.
static void* find_export(const char* name, const char* suffix) {
  char full[128];
  Dl_info own, found;
  if (!strstr(name, "hip") || snprintf(full, sizeof full, "%s%s", name, suffix) >= (int)sizeof full ||
      !dladdr(__atomic_load_n(&hipicd_libraries[hipicd_self.abi], __ATOMIC_RELAXED), &own)) {
    return NULL;
  }
  void* library = dlopen(own.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
  if (!library) return NULL;
  void* address = dlsym(library, full);
  dlclose(library);
  return address && dladdr(address, &found) && found.dli_fbase == own.dli_fbase ? address : NULL;
}

hipError_t hipicd_loader_hipGetProcAddress(const char* name, void** address, int version, uint64_t flags,
                                           hipDriverProcAddressQueryResult* status) {
  if (hipicd_self.abi < 7) flags = DEFAULT_STREAM;  // they had no meaning yet
  if (!name || !*name || !address || flags > PER_THREAD_STREAM) return hipErrorInvalidValue;
  bool per_thread = flags == PER_THREAD_STREAM || (flags == DEFAULT_STREAM && hipicd_self.default_is_per_thread);
  *address = per_thread ? find_export(name, "_spt") : NULL;
  if (!*address && version >= 600) *address = find_export(name, "R0600");
  if (!*address) *address = find_export(name, "");
  if (status) *status = *address ? HIP_GET_PROC_ADDRESS_SUCCESS : HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND;
  return *address ? hipSuccess : hipErrorInvalidValue;
}
