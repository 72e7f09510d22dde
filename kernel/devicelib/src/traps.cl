// Failures, and the flag that stops a module's kernels after one.
#include "hostcall.h"

global HostcallBuffer* global __hipicd_hostcall;

// It lies in the device's own memory, since kernels read it often.
global uint __hipicd_stopped;

// Tells the host of a failure, unless there has been one.
OUT_OF_LINE void __hipicd_fail(uint failure) {
  global HostcallBuffer* buffer = __hipicd_hostcall;
  uint none = 0;
  if (!SWAP(&buffer->failure, &none, failure)) return;
  buffer->block[0] = get_group_id(0), buffer->block[1] = get_group_id(1), buffer->block[2] = get_group_id(2);
  buffer->thread[0] = get_local_id(0), buffer->thread[1] = get_local_id(1), buffer->thread[2] = get_local_id(2);
}

OUT_OF_LINE void __hipicd_trap(uint failure) {
  __hipicd_fail(failure);
  atomic_store_explicit((global atomic_uint*)&__hipicd_stopped, 1, memory_order_release, memory_scope_device);
}

OUT_OF_LINE uint __hipicd_is_stopped(void) {
  return atomic_load_explicit((global atomic_uint*)&__hipicd_stopped, memory_order_relaxed, memory_scope_device);
}

// A breakpoint does nothing without a debugger.
void spirv_llvm_debugtrap(void) {}
