#include <stdlib.h>
#include <string.h>

#include "handles/pointers/pointers.h"
#include "icd/across/boxes.h"
#include "router.h"

static void destroy_per_thread_streams(void) {
  for (int i = 0; i < hipicd_device_count; i++) {
    if (hipicd_self.streams[i]) hipicd_loader_hipStreamDestroy(hipicd_self.streams[i]);
  }
}

static hipError_t per_thread_stream(hipStream_t* stream) {
  if (!hipicd_self.streams) {
    hipicd_self.streams = calloc(HIPICD_MAX_DEVICES, sizeof *hipicd_self.streams);
    if (!hipicd_self.streams) return hipErrorOutOfMemory;
    hipicd_self.destroy_streams = destroy_per_thread_streams;
    hipicd_thread_holds_resources();
  }
  hipStream_t* own = &hipicd_self.streams[hipicd_self.device];
  // hipDeviceReset destroys it, so it may have to be made again.
  if (!hipicd_handle_find((uintptr_t)*own, HIPICD_STREAM)) HIPICD_TRY(hipicd_loader_hipStreamCreate(own));
  *stream = *own;
  return hipSuccess;
}

hipError_t hipicd_route_stream(hipStream_t* stream, hipError_t invalid) {
  if (!*stream || *stream == HIPICD_STREAM_LEGACY) {
    *stream = NULL;
    hipicd_route_current();
    return hipSuccess;
  }
  if (*stream == HIPICD_STREAM_PER_THREAD) HIPICD_TRY(per_thread_stream(stream));
  return hipicd_route_handle(*stream, HIPICD_STREAM, invalid);
}

hipError_t hipicd_route_created_stream(hipStream_t stream) {
  if ((uintptr_t)stream <= (uintptr_t)HIPICD_STREAM_PER_THREAD) return hipErrorInvalidHandle;
  return hipicd_route_handle(stream, HIPICD_STREAM, hipErrorContextIsDestroyed);
}

hipError_t hipicd_route_library(hipLibrary_t library, hipError_t invalid) {
  HIPICD_TRY(hipicd_route_handle(library, HIPICD_CODE_LIBRARY, invalid));
  if (!hipicd_of_other_table(hipicd_contexts[hipicd_self.device])) hipicd_route_current();
  return hipSuccess;
}

void hipicd_route_having(size_t slot) {
  hipicd_route_current();
  for (int i = 0; i < hipicd_device_count && !hipicd_slots(hipicd_driver())[slot]; i++) hipicd_route_device(i);
}

hipError_t hipicd_route_traced(const void* value, enum hipicd_kind kind) {
  const struct hipicd_handle* handle = hipicd_handle_find((uintptr_t)value, kind);
  for (int i = 0; !handle && i < hipicd_device_count; i++) {
    if (hipicd_ops[i]->find_wrapper) handle = hipicd_ops[i]->find_wrapper(hipicd_contexts[i], value, kind);
  }
  return hipicd_route_handle(handle, kind, hipErrorInvalidHandle);
}

static hipError_t route_by(struct hipicd_ranges* map, const void* address) {
  struct hipicd_range range;
  return hipicd_route_device(hipicd_ranges_find(map, (uintptr_t)address, &range) ? range.ordinal : hipicd_self.device);
}

hipError_t hipicd_route_pointer(const void* pointer) { return route_by(&hipicd_pointers, pointer); }

hipError_t hipicd_route_copy(const void* dst, const void* src) {
  struct hipicd_range range;
  bool on_device = (hipicd_ranges_find(&hipicd_pointers, (uintptr_t)dst, &range) && hipicd_on_device(&range)) ||
                   (hipicd_ranges_find(&hipicd_pointers, (uintptr_t)src, &range) && hipicd_on_device(&range));
  return hipicd_route_device(on_device ? range.ordinal : hipicd_self.device);
}

bool hipicd_foreign_memory(const void* pointer, bool pinned_too) {
  struct hipicd_range range;
  return hipicd_several_domains && hipicd_ranges_find(&hipicd_pointers, (uintptr_t)pointer, &range) &&
         (hipicd_on_device(&range) || (pinned_too && range.kind == HIPICD_PINNED_MEMORY)) && hipicd_foreign_device(range.ordinal);
}

bool hipicd_foreign_addresses(void* const* addresses, size_t count) {
  for (size_t i = 0; addresses && hipicd_several_domains && i < count; i++) {
    if (hipicd_foreign_memory(addresses[i], false)) return true;
  }
  return false;
}

static bool foreign_operand(const hipMemcpy3DOperand* operand) {
  return operand->type == hipMemcpyOperandTypeArray ? hipicd_foreign_array(operand->op.array.array)
                                                    : hipicd_foreign_memory(operand->op.ptr.ptr, false);
}

bool hipicd_foreign_boxes(const hipMemcpy3DBatchOp* copies, size_t count) {
  for (size_t i = 0; copies && i < count; i++) {
    if (foreign_operand(&copies[i].src) || foreign_operand(&copies[i].dst)) return true;
  }
  return false;
}

bool hipicd_memory_of_other_table(const void* pointer) {
  struct hipicd_range range;
  return hipicd_ranges_find(&hipicd_pointers, (uintptr_t)pointer, &range) && hipicd_on_device(&range) &&
         hipicd_of_other_table(hipicd_contexts[range.ordinal]);
}

hipError_t hipicd_check_resource(const void* resource) {
  hipResourceDesc r = {.resType = hipResourceTypeLinear};  // both structs start with the type and the array
  if (resource) memcpy(&r, resource, offsetof(hipResourceDesc, res) + sizeof r.res.array);
  bool names_array = r.resType == hipResourceTypeArray || r.resType == hipResourceTypeMipmappedArray;
  if (!names_array || !hipicd_foreign_array(r.res.array.array)) return hipSuccess;
  hipicd_error("hipErrorInvalidValue: the array is not on the current device, %d", hipicd_self.routed->ordinal);
  return hipErrorInvalidValue;
}

hipError_t hipicd_route_object(const void* object) { return route_by(&hipicd_objects, object); }
