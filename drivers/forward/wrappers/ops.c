#include "ops.h"

#include "drivers/forward/exports.h"
#include "internal/process/golang.h"
#include "wrappers.h"

const struct hipicd_loader_callbacks* hipicd_forward_loader;

// A library's devices are one domain, and share one table of wrappers.
static const struct hipicd_handle* attach(struct hipicd_new_device device, const struct hipicd_loader_callbacks* loader) {
  hipicd_forward_loader = loader;
  struct hipicd_native_device native = {0};
  HIPICD_IN_GO(hipicd_go_forward_attach(device, &native));
  if (!native.table) return NULL;
  struct hipicd_library* library = device.domain < device.ordinal ? hipicd_library_of(hipicd_contexts[device.domain])
                                                                  : hipicd_library_new(native.table, native.abi, native.minor);
  return library ? hipicd_handle_new(&library->wrappers, HIPICD_CONTEXT, device.ordinal, (uintptr_t)native.ordinal) : NULL;
}

// Returns the library's own functions, with the device selected, if it can register host memory.
static const struct hipicd_table* registrar(const struct hipicd_handle* device) {
  const struct hipicd_table* native = &hipicd_library_of(device)->native;
  return native->hipHostRegister && native->hipHostUnregister && hipicd_forward_select(device) == hipSuccess ? native : NULL;
}

// A library that refuses can still copy to and from the memory, and says so when asked for a device pointer.
static void share_host_memory(const struct hipicd_handle* device, const struct hipicd_range* range) {
  const struct hipicd_table* native = registrar(device);
  if (native) native->hipHostRegister((void*)range->base, range->size, hipHostRegisterPortable | hipHostRegisterMapped);
}

static void unshare_host_memory(const struct hipicd_handle* device, const struct hipicd_range* range) {
  const struct hipicd_table* native = registrar(device);
  if (native) native->hipHostUnregister((void*)range->base);
}

static hipError_t set_capture_mode(const struct hipicd_handle* device, hipStreamCaptureMode mode) {
  const struct hipicd_table* native = &hipicd_library_of(device)->native;
  return native->hipThreadExchangeStreamCaptureMode ? native->hipThreadExchangeStreamCaptureMode(&mode) : hipSuccess;
}

static const char* kernel_name(hipFunction_t function) {
  const struct hipicd_table* native = &hipicd_library_of(hipicd_self.routed)->native;
  return native->hipKernelNameRef ? native->hipKernelNameRef(hipicd_forward_native(function)) : NULL;
}

static const struct hipicd_table* own_functions(const struct hipicd_handle* device) { return &hipicd_library_of(device)->native; }

static const struct hipicd_handle* find_wrapper(const struct hipicd_handle* device, const void* own, enum hipicd_kind kind) {
  struct hipicd_range range;
  bool found = hipicd_ranges_find(&hipicd_library_of(device)->handles[kind], (uintptr_t)own, &range);
  return found ? (const struct hipicd_handle*)range.owner : NULL;
}

void hipicd_forward_select_current(void) {
  if (hipicd_ops[hipicd_self.device] == &hipicd_forward_ops) (void)hipicd_forward_select(hipicd_contexts[hipicd_self.device]);
}

const struct hipicd_driver_ops hipicd_forward_ops = {
    .attach = attach,
    .share_host_memory = share_host_memory,
    .unshare_host_memory = unshare_host_memory,
    .adopt_managed_variable = hipicd_forward_adopt_managed_variable,
    .set_capture_mode = set_capture_mode,
    .kernel_name = kernel_name,
    .unregister_binary = hipicd_forward_unregister_binary,
    .own_functions = own_functions,
    .find_wrapper = find_wrapper,
};
