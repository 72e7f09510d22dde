// Registers a binary with a forwarded library, at its first use on one of that library's devices.
#include "wrappers.h"

static void register_symbol(const struct hipicd_table* native, void** handle, const struct hipicd_symbol* symbol) {
  if (symbol->kind == HIPICD_KERNEL) {
    native->__hipRegisterFunction(handle, symbol->host, symbol->name, symbol->name, -1u, NULL, NULL, NULL, NULL, NULL);
  } else if (symbol->kind == HIPICD_VARIABLE && native->__hipRegisterVar) {
    native->__hipRegisterVar(handle, symbol->host, symbol->name, symbol->name, 0, symbol->size, 0, 0);
  } else if (symbol->kind == HIPICD_MANAGED && native->__hipRegisterManagedVar) {
    native->__hipRegisterManagedVar(handle, symbol->managed, *symbol->managed, symbol->name, symbol->size, symbol->align);
  }
}

// The caller holds binary->loading.
static hipError_t offer(const struct hipicd_handle* device, struct hipicd_binary* binary) {
  const struct hipicd_table* native = &hipicd_library_of(device)->native;
  if (!native->__hipRegisterFatBinary || !native->__hipRegisterFunction) return hipErrorInvalidDeviceFunction;
  if (binary->wrapper->magic != HIPICD_KPACK_MAGIC) {  // only AMD's library can tell what an archive holds
    HIPICD_TRY(hipicd_fatbin_check_wrapper(binary));
    HIPICD_TRY(hipicd_forward_check_image(device, binary->wrapper->image));
  }
  void*** handle = &binary->loaded[hipicd_domains[device->ordinal]].registered;
  if (*handle) return hipSuccess;
  hipicd_forward_loader->unload_retired_binaries();  // the library may still know their symbols, at the same addresses
  if (!(*handle = native->__hipRegisterFatBinary(binary->wrapper))) return hipErrorInvalidImage;
  for (const struct hipicd_symbol* symbol = binary->symbols; symbol; symbol = symbol->next) {
    register_symbol(native, *handle, symbol);
  }
  return hipSuccess;
}

hipError_t hipicd_forward_register_binary(const struct hipicd_handle* device, const void* host) {
  const struct hipicd_symbol* symbol = hipicd_fatbin_symbol(host);
  if (!symbol) {  // the library knows which error that calls for, once it has forgotten the symbol too
    hipicd_forward_loader->unload_retired_binaries();
    return hipicd_forward_select(device);
  }
  struct hipicd_binary* binary = symbol->binary;
  struct hipicd_loaded* loaded = __atomic_load_n(&binary->loaded, __ATOMIC_ACQUIRE);
  if (!loaded || !__atomic_load_n(&loaded[device->ordinal].offered, __ATOMIC_ACQUIRE)) {
    pthread_mutex_lock(&binary->loading);
    loaded = hipicd_fatbin_loaded(binary);
    if (loaded && !loaded[device->ordinal].offered) {
      loaded[device->ordinal].error = offer(device, binary);
      __atomic_store_n(&loaded[device->ordinal].offered, true, __ATOMIC_RELEASE);
    }
    pthread_mutex_unlock(&binary->loading);
    if (!loaded) return hipErrorOutOfMemory;
    HIPICD_TRY(hipicd_forward_select(device));
  }
  return loaded[device->ordinal].error;
}

void hipicd_forward_unregister_binary(const struct hipicd_handle* device, struct hipicd_binary* binary) {
  const struct hipicd_table* native = &hipicd_library_of(device)->native;
  int ordinal = device->ordinal;
  for (int i = 0; i < hipicd_device_count; i++) {
    if (hipicd_domains[i] == ordinal) hipicd_forward_forget(i, (uintptr_t)binary);
  }
  if (native->__hipUnregisterFatBinary) native->__hipUnregisterFatBinary(binary->loaded[ordinal].registered);
}
