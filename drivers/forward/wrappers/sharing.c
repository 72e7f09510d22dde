// Memory of other processes, as a forwarded library opens it: a handle may name the middle of an
// allocation, and an allocation stays until it has been closed as often as it was opened.
#include "wrappers.h"

// Adds to the pointer map the library's allocation that holds an address, if there is one.
static hipError_t add_holder(void* address) {
  const struct hipicd_handle* device = hipicd_contexts[hipicd_self.routed->ordinal];
  const struct hipicd_table* native = &hipicd_library_of(device)->native;
  void* base;
  size_t size;
  struct hipicd_range known;
  if (!native->hipMemGetAddressRange || native->hipMemGetAddressRange(&base, &size, address) != hipSuccess) return hipSuccess;
  if (hipicd_ranges_find(&hipicd_pointers, (uintptr_t)base, &known) && known.base == (uintptr_t)base && known.size == size &&
      known.ordinal == device->ordinal) {
    return hipSuccess;
  }
  return hipicd_forward_allocated(device, HIPICD_DEVICE_MEMORY, base, size, 0);
}

// The value of hipIpcMemLazyEnablePeerAccess.
static unsigned lazy_flag(int abi) { return abi > 5; }

static hipError_t open_memory(void** address, hipIpcMemHandle_t handle, unsigned flags) {
  if (flags == lazy_flag(hipicd_self.abi)) flags = lazy_flag(hipicd_library_of(hipicd_self.routed)->abi);
  HIPICD_TRY(hipicd_forward_table.hipIpcOpenMemHandle(address, handle, flags));
  return add_holder(*address);
}

static hipError_t close_memory(void* address) {
  struct hipicd_range range;
  bool known = hipicd_ranges_find(&hipicd_pointers, (uintptr_t)address, &range);
  HIPICD_TRY(hipicd_forward_table.hipIpcCloseMemHandle(address));
  if (known) hipicd_ranges_remove(&hipicd_pointers, range.base);
  return add_holder(address);
}

static hipError_t import_pointer(void** address, hipMemPool_t pool, hipMemPoolPtrExportData* data) {
  HIPICD_TRY(hipicd_forward_table.hipMemPoolImportPointer(address, pool, data));
  return add_holder(*address);
}

void hipicd_forward_sharing(struct hipicd_table* wrappers) {
  wrappers->hipIpcOpenMemHandle = open_memory;
  wrappers->hipIpcCloseMemHandle = close_memory;
  wrappers->hipMemPoolImportPointer = import_pointer;
}
