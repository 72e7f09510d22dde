// The forms of advice and prefetch that name a location. All the host's NUMA nodes count as one.
#include "icd/router/router.h"

static hipError_t ordinal_of(hipMemLocation location, hipDevice_t* ordinal) {
  if (location.type == hipMemLocationTypeDevice) {
    *ordinal = location.id;
    return location.id < 0 ? hipErrorInvalidDevice : hipSuccess;
  }
  *ordinal = hipCpuDeviceId;
  bool host = location.type == hipMemLocationTypeHost || location.type == hipMemLocationTypeHostNumaCurrent ||
              (location.type == hipMemLocationTypeHostNuma && location.id >= 0);
  return host ? hipSuccess : hipErrorInvalidValue;
}

static bool names_device(hipMemoryAdvise advice) {
  return advice != hipMemAdviseSetReadMostly && advice != hipMemAdviseUnsetReadMostly;
}

// For an ordinal that the memory's driver does not have.
hipError_t hipicd_across_hipMemAdvise(const void* pointer, size_t size, hipMemoryAdvise advice, hipDevice_t ordinal) {
  if (names_device(advice) || ordinal == hipCpuDeviceId) return hipErrorInvalidDevice;
  return hipicd_loader_hipMemAdvise(pointer, size, advice, hipCpuDeviceId);
}

hipError_t hipicd_fallback_hipMemPrefetchAsync(const void* pointer, size_t size, hipDevice_t ordinal, hipStream_t stream) {
  (void)stream;
  if (!pointer || !size) return hipErrorInvalidValue;
  if (hipicd_foreign_memory(pointer, false)) return HIPICD_REFUSE("hipMemPrefetchAsync with the memory of another driver");
  return hipicd_foreign_device(ordinal) ? hipErrorInvalidDevice : HIPICD_REFUSE("hipMemPrefetchAsync");
}

hipError_t hipicd_loader_hipMemAdvise_v2(const void* pointer, size_t size, hipMemoryAdvise advice, hipMemLocation location) {
  hipDevice_t ordinal = hipCpuDeviceId;
  if (names_device(advice)) HIPICD_TRY(ordinal_of(location, &ordinal));
  return hipicd_loader_hipMemAdvise(pointer, size, advice, ordinal);
}

hipError_t hipicd_loader_hipMemPrefetchAsync_v2(const void* pointer, size_t size, hipMemLocation location, unsigned flags,
                                                hipStream_t stream) {
  hipDevice_t ordinal;
  HIPICD_TRY(flags ? hipErrorInvalidValue : ordinal_of(location, &ordinal));
  return hipicd_loader_hipMemPrefetchAsync(pointer, size, ordinal, stream);
}
