// It has no device code. With an argument, it also runs the kernel in that code object.
#include <hip/hip_runtime_api.h>

#include "../../check.h"
#include "scale.h"

int main(int argc, char** argv) {
  int version;
  CHECK_OK(hipRuntimeGetVersion(&version));
  CHECK_EQ(version / 10000000, HIP_VERSION_MAJOR);
  CHECK_EQ(scaledSum(100, 3), 3 * 4950);
  if (argc > 1) {
    hipModule_t module;
    hipFunction_t answer;
    int* out;
    void* arguments[] = {&out};
    CHECK_OK(hipMallocManaged(&out, sizeof *out));
    CHECK_OK(hipModuleLoad(&module, argv[1]));
    CHECK_OK(hipModuleGetFunction(&answer, module, "answer"));
    CHECK_OK(hipModuleLaunchKernel(answer, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
    CHECK_OK(hipDeviceSynchronize());
    CHECK_EQ(*out, 42);
  }
  return passed();
}
