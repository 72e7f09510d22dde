// Running a kernel changes nothing in the program's environment, which is also what its children get.
#include <unistd.h>

#include <string>

#include "check.h"

__global__ void answer(int* out) { *out = 42; }

static std::string environment() {
  std::string all;
  for (char** variable = environ; *variable; variable++) all += std::string(*variable) + "\n";
  return all;
}

int main() {
  const std::string before = environment();
  int *out, devices;
  CHECK_OK(hipHostMalloc(&out, sizeof *out));
  answer<<<1, 1>>>(out);
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(*out, 42);
  CHECK_OK(hipGetDeviceCount(&devices));
  printf("%d devices\n%s", devices, environment().c_str());
  CHECK(environment() == before);
  return passed();
}
