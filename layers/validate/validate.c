#include "validate.h"

#include <pthread.h>

// No driver works in a forked child, and what the parent holds is not its to free.
static bool forked;

static bool is_captured(const struct call* call) {
  return call->function->traits & DOES_EDIT_GRAPH || (call_find(call, MEANS_STREAM) && stream_is_capturing(call_stream(call)));
}

// What a call frees is marked beforehand, since another thread may be given the address before it returns.
void layer_before(struct call* call) {
  if (forked) return;
  check_uses(call);
  uintptr_t memory = call_number(call, MEANS_FREED), object = call_number(call, MEANS_OBJECT_DESTROYED);
  if ((!memory && !object) || call->function->traits & DOES_IMPORT || (memory && is_captured(call))) return;
  struct site site = site_of(call);
  *call->scratch = ledger_free(memory ? ENTRY_MEMORY : ENTRY_HANDLE, memory | object, &site);
}

static uintptr_t stored(const struct call* call, enum meaning meaning) {
  const uintptr_t* place = call_pointer(call, meaning);
  return place ? *place : 0;
}

// A graph's memory comes and goes with its launches, so nothing is known about it.
static void note_graph_memory(const struct call* call) {
  const hipGraphNodeParams* node = call_pointer(call, MEANS_hipGraphNodeParams);
  const hipMemAllocNodeParams* allocation =
      node && node->type == hipGraphNodeTypeMemAlloc ? &node->alloc : call_pointer(call, MEANS_hipMemAllocNodeParams);
  if (allocation) {
    ledger_forget((uintptr_t)allocation->dptr, allocation->bytesize);
    if (allocation->accessDescCount) note_access_granted();
  }
  uintptr_t freed = node && node->type == hipGraphNodeTypeMemFree ? (uintptr_t)node->free.dptr : call_number(call, MEANS_FREED);
  if (freed && is_captured(call)) ledger_forget(freed, 1);
}

static void note_success(const struct call* call) {
  uintptr_t address = stored(call, MEANS_ALLOCATED), array = stored(call, MEANS_ARRAY_ALLOCATED),
            object = stored(call, MEANS_OBJECT_MADE);
  if (address) {
    struct hipicd_layer_memory memory = host->memory_at(address);
    if (memory.base != address || call->function->traits & DOES_IMPORT || is_captured(call)) {
      ledger_forget(address, memory.base == address ? memory.size : 1);
    } else {
      ledger_add(&(struct entry){.kind = ENTRY_MEMORY,
                                 .base = address,
                                 .size = memory.size,
                                 .memory = memory.kind,
                                 .device = memory.device,
                                 .made = site_of(call)});
    }
  }
  if (array) {
    ledger_add(&(struct entry){.kind = ENTRY_ARRAY, .base = array, .size = 1, .device = call_device(call), .made = site_of(call)});
  }
  if (object) ledger_forget(object, 1);
  if (call->function->traits & DOES_RESET) {
    struct site site = site_of(call);
    ledger_reset(call_device(call), &site);
  }
  note_graph_memory(call);
  note_access(call);
}

// A free that reports an earlier kernel's failure, or comes after the drivers have shut down, leaves no leak.
static bool was_refused(hipError_t error) { return error != hipErrorDeinitialized && !is_kernel_failure(error); }

void layer_after(struct call* call) {
  if (forked) return;
  hipError_t error = call_error(call);
  if (error == hipSuccess) {
    note_success(call);
  } else if (!*call->scratch) {
    check_objects(call);
  } else if (was_refused(error)) {
    ledger_revive(call_number(call, MEANS_FREED) | call_number(call, MEANS_OBJECT_DESTROYED));
  }
  errors_note(call);
}

static void in_child(void) { forked = true; }

static void end(void) {
  if (forked) return;
  errors_report_unread();
  ledger_report_leaks();
}

hipError_t hipicdGetLayer(unsigned* version, const struct hipicd_layer_host* given, const struct hipicd_layer** layer) {
  static const struct hipicd_layer validate = {sizeof validate, &calls_table, NULL, end};
  hipError_t error = calls_connect(version, given);
  if (error != hipSuccess) return error;
  folder_open();
  pthread_atfork(NULL, NULL, in_child);
  *layer = &validate;
  return hipSuccess;
}
