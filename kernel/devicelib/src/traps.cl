// Failures, and the flag that stops a module's kernels after one.
#include "hostcall.h"

global HostcallBuffer* global __hipicd_hostcall;

// It lies in the device's own memory, since kernels read it often.
global uint __hipicd_stopped;

// Tells the host of the first failure.
OUT_OF_LINE void __hipicd_fail(uint failure) {
  global ToHost* report = TO_HOST;
  uint first = 0;
  if (SWAP(&__hipicd_hostcall->failed, &first, failure)) {
    report->block[0] = get_group_id(0), report->block[1] = get_group_id(1), report->block[2] = get_group_id(2);
    report->thread[0] = get_local_id(0), report->thread[1] = get_local_id(1), report->thread[2] = get_local_id(2);
    first = failure;
  }
  // A later thread repeats it, since its kernel may end before the first thread's has got this far.
  post(&report->failure, first);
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
