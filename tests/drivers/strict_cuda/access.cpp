// What memory a kernel may touch.
#include "grid.h"

struct Reachable {
  uint64_t start, size;
  char* bytes;
  bool writable;
};

// The regions that the kernel has used in this step, which saves taking the lock.
constexpr int remembered = 8;
static Reachable recent[remembered];
static int oldest;

void forgetRegions() {
  for (Reachable& region : recent) region = {};
}

static bool within(uint64_t address, uint64_t size, uint64_t start, uint64_t room) {
  return address - start < room && size <= room - (address - start);
}

[[noreturn]] static void fault(CUresult result, const char* why, uint64_t address, uint64_t size, uint32_t kind) {
  char text[160];
  snprintf(text, sizeof text, "%s: a %s of %zu bytes at %#zx", why, kind & writes ? "write" : "read", size, address);
  stopKernel(result, text, true);
}

// Mappings that adjoin count as one.
static Reachable lookUpRegion(uint64_t address, uint64_t size) {
  std::lock_guard lock(driver.mutex);
  CUcontext context = running.launch->context;
  Region* region = findRegion(address);
  if (!region || !region->allows(context, false)) return {};
  Reachable found = {region->start, region->size, region->bytes(region->start), region->allows(context, true)};
  while (region->origin == Origin::mapped && !within(address, size, found.start, found.size)) {
    region = findRegion(found.start + found.size);
    if (!region || region->origin != Origin::mapped || !region->allows(context, false)) break;
    found.size += region->size;
    found.writable &= region->allows(context, true);
  }
  return found;
}

[[gnu::noinline]] static char* checkRareAccess(uint64_t address, uint64_t size, uint32_t kind) {
  if (size == 0) return nullptr;
  const Launch& launch = *running.launch;
  if (running.workspace && within(address, size, running.workspace, 8)) return (char*)address;
  Reachable region = {uint64_t(launch.values.data()), launch.values.size() * sizeof(ParameterPage), (char*)launch.values.data(),
                      false};
  if (launch.image->holds(address))
    region = {uint64_t(launch.image->pages), launch.image->size, launch.image->pages, false};
  else if (address - region.start >= region.size)
    region = lookUpRegion(address, size);
  if (!within(address, size, region.start, region.size) || (kind & writes && !region.writable))
    fault(CUDA_ERROR_ILLEGAL_ADDRESS, "illegal address", address, size, kind);
  recent[oldest] = region;
  oldest = (oldest + 1) % remembered;
  return region.bytes + (address - region.start);
}

char* checkAccess(uint64_t address, uint64_t size, uint64_t alignment, uint32_t kind) {
  if (address & (alignment - 1) && size) fault(CUDA_ERROR_MISALIGNED_ADDRESS, "misaligned address", address, size, kind);
  if (kind & (isVolatile | isAtomic) && randomBits() % 2) yieldLane(true);
  if (address - uint64_t(running.lane->stack) < running.stackSize) {
    if (kind & isAtomic) fault(CUDA_ERROR_INVALID_ADDRESS_SPACE, "an atomic on local memory", address, size, kind);
    return (char*)address;
  }
  if (--running.patience < 0) yieldLane(true);
  std::vector<char>& shared = running.block->shared;
  if (within(address, size, sharedWindow, shared.size())) return &shared[address - sharedWindow];
  for (const Reachable& region : recent) {
    if (within(address, size, region.start, region.size) && (region.writable || !(kind & writes)))
      return region.bytes + (address - region.start);
  }
  return checkRareAccess(address, size, kind);
}
