// HIP inside someone else's process: constructors and exit, fork, signals, dlopen.
#include <dirent.h>
#include <dlfcn.h>
#include <fenv.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "check.h"
#include "device_memory.h"

// Placing it must not cost the program its freedom to fork.
#ifdef WITH_MANAGED
__managed__ int managed;
#endif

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
  pid_t process = getpid();
  ~Early() {
    if (!wanted("COMPUTE_IN_EARLY_DESTRUCTOR") || getpid() != process) return;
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

// The child has none of the threads that run the kernel, and its exit must not wait for them.
static void forkInFlight() {
  float* out = toDevice(std::vector<float>(1));
  for (int round = 0; round < 20; round++) {
    busy<<<1, 1>>>(out, round ? 3000000 : 1);
    inChild([] { alarm(60); });
    CHECK_OK(hipDeviceSynchronize());
  }
}

static void childSignal() {
  sigset_t child;
  sigemptyset(&child);
  sigaddset(&child, SIGCHLD);
  CHECK_OK(sigprocmask(SIG_BLOCK, &child, nullptr));
  compute();
  int reader = signalfd(-1, &child, SFD_NONBLOCK);
  signalfd_siginfo info;
  while (read(reader, &info, sizeof info) > 0) continue;  // a driver may have run a compiler
  for (int round = 0; round < 5; round++) {
    inChild([] {});
    usleep(20000);  // time for another thread to take it
    CHECK_EQ(read(reader, &info, sizeof info), sizeof info);
  }
}

__global__ void exceptional(float* x) {
  x[0] = 1 / x[0];
  x[1] = x[1] / x[1];
  x[2] = x[2] * x[2];
  x[3] = x[3] / 2;
  x[4] = x[4] + 0x1p-30f;
}

// The host traps, rounds upward and flushes denormals. Kernels do none of that, and leave the host as it was.
static void floatingPoint() {
  const std::vector<float> given = {0, 0, 1e30f, 0x1p-126f, 1}, want = {INFINITY, 0, INFINITY, 0x1p-127f, 1};
  const int traps = FE_DIVBYZERO | FE_INVALID | FE_OVERFLOW;
  fenv_t usual, strict, after;
  fegetenv(&usual);
  feclearexcept(FE_ALL_EXCEPT);
  feenableexcept(traps);
  fesetround(FE_UPWARD);
  fegetenv(&strict);
  strict.__mxcsr |= 0x8040;
  fesetenv(&strict);
  std::vector<float> got;
  for (int round = 0; round < 20; round++) {
    float* x = toDevice(given);
    exceptional<<<1, 1>>>(x);
    got = toHost(x, given.size());
    fegetenv(&after);
    CHECK(after.__mxcsr == strict.__mxcsr && after.__control_word == strict.__control_word);
    fesetenv(&usual);
    CHECK(got[1] != got[1]);
    got[1] = 0;
    CHECK(got == want);
    fesetenv(&strict);
  }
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

// As a library, this file is the HIP code of a program that has none of its own.
#ifdef AS_LIBRARY
#define main libraryMain
extern "C"
#endif
    int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(compute),    CASE(useOwner),       CASE(nothing),       CASE(onlyAllocate), CASE(exitInFlight),  CASE(lazy),
      CASE(forkBefore), CASE(forkAfter),      CASE(handlerBefore), CASE(handlerAfter), CASE(keepsState),    CASE(crash),
      CASE(plugin),     CASE(exitWhileStuck), CASE(forkInFlight),  CASE(childSignal),  CASE(floatingPoint),
  };
  return RUN_CASE(cases, argc, argv);
}
