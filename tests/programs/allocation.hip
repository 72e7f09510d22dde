// Allocation, pools, advice and what HIP tells of pointers.
#include <sys/mman.h>

#include "advice.h"
#include "pools.h"

extern "C" hipError_t hipPointerSetAttribute(const void*, hipPointer_attribute, void*) __attribute__((weak));
extern "C" hipError_t hipExtHostAlloc(void**, size_t, unsigned) __attribute__((weak));

__global__ void increment(uint64_t* value) { ++*value; }

template <class T>
T pointerHas(hipPointer_attribute attribute, void* pointer) {
  T value{};
  CHECK_OK(hipPointerGetAttribute(&value, attribute, pointer));
  return value;
}

static size_t freeBytes() {
  size_t free, total;
  CHECK_OK(hipMemGetInfo(&free, &total));
  return free;
}

static void specialKinds() {
  const unsigned uncached = 3;
  for (unsigned flags : {unsigned{hipMallocSignalMemory}, unsigned{hipDeviceMallocFinegrained}, uncached}) {
    uint64_t* value;
    CHECK_OK(hipExtMallocWithFlags((void**)&value, sizeof *value, flags));
    *value = 41;
    increment<<<1, 1>>>(value);
    CHECK_OK(hipDeviceSynchronize());
    CHECK_EQ(*value, 42);
    CHECK_OK(hipFree(value));
  }
  void* memory;
  CHECK_EQ(hipExtMallocWithFlags(&memory, 16, hipMallocSignalMemory), hipErrorInvalidValue);
  CHECK_EQ(hipExtMallocWithFlags(&memory, 8, 5), hipErrorInvalidValue);
  CHECK_OK(hipExtHostAlloc(&memory, 8, hipHostMallocMapped));
  CHECK_EQ(pointerHas<unsigned>(HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS, memory), hipHostMallocMapped);
  int mostly;
  CHECK_EQ(hipMemRangeGetAttribute(&mostly, sizeof mostly, hipMemRangeAttributeReadMostly, memory, 8), hipErrorInvalidValue);
  CHECK_OK(hipHostFree(memory));

  char* pages = (char*)mmap(nullptr, 3 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  CHECK_OK(munmap(pages + page, page));
  CHECK_EQ(hipHostRegister(pages + 1, 3 * page - 1, 0), hipErrorInvalidValue);
  CHECK_OK(hipHostRegister(pages + 1, page - 1, 0));
  CHECK_OK(hipHostUnregister(pages + 1));
}

// ROCm 7's collective library asks for these kinds.
static void uncached() {
  const unsigned allocated = 0x10000000, registered = 0x80000000;
  char* memory;
  unsigned flags;
  CHECK_EQ(hipHostMalloc(&memory, page, allocated | hipHostMallocCoherent), hipErrorInvalidValue);
  CHECK_OK(hipHostMalloc(&memory, page, allocated | hipHostMallocMapped));
  CHECK(hipHostGetFlags(&flags, memory) == hipSuccess && flags == (allocated | hipHostMallocMapped));
  CHECK_OK(hipHostFree(memory));
  static char own[64];
  CHECK_OK(hipHostRegister(own, sizeof own, registered));
  CHECK_EQ(rangeHas(hipMemRangeAttributeCoherencyMode, own, sizeof own), hipMemRangeCoherencyModeFineGrain);
  CHECK_OK(hipHostUnregister(own));
}

static void attributes() {
  char *memory, onStack;
  size_t size, before = freeBytes();
  CHECK_OK(hipMalloc(&memory, MiB));
  CHECK(freeBytes() <= before - MiB);
  unsigned id = pointerHas<unsigned>(HIP_POINTER_ATTRIBUTE_BUFFER_ID, memory + 1);
  const int on = 1;
  CHECK_OK(hipPointerSetAttribute(&on, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, memory));
  CHECK(pointerHas<bool>(HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, memory));
  CHECK_OK(hipMemset(memory, 0, MiB));
  CHECK_OK(hipStreamQuery(nullptr));
  CHECK_OK(hipMemcpy(memory, memory + MiB / 2, MiB / 2, hipMemcpyDeviceToDevice));
  CHECK_OK(hipStreamQuery(nullptr));
  CHECK_EQ(hipPointerSetAttribute(&on, HIP_POINTER_ATTRIBUTE_MAPPED, memory), hipErrorInvalidValue);
  CHECK_EQ(hipPointerSetAttribute(&on, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, &onStack), hipErrorInvalidDevicePointer);

  // A block that is kept for later is free in every way that a program can see.
  CHECK_OK(hipFree(memory));
  CHECK_EQ(freeBytes(), before);
  CHECK_EQ(hipFree(memory), hipErrorInvalidValue);
  CHECK_EQ(hipMemset(memory, 0, 1), hipErrorInvalidValue);
  CHECK_EQ(hipMemPtrGetInfo(memory, &size), hipErrorInvalidValue);
  char* again;
  CHECK_OK(hipMalloc(&again, MiB - 5));
  CHECK(again == memory);
  CHECK(pointerHas<unsigned>(HIP_POINTER_ATTRIBUTE_BUFFER_ID, memory) != id);
  CHECK(!pointerHas<bool>(HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, memory));

  int ordinal = 9;
  void* host = memory;
  size = 0;  // only the low half is written
  void* data[] = {&ordinal, &host, &size};
  hipPointer_attribute asked[] = {HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, HIP_POINTER_ATTRIBUTE_HOST_POINTER,
                                  HIP_POINTER_ATTRIBUTE_RANGE_SIZE};
  CHECK_OK(hipDrvPointerGetAttributes(3, asked, data, memory + 7));
  CHECK(ordinal == 0 && !host && size == MiB - 5);
  CHECK_OK(hipDrvPointerGetAttributes(3, asked, data, &onStack));
  CHECK(ordinal == hipInvalidDeviceId && size == 0);
  CHECK_OK(hipFree(memory));
}

// One process for all, since starting a driver takes longer than these do.
static void everything() {
  uncached();
  specialKinds();
  attributes();
  advice();
  pools();
}

// A pool with a limit makes one stream wait for another, if it may. The limit is new in ROCm 6.
static void limitedPool() {
  hipMemPoolProps props = poolOn(0);
  const size_t limit = 2 * MiB;
  memcpy(props.reserved, &limit, sizeof limit);
  Pool pool(props);
  HeldStream first, second;
  second.finish();
  char* memory = pool.take(limit, first);
  CHECK(pointerHas<hipMemPool_t>(HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, memory) == pool);
  void* more;
  CHECK_EQ(hipMallocFromPoolAsync(&more, 1, pool, first), hipErrorOutOfMemory);
  CHECK_OK(hipFreeAsync(memory, first));
  pool.set(hipMemPoolReuseAllowInternalDependencies, 0);
  CHECK_EQ(hipMallocFromPoolAsync(&more, 1, pool, second), hipErrorOutOfMemory);
  pool.set(hipMemPoolReuseAllowInternalDependencies, 1);
  CHECK(pool.take(1, second) == memory);
  CHECK_EQ(hipStreamQuery(second), hipErrorNotReady);

  // From ROCm 7 on, neither waits nor fails.
  CHECK_OK(hipFree(memory));
  CHECK_OK(hipFreeAsync(nullptr, first));
  CHECK_EQ(pool.used(), 0);
  CHECK_EQ(hipMallocFromPoolAsync(&more, 1, pool, nullptr), hipErrorOutOfMemory);
  first.finish();
}

// The device has 64 MiB, though it claims more.
static void pressure() {
  Pool pool;
  pool.set(hipMemPoolAttrReleaseThreshold, UINT64_MAX);
  pool.takeAndFree(30 * MiB, nullptr);
  void* memory;
  CHECK_OK(hipMalloc(&memory, 30 * MiB));
  CHECK_OK(hipFree(memory));
  CHECK_EQ(pool.reserved(), 30 * MiB);
  CHECK_OK(hipMalloc(&memory, 60 * MiB));
  CHECK_EQ(pool.reserved(), 0);
  CHECK_OK(hipFree(memory));
  CHECK_EQ(hipMalloc(&memory, 70 * MiB), hipErrorOutOfMemory);
}

// The device has 1 GiB, and its driver allocates no more than half of that at once.
static void large() {
  const size_t size = 900 * MiB;
  char* all[4];
  CHECK_OK(hipHostMalloc(&all[0], 2 * size));
  CHECK_OK(hipMallocManaged(&all[1], size));
  CHECK_OK(hipMemPrefetchAsync(all[1], size, 0));
  CHECK_OK(hipMalloc(&all[2], size));
  CHECK_EQ(hipMalloc(&all[3], size), hipErrorOutOfMemory);
  CHECK_EQ(hipHostMalloc(&all[3], size_t(1) << 60), hipErrorOutOfMemory);
  for (char* memory : {all[0], all[1], all[2]}) {
    auto last = (uint64_t*)(memory + size) - 1;
    CHECK_OK(hipMemset(last, 1, 8));
    increment<<<1, 1>>>(last);
    CHECK_EQ(valueAt(last), 0x0101010101010102);
    CHECK_OK(hipFree(memory));
    CHECK(msync(memory, page, MS_ASYNC) != 0);
  }
  CHECK_OK(hipMallocAsync((void**)&all[3], size, nullptr));
}

// More blocks than a CPU's driver is given, of each kind.
static void many() {
  std::vector<uint64_t*> all(1500);
  for (size_t i = 0; i < all.size(); i++) {
    CHECK_OK(i % 3 == 0 ? hipMalloc(&all[i], 8) : i % 3 == 1 ? hipHostMalloc(&all[i], 8) : hipMallocManaged(&all[i], 8));
  }
  for (size_t i = 0; i < all.size(); i += 100) {
    CHECK_OK(hipMemsetD32(all[i], i, 2));
    CHECK_OK(hipMemPrefetchAsync(all[i], 8, 0));
    increment<<<1, 1>>>(all[i]);
    CHECK_EQ(valueAt(all[i]), (i << 32) + i + 1);
  }
  for (uint64_t* value : all) CHECK_OK(hipFree(value));
}

static void peerPools() {
  Pool pool(poolOn(1));
  CHECK_EQ(hipDeviceSetMemPool(0, pool), hipErrorInvalidDevice);
  hipMemAccessDesc access{{hipMemLocationTypeDevice, 0}, hipMemAccessFlagsProtReadWrite};
  hipMemAccessFlags flags;
  CHECK_OK(hipMemPoolGetAccess(&flags, pool, &access.location));
  CHECK_EQ(flags, hipMemAccessFlagsProtNone);
  CHECK_OK(hipMemPoolSetAccess(pool, &access, 1));
  CHECK_OK(hipMemPoolGetAccess(&flags, pool, &access.location));
  CHECK_EQ(flags, hipMemAccessFlagsProtReadWrite);
  auto value = (uint64_t*)pool.take(8, nullptr);
  CHECK_EQ(pointerHas<int>(HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, value), 1);
  CHECK_OK(hipMemsetAsync(value, 0, 8, nullptr));
  increment<<<1, 1>>>(value);
  CHECK_EQ(valueAt(value), 1);
  CHECK_OK(hipFreeAsync(value, nullptr));
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(pool.reserved(), 0);
}

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(everything), CASE(advice), CASE(limitedPool), CASE(pressure),
                               CASE(large),      CASE(many),   CASE(peerPools)};
  return RUN_CASE(cases, argc, argv);
}
