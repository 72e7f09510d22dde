// hipRTC's way into Go.
#include "drivers/forward/wrappers/ops.h"
#include "icd/router/router.h"
#include "internal/process/golang.h"
#include "rtc/exports.h"
#include "table.h"

// Returns the current device, or -1. It loads the drivers only where one of them may have a compiler of its own.
static int current_device(size_t slot) {
  bool has_target =
      slot == HIPICD_SLOT(hiprtcCompileProgram) || slot == HIPICD_SLOT(hiprtcLinkCreate) || slot == HIPICD_SLOT(hiprtcLinkComplete);
  if (!has_target || !HIPICD_IN_GO(hipicd_go_rtc_may_forward()) || hipicd_need_devices() != hipSuccess) return -1;
  hipicd_forward_select_current();  // AMD's linker asks its runtime for the target
  return hipicd_self.device;
}

hiprtcResult hipicd_rtc_call(int slot, void* frame) {
  const char* obstacle = hipicd_go_obstacle();
  if (obstacle) {
    hipicd_error("hipRTC cannot be used %s", obstacle);
    return HIPRTC_ERROR_INTERNAL_ERROR;
  }
  int device = current_device((size_t)slot);
  return HIPICD_IN_GO(hipicd_go_rtc(slot, frame, device));
}

const char* hipicd_loader_hiprtcGetErrorString(hiprtcResult result) {
#define NAME(name) \
  case name: return #name;
  switch (result) { HIPICD_RTC_RESULTS(NAME) }
  return "Invalid HIPRTC error code";
}
