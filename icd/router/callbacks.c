// Answers package program. The runtime is in the middle of a call, whose routing must survive.
#include "drivers/core/loader/program.h"

#include "router.h"
#include "handles/fatbin/fatbin.h"

struct hipicd_program_thread hipicd_program_thread(void) {
  return (struct hipicd_program_thread){hipicd_self.device, hipicd_self.capture_mode, hipicd_self.default_is_per_thread};
}

static struct hipicd_program_symbol find(int32_t ordinal, uintptr_t host, enum hipicd_symbol_kind kind) {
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
  return (struct hipicd_program_symbol){error, kind == HIPICD_KERNEL ? (uintptr_t)function : (uintptr_t)address, size};
}

struct hipicd_program_symbol hipicd_program_kernel(int32_t ordinal, uintptr_t host) {
  return find(ordinal, host, HIPICD_KERNEL);
}

struct hipicd_program_symbol hipicd_program_variable(int32_t ordinal, uintptr_t host) {
  return find(ordinal, host, HIPICD_VARIABLE);
}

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

uintptr_t hipicd_program_kernel_address(int32_t ordinal, uintptr_t function) {
  pthread_mutex_lock(&search.lock);
  search.ordinal = ordinal, search.function = function, search.host = 0;
  hipicd_fatbin_each_symbol(compare);
  uintptr_t host = search.host;
  pthread_mutex_unlock(&search.lock);
  return host;
}
