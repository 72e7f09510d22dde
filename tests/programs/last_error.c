// Its argument is 1 if an error must outlast a later success.
#include <hip/hip_runtime_api.h>

#include "check.h"

int main(int argc, char** argv) {
  CHECK(argc == 2);
  hipError_t kept = atoi(argv[1]) ? hipErrorInvalidDevice : hipSuccess;
  CHECK_EQ(hipSetDevice(-1), hipErrorInvalidDevice);
  CHECK_OK(hipSetDevice(0));
  CHECK_EQ(hipPeekAtLastError(), kept);
  CHECK_EQ(hipGetLastError(), kept);
  CHECK_OK(hipGetLastError());
  return passed();
}
