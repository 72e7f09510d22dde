// Calls about the set of devices, which no single driver can answer.
#include <stdio.h>

#include "icd/router/router.h"

hipError_t hipicd_loader_hipInit(unsigned flags) { return flags ? hipErrorInvalidValue : hipicd_need_devices(); }

hipError_t hipicd_loader_hipDriverGetVersion(int* version) {
  const int minor[] = {[5] = hipicd_self.rocm5_minor, [6] = 3, [7] = 0};
  if (!version) return hipErrorInvalidValue;
  *version = hipicd_self.abi * 10000000 + minor[hipicd_self.abi] * 100000;
  return hipSuccess;
}

hipError_t hipicd_loader_hipGetDeviceCount(int* count) {
  if (!count) return hipErrorInvalidValue;
  hipError_t error = hipicd_need_devices();
  *count = error == hipSuccess ? hipicd_device_count : 0;
  return error;
}

hipError_t hipicd_loader_hipGetDevice(hipDevice_t* device) {
  if (!device) return hipErrorInvalidValue;
  HIPICD_TRY(hipicd_need_devices());
  *device = hipicd_self.device;
  return hipSuccess;
}

hipError_t hipicd_loader_hipSetDevice(hipDevice_t device) {
  HIPICD_TRY(hipicd_check_device(device));
  hipicd_self.device = device;
  hipicd_self.chose_device = true;
  return hipSuccess;
}

hipError_t hipicd_loader_hipDeviceGet(hipDevice_t* device, hipDevice_t ordinal) {
  if (!device) return hipErrorInvalidValue;
  HIPICD_TRY(hipicd_check_device(ordinal));
  *device = ordinal;
  return hipSuccess;
}

hipError_t hipicd_loader_hipDeviceGetByPCIBusId(hipDevice_t* device, const char* id) {
  int domain, bus, slot;
  if (!device || !id || sscanf(id, "%4x:%2x:%2x", (unsigned*)&domain, (unsigned*)&bus, (unsigned*)&slot) != 3) {
    return hipErrorInvalidValue;
  }
  HIPICD_TRY(hipicd_need_devices());
  for (int i = 0; i < hipicd_device_count; i++) {
    hipDeviceProp_tR0600 has;
    HIPICD_TRY(hipicd_loader_hipGetDevicePropertiesR0600(&has, i));
    if (has.pciDomainID == domain && has.pciBusID == bus && has.pciDeviceID == slot) {
      *device = i;
      return hipSuccess;
    }
  }
  return hipErrorInvalidValue;
}

// Picks the first of the devices that meet the most of the wanted minimums.
hipError_t hipicd_loader_hipChooseDeviceR0600(hipDevice_t* device, const hipDeviceProp_tR0600* wanted) {
  if (!device || !wanted) return hipErrorInvalidValue;
  HIPICD_TRY(hipicd_need_devices());
  for (int i = 0, best = -1; i < hipicd_device_count; i++) {
    hipDeviceProp_tR0600 has;
    HIPICD_TRY(hipicd_loader_hipGetDevicePropertiesR0600(&has, i));
#define MEETS(field) (has.field >= wanted->field)
    int met = MEETS(major) + MEETS(minor) + MEETS(totalGlobalMem) + MEETS(sharedMemPerBlock) + MEETS(totalConstMem) +
              MEETS(maxThreadsPerBlock) + MEETS(multiProcessorCount) + MEETS(clockRate) + MEETS(l2CacheSize);
    if (met > best) best = met, *device = i;
  }
  return hipSuccess;
}

// These answer for two devices of different domains. A driver answers for those of its own.
hipError_t hipicd_fallback_hipDeviceCanAccessPeer(int* can, hipDevice_t device, hipDevice_t peer) {
  if (!can) return hipErrorInvalidValue;
  HIPICD_TRY(hipicd_check_device(device));
  HIPICD_TRY(hipicd_check_device(peer));
  *can = 0;
  return hipSuccess;
}

hipError_t hipicd_fallback_hipDeviceEnablePeerAccess(hipDevice_t peer, unsigned flags) {
  if (flags) return hipErrorInvalidValue;
  HIPICD_TRY(hipicd_check_device(peer));
  return hipErrorInvalidDevice;  // HIP's answer for a peer that cannot be accessed
}

hipError_t hipicd_fallback_hipDeviceDisablePeerAccess(hipDevice_t peer) {
  HIPICD_TRY(hipicd_check_device(peer));
  return hipErrorPeerAccessNotEnabled;
}

hipError_t hipicd_fallback_hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attribute, hipDevice_t device, hipDevice_t peer) {
  if (!value || attribute > hipDevP2PAttrHipArrayAccessSupported) return hipErrorInvalidValue;
  return device == peer ? hipErrorInvalidDevice : hipicd_fallback_hipDeviceCanAccessPeer(value, device, peer);
}

hipError_t hipicd_fallback_hipExtGetLinkTypeAndHopCount(hipDevice_t device, hipDevice_t peer, uint32_t* type, uint32_t* hops) {
  return !type || !hops || device == peer ? hipErrorInvalidValue : hipErrorInvalidHandle;  // HIP's answer for no link
}

hipError_t hipicd_fallback_hipMemcpyPeerAsync(void* dst, hipDevice_t dst_device, const void* src, hipDevice_t src_device,
                                              size_t size, hipStream_t stream) {
  HIPICD_TRY(hipicd_check_device(dst_device));
  HIPICD_TRY(hipicd_check_device(src_device));
  return hipicd_loader_hipMemcpyAsync(dst, src, size, hipMemcpyDeviceToDevice, stream);
}

hipError_t hipicd_fallback_hipMemcpyPeer(void* dst, hipDevice_t dst_device, const void* src, hipDevice_t src_device, size_t size) {
  HIPICD_TRY(hipicd_check_device(dst_device));
  HIPICD_TRY(hipicd_check_device(src_device));
  // Between peers it is only ordered with both null streams, as in AMD's runtime.
  hipicd_route_current();
  if (hipicd_driver()->hipMemcpyAsync && !hipicd_foreign_device(dst_device) && !hipicd_foreign_device(src_device)) {
    return hipicd_loader_hipMemcpyAsync(dst, src, size, hipMemcpyDeviceToDevice, NULL);
  }
  return hipicd_loader_hipMemcpy(dst, src, size, hipMemcpyDeviceToDevice);
}
