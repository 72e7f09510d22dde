// Device, pinned and managed memory, and its sharing with other processes.
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <map>

#include "driver.h"

// An allocation is no more aligned than it must be.
constexpr uint64_t alignment = 256, everyDevice = UINT64_MAX;

static auto& regions = *new std::map<uint64_t, Region>;
static auto& claimed = *new std::map<CUdevice, uint64_t>;

bool Region::allows(CUcontext user, bool writing) const {
  return (writing ? writers : readers) >> user->device & 1 || (origin == Origin::allocated && user->peers >> device & 1);
}

char* Region::bytes(uint64_t address) const { return onDevice() ? bytesBehind(address) : (char*)address; }

Region* findRegion(uint64_t address) {
  auto after = regions.upper_bound(address);
  if (after == regions.begin()) return nullptr;
  Region& region = std::prev(after)->second;
  return address - region.start < region.size ? &region : nullptr;
}

bool overlapsRegion(uint64_t start, uint64_t size) {
  auto next = regions.lower_bound(start);
  return findRegion(start) || (next != regions.end() && next->first < start + size);
}

Region& addRegion(const Region& region) { return regions.emplace(region.start, region).first->second; }

void removeRegion(uint64_t start) {
  Region region = regions.extract(start).mapped();
  uint64_t pages = start / pageSize * pageSize, size = roundUp(start + region.size, pageSize) - pages;
  if (region.origin == Origin::pinned || region.origin == Origin::managed) munmap((void*)pages, size);
  if (region.origin == Origin::mapped || region.origin == Origin::opened) backAddresses(pages, size, -1);
  if (region.origin == Origin::allocated || region.origin == Origin::opened) releaseAddresses(pages);
  if (region.origin == Origin::allocated) claimMemory(region.device, -region.size);
}

int freeMemoryOf(CUcontext context) {
  std::vector<uint64_t> starts;
  for (auto& [start, region] : regions) {
    if (region.context == context) starts.push_back(start);
  }
  for (uint64_t start : starts) removeRegion(start);
  return starts.size();
}

uint64_t memorySize() { return setting("STRICT_CUDA_MEMORY", uint64_t(8) << 30); }

void claimMemory(CUdevice device, int64_t bytes) {
  if (bytes > 0 && uint64_t(bytes) > memorySize() - claimed[device]) throw CUDA_ERROR_OUT_OF_MEMORY;
  claimed[device] += bytes;
}

CUresult cuMemGetInfo(size_t* available, size_t* total) {
  CALL(health, { *available = (*total = memorySize()) - claimed[currentContext()->device]; });
}

static uint64_t allocate(Origin origin, size_t size, bool portable) {
  require(size, "the size is 0");
  if (size > (origin == Origin::allocated ? memorySize() : uint64_t(64) << 30)) throw CUDA_ERROR_OUT_OF_MEMORY;
  CUcontext context = currentContext();
  uint64_t pages, users = portable ? everyDevice : 1 << context->device;
  if (origin == Origin::allocated) {
    claimMemory(context->device, size);
    pages = reserveAddresses(roundUp(alignment + size, pageSize), pageSize);
  } else {
    pages = uint64_t(mmap(nullptr, alignment + size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
    if (pages == uint64_t(MAP_FAILED)) throw CUDA_ERROR_OUT_OF_MEMORY;
  }
  Region& region = addRegion({pages + alignment, size, origin, context, context->device, users, users});
  memset(region.bytes(region.start), 0xa5, std::min<size_t>(size, 64 << 10));  // new memory is not zero
  return region.start;
}

// It waits for all the work of the memory's context.
static void release(uint64_t address, Origin origin, Origin orElse, CUresult refusal = CUDA_ERROR_INVALID_VALUE) {
  auto find = [&] {
    Region* region = findRegion(address);
    require(region && region->start == address && (region->origin == origin || region->origin == orElse),
            "the address is not the start of memory of that kind", refusal);
    return region;
  };
  drain(find()->context);
  requireHealthy(find()->context);
  removeRegion(address);
}

CUresult cuMemAlloc(CUdeviceptr* address, size_t size) {
  CALL(health, { *address = allocate(Origin::allocated, size, false); });
}

CUresult cuMemAllocManaged(CUdeviceptr* address, size_t size, unsigned flags) {
  CALL(health, {
    require(flags == CU_MEM_ATTACH_GLOBAL || flags == CU_MEM_ATTACH_HOST, "the flags name no attachment");
    *address = allocate(Origin::managed, size, true);
  });
}

CUresult cuMemFree(CUdeviceptr address) {
  CALL(health, { release(address, Origin::allocated, Origin::managed); });
}

CUresult cuMemHostAlloc(void** address, size_t size, unsigned flags) {
  CALL(health, {
    require(!(flags & ~(CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP)), "the flags are unknown");
    *address = (void*)allocate(Origin::pinned, size, true);
  });
}

CUresult cuMemFreeHost(void* address) {
  CALL(health, { release(uint64_t(address), Origin::pinned, Origin::pinned); });
}

CUresult cuMemHostRegister(void* address, size_t size, unsigned flags) {
  CALL(health, {
    require(address && size, "the range is empty");
    require(!(flags & ~(CU_MEMHOSTREGISTER_PORTABLE | CU_MEMHOSTREGISTER_DEVICEMAP)), "the flags are unknown");
    uint64_t start = uint64_t(address), pages = start / pageSize * pageSize;
    if (overlapsRegion(start, size)) throw CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED;
    // Pages that are absent or read-only cannot be locked for a device that may write them.
    if (madvise((void*)pages, start + size - pages, MADV_POPULATE_WRITE) && errno != EPERM) throw CUDA_ERROR_INVALID_VALUE;
    CUcontext context = currentContext();
    uint64_t users = flags & CU_MEMHOSTREGISTER_PORTABLE ? everyDevice : 1 << context->device;
    addRegion({start, size, Origin::registered, context, context->device, users, users});
  });
}

CUresult cuMemHostUnregister(void* address) {
  CALL(health, { release(uint64_t(address), Origin::registered, Origin::registered, CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED); });
}

static void describe(const Region* region, CUpointer_attribute which, void* value) {
  bool managed = region && region->origin == Origin::managed;
  switch (which) {
    case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
      *(unsigned*)value = !region ? 0 : region->onDevice() || managed ? CU_MEMORYTYPE_DEVICE : CU_MEMORYTYPE_HOST;
      break;
    case CU_POINTER_ATTRIBUTE_IS_MANAGED: *(unsigned*)value = managed; break;
    case CU_POINTER_ATTRIBUTE_CONTEXT: *(CUcontext*)value = region ? region->context : nullptr; break;
    case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: *(int*)value = region ? region->device : CU_DEVICE_INVALID; break;
    case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: *(CUdeviceptr*)value = region ? region->start : 0; break;
    case CU_POINTER_ATTRIBUTE_RANGE_SIZE: *(size_t*)value = region ? region->size : 0; break;
    default: require(false, "the stand-in lacks that attribute");
  }
}

CUresult cuPointerGetAttributes(unsigned count, CUpointer_attribute* attributes, void** values, CUdeviceptr address) {
  CALL(driver, {
    for (unsigned i = 0; i < count; i++) describe(findRegion(address), attributes[i], values[i]);
  });
}

static void requireManaged(CUdeviceptr address, size_t size) {
  Region* region = findRegion(address);
  require(size && region && region->origin == Origin::managed && size <= region->start + region->size - address,
          "the range is not within managed memory");
}

CUresult cuMemAdvise(CUdeviceptr address, size_t size, CUmem_advise advice, CUdevice device) {
  CALL(health, {
    requireManaged(address, size);
    require(advice >= CU_MEM_ADVISE_SET_READ_MOSTLY && advice <= CU_MEM_ADVISE_UNSET_ACCESSED_BY, "the advice is unknown");
    bool usesDevice = advice == CU_MEM_ADVISE_SET_PREFERRED_LOCATION || advice >= CU_MEM_ADVISE_SET_ACCESSED_BY;
    if (usesDevice && device != CU_DEVICE_CPU) requireDevice(device);
  });
}

CUresult cuMemPrefetchAsync(CUdeviceptr address, size_t size, CUdevice device, CUstream stream) {
  CALL(health, {
    requireManaged(address, size);
    if (device != CU_DEVICE_CPU) requireDevice(device);
    enqueue(stream, [] { return true; });
  });
}

// The content of an IPC handle.
struct Export {
  uint64_t signature, offset, size;
  int process, file, deviceInMachine;
};
constexpr uint64_t exportSignature = 0x6370692d61647563;

CUresult cuIpcGetMemHandle(CUipcMemHandle* handle, CUdeviceptr address) {
  CALL(health, {
    Region* region = findRegion(address);
    require(region && region->start == address && region->origin == Origin::allocated, "the address is not from cuMemAlloc");
    Export shared = {exportSignature,    offsetInDeviceMemoryFile(address), region->size, getpid(),
                     deviceMemoryFile(), driver.visible[region->device]};
    *handle = {};
    memcpy(handle, &shared, offsetof(Export, deviceInMachine) + sizeof(int));
  });
}

CUresult cuIpcOpenMemHandle(CUdeviceptr* address, CUipcMemHandle handle, unsigned flags) {
  CALL(health, {
    Export shared;
    memcpy(&shared, &handle, sizeof shared);
    CUcontext context = currentContext();
    require(flags == CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS, "the flags are not CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS");
    if (shared.signature != exportSignature) throw CUDA_ERROR_INVALID_HANDLE;
    if (shared.process == getpid()) throw CUDA_ERROR_INVALID_CONTEXT;
    if (shared.deviceInMachine != driver.visible[context->device] && setting("STRICT_CUDA_NO_PEERS"))
      throw CUDA_ERROR_PEER_ACCESS_UNSUPPORTED;
    std::string source(handle.reserved, sizeof handle);
    for (auto& [start, region] : regions) {
      if (region.context != context || region.source != source) continue;
      region.openings++;
      *address = start;
      return;
    }
    int file = open(("/proc/" + std::to_string(shared.process) + "/fd/" + std::to_string(shared.file)).c_str(), O_RDWR | O_CLOEXEC);
    if (file < 0) throw CUDA_ERROR_INVALID_HANDLE;
    uint64_t size = roundUp(alignment + shared.size, pageSize), pages = reserveAddresses(size, pageSize),
             users = 1 << context->device;
    backAddresses(pages, size, file, shared.offset - alignment);
    close(file);
    *address = addRegion({pages + alignment, shared.size, Origin::opened, context, context->device, users, users, 1, source}).start;
  });
}

CUresult cuIpcCloseMemHandle(CUdeviceptr address) {
  CALL(health, {
    Region* region = findRegion(address);
    if (!region || region->start != address || region->origin != Origin::opened || --region->openings == 0)
      release(address, Origin::opened, Origin::opened);
  });
}
