// The stack from which a thread's alloca takes memory.
#include "hostcall.h"

void __hipicd_trap(uint failure);

// used counts the bytes taken, of the capacity that follows it.
private
uchar* __hipicd_stack_allocate(private ulong* used, ulong capacity, ulong count, ulong size, ulong align) {
 private
  uchar* top = (private uchar*)(used + 1) + *used;
  ulong left = capacity - *used, padding = -(ulong)top & (align - 1);
  if (padding > left || count > (left - padding) / size) {
    __hipicd_trap(FAILURE_ALLOCA);
    return top;
  }
  *used += padding + count * size;
  return top + padding;
}
