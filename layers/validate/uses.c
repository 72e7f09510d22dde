#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#include "validate.h"

enum { MAX_POINTERS = 128 };

static const char use_after_free[] = "use after free", out_of_bounds[] = "out of bounds", unreachable[] = "unreachable pointer";

// Whether the first device has enabled access to the second.
static bool peers[HIPICD_MAX_DEVICES][HIPICD_MAX_DEVICES];

static bool granted_otherwise;

void note_access_granted(void) { granted_otherwise = true; }

void note_access(const struct call* call) {
  if (call->function->traits & DOES_GRANT_ACCESS) note_access_granted();
  if (call->function->traits & DOES_RESET) memset(peers[call_device(call)], false, sizeof *peers);
  if (!CALL_IS(call, hipDeviceEnablePeerAccess) && !CALL_IS(call, hipDeviceDisablePeerAccess)) return;
  hipDevice_t device = host->resolve_stream(&(hipStream_t){NULL});
  uint64_t peer = call_number(call, MEANS_DEVICE);
  if (device >= 0 && peer < HIPICD_MAX_DEVICES) peers[device][peer] = CALL_IS(call, hipDeviceEnablePeerAccess);
}

static bool host_can_read(uintptr_t address) {
  char byte;
  return process_vm_readv(getpid(), &(struct iovec){&byte, 1}, 1, &(struct iovec){(void*)address, 1}, 1, 0) == 1 || errno != EFAULT;
}

static void report_freed(const struct call* call, const char* role, uintptr_t address, const struct entry* entry) {
  struct site site = site_of(call);
  struct finding finding = {use_after_free, &site, entry, address};
  if (entry->kind == ENTRY_MEMORY) {
    report(finding, "%s, %#zx, is %zu bytes into %zu that were freed", role, address, address - entry->base, entry->size);
  } else {
    report(finding, "%s, %#zx, was destroyed", role, address);
  }
}

static bool find_freed(uintptr_t address, struct entry* entry) {
  return ledger_find(address, entry) && entry->kind == ENTRY_MEMORY && entry->freed.call && !host->memory_at(address).kind;
}

// Where a driver has given freed memory back to the system, malloc may have handed it out again.
static bool cannot_be_pageable(uintptr_t address) { return host->is_spare(address) || !host_can_read(address); }

static void check_span(const struct call* call, const struct span* span) {
  struct entry entry;
  if (find_freed(span->address, &entry)) {
    if (span->on_device || cannot_be_pageable(span->address)) report_freed(call, span->role, span->address, &entry);
  } else if (ledger_find(span->address, &entry) && entry.kind == ENTRY_MEMORY && !entry.freed.call &&
             span->size > entry.base + entry.size - span->address) {
    struct site site = site_of(call);
    report((struct finding){out_of_bounds, &site, &entry, span->address},
           "%s spans %zu bytes from offset %zu of an allocation of %zu, so it passes the end by %zu", span->role, span->size,
           span->address - entry.base, entry.size, span->size - (entry.base + entry.size - span->address));
  }
}

static void check_symbol(const struct call* call) {
  size_t whole, size = call_number(call, MEANS_WIDTH), offset = call_number(call, MEANS_OFFSET);
  if (host->loader->hipGetSymbolSize(&whole, call_pointer(call, MEANS_SYMBOL)) != hipSuccess ||
      (offset <= whole && size <= whole - offset))
    return;
  struct site site = site_of(call);
  report((struct finding){.kind = out_of_bounds, .site = &site}, "%zu bytes from offset %zu pass the end of a variable of %zu",
         size, offset, whole);
}

static bool reaches_pageable(hipDevice_t device) {
  int value = 0;
  return host->loader->hipDeviceGetAttribute(&value, hipDeviceAttributePageableMemoryAccess, device) != hipSuccess || value;
}

static bool are_peers(hipDevice_t device, hipDevice_t other) {
  int can = 0;
  return host->loader->hipDeviceCanAccessPeer(&can, device, other) == hipSuccess && can;
}

// Returns why a device cannot use memory that another has handed out, or NULL.
static const char* obstacle(hipDevice_t device, struct hipicd_layer_memory memory) {
  if (memory.device == device) return NULL;
  if (are_peers(device, memory.device)) {
    bool enabled = memory.kind != HIPICD_LAYER_DEVICE_MEMORY || peers[device][memory.device] || granted_otherwise;
    return enabled ? NULL : "hipDeviceEnablePeerAccess has not been called";
  }
  if (memory.kind == HIPICD_LAYER_DEVICE_MEMORY) return "the two are not peers";
  // Host memory serves all devices of a forwarded library, peers or not, and those that reach any.
  return host->same_driver(device, memory.device) || reaches_pageable(device) ||
                 (memory.kind == HIPICD_LAYER_PINNED_MEMORY && memory.flags & hipHostMallocPortable)
             ? NULL
             : "the two have different drivers";
}

static void check_argument(const struct call* call, const struct hipicd_layer_launch* launch, hipDevice_t device,
                           struct hipicd_layer_pointer pointer) {
  uintptr_t address = pointer.value;
  struct hipicd_layer_memory memory = host->memory_at(address), before = host->memory_at(address - 1);
  // It may be the end of the allocation before.
  if (!address || (before.kind && before.base != memory.base && (!memory.kind || !obstacle(device, before)))) return;
  struct entry entry = {0};
  bool freed = find_freed(address, &entry) && (address == entry.base || !reaches_pageable(device) || cannot_be_pageable(address));
  const char* why = memory.kind ? obstacle(device, memory) : NULL;
  // A checked kernel reports the freed and pageable memory that it does use, but knows nothing of peers.
  if (under_check() && !why) return;
  if (!freed && !why && (memory.kind || reaches_pageable(device) || !host_can_read(address))) return;

  char kernel[1024], role[sizeof kernel + 64];
  host->kernel_name(launch, kernel, sizeof kernel);
  for (char* c = kernel; *c; c++) *c = (unsigned char)*c < ' ' ? '?' : *c;
  snprintf(role, sizeof role, "argument %zu of %s", pointer.index + 1, kernel);
  if (freed) return report_freed(call, role, address, &entry);
  struct site site = site_of(call);
  if (why) {
    report((struct finding){unreachable, &site, ledger_find(address, &entry) && !entry.freed.call ? &entry : NULL, address},
           "%s, %#zx, is memory of device %d, which device %d cannot reach: %s", role, address, memory.device, device, why);
  } else {
    report((struct finding){.kind = unreachable, .site = &site}, "%s, %#zx, is pageable host memory, which device %d cannot reach",
           role, address, device);
  }
}

static void check_launch(const struct call* call, struct hipicd_layer_launch launch) {
  hipStream_t stream = call_stream(call);
  hipDevice_t device = host->resolve_stream(&stream);
  if (device < 0) return;
  struct hipicd_layer_pointer pointers[MAX_POINTERS];
  hipDevice_t current = host->swap_device(device);
  size_t count = host->kernel_pointers(&launch, pointers, MAX_POINTERS);
  host->swap_device(current);
  for (size_t i = 0; i < count; i++) {
    // A node's device is its graph's, which need not be the current one.
    struct hipicd_layer_memory memory = host->memory_at(pointers[i].value);
    if (call->function->traits & DOES_KERNEL || !memory.kind) check_argument(call, &launch, device, pointers[i]);
  }
}

void check_uses(const struct call* call) {
  struct span spans[2];
  for (int i = 0, count = transfer_spans(call, spans); i < count; i++) check_span(call, &spans[i]);
  if (call_find(call, MEANS_SYMBOL) && call_find(call, MEANS_WIDTH)) check_symbol(call);

  struct entry entry;
  uintptr_t freed = call_number(call, MEANS_FREED);
  if (freed && !(call->function->traits & DOES_IMPORT) && find_freed(freed, &entry))
    report_freed(call, "the memory to free", freed, &entry);

  const hipGraphNodeParams* node = call_pointer(call, MEANS_hipGraphNodeParams);
  const hipKernelNodeParams* kernel =
      node && node->type == hipGraphNodeTypeKernel ? &node->kernel : call_pointer(call, MEANS_hipKernelNodeParams);
  if (kernel) check_launch(call, (struct hipicd_layer_launch){kernel->func, NULL, kernel->kernelParams, kernel->extra});
  if (call->function->traits & DOES_KERNEL) check_launch(call, call_launch(call));
}

void check_objects(const struct call* call) {
  for (int i = 0; call->function->parameters[i].name; i++) {
    const struct parameter* parameter = &call->function->parameters[i];
    enum meaning meaning = parameter->meaning;
    if (meaning != MEANS_STREAM && meaning != MEANS_FUNCTION && meaning != MEANS_OBJECT && meaning != MEANS_OBJECT_DESTROYED)
      continue;
    uintptr_t object = type_read(parameter->type, call->arguments[i]);
    struct entry entry;
    if (ledger_find(object, &entry) && entry.kind != ENTRY_MEMORY && entry.freed.call)
      report_freed(call, parameter->name, object, &entry);
  }
}
