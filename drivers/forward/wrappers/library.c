// A library's table of wrappers, and the few calls that need more than their arguments translated.
#include "wrappers.h"

struct callback {
  hipStreamCallback_t run;
  hipStream_t stream;
  void* data;
};

static void call_back(hipStream_t native, hipError_t status, void* data) {
  (void)native;
  struct callback callback = *(struct callback*)data;
  free(data);
  callback.run(callback.stream, status, callback.data);
}

static hipError_t add_callback(hipStream_t stream, hipStreamCallback_t run, void* data, unsigned flags) {
  if (!run) return hipErrorInvalidValue;
  struct callback* callback = malloc(sizeof *callback);
  if (!callback) return hipErrorOutOfMemory;
  *callback = (struct callback){run, stream, data};
  hipError_t result = hipicd_forward_table.hipStreamAddCallback(stream, call_back, callback, flags);
  if (result != hipSuccess) free(callback);
  return result;
}

// ROCm 5 fails for a pointer that it does not know, and the table follows the newest ABI.
static hipError_t pointer_attributes(hipPointerAttribute_t* attributes, const void* pointer) {
  bool old = hipicd_library_of(hipicd_self.routed)->abi == 5;
  if (!pointer && hipicd_self.abi < 7) return hipErrorInvalidValue;
  hipError_t result = hipicd_forward_table.hipPointerGetAttributes(attributes, pointer);
  if (result == hipErrorInvalidValue && attributes && (old || !pointer)) {
    *attributes = (hipPointerAttribute_t){.type = hipMemoryTypeUnregistered, .device = hipInvalidDeviceId};
    return hipSuccess;
  }
  if (result == hipSuccess && attributes->isManaged) attributes->type = hipMemoryTypeManaged;
  return result;
}

// ROCm 5.2's hipDeviceLmemResizeToMax also sets two scheduling flags, which later libraries refuse together.
static hipError_t set_device_flags(unsigned flags) {
  const unsigned old = hipDeviceLmemResizeToMax_abi5;
  if (hipicd_self.abi == 5 && (flags & old) == old) flags = (flags & ~old) | hipDeviceLmemResizeToMax;
  return hipicd_forward_table.hipSetDeviceFlags(flags);
}

// Variables go in the pointer map too. Asking twice for one finds it there already.
static void add_variable(int ordinal, void* address, size_t size, const void* owner) {
  struct hipicd_range range = {
      .base = (uintptr_t)address, .size = size, .owner = (uintptr_t)owner, .ordinal = ordinal, .kind = HIPICD_MODULE_MEMORY};
  hipicd_ranges_add(&hipicd_pointers, &range);
}

static hipError_t symbol_address(void** address, hipicd_symbol_t host) {
  int ordinal = hipicd_self.routed->ordinal;
  HIPICD_TRY(hipicd_forward_table.hipGetSymbolAddress(address, host));
  const struct hipicd_symbol* symbol = hipicd_fatbin_symbol(host);
  if (symbol) add_variable(ordinal, *address, symbol->size, symbol->binary);
  return hipSuccess;
}

static hipError_t module_global(hipDeviceptr_t* address, size_t* size, hipModule_t module, const char* name) {
  int ordinal = hipicd_self.routed->ordinal;
  size_t own_size;
  if (!size) size = &own_size;
  HIPICD_TRY(hipicd_forward_table.hipModuleGetGlobal(address, size, module, name));
  if (address) add_variable(ordinal, *address, *size, module);
  return hipSuccess;
}

static hipError_t unload_module(hipModule_t module) {
  hipicd_forward_forget(hipicd_self.routed->ordinal, (uintptr_t)module);
  return hipicd_forward_table.hipModuleUnload(module);
}

static hipError_t library_global(void** address, size_t* size, hipLibrary_t library, const char* name) {
  int ordinal = hipicd_self.routed->ordinal;
  size_t own_size;
  if (address && !size) size = &own_size;
  HIPICD_TRY(hipicd_forward_table.hipLibraryGetGlobal(address, size, library, name));
  if (address) add_variable(ordinal, *address, *size, library);
  return hipSuccess;
}

static hipError_t unload_library(hipLibrary_t library) {
  for (int i = 0; i < hipicd_device_count; i++) hipicd_forward_forget(i, (uintptr_t)library);
  return hipicd_forward_table.hipLibraryUnload(library);
}

static hipError_t operand_in(hipMemcpy3DOperand* operand) {
  if (operand->type != hipMemcpyOperandTypePointer) return hipSuccess;
  return hipicd_forward_in_hipMemLocation(hipicd_self.routed, &operand->op.ptr.locHint);
}

static hipError_t copy_boxes(size_t count, hipMemcpy3DBatchOp* copies, size_t* failed, unsigned long long flags,
                             hipStream_t stream) {
  HIPICD_FORWARD_COPY(hipMemcpy3DBatchOp, own, copies, count);
  for (size_t i = 0; own && i < count; i++) HIPICD_TRY(operand_in(&own[i].src) ?: operand_in(&own[i].dst));
  return hipicd_forward_table.hipMemcpy3DBatchAsync(count, own, failed, flags, stream);
}

// A reset frees the device's memory and destroys its streams and events.
static hipError_t reset_device(void) {
  const struct hipicd_handle* device = hipicd_self.routed;
  HIPICD_TRY(hipicd_forward_table.hipDeviceReset());
  hipicd_forward_forget(device->ordinal, 0);
  hipicd_forward_kill(device, HIPICD_STREAM);
  hipicd_forward_kill(device, HIPICD_EVENT);
  return hipSuccess;
}

struct hipicd_library* hipicd_library_new(const struct hipicd_table* native, int abi, int minor) {
  struct hipicd_library* library = malloc(sizeof *library);
  if (!library) return NULL;
  *library = (struct hipicd_library){.wrappers = hipicd_forward_table, .native = *native, .abi = abi, .rocm5.minor = minor};
  for (int kind = 0; kind < HIPICD_KINDS; kind++) library->handles[kind] = (struct hipicd_ranges)HIPICD_RANGES_INITIALIZER;

  struct hipicd_table* wrappers = &library->wrappers;
  wrappers->hipStreamAddCallback = add_callback;
  wrappers->hipPointerGetAttributes = pointer_attributes;
  wrappers->hipSetDeviceFlags = set_device_flags;
  wrappers->hipGetSymbolAddress = symbol_address;
  wrappers->hipModuleGetGlobal = module_global;
  wrappers->hipModuleUnload = unload_module;
  wrappers->hipLibraryGetGlobal = library_global;
  wrappers->hipLibraryUnload = unload_library;
  wrappers->hipMemcpy3DBatchAsync = copy_boxes;
  wrappers->hipDeviceReset = reset_device;
  hipicd_forward_wrap_graph_calls(wrappers);
  hipicd_forward_wrap_semaphore_nodes(wrappers);
  hipicd_forward_sharing(wrappers);
  for (size_t slot = 0; slot < HIPICD_SLOTS; slot++) {
    if (!hipicd_slots(&library->native)[slot]) hipicd_slots(wrappers)[slot] = NULL;
  }
  if (!native->__hipRegisterFatBinary || !native->__hipRegisterFunction) hipicd_forward_drop_symbol_calls(wrappers);
  hipicd_forward_offer_tracer(native);
  return library;
}
