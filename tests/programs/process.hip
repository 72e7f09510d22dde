// HIP inside someone else's process: constructors and exit, fork, signals, dlopen.
#include <dirent.h>
#include <dlfcn.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "check.h"
#include "device_memory.h"

__global__ void addTo(int* value, int add) { *value += add; }

__global__ void busy(float* out, int rounds) {
  float x = threadIdx.x;
  for (int i = 0; i < rounds; i++) x = x * 0.999f + 1;
  out[blockIdx.x * blockDim.x + threadIdx.x] = x;
}

static void compute() {
  int* value = toDevice<int>({40});
  addTo<<<1, 1>>>(value, 2);
  CHECK_OK(hipGetLastError());
  CHECK_EQ(valueAt(value), 42);
  CHECK_OK(hipFree(value));
}

static bool wanted(const char* name) { return getenv(name); }

// Constructed before any driver is loaded, so its destructor runs after the drivers' own.
static struct Early {
  ~Early() {
    if (!wanted("COMPUTE_IN_EARLY_DESTRUCTOR")) return;
    compute();
    puts("destructor done");
  }
} early;

static struct Owner {
  int* value = nullptr;
  hipStream_t stream;
  Owner() {
    if (!wanted("OWN_MEMORY")) return;
    value = toDevice<int>({5});
    CHECK_OK(hipStreamCreate(&stream));
  }
  ~Owner() {
    if (!value) return;
    addTo<<<1, 1, 0, stream>>>(value, 1);
    CHECK_EQ(valueAt(value), 8);
    CHECK_OK(hipStreamDestroy(stream));
    CHECK_OK(hipFree(value));
    puts("destructor done");
  }
} owner;

static void useOwner() { addTo<<<1, 1>>>(owner.value, 2); }

static void nothing() {}

static void onlyAllocate() { toDevice<int>({1}); }

static void exitInFlight() {
  float* out = toDevice(std::vector<float>(64 * 256));
  hipStream_t stream;
  CHECK_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  for (int i = 0; i < 20; i++) busy<<<64, 64 << i % 3, 0, i % 2 ? stream : nullptr>>>(out, 2000);
  CHECK_OK(hipGetLastError());
}

__global__ void forever(volatile int* never) {
  while (!*never) {
  }
}

static void exitWhileStuck() { forever<<<1, 1>>>(toDevice<int>({0})); }

static int threadCount() {
  int count = -2;
  DIR* tasks = opendir("/proc/self/task");
  while (readdir(tasks)) count++;
  closedir(tasks);
  return count;
}

// These need no device, though the program has registered kernels.
static void lazy() {
  int version;
  CHECK_OK(hipRuntimeGetVersion(&version));
  CHECK_OK(hipGetLastError());
  CHECK(hipGetErrorString(hipSuccess));
  CHECK_EQ(threadCount(), 1);
  CHECK(!dlopen(getenv("DRIVER"), RTLD_NOW | RTLD_NOLOAD));
  CHECK_OK(hipInit(0));
  CHECK(dlopen(getenv("DRIVER"), RTLD_NOW | RTLD_NOLOAD));
}

template <class Work>
static void inChild(Work work) {
  pid_t child = fork();
  if (child == 0) {
    work();
    exit(0);
  }
  int status;
  CHECK_EQ(waitpid(child, &status, 0), child);
  CHECK_EQ(status, 0);
}

static void forkBefore() {
  inChild(compute);
  compute();
}

static void forkAfter() {
  compute();
  hipStream_t stream;
  CHECK_OK(hipStreamCreate(&stream));
  inChild([&] {
    void* memory;
    CHECK_EQ(hipMalloc(&memory, 1), hipErrorNotInitialized);
    CHECK_EQ(hipStreamSynchronize(stream), hipErrorNotInitialized);
    addTo<<<1, 1>>>(nullptr, 1);
    CHECK_EQ(hipGetLastError(), hipErrorNotInitialized);
  });
  compute();
}

static volatile sig_atomic_t handled;

static void greedyHandler(int) {
  volatile char stack[256 << 10];
  for (size_t i = 0; i < sizeof stack; i += 512) stack[i] = 1;
  handled = handled + 1;
}

// Interrupts HIP calls with a timer, whose signal may land on any thread.
static void interruptCalls(int timer) {
  int* value = toDevice<int>({0});
  itimerval often{{0, 300}, {0, 300}}, never{};
  CHECK_OK(setitimer(timer, &often, nullptr));
  hipDeviceProp_t properties;
  for (handled = 0; handled < 100;) CHECK_OK(hipGetDeviceProperties(&properties, 0));
  CHECK_OK(setitimer(timer, &never, nullptr));
  CHECK_EQ(valueAt(value), 0);
}

static void handlerBefore() {
  for (int number : {SIGALRM, SIGUSR1, SIGUSR2, SIGINT, SIGTERM}) signal(number, greedyHandler);
  compute();
  for (int number : {SIGALRM, SIGUSR1, SIGUSR2, SIGINT, SIGTERM}) raise(number);
  CHECK_EQ(handled, 5);
  std::thread([] {
    compute();
    raise(SIGUSR1);
  }).join();
  CHECK_EQ(handled, 6);
  interruptCalls(ITIMER_REAL);
}

static void handlerAfter() {
  compute();
  signal(SIGALRM, greedyHandler);
  interruptCalls(ITIMER_REAL);
  struct sigaction action = {};
  action.sa_handler = greedyHandler;
  CHECK_OK(sigaction(SIGPROF, &action, nullptr));
  interruptCalls(ITIMER_PROF);
}

static void keepsState() {
  rlimit files;
  CHECK_OK(getrlimit(RLIMIT_NOFILE, &files));
  files.rlim_cur = 200;
  CHECK_OK(setrlimit(RLIMIT_NOFILE, &files));
  sigset_t mask, after;
  sigemptyset(&mask);
  sigaddset(&mask, SIGCHLD);
  sigaddset(&mask, SIGWINCH);
  CHECK_OK(sigprocmask(SIG_SETMASK, &mask, nullptr));
  signal(SIGPIPE, SIG_IGN);
  compute();

  CHECK_OK(sigprocmask(SIG_SETMASK, nullptr, &after));
  for (int number = 1; number < 32; number++) CHECK_EQ(sigismember(&after, number), sigismember(&mask, number));
  CHECK(signal(SIGPIPE, SIG_DFL) == SIG_IGN);
  CHECK(signal(SIGURG, SIG_DFL) == SIG_DFL);
  CHECK_OK(getrlimit(RLIMIT_NOFILE, &files));
  CHECK_EQ(files.rlim_cur, 200);
  CHECK(!strcmp(getenv("GOMEMLIMIT"), "not a number"));
}

static void crash() {
  compute();
  *(volatile int*)8 = 1;
}

// Loads, uses and unloads a library of kernels, over and over.
static void plugin() {
  for (int round = 0; round < 3; round++) {
    void* library = dlopen(getenv("PLUGIN"), RTLD_NOW);
    CHECK(library);
    CHECK_EQ(((int (*)(int))dlsym(library, "tripleOnDevice"))(round), 3 * round);
    const void* kernel = ((const void* (*)())dlsym(library, "kernelAddress"))();
    CHECK_OK(dlclose(library));
    CHECK(!dlopen(getenv("PLUGIN"), RTLD_NOW | RTLD_NOLOAD));
    CHECK_EQ(hipLaunchKernel(kernel, 1, 1, nullptr, 0, nullptr), hipErrorInvalidDeviceFunction);
    compute();
  }
}

int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(compute),    CASE(useOwner),   CASE(nothing),   CASE(onlyAllocate),   CASE(exitInFlight),
      CASE(lazy),       CASE(forkBefore), CASE(forkAfter), CASE(handlerBefore),  CASE(handlerAfter),
      CASE(keepsState), CASE(crash),      CASE(plugin),    CASE(exitWhileStuck),
  };
  return RUN_CASE(cases, argc, argv);
}
