// The first OpenCL device, with unified shared memory.
#ifndef HIPICD_BENCH_OPENCL_H
#define HIPICD_BENCH_OPENCL_H

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <CL/cl_ext.h>

#include "rounds.h"

// MADE(clCreateThing(..., &status)) gives the thing, or stops the program.
static thread_local cl_int status;
#define MADE(...)            \
  [&] {                      \
    auto made = __VA_ARGS__; \
    CHECK_OK(status);        \
    return made;             \
  }()

static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static clDeviceMemAllocINTEL_fn deviceAlloc;
static clHostMemAllocINTEL_fn hostAlloc;
static clMemFreeINTEL_fn memFree;
static clEnqueueMemcpyINTEL_fn enqueueCopy;
static clSetKernelArgMemPointerINTEL_fn setPointer;

static inline cl_command_queue newQueue(bool timed = false) {
  const cl_queue_properties profiling[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0};
  return MADE(clCreateCommandQueueWithProperties(context, device, timed ? profiling : nullptr, &status));
}

static inline void openDevice() {
  cl_platform_id platform;
  CHECK_OK(clGetPlatformIDs(1, &platform, nullptr));
  CHECK_OK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr));
  context = MADE(clCreateContext(nullptr, 1, &device, nullptr, nullptr, &status));
  queue = newQueue();
#define FIND(name, variable) CHECK(variable = (name##_fn)clGetExtensionFunctionAddressForPlatform(platform, #name))
  FIND(clDeviceMemAllocINTEL, deviceAlloc);
  FIND(clHostMemAllocINTEL, hostAlloc);
  FIND(clMemFreeINTEL, memFree);
  FIND(clEnqueueMemcpyINTEL, enqueueCopy);
  FIND(clSetKernelArgMemPointerINTEL, setPointer);
}

static inline cl_program built(cl_program program) {
  CHECK_OK(clBuildProgram(program, 1, &device, "", nullptr, nullptr));
  return program;
}

static inline cl_program compile(const char* source) {
  return built(MADE(clCreateProgramWithSource(context, 1, &source, nullptr, &status)));
}

static inline void* allocate(size_t bytes) { return MADE(deviceAlloc(context, device, nullptr, bytes, 0, &status)); }

static inline void copy(void* to, const void* from, size_t bytes) {
  CHECK_OK(enqueueCopy(queue, CL_TRUE, to, from, bytes, 0, nullptr, nullptr));
}

template <class T>
void setArgument(cl_kernel kernel, cl_uint index, T* pointer) {
  CHECK_OK(setPointer(kernel, index, pointer));
}
template <class T>
void setArgument(cl_kernel kernel, cl_uint index, T value) {
  CHECK_OK(clSetKernelArg(kernel, index, sizeof value, &value));
}

template <class... Arguments>
cl_kernel kernelWith(cl_program program, const char* name, Arguments... arguments) {
  cl_kernel kernel = MADE(clCreateKernel(program, name, &status));
  cl_uint index = 0;
  (setArgument(kernel, index++, arguments), ...);
  return kernel;
}

#endif
