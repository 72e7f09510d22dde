// Loads a registered binary as a module, at its first use on each device.
#include <stdlib.h>
#include <string.h>

#include "fatbin.h"
#include "icd/router/router.h"
#include "log.h"

enum { WRAPPER_MAGIC = 0x48495046, KPACK_MAGIC = 0x4b504948 };

// dlclose cannot unload modules itself: a driver may need the dynamic loader's lock to finish their kernels.
static void unload_retired(void) {
  for (struct hipicd_binary *binary = hipicd_fatbin_take_retired(), *next; binary; binary = next) {
    next = binary->next;
    for (int i = 0; binary->loaded && i < hipicd_device_count; i++) {
      if (binary->loaded[i].module) hipicd_loader_hipModuleUnload(binary->loaded[i].module);
    }
    for (struct hipicd_symbol *symbol = binary->symbols, *after; symbol; symbol = after) {
      after = symbol->next;
      free(symbol->functions);
      free(symbol);
    }
    free(binary->loaded);
    free(binary);
  }
}

// Moves a managed variable to managed memory, unless the device can reach it where it is.
static hipError_t make_reachable(struct hipicd_symbol* symbol) {
  int pageable = 0;
  HIPICD_TRY(hipicd_driver()->hipDeviceGetAttribute(&pageable, hipDeviceAttributePageableMemoryAccess,
                                                    hipicd_self.routed->ordinal));
  if (pageable || *symbol->managed != symbol->host) return hipSuccess;
  void* moved;
  HIPICD_TRY(hipicd_driver()->hipMallocManaged(&moved, symbol->size, hipMemAttachGlobal));
  *symbol->managed = memcpy(moved, symbol->host, symbol->size);
  hipicd_fatbin_alias(symbol, moved);
  return hipSuccess;
}

// Kernels reach a managed variable through a device variable of its name, which holds its address.
static hipError_t bind_managed(struct hipicd_symbol* symbol, hipModule_t module) {
  const struct hipicd_table* driver = hipicd_driver();
  hipDeviceptr_t pointer;
  HIPICD_TRY(make_reachable(symbol));
  HIPICD_TRY(driver->hipModuleGetGlobal(&pointer, NULL, module, symbol->name));
  hipStream_t stream;  // not the null stream, which waits for the program's work
  HIPICD_TRY(driver->hipStreamCreateWithPriority(&stream, hipStreamNonBlocking, 0));
  hipError_t error = driver->hipMemcpyWithStream(pointer, symbol->managed, sizeof(void*), hipMemcpyHostToDevice, stream);
  driver->hipStreamDestroy(stream);
  return error;
}

static hipError_t load(struct hipicd_binary* binary, hipModule_t* module) {
  const struct hipicd_wrapper* wrapper = binary->wrapper;
  if (wrapper && wrapper->magic == KPACK_MAGIC) {
    hipicd_error("hipErrorNoBinaryForGpu: this binary keeps its kernels in a kpack archive for AMD GPUs; "
                 "rebuild it with --offload-arch=amdgcnspirv");
    return hipErrorNoBinaryForGpu;
  }
  if (!wrapper || wrapper->magic != WRAPPER_MAGIC || wrapper->version != 1) {
    hipicd_error("hipErrorInvalidImage: a registered fat binary has a damaged header");
    return hipErrorInvalidImage;
  }
  HIPICD_TRY(hipicd_driver()->hipModuleLoadData(module, wrapper->image));
  for (struct hipicd_symbol* symbol = binary->symbols; symbol; symbol = symbol->next) {
    if (symbol->managed) HIPICD_TRY(bind_managed(symbol, *module));
  }
  return hipSuccess;
}

// The caller holds binary->loading.
static hipError_t module_of(struct hipicd_binary* binary, hipModule_t* module) {
  const struct hipicd_handle* routed = hipicd_self.routed;
  if (!binary->loaded && !(binary->loaded = calloc(hipicd_device_count, sizeof *binary->loaded))) {
    return hipErrorOutOfMemory;
  }
  struct hipicd_loaded* loaded = &binary->loaded[routed->ordinal];
  if (!loaded->module && (loaded->error == hipSuccess || loaded->error == hipErrorOutOfMemory)) {
    unload_retired();
    hipicd_self.routed = routed;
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
  hipError_t error = hipicd_driver()->hipModuleGetFunction(function, module, symbol->name);
  if (error == hipSuccess) __atomic_store_n(&symbol->functions[hipicd_self.routed->ordinal], *function, __ATOMIC_RELEASE);
  return error == hipErrorNotFound ? hipErrorInvalidDeviceFunction : error;
}

hipError_t hipicd_fatbin_function(const void* kernel, hipFunction_t* function) {
  struct hipicd_symbol* symbol = hipicd_fatbin_symbol(kernel);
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
  error = hipicd_driver()->hipModuleGetGlobal(address, size, module, symbol->name);
  return error == hipErrorNotFound ? hipErrorInvalidSymbol : error;
}
