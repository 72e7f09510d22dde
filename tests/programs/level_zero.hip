// What only a strict device shows: device memory that the host cannot touch, large allocations, faults.
#include "check.h"
#include "device_memory.h"

__global__ void put(char* memory, size_t at, char value) { memory[at] = value; }

static void compute() {
  char* memory = toDevice<char>({0, 0});
  put<<<1, 1>>>(memory, 1, 7);
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(valueAt(memory + 1), 7);
  CHECK_OK(hipFree(memory));
}

// Leaves one of everything for the runtime to release.
static void litter() {
  hipStream_t stream;
  hipEvent_t event;
  char *pinned, *managed;
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipEventCreate(&event));
  CHECK_OK(hipHostMalloc(&pinned, 1));
  CHECK_OK(hipMallocManaged(&managed, 1));
  put<<<1, 1, 0, stream>>>(toDevice<char>({0}), 0, 1);
  CHECK_OK(hipEventRecord(event, stream));
}

static void over4GiB() {
  const size_t size = size_t(5) << 30;
  char* memory;
  CHECK_OK(hipMalloc(&memory, size));
  put<<<1, 1>>>(memory, size - 1, 9);
  CHECK_OK(hipGetLastError());
  CHECK_EQ(valueAt(memory + size - 1), 9);
}

// In the rest, device 0 is faulty and device 1 must go on working.
static void otherDeviceWorks() {
  CHECK_OK(hipSetDevice(1));
  compute();
}

static void cannotOpen() {
  void* memory;
  CHECK_EQ(hipMalloc(&memory, 1), hipErrorNotInitialized);
  otherDeviceWorks();
}

static void outOfMemory() {
  void *first, *second;
  CHECK_OK(hipMalloc(&first, 3 << 20));
  CHECK_EQ(hipMalloc(&second, 3 << 20), hipErrorOutOfMemory);
  CHECK_OK(hipFree(first));
  CHECK_OK(hipMalloc(&second, 3 << 20));
  compute();
  otherDeviceWorks();
}

static void lost() {
  compute();
  char* memory = toDevice<char>({0});
  hipStream_t stream, other;
  hipEvent_t event;
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipEventCreate(&event));
  CHECK_OK(hipSetDevice(1));
  CHECK_OK(hipStreamCreate(&other));
  CHECK_OK(hipSetDevice(0));
  put<<<1, 1, 0, stream>>>(memory, 0, 1);
  // These two race with the loss. If they come first, the other device must not wait for ever.
  (void)hipEventRecord(event, stream);
  (void)hipStreamWaitEvent(other, event, 0);
  CHECK_EQ(hipStreamSynchronize(stream), hipErrorLaunchFailure);
  CHECK_EQ(hipStreamQuery(stream), hipErrorLaunchFailure);
  char value;
  CHECK_EQ(hipMemcpy(&value, memory, 1, hipMemcpyDeviceToHost), hipErrorLaunchFailure);
  CHECK_EQ(hipMalloc(&memory, 1), hipErrorLaunchFailure);
  otherDeviceWorks();
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(compute), CASE(litter), CASE(over4GiB), CASE(cannotOpen), CASE(outOfMemory), CASE(lost)};
  return RUN_CASE(cases, argc, argv);
}
