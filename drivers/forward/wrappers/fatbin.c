// Registers a binary with a forwarded library, at its first use on one of that library's devices, or with its first
// __managed__ variable.
#include "drivers/forward/exports.h"
#include "internal/process/golang.h"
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

// Tells the library of the binary, and of the symbols that are new to it. The caller holds binary->loading.
static hipError_t offer(const struct hipicd_handle* device, struct hipicd_binary* binary) {
  const struct hipicd_table* native = &hipicd_library_of(device)->native;
  if (!native->__hipRegisterFatBinary || !native->__hipRegisterFunction) return hipErrorInvalidDeviceFunction;
  struct hipicd_loaded* loaded = &binary->loaded[hipicd_domains[device->ordinal]];
  if (!loaded->registered) {
    hipicd_forward_loader->unload_retired_binaries();  // the library may still know their symbols, at the same addresses
    if (!(loaded->registered = native->__hipRegisterFatBinary(binary->wrapper))) return hipErrorInvalidImage;
  }
  for (const struct hipicd_symbol* symbol = binary->symbols; symbol != loaded->newest; symbol = symbol->next) {
    register_symbol(native, loaded->registered, symbol);
  }
  loaded->newest = binary->symbols;
  return hipSuccess;
}

// Only AMD's library can tell what an archive holds.
static bool is_archive(const struct hipicd_binary* binary) {
  return binary->wrapper && binary->wrapper->magic == HIPICD_KPACK_MAGIC;
}

static hipError_t check(const struct hipicd_handle* device, const struct hipicd_binary* binary) {
  if (is_archive(binary)) return hipSuccess;
  HIPICD_TRY(hipicd_fatbin_check_wrapper(binary));
  return hipicd_forward_check_image(device, binary->wrapper->image);
}

// This is check without a message, for a binary that the program may never use on the device.
static bool suits(const struct hipicd_handle* device, const struct hipicd_binary* binary) {
  const struct hipicd_wrapper* wrapper = binary->wrapper;
  return is_archive(binary) || (wrapper && wrapper->magic == HIPICD_WRAPPER_MAGIC &&
                                HIPICD_IN_GO(hipicd_go_forward_takes(device->ordinal, (uintptr_t)wrapper->image)));
}

bool hipicd_forward_adopt_managed_variable(const struct hipicd_handle* device, struct hipicd_symbol* symbol) {
  struct hipicd_binary* binary = symbol->binary;
  if (!hipicd_library_of(device)->native.__hipRegisterManagedVar) return false;
  pthread_mutex_lock(&binary->loading);
  struct hipicd_loaded* loaded = hipicd_fatbin_loaded(binary);
  bool adopted = loaded && (loaded[hipicd_domains[device->ordinal]].registered || suits(device, binary)) &&
                 offer(device, binary) == hipSuccess;
  pthread_mutex_unlock(&binary->loading);
  return adopted;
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
      loaded[device->ordinal].error = check(device, binary) ?: offer(device, binary);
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
