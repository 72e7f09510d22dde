// Prints what OpenCL itself says of its first device, in the form of runtime.hip's `properties`.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#include "check.h"

int main(void) {
  cl_platform_id platform;
  cl_device_id device;
  CHECK_OK(clGetPlatformIDs(1, &platform, NULL));
  CHECK_OK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
  char name[256];
  cl_uint units;
  cl_ulong constant, local;
#define ASK(what, value) CHECK_OK(clGetDeviceInfo(device, CL_DEVICE_##what, sizeof value, &value, NULL))
  ASK(NAME, name);
  ASK(MAX_COMPUTE_UNITS, units);
  ASK(MAX_CONSTANT_BUFFER_SIZE, constant);
  ASK(LOCAL_MEM_SIZE, local);
  printf("%s | %u %lu %lu\n", name, units, constant, local);
  return passed();
}
