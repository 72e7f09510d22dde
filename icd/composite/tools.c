// The functions through which AMD's tracers and debugger talk to its library.
#include "icd/router/router.h"

// Returns the own functions of the first forwarded library that has the one in a slot. Otherwise the call has failed.
static const struct hipicd_table* library_with(size_t slot, const char* name, bool* logged) {
  for (int i = 0; hipicd_need_devices() == hipSuccess && i < hipicd_device_count; i++) {
    const struct hipicd_table* own = hipicd_ops[i]->own_functions ? hipicd_ops[i]->own_functions(hipicd_contexts[i]) : NULL;
    if (own && hipicd_slots(own)[slot]) return own;
  }
  hipicd_log_unsupported(name, logged);
  hipicd_self.latest = hipicd_self.unread = hipErrorNotSupported;
  return NULL;
}

#define ASK_LIBRARY(name, otherwise, ...)                                             \
  __extension__({                                                                     \
    static bool logged;                                                               \
    const struct hipicd_table* own = library_with(HIPICD_SLOT(name), #name, &logged); \
    own ? own->name(__VA_ARGS__) : (otherwise);                                       \
  })

const char* hipicd_loader_hipGetCmdName(unsigned operation) { return ASK_LIBRARY(hipGetCmdName, "", operation); }

void hipicd_loader___hipGetPCH(const char** header, unsigned* size) { ASK_LIBRARY(__hipGetPCH, (void)0, header, size); }

const char* hipicd_loader_amd_dbgapi_get_build_name(void) { return ASK_LIBRARY(amd_dbgapi_get_build_name, ""); }

const char* hipicd_loader_amd_dbgapi_get_git_hash(void) { return ASK_LIBRARY(amd_dbgapi_get_git_hash, ""); }

size_t hipicd_loader_amd_dbgapi_get_build_id(void) { return ASK_LIBRARY(amd_dbgapi_get_build_id, 0); }
