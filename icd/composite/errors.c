// The thread's last error, and the names of errors.
#include "icd/router/router.h"

// Before ROCm 7 a success erases an error. From then on, and in chipStar, the error stays until it is read.
hipError_t hipicd_loader_hipPeekAtLastError(void) { return hipicd_self.keeps_errors ? hipicd_self.unread : hipicd_self.latest; }

hipError_t hipicd_loader_hipGetLastError(void) {
  hipError_t error = hipicd_loader_hipPeekAtLastError();
  hipicd_self.latest = hipicd_self.unread = hipSuccess;
  return error;
}

hipError_t hipicd_loader_hipExtGetLastError(void) {
  hipError_t error = hipicd_self.latest;
  hipicd_self.latest = hipSuccess;
  return error;
}

struct description {
  hipError_t error;
  const char *name, *text;
};

static const struct description* describe(hipError_t error) {
#define DESCRIPTION(name, text) {name, #name, text},
  static const struct description all[] = {HIPICD_ERRORS(DESCRIPTION)};
  for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
    if (all[i].error == error) return &all[i];
  }
  return describe(hipErrorUnknown);
}

const char* hipicd_loader_hipGetErrorName(hipError_t error) { return describe(error)->name; }

const char* hipicd_loader_hipGetErrorString(hipError_t error) { return describe(error)->text; }

static hipError_t answer(hipError_t error, const char** place, const char* text) {
  if (!place) return hipErrorInvalidValue;
  *place = text;
  return describe(error)->error == error ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipicd_loader_hipDrvGetErrorName(hipError_t error, const char** name) {
  return answer(error, name, describe(error)->name);
}

hipError_t hipicd_loader_hipDrvGetErrorString(hipError_t error, const char** text) {
  return answer(error, text, describe(error)->text);
}
