// What drivers ask of the loader. The driver is in the middle of a call, whose routing must survive.
#include "icd/composite/fatbin.h"
#include "router.h"

static struct hipicd_calling_thread calling_thread(void) {
  return (struct hipicd_calling_thread){hipicd_self.device, hipicd_self.capture_mode, hipicd_self.default_is_per_thread};
}

static struct hipicd_lookup find(int32_t ordinal, uintptr_t host, enum hipicd_symbol_kind kind) {
  const struct hipicd_handle* routed = hipicd_self.routed;
  bool in_driver = hipicd_self.in_driver;
  hipicd_self.routed = hipicd_contexts[ordinal];
  hipFunction_t function = NULL;
  void* address = NULL;
  size_t size = 0;
  hipError_t error = kind == HIPICD_KERNEL ? hipicd_fatbin_function((const void*)host, &function)
                                           : hipicd_fatbin_variable((const void*)host, &address, &size);
  hipicd_self.routed = routed;
  hipicd_self.in_driver = in_driver;
  return (struct hipicd_lookup){error, kind == HIPICD_KERNEL ? (uintptr_t)function : (uintptr_t)address, size};
}

static struct hipicd_lookup find_kernel(int32_t ordinal, uintptr_t host) { return find(ordinal, host, HIPICD_KERNEL); }

static struct hipicd_lookup find_variable(int32_t ordinal, uintptr_t host) { return find(ordinal, host, HIPICD_VARIABLE); }

static struct {
  pthread_mutex_t lock;
  int32_t ordinal;
  uintptr_t function, host;
} search = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void compare(struct hipicd_symbol* symbol) {
  hipFunction_t* known = __atomic_load_n(&symbol->functions, __ATOMIC_ACQUIRE);
  if (known && (uintptr_t)__atomic_load_n(&known[search.ordinal], __ATOMIC_ACQUIRE) == search.function) {
    search.host = (uintptr_t)symbol->host;
  }
}

static uintptr_t kernel_address(int32_t ordinal, uintptr_t function) {
  pthread_mutex_lock(&search.lock);
  search.ordinal = ordinal, search.function = function, search.host = 0;
  hipicd_fatbin_each_symbol(compare);
  uintptr_t host = search.host;
  pthread_mutex_unlock(&search.lock);
  return host;
}

const struct hipicd_loader_callbacks hipicd_loader_callbacks = {
    .calling_thread = calling_thread,
    .find_kernel = find_kernel,
    .find_variable = find_variable,
    .kernel_address = kernel_address,
    .unload_retired_binaries = hipicd_fatbin_unload_retired,
};
