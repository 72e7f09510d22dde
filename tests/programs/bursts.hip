// Launches in quick succession, which a CPU device is given in batches, and what a kernel keeps between launches.
#include <unistd.h>

#include <thread>
#include <vector>

#include "check.h"

// The result depends on every step and on their order.
static __host__ __device__ unsigned mixed(unsigned state, unsigned step) { return state * 31 + step; }

__global__ void mix(unsigned* state, unsigned step) { *state = mixed(*state, step); }

struct Wide {
  unsigned steps[24];
};

__global__ void mixWide(Wide wide, unsigned* state) {
  if (blockIdx.x == gridDim.x - 1 && threadIdx.x == 0) *state = mixed(*state, wide.steps[23] + gridDim.x + blockDim.x);
}

__global__ void sumShared(unsigned* sum, unsigned words) {
  extern __shared__ unsigned all[];
  for (unsigned i = threadIdx.x; i < words; i += blockDim.x) all[i] = i;
  __syncthreads();
  for (unsigned i = 0; threadIdx.x == 0 && i < words; i++) *sum += all[i];
}

struct Chain {
  hipStream_t stream;
  unsigned *state, expected = 0;

  explicit Chain(unsigned flags = hipStreamDefault) {
    CHECK_OK(hipStreamCreateWithFlags(&stream, flags));
    CHECK_OK(hipHostMalloc(&state, sizeof *state));
    *state = 0;
  }
  void burst(unsigned count, hipStream_t on) {
    for (unsigned i = 0; i < count; i++) {
      mix<<<1, 1, 0, on>>>(state, i);
      expected = mixed(expected, i);
    }
    CHECK_OK(hipGetLastError());
  }
  void burst(unsigned count = 100) { burst(count, stream); }
  void check() { CHECK_EQ(*(volatile unsigned*)state, expected); }
  void finish() {
    CHECK_OK(hipStreamSynchronize(stream));
    check();
  }
};

static void runsUnprompted() {
  Chain chain;
  for (unsigned count : {17, 40, 3000}) {
    chain.burst(count);
    while (*(volatile unsigned*)chain.state != chain.expected) usleep(100);
  }
}

// Whatever follows a burst comes after all of it.
static void keepsOrder() {
  Chain chain, other(hipStreamNonBlocking);
  hipEvent_t timed, untimed;
  CHECK_OK(hipEventCreate(&timed));
  CHECK_OK(hipEventCreateWithFlags(&untimed, hipEventDisableTiming));
  for (int round = 0; round < 5; round++) {
    unsigned seen = 0;
    chain.burst();
    CHECK_OK(hipMemcpy(&seen, chain.state, sizeof seen, hipMemcpyDeviceToHost));
    CHECK_EQ(seen, chain.expected);

    chain.burst();
    chain.burst(100, nullptr);
    chain.burst();
    chain.finish();

    for (hipEvent_t event : {timed, untimed}) {
      chain.burst();
      CHECK_OK(hipEventRecord(event, chain.stream));
      CHECK_OK(hipStreamWaitEvent(other.stream, event, 0));
      chain.burst(100, other.stream);
      CHECK_OK(hipStreamSynchronize(other.stream));
      chain.check();
    }

    Chain before = chain, after = chain;
    auto check = [](hipStream_t, hipError_t, void* copy) { ((Chain*)copy)->check(); };
    CHECK_OK(hipStreamAddCallback(chain.stream, check, &before, 0));
    chain.burst();
    after = chain;
    CHECK_OK(hipStreamAddCallback(chain.stream, check, &after, 0));
    chain.burst();
    while (hipStreamQuery(chain.stream) == hipErrorNotReady) usleep(10);
    chain.check();
    hipGetLastError();
  }
  chain.burst();
  CHECK_OK(hipStreamDestroy(chain.stream));
  CHECK_OK(hipDeviceSynchronize());
  chain.check();
}

static void mixesKernelsAndRefusals() {
  Chain chain;
  Wide wide = {};
  for (unsigned i = 0; i < 2000; i++) {
    unsigned grid = 1 + i % 3, block = 1 + i % 2;
    wide.steps[23] = i / 4;
    mixWide<<<grid, block, 0, chain.stream>>>(wide, chain.state);
    chain.expected = mixed(chain.expected, i / 4 + grid + block);
    chain.burst(i % 3);
    if (i % 100 == 99) {
      mix<<<1, 1, 1 << 30, chain.stream>>>(chain.state, 1);
      CHECK(hipGetLastError() != hipSuccess);
    }
  }
  chain.finish();
}

static void followsSharedMemorySizes() {
  Chain chain;
  for (unsigned words : {4, 4, 2048, 4, 8192, 8192, 2048}) {
    sumShared<<<1, 32, 4 * words, chain.stream>>>(chain.state, words);
    chain.expected += words * (words - 1) / 2;
  }
  chain.finish();
}

// Managed memory is never cached, so an address comes back from the driver as another allocation.
static void followsReallocation() {
  for (unsigned i = 0; i < 8; i++) {
    unsigned* state;
    CHECK_OK(hipMallocManaged(&state, 4096));
    *state = i;
    mix<<<1, 1>>>(state, 5);
    CHECK_OK(hipDeviceSynchronize());
    CHECK_EQ(*state, mixed(i, 5));
    CHECK_OK(hipFree(state));
  }
}

static void threadsShareAKernel() {
  std::vector<std::thread> threads;
  for (unsigned t = 0; t < 8; t++) {
    threads.emplace_back([t] {
      Chain chain(hipStreamNonBlocking);
      for (int round = 0; round < 20; round++) {
        chain.burst(1 + 9 * t);
        chain.finish();
      }
    });
  }
  for (auto& thread : threads) thread.join();
}

// A marker that borrows a kernel's event must not lend its time to an event.
static void timesThePlaceInTheStream() {
  Chain chain;
  hipEvent_t start, stop;
  CHECK_OK(hipEventCreate(&start));
  CHECK_OK(hipEventCreate(&stop));
  CHECK_OK(hipEventRecord(start, chain.stream));
  for (int i = 0; i < 3; i++) {
    chain.burst(1);
    chain.finish();
  }
  CHECK_OK(hipEventRecord(start, chain.stream));
  chain.burst(1);
  chain.finish();
  usleep(50 * 1000);
  CHECK_OK(hipEventRecord(stop, chain.stream));
  CHECK_OK(hipEventSynchronize(stop));
  float ms;
  CHECK_OK(hipEventElapsedTime(&ms, start, stop));
  CHECK(ms > 45);
}

int main() {
  runsUnprompted();
  keepsOrder();
  mixesKernelsAndRefusals();
  followsSharedMemorySizes();
  followsReallocation();
  threadsShareAKernel();
  timesThePlaceInTheStream();
  Chain left;
  left.burst(500);  // for the exit to deal with
  return passed();
}
