// hipRTC sees the headers that this program was built with.
#include <hip/hip_version.h>
#include <hip/hiprtc.h>

#include <string>

#include "../../check.h"

int main() {
  const std::string source =
      "#include <hip/hip_version.h>\nstatic_assert(HIP_VERSION == " + std::to_string(HIP_VERSION) + ");\n__global__ void k() {}";
  hiprtcProgram program;
  CHECK_OK(hiprtcCreateProgram(&program, source.c_str(), "k.hip", 0, nullptr, nullptr));
  CHECK_OK(hiprtcCompileProgram(program, 0, nullptr));
  return passed();
}
