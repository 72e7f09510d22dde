// Virtual memory. Each mapping is an allocation of its own, so a copy or a fill must stay within one.
#include <unistd.h>

#include <map>

#include "driver.h"

struct _ze_physical_mem_handle_t : Object {
  ze_context_handle_t context;
  size_t size;
  int file;
  bool exportable, imported;
};

struct Reservation {
  size_t size;
  ze_context_handle_t context;
};

static auto& reservations = *new std::map<const char*, Reservation>;

constexpr size_t smallPage = 64 << 10, largePage = 2 << 20;

static size_t pageFor(size_t size) { return size < largePage ? smallPage : largePage; }

static void requirePages(const void* address, size_t size) {
  require((uintptr_t(address) | size) % pageFor(size) == 0, "virtual memory is not whole pages",
          ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT);
}

static void queryPageSize(ze_context_handle_t, ze_device_handle_t, size_t size, size_t* pageSize) { *pageSize = pageFor(size); }

static char* inaccessible(const void* at, size_t size, int flags = 0) {
  return (char*)mmap((void*)at, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
}

static void reserve(ze_context_handle_t context, const void* hint, size_t size, void** address) {
  requirePages(hint, size);
  char* base = hint ? inaccessible(hint, size, MAP_FIXED_NOREPLACE) : (char*)MAP_FAILED;
  if (size_t page = pageFor(size); base == MAP_FAILED) {
    char* raw = inaccessible(nullptr, size + page);
    if (raw == MAP_FAILED) throw ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY;
    base = raw + -uintptr_t(raw) % page;
    munmap(raw, base - raw);
    munmap(base + size, raw + page - base);
  }
  reservations[base] = {size, context};
  context->users++;
  *address = base;
}

static bool anyMapped(const void* address, size_t size) {
  for (Allocation* a : deviceAllocations()) {
    if (a->base < (const char*)address + size && address < a->base + a->size) return true;
  }
  return false;
}

static void unreserve(ze_context_handle_t context, const void* address, size_t size) {
  auto found = reservations.find((const char*)address);
  require(found != reservations.end() && found->second.size == size && found->second.context == context,
          "what is freed is no whole reservation of the context");
  require(!anyMapped(address, size), "a reservation is freed while it is mapped");
  reservations.erase(found);
  context->users--;
  if (!driver.lost) munmap((void*)address, size);
}

static int protectionOf(ze_memory_access_attribute_t access) {
  return access == ZE_MEMORY_ACCESS_ATTRIBUTE_NONE       ? PROT_NONE
         : access == ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY ? PROT_READ
                                                         : PROT_READ | PROT_WRITE;
}

static void map(ze_context_handle_t context, const void* address, size_t size, ze_physical_mem_handle_t physical, size_t offset,
                ze_memory_access_attribute_t access) {
  requirePages(address, size);
  requirePages((void*)offset, size);
  auto after = reservations.upper_bound((const char*)address);
  require(after != reservations.begin(), "what is mapped is not reserved");
  auto [base, reservation] = *std::prev(after);
  require((const char*)address + size <= base + reservation.size && reservation.context == context,
          "what is mapped is not reserved");
  require(physical->context == context && offset + size <= physical->size, "a mapping runs past the end of its memory");
  require(!anyMapped(address, size), "an address is mapped twice");
  if (mmap((void*)address, size, PROT_NONE, MAP_SHARED | MAP_FIXED, physical->file, offset) == MAP_FAILED)
    throw ZE_RESULT_ERROR_UNKNOWN;
  Allocation* a = addAllocation((char*)address, 0, size, context, true);
  a->origin = Origin::mapped;
  a->protection = protectionOf(access);
  a->physical = physical;
  physical->users++;
}

static Allocation* wholeMapping(const void* address, size_t size) {
  Allocation* a = findAllocation(address);
  require(a && a->origin == Origin::mapped && a->base == address && a->size == size, "a range is not one whole mapping");
  return a;
}

static void unmap(ze_context_handle_t, const void* address, size_t size) {
  Allocation* a = wholeMapping(address, size);
  removeAllocation(a);
  a->physical->users--;
  if (!driver.lost) inaccessible(address, size, MAP_FIXED);
}

static void setAccess(ze_context_handle_t, const void* address, size_t size, ze_memory_access_attribute_t access) {
  Allocation* a = wholeMapping(address, size);
  require(a->users == 0 || !(a->protection & ~protectionOf(access)), "access is taken from a command that needs it");
  a->protection = protectionOf(access);
  if (a->openers) mprotect(a->pages, a->mapped, a->protection);
}

TABLE(VirtualMem, virtual_mem) {
  table.pfnQueryPageSize = Entry<queryPageSize>::call;
  table.pfnReserve = Entry<reserve>::call;
  table.pfnFree = Entry<unreserve>::call;
  table.pfnMap = Entry<map>::call;
  table.pfnUnmap = Entry<unmap>::call;
  table.pfnSetAccessAttribute = Entry<setAccess>::call;
}

static void create(ze_context_handle_t context, ze_device_handle_t, ze_physical_mem_desc_t* desc,
                   ze_physical_mem_handle_t* result) {
  requireDevice();
  require(desc->stype == ZE_STRUCTURE_TYPE_PHYSICAL_MEM_DESC, "a struct has the wrong stype");
  requirePages(nullptr, desc->size);
  auto import = chained<ze_external_memory_import_fd_t>(desc->pNext, ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_IMPORT_FD);
  require(!import || (import->flags == ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF && lseek(import->fd, 0, SEEK_END) == off_t(desc->size)),
          "what is imported is no DMA-BUF of that size");
  if (!import) claimDeviceMemory(desc->size);
  int file = import ? dup(import->fd) : newMemoryFile(desc->size);
  *result = new _ze_physical_mem_handle_t{{}, context, desc->size, file, asksForExport(desc->pNext), import != nullptr};
  context->users++;
}

static void destroy(ze_context_handle_t context, ze_physical_mem_handle_t physical) {
  physical->destroy("physical memory is destroyed while it is mapped");
  if (!physical->imported) claimDeviceMemory(-physical->size);
  closeMemoryFile(physical->file);
  deleteLater(physical);
  context->users--;
}

static void getProperties(ze_context_handle_t, ze_physical_mem_handle_t physical, ze_physical_mem_properties_t* properties) {
  require(properties->stype == ZE_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES, "a struct has the wrong stype");
  properties->id = uintptr_t(physical);
  properties->size = physical->size;
  answerExport(properties->pNext, physical->exportable, [=] { return physical->file; });
}

TABLE(PhysicalMem, physical_mem) {
  table.pfnCreate = Entry<create>::call;
  table.pfnDestroy = Entry<destroy>::call;
  if (version >= ZE_API_VERSION_1_15 && !setting("STRICT_ZE_OLD")) setLaterSlot(table.pfnDestroy, 1, Entry<getProperties>::call);
}
