// Prints each device's name, in the order of their ordinals.
#include "check.h"

int main() {
  int count = 0;
  CHECK_OK(hipGetDeviceCount(&count));
  for (int ordinal = 0; ordinal < count; ordinal++) {
    hipDeviceProp_t properties;
    CHECK_OK(hipGetDeviceProperties(&properties, ordinal));
    puts(properties.name);
  }
}
