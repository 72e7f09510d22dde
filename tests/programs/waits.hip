// Waits that must end, or must not, whatever the timing: those of streams for a value, of the host, and of the exit.
#include <unistd.h>

#include <atomic>
#include <cstdint>
#include <functional>
#include <thread>

#include "device_memory.h"
#include "newer_streams.h"

static hipStream_t newStream() {
  hipStream_t stream;
  CHECK_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  return stream;
}

template <class T>
static T* pinned(size_t count = 1) {
  T* memory;
  CHECK_OK(hipHostMalloc(&memory, count * sizeof(T), hipHostMallocPortable));
  return memory;
}

// A wait that has missed its value would never end.
static bool finishes(hipStream_t stream) {
  for (int i = 0; i < 20000 && hipStreamQuery(stream) == hipErrorNotReady; i++) usleep(1000);
  return hipStreamQuery(stream) == hipSuccess;
}

// Keeps a stream in a callback.
struct Hold {
  std::atomic<bool> released = false;

  explicit Hold(hipStream_t stream) {
    auto wait = [](void* released) {
      while (!*(std::atomic<bool>*)released) usleep(100);
    };
    CHECK_OK(hipLaunchHostFunc(stream, wait, &released));
  }
};

template <class T>
static void wait(hipStream_t stream, T* word, T value, unsigned comparison = hipStreamWaitValueEq, T mask = ~T(0)) {
  CHECK_OK(sizeof(T) == 8 ? hipStreamWaitValue64(stream, word, value, comparison, mask)
                          : hipStreamWaitValue32(stream, word, value, comparison, mask));
}

template <class T>
static void write(hipStream_t stream, T* word, T value) {
  CHECK_OK(sizeof(T) == 8 ? hipStreamWriteValue64(stream, word, value, 0) : hipStreamWriteValue32(stream, word, value, 0));
}

template <class T>
static T everyByte(unsigned char byte) {
  return T(0x0101010101010101ull * byte);
}

template <class T>
__global__ void store(T* word, T value) {
  *word = value;
}

static hipGraphExec_t captured(hipStream_t stream, std::function<void()> work) {
  hipGraph_t graph;
  hipGraphExec_t exec;
  CHECK_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeRelaxed));
  work();
  CHECK_OK(hipStreamEndCapture(stream, &graph));
  CHECK_OK(hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0));
  CHECK_OK(hipGraphDestroy(graph));
  return exec;
}

// Each way of writing gives every byte of the word one value, and at once another. The word has neighbours on both sides.
template <class T>
static void everyWayOfWriting(hipStream_t waiter, hipStream_t writer, T* word, bool writerOwnsIt) {
  T* sources = pinned<T>(256);
  for (int i = 0; i < 256; i++) sources[i] = everyByte<T>(i);
  using Put = std::function<void(unsigned char)>;
  Put byValue = [&](unsigned char byte) { write(writer, word, everyByte<T>(byte)); };
  Put byFill = [&](unsigned char byte) { CHECK_OK(hipMemsetAsync(word - 1, byte, 3 * sizeof(T), writer)); };
  Put byCopy = [&](unsigned char byte) { CHECK_OK(hipMemcpyAsync(word, &sources[byte], sizeof(T), hipMemcpyDefault, writer)); };
  auto twice = [](Put put) { return [=](unsigned char first, unsigned char second) { put(first), put(second); }; };
  std::vector<std::function<void(unsigned char, unsigned char)>> ways = {
      twice(byValue),
      twice(byCopy),
      [&](unsigned char first, unsigned char second) {
        int kind = sizeof(T) == 8 ? writeValue64 : writeValue32;
        hipStreamBatchMemOpParams batch[] = {{kind, word, everyByte<T>(first), 0}, {kind, word, everyByte<T>(second), 0}};
        CHECK_OK(hipStreamBatchMemOp(writer, 2, batch, 0));
      },
  };
  if (writerOwnsIt) {
    ways.push_back(twice(byFill));
    ways.push_back([&](unsigned char first, unsigned char second) {
      store<<<1, 1, 0, writer>>>(word, everyByte<T>(first));
      byFill(second);
    });
    for (Put put : {byValue, byFill, byCopy}) {
      ways.push_back([=](unsigned char first, unsigned char second) {
        hipGraphExec_t exec = captured(writer, [&] { put(first), put(second); });
        CHECK_OK(hipGraphLaunch(exec, writer));
        CHECK_OK(hipGraphExecDestroy(exec));
      });
    }
  }
  const struct {
    unsigned comparison;
    unsigned char value, meets, fails;
  } rows[] = {{hipStreamWaitValueGte, 5, 6, 4},
              {hipStreamWaitValueEq, 5, 5, 6},
              {hipStreamWaitValueAnd, 4, 12, 3},
              {hipStreamWaitValueNor, 1, 1, 0xfe}};
  for (auto row : rows) {
    for (auto& way : ways) {
      byValue(row.fails);
      CHECK_OK(hipStreamSynchronize(writer));
      CHECK_OK(hipStreamSynchronize(waiter));
      wait(waiter, word, everyByte<T>(row.value), row.comparison);
      way(row.meets, row.fails);
      CHECK(finishes(waiter));
    }
  }
  CHECK_OK(hipStreamSynchronize(writer));
  CHECK_OK(hipHostFree(sources));
}

static void bothWidths(hipStream_t waiter, hipStream_t writer, uint64_t* three, bool writerOwnsIt = true) {
  everyWayOfWriting(waiter, writer, three + 1, writerOwnsIt);
  everyWayOfWriting(waiter, writer, (uint32_t*)three + 3, writerOwnsIt);
}

// The writes are queued before anything has ever waited on the word.
static void writesQueuedFirst(hipStream_t waiter, hipStream_t writer) {
  uint64_t *signal, *plain = toDevice(std::vector<uint64_t>(1));
  CHECK_OK(hipExtMallocWithFlags((void**)&signal, 8, hipMallocSignalMemory));
  *signal = 0;
  Hold hold(writer);
  for (uint64_t step : {1, 2}) write(writer, plain, step);
  for (int step : {1, 2}) CHECK_OK(hipMemsetD32Async(signal, step, 1, writer));
  CHECK_OK(hipStreamSynchronize(waiter));
  wait<uint64_t>(waiter, plain, 1);
  wait<uint64_t>(waiter, signal, 1);
  hold.released = true;
  CHECK(finishes(waiter));
  CHECK_OK(hipStreamSynchronize(writer));
}

// A stream that has not reached its wait must not take a value that has gone by then.
static void valueBeforeTheWait(hipStream_t waiter, hipStream_t writer) {
  uint64_t* word = pinned<uint64_t>();
  Hold hold(waiter);
  wait<uint64_t>(waiter, word, 1);
  for (uint64_t step : {1, 2}) write(writer, word, step);
  CHECK_OK(hipStreamSynchronize(writer));
  hold.released = true;
  usleep(20000);
  CHECK_EQ(hipStreamQuery(waiter), hipErrorNotReady);
  write<uint64_t>(writer, word, 1);
  CHECK(finishes(waiter));
}

// One stream says that it is ready and waits. The other answers with a value that it takes back at once.
static void handshakes(hipStream_t waiter, hipStream_t writer) {
  uint32_t *ready = pinned<uint32_t>(), *answer = pinned<uint32_t>();
  Hold hold(waiter);
  for (uint32_t turn = 1; turn <= 500; turn++) {
    write(waiter, ready, turn), wait(waiter, answer, turn);
    wait(writer, ready, turn), write(writer, answer, turn), write(writer, answer, 0u);
  }
  hold.released = true;
  CHECK(finishes(waiter) && finishes(writer));
}

// Even the first query finds a stream idle whose wait has ended. A busy machine may be late in some rounds.
static void idleAfterAWait(hipStream_t waiter) {
  uint32_t* word = pinned<uint32_t>();
  int idle = 0;
  for (int round = 0; round < 10; round++) {
    wait(waiter, word, 0u);
    usleep(50000);
    idle += hipStreamQuery(waiter) == hipSuccess;
    CHECK_OK(hipStreamSynchronize(waiter));
  }
  CHECK(idle >= 5);
}

static void briefValues() {
  hipStream_t waiter = newStream(), writer = newStream();
  bothWidths(waiter, writer, toDevice(std::vector<uint64_t>(3)));
  bothWidths(waiter, writer, pinned<uint64_t>(3));
  writesQueuedFirst(waiter, writer);
  valueBeforeTheWait(waiter, writer);
  handshakes(waiter, writer);
  idleAfterAWait(waiter);
}

static void briefValuesAcrossDrivers() {
  hipStream_t streams[2];
  uint64_t* memory[2];
  for (int d = 0; d < 2; d++) {
    CHECK_OK(hipSetDevice(d));
    streams[d] = newStream(), memory[d] = toDevice(std::vector<uint64_t>(3));
  }
  for (int d = 0; d < 2; d++) {
    bothWidths(streams[1 - d], streams[d], memory[d]);
    bothWidths(streams[d], streams[1 - d], memory[d], false);
  }
}

__global__ void spinUntil(volatile int* flag, volatile int* began) {
  *began = 1;
  while (!*flag) __threadfence_system();
}

// The awaited kernel ends once the other has begun. If no thread is free for that, the host ends it.
static void waitBesideASpinningKernel() {
  hipStream_t awaited = newStream(), spinning = newStream();
  hipEvent_t past;
  CHECK_OK(hipEventCreate(&past));
  CHECK_OK(hipEventRecord(past, awaited));
  for (int round = 0; round < 3; round++) {
    int* flags = pinned<int>(3);
    volatile int *awaitedBegan = flags, *spinningBegan = flags + 1, *end = flags + 2;
    spinUntil<<<1, 1, 0, awaited>>>(spinningBegan, awaitedBegan);
    std::thread host([=] {
      usleep(300000);
      *spinningBegan = 1;
    });
    while (!*awaitedBegan && !*spinningBegan) usleep(100);
    spinUntil<<<1, 1, 0, spinning>>>(end, spinningBegan);
    CHECK_OK(hipStreamSynchronize(awaited));
    // A wait that could end at once does not end a stream's earlier work.
    CHECK_OK(hipStreamWaitEvent(spinning, past, 0));
    usleep(20000);
    CHECK_EQ(hipStreamQuery(spinning), hipErrorNotReady);
    *end = 1;
    host.join();
    CHECK_OK(hipStreamSynchronize(spinning));
  }
}

__global__ void say(bool aloud = true) {
  if (aloud) printf("the kernel has run\n");
}

// Compiling must not use up the time of a slow callback.
static void compileSay() {
  say<<<1, 1>>>(false);
  CHECK_OK(hipDeviceSynchronize());
}

// The callback takes longer than the exit waits for kernels that show nothing.
static void exitBeforeSlowWork() {
  compileSay();
  CHECK_OK(hipLaunchHostFunc(nullptr, [](void*) { sleep(11); }, nullptr));
  say<<<1, 1>>>();
  CHECK_OK(hipLaunchHostFunc(nullptr, [](void*) { puts("the callback has run"); }, nullptr));
}

// The callback takes longer than the exit waits for a value that nothing can write.
static void exitBeforeALateValue() {
  compileSay();
  hipStream_t waiter = newStream(), writer = newStream();
  uint32_t* word = pinned<uint32_t>();
  wait(waiter, word, 1u);
  say<<<1, 1, 0, waiter>>>();
  CHECK_OK(hipLaunchHostFunc(waiter, [](void*) { puts("the callback has run"); }, nullptr));
  CHECK_OK(hipLaunchHostFunc(writer, [](void*) { sleep(3); }, nullptr));
  write(writer, word, 1u);
}

static void exitInACallback() {
  CHECK_OK(hipLaunchHostFunc(nullptr, [](void*) { exit(passed()); }, nullptr));
  for (;;) pause();
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(briefValues),        CASE(briefValuesAcrossDrivers), CASE(waitBesideASpinningKernel),
                        CASE(exitBeforeSlowWork), CASE(exitBeforeALateValue),     CASE(exitInACallback)};
  return RUN_CASE(cases, argc, argv);
}
