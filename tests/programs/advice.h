// The cases of allocation.hip about managed memory.
#include <unistd.h>

#include "check.h"

extern "C" hipError_t hipMemAdvise_v2(const void*, size_t, hipMemoryAdvise, hipMemLocation) __attribute__((weak));
extern "C" hipError_t hipMemPrefetchAsync_v2(const void*, size_t, hipMemLocation, unsigned, hipStream_t) __attribute__((weak));

static const size_t page = getpagesize();

static int rangeHas(hipMemRangeAttribute attribute, const void* start, size_t size) {
  int value = 99;
  CHECK_OK(hipMemRangeGetAttribute(&value, sizeof value, attribute, start, size));
  return value;
}

static void adviceIsByPage(char* memory) {
  CHECK_OK(hipMemAdvise(memory + page - 1, 2, hipMemAdviseSetReadMostly, hipInvalidDeviceId));
  CHECK_EQ(rangeHas(hipMemRangeAttributeReadMostly, memory, 2 * page), 1);
  CHECK_EQ(rangeHas(hipMemRangeAttributeReadMostly, memory, 2 * page + 1), 0);
  CHECK_OK(hipMemAdvise(memory, 1, hipMemAdviseUnsetReadMostly, 99));
  CHECK_EQ(rangeHas(hipMemRangeAttributeReadMostly, memory, 1), 0);

  CHECK_OK(hipMemAdvise(memory, 3 * page, hipMemAdviseSetPreferredLocation, 0));
  CHECK_OK(hipMemAdvise_v2(memory, 3, hipMemAdviseSetPreferredLocation, {hipMemLocationType(2), 5}));
  CHECK_EQ(rangeHas(hipMemRangeAttributePreferredLocation, memory, page), hipCpuDeviceId);
  CHECK_EQ(rangeHas(hipMemRangeAttributePreferredLocation, memory + page, 2 * page), 0);
  CHECK_EQ(rangeHas(hipMemRangeAttributePreferredLocation, memory, 3 * page), hipInvalidDeviceId);

  CHECK_OK(hipMemPrefetchAsync(memory, 3 * page, hipCpuDeviceId, nullptr));
  CHECK_OK(hipMemPrefetchAsync_v2(memory + page, 4, {hipMemLocationTypeDevice, 0}, 0, nullptr));
  CHECK_EQ(rangeHas(hipMemRangeAttributeLastPrefetchLocation, memory + page, page), 0);
  CHECK_EQ(rangeHas(hipMemRangeAttributeLastPrefetchLocation, memory, page), hipCpuDeviceId);

  CHECK_OK(hipMemAdvise(memory, page, hipMemAdviseSetCoarseGrain, 0));
  CHECK_EQ(rangeHas(hipMemRangeAttributeCoherencyMode, memory, page), hipMemRangeCoherencyModeCoarseGrain);
  CHECK_EQ(rangeHas(hipMemRangeAttributeCoherencyMode, memory, 2 * page), hipMemRangeCoherencyModeIndeterminate);

  CHECK_OK(hipMemAdvise(memory, 2 * page, hipMemAdviseSetAccessedBy, hipCpuDeviceId));
  CHECK_OK(hipMemAdvise(memory, page, hipMemAdviseSetAccessedBy, 0));
  int accessors[3], mostly;
  void* data[] = {accessors, &mostly};
  size_t sizes[] = {sizeof accessors, sizeof mostly};
  hipMemRangeAttribute attributes[] = {hipMemRangeAttributeAccessedBy, hipMemRangeAttributeReadMostly};
  CHECK_OK(hipMemRangeGetAttributes(data, sizes, attributes, 2, memory, page));
  CHECK(accessors[0] == 0 && accessors[1] == hipCpuDeviceId && accessors[2] == hipInvalidDeviceId && mostly == 0);
  CHECK_EQ(rangeHas(hipMemRangeAttributeAccessedBy, memory, 2 * page), hipCpuDeviceId);
}

static void adviceRefusesBadArguments(char* memory) {
  int value[2];
  void* onDevice;
  CHECK_OK(hipMalloc(&onDevice, page));
  CHECK_EQ(hipMemAdvise(onDevice, page, hipMemAdviseSetReadMostly, 0), hipErrorInvalidValue);
  CHECK_EQ(hipMemRangeGetAttribute(value, 4, hipMemRangeAttributeReadMostly, onDevice, page), hipErrorInvalidValue);
  CHECK_EQ(rangeHas(hipMemRangeAttributeCoherencyMode, onDevice, page), hipMemRangeCoherencyModeCoarseGrain);
  CHECK_OK(hipFree(onDevice));
  CHECK_EQ(hipMemAdvise(memory, 3 * page + 1, hipMemAdviseSetReadMostly, 0), hipErrorInvalidValue);
  CHECK_EQ(hipMemAdvise(memory, page, hipMemoryAdvise(7), 0), hipErrorInvalidValue);
  CHECK_EQ(hipMemAdvise(memory, page, hipMemAdviseSetAccessedBy, hipInvalidDeviceId), hipErrorInvalidDevice);
  CHECK_EQ(hipMemAdvise_v2(memory, page, hipMemAdviseSetAccessedBy, {}), hipErrorInvalidValue);
  for (int device : {0, 99}) CHECK_EQ(hipMemPrefetchAsync(memory, 0, device, nullptr), hipErrorInvalidValue);
  CHECK_EQ(hipMemPrefetchAsync(memory, page, 1, nullptr), hipErrorInvalidDevice);
  CHECK_EQ(hipMemRangeGetAttribute(value, 8, hipMemRangeAttributeReadMostly, memory, page), hipErrorInvalidValue);
  CHECK_EQ(hipMemRangeGetAttribute(nullptr, 4, hipMemRangeAttributeReadMostly, memory, page), hipErrorInvalidValue);
  CHECK_EQ(hipStreamAttachMemAsync(nullptr, memory, 0, hipMemAttachSingle), hipErrorInvalidValue);
  CHECK_EQ(hipStreamAttachMemAsync(nullptr, memory, page, hipMemAttachHost), hipErrorInvalidValue);
  CHECK_OK(hipStreamAttachMemAsync(nullptr, memory, 0, hipMemAttachHost));
}

// Advice belongs to no stream, so a held one must not keep it past the memory's end.
static void adviceEndsWithItsMemory() {
  uint32_t* flag;
  char* memory;
  hipStream_t stream;
  CHECK_OK(hipHostMalloc(&flag, sizeof *flag));
  CHECK_OK(hipMallocManaged(&memory, page));
  CHECK_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  CHECK_OK(hipStreamWaitValue32(nullptr, flag, 1, hipStreamWaitValueEq, ~0u));
  CHECK_OK(hipMemAdvise(memory, page, hipMemAdviseSetReadMostly, 0));
  CHECK_OK(hipFreeAsync(memory, stream));
  CHECK_OK(hipStreamAddCallback(stream, [](hipStream_t, hipError_t, void* flag) { *(uint32_t*)flag = 1; }, flag, 0));
  CHECK_OK(hipDeviceSynchronize());
}

static void advice() {
  adviceEndsWithItsMemory();
  char* memory;
  CHECK_OK(hipMallocManaged(&memory, 3 * page));
  CHECK_EQ(uintptr_t(memory) % page, 0);
  memset(memory, 5, 3 * page);
  adviceIsByPage(memory);
  adviceRefusesBadArguments(memory);
  CHECK_OK(hipDeviceSynchronize());
  CHECK(memory[0] == 5 && memory[3 * page - 1] == 5);
  CHECK_OK(hipFree(memory));

  CHECK_OK(hipMallocManaged(&memory, 3 * page));  // most likely in the same place
  CHECK_EQ(rangeHas(hipMemRangeAttributePreferredLocation, memory + page, page), hipInvalidDeviceId);
  CHECK_EQ(rangeHas(hipMemRangeAttributeAccessedBy, memory, page), hipInvalidDeviceId);
  CHECK_OK(hipFree(memory));
}
