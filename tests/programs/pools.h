// The cases of allocation.hip about hipMallocAsync and pools.
#include <atomic>
#include <thread>

#include "check.h"
#include "device_memory.h"

constexpr size_t MiB = 1 << 20;

// A stream whose later work does not run until it is let go.
struct HeldStream {
  hipStream_t stream;
  std::atomic<bool> open{false};

  HeldStream() {
    CHECK_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    auto hold = [](hipStream_t, hipError_t, void* open) {
      while (!static_cast<std::atomic<bool>*>(open)->load()) std::this_thread::yield();
    };
    CHECK_OK(hipStreamAddCallback(stream, hold, &open, 0));
  }
  ~HeldStream() {
    finish();
    CHECK_OK(hipStreamDestroy(stream));
  }
  void finish() {
    open = true;
    CHECK_OK(hipStreamSynchronize(stream));
  }
  operator hipStream_t() const { return stream; }
};

static hipMemPoolProps poolOn(int device) {
  hipMemPoolProps props{};
  props.allocType = hipMemAllocationTypePinned;
  props.location = {hipMemLocationTypeDevice, device};
  return props;
}

struct Pool {
  hipMemPool_t pool;

  explicit Pool(hipMemPoolProps props = poolOn(0)) { CHECK_OK(hipMemPoolCreate(&pool, &props)); }
  ~Pool() { CHECK_OK(hipMemPoolDestroy(pool)); }
  operator hipMemPool_t() const { return pool; }

  template <class T>
  void set(hipMemPoolAttr attribute, T value) {
    CHECK_OK(hipMemPoolSetAttribute(pool, attribute, &value));
  }
  uint64_t get(hipMemPoolAttr attribute) {
    uint64_t value = 0;
    CHECK_OK(hipMemPoolGetAttribute(pool, attribute, &value));
    return value;
  }
  uint64_t reserved() { return get(hipMemPoolAttrReservedMemCurrent); }
  uint64_t used() { return get(hipMemPoolAttrUsedMemCurrent); }
  char* take(size_t size, hipStream_t stream) {
    void* memory;
    CHECK_OK(hipMallocFromPoolAsync(&memory, size, pool, stream));
    return static_cast<char*>(memory);
  }
  // Returns an address that the stream's work so far may still use.
  char* takeAndFree(size_t size, hipStream_t stream) {
    char* memory = take(size, stream);
    CHECK_OK(hipFreeAsync(memory, stream));
    return memory;
  }
};

static void reuseFollowsStreams() {
  Pool pool;
  HeldStream first, second, third, fourth;
  char* memory = pool.take(MiB, first);
  CHECK_OK(hipMemsetAsync(memory, 1, MiB, first));
  CHECK_OK(hipFreeAsync(memory, first));
  CHECK_EQ(hipFreeAsync(memory, first), hipErrorInvalidValue);
  CHECK(pool.takeAndFree(MiB, second) != memory);

  // An event from before the last use orders nothing.
  hipEvent_t event;
  CHECK_OK(hipEventCreate(&event));
  CHECK(pool.take(MiB - 1, first) == memory);
  CHECK_OK(hipEventRecord(event, first));
  CHECK_OK(hipMemsetAsync(memory, 1, MiB - 1, first));
  CHECK_OK(hipFreeAsync(memory, first));
  CHECK_OK(hipStreamWaitEvent(third, event, 0));
  CHECK(pool.takeAndFree(MiB, third) != memory);

  CHECK_OK(hipEventRecord(event, first));
  CHECK_OK(hipStreamWaitEvent(fourth, event, 0));
  pool.set(hipMemPoolReuseFollowEventDependencies, 0);
  char* other = pool.take(MiB, fourth);
  CHECK(other != memory);
  pool.set(hipMemPoolReuseFollowEventDependencies, 1);
  CHECK(pool.take(MiB, fourth) == memory);
  CHECK_OK(hipMemsetAsync(memory, 2, MiB, fourth));
  CHECK_OK(hipFreeAsync(other, fourth));

  fourth.open = third.open = second.open = first.open = true;
  fourth.finish();
  CHECK(toHost(memory, MiB) == std::vector<char>(MiB, 2));
  CHECK_OK(hipFree(memory));
  CHECK_EQ(pool.used(), 0);
  CHECK_OK(hipEventDestroy(event));
}

static void poolsCountAndTrim() {
  Pool pool;
  pool.set(hipMemPoolAttrReleaseThreshold, uint64_t{3 * MiB});
  HeldStream stream;
  char *kept = pool.take(MiB, stream), *small = pool.take(2 * MiB, stream);
  pool.takeAndFree(8 * MiB, stream);
  CHECK_OK(hipFreeAsync(small, stream));
  CHECK_EQ(pool.used(), MiB);
  CHECK_OK(hipMemPoolTrimTo(pool, 0));
  CHECK_EQ(pool.reserved(), 11 * MiB);
  stream.finish();
  CHECK_EQ(pool.reserved(), 3 * MiB);
  CHECK_OK(hipMemPoolTrimTo(pool, 0));
  CHECK_EQ(pool.reserved(), MiB);
  for (hipMemPoolAttr high : {hipMemPoolAttrUsedMemHigh, hipMemPoolAttrReservedMemHigh}) {
    CHECK_EQ(pool.get(high), 11 * MiB);
    uint64_t one = 1;
    CHECK_EQ(hipMemPoolSetAttribute(pool, high, &one), hipErrorInvalidValue);
    pool.set(high, uint64_t{0});
    CHECK(pool.get(high) <= MiB);
  }
  CHECK_OK(hipFree(kept));
}

static void poolsOutliveTheirHandles() {
  hipMemPool_t standard, current, ended;
  CHECK_OK(hipDeviceGetDefaultMemPool(&standard, 0));
  CHECK_EQ(hipMemPoolDestroy(standard), hipErrorInvalidValue);
  void* memory;
  {
    Pool pool;
    CHECK_OK(hipDeviceSetMemPool(0, ended = pool));
    CHECK_OK(hipMallocAsync(&memory, 100, nullptr));
    CHECK_EQ(pool.used(), 100);
  }
  CHECK_EQ(hipMemPoolDestroy(ended), hipErrorInvalidValue);
  CHECK_OK(hipDeviceGetMemPool(&current, 0));
  CHECK(current == standard);
  CHECK_OK(hipMemsetAsync(memory, 7, 100, nullptr));
  CHECK_EQ(valueAt(static_cast<char*>(memory) + 99), 7);
  CHECK_OK(hipFreeAsync(memory, nullptr));

  // hipFreeAsync takes hipMalloc's memory too, and nobody else gets it before its time.
  HeldStream stream;
  void* other;
  CHECK_OK(hipMalloc(&memory, MiB));
  CHECK_OK(hipMemsetAsync(memory, 1, MiB, stream));
  CHECK_OK(hipFreeAsync(memory, stream));
  CHECK_OK(hipMalloc(&other, MiB));
  CHECK(other != memory);
  stream.finish();
  CHECK_OK(hipFree(other));
}

static void poolsRefuseBadArguments() {
  hipMemPool_t handle;
  hipMemPoolProps props = poolOn(1);
  CHECK_EQ(hipMemPoolCreate(&handle, &props), hipErrorInvalidValue);
  CHECK_EQ(hipMemPoolCreate(&handle, nullptr), hipErrorInvalidValue);
  CHECK_EQ(hipDeviceGetMemPool(&handle, 1), hipErrorInvalidValue);
  CHECK_EQ(hipDeviceGetDefaultMemPool(&handle, 1), hipErrorInvalidDevice);
  void* memory = &handle;
  CHECK_EQ(hipFreeAsync(memory, nullptr), hipErrorInvalidValue);
  CHECK_EQ(hipMallocAsync(nullptr, 1, nullptr), hipErrorInvalidValue);
  CHECK_EQ(hipMallocAsync(&memory, SIZE_MAX, nullptr), hipErrorOutOfMemory);
  CHECK_OK(hipMallocAsync(&memory, 0, nullptr));
  CHECK(!memory);

  Pool pool;
  uint64_t value = 0;
  CHECK_EQ(hipMemPoolSetAttribute(pool, hipMemPoolAttrUsedMemCurrent, &value), hipErrorInvalidValue);
  CHECK_EQ(hipMemPoolGetAttribute(pool, hipMemPoolAttr(9), &value), hipErrorInvalidValue);
  CHECK_EQ(hipMemPoolGetAttribute(pool, hipMemPoolAttrReleaseThreshold, nullptr), hipErrorInvalidValue);
  hipMemAccessDesc access{{hipMemLocationTypeDevice, 0}, hipMemAccessFlagsProtNone};
  CHECK_EQ(hipMemPoolSetAccess(pool, &access, 1), hipErrorInvalidDevice);
  CHECK_OK(hipMemPoolGetAccess(&access.flags, pool, &access.location));
  CHECK_EQ(access.flags, hipMemAccessFlagsProtReadWrite);
}

static void pools() {
  int supported = 0;
  CHECK_OK(hipDeviceGetAttribute(&supported, hipDeviceAttributeMemoryPoolsSupported, 0));
  CHECK(supported);
  reuseFollowsStreams();
  poolsCountAndTrim();
  poolsOutliveTheirHandles();
  poolsRefuseBadArguments();
}
