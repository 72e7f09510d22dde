// The buffer that a device's kernels share, and the mailboxes between them and the host.
#include "abi.gen.h"

// The runtime sets it when it loads the module.
extern global HostcallBuffer* global __hipicd_hostcall;

void __hipicd_fail(uint failure);

// These are for the device's own memory.
#define LOAD(p) atomic_load_explicit(p, memory_order_acquire, memory_scope_device)
#define STORE(p, v) atomic_store_explicit(p, v, memory_order_release, memory_scope_device)
#define INCREMENT(p) atomic_fetch_add_explicit(p, 1, memory_order_relaxed, memory_scope_device)
#define UPDATE(op, p, v) atomic_fetch_##op##_explicit(p, v, memory_order_acq_rel, memory_scope_device)
#define SWAP(p, old, v) \
  atomic_compare_exchange_strong_explicit(p, old, v, memory_order_acq_rel, memory_order_acquire, memory_scope_device)

// These are for the mailboxes. A bus may carry no atomics, and a compiler may turn even an atomic load into one.
#define TO_HOST (&((global Mailboxes*)__hipicd_hostcall->mailboxes)->to_host)
#define FROM_HOST (&((global Mailboxes*)__hipicd_hostcall->mailboxes)->from_host)
#define SYSTEM_FENCE(order) atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, order, memory_scope_all_svm_devices)

// The fence drops what the device has cached, so later reads, and the next poll of this word, reach the host.
static inline uint receive(global uint* word) {
  uint value = *(volatile global uint*)word;
  SYSTEM_FENCE(memory_order_acquire);
  return value;
}

// The first fence sends what the word announces, and the second the word itself.
static inline void post(global uint* word, uint value) {
  SYSTEM_FENCE(memory_order_release);
  *(volatile global uint*)word = value;
  SYSTEM_FENCE(memory_order_release);
}

// Lowering recognises calls of such a function, and never stops a thread inside one.
#define OUT_OF_LINE __attribute__((noinline))
