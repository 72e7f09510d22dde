// However many allocations there are, an overrun must fault before it reaches the host's data.
#include <sys/resource.h>

#include <vector>

#include "check.h"

__global__ void runOver(volatile char* from, long step) {
  for (;; from += step) *from = 1;
}

static int countMappings() {
  FILE* maps = fopen("/proc/self/maps", "r");
  int lines = 0;
  for (int c; (c = getc(maps)) != EOF;) lines += c == '\n';
  fclose(maps);
  return lines;
}

// The host allocates between the device's allocations, so that they would be neighbours on one heap.
static void overrunAmong(int count, size_t size, long step) {
  const size_t hostSize = 512;
  std::vector<char*> device(count), host(count);
  for (int i = 0; i < count; i++) {
    CHECK_OK(hipMalloc(&device[i], size));
    host[i] = static_cast<char*>(calloc(1, hostSize));
  }
  CHECK(countMappings() < 10000);
  runOver<<<1, 1>>>(device[count - 2], step);
  CHECK_EQ(hipDeviceSynchronize(), hipErrorIllegalAddress);
  for (char* data : host) {
    CHECK(!memchr(data, 1, hostSize));
    free(data);
  }
  CHECK_OK(hipDeviceReset());
}

static void many() {
  overrunAmong(70000, 100, 4096);
  overrunAmong(3000, 20000, -4096);
}

static size_t addressesInUse() {
  FILE* status = fopen("/proc/self/statm", "r");
  size_t pages;
  CHECK_EQ(fscanf(status, "%zu", &pages), 1);
  fclose(status);
  return pages * 4096;
}

// Guards must leave the program most of its addresses, and the runtime must live when they run out.
static void limited() {
  rlimit addresses;
  CHECK_OK(getrlimit(RLIMIT_AS, &addresses));
  for (size_t size : {64 << 10, 1 << 20, 8 << 20}) {
    overrunAmong(100, size, 4096);
    std::vector<void*> all;
    size_t room = addresses.rlim_cur - addressesInUse();
    for (void* memory; hipMalloc(&memory, size) == hipSuccess;) all.push_back(memory);
    CHECK_EQ(hipGetLastError(), hipErrorOutOfMemory);
    printf("%zu of %zu MiB\n", all.size() * size >> 20, room >> 20);
    CHECK(all.size() * size > room * 6 / 10);
    for (void* memory : all) CHECK_OK(hipFree(memory));
  }
}

int main(int argc, char** argv) {
  const Case cases[] = {{"many", many}, {"limited", limited}};
  return RUN_CASE(cases, argc, argv);
}
