// Streams that wait on, or write, a value in another driver's memory.
#include <sys/param.h>
#include <unistd.h>

#include "across.h"
#include "handles/pointers/pointers.h"

struct operation {
  hipStreamBatchMemOpType kind;
  void* address;
  uint64_t value, mask;
  unsigned flags;
  int owner;
};

// The functions of a driver, or those of the loader, that make the operations.
struct operators {
  __typeof__(hipicd_loader_hipStreamWaitValue32)* wait32;
  __typeof__(hipicd_loader_hipStreamWaitValue64)* wait64;
  __typeof__(hipicd_loader_hipStreamWriteValue32)* write32;
  __typeof__(hipicd_loader_hipStreamWriteValue64)* write64;
};

static hipError_t call(struct operators by, const struct operation* o, hipStream_t stream) {
  switch (o->kind) {
    case hipStreamMemOpWaitValue32: return by.wait32(stream, o->address, (uint32_t)o->value, o->flags, (uint32_t)o->mask);
    case hipStreamMemOpWaitValue64: return by.wait64(stream, o->address, o->value, o->flags, o->mask);
    case hipStreamMemOpWriteValue32: return by.write32(stream, o->address, (uint32_t)o->value, o->flags);
    default: return by.write64(stream, o->address, o->value, o->flags);
  }
}

static hipError_t start(const void* operation, hipStream_t stream) {
  return call((struct operators){hipicd_loader_hipStreamWaitValue32, hipicd_loader_hipStreamWaitValue64,
                                 hipicd_loader_hipStreamWriteValue32, hipicd_loader_hipStreamWriteValue64},
              operation, stream);
}

static hipError_t start_on_routed(const struct operation* o, hipStream_t stream) {
  const struct hipicd_table* driver = hipicd_driver();
  return call((struct operators){driver->hipStreamWaitValue32, driver->hipStreamWaitValue64, driver->hipStreamWriteValue32,
                                 driver->hipStreamWriteValue64},
              o, stream);
}

static hipError_t write_value(void* operation) {
  return hipicd_across_on_helper_stream(((struct operation*)operation)->owner, start, operation);
}

static bool is_wait(hipStreamBatchMemOpType kind) { return kind == hipStreamMemOpWaitValue32 || kind == hipStreamMemOpWaitValue64; }

static bool is_narrow(hipStreamBatchMemOpType kind) {
  return kind == hipStreamMemOpWaitValue32 || kind == hipStreamMemOpWriteValue32;
}

struct reading {
  const struct operation* of;
  uint64_t* found;
};

static hipError_t start_reading(const void* reading, hipStream_t helper) {
  const struct reading* r = reading;
  return hipicd_loader_hipMemcpyAsync(r->found, r->of->address, is_narrow(r->of->kind) ? 4 : 8, hipMemcpyDefault, helper);
}

static hipError_t read_value(const struct operation* o, uint64_t* found) {
  struct hipicd_range range;
  if (!hipicd_ranges_find(&hipicd_pointers, (uintptr_t)o->address, &range)) return hipErrorInvalidValue;  // freed meanwhile
  if (hipicd_on_device(&range)) return hipicd_across_on_helper_stream(o->owner, start_reading, &(struct reading){o, found});
  *found = is_narrow(o->kind) ? __atomic_load_n((uint32_t*)o->address, __ATOMIC_ACQUIRE)
                              : __atomic_load_n((uint64_t*)o->address, __ATOMIC_ACQUIRE);
  return hipSuccess;
}

static bool is_met(const struct operation* o, uint64_t found) {
  found &= o->mask;
  switch (o->flags) {
    case hipStreamWaitValueGte: return found >= o->value;
    case hipStreamWaitValueEq: return found == o->value;
    case hipStreamWaitValueAnd: return found & o->value;
    default: return ~(found | o->value) & o->mask;
  }
}

// The waits that have been queued and have not ended, and those of them that their streams have reached.
static long queued_waits, polling_waits;
static bool abandoned;

// The host polls. A wait on one of the owner's streams would hold up the calls that wait for its whole device.
static hipError_t await_value(void* operation) {
  enum { SHORTEST_US = 20, LONGEST_US = 5000 };
  __atomic_fetch_add(&polling_waits, 1, __ATOMIC_RELAXED);
  hipError_t error;
  for (uint64_t found = 0, waited = 0;;) {
    error = __atomic_load_n(&abandoned, __ATOMIC_RELAXED) ? hipErrorDeinitialized : read_value(operation, &found);
    while (error == hipErrorDeinitialized) pause();  // the process is ending, and the work behind the wait must not run
    if (error != hipSuccess || is_met(operation, found)) break;
    useconds_t us = (useconds_t)MIN(MAX(waited / 16, SHORTEST_US), LONGEST_US);
    usleep(us);
    waited += us;
  }
  __atomic_fetch_sub(&polling_waits, 1, __ATOMIC_RELAXED);
  __atomic_fetch_sub(&queued_waits, 1, __ATOMIC_RELAXED);
  return error;
}

bool hipicd_across_drain_waits(void) {
  enum { PATIENCE_MS = 10000, POLLING_PATIENCE_MS = 1000 };
  for (int waited = 0, polled = 0; !abandoned; usleep(1000)) {
    if (!__atomic_load_n(&queued_waits, __ATOMIC_RELAXED)) return true;
    polled = __atomic_load_n(&polling_waits, __ATOMIC_RELAXED) ? polled + 1 : 0;
    if (++waited > PATIENCE_MS || polled > POLLING_PATIENCE_MS) {
      hipicd_warning("exiting with a stream that still waits for a value");
      __atomic_store_n(&abandoned, true, __ATOMIC_RELAXED);
    }
  }
  return false;
}

static hipError_t enqueue_wait(const struct operation* o, hipStream_t stream) {
  __atomic_fetch_add(&queued_waits, 1, __ATOMIC_RELAXED);
  hipError_t error = hipicd_across_enqueue(hipicd_self.routed->ordinal, stream, await_value, o, sizeof *o);
  if (error != hipSuccess) __atomic_fetch_sub(&queued_waits, 1, __ATOMIC_RELAXED);
  return error;
}

// The owner sees the operation only when the stream reaches it, which is too late to tell the caller.
static hipError_t check(const struct operation* o, struct hipicd_range* range) {
  uintptr_t address = (uintptr_t)o->address, size = is_narrow(o->kind) ? 4 : 8;
  bool known_kind = is_wait(o->kind) || o->kind == hipStreamMemOpWriteValue32 || o->kind == hipStreamMemOpWriteValue64;
  if (!known_kind || o->flags > (is_wait(o->kind) ? hipStreamWaitValueNor : 0) || address % size ||
      !hipicd_ranges_find(&hipicd_pointers, address, range) || size > range->size - (address - range->base)) {
    return hipErrorInvalidValue;
  }
  return hipSuccess;
}

static hipError_t across(struct operation o, hipStream_t stream) {
  struct hipicd_range range;
  HIPICD_TRY(check(&o, &range));
  if (hipicd_routed_ops()->reaches_all_pinned_values && range.kind == HIPICD_PINNED_MEMORY) return start_on_routed(&o, stream);
  const struct hipicd_table* owner = hipicd_contexts[o.owner = range.ordinal]->table;
  if (is_wait(o.kind) && hipicd_routed_ops()->waits_on_all_its_devices && hipicd_ops[o.owner] == hipicd_routed_ops()) {
    HIPICD_TRY(start_on_routed(&o, stream));
    return hipicd_across_note_use(hipicd_self.routed->ordinal, stream);
  }
  if (is_wait(o.kind)) {
    return owner->hipMemcpyAsync ? enqueue_wait(&o, stream)
                                 : HIPICD_REFUSE("a stream's wait on the memory of a driver that has no streams");
  }
  if (!owner->hipStreamWriteValue32 || !owner->hipStreamWriteValue64) {
    return HIPICD_REFUSE("a stream's write to the memory of a driver that has no such call");
  }
  return hipicd_across_enqueue(hipicd_self.routed->ordinal, stream, write_value, &o, sizeof o);
}

hipError_t hipicd_across_hipStreamWaitValue32(hipStream_t stream, void* address, uint32_t value, unsigned flags, uint32_t mask) {
  return across((struct operation){hipStreamMemOpWaitValue32, address, value, mask, .flags = flags}, stream);
}

hipError_t hipicd_across_hipStreamWaitValue64(hipStream_t stream, void* address, uint64_t value, unsigned flags, uint64_t mask) {
  return across((struct operation){hipStreamMemOpWaitValue64, address, value, mask, .flags = flags}, stream);
}

hipError_t hipicd_across_hipStreamWriteValue32(hipStream_t stream, void* address, uint32_t value, unsigned flags) {
  return across((struct operation){hipStreamMemOpWriteValue32, address, value, .flags = flags}, stream);
}

hipError_t hipicd_across_hipStreamWriteValue64(hipStream_t stream, void* address, uint64_t value, unsigned flags) {
  return across((struct operation){hipStreamMemOpWriteValue64, address, value, .flags = flags}, stream);
}

enum { LONGEST_BATCH = 256 };

// A wait and a write have the same layout.
static struct operation operation_of(const hipStreamBatchMemOpParams* p) {
  uint64_t value = is_narrow(p->operation) ? p->waitValue.value : p->waitValue.value64;
  return (struct operation){p->operation, p->waitValue.address, value, UINT64_MAX, .flags = p->waitValue.flags};
}

bool hipicd_foreign_batch(unsigned count, const hipStreamBatchMemOpParams* batch) {
  for (unsigned i = 0; batch && count <= LONGEST_BATCH && i < count; i++) {
    if (hipicd_foreign_memory(batch[i].waitValue.address, true)) return true;
  }
  return false;
}

hipError_t hipicd_fallback_hipStreamBatchMemOp(hipStream_t stream, unsigned count, hipStreamBatchMemOpParams* batch,
                                               unsigned flags) {
  if (!batch || count == 0 || count > LONGEST_BATCH || flags) return hipErrorInvalidValue;
  struct operation operations[LONGEST_BATCH];
  for (unsigned i = 0; i < count; i++) {
    operations[i] = operation_of(&batch[i]);
    HIPICD_TRY(check(&operations[i], &(struct hipicd_range){0}));
  }
  for (unsigned i = 0; i < count; i++) HIPICD_TRY(start(&operations[i], stream));
  return hipSuccess;
}
