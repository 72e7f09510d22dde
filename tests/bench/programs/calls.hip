// The cost of HIP's calls. opencl_calls.cpp and plain.cpp have the baselines.
#include "lane.h"

struct Link {
  Link* next;
  unsigned amount;
};

__global__ void chase(unsigned* counter, const Link* link) {
  for (; link; link = link->next) *counter += link->amount;
}

// `call` returns 0 when all is well.
template <class Call>
static void timeCall(Call call) {
  int wrong = 0;
  timeRounds(
      [&] {
        int found = 0;
        for (int i = 0, n = count; i < n; i++) found |= call();
        wrong = found;
      },
      [&] { CHECK_EQ(wrong, 0); });
}

static void getDevice() {
  int device = -1;
  timeCall([&] { return hipGetDevice(&device) | device; });
}

static void lastError() {
  CHECK_OK(hipSetDevice(0));
  timeCall([] { return hipGetLastError(); });
}

static void configuration() {
  dim3 grid, block;
  size_t shared;
  hipStream_t stream;
  timeCall([&] {
    int pushed = __hipPushCallConfiguration(dim3(3), dim3(5), 0, nullptr);
    return pushed | __hipPopCallConfiguration(&grid, &block, &shared, &stream) | (block.x - 5);
  });
}

// The driver is stub.c.
static void forwarded() {
  hipStream_t stream;
  CHECK_OK(hipStreamCreate(&stream));
  int priority = 0;
  timeCall([&] { return hipStreamGetPriority(stream, &priority) | (priority - 7); });
}

static void enqueue() {
  Lane lane;
  timeRounds([&] { lane.launch(0, count); },
             [&] {
               lane.wait();
               lane.expect(sumBelow(count));
             });
}

static void burst() {
  Lane lane;
  timeRounds(
      [&] {
        lane.launch(0, count);
        lane.wait();
      },
      [&] { lane.expect(sumBelow(count)); });
}

// Each launch follows a pause, which is not timed, so none is part of a burst.
static void single() {
  Lane lane;
  timeSpaced([&](int i) { lane.launch(i); },
             [&] {
               lane.wait();
               lane.expect(sumBelow(count));
             });
}

static void launchAndWait() {
  Lane lane;
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) {
          lane.launch(i);
          lane.wait();
        }
      },
      [&] { lane.expect(sumBelow(count)); });
}

static void threads() {
  std::vector<Lane> lanes(size);
  timeRounds(
      [&] {
        onThreads([&](int t) {
          lanes[t].launch(0, count);
          lanes[t].wait();
        });
      },
      [&] {
        for (Lane& lane : lanes) lane.expect(sumBelow(count));
      });
}

// Of `size` live allocations, the kernel is given the first, and finds the last through it.
static void chaseLinks() {
  Lane lane;
  std::vector<Link*> live(size);
  for (Link*& links : live) CHECK_OK(hipMalloc(&links, 2 * sizeof(Link)));
  const Link head = {live.back() + 1, 1}, tail = {nullptr, 2};
  CHECK_OK(hipMemcpy(live.front(), &head, sizeof head, hipMemcpyHostToDevice));
  CHECK_OK(hipMemcpy(head.next, &tail, sizeof tail, hipMemcpyHostToDevice));
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) chase<<<1, 1, 0, lane.stream>>>(lane.counter, live.front());
      },
      [&] {
        lane.wait();
        lane.expect(3 * count);
      });
}

static void allocateAndFree() {
  void* memory;
  CHECK_OK(hipMalloc(&memory, size));
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) {
          CHECK_OK(hipFree(memory));
          CHECK_OK(hipMalloc(&memory, size));
        }
      },
      [&] {
        int sent = rand(), got = -1;
        CHECK_OK(hipMemcpy(memory, &sent, sizeof sent, hipMemcpyHostToDevice));
        CHECK_OK(hipMemcpy(&got, memory, sizeof got, hipMemcpyDeviceToHost));
        CHECK_EQ(got, sent);
      });
}

template <unsigned flags>
static void event() {
  Lane lane;
  hipEvent_t event;
  CHECK_OK(hipEventCreateWithFlags(&event, flags));
  auto recordAndWait = [&] {
    CHECK_OK(hipEventRecord(event, lane.stream));
    CHECK_OK(hipEventSynchronize(event));
  };
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) recordAndWait();
      },
      [&] {
        lane.launch(5);
        recordAndWait();
        lane.expect(5);
      });
}

// Copies go to the device and back by turns.
static void smallCopy() {
  std::vector<char> sent(size, 1), got(size);
  void* memory;
  CHECK_OK(hipMalloc(&memory, size));
  timeRounds(
      [&] {
        for (int i = 0; i < count; i += 2) {
          CHECK_OK(hipMemcpy(memory, sent.data(), size, hipMemcpyHostToDevice));
          CHECK_OK(hipMemcpy(got.data(), memory, size, hipMemcpyDeviceToHost));
        }
      },
      [&] {
        CHECK(got == sent);
        sent.assign(size, sent[0] + 1);
      });
}

static void graph() {
  Lane lane;
  hipGraph_t graph;
  hipGraphExec_t replay;
  CHECK_OK(hipStreamBeginCapture(lane.stream, hipStreamCaptureModeGlobal));
  lane.launch(0, size);
  CHECK_OK(hipStreamEndCapture(lane.stream, &graph));
  CHECK_OK(hipGraphInstantiate(&replay, graph, nullptr, nullptr, 0));
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) {
          CHECK_OK(hipGraphLaunch(replay, lane.stream));
          lane.wait();
        }
      },
      [&] { lane.expect(count * sumBelow(size)); });
}

// From the first device to the last.
static void across() {
  int devices;
  CHECK_OK(hipGetDeviceCount(&devices));
  CHECK(devices > 1);
  void *from, *to;
  CHECK_OK(hipSetDevice(devices - 1));
  CHECK_OK(hipMalloc(&to, size));
  CHECK_OK(hipSetDevice(0));
  CHECK_OK(hipMalloc(&from, size));
  std::vector<unsigned char> got(size);
  unsigned char byte = 0;
  auto refill = [&] {
    CHECK_OK(hipMemset(from, ++byte, size));
    CHECK_OK(hipDeviceSynchronize());
  };
  refill();
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) CHECK_OK(hipMemcpyPeer(to, devices - 1, from, 0, size));
        CHECK_OK(hipDeviceSynchronize());
      },
      [&] {
        CHECK_OK(hipMemcpy(got.data(), to, size, hipMemcpyDeviceToHost));
        CHECK(got[0] == byte && !memcmp(got.data(), got.data() + 1, size - 1));
        refill();
      });
}

static void start() {
  Lane lane;
  lane.launch(5);
  lane.wait();
  lane.expect(5);
  report(0);
}

static void manyLaunches() {
  Lane lane;
  weighRounds([&] {
    for (int i = 0; i < count; i++) {
      lane.launch(i);
      if (i % launchesInFlight == 0) lane.wait();
    }
    lane.wait();
    lane.expect(sumBelow(count));
  });
}

static void manyCycles() {
  weighRounds([] {
    for (int i = 0; i < count; i++) {
      hipStream_t stream;
      hipEvent_t event;
      void* memory;
      CHECK_OK(hipStreamCreate(&stream));
      CHECK_OK(hipEventCreate(&event));
      CHECK_OK(hipMalloc(&memory, size));
      int got = -1;
      CHECK_OK(hipMemcpyAsync(memory, &i, sizeof i, hipMemcpyHostToDevice, stream));
      CHECK_OK(hipMemcpyAsync(&got, memory, sizeof got, hipMemcpyDeviceToHost, stream));
      CHECK_OK(hipEventRecord(event, stream));
      CHECK_OK(hipEventSynchronize(event));
      CHECK_EQ(got, i);
      CHECK_OK(hipFree(memory));
      CHECK_OK(hipEventDestroy(event));
      CHECK_OK(hipStreamDestroy(stream));
    }
  });
}

int main(int argc, char** argv) {
  const Case cases[] = {
      {"get-device", getDevice},
      {"last-error", lastError},
      {"configuration", configuration},
      {"forwarded", forwarded},
      {"enqueue", enqueue},
      {"single", single},
      {"burst", burst},
      {"launch", launchAndWait},
      {"threads", threads},
      {"chase", chaseLinks},
      {"malloc", allocateAndFree},
      {"event", event<hipEventDisableTiming>},
      {"timed-event", event<hipEventDefault>},
      {"copy", smallCopy},
      {"graph", graph},
      {"across", across},
      {"start", start},
      {"flat-launches", manyLaunches},
      {"flat-cycles", manyCycles},
  };
  return runBenchmark(cases, argc, argv);
}
