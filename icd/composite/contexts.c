// A device has one context, its primary one, which lasts as long as the process.
#include <stdlib.h>

#include "icd/across/across.h"

hipError_t hipicd_loader_hipDevicePrimaryCtxRetain(hipCtx_t* context, hipDevice_t device) {
  HIPICD_TRY(hipicd_check_device(device));
  if (!context) return hipErrorInvalidValue;
  *context = (hipCtx_t)hipicd_contexts[device];
  return hipSuccess;
}

hipError_t hipicd_loader_hipDevicePrimaryCtxRelease(hipDevice_t device) { return hipicd_check_device(device); }

hipError_t hipicd_loader_hipCtxGetCurrent(hipCtx_t* context) {
  return hipicd_loader_hipDevicePrimaryCtxRetain(context, hipicd_self.device);
}

static hipError_t check_context(hipCtx_t context) {
  HIPICD_TRY(hipicd_need_devices());
  return hipicd_route_handle(context, HIPICD_CONTEXT, hipErrorInvalidContext);
}

hipError_t hipicd_loader_hipCtxSetCurrent(hipCtx_t context) {
  if (!context) return hipicd_need_devices();  // a thread always has a current device
  HIPICD_TRY(check_context(context));
  return hipicd_loader_hipSetDevice(hipicd_self.routed->ordinal);
}

hipError_t hipicd_loader_hipCtxPushCurrent(hipCtx_t context) {
  HIPICD_TRY(check_context(context));
  struct hipicd_pushed* pushed = malloc(sizeof *pushed);
  if (!pushed) return hipErrorOutOfMemory;
  *pushed = (struct hipicd_pushed){hipicd_self.pushed, hipicd_self.device};
  hipicd_self.pushed = pushed;
  hipicd_thread_holds_resources();
  return hipicd_loader_hipCtxSetCurrent(context);
}

hipError_t hipicd_loader_hipCtxPopCurrent(hipCtx_t* context) {
  HIPICD_TRY(hipicd_need_devices());
  struct hipicd_pushed* pushed = hipicd_self.pushed;
  if (!pushed) return hipErrorInvalidContext;
  if (context) *context = (hipCtx_t)hipicd_contexts[hipicd_self.device];
  hipicd_self.device = pushed->device;
  hipicd_self.pushed = pushed->next;
  free(pushed);
  return hipSuccess;
}

hipError_t hipicd_loader_hipCtxCreate(hipCtx_t* context, unsigned flags, hipDevice_t device) {
  HIPICD_TRY(hipicd_loader_hipDevicePrimaryCtxRetain(context, device));
  // The flags are hints, and AMD's runtime refuses none.
  if (flags && hipicd_driver()->hipSetDeviceFlags) (void)hipicd_loader_hipDevicePrimaryCtxSetFlags(device, flags);
  return hipicd_loader_hipCtxPushCurrent(*context);
}

hipError_t hipicd_loader_hipCtxDestroy(hipCtx_t context) {
  if (!context) return hipErrorInvalidValue;
  HIPICD_TRY(check_context(context));
  bool on_top = hipicd_self.pushed && hipicd_self.routed->ordinal == hipicd_self.device;
  return on_top ? hipicd_loader_hipCtxPopCurrent(NULL) : hipSuccess;
}

hipError_t hipicd_loader_hipCtxGetApiVersion(hipCtx_t context, int* version) {
  enum { DOCUMENTED_VERSION = 4 };
  HIPICD_TRY(context ? check_context(context) : hipicd_need_devices());
  if (!version) return hipErrorInvalidValue;
  *version = DOCUMENTED_VERSION;
  return hipSuccess;
}

hipError_t hipicd_loader_hipCtxEnablePeerAccess(hipCtx_t peer, unsigned flags) {
  HIPICD_TRY(check_context(peer));
  return hipicd_loader_hipDeviceEnablePeerAccess(hipicd_self.routed->ordinal, flags);
}

hipError_t hipicd_loader_hipCtxDisablePeerAccess(hipCtx_t peer) {
  HIPICD_TRY(check_context(peer));
  return hipicd_loader_hipDeviceDisablePeerAccess(hipicd_self.routed->ordinal);
}

hipError_t hipicd_loader_hipDevicePrimaryCtxReset(hipDevice_t device) {
  HIPICD_TRY(hipicd_check_device(device));
  return HIPICD_ON_DEVICE(device, hipicd_loader_hipDeviceReset());
}

hipError_t hipicd_loader_hipDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned flags) {
  HIPICD_TRY(hipicd_check_device(device));
  return HIPICD_ON_DEVICE(device, hipicd_loader_hipSetDeviceFlags(flags));
}

// Every device that has an ordinal works, so the first of the list is the one to use.
hipError_t hipicd_loader_hipSetValidDevices(hipDevice_t* devices, int count) {
  HIPICD_TRY(hipicd_need_devices());
  if (count < 0 || count > hipicd_device_count || (count && !devices)) return hipErrorInvalidValue;
  for (int i = 0; i < count; i++) HIPICD_TRY(hipicd_route_device(devices[i]));
  if (!hipicd_self.chose_device) hipicd_self.device = count ? devices[0] : 0;
  return hipSuccess;
}
