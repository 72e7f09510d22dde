// Streams that wait on, or write, a value in another driver's memory.
#include "across.h"
#include "drivers/runtime/thunks/thunks.h"
#include "icd/pointers/ranges.h"

struct operation {
  hipStreamBatchMemOpType kind;
  void* address;
  uint64_t value, mask;
  unsigned flags;
  int owner;
};

static hipError_t call(const struct hipicd_table* table, const struct operation* o, hipStream_t stream) {
  switch (o->kind) {
    case hipStreamMemOpWaitValue32:
      return table->hipStreamWaitValue32(stream, o->address, (uint32_t)o->value, o->flags, (uint32_t)o->mask);
    case hipStreamMemOpWaitValue64:
      return table->hipStreamWaitValue64(stream, o->address, o->value, o->flags, o->mask);
    case hipStreamMemOpWriteValue32:
      return table->hipStreamWriteValue32(stream, o->address, (uint32_t)o->value, o->flags);
    default:
      return table->hipStreamWriteValue64(stream, o->address, o->value, o->flags);
  }
}

static hipError_t start(const void* operation, hipStream_t stream) { return call(&hipicd_loader_table, operation, stream); }

static hipError_t run(void* operation) { return hipicd_across_on_lane(((struct operation*)operation)->owner, start, operation); }

static bool is_wait(hipStreamBatchMemOpType kind) { return kind == hipStreamMemOpWaitValue32 || kind == hipStreamMemOpWaitValue64; }

static bool is_narrow(hipStreamBatchMemOpType kind) { return kind == hipStreamMemOpWaitValue32 || kind == hipStreamMemOpWriteValue32; }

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
  // A built-in driver has the host touch whatever is on the host.
  if (hipicd_driver() == &hipicd_runtime_table && range.kind == HIPICD_PINNED_MEMORY) return call(hipicd_driver(), &o, stream);
  const struct hipicd_table* owner = hipicd_contexts[o.owner = range.ordinal]->table;
  if (!owner->hipStreamWaitValue32 || !owner->hipStreamWaitValue64 || !owner->hipStreamWriteValue32 || !owner->hipStreamWriteValue64) {
    return HIPICD_REFUSE("a stream's wait or write in the memory of a driver that has neither");
  }
  return hipicd_across_enqueue(hipicd_self.routed->ordinal, stream, run, &o, sizeof o);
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

hipError_t hipicd_fallback_hipStreamBatchMemOp(hipStream_t stream, unsigned count, hipStreamBatchMemOpParams* batch, unsigned flags) {
  if (!batch || count == 0 || count > LONGEST_BATCH || flags) return hipErrorInvalidValue;
  struct operation operations[LONGEST_BATCH];
  for (unsigned i = 0; i < count; i++) {
    operations[i] = operation_of(&batch[i]);
    HIPICD_TRY(check(&operations[i], &(struct hipicd_range){0}));
  }
  for (unsigned i = 0; i < count; i++) HIPICD_TRY(start(&operations[i], stream));
  return hipSuccess;
}
