// The calls on a library's kernels, for a driver that lacks them. As in AMD's runtime, a hipKernel_t is a hipFunction_t.
#include "icd/router/router.h"

hipError_t hipicd_fallback_hipKernelGetFunction(hipFunction_t* function, hipFunction_t kernel) {
  if (!function) return hipErrorInvalidValue;
  *function = kernel;
  return hipSuccess;
}

static hipError_t check_device_of(hipFunction_t kernel, hipDevice_t device) {
  return device == ((const struct hipicd_handle*)kernel)->ordinal ? hipSuccess : hipErrorInvalidDevice;
}

hipError_t hipicd_fallback_hipKernelGetAttribute(int* value, hipFunction_attribute attribute, hipFunction_t kernel,
                                                 hipDevice_t device) {
  HIPICD_TRY(check_device_of(kernel, device));
  return hipicd_loader_hipFuncGetAttribute(value, attribute, kernel);
}

// What can be set is only a hint, so it is checked and no more.
hipError_t hipicd_fallback_hipKernelSetAttribute(hipFunction_attribute attribute, int value, hipFunction_t kernel,
                                                 hipDevice_t device) {
  int most;
  HIPICD_TRY(hipicd_fallback_hipKernelGetAttribute(&most, HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, kernel, device));
  bool valid = attribute == HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
                   ? value >= 0 && value <= most
                   : attribute == HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT && value >= -1 && value <= 100;
  return valid ? hipSuccess : hipErrorInvalidValue;
}

// The two enumerations give these attributes the same numbers.
hipError_t hipicd_fallback_hipKernelSetAttributeForDevice(hipFunction_t kernel, hipFuncAttribute attribute, int value,
                                                          hipDevice_t device) {
  return hipicd_fallback_hipKernelSetAttribute((hipFunction_attribute)attribute, value, kernel, device);
}

hipError_t hipicd_fallback_hipKernelSetCacheConfig(hipFunction_t kernel, hipFuncCache_t config, hipDevice_t device) {
  HIPICD_TRY(check_device_of(kernel, device));
  return config <= hipFuncCachePreferEqual ? hipSuccess : hipErrorInvalidValue;
}
