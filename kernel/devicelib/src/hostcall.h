// The buffer that a device shares with the host. Package hostcall has the same layout.

#define REPLIES 256

struct reply {
  atomic_uint message;  // with REPLY_READY; 0 while the entry is free
  uint length;
};
#define REPLY_READY 0x80000000u

struct buffer {
  // The host writes these.
  ulong ring, heap;
  uint ring_words, heap_granules;
  uint host_listens;  // it empties the ring while kernels run
  atomic_uint tail;
  // Kernels write these.
  atomic_uint head, messages, dropped, failure;
  uint block[3], thread[3];
  atomic_uint starved;  // malloc has found no room
  // The host fills an entry, and the thread that waits for it frees it.
  struct reply replies[REPLIES];
};

// The runtime sets it when it loads the module.
extern global struct buffer* global __hipicd_hostcall;

#define FAILURE_BAD_FREE 5
void __hipicd_fail(uint failure);

#define LOAD(p) atomic_load_explicit(p, memory_order_acquire, memory_scope_all_svm_devices)
#define STORE(p, v) atomic_store_explicit(p, v, memory_order_release, memory_scope_all_svm_devices)
#define INCREMENT(p) atomic_fetch_add_explicit(p, 1, memory_order_relaxed, memory_scope_all_svm_devices)
#define SWAP(p, old, v) \
  atomic_compare_exchange_strong_explicit(p, old, v, memory_order_acq_rel, memory_order_acquire, memory_scope_all_svm_devices)

// Lowering recognises calls of such a function, and never stops a thread inside one.
#define WHOLE __attribute__((noinline))
