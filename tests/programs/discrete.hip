// What is hard for a discrete GPU: it has one queue, no atomics on the host's memory, and reaches only memory that it is given.
#include <hip/hip_runtime.h>
// Cooperative groups need the runtime's header first.
#include <hip/hip_cooperative_groups.h>
#include <sys/mman.h>

#include <numeric>

#include "device_memory.h"
#include "hostcalls/set_limit.h"

static hipStream_t newStream() {
  hipStream_t stream;
  CHECK_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  return stream;
}

__global__ void say(int lines) {
  for (int i = 0; i < lines; i++) printf("line %d\n", i);
}

__global__ void put(int* word, int value) {
  if (word) *word = value;
}

static void callbackAfterPrintf() {
  hipStream_t stream = newStream();
  bool called = false;
  say<<<1, 1, 0, stream>>>(1);
  CHECK_OK(hipStreamAddCallback(stream, [](hipStream_t, hipError_t, void* flag) { *(bool*)flag = true; }, &called, 0));
  CHECK_OK(hipStreamSynchronize(stream));
  CHECK(called);
}

// A third stream waits for the first, and so must stay out of the queue too.
static void valueFromALaterKernel() {
  hipStream_t waits = newStream(), follows = newStream(), writes = newStream();
  int* words = toDevice<int>({0, 0, 0});
  hipEvent_t event;
  CHECK_OK(hipEventCreate(&event));
  CHECK_OK(hipStreamWaitValue32(waits, words, 7, hipStreamWaitValueEq, ~0u));
  CHECK_OK(hipMemcpyAsync(words + 1, words, sizeof(int), hipMemcpyDeviceToDevice, waits));
  CHECK_OK(hipEventRecord(event, waits));
  CHECK_OK(hipStreamWaitEvent(follows, event, 0));
  CHECK_OK(hipMemcpyAsync(words + 2, words + 1, sizeof(int), hipMemcpyDeviceToDevice, follows));
  put<<<1, 1, 0, writes>>>(words, 7);
  CHECK_OK(hipStreamSynchronize(follows));
  CHECK_EQ(valueAt(words + 2), 7);
}

// The host must read the word through the queue, even where it can learn nothing from it.
static void valueThatAlwaysHolds() {
  hipStream_t stream = newStream();
  int* word = toDevice<int>({0});
  CHECK_OK(hipStreamWaitValue32(stream, word, 0, hipStreamWaitValueGte, ~0u));
  CHECK_OK(hipStreamWriteValue32(stream, word, 3, 0));
  CHECK_OK(hipStreamSynchronize(stream));
  CHECK_EQ(valueAt(word), 3);
}

// The source cannot even be read while the copy is queued.
static void copyReadsWhenItRuns() {
  const size_t size = 1 << 20;
  char *source = (char*)mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), *device;
  CHECK_OK(hipMalloc(&device, size));
  CHECK_OK(hipHostRegister(source, size, 0));
  CHECK_OK(hipMemcpyAsync(device, source, size, hipMemcpyHostToDevice, newStream()));
  CHECK_OK(hipDeviceSynchronize());
}

__global__ void take(void** block, size_t size) { *block = malloc(size); }

// The heap is set up through the queue, behind a kernel that cannot end unless its output is read meanwhile.
static void setUpBehindAFullRing() {
  void** block = toDevice<void*>({nullptr});
  CHECK_OK(hipDeviceSetLimit(hipLimitPrintfFifoSize, 4096));
  say<<<1, 1, 0, newStream()>>>(20000);
  take<<<1, 1>>>(block, 1);
  CHECK_OK(hipDeviceSynchronize());
  CHECK(valueAt(block));
}

// Each thread chains blocks together until it has enough or there are no more, then checks and frees them.
__global__ void hoard(int* counts, int most, size_t size) {
  int* count = &counts[blockIdx.x * blockDim.x + threadIdx.x];
  const size_t last = size / sizeof(void*) - 1;
  void** head = nullptr;
  for (int i = 0; i < most; i++) {
    void** block = (void**)malloc(size);
    if (!block) break;
    block[0] = head, block[last] = count, head = block;
  }
  for (*count = 0; head;) {
    void** block = head;
    *count += block[last] == count, head = (void**)block[0];
    free(block);
  }
}

// The device has 100 MB.
static void growingHeap() {
  const int threads = 64;
  int* counts = toDevice(std::vector<int>(threads));
  CHECK_OK(hipDeviceSetLimit(hipLimitMallocHeapSize, 64 << 10));
  hoard<<<2, threads / 2>>>(counts, 200, 1024);
  for (int count : toHost(counts, threads)) CHECK_EQ(count, 200);

  void* rest;
  CHECK_OK(hipMalloc(&rest, 60 << 20));
  hoard<<<1, 1>>>(counts, 1000, 1 << 20);
  const int scarce = valueAt(counts);
  CHECK(scarce > 25 && scarce < 36);
  CHECK_OK(hipFree(rest));
  hoard<<<1, 1>>>(counts, 1000, 1 << 20);
  CHECK(valueAt(counts) > scarce + 40);

  CHECK_OK(hipDeviceReset());
  CHECK_OK(hipMalloc(&rest, 90 << 20));
}

static void count() {
  int devices;
  CHECK_OK(hipGetDeviceCount(&devices));
  printf("%d device\n", devices);
}

static void describe() {
  hipDeviceProp_t device;
  CHECK_OK(hipGetDeviceProperties(&device, 0));
  printf("%d multiprocessors, cooperative %s, high addresses %s\n", device.multiProcessorCount,
         device.cooperativeLaunch ? "true" : "false", uintptr_t(toDevice<int>({0})) >> 63 ? "true" : "false");
}

static void nullArgument() {
  int* word = toDevice<int>({0});
  put<<<1, 1>>>(word, 1);
  put<<<1, 1>>>(nullptr, 2);
  CHECK_OK(hipGetLastError());
  CHECK_EQ(valueAt(word), 1);
}

// Three neighbours share pages, and the middle one is several mappings for the driver.
static void registeredMemory() {
  const size_t sizes[] = {100, (5 << 20) + 40, 5000}, all = 6 << 20;
  char* memory = (char*)mmap(nullptr, all, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  char* const starts[] = {memory + 8, memory + 8 + sizes[0], memory + 8 + sizes[0] + sizes[1]};
  char* device;
  CHECK_OK(hipMalloc(&device, all));
  for (int round = 1; round <= 2; round++) {
    for (int i = 0; i < 3; i++) CHECK_OK(hipHostRegister(starts[i], sizes[i], i == round ? hipHostRegisterMapped : 0));
    for (int i = 0; i < 3; i++) {
      int *last = (int*)(starts[i] + sizes[i]) - 1, *mapped;
      CHECK_OK(hipHostGetDevicePointer((void**)&mapped, last, 0));
      put<<<1, 1>>>(mapped, round);
      CHECK_OK(hipMemcpy(device, starts[i], sizes[i], hipMemcpyHostToDevice));
      CHECK_EQ(valueAt((int*)(device + sizes[i]) - 1), round);
      CHECK_OK(hipMemset(starts[i], 0, sizes[i]));
      CHECK_EQ(*last, 0);
    }
    for (char* start : starts) CHECK_OK(hipHostUnregister(start));
  }
  CHECK_OK(hipHostRegister(memory, 1, hipHostRegisterMapped));
  CHECK_OK(hipDeviceReset());
  CHECK_OK(hipHostRegister(memory, all, hipHostRegisterMapped));
}

__global__ void rotate(int* values, int rounds) {
  const cooperative_groups::grid_group grid = cooperative_groups::this_grid();
  for (int round = 0; round < rounds; round++) {
    const int next = values[(grid.thread_rank() + blockDim.x) % grid.size()];
    grid.sync();
    values[grid.thread_rank()] = next + 1;
    grid.sync();
  }
}

// Two streams launch at once.
static void cooperativeLaunches() {
  hipDeviceProp_t device;
  CHECK_OK(hipGetDeviceProperties(&device, 0));
  CHECK(device.cooperativeLaunch);
  int perUnit, threads = 40, rounds = 25;
  CHECK_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&perUnit, rotate, threads, 0));
  const int blocks = perUnit * device.multiProcessorCount;
  std::vector<int> start(blocks * threads);
  std::iota(start.begin(), start.end(), 0);
  int* values[] = {toDevice(start), toDevice(start)};
  for (int*& own : values) {
    void* args[] = {&own, &rounds};
    CHECK_EQ(hipLaunchCooperativeKernel((void*)rotate, blocks + 1, threads, args, 0, nullptr), hipErrorCooperativeLaunchTooLarge);
    CHECK_OK(hipLaunchCooperativeKernel((void*)rotate, blocks, threads, args, 0, newStream()));
  }
  CHECK_OK(hipDeviceSynchronize());
  for (int* own : values) {
    const std::vector<int> got = toHost(own, start.size());
    for (size_t i = 0; i < got.size(); i++) CHECK_EQ(got[i], (i + rounds * threads) % got.size() + rounds);
  }
}

__global__ void failBeforeTheBarrier() {
  if (blockIdx.x == 0 && threadIdx.x == 0) abort();
  cooperative_groups::this_grid().sync();
}

static void failureInAGrid() {
  int blocks;
  CHECK_OK(hipDeviceGetAttribute(&blocks, hipDeviceAttributeMultiprocessorCount, 0));
  CHECK_OK(hipLaunchCooperativeKernel((void*)failBeforeTheBarrier, blocks, 40, nullptr, 0, nullptr));
  CHECK_EQ(hipDeviceSynchronize(), hipErrorLaunchFailure);
  CHECK_OK(hipDeviceReset());
  cooperativeLaunches();
}

int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(callbackAfterPrintf),  CASE(valueFromALaterKernel), CASE(setUpBehindAFullRing), CASE(growingHeap), CASE(nullArgument),
      CASE(registeredMemory),     CASE(cooperativeLaunches),   CASE(failureInAGrid),       CASE(count),       CASE(describe),
      CASE(valueThatAlwaysHolds), CASE(copyReadsWhenItRuns)};
  return RUN_CASE(cases, argc, argv);
}
