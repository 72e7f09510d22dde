// The parts of stream capture that concern several drivers.
#include "across.h"
#include "drivers/forward/wrappers/wrappers.h"
#include "drivers/core/thunks/thunks.h"

// The mode belongs to the thread, whichever device is current, so every library is told.
hipError_t hipicd_loader_hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode) {
  if (!mode || (unsigned)*mode > hipStreamCaptureModeRelaxed) return hipErrorInvalidValue;
  HIPICD_TRY(hipicd_need_devices());
  for (int i = 0; i < hipicd_device_count; i++) {
    if (hipicd_contexts[i]->table == &hipicd_runtime_table || hipicd_domains[i] != i) continue;
    const struct hipicd_table* native = &hipicd_library_of(hipicd_contexts[i])->native;
    if (native->hipThreadExchangeStreamCaptureMode) {
      HIPICD_TRY(native->hipThreadExchangeStreamCaptureMode(&(hipStreamCaptureMode){*mode}));
    }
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
  hipicd_error("hipErrorStreamCaptureUnsupported: a stream of device %d cannot capture work with the memory or the events "
               "of another driver", hipicd_self.routed->ordinal);
  if (driver->hipStreamQuery) driver->hipStreamQuery(stream);  // which invalidates the capture
  return hipErrorStreamCaptureUnsupported;
}
