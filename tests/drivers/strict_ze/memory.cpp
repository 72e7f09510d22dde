// Allocations. Each has pages of its own, so that freed and closed memory faults.
#include <sys/mman.h>

#include <cstring>
#include <map>

#include "driver.h"

static auto& allocations = *new std::map<const char*, Allocation*>;
static uint64_t deviceBytes;

Allocation* findAllocation(const void* address) {
  auto after = allocations.upper_bound((const char*)address);
  if (after == allocations.begin()) return nullptr;
  Allocation* a = std::prev(after)->second;
  return address < a->base + a->size ? a : nullptr;
}

std::vector<Allocation*> deviceAllocations() {
  std::vector<Allocation*> all;
  for (auto [base, a] : allocations) {
    if (a->onDevice) all.push_back(a);
  }
  return all;
}

void Allocation::open() {
  if (openers++ == 0 && onDevice && !destroyed) mprotect(pages, mapped, protection);
}

void Allocation::close() {
  if (--openers == 0 && onDevice && !destroyed) mprotect(pages, mapped, PROT_NONE);
}

Allocation* addAllocation(char* pages, size_t offset, size_t size, ze_context_handle_t context, bool onDevice) {
  auto a = new Allocation{{}, pages, pages + offset, offset + size, size, context, onDevice, 1};
  a->close();
  context->users++;
  return allocations[a->base] = a;
}

void removeAllocation(Allocation* a) {
  a->destroy("memory is freed while a command needs it");
  allocations.erase(a->base);
  a->context->users--;
  deleteLater(a);
}

void claimDeviceMemory(int64_t bytes) {
  if (bytes > 0 && uint64_t(bytes) > setting("STRICT_ZE_MEMORY", memorySize) - deviceBytes)
    throw ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY;
  deviceBytes += bytes;
}

// Other memory is resident only for the kernels that are submitted after it was allocated.
void makeResident(ze_context_handle_t, ze_device_handle_t, void* address, size_t size) {
  Allocation* a = Command().use(address, size);
  require(a, "what is made resident is not the driver's memory");
  if (setting("STRICT_ZE_PAGING")) a->open();
}

static bool relaxes(const void* next) {
  auto desc = chained<ze_relaxed_allocation_limits_exp_desc_t>(next, ZE_STRUCTURE_TYPE_RELAXED_ALLOCATION_LIMITS_EXP_DESC);
  return desc && desc->flags & ZE_RELAXED_ALLOCATION_LIMITS_EXP_FLAG_MAX_SIZE;
}

static void* allocate(ze_context_handle_t context, bool onDevice, const void* next, size_t size, size_t alignment) {
  requireDevice();
  require(size <= fourGiB || relaxes(next), "over 4 GiB are allocated without relaxed limits", ZE_RESULT_ERROR_UNSUPPORTED_SIZE);
  require(alignment <= 4096, "an alignment is over a page", ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT);
  if (onDevice) claimDeviceMemory(size);
  size_t offset = alignment ? alignment % 4096 : 8;  // no more aligned than it must be
  void* pages = mmap(nullptr, offset + size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (pages == MAP_FAILED) throw ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY;
  memset((char*)pages + offset, 0xa5, std::min<size_t>(size, 64 << 10));  // new memory is not zero
  Allocation* a = addAllocation((char*)pages, offset, size, context, onDevice);
  a->exportable = asksForExport(next);
  return a->base;
}

// Makes an allocation of the program's own pages.
static void* borrow(ze_context_handle_t context, char* pages, size_t size) {
  require((uintptr_t(pages) | size) % 4096 == 0, "the program's memory is not whole pages");
  auto next = allocations.lower_bound(pages);
  require(!findAllocation(pages) && (next == allocations.end() || next->first >= pages + size),
          "the program's memory is mapped twice");
  addAllocation(pages, 0, size, context, false)->origin = Origin::borrowed;
  return pages;
}

static void allocDevice(ze_context_handle_t context, const ze_device_mem_alloc_desc_t* desc, size_t size, size_t alignment,
                        ze_device_handle_t, void** address) {
  *address = allocate(context, true, desc->pNext, size, alignment);
}

static void allocHost(ze_context_handle_t context, const ze_host_mem_alloc_desc_t* desc, size_t size, size_t alignment,
                      void** address) {
  auto own = chained<ze_external_memmap_sysmem_ext_desc_t>(desc->pNext, ZE_STRUCTURE_TYPE_EXTERNAL_MEMMAP_SYSMEM_EXT_DESC);
  *address = own ? borrow(context, (char*)own->pSystemMemory, own->size) : allocate(context, false, desc->pNext, size, alignment);
}

static void allocShared(ze_context_handle_t context, const ze_device_mem_alloc_desc_t* desc, const ze_host_mem_alloc_desc_t*,
                        size_t size, size_t alignment, ze_device_handle_t, void** address) {
  *address = allocate(context, false, desc->pNext, size, alignment);
}

static void release(ze_context_handle_t context, void* address) {
  Allocation* a = findAllocation(address);
  require(a && a->base == address && a->context == context && (a->origin == Origin::allocated || a->origin == Origin::borrowed),
          "what is freed is no allocation of the context");
  removeAllocation(a);
  if (a->origin == Origin::borrowed) return;
  if (a->onDevice) claimDeviceMemory(-a->size);
  if (a->file >= 0) closeMemoryFile(a->file);
  if (!driver.lost) munmap(a->pages, a->mapped);  // a lost device's last kernels still run here
}

TABLE(Mem, mem) {
  table.pfnAllocDevice = Entry<allocDevice>::call;
  table.pfnAllocHost = Entry<allocHost>::call;
  table.pfnAllocShared = Entry<allocShared>::call;
  table.pfnFree = Entry<release>::call;
  fillSharing(table, version);
}
