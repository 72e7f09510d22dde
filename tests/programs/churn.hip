// Makes and destroys one of everything, over and over, and checks that the process does not grow.
#include <malloc.h>

#include "device_memory.h"

__global__ void increment(int* value) { ++*value; }

static void useAStream(int* value) {
  hipStream_t stream;
  hipEvent_t event;
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipEventCreate(&event));
  CHECK_OK(hipStreamAddCallback(stream, [](hipStream_t, hipError_t, void*) {}, nullptr, 0));
  CHECK_OK(hipMemsetAsync(value, 0, sizeof *value, stream));
  increment<<<1, 1, 0, stream>>>(value);
  CHECK_OK(hipEventRecord(event, stream));
  CHECK_EQ(valueAt(value), 1);
  CHECK_OK(hipEventDestroy(event));
  CHECK_OK(hipStreamDestroy(stream));
}

static void useVirtualMemory() {
  hipMemAllocationProp properties = {};
  properties.type = hipMemAllocationTypePinned, properties.location = {hipMemLocationTypeDevice, 0};
  const hipMemAccessDesc access = {properties.location, hipMemAccessFlagsProtReadWrite};
  const size_t size = 2 << 20;
  hipMemGenericAllocationHandle_t physical;
  void* address;
  CHECK_OK(hipMemAddressReserve(&address, size, 0, nullptr, 0));
  CHECK_OK(hipMemCreate(&physical, size, &properties, 0));
  CHECK_OK(hipMemMap(address, size, 0, physical, 0));
  CHECK_OK(hipMemSetAccess(address, size, &access, 1));
  useAStream((int*)address);
  CHECK_OK(hipMemUnmap(address, size));
  CHECK_OK(hipMemRelease(physical));
  CHECK_OK(hipMemAddressFree(address, size));
}

static void shareMemory() {
  void* memory;
  hipIpcMemHandle_t handle;
  CHECK_OK(hipMalloc(&memory, 64 << 10));
  CHECK_OK(hipIpcGetMemHandle(&handle, memory));
  CHECK_OK(hipFree(memory));
}

struct Footprint {
  long heap, resident;  // in KiB
};

static Footprint afterRounds(int rounds) {
  for (int i = 0; i < rounds; i++) useVirtualMemory(), shareMemory();
  Footprint now = {long(mallinfo2().uordblks >> 10), 0};
  FILE* statm = fopen("/proc/self/statm", "r");
  CHECK_EQ(fscanf(statm, "%*d %ld", &now.resident), 1);
  fclose(statm);
  now.resident *= 4;
  printf("%ld KiB from malloc, %ld KiB resident\n", now.heap, now.resident);
  return now;
}

// The first rounds fill the caches, and the strict driver's list of the objects that it has destroyed.
// An argument gives another number of rounds.
int main(int argc, char** argv) {
  const int rounds = argc > 1 ? atoi(argv[1]) : 1000;
  const Footprint before = afterRounds(rounds), after = afterRounds(rounds);
  CHECK(after.heap - before.heap < 64);
  return passed();
}
