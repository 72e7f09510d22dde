// Export and IPC of allocations, through memory files.
#include <fcntl.h>
#include <unistd.h>

#include <chrono>

#include "driver.h"

bool asksForExport(const void* next) {
  auto desc = chained<ze_external_memory_export_desc_t>(next, ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_DESC);
  require(!desc || (desc->flags == ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF && !setting("STRICT_ZE_OLD")),
          "an export is of a type that the device lacks");
  return desc;
}

int newMemoryFile(size_t size) {
  int file = memfd_create("strict-ze", MFD_CLOEXEC);
  if (file < 0 || ftruncate(file, size) != 0) throw ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY;
  return file;
}

void closeMemoryFile(int file) { require(close(file) == 0, "a descriptor of the driver's has been closed"); }

void answerExport(void* next, bool exportable, const std::function<int()>& file) {
  auto request = chained<ze_external_memory_export_fd_t>(next, ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_FD);
  if (!request) return;
  require(exportable && request->flags == ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF, "what is exported was not allocated for that");
  request->fd = file();
}

// Moves an allocation's pages into a file, between two commands.
static int fileOf(Allocation* a) {
  while (a->file < 0 && a->openers > 0) driver.changed.wait_for(driver.mutex, std::chrono::milliseconds(1));
  if (a->file >= 0) return a->file;
  int file = newMemoryFile(a->mapped);
  mprotect(a->pages, a->mapped, PROT_READ);
  if (pwrite(file, a->pages, a->mapped, 0) != ssize_t(a->mapped)) throw ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY;
  mmap(a->pages, a->mapped, PROT_NONE, MAP_SHARED | MAP_FIXED, file, 0);
  return a->file = file;
}

static Allocation* deviceAllocation(ze_context_handle_t context, const void* address) {
  Allocation* a = findAllocation(address);
  require(a && a->base == address && a->onDevice && a->origin == Origin::allocated && a->context == context,
          "what is shared is not the start of the context's device memory");
  return a;
}

static void getProperties(ze_context_handle_t context, const void* address, ze_memory_allocation_properties_t* properties,
                          ze_device_handle_t*) {
  require(properties->stype == ZE_STRUCTURE_TYPE_MEMORY_ALLOCATION_PROPERTIES, "a struct has the wrong stype");
  Allocation* a = deviceAllocation(context, address);
  properties->type = ZE_MEMORY_TYPE_DEVICE;
  answerExport(properties->pNext, a->exportable, [=] { return fileOf(a); });
}

// It fills the handle, so that no part of one can be dropped unnoticed.
struct Handle {
  uint64_t marks[4], process, file, offset, size;
};
static_assert(sizeof(Handle) == sizeof(ze_ipc_mem_handle_t));
constexpr uint64_t mark = 0x5712'1c72'e000'0001;

static Handle contentOf(ze_ipc_mem_handle_t handle) {
  Handle h;
  memcpy(&h, &handle, sizeof h);
  for (uint64_t m : h.marks) require(m == mark, "an IPC handle is not the driver's");
  return h;
}

// A handle holds on to its context until it is put back.
static void getHandle(ze_context_handle_t context, const void* address, ze_ipc_mem_handle_t* handle) {
  Allocation* a = deviceAllocation(context, address);
  Handle h{{mark, mark, mark, mark}, uint64_t(getpid()), uint64_t(dup(fileOf(a))), uint64_t(a->base - a->pages), a->size};
  memcpy(handle, &h, sizeof h);
  context->users++;
}

static void putHandle(ze_context_handle_t context, ze_ipc_mem_handle_t handle) {
  closeMemoryFile(contentOf(handle).file);
  context->users--;
}

static void openHandle(ze_context_handle_t context, ze_device_handle_t, ze_ipc_mem_handle_t handle, ze_ipc_memory_flags_t,
                       void** address) {
  Handle h = contentOf(handle);
  int file = open(("/proc/" + std::to_string(h.process) + "/fd/" + std::to_string(h.file)).c_str(), O_RDWR | O_CLOEXEC);
  require(file >= 0, "an IPC handle is stale");
  void* pages = mmap(nullptr, h.offset + h.size, PROT_NONE, MAP_SHARED, file, 0);
  close(file);
  if (pages == MAP_FAILED) throw ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY;
  Allocation* a = addAllocation((char*)pages, h.offset, h.size, context, true);
  a->origin = Origin::opened;
  *address = a->base;
}

static void closeHandle(ze_context_handle_t context, const void* address) {
  Allocation* a = findAllocation(address);
  require(a && a->base == address && a->origin == Origin::opened && a->context == context, "what is closed was not opened");
  removeAllocation(a);
  if (!driver.lost) munmap(a->pages, a->mapped);
}

void fillSharing(ze_mem_dditable_t& table, ze_api_version_t version) {
  if (setting("STRICT_ZE_OLD")) return;
  table.pfnGetAllocProperties = Entry<getProperties>::call;
  table.pfnGetIpcHandle = Entry<getHandle>::call;
  table.pfnOpenIpcHandle = Entry<openHandle>::call;
  table.pfnCloseIpcHandle = Entry<closeHandle>::call;
  if (version >= ZE_API_VERSION_1_6) setLaterSlot(table.pfnFreeExt, 1, Entry<putHandle>::call);
}
