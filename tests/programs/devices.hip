// Calls about the set of devices and of functions. `peers` needs two devices that are peers.
#include <atomic>
#include <thread>

#include "check.h"
#include "device_memory.h"

extern "C" hipError_t hipGetProcAddress(const char*, void**, int, uint64_t, int*) __attribute__((weak));
extern "C" hipError_t hipGetDriverEntryPoint(const char*, void**, unsigned long long, int*) __attribute__((weak));
extern "C" hipError_t hipGetDevicePropertiesR0600(void*, int) __attribute__((weak));

__global__ void addTo(int* to, const int* from) { *to += *from; }

static void lookup() {
  void* found;
  int status = -1, count = 0;
  CHECK_OK(hipGetProcAddress("hipGetDeviceCount", &found, 500, 0, &status));
  CHECK_EQ(status, 0);
  CHECK_OK(((hipError_t (*)(int*))found)(&count));
  CHECK_EQ(count, 1);
  CHECK_OK(hipGetProcAddress("hipGetDeviceProperties", &found, 600, 0, nullptr));
  CHECK(found == (void*)hipGetDevicePropertiesR0600);
  CHECK_OK(hipGetProcAddress("hipGetDeviceProperties", &found, 599, 0, nullptr));
  CHECK(found == (void*)hipGetDeviceProperties);
  CHECK_OK(hipGetDriverEntryPoint("hipMemcpy", &found, 0, &status));
  CHECK(found == (void*)hipMemcpy);
  for (const char* name : {"hipNoSuchCall", "malloc", "sigaction"}) {
    CHECK_EQ(hipGetProcAddress(name, &found, 600, 0, &status), hipErrorInvalidValue);
    CHECK(status == 1 && !found);
  }
  CHECK_EQ(hipGetProcAddress(nullptr, &found, 600, 0, &status), hipErrorInvalidValue);
  CHECK_EQ(hipGetProcAddress("hipFree", nullptr, 600, 0, &status), hipErrorInvalidValue);
}

static void hold(hipStream_t, hipError_t, void* open) {
  while (!static_cast<std::atomic<bool>*>(open)->load()) std::this_thread::yield();
}

static void peers() {
  int can = 0, *memory[2];
  hipStream_t streams[2];
  hipEvent_t done;
  CHECK_OK(hipDeviceCanAccessPeer(&can, 0, 1));
  CHECK_EQ(can, 1);
  CHECK_OK(hipDeviceCanAccessPeer(&can, 1, 1));
  CHECK_EQ(can, 0);
  CHECK_EQ(hipDeviceCanAccessPeer(&can, 0, -1), hipErrorInvalidDevice);
  CHECK_OK(hipDeviceGetP2PAttribute(&can, hipDevP2PAttrAccessSupported, 1, 0));
  CHECK_EQ(can, 1);
  uint32_t link = 9, hops = 9;
  CHECK_OK(hipExtGetLinkTypeAndHopCount(1, 0, &link, &hops));
  int isCPU;
  CHECK_OK(hipDeviceGetAttribute(&isCPU, hipDeviceAttributeIsLargeBar, 0));
  CHECK(link == (isCPU ? 0 : 2) && hops == 1);
  CHECK_EQ(hipExtGetLinkTypeAndHopCount(1, 1, &link, &hops), hipErrorInvalidValue);
  CHECK_EQ(hipExtGetLinkTypeAndHopCount(-1, 1, &link, &hops), hipErrorInvalidValue);
  CHECK_EQ(hipExtGetLinkTypeAndHopCount(0, 2, &link, &hops), hipErrorInvalidDevice);
  CHECK_EQ(hipExtGetLinkTypeAndHopCount(0, 1, &link, nullptr), hipErrorInvalidValue);
  CHECK_EQ(hipDeviceDisablePeerAccess(1), hipErrorPeerAccessNotEnabled);
  CHECK_OK(hipDeviceEnablePeerAccess(1, 0));
  CHECK_EQ(hipDeviceEnablePeerAccess(1, 0), hipErrorPeerAccessAlreadyEnabled);
  CHECK_EQ(hipDeviceEnablePeerAccess(0, 0), hipErrorInvalidDevice);
  for (int device : {0, 1}) {
    CHECK_OK(hipSetDevice(device));
    CHECK_OK(hipMalloc(&memory[device], sizeof(int)));
    CHECK_OK(hipMemsetD32(memory[device], 1 + device, 1));
    CHECK_OK(hipStreamCreate(&streams[device]));
  }
  CHECK_OK(hipEventCreate(&done));
  CHECK_EQ(hipEventRecord(done, streams[0]), hipErrorInvalidHandle);

  // Device 0 reads what device 1 has yet to write.
  std::atomic<bool> open{false};
  CHECK_OK(hipStreamAddCallback(streams[1], hold, &open, 0));
  CHECK_OK(hipMemsetD32Async(memory[1], 10, 1, streams[1]));
  CHECK_OK(hipEventRecord(done, streams[1]));
  CHECK_OK(hipSetDevice(0));
  CHECK_OK(hipStreamWaitEvent(streams[0], done, 0));
  addTo<<<1, 1, 0, streams[0]>>>(memory[0], memory[1]);
  CHECK_EQ(hipStreamQuery(streams[0]), hipErrorNotReady);
  open = true;
  CHECK_EQ(toHost(memory[0], 1)[0], 11);

  // A copy without a stream follows the work of both ends, whichever device is current.
  for (int current : {0, 1}) {
    open = false;
    CHECK_OK(hipSetDevice(current));
    CHECK_OK(hipStreamAddCallback(streams[0], hold, &open, 0));
    CHECK_OK(hipMemsetD32Async(memory[0], 20 + current, 1, streams[0]));
    std::thread opener([&] { std::this_thread::sleep_for(std::chrono::milliseconds(30)), open = true; });
    CHECK_OK(hipMemcpyPeer(memory[1], 1, memory[0], 0, sizeof(int)));
    CHECK_EQ(toHost(memory[1], 1)[0], 20 + current);
    opener.join();
  }
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(lookup), CASE(peers)};
  return RUN_CASE(cases, argc, argv);
}
