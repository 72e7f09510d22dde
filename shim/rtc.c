// hipRTC's way into Go. It loads no driver.
#include "internal/process/golang.h"
#include "internal/process/log.h"
#include "rtc/exports.h"
#include "table.h"

hiprtcResult hipicd_rtc_call(int slot, void* frame) {
  const char* obstacle = hipicd_go_obstacle();
  if (obstacle) {
    hipicd_error("hipRTC cannot be used %s", obstacle);
    return HIPRTC_ERROR_INTERNAL_ERROR;
  }
  return HIPICD_IN_GO(hipicd_go_rtc(slot, frame));
}

const char* hipicd_loader_hiprtcGetErrorString(hiprtcResult result) {
#define NAME(name) \
  case name: return #name;
  switch (result) { HIPICD_RTC_RESULTS(NAME) }
  return "Invalid HIPRTC error code";
}
