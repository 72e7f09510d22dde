// Atomic loads and stores, between a kernel and the host and between warps.
#include <chrono>
#include <thread>

#include "kernel_check.h"

// The generic forms leave the fewest traces in the back end's output.
__host__ __device__ int loadGeneric(int* p) {
  int value;
  __atomic_load(p, &value, __ATOMIC_SEQ_CST);
  return value;
}

__host__ __device__ void store(int* p, int value) {
#ifdef GENERIC
  __atomic_store(p, &value, __ATOMIC_SEQ_CST);
#else
  __atomic_store_n(p, value, __ATOMIC_SEQ_CST);
#endif
}

__host__ __device__ int load(int* p) {
#ifdef GENERIC
  return loadGeneric(p);
#else
  return __atomic_load_n(p, __ATOMIC_SEQ_CST);
#endif
}

// One side of Dekker's protocol, which has a cache line to itself.
struct alignas(64) Side {
  int round;
  alignas(64) int flag;
};

constexpr int rounds = 1 << 18;

// In each round, each side raises its flag and then looks at the other's. They must not both miss it.
__host__ __device__ bool missesTheOther(Side* own, Side* other, int round) {
  store(&own->round, round);
  while (load(&other->round) < round) continue;
  store(&own->flag, round);
  return load(&other->flag) < round;
}

__global__ void deviceSide(Side* sides, bool* missed) {
  for (int round = 1; round < rounds; round++) missed[round] = missesTheOther(sides + 1, sides, round);
}

template <class T>
static T* pinned(size_t count) {
  T* p;
  CHECK_OK(hipHostMalloc(&p, count * sizeof(T), hipHostMallocCoherent));
  memset(p, 0, count * sizeof(T));
  return p;
}

static void awaitStart(int* sign) {
  CHECK_OK(hipGetLastError());
  while (!load(sign)) (void)hipStreamQuery(nullptr), std::this_thread::yield();
}

static void storeBuffering() {
  Side* sides = pinned<Side>(2);
  bool* missed = pinned<bool>(rounds);
  std::vector<char> hostMissed(rounds);
  deviceSide<<<1, 1>>>(sides, missed);
  awaitStart(&sides[1].round);
  // On one processor a round takes a time slice, so the host may give up early.
  const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(2);
  int round = 1;
  for (; round < rounds && std::chrono::steady_clock::now() < end; round++)
    hostMissed[round] = missesTheOther(sides, sides + 1, round);
  store(&sides->round, rounds);
  CHECK_OK(hipDeviceSynchronize());
  for (int i = 1; i < round; i++) CHECK(!missed[i] || !hostMissed[i]);
}

__global__ void waitForHost(int* words, int* spins) {
  store(words, 1);
  while (!loadGeneric(words + 1)) continue;
  store(words, 2);
  int own = 0;
  while (loadGeneric(words + 1) < 2) spins[own++ % 4]++;
}

static void waitingForTheHost() {
  int* words = pinned<int>(2);
  Buffer<int> spins(4);
  waitForHost<<<1, 1>>>(words, spins);
  awaitStart(words);
  for (int step = 1; step <= 2; step++) {
    while (load(words) < step) std::this_thread::yield();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    store(words + 1, step);
  }
  CHECK_OK(hipDeviceSynchronize());
}

// The first warps wait for the last, which a CPU would otherwise never start.
__global__ void waitForWarp(int* words, int* out) {
  bool* ready = (bool*)(words + 1) + 1;
  if (threadIdx.x == 64) {
    words[2] = 7;
    store(words, 5);
    __atomic_store_n(ready, true, __ATOMIC_RELEASE);
  } else if (threadIdx.x == 0) {
    int seen;
    do __atomic_load(words, &seen, __ATOMIC_ACQUIRE);
    while (!seen);
    out[0] = seen + words[2];
  } else if (threadIdx.x == 32) {
    while (!__atomic_load_n(ready, __ATOMIC_ACQUIRE)) continue;
    out[1] = 5 + words[2];
  }
}

static void waitingForAWarp() {
  Buffer<int> words(3), out(2);
  waitForWarp<<<1, 96>>>(words, out);
  CHECK_EACH(out, 12);
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(storeBuffering), CASE(waitingForTheHost), CASE(waitingForAWarp)};
  return runCases(cases, argc, argv);
}
