// The parts of stream capture that concern several drivers.
#include "across.h"

// The mode belongs to the thread, whichever device is current, so every library is told.
hipError_t hipicd_loader_hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode) {
  if (!mode || (unsigned)*mode > hipStreamCaptureModeRelaxed) return hipErrorInvalidValue;
  HIPICD_TRY(hipicd_need_devices());
  for (int i = 0; i < hipicd_device_count; i++) {
    if (hipicd_domains[i] == i && hipicd_ops[i]->set_capture_mode)
      HIPICD_TRY(hipicd_ops[i]->set_capture_mode(hipicd_contexts[i], *mode));
  }
  hipStreamCaptureMode old = hipicd_self.capture_mode;
  hipicd_self.capture_mode = *mode;
  *mode = old;
  return hipSuccess;
}

hipError_t hipicd_across_refuse_capture(hipStream_t stream) {
  const struct hipicd_table* driver = hipicd_driver();
  hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
  if (driver->hipStreamIsCapturing) HIPICD_TRY(driver->hipStreamIsCapturing(stream, &status));
  if (status == hipStreamCaptureStatusNone) return hipSuccess;
  hipicd_error(
      "hipErrorStreamCaptureUnsupported: a stream of device %d cannot capture work with the memory or the events "
      "of another driver",
      hipicd_self.routed->ordinal);
  if (driver->hipStreamQuery) driver->hipStreamQuery(stream);  // which invalidates the capture
  return hipErrorStreamCaptureUnsupported;
}
