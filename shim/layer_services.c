// What the loader tells layers that HIP's own calls cannot.
#include <dlfcn.h>
#include <link.h>
#include <stdio.h>
#include <string.h>

#include "handles/pointers/pointers.h"
#include "icd/router/router.h"
#include "internal/process/golang.h"
#include "layers.h"
#include "layers/exports.h"
#include "table.h"

static hipDevice_t resolve_stream(hipStream_t* stream) {
  bool valid = hipicd_need_devices() == hipSuccess && hipicd_route_stream(stream, hipErrorInvalidHandle) == hipSuccess;
  return valid ? hipicd_self.routed->ordinal : -1;
}

static hipDevice_t swap_device(hipDevice_t device) {
  hipDevice_t previous = hipicd_self.device;
  hipicd_self.device = device;
  return previous;
}

static bool same_driver(hipDevice_t a, hipDevice_t b) { return hipicd_domains[a] == hipicd_domains[b]; }

static struct hipicd_layer_memory memory_at(uintptr_t address) {
  struct hipicd_range range;
  if (!hipicd_ranges_find(&hipicd_pointers, address, &range)) return (struct hipicd_layer_memory){0};
  enum hipicd_layer_memory_kind kind = HIPICD_LAYER_DEVICE_MEMORY;
  if (range.kind == HIPICD_PINNED_MEMORY) kind = HIPICD_LAYER_PINNED_MEMORY;
  if (range.kind == HIPICD_MANAGED_MEMORY || range.kind == HIPICD_MANAGED_VARIABLE) kind = HIPICD_LAYER_MANAGED_MEMORY;
  return (struct hipicd_layer_memory){kind, range.ordinal, range.base, range.size, range.flags};
}

static const char* mangled_name(const struct hipicd_layer_launch* launch) {
  const char* name = launch->function ? hipicd_loader_hipKernelNameRef(launch->function)
                                      : hipicd_loader_hipKernelNameRefByPtr(launch->symbol, NULL);
  return name ? name : "";
}

static void kernel_name(const struct hipicd_layer_launch* launch, char* text, size_t size) {
  const char* name = mangled_name(launch);
  snprintf(text, size, "%s", name);
  if (*name && !hipicd_go_lost) HIPICD_IN_GO(hipicd_go_demangle(name, text, size));
}

// Asks the function's driver, which knows the parameters of an extern "C" kernel and where they lie in `extra`.
static size_t ask_driver(hipFunction_t function, void** extra, struct hipicd_layer_pointer* pointers, size_t capacity) {
  const struct hipicd_handle* handle = hipicd_handle_find((uintptr_t)function, HIPICD_FUNCTION);
  const struct hipicd_driver_ops* ops = handle ? hipicd_ops[handle->ordinal] : NULL;
  return ops && ops->pointer_parameters ? ops->pointer_parameters(function, extra, pointers, capacity) : 0;
}

static size_t kernel_pointers(const struct hipicd_layer_launch* launch, struct hipicd_layer_pointer* pointers, size_t capacity) {
  const char* name = mangled_name(launch);
  if (!*name || hipicd_need_devices() != hipSuccess || hipicd_go_lost) return 0;
  // A mangled name has the parameters' types, so it needs no function, whose binary would have to be loaded.
  hipFunction_t function = launch->function;
  if (!function && strncmp(name, "_Z", 2) && hipicd_ops[hipicd_self.device]->pointer_parameters &&
      hipicd_loader_hipGetFuncBySymbol(&function, launch->symbol) != hipSuccess) {
    return 0;
  }
  if (!launch->arguments) return launch->extra ? ask_driver(function, launch->extra, pointers, capacity) : 0;
  size_t found = ask_driver(function, NULL, pointers, capacity), given = 0;
  if (!found) found = HIPICD_IN_GO(hipicd_go_mangled_pointers(name, pointers, capacity));
  for (size_t i = 0; i < found; i++) {
    const void* argument = launch->arguments[pointers[i].index];
    if (!argument) continue;
    pointers[given].index = pointers[i].index;
    memcpy(&pointers[given++].value, argument, sizeof pointers->value);
  }
  return given;
}

static void describe_code(uintptr_t address, char* text, size_t size) {
  snprintf(text, size, "%#zx", address);
  Dl_info info;
  struct link_map* object;
  if (dladdr1((void*)address, &info, (void**)&object, RTLD_DL_LINKMAP) && !hipicd_go_lost) {
    HIPICD_IN_GO(hipicd_go_describe_code(address, address - object->l_addr, text, size));
  }
}

// Returns the operations of an exec's driver, if it can time the exec's steps.
static const struct hipicd_driver_ops* timer_of(hipGraphExec_t exec) {
  const struct hipicd_handle* handle = hipicd_handle_find((uintptr_t)exec, HIPICD_GRAPH_EXEC);
  bool can = handle && __atomic_load_n(&hipicd_devices_ready, __ATOMIC_ACQUIRE) && hipicd_ops[handle->ordinal]->time_graph;
  return can ? hipicd_ops[handle->ordinal] : NULL;
}

static void time_graph(hipGraphExec_t exec) {
  const struct hipicd_driver_ops* ops = timer_of(exec);
  if (ops) ops->time_graph(exec);
}

static bool take_graph_step(hipGraphExec_t exec, struct hipicd_layer_step* step) {
  const struct hipicd_driver_ops* ops = timer_of(exec);
  return ops && ops->take_graph_step(exec, step);
}

static bool is_idle(hipStream_t stream) {
  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  hipicd_loader_hipThreadExchangeStreamCaptureMode(&mode);
  bool idle =
      resolve_stream(&stream) >= 0 && hipicd_driver()->hipStreamQuery && hipicd_driver()->hipStreamQuery(stream) == hipSuccess;
  hipicd_loader_hipThreadExchangeStreamCaptureMode(&mode);
  return idle;
}

const struct hipicd_layer_host hipicd_layer_services = {
    .size = sizeof(struct hipicd_layer_host),
    .loader = &hipicd_loader_table,
    .resolve_stream = resolve_stream,
    .default_stream = hipicd_default_stream,
    .swap_device = swap_device,
    .same_driver = same_driver,
    .memory_at = memory_at,
    .is_spare = hipicd_drivers_keep_spare,
    .kernel_name = kernel_name,
    .kernel_pointers = kernel_pointers,
    .describe_code = describe_code,
    .time_graph = time_graph,
    .take_graph_step = take_graph_step,
    .is_idle = is_idle,
};
