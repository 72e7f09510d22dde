// A shared library whose calls do nothing, and enough of a HIP library to be forwarded to.
#include <hip/hip_runtime_api.h>

int emptyCall(int* out) {
  *out = 7;
  return 0;
}

hipError_t hipStreamGetPriority(hipStream_t stream, int* priority) {
  (void)stream;
  *priority = 7;
  return hipSuccess;
}

hipError_t hipGetDeviceCount(int* count) {
  *count = 1;
  return hipSuccess;
}

hipError_t hipSetDevice(int device) { return device ? hipErrorInvalidDevice : hipSuccess; }

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  *properties = (hipDeviceProp_t){.name = "stub", .gcnArchName = "gfx90a", .warpSize = 32};
  return device ? hipErrorInvalidDevice : hipSuccess;
}

hipError_t hipStreamCreate(hipStream_t* stream) {
  static char only;
  *stream = (hipStream_t)&only;
  return hipSuccess;
}

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  return flags ? hipErrorInvalidValue : hipStreamCreate(stream);
}
