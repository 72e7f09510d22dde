// The other ways to launch a kernel: between events, on several devices, with attributes, and argument by argument.
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "icd/across/across.h"

enum { MAX_ARGUMENT_BYTES = 4096, MAX_BLOCK = 1024 };

// In a capture this makes a node, so that each launch of the graph records the event.
static hipError_t record(hipEvent_t event, hipStream_t stream) {
  return hipicd_loader_hipEventRecordWithFlags(event, stream, hipEventRecordExternal);
}

// An event that cannot be recorded on the routed stream must be refused before the kernel runs.
static bool can_record(hipEvent_t event) {
  return !event || (hipicd_handle_find((uintptr_t)event, HIPICD_EVENT) && !hipicd_on_other_device(event));
}

// The only flag lets the kernel start out of order, which it need not do.
hipError_t hipicd_fallback_hipExtLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** args, size_t shared,
                                              hipStream_t stream, hipEvent_t start, hipEvent_t stop, int flags) {
  (void)flags;
  if (!can_record(stop)) return hipErrorInvalidHandle;
  if (start) HIPICD_TRY(record(start, stream));
  HIPICD_TRY(hipicd_loader_hipLaunchKernel(kernel, grid, block, args, shared, stream));
  return stop ? record(stop, stream) : hipSuccess;
}

// The grid is given in threads. A block shrinks to a grid that is smaller, as on AMD's devices.
hipError_t hipicd_fallback_hipExtModuleLaunchKernel(hipFunction_t function, uint32_t x, uint32_t y, uint32_t z, uint32_t block_x,
                                                    uint32_t block_y, uint32_t block_z, size_t shared, hipStream_t stream,
                                                    void** params, void** extra, hipEvent_t start, hipEvent_t stop,
                                                    uint32_t flags) {
  (void)flags;
  uint32_t grid[] = {x, y, z}, block[] = {block_x, block_y, block_z};
  if (!function || hipicd_foreign_handle(function) || !can_record(stop)) return hipErrorInvalidHandle;
  if (shared > UINT_MAX) return hipErrorInvalidValue;
  bool too_large = (double)block_x * block_y * block_z > MAX_BLOCK;
  for (int d = 0; d < 3; d++) {
    if (too_large && grid[d]) grid[d] = 1;
    if (too_large || !grid[d] || !block[d]) continue;  // the launch refuses it
    if (block[d] > grid[d]) block[d] = grid[d];
    if (grid[d] % block[d]) {
      hipicd_error("hipErrorInvalidValue: %u threads are not a whole number of blocks of %u", grid[d], block[d]);
      return hipErrorInvalidValue;
    }
    grid[d] /= block[d];
  }
  if (start) HIPICD_TRY(record(start, stream));
  HIPICD_TRY(hipicd_loader_hipModuleLaunchKernel(function, grid[0], grid[1], grid[2], block[0], block[1], block[2],
                                                 (unsigned)shared, stream, params, extra));
  return stop ? record(stop, stream) : hipSuccess;
}

static hipError_t check_one_stream_a_device(const hipLaunchParams* launches, int count) {
  bool taken[HIPICD_MAX_DEVICES] = {false};
  for (int i = 0; i < count; i++) {
    hipStream_t stream = launches[i].stream;
    HIPICD_TRY(hipicd_route_stream(&stream, hipErrorInvalidValue));
    if (!stream) return hipErrorInvalidHandle;
    if (taken[hipicd_self.routed->ordinal]) return hipErrorInvalidDevice;
    taken[hipicd_self.routed->ordinal] = true;
  }
  return hipSuccess;
}

static hipError_t finish_streams(const hipLaunchParams* launches, int count) {
  for (int i = 0; i < count; i++) HIPICD_TRY(hipicd_loader_hipStreamSynchronize(launches[i].stream));
  return hipSuccess;
}

hipError_t hipicd_loader_hipExtLaunchMultiKernelMultiDevice(hipLaunchParams* launches, int count, unsigned flags) {
  enum { NO_PRE_SYNC = hipCooperativeLaunchMultiDeviceNoPreSync, NO_POST_SYNC = hipCooperativeLaunchMultiDeviceNoPostSync };
  HIPICD_TRY(hipicd_need_devices());
  if (!launches || count <= 0 || count > hipicd_device_count || flags & ~(NO_PRE_SYNC | NO_POST_SYNC)) return hipErrorInvalidValue;
  HIPICD_TRY(check_one_stream_a_device(launches, count));
  if (!(flags & NO_PRE_SYNC)) HIPICD_TRY(finish_streams(launches, count));
  for (const hipLaunchParams* l = launches; l < launches + count; l++) {
    HIPICD_TRY(hipicd_loader_hipLaunchKernel(l->func, l->gridDim, l->blockDim, l->args, l->sharedMem, l->stream));
  }
  return flags & NO_POST_SYNC ? hipSuccess : finish_streams(launches, count);
}

static hipError_t read_attributes(const hipLaunchAttribute* attributes, unsigned count, bool* cooperative) {
  _Static_assert(sizeof *attributes == 72, "the size in ROCm 7");
  if (count && !attributes) return hipErrorInvalidValue;
  for (unsigned i = 0; i < count; i++) {
    const hipLaunchAttributeValue* value = &attributes[i].val;
    switch (attributes[i].id) {
      case hipLaunchAttributeCooperative: *cooperative = value->cooperative; break;
      case hipLaunchAttributeClusterDimension:
        if ((value->clusterDim.x | value->clusterDim.y | value->clusterDim.z) > 1) return HIPICD_REFUSE("a cluster of blocks");
        break;
      case hipLaunchAttributeIgnore:
      case hipLaunchAttributeAccessPolicyWindow:
      case hipLaunchAttributeClusterSchedulingPolicyPreference:
      case hipLaunchAttributePriority:
      case hipLaunchAttributeMemSyncDomainMap:
      case hipLaunchAttributeMemSyncDomain:
      case hipLaunchAttributeExtDynDataPrefetch: break;  // hints
      default: hipicd_error("hipErrorInvalidValue: %d is no attribute of a launch", attributes[i].id); return hipErrorInvalidValue;
    }
  }
  return hipSuccess;
}

hipError_t hipicd_fallback_hipLaunchKernelExC(const hipLaunchConfig_t* c, const void* kernel, void** args) {
  if (c->dynamicSmemBytes > UINT_MAX) return hipErrorInvalidValue;
  bool cooperative = false;
  HIPICD_TRY(read_attributes(c->attrs, c->numAttrs, &cooperative));
  unsigned shared = (unsigned)c->dynamicSmemBytes;
  return cooperative ? hipicd_loader_hipLaunchCooperativeKernel(kernel, c->gridDim, c->blockDim, args, shared, c->stream)
                     : hipicd_loader_hipLaunchKernel(kernel, c->gridDim, c->blockDim, args, shared, c->stream);
}

hipError_t hipicd_fallback_hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG* c, hipFunction_t function, void** params, void** extra) {
  bool cooperative = false;
  HIPICD_TRY(read_attributes(c->attrs, c->numAttrs, &cooperative));
  if (cooperative) {
    return hipicd_loader_hipModuleLaunchCooperativeKernel(function, c->gridDimX, c->gridDimY, c->gridDimZ, c->blockDimX,
                                                          c->blockDimY, c->blockDimZ, c->sharedMemBytes, c->hStream, params);
  }
  return hipicd_loader_hipModuleLaunchKernel(function, c->gridDimX, c->gridDimY, c->gridDimZ, c->blockDimX, c->blockDimY,
                                             c->blockDimZ, c->sharedMemBytes, c->hStream, params, extra);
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
