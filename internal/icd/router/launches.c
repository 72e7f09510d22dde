// The other ways to launch a kernel by its address: between events, and argument by argument.
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "across.h"

enum { MAX_ARGUMENT_BYTES = 4096 };

// The only flag lets the kernel start out of order, which it need not do.
hipError_t hipicd_fallback_hipExtLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** args, size_t shared,
                                            hipStream_t stream, hipEvent_t start, hipEvent_t stop, int flags) {
  (void)flags;
  if (start) HIPICD_TRY(hipicd_loader_hipEventRecord(start, stream));
  HIPICD_TRY(hipicd_loader_hipLaunchKernel(kernel, grid, block, args, shared, stream));
  return stop ? hipicd_loader_hipEventRecord(stop, stream) : hipSuccess;
}

hipError_t hipicd_loader_hipConfigureCall(dim3 grid, dim3 block, size_t shared, hipStream_t stream) {
  return hipicd_loader___hipPushCallConfiguration(grid, block, shared, stream);
}

// Nothing runs between the first argument and the launch, so one buffer serves nested configurations.
hipError_t hipicd_loader_hipSetupArgument(const void* argument, size_t size, size_t offset) {
  struct hipicd_thread* thread = &hipicd_self;
  if (thread->launch_count == 0) return hipErrorMissingConfiguration;
  if (!argument || size > MAX_ARGUMENT_BYTES || offset > MAX_ARGUMENT_BYTES - size) return hipErrorInvalidValue;
  if (!thread->arguments && !(thread->arguments = calloc(1, MAX_ARGUMENT_BYTES))) return hipErrorOutOfMemory;
  memcpy(thread->arguments + offset, argument, size);
  if (thread->argument_bytes < offset + size) thread->argument_bytes = offset + size;
  return hipSuccess;
}

hipError_t hipicd_loader_hipLaunchByPtr(const void* kernel) {
  size_t size = hipicd_self.argument_bytes;
  hipicd_self.argument_bytes = 0;
  struct hipicd_launch l;
  HIPICD_TRY(hipicd_loader___hipPopCallConfiguration(&l.grid, &l.block, &l.shared, &l.stream));
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&l.stream, hipErrorInvalidValue));
  hipFunction_t function;
  HIPICD_TRY(HIPICD_ON_DEVICE(hipicd_self.routed->ordinal, hipicd_loader_hipGetFuncBySymbol(&function, kernel)));
  if (l.shared > UINT_MAX) return hipErrorInvalidValue;
  enum { BUFFER_POINTER = 1, BUFFER_SIZE, END };
  void* extra[] = {(void*)BUFFER_POINTER, hipicd_self.arguments, (void*)BUFFER_SIZE, &size, (void*)END};
  return hipicd_loader_hipModuleLaunchKernel(function, l.grid.x, l.grid.y, l.grid.z, l.block.x, l.block.y, l.block.z,
                                             (unsigned)l.shared, l.stream, NULL, extra);
}
