// What HIP 5.2 lacks.
#include "check.h"

extern "C" hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value);
