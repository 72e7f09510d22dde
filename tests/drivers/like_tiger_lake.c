// An OpenCL library that hides what Intel's Tiger Lake GPU lacks, and passes the rest on to the libOpenCL.so.1 that it needs.
// It has no doubles, takes no module that asks for them, promises no correctly rounded division, and has 64 KiB of shared memory.
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <dlfcn.h>

#include "check.h"

#define NEXT(name) ((__typeof__(name)*)dlsym(RTLD_NEXT, #name))

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info what, size_t size, void* value, size_t* needed) {
  cl_int status = NEXT(clGetDeviceInfo)(device, what, size, value, needed);
  if (status != CL_SUCCESS || !value) return status;
  if (what == CL_DEVICE_SINGLE_FP_CONFIG) *(cl_device_fp_config*)value &= ~CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
  if (what == CL_DEVICE_LOCAL_MEM_SIZE) *(cl_ulong*)value = 64 << 10;
  char* fp64 = what == CL_DEVICE_EXTENSIONS ? strstr(value, "cl_khr_fp64") : NULL;
  if (fp64) *fp64 = 'x';
  return status;
}

cl_program clCreateProgramWithIL(cl_context context, const void* code, size_t size, cl_int* status) {
  enum { headerWords = 5, opCapability = 2 << 16 | 17, float64 = 10 };
  for (const uint32_t* word = (const uint32_t*)code + headerWords; *word == opCapability; word += 2) CHECK(word[1] != float64);
  puts("built without doubles");
  return NEXT(clCreateProgramWithIL)(context, code, size, status);
}
