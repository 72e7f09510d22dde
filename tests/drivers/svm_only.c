// An OpenCL library that hides USM, and passes the rest on to the libOpenCL.so.1 that it needs.
// SVM_CAPABILITIES replaces the device's own. Like a GPU, it wants to be told of indirect accesses.
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <dlfcn.h>

#include "check.h"

#define NEXT(name) ((__typeof__(name)*)dlsym(RTLD_NEXT, #name))

static size_t live, declared;

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info what, size_t size, void* value, size_t* needed) {
  cl_int status = NEXT(clGetDeviceInfo)(device, what, size, value, needed);
  if (status != CL_SUCCESS || !value) return status;
  char* usm = what == CL_DEVICE_EXTENSIONS ? strstr(value, "cl_intel_unified_shared_memory") : NULL;
  if (usm) *usm = 'x';
  if (what == CL_DEVICE_SVM_CAPABILITIES) *(cl_bitfield*)value = (cl_bitfield)atoi(getenv("SVM_CAPABILITIES"));
  return status;
}

void* clSVMAlloc(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment) {
  CHECK(!(flags & CL_MEM_SVM_FINE_GRAIN_BUFFER) || atoi(getenv("SVM_CAPABILITIES")) & CL_DEVICE_SVM_FINE_GRAIN_BUFFER);
  if (!live++) puts("using SVM");
  return NEXT(clSVMAlloc)(context, flags, size, alignment);
}

cl_int clSetKernelExecInfo(cl_kernel kernel, cl_kernel_exec_info what, size_t size, const void* value) {
  if (what == CL_KERNEL_EXEC_INFO_SVM_PTRS) declared = size / sizeof(void*);
  return NEXT(clSetKernelExecInfo)(kernel, what, size, value);
}

__attribute__((destructor)) static void report(void) { printf("declared %s\n", declared == live ? "all" : "some"); }
