// Device addresses. They come from one range that the host cannot touch, behind which lies a sparse file.
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <map>

#include "driver.h"

constexpr uint64_t rangeSize = uint64_t(1) << 40;

static uint64_t first, next;
static char* bytes;
static int file;
static auto& reserved = *new std::map<uint64_t, uint64_t>;  // the end of each, by its start

static void start() {
  if (first) return;
  file = memfd_create("strict-cuda", MFD_CLOEXEC);
  if (file < 0 || ftruncate(file, rangeSize)) throw CUDA_ERROR_OUT_OF_MEMORY;
  void* addresses = mmap(nullptr, rangeSize, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  bytes = (char*)mmap(nullptr, rangeSize, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_NORESERVE, file, 0);
  if (addresses == MAP_FAILED || bytes == MAP_FAILED) throw CUDA_ERROR_OUT_OF_MEMORY;
  madvise(bytes, rangeSize, MADV_DONTDUMP);
  first = next = uint64_t(addresses);
}

bool isDeviceAddress(uint64_t address) { return first && address - first < rangeSize; }
char* bytesBehind(uint64_t address) { return bytes + (address - first); }
int deviceMemoryFile() { return file; }
uint64_t offsetInDeviceMemoryFile(uint64_t address) { return address - first; }

// Returns 0 if there is no room from an address on.
static uint64_t firstFit(uint64_t from, uint64_t size, uint64_t alignment) {
  auto after = reserved.upper_bound(from);
  if (after != reserved.begin()) from = std::max(from, std::prev(after)->second);
  for (; from = roundUp(from, alignment), after != reserved.end() && from + size > after->first; after++) from = after->second;
  return from + size <= first + rangeSize ? from : 0;
}

// Addresses are used again as late as possible, so that a use after a free is seen.
uint64_t reserveAddresses(uint64_t size, uint64_t alignment, uint64_t hint) {
  start();
  if (size > rangeSize) throw CUDA_ERROR_OUT_OF_MEMORY;
  uint64_t found = firstFit(isDeviceAddress(hint) ? hint : next, size, alignment);
  if (!found) found = firstFit(first, size, alignment);
  if (!found) throw CUDA_ERROR_OUT_OF_MEMORY;
  next = std::max(reserved[found] = found + size, found == hint ? next : 0);
  return found;
}

void releaseAddresses(uint64_t start) {
  fallocate(file, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, start - first, reserved[start] - start);
  reserved.erase(start);
}

void backAddresses(uint64_t start, uint64_t size, int other, uint64_t offset) {
  if (other < 0) other = file, offset = start - first;
  if (mmap(bytesBehind(start), size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, other, offset) == MAP_FAILED)
    throw CUDA_ERROR_OUT_OF_MEMORY;
}
