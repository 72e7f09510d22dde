// The runtime API on one device: queries, errors, memory, streams, events and launches.
#include <dlfcn.h>

#include <algorithm>
#include <chrono>
#include <numeric>
#include <random>
#include <thread>
#include <vector>

#include "check.h"
#include "device_memory.h"

__global__ void twicePlus(int* value, int add) { *value = *value * 2 + add; }

__global__ void addOne(int* data) { data[blockIdx.x * blockDim.x + threadIdx.x] += 1; }

__global__ void __launch_bounds__(64) bounded(int* value) { *value = 1; }

enum { QUEUED, RUNNING, OPEN };

__global__ void waitForHost(volatile int* state) {
  *state = RUNNING;
  while (*state != OPEN) {
  }
}

__global__ void chase(int** table, int* out) { *out = *table[0] + *table[1]; }

// Holds a stream until it is opened.
struct Gate {
  int* flag;
  explicit Gate(hipStream_t stream) {
    CHECK_OK(hipHostMalloc(&flag, sizeof *flag));
    *flag = QUEUED;
    waitForHost<<<1, 1, 0, stream>>>(flag);
    CHECK_OK(hipGetLastError());
    // Until it runs, a thread that waits in Intel's runtime could pick it up.
    while (__atomic_load_n(flag, __ATOMIC_SEQ_CST) != RUNNING) std::this_thread::yield();
  }
  void open() { __atomic_store_n(flag, OPEN, __ATOMIC_SEQ_CST); }
  // Gives work that wrongly ignores the gate the time to run first.
  void openSoon() {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    open();
  }
};

// Builds the kernels, so that a missing wait is not hidden by the time that compiling takes.
static int* warmValue(int initial) {
  int* value = toDevice<int>({0});
  twicePlus<<<1, 1>>>(value, 0);
  CHECK_OK(hipMemcpy(value, &initial, sizeof initial, hipMemcpyHostToDevice));
  return value;
}

static void properties() {
  hipDeviceProp_t p;
  CHECK_OK(hipGetDeviceProperties(&p, 0));
  printf("%s | %zu %zu\n", p.name, p.totalGlobalMem, p.maxSharedMemoryPerMultiProcessor);
  CHECK_EQ(p.warpSize, 32);
  CHECK(p.arch.hasDoubles && p.arch.has3dGrid && !p.arch.hasDynamicParallelism && !p.cooperativeLaunch);
  const std::pair<hipDeviceAttribute_t, long long> attributes[] = {
      {hipDeviceAttributeWarpSize, p.warpSize},
      {hipDeviceAttributeMaxThreadsPerBlock, p.maxThreadsPerBlock},
      {hipDeviceAttributeMaxBlockDimZ, p.maxThreadsDim[2]},
      {hipDeviceAttributeMaxGridDimY, p.maxGridSize[1]},
      {hipDeviceAttributeMaxSharedMemoryPerBlock, p.sharedMemPerBlock},
      {hipDeviceAttributeMultiprocessorCount, p.multiProcessorCount},
      {hipDeviceAttributeManagedMemory, p.managedMemory},
      {hipDeviceAttributeComputeCapabilityMajor, p.major},
      {hipDeviceAttributeImageSupport, 1},
  };
  int value;
  for (auto [attribute, want] : attributes) {
    CHECK_OK(hipDeviceGetAttribute(&value, attribute, 0));
    CHECK_EQ(value, want);
  }
  CHECK_EQ(hipDeviceGetAttribute(&value, hipDeviceAttributeCudaCompatibleEnd, 0), hipErrorInvalidValue);
  CHECK_EQ(hipGetDeviceProperties(&p, 1), hipErrorInvalidDevice);
  CHECK_EQ(hipGetDeviceProperties(nullptr, 0), hipErrorInvalidValue);
  CHECK_EQ(hipSetDevice(-1), hipErrorInvalidDevice);

  char name[5] = "####", bus[16];
  CHECK_OK(hipDeviceGetName(name, 3, 0));
  CHECK(!strncmp(name, p.name, 2) && name[2] == 0 && name[3] == '#');
  CHECK_OK(hipDeviceGetPCIBusId(bus, sizeof bus, 0));
  CHECK_OK(hipDeviceGetByPCIBusId(&value, bus));
  CHECK_EQ(value, 0);
  value = -1;
  CHECK_OK(hipChooseDevice(&value, &p));
  CHECK_EQ(value, 0);

  size_t before, after, total;
  CHECK_OK(hipMemGetInfo(&before, &total));
  CHECK_EQ(total, p.totalGlobalMem);
  int* data = toDevice(std::vector<int>(p.maxThreadsPerBlock << 8));
  CHECK_OK(hipMemGetInfo(&after, &total));
  CHECK(before - after >= size_t(p.maxThreadsPerBlock) << 10);
  addOne<<<1, p.maxThreadsPerBlock>>>(data);
  CHECK_EQ(valueAt(data + p.maxThreadsPerBlock - 1), 1);
  CHECK_OK(hipFree(data));
  CHECK_OK(hipMemGetInfo(&after, &total));
  CHECK_EQ(after, before);

  unsigned flags;
  CHECK_OK(hipSetDeviceFlags(hipDeviceScheduleYield));
  CHECK_OK(hipGetDeviceFlags(&flags));
  CHECK_EQ(flags, hipDeviceScheduleYield);
  CHECK_EQ(hipSetDeviceFlags(hipDeviceScheduleYield | hipDeviceScheduleSpin), hipErrorInvalidValue);
}

static void errors() {
  CHECK_EQ(hipSetDevice(99), hipErrorInvalidDevice);
  std::thread([] {
    CHECK_OK(hipPeekAtLastError());
    CHECK_EQ(hipMalloc((void**)nullptr, 1), hipErrorInvalidValue);
  }).join();
  CHECK_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);
  CHECK_EQ(hipGetLastError(), hipErrorInvalidDevice);
  CHECK_OK(hipGetLastError());
  CHECK(!strcmp(hipGetErrorName(hipErrorMemoryAllocation), "hipErrorOutOfMemory"));
  CHECK(!strcmp(hipGetErrorString(hipErrorInvalidValue), "invalid argument"));
  CHECK(!strcmp(hipGetErrorName(hipError_t(998)), "hipErrorUnknown"));
}

static void allocation() {
  char *device, *pinned, local;
  int* managed;
  for (size_t size : {1, 129, 257, 1 << 20}) {
    CHECK_OK(hipMalloc(&device, size));
    CHECK_EQ(uintptr_t(device) % 256, 0);
  }
  CHECK_OK(hipHostMalloc(&pinned, 100, hipHostMallocMapped));
  CHECK_OK(hipMallocManaged(&managed, 64 * sizeof(int)));

  hipPointerAttribute_t a;
  CHECK_OK(hipPointerGetAttributes(&a, device + 77));
  CHECK(a.memoryType == hipMemoryTypeDevice && a.devicePointer == device + 77 && !a.hostPointer && !a.isManaged);
  CHECK_OK(hipPointerGetAttributes(&a, pinned + 99));
  CHECK(a.memoryType == hipMemoryTypeHost && a.hostPointer == pinned + 99 && a.allocationFlags == hipHostMallocMapped);
  CHECK_OK(hipPointerGetAttributes(&a, managed));
  CHECK(a.isManaged);
  CHECK_EQ(hipPointerGetAttributes(&a, pinned + 100), hipErrorInvalidValue);
  void* base;
  size_t size;
  CHECK_OK(hipMemGetAddressRange(&base, &size, device + 5));
  CHECK(base == device && size == 1 << 20);

  std::iota(managed, managed + 64, 0);
  addOne<<<2, 32>>>(managed);
  int* mapped;
  CHECK_OK(hipHostGetDevicePointer((void**)&mapped, pinned, 0));
  *(int*)pinned = 20;
  twicePlus<<<1, 1>>>(mapped, 2);
  CHECK_OK(hipDeviceSynchronize());
  CHECK(managed[0] == 1 && managed[63] == 64 && *(int*)pinned == 42);

  CHECK_EQ(hipFree(device + 1), hipErrorInvalidValue);
  CHECK_EQ(hipFree(&local), hipErrorInvalidValue);
  CHECK_EQ(hipHostFree(device), hipErrorInvalidValue);
  CHECK_OK(hipFree(device));
  CHECK_EQ(hipFree(device), hipErrorInvalidValue);
  CHECK_OK(hipFree(managed));
  CHECK_OK(hipHostFree(pinned));
  CHECK_OK(hipFree(nullptr));
  CHECK_OK(hipMalloc(&device, 0));
  CHECK(!device);
  for (size_t huge : {size_t(1) << 50, SIZE_MAX}) CHECK_EQ(hipMalloc(&device, huge), hipErrorOutOfMemory);
}

// Random copies and fills between every kind of memory, against a model on the host.
static void copies() {
  const size_t size = 4096;
  std::vector<unsigned char> pageable(size);
  unsigned char* buffers[5] = {pageable.data()};
  CHECK_OK(hipMalloc(&buffers[1], size));
  CHECK_OK(hipMalloc(&buffers[2], size));
  CHECK_OK(hipHostMalloc(&buffers[3], size));
  int managed;
  CHECK_OK(hipDeviceGetAttribute(&managed, hipDeviceAttributeManagedMemory, 0));
  CHECK_OK(managed ? hipMallocManaged(&buffers[4], size) : hipHostMalloc(&buffers[4], size));
  std::vector<std::vector<unsigned char>> model(5, pageable);
  for (int b = 1; b < 5; b++) CHECK_OK(hipMemset(buffers[b], 0, size));
  hipStream_t stream;
  CHECK_OK(hipStreamCreate(&stream));

  std::mt19937 random(7);
  for (int step = 0; step < 1000; step++) {
    int to = random() % 5, from = (to + 1 + random() % 4) % 5, width = 1 << random() % 3;
    size_t count = random() % (size / 2 / width), at = random() % (size / 2 / width) * width, source = random() % (size / 2);
    unsigned value = random();
    bool async = random() % 2;
    unsigned char* dst = buffers[to] + at;
    if (to == 0 || random() % 2) {
      CHECK_OK(async ? hipMemcpyAsync(dst, buffers[from] + source, count, hipMemcpyDefault, stream)
                     : hipMemcpy(dst, buffers[from] + source, count, hipMemcpyDefault));
      std::copy_n(&model[from][source], count, &model[to][at]);
      continue;
    }
    if (width == 1) CHECK_OK(async ? hipMemsetAsync(dst, value, count, stream) : hipMemset(dst, value, count));
    if (width == 2) CHECK_OK(async ? hipMemsetD16Async(dst, value, count, stream) : hipMemsetD16(dst, value, count));
    if (width == 4) CHECK_OK(async ? hipMemsetD32Async(dst, value, count, stream) : hipMemsetD32(dst, value, count));
    for (size_t i = 0; i < count; i++) memcpy(&model[to][at + i * width], &value, width);
  }
  for (int b = 0; b < 5; b++) CHECK(toHost(buffers[b], size) == model[b]);

  CHECK_EQ(hipMemcpy(buffers[1] + 1, buffers[2], size, hipMemcpyDeviceToDevice), hipErrorInvalidValue);
  CHECK_EQ(hipMemcpy(buffers[1], nullptr, 1, hipMemcpyHostToDevice), hipErrorInvalidValue);
  CHECK_EQ(hipMemcpy(buffers[1], buffers[0], 1, hipMemcpyKind(7)), hipErrorInvalidMemcpyDirection);
  CHECK_EQ(hipMemset(buffers[1] + 1, 0, size), hipErrorInvalidValue);
  CHECK_EQ(hipMemset(buffers[0], 0, 1), hipErrorInvalidValue);
  CHECK_EQ(hipMemsetD32(buffers[1], 0, SIZE_MAX / 4 + 2), hipErrorInvalidValue);
  CHECK_OK(hipFree(buffers[1]));
  CHECK_EQ(hipMemcpy(buffers[1], buffers[0], 1, hipMemcpyHostToDevice), hipErrorInvalidValue);
}

static void indirect() {
  int* out = toDevice<int>({0});
  for (int round = 1; round <= 2; round++) {
    chase<<<1, 1>>>(toDevice<int*>({toDevice<int>({round}), toDevice<int>({0, 40}) + 1}), out);
    CHECK_EQ(valueAt(out), 40 + round);
  }
}

// Work on `second` must wait for earlier work on `first`.
static void checkOrdered(hipStream_t first, hipStream_t second) {
  int* value = warmValue(1);
  Gate gate(first);
  twicePlus<<<1, 1, 0, first>>>(value, 1);
  twicePlus<<<1, 1, 0, second>>>(value, 0);
  CHECK_EQ(hipStreamQuery(second), hipErrorNotReady);
  gate.openSoon();
  CHECK_OK(hipStreamSynchronize(second));
  CHECK_OK(hipStreamQuery(first));
  CHECK_EQ(valueAt(value), 6);
}

static void nullStream() {
  hipStream_t blocking, apart;
  CHECK_OK(hipStreamCreate(&blocking));
  CHECK_OK(hipStreamCreateWithFlags(&apart, hipStreamNonBlocking));
  checkOrdered(nullptr, blocking);
  checkOrdered(blocking, nullptr);
  checkOrdered(hipStreamPerThread, nullptr);
  checkOrdered(hipStream_t(1), hipStreamPerThread);

  int *value = warmValue(3), seen = 0;
  for (auto [held, free] : {std::pair{hipStream_t{}, apart}, {apart, hipStream_t{}}}) {
    Gate gate(held);
    CHECK_OK(hipMemcpyWithStream(&seen, value, sizeof seen, hipMemcpyDeviceToHost, free));
    CHECK_OK(hipStreamQuery(free));
    CHECK_EQ(hipStreamQuery(held), hipErrorNotReady);
    gate.open();
    CHECK_OK(hipDeviceSynchronize());
  }
  unsigned flags;
  CHECK_OK(hipStreamGetFlags(apart, &flags));
  CHECK_EQ(flags, hipStreamNonBlocking);
  CHECK_EQ(hipStreamCreateWithFlags(&apart, 2), hipErrorInvalidValue);
}

static void perThreadStream() {
  int *value = warmValue(3), seen = 0;
  Gate gate(hipStreamPerThread);
  std::thread([&] {
    CHECK_OK(hipStreamQuery(hipStreamPerThread));
    // On the null stream, these two would wait for the gate.
    CHECK_OK(hipMemcpy_spt(&seen, value, sizeof seen, hipMemcpyDeviceToHost));
    CHECK_OK(hipStreamSynchronize_spt(nullptr));
  }).join();
  CHECK_EQ(seen, 3);
  CHECK_EQ(hipStreamQuery_spt(nullptr), hipErrorNotReady);
  gate.open();
  CHECK_OK(hipStreamSynchronize(hipStreamPerThread));
  CHECK_EQ(hipStreamDestroy(hipStreamPerThread), hipErrorInvalidHandle);

  // A thread's work outlives it.
  std::thread([&] { twicePlus<<<1, 1, 0, hipStreamPerThread>>>(value, 1); }).join();
  CHECK_EQ(valueAt(value), 7);
}

static void destroyBusyStream() {
  int* value = warmValue(1);
  hipStream_t stream;
  CHECK_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  Gate gate(stream);
  twicePlus<<<1, 1, 0, stream>>>(value, 1);
  CHECK_OK(hipStreamDestroy(stream));
  std::thread opener([&] { gate.openSoon(); });
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(valueAt(value), 3);
  opener.join();
}

static void events() {
  int* value = warmValue(1);
  hipStream_t first, second;
  hipEvent_t start, stop, untimed;
  CHECK_OK(hipStreamCreateWithFlags(&first, hipStreamNonBlocking));
  CHECK_OK(hipStreamCreateWithFlags(&second, hipStreamNonBlocking));
  CHECK_OK(hipEventCreate(&start));
  CHECK_OK(hipEventCreateWithFlags(&stop, hipEventBlockingSync));
  CHECK_OK(hipEventCreateWithFlags(&untimed, hipEventDisableTiming));
  float ms = -1;
  CHECK_OK(hipEventQuery(stop));
  CHECK_OK(hipStreamWaitEvent(second, stop, 0));
  CHECK_EQ(hipEventElapsedTime(&ms, start, stop), hipErrorInvalidHandle);

  auto began = std::chrono::steady_clock::now();
  CHECK_OK(hipEventRecord(start, first));
  CHECK_OK(hipEventSynchronize(start));
  Gate gate(first);
  twicePlus<<<1, 1, 0, first>>>(value, 1);
  CHECK_OK(hipEventRecord(stop, first));
  CHECK_OK(hipEventRecord(untimed, first));
  CHECK_OK(hipStreamWaitEvent(second, untimed, 0));
  twicePlus<<<1, 1, 0, second>>>(value, 0);
  CHECK_EQ(hipEventQuery(stop), hipErrorNotReady);
  CHECK_EQ(hipEventElapsedTime(&ms, start, stop), hipErrorNotReady);
  CHECK_EQ(hipEventElapsedTime(&ms, start, untimed), hipErrorInvalidHandle);
  CHECK_OK(hipEventDestroy(untimed));
  gate.openSoon();
  CHECK_OK(hipStreamSynchronize(second));
  CHECK_EQ(valueAt(value), 6);

  // However slow the machine, the events enclose the gate's delay, and the host's clock encloses them.
  CHECK_OK(hipStreamDestroy(first));
  CHECK_OK(hipEventElapsedTime(&ms, start, stop));
  std::chrono::duration<float, std::milli> whole = std::chrono::steady_clock::now() - began;
  CHECK(ms > 95 && ms < whole.count() * 1.05f);
  CHECK_EQ(hipEventCreateWithFlags(&start, hipEventInterprocess), hipErrorInvalidValue);
}

static void launchErrors() {
  int* value = toDevice<int>({0});
  auto launch = [&](auto kernel, dim3 grid, dim3 block, size_t shared = 0) {
    void* args[] = {&value};
    return hipLaunchKernel((const void*)kernel, grid, block, args, shared, nullptr);
  };
  CHECK(launch(addOne, 0, 1) != hipSuccess);  // abis.hip checks each release's code
  CHECK_EQ(launch(addOne, 1, dim3(32, 32, 2)), hipErrorInvalidValue);
  CHECK_EQ(launch(addOne, 1 << 30, 4), hipErrorInvalidConfiguration);
  CHECK_EQ(launch(addOne, 1, 1, 1 << 30), hipErrorInvalidValue);
  CHECK_EQ(launch(addOne, 1, 1, size_t(1) << 32), hipErrorInvalidValue);
  CHECK_EQ(launch(bounded, 1, 65), hipErrorLaunchFailure);
  CHECK_EQ(launch(launchErrors, 1, 1), hipErrorInvalidDeviceFunction);
  CHECK_EQ(hipLaunchKernel((const void*)addOne, 1, 1, nullptr, 0, nullptr), hipErrorInvalidValue);
  CHECK_EQ(valueAt(value), 0);

  // An argument that itself launches pushes a second configuration.
  int* data = toDevice(std::vector<int>(8));
  addOne<<<2, 4>>>((addOne<<<1, 2>>>(data), data));
  CHECK(toHost(data, 8) == std::vector<int>{2, 2, 1, 1, 1, 1, 1, 1});
}

static void handles() {
  hipCtx_t context;
  hipStream_t stream, deadStream;
  hipEvent_t event, deadEvent;
  hipFunction_t function;
  CHECK_OK(hipCtxGetCurrent(&context));
  CHECK_OK(hipStreamCreate(&deadStream));
  CHECK_OK(hipStreamDestroy(deadStream));
  CHECK_OK(hipEventCreate(&deadEvent));
  CHECK_OK(hipEventDestroy(deadEvent));
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipEventCreate(&event));
  auto bySymbol = (hipError_t (*)(hipFunction_t*, const void*))dlsym(RTLD_DEFAULT, "hipGetFuncBySymbol");
  CHECK_OK(bySymbol(&function, (const void*)addOne));
  void* table = *(void**)context;
  CHECK(table && *(void**)stream == table && *(void**)event == table && *(void**)function == table);

  void* forged[8];
  memcpy(forged, stream, 24);
  void* everywhereBad[] = {(void*)0x10, (void*)0xdeadbeef000, (void*)-8, forged, (char*)stream + 8, deadStream, deadEvent};
  auto refused = [&](void* wrongKind, auto check) {
    check(wrongKind);
    for (void* bad : everywhereBad) check(bad);
  };
  refused(event, [&](void* bad) {
    auto s = hipStream_t(bad);
    CHECK_EQ(hipStreamSynchronize(s), hipErrorContextIsDestroyed);
    CHECK_EQ(hipStreamDestroy(s), hipErrorContextIsDestroyed);
    CHECK_EQ(hipEventRecord(event, s), hipErrorContextIsDestroyed);
    CHECK_EQ(hipStreamWaitEvent(s, event, 0), hipErrorInvalidHandle);
    addOne<<<1, 1, 0, s>>>(nullptr);
    CHECK_EQ(hipGetLastError(), hipErrorInvalidValue);
  });
  refused(stream, [&](void* bad) {
    int value;
    CHECK_EQ(hipEventQuery(hipEvent_t(bad)), hipErrorInvalidHandle);
    CHECK_EQ(hipEventDestroy(hipEvent_t(bad)), bad ? hipErrorContextIsDestroyed : hipErrorInvalidHandle);
    CHECK_EQ(hipStreamWaitEvent(stream, hipEvent_t(bad), 0), hipErrorInvalidHandle);
    CHECK_EQ(hipModuleUnload(hipModule_t(bad)), bad ? hipErrorNotFound : hipErrorInvalidHandle);
    CHECK_EQ(hipFuncGetAttribute(&value, HIP_FUNC_ATTRIBUTE_NUM_REGS, hipFunction_t(bad)), hipErrorInvalidHandle);
    CHECK_EQ(hipCtxSetCurrent(hipCtx_t(bad)), hipErrorInvalidContext);
  });
  CHECK_EQ(hipEventQuery(nullptr), hipErrorInvalidHandle);
  CHECK_OK(hipEventRecord(event, stream));
}

static void reset() {
  int* value = warmValue(1);
  hipStream_t stream;
  hipEvent_t event;
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipEventCreate(&event));
  twicePlus<<<1, 1, 0, hipStreamPerThread>>>(value, 1);
  CHECK_OK(hipDeviceReset());
  CHECK_EQ(hipFree(value), hipErrorInvalidValue);
  CHECK_EQ(hipStreamQuery(stream), hipErrorContextIsDestroyed);
  CHECK_EQ(hipEventQuery(event), hipErrorInvalidHandle);
  value = toDevice<int>({4});
  twicePlus<<<1, 1, 0, hipStreamPerThread>>>(value, 1);
  CHECK_EQ(valueAt(value), 9);
}

static void threads() {
  std::vector<std::thread> all;
  for (int t = 0; t < 8; t++) {
    all.emplace_back([t] {
      for (int round = 0; round < 20; round++) {
        int* value = toDevice<int>({t});
        hipStream_t stream;
        CHECK_OK(hipStreamCreate(&stream));
        twicePlus<<<1, 1, 0, stream>>>(value, round);
        twicePlus<<<1, 1>>>(value, 0);
        twicePlus<<<1, 1, 0, hipStreamPerThread>>>(value, t);
        CHECK_OK(hipStreamDestroy(stream));
        CHECK_EQ(valueAt(value), 9 * t + 4 * round);
        CHECK_OK(hipFree(value));
      }
    });
  }
  for (auto& thread : all) thread.join();
}

static void twoDevices() {
  int count, current, *data[2];
  hipStream_t streams[2];
  hipEvent_t events[2];
  CHECK_OK(hipGetDeviceCount(&count));
  CHECK_EQ(count, 2);
  const int n = 3 << 20;  // more than one staging buffer
  for (int d = 0; d < 2; d++) {
    CHECK_OK(hipSetDevice(d));
    data[d] = toDevice(std::vector<int>(n, 10 * d));
    CHECK_OK(hipStreamCreateWithFlags(&streams[d], hipStreamNonBlocking));
    CHECK_OK(hipEventCreate(&events[d]));
  }
  std::thread([&] { CHECK_OK(hipGetDevice(&current)); }).join();
  CHECK_EQ(current, 0);
  CHECK_OK(hipGetDevice(&current));
  CHECK_EQ(current, 1);

  // Streams and pointers pick their device, whichever is current.
  Gate gate(streams[0]);
  addOne<<<n / 256, 256, 0, streams[0]>>>(data[0]);
  CHECK_EQ(hipEventRecord(events[1], streams[0]), hipErrorInvalidHandle);
  CHECK_OK(hipEventRecord(events[0], streams[0]));
  CHECK_OK(hipStreamWaitEvent(streams[1], events[0], 0));
  CHECK_EQ(hipStreamQuery(streams[1]), hipErrorNotReady);
  gate.open();
  CHECK_OK(hipMemcpyPeerAsync(data[1], 1, data[0], 0, n * sizeof(int), streams[1]));
  addOne<<<n / 256, 256, 0, streams[1]>>>(data[1]);
  CHECK_OK(hipStreamSynchronize(streams[1]));
  CHECK(toHost(data[1], n) == std::vector<int>(n, 2));
  CHECK_OK(hipMemsetD32(data[0] + 1, 7, 1));
  CHECK(toHost(data[0], 3) == std::vector<int>{1, 7, 1});
  CHECK_OK(hipFree(data[0]));
}

static void pitched() {
  const size_t width = 100, height = 7;
  char* data;
  size_t pitch;
  CHECK_OK(hipMallocPitch((void**)&data, &pitch, width, height));
  CHECK(pitch > width && pitch % 256 == 0);
  std::vector<char> rows(width * height), back(width * height);
  std::iota(rows.begin(), rows.end(), 0);
  CHECK_OK(hipMemset2D(data, pitch, 9, pitch, height));
  CHECK_OK(hipMemcpy2D(data, pitch, rows.data(), width, width, height, hipMemcpyHostToDevice));
  CHECK_OK(hipMemset2DAsync(data + pitch + 3, pitch, 5, 2, 4, nullptr));
  for (size_t y = 1; y < 5; y++) rows[y * width + 3] = rows[y * width + 4] = 5;

  CHECK_EQ(hipMemset2D(data, pitch, 1, width, height + 1), hipErrorInvalidValue);
  CHECK_EQ(hipMemset2D(data, pitch, 1, pitch + 1, 1), hipErrorInvalidValue);
  CHECK_EQ(hipMemcpy2D(data, pitch, back.data(), 1, 1, height + 1, hipMemcpyHostToDevice), hipErrorInvalidValue);
  CHECK_EQ(hipMemcpy2D(data, pitch, back.data(), 1, 1, SIZE_MAX, hipMemcpyHostToDevice), hipErrorInvalidValue);
  CHECK_EQ(hipMemcpy2D(data, pitch, back.data(), 1, 2, 1, hipMemcpyHostToDevice), hipErrorInvalidPitchValue);

  std::vector<char> all = toHost(data, pitch * height);
  for (size_t i = 0; i < all.size(); i++) CHECK_EQ(all[i], i % pitch < width ? rows[i / pitch * width + i % pitch] : 9);
  CHECK_OK(hipMemcpy2DAsync(back.data(), width, data, pitch, width, height, hipMemcpyDeviceToHost, nullptr));
  CHECK_OK(hipFree(data));
  CHECK(back == rows);
  CHECK_EQ(hipMallocPitch((void**)&data, &pitch, 1ul << 40, 1ul << 40), hipErrorOutOfMemory);
  CHECK_EQ(hipMallocPitch((void**)&data, nullptr, 1, 1), hipErrorInvalidValue);
}

static void noDevice() {
  int count = -1;
  void* memory;
  hipStream_t stream;
  CHECK_EQ(hipGetDeviceCount(&count), hipErrorNoDevice);
  CHECK_EQ(count, 0);
  CHECK_EQ(hipMalloc(&memory, 1), hipErrorNoDevice);
  CHECK_EQ(hipStreamCreate(&stream), hipErrorNoDevice);
  addOne<<<1, 1>>>(nullptr);
  CHECK_EQ(hipGetLastError(), hipErrorNoDevice);
}

int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(properties), CASE(errors),       CASE(allocation),      CASE(copies),
      CASE(indirect),   CASE(nullStream),   CASE(perThreadStream), CASE(destroyBusyStream),
      CASE(events),     CASE(launchErrors), CASE(handles),         CASE(reset),
      CASE(threads),    CASE(twoDevices),   CASE(noDevice),        CASE(pitched),
  };
  return RUN_CASE(cases, argc, argv);
}
