// The type of these calls' values depends on the question, so no table of parameters describes them.
// They are answered from the pointer map, and from the calls that are described.
#include "handles/pointers/pointers.h"
#include "hipicd/abi5.gen.h"
#include "icd/router/router.h"

#define ANSWER(type, value) (*(type*)data = (value), hipSuccess)

static hipError_t answer_from_map(void* data, hipPointer_attribute attribute, hipDeviceptr_t pointer) {
  struct hipicd_range range;
  if (!hipicd_ranges_find(&hipicd_pointers, (uintptr_t)pointer, &range)) return hipErrorInvalidValue;
  if (attribute == HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS) return ANSWER(bool, range.synchronous);
  if (attribute == HIP_POINTER_ATTRIBUTE_BUFFER_ID) return ANSWER(uint32_t, range.serial);
  if (!hipicd_ops[range.ordinal]->pool_of) {
    return HIPICD_REFUSE("hipPointerGetAttribute for the pool of a forwarded library's memory");
  }
  return ANSWER(hipMemPool_t, hipicd_ops[range.ordinal]->pool_of(&range));
}

static hipError_t answer_type(void* data, hipMemoryType type) {
  if (hipicd_self.abi > 5) return ANSWER(hipMemoryType, type);
  // For this attribute every ROCm 5 answers as 5.2 does, which calls managed memory host memory.
  return hipMemoryType_to_abi5(data, &type, (struct hipicd_rocm5){.minor = 2}) ? hipSuccess : hipErrorInvalidValue;
}

// The map of objects also holds textures and surfaces, and what forwarded libraries have freed.
static bool is_array(void* pointer) {
  return hipicd_ranges_find(&hipicd_objects, (uintptr_t)pointer, &(struct hipicd_range){0}) &&
         hipicd_loader_hipArray3DGetDescriptor(&(HIP_ARRAY3D_DESCRIPTOR){0}, pointer) == hipSuccess;
}

static hipError_t answer(void* data, hipPointer_attribute attribute, hipDeviceptr_t pointer) {
  if (attribute == HIP_POINTER_ATTRIBUTE_MEMORY_TYPE && is_array(pointer)) return answer_type(data, hipMemoryTypeArray);
  hipPointerAttribute_t has;
  HIPICD_TRY(hipicd_loader_hipPointerGetAttributes(&has, pointer));
  if (has.type == hipMemoryTypeUnregistered || has.device < 0) return hipErrorInvalidValue;
  switch (attribute) {
    case HIP_POINTER_ATTRIBUTE_CONTEXT: return ANSWER(const void*, hipicd_contexts[has.device]);
    case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: return answer_type(data, has.type);
    case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER: return ANSWER(void*, has.devicePointer);
    case HIP_POINTER_ATTRIBUTE_HOST_POINTER: return has.hostPointer ? ANSWER(void*, has.hostPointer) : hipErrorInvalidValue;
    case HIP_POINTER_ATTRIBUTE_IS_MANAGED: return ANSWER(bool, has.isManaged);
    case HIP_POINTER_ATTRIBUTE_MAPPED: return ANSWER(bool, has.devicePointer);
    case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: return ANSWER(int, has.device);
    case HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS:  // AMD's meaning
      return ANSWER(unsigned, has.allocationFlags);
    case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR: return hipicd_loader_hipMemGetAddressRange(data, &(size_t){0}, pointer);
    case HIP_POINTER_ATTRIBUTE_RANGE_SIZE: {
      size_t size;
      HIPICD_TRY(hipicd_loader_hipMemGetAddressRange(&(void*){NULL}, &size, pointer));
      return ANSWER(uint32_t, size);  // the low half, as in every release of AMD's library
    }
    case HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS:
    case HIP_POINTER_ATTRIBUTE_BUFFER_ID:
    case HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: return answer_from_map(data, attribute, pointer);
    case HIP_POINTER_ATTRIBUTE_P2P_TOKENS:
    case HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE:
    case HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES:
    case HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: return HIPICD_REFUSE("hipPointerGetAttribute for this attribute");
    default: return hipErrorInvalidValue;
  }
}

// Gives the answer for memory that does not have the attribute.
static hipError_t answer_nothing(void* data, hipPointer_attribute attribute) {
  switch (attribute) {
    case HIP_POINTER_ATTRIBUTE_CONTEXT:
    case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER:
    case HIP_POINTER_ATTRIBUTE_HOST_POINTER:
    case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR:
    case HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: return ANSWER(void*, NULL);
    case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE:
    case HIP_POINTER_ATTRIBUTE_BUFFER_ID:
    case HIP_POINTER_ATTRIBUTE_RANGE_SIZE:
    case HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS: return ANSWER(uint32_t, 0);
    case HIP_POINTER_ATTRIBUTE_IS_MANAGED:
    case HIP_POINTER_ATTRIBUTE_MAPPED:
    case HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS: return ANSWER(bool, false);
    case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: return ANSWER(int, hipInvalidDeviceId);
    default: return hipErrorInvalidValue;
  }
}

// AMD's library writes that answer even when it fails.
hipError_t hipicd_loader_hipPointerGetAttribute(void* data, hipPointer_attribute attribute, hipDeviceptr_t pointer) {
  if (!data || !pointer) return hipErrorInvalidValue;
  hipError_t error = answer(data, attribute, pointer);
  if (error == hipErrorInvalidValue) answer_nothing(data, attribute);
  return error;
}

static hipError_t answer_one_of_many(void* data, hipPointer_attribute attribute, hipDeviceptr_t pointer) {
  if (!data) return hipErrorInvalidValue;
  hipError_t error = answer(data, attribute, pointer);
  return error == hipErrorInvalidValue ? answer_nothing(data, attribute) : error;
}

hipError_t hipicd_loader_hipDrvPointerGetAttributes(unsigned count, hipPointer_attribute* attributes, void** data,
                                                    hipDeviceptr_t pointer) {
  if (!count || !attributes || !data || !pointer) return hipErrorInvalidValue;
  for (unsigned i = 0; i < count; i++) HIPICD_TRY(answer_one_of_many(data[i], attributes[i], pointer));
  return hipSuccess;
}

// It also follows a forwarded library's own function, so that the map agrees with the library.
hipError_t hipicd_fallback_hipPointerSetAttribute(const void* value, hipPointer_attribute attribute, hipDeviceptr_t pointer) {
  if (!value || !pointer || attribute != HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS) return hipErrorInvalidValue;
  bool known = hipicd_ranges_set_synchronous(&hipicd_pointers, (uintptr_t)pointer, *(const char*)value);
  return known ? hipSuccess : hipErrorInvalidDevicePointer;
}

hipError_t hipicd_fallback_hipMemPtrGetInfo(void* pointer, size_t* size) {
  if (!size) return hipErrorInvalidValue;
  hipError_t error = hipicd_loader_hipMemGetAddressRange(&(void*){NULL}, size, pointer);
  return error == hipErrorNotFound ? hipErrorInvalidValue : error;
}
