// The CPU driver's threads must run all work, whatever the program's own threads do, and must then leave the cores alone.
#include <dirent.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <fstream>
#include <random>
#include <string>
#include <thread>

#include "device_memory.h"

static hipStream_t newStream() {
  hipStream_t stream;
  CHECK_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  return stream;
}

static volatile int* zeros(size_t count) {
  int* memory;
  CHECK_OK(hipHostMalloc(&memory, count * sizeof(int)));
  return (int*)memset(memory, 0, count * sizeof(int));
}

static int units() {
  int count;
  CHECK_OK(hipDeviceGetAttribute(&count, hipDeviceAttributeMultiprocessorCount, 0));
  return count;
}

// It makes no HIP call.
template <class Condition>
static bool comesTrue(Condition holds) {
  auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!holds() && std::chrono::steady_clock::now() < deadline) usleep(200);
  return holds();
}

// A block adds to its counter only if it and its neighbour's have been left right by the launch before.
__global__ void step(const int* before, int* after, int round, int delay) {
  for (volatile int i = 0; i < (blockIdx.x % 7 ? delay : 5 * delay); i = i + 1) {
  }
  if (before[(blockIdx.x + gridDim.x / 2) % gridDim.x] == round && threadIdx.x == 0) after[blockIdx.x] += 2;
}

// The launches are of any length, and the host joins them at any point, or not at all.
static void everyBlockRunsOnceInOrder() {
  std::vector<std::thread> threads;
  for (int seed = 0; seed < 3; seed++) {
    threads.emplace_back([seed] {
      std::mt19937 random(seed);
      hipStream_t streams[] = {newStream(), newStream()};
      hipEvent_t event;
      CHECK_OK(hipEventCreate(&event));
      for (int grid = 0, on = 0; grid < 40; grid++) {
        const int blocks = 1 + random() % (2 << random() % 11), rounds = 60;
        int* counters[] = {(int*)zeros(blocks), (int*)zeros(blocks)};
        std::fill_n(counters[1], blocks, -1);
        for (int round = 0; round < rounds; round++) {
          int delay = random() % 8 ? 0 : random() % 100;
          step<<<blocks, 32, 0, streams[on]>>>(counters[round % 2], counters[1 - round % 2], round, delay);
          switch (random() % 12) {
            case 0: CHECK_OK(hipStreamSynchronize(streams[on])); break;
            case 1: usleep(random() % 300); break;
            case 2:
              CHECK_OK(hipEventRecord(event, streams[on]));
              CHECK_OK(hipStreamWaitEvent(streams[on = 1 - on], event, 0));
              break;
            case 3: CHECK_OK(hipEventSynchronize(event)); break;
          }
        }
        CHECK_OK(hipStreamSynchronize(streams[on]));
        for (int i = 0; i < blocks; i++) CHECK_EQ(counters[0][i], rounds);
      }
    });
  }
  for (auto& thread : threads) thread.join();
}

__global__ void arriveAndSpin(volatile int* arrived, volatile int* go) {
  arrived[blockIdx.x] = 1;
  while (!*go) {
  }
}

// The loop is counted, so the compiler does not take it for a wait.
__global__ void arriveAndLinger(volatile int* arrived, long polls) {
  arrived[blockIdx.x] = 1;
  for (long i = 0; i < polls; i++) (void)*arrived;
}

static void aShortKernelMayTurnLong() {
  const int blocks = units();
  volatile int *arrived = zeros(blocks), *go = zeros(1);
  *go = 1;
  for (int i = 0; i < 100; i++) arriveAndSpin<<<blocks, 1>>>(arrived, go), arriveAndLinger<<<blocks, 1>>>(arrived, 0);
  CHECK_OK(hipDeviceSynchronize());
  auto allArrive = [&] { return comesTrue([&] { return std::count(arrived, arrived + blocks, 1) == blocks; }); };

  std::fill_n(arrived, blocks, 0);
  *go = 0;
  arriveAndSpin<<<blocks, 1>>>(arrived, go);
  CHECK(allArrive());
  *go = 1;
  CHECK_OK(hipDeviceSynchronize());

  std::fill_n(arrived, blocks, 0);
  arriveAndLinger<<<blocks, 1>>>(arrived, 1L << 60);
  CHECK(allArrive());
  _Exit(passed());  // that kernel never ends
}

// Nothing else is queued, and the driver has had the time to fall asleep.
static void blocksThatWaitGetThreads() {
  const int blocks = units() + 3;
  volatile int *arrived = zeros(blocks), *go = zeros(1);
  for (int round = 0; round < 3; round++) {
    std::fill_n(arrived, blocks, 0);
    *go = 0;
    usleep(100000);
    arriveAndSpin<<<blocks, 1>>>(arrived, go);
    CHECK(comesTrue([&] { return std::count(arrived, arrived + blocks, 1) == blocks; }));
    *go = 1;
    CHECK_OK(hipDeviceSynchronize());
  }
}

static void spinningStreamsStarveNone() {
  const int count = 3 * units() + 2;
  volatile int *arrived = zeros(count), *go = zeros(1);
  for (int i = 0; i < count; i++) arriveAndSpin<<<1, 1, 0, newStream()>>>(arrived + i, go);
  CHECK(comesTrue([&] { return std::count(arrived, arrived + count, 1) == count; }));
  *go = 1;
  CHECK_OK(hipDeviceSynchronize());
}

// With all the workers busy, it is the waiting thread that runs the first kernel.
static void aWaitingThreadStopsAtItsEvent() {
  volatile int *arrived = zeros(units() + 1), *go = zeros(1);
  for (int i = 0; i < units(); i++) arriveAndSpin<<<1, 1, 0, newStream()>>>(arrived + i, go);
  CHECK(comesTrue([&] { return std::count(arrived, arrived + units(), 1) == units(); }));
  hipEvent_t event;
  CHECK_OK(hipEventCreateWithFlags(&event, hipEventDisableTiming));
  hipStream_t stream = newStream();
  for (int round = 0; round < 20; round++) {
    volatile int* later = zeros(1);
    arriveAndLinger<<<1, 1, 0, stream>>>(arrived + units(), 0);
    CHECK_OK(hipEventRecord(event, stream));
    arriveAndSpin<<<1, 1, 0, stream>>>(arrived + units(), later);
    CHECK_OK(hipEventSynchronize(event));
    *later = 1;
    CHECK_OK(hipStreamSynchronize(stream));
    usleep(1000);
  }
  *go = 1;
  CHECK_OK(hipDeviceSynchronize());
}

static volatile int* alarmed;
static volatile pid_t alarmedThread;

static void signalsReachAThreadThatRunsBlocks() {
  volatile int* arrived = zeros(units());
  alarmed = zeros(1);
  signal(SIGALRM, [](int) { alarmedThread = gettid(), *alarmed = 1; });
  for (int round = 0; round < 10; round++) {
    *alarmed = 0;
    usleep(2000);  // so that the workers sleep
    arriveAndSpin<<<units(), 1>>>(arrived, alarmed);
    ualarm(5000, 0);
    CHECK_OK(hipDeviceSynchronize());
    CHECK_EQ(alarmedThread, getpid());
  }
}

static void aThreadThatBlocksFaultsSurvivesThem() {
  CHECK_OK(hipFree(nullptr));
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, nullptr);
  for (int round = 0; round < 20; round++) {
    usleep(2000);  // so that the workers sleep
    arriveAndLinger<<<64, 1>>>(nullptr, 0);
    CHECK_EQ(hipDeviceSynchronize(), hipErrorIllegalAddress);
    CHECK_OK(hipDeviceReset());
  }
}

// The handler most likely interrupts a block, which can then never end.
static void exitInAHandler() {
  static volatile int* arrived = zeros(64);
  arriveAndLinger<<<64, 1>>>(arrived, 0);
  CHECK_OK(hipDeviceSynchronize());
  atexit([] { (void)hipDeviceSynchronize(); });
  signal(SIGALRM, [](int) { exit(passed()); });
  for (int round = 0;; round++) {
    usleep(2000);  // so that the workers sleep
    arriveAndLinger<<<64, 1>>>(arrived, 10000000);
    if (round == 1) ualarm(5000, 0);
    CHECK_OK(hipDeviceSynchronize());
  }
}

// For each thread with a name that starts so, its state, its cores and how often it has left one.
static std::vector<std::string> threadsNamed(const std::string& name) {
  std::vector<std::string> found;
  DIR* tasks = opendir("/proc/self/task");
  while (dirent* task = readdir(tasks)) {
    std::ifstream status(std::string("/proc/self/task/") + task->d_name + "/status");
    std::string line, facts;
    if (!getline(status, line) || line.rfind("Name:\t" + name, 0)) continue;
    while (getline(status, line)) {
      if (!line.rfind("State:", 0) || !line.rfind("Cpus_allowed_list:", 0) || line.find("ctxt_switches") != line.npos)
        facts += line + "\n";
    }
    found.push_back(facts);
  }
  closedir(tasks);
  return found;
}

static void idleThreadsSleep() {
  spinningStreamsStarveNone();
  CHECK(comesTrue([] {
    auto before = threadsNamed("hipicd-");
    usleep(300000);
    auto runs = [](const std::string& facts) { return facts.find("(sleeping)") == facts.npos; };
    return before == threadsNamed("hipicd-") && std::none_of(before.begin(), before.end(), runs);
  }));
  CHECK_EQ(threadsNamed("hipicd-worker").size(), units());
}

// The runtime waits for each destroyed stream's work.
static void blockedStreamsHoldFewThreads() {
  enum { STREAMS = 1000 };
  volatile int *arrived = zeros(1 + STREAMS), *go = zeros(1);
  arriveAndSpin<<<1, 1>>>(arrived + STREAMS, go);
  for (int i = 0; i < STREAMS; i++) {
    hipStream_t stream;
    CHECK_OK(hipStreamCreate(&stream));
    arriveAndLinger<<<1, 1, 0, stream>>>(arrived + i, 0);
    CHECK_OK(hipStreamDestroy(stream));
  }
  usleep(500000);
  CHECK(threadsNamed("").size() < 150);
  *go = 1;
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(std::count(arrived, arrived + STREAMS, 1), STREAMS);
}

static void threadsFollowTheAffinityMask() {
  int core = sched_getcpu();
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(core, &one);
  CHECK_OK(sched_setaffinity(0, sizeof one, &one));
  CHECK_EQ(units(), 1);
  volatile int* arrived = zeros(64);
  arriveAndLinger<<<64, 1>>>(arrived, 1000000);
  CHECK(comesTrue([&] { return std::count(arrived, arrived + 64, 1) == 64; }));
  auto workers = threadsNamed("hipicd-worker");
  CHECK_EQ(workers.size(), 1);
  CHECK(workers[0].find("list:\t" + std::to_string(core) + "\n") != std::string::npos);
}

// So many callbacks at once make the monitor start threads.
static void onlyGosMonitorWaitsForItsTurn() {
  enum { CALLBACKS = 24 };
  static std::atomic<int> begun;
  CHECK_OK(sched_setscheduler(0, SCHED_OTHER, new sched_param{}));
  auto meet = [](hipStream_t, hipError_t, void*) {
    begun++;
    CHECK(comesTrue([] { return begun == CALLBACKS; }));
    CHECK_EQ(sched_getscheduler(0), SCHED_OTHER);
  };
  for (int i = 0; i < CALLBACKS; i++) CHECK_OK(hipStreamAddCallback(newStream(), meet, nullptr, 0));
  CHECK_OK(hipDeviceSynchronize());
  CHECK(comesTrue([] {  // a new thread may not have changed its policy yet
    int patient = 0;
    DIR* tasks = opendir("/proc/self/task");
    while (dirent* task = readdir(tasks)) patient += sched_getscheduler(atoi(task->d_name)) == SCHED_BATCH;
    closedir(tasks);
    return patient == 1;
  }));
}

int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(everyBlockRunsOnceInOrder),
      CASE(aShortKernelMayTurnLong),
      CASE(blocksThatWaitGetThreads),
      CASE(spinningStreamsStarveNone),
      CASE(aWaitingThreadStopsAtItsEvent),
      CASE(signalsReachAThreadThatRunsBlocks),
      CASE(aThreadThatBlocksFaultsSurvivesThem),
      CASE(exitInAHandler),
      CASE(onlyGosMonitorWaitsForItsTurn),
      CASE(idleThreadsSleep),
      CASE(blockedStreamsHoldFewThreads),
      CASE(threadsFollowTheAffinityMask),
  };
  return RUN_CASE(cases, argc, argv);
}
