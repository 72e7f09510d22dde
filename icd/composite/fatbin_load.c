// Loads a registered binary as a module, at its first use on each device.
#include <stdlib.h>

#include "fatbin.h"
#include "icd/router/router.h"
#include "internal/process/log.h"

// Calls the routed driver, which need not have the function.
#define DRIVER(name, ...) (hipicd_driver()->name ? hipicd_driver()->name(__VA_ARGS__) : HIPICD_REFUSE(#name))

void hipicd_fatbin_unload_retired(void) {
  const struct hipicd_handle* routed = hipicd_self.routed;
  for (struct hipicd_binary *binary = hipicd_fatbin_take_retired(), *next; binary; binary = next) {
    next = binary->next;
    for (int i = 0; binary->loaded && i < hipicd_device_count; i++) {
      if (binary->loaded[i].module) hipicd_loader_hipModuleUnload(binary->loaded[i].module);
      if (binary->loaded[i].registered) hipicd_ops[i]->unregister_binary(hipicd_contexts[i], binary);
    }
    for (struct hipicd_symbol *symbol = binary->symbols, *after; symbol; symbol = after) {
      after = symbol->next;
      free(symbol->functions);
      free(symbol);
    }
    free(binary->loaded);
    free(binary);
  }
  hipicd_self.routed = routed;
}

// Kernels reach a managed variable through a device variable of its name, which holds its address.
static hipError_t bind_managed(struct hipicd_symbol* symbol, hipModule_t module) {
  hipDeviceptr_t pointer;
  HIPICD_TRY(hipicd_fatbin_reach_managed(symbol));
  HIPICD_TRY(DRIVER(hipModuleGetGlobal, &pointer, NULL, module, symbol->name));
  hipStream_t stream;  // not the null stream, which waits for the program's work
  HIPICD_TRY(DRIVER(hipStreamCreateWithPriority, &stream, hipStreamNonBlocking, 0));
  hipError_t error = DRIVER(hipMemcpyWithStream, pointer, symbol->managed, sizeof(void*), hipMemcpyHostToDevice, stream);
  (void)DRIVER(hipStreamDestroy, stream);
  return error;
}

static hipError_t load(struct hipicd_binary* binary, hipModule_t* module) {
  HIPICD_TRY(hipicd_fatbin_check_wrapper(binary));
  HIPICD_TRY(DRIVER(hipModuleLoadData, module, binary->wrapper->image));
  for (struct hipicd_symbol* symbol = binary->symbols; symbol; symbol = symbol->next) {
    if (symbol->managed) HIPICD_TRY(bind_managed(symbol, *module));
  }
  return hipSuccess;
}

// The caller holds binary->loading.
static hipError_t module_of(struct hipicd_binary* binary, hipModule_t* module) {
  if (!hipicd_fatbin_loaded(binary)) return hipErrorOutOfMemory;
  struct hipicd_loaded* loaded = &binary->loaded[hipicd_self.routed->ordinal];
  if (!loaded->module && (loaded->error == hipSuccess || loaded->error == hipErrorOutOfMemory)) {
    hipicd_fatbin_unload_retired();
    loaded->error = load(binary, &loaded->module);
  }
  *module = loaded->module;
  return loaded->error;
}

static hipError_t resolve(struct hipicd_symbol* symbol, hipFunction_t* function) {
  hipModule_t module;
  HIPICD_TRY(module_of(symbol->binary, &module));
  if (!symbol->functions) {
    __atomic_store_n(&symbol->functions, calloc(hipicd_device_count, sizeof *function), __ATOMIC_RELEASE);
    if (!symbol->functions) return hipErrorOutOfMemory;
  }
  hipError_t error = DRIVER(hipModuleGetFunction, function, module, symbol->name);
  if (error == hipSuccess) __atomic_store_n(&symbol->functions[hipicd_self.routed->ordinal], *function, __ATOMIC_RELEASE);
  return error == hipErrorNotFound ? hipErrorInvalidDeviceFunction : error;
}

hipError_t hipicd_fatbin_function(const void* kernel, hipFunction_t* function) {
  struct hipicd_symbol* symbol = hipicd_fatbin_symbol(kernel);
  if (!symbol && hipicd_handle_find((uintptr_t)kernel, HIPICD_FUNCTION) && !hipicd_on_other_device(kernel)) {
    *function = (hipFunction_t)kernel;  // a library's kernel goes wherever an address does
    return hipSuccess;
  }
  if (!symbol || symbol->kind != HIPICD_KERNEL) return hipErrorInvalidDeviceFunction;
  hipFunction_t* known = __atomic_load_n(&symbol->functions, __ATOMIC_ACQUIRE);
  if (known && (*function = __atomic_load_n(&known[hipicd_self.routed->ordinal], __ATOMIC_ACQUIRE))) return hipSuccess;
  pthread_mutex_lock(&symbol->binary->loading);
  hipError_t error = resolve(symbol, function);
  pthread_mutex_unlock(&symbol->binary->loading);
  return error;
}

hipError_t hipicd_fatbin_variable(const void* host, void** address, size_t* size) {
  struct hipicd_symbol* symbol = hipicd_fatbin_symbol(host);
  if (!symbol || symbol->kind == HIPICD_KERNEL) return hipErrorInvalidSymbol;
  if (hipicd_driver()->hipGetSymbolAddress) {  // then its kernels use the copy that it has registered
    *size = symbol->size;
    return hipicd_driver()->hipGetSymbolAddress(address, host);
  }
  hipModule_t module;
  pthread_mutex_lock(&symbol->binary->loading);
  hipError_t error = module_of(symbol->binary, &module);
  pthread_mutex_unlock(&symbol->binary->loading);
  HIPICD_TRY(error);
  if (symbol->managed) {
    *address = *symbol->managed;
    *size = symbol->size;
    return hipSuccess;
  }
  error = DRIVER(hipModuleGetGlobal, address, size, module, symbol->name);
  return error == hipErrorNotFound ? hipErrorInvalidSymbol : error;
}
