// The type of this call's answer depends on the question, so no table of parameters describes it.
// It is answered from the calls that are described.
#include "hipicd/abi5.gen.h"
#include "router.h"

#define ANSWER(type, value) (*(type*)data = (value), hipSuccess)

hipError_t hipicd_loader_hipPointerGetAttribute(void* data, hipPointer_attribute attribute, hipDeviceptr_t pointer) {
  if (!data || !pointer) return hipErrorInvalidValue;
  hipPointerAttribute_t has;
  HIPICD_TRY(hipicd_loader_hipPointerGetAttributes(&has, pointer));
  if (has.type == hipMemoryTypeUnregistered || has.device < 0) return hipErrorInvalidValue;
  switch (attribute) {
    case HIP_POINTER_ATTRIBUTE_CONTEXT:
      return ANSWER(const void*, hipicd_contexts[has.device]);
    case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE:
      if (hipicd_self.abi > 5) return ANSWER(hipMemoryType, has.type);
      return hipMemoryType_to_abi5(data, &has.type) ? hipSuccess : hipErrorInvalidValue;
    case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER:
      return ANSWER(void*, has.devicePointer);
    case HIP_POINTER_ATTRIBUTE_HOST_POINTER:
      return has.hostPointer ? ANSWER(void*, has.hostPointer) : hipErrorInvalidValue;
    case HIP_POINTER_ATTRIBUTE_IS_MANAGED:
      return ANSWER(bool, has.isManaged);
    case HIP_POINTER_ATTRIBUTE_MAPPED:
      return ANSWER(bool, has.devicePointer);
    case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
      return ANSWER(int, has.device);
    case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR:
      return hipicd_loader_hipMemGetAddressRange(data, &(size_t){0}, pointer);
    case HIP_POINTER_ATTRIBUTE_RANGE_SIZE:
      return hipicd_loader_hipMemGetAddressRange(&(void*){NULL}, data, pointer);
    default:
      return HIPICD_REFUSE("hipPointerGetAttribute for this attribute");
  }
}
