// What the loader itself answers about streams.
#include "icd/router/router.h"

int hipicd_loader_hipGetStreamDeviceId(hipStream_t stream) {
  const struct hipicd_handle* outer = hipicd_self.routed;  // a tracer calls this inside another call
  bool valid = hipicd_need_devices() == hipSuccess && (hipicd_route_stream(&stream, hipErrorContextIsDestroyed) == hipSuccess ||
                                                       hipicd_route_traced(stream, HIPICD_STREAM) == hipSuccess);
  int ordinal = valid ? hipicd_self.routed->ordinal : -1;
  hipicd_self.routed = outer;
  return ordinal;
}

hipError_t hipicd_distinguish_stream_id(unsigned long long* id) {
  *id = *id * HIPICD_MAX_DEVICES + (unsigned)hipicd_self.routed->ordinal;
  return hipSuccess;
}

// The policy is the only attribute that can change, and the streams may be of different drivers.
hipError_t hipicd_loader_hipStreamCopyAttributes(hipStream_t to, hipStream_t from) {
  hipLaunchAttribute policy = {0};
  HIPICD_TRY(hipicd_loader_hipStreamGetAttribute(from, hipLaunchAttributeSynchronizationPolicy, &policy.val));
  return hipicd_loader_hipStreamSetAttribute(to, hipLaunchAttributeSynchronizationPolicy, &policy.val);
}

// For a driver that predates the flag, which matters only to stream capture.
hipError_t hipicd_fallback_hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
  if (flags & ~hipEventRecordExternal) return hipErrorInvalidValue;
  hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
  if (flags && hipicd_driver()->hipStreamIsCapturing) HIPICD_TRY(hipicd_loader_hipStreamIsCapturing(stream, &status));
  if (status != hipStreamCaptureStatusNone) return HIPICD_REFUSE("hipEventRecordExternal during capture on this driver");
  return hipicd_loader_hipEventRecord(event, stream);
}
