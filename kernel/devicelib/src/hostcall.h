// The buffer that a device shares with the host.
#include "abi.gen.h"

// The runtime sets it when it loads the module.
extern global HostcallBuffer* global __hipicd_hostcall;

void __hipicd_fail(uint failure);

#define LOAD(p) atomic_load_explicit(p, memory_order_acquire, memory_scope_all_svm_devices)
#define STORE(p, v) atomic_store_explicit(p, v, memory_order_release, memory_scope_all_svm_devices)
#define INCREMENT(p) atomic_fetch_add_explicit(p, 1, memory_order_relaxed, memory_scope_all_svm_devices)
#define SWAP(p, old, v) \
  atomic_compare_exchange_strong_explicit(p, old, v, memory_order_acq_rel, memory_order_acquire, memory_scope_all_svm_devices)

// Lowering recognises calls of such a function, and never stops a thread inside one.
#define OUT_OF_LINE __attribute__((noinline))
