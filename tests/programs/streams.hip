// Waits and writes of values, callbacks, and what a stream tells about itself.
#include <unistd.h>

#include <atomic>
#include <cstdint>
#include <thread>

#include "device_memory.h"
#include "newer_streams.h"

__global__ void store(uint64_t* place, uint64_t value) { *place = value; }

static hipStream_t newStream() {
  hipStream_t stream;
  CHECK_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  return stream;
}

static uint64_t* pinned() {
  uint64_t* word;
  CHECK_OK(hipHostMalloc(&word, 2 * sizeof *word));
  word[0] = word[1] = ~0ull;
  CHECK_OK(hipHostFree(word));
  CHECK_OK(hipHostMalloc(&word, 2 * sizeof *word));
  CHECK(word[0] == 0 && word[1] == 0);
  return word;
}

static uint64_t* onDevice() { return toDevice(std::vector<uint64_t>(2)); }

static void write(hipStream_t stream, void* place, bool wide, uint64_t value) {
  CHECK_OK(wide ? hipStreamWriteValue64(stream, place, value, 0) : hipStreamWriteValue32(stream, place, uint32_t(value), 0));
  CHECK_OK(hipStreamSynchronize(stream));
}

// The pause lets a wait that is wrong end.
static void checkHeld(hipStream_t stream) {
  usleep(3000);
  CHECK_EQ(hipStreamQuery(stream), hipErrorNotReady);
}

static void everyComparison(hipStream_t waiter, hipStream_t writer, uint64_t* place) {
  const struct {
    unsigned comparison;
    uint32_t mask, value, holds, releases;
  } rows[] = {
      {hipStreamWaitValueGte, ~0u, 0x80000000, 0x7fffffff, 0x80000001},
      {hipStreamWaitValueGte, 0xf, 4, 0xf3, 4},
      {hipStreamWaitValueEq, 0xff, 0x11, 0x12, 0x711},
      {hipStreamWaitValueAnd, 0xff, 0xf4a, 0xf35, 2},
      {hipStreamWaitValueNor, ~0u, 0xffff0000, 0xffff, 0xfffe},
      {hipStreamWaitValueNor, 0xf0, 0xc0, 0x30, 0xf1f},
  };
  for (bool wide : {false, true}) {
    int shift = wide ? 32 : 0;
    for (auto row : rows) {
      write(writer, place, wide, uint64_t(row.holds) << shift);
      CHECK_OK(wide ? hipStreamWaitValue64(waiter, place, uint64_t(row.value) << 32, row.comparison, uint64_t(row.mask) << 32)
                    : hipStreamWaitValue32(waiter, place, row.value, row.comparison, row.mask));
      checkHeld(waiter);
      write(writer, place, wide, uint64_t(row.releases) << shift);
      CHECK_OK(hipStreamSynchronize(waiter));
    }
  }
  write(writer, place, true, 0x1111111122222222);
  write(writer, (char*)place + 4, false, 3);
  CHECK_EQ(valueAt(place), 0x0000000322222222);
  CHECK_EQ(valueAt(place + 1), 0);
}

static hipStreamBatchMemOpParams operation(int kind, void* address, uint64_t value, unsigned flags = 0) {
  return {kind, address, value, flags};
}

static void batches(hipStream_t waiter, hipStream_t writer, uint64_t* place) {
  write(writer, place, true, 0);
  uint64_t* done = pinned();
  hipStreamBatchMemOpParams batch[] = {operation(waitValue64, place, 1ull << 40, hipStreamWaitValueEq),
                                       operation(writeValue32, done, 7), operation(waitValue32, done, 7),
                                       operation(writeValue64, done + 1, 1ull << 50)};
  CHECK_OK(hipStreamBatchMemOp(waiter, 4, batch, 0));
  checkHeld(waiter);
  CHECK_EQ(done[0], 0);
  write(writer, place, true, 1ull << 40);
  CHECK_OK(hipStreamSynchronize(waiter));
  CHECK(done[0] == 7 && done[1] == 1ull << 50);

  // A bad operation keeps those before it from running.
  hipStreamBatchMemOpParams bad[] = {operation(writeValue64, place, 9), operation(memoryBarrier, done, 0)};
  CHECK_EQ(hipStreamBatchMemOp(waiter, 2, bad, 0), hipErrorInvalidValue);
  CHECK_EQ(hipStreamBatchMemOp(waiter, 0, bad, 0), hipErrorInvalidValue);
  CHECK_EQ(hipStreamBatchMemOp(waiter, 1, nullptr, 0), hipErrorInvalidValue);
  CHECK_EQ(hipStreamWaitValue32(waiter, place, 0, 4, ~0u), hipErrorInvalidValue);
  CHECK_EQ(hipStreamWriteValue64(waiter, (char*)place + 4, 0, 0), hipErrorInvalidValue);
  CHECK_OK(hipStreamSynchronize(waiter));
  CHECK_EQ(valueAt(place), 1ull << 40);
}

static void values() {
  int can = 0, largeBar = 0;
  CHECK_OK(hipDeviceGetAttribute(&can, hipDeviceAttributeCanUseStreamWaitValue, 0));
  CHECK_EQ(can, 1);
  hipStream_t waiter = newStream(), writer = newStream();
  static uint64_t registered[2];
  CHECK_OK(hipHostRegister(registered, sizeof registered, 0));
  uint64_t *device = onDevice(), *host = pinned(), *managed, *signal, pageable;
  CHECK_OK(hipMallocManaged(&managed, 2 * sizeof *managed));
  managed[1] = 0;
  for (uint64_t* place : {device, host, managed, &registered[0]}) everyComparison(waiter, writer, place);
  batches(waiter, writer, device);
  CHECK_OK(hipDeviceGetAttribute(&largeBar, hipDeviceAttributeIsLargeBar, 0));
  if (largeBar) CHECK_EQ(*device, 1ull << 40);
  CHECK_EQ(hipStreamWriteValue64(writer, &pageable, 0, 0), hipErrorInvalidValue);
  CHECK_EQ(hipStreamWaitValue32(waiter, nullptr, 0, 0, ~0u), hipErrorInvalidValue);

  // The host releases a kernel, which releases a stream that has been destroyed meanwhile.
  CHECK_OK(hipExtMallocWithFlags((void**)&signal, 8, hipMallocSignalMemory));
  *signal = *host = 0;
  CHECK_OK(hipStreamWaitValue64(waiter, device, 5, hipStreamWaitValueEq, ~0ull));
  CHECK_OK(hipStreamWriteValue64(waiter, host, 6, 0));
  CHECK_OK(hipStreamWaitValue64(writer, signal, 1, hipStreamWaitValueGte, ~0ull));
  store<<<1, 1, 0, writer>>>(device, 5);
  checkHeld(waiter);
  CHECK_OK(hipStreamDestroy(waiter));
  CHECK_EQ(*host, 0);
  __atomic_store_n(signal, 1, __ATOMIC_RELEASE);
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(*host, 6);
}

// A stream that waits for a value in a device's memory is none of that device's work.
static void ownerIsNotHeld(hipStream_t waiter, int owner, hipStream_t writer, uint64_t* place) {
  write(writer, place, true, 0);
  CHECK_OK(hipStreamWaitValue64(waiter, place, 1, hipStreamWaitValueEq, ~0ull));
  CHECK_OK(hipSetDevice(owner));
  for (int i = 0; i < 10; i++) {
    checkHeld(waiter);
    CHECK_OK(hipDeviceSynchronize());
  }
  write(writer, place, true, 1);
  CHECK_OK(hipStreamSynchronize(waiter));
}

static void foreignEventStopsALaunch(hipStream_t stream, uint64_t* place, int other) {
  hipEvent_t stop;
  CHECK_OK(hipSetDevice(other));
  CHECK_OK(hipEventCreate(&stop));
  uint64_t value = 99;
  void* args[] = {&place, &value};
  CHECK_EQ(hipExtLaunchKernel((void*)store, 1, 1, args, 0, stream, nullptr, stop, 0), hipErrorInvalidHandle);
  hipFunction_t function;
  CHECK_OK(hipSetDevice(hipGetStreamDeviceId(stream)));
  CHECK_OK(hipGetFuncBySymbol(&function, (void*)store));
  CHECK_EQ(hipExtModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, stream, args, nullptr, nullptr, stop, 0), hipErrorInvalidHandle);
  CHECK_OK(hipStreamSynchronize(stream));
  CHECK(valueAt(place) != value);
}

// Portable memory outlasts another device's reset, and leaves no trace after its own.
static void portableMemoryAndResets(int owner) {
  static char buffer[4096];
  void* mapped;
  CHECK_OK(hipSetDevice(owner));
  CHECK_OK(hipHostRegister(buffer, sizeof buffer, hipHostRegisterPortable));
  CHECK_OK(hipSetDevice(1 - owner));
  hipError_t before = hipHostGetDevicePointer(&mapped, buffer, 0);
  CHECK_OK(hipDeviceReset());
  CHECK_EQ(hipHostGetDevicePointer(&mapped, buffer, 0), before);
  CHECK_OK(hipSetDevice(owner));
  CHECK_OK(hipDeviceReset());
  CHECK_OK(hipSetDevice(1 - owner));
  CHECK_OK(hipHostRegister(buffer, sizeof buffer, 0));
  CHECK_OK(hipHostUnregister(buffer));
}

// A reset frees pinned memory, so it waits for the other driver's use of it.
static void resetWaitsForUsers(int owner) {
  CHECK_OK(hipSetDevice(owner));
  uint64_t* word = pinned();
  CHECK_OK(hipSetDevice(1 - owner));
  hipStream_t stream = newStream();
  uint64_t* copy = onDevice();
  *word = 5;
  CHECK_OK(hipLaunchHostFunc(stream, [](void*) { usleep(200000); }, nullptr));
  CHECK_OK(hipMemcpyAsync(copy, word, sizeof *word, hipMemcpyHostToDevice, stream));
  CHECK_OK(hipSetDevice(owner));
  CHECK_OK(hipDeviceReset());
  CHECK_OK(hipStreamQuery(stream));
  CHECK_EQ(valueAt(copy), 5);
}

// Each device's streams wait on, and write, the other's memory.
static void acrossDrivers() {
  hipStream_t streams[2];
  uint64_t* places[2][2];
  for (int d = 0; d < 2; d++) {
    CHECK_OK(hipSetDevice(d));
    streams[d] = newStream(), places[d][0] = onDevice(), places[d][1] = pinned();
  }
  for (int d = 0; d < 2; d++) {
    for (uint64_t* place : places[d]) {
      everyComparison(streams[1 - d], streams[d], place);
      everyComparison(streams[d], streams[1 - d], place);
      batches(streams[1 - d], streams[d], place);
      ownerIsNotHeld(streams[1 - d], d, streams[d], place);
    }
    foreignEventStopsALaunch(streams[d], places[d][0], 1 - d);
  }
  unsigned long long ids[2];
  for (int d = 0; d < 2; d++) CHECK_OK(hipStreamGetId(streams[d], &ids[d]));
  CHECK(ids[0] != ids[1]);
  CHECK_EQ(hipGetStreamDeviceId(streams[0]), 0);
  CHECK_EQ(hipGetStreamDeviceId(streams[1]), 1);

  uint64_t value = 77;
  void* args[2][2] = {{&places[0][0], &value}, {&places[1][0], &value}};
  hipLaunchParams launches[2];
  for (int d = 0; d < 2; d++) launches[d] = {(void*)store, 1, 1, args[d], 0, streams[d]};
  CHECK_OK(hipExtLaunchMultiKernelMultiDevice(launches, 2, 0));
  CHECK(valueAt(places[0][0]) == 77 && valueAt(places[1][0]) == 77);
  launches[1].stream = streams[0];
  CHECK_EQ(hipExtLaunchMultiKernelMultiDevice(launches, 2, 0), hipErrorInvalidDevice);

  std::thread([] {
    int order[] = {1, 0}, current;
    CHECK_OK(hipSetValidDevices(order, 2));
    CHECK(hipGetDevice(&current) == hipSuccess && current == 1);
    CHECK_OK(hipSetDevice(0));
    CHECK_OK(hipSetValidDevices(order, 2));
    CHECK(hipGetDevice(&current) == hipSuccess && current == 0);
    order[1] = 2;
    CHECK_EQ(hipSetValidDevices(order, 2), hipErrorInvalidDevice);
  }).join();

  char bus[2][16];
  for (int d = 0, found; d < 2; d++) {
    CHECK_OK(hipDeviceGetPCIBusId(bus[d], sizeof bus[d], d));
    CHECK(hipDeviceGetByPCIBusId(&found, bus[d]) == hipSuccess && found == d);
  }
  for (int d = 0; d < 2; d++) portableMemoryAndResets(d), resetWaitsForUsers(d);
}

// Nothing will write the value, and the work behind the wait must not run.
static void exitWhileWaiting() {
  int devices;
  CHECK_OK(hipGetDeviceCount(&devices));
  uint64_t* place = onDevice();
  CHECK_OK(hipSetDevice(devices - 1));
  hipStream_t stream;
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipStreamWaitValue32(stream, place, 1, hipStreamWaitValueEq, ~0u));
  CHECK_OK(hipLaunchHostFunc(nullptr, [](void*) { _Exit(3); }, nullptr));
}

static uintptr_t calls;

static void count(void* turn) { CHECK_EQ(calls++, (uintptr_t)turn); }

static void manyCallbacks() {
  hipStream_t stream = newStream();
  uint64_t* word = pinned();
  const uintptr_t total = 100000;
  CHECK_OK(hipStreamWaitValue64(stream, word, 1, hipStreamWaitValueEq, ~0ull));
  auto withStatus = [](hipStream_t, hipError_t status, void* turn) { CHECK_OK(status), count(turn); };
  for (uintptr_t i = 0; i < total; i++) {
    CHECK_OK(i % 2 ? hipLaunchHostFunc(stream, count, (void*)i) : hipStreamAddCallback(stream, withStatus, (void*)i, 0));
    if (i % 1000 == 0) {
      CHECK_OK(hipStreamWriteValue64(stream, word + 1, i, 0));
      CHECK_OK(hipLaunchHostFunc(stream, [](void* seen) { CHECK_EQ(*(uint64_t*)seen, calls - 1); }, word + 1));
    }
  }
  CHECK_EQ(calls, 0);
  __atomic_store_n(word, 1, __ATOMIC_RELEASE);
  CHECK_OK(hipStreamSynchronize(stream));
  CHECK_EQ(calls, total);
}

// An event between two callbacks is reached while the second runs, and outlives its stream.
static void eventsAmongCallbacks() {
  hipStream_t stream = newStream();
  hipEvent_t start, middle;
  CHECK_OK(hipEventCreate(&start));
  CHECK_OK(hipEventCreateWithFlags(&middle, hipEventBlockingSync));
  static std::atomic<bool> first, second;
  auto hold = [](void* open) {
    while (!*(std::atomic<bool>*)open) usleep(100);
  };
  CHECK_OK(hipEventRecord(middle, stream));
  CHECK_OK(hipEventRecord(start, stream));
  CHECK_OK(hipLaunchHostFunc(stream, hold, &first));
  CHECK_OK(hipEventRecordWithFlags(middle, stream, 1));
  CHECK_EQ(hipEventRecordWithFlags(middle, stream, 2), hipErrorInvalidValue);
  CHECK_OK(hipLaunchHostFunc(stream, hold, &second));
  CHECK_OK(hipStreamDestroy(stream));
  float ms;
  CHECK_EQ(hipEventQuery(middle), hipErrorNotReady);
  CHECK_EQ(hipEventElapsedTime(&ms, start, middle), hipErrorNotReady);
  first = true;
  CHECK_OK(hipEventSynchronize(middle));
  second = true;
  CHECK_OK(hipDeviceSynchronize());
  CHECK(hipEventElapsedTime(&ms, start, middle) == hipSuccess && ms > 0);
  CHECK_OK(hipEventDestroy(middle));
  CHECK_EQ(hipEventDestroy(middle), hipErrorContextIsDestroyed);
  CHECK_EQ(hipEventDestroy(nullptr), hipErrorInvalidHandle);
}

static void callbacks() {
  manyCallbacks();
  eventsAmongCallbacks();
}

static void streamAttributes() {
  hipStream_t a = newStream(), b;
  const uint32_t firstUnit = 1;
  CHECK_OK(hipExtStreamCreateWithCUMask(&b, 1, &firstUnit));
  uint32_t mask[64] = {};
  int units, used = 0;
  CHECK_OK(hipExtStreamGetCUMask(b, 64, mask));
  for (uint32_t bits : mask) used += __builtin_popcount(bits);
  CHECK_OK(hipDeviceGetAttribute(&units, hipDeviceAttributeMultiprocessorCount, 0));
  CHECK_EQ(used, units);
  CHECK_EQ(hipExtStreamGetCUMask(b, 0, mask), hipErrorInvalidValue);

  unsigned long long ids[4];
  hipStream_t streams[] = {a, b, nullptr, a};
  for (int i = 0; i < 4; i++) CHECK_OK(hipStreamGetId(streams[i], &ids[i]));
  CHECK(ids[0] != ids[1] && ids[1] != ids[2] && ids[0] != ids[2] && ids[0] == ids[3]);

  LaunchValue policy = {{3}}, got = {};
  CHECK_OK(hipStreamGetAttribute(b, synchronizationPolicy, &got));
  CHECK_EQ(got.words[0], 1);
  CHECK_OK(hipStreamSetAttribute(a, synchronizationPolicy, &policy));
  CHECK_OK(hipStreamCopyAttributes(b, a));
  CHECK_OK(hipStreamGetAttribute(b, synchronizationPolicy, &got));
  CHECK_EQ(got.words[0], 3);
  policy.words[0] = 5;
  CHECK_EQ(hipStreamSetAttribute(a, synchronizationPolicy, &policy), hipErrorInvalidValue);

  unsigned flags;
  CHECK_EQ(hipStreamGetFlags(nullptr, &flags), hipErrorInvalidValue);
  CHECK_OK(hipStreamDestroy(b));
  CHECK_EQ(hipGetStreamDeviceId(b), -1);
}

extern "C" __global__ void shape(unsigned* out) {
  if (blockIdx.x + threadIdx.x == 0) out[0] = gridDim.x, out[1] = blockDim.x;
}

static void launches() {
  unsigned* out = toDevice(std::vector<unsigned>(2));
  void* args[] = {&out};
  auto ranAs = [&](unsigned grid, unsigned block) { return toHost(out, 2) == std::vector<unsigned>{grid, block}; };
  hipFunction_t function;
  CHECK_OK(hipGetFuncBySymbol(&function, (void*)shape));
  CHECK(!strcmp(hipKernelNameRef(function), "shape") && !strcmp(hipKernelNameRefByPtr((void*)shape, nullptr), "shape"));
  CHECK(!hipKernelNameRef(nullptr) && !hipKernelNameRefByPtr(args, nullptr));

  hipEvent_t start, stop;
  CHECK_OK(hipEventCreate(&start));
  CHECK_OK(hipEventCreate(&stop));
  float ms;
  CHECK_OK(hipExtModuleLaunchKernel(function, 12, 1, 1, 4, 1, 1, 0, nullptr, args, nullptr, start, stop, 0));
  CHECK(ranAs(3, 4) && hipEventSynchronize(stop) == hipSuccess && hipEventElapsedTime(&ms, start, stop) == hipSuccess);
  CHECK_OK(hipHccModuleLaunchKernel(function, 4, 1, 1, 64, 1, 1, 0, nullptr, args, nullptr, nullptr, nullptr));
  CHECK(ranAs(1, 4));
  CHECK_EQ(hipExtModuleLaunchKernel(function, 13, 1, 1, 4, 1, 1, 0, nullptr, args, nullptr, nullptr, nullptr, 0),
           hipErrorInvalidValue);
  CHECK_EQ(hipHccModuleLaunchKernel(function, 4, 1, 1, ~0u, 1, 1, 0, nullptr, args, nullptr, nullptr, nullptr),
           hipErrorInvalidValue);
  int blocks;
  CHECK_OK(hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks, function, 4, 0, 1));
  CHECK_EQ(hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks, function, 4, 0, 2), hipErrorInvalidValue);
  CHECK_EQ(hipLaunchKernel((void*)shape, 1u << 30, 4, args, 0, nullptr), hipErrorInvalidConfiguration);

  LaunchAttribute attributes[] = {{priority, {{1}}}, {cooperative, {{0}}}};
  hipLaunchConfig_t config = {5, 4, 0, nullptr, attributes, 2};
  CHECK_OK(hipLaunchKernelExC(&config, (void*)shape, args));
  CHECK(ranAs(5, 4));
  HIP_LAUNCH_CONFIG driverConfig = {6, 4, 0, nullptr, attributes, 2};
  CHECK_OK(hipDrvLaunchKernelEx(&driverConfig, function, args, nullptr));
  attributes[1].value.words[0] = 1;
  int cooperates;
  CHECK_OK(hipDeviceGetAttribute(&cooperates, hipDeviceAttributeCooperativeLaunch, 0));
  config = {1 << 20, 4, 0, nullptr, attributes, 2};
  CHECK_EQ(hipLaunchKernelExC(&config, (void*)shape, args), cooperates ? hipErrorCooperativeLaunchTooLarge : hipErrorNotSupported);
  attributes[1] = {clusterDimension, {{2, 1, 1}}};
  CHECK_EQ(hipLaunchKernelExC(&config, (void*)shape, args), hipErrorNotSupported);
  CHECK(ranAs(6, 4));
}

#pragma clang diagnostic ignored "-Wdeprecated-declarations"

static void contexts() {
  unsigned flags;
  int active, version;
  CHECK_OK(hipDevicePrimaryCtxSetFlags(0, hipDeviceScheduleYield));
  CHECK_OK(hipDevicePrimaryCtxGetState(0, &flags, &active));
  CHECK(flags == hipDeviceScheduleYield && !active);
  hipCtx_t context;
  CHECK_OK(hipCtxCreate(&context, hipDeviceScheduleSpin, 0));
  CHECK(hipCtxGetFlags(&flags) == hipSuccess && flags == hipDeviceScheduleSpin);
  CHECK(hipCtxGetApiVersion(context, &version) == hipSuccess && version == 4);
  hipFuncCache_t cache;
  CHECK_OK(hipCtxSetCacheConfig(hipFuncCachePreferL1));
  CHECK_OK(hipDeviceSetCacheConfig(hipFuncCache_t(-1)));
  CHECK(hipDeviceGetCacheConfig(&cache) == hipSuccess && cache == hipFuncCachePreferL1);
  CHECK_EQ(hipCtxEnablePeerAccess(context, 0), hipErrorInvalidDevice);
  uint64_t* memory = onDevice();
  CHECK(hipDevicePrimaryCtxGetState(0, &flags, &active) == hipSuccess && active);
  CHECK_OK(hipDevicePrimaryCtxReset(0));
  CHECK_EQ(hipFree(memory), hipErrorInvalidValue);
  CHECK_OK(hipCtxDestroy(context));
  CHECK_EQ(hipDeviceSetLimit(hipLimit_t(3), 1), hipErrorInvalidValue);
  CHECK(!strcmp(hipApiName(1), "__hipPopCallConfiguration") && !strcmp(hipApiName(0), "unknown") &&
        !strcmp(hipApiName(~0u), "unknown"));
}

// Level Zero's driver refuses to destroy a list that has not yet passed the event.
static void streamsWithOnlyAnEvent() {
  hipEvent_t event;
  CHECK_OK(hipEventCreateWithFlags(&event, hipEventDisableTiming));
  for (int i = 0; i < 50; i++) {
    hipStream_t stream;
    CHECK_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    CHECK_OK(hipEventRecord(event, stream));
    CHECK_OK(hipStreamDestroy(stream));
  }
  CHECK_OK(hipEventSynchronize(event));
  CHECK_OK(hipEventDestroy(event));
}

static void queries() {
  contexts();
  streamsWithOnlyAnEvent();
  streamAttributes();
  launches();
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(values), CASE(acrossDrivers), CASE(exitWhileWaiting), CASE(callbacks), CASE(queries)};
  return RUN_CASE(cases, argc, argv);
}
