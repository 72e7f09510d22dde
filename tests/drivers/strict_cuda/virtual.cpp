// Virtual memory.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <map>

#include "driver.h"

constexpr uint64_t granularity = 2 << 20;

struct Physical : Object {
  int file = -1;
  uint64_t size = 0, claimed = 0;
  CUdevice device = 0;
  bool exportable = false;

  const char* kind() const override { return "physical memory"; }
  ~Physical() override {
    close(file);
    claimMemory(device, -claimed);
  }
};

static auto& reservations = *new std::map<uint64_t, uint64_t>;               // the size of each
static auto& mappings = *new std::map<uint64_t, std::shared_ptr<Physical>>;  // which keep their memory alive

static void requireProperties(const CUmemAllocationProp* properties) {
  require(properties->type == CU_MEM_ALLOCATION_TYPE_PINNED && properties->location.type == CU_MEM_LOCATION_TYPE_DEVICE,
          "the memory is not pinned on a device");
  require(!(properties->requestedHandleTypes & ~CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR), "the type of handle is not Linux's");
  requireDevice(properties->location.id);
}

CUresult cuMemGetAllocationGranularity(size_t* result, const CUmemAllocationProp* properties, CUmemAllocationGranularity_flags) {
  CALL(driver, {
    requireProperties(properties);
    *result = granularity;
  });
}

CUresult cuMemAddressReserve(CUdeviceptr* address, size_t size, size_t alignment, CUdeviceptr hint, unsigned long long flags) {
  CALL(driver, {
    require(size && (size | hint) % granularity == 0, "the range is not a multiple of the granularity");
    require(!(alignment & (alignment - 1)) && flags == 0, "the alignment is no power of two, or the flags are not 0");
    reservations[*address = reserveAddresses(size, std::max(alignment, granularity), hint)] = size;
  });
}

CUresult cuMemAddressFree(CUdeviceptr address, size_t size) {
  CALL(driver, {
    require(reservations.count(address) && reservations[address] == size, "the range is not a whole reservation");
    require(!overlapsRegion(address, size), "the reservation is freed while it is mapped");
    reservations.erase(address);
    releaseAddresses(address);
  });
}

CUresult cuMemCreate(CUmemGenericAllocationHandle* handle, size_t size, const CUmemAllocationProp* properties,
                     unsigned long long flags) {
  CALL(driver, {
    requireProperties(properties);
    require(size && size % granularity == 0 && flags == 0, "the size is not a multiple of the granularity, or the flags are not 0");
    if (size > memorySize()) throw CUDA_ERROR_OUT_OF_MEMORY;
    auto physical = std::make_shared<Physical>();
    claimMemory(physical->device = properties->location.id, size);
    physical->size = physical->claimed = size;
    physical->exportable = properties->requestedHandleTypes;
    physical->file = memfd_create("strict-cuda", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    std::string garbage(pageSize, '\xa5');
    if (write(physical->file, garbage.data(), pageSize) < 0 || ftruncate(physical->file, size)) throw CUDA_ERROR_OUT_OF_MEMORY;
    fcntl(physical->file, F_ADD_SEALS, F_SEAL_GROW | F_SEAL_SHRINK);
    *handle = addObject(physical);
  });
}

CUresult cuMemRelease(CUmemGenericAllocationHandle handle) {
  CALL(driver, {
    lookUp<Physical>(handle);
    removeObject(handle);
  });
}

CUresult cuMemMap(CUdeviceptr address, size_t size, size_t offset, CUmemGenericAllocationHandle handle, unsigned long long flags) {
  CALL(driver, {
    auto physical = lookUp<Physical>(handle);
    require(offset == 0, "the offset is not 0", CUDA_ERROR_NOT_SUPPORTED);
    require(size && (address | size) % granularity == 0 && flags == 0,
            "the range is not a multiple of the granularity, or the flags are not 0");
    require(size <= physical->size, "the mapping is larger than its memory");
    auto after = reservations.upper_bound(address);
    require(after != reservations.begin() && address + size <= std::prev(after)->first + std::prev(after)->second,
            "the range is not within a reservation");
    require(!overlapsRegion(address, size), "the range is mapped already");
    backAddresses(address, size, physical->file);
    addRegion({address, size, Origin::mapped, nullptr, physical->device, 0, 0});
    mappings[address] = physical;
  });
}

// Both calls that use it may synchronise.
static std::vector<Region*> wholeMappings(uint64_t address, uint64_t size) {
  if (CUcontext context = currentContextIfAny()) drain(context);
  std::vector<Region*> found;
  for (uint64_t end = address + size; address < end || found.empty(); address += found.back()->size) {
    Region* region = findRegion(address);
    require(region && region->origin == Origin::mapped && region->start == address && address + region->size <= end,
            "the range is not whole mappings");
    found.push_back(region);
  }
  return found;
}

CUresult cuMemUnmap(CUdeviceptr address, size_t size) {
  CALL(driver, {
    for (Region* region : wholeMappings(address, size)) {
      mappings.erase(region->start);
      removeRegion(region->start);
    }
  });
}

CUresult cuMemSetAccess(CUdeviceptr address, size_t size, const CUmemAccessDesc* users, size_t count) {
  CALL(driver, {
    require(count, "no device is named");
    for (Region* region : wholeMappings(address, size)) {
      for (const CUmemAccessDesc* user = users; user < users + count; user++) {
        CUdevice device = user->location.id;
        bool writes = user->flags == CU_MEM_ACCESS_FLAGS_PROT_READWRITE,
             reads = writes || user->flags == CU_MEM_ACCESS_FLAGS_PROT_READ;
        require(user->location.type == CU_MEM_LOCATION_TYPE_DEVICE && (reads || !user->flags), "an access is not a device's");
        requireDevice(device);
        if (device != region->device && !canBePeers(device, region->device)) throw CUDA_ERROR_INVALID_DEVICE;
        region->readers = (region->readers & ~(1 << device)) | reads << device;
        region->writers = (region->writers & ~(1 << device)) | writes << device;
      }
    }
  });
}

CUresult cuMemExportToShareableHandle(void* file, CUmemGenericAllocationHandle handle, CUmemAllocationHandleType type,
                                      unsigned long long flags) {
  CALL(driver, {
    auto physical = lookUp<Physical>(handle);
    require(type == CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR && flags == 0 && physical->exportable,
            "the memory was not created for that type of handle");
    if ((*(int*)file = dup(physical->file)) < 0) throw CUDA_ERROR_OPERATING_SYSTEM;
  });
}

CUresult cuMemImportFromShareableHandle(CUmemGenericAllocationHandle* handle, void* shared, CUmemAllocationHandleType type) {
  CALL(driver, {
    require(type == CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, "the type of handle is not Linux's");
    int file = intptr_t(shared);
    struct stat status;
    if (fcntl(file, F_GET_SEALS) != (F_SEAL_GROW | F_SEAL_SHRINK) || fstat(file, &status)) throw CUDA_ERROR_INVALID_VALUE;
    auto physical = std::make_shared<Physical>();
    physical->file = fcntl(file, F_DUPFD_CLOEXEC, 0);
    physical->size = status.st_size;
    physical->exportable = true;
    *handle = addObject(physical);
  });
}
