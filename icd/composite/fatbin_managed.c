// A managed variable starts in the program's own data, since the program may use it before any HIP
// call. If a device cannot reach it there, it moves to that device's managed memory, once for all.
#include <string.h>

#include "fatbin.h"
#include "handles/pointers/pointers.h"
#include "icd/router/router.h"

static bool has(int ordinal, hipDeviceAttribute_t attribute) {
  int value = 0;
  return hipicd_loader_hipDeviceGetAttribute(&value, attribute, ordinal) == hipSuccess && value;
}

static bool needs_move(int ordinal) {
  return hipicd_ops[ordinal]->allocate_managed_variable && has(ordinal, hipDeviceAttributeManagedMemory) &&
         !has(ordinal, hipDeviceAttributePageableMemoryAccess);
}

static hipError_t move(struct hipicd_symbol* symbol, int preferred) {
  int home = needs_move(preferred) ? preferred : 0;
  while (home < hipicd_device_count && !needs_move(home)) home++;
  if (home == hipicd_device_count) return hipSuccess;
  void* moved;
  hipicd_route_device(home);
  HIPICD_TRY(hipicd_routed_ops()->allocate_managed_variable(&moved, symbol->size));
  *symbol->managed = memcpy(moved, symbol->host, symbol->size);
  hipicd_fatbin_alias(symbol, moved);
  static bool warned;
  if (!warned)
    hipicd_warning("__managed__ variables have moved for device %d: an address taken before the first launch is stale", home);
  warned = true;
  return hipSuccess;
}

// Keeps the router's choice.
static hipError_t place(struct hipicd_symbol* symbol) {
  static pthread_mutex_t moving = PTHREAD_MUTEX_INITIALIZER;
  const struct hipicd_handle* routed = hipicd_self.routed;
  pthread_mutex_lock(&moving);
  hipError_t error = *symbol->managed == symbol->host ? move(symbol, routed->ordinal) : hipSuccess;
  pthread_mutex_unlock(&moving);
  hipicd_self.routed = routed;
  return error;
}

hipError_t hipicd_fatbin_reach_managed(struct hipicd_symbol* symbol) {
  HIPICD_TRY(place(symbol));
  int ordinal = hipicd_self.routed->ordinal;
  struct hipicd_range range;
  if (has(ordinal, hipDeviceAttributePageableMemoryAccess) ||
      (hipicd_ranges_find(&hipicd_pointers, (uintptr_t)*symbol->managed, &range) && range.kind == HIPICD_MANAGED_MEMORY &&
       range.ordinal == ordinal)) {
    return hipSuccess;
  }
  hipicd_error("hipErrorNotSupported: device %d cannot reach the __managed__ variable %s", ordinal, symbol->name);
  return hipErrorNotSupported;
}

// The launch that follows tries again, and reports a failure.
static void place_if_managed(struct hipicd_symbol* symbol) {
  if (symbol->managed) place(symbol);
}

void hipicd_fatbin_place_managed(void) {
  __atomic_store_n(&hipicd_fatbin_new_managed, false, __ATOMIC_RELAXED);
  if (hipicd_need_devices() != hipSuccess) return;
  hipicd_route_current();
  if (!hipicd_driver()->hipLaunchKernel) hipicd_fatbin_each_symbol(place_if_managed);
}
