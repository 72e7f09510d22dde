// Work whose time must grow no faster than its size. Each case is its own baseline, at a tenth of the size.
#include <semaphore.h>

#include <algorithm>
#include <random>

#include "lane.h"

// As timeRounds, where `prepare` comes before each round and is not timed.
template <class Prepare, class Timed, class Check>
static void timePrepared(Prepare prepare, Timed timed, Check check) {
  while (getchar() != EOF) {
    prepare();
    double start = nanoseconds();
    timed();
    double spent = nanoseconds() - start;
    check();
    report(spent);
  }
}

// Holds a stream in a callback, which takes no CPU time meanwhile.
struct Hold {
  sem_t open;

  Hold() { sem_init(&open, 0, 0); }
  void begin(hipStream_t stream) {
    auto wait = [](hipStream_t, hipError_t, void* open) {
      while (sem_wait((sem_t*)open)) continue;
    };
    CHECK_OK(hipStreamAddCallback(stream, wait, &open, 0));
  }
  void end() { sem_post(&open); }
};

static void shuffle(std::vector<void*>& blocks) { std::shuffle(blocks.begin(), blocks.end(), std::mt19937()); }

static uint64_t poolBytes(hipMemPoolAttr attribute) {
  hipMemPool_t pool;
  uint64_t bytes;
  CHECK_OK(hipDeviceGetDefaultMemPool(&pool, 0));
  CHECK_OK(hipMemPoolGetAttribute(pool, attribute, &bytes));
  return bytes;
}

static void freeAsync() {
  Lane lane;
  std::vector<void*> blocks(size);
  timePrepared(
      [&] {
        for (void*& block : blocks) CHECK_OK(hipMallocAsync(&block, 64, lane.stream));
        shuffle(blocks);
      },
      [&] {
        for (void* block : blocks) CHECK_OK(hipFreeAsync(block, lane.stream));
        lane.wait();
      },
      [&] { CHECK_EQ(poolBytes(hipMemPoolAttrReservedMemCurrent), 0); });
}

// Half of the allocations are on another stream, which must pass all the freed blocks by.
static void poolReuse() {
  Lane busy, other;
  Hold hold;
  std::vector<void*> blocks(size);
  auto bytes = [](int i) { return 64 + i % 1000; };
  timePrepared(
      [&] {
        for (int i = 0; i < size / 2; i++) CHECK_OK(hipMallocAsync(&blocks[i], bytes(2 * i), busy.stream));
        hold.begin(busy.stream);
        for (int i = 0; i < size / 2; i++) CHECK_OK(hipFreeAsync(blocks[i], busy.stream));
      },
      [&] {
        for (int i = 0; i < size; i++) CHECK_OK(hipMallocAsync(&blocks[i], bytes(i), (i % 2 ? other : busy).stream));
      },
      [&] {
        CHECK_EQ(poolBytes(hipMemPoolAttrReservedMemCurrent), poolBytes(hipMemPoolAttrUsedMemCurrent));
        hold.end();
        for (void* block : blocks) CHECK_OK(hipFreeAsync(block, busy.stream));
        busy.wait();
      });
}

static void allocateAndFree() {
  std::vector<void*> blocks(size);
  timeRounds(
      [&] {
        for (void*& block : blocks) CHECK_OK(hipMalloc(&block, 64));
        shuffle(blocks);
        for (void* block : blocks) CHECK_OK(hipFree(block));
      },
      [&] {
        std::sort(blocks.begin(), blocks.end());
        CHECK(std::adjacent_find(blocks.begin(), blocks.end()) == blocks.end());
      });
}

static void backlog() {
  Lane lane;
  Hold hold;
  timeRounds(
      [&] {
        hold.begin(lane.stream);
        lane.launch(0, size);
        hold.end();
        lane.wait();
      },
      [&] { lane.expect(sumBelow(size)); });
}

static void transfers() {
  Lane lane;
  Hold hold;
  unsigned* word;
  CHECK_OK(hipMalloc(&word, sizeof *word));
  timeRounds(
      [&] {
        hold.begin(lane.stream);
        for (int i = 1; i <= size / 2; i++) {
          CHECK_OK(hipMemsetD32Async(word, i, 1, lane.stream));
          CHECK_OK(hipMemcpyAsync(lane.counter, word, sizeof *word, hipMemcpyDeviceToHost, lane.stream));
        }
        hold.end();
        lane.wait();
      },
      [&] { lane.expect(size / 2); });
}

// All the events are pending at once.
static void events() {
  Lane lane, follower;
  Hold hold;
  std::vector<hipEvent_t> events(size);
  timeRounds(
      [&] {
        hold.begin(lane.stream);
        for (int i = 0; i < size; i++) {
          CHECK_OK(hipEventCreate(&events[i]));
          lane.launch(i);
          CHECK_OK(hipEventRecord(events[i], lane.stream));
          CHECK_OK(hipStreamWaitEvent(follower.stream, events[i], 0));
        }
        hold.end();
        follower.wait();
        for (hipEvent_t event : events) CHECK_OK(hipEventDestroy(event));
      },
      [&] { lane.expect(sumBelow(size)); });
}

static void values() {
  Lane waiter, writer;
  timeRounds(
      [&] {
        for (int i = 1; i <= size; i++)
          CHECK_OK(hipStreamWaitValue32(waiter.stream, writer.counter, i, hipStreamWaitValueGte, ~0u));
        for (int i = 1; i <= size; i++) CHECK_OK(hipStreamWriteValue32(writer.stream, writer.counter, i, 0));
        waiter.wait();
        writer.wait();
      },
      [&] { writer.expect(size); });
}

// The null stream orders the launches, and each free waits for the whole device.
static void streams() {
  Lane lane;
  std::vector<hipStream_t> streams(size);
  timeRounds(
      [&] {
        for (hipStream_t& stream : streams) CHECK_OK(hipStreamCreate(&stream));
        for (int i = 0; i < size; i++) {
          void* block;
          CHECK_OK(hipMalloc(&block, 64));
          add<<<1, 1, 0, streams[i]>>>(lane.counter, i);
          add<<<1, 1>>>(lane.counter, i);
          CHECK_OK(hipFree(block));
        }
        for (hipStream_t stream : streams) CHECK_OK(hipStreamDestroy(stream));
      },
      [&] { lane.expect(2 * sumBelow(size)); });
}

// A graph that adds 0 to size - 1 to its lane's counter.
struct Graph {
  Lane lane;
  hipGraph_t graph;
  hipGraphExec_t exec;
  std::vector<hipGraphNode_t> nodes = std::vector<hipGraphNode_t>(size);

  // The kernels form a chain, and each also follows the first, which so has very many edges.
  void build() {
    CHECK_OK(hipGraphCreate(&graph, 0));
    for (int i = 0; i < size; i++) {
      void* arguments[] = {&lane.counter, &i};
      hipKernelNodeParams kernel = {};
      kernel.func = (void*)add, kernel.gridDim = kernel.blockDim = 1, kernel.kernelParams = arguments;
      hipGraphNode_t before[] = {nodes[0], nodes[std::max(i - 1, 0)]};
      CHECK_OK(hipGraphAddKernelNode(&nodes[i], graph, i ? before : nullptr, std::min(i, 2), &kernel));
    }
  }
  template <class Work>
  void capture(Work work) {
    CHECK_OK(hipStreamBeginCapture(lane.stream, hipStreamCaptureModeGlobal));
    work();
    CHECK_OK(hipStreamEndCapture(lane.stream, &graph));
  }
  void instantiate() { CHECK_OK(hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0)); }
  void launch() {
    CHECK_OK(hipGraphLaunch(exec, lane.stream));
    lane.wait();
  }
  void checkExec() {
    launch();
    lane.expect(sumBelow(size));
    CHECK_OK(hipGraphExecDestroy(exec));
  }
  void checkNodes(size_t expected) {
    size_t found;
    CHECK_OK(hipGraphGetNodes(graph, nullptr, &found));
    CHECK_EQ(found, expected);
    CHECK_OK(hipGraphDestroy(graph));
  }
};

static void graphAdd() {
  Graph g;
  timeRounds([&] { g.build(); }, [&] { g.checkNodes(size); });
}

static void graphCapture() {
  Graph g;
  timeRounds([&] { g.capture([&] { g.lane.launch(0, size); }); }, [&] { g.checkNodes(size); });
}

static void graphMemory() {
  Graph g;
  std::vector<void*> blocks(size);
  auto allocateAndFree = [&] {
    for (void*& block : blocks) CHECK_OK(hipMallocAsync(&block, 64, g.lane.stream));
    for (void* block : blocks) CHECK_OK(hipFreeAsync(block, g.lane.stream));
  };
  timeRounds([&] { g.capture(allocateAndFree); }, [&] { g.checkNodes(2 * size); });
}

static void graphInstantiate() {
  Graph g;
  g.build();
  timeRounds([&] { g.instantiate(); }, [&] { g.checkExec(); });
}

static void graphLaunch() {
  Graph g;
  g.build();
  g.instantiate();
  timeRounds([&] { g.launch(); }, [&] { g.lane.expect(sumBelow(size)); });
}

static void graphDestroy() {
  Graph g;
  timePrepared([&] { g.build(); },
               [&] {
                 for (int i = 1; i < size; i += 2) CHECK_OK(hipGraphDestroyNode(g.nodes[i]));
                 g.checkNodes(size - size / 2);
               },
               [&] { CHECK_EQ(hipGraphDestroyNode(g.nodes[0]), hipErrorInvalidValue); });
}

int main(int argc, char** argv) {
  const Case cases[] = {
      {"free-async", freeAsync},
      {"pool-reuse", poolReuse},
      {"malloc", allocateAndFree},
      {"backlog", backlog},
      {"transfers", transfers},
      {"events", events},
      {"values", values},
      {"streams", streams},
      {"graph-add", graphAdd},
      {"graph-capture", graphCapture},
      {"graph-memory", graphMemory},
      {"graph-instantiate", graphInstantiate},
      {"graph-launch", graphLaunch},
      {"graph-destroy", graphDestroy},
  };
  return runBenchmark(cases, argc, argv);
}
