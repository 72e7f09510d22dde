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
  cl_ulong global, local;
#define ASK(what, value) CHECK_OK(clGetDeviceInfo(device, CL_DEVICE_##what, sizeof value, &value, NULL))
  ASK(NAME, name);
  ASK(GLOBAL_MEM_SIZE, global);
  ASK(LOCAL_MEM_SIZE, local);
  printf("%s | %lu %lu\n", name, global, local);
  return passed();
}
