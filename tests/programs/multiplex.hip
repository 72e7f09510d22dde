// Uses all the devices, of whatever drivers, together. It needs two or more.
#include <atomic>
#include <random>
#include <thread>

#include "check.h"
#include "device_memory.h"

__global__ void timesThreePlus(unsigned* data, unsigned add) {
  unsigned& value = data[blockIdx.x * blockDim.x + threadIdx.x];
  value = value * 3 + add;
}

struct Device {
  unsigned* data;
  hipStream_t stream;
  hipEvent_t event;
};

static std::vector<Device> openAll(size_t elements) {
  int count;
  CHECK_OK(hipGetDeviceCount(&count));
  CHECK(count >= 2);
  std::vector<Device> devices(count);
  for (int d = 0; d < count; d++) {
    CHECK_OK(hipSetDevice(d));
    devices[d].data = toDevice(std::vector<unsigned>(elements));
    CHECK_OK(hipStreamCreateWithFlags(&devices[d].stream, hipStreamNonBlocking));
    CHECK_OK(hipEventCreateWithFlags(&devices[d].event, hipEventDisableTiming));
  }
  return devices;
}

static void closeAll(const std::vector<Device>& devices) {
  for (const Device& device : devices) {
    CHECK_OK(hipEventDestroy(device.event));
    CHECK_OK(hipStreamDestroy(device.stream));
    CHECK_OK(hipFree(device.data));
  }
}

// A random chain of work hops between streams, ordered by events alone, and is checked against a model.
static void runChain(const std::vector<Device>& devices, size_t elements, unsigned seed, int steps) {
  std::mt19937 random(seed);
  std::vector<unsigned> model(devices.size());
  size_t previous = 0;
  for (int step = 0; step < steps; step++) {
    size_t on = random() % devices.size(), to = random() % devices.size(), from = random() % devices.size();
    hipStream_t stream = devices[on].stream;
    CHECK_OK(hipSetDevice(random() % devices.size()));
    CHECK_OK(hipStreamWaitEvent(stream, devices[previous].event, 0));
    if (to != from) {
      CHECK_OK(hipMemcpyAsync(devices[to].data, devices[from].data, elements * 4, hipMemcpyDefault, stream));
      model[to] = model[from];
    } else if (random() % 2) {
      CHECK_OK(hipMemsetD32Async(devices[to].data, step, elements, stream));
      model[to] = step;
    }
    timesThreePlus<<<elements / 64, 64, 0, stream>>>(devices[on].data, step);
    CHECK_OK(hipGetLastError());
    model[on] = model[on] * 3 + step;
    CHECK_OK(hipEventRecord(devices[on].event, stream));
    previous = on;
  }
  CHECK_OK(hipStreamSynchronize(devices[previous].stream));
  for (size_t d = 0; d < devices.size(); d++) CHECK(toHost(devices[d].data, elements) == std::vector<unsigned>(elements, model[d]));
}

static void chains() {
  for (auto [elements, steps] : {std::pair{64, 300}, {(1 << 20) + 6400, 30}}) {  // the second needs two staging buffers
    auto devices = openAll(elements);
    runChain(devices, elements, 11, steps);
    closeAll(devices);
    CHECK_OK(hipDeviceReset());
  }
}

// Neither a wait for another driver's event nor a copy behind it blocks the caller.
static void waitsDoNotBlock() {
  auto devices = openAll(64);
  for (size_t d = 0; d < devices.size(); d++) {
    const Device &first = devices[d], &second = devices[(d + 1) % devices.size()];
    std::atomic<bool> open{false};
    CHECK_OK(hipStreamAddCallback(
        first.stream,
        [](hipStream_t, hipError_t, void* open) {
          while (!*(std::atomic<bool>*)open) std::this_thread::yield();
        },
        &open, 0));
    CHECK_OK(hipMemsetD32Async(first.data, 100 + d, 64, first.stream));
    CHECK_EQ(hipEventRecord(second.event, first.stream), hipErrorInvalidHandle);
    CHECK_OK(hipEventRecord(first.event, first.stream));
    CHECK_OK(hipStreamWaitEvent(second.stream, first.event, 0));
    CHECK_OK(hipMemcpyAsync(second.data, first.data, 64 * 4, hipMemcpyDeviceToDevice, second.stream));
    CHECK_EQ(hipStreamQuery(second.stream), hipErrorNotReady);
    open = true;
    CHECK_OK(hipStreamSynchronize(second.stream));
    CHECK_EQ(valueAt(second.data + 63), 100 + d);
  }
}

static void pointersFindTheirOwner() {
  auto devices = openAll(64);
  unsigned* pinned;
  CHECK_OK(hipHostMalloc(&pinned, 64 * 4, hipHostMallocPortable));
  for (size_t d = 0; d < devices.size(); d++) {
    CHECK_OK(hipSetDevice((d + 1) % devices.size()));
    hipPointerAttribute_t attributes;
    CHECK_OK(hipPointerGetAttributes(&attributes, devices[d].data + 9));
    CHECK(attributes.device == int(d) && attributes.memoryType == hipMemoryTypeDevice);
    CHECK_OK(hipMemset(devices[d].data + 1, 1, 4));
    CHECK(toHost(devices[d].data, 3) == std::vector<unsigned>{0, 0x01010101, 0});
    CHECK_OK(hipMemset(pinned, 0, 64 * 4));
    CHECK_OK(hipMemcpyAsync(pinned, devices[d].data, 8, hipMemcpyDeviceToHost, devices[0].stream));
    CHECK_OK(hipStreamSynchronize(devices[0].stream));
    CHECK_EQ(pinned[1], 0x01010101);
  }
  CHECK_OK(hipHostFree(pinned));
  closeAll(devices);
}

// Holds a stream for long enough that a call which should wait for it, but does not, comes first.
static void delay(hipStream_t stream) {
  CHECK_OK(hipStreamAddCallback(
      stream, [](hipStream_t, hipError_t, void*) { std::this_thread::sleep_for(std::chrono::milliseconds(50)); }, nullptr, 0));
}

static void callsWaitForOtherDrivers() {
  auto devices = openAll(64);
  for (size_t d = 0; d < devices.size(); d++) {
    const size_t other = (d + 1) % devices.size();
    const hipStream_t stream = devices[d].stream;
    unsigned *source = nullptr, *pinned;
    CHECK_OK(hipSetDevice(other));
    source = toDevice(std::vector<unsigned>(64, 7));
    CHECK_OK(hipHostMalloc(&pinned, 64 * 4, hipHostMallocPortable));
    delay(stream);
    CHECK_OK(hipMemcpyAsync(devices[d].data, source, 64 * 4, hipMemcpyDefault, stream));
    CHECK_OK(hipFree(source));
    CHECK_OK(hipStreamQuery(stream));
    CHECK_EQ(valueAt(devices[d].data), 7);

    CHECK_OK(hipSetDevice(d));
    delay(nullptr);
    CHECK_OK(hipMemcpyAsync(pinned, devices[d].data, 64 * 4, hipMemcpyDeviceToHost, nullptr));
    CHECK_OK(hipMemset(pinned, 0, 4));
    CHECK_OK(hipMemset2DAsync(pinned + 2, 8, 1, 4, 2, stream));
    CHECK_OK(hipMemsetAsync(pinned + 5, 0, 4, stream));
    CHECK_OK(hipDeviceSynchronize());
    CHECK(std::vector<unsigned>(pinned, pinned + 7) == std::vector<unsigned>{0, 7, 0x01010101, 7, 0x01010101, 0, 7});
  }
}

static void contexts() {
  hipCtx_t made, popped;
  int device;
  CHECK_OK(hipCtxCreate(&made, 0, 1));
  CHECK(hipCtxGetDevice(&device) == hipSuccess && device == 1);
  CHECK(hipCtxPopCurrent(&popped) == hipSuccess && popped == made);
  CHECK(hipGetDevice(&device) == hipSuccess && device == 0);
  CHECK_EQ(hipCtxPopCurrent(&popped), hipErrorInvalidContext);
  CHECK_OK(hipCtxPushCurrent(made));
  CHECK_OK(hipCtxDestroy(made));
  CHECK(hipGetDevice(&device) == hipSuccess && device == 0);
}

static void stress() {
  std::vector<std::thread> threads;
  for (unsigned t = 0; t < 16; t++) {
    threads.emplace_back([t] {
      for (unsigned round = 0; round < 4; round++) {
        auto devices = openAll(64);
        runChain(devices, 64, 4 * t + round, 12);
        closeAll(devices);
      }
    });
  }
  for (auto& thread : threads) thread.join();
}

int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(chains),   CASE(waitsDoNotBlock), CASE(pointersFindTheirOwner), CASE(callsWaitForOtherDrivers),
      CASE(contexts), CASE(stress),
  };
  return RUN_CASE(cases, argc, argv);
}
