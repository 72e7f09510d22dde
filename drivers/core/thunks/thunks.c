#include "thunks.h"

#include "drivers/core/exports/exports.h"
#include "internal/callstack/callstack.h"
#include "internal/process/call_site.h"
#include "internal/process/golang.h"
#include "internal/ranges/ranges.h"

// Makes a call of Go that may run a vendor's driver.
#define IN_DRIVER(call)                  \
  __extension__({                        \
    bool outer_ = hipicd_self.in_driver; \
    hipicd_self.in_driver = true;        \
    int result_ = HIPICD_IN_GO(call);    \
    hipicd_self.in_driver = outer_;      \
    result_;                             \
  })

static inline hipError_t call_go(int slot, void* frame) {
  int ordinal = hipicd_self.routed->ordinal, abi = hipicd_self.abi;
  int result = IN_DRIVER(hipicd_go_core_call(slot, frame, ordinal, abi, HIPICD_SITE_UNKNOWN));
  if (result == HIPICD_NEED_CALL_SITE) result = IN_DRIVER(hipicd_go_core_call(slot, frame, ordinal, abi, hipicd_call_site()));
  return result;
}

static __attribute__((noinline)) hipError_t call_with_stack(int slot, void* frame) {
  struct hipicd_call_stack stack;
  const struct hipicd_call_stack* outer = hipicd_call_stack;
  hipicd_capture_call_stack(&stack);
  hipicd_call_stack = &stack;
  hipError_t result = call_go(slot, frame);
  hipicd_call_stack = outer;
  return result;
}

hipError_t hipicd_core_call(int slot, void* frame) {
  return hipicd_keeps_call_stacks ? call_with_stack(slot, frame) : call_go(slot, frame);
}

static const struct hipicd_handle* attach(struct hipicd_new_device device, const struct hipicd_loader_callbacks* loader) {
  return (const struct hipicd_handle*)HIPICD_IN_GO(hipicd_go_core_attach(device, &hipicd_core_table, loader));
}

// A signal handler may call exit in the middle of a call. That call may hold locks, or be running a part of a kernel.
static bool drain(void) { return !hipicd_go_lost && !hipicd_self.in_driver && HIPICD_IN_GO(hipicd_go_core_drain()); }

static void close_devices(void) { HIPICD_IN_GO(hipicd_go_core_close()); }

static hipError_t copy_from_other_domain(void* dst, const void* src, size_t size, hipStream_t stream) {
  return IN_DRIVER(hipicd_go_core_copy_from_other_domain(hipicd_self.routed->ordinal, hipicd_self.abi, (uintptr_t)dst,
                                                         (uintptr_t)src, size, (uintptr_t)stream));
}

static hipMemPool_t pool_of(const struct hipicd_range* range) { return (hipMemPool_t)range->owner; }

static hipError_t allocate_managed_variable(void** address, size_t size) {
  return IN_DRIVER(hipicd_go_core_allocate_managed_variable(hipicd_self.routed->ordinal, hipicd_self.abi, address, size));
}

static const char* kernel_name(hipFunction_t function) {
  const char* name;
  return hipicd_core_table.hipKernelGetName(&name, function) == hipSuccess ? name : NULL;
}

static bool is_spare(uintptr_t address) { return !hipicd_go_lost && HIPICD_IN_GO(hipicd_go_core_is_spare(address)); }

static void time_graph(hipGraphExec_t exec) {
  if (!hipicd_go_lost) HIPICD_IN_GO(hipicd_go_core_time_graph((uintptr_t)exec));
}

static bool take_graph_step(hipGraphExec_t exec, struct hipicd_layer_step* step) {
  return !hipicd_go_lost && HIPICD_IN_GO(hipicd_go_core_take_graph_step((uintptr_t)exec, step));
}

static size_t pointer_parameters(hipFunction_t function, void** extra, struct hipicd_layer_pointer* pointers, size_t capacity) {
  return !hipicd_go_lost ? HIPICD_IN_GO(hipicd_go_core_pointer_parameters((uintptr_t)function, extra, pointers, capacity)) : 0;
}

const struct hipicd_driver_ops hipicd_core_ops = {
    .attach = attach,
    .drain = drain,
    .close = close_devices,
    .copy_from_other_domain = copy_from_other_domain,
    .reaches_all_pinned_values = true,  // the host reads and writes them for it
    .waits_on_all_its_devices = true,
    .pool_of = pool_of,
    .allocate_managed_variable = allocate_managed_variable,
    .kernel_name = kernel_name,
    .is_spare = is_spare,
    .time_graph = time_graph,
    .take_graph_step = take_graph_step,
    .pointer_parameters = pointer_parameters,
};
